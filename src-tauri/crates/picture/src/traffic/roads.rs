//! Kerbs and asphalt.

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Direction, Directions, Level};

use super::gates::Gate;
use super::roundabouts::Roundabouts;
use super::streets;
use crate::color::Ink;
use crate::figure::{Figure, group, tinted};
use crate::geometry::{ORIGIN, Point, angle, centre, offset};
use crate::landscape::HORIZON;
use crate::layer::Layer;
use crate::outline::{Outline, line, rounded_box};
use crate::stamp::Stamp;

pub(crate) const WIDTH: f32 = 0.74;
pub(super) const KERBED_WIDTH: f32 = 0.86;
const SHADOW_OFFSET: Point = (0.015, 0.035);
/// A hair more than half a cell, so that no seam shows between two cells.
const EDGE: f32 = 0.51;
/// Cars appear this many cells before their gate.
const APPROACH: u8 = 10;

pub(super) const ROAD: Ink = Ink::Named("road");
pub(super) const KERB: Ink = Ink::Named("kerb");
/// While the player builds, it lies over the roads that can't be taken away.
pub(super) const GIVEN: Ink = Ink::Named("givenRoad");
const MARKING: Ink = Ink::Named("marking");

/// A design's lanes, by their cells.
pub(super) struct LaneMap<'a> {
    pub lanes: &'a [Lane],
    columns: i32,
    /// For each cell in reading order, one more than the index of its lane.
    numbers: Vec<u32>,
}

impl<'a> LaneMap<'a> {
    pub fn new(level: &Level, lanes: &'a [Lane]) -> Self {
        let mut numbers = vec![0; (level.rows * level.columns) as usize];
        for (lane, number) in lanes.iter().zip(1..) {
            numbers[((lane.cell.row - 1) * level.columns + lane.cell.column - 1) as usize] = number;
        }
        Self { lanes, columns: level.columns, numbers }
    }

    pub fn get(&self, Cell { row, column }: Cell) -> Option<&'a Lane> {
        let is_inside = row >= 1 && (1..=self.columns).contains(&column);
        let number = self.numbers.get(is_inside.then(|| (row - 1) * self.columns + column - 1)? as usize)?;
        self.lanes.get(number.checked_sub(1)? as usize)
    }
}

/// All that decides how a cell of road is paved.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tile {
    joins: Directions,
    /// The sides on which it runs on along a roundabout, which paves that way itself.
    ring: Directions,
    bridge: bool,
    prebuilt: bool,
}

pub(super) fn lanes(map: &LaneMap, roundabouts: &Roundabouts, gates: &[Gate]) -> Vec<Stamp> {
    let tiles = map.lanes.iter().map(|&Lane { cell, joins, bridge, prebuilt, .. }| {
        (Tile { joins, ring: roundabouts.sides(cell), bridge, prebuilt }, centre(cell))
    });
    let mut stamps = Stamp::by_kind(tiles, Tile::figures);
    stamps.extend(streets::between_lanes(map, gates));
    stamps.extend(roundabouts.stamps());
    stamps
}

impl Tile {
    fn figures(self) -> Vec<(Layer, Figure)> {
        let end = (self.bridge || self.joins.len() < 2).then_some(ORIGIN);
        let mut figures = paving(|middle| self.track(middle), end, 0.0);
        figures.push((Layer::PlainRoads, Figure::Square { ink: ROAD }));
        if self.prebuilt {
            figures.extend(coat(Layer::GivenRoads, self.track(ORIGIN), end, GIVEN, WIDTH));
        }
        figures
    }

    /// The middle lines of the road. They are the curves that cars follow.
    fn track(self, middle: Point) -> Outline {
        let edge = |side| offset(middle, side, EDGE, 0.0);
        let mut track = Outline::default();
        for (index, from) in self.joins.iter().enumerate() {
            if self.bridge || self.joins.len() == 1 {
                track = track.jump(middle).to(edge(from));
                continue;
            }
            if !self.ring.is_empty() {
                // An arm runs straight up to its roundabout, or along it from a corner.
                let reach = if self.ring.contains(from.opposite()) { 0.5 } else { 0.15 };
                if !self.ring.contains(from) {
                    track = track.jump(edge(from)).to(offset(middle, from, -reach, 0.0));
                }
                continue;
            }
            for to in self.joins.iter().skip(index + 1) {
                let start = track.jump(edge(from));
                track = if from == to.opposite() { start.to(edge(to)) } else { start.bend(middle, edge(to)) };
            }
        }
        track
    }
}

/// The roads from the gates to the horizon. Chevrons show which way an entrance's cars come.
pub(super) fn approaches(gates: &[Gate]) -> Vec<Stamp> {
    let kinds =
        gates.iter().filter_map(|gate| Some(((gate.inward?, !gate.entering.is_empty()), centre(gate.cell))));
    let mut stamps = Stamp::by_kind(kinds, |(inward, is_entrance)| {
        let track = |gate| line(&[offset(gate, inward, EDGE, 0.0), offset(gate, inward, -HORIZON, 0.0)]);
        let mut figures = paving(track, None, 0.0);
        figures.extend(coat(Layer::GivenRoads, track(ORIGIN), None, GIVEN, WIDTH));
        figures.extend(coat(Layer::PlainRoads, track(ORIGIN), None, ROAD, WIDTH));
        let (chevrons, way) = if is_entrance { (APPROACH, 0.0) } else { (1, std::f32::consts::PI) };
        let chevrons =
            (1..=chevrons).map(|back| tinted("chevron", MARKING).placed((-f32::from(back), 0.0), way, 1.0));
        figures.push((Layer::Arrows, group(chevrons).turned(angle(inward))));
        figures
    });
    stamps.extend(streets::between_approaches(gates));
    stamps
}

/// The shadow, the kerb and the asphalt along the lines that `track` gives around a point, `wider` than a lane.
pub(crate) fn paving(
    track: impl Fn(Point) -> Outline,
    dead_end: Option<Point>,
    wider: f32,
) -> Vec<(Layer, Figure)> {
    let coats = [
        coat(Layer::RoadShadows, track(SHADOW_OFFSET), None, Ink::Named("softShadow"), KERBED_WIDTH + wider),
        coat(Layer::Kerbs, track(ORIGIN), dead_end, KERB, KERBED_WIDTH + wider),
        coat(Layer::Asphalt, track(ORIGIN), dead_end, ROAD, WIDTH + wider),
    ];
    coats.into_iter().flatten().collect()
}

fn coat(layer: Layer, track: Outline, dead_end: Option<Point>, ink: Ink, width: f32) -> Vec<(Layer, Figure)> {
    let end = dead_end.map(|at| rounded_box(at, width, width, width / 2.0 - 0.17).fill(ink));
    [track.band(ink, width)].into_iter().chain(end).map(|figure| (layer, figure)).collect()
}

/// Whether the road runs through a cell in a straight line, on this axis and no other.
pub(super) fn runs_straight(lane: &Lane, way: Direction) -> bool {
    lane.joins.len() == 2 && lane.joins.contains(way) && lane.joins.contains(way.opposite())
}
