//! The road graph, which has a node for every *state* (a cell and a heading) that a car can reach.

use std::num::NonZeroU32;

use petgraph::graph::{DiGraph, NodeIndex};

use crate::cell_map::CellMap;
use crate::{Cell, Design, Direction, Flow, Level, Road};

pub(super) type State = (Cell, Direction);

pub(crate) struct RoadGraph<'a> {
    pub level: &'a Level,
    pub design: &'a Design,
    /// The design's roads in reading order. A list is several times quicker to go through than their tree.
    pub paved: Vec<(Cell, Road)>,
    /// A node's neighbours come in the order that breaks ties.
    pub(super) graph: DiGraph<State, ()>,
    roads: CellMap<Option<Road>>,
    /// For each cell and heading, its node, counted from 1.
    nodes: CellMap<[Option<NonZeroU32>; 4]>,
}

impl<'a> RoadGraph<'a> {
    /// `level` must be the stage of `design`, if it has stages.
    pub fn new(level: &'a Level, design: &'a Design) -> Self {
        let paved: Vec<_> = design.roads.iter().map(|(&cell, &road)| (cell, road)).collect();
        let mut roads = CellMap::new(level, 0);
        let (mut nodes, mut edges) = (0, 0);
        for &(cell, road) in &paved {
            roads.change(cell, |it| *it = Some(road));
            // Most cells are entered from as many sides as they are left by.
            let ways = road.arrows.len().max(1);
            (nodes, edges) = (nodes + ways, edges + ways * ways.min(3));
        }
        let gates: usize = level.flows.iter().map(|flow| flow.entrances.len() + 1).sum();
        let graph = DiGraph::with_capacity(nodes + nodes / 16 + gates, edges + gates);
        let mut this = Self { level, design, paved, graph, roads, nodes: CellMap::new(level, 1) };
        for &entrance in level.flows.iter().flat_map(|flow| &flow.entrances) {
            this.add(this.start(entrance));
        }
        let mut explored = 0;
        while explored < this.graph.node_count() {
            let from = NodeIndex::new(explored);
            // petgraph lists the newest edge first.
            this.ahead(this.graph[from]).rev().for_each(|next| {
                if this.road(next.0).is_some() || !level.contains(next.0) {
                    let to = this.add(next);
                    this.graph.add_edge(from, to, ());
                }
            });
            explored += 1;
        }
        this
    }

    pub fn road(&self, cell: Cell) -> Option<Road> {
        self.roads.get(cell)
    }

    /// Whether a filter keeps the cars of `flow` off `cell`.
    pub fn bars(&self, flow: &Flow, cell: Cell) -> bool {
        self.design.filters.get(&cell).is_some_and(|filter| !filter.admits(flow))
    }

    /// Whether the cell is a road or an exit gate.
    pub fn leads_on(&self, cell: Cell) -> bool {
        self.road(cell).is_some() || (!self.level.contains(cell) && self.level.is_exit(cell))
    }

    /// Every state that a car could reach from an entrance, whatever its colour.
    pub fn reachable(&self) -> impl Iterator<Item = State> {
        self.graph.node_weights().copied()
    }

    pub(super) fn start(&self, entrance: Cell) -> State {
        (entrance, self.level.inward(entrance).expect("every entrance is a gate"))
    }

    pub(super) fn node(&self, (cell, heading): State) -> Option<NodeIndex> {
        self.nodes.find(cell)?[heading as usize].map(|number| NodeIndex::from(number.get() - 1))
    }

    /// The states that the arrows allow next, paved or not. A gate only leads inward.
    pub(super) fn ahead(&self, (cell, heading): State) -> impl DoubleEndedIterator<Item = State> + use<> {
        let road = self.road(cell).or_else(|| (self.level.inward(cell) == Some(heading)).then(Road::default));
        let ways = road.unwrap_or_default().ways_out(heading).filter(move |_| road.is_some());
        ways.map(move |way| (cell.step(way), way))
    }

    fn add(&mut self, state: State) -> NodeIndex {
        self.node(state).unwrap_or_else(|| {
            let node = self.graph.add_node(state);
            let number = NonZeroU32::new(node.index() as u32 + 1);
            self.nodes.change(state.0, |nodes| nodes[state.1 as usize] = number);
            node
        })
    }
}
