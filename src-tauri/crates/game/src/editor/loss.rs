//! What an edit has cost a draft, in words, where the board doesn't make that plain.

use greenwave_words::{Message, message};

use super::{Draft, DraftEdit, LotEdit, TrafficEdit};

/// What an edit may remove.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Entrances,
    Exits,
    Scenery,
    Roads,
    Railways,
    Walkers,
    Landmarks,
    Labels,
    Vehicles,
    Walls,
}

/// How many there are of a kind of thing.
pub(super) type Stock = (usize, Kind);

/// A smaller size removes things out of sight, and the eraser can take the gates of several colours from one cell.
pub(super) fn of(edit: &DraftEdit, before: &Draft, after: &Draft) -> Option<Message> {
    match edit {
        DraftEdit::Traffic(TrafficEdit::Resize { .. }) | DraftEdit::Parking(LotEdit::Resize { .. }) => {
            let (things, total) = listed(&lost(before, after, Draft::stocks));
            (total > 0).then(|| message!(RemovedByResizing { things, total }))
        }
        DraftEdit::Traffic(TrafficEdit::Erase { .. } | TrafficEdit::EraseFor { .. }) => {
            let (things, total) = listed(&lost(before, after, Draft::gates));
            (total > 1).then(|| message!(RemovedByErasing { things }))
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
        Kind::Vehicles => message!(CountVehicles { count }),
        Kind::Walls => message!(CountWalls { count }),
    });
    (Message::list(message!(ListAnd), items), stocks.iter().map(|(count, _)| count).sum())
}
