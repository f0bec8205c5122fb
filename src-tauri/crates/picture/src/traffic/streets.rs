//! Lanes that lie side by side are one street, with a line between them.

use fnv::FnvHashMap;
use greenwave_traffic::Direction::{self, Down, Left, Right, Up};
use greenwave_traffic::{Cell, Directions};

use super::gates::Gate;
use super::roads::{GIVEN, KERB, LaneMap, ROAD};
use crate::color::Ink;
use crate::figure::{Figure, Paint};
use crate::geometry::{ORIGIN, Point, centre, offset};
use crate::landscape::HORIZON;
use crate::layer::Layer;
use crate::outline::{Outline, line, rectangle};
use crate::stamp::Stamp;

const LINE_WIDTH: f32 = 0.045;
const CENTRE_LINE: Ink = Ink::Named("centreLine");
const LANE_LINE: Ink = Ink::Named("laneLine");

/// What lies between two neighbouring cells of road.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Divide {
    /// Nothing: cars drive from one to the other.
    Open,
    /// A broken line.
    Lanes,
    /// A solid line, between cars that go opposite ways.
    Centre,
}

/// What the street needs to know of a cell, which may be a gate.
#[derive(Clone, Copy)]
struct Paved {
    joins: Directions,
    entered: Directions,
    prebuilt: bool,
}

impl Paved {
    fn of_gate(gate: &Gate) -> Option<Self> {
        let inward = gate.inward?;
        let heading = if gate.entering.is_empty() { inward.opposite() } else { inward };
        let (joins, entered) =
            ([inward, inward.opposite()].into_iter().collect(), [heading].into_iter().collect());
        Some(Self { joins, entered, prebuilt: true })
    }

    /// Whether cars come in through a side, if they are known to use it.
    fn comes_from(self, side: Direction) -> Option<bool> {
        (self.joins.contains(side) && !self.entered.is_empty())
            .then(|| self.entered.contains(side.opposite()))
    }

    /// `other` lies `across` from this one. The answer is for the half of their border towards `along`.
    fn divide(self, other: Self, across: Direction, along: Direction) -> Divide {
        match self.comes_from(along).zip(other.comes_from(along)) {
            _ if self.joins.contains(across) && other.joins.contains(across.opposite()) => Divide::Open,
            Some((one, other)) if one != other => Divide::Centre,
            _ => Divide::Lanes,
        }
    }
}

/// Paves the middle of every four cells of road, and closes the gap between any other two with a kerb.
pub(super) fn between_lanes(map: &LaneMap, gates: &[Gate]) -> Vec<Stamp> {
    let at_gates =
        FnvHashMap::from_iter(gates.iter().filter_map(|gate| Some((gate.cell, Paved::of_gate(gate)?))));
    let paved = |cell: Cell| match map.get(cell) {
        Some(lane) => Some(Paved { joins: lane.joins, entered: lane.entered, prebuilt: lane.prebuilt }),
        None => at_gates.get(&cell).copied(),
    };
    let gate_cells = gates.iter().filter(|gate| gate.inward.is_some()).map(|gate| gate.cell);
    let cells = || gate_cells.clone().chain(map.lanes.iter().map(|lane| lane.cell));

    let block = |cell: Cell| {
        let (right, below) = (paved(cell.step(Right))?, paved(cell.step(Down))?);
        let (own, across) = (paved(cell)?, paved(cell.step(Right).step(Down))?);
        // In the order of `Direction::ALL`, from the corner that the four share.
        let divides = [
            own.divide(right, Right, Down),
            right.divide(across, Down, Left),
            below.divide(across, Right, Up),
            own.divide(below, Down, Right),
        ];
        Some(((divides, [own, right, below, across].iter().all(|it| it.prebuilt)), centre(cell)))
    };
    let mut stamps = Stamp::by_kind(cells().filter_map(block), |(divides, prebuilt)| {
        let middle = |side: f32| rectangle((0.5, 0.5), side, side);
        let mut figures =
            vec![(Layer::Kerbs, middle(1.12).fill(KERB)), (Layer::Asphalt, middle(1.01).fill(ROAD))];
        figures.extend(prebuilt.then(|| (Layer::GivenRoads, middle(1.01).fill(GIVEN))));
        figures.extend(lines(divides).into_iter().map(|figure| (Layer::Markings, figure)));
        figures
    });

    let gaps = cells().flat_map(|cell| [Right, Down].map(|way| (cell, way))).filter(|&(cell, way)| {
        let is_in_block = |side| paved(cell.step(side)).and(paved(cell.step(side).step(way))).is_some();
        // Two bends curve away from each other, and leave room for the ground.
        let is_bend = |it: Paved| {
            it.joins.len() == 2 && !it.joins.iter().all(|side| it.joins.contains(side.opposite()))
        };
        paved(cell)
            .zip(paved(cell.step(way)))
            .is_some_and(|(own, other)| !(own.joins.contains(way) || is_bend(own) || is_bend(other)))
            && !is_in_block(way.turned_left())
            && !is_in_block(way.turned_right())
    });
    stamps.extend(Stamp::by_kind(gaps.map(|(cell, way)| (way, centre(cell))), |way| {
        [(Layer::Kerbs, line(&[ORIGIN, offset(ORIGIN, way, 1.0, 0.0)]).band(KERB, 0.5))]
    }));
    stamps
}

/// From the corner at (0.5, 0.5) along each border that divides. Two at a right angle are one bend.
fn lines(divides: [Divide; 4]) -> Vec<Figure> {
    const CORNER: Point = (0.5, 0.5);
    let end = |way, reach| offset(CORNER, way, reach, 0.0);
    let closed =
        Vec::from_iter(Direction::ALL.into_iter().zip(divides).filter(|&(_, it)| it != Divide::Open));
    match closed[..] {
        [(one, divide), (other, _)] if one != other.opposite() => {
            let bend = line(&[end(one, 0.5)]).bend(CORNER, end(other, 0.5));
            vec![painted(bend, divide, [0.2, 0.19])]
        }
        _ => {
            // Before a junction, or where the lanes part, every line is solid.
            let half = |&(way, divide): &(Direction, Divide)| match if closed.len() == 2 {
                divide
            } else {
                Divide::Centre
            } {
                Divide::Centre => line(&[CORNER, end(way, 0.505)]).band(CENTRE_LINE, LINE_WIDTH),
                _ => line(&[end(way, 0.1), end(way, 0.4)]).band(LANE_LINE, LINE_WIDTH),
            };
            closed.iter().map(half).collect()
        }
    }
}

fn painted(outline: Outline, divide: Divide, dashes: [f32; 2]) -> Figure {
    match divide {
        Divide::Centre => outline.band(CENTRE_LINE, LINE_WIDTH),
        _ => outline.painted(Paint::Trace { ink: LANE_LINE, width: LINE_WIDTH, dashes: Some(dashes) }),
    }
}

/// The roads to two gates that lie side by side.
pub(super) fn between_approaches(gates: &[Gate]) -> Vec<Stamp> {
    /// A broken line is this many cells long.
    const BROKEN: f32 = 24.0;
    let by_cell = FnvHashMap::from_iter(gates.iter().map(|gate| (gate.cell, gate)));
    let pairs = gates.iter().filter_map(|gate| {
        let (inward, own) = (gate.inward?, Paved::of_gate(gate)?);
        let other = Paved::of_gate(by_cell.get(&gate.cell.step(inward.turned_right()))?)?;
        Some(((inward, own.divide(other, inward.turned_right(), inward)), centre(gate.cell)))
    });
    Stamp::by_kind(pairs, |(inward, divide)| {
        let middle = |from: f32, to: f32| line(&[from, -to].map(|ahead| offset(ORIGIN, inward, ahead, 0.5)));
        let length = if divide == Divide::Centre { HORIZON } else { BROKEN };
        [
            (Layer::Asphalt, middle(0.5, HORIZON).band(ROAD, 0.5)),
            (Layer::GivenRoads, middle(0.5, HORIZON).band(GIVEN, 0.5)),
            (Layer::Markings, painted(middle(0.0, length), divide, [0.2, 0.3])),
        ]
    })
}
