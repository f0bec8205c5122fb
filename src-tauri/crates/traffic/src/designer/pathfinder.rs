//! Finds the cheapest way for one journey, at any tolls.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::judge::Work;
use super::router::Way;
use super::site::{Ground, Journey, Site};
use crate::{Cell, Direction};

/// The work of looking at one state.
const VISITING: Work = 5;

/// How the search is steered towards the exit.
#[derive(Debug, Clone, Copy)]
pub(super) struct Haste {
    /// What each cell that is still to go is taken to cost. Above the lowest toll, the cheapest way may be missed.
    pub per_cell: u32,
    /// A way to a known state is followed up only if it saves more than this.
    pub margin: u32,
}

#[derive(Debug)]
pub(super) struct Pathfinder<'a> {
    site: &'a Site<'a>,
    /// For each cell and heading: the cheapest known cost, and the heading one cell earlier.
    reached: Vec<(u32, Direction)>,
    frontier: BinaryHeap<Reverse<u64>>,
    /// How many states have been looked at.
    pub visited: u64,
}

impl<'a> Pathfinder<'a> {
    pub fn new(site: &'a Site<'a>) -> Self {
        let reached = vec![(0, Direction::Up); 4 * site.ground.len()];
        Self { site, reached, frontier: BinaryHeap::new(), visited: 0 }
    }

    pub fn work(&self) -> Work {
        VISITING * self.visited
    }

    /// The cheapest way and its cost, unless the exit is out of reach. `toll` is given a cell's index and the headings
    /// into it and out of it. The last cell is not charged for.
    pub fn find(
        &mut self,
        journey: &Journey,
        haste: Haste,
        toll: impl Fn(usize, Direction, Direction) -> u32,
    ) -> Option<(Way, u32)> {
        let site = self.site;
        let state = |index: usize, heading: Direction| 4 * index + heading as usize;
        let to_go = |cell: Cell| haste.per_cell * journey.exit.steps_to(cell);
        let (first, exit) = (journey.entrance.step(journey.heading), site.index(journey.exit));
        if site.ground[site.index(first)] == Ground::Closed {
            return None;
        }
        self.reached.fill((u32::MAX, Direction::Up));
        self.visited += self.reached.len() as u64 / 64;
        self.frontier.clear();
        let start = state(site.index(first), journey.heading);
        self.reached[start] = (0, journey.heading);
        self.frontier.push(Reverse(u64::from(to_go(first)) << 32 | start as u64));

        while let Some(Reverse(entry)) = self.frontier.pop() {
            let here = entry as u32 as usize;
            let (index, heading, cost) = (here / 4, Direction::ALL[here % 4], self.reached[here].0);
            let cell = site.cell(index);
            if (entry >> 32) as u32 != cost.saturating_add(to_go(cell)) {
                continue;
            }
            if index == exit {
                return Some((self.trace(journey, heading), cost));
            }
            self.visited += 1;
            let choices = if site.ground[index] == Ground::PrebuiltBridge { 1 } else { 3 };
            for out in heading.choices().into_iter().take(choices) {
                let next = cell.step(out);
                let next_index = site.index(next);
                if site.ground[next_index] == Ground::Closed && next_index != exit {
                    continue;
                }
                let cost = cost.saturating_add(toll(index, heading, out)).min(u32::MAX / 2);
                let there = state(next_index, out);
                if cost + haste.margin < self.reached[there].0 {
                    self.reached[there] = (cost, heading);
                    self.frontier
                        .push(Reverse(u64::from(cost.saturating_add(to_go(next))) << 32 | there as u64));
                }
            }
        }
        None
    }

    fn trace(&self, journey: &Journey, mut heading: Direction) -> Way {
        let mut way = vec![journey.exit];
        let mut cell = journey.exit;
        loop {
            let earlier = self.reached[4 * self.site.index(cell) + heading as usize].1;
            (cell, heading) = (cell.step(heading.opposite()), earlier);
            way.push(cell);
            if cell == journey.entrance {
                way.reverse();
                return way;
            }
        }
    }
}
