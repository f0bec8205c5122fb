//! Improves one design step by step, by simulated annealing.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use greenwave_dice::Dice;

use super::Progress;
use super::aim::{Aim, Scale};
use super::controls::Controls;
use super::judge::{COMPILING, Candidate, Verdict, Work, assemble, judge};
use super::layout::{Layout, paving_cost, planned_crossings};
use super::reroute::Planner;
use super::router::Way;
use super::site::Site;
use crate::{Cell, Piece};

/// The work of one step of the router.
const ROUTING: Work = 5;
/// The work of thinking up a change, whatever becomes of it.
const PROPOSING: Work = 250;
/// A new layout that loses gets this many changes to its controls before it is given up.
const REPAIRS: usize = 3;
/// Layouts are remembered until they hold this many cells.
const MEMORY: usize = 100_000;

/// Builds and judges candidates, counts the work, and keeps the best winner.
#[derive(Debug)]
pub(super) struct Annealer<'a> {
    site: &'a Site<'a>,
    aim: Aim<'a>,
    progress: &'a Progress,
    pub planner: Planner<'a>,
    dice: Dice,
    layouts: HashMap<u64, Arc<Layout>>,
    verdicts: HashMap<u64, Verdict>,
    work: Work,
    pub best: Option<Candidate>,
}

fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<'a> Annealer<'a> {
    pub fn new(site: &'a Site<'a>, aim: Aim<'a>, progress: &'a Progress, dice: Dice) -> Self {
        let favoured = match aim {
            Aim::Keep(original) => original.design.roads.keys().copied().collect(),
            Aim::Cost | Aim::Delay => Vec::new(),
        };
        let planner = Planner::new(site, favoured);
        let (layouts, verdicts) = (HashMap::new(), HashMap::new());
        Self { site, aim, progress, planner, dice, layouts, verdicts, work: 0, best: None }
    }

    /// All the work done so far.
    pub fn work(&self) -> Work {
        self.work + ROUTING * self.planner.router.visited
    }

    pub fn may_work(&self, until: Work) -> bool {
        self.work() < until && !self.progress.is_cancelled()
    }

    pub fn lay_out(&mut self, ways: Vec<Way>, bridges: &BTreeSet<Cell>) -> Arc<Layout> {
        let cells: usize = ways.iter().map(Vec::len).sum();
        self.work += 2 * cells as Work;
        if self.layouts.len() * (cells + self.site.level.prebuilt.len()) > MEMORY {
            self.layouts.clear();
        }
        let layout = self.layouts.entry(fingerprint((&ways, bridges))).or_insert_with(|| {
            self.work += 2 * COMPILING * cells as Work;
            Arc::new(Layout::new(self.site, ways, bridges))
        });
        Arc::clone(layout)
    }

    pub fn judge(&mut self, layout: Arc<Layout>, controls: Controls) -> Candidate {
        self.work += PROPOSING + 3 * layout.design.roads.len() as Work;
        let level = self.site.level;
        let verdict = *self.verdicts.entry(fingerprint((&layout.design, &controls))).or_insert_with(|| {
            let (verdict, work) = judge(level, &assemble(&layout, &controls), self.progress);
            self.work += work;
            self.aim.sharpen(verdict)
        });
        let candidate = Candidate { layout, controls, verdict };
        if verdict.won
            && candidate.cost() <= level.budget
            && self.best.as_ref().is_none_or(|best| self.aim.rank(&candidate) < self.aim.rank(best))
            && candidate.design().violations(level).is_empty()
        {
            self.best = Some(candidate.clone());
        }
        candidate
    }

    /// A candidate that owes nothing to any other.
    pub fn afresh(&mut self) -> Candidate {
        let ways = self.planner.afresh(&mut self.dice);
        let mut layout = self.lay_out(ways, &BTreeSet::new());
        if self.site.offers(Piece::Bridge) && self.dice.chance(30) {
            let mut crossings = layout.crossings.clone();
            self.dice.shuffle(&mut crossings);
            crossings
                .truncate(((self.site.level.budget - layout.cost).max(0) / Piece::Bridge.price()) as usize);
            layout = self.lay_out(layout.ways.clone(), &crossings.into_iter().collect());
        }
        let controls = Controls::guess(self.site, &layout, &mut self.dice);
        self.judge(layout, controls)
    }

    /// Walks on from `current` until the work reaches `until`. A change for the worse by `heat` is taken
    /// half of the time.
    pub fn anneal(&mut self, mut current: Candidate, scale: &Scale, heat: i64, until: Work) -> Candidate {
        let mut energy = scale.energy(&current);
        while self.may_work(until) {
            self.work += PROPOSING;
            // Drawn first, so that a change that is too dear need not be simulated.
            let limit = energy + self.dice.halving(heat);
            let next = match self.dice.below(100) {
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
        let layout = self.lay_out(ways, &old.bridges);
        if layout.cost <= old.cost && layout.design != old.design {
            let controls = candidate.controls.carried_over(self.site, old, &layout, &mut self.dice);
            self.judge(layout, controls);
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
            let layout = self.lay_out(ways, &old.bridges.iter().copied().chain(new).collect());
            return self.move_to(layout, current, scale, limit);
        }
        let mut layout = self.lay_out(ways, &old.bridges);
        // A crossing that has moved takes its bridge along, and now and then a new one gets a bridge too.
        let lost = old.bridges.len() - layout.bridges.len();
        let wanted = if self.dice.chance(75) { lost } else { usize::from(self.dice.chance(50)) * (lost + 1) };
        let mut new: Vec<Cell> =
            layout.crossings.iter().copied().filter(|cell| !old.crossings.contains(cell)).collect();
        if wanted > 0 && !new.is_empty() && self.site.offers(Piece::Bridge) {
            self.dice.shuffle(&mut new);
            let bridges = layout.bridges.iter().copied().chain(new.into_iter().take(wanted)).collect();
            layout = self.lay_out(layout.ways.clone(), &bridges);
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
        let layout = self.lay_out(old.ways.clone(), &bridges);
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
        let mut next = self.judge(layout, controls);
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
            .then(|| self.judge(Arc::clone(layout), controls))
    }
}
