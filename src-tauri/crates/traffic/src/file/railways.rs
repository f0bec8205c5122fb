//! Reads a level's `railways`.

use greenwave_input::Problems;
use greenwave_input::json::{Json, Object};
use greenwave_words::message;

use super::Purpose;
use crate::Level;
use crate::railway::{LONGEST_PERIOD, MAX_RAILWAYS, Railway, SHORTEST_CLOSED, SHORTEST_OPEN, Track};
use crate::time::{MAX_RUN, Ticks, seconds, ticks};

/// The level's flows must have been read.
pub fn read(file: &Object, level: &mut Level, purpose: Purpose, problems: &mut Problems) {
    let entries = file.items("railways", problems);
    if let Some(surplus) = entries.get(MAX_RAILWAYS) {
        return problems
            .error(surplus.place, message!(RailwaysTooMany { count: entries.len(), limit: MAX_RAILWAYS }));
    }
    for json in entries {
        let Some(railway) = railway(json, level, problems) else { continue };
        let Railway { track, every, closed, .. } = railway;
        let mut gates = level.flows.iter().flat_map(|flow| flow.entrances.iter().chain([&flow.exit]));
        if level
            .railways
            .iter()
            .any(|it| it.track == track || it.track.is_horizontal() != track.is_horizontal())
        {
            problems.error(json.place, message!(RailwaysMeet));
        } else if purpose == Purpose::Editing {
        } else if let Some(&gate) = gates.find(|&&gate| track.contains(gate)) {
            problems.error(json.place, message!(RailwayOverGate { place: level.place(gate) }));
        } else if every < closed + SHORTEST_OPEN {
            problems.error(json.place, message!(RailwayNeverOpen { least: seconds(SHORTEST_OPEN) }));
        }
        level.railways.push(railway);
    }
}

fn railway(json: &Json, level: &Level, problems: &mut Problems) -> Option<Railway> {
    let object =
        json.object(message!(JsonARailway), &["row", "column|col", "first", "every", "closed"], problems)?;
    let track = match (object.get("row"), object.get("column")) {
        (Some(row), None) => row.integer("\"row\"", 1..=level.rows, problems).map(Track::Row),
        (None, Some(column)) => column.integer("\"column\"", 1..=level.columns, problems).map(Track::Column),
        _ => problems.refuse(json.place, message!(RailwayRowOrColumn)),
    };
    let mut time = |key: &str, least: Ticks, most: Ticks| {
        object
            .get(key)?
            .number(format_args!("\"{key}\""), seconds(least)..=seconds(most), problems)
            .map(ticks)
    };
    let first = time("first", 0, MAX_RUN);
    let every = time("every", SHORTEST_CLOSED + SHORTEST_OPEN, LONGEST_PERIOD);
    let closed = time("closed", SHORTEST_CLOSED, LONGEST_PERIOD);
    let usual = Railway::new(track?);
    Some(Railway {
        first: first.unwrap_or(usual.first),
        every: every.unwrap_or(usual.every),
        closed: closed.unwrap_or(usual.closed),
        ..usual
    })
}
