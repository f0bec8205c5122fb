//! Lanes that lie side by side are one street, with a line between them.

use fnv::FnvHashMap;
use greenwave_traffic::Direction::{self, Down, Right};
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

const LINE_WIDTH: f32 = 0.04;
const LINE: Ink = Ink::Named("laneLine");
/// The strip that closes the gap between two lanes.
const STRIP: f32 = 0.34;
/// The corner that four cells share, from the middle of the first.
const CORNER: Point = (0.5, 0.5);

/// How the line between two lanes is painted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Line {
    Broken,
    Solid,
    /// Between cars that go opposite ways.
    Double,
}

/// What lies between two neighbouring cells of road, on one half of their border.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Divide {
    /// Nothing: cars drive from one to the other.
    Open,
    /// They are lanes of one street.
    Street(Line),
    /// Their lanes run side by side too briefly for that, and a kerb closes the gap.
    Island,
    /// They are two roads, each with its kerb.
    Apart,
}

/// How the middle of four cells of road is paved.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Block {
    /// From their shared corner, in the order of `Direction::ALL`.
    Borders([Divide; 4]),
    /// Two lanes go round a bend together. The inner one lies this way from the corner, and the next way clockwise.
    Bend(Direction, Line),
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

    /// The line between this lane and another, where both pass through a side.
    fn line(self, other: Self, side: Direction) -> Line {
        let comes_in = |it: Self| (!it.entered.is_empty()).then(|| it.entered.contains(side.opposite()));
        if comes_in(self).zip(comes_in(other)).is_some_and(|(one, other)| one != other) {
            Line::Double
        } else {
            Line::Broken
        }
    }

    /// Whether both lanes run right through their cells on this axis, and no car goes from one to the other.
    fn runs_beside(self, other: Self, across: Direction) -> bool {
        let both_join = |side| self.joins.contains(side) && other.joins.contains(side);
        both_join(across.turned_left()) && both_join(across.turned_right()) && !self.joins.contains(across)
    }
}

/// Closes the gap between lanes that run side by side, and the hole in the middle of a junction.
pub(super) fn between_lanes(map: &LaneMap, gates: &[Gate]) -> Vec<Stamp> {
    let at_gates =
        FnvHashMap::from_iter(gates.iter().filter_map(|gate| Some((gate.cell, Paved::of_gate(gate)?))));
    let paved = |cell: Cell| match map.get(cell) {
        Some(lane) => Some(Paved { joins: lane.joins, entered: lane.entered, prebuilt: lane.prebuilt }),
        None => at_gates.get(&cell).copied(),
    };
    let block = |cell: Cell| {
        // Clockwise from the top left.
        let cells = [cell, cell.step(Right), cell.step(Right).step(Down), cell.step(Down)];
        let four = [paved(cells[0])?, paved(cells[1])?, paved(cells[2])?, paved(cells[3])?];
        Some(((Block::of(cells, four, &paved), four.iter().all(|it| it.prebuilt)), centre(cell)))
    };
    let gate_cells = gates.iter().filter(|gate| gate.inward.is_some()).map(|gate| gate.cell);
    let blocks = gate_cells.chain(map.lanes.iter().map(|lane| lane.cell)).filter_map(block);
    Stamp::by_kind(blocks, |(block, prebuilt)| {
        let mut figures = block.paving(Layer::Kerbs, KERB, 0.06);
        figures.extend(block.paving(Layer::Asphalt, ROAD, 0.005));
        figures.extend(block.paving(Layer::GivenRoads, GIVEN, 0.005).into_iter().filter(|_| prebuilt));
        figures.extend(block.lines().into_iter().map(|figure| (Layer::Markings, figure)));
        figures
    })
}

impl Block {
    /// The cells are clockwise from the top left, and `paved` gives those further out.
    fn of(cells: [Cell; 4], four: [Paved; 4], paved: &impl Fn(Cell) -> Option<Paved>) -> Self {
        // Each border lies between a cell and the next one clockwise.
        let pair = |way: Direction| (four[way as usize], four[way.turned_right() as usize]);
        let divide = |way: Direction| {
            let ((one, other), across, inward) = (pair(way), way.turned_right(), way.opposite());
            let are_beside = |by: i32| {
                let [one, other] = [way, across].map(|it| paved(cells[it as usize].moved(way, by)));
                // Only a gate's road runs on to a cell that is not paved.
                one.zip(other).is_none_or(|(one, other)| one.runs_beside(other, across))
            };
            if one.joins.contains(across) && other.joins.contains(across.opposite()) {
                Divide::Open
            } else if !(one.joins.contains(inward) && other.joins.contains(inward)) {
                Divide::Apart
            } else if one.runs_beside(other, across) && (are_beside(-1) || are_beside(1)) {
                Divide::Street(one.line(other, inward))
            } else if one.runs_beside(other, across) {
                Divide::Island
            } else {
                Divide::Apart
            }
        };
        let divides = Direction::ALL.map(divide);
        let is_bend = |&way: &Direction| {
            let (next, (before, inner), (_, after)) =
                (way.turned_right(), pair(way), pair(way.turned_right()));
            four.iter().all(|it| it.joins.len() == 2)
                && inner.joins == [way, next].into_iter().collect()
                && before.joins.contains(way)
                && after.joins.contains(next)
                && [way, next].iter().all(|way| divides[way.opposite() as usize] == Divide::Open)
        };
        match Direction::ALL.into_iter().find(is_bend) {
            Some(way) => Self::Bend(way, pair(way).0.line(pair(way).1, way)),
            None => Self::Borders(divides),
        }
    }

    /// It reaches `further` than the gap that it closes.
    fn paving(self, layer: Layer, ink: Ink, further: f32) -> Vec<(Layer, Figure)> {
        let middle = |side: f32| rectangle(CORNER, side + 2.0 * further, side + 2.0 * further).fill(ink);
        let figures = match self {
            Self::Bend(way, _) => vec![middle(1.0), bend(way, 0.0).band(ink, STRIP)],
            Self::Borders(divides) => {
                let is_filled = |it: Divide| {
                    matches!(it, Divide::Street(_)) || (it == Divide::Island && layer == Layer::Kerbs)
                };
                let ways = Direction::ALL.into_iter().filter(|&way| is_filled(divides[way as usize]));
                let strips = ways.map(|way| {
                    line(&[-further, 0.505].map(|ahead| offset(CORNER, way, ahead, 0.0))).band(ink, STRIP)
                });
                strips
                    .chain(
                        divides.iter().all(|&it| it == Divide::Open || is_filled(it)).then(|| middle(STRIP)),
                    )
                    .collect()
            }
        };
        figures.into_iter().map(|figure| (layer, figure)).collect()
    }

    fn lines(self) -> Vec<Figure> {
        let divides = match self {
            Self::Bend(way, line) => return line.along(|aside| bend(way, aside)),
            Self::Borders(divides) => divides,
        };
        let half = |(way, divide): (Direction, Divide)| {
            let Divide::Street(kind) = divide else { return Vec::new() };
            let between =
                |from, to, aside| line(&[offset(CORNER, way, from, aside), offset(CORNER, way, to, aside)]);
            match (kind, divides[way.opposite() as usize]) {
                (Line::Broken, Divide::Street(_)) => vec![between(0.1, 0.4, 0.0).band(LINE, LINE_WIDTH)],
                // Before a junction, and where the lanes part.
                (Line::Broken, _) => Line::Solid.along(|aside| between(0.0, 0.505, aside)),
                _ => kind.along(|aside| between(0.0, 0.505, aside)),
            }
        };
        Direction::ALL.into_iter().zip(divides).flat_map(half).collect()
    }
}

/// The borders of the inner cell of a [`Block::Bend`], `aside` nearer to its middle.
fn bend(way: Direction, aside: f32) -> Outline {
    let at = |ahead: f32, right: f32| offset(CORNER, way, ahead + aside, right + aside);
    line(&[at(1.0 - aside, 0.0), at(0.6, 0.0)]).bend(at(0.0, 0.0), at(0.0, 0.6)).to(at(0.0, 1.0 - aside))
}

impl Line {
    /// `course` gives its outline at some distance to one side.
    fn along(self, course: impl Fn(f32) -> Outline) -> Vec<Figure> {
        match self {
            Self::Broken => vec![course(0.0).painted(Paint::Trace {
                ink: LINE,
                width: LINE_WIDTH,
                dashes: Some([0.26, 0.24]),
            })],
            Self::Solid => vec![course(0.0).band(LINE, LINE_WIDTH)],
            Self::Double => {
                Vec::from([-0.036, 0.036].map(|aside| course(aside).band(Ink::Named("centreLine"), 0.028)))
            }
        }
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
        Some(((inward, own.line(other, inward)), centre(gate.cell)))
    });
    Stamp::by_kind(pairs, |(inward, kind)| {
        let middle = |from: f32, to: f32, aside: f32| {
            line(&[from, -to].map(|ahead| offset(ORIGIN, inward, ahead, 0.5 + aside)))
        };
        let length = if kind == Line::Broken { BROKEN } else { HORIZON };
        let paving = [(Layer::Asphalt, ROAD), (Layer::GivenRoads, GIVEN)]
            .map(|(layer, ink)| (layer, middle(0.5, HORIZON, 0.0).band(ink, STRIP)));
        let lines = kind.along(|aside| middle(0.0, length, aside));
        paving.into_iter().chain(lines.into_iter().map(|line| (Layer::Markings, line)))
    })
}
