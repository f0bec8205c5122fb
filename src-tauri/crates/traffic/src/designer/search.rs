//! The search: several annealers side by side, which share their best designs between rounds.
//!
//! The number of annealers and the work of each are settled in advance, and they share nothing during a round.
//! So the result is the same on any number of threads.

use std::collections::BTreeSet;
use std::sync::Arc;

use greenwave_dice::Dice;
use rayon::prelude::*;

use super::aim::{Aim, Scale};
use super::annealer::Annealer;
use super::controls::{Controls, Scheme};
use super::judge::{Candidate, Work};
use super::layout::Layout;
use super::router::Way;
use super::site::Site;
use super::{DEFAULT_EFFORT, Progress, timing};
use crate::grid::passes;
use crate::{Design, Money, Piece};

/// The work of one round at an effort of 1, for all annealers together.
const ROUND: Work = 1_000_000;
/// The rounds that are spent on improving a winner, at most.
const IMPROVING: u32 = 14;
/// The search ends after this many rounds in all.
const ROUNDS: u32 = 28;
/// The router's states that the first layout may take, for each unit of effort.
const FIRST_ROUTING: u64 = 10_000_000;
/// What losing weighs for each annealer. The timid ones stay among winners and work their cost down; the bold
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
        let mut main = self.annealer(dice.fork());
        let first = self.first_candidate(&mut main, start)?;
        if self.site.journeys.is_empty() {
            self.progress.report(1, 1);
            return main.best;
        }
        let round_work = ROUND * Work::from(self.effort);
        let is_huge = main.work() > round_work;
        let first = self.try_standard_plans(&mut main, first, round_work * Work::from(ROUNDS));
        // Where a single candidate is a great deal of work, there are fewer annealers and fewer rounds.
        let count = if is_huge { 2 } else { DEFEATS.len() };
        let mut annealers: Vec<(Annealer, Candidate)> =
            (0..count).map(|_| (self.annealer(dice.fork()), first.clone())).collect();
        let mut best = main.best.clone();
        let (mut spent, mut end) = (main.work(), round_work * Work::from(ROUNDS));

        for round in 0.. {
            if best.is_some() {
                end = end.min(spent + round_work * Work::from(IMPROVING));
            }
            self.progress.report(spent, end);
            if spent >= end || self.progress.is_cancelled() {
                break;
            }
            let restarts = self.regroup(&mut annealers, best.as_ref(), round, start.is_some());
            annealers.par_iter_mut().zip(restarts).enumerate().for_each(
                |(index, ((annealer, at), restart))| {
                    let scale = self.scale(best.as_ref(), DEFEATS[index]);
                    let share = round_work / count as Work;
                    let until = annealer.work() + share;
                    if restart {
                        *at = annealer.afresh();
                        while annealer.may_work(until - share * 2 / 3) {
                            let other = annealer.afresh();
                            if scale.energy(&other) < scale.energy(at) {
                                *at = other;
                            }
                        }
                    }
                    *at = annealer.anneal(at.clone(), &scale, HEATS[(round + index) % HEATS.len()], until);
                },
            );
            spent = main.work() + annealers.iter().map(|(annealer, _)| annealer.work()).sum::<Work>();
            let found = annealers.iter().filter_map(|(annealer, _)| annealer.best.clone());
            best = best.into_iter().chain(found).min_by_key(|candidate| self.aim.rank(candidate));
        }
        main.best = best;
        let until = main.work() + round_work;
        self.tidy(&mut main, until);
        main.best
    }

    fn annealer(&self, dice: Dice) -> Annealer<'a> {
        Annealer::new(self.site, self.aim, self.progress, dice)
    }

    fn scale(&self, best: Option<&Candidate>, defeat: i64) -> Scale<'a> {
        let best_delay = best.map(|best| best.verdict.delay);
        let head_on = if best.is_some_and(|best| best.layout.head_on == 0) { 20_000 } else { defeat / 3 };
        Scale { aim: self.aim, budget: self.site.level.budget, best_delay, head_on, defeat }
    }

    /// The routes and controls of `start`, with a plain way for each journey that it doesn't serve.
    fn first_candidate(&self, main: &mut Annealer, start: Option<&Design>) -> Option<Candidate> {
        let level = self.site.level;
        let blank = Design::default();
        let start = start.unwrap_or(&blank);
        let routes = crate::route::routes(level, start);
        let served = self.site.journeys.iter().map(|journey| &routes[journey.route]);
        let ways =
            served.map(|route| if route.is_connected() { route.with_gates(level) } else { Way::new() });
        let patience = FIRST_ROUTING * u64::from(self.effort.max(DEFAULT_EFFORT));
        let go_on = |visited| visited < patience && !self.progress.is_cancelled();
        let ways = main.planner.complete(ways.collect(), go_on)?;
        let bridges = start.roads.iter().filter(|(_, road)| road.bridge).map(|(&cell, _)| cell).collect();
        let layout = main.lay_out(ways, &bridges);

        let mut controls = Controls { signs: start.all_signs(), signals: start.signals.clone() };
        let used: BTreeSet<_> = layout.ways.iter().flatten().collect();
        let idle: Vec<_> = controls.cells().filter(|cell| !used.contains(cell)).collect();
        idle.into_iter().for_each(|cell| controls.clear(cell));
        Some(main.judge(layout, controls))
    }

    /// Tries `first` with a green wave along each way, and with every junction run in the same way, without
    /// bridges and with all that fit. If none of those wins, it tries direct roads that cross on bridges. On a large
    /// level the annealers would take too long to get round to each junction.
    fn try_standard_plans(&self, main: &mut Annealer, first: Candidate, until: Work) -> Candidate {
        let mut layouts = vec![Arc::clone(&first.layout)];
        layouts.extend(self.with_all_bridges(main, &first.layout));
        let schemes =
            [Scheme::Priority(Piece::Yield), Scheme::AllWay(Piece::Stop), Scheme::Lights, Scheme::Free];
        let mut tried = vec![first.clone()];
        for way in first.layout.ways.iter().filter(|_| first.controls.signals.len() > 1) {
            if main.may_work(until / 4) {
                let mut controls = first.controls.clone();
                timing::make_wave(&mut controls.signals, way);
                tried.push(main.judge(Arc::clone(&first.layout), controls));
            }
        }
        for scheme in schemes.into_iter().filter(|scheme| scheme.is_offered(self.site)) {
            for layout in &layouts {
                if main.best.is_none() && main.may_work(until) {
                    let mut controls = Controls::default();
                    layout.junctions.iter().for_each(|junction| controls.install(junction, scheme));
                    tried.push(main.judge(Arc::clone(layout), controls));
                }
            }
        }
        if main.best.is_none() && self.site.offers(Piece::Bridge) && main.may_work(until) {
            let ways = main.planner.direct();
            let direct = main.lay_out(ways, &BTreeSet::new());
            if let Some(bridged) = self.with_all_bridges(main, &direct) {
                let mut controls = Controls::default();
                let scheme = schemes.into_iter().find(|scheme| scheme.is_offered(self.site));
                for (junction, scheme) in bridged.junctions.iter().filter_map(|it| Some((it, scheme?))) {
                    controls.install(junction, scheme);
                }
                tried.push(main.judge(bridged, controls));
            }
        }
        let scale = self.scale(None, DEFEATS[0]);
        tried.into_iter().min_by_key(|candidate| scale.energy(candidate)).expect("the first is among them")
    }

    /// The same ways with a bridge on every plain crossing, if the level offers bridges and the budget pays for them.
    fn with_all_bridges(&self, main: &mut Annealer, layout: &Layout) -> Option<Arc<Layout>> {
        let crossings: BTreeSet<_> = layout.crossings.iter().copied().collect();
        let price = (crossings.len() - layout.bridges.len()) as Money * Piece::Bridge.price();
        (self.site.offers(Piece::Bridge) && layout.cost + price <= self.site.level.budget)
            .then(|| main.lay_out(layout.ways.clone(), &crossings))
    }

    /// Moves the annealers that lag behind, and says which are to start afresh.
    fn regroup(
        &self,
        annealers: &mut [(Annealer, Candidate)],
        best: Option<&Candidate>,
        round: usize,
        has_start: bool,
    ) -> Vec<bool> {
        if round == 0 {
            let staying = if has_start { annealers.len() * 2 / 3 } else { 1 };
            return (0..annealers.len()).map(|index| index >= staying).collect();
        }
        let scale = self.scale(best, DEFEATS[0]);
        let mut order: Vec<usize> = (0..annealers.len()).collect();
        order.sort_by_key(|&index| scale.energy(&annealers[index].1));
        let last = order[order.len() - 1];
        if round.is_multiple_of(3) {
            annealers[order[order.len() - 2]].1 = best.unwrap_or(&annealers[order[0]].1).clone();
        }
        (0..annealers.len()).map(|index| index == last && round % 2 == 1).collect()
    }

    /// Tries every simplification of the best candidate in turn, until none is a gain.
    fn tidy(&self, annealer: &mut Annealer, until: Work) {
        while let Some(best) = annealer.best.clone() {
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
                if annealer.may_work(until) && (controls.cost() <= best.controls.cost()) {
                    annealer.judge(Arc::clone(layout), controls);
                }
            }
            let turns = layout.ways.iter().flat_map(|way| passes(way)).filter(|(_, into, out)| into != out);
            for bend in turns.map(|(cell, ..)| cell).collect::<BTreeSet<_>>() {
                if annealer.may_work(until) {
                    annealer.straighten(&best, bend);
                }
            }
            if annealer.best.as_ref().is_none_or(|now| self.aim.rank(now) == self.aim.rank(&best)) {
                return;
            }
        }
    }
}
