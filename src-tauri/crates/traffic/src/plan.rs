//! The plan that a newly installed signal starts with.

use crate::junction::{Approach, Junction};
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::{Cell, Phase, Signal};

/// The seconds of green in a cycle. Drivers at an entrance don't wait out a much longer one.
const GREEN_PER_CYCLE: u32 = 14;
/// The shortest green that is worth its amber, in seconds.
const SHORTEST_GREEN: u32 = 3;

pub(crate) const DEFAULT_GREEN: Ticks = GREEN_PER_CYCLE / 2 * TICKS_PER_SECOND;

/// Approaches go together if their cars never meet, or if they face each other across more than one cell:
/// turners then give way.
fn go_together(a: &Approach, b: &Approach) -> bool {
    a.heading == b.heading.opposite() && a.crosses.len() + b.crosses.len() > 2
        || a.crosses.is_disjoint(&b.crosses)
}

impl Signal {
    /// Takes a light away, and with it the phases in which only that one was green.
    pub(crate) fn remove_light(&mut self, cell: Cell) {
        if self.lights.remove(&cell) {
            self.phases.retain_mut(|phase| !(phase.green.remove(&cell) && phase.green.is_empty()));
        }
    }

    /// Whether some phase is green for two of the junction's approaches that don't go together.
    pub(crate) fn clashes_at(&self, junction: &Junction) -> bool {
        self.phases.iter().any(|phase| {
            let green = || junction.approaches.iter().filter(|approach| phase.green.contains(&approach.cell));
            green().any(|a| green().any(|b| a.cell < b.cell && !go_together(a, b)))
        })
    }

    /// A light on every approach, in as few phases as is safe, with greens in line with the traffic. Walkers
    /// get a phase of their own unless another lets them cross.
    pub fn for_junction(junction: &Junction) -> Self {
        let mut groups: Vec<Vec<&Approach>> = Vec::new();
        for approach in &junction.approaches {
            let fits = |group: &Vec<&Approach>| group.iter().all(|other| go_together(approach, other));
            let faces = |group: &Vec<&Approach>| group[0].heading == approach.heading.opposite();
            let best = (groups.iter_mut().filter(|group| fits(group))).min_by_key(|group| !faces(group));
            match best {
                Some(group) => group.push(approach),
                None => groups.push(vec![approach]),
            }
        }
        let load = |group: &[&Approach]| group.iter().map(|approach| approach.per_hour).max().unwrap_or(0);
        let total = groups.iter().map(|group| load(group)).sum::<u64>().max(1);
        let seconds = |load: u64| (u64::from(GREEN_PER_CYCLE) * load).div_ceil(total) as u32;
        let phases = groups.iter().map(|group| Phase {
            duration: seconds(load(group)).max(SHORTEST_GREEN) * TICKS_PER_SECOND,
            green: group.iter().map(|approach| approach.cell).collect(),
        });
        let lights = junction.approaches.iter().map(|approach| approach.cell).collect();
        let is_always_driven =
            |zebra| groups.iter().all(|group| group.iter().any(|it| it.crosses.contains(zebra)));
        let for_walkers = Phase { duration: SHORTEST_GREEN * TICKS_PER_SECOND, green: [].into() };
        let phases = phases.chain(junction.zebras.iter().any(is_always_driven).then_some(for_walkers));
        Self { lights, phases: phases.collect(), offset: 0, adaptive: false }
    }

    /// One light on its own, which lets traffic through in batches.
    pub(crate) fn lone(cell: Cell) -> Self {
        let green = Phase { duration: DEFAULT_GREEN, green: [cell].into() };
        let red = Phase { duration: SHORTEST_GREEN * TICKS_PER_SECOND, green: [].into() };
        Self { lights: [cell].into(), phases: vec![green, red], offset: 0, adaptive: false }
    }
}
