//! The running game: what is open, what is kept, and the operations that need both.

mod editing;
mod forecast;
mod help;
mod lots;
mod opening;
mod packs;
mod scores;

use std::path::PathBuf;

pub use self::editing::TestStars;
pub use self::forecast::{ForecastQuestion, Forecaster};
pub use self::help::{Demonstration, Guidance, WrittenHint};
pub use self::lots::PackList;
pub use self::packs::LevelPlace;
use crate::Fault;
use crate::library::{Choice, Library, Menu, Progress, SlotChange, Thumbnail, Trial};
use crate::play::{Mode, OpenLevel, Opening};
use crate::saves::{News, Source};

/// An [`OpenLevel`] and a [`Library`]. A change to either is saved and scored by [`Self::commit`] and by nothing
/// else, so call that after each change, before reading progress or opening another level.
#[derive(Debug, Default)]
pub struct Game {
    level: Option<OpenLevel>,
    library: Library,
    generation: u64,
}

impl Game {
    /// A game that saves in `folder`. The default one remembers only while it lives.
    pub fn saving_in(folder: PathBuf) -> Self {
        Self { library: Library::at(folder), ..Self::default() }
    }

    pub fn level(&mut self) -> Result<&mut OpenLevel, Fault> {
        self.level_and_library().map(|(level, _)| level)
    }

    pub fn library(&mut self) -> &mut Library {
        &mut self.library
    }

    fn level_and_library(&mut self) -> Result<(&mut OpenLevel, &mut Library), Fault> {
        Ok((self.level.as_mut().ok_or_else(|| Fault::wrong_mode("an open level"))?, &mut self.library))
    }

    /// Goes up whenever a level is opened or closed, or another slot is put on its board.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Copies the work on the board into its record, scores it, and writes whatever has changed to disk.
    /// Returns what the player should hear about that.
    pub fn commit(&mut self) -> Vec<News> {
        self.record();
        self.library.write_changes()
    }

    /// The part of [`Self::commit`] that touches no file.
    pub(crate) fn record(&mut self) {
        if let Some(level) = &mut self.level {
            self.library.record(level);
        }
    }

    /// Has the next commit save the undo history too. Leaving a level or a design does so by itself.
    pub fn keep_undo(&mut self) {
        if let Some(level) = &mut self.level {
            self.library.keep_undo(level);
        }
    }

    /// The two halves, for the released methods that take `&self`.
    pub(crate) fn parts(&self) -> (Option<&OpenLevel>, &Library) {
        (self.level.as_ref(), &self.library)
    }

    /// For a page that starts afresh. The level may have been left half changed by a panic, so it is dropped
    /// unseen: every change that was finished is in its record by now.
    pub fn reset(&mut self) {
        self.level = None;
        self.close_level();
        self.library.repeat_failure();
    }

    /// The one way to open a level that has a record. It comes with the work that was saved for it.
    fn open(&mut self, source: Source, mode: Mode) -> &mut OpenLevel {
        self.keep_undo();
        let mut level = self.library.check_out(source, mode);
        self.library.restore_undo(&mut level);
        self.replace_level(level)
    }

    /// [`Self::open`], for a level of the player's own, which shares its record with all of the same identity.
    fn open_own(&mut self, source: Source, identity: &str, mode: Mode) -> &mut OpenLevel {
        // The level that is open may lead to another record in a moment.
        self.close_level();
        self.library.identify(&source, identity);
        self.open(source, mode)
    }

    fn replace_level(&mut self, level: OpenLevel) -> &mut OpenLevel {
        self.keep_undo();
        self.generation += 1;
        self.level.insert(level)
    }

    fn close_level(&mut self) {
        self.keep_undo();
        self.generation += 1;
        self.level = None;
    }

    /// `dates` are those of the daily puzzles to list, as [`Choice::Daily`] wants them.
    pub fn menu(&mut self, dates: &[String]) -> Menu {
        self.menu_with(dates, true)
    }

    /// Far smaller and quicker than [`Self::menu`]. [`Self::card_picture`] gives each picture when it is needed.
    pub fn menu_without_pictures(&mut self, dates: &[String]) -> Menu {
        self.menu_with(dates, false)
    }

    fn menu_with(&mut self, dates: &[String], pictures: bool) -> Menu {
        let open = self.level.as_ref();
        let menu = self.library.menu(dates, open.and_then(OpenLevel::source), pictures);
        let place = open.and_then(|level| level.pack_place.as_ref());
        Menu { pack: place.map(|place| self.library.pack_shelf(&place.within, place.number)), ..menu }
    }

    pub fn card_picture(&mut self, choice: &Choice) -> Option<Thumbnail> {
        match *choice {
            Choice::InPack { number } => {
                self.library.pack_picture(&self.level.as_ref()?.pack()?.pack, number)
            }
            _ => self.library.card_picture(choice),
        }
    }

    pub fn progress(&mut self) -> Result<Progress, Fault> {
        let (level, library) = self.level_and_library()?;
        library.progress(level)
    }

    /// Returns the level afresh if other work is on the board now.
    pub fn change_slots(&mut self, change: SlotChange) -> Result<Option<Opening>, Fault> {
        let (level, library) = self.level_and_library()?;
        library.keep_undo(level);
        let opening = library.change_slots(level, change)?.then(|| {
            library.restore_undo(level);
            level.opening()
        });
        self.generation += u64::from(opening.is_some());
        Ok(opening)
    }

    /// The design of this name, to find out how it fares. That earns nothing.
    pub fn trial(&mut self, name: &str) -> Result<Trial, Fault> {
        let (level, library) = self.level_and_library()?;
        library.trial(level, name)
    }
}
