//! Keeps the saves in step with the table: the work on the board, its named slots, and the settings.

use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::progress::Score;
use super::work::{Work, kept_edition};
use super::{Opening, Play, Table};
use crate::Fault;
use crate::saves::{Measure, News, Saves, Source, tidy_name};

/// Marks the name of a copy that was cut down to fit a changed level.
const TRIMMED: &str = " (trimmed)";

/// What ties the level on the table to its record.
#[derive(Debug)]
pub(super) struct Place {
    pub source: Source,
    pub edition: String,
    /// What the record's current slot stands for.
    kept: Work,
    pub last_run: Option<Score>,
}

/// Something to do with the level's named designs, or with a lot's attempts.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SlotChange {
    New,
    Switch {
        name: String,
    },
    Duplicate {
        name: String,
    },
    Rename {
        name: String,
        to: String,
    },
    Delete {
        name: String,
    },
    /// Puts the work that set a best on the board, in a slot of its own.
    LoadBest {
        measure: Measure,
    },
}

impl Table {
    /// A table that saves in `folder`. The default one remembers only while it lives.
    pub fn saving_in(folder: PathBuf) -> Self {
        Self { saves: Saves::at(folder), ..Self::default() }
    }

    /// Saves what has changed since the last call. With no change it touches no file, even after a failure.
    pub fn save(&mut self) -> Vec<News> {
        self.note_changes();
        self.saves.write_changes();
        self.saves.take_news()
    }

    /// Tries again to write what could not be written. [`Self::save`] tells how it went.
    pub fn retry_saving(&mut self) {
        self.note_changes();
        self.saves.write();
    }

    /// Whether the last attempt to save, if there was one, has worked.
    pub fn is_saved(&self) -> bool {
        !self.saves.is_failing()
    }

    /// For a page that starts afresh. What is on the table may have been left half changed by a panic, so it
    /// is dropped unseen: every change that was finished is in its record by now.
    pub fn clear(&mut self) {
        (self.play, self.place) = (None, None);
        self.saves.repeat_failure();
    }

    pub fn settings(&self) -> &Map<String, Value> {
        &self.saves.profile().settings
    }

    pub fn set_setting(&mut self, key: String, value: Value) {
        self.saves.change_profile().settings.insert(key, value);
    }

    /// The one way for a level to get on the table. It comes with the work that was saved for it.
    pub(super) fn seat(&mut self, source: Source, mut play: Play) {
        self.note_changes();
        let record = self.saves.check_out(&source);
        record.level = source.is_homeless().then(|| play.text());
        if let (Play::Parking(play), Some(target)) = (&mut play, &record.target) {
            play.set_target(target);
        }
        let edition = kept_edition(&source).unwrap_or_else(|| play.edition());
        let has_changed = !record.edition.is_empty() && record.edition != edition;
        record.source = source.to_json();
        record.edition = edition.clone();
        if let Play::Parking(play) = &mut play {
            play.saw_solution = record.revealed.contains(&edition);
        }
        if record.slots.is_empty() {
            record.add(play.first_slot_name(), play.saved_work());
        }
        self.saves.change_profile().set_last(&source);
        self.place = Some(Place { source, edition, kept: play.work(), last_run: None });
        let untouched = play.work();
        self.play = Some(play);
        if self.load_slot() && has_changed && self.play.as_ref().is_some_and(|play| !play.holds(&untouched)) {
            self.saves.announce(News::LevelChanged);
        }
    }

    /// Puts the current slot on the board, and says whether it fits. One that doesn't is left as it is, in
    /// case the level changes back, and a trimmed copy takes its place.
    fn load_slot(&mut self) -> bool {
        let (Some(play), Some(place)) = (&mut self.play, &mut self.place) else { return true };
        let record = self.saves.change(&place.source);
        let Some(slot) = record.current_slot().cloned() else { return true };
        record.current = slot.name.clone();
        let fits = play.restore(&slot.work);
        if !fits {
            let work = play.saved_work();
            let stem = slot.name.split_once(TRIMMED).map_or(&*slot.name, |(stem, _)| stem);
            record.find_or_add(&format!("{stem}{TRIMMED}"), work);
            let copy = record.current.clone();
            self.saves.announce(News::Trimmed { original: slot.name, copy });
        }
        // Nothing moves in a lot that is won. Redo leads through the winning moves again. From the start, it is a new try.
        if let Play::Parking(play) = play
            && (play.session.lot().is_won() || play.session.moves() == 0)
        {
            play.restart();
        }
        place.kept = play.work();
        place.last_run = None;
        fits
    }

    /// Brings the working copy of the record up to date with the board.
    pub(super) fn note_changes(&mut self) {
        if let (Some(play), Some(place)) = (&self.play, &mut self.place)
            && !play.holds(&place.kept)
        {
            let record = self.saves.change(&place.source);
            record.put(&record.current.clone(), play.saved_work());
            place.kept = play.work();
        }
        self.score_lot();
    }

    /// Returns the level afresh if other work is on the board now.
    pub fn change_slots(&mut self, change: SlotChange) -> Result<Option<Opening>, Fault> {
        self.note_changes();
        let starter = self.stage().map(|stage| &stage.starter);
        let (Some(play), Some(place)) = (&mut self.play, &self.place) else { return Err(Fault::Cancelled) };
        let record = self.saves.change(&place.source);
        let work = |name: &str| {
            record.work(name).cloned().ok_or_else(|| Fault::refused(format!("Nothing is called “{name}”.")))
        };
        match change {
            SlotChange::New => {
                play.start_over(starter);
                record.add(play.first_slot_name(), play.saved_work());
            }
            SlotChange::Switch { name } => {
                work(&name)?;
                record.current = name;
            }
            SlotChange::Duplicate { name } => {
                work(&name)?;
                record.duplicate(&name);
            }
            SlotChange::LoadBest { measure } => {
                let best = record.work_of_best(&place.edition, measure).cloned();
                let best = best.ok_or_else(|| Fault::refused("What set that record has not been kept."))?;
                record.find_or_add(measure.slot_name(), best);
            }
            SlotChange::Rename { name, to } => {
                let to = tidy_name(&to);
                work(&name)?;
                if to.is_empty() {
                    return Err(Fault::refused("A name can't be empty."));
                } else if to != name && work(&to).is_ok() {
                    return Err(Fault::refused(format!("The name “{to}” is taken.")));
                }
                record.rename(&name, &to);
                return Ok(None);
            }
            SlotChange::Delete { name } => {
                work(&name)?;
                if record.slots.len() == 1 {
                    return Err(Fault::refused("The only one can't be deleted."));
                }
                record.slots.retain(|slot| slot.name != name);
                if record.current != name {
                    return Ok(None);
                }
            }
        }
        self.load_slot();
        self.opening().map(Some)
    }
}
