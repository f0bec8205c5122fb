//! What a set of ways is likely to cost in money and in queues, cell by cell and without a run.

use super::troubles::{Trouble, lateness};
use crate::designer::router::{PAVING, Way};
use crate::designer::site::{Ground, Site};
use crate::grid::passes;
use crate::{Cell, Direction, Money, Piece};

/// Loads are counted in so many parts of a car a minute.
const PARTS: u32 = 16;
const BRIDGE: u32 = Piece::Bridge.price() as u32;
/// About what the signs or lights of one conflict cell cost.
pub(super) const CONTROL: u32 = 700;
const BEND: u32 = 90;
const HEAD_ON: u32 = 150_000;
const MOST_STRAIN: u64 = 100_000;
/// No journey or place ever counts as more than this percentage of its traffic.
const MOST_WEIGHT: u32 = 300;
const TOLERANCES: std::ops::RangeInclusive<u32> = 4 * PARTS..=150 * PARTS;

/// The ways through one cell.
#[derive(Debug, Clone, Copy, Default)]
struct Usage {
    /// The load, by the heading with which it enters.
    entering: [u32; 4],
    /// How many ways leave with each heading.
    leaving: [u32; 4],
    turning: u32,
}

impl Usage {
    /// Adds a way, or with a `sign` of -1 takes it away.
    fn count(&mut self, into: Direction, out: Direction, load: u32, sign: i32) {
        let add = |sum: &mut u32, amount: u32| *sum = sum.wrapping_add_signed(sign * amount as i32);
        add(&mut self.entering[into as usize], load);
        add(&mut self.leaving[out as usize], 1);
        add(&mut self.turning, u32::from(into != out));
    }

    fn load(&self) -> u32 {
        self.entering.iter().sum()
    }

    fn is_conflict(&self) -> bool {
        !self.entering.contains(&self.load())
    }

    fn is_head_on(&self) -> bool {
        (0..4).any(|way| self.leaving[way] > 0 && self.entering[(way + 2) % 4] > 0)
    }
}

#[derive(Debug)]
pub(super) struct Estimate<'a> {
    site: &'a Site<'a>,
    usage: Vec<Usage>,
    /// The load at which the strain on a junction is worth the price of a bridge.
    pub tolerance: u32,
    has_bridges: bool,
    /// For each journey, and for each cell, the percentage of its traffic that it counts as having.
    journey_weights: Vec<u32>,
    cell_weights: Vec<u32>,
    /// The sum over all cells.
    pub total: i64,
}

impl<'a> Estimate<'a> {
    /// `tolerance` is in cars a minute.
    pub fn new(site: &'a Site<'a>, tolerance: u32) -> Self {
        Self {
            site,
            usage: vec![Usage::default(); site.ground.len()],
            tolerance: tolerance * PARTS,
            has_bridges: site.offers(Piece::Bridge),
            journey_weights: vec![100; site.journeys.len()],
            cell_weights: vec![100; site.ground.len()],
            total: 0,
        }
    }

    /// Counts these ways and no others. It must follow any change to the tolerance or the weights.
    pub fn recount(&mut self, ways: &[Way]) {
        self.usage.fill(Usage::default());
        self.total = 0;
        ways.iter().enumerate().for_each(|(journey, way)| self.lay(journey, way));
    }

    pub fn lay(&mut self, journey: usize, way: &[Cell]) {
        self.count(journey, way, 1);
    }

    pub fn lift(&mut self, journey: usize, way: &[Cell]) {
        self.count(journey, way, -1);
    }

    fn count(&mut self, journey: usize, way: &[Cell], sign: i32) {
        for (cell, into, out) in passes(way) {
            let (index, load) = (self.site.index(cell), self.load(journey, cell));
            self.total -= i64::from(self.price(index, &self.usage[index]));
            self.usage[index].count(into, out, load, sign);
            self.total += i64::from(self.price(index, &self.usage[index]));
        }
    }

    /// A journey weighs less the further it is from its entrance, as the road behind it can hold some of its cars.
    fn load(&self, journey: usize, cell: Cell) -> u32 {
        let (weight, journey) = (self.journey_weights[journey], &self.site.journeys[journey]);
        let held = (40 * journey.entrance.steps_to(cell) / journey.cars).min(45);
        (journey.rate.min(120) * PARTS * weight * (100 - held)).div_ceil(100 * 100)
    }

    /// What it would add to the total if `journey` drove through the cell at `index`.
    pub fn toll(&self, journey: usize, index: usize, into: Direction, out: Direction) -> u32 {
        let before = &self.usage[index];
        if before.load() == 0 {
            return self.paving(index) + if into == out { 0 } else { BEND };
        }
        let mut after = *before;
        after.count(into, out, self.load(journey, self.site.cell(index)), 1);
        self.price(index, &after).saturating_sub(self.price(index, before))
    }

    fn paving(&self, index: usize) -> u32 {
        if self.site.ground[index] == Ground::Open { PAVING } else { 0 }
    }

    fn price(&self, index: usize, usage: &Usage) -> u32 {
        if usage.load() == 0 {
            return 0;
        }
        let bend = if usage.turning > 0 { BEND } else { 0 };
        let head_on = if usage.is_head_on() { HEAD_ON } else { 0 };
        let conflict = match self.strain(index, usage) {
            Some(strain) if self.is_bridged(usage, strain) => BRIDGE,
            Some(strain) => CONTROL + strain,
            None => 0,
        };
        self.paving(index) + bend + head_on + conflict
    }

    /// What the queues at a conflict cell are worth. It grows with the fourth power of the load.
    fn strain(&self, index: usize, usage: &Usage) -> Option<u32> {
        (usage.is_conflict() && self.site.ground[index] != Ground::PrebuiltBridge).then(|| {
            let load = u64::from(usage.load()) * u64::from(self.cell_weights[index]);
            let percent = (load / u64::from(self.tolerance)).min(1000);
            (u64::from(BRIDGE) * percent.pow(4) / 100_u64.pow(4)).min(MOST_STRAIN + 100 * percent) as u32
        })
    }

    fn is_bridged(&self, usage: &Usage, strain: u32) -> bool {
        self.has_bridges && usage.turning == 0 && CONTROL + strain > BRIDGE
    }

    pub fn strain_at(&self, cell: Cell) -> u32 {
        let index = self.site.index(cell);
        self.strain(index, &self.usage[index]).unwrap_or(0)
    }

    /// What a cell adds to the total besides its road.
    pub fn surcharge(&self, cell: Cell) -> u32 {
        let index = self.site.index(cell);
        self.price(index, &self.usage[index]).saturating_sub(self.paving(index) + BEND)
    }

    /// The part of the total that is money.
    pub fn spending(&self) -> Money {
        let used = self.usage.iter().enumerate().filter(|(_, usage)| usage.load() > 0);
        let price = |(index, usage): (usize, &Usage)| {
            let pieces = |strain| if self.is_bridged(usage, strain) { BRIDGE } else { CONTROL };
            Money::from(self.paving(index) + self.strain(index, usage).map_or(0, pieces))
        };
        used.map(price).sum()
    }

    pub fn scale_tolerance(&mut self, percent: u32) {
        self.tolerance = (self.tolerance * percent / 100).clamp(*TOLERANCES.start(), *TOLERANCES.end());
    }

    /// Makes the journeys and the places that were in trouble count for more, each by its share of the trouble.
    pub fn learn(&mut self, troubles: &[Trouble], ways: &[Way]) {
        let (site, all) = (self.site, lateness(troubles).max(1));
        let raise = |weight: &mut u32, late: u64| {
            if late > 0 {
                *weight = (*weight + 4 + (14 * late / all) as u32).min(MOST_WEIGHT);
            }
        };
        let mut at_cells = std::collections::BTreeMap::<Cell, u64>::new();
        troubles.iter().for_each(|trouble| *at_cells.entry(trouble.cell).or_default() += trouble.cars);
        for ((journey, way), weight) in site.journeys.iter().zip(ways).zip(&mut self.journey_weights) {
            let own = troubles.iter().filter(|it| it.entrance == journey.entrance).map(|it| it.cars);
            let met = way.iter().filter_map(|cell| at_cells.get(cell));
            raise(weight, (own.sum::<u64>() + met.sum::<u64>()).div_ceil(2).min(all));
        }
        let mut nearby = std::collections::BTreeMap::<usize, u64>::new();
        for (cell, late) in at_cells {
            let around = (0..25).map(|at| Cell::new(cell.row + at / 5 - 2, cell.column + at % 5 - 2));
            around
                .filter(|&it| site.level.contains(it))
                .for_each(|it| *nearby.entry(site.index(it)).or_default() += late);
        }
        nearby.into_iter().for_each(|(index, late)| raise(&mut self.cell_weights[index], late));
    }

    /// Forgets most of what it has learnt.
    pub fn forget(&mut self) {
        self.journey_weights.iter_mut().for_each(|weight| *weight = 100 + (*weight - 100) / 3);
        self.cell_weights.fill(100);
    }
}
