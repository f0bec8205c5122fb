//! Entrances and exits, with the cars and flags that mark them.

use std::collections::BTreeMap;

use greenwave_traffic::level::NOWHERE;
use greenwave_traffic::{Cell, Direction, Level};
use serde::Serialize;
use ts_rs::TS;

use crate::cars::{Livery, flags};
use crate::figure::{Sprite, group, tinted};
use crate::geometry::{ORIGIN, Point, angle, centre, offset};
use crate::layer::Layer;
use crate::stamp::Stamp;

const CAR_SPACING: f32 = 0.9;
/// A line of cars closes up rather than reach further than this beyond the grid.
const LONGEST_LINE: f32 = 4.5;
/// Long vehicles add their back halves to that, up to this much.
const MOST_TAILS: f32 = 2.2;
/// More cars than this would hide one another.
const MOST_CARS: usize = 32;

#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct Gate {
    pub cell: Cell,
    /// Missing for an exit inside the grid.
    pub inward: Option<Direction>,
    /// For each colour and kind that comes in here, and each colour that leaves, the index of a flow that has it.
    pub entering: Vec<usize>,
    pub leaving: Vec<usize>,
    /// Where the car of each colour that comes in stands while the player builds.
    pub(super) cars: Vec<Point>,
    /// The length of each of those cars.
    #[serde(skip)]
    lengths: Vec<f32>,
}

pub(super) fn find(level: &Level, liveries: &[Livery]) -> Vec<Gate> {
    let mut gates = BTreeMap::new();
    for (index, flow) in level.flows.iter().enumerate() {
        let exit = (flow.exit != NOWHERE).then_some((flow.exit, false));
        for (cell, enters) in flow.entrances.iter().map(|&cell| (cell, true)).chain(exit) {
            let gate = gates.entry(cell).or_insert_with(|| Gate {
                cell,
                inward: level.inward(cell),
                entering: Vec::new(),
                leaving: Vec::new(),
                cars: Vec::new(),
                lengths: Vec::new(),
            });
            let listed = if enters { &mut gate.entering } else { &mut gate.leaving };
            let look = |flow: usize| (liveries[flow].rgb, enters.then_some(liveries[flow].kind));
            if listed.iter().all(|&other| look(other) != look(index)) {
                listed.push(index);
                if enters && gate.lengths.len() < MOST_CARS {
                    gate.lengths.push(CAR_SPACING + 1.1 * (flow.kind.length() - 1) as f32);
                }
            }
        }
    }
    gates.into_values().map(|gate| Gate { cars: gate.line_of_cars(), ..gate }).collect()
}

/// A car of each colour at its entrances, and the flags at the exits.
pub(super) fn cars_and_flags(gates: &[Gate], liveries: &[Livery]) -> Vec<Stamp> {
    let cars = gates.iter().filter_map(|gate| Some((gate, gate.inward?))).flat_map(|(gate, inward)| {
        gate.entering.iter().zip(&gate.cars).map(move |(&flow, &at)| ((liveries[flow], inward), at))
    });
    let mut stamps = Stamp::by_kind(cars, |(livery, inward)| {
        [(Layer::Vehicles, livery.car().figure.turned(angle(inward)))]
    });
    let exits = gates.iter().filter(|gate| !gate.leaving.is_empty());
    stamps.extend(exits.map(|gate| {
        // Inside the grid they leave room for the yard.
        let (at, size) = if gate.inward.is_some() { (ORIGIN, 1.0) } else { ((-0.2, -0.24), 0.72) };
        Stamp::single(Layer::Flags, gate.flags(liveries).figure.placed(at, 0.0, size), centre(gate.cell))
    }));
    stamps
}

/// A chequered line across the road at each exit outside the grid, in the colour of its first flag.
pub(super) fn finish_lines(gates: &[Gate], liveries: &[Livery]) -> Vec<Stamp> {
    let exits = gates
        .iter()
        .filter_map(|gate| Some(((liveries[*gate.leaving.first()?], gate.inward?), centre(gate.cell))));
    Stamp::by_kind(exits, |(livery, inward)| {
        // A flag's cloth hangs over the north of its cell.
        let at = (if inward == Direction::Up { -0.66 } else { 0.0 }, 0.0);
        let chequers =
            [tinted("exit-line", livery.body().contrasting()), tinted("exit-chequers", livery.body())];
        [(Layer::Markings, group(chequers).at(at).turned(angle(inward)))]
    })
}

/// The most room that any gate on one side of the grid needs.
pub(crate) fn widest(gates: &[Gate], side: Direction, room: impl Fn(&Gate) -> f32) -> f32 {
    gates.iter().filter(|gate| gate.inward == Some(side.opposite())).map(room).fold(0.0, f32::max)
}

impl Gate {
    /// How far beyond the grid its flag and its line of cars reach.
    pub fn reach(&self) -> f32 {
        let tails: f32 = self.lengths.iter().map(|length| length - CAR_SPACING).sum();
        self.open_line().min(LONGEST_LINE + tails.min(MOST_TAILS))
    }

    pub(super) fn flags(&self, liveries: &[Livery]) -> Sprite {
        flags(&self.leaving.iter().map(|&flow| liveries[flow]).collect::<Vec<_>>())
    }

    /// Its reach, if its cars didn't close up.
    fn open_line(&self) -> f32 {
        let cars =
            if self.entering.is_empty() { 0.3 } else { (self.lengths.iter().sum::<f32>() + 0.4).max(1.5) };
        cars + if self.leaving.is_empty() { 0.0 } else { 1.0 }
    }

    /// It begins behind the flag, if there is one.
    fn line_of_cars(&self) -> Vec<Point> {
        let Some(inward) = self.inward else { return Vec::new() };
        let gaps = self.lengths.len().max(2) - 1;
        let overlap = (self.open_line() - self.reach()) / gaps as f32;
        let mut front = if self.leaving.is_empty() { 0.05 } else { 1.0 } - CAR_SPACING / 2.0;
        let spot = |&length: &f32| {
            let middle = front + length / 2.0;
            front += length - overlap;
            offset(centre(self.cell), inward, -middle, 0.0)
        };
        self.lengths.iter().map(spot).collect()
    }
}
