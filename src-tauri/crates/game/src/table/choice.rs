//! Opening a level that the menu offers, or the one that was open last time.

use std::path::Path;

use greenwave_traffic::analysis::run;
use greenwave_traffic::generate::{Difficulty, Generated, generate};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::work::lot_edition;
use super::{Opening, Play, Table};
use crate::Fault;
use crate::campaign;
use crate::open::{Opened, open_level_bytes};
use crate::parking::Tier;
use crate::saves::Source;
use greenwave_traffic::analysis::Par;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Choice {
    /// A stage of the campaign, or the example.
    BuiltIn {
        id: String,
    },
    /// `number` counts from 1.
    Lot {
        tier: Tier,
        number: usize,
    },
    /// A lot that "New puzzle" has made, known by its fingerprint.
    MadeLot {
        tier: Tier,
        id: String,
    },
    /// `date` reads `2026-12-25`. Everyone gets the same level on the same date.
    Daily {
        date: String,
    },
    Endless {
        difficulty: Difficulty,
        number: u32,
    },
}

impl Table {
    pub fn open_choice(&mut self, choice: Choice) -> Result<Opening, Fault> {
        match choice {
            Choice::BuiltIn { id } => self.open_built_in(&id),
            Choice::Lot { tier, number } => self.open_built_in_lot(tier, number),
            Choice::MadeLot { tier, id } => self.open_made_lot(tier, id),
            Choice::Daily { date } => {
                let seed = date.replace('-', "").parse().map_err(|_| Fault::broken("that is not a date"))?;
                self.open_generated(Source::Daily { date }, "Daily puzzle", seed, Difficulty::Medium)
            }
            Choice::Endless { difficulty, number } => {
                self.saves.change_profile().endless.insert(difficulty, number);
                let title = format!("{difficulty:?} {number}");
                self.open_generated(Source::Endless { difficulty, number }, &title, number.into(), difficulty)
            }
        }
    }

    /// Opens the level that was open last. If there was none, or it has gone, that is the first stage that
    /// hasn't been won.
    pub fn resume(&mut self) -> Result<Opening, Fault> {
        if let Some(opening) = self.saves.profile().last().and_then(|source| self.reopen(source)) {
            return Ok(opening);
        }
        let mut is_new = |id: &str| self.saves.read(&Source::BuiltIn { id: id.into() }).stars.is_empty();
        let stage = campaign::stages().find(|stage| is_new(&stage.id)).or(campaign::stages().next());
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
                let level = self.saved_level(&source)?;
                self.put_on(level, "Lot", None).and_then(|()| self.opening())
            }
        };
        // The player has seen the file's warnings before.
        opening.and_then(|_| self.opening()).ok()
    }

    pub(super) fn saved_level(&mut self, source: &Source) -> Option<Opened> {
        Some(open_level_bytes("", self.saves.read(source).level?.as_bytes()).ok()?.value)
    }

    /// A level that has been opened once comes from its record, so a changed generator can't take it away.
    fn open_generated(
        &mut self,
        source: Source,
        title: &str,
        seed: u64,
        difficulty: Difficulty,
    ) -> Result<Opening, Fault> {
        if let Some(Opened::Traffic(level)) = self.saved_level(&source) {
            self.seat(source, Play::traffic(level));
            return self.opening();
        }
        let Generated { mut level, design, .. } = generate(seed, difficulty);
        level.name = format!("{title}: {}", level.name);
        // The design that the level was grown around proves that both pars can be met.
        let report = run(&level, &design);
        let par = Par { cost: report.cost, delay: (report.mean_delay * 10.0 + 1.0).floor() / 10.0 };
        self.seat(source.clone(), Play::traffic(level));
        self.saves.change(&source).par = Some(par);
        self.opening()
    }
}
