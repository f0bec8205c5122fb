//! Finding routes in the road graph.
//!
//! A large town has far more roads than lie near any one route. So the search tries for a route without any
//! detour, then for one with a short detour, and only then goes over every road. All three give the same route.

use std::cell::LazyCell;
use std::collections::{HashSet, VecDeque};

use petgraph::graph::NodeIndex;
use petgraph::visit::{Bfs, Control, DfsEvent, Reversed, VisitMap, Visitable, depth_first_search};

use super::graph::{RoadGraph, State};
use super::{Break, Route};
use crate::{Cell, Direction, Flow};

/// In steps.
const SHORT_DETOUR: u32 = 16;

/// The number of steps from each node to an exit, where it is known.
type Distances = Vec<Option<u32>>;

impl RoadGraph<'_> {
    /// One route per colour and entrance, in the level's order.
    pub fn routes(&self) -> Vec<Route> {
        let mut routes = Vec::new();
        for (index, flow) in self.level.flows.iter().enumerate() {
            let distances = LazyCell::new(|| self.distances(flow));
            for &entrance in &flow.entrances {
                let start = self.start(entrance);
                let found = self.direct(start, flow).or_else(|| self.shortest(start, &distances));
                let route = |cells| Route { flow: index, entrance, cells, broken: None, barred: None };
                routes.push(found.map_or_else(|| self.stray(route(Vec::new())), route));
            }
        }
        routes
    }

    /// The first route on which every step within the grid leads towards the exit. None can be shorter.
    fn direct(&self, start: State, flow: &Flow) -> Option<Vec<Cell>> {
        let (level, start, exit) = (self.level, self.node(start)?, flow.exit);
        let inside =
            |cell: Cell| Cell::new(cell.row.clamp(1, level.rows), cell.column.clamp(1, level.columns));
        let cell = |node: NodeIndex| self.graph[node].0;
        let way_left = |node| inside(cell(node)).steps_to(inside(exit));
        let mut cells = Vec::new();
        let found = depth_first_search(&self.graph, [start], |event| {
            match event {
                DfsEvent::TreeEdge(_, to) if self.bars(flow, cell(to)) => return Control::Prune,
                DfsEvent::TreeEdge(_, to) if cell(to) == exit => return Control::Break(()),
                DfsEvent::TreeEdge(from, to) if from == start || way_left(to) < way_left(from) => {
                    cells.push(cell(to))
                }
                DfsEvent::TreeEdge(..) => return Control::Prune,
                DfsEvent::Finish(..) => drop(cells.pop()),
                _ => {}
            }
            Control::Continue
        });
        cells.extend(level.contains(exit).then_some(exit));
        found.break_value().map(|()| cells)
    }

    /// Distances that are right all along the shortest routes of the flow, and nowhere too small.
    fn distances(&self, flow: &Flow) -> Distances {
        let furthest = flow.entrances.iter().map(|&gate| gate.steps_to(flow.exit)).max().unwrap_or(0);
        let (near, is_complete) = self.search(flow, furthest + SHORT_DETOUR);
        let is_found = |&gate: &Cell| self.distance(self.start(gate), &near).is_some();
        if is_complete || flow.entrances.iter().all(is_found) { near } else { self.search(flow, u32::MAX).0 }
    }

    /// Searches back from the exit, but not on from nodes that can't be on a route of `longest` steps or
    /// fewer. Also says whether there were none of those.
    fn search(&self, flow: &Flow, longest: u32) -> (Distances, bool) {
        let span = |part: fn(&Cell) -> i32| {
            let parts = flow.entrances.iter().map(part);
            (parts.clone().min().unwrap_or(0), parts.max().unwrap_or(0))
        };
        let ((top, bottom), (left, right)) = (span(|gate| gate.row), span(|gate| gate.column));
        let nearest_start =
            |cell: Cell| Cell::new(cell.row.clamp(top, bottom), cell.column.clamp(left, right));

        // Every step is one cell long, so breadth-first order is the order of distance.
        let backwards = Reversed(&self.graph);
        let mut search = Bfs { stack: VecDeque::new(), discovered: backwards.visit_map() };
        let mut distances = vec![None; self.graph.node_count()];
        for &cell in self.design.filters.keys().filter(|&&cell| self.bars(flow, cell)) {
            search
                .discovered
                .extend(Direction::ALL.into_iter().filter_map(|way| Some(self.node((cell, way))?.index())));
        }
        let inward = self.level.inward(flow.exit);
        let headings = Direction::ALL.into_iter().filter(|&heading| Some(heading) != inward);
        for arrival in headings.filter_map(|heading| self.node((flow.exit, heading))) {
            if search.discovered.visit(arrival) {
                search.stack.push_back(arrival);
                distances[arrival.index()] = Some(0);
            }
        }
        let mut is_complete = true;
        while let Some(&node) = search.stack.front() {
            let (cell, steps) = (self.graph[node].0, distances[node.index()].unwrap_or(0));
            if steps + cell.steps_to(nearest_start(cell)) > longest {
                search.stack.pop_front();
                (distances[node.index()], is_complete) = (None, false);
                continue;
            }
            let known = search.stack.len() - 1;
            search.next(backwards);
            search.stack.range(known..).for_each(|found| distances[found.index()] = Some(steps + 1));
        }
        (distances, is_complete)
    }

    fn distance(&self, state: State, distances: &Distances) -> Option<u32> {
        distances[self.node(state)?.index()]
    }

    fn shortest(&self, start: State, distances: &Distances) -> Option<Vec<Cell>> {
        let mut state = start;
        let mut cells = Vec::new();
        for left in (0..self.distance(start, distances)?).rev() {
            state = self.ahead(state).find(|&next| self.distance(next, distances) == Some(left))?;
            cells.extend(Some(state.0).filter(|&cell| self.level.contains(cell)));
        }
        Some(cells)
    }

    /// Fills in where the cars of a route drive that doesn't lead to their exit, and why they stop.
    fn stray(&self, mut route: Route) -> Route {
        let (flow, mut state) = (&self.level.flows[route.flow], self.start(route.entrance));
        let is_open = |&(cell, _): &State| self.road(cell).is_some() && !self.bars(flow, cell);
        let mut seen = HashSet::new();
        while let Some(next) = self.ahead(state).find(is_open).filter(|&next| seen.insert(next)) {
            route.cells.push(next.0);
            state = next;
        }
        let ahead = || self.ahead(state).map(|(cell, _)| cell);
        let is_circle = self.ahead(state).any(|next| is_open(&next));
        route.barred = ahead().find(|&cell| !is_circle && self.bars(flow, cell));
        route.broken = Some(match ahead().next() {
            None => Break::WrongWay,
            Some(_) if is_circle => Break::Circle,
            Some(_) if route.barred.is_none() && ahead().any(|cell| self.leads_on(cell)) => Break::WrongExit,
            Some(_) => Break::RoadEnds,
        });
        route
    }
}
