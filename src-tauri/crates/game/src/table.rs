//! What the window has open. The shell's commands are thin wrappers around this.

use std::path::Path;

use greenwave_input::Parsed;
use serde::Serialize;
use ts_rs::TS;

use crate::Fault;
use crate::campaign::{self, Stage};
use crate::open::{FileReport, Opened, open_level, open_level_bytes};
use crate::traffic::{self, DesignView, LevelView, Playback};

/// The id and the text of each level that comes with the game.
const BUILT_IN: &[(&str, &str)] = &[("brief-example", include_str!("../../../../levels/brief-example.json"))];

#[derive(Debug, Default)]
pub struct Table {
    play: Option<Play>,
    stage: Option<&'static Stage>,
}

#[derive(Debug)]
enum Play {
    Traffic { session: traffic::Session, playback: Option<Playback> },
}

/// What the page should show.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scene {
    Traffic { level: LevelView, design: DesignView },
}

/// A level that has just been opened, and what was doubtful in its file.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Opening {
    pub scene: Scene,
    pub warnings: FileReport,
}

impl Table {
    pub fn open_file(&mut self, path: &Path) -> Result<Opening, Fault> {
        self.begin(&path.to_string_lossy(), open_level(path)?)
    }

    /// The campaign's stage that is open, if one is.
    pub fn stage(&self) -> Option<&'static Stage> {
        self.stage
    }

    fn open_stage(&mut self, stage: &'static Stage) -> Opening {
        let session = traffic::Session::starting_with(stage.level.clone(), stage.starter.clone());
        let scene = Scene::Traffic { level: LevelView::new(session.level()), design: session.view() };
        self.play = Some(Play::Traffic { session, playback: None });
        self.stage = Some(stage);
        Opening { scene, warnings: FileReport { file: stage.id.clone(), problems: Vec::new() } }
    }

    /// Opens a stage of the campaign, or the example.
    pub fn open_built_in(&mut self, id: &str) -> Result<Opening, Fault> {
        if let Some(stage) = campaign::stage(id) {
            return Ok(self.open_stage(stage));
        }
        let found = BUILT_IN.iter().find(|(known, _)| *known == id);
        let (_, text) = found.ok_or_else(|| Fault::broken(format!("there is no level called {id}")))?;
        self.begin(id, open_level_bytes(id, text.as_bytes())?)
    }

    fn begin(&mut self, file: &str, Parsed { value, warnings }: Parsed<Opened>) -> Result<Opening, Fault> {
        let (play, scene) = match value {
            Opened::Traffic(level) => {
                let session = traffic::Session::new(level);
                let scene = Scene::Traffic { level: LevelView::new(session.level()), design: session.view() };
                (Play::Traffic { session, playback: None }, scene)
            }
            Opened::Parking(_) => return Err(Fault::broken("the window can't show parking lots yet")),
        };
        self.play = Some(play);
        self.stage = None;
        Ok(Opening { scene, warnings: FileReport { file: file.into(), problems: warnings } })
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

    /// Takes a run that was recorded away from the table, unless another level has been opened since.
    pub fn watch(&mut self, run: Playback) -> Result<&mut Playback, Fault> {
        match &mut self.play {
            Some(Play::Traffic { session, playback }) if run.is_of(session.level()) => {
                Ok(playback.insert(run))
            }
            _ => Err(Fault::Cancelled),
        }
    }
}
