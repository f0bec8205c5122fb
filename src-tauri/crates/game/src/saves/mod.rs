//! The player's saves, as `docs/saves.md` describes them.
//!
//! A *record* holds everything about one level, a *draft* is a level from the editor, and the *profile* holds the
//! rest. The game changes a *working copy* of each in memory, and a write carries only those changes over to the
//! file as it is by then. So a write that fails can be tried again at any time, and a second copy of the game has
//! nothing overwritten.

mod best_work;
mod drafts;
mod folder;
mod help;
mod index;
mod lot_stars;
mod measure;
mod packed;
mod profile;
mod record;
mod source;
mod undo;
mod wins;

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

pub(crate) use drafts::DraftContent;
use drafts::Drafts;
use folder::Folder;
pub use help::Help;
pub(crate) use help::MarkedDesign;
use index::{INDEX, Index};
pub(crate) use lot_stars::LotStars;
use lot_stars::StarCache;
pub use measure::Measure;
pub(crate) use packed::{PackedDesign, work_id};
pub(crate) use profile::{MOST_MADE_LOTS, Profile};
pub use record::{Best, Star};
pub(crate) use record::{Record, Slot, tidy_name};
pub(crate) use source::{Source, fingerprint};
pub(crate) use undo::KeptSteps;
use undo::UndoFiles;
pub use wins::Figures;
pub(crate) use wins::{Win, front, leader};

const PROFILE: &str = "profile";

/// Something that the player should hear about their saves.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "SaveNews")]
#[non_exhaustive]
pub enum News {
    /// A save can't be read. It has been moved aside or left as it is, and `message` says which.
    Unreadable { file: String, message: String },
    /// Writing has begun to fail. No more is said until it has recovered.
    Failing { file: String, reason: String },
    /// Everything is on disk again.
    Recovered,
    /// The level is not what it was when it was last played, and the work on it still fits.
    LevelChanged,
    /// The level no longer allows `original`, which is kept. What fits of it is now called `copy`.
    Trimmed { original: String, copy: String },
    /// Another copy of the game has changed `original`, so this one's version is now called `copy`.
    Forked { original: String, copy: String },
    /// A run is lost on a level that was won when cars drove differently. A player is told this once.
    DrivingChanged,
    /// Another copy of the game has changed a draft, so this one's version is now a draft of its own.
    DraftForked,
}

/// What one save file holds.
trait Document: Default + Clone + PartialEq + Serialize + DeserializeOwned {
    /// Makes in `disk` the changes that led from `base` to `self`.
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News>;

    /// Whether its file should go.
    fn is_deleted(&self) -> bool {
        false
    }
}

#[derive(Debug, Default)]
struct WorkingCopy<T> {
    /// This copy's view as of its last read or write.
    base: T,
    mine: T,
}

impl<T: Document> WorkingCopy<T> {
    fn of(document: T) -> Self {
        Self { base: document.clone(), mine: document }
    }

    fn is_saved(&self) -> bool {
        self.base == self.mine
    }
}

/// The default has no folder, and remembers only while it lives.
#[derive(Debug, Default)]
pub(crate) struct Saves {
    folder: Option<Folder>,
    profile: WorkingCopy<Profile>,
    index: WorkingCopy<Index>,
    records: BTreeMap<String, WorkingCopy<Record>>,
    drafts: Drafts,
    undo: UndoFiles,
    star_cache: StarCache,
    /// Whether a working copy may have changed since the last attempt to write.
    is_touched: bool,
    is_failing: bool,
    news: Vec<News>,
}

impl Saves {
    pub fn at(path: PathBuf) -> Self {
        let (mut folder, mut news) = (Folder::new(path), Vec::new());
        let profile = WorkingCopy::of(folder.read(PROFILE, &mut news));
        let index = WorkingCopy::of(folder.read(INDEX, &mut news));
        Self { folder: Some(folder), profile, index, news, ..Self::default() }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile.mine
    }

    pub fn change_profile(&mut self) -> &mut Profile {
        self.is_touched = true;
        &mut self.profile.mine
    }

    /// A level's record as it is now: on disk, or here if it is still to be written.
    pub fn read(&mut self, source: &Source) -> Record {
        self.read_named(&self.record_name(source))
    }

    fn read_named(&mut self, name: &str) -> Record {
        match (self.records.get(name), &mut self.folder) {
            (Some(copy), folder) if folder.is_none() || !copy.is_saved() => copy.mine.clone(),
            (_, Some(folder)) => folder.read(name, &mut self.news),
            (_, None) => Record::default(),
        }
    }

    /// Begins work on a record, with whatever another copy of the game has added to it.
    pub fn check_out(&mut self, source: &Source) -> &mut Record {
        if self.folder.is_some() {
            self.records.retain(|_, copy| !copy.is_saved());
        }
        self.check_out_named(&self.record_name(source))
    }

    fn check_out_named(&mut self, name: &str) -> &mut Record {
        let record = self.read_named(name);
        self.is_touched = true;
        let copy = self.records.entry(name.into()).or_default();
        if copy.is_saved() {
            *copy = WorkingCopy::of(record);
        }
        &mut copy.mine
    }

    /// The working copy of the record that was checked out last.
    pub fn checked_out(&self, source: &Source) -> &Record {
        &self.records[&self.record_name(source)].mine
    }

    pub fn change(&mut self, source: &Source) -> &mut Record {
        self.is_touched = true;
        &mut self.records.entry(self.record_name(source)).or_default().mine
    }

    /// The text of a level or a pack that has no other home. It is under the source's own name, whatever record that
    /// leads to, since two codes of one level may differ in their words.
    pub fn text(&mut self, source: &Source) -> Option<String> {
        self.read_named(&source.key()).level
    }

    pub fn keep_text(&mut self, source: &Source, text: String) {
        self.check_out_named(&source.key()).level = Some(text);
    }

    /// Writes if something has changed since the last attempt.
    pub fn write_changes(&mut self) {
        if self.is_touched {
            self.write();
        }
    }

    /// Writes every working copy that isn't on disk yet.
    pub fn write(&mut self) {
        self.is_touched = false;
        let Some(folder) = &mut self.folder else { return };
        let mut failure = None;
        for (key, copy) in &mut self.records {
            failure = failure.or(folder.write(key, copy, &mut self.news).err());
        }
        failure = failure.or(folder.write(INDEX, &mut self.index, &mut self.news).err());
        failure = failure.or(self.drafts.write(folder, &mut self.news).err());
        // The open draft may have got a new id.
        if let (Some(noted), Some(open)) = (&mut self.profile.mine.draft, self.drafts.open()) {
            *noted = open.into();
        }
        failure = failure.or(folder.write(PROFILE, &mut self.profile, &mut self.news).err());
        if failure.is_none() {
            self.undo.write(folder, &mut self.news);
        }
        if std::mem::replace(&mut self.is_failing, failure.is_some()) != failure.is_some() {
            self.news.push(failure.unwrap_or(News::Recovered));
        }
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// If writing has been failing, the next attempt that fails is news again.
    pub fn repeat_failure(&mut self) {
        self.is_touched |= std::mem::take(&mut self.is_failing);
        self.news.retain(|news| !matches!(news, News::Failing { .. } | News::Recovered));
    }

    pub fn announce(&mut self, news: News) {
        self.news.push(news);
    }

    /// Takes back what is no news to the player, who has asked for it.
    pub fn withdraw(&mut self, news: &News) {
        self.news.retain(|it| it != news);
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }
}
