//! The player's work on a level. Its record has named *slots*, each with a design or an attempt at a lot, and the
//! current slot follows the board.

use greenwave_traffic::{Level, Money};
use greenwave_words::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{DesignKey, Library, chart};
use crate::Fault;
use crate::play::work::{fit_design, kept_edition};
use crate::play::{Mode, OpenLevel, RecordLink};
use crate::saves::{Figures, Help, Measure, News, Slot, Source, tidy_name, work_id};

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
    /// Does the same with a design from the chart.
    Load {
        key: DesignKey,
    },
}

/// A design in the list of a traffic level's designs.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct SlotCard {
    pub name: String,
    #[ts(type = "number")]
    pub cost: Money,
    /// If it has won as it is now.
    pub won: Option<Figures>,
    pub help: Option<Help>,
}

impl Library {
    /// Ties a level to its record, and puts the work that was saved for it on the board.
    pub(crate) fn check_out(&mut self, source: Source, mut mode: Mode) -> OpenLevel {
        self.saves.check_out(&source);
        if source.is_homeless() && self.saves.text(&source).is_none() {
            self.saves.keep_text(&source, mode.text());
        }
        let record = self.saves.change(&source);
        if let (Mode::Parking(lot), Some(target)) = (&mut mode, &record.target) {
            lot.set_target(target);
        }
        let edition = kept_edition(&source).unwrap_or_else(|| mode.edition());
        let has_changed = !record.edition.is_empty() && record.edition != edition;
        record.source = source.to_json();
        record.edition = edition.clone();
        if let Mode::Parking(lot) = &mut mode {
            lot.saw_solution = record.revealed.contains(&edition);
        }
        if record.slots.is_empty() {
            record.add(&mode.first_slot_name(), mode.saved_work());
        }
        self.saves.change_profile().set_last(&source);
        let untouched = mode.work();
        let par = mode.stated_par();
        let mut link =
            RecordLink { source, edition, par, recorded: mode.work(), last_run: None, last_win: None };
        if self.load_slot(&mut mode, &mut link) && has_changed && !mode.holds(&untouched) {
            self.saves.announce(News::LevelChanged);
        }
        OpenLevel::new(mode, Some(link))
    }

    /// Puts the current slot on the board, and says whether it fits. One that doesn't is left as it is, in
    /// case the level changes back, and a trimmed copy takes its place.
    fn load_slot(&mut self, mode: &mut Mode, link: &mut RecordLink) -> bool {
        let record = self.saves.change(&link.source);
        let Some(slot) = record.current_slot().cloned() else { return true };
        record.current = slot.name.clone();
        if slot.is_shared() && matches!(mode, Mode::Traffic { .. }) {
            record.note_shown(&slot.work, Help::Friend);
            record.mark_current(Some(Help::Friend));
        }
        let fits = mode.restore(&slot.work);
        if !fits {
            let work = mode.saved_work();
            let trimmed = message!(SlotTrimmed).to_string();
            let stem = slot.name.split_once(&trimmed).map_or(&*slot.name, |(stem, _)| stem);
            record.find_or_add(&format!("{stem}{trimmed}"), work, record.marks.of_slot(&slot.name));
            let copy = record.current.clone();
            self.saves.announce(News::Trimmed { original: slot.name, copy });
        }
        // Nothing moves in a lot that is won. Redo leads through the winning moves again. From the start, it is a new try.
        if let Mode::Parking(lot) = mode
            && (lot.session.lot().is_won() || lot.session.moves() == 0)
        {
            lot.restart();
        }
        link.recorded = mode.work();
        (link.last_run, link.last_win) = (None, None);
        fits
    }

    /// Brings the current slot up to date with the board.
    pub(super) fn record_work(&mut self, OpenLevel { mode, link, .. }: &mut OpenLevel) {
        if let Some(link) = link.as_mut().filter(|link| !mode.holds(&link.recorded)) {
            if let Mode::Traffic { session, .. } = mode {
                self.follow_change(link, session);
            }
            let record = self.saves.change(&link.source);
            record.put(&record.current.clone(), mode.saved_work());
            link.recorded = mode.work();
        }
    }

    /// Goes on in a new slot, so that the current one keeps what it holds.
    pub(crate) fn add_slot(&mut self, level: &OpenLevel, name: &str) {
        if let Some(source) = level.source() {
            self.saves.change(source).add(name, level.mode.saved_work());
        }
    }

    pub(crate) fn slot_cards(&self, link: &RecordLink, level: &Level) -> Vec<SlotCard> {
        let record = self.saves.checked_out(&link.source);
        let card = |slot: &Slot| SlotCard {
            name: slot.name.clone(),
            cost: fit_design(&slot.work, level).0.cost(level),
            won: record.wins.find(&link.edition, &work_id(&slot.work)).map(|win| win.figures),
            help: record.marks.of_slot(&slot.name),
        };
        record.slots.iter().map(card).collect()
    }

    /// Returns whether other work is on the board now.
    pub(crate) fn change_slots(&mut self, level: &mut OpenLevel, change: SlotChange) -> Result<bool, Fault> {
        let OpenLevel { mode, link: Some(link), .. } = level else { return Err(RecordLink::missing()) };
        let record = self.saves.change(&link.source);
        let work = |name: &str| {
            record.work(name).cloned().ok_or_else(|| Fault::refused(message!(SlotMissing { name })))
        };
        match change {
            SlotChange::New => {
                mode.start_over();
                record.add(&mode.first_slot_name(), mode.saved_work());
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
                let win = record.win_of_best(&link.edition, measure);
                let (best, help) = (win.and_then(|win| win.design.work()), win.and_then(|win| win.help));
                let best = best.or_else(|| record.work_of_best(&link.edition, measure).cloned());
                let best = best.ok_or_else(|| Fault::refused(message!(SlotRecordNotKept)))?;
                record.find_or_add(&measure.slot_name(), best, help);
            }
            SlotChange::Load { key } => chart::load(record, link, &key)?,
            SlotChange::Rename { name, to } => {
                let to = tidy_name(&to);
                work(&name)?;
                if to.is_empty() {
                    return Err(Fault::refused(message!(SlotNameEmpty)));
                } else if to != name && work(&to).is_ok() {
                    return Err(Fault::refused(message!(SlotNameTaken { name: to })));
                }
                record.rename(&name, &to);
                return Ok(false);
            }
            SlotChange::Delete { name } => {
                work(&name)?;
                if record.slots.len() == 1 {
                    return Err(Fault::refused(message!(SlotIsOnlyOne)));
                }
                record.delete(&name);
                if record.current != name {
                    return Ok(false);
                }
            }
        }
        self.load_slot(mode, link);
        Ok(true)
    }
}
