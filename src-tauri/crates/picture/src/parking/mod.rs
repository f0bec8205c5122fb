//! A parking lot. Its rows and columns count from 0.

pub(crate) mod colors;
pub(crate) mod ground;
pub(crate) mod vehicles;

use greenwave_parking::{Exit, Lot, Side, Spot};
use greenwave_traffic::Direction;
use serde::Serialize;
use ts_rs::TS;

pub use self::vehicles::Vehicle;
use crate::figure::Sprite;
use crate::geometry::{Area, Point, angle, offset};
use crate::layer::Layer;
use crate::stamp::{Picture, Stamp};

/// All that can be seen of a lot.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Layout {
    rows: i32,
    columns: i32,
    walls: Vec<Spot>,
    exit: Exit,
    pub vehicles: Vec<Vehicle>,
}

/// A lot in its grounds, and what moves on it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct LotPicture {
    pub(crate) stamps: Vec<Stamp>,
    /// Each around its middle, in the lot's order.
    pub(crate) vehicles: Vec<Sprite>,
    /// The same facing east, for showing beside the board.
    portraits: Vec<Sprite>,
    pub(crate) barrier: Barrier,
}

/// The boom across the exit, which opens by a quarter turn clockwise.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub(crate) struct Barrier {
    pub hinge: Point,
    /// Its angle when it is shut.
    pub angle: f32,
}

impl From<&Lot> for Layout {
    fn from(lot: &Lot) -> Self {
        let vehicles = lot.vehicles.iter().zip(colors::of(lot)).enumerate().map(|(index, (it, color))| {
            Vehicle::new(it.name.to_string(), color, it.at, it.axis, it.length, colors::is_marked(lot, index))
        });
        Self::new(lot.rows, lot.columns, lot.walls.clone(), lot.exit, vehicles.collect())
    }
}

impl Layout {
    pub fn new(rows: i32, columns: i32, walls: Vec<Spot>, exit: Exit, vehicles: Vec<Vehicle>) -> Self {
        Self { rows, columns, walls, exit, vehicles }
    }

    /// Lots get their trees in different places.
    pub fn picture(&self) -> LotPicture {
        self.picture_with_trees(self.vehicles.len() as u32)
    }

    /// The trees stay where they are as vehicles come and go.
    pub fn draft_picture(&self) -> LotPicture {
        self.picture_with_trees(0)
    }

    /// The lot and its vehicles in a square, without the grounds.
    pub fn thumbnail(&self) -> Picture {
        let (margin, cells) = (0.45, self.cells());
        let mut stamps = ground::paving(self, margin);
        stamps.extend(self.vehicles.iter().map(|vehicle| {
            Stamp::single(Layer::Vehicles, vehicle.sprite(self.facing(vehicle)).figure, vehicle.middle(0.0))
        }));
        let side = cells.width().max(cells.height()) + 2.0 * margin;
        Picture { bounds: Area::around(cells.centre(), side, side), stamps }
    }

    fn picture_with_trees(&self, salt: u32) -> LotPicture {
        let (gate, outward) = self.gate();
        LotPicture {
            stamps: ground::grounds(self, salt),
            vehicles: self.vehicles.iter().map(|vehicle| vehicle.sprite(self.facing(vehicle))).collect(),
            portraits: self.vehicles.iter().map(|vehicle| vehicle.sprite(Direction::Right)).collect(),
            barrier: Barrier { hinge: offset(gate, outward, 0.28, 0.6), angle: angle(outward.turned_left()) },
        }
    }

    /// The outer edges of the cells.
    pub(crate) fn cells(&self) -> Area {
        Area { left: -0.5, top: -0.5, right: self.columns as f32 - 0.5, bottom: self.rows as f32 - 0.5 }
    }

    /// The middle of the gap in the border, and the way out through it.
    pub(crate) fn gate(&self) -> (Point, Direction) {
        let (cells, lane) = (self.cells(), self.exit.lane as f32);
        let at = match self.exit.side {
            Side::Top => (lane, cells.top),
            Side::Right => (cells.right, lane),
            Side::Bottom => (lane, cells.bottom),
            Side::Left => (cells.left, lane),
        };
        (at, towards(self.exit.side))
    }

    /// A target faces the exit. The others were parked either way round, and stay so as they slide.
    fn facing(&self, vehicle: &Vehicle) -> Direction {
        if vehicle.target && vehicle.axis == self.exit.side.axis() {
            return towards(self.exit.side);
        }
        let is_even = vehicle.name.starts_with(|first| u32::from(first) % 2 == 0);
        towards(vehicle.axis.heading(if is_even { 1 } else { -1 }))
    }
}

fn towards(side: Side) -> Direction {
    match side {
        Side::Top => Direction::Up,
        Side::Right => Direction::Right,
        Side::Bottom => Direction::Down,
        Side::Left => Direction::Left,
    }
}

#[test]
fn the_target_faces_the_gate_on_any_side() {
    for (side, at, outward) in [
        (Side::Top, (2.0, -0.5), Direction::Up),
        (Side::Bottom, (2.0, 4.5), Direction::Down),
        (Side::Left, (-0.5, 2.0), Direction::Left),
        (Side::Right, (5.5, 2.0), Direction::Right),
    ] {
        let exit = Exit { side, lane: 2, finish: greenwave_parking::Finish::Enter };
        let lot = Layout::new(5, 6, Vec::new(), exit, Vec::new());
        let target = Vehicle::new("A".into(), [0; 3], Spot::new(2, 2), side.axis(), 2, true);
        assert_eq!((lot.gate(), lot.facing(&target)), ((at, outward), outward));
    }
}
