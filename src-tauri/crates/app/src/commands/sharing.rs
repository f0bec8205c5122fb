//! Level codes, pictures, recent levels, and files that arrive or change by themselves.

use std::path::PathBuf;

use greenwave_game::file_type::FileType;
use greenwave_game::library::{RecentCard, RecentLevel};
use greenwave_game::picture::{Theme, Watch};
use greenwave_game::play::{Codes, LevelCopy, Opening};
use greenwave_game::{Fault, Game};
use greenwave_traffic::analysis::Report;
use greenwave_words::{Message, message};

use super::files::export;
use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

pub fn level_codes(request: &Request) -> Reply<Codes> {
    Ok(request.level(|level| Ok(level.copy()))?.codes())
}

pub fn open_pasted(request: &Request, text: String) -> Reply<Opening> {
    request.game(|game| game.open_pasted(&text))
}

pub fn try_design(request: &Request, name: String) -> Reply<Report> {
    let trial = request.game_at_level(|game| game.trial(&name))?;
    request.job(Lane::Foreground, |cancelled| trial.run(cancelled))?.ok_or(Fault::Cancelled)
}

/// Copies what a picture is to show.
type Subject = fn(&Request) -> Reply<LevelCopy>;

fn open_level(request: &Request) -> Reply<LevelCopy> {
    request.level(|level| Ok(level.copy()))
}

/// The level as it is now, and where the player wants a picture of it.
fn place_picture(
    request: &Request,
    subject: Subject,
    title: Message,
    file_type: FileType,
) -> Reply<(LevelCopy, PathBuf)> {
    let dialog = request.file_dialog(title)?;
    let copy = subject(request)?;
    let path = dialog.save(file_type, format!("{}.{}", copy.file_stem(), file_type.ending).into())?;
    Ok((copy, path))
}

pub fn export_png(request: &Request, theme: Option<Theme>) -> Reply<String> {
    save_png(request, open_level, theme)
}

pub(super) fn save_png(request: &Request, subject: Subject, theme: Option<Theme>) -> Reply<String> {
    let (copy, path) = place_picture(request, subject, message!(DialogSavePng), FileType::PNG)?;
    let png = request.job(Lane::Foreground, |cancelled| copy.png_in(theme.unwrap_or_default(), cancelled))?;
    export(&path, &png?)
}

pub fn export_gif(request: &Request, progress: Channel<f32>, theme: Option<Theme>) -> Reply<String> {
    save_gif(request, open_level, progress, theme)
}

pub(super) fn save_gif(
    request: &Request,
    subject: Subject,
    progress: Channel<f32>,
    theme: Option<Theme>,
) -> Reply<String> {
    let (copy, path) = place_picture(request, subject, message!(DialogSaveGif), FileType::GIF)?;
    let gif = request.job(Lane::Foreground, |cancelled| {
        progress.send(0.0);
        copy.gif_in(theme.unwrap_or_default(), Watch { cancelled, progress: &|done| progress.send(done) })
    })?;
    export(&path, &gif?)
}

pub fn watch_arrivals(request: &Request, bell: Channel<()>) -> Reply<()> {
    request.services.incoming.notice.set(bell);
    Ok(())
}

pub fn open_arrival(request: &Request) -> Reply<Option<Opening>> {
    let file = request.services.incoming.take().and_then(|path| request.services.map.unless_map(path));
    request.game(|game| file.map(|path| game.open_dropped(&path)).transpose())
}

pub fn recent_levels(request: &Request) -> Reply<Vec<RecentLevel>> {
    request.game(|game| Ok(game.library().recent()))
}

pub fn recent_card(request: &Request, key: String) -> Reply<RecentCard> {
    request.game(|game| Ok(game.library().recent_card(&key)))
}

pub fn open_recent(request: &Request, key: String) -> Reply<Opening> {
    request.game(|game| game.open_recent(&key))
}

pub fn forget_recent(request: &Request, key: String) -> Reply<()> {
    request.game(|game| {
        game.library().forget_recent(&key);
        Ok(())
    })
}

pub fn file_change(request: &Request) -> Reply<Option<String>> {
    request.game(|game| Ok(game.level().ok().and_then(|level| level.file_change())))
}

pub fn reload_file(request: &Request) -> Reply<Opening> {
    request.game_at_level(Game::reload)
}
