//! Titles that both the menu and an open level show.

use greenwave_parking::Lot;
use greenwave_traffic::generate::Difficulty;
use greenwave_words::{Message, message};

pub(crate) fn endless_title(difficulty: Difficulty, number: u32) -> Message {
    match difficulty {
        Difficulty::Easy => message!(TitleEasy { number }),
        Difficulty::Medium => message!(TitleMedium { number }),
        Difficulty::Hard => message!(TitleHard { number }),
        Difficulty::Expert => message!(TitleExpert { number }),
    }
}

/// For a lot that has no name.
pub(crate) fn lot_title(lot: &Lot) -> Message {
    message!(TitleLotOfSize { rows: lot.rows, columns: lot.columns })
}
