//! What an edit has cost a draft, in words, where the board doesn't make that plain.

use greenwave_words::{Message, message};

use super::{Draft, DraftEdit, LotEdit, TrafficEdit, starter};

/// What an edit may remove.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Entrances,
    Exits,
    Scenery,
    Roads,
    Railways,
    Walkers,
    Landmarks,
    Labels,
    Starter,
    Vehicles,
    Walls,
}

/// How many there are of a kind of thing.
pub(super) type Stock = (usize, Kind);

pub(super) fn of(edit: &DraftEdit, before: &Draft, after: &Draft) -> Option<Message> {
    let notes = [removal(edit, before, after), raised_budget(edit, before, after)];
    let notes = Vec::from_iter(notes.into_iter().flatten());
    (!notes.is_empty()).then(|| Message::sentences(notes))
}

/// A smaller size removes things out of sight, and the eraser can take the gates of several colours from one cell.
/// An area takes along what only reaches into it, and any edit may leave the starter design with less.
fn removal(edit: &DraftEdit, before: &Draft, after: &Draft) -> Option<Message> {
    let among = |kinds: &[Kind]| {
        let mut lost = lost(before, after, Draft::stocks);
        lost.retain(|(_, kind)| kinds.contains(kind));
        let (things, total) = listed(&lost);
        (total > 0).then(|| message!(RemovedByEditing { things, total }))
    };
    let grows = |rows: i32, columns: i32| matches!(before, Draft::Traffic(draft) if rows >= draft.level.rows && columns >= draft.level.columns);
    match edit {
        &DraftEdit::Traffic(TrafficEdit::Resize { rows, columns }) if grows(rows, columns) => {
            among(&[Kind::Landmarks, Kind::Starter])
        }
        DraftEdit::Traffic(TrafficEdit::Resize { .. }) | DraftEdit::Parking(LotEdit::Resize { .. }) => {
            let (things, total) = listed(&lost(before, after, Draft::stocks));
            (total > 0).then(|| message!(RemovedByResizing { things, total }))
        }
        DraftEdit::Traffic(TrafficEdit::Erase { .. } | TrafficEdit::EraseFor { .. }) => {
            let (things, total) = listed(&lost(before, after, Draft::gates));
            (total > 1).then(|| message!(RemovedByErasing { things })).or_else(|| among(&[Kind::Starter]))
        }
        DraftEdit::Traffic(TrafficEdit::EraseArea { .. }) => {
            among(&[Kind::Entrances, Kind::Exits, Kind::Walkers, Kind::Starter])
        }
        DraftEdit::Traffic(
            TrafficEdit::MoveArea { .. } | TrafficEdit::Paste { .. } | TrafficEdit::Fill { .. },
        ) => among(&[Kind::Walkers, Kind::Landmarks, Kind::Starter]),
        DraftEdit::Traffic(_) => among(&[Kind::Starter]),
        DraftEdit::Parking(_) => None,
    }
}

fn raised_budget(edit: &DraftEdit, before: &Draft, after: &Draft) -> Option<Message> {
    let (Draft::Traffic(before), Draft::Traffic(after)) = (before, after) else { return None };
    let (budget, cost) = (after.level.budget, starter::cost(&after.level));
    let is_chosen = matches!(edit, DraftEdit::Traffic(TrafficEdit::Budget { .. }));
    (budget == cost && budget != before.level.budget && !is_chosen)
        .then(|| message!(EditorBudgetForStarter { budget: Message::dollars(budget) }))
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
        .map(|((had, kind), (has, _))| (had.saturating_sub(has), kind))
        .filter(|&(count, _)| count > 0)
        .collect()
}

/// The things as a list, and how many they are in all.
fn listed(stocks: &[Stock]) -> (Message, usize) {
    let items = stocks.iter().map(|&(count, kind)| match kind {
        Kind::Entrances => message!(CountEntrances { count }),
        Kind::Exits => message!(CountExits { count }),
        Kind::Scenery => message!(CountScenery { count }),
        Kind::Roads => message!(CountRoads { count }),
        Kind::Railways => message!(CountRailways { count }),
        Kind::Walkers => message!(CountWalkers { count }),
        Kind::Landmarks => message!(CountLandmarks { count }),
        Kind::Labels => message!(CountLabels { count }),
        Kind::Starter => message!(CountStarter { count }),
        Kind::Vehicles => message!(CountVehicles { count }),
        Kind::Walls => message!(CountWalls { count }),
    });
    (Message::list(message!(ListAnd), items), stocks.iter().map(|(count, _)| count).sum())
}
