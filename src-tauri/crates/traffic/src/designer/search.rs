//! The search: standard plans, then drafters, then annealers, and a tidying up.
//!
//! Drafters and annealers work side by side in rounds. Their number and the work of each are settled in advance, and
//! they share nothing during a round. So the result is the same on any number of threads.

use std::sync::Arc;

use greenwave_dice::Dice;
use rayon::prelude::*;

use super::aim::{Aim, Scale};
use super::annealer::Annealer;
use super::draft::{self, Drafter};
use super::judge::{Candidate, Work};
use super::record::Record;
use super::site::Site;
use super::tester::Tester;
use super::{DEFAULT_EFFORT, Progress};
use crate::Design;

/// The work of one round at an effort of 1, for all annealers together.
pub(super) const ROUND: Work = 1_000_000;
/// The rounds that are spent on improving a sturdy winner, at most.
const IMPROVING: Work = 13;
/// The search ends so many rounds after its first winner, even if that is lucky.
const STEADYING: Work = 16;
/// Until this round, a lucky winner is no reason to start saving money.
const SETTLING: usize = 8;
/// The annealers stop after this many rounds in all.
const ROUNDS: Work = 26;
/// The router's states that the first layout may take, for each unit of effort.
const FIRST_ROUTING: u64 = 10_000_000;
/// What losing weighs for each annealer. The timid ones stay among winners and work their cost down; the bold
/// ones stay among cheap designs and try to make them win.
const DEFEATS: [i64; 6] = [9000, 4000, 16_000, 6000, 12_000, 2500];
const HEATS: [i64; 4] = [500, 300, 160, 70];
/// Drafters that have a winner try to do with this percentage of its cost.
const THRIFT: i64 = 94;
/// They give that up after so many rounds without a cheaper one.
const FRUITLESS: u32 = 2;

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
        self.run_in_rounds_of(ROUND * Work::from(self.effort), start).0
    }

    /// Also returns the work that was done.
    pub fn run_in_rounds_of(&self, round: Work, start: Option<&Design>) -> (Option<Candidate>, Work) {
        let mut dice = Dice::new(self.seed);
        let mut record = Record::new(self.site, self.aim, self.progress);
        let mut main = self.annealer(dice.fork());
        let patience = FIRST_ROUTING * u64::from(self.effort.max(DEFAULT_EFFORT));
        let Some(first) = main.first_candidate(start.unwrap_or(&Design::default()), patience) else {
            return (None, main.work());
        };
        // Where a single candidate is a great deal of work, there are fewer annealers and fewer rounds.
        let annealers = if main.work() > round { 2 } else { DEFEATS.len() };
        let tried = main.standard_plans(first, round * ROUNDS);
        record.take_in(&mut [&mut main.tester]);
        let scale = self.scale(None, DEFEATS[0]);
        let mut first = tried.into_iter().min_by_key(|it| scale.energy(it)).expect("the first is among them");

        let mut spent = main.work();
        if !self.site.journeys.is_empty() {
            let drafting = self.draft(&mut record, &mut first, round, &mut dice);
            let walkers = (0..annealers).map(|_| (self.annealer(dice.fork()), first.clone())).collect();
            spent += drafting + self.anneal(&mut record, walkers, round, drafting, spent, start.is_some());
        }
        if !matches!(self.aim, Aim::Win) {
            main.tidy(&mut record, round);
        }
        if !self.progress.is_cancelled() {
            self.progress.report(1, 1);
        }
        (record.best, spent + record.work)
    }

    fn tester(&self) -> Tester<'a> {
        Tester::new(self.site, self.aim, self.progress)
    }

    fn annealer(&self, dice: Dice) -> Annealer<'a> {
        Annealer::new(self.tester(), self.aim, dice)
    }

    fn scale(&self, best: Option<&Candidate>, defeat: i64) -> Scale<'a> {
        let best_delay = best.map(|best| best.verdict.delay);
        let head_on = if best.is_some_and(|best| best.layout.head_on == 0) { 20_000 } else { defeat / 3 };
        Scale { aim: self.aim, budget: self.site.level.budget, best_delay, head_on, defeat }
    }

    /// Has whole towns drafted until one is sturdy and, where cost is the aim, while they get cheaper. The best becomes
    /// `first`. Returns the drafters' work.
    fn draft(&self, record: &mut Record, first: &mut Candidate, round: Work, dice: &mut Dice) -> Work {
        let mut end = if matches!(self.aim, Aim::Keep(_)) { 0 } else { draft::allowance(self.site, round) };
        let mut drafters: Vec<Drafter> = (draft::TOLERANCES.into_iter().filter(|_| end > 0))
            .map(|tolerance| Drafter::new(self.tester(), &first.layout.ways, tolerance, dice.fork()))
            .collect();
        let work = |drafters: &[Drafter]| drafters.iter().map(Drafter::work).sum::<Work>();
        let (trials_before, mut fruitless) = (record.work, 0);
        loop {
            let cheapest = record.sturdy().map(Candidate::cost);
            let budget = match (cheapest, self.aim) {
                (None, _) => self.site.level.budget,
                (Some(cost), Aim::Cost) if fruitless < FRUITLESS => cost * THRIFT / 100,
                (Some(_), _) => break,
            };
            if cheapest.is_some() {
                end = end.min(draft::allowance(self.site, round) / 2);
            }
            let spent = work(&drafters) + record.work - trials_before;
            self.progress.report(spent, end + round * ROUNDS);
            if spent >= end || self.progress.is_cancelled() {
                break;
            }
            let share = (end - spent).div_ceil(drafters.len() as Work);
            drafters.par_iter_mut().for_each(|drafter| drafter.draft(budget, share));
            record.take_in(&mut drafters.iter_mut().map(|it| &mut it.tester).collect::<Vec<_>>());
            fruitless = if record.sturdy().map(Candidate::cost) == cheapest { fruitless + 1 } else { 0 };
        }
        let nearest = drafters.iter_mut().filter_map(Drafter::nearest_miss);
        let scale = self.scale(None, DEFEATS[0]);
        let others = [first.clone()].into_iter().chain(nearest).min_by_key(|it| scale.energy(it));
        let has_drafted = work(&drafters) > 0;
        if let Some(best) = record.best.clone().filter(|_| has_drafted).or(others) {
            *first = best;
        }
        work(&drafters)
    }

    /// Lets each annealer walk on from its candidate, round by round. `drafting` is the work that went before, and
    /// `planning` the work that counts against the rounds. Returns the annealers' work.
    fn anneal(
        &self,
        record: &mut Record,
        mut walkers: Vec<(Annealer, Candidate)>,
        round_work: Work,
        drafting: Work,
        planning: Work,
        has_start: bool,
    ) -> Work {
        let (mut own, mut end) = (0, round_work * ROUNDS);
        let (share, trials_before) = (round_work / walkers.len() as Work, record.work);
        for round in 0.. {
            record.take_in(&mut walkers.iter_mut().map(|(it, _)| &mut it.tester).collect::<Vec<_>>());
            let spent = planning + own + record.work - trials_before;
            let rounds_left = match (self.aim, record.sturdy(), &record.best) {
                (Aim::Win, Some(_), _) => 0,
                (Aim::Win, None, _) | (_, _, None) => ROUNDS,
                (_, Some(_), _) => IMPROVING,
                (_, None, Some(_)) => STEADYING,
            };
            end = end.min(spent + round_work * rounds_left);
            self.progress.report(drafting + spent, (drafting + end).max(1));
            if spent >= end || self.progress.is_cancelled() {
                break;
            }
            let best = if round < SETTLING { record.sturdy() } else { record.best.as_ref() };
            let restarts = self.regroup(&mut walkers, best, round, has_start || drafting > 0);
            walkers.par_iter_mut().zip(restarts).enumerate().for_each(
                |(index, ((annealer, at), restart))| {
                    let scale = self.scale(best, DEFEATS[index]);
                    let until = annealer.work() + share;
                    let from = if restart {
                        annealer.best_afresh(&scale, until - share * 2 / 3)
                    } else {
                        // Its trials may have shown it up since.
                        annealer.tester.judge(Arc::clone(&at.layout), at.controls.clone())
                    };
                    *at = annealer.anneal(from, &scale, HEATS[(round + index) % HEATS.len()], until);
                },
            );
            own = walkers.iter().map(|(annealer, _)| annealer.work()).sum();
        }
        own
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
}
