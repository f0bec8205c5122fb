//! Playing a parking lot, and going from one lot to another.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use greenwave_game::library::TierPage;
use greenwave_game::parking::{
    Advice, HarderJob, HarderLot, LotFilter, LotTally, MoveList, SearchProgress, Tier,
};
use greenwave_game::play::{LotHelp, LotOrigin, LotStanding, OpenLot, Opening, PackPage};
use greenwave_game::saves::Star;
use greenwave_game::{Fault, Game, PackList};
use greenwave_parking::{Grade, Move};

use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

/// The solver reports far more often than anyone can read.
const REPORT_EVERY: Duration = Duration::from_millis(100);
/// Each report has the page ask for its list again.
const RELIST_EVERY: Duration = Duration::from_millis(700);

/// Passes on a report only if `pause` has gone by since the last.
fn now_and_then<T>(pause: Duration, mut send: impl FnMut(T)) -> impl FnMut(T) {
    let mut reported = Instant::now();
    move |report| {
        if reported.elapsed() >= pause {
            reported = Instant::now();
            send(report);
        }
    }
}

fn any_seed() -> u64 {
    RandomState::new().hash_one(())
}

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
    let report = now_and_then(REPORT_EVERY, |so_far| progress.send(so_far));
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
    let made = request.job(Lane::Foreground, |cancelled| tier.generate(any_seed(), cancelled))?;
    request.game(|game| game.open_lot(LotOrigin::Generated { tier }, made.ok_or(Fault::Cancelled)?.lot))
}

pub fn grade_lot(request: &Request) -> Reply<Option<Grade>> {
    let search = on_lot(request, |lot| lot.session.par_job())?;
    request.job(Lane::Par, |cancelled| search.grade(cancelled))
}

pub fn move_list(request: &Request) -> Reply<MoveList> {
    on_lot(request, |lot| lot.session.move_list())
}

pub fn solution_list(request: &Request) -> Reply<MoveList> {
    on_lot(request, |lot| lot.solution_list())
}

pub fn go_to_move(request: &Request, moves: usize) -> Reply<LotStanding> {
    change(request, |lot| lot.session.go_to(moves))
}

pub fn board_line(request: &Request) -> Reply<Option<String>> {
    on_lot(request, |lot| lot.board_line())
}

pub fn pack_list(request: &Request, filter: LotFilter, around: usize) -> Reply<PackList> {
    request.game_at_level(|game| game.pack_list(filter, around))
}

pub fn find_pack_pars(request: &Request, bell: Channel<()>) -> Reply<()> {
    let search = on_lot(request, |lot| lot.pack_par_search())?;
    let mut ring = now_and_then(RELIST_EVERY, |()| bell.send(()));
    request.job(Lane::PackPars, |cancelled| search.run(cancelled, || ring(())))
}

pub fn stop_pack_pars(request: &Request) -> Reply<()> {
    request.cancel(Lane::PackPars);
    Ok(())
}

pub fn tier_tallies(request: &Request) -> Reply<Vec<(Tier, LotTally)>> {
    request.game(|game| Ok(game.library().tier_tallies()))
}

pub fn tier_page(request: &Request, tier: Tier, filter: LotFilter, around: Option<usize>) -> Reply<TierPage> {
    request.game(|game| Ok(game.tier_page(tier, filter, around)))
}

pub fn find_harder_lot(request: &Request) -> Reply<HarderLot> {
    let search = request.draft(|editor, _| HarderJob::of(editor))?;
    request.job(Lane::Foreground, |cancelled| search.run(any_seed(), cancelled))?
}
