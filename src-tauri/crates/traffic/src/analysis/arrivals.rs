//! Who arrives where, and when. It depends on the level alone.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::sim::Schedule;
use crate::time::{TICKS_PER_SECOND, seconds};
use crate::{Cell, Level, Ticks};

const MINUTE: Ticks = 60 * TICKS_PER_SECOND;
/// Cars that are closer together than this fraction of the timeline share a mark.
const MOST_MARKS: Ticks = 600;

/// How many cars come to a place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Load {
    pub cars: u32,
    /// The most that are due within any one minute.
    pub busiest_minute: u32,
}

impl Load {
    /// `times` are in ascending order.
    pub(super) fn of(times: &[Ticks]) -> Self {
        let mut first = 0;
        let within_a_minute = times.iter().enumerate().map(|(last, &time)| {
            while times[first] + MINUTE <= time {
                first += 1;
            }
            last + 1 - first
        });
        Self { cars: times.len() as u32, busiest_minute: within_a_minute.max().unwrap_or(0) as u32 }
    }
}

/// The cars of one colour that come to one entrance, bound for one exit.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Stream {
    /// The first of the level's flows that they belong to.
    pub flow: usize,
    pub entrance: Cell,
    pub load: Load,
    /// The seconds at which cars reach the entrance if nothing is in their way, and how many do then.
    pub marks: Vec<(f64, u32)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Arrivals {
    /// When the last car arrives.
    pub seconds: f64,
    /// In the level's order.
    pub streams: Vec<Stream>,
}

/// For each route: when its cars reach their entrance if nothing is in their way, in ascending order.
pub(super) fn times_by_route(level: &Level) -> Vec<Vec<Ticks>> {
    let mut times = vec![Vec::new(); level.flows.iter().map(|flow| flow.entrances.len()).sum()];
    for trip in Schedule::new(level).trips {
        times[trip.route as usize].push(trip.at_gate());
    }
    times
}

impl Arrivals {
    pub fn new(level: &Level) -> Self {
        let routes = (level.flows.iter().enumerate())
            .flat_map(|(index, flow)| flow.entrances.iter().map(move |&entrance| (index, flow, entrance)));
        let mut places = BTreeMap::new();
        let mut streams: Vec<(usize, Cell, Vec<Ticks>)> = Vec::new();
        for ((index, flow, entrance), times) in routes.zip(times_by_route(level)) {
            let place = *places.entry((flow.color.rgb, entrance, flow.exit)).or_insert_with(|| {
                streams.push((index, entrance, Vec::new()));
                streams.len() - 1
            });
            streams[place].2.extend(times);
        }

        let last = streams.iter().flat_map(|(.., times)| times).copied().max().unwrap_or(0);
        let stretch = last / MOST_MARKS + 1;
        let streams = streams.into_iter().map(|(flow, entrance, mut times)| {
            times.sort_unstable();
            let marks = times.chunk_by(|a, b| a / stretch == b / stretch);
            let marks = marks.map(|cars| (seconds(cars[0]), cars.len() as u32)).collect();
            Stream { flow, entrance, load: Load::of(&times), marks }
        });
        Self { seconds: seconds(last), streams: streams.collect() }
    }
}
