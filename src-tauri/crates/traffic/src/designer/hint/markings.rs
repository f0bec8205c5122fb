//! Steps that set filters and zebra crossings.

use greenwave_words::message;

use super::step::{Stage, Step};
use crate::edit::Edit;
use crate::{Cell, Money, Piece};

impl Stage<'_> {
    /// Filters that are in the way come down before others go up.
    pub(super) fn wrong_filter(&self) -> Option<Step> {
        let wanted = &self.target.layout.design.filters;
        self.surplus_in_the_way(Piece::Filter).or_else(|| {
            let (&cell, filter) =
                wanted.iter().find(|(cell, filter)| self.design.filters.get(cell) != Some(filter))?;
            let message = message!(HintPutFilter { cell, admitted: filter.describe(self.site.level) });
            Some(Step::new(message, vec![cell], vec![Edit::ToggleFilter { cell, filter: filter.clone() }]))
        })
    }

    pub(super) fn missing_zebra(&self) -> Option<Step> {
        let &cell = self.target.layout.design.zebras.difference(&self.design.zebras).next()?;
        let has_control = self.design.sign_at(cell).is_some() || self.design.signal_at(cell).is_some();
        let edits: Vec<Edit> = (has_control.then_some(Edit::Remove { cell }).into_iter())
            .chain([Edit::Place { cell, piece: Piece::Zebra }])
            .collect();
        let also = self.also_removed(&edits, &[]);
        Some(Step::new(message!(HintPutZebra { cell }), vec![cell], edits).saying(also))
    }

    pub(super) fn surplus_in_the_way(&self, piece: Piece) -> Option<Step> {
        let mut surplus = self.surplus_markings().filter(|&(it, ..)| it == piece).map(|(_, step, _)| step);
        surplus.find(|step| self.is_driven(step.cells[0]))
    }

    /// The removal of each that the target lacks, with its refund.
    pub(super) fn surplus_markings(&self) -> impl Iterator<Item = (Piece, Step, Money)> {
        let wanted = &self.target.layout.design;
        let removal = |piece: Piece, cell: Cell, edit| {
            let message = message!(HintRemove { removals: self.piece_at(piece, cell) });
            (piece, Step::new(message, vec![cell], vec![edit]), piece.price())
        };
        let filters = self.design.filters.iter().filter(|(cell, _)| !wanted.filters.contains_key(cell));
        let filters = filters.map(move |(&cell, filter)| {
            removal(Piece::Filter, cell, Edit::ToggleFilter { cell, filter: filter.clone() })
        });
        let zebras = self.design.zebras.difference(&wanted.zebras);
        filters.chain(
            zebras.map(move |&cell| removal(Piece::Zebra, cell, Edit::Place { cell, piece: Piece::Zebra })),
        )
    }
}
