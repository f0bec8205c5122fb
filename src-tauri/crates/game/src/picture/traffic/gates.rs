//! Entrances and exits, with the cars and flags that mark them.

use std::collections::BTreeMap;

use greenwave_traffic::{Cell, Direction, Level};

use super::{angle, centre, offset};
use crate::picture::art::{self, Look};
use crate::picture::color::Color;
use crate::picture::pen::{Area, Pen};

const CAR_SPACING: f32 = 0.9;
/// A gate shows no more colours than this.
const MOST_COLORS: usize = 4;

pub struct Gate {
    pub cell: Cell,
    /// Missing for an exit inside the grid.
    pub inward: Option<Direction>,
    /// The colours that come in here, and those that leave. Each is listed once.
    pub entering: Vec<Look>,
    leaving: Vec<Look>,
}

/// A look for each flow. Flows of the same colour look the same.
pub fn looks(level: &Level) -> Vec<Look> {
    let mut symbols = BTreeMap::new();
    let look = |rgb: [u8; 3]| {
        let next = symbols.len();
        Look { body: Color::from(rgb).paintwork(), symbol: *symbols.entry(rgb).or_insert(next) }
    };
    level.flows.iter().map(|flow| flow.color.rgb).map(look).collect()
}

pub fn find(level: &Level, looks: &[Look]) -> Vec<Gate> {
    let mut gates = BTreeMap::new();
    for (flow, look) in level.flows.iter().zip(looks) {
        for (cell, enters) in flow.entrances.iter().map(|&cell| (cell, true)).chain([(flow.exit, false)]) {
            let new = || Gate { cell, inward: level.inward(cell), entering: Vec::new(), leaving: Vec::new() };
            let gate = gates.entry(cell).or_insert_with(new);
            let listed = if enters { &mut gate.entering } else { &mut gate.leaving };
            if listed.len() < MOST_COLORS && !listed.contains(look) {
                listed.push(*look);
            }
        }
    }
    gates.into_values().collect()
}

/// The grid with room for its flags and for the cars at its entrances.
pub fn with_margins(grid: Area, gates: &[Gate]) -> Area {
    let margin = |inward| {
        let needs = gates.iter().filter(|gate| gate.inward == Some(inward)).map(|gate| {
            let flags = if inward == Direction::Down { gate.leaving.len() as f32 * 0.25 } else { 0.0 };
            if gate.entering.is_empty() {
                1.4 + flags
            } else {
                gate.setback(gate.entering.len().max(2)) + 0.3
            }
        });
        needs.fold(0.8, f32::max)
    };
    Area {
        left: grid.left - margin(Direction::Right),
        top: grid.top - margin(Direction::Down),
        right: grid.right + margin(Direction::Left),
        bottom: grid.bottom + margin(Direction::Up),
    }
}

impl Gate {
    /// How far out the car at this place in the line stands: behind the flag, if there is one.
    fn setback(&self, place: usize) -> f32 {
        (if self.leaving.is_empty() { 0.05 } else { 1.0 }) + place as f32 * CAR_SPACING
    }

    pub fn paint_waiting_cars(&self, pen: &mut Pen) {
        let Some(inward) = self.inward else { return };
        for (place, &look) in self.entering.iter().enumerate() {
            let at = offset(centre(self.cell), inward, -self.setback(place), 0.0);
            art::car(pen.at(at, angle(inward)), look, false);
        }
    }

    pub fn paint_flags(&self, pen: &mut Pen) {
        let Some(first) = self.leaving.first() else { return };
        if !pen.shows_detail() {
            return pen.square(centre(self.cell), 1.0, first.body);
        }
        art::flags(pen.at(centre(self.cell), 0.0), &self.leaving);
    }
}
