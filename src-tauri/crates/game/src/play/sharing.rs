//! The open level as something to pass on: codes, pictures and design files.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_parking::{Lot, Move};
use greenwave_traffic::file::write_design;
use greenwave_traffic::{Design, Level};
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::{LotOrigin, Mode, OpenLevel};
use crate::campaign::Stage;
use crate::open::{FileReport, Opened};
use crate::picture::{self, Theme, Watch};
use crate::traffic::DesignView;
use crate::write::stem_for;
use crate::{Fault, code};

/// A copy of the level and of the player's work, to make codes, pictures and files of while the game goes on.
#[derive(Debug, Clone)]
pub struct LevelCopy(Kind);

#[derive(Debug, Clone)]
enum Kind {
    Traffic {
        level: Arc<Level>,
        design: Design,
        stage: Option<&'static Stage>,
    },
    /// With the player's moves, if they win.
    Parking {
        lot: Lot,
        /// The lot with the name for its pictures, which a built-in lot takes from its place.
        captioned: Lot,
        moves: Option<Vec<Move>>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Codes {
    pub level: String,
    /// Missing until the player has built something, or has won the lot.
    pub with_work: Option<String>,
}

impl LevelCopy {
    /// A level that is not open, or the first lot of a pack. With no `design`, it is as a player finds it.
    pub(crate) fn of(level: Opened, design: Option<Design>) -> Self {
        Self(match level {
            Opened::Traffic(level) => {
                let design = design.unwrap_or_else(|| level.starting_design());
                Kind::Traffic { level: level.into(), design, stage: None }
            }
            Opened::Parking(mut pack) => {
                let lot = pack.swap_remove(0).lot;
                Kind::Parking { captioned: lot.clone(), lot, moves: None }
            }
        })
    }

    pub fn codes(&self) -> Codes {
        match &self.0 {
            Kind::Traffic { level, design, stage } => {
                // Whoever pastes a stage has its briefing already.
                let carried = stage.map_or(&**level, |stage| &stage.level);
                let is_changed = *design != level.starting_design();
                Codes {
                    level: code::of_level(carried, None),
                    with_work: is_changed.then(|| code::of_level(carried, Some(design))),
                }
            }
            Kind::Parking { lot, moves, .. } => Codes {
                level: code::of_lot(lot, None),
                with_work: moves.as_deref().map(|moves| code::of_lot(lot, Some(moves))),
            },
        }
    }

    /// A name to suggest, without its ending. It is only letters, digits and hyphens, whatever the level's is.
    pub fn file_stem(&self) -> String {
        match &self.0 {
            Kind::Traffic { level, .. } => stem_for(&level.name),
            Kind::Parking { captioned, .. } => {
                captioned.name().map_or_else(|| "parking-lot".into(), stem_for)
            }
        }
    }

    /// The text of a design file. A lot has none.
    pub fn design_file(&self) -> Result<String, Fault> {
        let Kind::Traffic { level, design, .. } = &self.0 else {
            return Err(Fault::wrong_mode("a traffic level"));
        };
        Ok(write_design(design, level))
    }

    /// In the light theme.
    pub fn png(&self) -> Vec<u8> {
        self.png_in(Theme::Light, &AtomicBool::new(false)).expect("nothing cancels it")
    }

    /// A lot is shown as it starts, so that the picture is a puzzle.
    pub fn png_in(&self, theme: Theme, cancelled: &AtomicBool) -> Result<Vec<u8>, Fault> {
        match &self.0 {
            Kind::Traffic { level, design, .. } => {
                picture::level_png_in(theme, level, design, cancelled).ok_or(Fault::Cancelled)
            }
            Kind::Parking { captioned: lot, moves, .. } => {
                Ok(picture::lot_png_in(theme, lot, moves.as_deref()))
            }
        }
    }

    /// In the light theme.
    pub fn gif(&self, watch: Watch) -> Result<Vec<u8>, Fault> {
        self.gif_in(Theme::Light, watch)
    }

    /// The run of the player's design. For a lot, the player's win, or else the solver's.
    pub fn gif_in(&self, theme: Theme, watch: Watch) -> Result<Vec<u8>, Fault> {
        let made = match &self.0 {
            Kind::Traffic { level, design, .. } => picture::run_gif_in(theme, level, design, watch),
            Kind::Parking { captioned: lot, moves, .. } => {
                let moves = moves.clone().map_or_else(|| picture::solution(lot, watch.cancelled), Ok)?;
                picture::moves_gif_in(theme, lot, &moves, watch)
            }
        };
        Ok(made.ok_or(Fault::Cancelled)?.bytes)
    }
}

impl OpenLevel {
    pub fn copy(&self) -> LevelCopy {
        LevelCopy(match &self.mode {
            Mode::Traffic { session, .. } => Kind::Traffic {
                level: session.level().clone(),
                design: session.design().clone(),
                stage: self.stage(),
            },
            Mode::Parking(lot) => {
                // A vehicle that was slid there and back has made a move of no distance.
                let moves = lot.session.done().iter().copied().filter(|step| step.by != 0).collect();
                let is_solved = lot.session.lot().is_won() && lot.session.moves() > 0;
                let start = lot.session.start();
                let is_built_in = matches!(lot.origin, LotOrigin::BuiltIn { .. });
                let captioned =
                    if is_built_in { start.clone().with_name(&lot.title()) } else { start.clone() };
                Kind::Parking { lot: start.clone(), captioned, moves: is_solved.then_some(moves) }
            }
        })
    }

    /// Imports a design into the level that `asked_for` was taken from, unless another has been opened since.
    pub fn import_design(
        &mut self,
        asked_for: &LevelCopy,
        path: &Path,
    ) -> Result<(DesignView, FileReport), Fault> {
        let session = match (&mut self.mode, &asked_for.0) {
            (Mode::Traffic { session, .. }, Kind::Traffic { level, .. })
                if Arc::ptr_eq(level, session.level()) =>
            {
                session
            }
            _ => return Err(Fault::refused(message!(ImportTooLate))),
        };
        let warnings = session.import(path)?;
        Ok((session.view(), warnings))
    }
}
