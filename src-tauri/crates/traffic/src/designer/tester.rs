//! Builds and judges the candidates of one thread, counts the work, and notes the winners that may be a record.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::Progress;
use super::aim::{Aim, Rank};
use super::controls::Controls;
use super::judge::{COMPILING, Candidate, Verdict, Work, assemble, judge};
use super::layout::{Layout, Wishes};
use super::luck::{Luck, SCREENING};
use super::router::Way;
use super::site::Site;
use crate::analysis::warnings;

/// The work of thinking up a change, whatever becomes of it.
pub(super) const PROPOSING: Work = 250;
/// Layouts are remembered until they hold this many cells.
const MEMORY: usize = 100_000;

#[derive(Debug)]
pub(super) struct Tester<'a> {
    pub site: &'a Site<'a>,
    aim: Aim<'a>,
    pub progress: &'a Progress,
    layouts: HashMap<u64, Arc<Layout>>,
    verdicts: HashMap<u64, Verdict>,
    pub work: Work,
    /// The rank that a winner must beat to be a find.
    pub bar: Option<Rank>,
    /// Winners, each better than the one before as far as their first trials show.
    pub finds: Vec<Candidate>,
}

fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Candidate {
    pub fn fingerprint(&self) -> u64 {
        fingerprint((&self.layout.design, &self.controls))
    }
}

impl<'a> Tester<'a> {
    pub fn new(site: &'a Site<'a>, aim: Aim<'a>, progress: &'a Progress) -> Self {
        let (layouts, verdicts) = (HashMap::new(), HashMap::new());
        Self { site, aim, progress, layouts, verdicts, work: 0, bar: None, finds: Vec::new() }
    }

    pub fn lay_out(&mut self, ways: Vec<Way>, wishes: &Wishes) -> Arc<Layout> {
        let cells: usize = ways.iter().map(Vec::len).sum();
        self.work += 2 * cells as Work;
        if self.layouts.len() * (cells + self.site.level.prebuilt.len()) > MEMORY {
            self.layouts.clear();
        }
        let layout = self.layouts.entry(fingerprint((&ways, wishes))).or_insert_with(|| {
            self.work += 2 * COMPILING * cells as Work;
            Arc::new(Layout::new(self.site, ways, wishes))
        });
        Arc::clone(layout)
    }

    pub fn judge(&mut self, layout: Arc<Layout>, mut controls: Controls) -> Candidate {
        controls.keep_to(self.site);
        self.work += PROPOSING + 3 * layout.design.roads.len() as Work;
        let level = self.site.level;
        let verdict = *self.verdicts.entry(fingerprint((&layout.design, &controls))).or_insert_with(|| {
            let (verdict, work) = judge(level, &assemble(&layout, &controls), self.progress);
            self.work += work;
            self.aim.sharpen(verdict)
        });
        let mut candidate = Candidate { layout, controls, verdict };
        if self.is_find(&candidate) && !verdict.screened {
            self.screen(&mut candidate);
        }
        if self.is_find(&candidate) && candidate.design().violations(level).is_empty() {
            self.bar = Some(self.aim.rank(&candidate));
            self.finds.push(candidate.clone());
        }
        candidate
    }

    /// Whether there is a winner that nothing speaks against so far.
    pub fn has_sturdy_winner(&self) -> bool {
        self.bar.is_some_and(|bar| bar.luck == Luck::None)
    }

    /// Replaces what was known about a candidate.
    pub fn note(&mut self, candidate: &Candidate) {
        self.verdicts.insert(candidate.fingerprint(), candidate.verdict);
    }

    fn is_find(&self, candidate: &Candidate) -> bool {
        candidate.verdict.won
            && candidate.cost() <= self.site.level.budget
            && self.bar.is_none_or(|bar| self.aim.rank(candidate) < bar)
    }

    fn screen(&mut self, candidate: &mut Candidate) {
        let (design, run) = (candidate.design(), candidate.verdict.work);
        let (lost, work) = self.site.trials.first_lost(&design, 0..SCREENING, run, self.progress);
        self.work += work + COMPILING * design.roads.len() as Work;
        candidate.verdict.luck = lost.map_or(Luck::None, |trial| trial.luck);
        candidate.verdict.warnings = warnings(self.site.level, &design).len() as u32;
        candidate.verdict.screened = true;
        self.note(candidate);
    }
}
