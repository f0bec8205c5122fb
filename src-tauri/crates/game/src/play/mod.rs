//! What is open: one level, with the player's work on it. Nothing here reads or writes the saves.

mod file_watch;
mod lot;
mod pack;
mod sharing;
pub(crate) mod work;

use std::path::Path;

use greenwave_traffic::Level;
use greenwave_traffic::analysis::Par;
use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::file_watch::FileWatch;
pub(crate) use self::lot::PAGE as LOTS_ON_PAGE;
pub use self::lot::{LotHelp, LotOrigin, LotSetting, LotStanding, OpenLot, PackEntry, PackPage};
pub(crate) use self::pack::{OpenPack, PackPlace};
pub use self::sharing::{Codes, LevelCopy};
use self::work::Work;
use crate::Fault;
use crate::campaign::{self, Stage};
use crate::library::Achievement;
use crate::open::FileReport;
use crate::saves::{Source, Star};
use crate::traffic::{self, DesignView, LevelView, Playback};

/// The level that is being played.
#[derive(Debug)]
pub struct OpenLevel {
    pub(crate) mode: Mode,
    /// A play-test has none, so nothing of it is saved or scored.
    pub(crate) link: Option<RecordLink>,
    pub(crate) file_watch: FileWatch,
    pub(crate) pack_place: Option<PackPlace>,
    /// Whether the run that is being watched has yet to be scored.
    pub(crate) has_new_run: bool,
}

/// Which of the two games a level belongs to, with the state of that game.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "only one level is open at a time")]
pub(crate) enum Mode {
    Traffic { session: traffic::Session, playback: Option<Box<Playback>> },
    Parking(Box<OpenLot>),
}

/// What ties an open level to its record in the saves.
#[derive(Debug)]
pub(crate) struct RecordLink {
    pub source: Source,
    pub edition: String,
    /// That which the level itself names.
    pub par: Option<Par>,
    /// The work that the record's current slot holds. A change is noticed by comparing with it.
    pub recorded: Work,
    pub last_run: Option<Score>,
    pub last_win: Option<Achievement>,
}

/// What one win earned.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Score {
    pub stars: Vec<Star>,
    /// Those that the player didn't have before.
    pub fresh: Vec<Star>,
}

/// What the page should show.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a box would change the released type, and few are made")]
pub enum Scene {
    Traffic { level: LevelView, design: DesignView },
    Parking { setting: LotSetting, standing: LotStanding },
}

/// A level that has just been opened, and what was doubtful in its file.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Opening {
    pub scene: Scene,
    pub warnings: FileReport,
    /// The slot that holds the design or the moves which came with it in a level code.
    #[serde(rename = "sharedSlot")]
    pub shared_slot: Option<String>,
}

impl Mode {
    pub(crate) fn traffic(level: Level) -> Self {
        let starter = level.starting_design();
        Self::Traffic { session: traffic::Session::starting_with(level, starter), playback: None }
    }

    pub(crate) fn parking(lot: OpenLot) -> Self {
        Self::Parking(Box::new(lot))
    }
}

impl RecordLink {
    /// The fault for asking a play-test about its record.
    pub(crate) fn missing() -> Fault {
        Fault::wrong_mode("a level that is not a play-test")
    }

    pub(crate) fn stage(&self) -> Option<&'static Stage> {
        match &self.source {
            Source::BuiltIn { id } => campaign::stage(id),
            _ => None,
        }
    }
}

impl OpenLevel {
    pub(crate) fn new(mode: Mode, link: Option<RecordLink>) -> Self {
        Self { mode, link, file_watch: FileWatch::default(), pack_place: None, has_new_run: false }
    }

    /// The level as it stands, with no warnings.
    pub(crate) fn opening(&self) -> Opening {
        let scene = match &self.mode {
            Mode::Traffic { session, .. } => {
                Scene::Traffic { level: LevelView::new(session.level()), design: session.view() }
            }
            Mode::Parking(lot) => lot.scene(),
        };
        Opening { scene, warnings: FileReport::default(), shared_slot: None }
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        self.link.as_ref().map(|link| &link.source)
    }

    /// The file that the level was read from, if it was.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.source()?.path().map(Path::new)
    }

    pub(crate) fn pack(&self) -> Option<&OpenPack> {
        self.pack_place.as_ref().map(|place| &place.within)
    }

    /// The campaign's stage that this is, if it is one.
    pub fn stage(&self) -> Option<&'static Stage> {
        self.link.as_ref()?.stage()
    }

    pub fn traffic(&mut self) -> Result<&mut traffic::Session, Fault> {
        match &mut self.mode {
            Mode::Traffic { session, .. } => Ok(session),
            Mode::Parking(_) => Err(Fault::wrong_mode("a traffic level")),
        }
    }

    /// A traffic level that is not a play-test.
    pub(crate) fn recorded_traffic(&self) -> Result<(&RecordLink, &traffic::Session), Fault> {
        let Mode::Traffic { session, .. } = &self.mode else {
            return Err(Fault::wrong_mode("a traffic level"));
        };
        Ok((self.link.as_ref().ok_or_else(RecordLink::missing)?, session))
    }

    pub fn parking(&mut self) -> Result<&mut OpenLot, Fault> {
        match &mut self.mode {
            Mode::Parking(lot) => Ok(lot),
            Mode::Traffic { .. } => Err(Fault::wrong_mode("a parking lot")),
        }
    }

    /// The run that is being watched.
    pub fn playback(&mut self) -> Result<&mut Playback, Fault> {
        match &mut self.mode {
            Mode::Traffic { playback: Some(playback), .. } => Ok(playback),
            _ => Err(Fault::wrong_mode("a run")),
        }
    }

    /// Makes `run` the one that is being watched, unless it was recorded on another level. If it is a run of the
    /// player's own design, the next [`crate::Game::commit`] scores it.
    pub fn watch(&mut self, run: Playback) -> Result<&mut Playback, Fault> {
        match &mut self.mode {
            Mode::Traffic { session, playback } if run.is_of(session.level()) => {
                self.has_new_run = true;
                Ok(playback.insert(Box::new(run)))
            }
            _ => Err(Fault::Cancelled),
        }
    }

    /// Like [`Self::watch`], for a run with other traffic than the level's.
    pub(crate) fn watch_unscored(&mut self, run: Playback) {
        if let Mode::Traffic { playback, .. } = &mut self.mode {
            (*playback, self.has_new_run) = (Some(Box::new(run)), false);
        }
    }

    /// Puts back what a traffic level starts with, which its lesson relies on. It is one step that can be undone.
    pub fn start_over(&mut self) -> Result<DesignView, Fault> {
        let session = self.traffic()?;
        session.replace(session.level().starting_design());
        Ok(session.view())
    }
}
