//! The ways to open a level: from the menu, from a file, from pasted text, or as it was left last time.

use std::path::Path;

use greenwave_input::Parsed;
use greenwave_traffic::Level;
use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::generate::{Generated, generate};
use greenwave_words::message;

use super::Game;
use crate::code::Solution;
use crate::library::{self, Choice, EXAMPLE, example, full_path};
use crate::open::{FileReport, Opened, is_design, load, open_bytes_with_solution};
use crate::play::work::lot_edition;
use crate::play::{FileWatch, LotOrigin, Mode, OpenLevel, OpenLot, Opening};
use crate::saves::{News, Source, fingerprint};
use crate::titles::endless_title;
use crate::{Fault, campaign, daily, traffic};

/// What stands for a file's name when a level was pasted.
fn pasted_name() -> String {
    message!(TitlePasted).into()
}

impl Game {
    pub fn open_choice(&mut self, choice: Choice) -> Result<Opening, Fault> {
        match choice {
            Choice::BuiltIn { id } => self.open_built_in(&id),
            Choice::Lot { tier, number } => self.open_built_in_lot(tier, number),
            Choice::MadeLot { tier, id } => self.open_made_lot(tier, id),
            Choice::Daily { date } => {
                let day = daily::date(&date).ok_or_else(|| Fault::broken("that is not a date"))?;
                self.open_generated(Source::Daily { date }, &message!(TitleDaily).to_string(), || {
                    daily::puzzle(day)
                })
            }
            Choice::Endless { difficulty, number } => {
                self.library.set_endless(difficulty, number);
                let title = endless_title(difficulty, number).to_string();
                self.open_generated(Source::Endless { difficulty, number }, &title, || {
                    let Generated { level, design, .. } = generate(number.into(), difficulty);
                    // The design that the level was grown around proves that both pars can be met.
                    let par = Par::met_by(&run(&level, &design));
                    (level, par)
                })
            }
        }
    }

    /// Opens the level that was open last. If there was none, or it has gone, that is the first stage that
    /// hasn't been won.
    pub fn resume(&mut self) -> Result<Opening, Fault> {
        if let Some(opening) = self.library.last_opened().and_then(|source| self.reopen(source)) {
            return Ok(opening);
        }
        let stage = campaign::stages()
            .find(|stage| !stage.is_hard && self.library.has_no_stars(stage))
            .or(campaign::stages().next());
        self.open_built_in(&stage.ok_or_else(|| Fault::broken("the campaign is empty"))?.id)
    }

    fn reopen(&mut self, source: Source) -> Option<Opening> {
        let opening = match source {
            Source::BuiltIn { id } => self.open_built_in(&id),
            // A pipe can't be read twice, and would never answer.
            Source::File { path, .. } if !Path::new(&path).is_file() => return None,
            Source::File { path, .. } => self.open_file(Path::new(&path)),
            Source::Daily { date } => self.open_choice(Choice::Daily { date }),
            Source::Endless { difficulty, number } => {
                self.open_choice(Choice::Endless { difficulty, number })
            }
            Source::Lot { tier, ref id } => {
                match tier.puzzles().iter().position(|puzzle| lot_edition(&puzzle.lot) == *id) {
                    Some(index) => self.open_built_in_lot(tier, index + 1),
                    None => self.open_made_lot(tier, id.clone()),
                }
            }
            Source::Text { .. } => {
                let level = self.library.saved_level(&source)?;
                self.open_read(level, &message!(TitleLot).to_string(), None).map(|level| level.opening())
            }
        };
        // The player has seen the file's warnings before.
        opening.ok().map(|opening| Opening { warnings: FileReport::default(), shared_slot: None, ..opening })
    }

    /// A level that has been opened once comes from its record, so a changed generator can't take it away.
    fn open_generated(
        &mut self,
        source: Source,
        title: &str,
        make: impl FnOnce() -> (Level, Par),
    ) -> Result<Opening, Fault> {
        if let Some(Opened::Traffic(level)) = self.library.saved_level(&source) {
            return Ok(self.open(source, Mode::traffic(level)).opening());
        }
        let (mut level, par) = make();
        level.name = format!("{title}: {}", level.name);
        let opening = self.open(source.clone(), Mode::traffic(level)).opening();
        self.library.set_par(&source, par);
        Ok(opening)
    }

    /// Opens a stage of the campaign, or the example.
    pub fn open_built_in(&mut self, id: &str) -> Result<Opening, Fault> {
        let session = match campaign::stage(id) {
            Some(stage) => traffic::Session::starting_with(stage.level.clone(), stage.starter.clone()),
            None if id == EXAMPLE => traffic::Session::new(example()),
            None => return Err(Fault::broken(format!("there is no level called {id}"))),
        };
        Ok(self.open(Source::BuiltIn { id: id.into() }, Mode::Traffic { session, playback: None }).opening())
    }

    pub fn open_file(&mut self, path: &Path) -> Result<Opening, Fault> {
        let (file, bytes) = (path.to_string_lossy(), load(path)?);
        let Parsed { value: (level, solution), warnings } = open_bytes_with_solution(&file, &bytes)?;
        self.open_read(level, &file, Some(full_path(path)))?.file_watch = FileWatch::of(&bytes);
        self.opening_with(solution, FileReport::new(path, warnings))
    }

    /// Opens the level's file again. The player's work stays, as far as it still fits.
    pub fn reload(&mut self) -> Result<Opening, Fault> {
        let path = self.level()?.file().ok_or_else(|| Fault::wrong_mode("a level from a file"))?.to_owned();
        let opening = self.open_file(&path)?;
        self.library.withdraw(&News::LevelChanged);
        Ok(opening)
    }

    /// Opens a file that was dropped on the window: a level, or a design for the one that is open.
    pub fn open_dropped(&mut self, path: &Path) -> Result<Opening, Fault> {
        let not_a_level = match self.open_file(path) {
            Err(fault) if is_design(path) => fault,
            opened => return opened,
        };
        let Some(level) = self.level.as_mut().filter(|level| level.link.is_some()) else {
            return Err(not_a_level);
        };
        let warnings = level.traffic().map_err(|_| not_a_level)?.import(path)?;
        Ok(Opening { warnings, ..level.opening() })
    }

    /// Opens a level code, or the text of any level file.
    pub fn open_pasted(&mut self, text: &str) -> Result<Opening, Fault> {
        let Parsed { value: (level, solution), warnings } =
            open_bytes_with_solution(&pasted_name(), text.as_bytes()).map_err(in_plain_words)?;
        if self.is_rival(&level, solution.as_ref()) {
            return self.opening_with(solution, FileReport::new(pasted_name(), warnings));
        }
        match campaign::stages().find(|stage| matches!(&level, Opened::Traffic(it) if *it == stage.level)) {
            Some(stage) => self.open_built_in(&stage.id).map(drop)?,
            None => self.open_read(level, &pasted_name(), None).map(drop)?,
        }
        self.opening_with(solution, FileReport::new(pasted_name(), warnings))
    }

    /// `key` is that of a [`library::RecentLevel`].
    pub fn open_recent(&mut self, key: &str) -> Result<Opening, Fault> {
        let gone = || Fault::refused(message!(LevelGone));
        match self.library.find_recent(key).ok_or_else(gone)? {
            Source::File { path, .. } => self.open_file(Path::new(&path)),
            pasted => {
                let level = self.library.saved_level(&pasted).ok_or_else(gone)?;
                Ok(self.open_read(level, &pasted_name(), None)?.opening())
            }
        }
    }

    /// Opens a level that has been read. With no `path` to be found under, it is saved whole and known by its text.
    fn open_read(
        &mut self,
        level: Opened,
        file: &str,
        path: Option<String>,
    ) -> Result<&mut OpenLevel, Fault> {
        let number = match (&level, &path) {
            (Opened::Parking(pack), Some(path)) => self.library.place_in_pack(path).clamp(1, pack.len()),
            _ => 1,
        };
        let title = library::recent_title(&level, path.as_deref());
        let mode = match level {
            Opened::Traffic(level) => Mode::traffic(level),
            Opened::Parking(pack) => Mode::parking(OpenLot::new(LotOrigin::file(file), pack.into(), number)?),
        };
        let source = match path {
            Some(path) => Source::File { path, number },
            None => Source::Text { id: fingerprint(&mode.text()) },
        };
        self.library.add_recent(&source, title);
        Ok(self.open(source, mode))
    }

    /// Whether a code has another design for the open level. It then belongs on that level's chart, even if the level
    /// is a daily puzzle or a file, which a code can't name.
    fn is_rival(&self, level: &Opened, solution: Option<&Solution>) -> bool {
        let open = self.level.as_ref().and_then(|open| open.recorded_traffic().ok());
        let (Some((_, session)), Opened::Traffic(level), Some(Solution::Design(design))) =
            (open, level, solution)
        else {
            return false;
        };
        **session.level() == *level && session.design() != design
    }

    /// The level that has just been opened. Work that came with it goes into a slot, and not on the board.
    fn opening_with(&mut self, solution: Option<Solution>, warnings: FileReport) -> Result<Opening, Fault> {
        let (level, library) = self.level_and_library()?;
        let shared_slot = solution.and_then(|solution| library.add_shared_work(level, solution));
        Ok(Opening { warnings, shared_slot, ..level.opening() })
    }
}

/// Whoever pastes the wrong text was after a code, and has no use for a list of file formats.
fn in_plain_words(report: FileReport) -> FileReport {
    if !matches!(&report.problems[..], [only] if only.message == message!(LotNoLevel).to_string()) {
        return report;
    }
    FileReport::error(report.file, message!(CodeMissing))
}
