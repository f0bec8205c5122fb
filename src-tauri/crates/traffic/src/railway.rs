//! Railways, and their timetables.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Direction, Level, Ticks};

pub const MAX_RAILWAYS: usize = 16;
/// A crossing is shut for at least this long, and then open for at least [`SHORTEST_OPEN`].
pub const SHORTEST_CLOSED: Ticks = 2 * TICKS_PER_SECOND;
pub const SHORTEST_OPEN: Ticks = 5 * TICKS_PER_SECOND;
pub const LONGEST_PERIOD: Ticks = 3600 * TICKS_PER_SECOND;

/// A whole row or column of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Track {
    Row(i32),
    Column(i32),
}

impl Track {
    /// It runs on beyond the grid.
    pub fn contains(self, cell: Cell) -> bool {
        self == Self::Row(cell.row) || self == Self::Column(cell.column)
    }

    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Row(_))
    }

    pub fn runs_along(self, heading: Direction) -> bool {
        self.is_horizontal() == heading.is_horizontal()
    }

    /// The cell that is so far along it. Those in the grid count from 1.
    pub fn cell(self, along: i32) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, along),
            Self::Column(column) => Cell::new(along, column),
        }
    }

    /// How many cells of the grid it covers.
    pub fn length(self, level: &Level) -> i32 {
        if self.is_horizontal() { level.columns } else { level.rows }
    }
}

/// Its level crossings are shut from `first + k × every`, for `closed`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Railway {
    pub track: Track,
    pub first: Ticks,
    pub every: Ticks,
    pub closed: Ticks,
}

impl Railway {
    /// With the default timetable: shut for 6 seconds in every 30, from the 15th on.
    pub fn new(track: Track) -> Self {
        let [first, every, closed] = [15, 30, 6].map(|seconds| seconds * TICKS_PER_SECOND);
        Self { track, first, every, closed }
    }

    /// If it is shut at `time`: the number of the train, from 0, and for how long it has been shut.
    pub fn train_at(self, time: Ticks) -> Option<(u32, Ticks)> {
        let since = time.checked_sub(self.first)?;
        Some((since / self.every, since % self.every)).filter(|&(_, shut)| shut < self.closed)
    }

    /// For how long from `time` on it stays open.
    pub fn time_open(self, time: Ticks) -> Ticks {
        match time.checked_sub(self.first) {
            None => self.first - time,
            Some(_) if self.train_at(time).is_some() => 0,
            Some(since) => self.every - since % self.every,
        }
    }
}

impl Level {
    /// The index of the railway that runs over `cell`.
    pub fn railway_at(&self, cell: Cell) -> Option<usize> {
        self.railways.iter().position(|railway| railway.track.contains(cell))
    }

    /// Whether a bridge on `cell` carries the road from west to east. Over a railway it carries the road across.
    pub fn deck_is_horizontal(&self, cell: Cell) -> bool {
        self.railway_at(cell).is_none_or(|index| !self.railways[index].track.is_horizontal())
    }
}
