//! Cells and directions.

use std::fmt;

use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// A cell, counted from 1. Outside the grid the numbers run on, so the gates on the right are in
/// column `columns + 1`. Files write that as -1: see [`crate::Level::as_written`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub fn step(self, direction: Direction) -> Self {
        self.moved(direction, 1)
    }

    pub fn moved(self, direction: Direction, cells: i32) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.saturating_add(down * cells), self.column.saturating_add(right * cells))
    }

    /// The fewest steps to `other`, were there roads everywhere.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// The direction of `other`, if it is a neighbour.
    pub fn toward(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl From<Cell> for Message {
    fn from(Cell { row, column }: Cell) -> Self {
        message!(PlaceCell { row, column })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn turned_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn turned_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// Where a car with this heading could go next, in the order that breaks ties.
    pub fn choices(self) -> [Self; 3] {
        [self, self.turned_right(), self.turned_left()]
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (i32, i32) {
        static OFFSETS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        OFFSETS[self as usize]
    }
}

impl From<Direction> for Message {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => message!(DirectionUp),
            Direction::Right => message!(DirectionRight),
            Direction::Down => message!(DirectionDown),
            Direction::Left => message!(DirectionLeft),
        }
    }
}

/// The word that files use.
impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "right", "down", "left"][*self as usize])
    }
}

/// Each cell between the ends of a chain of neighbours, with the heading into it and out of it.
pub(crate) fn passes(way: &[Cell]) -> impl Iterator<Item = (Cell, Direction, Direction)> {
    way.windows(3)
        .filter_map(|cells| Some((cells[1], cells[0].toward(cells[1])?, cells[1].toward(cells[2])?)))
}

/// A set of directions. In JSON it is a list.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, TS)]
#[serde(from = "Vec<Direction>")]
#[ts(as = "Vec<Direction>")]
pub struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);

    pub fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    pub fn insert(&mut self, direction: Direction) {
        self.0 |= 1 << direction as u8;
    }

    pub fn remove(&mut self, direction: Direction) {
        self.0 &= !(1 << direction as u8);
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Clockwise from the top.
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut left = self;
        std::iter::from_fn(move || {
            let first = *Direction::ALL.get(left.0.trailing_zeros() as usize)?;
            left.remove(first);
            Some(first)
        })
    }
}

impl Serialize for Directions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl From<Vec<Direction>> for Directions {
    fn from(directions: Vec<Direction>) -> Self {
        directions.into_iter().collect()
    }
}

impl From<Directions> for Vec<Direction> {
    fn from(directions: Directions) -> Self {
        directions.iter().collect()
    }
}
