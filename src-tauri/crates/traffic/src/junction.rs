//! Junctions: groups of touching conflict cells, and the approaches that lead into them.

use std::collections::BTreeSet;

use crate::cell_map::group_of;
use crate::network::{Crossing, GATE, Network};
use crate::{Cell, Design, Direction, Level};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Junction {
    /// The conflict cells, in reading order.
    pub cells: Vec<Cell>,
    pub approaches: Vec<Approach>,
    /// Those of its cells that walkers cross.
    pub zebras: Vec<Cell>,
}

/// A road cell, or an entrance gate, from which cars drive into a junction.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Approach {
    pub cell: Cell,
    pub heading: Direction,
    /// How many of the level's cars come this way.
    pub cars: u32,
    /// How many would come in an hour, at the rate at which they are due.
    pub per_hour: u64,
    /// The conflict cells that those cars drive over.
    pub crosses: BTreeSet<Cell>,
}

/// The junctions of a design, in reading order.
pub fn junctions(level: &Level, design: &Design) -> Vec<Junction> {
    let level = &level.at_stage(design.stage());
    Network::new(level, design).junctions(level)
}

impl Network {
    pub(crate) fn junctions(&self, level: &Level) -> Vec<Junction> {
        let owner = group_of(&self.boxes);
        let mut junctions: Vec<Junction> = self
            .boxes
            .iter()
            .map(|cells| Junction { cells: cells.clone(), approaches: Vec::new(), zebras: Vec::new() })
            .collect();
        for slot in self.slots.iter().filter(|slot| slot.crossing == Some(Crossing::Zebra)) {
            junctions[owner[&slot.cell]].zebras.push(slot.cell);
        }
        let loads = level.flows.iter().flat_map(|flow| {
            let entrances = flow.entrances.len() as u32;
            // No lane carries more than a car a second, however many are due.
            let per_hour = 3_600_000 / (u64::from(flow.interval_ms) * u64::from(entrances)).max(1000);
            (0..entrances).map(move |turn| ((flow.count + entrances - 1 - turn) / entrances, per_hour))
        });
        for (path, (cars, per_hour)) in self.paths.iter().zip(loads) {
            for at in GATE..path.steps.len() - 1 {
                let (here, next) = (self.slot(&path.steps[at]), self.slot(&path.steps[at + 1]));
                if here.conflict || !next.conflict {
                    continue;
                }
                let inside = path.steps[at + 1..].iter().map(|step| self.slot(step));
                let crosses = inside.take_while(|slot| slot.conflict).map(|slot| slot.cell);
                let approaches = &mut junctions[owner[&next.cell]].approaches;
                if let Some(known) = approaches.iter_mut().find(|known| known.cell == here.cell) {
                    known.cars += cars;
                    known.per_hour += per_hour;
                    known.crosses.extend(crosses);
                } else {
                    let heading = path.steps[at + 1].heading;
                    approaches.push(Approach {
                        cell: here.cell,
                        heading,
                        cars,
                        per_hour,
                        crosses: crosses.collect(),
                    });
                }
            }
        }
        for junction in &mut junctions {
            junction.approaches.sort_by_key(|approach| approach.cell);
        }
        junctions
    }
}
