//! Reads a level's `walkers`.

use greenwave_input::Problems;
use greenwave_input::json::{Json, Object};
use greenwave_words::message;

use super::flows::{Timing, stage};
use super::{Purpose, cells, extras};
use crate::extras::Uncompared;
use crate::walkers::{MAX_WALKERS, MAX_WALKS, PACE, Walkers, cheapest_walk};
use crate::{Cell, Level, Obstacle};

/// The level's obstacles, railways and stages must have been read.
pub fn read(file: &Object, level: &mut Level, purpose: Purpose, problems: &mut Problems) {
    let entries = file.items("walkers", problems);
    if let Some(surplus) = entries.get(MAX_WALKS) {
        return problems
            .error(surplus.place, message!(WalkersTooMany { count: entries.len(), limit: MAX_WALKS }));
    }
    level.walkers = entries.iter().filter_map(|json| walkers(json, level, purpose, problems)).collect();
}

fn walkers(json: &Json, level: &Level, purpose: Purpose, problems: &mut Problems) -> Option<Walkers> {
    let keys = ["from", "to", "count", "interval", "start", "jitter", "stage"];
    let object = json.object(message!(JsonWalkers), &keys, problems)?;
    let [from, to] = ["from", "to"].map(|key| building(object.require(key, problems)?, level, problems));
    let (timing, stage) = (Timing::read(&object, MAX_WALKERS, problems), stage(&object, level, problems));
    let usual = Walkers::new(from?, to?);
    let walkers = Walkers {
        count: timing.count.unwrap_or(usual.count),
        interval_ms: timing.interval_ms.unwrap_or(usual.interval_ms),
        start_ms: timing.start_ms.unwrap_or(usual.start_ms),
        jitter: timing.jitter.unwrap_or(usual.jitter),
        stage,
        extras: Uncompared(extras::of(&object)),
        ..usual
    };
    let Walkers { from, to, count, interval_ms, start_ms, jitter, .. } = walkers;
    if from == to {
        return problems.refuse(json.place, message!(WalkersAtHome { cell: from }));
    }
    if purpose == Purpose::Playing {
        if cheapest_walk(level, &walkers, |_| Some(PACE)).is_none() {
            problems.error(json.place, message!(WalkersWalledIn { from, to }));
        }
        if let Some((seconds, hours)) = Timing::past_the_limit(count, interval_ms, start_ms, jitter) {
            problems.error(json.place, message!(WalkersTooLate { seconds, hours }));
        }
    }
    Some(walkers)
}

fn building(json: &Json, level: &Level, problems: &mut Problems) -> Option<Cell> {
    let object = cells::cell_object(json, message!(JsonABuilding), &[], problems)?;
    let cell = cells::written_cell(&object, problems)?;
    if level.obstacles.get(&cell) != Some(&Obstacle::Building) {
        return problems.refuse(json.place, message!(WalkersNoBuilding { cell }));
    }
    Some(cell)
}
