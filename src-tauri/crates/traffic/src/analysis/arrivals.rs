//! Who arrives where, and when. It depends on the level alone.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::railway::Railway;
use crate::sim::{Schedule, setting_out};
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

/// The vehicles of one colour and kind that come to one entrance, bound for one exit.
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
    /// When the last car arrives, or the last walker sets out.
    pub seconds: f64,
    /// In the level's order.
    pub streams: Vec<Stream>,
    /// For each entry of walkers, marks as for cars of when they set out.
    pub walkers: Vec<Vec<(f64, u32)>>,
    /// For each railway: from when to when its crossings are shut. It is empty if they would be too many to show.
    pub closures: Vec<Vec<(f64, f64)>>,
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
            let place =
                *places.entry((flow.color.rgb, flow.kind, entrance, flow.exit)).or_insert_with(|| {
                    streams.push((index, entrance, Vec::new()));
                    streams.len() - 1
                });
            streams[place].2.extend(times);
        }

        let walkers = (0..level.walkers.len()).map(|entry| Vec::from_iter(setting_out(level, entry)));
        let walkers = Vec::from_iter(walkers);
        let times = streams.iter().map(|(.., times)| times).chain(&walkers);
        let last = times.flatten().copied().max().unwrap_or(0);
        let streams = streams.into_iter().map(|(flow, entrance, mut times)| {
            times.sort_unstable();
            Stream { flow, entrance, load: Load::of(&times), marks: marks(&times, last) }
        });
        Self {
            seconds: seconds(last),
            streams: streams.collect(),
            walkers: walkers.iter().map(|times| marks(times, last)).collect(),
            closures: level.railways.iter().map(|&railway| closures(railway, last)).collect(),
        }
    }
}

/// `times` are in ascending order, on a timeline that ends at `last`.
fn marks(times: &[Ticks], last: Ticks) -> Vec<(f64, u32)> {
    let stretch = last / MOST_MARKS + 1;
    let together = times.chunk_by(|a, b| a / stretch == b / stretch);
    together.map(|times| (seconds(times[0]), times.len() as u32)).collect()
}

fn closures(Railway { first, every, closed, .. }: Railway, last: Ticks) -> Vec<(f64, f64)> {
    if last / every > MOST_MARKS {
        return Vec::new();
    }
    let starts = (first..=last).step_by(every as usize);
    starts.map(|start| (seconds(start), seconds(last.min(start + closed)))).collect()
}
