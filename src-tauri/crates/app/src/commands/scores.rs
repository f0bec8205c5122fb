//! Rush hour, the chart of scores, and the pictures and figures of a level's designs.

use greenwave_game::library::{Chart, DesignKey, SlotCard, Thumbnail};
use greenwave_game::traffic::{RushHour, RushHourView};
use greenwave_game::{Fault, Game};

use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

pub fn rush_hour(request: &Request) -> Reply<RushHourView> {
    let (level, design) =
        request.level(|level| level.traffic().map(|it| (it.level().clone(), it.design().clone())))?;
    let found = request.job(Lane::Foreground, |cancelled| RushHour::run(level, &design, cancelled))?;
    request.game_at_level(|game| game.show_rush_hour(found.ok_or(Fault::Cancelled)?))
}

pub fn score_chart(request: &Request) -> Reply<Chart> {
    let pending = request.game_at_level(Game::chart)?;
    request.job(Lane::Chart, |cancelled| pending.finish(cancelled))?.ok_or(Fault::Cancelled)
}

pub fn find_front(request: &Request, progress: Channel<f64>) -> Reply<()> {
    let adviser = request.game_at_level(Game::adviser)?;
    let front = request.job(Lane::Chart, |cancelled| adviser.front(cancelled, |done| progress.send(done)))?;
    request.game_at_level(|game| game.keep_front(&front?))
}

pub fn stop_charting(request: &Request) -> Reply<()> {
    request.cancel(Lane::Chart);
    Ok(())
}

pub fn design_thumbnail(request: &Request, key: DesignKey) -> Reply<Thumbnail> {
    request.game_at_level(|game| game.thumbnail(&key))
}

pub fn slot_cards(request: &Request) -> Reply<Vec<SlotCard>> {
    request.game_at_level(Game::slot_cards)
}
