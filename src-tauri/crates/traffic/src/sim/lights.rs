//! Signals running through their phases.

use serde::Serialize;
use ts_rs::TS;

use crate::network::{LightId, Network, SlotId};
use crate::{Cell, Design, Ticks};

/// Amber and all-red together, which follow every phase.
pub const PHASE_CHANGE: Ticks = 10;
const AMBER: Ticks = 9;
/// An adaptive signal shows green for at least this long.
const SHORTEST_GREEN: Ticks = 10;
/// An adaptive signal sees this many cells of each approach.
const SENSOR_CELLS: usize = 4;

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
        for steps in network.paths.iter().map(|path| &path.steps) {
            for (at, step) in steps.iter().enumerate() {
                if let Some(light) = step.light() {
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
        Self { plans: plans.filter(|plan| !plan.phases.is_empty()).collect(), sensors }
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
    /// Whether its car stands because of another that stands.
    fn is_stuck(&self, slot: SlotId) -> bool;
}

#[derive(Debug, Clone, Copy)]
struct Clock {
    phase: usize,
    /// How long the phase will have lasted when the clock is next looked at, which is at the time `due`.
    elapsed: Ticks,
    due: Ticks,
}

impl Clock {
    /// Skips ahead from `now` to the next moment at which the signal may change.
    fn wind(&mut self, plan: &Plan, now: Ticks) {
        let green = plan.phases[self.phase].0;
        let next = match self.elapsed.checked_sub(green) {
            None if plan.adaptive => (self.elapsed + 1).max(SHORTEST_GREEN).min(green),
            None => green,
            Some(since) if since < AMBER => green + AMBER,
            Some(_) => green + PHASE_CHANGE,
        };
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
            let mut clock = Clock { phase: 0, elapsed: (cycle - plan.offset % cycle) % cycle, due: 0 };
            while let Some(rest) = clock.elapsed.checked_sub(plan.phases[clock.phase].0 + PHASE_CHANGE) {
                (clock.phase, clock.elapsed) = (clock.phase + 1, rest);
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
                // Only an adaptive signal is due before its green has run out.
                if clock.elapsed < *duration && plans.green_is_wasted(plan, green, detectors) {
                    clock.elapsed = *duration;
                } else if clock.elapsed == duration + PHASE_CHANGE {
                    (clock.phase, clock.elapsed) = ((clock.phase + 1) % plan.phases.len(), 0);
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
    let (_, next) = &plan.phases[(clock.phase + 1) % plan.phases.len()];
    for light in green {
        lamps[*light as usize] = match clock.elapsed.checked_sub(*duration) {
            Some(_) if next.binary_search(light).is_ok() => Lamp::Green,
            Some(since) if since < AMBER => Lamp::Amber,
            Some(_) => Lamp::Red,
            None => Lamp::Green,
        };
    }
}
