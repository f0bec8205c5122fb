//! Undo and redo for a design. A step holds only what differs, so a long history of a large design is small, in
//! memory and in a save.

use std::collections::{BTreeMap, BTreeSet};

use greenwave_traffic::{Cell, Design, Direction, Filter, Level, Piece, Road, Signal};
use serde::{Deserialize, Serialize};

/// What turns one design into another.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Step {
    /// Row, column and what is there afterwards.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roads: Vec<(i32, i32, Option<RoadCode>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    signs: Vec<(i32, i32, Option<Piece>)>,
    /// How many signals stay at the start and at the end of the list, and those that come between them.
    #[serde(skip_serializing_if = "Option::is_none")]
    signals: Option<(usize, usize, Vec<Signal>)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    filters: Vec<(i32, i32, Option<Filter>)>,
    /// The cells that gain a zebra crossing or lose one.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    zebras: BTreeSet<Cell>,
    /// How many designs of earlier stages stay, and each that follows them as a step from nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<(usize, Vec<Step>)>,
}

/// A bit for each arrow, clockwise from the top, and then one for a bridge.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct RoadCode(u8);

impl RoadCode {
    const BRIDGE: u8 = 16;

    fn of(road: Road) -> Self {
        Self(road.arrows.iter().fold(u8::from(road.bridge) * Self::BRIDGE, |bits, way| bits | 1 << way as u8))
    }

    fn road(self) -> Road {
        let arrows = Direction::ALL.into_iter().filter(|&way| self.0 & 1 << way as u8 != 0).collect();
        Road { arrows, bridge: self.0 & Self::BRIDGE != 0 }
    }
}

/// The cells that differ, each with what `to` has there. It goes through both maps once.
fn differences<T: Clone + PartialEq>(
    from: &BTreeMap<Cell, T>,
    to: &BTreeMap<Cell, T>,
) -> Vec<(i32, i32, Option<T>)> {
    let mut found = Vec::new();
    let mut note = |cell: &Cell, value: Option<T>| found.push((cell.row, cell.column, value));
    let mut old = from.iter().peekable();
    for (cell, value) in to {
        while let Some((gone, _)) = old.next_if(|(other, _)| *other < cell) {
            note(gone, None);
        }
        if old.next_if(|(other, _)| *other == cell).is_none_or(|(_, was)| was != value) {
            note(cell, Some(value.clone()));
        }
    }
    old.for_each(|(gone, _)| note(gone, None));
    found
}

impl Step {
    pub fn between(from: &Design, to: &Design) -> Self {
        let roads = differences(&from.roads, &to.roads).into_iter();
        let signals = (from.signals != to.signals).then(|| {
            let head = from.signals.iter().zip(&to.signals).take_while(|(a, b)| a == b).count();
            let (old, new) = (&from.signals[head..], &to.signals[head..]);
            let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
            (head, tail, new[..new.len() - tail].to_vec())
        });
        let earlier = (from.earlier != to.earlier).then(|| {
            let same = from.earlier.iter().zip(&to.earlier).take_while(|(a, b)| a == b).count();
            (same, to.earlier[same..].iter().map(|it| Self::between(&Design::default(), it)).collect())
        });
        Self {
            roads: roads.map(|(row, column, road)| (row, column, road.map(RoadCode::of))).collect(),
            signs: differences(&from.all_signs(), &to.all_signs()),
            signals,
            filters: differences(&from.filters, &to.filters),
            zebras: &from.zebras ^ &to.zebras,
            earlier,
        }
    }

    pub fn changes_roads(&self) -> bool {
        !self.roads.is_empty()
    }

    /// One for the step itself, and one for each cell and each phase that it names.
    pub fn size(&self) -> usize {
        let of_signal = |signal: &Signal| {
            1 + signal.lights.len() + signal.phases.iter().map(|phase| 1 + phase.green.len()).sum::<usize>()
        };
        let signals = self.signals.iter().flat_map(|(.., signals)| signals).map(of_signal);
        let earlier = self.earlier.iter().flat_map(|(_, steps)| steps).map(Self::size);
        1 + self.roads.len()
            + self.signs.len()
            + self.filters.len()
            + self.zebras.len()
            + signals.chain(earlier).sum::<usize>()
    }

    fn take(&self, design: &mut Design) {
        for &(row, column, road) in &self.roads {
            match road {
                Some(code) => design.roads.insert(Cell::new(row, column), code.road()),
                None => design.roads.remove(&Cell::new(row, column)),
            };
        }
        for &(row, column, sign) in &self.signs {
            design.set_sign(Cell::new(row, column), sign);
        }
        if let Some((head, tail, between)) = &self.signals {
            let end = design.signals.len().saturating_sub(*tail);
            design.signals.splice(end.min(*head)..end, between.iter().cloned());
        }
        for (row, column, filter) in self.filters.iter().cloned() {
            design.filters.remove(&Cell::new(row, column));
            design.filters.extend(filter.map(|filter| (Cell::new(row, column), filter)));
        }
        design.zebras = &design.zebras ^ &self.zebras;
        if let Some((same, later)) = &self.earlier {
            design.earlier.truncate(*same);
            for step in later {
                let mut then = Design::default();
                step.take(&mut then);
                design.earlier.push(then);
            }
        }
    }
}

/// The steps that lead away from a design. The last of each list is the next to be taken.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Steps {
    pub undo: Vec<Step>,
    pub redo: Vec<Step>,
}

#[derive(Debug, Clone)]
pub(super) struct DesignHistory {
    pub present: Design,
    pub steps: Steps,
}

impl DesignHistory {
    pub fn new(present: Design) -> Self {
        Self { present, steps: Steps::default() }
    }

    /// Makes `next` the present, as one step, and says whether that has changed anything. If not, no step is kept.
    pub fn push(&mut self, next: Design) -> bool {
        let back = Step::between(&next, &self.present);
        let is_change = back != Step::default();
        if is_change {
            self.present = next;
            self.steps.undo.push(back);
            self.steps.redo.clear();
        }
        is_change
    }

    pub fn undo(&mut self, level: &Level) {
        take_next(level, &mut self.present, &mut self.steps.undo, &mut self.steps.redo);
    }

    pub fn redo(&mut self, level: &Level) {
        take_next(level, &mut self.present, &mut self.steps.redo, &mut self.steps.undo);
    }

    /// The design as it was `steps` ago.
    pub fn back(&self, steps: usize) -> Design {
        let mut design = self.present.clone();
        self.steps.undo.iter().rev().take(steps).for_each(|step| step.take(&mut design));
        design
    }

    /// The designs before the present one, the latest first, as far as `level` allows them.
    pub fn earlier<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = Design> + 'a {
        let designs = (1..=self.steps.undo.len()).map(|steps| self.back(steps));
        designs.take_while(|design| design.violations(level).is_empty())
    }
}

/// A step from a save may lead anywhere. The history ends at one that the level doesn't allow.
fn take_next(level: &Level, present: &mut Design, ahead: &mut Vec<Step>, behind: &mut Vec<Step>) {
    let Some(step) = ahead.pop() else { return };
    let mut next = present.clone();
    step.take(&mut next);
    if next.violations(level).is_empty() {
        behind.push(Step::between(&next, present));
        *present = next;
    } else {
        ahead.clear();
    }
}
