//! Spots, axes and sides.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A cell of a lot, counted from 0 at the top left. The exit lies one step outside, so -1 occurs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

impl Spot {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The spot `cells` further right or down; left or up if negative.
    pub(crate) fn moved(self, axis: Axis, cells: i32) -> Self {
        axis.spot(axis.lane(self), axis.offset(self).saturating_add(cells))
    }
}

/// The way a vehicle lies and slides. Its *lane* is the row or column that it never leaves, and its
/// *offset* is how far along that lane it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub(crate) fn lane(self, spot: Spot) -> i32 {
        match self {
            Self::Horizontal => spot.row,
            Self::Vertical => spot.column,
        }
    }

    pub(crate) fn offset(self, spot: Spot) -> i32 {
        match self {
            Self::Horizontal => spot.column,
            Self::Vertical => spot.row,
        }
    }

    pub(crate) fn spot(self, lane: i32, offset: i32) -> Spot {
        match self {
            Self::Horizontal => Spot::new(lane, offset),
            Self::Vertical => Spot::new(offset, lane),
        }
    }

    /// The side that a slide of `cells` along this axis heads for.
    pub fn heading(self, cells: i32) -> Side {
        match (self, cells < 0) {
            (Self::Horizontal, true) => Side::Left,
            (Self::Horizontal, false) => Side::Right,
            (Self::Vertical, true) => Side::Top,
            (Self::Vertical, false) => Side::Bottom,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
        }
    }
}

/// A side of the lot, and so also a direction of travel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// The axis of the vehicles that can drive toward this side.
    pub fn axis(self) -> Axis {
        match self {
            Self::Left | Self::Right => Axis::Horizontal,
            Self::Top | Self::Bottom => Axis::Vertical,
        }
    }

    /// 1 if offsets grow toward this side, else -1.
    pub fn sign(self) -> i32 {
        match self {
            Self::Right | Self::Bottom => 1,
            Self::Top | Self::Left => -1,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Right => "right",
            Self::Bottom => "bottom",
            Self::Left => "left",
        }
    }

    /// The direction in words. Its first letter is the one in `Y,d`.
    pub fn direction(self) -> &'static str {
        match self {
            Self::Top => "up",
            Self::Right => "right",
            Self::Bottom => "down",
            Self::Left => "left",
        }
    }
}
