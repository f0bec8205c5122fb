//! Playing a parking lot, and going from one lot to another.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use greenwave_game::parking::{Advice, SearchProgress, Tier};
use greenwave_game::play::{LotHelp, LotOrigin, LotStanding, OpenLot, Opening, PackPage};
use greenwave_game::saves::Star;
use greenwave_game::{Fault, Game};
use greenwave_parking::Move;

use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

/// The solver reports far more often than anyone can read.
const REPORT_EVERY: Duration = Duration::from_millis(100);

fn on_lot<T>(request: &Request, work: impl FnOnce(&mut OpenLot) -> T) -> Reply<T> {
    request.level(|level| level.parking().map(work))
}

fn change(request: &Request, work: impl FnOnce(&mut OpenLot)) -> Reply<LotStanding> {
    on_lot(request, |lot| {
        work(lot);
        lot.standing()
    })
}

pub fn slide_vehicle(request: &Request, step: Move) -> Reply<LotStanding> {
    on_lot(request, |lot| lot.session.slide(step).map(|()| lot.standing()))?.map_err(Fault::refused)
}

pub fn undo_slide(request: &Request) -> Reply<LotStanding> {
    change(request, |lot| lot.session.undo())
}

pub fn redo_slide(request: &Request) -> Reply<LotStanding> {
    change(request, |lot| lot.session.redo())
}

pub fn restart_lot(request: &Request) -> Reply<LotStanding> {
    change(request, OpenLot::restart)
}

pub fn lot_standing(request: &Request) -> Reply<LotStanding> {
    on_lot(request, |lot| lot.standing())
}

pub fn find_par(request: &Request) -> Reply<()> {
    let search = on_lot(request, |lot| lot.session.par_job())?;
    let finding = request.job(Lane::Par, |cancelled| search.run(cancelled, |_| {}))?;
    on_lot(request, |lot| drop(lot.session.accept(finding)))
}

pub fn advise_on_lot(request: &Request, help: LotHelp, progress: Channel<SearchProgress>) -> Reply<Advice> {
    let search = on_lot(request, |lot| lot.session.solution_job())?;
    let mut reported = Instant::now();
    let report = |so_far| {
        if reported.elapsed() >= REPORT_EVERY {
            reported = Instant::now();
            progress.send(so_far);
        }
    };
    let finding = request.job(Lane::Foreground, |cancelled| search.run(cancelled, report))?;
    on_lot(request, |lot| lot.give(help, finding))
}

pub fn possible_targets(request: &Request) -> Reply<Vec<String>> {
    request.game_at_level(Game::possible_targets)
}

pub fn choose_target(request: &Request, name: String) -> Reply<Opening> {
    request.game_at_level(|game| game.choose_target(&name))
}

pub fn pack_page(request: &Request, number: usize) -> Reply<PackPage> {
    on_lot(request, |lot| lot.page(number))
}

pub fn pack_stars(request: &Request, number: usize) -> Reply<Vec<Vec<Star>>> {
    request.game_at_level(|game| game.pack_stars(number))
}

pub fn open_pack_lot(request: &Request, number: usize) -> Reply<Opening> {
    request.game_at_level(|game| game.open_pack_lot(number))
}

pub fn open_next_lot(request: &Request) -> Reply<Opening> {
    request.game_at_level(Game::open_next_lot)
}

pub fn open_new_lot(request: &Request, tier: Option<Tier>) -> Reply<Opening> {
    let tier = tier.map_or_else(|| on_lot(request, |lot| lot.tier()), Ok)?;
    let seed = RandomState::new().hash_one(());
    let made = request.job(Lane::Foreground, |cancelled| tier.generate(seed, cancelled))?;
    request.game(|game| game.open_lot(LotOrigin::Generated { tier }, made.ok_or(Fault::Cancelled)?.lot))
}
