//! Finds a way for one journey, given the ways of the others.
//!
//! A *way* is the cells that a journey is meant to drive over, from its entrance gate to its exit. The
//! router's costs are only a guess at what is good: the simulation has the last word.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::site::{Ground, Journey, Site};
use crate::design::ROAD_PRICE;
use crate::grid::passes;
use crate::{Cell, Direction, Piece};

pub(super) type Way = Vec<Cell>;

pub(super) const PAVING: u32 = ROAD_PRICE as u32;
/// About the most cars a minute that one lane carries.
const LANE_RATE: u32 = 40;

/// What the router adds to the price of a way, in dollars.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Penalties {
    pub step: u32,
    pub bend: u32,
    /// For a crossing or a merge of 20 cars a minute. It grows with the square of the traffic.
    pub conflict: u32,
    pub head_on: u32,
    /// A cell to stay away from.
    pub shunned: Option<Cell>,
    /// What each cell that is still to go is taken to cost. Above `step` the router hurries, and may miss
    /// the cheapest way.
    pub haste: u32,
}

/// The ways through one cell.
#[derive(Debug, Clone, Copy, Default)]
struct Usage {
    /// Cars a minute, by the heading with which they enter.
    entering: [u32; 4],
    turning: u32,
}

#[derive(Debug)]
pub(super) struct Router<'a> {
    site: &'a Site<'a>,
    usage: Vec<Usage>,
    /// What it takes to pave each cell.
    pub prices: Vec<u32>,
    /// For each cell and heading: the cheapest known cost, and the heading one cell earlier.
    reached: Vec<(u32, Direction)>,
    frontier: BinaryHeap<Reverse<u64>>,
    /// How many states have been looked at.
    pub visited: u64,
}

impl<'a> Router<'a> {
    pub fn new(site: &'a Site<'a>) -> Self {
        let cells = site.ground.len();
        let mut router = Self {
            site,
            usage: vec![Usage::default(); cells],
            prices: vec![0; cells],
            reached: vec![(0, Direction::Up); 4 * cells],
            frontier: BinaryHeap::new(),
            visited: 0,
        };
        router.reset_prices();
        router
    }

    /// Forgets every way.
    pub fn clear(&mut self) {
        self.usage.fill(Usage::default());
    }

    pub fn reset_prices(&mut self) {
        for (price, &ground) in self.prices.iter_mut().zip(&self.site.ground) {
            *price = if ground == Ground::Open { PAVING } else { 0 };
        }
    }

    pub fn lay(&mut self, journey: &Journey, way: &[Cell]) {
        self.count(way, journey.rate as i32);
    }

    pub fn lift(&mut self, journey: &Journey, way: &[Cell]) {
        self.count(way, -(journey.rate as i32));
    }

    fn count(&mut self, way: &[Cell], rate: i32) {
        for (cell, into, out) in passes(way) {
            let usage = &mut self.usage[self.site.index(cell)];
            usage.entering[into as usize] = usage.entering[into as usize].wrapping_add_signed(rate);
            usage.turning = usage.turning.wrapping_add_signed(if into == out { 0 } else { rate });
        }
    }

    /// The cheapest way and its cost, unless the exit is out of reach. The last cell is not charged for.
    pub fn find(&mut self, journey: &Journey, penalties: &Penalties) -> Option<(Way, u32)> {
        let site = self.site;
        let state = |index: usize, heading: Direction| 4 * index + heading as usize;
        let to_go = |cell: Cell| {
            penalties.haste
                * (cell.row.abs_diff(journey.exit.row) + cell.column.abs_diff(journey.exit.column))
        };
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
            let shunned = if penalties.shunned == Some(cell) { 8 * PAVING } else { 0 };
            for out in heading.choices().into_iter().take(choices) {
                let next = cell.step(out);
                let next_index = site.index(next);
                if site.ground[next_index] == Ground::Closed && next_index != exit {
                    continue;
                }
                let toll = shunned + self.toll(index, heading, out, journey.rate, penalties);
                let cost = cost.saturating_add(toll).min(u32::MAX / 2);
                let there = state(next_index, out);
                // In haste a cheaper way to a known state turns up often, and following each up is slow.
                let margin = if penalties.haste > penalties.step { PAVING } else { 0 };
                if cost + margin < self.reached[there].0 {
                    self.reached[there] = (cost, heading);
                    self.frontier
                        .push(Reverse(u64::from(cost.saturating_add(to_go(next))) << 32 | there as u64));
                }
            }
        }
        None
    }

    /// What it costs to drive through one cell.
    fn toll(&self, index: usize, into: Direction, out: Direction, rate: u32, penalties: &Penalties) -> u32 {
        let Usage { entering, turning } = self.usage[index];
        let total: u32 = entering.iter().sum();
        let plain = penalties.step + if into == out { 0 } else { penalties.bend };
        if total == 0 {
            return plain + self.prices[index];
        }
        let alongside = entering[into as usize];
        let head_on = if entering[out.opposite() as usize] > 0 { penalties.head_on } else { 0 };
        let crowded = if alongside > 0 && alongside + rate > LANE_RATE { penalties.conflict } else { 0 };
        if alongside == total || self.site.ground[index] == Ground::PrebuiltBridge {
            return plain + head_on + crowded;
        }
        let strain = |traffic: u32| penalties.conflict * (100 + traffic.min(100).pow(2)) / 500;
        let before = if entering.contains(&total) { 0 } else { strain(total) };
        let mut conflict = strain(total + rate) - before;
        if into == out && turning == 0 && self.site.offers(Piece::Bridge) {
            conflict = conflict.min(Piece::Bridge.price() as u32);
        }
        plain + head_on + crowded + conflict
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
