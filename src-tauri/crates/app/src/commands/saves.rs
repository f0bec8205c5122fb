//! The level menu, progress, named designs and settings. Saving itself needs no command: every turn ends with it.

use greenwave_game::library::{CampaignMap, Choice, Menu, Progress, SlotChange, Thumbnail};
use greenwave_game::play::Opening;
use greenwave_game::saves::News;
use greenwave_game::{Game, LevelPlace};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

/// The page decides what its settings are.
#[derive(Serialize, TS)]
#[ts(rename = "SavedSettings")]
pub struct Settings(#[ts(type = "Record<string, unknown>")] Map<String, Value>);

#[derive(Deserialize, TS)]
pub struct SettingValue(#[ts(type = "unknown")] Value);

pub fn watch_saves(request: &Request, news: Channel<News>) -> Reply<Settings> {
    request.services.store.news.set(news);
    request.cancel(Lane::Foreground);
    request.game(|game| {
        game.reset();
        Ok(Settings(game.library().settings().clone()))
    })
}

pub fn retry_saving(request: &Request) -> Reply<()> {
    request.game(|game| {
        game.library().retry_saving();
        Ok(())
    })
}

pub fn watch_closing(request: &Request, notice: Channel<()>) -> Reply<()> {
    request.services.closing.notice.set(notice);
    Ok(())
}

pub fn ready_to_close(request: &Request) -> Reply<()> {
    request.services.closing.hear_page_is_ready();
    Ok(())
}

pub fn set_setting(request: &Request, key: String, SettingValue(value): SettingValue) -> Reply<()> {
    request.host.apply_setting(&key, &value)?;
    request.game(|game| {
        game.library().set_setting(key, value);
        Ok(())
    })
}

pub fn resume(request: &Request) -> Reply<Opening> {
    request.game(Game::resume)
}

pub fn level_menu(request: &Request, dates: Vec<String>) -> Reply<Menu> {
    request.game(|game| Ok(game.menu_without_pictures(&dates)))
}

pub fn card_picture(request: &Request, choice: Choice) -> Reply<Option<Thumbnail>> {
    request.game(|game| Ok(game.card_picture(&choice)))
}

pub fn campaign_map(request: &Request) -> Reply<CampaignMap> {
    request.game(|game| Ok(game.library().campaign_map()))
}

pub fn open_choice(request: &Request, choice: Choice) -> Reply<Opening> {
    request.game(|game| game.open_choice(choice))
}

pub fn level_progress(request: &Request) -> Reply<Progress> {
    request.game_at_level(Game::progress)
}

pub fn level_place(request: &Request) -> Reply<Option<LevelPlace>> {
    request.game_at_level(Game::level_place)
}

pub fn change_slots(request: &Request, change: SlotChange) -> Reply<Option<Opening>> {
    request.game_at_level(|game| game.change_slots(change))
}
