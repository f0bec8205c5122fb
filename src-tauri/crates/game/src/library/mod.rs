//! What is kept: settings, designs, stars, recent levels and drafts.
//!
//! [`crate::saves`] has the files and their formats. This module decides what goes into them.

mod chart;
mod choice;
mod drafts;
mod help;
mod likeness;
mod lots;
mod made_lots;
mod menu;
mod own_levels;
mod progress;
mod recent;
mod scores;
mod shared_work;
mod slots;
mod undo;

use std::path::{Path, PathBuf};

use greenwave_traffic::generate::Difficulty;
use serde_json::{Map, Value};

pub use self::chart::{Chart, ChartPoint, DesignKey, PendingChart};
pub use self::choice::Choice;
pub(crate) use self::choice::{EXAMPLE, example};
pub use self::drafts::{DraftCard, DraftKind, DraftState};
pub use self::lots::TierPage;
pub use self::menu::{Card, Menu, Shelf, Thumbnail};
pub use self::own_levels::{Holding, PackShelf, RecentCard};
pub use self::progress::{Finale, Progress};
pub use self::recent::RecentLevel;
pub(crate) use self::recent::recent_title;
pub use self::scores::{Achievement, Medal, NewRecord, ScoreStanding};
pub use self::shared_work::Trial;
pub use self::slots::{SlotCard, SlotChange};
use crate::open::{Opened, open_level_bytes};
use crate::play::OpenLevel;
use crate::saves::{News, Saves, Source};
pub use greenwave_picture::map::CampaignMap;

/// Changes are made in memory, and reach the disk with [`crate::Game::commit`]. The default library has no folder,
/// and remembers only while it lives.
#[derive(Debug, Default)]
pub struct Library {
    saves: Saves,
}

impl Library {
    pub(crate) fn at(folder: PathBuf) -> Self {
        Self { saves: Saves::at(folder) }
    }

    /// Copies the work on a level into its record, and scores what it has won.
    pub(crate) fn record(&mut self, level: &mut OpenLevel) {
        self.record_work(level);
        self.score(level);
    }

    /// With no change it touches no file, even after a failure.
    pub(crate) fn write_changes(&mut self) -> Vec<News> {
        self.saves.write_changes();
        self.saves.take_news()
    }

    /// Tries again to write what could not be written. The next commit tells how it went.
    pub fn retry_saving(&mut self) {
        self.saves.write();
    }

    /// Whether the last attempt to save, if there was one, has worked.
    pub fn is_saved(&self) -> bool {
        !self.saves.is_failing()
    }

    /// If writing has been failing, the next attempt that fails is news again.
    pub(crate) fn repeat_failure(&mut self) {
        self.saves.repeat_failure();
    }

    /// Takes back what is no news to the player, who has asked for it.
    pub(crate) fn withdraw(&mut self, news: &News) {
        self.saves.withdraw(news);
    }

    pub fn settings(&self) -> &Map<String, Value> {
        &self.saves.profile().settings
    }

    pub fn set_setting(&mut self, key: String, value: Value) {
        self.saves.change_profile().settings.insert(key, value);
    }

    pub(crate) fn last_opened(&self) -> Option<Source> {
        self.saves.profile().last()
    }

    /// The number of the lot that was open last in the pack at `path`.
    pub(crate) fn place_in_pack(&self, path: &str) -> usize {
        self.saves.profile().place_in_pack(path)
    }

    /// Notes the level that endless play has reached.
    pub(crate) fn set_endless(&mut self, difficulty: Difficulty, number: u32) {
        self.saves.change_profile().endless.insert(difficulty, number);
    }

    /// Notes the vehicle that the player has made a lot's target.
    pub(crate) fn set_target(&mut self, lot: &Source, name: &str) {
        self.saves.change(lot).target = Some(name.into());
    }

    /// A level that has no file, and is kept whole in its record.
    pub(crate) fn saved_level(&mut self, source: &Source) -> Option<Opened> {
        Some(open_level_bytes("", self.kept_text(source)?.as_bytes()).ok()?.value)
    }

    pub(crate) fn kept_text(&mut self, source: &Source) -> Option<String> {
        self.saves.text(source)
    }

    pub(crate) fn keep_text(&mut self, source: &Source, text: String) {
        self.saves.keep_text(source, text);
    }
}

/// What a file is known by among the saves. It is shown too, so on Windows it goes without `\\?\`.
pub(crate) fn full_path(path: &Path) -> String {
    dunce::canonicalize(path).unwrap_or_else(|_| path.into()).to_string_lossy().into()
}
