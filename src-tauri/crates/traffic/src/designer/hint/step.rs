//! The order of the steps from a design to its target.
//!
//! Roads and arrows are added, then bridges and filters put right, then short cuts closed, then zebra crossings and
//! controls set. No kind of step undoes an earlier kind, and only what the target lacks is sold, so the steps come to an end.

use greenwave_words::{Message, message};

use super::{Hint, HintKind};
use crate::designer::judge::Candidate;
use crate::designer::site::Site;
use crate::edit::{Edit, Refusal};
use crate::{Cell, Design, Money, Piece};

/// A change of more steps than this is shown, not spelt out.
const MOST_SENTENCES: usize = 3;

#[derive(Debug)]
pub(super) struct Step {
    pub sentences: Vec<Message>,
    pub cells: Vec<Cell>,
    pub edits: Vec<Edit>,
    /// It only raises the money for the next.
    pub is_sale: bool,
}

impl Step {
    pub fn new(sentence: Message, cells: Vec<Cell>, edits: Vec<Edit>) -> Self {
        Self { sentences: vec![sentence], cells, edits, is_sale: false }
    }

    /// The step with more to say.
    pub fn saying(mut self, sentences: impl IntoIterator<Item = Message>) -> Self {
        self.sentences.extend(sentences);
        self
    }

    pub fn append(&mut self, next: Self) {
        self.sentences.extend(next.sentences);
        self.cells.extend(next.cells);
        self.edits.extend(next.edits);
    }

    pub fn joined(opening: Message, steps: Vec<Self>) -> Self {
        let summary = (steps.len() > MOST_SENTENCES).then(|| vec![opening.clone(), message!(HintRebuild)]);
        let mut whole = Self::new(opening, Vec::new(), Vec::new());
        steps.into_iter().for_each(|step| whole.append(step));
        Self { sentences: summary.unwrap_or(whole.sentences), ..whole }
    }

    pub fn into_hint(mut self, kind: HintKind, price: Money) -> Hint {
        self.cells.sort_unstable();
        self.cells.dedup();
        let wording = Message::sentences(self.sentences.drain(..));
        let Self { cells, edits, .. } = self;
        Hint { kind, clues: Vec::new(), message: wording.to_string(), cells, edits, price, wording }
    }
}

/// A design on its way to a target. Its methods give a step together with the design that results.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stage<'a> {
    pub site: &'a Site<'a>,
    pub target: &'a Candidate,
    pub design: &'a Design,
    /// What the design's loss is blamed on. Of several steps of one kind, the nearest to it comes first.
    pub trouble: Option<Cell>,
}

impl Stage<'_> {
    pub fn apply(&self, edits: &[Edit]) -> Result<Design, Refusal> {
        edits.iter().try_fold(self.design.clone(), |design, edit| edit.apply(self.site.level, &design))
    }

    pub fn distance_from_trouble(&self, cell: Cell) -> u32 {
        self.trouble.map_or(0, |it| it.row.abs_diff(cell.row) + it.column.abs_diff(cell.column))
    }

    fn take(&self, step: Step) -> Option<(Step, Design)> {
        let after = self.apply(&step.edits).ok().filter(|after| after != self.design)?;
        Some((step, after))
    }

    /// The next step without which cars would not drive as in the target, or a sale that helps pay for it.
    pub fn needed(&self) -> Option<(Step, Design)> {
        let step = (self.missing_road())
            .or_else(|| self.surplus_in_the_way(Piece::Zebra))
            .or_else(|| self.wrong_bridge())
            .or_else(|| self.wrong_filter())
            .or_else(|| self.short_cut())
            .or_else(|| self.missing_zebra())
            .or_else(|| self.wrong_signal())
            .or_else(|| self.wrong_signs())
            .or_else(|| self.signal_in_the_way())?;
        let Err(Refusal::TooDear { price, left }) = self.apply(&step.edits) else { return self.take(step) };
        // Of the sales that raise enough, the smallest, so that most of the player's work stays.
        let sales = self.surplus().into_iter();
        let (sale, _) =
            sales.min_by_key(|(_, refund)| (*refund < price - left, (price - left - refund).abs()))?;
        self.take(Step { is_sale: true, ..sale.saying([message!(HintMoneyNeeded)]) })
    }

    /// Takes away something that the target does without.
    pub fn clear_up(&self) -> Option<(Step, Design)> {
        self.take(self.surplus().into_iter().next()?.0)
    }

    pub fn clear_stale_arrows(&self) -> Option<(Step, Design)> {
        self.take(self.stale_arrows())
    }

    /// The very last differences, which matter only by way of an entrance that no car uses.
    pub fn match_arrows(&self) -> Option<(Step, Design)> {
        let mut roads = self.target.layout.design.roads.iter().filter(|(_, road)| !road.bridge);
        roads.find_map(|(&cell, road)| {
            let message = message!(HintChangeArrows { cell });
            self.take(Step::new(message, vec![cell], self.set_arrows(cell, road.arrows)))
        })
    }
}
