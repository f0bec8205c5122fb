//! The ways to open a level: from the menu, from a file, from pasted text, or as it was left last time.

use std::path::Path;

use greenwave_input::Parsed;
use greenwave_traffic::Level;
use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::file::write_level;
use greenwave_traffic::generate::{Generated, generate};
use greenwave_words::{Language, Message, message};

use super::Game;
use crate::code::Solution;
use crate::library::{self, Choice, EXAMPLE, example, full_path};
use crate::open::{Contents, FileReport, Opened, is_design, load, open_contents, pasted_name, read_pasted};
use crate::play::work::{identity, level_edition, lot_edition};
use crate::play::{FileWatch, LotOrigin, Mode, OpenLevel, OpenLot, Opening};
use crate::saves::{News, Source, fingerprint};
use crate::titles::{endless_title, town_title};
use crate::{Fault, campaign, daily};

impl Game {
    pub fn open_choice(&mut self, choice: Choice) -> Result<Opening, Fault> {
        match choice {
            Choice::BuiltIn { id } => self.open_built_in(&id),
            Choice::Lot { tier, number } => self.open_built_in_lot(tier, number),
            Choice::MadeLot { tier, id } => self.open_made_lot(tier, id),
            Choice::InPack { number } => self.open_in_open_pack(number),
            Choice::Daily { date } => {
                let day = daily::date(&date).ok_or_else(|| Fault::broken("that is not a date"))?;
                self.open_generated(Source::Daily { date }, message!(TitleDaily), || daily::puzzle(day))
            }
            Choice::DailyLot { date } => self.open_daily_lot(date),
            Choice::Endless { difficulty, number } => {
                self.library.set_endless(difficulty, number);
                let title = endless_title(difficulty, number);
                self.open_generated(Source::Endless { difficulty, number }, title, || {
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
            _ if source.path().is_some_and(|path| !Path::new(path).is_file()) => return None,
            Source::InPack { ref pack, .. } => self.reopen_in_pack(&source, pack),
            Source::Level { .. } => return None,
            Source::File { path, .. } => self.open_file(Path::new(&path)),
            Source::Daily { date } => self.open_choice(Choice::Daily { date }),
            Source::Endless { difficulty, number } => {
                self.open_choice(Choice::Endless { difficulty, number })
            }
            Source::Lot { tier, id } => match tier.number_of(&id) {
                Some(number) => self.open_built_in_lot(tier, number),
                None => self.open_made_lot(tier, id),
            },
            Source::DailyLot { date } => self.open_daily_lot(date),
            Source::Text { .. } => self.open_kept(source, &message!(TitleLot).to_string()),
        };
        // The player has seen the file's warnings before.
        opening.ok().map(|opening| Opening { warnings: FileReport::default(), shared_slot: None, ..opening })
    }

    /// A level that has been opened once comes from its record, so a changed generator can't take it away.
    fn open_generated(
        &mut self,
        source: Source,
        title: Message,
        make: impl FnOnce() -> (Level, Par),
    ) -> Result<Opening, Fault> {
        let (mut level, par) = match self.library.saved_level(&source) {
            Some(Opened::Traffic(level)) => (level, None),
            _ => {
                let (mut level, par) = make();
                level.name =
                    Language::english().word(&message!(TitleOfTown { title: &title, town: level.name }));
                self.library.keep_text(&source, write_level(&level));
                (level, Some(par))
            }
        };
        level.name = town_title(title, &level.name);
        let opening = self.open(source.clone(), Mode::traffic(level)).opening();
        par.into_iter().for_each(|par| self.library.set_par(&source, par));
        Ok(opening)
    }

    /// Opens a stage of the campaign, or the example.
    pub fn open_built_in(&mut self, id: &str) -> Result<Opening, Fault> {
        let level = match campaign::stage(id) {
            Some(stage) => stage.shown_level(),
            None if id == EXAMPLE => example(),
            None => return Err(Fault::broken(format!("there is no level called {id}"))),
        };
        Ok(self.open(Source::BuiltIn { id: id.into() }, Mode::traffic(level)).opening())
    }

    pub fn open_file(&mut self, path: &Path) -> Result<Opening, Fault> {
        let (file, bytes) = (path.to_string_lossy(), load(path)?);
        let Parsed { value: contents, warnings } = open_contents(&file, &bytes)?;
        let home = Some(Source::File { path: full_path(path), number: 1 });
        let (level, solution) = match contents {
            Contents::Pack(pack) => (self.open_pack(pack, home)?, None),
            Contents::Level(level, solution) => (self.open_read(level, &file, home)?, solution),
        };
        level.file_watch = FileWatch::of(&bytes);
        self.opening_with(solution, FileReport::new(path, warnings))
    }

    /// Opens the level's file again. The player's work stays, as far as it still fits.
    pub fn reload(&mut self) -> Result<Opening, Fault> {
        let path = self.level()?.file().ok_or_else(|| Fault::wrong_mode("a level from a file"))?.to_owned();
        let opening = match self.level()?.source().cloned() {
            Some(ref source @ Source::InPack { ref pack, .. }) => self.reopen_in_pack(source, pack)?,
            _ => self.open_file(&path)?,
        };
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

    /// Opens a code, or the text of any level file or pack.
    pub fn open_pasted(&mut self, text: &str) -> Result<Opening, Fault> {
        let Parsed { value: contents, warnings } = read_pasted(text)?;
        let warnings = FileReport::new(pasted_name(), warnings);
        let (level, solution) = match contents {
            Contents::Level(level, solution) => (level, solution),
            Contents::Pack(pack) => return Ok(Opening { warnings, ..self.open_pack(pack, None)?.opening() }),
        };
        if !self.is_rival(&level, solution.as_ref()) {
            match campaign::stages().find(|stage| matches!(&level, Opened::Traffic(it) if stage.is(it))) {
                Some(stage) => self.open_built_in(&stage.id).map(drop)?,
                None => self.open_read(level, &pasted_name(), None).map(drop)?,
            }
        }
        self.opening_with(solution, warnings)
    }

    /// `key` is that of a [`library::RecentLevel`].
    pub fn open_recent(&mut self, key: &str) -> Result<Opening, Fault> {
        match self.library.find_recent(key).ok_or_else(|| Fault::refused(message!(LevelGone)))? {
            Source::File { path, .. } => self.open_file(Path::new(&path)),
            pasted => self.open_kept(pasted, &pasted_name()),
        }
    }

    /// Opens a level or a pack that was pasted earlier. A lot is called after `file`.
    fn open_kept(&mut self, source: Source, file: &str) -> Result<Opening, Fault> {
        let level =
            match self.library.contents_of(&source).ok_or_else(|| Fault::refused(message!(LevelGone)))? {
                Contents::Level(level, _) => self.open_read(level, file, Some(source))?,
                Contents::Pack(pack) => self.open_pack(pack, Some(source))?,
            };
        Ok(level.opening())
    }

    /// Opens a level that has been read. With no `home` to be found in, it is saved whole and known by its text.
    fn open_read(
        &mut self,
        level: Opened,
        file: &str,
        mut home: Option<Source>,
    ) -> Result<&mut OpenLevel, Fault> {
        let mut number = 1;
        if let (Opened::Parking(pack), Some(Source::File { path, number: place })) = (&level, &mut home) {
            number = self.library.place_in_pack(path).clamp(1, pack.len());
            *place = number;
        }
        let title = library::recent_title(&level, home.as_ref().and_then(Source::path));
        let (identity, mode) = match level {
            Opened::Traffic(level) => (Some(identity(&level)), Mode::traffic(level)),
            Opened::Parking(pack) => (
                (pack.len() == 1).then(|| lot_edition(&pack[0].lot)),
                Mode::parking(OpenLot::new(LotOrigin::file(file), pack.into(), number)?),
            ),
        };
        let source = home.unwrap_or_else(|| Source::Text { id: fingerprint(&mode.text()) });
        self.library.add_recent(&source, title);
        Ok(match identity {
            Some(identity) => self.open_own(source, &identity, mode),
            None => self.open(source, mode),
        })
    }

    /// Whether a code has another design for the open level. It then belongs on that level's chart, even if the level
    /// is a daily puzzle or a file, which a code can't name.
    fn is_rival(&self, level: &Opened, solution: Option<&Solution>) -> bool {
        let open = self.level.as_ref().and_then(|open| open.recorded_traffic().ok());
        let (Some((link, session)), Opened::Traffic(level), Some(Solution::Design(design))) =
            (open, level, solution)
        else {
            return false;
        };
        // The game's own levels have other words in a friend's language.
        let is_same = match link.source {
            Source::BuiltIn { .. } | Source::Daily { .. } | Source::Endless { .. } => {
                level_edition(session.level()) == level_edition(level)
            }
            _ => **session.level() == *level,
        };
        is_same && session.design() != design
    }

    /// The level that has just been opened. Work that came with it goes into a slot, and not on the board.
    fn opening_with(&mut self, solution: Option<Solution>, warnings: FileReport) -> Result<Opening, Fault> {
        let (level, library) = self.level_and_library()?;
        let shared_slot = solution.and_then(|solution| library.add_shared_work(level, solution));
        Ok(Opening { warnings, shared_slot, ..level.opening() })
    }
}
