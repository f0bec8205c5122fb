//! Points and areas.

use greenwave_traffic::{Cell, Direction};
use serde::Serialize;
use ts_rs::TS;

/// x and y.
pub(crate) type Point = (f32, f32);

pub(crate) const ORIGIN: Point = (0.0, 0.0);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS)]
pub struct Area {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
}

impl Area {
    pub(crate) const fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self {
            left: x - width / 2.0,
            top: y - height / 2.0,
            right: x + width / 2.0,
            bottom: y + height / 2.0,
        }
    }

    /// Along the outer edges of some cells.
    pub(crate) fn of_cells(cells: greenwave_traffic::area::Area) -> Self {
        Self::around(centre(cells.first()), 1.0, 1.0).union(Self::around(centre(cells.last()), 1.0, 1.0))
    }

    pub(crate) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub(crate) fn centre(self) -> Point {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub(crate) fn contains(self, (x, y): Point) -> bool {
        self.left < x && x < self.right && self.top < y && y < self.bottom
    }

    pub(crate) fn grown(self, margin: f32) -> Self {
        self.with_margins(|_| margin)
    }

    /// With a margin of its own on each side.
    pub(crate) fn with_margins(self, margin: impl Fn(Direction) -> f32) -> Self {
        Self {
            left: self.left - margin(Direction::Left),
            top: self.top - margin(Direction::Up),
            right: self.right + margin(Direction::Right),
            bottom: self.bottom + margin(Direction::Down),
        }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The least area that holds this one after a transformation.
    pub(crate) fn transformed(self, transform: tiny_skia::Transform) -> Self {
        let Self { left, top, right, bottom } = self;
        let mut corners = [(left, top), (right, top), (right, bottom), (left, bottom)].map(Into::into);
        transform.map_points(&mut corners);
        let [first, others @ ..] = corners.map(|corner| Self::around((corner.x, corner.y), 0.0, 0.0));
        others.into_iter().fold(first, Self::union)
    }
}

pub(crate) fn centre(cell: Cell) -> Point {
    (cell.column as f32, cell.row as f32)
}

pub(crate) fn cell_at((x, y): Point) -> Cell {
    Cell::new(y.round() as i32, x.round() as i32)
}

/// The point `ahead` cells from a point in a direction, and `aside` cells to the right of that.
pub(crate) fn offset((x, y): Point, direction: Direction, ahead: f32, aside: f32) -> Point {
    let (down, right) = direction.offset();
    (x + right as f32 * ahead - down as f32 * aside, y + down as f32 * ahead + right as f32 * aside)
}

pub(crate) fn angle(direction: Direction) -> f32 {
    let (down, right) = direction.offset();
    (down as f32).atan2(right as f32)
}

/// To a thousandth of a cell, which is less than a pixel at any zoom and short to write.
pub(crate) fn rounded(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}

/// A number from 0 to 1 that depends only on its arguments, so that scenery varies but is the same every time.
pub(crate) fn scatter((x, y): Point, salt: u32) -> f32 {
    let seed = f64::from(x) * 7919.0 + f64::from(y) * 104_729.0 + f64::from(salt) * 1_299_709.0;
    let bits = (seed as i64 as u32).wrapping_mul(0x9e37_79b1);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    ((bits ^ (bits >> 13)) >> 16) as f32 / 65536.0
}

/// A number below `choices`, by [`scatter`].
pub(crate) fn choice(at: Point, salt: u32, choices: usize) -> usize {
    (scatter(at, salt) * 65536.0) as usize % choices
}
