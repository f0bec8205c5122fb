//! Rectangles of cells, and where their cells go when one is moved, turned or mirrored. Nothing here knows what
//! stands on them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::level::MAX_SIDE;
use crate::{Cell, Direction};

/// No corner lies further from the grid's origin than this, whatever is asked for.
const REACH: i32 = 4 * MAX_SIDE;

/// A rectangle of at least one cell. In JSON it is its top left and its bottom right cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "[Cell; 2]", into = "[Cell; 2]")]
#[ts(rename = "CellArea", as = "[Cell; 2]")]
pub struct Area {
    first: Cell,
    last: Cell,
}

fn within_reach(Cell { row, column }: Cell) -> Cell {
    Cell::new(row.clamp(-REACH, REACH), column.clamp(-REACH, REACH))
}

impl Area {
    /// The area with these opposite corners.
    pub fn between(one: Cell, other: Cell) -> Self {
        let (one, other) = (within_reach(one), within_reach(other));
        Self {
            first: Cell::new(one.row.min(other.row), one.column.min(other.column)),
            last: Cell::new(one.row.max(other.row), one.column.max(other.column)),
        }
    }

    fn sized(first: Cell, rows: i32, columns: i32) -> Self {
        let first = within_reach(first);
        Self { first, last: Cell::new(first.row + rows - 1, first.column + columns - 1) }
    }

    /// The top left cell.
    pub fn first(self) -> Cell {
        self.first
    }

    /// The bottom right cell.
    pub fn last(self) -> Cell {
        self.last
    }

    pub fn rows(self) -> i32 {
        self.last.row - self.first.row + 1
    }

    pub fn columns(self) -> i32 {
        self.last.column - self.first.column + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }

    /// The smallest area that holds this one and `cell`.
    pub fn including(self, cell: Cell) -> Self {
        Self::between(Self::between(self.first, cell).first, Self::between(self.last, cell).last)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .flat_map(move |row| (first.column..=last.column).map(move |column| Cell::new(row, column)))
    }

    /// The cells all around it, clockwise from the top left, each with the way to the next.
    pub fn ring(self) -> Vec<(Cell, Direction)> {
        let mut cell = self.first.step(Direction::Up).step(Direction::Left);
        let mut ring = Vec::new();
        for way in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
            for _ in 0..=if way.is_horizontal() { self.columns() } else { self.rows() } {
                ring.push((cell, way));
                cell = cell.step(way);
            }
        }
        ring
    }
}

impl From<Cell> for Area {
    fn from(cell: Cell) -> Self {
        Self::between(cell, cell)
    }
}

impl From<[Cell; 2]> for Area {
    fn from([one, other]: [Cell; 2]) -> Self {
        Self::between(one, other)
    }
}

impl From<Area> for [Cell; 2] {
    fn from(area: Area) -> Self {
        [area.first, area.last]
    }
}

/// One thing that can be done to an area.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Motion {
    Shift {
        down: i16,
        right: i16,
    },
    /// Puts its middle on `cell`.
    CentreOn {
        cell: Cell,
    },
    /// A quarter turn clockwise, about its middle.
    Turn,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
}

/// Where an area and each of its cells end up after some motions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    from: Area,
    to: Area,
    /// Rows become columns first, and then either may count backwards.
    is_transposed: bool,
    reverses_rows: bool,
    reverses_columns: bool,
}

impl Placement {
    pub fn new(area: Area, motions: &[Motion]) -> Self {
        let unmoved = Self {
            from: area,
            to: area,
            is_transposed: false,
            reverses_rows: false,
            reverses_columns: false,
        };
        motions.iter().fold(unmoved, |placement, &motion| placement.then(motion))
    }

    fn then(self, motion: Motion) -> Self {
        let (first, rows, columns) = (self.to.first, self.to.rows(), self.to.columns());
        let shifted = |from: Cell, down: i32, right: i32| {
            from.moved(Direction::Down, down).moved(Direction::Right, right)
        };
        match motion {
            Motion::Shift { down, right } => {
                Self { to: Area::sized(shifted(first, down.into(), right.into()), rows, columns), ..self }
            }
            Motion::CentreOn { cell } => Self {
                to: Area::sized(shifted(cell, (1 - rows) / 2, (1 - columns) / 2), rows, columns),
                ..self
            },
            // Division rounds towards zero, so the next turn makes up for half a cell.
            Motion::Turn => Self {
                to: Area::sized(shifted(first, (rows - columns) / 2, (columns - rows) / 2), columns, rows),
                is_transposed: !self.is_transposed,
                reverses_rows: self.reverses_columns,
                reverses_columns: !self.reverses_rows,
                ..self
            },
            Motion::Mirror => Self { reverses_columns: !self.reverses_columns, ..self },
            Motion::Flip => Self { reverses_rows: !self.reverses_rows, ..self },
        }
    }

    /// Where the area ends up.
    pub fn area(self) -> Area {
        self.to
    }

    /// Where `cell` ends up. One outside the area, such as a gate, keeps its place beside it.
    pub fn cell(self, cell: Cell) -> Cell {
        let (cell, Area { first, last }) = (within_reach(cell), self.to);
        let (down, right) = (cell.row - self.from.first.row, cell.column - self.from.first.column);
        let (down, right) = if self.is_transposed { (right, down) } else { (down, right) };
        Cell::new(
            if self.reverses_rows { last.row - down } else { first.row + down },
            if self.reverses_columns { last.column - right } else { first.column + right },
        )
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let way = match (self.is_transposed, direction.is_horizontal()) {
            (false, _) => direction,
            (true, true) => direction.turned_right(),
            (true, false) => direction.turned_left(),
        };
        let is_reversed = if way.is_horizontal() { self.reverses_columns } else { self.reverses_rows };
        if is_reversed { way.opposite() } else { way }
    }
}
