//! Routes: the way each colour drives from each of its entrances.

mod graph;
mod search;

use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::graph::RoadGraph;
use crate::{Cell, Design, Direction, Level, Road};

/// The way of one colour from one entrance, as far as it goes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Route {
    /// An index into the level's flows.
    pub flow: usize,
    pub entrance: Cell,
    /// The grid cells that the cars drive over, gates left out.
    pub cells: Vec<Cell>,
    /// Why the cars stop short of their exit, if they do.
    pub broken: Option<Break>,
    /// A filter that they would otherwise have driven on to, where they stop.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub barred: Option<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Break {
    /// There is no road ahead.
    RoadEnds,
    /// The only arrow points back the way the car came.
    WrongWay,
    /// The road leads to another colour's exit.
    WrongExit,
    Circle,
}

impl Route {
    pub fn is_connected(&self) -> bool {
        self.broken.is_none()
    }

    /// The last cell that a car reaches: its entrance, if no road begins there.
    pub fn end(&self) -> Cell {
        self.cells.last().copied().unwrap_or(self.entrance)
    }

    /// The entrance, the cells and, if the route gets there, the exit gate.
    pub fn with_gates(&self, level: &Level) -> Vec<Cell> {
        let exit = level.flows[self.flow].exit;
        let gate = (self.is_connected() && !level.contains(exit)).then_some(exit);
        [self.entrance].into_iter().chain(self.cells.iter().copied()).chain(gate).collect()
    }
}

impl Road {
    /// The directions in which a car with this heading may leave, in the order that breaks ties.
    pub fn ways_out(self, heading: Direction) -> impl DoubleEndedIterator<Item = Direction> {
        let straight_only = self.bridge || self.arrows.is_empty();
        let allowed =
            move |&way: &Direction| if straight_only { way == heading } else { self.arrows.contains(way) };
        heading.choices().into_iter().filter(allowed)
    }
}

/// One route per colour and entrance, in the level's order.
pub fn routes(level: &Level, design: &Design) -> Vec<Route> {
    RoadGraph::new(&level.at_stage(design.stage()), design).routes()
}
