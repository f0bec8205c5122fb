//! Routes: the way each colour drives from each of its entrances.
//!
//! The road graph has a node for every *state* (a cell and a heading) that a car can reach.

use std::collections::{HashMap, HashSet};

use petgraph::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Bfs, Reversed, Walker};
use serde::Serialize;
use ts_rs::TS;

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
    pub fn ways_out(self, heading: Direction) -> impl Iterator<Item = Direction> {
        let straight_only = self.bridge || self.arrows.is_empty();
        let allowed =
            move |&way: &Direction| if straight_only { way == heading } else { self.arrows.contains(way) };
        heading.choices().into_iter().filter(allowed)
    }
}

type State = (Cell, Direction);

struct RoadGraph<'a> {
    level: &'a Level,
    design: &'a Design,
    graph: DiGraph<State, ()>,
    nodes: HashMap<State, NodeIndex>,
}

impl<'a> RoadGraph<'a> {
    fn new(level: &'a Level, design: &'a Design) -> Self {
        let mut this = Self { level, design, graph: DiGraph::new(), nodes: HashMap::new() };
        for &entrance in level.flows.iter().flat_map(|flow| &flow.entrances) {
            if let Some(inward) = level.inward(entrance) {
                this.node((entrance, inward));
            }
        }
        let mut explored = 0;
        while explored < this.graph.node_count() {
            let from = NodeIndex::new(explored);
            for next in this.ahead(this.graph[from]) {
                if !level.contains(next.0) || design.roads.contains_key(&next.0) {
                    let to = this.node(next);
                    this.graph.add_edge(from, to, ());
                }
            }
            explored += 1;
        }
        this
    }

    fn node(&mut self, state: State) -> NodeIndex {
        *self.nodes.entry(state).or_insert_with(|| self.graph.add_node(state))
    }

    /// The states that the arrows allow next, paved or not. A gate only leads inward.
    fn ahead(&self, (cell, heading): State) -> impl Iterator<Item = State> + use<> {
        let gate = (self.level.inward(cell) == Some(heading)).then(Road::default);
        let road = gate.or_else(|| self.design.roads.get(&cell).copied());
        road.into_iter().flat_map(move |road| road.ways_out(heading)).map(move |way| (cell.step(way), way))
    }

    /// For each node, the number of steps to `exit`.
    fn distances(&mut self, exit: Cell) -> Vec<Option<u32>> {
        let inward = self.level.inward(exit);
        let sink = self.graph.add_node((exit, Direction::Up));
        for heading in Direction::ALL.into_iter().filter(|&heading| Some(heading) != inward) {
            if let Some(&arrival) = self.nodes.get(&(exit, heading)) {
                self.graph.add_edge(arrival, sink, ());
            }
        }
        // Every step is one cell long, so breadth-first order is the order of distance.
        let backwards = Reversed(&self.graph);
        let mut distances = vec![None; self.graph.node_count()];
        for node in Bfs::new(backwards, sink).iter(backwards) {
            let further = distances[node.index()].map_or(0, |steps| steps + 1);
            for before in self.graph.neighbors_directed(node, Incoming) {
                distances[before.index()].get_or_insert(further);
            }
        }
        self.graph.remove_node(sink);
        distances
    }

    fn shortest(&self, start: State, distances: &[Option<u32>]) -> Option<Vec<Cell>> {
        let distance = |state: &State| distances[self.nodes.get(state)?.index()];
        let mut state = start;
        let mut cells = Vec::new();
        for left in (0..distance(&start)?).rev() {
            state = self.ahead(state).find(|next| distance(next) == Some(left))?;
            cells.extend(Some(state.0).filter(|&cell| self.level.contains(cell)));
        }
        Some(cells)
    }

    /// Where a car without a route drives, and why it stops.
    fn stray(&self, mut state: State) -> (Vec<Cell>, Break) {
        let mut cells = Vec::new();
        let mut seen = HashSet::new();
        while let Some(next) = self.ahead(state).find(|next| self.design.roads.contains_key(&next.0)) {
            if !seen.insert(next) {
                return (cells, Break::Circle);
            }
            cells.push(next.0);
            state = next;
        }
        let reason = if self.ahead(state).next().is_none() {
            Break::WrongWay
        } else if self.ahead(state).any(|(cell, _)| !self.level.contains(cell) && self.level.is_exit(cell)) {
            Break::WrongExit
        } else {
            Break::RoadEnds
        };
        (cells, reason)
    }
}

/// One route per colour and entrance, in the level's order.
pub fn routes(level: &Level, design: &Design) -> Vec<Route> {
    let mut roads = RoadGraph::new(level, design);
    let mut routes = Vec::new();
    for (index, flow) in level.flows.iter().enumerate() {
        let distances = roads.distances(flow.exit);
        for &entrance in &flow.entrances {
            let start = (entrance, level.inward(entrance).expect("every entrance is a gate"));
            let (cells, broken) = match roads.shortest(start, &distances) {
                Some(cells) => (cells, None),
                None => {
                    let (cells, reason) = roads.stray(start);
                    (cells, Some(reason))
                }
            };
            routes.push(Route { flow: index, entrance, cells, broken });
        }
    }
    routes
}

/// Every state that a car could reach from an entrance, whatever its colour.
pub(crate) fn reachable(level: &Level, design: &Design) -> Vec<(Cell, Direction)> {
    RoadGraph::new(level, design).graph.node_weights().copied().collect()
}
