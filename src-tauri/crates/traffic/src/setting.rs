//! Where a level is set: its landscape, landmarks and labels, and what it has of a real place. None of it changes a run.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use greenwave_input::single_line;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::area::Area;
use crate::{Cell, Level, Obstacle};

pub const MAX_LANDMARKS: usize = 64;
pub const MAX_LABELS: usize = 64;
/// In characters.
pub const MAX_LABEL: usize = 40;
/// How many cells outside the grid a landmark or a label may lie.
pub const MARGIN: i32 = 8;
/// The most cells on a side of a landmark.
pub const LARGEST_LANDMARK: i32 = 12;
pub const MAX_STREETS: usize = 256;
pub const MAX_STREET_POINTS: usize = 128;
/// In cells.
pub const STREET_WIDTHS: RangeInclusive<f64> = 0.1..=8.0;
/// The most rectangles that a file may list as outskirts. No level needs more: its margin has fewer cells.
pub const MAX_OUTSKIRTS: usize = 10_000;
/// In characters.
pub const MAX_CREDIT: usize = 120;

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    pub landscape: Landscape,
    /// No two overlap, and inside the grid they stand on obstacles.
    pub landmarks: Vec<Landmark>,
    pub labels: Vec<Label>,
    pub streets: Vec<Street>,
    /// What covers the cells around the grid. With these or with streets, that land is not made up.
    pub outskirts: BTreeMap<Cell, Obstacle>,
    /// Whose map the level was made from, and under which licence. It is one line, or empty.
    pub credit: String,
}

/// Declares an enum with the list of its variants, each beside the word that files have for it.
macro_rules! worded {
    ($(#[$about:meta])* $name:ident { $($(#[$mark:meta])* $variant:ident = $word:literal,)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
        $(#[$about])*
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum $name { $($(#[$mark])* $variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),* }
            }
        }
    };
}

worded! {
    #[derive(Default)]
    Landscape {
        #[default]
        Farms = "farms",
        Hills = "hills",
        OldTown = "old-town",
        Harbour = "harbour",
        Gardens = "gardens",
        City = "city",
        Works = "works",
        Suburb = "suburb",
        Moor = "moor",
        Seaside = "seaside",
        Orchards = "orchards",
        Forest = "forest",
    }
}

worded! {
    LandmarkKind {
        Castle = "castle",
        Church = "church",
        Factory = "factory",
        Farm = "farm",
        Ferry = "ferry",
        Fountain = "fountain",
        Hospital = "hospital",
        Inn = "inn",
        Library = "library",
        Lighthouse = "lighthouse",
        Market = "market",
        Quarry = "quarry",
        Sawmill = "sawmill",
        School = "school",
        Stadium = "stadium",
        Station = "station",
        TownHall = "town-hall",
        Windmill = "windmill",
    }
}

worded! {
    StreetKind {
        Road = "road",
        Tram = "tram",
        Railway = "railway",
    }
}

/// A line of the real place, which is drawn under the board.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Street {
    pub kind: StreetKind,
    /// It may be empty.
    pub name: String,
    /// Of a road, in cells.
    pub width: f64,
    /// At least two, each a row and a column.
    pub points: Vec<[f64; 2]>,
}

/// It is drawn in place of the obstacles that it stands on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landmark {
    pub kind: LandmarkKind,
    pub area: Area,
}

/// Words on the ground. Their middle may lie between cells.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Label {
    pub text: String,
    pub row: f64,
    pub column: f64,
}

impl Landmark {
    pub fn new(kind: LandmarkKind, area: Area) -> Self {
        Self { kind, area }
    }

    pub fn overlaps(&self, area: Area) -> bool {
        area.cells().any(|cell| self.area.contains(cell))
    }
}

impl Label {
    /// The text becomes one line, of no more than [`MAX_LABEL`] characters.
    pub fn new(text: &str, row: f64, column: f64) -> Self {
        Self { text: single_line(text, MAX_LABEL), row, column }
    }

    /// The cell that holds its middle.
    pub fn cell(&self) -> Cell {
        Cell::new(self.row.round() as i32, self.column.round() as i32)
    }
}

impl Street {
    /// The name becomes one line, as a label does.
    pub fn new(kind: StreetKind, name: &str, width: f64, points: Vec<[f64; 2]>) -> Self {
        Self { kind, name: single_line(name, MAX_LABEL), width, points }
    }
}

impl Setting {
    /// Whether it shows a place from a map.
    pub fn is_real(&self) -> bool {
        !(self.streets.is_empty() && self.outskirts.is_empty())
    }
}

impl Level {
    /// The grid and the land around it on which landmarks and labels may lie.
    pub fn surroundings(&self) -> Area {
        Area::between(Cell::new(1 - MARGIN, 1 - MARGIN), Cell::new(self.rows + MARGIN, self.columns + MARGIN))
    }
}
