//! A one-way ring around a square island is drawn round.
//!
//! To the rules it stays a square with bends. So all that follows its lane, such as a car, is drawn a little nearer to
//! the island at the corners: see [`Roundabouts::steered`].

use fnv::FnvHashMap;
use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Direction, Directions, Level, Obstacle};

use super::roads::{GIVEN, LaneMap, WIDTH, paving};
use crate::color::Ink;
use crate::figure::{drawing, variant};
use crate::geometry::{Area, ORIGIN, Point, cell_at, centre, offset};
use crate::landscape::Look;
use crate::layer::Layer;
use crate::outline::circle;
use crate::stamp::Stamp;

/// In cells. A ring around more than this is a ring road.
const WIDEST_ISLAND: i32 = 3;
/// How much of a corner's bulge is taken off.
const ROUNDNESS: f32 = 0.8;

#[derive(Debug, Clone, Copy)]
pub(super) struct Roundabout {
    middle: Point,
    /// To the middle of the lane, where that runs straight.
    radius: f32,
    prebuilt: bool,
    /// The colour of the shrubs, on an island that has nothing else on it.
    shrubs: Option<Ink>,
    /// The island is all water, with nothing in it.
    is_pond: bool,
}

#[derive(Debug, Default)]
pub(super) struct Roundabouts {
    all: Vec<Roundabout>,
    /// For each cell of a ring: the index of its roundabout, and the sides on which that runs on.
    cells: FnvHashMap<Cell, (usize, Directions)>,
}

impl Roundabouts {
    pub fn find(level: &Level, map: &LaneMap) -> Self {
        let mut found = Self::default();
        let is_corner =
            |lane: &&Lane| lane.joins.contains(Direction::Right) && lane.joins.contains(Direction::Down);
        let firsts = map
            .lanes
            .iter()
            .filter(is_corner)
            .map(|lane| lane.cell.step(Direction::Right).step(Direction::Down));
        for first in firsts.filter(|&cell| map.get(cell).is_none()) {
            let mut islands = (0..WIDEST_ISLAND)
                .map(|more| Cells::between(first, Cell::new(first.row + more, first.column + more)));
            if let Some(island) = islands.find(|&island| is_roundabout(level, map, island)) {
                found.add(level, map, island);
            }
        }
        found
    }

    /// Of two rings that share a cell, only the first is drawn round.
    fn add(&mut self, level: &Level, map: &LaneMap, island: Cells) {
        let ring = island.ring();
        if ring.iter().any(|(cell, _)| self.cells.contains_key(cell)) {
            return;
        }
        for (&(cell, onward), &(_, before)) in ring.iter().zip(ring.iter().cycle().skip(ring.len() - 1)) {
            self.cells.insert(cell, (self.all.len(), [onward, before.opposite()].into_iter().collect()));
        }
        self.all.push(Roundabout {
            middle: Area::of_cells(island).centre(),
            radius: (island.rows() + 1) as f32 / 2.0,
            prebuilt: ring.iter().all(|&(cell, _)| map.get(cell).is_some_and(|lane| lane.prebuilt)),
            is_pond: island.cells().all(|cell| {
                level.obstacles.get(&cell) == Some(&Obstacle::Water) && !has_landmark(level, cell)
            }),
            shrubs: island
                .cells()
                .all(|cell| level.is_editable(cell))
                .then(|| Look::of(level.setting.landscape).leaves[0]),
        });
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn sides(&self, cell: Cell) -> Directions {
        self.cells.get(&cell).map_or(Directions::NONE, |&(_, sides)| sides)
    }

    /// The one whose ring a point lies on.
    pub fn at(&self, point: Point) -> Option<Roundabout> {
        self.cells.get(&cell_at(point)).map(|&(index, _)| self.all[index])
    }

    /// Where to draw what the rules have at a point and facing along an angle.
    pub fn steered(&self, at: Point, angle: f32) -> (Point, f32) {
        self.at(at).map_or((at, angle), |roundabout| roundabout.steered(at, angle))
    }

    pub fn stamps(&self) -> impl Iterator<Item = Stamp> {
        self.all.iter().map(|&Roundabout { middle, radius, prebuilt, shrubs, is_pond }| {
            let wider = 0.1 + (1.0 - ROUNDNESS) * 0.4 * radius;
            let track = |at| circle(at, radius + wider / 2.0 - 0.02);
            let mut figures = paving(track, None, wider);
            figures.extend(prebuilt.then(|| (Layer::GivenRoads, track(ORIGIN).band(GIVEN, WIDTH + wider))));
            figures.extend(shrubs.map(|ink| {
                (Layer::Islands, variant("island", 0, ink).placed(ORIGIN, 0.0, 2.0 * radius - WIDTH))
            }));
            figures
                .extend(is_pond.then(|| {
                    (Layer::Ponds, drawing("round-pond").placed(ORIGIN, 0.0, 2.0 * radius - WIDTH))
                }));
            Stamp::new(figures, vec![middle])
        })
    }
}

impl Roundabout {
    /// Those who leave the ring are back in their true places at its edge.
    fn rounded(self, (x, y): Point) -> Point {
        let from_middle = (x - self.middle.0).abs().max((y - self.middle.1).abs());
        self.bent((x, y), (2.0 * (self.radius + 0.5 - from_middle)).clamp(0.0, 1.0))
    }

    /// For a line that keeps its distance from the middle of the lane.
    pub fn alongside(self, point: Point) -> Point {
        self.bent(point, 1.0)
    }

    /// `hold` is how much of the rounding applies, from 0 to 1.
    fn bent(self, (x, y): Point, hold: f32) -> Point {
        let (right, down) = (x - self.middle.0, y - self.middle.1);
        // How far the point lies outside the middle of the lane, which has bends of half a cell.
        let [across, along] = [right, down].map(|it| it.abs() - (self.radius - 0.5));
        let off_lane = across.max(0.0).hypot(along.max(0.0)) + across.max(along).min(0.0) - 0.5;
        let distance = right.hypot(down);
        let bulge = (distance - off_lane - self.radius).max(0.0);
        let share = 1.0 - ROUNDNESS * hold * bulge / distance;
        (self.middle.0 + share * right, self.middle.1 + share * down)
    }

    fn steered(self, at: Point, angle: f32) -> (Point, f32) {
        let (down, right) = angle.sin_cos();
        let [back, front] = [-0.2, 0.2].map(|by| self.rounded((at.0 + by * right, at.1 + by * down)));
        (self.rounded(at), (front.1 - back.1).atan2(front.0 - back.0))
    }

    /// Where a car is drawn halfway through a cell, and its angle there.
    pub fn middle_of(self, cell: Cell, into: Direction, out: Direction) -> (Point, f32) {
        let at = offset(offset(centre(cell), into, -0.146, 0.0), out, 0.146, 0.0);
        let (right, down) = offset(offset(ORIGIN, into, 1.0, 0.0), out, 1.0, 0.0);
        self.steered(at, down.atan2(right))
    }
}

fn has_landmark(level: &Level, cell: Cell) -> bool {
    level.setting.landmarks.iter().any(|landmark| landmark.area.contains(cell))
}

/// Cars can go all round the island one way, and the circle would cut through nothing that stands on it, nor
/// through a road that runs alongside.
fn is_roundabout(level: &Level, map: &LaneMap, island: Cells) -> bool {
    let leads = |cell: Cell, way: Direction| {
        map.get(cell).is_some_and(|lane| {
            let goes_on = lane.arrows.is_empty() && lane.entered.contains(way);
            !lane.bridge && (goes_on || lane.arrows.iter().any(|&(_, out)| out == way))
        })
    };
    let is_clear = |cell: Cell| {
        island.rows() == 1
            || level.obstacles.get(&cell).is_none_or(|&obstacle| obstacle == Obstacle::Water)
            || has_landmark(level, cell)
    };
    let is_flanked = |cell: Cell| {
        let joins = map.get(cell).map_or(Directions::NONE, |lane| lane.joins);
        Direction::ALL.iter().any(|&side| !joins.contains(side) && map.get(cell.step(side)).is_some())
    };
    let ring = island.ring();
    (ring.iter().all(|&(cell, way)| leads(cell, way))
        || ring.iter().all(|&(cell, way)| leads(cell.step(way), way.opposite())))
        && island.cells().all(|cell| map.get(cell).is_none() && is_clear(cell))
        && ring.iter().all(|&(cell, _)| level.railway_at(cell).is_none() && !is_flanked(cell))
}

#[test]
fn a_car_goes_round_in_nearly_a_circle_and_leaves_without_a_jump() {
    for radius in [1.0, 1.5, 2.0] {
        let ring = Roundabout { middle: ORIGIN, radius, prebuilt: false, shrubs: None, is_pond: false };
        let straight = (0..=10).map(|step| (step as f32 / 10.0 * (radius - 0.5), radius));
        let bend = (0..=10).map(|step| (step as f32 * 0.157).sin_cos());
        for point in straight.chain(bend.map(|(x, y)| (radius - 0.5 + x / 2.0, radius - 0.5 + y / 2.0))) {
            let (x, y) = ring.rounded(point);
            assert!((-0.001..0.065).contains(&(x.hypot(y) / radius - 1.0)), "{point:?} on {radius}");
        }
        for edge in [(radius, radius + 0.5), (radius + 0.5, 0.0), (radius - 1.0, radius + 0.5)] {
            assert_eq!(ring.rounded(edge), edge);
        }
    }
}
