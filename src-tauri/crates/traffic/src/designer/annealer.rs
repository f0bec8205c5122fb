//! Improves one design step by step, by simulated annealing.

use std::sync::Arc;

use greenwave_dice::Dice;

use super::aim::{Aim, Scale};
use super::controls::Controls;
use super::judge::{Candidate, Verdict, Work};
use super::layout::{Layout, Wishes, paving_cost, planned_crossings};
use super::reroute::Planner;
use super::site::Site;
use super::tester::{PROPOSING, Tester};
use crate::{Cell, Piece};

/// A new layout that loses gets this many changes to its controls before it is given up.
const REPAIRS: usize = 3;

#[derive(Debug)]
pub(super) struct Annealer<'a> {
    site: &'a Site<'a>,
    pub tester: Tester<'a>,
    pub planner: Planner<'a>,
    dice: Dice,
}

impl<'a> Annealer<'a> {
    pub fn new(tester: Tester<'a>, aim: Aim, dice: Dice) -> Self {
        let favoured = match aim {
            Aim::Keep(original) => original.design.roads.keys().copied().collect(),
            Aim::Win | Aim::Cost | Aim::Delay => Vec::new(),
        };
        Self { site: tester.site, planner: Planner::new(tester.site, favoured), tester, dice }
    }

    /// All the work done so far.
    pub fn work(&self) -> Work {
        self.tester.work + self.planner.router.pathfinder.work()
    }

    pub fn may_work(&self, until: Work) -> bool {
        self.work() < until && !self.tester.progress.is_cancelled()
    }

    /// The best of the new candidates that can be made until the work reaches `until`, and of one at least.
    pub fn best_afresh(&mut self, scale: &Scale, until: Work) -> Candidate {
        let mut best = self.afresh();
        while self.may_work(until) {
            best = std::cmp::min_by_key(best, self.afresh(), |candidate| scale.energy(candidate));
        }
        best
    }

    /// A candidate that owes nothing to any other.
    fn afresh(&mut self) -> Candidate {
        let ways = self.planner.afresh(&mut self.dice);
        let mut layout = self.tester.lay_out(ways, &Wishes::default());
        if self.site.offers(Piece::Bridge) && self.dice.chance(30) {
            let mut crossings = layout.crossings.clone();
            self.dice.shuffle(&mut crossings);
            crossings
                .truncate(((self.site.level.budget - layout.cost).max(0) / Piece::Bridge.price()) as usize);
            layout = self.tester.lay_out(layout.ways.clone(), &layout.with_bridges(crossings));
        }
        let controls = Controls::guess(self.site, &layout, &mut self.dice);
        self.tester.judge(layout, controls)
    }

    /// Walks on from `current` until the work reaches `until`. A change for the worse by `heat` is taken
    /// half of the time.
    pub fn anneal(&mut self, mut current: Candidate, scale: &Scale, heat: i64, until: Work) -> Candidate {
        let mut energy = scale.energy(&current);
        while self.may_work(until) {
            self.tester.work += PROPOSING;
            // Drawn first, so that a change that is too dear need not be simulated.
            let limit = energy + self.dice.halving(heat);
            let next = match self.dice.below(100) {
                0..12 if !current.layout.design.zebras.is_empty() => {
                    self.change_zebra(&current, scale, limit)
                }
                0..55 => self.change_ways(&current, scale, limit),
                55..60 => self.change_bridge(&current, scale, limit),
                _ => self.change_controls(&current, scale, limit),
            };
            if let Some(next) = next.filter(|next| scale.energy(next) <= limit) {
                energy = scale.energy(&next);
                current = next;
            }
        }
        current
    }

    /// Tries `candidate` with the ways through `bend` laid straighter.
    pub fn straighten(&mut self, candidate: &Candidate, bend: Cell) {
        let old = &candidate.layout;
        let ways = self.planner.straighten(&old.ways, bend);
        let layout = self.tester.lay_out(ways, &old.wishes());
        if layout.cost <= old.cost && layout.design != old.design {
            let controls = candidate.controls.carried_over(self.site, old, &layout, &mut self.dice);
            self.tester.judge(layout, controls);
        }
    }

    fn trouble(&mut self, candidate: &Candidate) -> Option<Cell> {
        candidate.verdict.trouble.filter(|_| self.dice.chance(65))
    }

    fn change_ways(&mut self, current: &Candidate, scale: &Scale, limit: i64) -> Option<Candidate> {
        let old = &current.layout;
        let trouble = self.trouble(current).filter(|_| self.dice.chance(60));
        let ways = self.planner.vary(&old.ways, trouble, &mut self.dice);
        if ways == old.ways || scale.floor(paving_cost(self.site, &ways)) > limit {
            return None;
        }
        // A detour across a road with arrows is only driven if a bridge keeps its cars from turning there.
        if self.site.offers(Piece::Bridge) && !self.site.level.prebuilt.is_empty() && self.dice.chance(20) {
            let new = planned_crossings(self.site, &ways).filter(|cell| !old.crossings.contains(cell));
            let layout = self.tester.lay_out(ways, &old.with_bridges(old.bridges.iter().copied().chain(new)));
            return self.move_to(layout, current, scale, limit);
        }
        let mut layout = self.tester.lay_out(ways, &old.wishes());
        // A crossing that has moved takes its bridge along, and now and then a new one gets a bridge too.
        let lost = old.bridges.len() - layout.bridges.len();
        let wanted = if self.dice.chance(75) { lost } else { usize::from(self.dice.chance(50)) * (lost + 1) };
        let mut new: Vec<Cell> =
            layout.crossings.iter().copied().filter(|cell| !old.crossings.contains(cell)).collect();
        if wanted > 0 && !new.is_empty() && self.site.offers(Piece::Bridge) {
            self.dice.shuffle(&mut new);
            let bridges = layout.bridges.iter().copied().chain(new.into_iter().take(wanted));
            layout = self.tester.lay_out(layout.ways.clone(), &layout.with_bridges(bridges));
        }
        self.move_to(layout, current, scale, limit)
    }

    /// Builds a bridge, takes one down, or does both.
    fn change_bridge(&mut self, current: &Candidate, scale: &Scale, limit: i64) -> Option<Candidate> {
        let old = &current.layout;
        if old.crossings.is_empty() || !self.site.offers(Piece::Bridge) {
            return None;
        }
        let mut bridges = old.bridges.clone();
        for _ in 0..self.dice.pick(&[1, 1, 2]) {
            let cell = self.dice.pick(&old.crossings);
            if !bridges.remove(&cell) {
                bridges.insert(cell);
            }
        }
        let layout = self.tester.lay_out(old.ways.clone(), &old.with_bridges(bridges));
        self.move_to(layout, current, scale, limit)
    }

    /// Asks for one zebra crossing to be elsewhere, mostly nearby.
    fn change_zebra(&mut self, current: &Candidate, scale: &Scale, limit: i64) -> Option<Candidate> {
        let (old, mut wishes) = (&current.layout, current.layout.wishes());
        let moved = self.dice.pick(&Vec::from_iter(wishes.zebras.iter().copied()));
        let reach = self.dice.pick(&[1, 2, 4, u32::MAX]);
        let places: Vec<Cell> =
            old.design.roads.keys().copied().filter(|cell| cell.steps_to(moved) <= reach).collect();
        if self.dice.chance(80) {
            wishes.zebras.remove(&moved);
        }
        wishes.zebras.insert(self.dice.pick(&places));
        let layout = self.tester.lay_out(old.ways.clone(), &wishes);
        self.move_to(layout, current, scale, limit)
    }

    fn move_to(
        &mut self,
        layout: Arc<Layout>,
        from: &Candidate,
        scale: &Scale,
        limit: i64,
    ) -> Option<Candidate> {
        if layout.design == from.layout.design || scale.floor(layout.cost) + scale.shunning(&layout) > limit {
            return None;
        }
        let controls = from.controls.carried_over(self.site, &from.layout, &layout, &mut self.dice);
        if scale.floor(layout.cost + controls.cost()) > limit {
            return None;
        }
        let mut next = self.tester.judge(layout, controls);
        // Only a layout that would be a clear gain if it won is worth the trouble.
        for _ in 0..REPAIRS {
            let hoped = Candidate { verdict: Verdict { won: true, ..next.verdict }, ..next.clone() };
            if next.verdict.won || scale.energy(&next) <= limit || scale.energy(&hoped) + 500 > limit {
                break;
            }
            if let Some(repaired) = self.change_controls(&next, scale, limit)
                && scale.energy(&repaired) < scale.energy(&next)
            {
                next = repaired;
            }
        }
        Some(next)
    }

    fn change_controls(&mut self, current: &Candidate, scale: &Scale, limit: i64) -> Option<Candidate> {
        let layout = &current.layout;
        if layout.junctions.is_empty() {
            return None;
        }
        let mut controls = current.controls.clone();
        if self.dice.chance(4) {
            controls = Controls::guess(self.site, layout, &mut self.dice);
        } else {
            let mut trouble = self.trouble(current);
            for _ in 0..self.dice.pick(&[1, 1, 1, 2]) {
                let at_fault = (trouble.take())
                    .and_then(|cell| layout.junctions.iter().position(|it| it.cells.contains(&cell)));
                let junction = at_fault.unwrap_or_else(|| self.dice.below(layout.junctions.len()));
                controls.vary(self.site, layout, junction, &mut self.dice);
            }
        }
        (controls != current.controls && scale.floor(layout.cost + controls.cost()) <= limit)
            .then(|| self.tester.judge(Arc::clone(layout), controls))
    }
}
