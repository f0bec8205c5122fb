//! The edits to a draft's railways.

use greenwave_traffic::Level;
use greenwave_traffic::railway::{
    LONGEST_PERIOD, MAX_RAILWAYS, Railway, SHORTEST_CLOSED, SHORTEST_OPEN, Track,
};
use greenwave_traffic::time::{MAX_RUN, Ticks, seconds, ticks};
use greenwave_words::message;
use serde::Deserialize;
use ts_rs::TS;

use super::traffic::within;
use crate::Fault;

/// In seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Timetable {
    First,
    Every,
    Closed,
}

pub(super) fn toggle(level: &mut Level, track: Track) -> Result<(), Fault> {
    if let Some(index) = level.railways.iter().position(|it| it.track == track) {
        level.railways.remove(index);
    } else if !level.contains(track.cell(1)) {
        return Err(Fault::refused(message!(EditorRailwayPlace)));
    } else if level.railways.iter().any(|it| it.track.is_horizontal() != track.is_horizontal()) {
        return Err(Fault::refused(message!(EditorRailwaysMeet)));
    } else {
        within(level.railways.len() + 1, 1..=MAX_RAILWAYS, message!(FigureRailways))?;
        level.railways.push(Railway::new(track));
    }
    Ok(())
}

pub(super) fn set_time(level: &mut Level, index: usize, figure: Timetable, value: f64) -> Result<(), Fault> {
    let railway = level.railways.get_mut(index).ok_or_else(|| Fault::refused(message!(EditorGone)))?;
    let time =
        |least: Ticks, most: Ticks, what| within(value, seconds(least)..=seconds(most), what).map(ticks);
    match figure {
        Timetable::First => railway.first = time(0, MAX_RUN, message!(FigureStart))?,
        Timetable::Every => {
            railway.every =
                time(railway.closed + SHORTEST_OPEN, LONGEST_PERIOD, message!(FigureTrainInterval))?
        }
        Timetable::Closed => {
            railway.closed = time(SHORTEST_CLOSED, railway.every - SHORTEST_OPEN, message!(FigureClosed))?
        }
    }
    Ok(())
}
