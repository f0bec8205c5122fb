//! Titles that both the menu and an open level show.

use greenwave_parking::Lot;
use greenwave_traffic::generate::Difficulty;
use greenwave_words::{Message, message};

use crate::translation::town_name;

pub(crate) fn endless_title(difficulty: Difficulty, number: u32) -> Message {
    match difficulty {
        Difficulty::Easy => message!(TitleEasy { number }),
        Difficulty::Medium => message!(TitleMedium { number }),
        Difficulty::Hard => message!(TitleHard { number }),
        Difficulty::Expert => message!(TitleExpert { number }),
    }
}

/// Such as "Easy 3: Alder Bend". `saved` is the level's name among the saves: the town's, in English, perhaps after a
/// title.
pub(crate) fn town_title(title: Message, saved: &str) -> String {
    let town = town_name(saved.rsplit_once(": ").map_or(saved, |(_, town)| town));
    message!(TitleOfTown { title, town }).into()
}

/// Its name, or else its size.
pub(crate) fn lot_title(lot: &Lot) -> Message {
    lot.name()
        .map_or_else(|| message!(TitleLotOfSize { rows: lot.rows, columns: lot.columns }), Message::from)
}
