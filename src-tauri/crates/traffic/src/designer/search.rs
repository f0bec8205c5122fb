//! The search: several walkers side by side, which compare notes between rounds.
//!
//! The number of walkers and the work of each are settled in advance, and they share nothing during a round.
//! So the result is the same on any number of threads.

use std::collections::BTreeSet;
use std::sync::Arc;

use greenwave_dice::Dice;
use rayon::prelude::*;

use super::aim::{Aim, Scale};
use super::controls::{Controls, Scheme};
use super::judge::{Candidate, Work};
use super::layout::Layout;
use super::router::Way;
use super::site::Site;
use super::walker::Walker;
use super::{DEFAULT_EFFORT, Progress, timing};
use crate::grid::passes;
use crate::{Design, Money, Piece};

/// The work of one round at an effort of 1, for all walkers together.
const ROUND: Work = 1_000_000;
/// The rounds that are spent on improving a winner, at most.
const IMPROVING: u32 = 14;
/// The search ends after this many rounds in all.
const ROUNDS: u32 = 28;
/// The router's states that the first layout may take, for each unit of effort.
const FIRST_ROUTING: u64 = 10_000_000;
/// What losing weighs for each walker. The timid ones stay among winners and work their cost down; the bold
/// ones stay among cheap designs and try to make them win.
const DEFEATS: [i64; 6] = [9000, 4000, 16_000, 6000, 12_000, 2500];
const HEATS: [i64; 4] = [500, 300, 160, 70];

#[derive(Debug, Clone, Copy)]
pub(super) struct Search<'a> {
    pub site: &'a Site<'a>,
    pub aim: Aim<'a>,
    pub seed: u64,
    pub effort: u32,
    pub progress: &'a Progress,
}

impl<'a> Search<'a> {
    /// The best winner that turns up. The search sets out from what is usable of `start`.
    pub fn run(&self, start: Option<&Design>) -> Option<Candidate> {
        let mut dice = Dice::new(self.seed);
        let mut scout = self.walker(dice.fork());
        let first = self.first_candidate(&mut scout, start)?;
        if self.site.journeys.is_empty() {
            self.progress.report(1, 1);
            return scout.best;
        }
        let round_work = ROUND * Work::from(self.effort);
        let is_huge = scout.work() > round_work;
        let first = self.by_the_book(&mut scout, first, round_work * Work::from(ROUNDS));
        // Where a single candidate is a great deal of work, there are fewer walkers and fewer rounds.
        let count = if is_huge { 2 } else { DEFEATS.len() };
        let mut walkers: Vec<(Walker, Candidate)> =
            (0..count).map(|_| (self.walker(dice.fork()), first.clone())).collect();
        let mut best = scout.best.clone();
        let (mut spent, mut end) = (scout.work(), round_work * Work::from(ROUNDS));

        for round in 0.. {
            if best.is_some() {
                end = end.min(spent + round_work * Work::from(IMPROVING));
            }
            self.progress.report(spent, end);
            if spent >= end || self.progress.is_cancelled() {
                break;
            }
            let restarts = self.regroup(&mut walkers, best.as_ref(), round, start.is_some());
            walkers.par_iter_mut().zip(restarts).enumerate().for_each(|(index, ((walker, at), restart))| {
                let scale = self.scale(best.as_ref(), DEFEATS[index]);
                let share = round_work / count as Work;
                let until = walker.work() + share;
                if restart {
                    *at = walker.afresh();
                    while walker.may_work(until - share * 2 / 3) {
                        let other = walker.afresh();
                        if scale.energy(&other) < scale.energy(at) {
                            *at = other;
                        }
                    }
                }
                *at = walker.walk(at.clone(), &scale, HEATS[(round + index) % HEATS.len()], until);
            });
            spent = scout.work() + walkers.iter().map(|(walker, _)| walker.work()).sum::<Work>();
            let found = walkers.iter().filter_map(|(walker, _)| walker.best.clone());
            best = best.into_iter().chain(found).min_by_key(|candidate| self.aim.rank(candidate));
        }
        scout.best = best;
        let until = scout.work() + round_work;
        self.tidy(&mut scout, until);
        scout.best
    }

    fn walker(&self, dice: Dice) -> Walker<'a> {
        Walker::new(self.site, self.aim, self.progress, dice)
    }

    fn scale(&self, best: Option<&Candidate>, defeat: i64) -> Scale<'a> {
        let best_delay = best.map(|best| best.verdict.delay);
        let head_on = if best.is_some_and(|best| best.layout.head_on == 0) { 20_000 } else { defeat / 3 };
        Scale { aim: self.aim, budget: self.site.level.budget, best_delay, head_on, defeat }
    }

    /// The routes and controls of `start`, with a plain way for each journey that it doesn't serve.
    fn first_candidate(&self, scout: &mut Walker, start: Option<&Design>) -> Option<Candidate> {
        let level = self.site.level;
        let blank = Design::default();
        let start = start.unwrap_or(&blank);
        let routes = crate::route::routes(level, start);
        let served = self.site.journeys.iter().map(|journey| &routes[journey.route]);
        let ways =
            served.map(|route| if route.is_connected() { route.with_gates(level) } else { Way::new() });
        let patience = FIRST_ROUTING * u64::from(self.effort.max(DEFAULT_EFFORT));
        let go_on = |visited| visited < patience && !self.progress.is_cancelled();
        let ways = scout.planner.complete(ways.collect(), go_on)?;
        let bridges = start.roads.iter().filter(|(_, road)| road.bridge).map(|(&cell, _)| cell).collect();
        let layout = scout.lay_out(ways, &bridges);

        let mut controls = Controls { signs: start.all_signs(), signals: start.signals.clone() };
        let used: BTreeSet<_> = layout.ways.iter().flatten().collect();
        let idle: Vec<_> = controls.cells().filter(|cell| !used.contains(cell)).collect();
        idle.into_iter().for_each(|cell| controls.clear(cell));
        Some(scout.judge(layout, controls))
    }

    /// Tries `first` with a green wave along each way, and with every junction run in the same way, without
    /// bridges and with all that fit. If none of those wins, it tries direct roads that cross on bridges. On a large
    /// level the walkers would take too long to get round to each junction.
    fn by_the_book(&self, scout: &mut Walker, first: Candidate, until: Work) -> Candidate {
        let mut layouts = vec![Arc::clone(&first.layout)];
        layouts.extend(self.with_all_bridges(scout, &first.layout));
        let schemes =
            [Scheme::Priority(Piece::Yield), Scheme::AllWay(Piece::Stop), Scheme::Lights, Scheme::Free];
        let mut tried = vec![first.clone()];
        for way in first.layout.ways.iter().filter(|_| first.controls.signals.len() > 1) {
            if scout.may_work(until / 4) {
                let mut controls = first.controls.clone();
                timing::make_wave(&mut controls.signals, way);
                tried.push(scout.judge(Arc::clone(&first.layout), controls));
            }
        }
        for scheme in schemes.into_iter().filter(|scheme| scheme.is_offered(self.site)) {
            for layout in &layouts {
                if scout.best.is_none() && scout.may_work(until) {
                    let mut controls = Controls::default();
                    layout.junctions.iter().for_each(|junction| controls.install(junction, scheme));
                    tried.push(scout.judge(Arc::clone(layout), controls));
                }
            }
        }
        if scout.best.is_none() && self.site.offers(Piece::Bridge) && scout.may_work(until) {
            let ways = scout.planner.direct();
            let direct = scout.lay_out(ways, &BTreeSet::new());
            if let Some(bridged) = self.with_all_bridges(scout, &direct) {
                let mut controls = Controls::default();
                let scheme = schemes.into_iter().find(|scheme| scheme.is_offered(self.site));
                for (junction, scheme) in bridged.junctions.iter().filter_map(|it| Some((it, scheme?))) {
                    controls.install(junction, scheme);
                }
                tried.push(scout.judge(bridged, controls));
            }
        }
        let scale = self.scale(None, DEFEATS[0]);
        tried.into_iter().min_by_key(|candidate| scale.energy(candidate)).expect("the first is among them")
    }

    /// The same ways with a bridge on every plain crossing, if the level offers bridges and the budget pays for them.
    fn with_all_bridges(&self, scout: &mut Walker, layout: &Layout) -> Option<Arc<Layout>> {
        let crossings: BTreeSet<_> = layout.crossings.iter().copied().collect();
        let price = (crossings.len() - layout.bridges.len()) as Money * Piece::Bridge.price();
        (self.site.offers(Piece::Bridge) && layout.cost + price <= self.site.level.budget)
            .then(|| scout.lay_out(layout.ways.clone(), &crossings))
    }

    /// Moves the walkers that lag behind, and says which are to start afresh.
    fn regroup(
        &self,
        walkers: &mut [(Walker, Candidate)],
        best: Option<&Candidate>,
        round: usize,
        has_start: bool,
    ) -> Vec<bool> {
        if round == 0 {
            let staying = if has_start { walkers.len() * 2 / 3 } else { 1 };
            return (0..walkers.len()).map(|index| index >= staying).collect();
        }
        let scale = self.scale(best, DEFEATS[0]);
        let mut order: Vec<usize> = (0..walkers.len()).collect();
        order.sort_by_key(|&index| scale.energy(&walkers[index].1));
        let last = order[order.len() - 1];
        if round.is_multiple_of(3) {
            walkers[order[order.len() - 2]].1 = best.unwrap_or(&walkers[order[0]].1).clone();
        }
        (0..walkers.len()).map(|index| index == last && round % 2 == 1).collect()
    }

    /// Tries every simplification of the best candidate in turn, until none is a gain.
    fn tidy(&self, walker: &mut Walker, until: Work) {
        while let Some(best) = walker.best.clone() {
            let layout = &best.layout;
            let mut simpler: Vec<Controls> = Vec::new();
            let mut add = |change: &dyn Fn(&mut Controls)| {
                simpler.push(best.controls.clone());
                simpler.last_mut().map(change);
            };
            best.controls.cells().for_each(|cell| add(&|controls| controls.clear(cell)));
            for index in 0..best.controls.signals.len() {
                add(&|controls| controls.signals[index].offset = 0);
                add(&|controls| {
                    let phases = controls.signals[index].phases.iter_mut();
                    phases.for_each(|phase| phase.duration = phase.duration.min(timing::LONG_GREEN));
                });
            }
            for junction in &layout.junctions {
                let schemes = Scheme::ALL.into_iter().filter(|scheme| scheme.is_offered(self.site));
                schemes.for_each(|scheme| add(&|controls| controls.install(junction, scheme)));
            }
            for controls in simpler {
                if walker.may_work(until) && (controls.cost() <= best.controls.cost()) {
                    walker.judge(Arc::clone(layout), controls);
                }
            }
            let turns = layout.ways.iter().flat_map(|way| passes(way)).filter(|(_, into, out)| into != out);
            for bend in turns.map(|(cell, ..)| cell).collect::<BTreeSet<_>>() {
                if walker.may_work(until) {
                    walker.straighten(&best, bend);
                }
            }
            if walker.best.as_ref().is_none_or(|now| self.aim.rank(now) == self.aim.rank(&best)) {
                return;
            }
        }
    }
}
