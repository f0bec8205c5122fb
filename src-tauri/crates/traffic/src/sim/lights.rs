//! Signals running through their phases.

use serde::Serialize;
use ts_rs::TS;

use crate::network::{LightId, Network, Path, SlotId};
use crate::{Cell, Design, Ticks};

/// Amber and all-red together, which follow every phase.
pub const PHASE_CHANGE: Ticks = 10;
const AMBER: Ticks = 9;
/// An adaptive signal shows green for at least this long.
const SHORTEST_GREEN: Ticks = 10;
/// An adaptive signal sees this many cells of each approach.
const SENSOR_CELLS: usize = 4;
/// It hears an ambulance from this many cells away.
pub(super) const SIREN_CELLS: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Lamp {
    Red,
    Amber,
    Green,
}

#[derive(Debug)]
struct Plan {
    /// The length of each green, and its lights in ascending order.
    phases: Vec<(Ticks, Vec<LightId>)>,
    lights: Vec<LightId>,
    offset: Ticks,
    adaptive: bool,
}

impl Plan {
    fn cycle(&self) -> Ticks {
        self.phases.iter().map(|(green, _)| green + PHASE_CHANGE).sum()
    }

    /// The first phase from `phase` on, going round, in which `light` is green.
    fn phase_for(&self, light: LightId, phase: usize) -> Option<usize> {
        let mut phases = (phase..).take(self.phases.len()).map(|phase| phase % self.phases.len());
        phases.find(|&phase| self.phases[phase].1.contains(&light))
    }
}

#[derive(Debug, Clone, Default)]
struct Sensor {
    stop_line: Vec<SlotId>,
    approach: Vec<SlotId>,
}

/// What stays the same about the signals during a run.
#[derive(Debug)]
pub(crate) struct Plans {
    plans: Vec<Plan>,
    sensors: Vec<Sensor>,
    /// For each light: the index of its plan, if its signal has any phases.
    plan_of: Vec<Option<usize>>,
}

impl Plans {
    pub fn new(design: &Design, network: &Network) -> Self {
        let id = |cell: &Cell| network.lights.binary_search(cell).ok().map(|id| id as LightId);
        let plans = design.signals.iter().map(|signal| Plan {
            phases: (signal.phases.iter().filter(|phase| phase.duration > 0))
                .map(|phase| (phase.duration, phase.green.iter().filter_map(id).collect()))
                .collect(),
            lights: signal.lights.iter().filter_map(id).collect(),
            offset: signal.offset,
            adaptive: signal.adaptive,
        });
        let mut sensors = vec![Sensor::default(); network.lights.len()];
        for path @ Path { steps, .. } in &network.paths {
            for (at, step) in steps.iter().enumerate() {
                if let Some(light) = path.light(at) {
                    let sensor = &mut sensors[light as usize];
                    sensor.stop_line.push(step.slot);
                    sensor.approach.extend(steps[at + 1 - SENSOR_CELLS..=at].iter().map(|step| step.slot));
                }
            }
        }
        for slots in sensors.iter_mut().flat_map(|sensor| [&mut sensor.stop_line, &mut sensor.approach]) {
            slots.sort_unstable();
            slots.dedup();
        }
        let plans: Vec<Plan> = plans.filter(|plan| !plan.phases.is_empty()).collect();
        let mut plan_of = vec![None; sensors.len()];
        for (index, plan) in plans.iter().enumerate() {
            plan.lights.iter().for_each(|&light| plan_of[light as usize] = Some(index));
        }
        Self { plans, sensors, plan_of }
    }

    pub fn longest_cycle(&self) -> Ticks {
        self.plans.iter().map(Plan::cycle).max().unwrap_or(0)
    }

    pub fn is_ever_green(&self, light: LightId) -> bool {
        self.plans.iter().flat_map(|plan| &plan.phases).any(|(_, green)| green.contains(&light))
    }

    /// Whether nobody can use the green lights while somebody stands at a red one.
    fn green_is_wasted(&self, plan: &Plan, green: &[LightId], detectors: &impl Detectors) -> bool {
        let sensor = |light: &LightId| &self.sensors[*light as usize];
        let is_used = |Sensor { stop_line, approach }: &Sensor| {
            approach.iter().any(|&slot| detectors.is_taken(slot))
                && !stop_line.iter().all(|&slot| detectors.is_stuck(slot))
        };
        let mut red = plan.lights.iter().filter(|light| green.binary_search(light).is_err()).map(sensor);
        !green.iter().map(sensor).any(is_used)
            && red.any(|it| it.stop_line.iter().any(|&slot| detectors.is_taken(slot)))
    }
}

/// What an adaptive signal can tell about a slot.
pub(super) trait Detectors {
    fn is_taken(&self, slot: SlotId) -> bool;
    /// Of these lights, the one that the longest awaited ambulance is coming to.
    fn called_light(&self, lights: &[LightId]) -> Option<LightId>;
    /// Whether its car stands because of another that stands.
    fn is_stuck(&self, slot: SlotId) -> bool;
}

#[derive(Debug, Clone, Copy)]
struct Clock {
    phase: usize,
    /// The phase that follows, and whether the change to it has begun.
    next: usize,
    is_changing: bool,
    /// How long the phase will have lasted when the clock is next looked at, which is at the time `due`.
    elapsed: Ticks,
    due: Ticks,
}

impl Clock {
    fn starting(plan: &Plan, phase: usize, elapsed: Ticks) -> Self {
        Self { phase, next: (phase + 1) % plan.phases.len(), is_changing: false, elapsed, due: 0 }
    }

    /// Ends the green of an adaptive signal early if it is wasted or an ambulance needs another, and holds it for one.
    fn adapt(&mut self, plans: &Plans, plan: &Plan, detectors: &impl Detectors) {
        let (duration, green) = &plan.phases[self.phase];
        match detectors.called_light(&plan.lights).and_then(|light| plan.phase_for(light, self.phase)) {
            Some(phase) if phase == self.phase => self.elapsed = self.elapsed.min(duration - 1),
            Some(phase) => (self.next, self.elapsed) = (phase, *duration),
            None if self.elapsed < *duration && plans.green_is_wasted(plan, green, detectors) => {
                self.elapsed = *duration
            }
            None => {}
        }
    }

    /// Skips ahead from `now` to the next moment at which the signal may change.
    fn wind(&mut self, plan: &Plan, now: Ticks) {
        let green = plan.phases[self.phase].0;
        let next = match self.elapsed.checked_sub(green) {
            None if plan.adaptive => (self.elapsed + 1).max(SHORTEST_GREEN).min(green),
            None => green,
            Some(since) if since < AMBER => green + AMBER,
            Some(_) => green + PHASE_CHANGE,
        };
        self.is_changing = self.elapsed >= green;
        (self.due, self.elapsed) = (now + next - self.elapsed, next);
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Lights {
    clocks: Vec<Clock>,
    /// No clock is due before then.
    pub next_due: Ticks,
    /// No lamp has changed since then.
    pub changed: Ticks,
    /// Indexed by [`LightId`].
    pub lamps: Vec<Lamp>,
    /// For each light: when its latest amber ends.
    amber_ends: Vec<Ticks>,
}

impl Lights {
    pub fn new(plans: &Plans) -> Self {
        let count = plans.sensors.len();
        let mut lights =
            Self { lamps: vec![Lamp::Red; count], amber_ends: vec![0; count], ..Self::default() };
        for plan in &plans.plans {
            let cycle = plan.cycle();
            let mut clock = Clock::starting(plan, 0, (cycle - plan.offset % cycle) % cycle);
            while let Some(rest) = clock.elapsed.checked_sub(plan.phases[clock.phase].0 + PHASE_CHANGE) {
                clock = Clock::starting(plan, clock.phase + 1, rest);
            }
            show(plan, clock, &mut lights.lamps);
            clock.wind(plan, 0);
            lights.clocks.push(clock);
        }
        lights
    }

    pub fn is_green(&self, light: LightId) -> bool {
        self.lamps[light as usize] == Lamp::Green
    }

    /// Whether a light is red other than between two phases.
    pub fn is_red_for_a_phase(&self, plans: &Plans, light: LightId) -> bool {
        let is_changing = plans.plan_of[light as usize].is_some_and(|plan| self.clocks[plan].is_changing);
        self.lamps[light as usize] == Lamp::Red && !is_changing
    }

    /// For a light that shows amber: when it turns red.
    pub fn amber_ends(&self, light: LightId) -> Option<Ticks> {
        (self.lamps[light as usize] == Lamp::Amber).then(|| self.amber_ends[light as usize])
    }

    /// Brings the lamps up to `time`, which is when the next clock is due.
    pub(super) fn step(&mut self, plans: &Plans, time: Ticks, detectors: &impl Detectors) {
        (self.changed, self.next_due) = (time, Ticks::MAX);
        for (plan, clock) in plans.plans.iter().zip(&mut self.clocks) {
            if clock.due == time {
                let (duration, green) = &plan.phases[clock.phase];
                if plan.adaptive && clock.elapsed <= *duration {
                    clock.adapt(plans, plan, detectors);
                } else if clock.elapsed == duration + PHASE_CHANGE {
                    *clock = Clock::starting(plan, clock.next, 0);
                }
                if clock.elapsed == *duration {
                    green.iter().for_each(|&light| self.amber_ends[light as usize] = time + AMBER);
                }
                show(plan, *clock, &mut self.lamps);
                clock.wind(plan, time);
            }
            self.next_due = self.next_due.min(clock.due);
        }
    }
}

/// Sets the lamps of the current phase. A light that is green in the next phase too stays green.
fn show(plan: &Plan, clock: Clock, lamps: &mut [Lamp]) {
    let (duration, green) = &plan.phases[clock.phase];
    let (_, next) = &plan.phases[clock.next];
    for light in green {
        lamps[*light as usize] = match clock.elapsed.checked_sub(*duration) {
            Some(_) if next.binary_search(light).is_ok() => Lamp::Green,
            Some(since) if since < AMBER => Lamp::Amber,
            Some(_) => Lamp::Red,
            None => Lamp::Green,
        };
    }
}
