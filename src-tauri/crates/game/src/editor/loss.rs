//! What an edit has cost a draft, in words, where the board doesn't make that plain.

use super::{Draft, DraftEdit, LotEdit, TrafficEdit};

/// How many there are of a kind of thing, and what one and several of them are called.
pub(super) type Stock = (usize, [&'static str; 2]);

/// A smaller size removes things out of sight, and the eraser can take the gates of several colours from one cell.
pub(super) fn of(edit: &DraftEdit, before: &Draft, after: &Draft) -> Option<String> {
    match edit {
        DraftEdit::Traffic(TrafficEdit::Resize { .. }) | DraftEdit::Parking(LotEdit::Resize { .. }) => {
            describe("The smaller size", &lost(before, after, Draft::stocks))
        }
        DraftEdit::Traffic(TrafficEdit::Erase { .. } | TrafficEdit::EraseFor { .. }) => {
            let gates = lost(before, after, Draft::gates);
            describe("The eraser", &gates).filter(|_| !matches!(gates[..], [(1, _)]))
        }
        _ => None,
    }
}

impl Draft {
    fn stocks(&self) -> Vec<Stock> {
        match self {
            Self::Traffic(draft) => draft.stocks(),
            Self::Parking(draft) => draft.stocks(),
        }
    }

    fn gates(&self) -> Vec<Stock> {
        match self {
            Self::Traffic(draft) => draft.gates(),
            Self::Parking(_) => Vec::new(),
        }
    }
}

fn lost(before: &Draft, after: &Draft, stocks: fn(&Draft) -> Vec<Stock>) -> Vec<Stock> {
    std::iter::zip(stocks(before), stocks(after))
        .map(|((had, names), (has, _))| (had.saturating_sub(has), names))
        .filter(|&(count, _)| count > 0)
        .collect()
}

/// Nothing, if nothing is lost.
fn describe(cause: &str, lost: &[Stock]) -> Option<String> {
    let items: Vec<String> =
        lost.iter().map(|&(count, names)| format!("{count} {}", names[usize::from(count > 1)])).collect();
    let list = match items.split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    };
    let them = if matches!(lost[..], [(1, _)]) { "it" } else { "them" };
    Some(format!("{cause} has removed {list}. Undo brings {them} back."))
}
