//! Building on a traffic level, and running it.

use greenwave_game::Fault;
use greenwave_game::play::OpenLevel;
use greenwave_game::traffic::{CarView, DesignView, Playback, RunView, Session, Sketch};
use greenwave_traffic::area::Area;
use greenwave_traffic::edit::{Clip, DeadStretch, Edit};
use greenwave_traffic::piece::Facts;
use greenwave_traffic::sim::CarId;
use greenwave_traffic::{Piece, Signal, Ticks};

use crate::handler::Bytes;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

fn on_session<T>(request: &Request, work: impl FnOnce(&mut Session) -> T) -> Reply<T> {
    request.level(|level| level.traffic().map(work))
}

fn change(request: &Request, work: impl FnOnce(&mut Session)) -> Reply<DesignView> {
    on_session(request, |session| {
        work(session);
        session.view()
    })
}

pub fn pieces(_: &Request) -> Reply<Vec<Facts>> {
    Ok(Piece::ALL.iter().map(|piece| piece.facts()).collect())
}

pub fn preview_edit(request: &Request, edit: Edit) -> Reply<Sketch> {
    on_session(request, |session| session.sketch(&edit))
}

pub fn apply_edits(request: &Request, edits: Vec<Edit>) -> Reply<DesignView> {
    Ok(on_session(request, |session| session.edit_all(&edits).map(|()| session.view()))??)
}

pub fn preview_revision(request: &Request, edit: Edit) -> Reply<Sketch> {
    on_session(request, |session| session.sketch_revision(&edit))
}

pub fn revise_edit(request: &Request, edit: Edit) -> Reply<DesignView> {
    Ok(on_session(request, |session| session.revise(&edit).map(|()| session.view()))??)
}

pub fn copy_area(request: &Request, area: Area) -> Reply<Clip> {
    Ok(on_session(request, |session| Clip::copy(session.design(), area))??)
}

pub fn dead_stretch(request: &Request) -> Reply<Option<DeadStretch>> {
    on_session(request, |session| session.dead_stretch())
}

pub fn keep_undo(request: &Request) -> Reply<()> {
    request.game(|game| {
        game.keep_undo();
        Ok(())
    })
}

pub fn undo_edit(request: &Request) -> Reply<DesignView> {
    change(request, Session::undo)
}

pub fn redo_edit(request: &Request) -> Reply<DesignView> {
    change(request, Session::redo)
}

pub fn start_over(request: &Request) -> Reply<DesignView> {
    request.level(OpenLevel::start_over)
}

pub fn copy_timing(request: &Request, model: Signal, index: usize) -> Reply<DesignView> {
    on_session(request, |session| session.copy_timing(&model, index).map(|()| session.view()))?
}

pub fn start_run(request: &Request) -> Reply<RunView> {
    let (level, design) = on_session(request, |session| (session.level().clone(), session.design().clone()))?;
    let run = request.job(Lane::Foreground, |cancelled| Playback::record(level, &design, cancelled))?;
    request.level(|level| Ok(level.watch(run.ok_or(Fault::Cancelled)?)?.view()))
}

pub fn step_run(request: &Request, first: Ticks, count: u32) -> Reply<Bytes> {
    request.level(|level| Ok(Bytes(level.playback()?.frames(first, count))))
}

pub fn inspect_car(request: &Request, time: Ticks, car: CarId) -> Reply<Option<CarView>> {
    request.level(|level| Ok(level.playback()?.car(time, car)))
}
