//! Finds a way for one journey, given the ways of the others.
//!
//! A *way* is the cells that a journey is meant to drive over, from its entrance gate to its exit. The
//! router's costs are only a guess at what is good: the simulation has the last word.

use super::pathfinder::{Haste, Pathfinder};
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
    pub pathfinder: Pathfinder<'a>,
}

impl<'a> Router<'a> {
    pub fn new(site: &'a Site<'a>) -> Self {
        let cells = site.ground.len();
        let mut router = Self {
            site,
            usage: vec![Usage::default(); cells],
            prices: vec![0; cells],
            pathfinder: Pathfinder::new(site),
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
        // In haste a cheaper way to a known state turns up often, and following each up is slow.
        let margin = if penalties.haste > penalties.step { PAVING } else { 0 };
        let shunned = penalties.shunned.map(|cell| site.index(cell));
        self.pathfinder.find(journey, Haste { per_cell: penalties.haste, margin }, |index, into, out| {
            let plain = penalties.step + if into == out { 0 } else { penalties.bend };
            let shunning = if shunned == Some(index) { 8 * PAVING } else { 0 };
            let shared = self.usage[index].toll(site, index, (into, out), journey.rate, penalties);
            plain + shunning + site.railway_toll(index, into, out) + shared.unwrap_or(self.prices[index])
        })
    }
}

impl Usage {
    /// What it costs to drive through the cell at `index` among these ways, if there are any.
    fn toll(
        self,
        site: &Site,
        index: usize,
        (into, out): (Direction, Direction),
        rate: u32,
        penalties: &Penalties,
    ) -> Option<u32> {
        let Self { entering, turning } = self;
        let total: u32 = entering.iter().sum();
        if total == 0 {
            return None;
        }
        let alongside = entering[into as usize];
        let head_on = if entering[out.opposite() as usize] > 0 { penalties.head_on } else { 0 };
        let crowded = if alongside > 0 && alongside + rate > LANE_RATE { penalties.conflict } else { 0 };
        if alongside == total || site.ground[index] == Ground::PrebuiltBridge {
            return Some(head_on + crowded);
        }
        let strain = |traffic: u32| penalties.conflict * (100 + traffic.min(100).pow(2)) / 500;
        let before = if entering.contains(&total) { 0 } else { strain(total) };
        let mut conflict = strain(total + rate) - before;
        if into == out && turning == 0 && site.offers(Piece::Bridge) {
            conflict = conflict.min(Piece::Bridge.price() as u32);
        }
        Some(head_on + crowded + conflict)
    }
}
