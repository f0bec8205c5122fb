//! A design: what the player built, what it costs, and whether a level allows it.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::filter::Filter;
use crate::grid::{Cell, Directions};
use crate::level::{Level, Tool, Withheld};
use crate::piece::{Piece, Stands};
pub use crate::released::Sign;
use crate::time::{self, TICKS_PER_SECOND, Ticks};

/// Whole dollars.
pub type Money = i64;

pub const ROAD_PRICE: Money = Piece::Road.price();
pub const MAX_PHASE: Ticks = 3600 * TICKS_PER_SECOND;
pub const MAX_PHASES: usize = 64;
/// Each entrance has a route, which may run over every road. Without a limit on the product of the two, a
/// small level code could ask for more memory than any machine has.
const MAX_ROUTE_CELLS: usize = 1 << 24;

/// An amount as players read it, such as `$38,000`.
pub fn dollars(amount: Money) -> String {
    Message::dollars(amount).into()
}

/// Everything on the board, the level's prebuilt roads included.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Design {
    pub roads: BTreeMap<Cell, Road>,
    /// The stop and yield signs. [`Self::all_signs`] has those of every kind.
    pub signs: BTreeMap<Cell, Sign>,
    pub(crate) newer_signs: BTreeMap<Cell, Piece>,
    pub signals: Vec<Signal>,
    pub filters: BTreeMap<Cell, Filter>,
    pub zebras: BTreeSet<Cell>,
    /// The designs that won the stages before this one, each with no earlier ones of its own: see [`crate::growth`].
    pub earlier: Vec<Design>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Road {
    pub arrows: Directions,
    /// On a bridge every car goes straight on, whatever the arrows say.
    pub bridge: bool,
}

/// A set of lights that run through one list of phases.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Signal {
    /// Every lit cell, whether or not a phase makes it green.
    pub lights: BTreeSet<Cell>,
    pub phases: Vec<Phase>,
    /// When the first phase begins.
    #[serde(with = "time::as_seconds")]
    #[ts(type = "number")]
    pub offset: Ticks,
    pub adaptive: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Phase {
    /// The length of the green. Amber and all-red come on top.
    #[serde(rename = "seconds", with = "time::as_seconds")]
    #[ts(type = "number")]
    pub duration: Ticks,
    pub green: BTreeSet<Cell>,
}

/// A reason why a level does not allow a design.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum Violation {
    OffGrid(Cell),
    OnObstacle(Cell),
    Prebuilt(Cell),
    NoRoad(Cell),
    TwoControls(Cell),
    NotALight(Cell),
    NotOffered(Tool, Cell),
    SignalLimit(usize),
    RouteLimit {
        roads: usize,
        entrances: usize,
    },
    OverBudget {
        cost: Money,
        budget: Money,
    },
    /// Like [`Self::NotOffered`], for a piece that is no [`Tool`].
    NewerNotOffered(Piece, Cell),
    /// A sign or a light stands where cars may not stop.
    OnCrossing(Cell),
    /// A zebra crossing is on a bridge or a railway.
    MisplacedZebra(Cell),
    /// The signal with this index is adaptive, and the level withholds that.
    Adaptive(usize),
    /// A road or a bridge of the stage before is missing.
    Kept(Cell),
    NoSuchStage(u32),
}

impl Violation {
    pub fn message(&self) -> Message {
        match *self {
            Self::OffGrid(cell) => message!(ViolationOffGrid { cell }),
            Self::OnObstacle(cell) => message!(ViolationOnObstacle { cell }),
            Self::Prebuilt(cell) => message!(ViolationPrebuilt { cell }),
            Self::NoRoad(cell) => message!(ViolationNoRoad { cell }),
            Self::TwoControls(cell) => message!(ViolationTwoControls { cell }),
            Self::NotALight(cell) => message!(ViolationNotALight { cell }),
            Self::NotOffered(tool, _) => message!(ViolationNotOffered { piece: Piece::from(tool) }),
            Self::NewerNotOffered(piece, _) => message!(ViolationNotOffered { piece }),
            Self::OnCrossing(cell) => message!(ViolationOnCrossing { cell }),
            Self::MisplacedZebra(cell) => message!(ViolationMisplacedZebra { cell }),
            Self::Adaptive(_) => message!(ViolationAdaptive),
            Self::Kept(cell) => message!(ViolationKept { cell }),
            Self::NoSuchStage(stage) => message!(ViolationNoSuchStage { stage }),
            Self::SignalLimit(index) => message!(ViolationSignalLimit {
                number: index + 1,
                phases: MAX_PHASES,
                seconds: MAX_PHASE / TICKS_PER_SECOND
            }),
            Self::RouteLimit { roads, entrances } => {
                message!(ViolationRouteLimit { roads, entrances, limit: MAX_ROUTE_CELLS })
            }
            Self::OverBudget { cost, budget } => message!(ViolationOverBudget {
                cost: Message::dollars(cost),
                budget: Message::dollars(budget)
            }),
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::OffGrid(cell)
            | Self::OnObstacle(cell)
            | Self::Prebuilt(cell)
            | Self::NoRoad(cell)
            | Self::TwoControls(cell)
            | Self::NotALight(cell)
            | Self::NotOffered(_, cell)
            | Self::NewerNotOffered(_, cell)
            | Self::OnCrossing(cell)
            | Self::MisplacedZebra(cell)
            | Self::Kept(cell) => Some(cell),
            Self::SignalLimit(_)
            | Self::Adaptive(_)
            | Self::NoSuchStage(_)
            | Self::RouteLimit { .. }
            | Self::OverBudget { .. } => None,
        }
    }
}

impl Design {
    /// Every lit cell in reading order, which is also the order of a run's lamps.
    pub fn lights(&self) -> Vec<Cell> {
        let mut lights: Vec<Cell> = self.signals.iter().flat_map(|signal| &signal.lights).copied().collect();
        lights.sort_unstable();
        lights
    }

    /// The index of the signal that has a light on `cell`.
    pub fn signal_at(&self, cell: Cell) -> Option<usize> {
        self.signals.iter().position(|signal| signal.lights.contains(&cell))
    }

    /// Whether `cell` is a level crossing or a zebra crossing.
    pub(crate) fn is_crossing(&self, level: &Level, cell: Cell) -> bool {
        let is_level = || self.roads.get(&cell).is_some_and(|road| !road.bridge);
        self.zebras.contains(&cell) || (level.railway_at(cell).is_some() && is_level())
    }

    pub(crate) fn suits_zebra(&self, level: &Level, cell: Cell) -> bool {
        level.railway_at(cell).is_none() && self.roads.get(&cell).is_some_and(|road| !road.bridge)
    }

    /// Takes off the filter and the zebra crossing of a cell.
    pub(crate) fn drop_markings(&mut self, cell: Cell) {
        self.filters.remove(&cell);
        self.zebras.remove(&cell);
    }

    /// Takes off the filters and zebra crossings whose road has gone.
    pub(crate) fn drop_loose_markings(&mut self) {
        self.filters.retain(|cell, _| self.roads.contains_key(cell));
        self.zebras.retain(|cell| self.roads.contains_key(cell));
    }

    pub(crate) fn put_up(&mut self, signs: impl IntoIterator<Item = (Cell, Piece)>) {
        for (cell, sign) in signs {
            self.set_sign(cell, Some(sign));
        }
    }

    /// Every piece that the player paid for on top of the roads.
    pub fn pieces<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = (Cell, Piece)> + 'a {
        let bridges = self
            .roads
            .iter()
            .filter(|(cell, road)| road.bridge && !level.prebuilt.get(cell).is_some_and(|given| given.bridge))
            .map(|(&cell, _)| (cell, Piece::Bridge));
        let lights = self.signals.iter().flat_map(|signal| &signal.lights).map(|&cell| (cell, Piece::Light));
        let filters = self.filters.keys().map(|&cell| (cell, Piece::Filter));
        let zebras = self.zebras.iter().map(|&cell| (cell, Piece::Zebra));
        bridges.chain(self.all_signs()).chain(lights).chain(filters).chain(zebras)
    }

    pub fn cost(&self, level: &Level) -> Money {
        self.paving_cost(level) + self.pieces(level).map(|(_, piece)| piece.price()).sum::<Money>()
    }

    fn paving_cost(&self, level: &Level) -> Money {
        let given = level.prebuilt.keys().filter(|cell| self.roads.contains_key(cell)).count();
        (self.roads.len() - given) as Money * ROAD_PRICE
    }

    /// Everything that `level` forbids in this design. Edits and design files both pass through here.
    pub fn violations(&self, level: &Level) -> Vec<Violation> {
        let mut found = Vec::new();
        for &cell in self.roads.keys() {
            if !level.contains(cell) {
                found.push(Violation::OffGrid(cell));
            } else if !level.is_editable(cell) {
                found.push(Violation::OnObstacle(cell));
            }
        }
        for (&cell, given) in &level.prebuilt {
            let keeps =
                |road: &Road| road.arrows.union(given.arrows) == road.arrows && road.bridge >= given.bridge;
            if !self.roads.get(&cell).is_some_and(keeps) {
                found.push(Violation::Prebuilt(cell));
            }
        }
        let entrances = || level.flows.iter().flat_map(|flow| &flow.entrances);
        if self.roads.len().saturating_mul(entrances().count()) > MAX_ROUTE_CELLS {
            found.push(Violation::RouteLimit { roads: self.roads.len(), entrances: entrances().count() });
        }
        let gates = LazyCell::new(|| entrances().collect::<BTreeSet<_>>());
        let mut controlled = BTreeSet::new();
        let mut cost = self.paving_cost(level);
        for (cell, piece) in self.pieces(level) {
            cost += piece.price();
            let is_at_entrance = || piece.facts().stands == Stands::OnRoadOrEntrance && gates.contains(&cell);
            if !level.offers(piece) {
                found.push(Violation::not_offered(piece, cell));
            } else if !self.roads.contains_key(&cell) && !is_at_entrance() {
                found.push(Violation::NoRoad(cell));
            } else if piece.is_control() && !controlled.insert(cell) {
                found.push(Violation::TwoControls(cell));
            } else if piece.is_control() && self.is_crossing(level, cell) {
                found.push(Violation::OnCrossing(cell));
            } else if piece == Piece::Zebra && !self.suits_zebra(level, cell) {
                found.push(Violation::MisplacedZebra(cell));
            }
        }
        for (index, signal) in self.signals.iter().enumerate() {
            let durations = signal.phases.iter().map(|phase| phase.duration);
            if signal.phases.len() > MAX_PHASES
                || durations.chain([signal.offset]).any(|time| time > MAX_PHASE)
            {
                found.push(Violation::SignalLimit(index));
            }
            if signal.adaptive && level.withholds(Withheld::Adaptive) {
                found.push(Violation::Adaptive(index));
            }
            let strays = signal.phases.iter().flat_map(|phase| phase.green.difference(&signal.lights));
            found.extend(strays.map(|&cell| Violation::NotALight(cell)));
        }
        found.extend(self.violations_of_growth(level));
        let budget = level.budget_at(self.stage());
        if cost > budget {
            found.push(Violation::OverBudget { cost, budget });
        }
        found
    }
}
