//! A level: the ground, the demand and the budget.
//!
//! A *gate* lies just outside the grid. A *flow* is all the cars of one colour.

use std::collections::{BTreeMap, BTreeSet};

use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::briefing::Briefing;
use crate::design::{Design, Money, Road};
use crate::extras::{FlowExtras, LevelExtras, Uncompared};
use crate::grid::{Cell, Direction, Directions};
use crate::piece::{Offered, Piece};
use crate::railway::Railway;
pub use crate::released::Tool;
use crate::setting::Setting;
use crate::walkers::Walkers;
use crate::{Kind, Ticks};

pub const MAX_SIDE: i32 = 256;
pub const MAX_COLORS: usize = 256;
pub const MAX_CARS: u32 = 100_000;

/// In a draft, the exit of a flow that has none yet. A corner is neither a cell nor a gate, whatever the size.
pub const NOWHERE: Cell = Cell::new(0, 0);

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Level {
    pub name: String,
    pub rows: i32,
    pub columns: i32,
    /// That of the first stage.
    pub budget: Money,
    pub seed: u64,
    pub obstacles: BTreeMap<Cell, Obstacle>,
    pub flows: Vec<Flow>,
    /// Some of what the player may build. [`Self::offers`] knows all of it.
    pub tools: BTreeSet<Tool>,
    pub(crate) newer_tools: BTreeSet<Piece>,
    /// Roads that come with the level. They are free, and their arrows and bridges can't be removed.
    pub prebuilt: BTreeMap<Cell, Road>,
    pub railways: Vec<Railway>,
    pub walkers: Vec<Walkers>,
    /// The money that each stage after the first adds: see [`crate::growth`].
    pub grants: Vec<Money>,
    pub withheld: BTreeSet<Withheld>,
    pub setting: Setting,
    pub briefing: Briefing,
    pub(crate) extras: Uncompared<LevelExtras>,
}

/// What a level may keep from the player, besides pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Withheld {
    /// Adaptive signals.
    Adaptive,
    /// Hints and solutions.
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Tree,
    Building,
    Stone,
    Water,
    /// Any other word in a level file.
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Color {
    /// A CSS colour name or `#rrggbb`, in lower case.
    pub name: String,
    pub rgb: [u8; 3],
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flow {
    pub color: Color,
    /// Gates, at least one. Cars use them in turn.
    pub entrances: Vec<Cell>,
    /// A gate, or an editable cell.
    pub exit: Cell,
    pub count: u32,
    pub interval_ms: u32,
    pub start_ms: u32,
    /// The greatest random delay, in thousandths of the interval.
    pub jitter: u32,
    pub kind: Kind,
    /// The most delay that any one of its vehicles may have.
    pub deadline: Option<Ticks>,
    /// The first of the level's stages in which it comes, from 1.
    pub stage: u32,
    pub(crate) extras: Uncompared<FlowExtras>,
}

impl Flow {
    /// A flow with the default demand: five cars, one every four seconds.
    pub fn new(color: Color, entrances: Vec<Cell>, exit: Cell) -> Self {
        let extras = Uncompared::default();
        Self {
            color,
            entrances,
            exit,
            count: 5,
            interval_ms: 4000,
            start_ms: 0,
            jitter: 0,
            kind: Kind::Car,
            deadline: None,
            stage: 1,
            extras,
        }
    }

    /// Makes its vehicles of another kind, with that kind's usual deadline.
    pub fn set_kind(&mut self, kind: Kind) {
        (self.kind, self.deadline) = (kind, kind.usual_deadline());
    }
}

impl Level {
    /// An open field with no cars, the default budget and the default tools.
    pub fn new(name: impl Into<String>, rows: i32, columns: i32) -> Self {
        Self {
            name: name.into(),
            rows,
            columns,
            budget: 2000 * (Money::from(rows) + Money::from(columns)),
            seed: 0,
            obstacles: BTreeMap::new(),
            flows: Vec::new(),
            tools: Tool::ALL.into(),
            newer_tools: BTreeSet::new(),
            prebuilt: BTreeMap::new(),
            railways: Vec::new(),
            walkers: Vec::new(),
            grants: Vec::new(),
            withheld: BTreeSet::new(),
            setting: Setting::default(),
            briefing: Briefing::default(),
            extras: Uncompared::default(),
        }
    }

    /// What the player may build besides roads and arrows.
    pub fn offered(&self) -> impl Iterator<Item = Piece> {
        Piece::optional().filter(|&piece| self.offers(piece))
    }

    /// Offers these pieces, and withholds the others.
    pub fn offer_only(&mut self, pieces: &[Piece]) {
        Piece::optional().for_each(|piece| self.set_offered(piece, pieces.contains(&piece)));
    }

    pub fn withholds(&self, what: Withheld) -> bool {
        self.withheld.contains(&what)
    }

    /// What a sentence calls the vehicles of a flow, such as "red lorries".
    pub fn flow_name(&self, flow: usize) -> Message {
        message!(FlowName { color: self.color_name(flow), kind: self.flows[flow].kind })
    }

    /// Whether it offers just what a level without `tools` does.
    pub(crate) fn has_default_tools(&self) -> bool {
        Piece::optional().all(|piece| self.offers(piece) == (piece.facts().offered == Offered::ByDefault))
    }

    /// Takes the obstacle, the landmark or the prebuilt road off a cell, with whatever else its file said about that.
    pub fn clear(&mut self, cell: Cell) {
        self.obstacles.remove(&cell);
        self.prebuilt.remove(&cell);
        self.setting.landmarks.retain(|landmark| !landmark.area.contains(cell));
        self.extras.0.obstacles.remove(&cell);
        self.extras.0.roads.remove(&cell);
    }

    /// The level without what its file held besides, such as remarks and keys that we don't know.
    pub fn without_extras(&self) -> Self {
        let flows = self.flows.iter().map(|flow| Flow { extras: Uncompared::default(), ..flow.clone() });
        let walkers = self.walkers.iter().map(|it| Walkers { extras: Uncompared::default(), ..it.clone() });
        Self {
            extras: Uncompared::default(),
            flows: flows.collect(),
            walkers: walkers.collect(),
            ..self.clone()
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.columns).contains(&cell.column)
    }

    pub fn is_editable(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.obstacles.contains_key(&cell)
    }

    /// The direction that leads into the grid, if `cell` is a place for a gate.
    pub fn inward(&self, cell: Cell) -> Option<Direction> {
        if self.contains(cell) {
            return None;
        }
        Direction::ALL.into_iter().find(|&direction| self.contains(cell.step(direction)))
    }

    /// The place for a gate that faces `inward`, at the end of a row or a column.
    pub fn gate_facing(&self, inward: Direction, line: i32) -> Cell {
        match inward {
            Direction::Right => Cell::new(line, 0),
            Direction::Left => Cell::new(line, self.columns + 1),
            Direction::Down => Cell::new(0, line),
            Direction::Up => Cell::new(self.rows + 1, line),
        }
    }

    /// The arrows on a cell that come with the level.
    pub fn given_arrows(&self, cell: Cell) -> Directions {
        self.prebuilt.get(&cell).map(|road| road.arrows).unwrap_or_default()
    }

    pub fn is_entrance(&self, cell: Cell) -> bool {
        !self.contains(cell) && self.flows.iter().any(|flow| flow.entrances.contains(&cell))
    }

    pub fn is_exit(&self, cell: Cell) -> bool {
        self.flows.iter().any(|flow| flow.exit == cell)
    }

    pub fn car_count(&self) -> u32 {
        self.flows.iter().map(|flow| flow.count).sum()
    }

    /// A cell as files write it: -1 stands for the right side and for the bottom.
    pub fn as_written(&self, cell: Cell) -> Cell {
        let write = |number: i32, side: i32| if number == side + 1 { -1 } else { number };
        Cell::new(write(cell.row, self.rows), write(cell.column, self.columns))
    }

    /// The inverse of [`Self::as_written`].
    pub fn as_read(&self, cell: Cell) -> Cell {
        let read = |number: i32, side: i32| if number == -1 { side + 1 } else { number };
        Cell::new(read(cell.row, self.rows), read(cell.column, self.columns))
    }

    /// The board before the player has built anything.
    pub fn blank_design(&self) -> Design {
        Design { roads: self.prebuilt.clone(), ..Design::default() }
    }

    /// A cell's place in words, such as "row 2, column 5" or "the left gate of row 2".
    pub fn describe(&self, cell: Cell) -> String {
        self.place(cell).into()
    }

    /// [`Self::describe`], not yet worded.
    pub fn place(&self, cell: Cell) -> Message {
        match self.inward(cell) {
            Some(Direction::Right) => message!(PlaceLeftGate { row: cell.row }),
            Some(Direction::Left) => message!(PlaceRightGate { row: cell.row }),
            Some(Direction::Down) => message!(PlaceTopGate { column: cell.column }),
            Some(Direction::Up) => message!(PlaceBottomGate { column: cell.column }),
            None => cell.into(),
        }
    }
}
