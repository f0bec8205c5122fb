//! Lessons, hints and solutions for a traffic level.

use greenwave_game::traffic::DesignView;
use greenwave_game::{Demonstration, Game, Guidance, WrittenHint};
use greenwave_traffic::designer::Hint;

use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

pub fn guidance(request: &Request) -> Reply<Option<Guidance>> {
    request.game_at_level(Game::guidance)
}

pub fn written_hint(request: &Request, number: usize) -> Reply<Option<WrittenHint>> {
    request.game_at_level(|game| game.written_hint(number))
}

pub fn find_hint(request: &Request, progress: Channel<f64>) -> Reply<Hint> {
    let adviser = request.game_at_level(Game::adviser)?;
    let hint =
        request.job(Lane::Foreground, |cancelled| adviser.hint(cancelled, |done| progress.send(done)))?;
    request.game_at_level(|game| {
        let hint = hint?;
        if !hint.edits.is_empty() {
            game.note_hint()?;
        }
        Ok(hint)
    })
}

pub fn find_solution(request: &Request, progress: Channel<f64>) -> Reply<Demonstration> {
    let adviser = request.game_at_level(Game::adviser)?;
    let solution =
        request.job(Lane::Foreground, |cancelled| adviser.solution(cancelled, |done| progress.send(done)))?;
    request.game_at_level(|game| game.demonstrate(solution?))
}

pub fn adopt_solution(request: &Request) -> Reply<DesignView> {
    request.game_at_level(Game::adopt_watched)
}
