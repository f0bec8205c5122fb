//! OpenStreetMap files, for the window and the command line. The `maps` crate does the work.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_input::Parsed;
use greenwave_maps::{Cutout, Frame, MAX_BYTES, Map, NoLevel, Progress, Puzzle, SIGNATURE, Side};
use greenwave_picture::traffic::LevelPicture;
use greenwave_traffic::{Cell, Direction, Level, Obstacle};
use serde::Serialize;
use ts_rs::TS;

use crate::Fault;
use crate::open::{FileReport, load_up_to};
use crate::polling::polling;

/// What a frame holds, for the page to show while it is moved.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CutoutView {
    pub frame: Frame,
    pub name: String,
    pub side: Side,
    pub obstacles: Vec<(Cell, Obstacle)>,
    pub gates: Vec<GateView>,
    pub routes: usize,
    /// How many streets cross the frame without getting a gate.
    pub left_out: usize,
    /// Why no level can be made of it.
    pub lack: Option<String>,
    pub picture: LevelPicture,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CutoutGate")]
#[non_exhaustive]
pub struct GateView {
    pub cell: Cell,
    /// The way that cars drive there.
    pub heading: Direction,
    pub is_entrance: bool,
}

/// Whether a file is meant as a map, be it a sound one or not. A pipe, which can't be read twice, isn't.
pub fn is_map(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = || File::open(path)?.take(SIGNATURE as u64).read_to_end(&mut start);
    let is_read = path.is_file().then(read).is_some_and(|read| read.is_ok());
    let is_named_so = path.to_string_lossy().to_lowercase().rsplit('.').take(2).any(|it| it == "osm");
    // Nothing else in the game can read a packed file, so one with a map's name gets a map's advice.
    is_read && (greenwave_maps::is_map(&start) || (is_named_so && greenwave_maps::is_packed(&start)))
}

/// `go_on` is told now and then which share of the file has been read, and may answer no.
pub fn open_map(path: &Path, go_on: impl FnMut(f64) -> bool) -> Result<Parsed<Map>, Fault> {
    let read = greenwave_maps::read(&load_up_to(path, MAX_BYTES)?, go_on).ok_or(Fault::Cancelled)?;
    Ok(read.map_err(|problems| FileReport::new(path, problems))?)
}

/// `report` hears a dozen times a second how much is done, from 0 to 1.
pub fn make_puzzle(
    cutout: &Cutout,
    cancelled: &AtomicBool,
    report: impl Fn(f64) + Sync,
) -> Result<Puzzle, NoLevel> {
    let progress = Progress::default();
    let poll =
        || if cancelled.load(Ordering::Relaxed) { progress.cancel() } else { report(progress.fraction()) };
    polling(poll, || cutout.puzzle(&progress))
}

impl CutoutView {
    /// Without a `side`, that of the place.
    pub fn new(map: &Map, frame: Frame, side: Option<Side>) -> Self {
        let frame = frame.limited();
        let side = side.unwrap_or_else(|| map.side(&frame));
        let cutout = Cutout::new(map, frame, side);
        let level = &cutout.level;
        Self {
            frame,
            name: level.name.clone(),
            side,
            obstacles: level.obstacles.iter().map(|(&cell, &obstacle)| (cell, obstacle)).collect(),
            gates: gates(level),
            routes: level.flows.len(),
            left_out: cutout.left_out,
            lack: cutout.lack().map(|lack| lack.to_string()),
            picture: LevelPicture::thumbnail(level, &[]),
        }
    }
}

fn gates(level: &Level) -> Vec<GateView> {
    let ends = level.flows.iter().flat_map(|flow| flow.entrances.iter().chain([&flow.exit]));
    let gate = |&cell: &Cell| {
        let (inward, is_entrance) = (level.inward(cell)?, level.is_entrance(cell));
        Some(GateView { cell, heading: if is_entrance { inward } else { inward.opposite() }, is_entrance })
    };
    std::collections::BTreeSet::from_iter(ends).into_iter().filter_map(gate).collect()
}

impl From<NoLevel> for Fault {
    fn from(why: NoLevel) -> Self {
        if why == NoLevel::Cancelled { Self::Cancelled } else { Self::refused(why) }
    }
}
