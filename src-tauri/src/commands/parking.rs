//! Playing a parking lot, and going from one lot to another.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use greenwave_game::Fault;
use greenwave_game::parking::{Advice, SearchProgress, Session, Tier};
use greenwave_game::saves::Star;
use greenwave_game::table::{LotHelp, LotOrigin, LotStanding, Opening, PackPage};
use greenwave_parking::Move;
use tauri::State;
use tauri::ipc::Channel;

use super::Reply;
use crate::failure::off_thread;
use crate::state::Shared;

/// The solver reports far more often than anyone can read.
const REPORT_EVERY: Duration = Duration::from_millis(100);

async fn change(
    shared: &Shared,
    work: impl FnOnce(&mut Session) -> Reply<()> + Send + 'static,
) -> Reply<LotStanding> {
    shared
        .with(|table| {
            let play = table.parking()?;
            work(&mut play.session)?;
            Ok(play.standing())
        })
        .await
}

async fn travel(shared: &Shared, step: fn(&mut Session)) -> Reply<LotStanding> {
    change(shared, move |session| {
        step(session);
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn slide_vehicle(step: Move, shared: State<'_, Shared>) -> Reply<LotStanding> {
    change(&shared, move |session| session.slide(step).map_err(Fault::refused)).await
}

#[tauri::command]
pub async fn undo_slide(shared: State<'_, Shared>) -> Reply<LotStanding> {
    travel(&shared, Session::undo).await
}

#[tauri::command]
pub async fn redo_slide(shared: State<'_, Shared>) -> Reply<LotStanding> {
    travel(&shared, Session::redo).await
}

#[tauri::command]
pub async fn restart_lot(shared: State<'_, Shared>) -> Reply<LotStanding> {
    shared
        .with(|table| {
            let play = table.parking()?;
            play.restart();
            Ok(play.standing())
        })
        .await
}

#[tauri::command]
pub async fn lot_standing(shared: State<'_, Shared>) -> Reply<LotStanding> {
    shared.with(|table| Ok(table.parking()?.standing())).await
}

/// Returns once [`lot_standing`] has the par. The player may play meanwhile.
#[tauri::command]
pub async fn find_par(shared: State<'_, Shared>) -> Reply<()> {
    let (job, left) = shared.with(|table| Ok(table.parking()?.par_search())).await?;
    let (finding, left) = off_thread(move || (job.run(&left, |_| {}), left)).await?;
    shared
        .with(move |table| {
            if left.load(Ordering::Relaxed) {
                return Err(Fault::Cancelled);
            }
            table.parking()?.session.accept(finding);
            Ok(())
        })
        .await
}

#[tauri::command]
pub async fn advise_on_lot(
    help: LotHelp,
    progress: Channel<SearchProgress>,
    shared: State<'_, Shared>,
) -> Reply<Advice> {
    let job = shared.with(|table| Ok(table.parking()?.session.solution_job())).await?;
    let mut reported = Instant::now();
    let report = move |so_far| {
        if reported.elapsed() >= REPORT_EVERY {
            reported = Instant::now();
            // A page that no longer listens has no use for an error either.
            progress.send(so_far).ok();
        }
    };
    let finding = shared.job(move |cancelled| job.run(cancelled, report)).await?;
    shared.with(move |table| Ok(table.parking()?.give(help, finding))).await
}

#[tauri::command]
pub async fn possible_targets(shared: State<'_, Shared>) -> Reply<Vec<String>> {
    shared.with(|table| table.possible_targets()).await
}

#[tauri::command]
pub async fn choose_target(name: String, shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(move |table| table.choose_target(&name)).await
}

#[tauri::command]
pub async fn pack_page(number: usize, shared: State<'_, Shared>) -> Reply<PackPage> {
    shared.with(move |table| Ok(table.parking()?.page(number))).await
}

#[tauri::command]
pub async fn pack_stars(number: usize, shared: State<'_, Shared>) -> Reply<Vec<Vec<Star>>> {
    shared.with(move |table| table.pack_stars(number)).await
}

#[tauri::command]
pub async fn open_pack_lot(number: usize, shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(move |table| table.open_pack_lot(number)).await
}

#[tauri::command]
pub async fn open_next_lot(shared: State<'_, Shared>) -> Reply<Opening> {
    shared.with(|table| table.open_next_lot()).await
}

/// Makes a lot and opens it. Without a tier, it is about as hard as the lot on the table.
#[tauri::command]
pub async fn open_new_lot(tier: Option<Tier>, shared: State<'_, Shared>) -> Reply<Opening> {
    let tier = shared.with(move |table| tier.map_or_else(|| Ok(table.parking()?.tier()), Ok)).await?;
    let seed = RandomState::new().hash_one(());
    let made = shared.job(move |cancelled| tier.generate(seed, cancelled)).await?.ok_or(Fault::Cancelled)?;
    shared.with(move |table| table.open_lot(LotOrigin::Generated { tier }, made.lot)).await
}
