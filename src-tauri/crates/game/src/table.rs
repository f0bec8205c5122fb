//! What the window has open. The shell's commands are thin wrappers around this.

mod choice;
mod drafts;
mod editing;
mod help;
mod keeping;
mod made_lots;
mod menu;
mod parking;
mod progress;
mod recent;
mod reload;
mod shared_work;
mod sharing;
mod target;
mod work;

use std::path::Path;

use greenwave_input::Parsed;
use greenwave_traffic::Level;
use serde::Serialize;
use ts_rs::TS;

pub use self::choice::Choice;
pub use self::drafts::{DraftCard, DraftState};
pub use self::help::{Demonstration, Guidance};
use self::keeping::Place;
pub use self::keeping::SlotChange;
pub use self::menu::{Card, Menu, Shelf, Thumbnail};
pub use self::parking::{LotHelp, LotOrigin, LotPlay, LotSetting, LotStanding, PackEntry, PackPage};
pub use self::progress::{Finale, Progress, Score};
pub use self::recent::RecentLevel;
use self::reload::FileWatch;
pub use self::shared_work::Trial;
pub use self::sharing::{Codes, Exhibit};
use crate::Fault;
use crate::campaign::{self, Stage};
use crate::open::{FileReport, Opened, load, open_bytes_with_solution};
use crate::saves::{Saves, Source, fingerprint};
use crate::traffic::{self, DesignView, LevelView, Playback};

/// The id of the one built-in level that is not a stage of the campaign.
const EXAMPLE: &str = "brief-example";

/// What stands for a file's name when a level was pasted.
const PASTED: &str = "Pasted level";

/// What a file is known by among the saves. It is shown too, so on Windows it goes without `\\?\`.
fn full_path(path: &Path) -> String {
    dunce::canonicalize(path).unwrap_or_else(|_| path.into()).to_string_lossy().into()
}

fn example() -> Level {
    let text = include_str!("../../../../levels/brief-example.json");
    greenwave_traffic::file::read_level(text, "Example").expect("the example is valid").value
}

#[derive(Debug, Default)]
pub struct Table {
    /// Set only together with `place`, which a play-test clears. Else one level's work would be saved as another's.
    play: Option<Play>,
    place: Option<Place>,
    saves: Saves,
    file_watch: FileWatch,
}

#[derive(Debug)]
enum Play {
    Traffic { session: traffic::Session, playback: Option<Box<Playback>> },
    Parking(Box<LotPlay>),
}

impl Play {
    fn traffic(level: Level) -> Self {
        Self::Traffic { session: traffic::Session::new(level), playback: None }
    }
}

/// What the page should show.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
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

impl Table {
    pub fn open_file(&mut self, path: &Path) -> Result<Opening, Fault> {
        let (file, bytes) = (path.to_string_lossy(), load(path)?);
        let Parsed { value: (value, solution), warnings } = open_bytes_with_solution(&file, &bytes)?;
        self.put_on(value, &file, Some(full_path(path)))?;
        self.file_watch = FileWatch::of(&bytes);
        self.opening_with(solution, FileReport::new(path, warnings))
    }

    /// The campaign's stage that is open, if one is.
    pub fn stage(&self) -> Option<&'static Stage> {
        match &self.place.as_ref()?.source {
            Source::BuiltIn { id } => campaign::stage(id),
            _ => None,
        }
    }

    /// Opens a stage of the campaign, or the example.
    pub fn open_built_in(&mut self, id: &str) -> Result<Opening, Fault> {
        let session = match campaign::stage(id) {
            Some(stage) => traffic::Session::starting_with(stage.level.clone(), stage.starter.clone()),
            None if id == EXAMPLE => traffic::Session::new(example()),
            None => return Err(Fault::broken(format!("there is no level called {id}"))),
        };
        self.seat(Source::BuiltIn { id: id.into() }, Play::Traffic { session, playback: None });
        self.opening()
    }

    /// Puts a level on the table. With no `path` to be found under, it is saved whole and known by its text.
    fn put_on(&mut self, level: Opened, file: &str, path: Option<String>) -> Result<(), Fault> {
        let number = match (&level, &path) {
            (Opened::Parking(pack), Some(path)) => {
                self.saves.profile().place_in_pack(path).clamp(1, pack.len())
            }
            _ => 1,
        };
        let title = recent::title(&level, path.as_deref());
        let play = match level {
            Opened::Traffic(level) => Play::traffic(level),
            Opened::Parking(pack) => {
                Play::Parking(Box::new(LotPlay::new(LotOrigin::file(file), pack.into(), number)?))
            }
        };
        let source = match path {
            Some(path) => Source::File { path, number },
            None => Source::Text { id: fingerprint(&play.text()) },
        };
        self.add_recent(&source, title);
        self.seat(source, play);
        Ok(())
    }

    /// What is on the table, with no warnings.
    fn opening(&self) -> Result<Opening, Fault> {
        let scene = match self.play.as_ref().ok_or(Fault::Cancelled)? {
            Play::Traffic { session, .. } => {
                Scene::Traffic { level: LevelView::new(session.level()), design: session.view() }
            }
            Play::Parking(play) => play.scene(),
        };
        Ok(Opening { scene, warnings: FileReport::default(), shared_slot: None })
    }

    pub fn traffic(&mut self) -> Result<&mut traffic::Session, Fault> {
        match &mut self.play {
            Some(Play::Traffic { session, .. }) => Ok(session),
            _ => Err(Fault::Cancelled),
        }
    }

    /// The run that is being watched.
    pub fn playback(&mut self) -> Result<&mut Playback, Fault> {
        match &mut self.play {
            Some(Play::Traffic { playback: Some(playback), .. }) => Ok(playback),
            _ => Err(Fault::Cancelled),
        }
    }

    /// Takes a run that was recorded away from the table, unless another level has been opened since. It
    /// earns stars if it is a run of the player's own design.
    pub fn watch(&mut self, run: Playback) -> Result<&mut Playback, Fault> {
        let session = self.traffic()?;
        if !run.is_of(session.level()) {
            return Err(Fault::Cancelled);
        }
        let is_own = run.design() == session.design();
        self.score_run(is_own.then(|| run.report()));
        match &mut self.play {
            Some(Play::Traffic { playback, .. }) => Ok(playback.insert(Box::new(run))),
            _ => Err(Fault::Cancelled),
        }
    }
}
