//! The best winner of a search. A find becomes that only after all its trials.

use super::Progress;
use super::aim::Aim;
use super::judge::{Candidate, Work};
use super::luck::{Luck, SCREENING};
use super::site::Site;
use super::tester::Tester;

#[derive(Debug)]
pub(super) struct Record<'a> {
    site: &'a Site<'a>,
    aim: Aim<'a>,
    progress: &'a Progress,
    pub best: Option<Candidate>,
    /// The work of the trials.
    pub work: Work,
}

impl<'a> Record<'a> {
    pub fn new(site: &'a Site<'a>, aim: Aim<'a>, progress: &'a Progress) -> Self {
        Self { site, aim, progress, best: None, work: 0 }
    }

    /// The best winner, if it is sturdy.
    pub fn sturdy(&self) -> Option<&Candidate> {
        self.best.as_ref().filter(|best| best.is_sturdy())
    }

    /// Tries the testers' finds from the best down, until one holds up, and tells the testers what came of it.
    pub fn take_in(&mut self, testers: &mut [&mut Tester]) {
        let mut finds: Vec<Candidate> = testers.iter_mut().flat_map(|it| it.finds.drain(..)).collect();
        finds.sort_by_cached_key(|find| (self.aim.rank(find), find.fingerprint()));
        finds.dedup_by_key(|find| find.fingerprint());
        for mut find in finds {
            if self.is_beaten_by(&find) && find.is_sturdy() {
                let (trials, run) = (&self.site.trials, find.verdict.work);
                let (lost, work) =
                    trials.first_lost(&find.design(), SCREENING..usize::MAX, run, self.progress);
                self.work += work;
                find.verdict.luck = lost.map_or(Luck::None, |trial| trial.luck);
                testers.iter_mut().for_each(|tester| tester.note(&find));
            }
            if self.is_beaten_by(&find) {
                self.best = Some(find);
            }
        }
        let bar = self.best.as_ref().map(|best| self.aim.rank(best));
        testers.iter_mut().for_each(|tester| tester.bar = bar);
    }

    fn is_beaten_by(&self, find: &Candidate) -> bool {
        self.best.as_ref().is_none_or(|best| self.aim.rank(find) < self.aim.rank(best))
    }
}
