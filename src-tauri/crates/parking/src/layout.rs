//! A lot as a file or an editor describes it, and what can be wrong with that.

use std::collections::HashSet;

use compact_str::CompactString;
use greenwave_input::{harmless, quote};
use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Axis, Side, Spot};

/// The most rows, and the most columns, of a lot.
pub const MAX_SIDE: i32 = 16;

/// The most characters in a vehicle's name.
const MAX_NAME: usize = 24;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Vehicle {
    /// What moves call it.
    pub name: CompactString,
    /// Its top-left cell.
    pub at: Spot,
    pub axis: Axis,
    pub length: i32,
    /// Whether it may use the exit.
    pub target: bool,
    /// Red, green and blue, if the file chose a colour.
    pub color: Option<[u8; 3]>,
}

impl Vehicle {
    /// A vehicle that is no target and has no colour of its own.
    pub fn new(name: impl Into<CompactString>, at: Spot, axis: Axis, length: i32) -> Self {
        Self { name: name.into(), at, axis, length, target: false, color: None }
    }

    pub fn cells(&self) -> impl Iterator<Item = Spot> + use<> {
        let (at, axis) = (self.at, self.axis);
        (0..self.length).map(move |cell| at.moved(axis, cell))
    }

    /// Whether the two have the same lane and length, so that they differ at most by a slide.
    pub fn slides_like(&self, other: &Self) -> bool {
        (self.axis, self.lane(), self.length) == (other.axis, other.lane(), other.length)
    }

    /// The one with this name. Letter case matters only where it tells two vehicles apart.
    pub(crate) fn find(vehicles: &[Self], name: &str) -> Option<usize> {
        let lower = name.to_lowercase();
        let exact = vehicles.iter().position(|it| it.name == name);
        exact.or_else(|| vehicles.iter().position(|it| it.name.to_lowercase() == lower))
    }

    /// The first letter of its name, which in a board is all of it.
    pub(crate) fn letter(&self) -> char {
        self.name.chars().next().unwrap_or_default()
    }

    pub(crate) fn faces(&self, exit: Exit) -> bool {
        self.axis == exit.side.axis() && self.lane() == exit.lane
    }

    pub(crate) fn lane(&self) -> i32 {
        self.axis.lane(self.at)
    }

    pub(crate) fn offset(&self) -> i32 {
        self.axis.offset(self.at)
    }

    pub(crate) fn covers(&self, spot: Spot) -> bool {
        self.axis.lane(spot) == self.lane()
            && (self.offset()..self.offset() + self.length).contains(&self.axis.offset(spot))
    }
}

/// How far a target must drive. The formats differ, and a solution must replay under its own format's rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    /// Up to the edge of the lot.
    Touch,
    /// One cell further, into the exit itself.
    Enter,
}

/// The gap in the border. `lane` is its row on the left or right, and its column at the top or bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "LotExit")]
pub struct Exit {
    pub side: Side,
    pub lane: i32,
    pub finish: Finish,
}

/// A lot that has not been checked yet. [`crate::Lot::new`] checks it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub rows: i32,
    pub columns: i32,
    pub exit: Exit,
    pub walls: Vec<Spot>,
    pub vehicles: Vec<Vehicle>,
}

/// Why a layout is no lot. `vehicle`, `other` and `wall` are indices into the layout's lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Size,
    ExitOutside,
    WallOutside { wall: usize },
    Name { vehicle: usize },
    NameTaken { vehicle: usize },
    Length { vehicle: usize },
    Outside { vehicle: usize },
    OnWall { vehicle: usize, at: Spot },
    Overlap { vehicle: usize, other: usize, at: Spot },
}

impl Flaw {
    /// The vehicle at fault, if it is one.
    pub fn vehicle(self) -> Option<usize> {
        match self {
            Self::Size | Self::ExitOutside | Self::WallOutside { .. } => None,
            Self::Name { vehicle }
            | Self::NameTaken { vehicle }
            | Self::Length { vehicle }
            | Self::Outside { vehicle }
            | Self::OnWall { vehicle, .. }
            | Self::Overlap { vehicle, .. } => Some(vehicle),
        }
    }

    /// The flaw in words, given the layout that it was found in.
    pub fn describe(self, layout: &Layout) -> String {
        self.message(layout).into()
    }

    /// [`Self::describe`], not yet worded.
    pub fn message(self, layout: &Layout) -> Message {
        let &Layout { rows, columns, ref vehicles, .. } = layout;
        let name = |index: usize| quote(&vehicles[index].name);
        match self {
            Self::Size => size_refusal(rows, columns),
            Self::ExitOutside => message!(FlawExitOutside { rows, columns }),
            Self::WallOutside { .. } => message!(FlawWallOutside { rows, columns }),
            Self::Name { vehicle } => message!(FlawName { name: name(vehicle), limit: MAX_NAME }),
            Self::NameTaken { vehicle } => message!(FlawNameTaken { name: name(vehicle) }),
            Self::Length { vehicle } => message!(FlawLength {
                name: name(vehicle),
                length: vehicles[vehicle].length,
                limit: MAX_SIDE
            }),
            Self::Outside { vehicle } => {
                message!(FlawOutside { name: name(vehicle), rows, columns })
            }
            Self::OnWall { vehicle, .. } => message!(FlawOnWall { name: name(vehicle) }),
            Self::Overlap { vehicle, other, .. } => {
                message!(FlawOverlap { name: name(vehicle), other: name(other) })
            }
        }
    }
}

pub(crate) fn size_refusal(rows: impl Into<Message>, columns: impl Into<Message>) -> Message {
    message!(FlawSize { rows: rows.into(), columns: columns.into(), limit: MAX_SIDE })
}

impl Layout {
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        (0..self.rows).contains(&spot.row) && (0..self.columns).contains(&spot.column)
    }

    /// The number of cells in a lane along `axis`.
    pub(crate) fn extent(&self, axis: Axis) -> i32 {
        axis.offset(Spot::new(self.rows, self.columns))
    }

    /// A name that no vehicle has yet. As in a board line, A is kept for the target, and there is no O or X to
    /// mistake for something else.
    pub fn free_name(&self, for_target: bool) -> String {
        let letters = ('A'..='Z').skip(usize::from(!for_target)).filter(|it| !matches!(it, 'O' | 'X'));
        let mut names = letters.map(String::from).chain((1..).map(|number| format!("V{number}")));
        let is_free = |name: &String| !self.vehicles.iter().any(|it| it.name.eq_ignore_ascii_case(name));
        names.find(is_free).expect("the names have no end")
    }

    /// The same puzzle, turned or mirrored so that its exit is on the right.
    pub(crate) fn facing_right(&self) -> Self {
        let along = self.exit.side.axis();
        let (rows, columns) = (along.lane(Spot::new(self.rows, self.columns)), self.extent(along));
        let place = |spot| {
            let offset = along.offset(spot);
            Spot::new(along.lane(spot), if self.exit.side.sign() < 0 { columns - 1 - offset } else { offset })
        };
        let vehicle = |it: &Vehicle| Vehicle {
            at: it.cells().map(place).min().unwrap_or(it.at),
            axis: if it.axis == along { Axis::Horizontal } else { Axis::Vertical },
            ..it.clone()
        };
        Self {
            rows,
            columns,
            exit: Exit { side: Side::Right, ..self.exit },
            walls: self.walls.iter().copied().map(place).collect(),
            vehicles: self.vehicles.iter().map(vehicle).collect(),
        }
    }

    /// The cell just outside the lot where the exit is.
    pub fn exit_spot(&self) -> Spot {
        let axis = self.exit.side.axis();
        axis.spot(self.exit.lane, if self.exit.side.sign() < 0 { -1 } else { self.extent(axis) })
    }

    /// Whether the border leaves room for `vehicle` on `spot`.
    pub(crate) fn admits(&self, vehicle: &Vehicle, spot: Spot) -> bool {
        self.contains(spot)
            || (vehicle.target
                && self.exit.finish == Finish::Enter
                && vehicle.faces(self.exit)
                && spot == self.exit_spot())
    }

    /// Everything that is wrong, with at most one flaw for each vehicle. A flawed vehicle takes no room
    /// and no name, so the layout is sound once those vehicles are left out.
    pub(crate) fn flaws(&self) -> Vec<Flaw> {
        if ![self.rows, self.columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return vec![Flaw::Size];
        }
        let mut flaws = Vec::new();
        if !self.contains(self.exit.side.axis().spot(self.exit.lane, 0)) {
            flaws.push(Flaw::ExitOutside);
        }
        let mut walled = [[false; MAX_SIDE as usize]; MAX_SIDE as usize];
        for (wall, &spot) in self.walls.iter().enumerate() {
            if self.contains(spot) {
                walled[spot.row as usize][spot.column as usize] = true;
            } else {
                flaws.push(Flaw::WallOutside { wall });
            }
        }
        let mut parked = [[None; MAX_SIDE as usize]; MAX_SIDE as usize];
        let mut names = HashSet::new();
        for (vehicle, it) in self.vehicles.iter().enumerate() {
            let inside = || it.cells().filter(|&spot| self.contains(spot));
            let flaw = if !is_name(&it.name) {
                Some(Flaw::Name { vehicle })
            } else if names.contains(&it.name) {
                Some(Flaw::NameTaken { vehicle })
            } else if !(2..=MAX_SIDE).contains(&it.length) {
                Some(Flaw::Length { vehicle })
            } else if !it.cells().all(|spot| self.admits(it, spot)) {
                Some(Flaw::Outside { vehicle })
            } else {
                inside().find_map(|at| match parked[at.row as usize][at.column as usize] {
                    Some(other) => Some(Flaw::Overlap { vehicle, other, at }),
                    None => {
                        walled[at.row as usize][at.column as usize].then_some(Flaw::OnWall { vehicle, at })
                    }
                })
            };
            if let Some(flaw) = flaw {
                flaws.push(flaw);
            } else {
                names.insert(&it.name);
                inside().for_each(|at| parked[at.row as usize][at.column as usize] = Some(vehicle));
            }
        }
        flaws
    }
}

/// A name must survive `Y,d` notation and be safe to print in a terminal.
fn is_name(name: &str) -> bool {
    (1..=MAX_NAME).contains(&name.chars().count())
        && name.trim() == name
        && !name.contains(',')
        && harmless(name) == name
}
