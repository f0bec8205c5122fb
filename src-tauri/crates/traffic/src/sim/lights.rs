//! Signals running through their phases.

use serde::Serialize;
use ts_rs::TS;

use crate::network::{Control, LightId, Network, SlotId};
use crate::{Cell, Design, Ticks};

/// Amber and all-red together, which follow every phase.
pub const PHASE_CHANGE: Ticks = 10;
const AMBER: Ticks = 7;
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
                if let Some(Control::Light(light)) = step.passage.as_ref().and_then(|passage| passage.control)
                {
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

    /// Whether nobody is coming to the green lights while somebody stands at a red one.
    fn green_is_wasted(&self, plan: &Plan, green: &[LightId], taken: impl Fn(&SlotId) -> bool) -> bool {
        let sensor = |&light: &LightId| &self.sensors[light as usize];
        !green.iter().any(|light| sensor(light).approach.iter().any(&taken))
            && plan.lights.iter().any(|light| sensor(light).stop_line.iter().any(&taken))
    }
}

#[derive(Debug, Clone, Copy)]
struct Clock {
    phase: usize,
    elapsed: Ticks,
}

#[derive(Debug, Clone)]
pub(crate) struct Lights {
    clocks: Vec<Clock>,
    /// Indexed by [`LightId`].
    pub lamps: Vec<Lamp>,
}

impl Lights {
    pub fn new(plans: &Plans) -> Self {
        let mut lights = Self { clocks: Vec::new(), lamps: vec![Lamp::Red; plans.sensors.len()] };
        for plan in &plans.plans {
            let cycle = plan.cycle();
            let mut clock = Clock { phase: 0, elapsed: (cycle - plan.offset % cycle) % cycle };
            while let Some(rest) = clock.elapsed.checked_sub(plan.phases[clock.phase].0 + PHASE_CHANGE) {
                clock = Clock { phase: clock.phase + 1, elapsed: rest };
            }
            show(plan, clock, &mut lights.lamps);
            lights.clocks.push(clock);
        }
        lights
    }

    pub fn is_green(&self, light: LightId) -> bool {
        self.lamps[light as usize] == Lamp::Green
    }

    pub fn step(&mut self, plans: &Plans, taken: impl Fn(&SlotId) -> bool) {
        for (plan, clock) in plans.plans.iter().zip(&mut self.clocks) {
            let (duration, green) = &plan.phases[clock.phase];
            clock.elapsed += 1;
            let may_end = plan.adaptive && (SHORTEST_GREEN..*duration).contains(&clock.elapsed);
            if may_end && plans.green_is_wasted(plan, green, &taken) {
                clock.elapsed = *duration;
            }
            if clock.elapsed == duration + PHASE_CHANGE {
                *clock = Clock { phase: (clock.phase + 1) % plan.phases.len(), elapsed: 0 };
            }
            if clock.elapsed == 0 || clock.elapsed >= *duration {
                show(plan, *clock, &mut self.lamps);
            }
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
