//! The level on the table as something to pass on, and levels that others have passed on.

use std::path::Path;
use std::sync::Arc;

use greenwave_input::Parsed;
use greenwave_parking::{Lot, Move, NO_LEVEL};
use greenwave_traffic::file::write_design;
use greenwave_traffic::{Design, Level};
use serde::Serialize;
use ts_rs::TS;

use super::{Opening, PASTED, Play, Table};
use crate::open::{FileReport, Opened, is_design, open_bytes_with_solution};
use crate::picture::{self, Watch};
use crate::traffic::DesignView;
use crate::write::stem_for;
use crate::{Fault, campaign, code};

/// A copy of the level and of the player's work, to make codes, pictures and files of away from the table.
#[derive(Debug, Clone)]
pub struct Exhibit(Kind);

#[derive(Debug, Clone)]
enum Kind {
    Traffic {
        level: Arc<Level>,
        design: Design,
    },
    /// With the player's moves, if they win.
    Parking {
        lot: Lot,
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

impl Exhibit {
    pub fn codes(&self) -> Codes {
        match &self.0 {
            Kind::Traffic { level, design } => Codes {
                level: code::of_level(level, None),
                with_work: (*design != level.blank_design()).then(|| code::of_level(level, Some(design))),
            },
            Kind::Parking { lot, moves } => Codes {
                level: code::of_lot(lot, None),
                with_work: moves.as_deref().map(|moves| code::of_lot(lot, Some(moves))),
            },
        }
    }

    /// A name to suggest, without its ending. It is only letters, digits and hyphens, whatever the level's is.
    pub fn file_stem(&self) -> String {
        let Kind::Traffic { level, .. } = &self.0 else { return "parking-lot".into() };
        stem_for(&level.name)
    }

    /// The text of a design file. A lot has none.
    pub fn design_file(&self) -> Result<String, Fault> {
        let Kind::Traffic { level, design } = &self.0 else { return Err(Fault::Cancelled) };
        Ok(write_design(design, level))
    }

    /// A lot is shown as it starts, so that the picture is a puzzle.
    pub fn png(&self) -> Vec<u8> {
        match &self.0 {
            Kind::Traffic { level, design } => picture::level_png(level, design),
            Kind::Parking { lot, .. } => picture::lot_png(lot),
        }
    }

    /// The run of the player's design. For a lot, the player's win, or else the solver's.
    pub fn gif(&self, watch: Watch) -> Result<Vec<u8>, Fault> {
        let made = match &self.0 {
            Kind::Traffic { level, design } => picture::run_gif(level, design, watch),
            Kind::Parking { lot, moves } => {
                let moves = moves.clone().map_or_else(|| picture::solution(lot, watch.cancelled), Ok)?;
                picture::moves_gif(lot, &moves, watch)
            }
        };
        Ok(made.ok_or(Fault::Cancelled)?.bytes)
    }
}

/// Whoever pastes the wrong text was after a code, and has no use for a list of file formats.
fn in_plain_words(report: FileReport) -> FileReport {
    if !matches!(&report.problems[..], [only] if only.message == NO_LEVEL) {
        return report;
    }
    let advice = "A code begins with “GW1(” and ends with “)”. Copy all of it, and paste it again.";
    FileReport::error(report.file, format_args!("there is no level code in this text. {advice}"))
}

impl Table {
    pub fn exhibit(&self) -> Result<Exhibit, Fault> {
        Ok(Exhibit(match self.play.as_ref().ok_or(Fault::Cancelled)? {
            Play::Traffic { session, .. } => {
                Kind::Traffic { level: session.level().clone(), design: session.design().clone() }
            }
            Play::Parking(play) => {
                // A vehicle that was slid there and back has made a move of no distance.
                let moves = play.session.done().iter().copied().filter(|step| step.by != 0).collect();
                let is_solved = play.session.lot().is_won() && play.session.moves() > 0;
                Kind::Parking { lot: play.session.start().clone(), moves: is_solved.then_some(moves) }
            }
        }))
    }

    /// Imports a design into the level that `asked_for` was taken from, unless another has been opened since.
    pub fn import_design(
        &mut self,
        asked_for: &Exhibit,
        path: &Path,
    ) -> Result<(DesignView, FileReport), Fault> {
        let session = self.traffic()?;
        if !matches!(&asked_for.0, Kind::Traffic { level, .. } if Arc::ptr_eq(level, session.level())) {
            return Err(Fault::refused("Another level is open by now, so the design was not imported."));
        }
        let warnings = session.import(path)?;
        Ok((session.view(), warnings))
    }

    /// Opens a level code, or the text of any level file.
    pub fn open_pasted(&mut self, text: &str) -> Result<Opening, Fault> {
        let Parsed { value: (level, solution), warnings } =
            open_bytes_with_solution(PASTED, text.as_bytes()).map_err(in_plain_words)?;
        match campaign::stages().find(|stage| matches!(&level, Opened::Traffic(it) if *it == stage.level)) {
            Some(stage) => drop(self.open_built_in(&stage.id)?),
            None => self.put_on(level, PASTED, None)?,
        }
        self.opening_with(solution, FileReport::new(PASTED, warnings))
    }

    /// Opens a file that was dropped on the window: a level, or a design for the one that is open.
    pub fn open_dropped(&mut self, path: &Path) -> Result<Opening, Fault> {
        let not_a_level = match self.open_file(path) {
            Err(fault) if self.place.is_some() && is_design(path) => fault,
            opened => return opened,
        };
        let warnings = self.traffic().map_err(|_| not_a_level)?.import(path)?;
        Ok(Opening { warnings, ..self.opening()? })
    }
}
