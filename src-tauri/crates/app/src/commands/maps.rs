//! Making a level of an OpenStreetMap file. What is open stays open until the level is made.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use greenwave_game::Fault;
use greenwave_game::editor::EditorView;
use greenwave_game::map::{CutoutView, make_puzzle, open_map};
use greenwave_game::open::FileReport;
use greenwave_maps::{CREDIT, Cutout, Frame, MAX_CELLS, MAX_SCALE, MIN_CELLS, MIN_SCALE, Side, Sketch};
use serde::Serialize;
use ts_rs::TS;

use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MapView {
    /// The frame that it starts with.
    frame: Frame,
    /// The least and the most of a frame's rows or columns, and of its scale.
    cells: (i32, i32),
    scales: (f64, f64),
    credit: String,
    warnings: FileReport,
}

pub fn watch_maps(request: &Request, bell: Channel<String>) -> Reply<()> {
    request.services.map.notice.set(bell);
    Ok(())
}

pub fn read_map(request: &Request, progress: Channel<f64>) -> Reply<MapView> {
    let path = request.services.map.take_path()?;
    let (map, frame, warnings) = request.job(Lane::Map, |cancelled| {
        let read = open_map(&path, |done| {
            progress.send(done);
            !cancelled.load(Ordering::Relaxed)
        })?;
        let frame = read.value.frame(None, None)?;
        Ok::<_, Fault>((read.value, frame, read.warnings))
    })??;
    request.services.map.keep(Some(Arc::new(map)));
    Ok(MapView {
        frame,
        cells: (MIN_CELLS, MAX_CELLS),
        scales: (MIN_SCALE, MAX_SCALE),
        credit: CREDIT.into(),
        warnings: FileReport::new(path, warnings),
    })
}

pub fn sketch_map(request: &Request, centre: [f64; 2], reach: f64) -> Reply<Sketch> {
    Ok(request.services.map.get()?.sketch(centre, reach))
}

pub fn snap_frame(request: &Request, frame: Frame) -> Reply<Frame> {
    Ok(request.services.map.get()?.snapped(frame))
}

pub fn preview_cutout(request: &Request, frame: Frame, side: Option<Side>) -> Reply<CutoutView> {
    Ok(CutoutView::new(&*request.services.map.get()?, frame, side))
}

pub fn make_map_level(
    request: &Request,
    frame: Frame,
    progress: Channel<f64>,
    side: Option<Side>,
) -> Reply<EditorView> {
    let map = request.services.map.get()?;
    let puzzle = request.job(Lane::Map, |cancelled| {
        let cutout = Cutout::new(&map, frame, side.unwrap_or_else(|| map.side(&frame.limited())));
        make_puzzle(&cutout, cancelled, |done| progress.send(done))
    })??;
    super::editor::open(request, |game| Ok(game.start_draft_from(puzzle)))
}

pub fn stop_map_work(request: &Request) -> Reply<()> {
    request.cancel(Lane::Map);
    Ok(())
}

pub fn close_map(request: &Request) -> Reply<()> {
    request.services.map.keep(None);
    stop_map_work(request)
}
