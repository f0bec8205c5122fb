//! Level crossings and zebra crossings. Nobody may stop on one, so each is a junction that is kept clear, or part of
//! one.

use std::collections::BTreeSet;

use super::paths::Visit;
use super::{JunctionId, LightId, Network, Slot, SlotId};
use crate::{Cell, Design, Level};

/// What crosses a slot besides cars.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crossing {
    /// The index of a railway.
    Railway(usize),
    Zebra,
}

impl Network {
    /// A zebra crossing that nobody walks over is plain road.
    pub(super) fn mark_crossings(&mut self, level: &Level, design: &Design) {
        let walked = self.walks.iter().filter(|walk| walk.cut_at.is_none()).flat_map(|walk| &walk.cells);
        let zebras: BTreeSet<&Cell> = walked.filter(|cell| design.zebras.contains(cell)).collect();
        if zebras.is_empty() && level.railways.is_empty() {
            return;
        }
        for slot in self.slots.iter_mut().filter(|slot| !slot.upper && level.contains(slot.cell)) {
            let zebra = zebras.contains(&slot.cell).then_some(Crossing::Zebra);
            slot.crossing = level.railway_at(slot.cell).map(Crossing::Railway).or(zebra);
            slot.conflict |= slot.crossing.is_some();
        }
        // A long vehicle that waited on the very next cell would leave its tail on the crossing.
        for three in self.paths.iter().filter(|path| path.length > 1).flat_map(|path| path.steps.windows(3)) {
            let [crossing, next, beyond] = [0, 1, 2].map(|index| self.slot(&three[index]));
            if crossing.crossing.is_some() && (next.control.is_some() || beyond.conflict) {
                self.slots[three[1].slot as usize].conflict = true;
            }
        }
    }

    /// The crossings on a way through a junction, each with the index of its step.
    pub(super) fn crossings_of(&self, visit: &Visit) -> Vec<(usize, Crossing)> {
        let steps = &self.paths[visit.path].steps;
        (visit.from + 1..=visit.to).filter_map(|at| Some((at, self.slot(&steps[at]).crossing?))).collect()
    }

    /// What crosses a junction in which no cars meet.
    pub fn lone_crossing(&self, junction: JunctionId) -> Option<Crossing> {
        let slots = || self.slots.iter().filter(|slot| self.boxes[junction as usize].contains(&slot.cell));
        slots().find_map(|slot| slot.crossing).filter(|_| !slots().any(Slot::is_met))
    }

    /// The slots of those of these cells that are zebra crossings with cars on them.
    pub fn zebra_slots(&self, cells: &[Cell]) -> Vec<SlotId> {
        let slots = (0..).zip(&self.slots).filter(|(_, slot)| slot.crossing == Some(Crossing::Zebra));
        slots.filter(|(_, slot)| cells.contains(&slot.cell)).map(|(id, _)| id).collect()
    }

    /// The lights that let cars on to these slots. There are none unless every car has to pass one.
    pub fn lights_before(&self, slots: &[SlotId]) -> BTreeSet<LightId> {
        let lights = self.paths.iter().flat_map(|path| {
            let is_over = |(at, _): &(usize, Crossing)| slots.contains(&path.steps[*at].slot);
            let passages = path.passages.iter().flatten();
            passages
                .filter(move |passage| passage.crossings.iter().any(is_over))
                .map(|passage| passage.light())
        });
        lights.collect::<Option<_>>().unwrap_or_default()
    }
}
