//! Lays the routes out as paths over slots, and finds where they meet.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use super::{Arm, ArmId, Control, GATE, JunctionId, Movement, Network, Path, Slot, SlotId, Step};
use crate::cell_map::{CellMap, group_of, touching_groups};
use crate::route::RoadGraph;
use crate::{Cell, Design, Directions, Level};

/// A path's way through one junction.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub path: usize,
    /// The index of the step on the arm.
    pub from: usize,
    /// That of the step where cars wait. Where others leave by the gate, it is one further out.
    pub line: usize,
    /// That of the first step past the junction, or of the path's last.
    pub to: usize,
    pub movement: Movement,
}

impl Slot {
    fn new(cell: Cell, upper: bool) -> Self {
        let headings = Directions::NONE;
        Self {
            cell,
            upper,
            conflict: false,
            crawled: false,
            crossing: None,
            control: None,
            headings,
            is_exit: false,
        }
    }

    /// Whether paths enter it from more than one side.
    pub(super) fn is_met(&self) -> bool {
        self.headings.len() > 1
    }
}

impl Network {
    pub(super) fn lay_paths(&mut self, roads: &RoadGraph, design: &Design) {
        let level = roads.level;
        // The slots of each cell's lower and upper deck, counted from 1.
        let mut decks: CellMap<[Option<NonZeroU32>; 2]> = CellMap::new(level, GATE as i32 + 1);
        // Room for all slots is made at once. Routes may share their roads.
        let cells: usize = self.routes.iter().map(|route| route.cells.len()).sum();
        self.slots.reserve(cells.min((level.rows * level.columns) as usize) + (GATE + 2) * self.routes.len());
        for route in &self.routes {
            let mut heading = level.inward(route.entrance).expect("every entrance is a gate");
            let outward = heading.opposite();
            let approach = (1..=GATE as i32).rev().map(|cells| route.entrance.moved(outward, cells));
            let mut steps: Vec<Step> = Vec::with_capacity(route.cells.len() + GATE + 2);
            let (flow, mut cells) = (&level.flows[route.flow], route.with_gates(level));
            // Cars that will stop for good do so before a crossing, and not on it.
            let is_on_crossing = |cells: &[Cell]| {
                cells
                    .iter()
                    .rev()
                    .take(flow.kind.length())
                    .any(|&it| design.zebras.contains(&it) || level.railway_at(it).is_some())
            };
            while !route.is_connected() && cells.len() > 1 && is_on_crossing(&cells) {
                cells.pop();
            }
            for cell in approach.chain(cells) {
                if let Some(before) = steps.last() {
                    heading = self.slot(before).cell.toward(cell).expect("routes are unbroken");
                }
                let upper = roads.road(cell).is_some_and(|road| road.bridge)
                    && heading.is_horizontal() == level.deck_is_horizontal(cell);
                let known = decks.get(cell)[usize::from(upper)];
                let id = known.map_or(self.slots.len() as SlotId, |number| number.get() - 1);
                if known.is_none() {
                    self.slots.push(Slot::new(cell, upper));
                    decks.change(cell, |decks| decks[usize::from(upper)] = NonZeroU32::new(id + 1));
                }
                let slot = &mut self.slots[id as usize];
                slot.headings.insert(heading);
                slot.conflict = slot.is_met() && level.contains(cell);
                steps.push(Step { slot: id, heading, slow: false, is_line: false });
            }
            if let Some(last) = steps.last().filter(|_| route.is_connected()) {
                self.slots[last.slot as usize].is_exit = true;
            }
            self.paths.push(Path::new(steps, route.is_connected(), flow));
        }

        let signs = design.all_signs().into_iter().map(|(cell, sign)| (cell, Control::Sign(sign)));
        let lit = (0..).zip(&self.lights).map(|(id, &cell)| (cell, Control::Light(id)));
        for (cell, control) in signs.chain(lit) {
            for number in decks.get(cell).into_iter().flatten() {
                self.slots[number.get() as usize - 1].control = Some(control);
            }
        }
    }

    /// Groups the conflict cells into junctions. A junction takes in each corner by which cars get from one of its
    /// cells to another: left out, that would be an arm in the middle of a crossing of two-way streets.
    pub(super) fn find_boxes(&mut self, level: &Level) {
        let boxes = |slots: &[Slot]| {
            touching_groups(level, slots.iter().filter(|slot| slot.conflict).map(|slot| slot.cell).collect())
        };
        let owner = group_of(&boxes(&self.slots));
        for three in self.paths.iter().flat_map(|path| path.steps.windows(3)) {
            let [before, _, after] = [0, 1, 2].map(|index| &self.slots[three[index].slot as usize]);
            if before.is_met()
                && after.is_met()
                && owner.get(&before.cell).is_some_and(|junction| owner.get(&after.cell) == Some(junction))
            {
                self.slots[three[1].slot as usize].conflict = true;
            }
        }
        self.boxes = boxes(&self.slots);
    }

    /// Returns every visit to a junction, in the order of the paths and along each.
    pub(super) fn find_arms(&mut self) -> Vec<Visit> {
        let owner = group_of(&self.boxes);
        let mut known: BTreeMap<[SlotId; 2], ArmId> = BTreeMap::new();
        let mut visits = Vec::new();
        for (path, steps) in self.paths.iter().map(|path| &path.steps).enumerate() {
            let slot = |index: usize| &self.slots[steps[index].slot as usize];
            let last = steps.len() - 1;
            for from in (GATE..last).filter(|&at| slot(at + 1).conflict && !slot(at).conflict) {
                let id = *known.entry([steps[from].slot, steps[from + 1].slot]).or_insert_with(|| {
                    self.arms.push(Arm {
                        cell: slot(from).cell,
                        heading: steps[from + 1].heading,
                        control: slot(from).control,
                        junction: owner[&slot(from + 1).cell] as JunctionId,
                        lookout: Vec::new(),
                        takes_turns_with: Vec::new(),
                    });
                    self.arms.len() as ArmId - 1
                });
                let to = (from + 1..last).find(|&at| !slot(at).conflict).unwrap_or(last);
                let line = if from == GATE && slot(from).is_exit { from - 1 } else { from };
                let cells = (from + 1..=to).map(|at| slot(at).cell);
                let movement = Movement::new(id, &self.arms[id as usize], cells);
                visits.push(Visit { path, from, line, to, movement });
            }
        }
        visits
    }
}
