//! What a smaller size has cost a draft. The board no longer shows it, so it is put into words.

use super::Draft;

/// How many there are of a kind of thing, and what one and several of them are called.
pub(super) type Stock = (usize, [&'static str; 2]);

/// Nothing, if `after` has as much of everything as `before`.
pub(super) fn between(before: &Draft, after: &Draft) -> Option<String> {
    let stocks = |draft: &Draft| match draft {
        Draft::Traffic(draft) => draft.stocks(),
        Draft::Parking(draft) => draft.stocks(),
    };
    let lost: Vec<Stock> = std::iter::zip(stocks(before), stocks(after))
        .map(|((had, names), (has, _))| (had.saturating_sub(has), names))
        .filter(|&(count, _)| count > 0)
        .collect();
    let items: Vec<String> =
        lost.iter().map(|&(count, names)| format!("{count} {}", names[usize::from(count > 1)])).collect();
    let list = match items.split_last()? {
        (only, []) => only.clone(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    };
    let them = if matches!(lost[..], [(1, _)]) { "it" } else { "them" };
    Some(format!("The smaller size has removed {list}. Undo brings {them} back."))
}
