//! A pack in the making, and the changes that can be made to it.

use std::sync::Arc;

use greenwave_traffic::Level;
use greenwave_traffic::briefing::{MAX_AUTHOR, MAX_BRIEF, one_line, paragraphs};
use greenwave_traffic::file::{MAX_NAME, write_level};
use greenwave_traffic::pack::{MAX_CELLS, MAX_LEVELS, Pack};
use greenwave_words::{Message, message};
use serde::Deserialize;
use ts_rs::TS;

use crate::Fault;
use crate::editor::traffic::TrafficDraft;
use crate::saves::fingerprint;

/// Indexes count from 0.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PackEdit {
    Name { text: String },
    Author { text: String },
    Brief { text: String },
    Move { from: usize, to: usize },
    Duplicate { index: usize },
    Remove { index: usize },
}

/// One of its levels, which may be unfinished.
#[derive(Debug, PartialEq)]
pub(super) struct Entry {
    pub level: Level,
    /// The fingerprint of its text.
    pub id: String,
    /// The first thing that keeps it from being played.
    pub lack: Option<String>,
}

impl Entry {
    pub fn of(level: Level) -> Arc<Self> {
        let lacks = TrafficDraft::of(level.clone()).complete().err().unwrap_or_default();
        let (id, lack) = (fingerprint(&write_level(&level)), lacks.into_iter().next().map(String::from));
        Arc::new(Self { level, id, lack })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct PackDraft {
    /// All but the levels.
    pub head: Pack,
    /// The steps of the undo history share them.
    pub entries: Vec<Arc<Entry>>,
}

pub(super) fn untitled() -> String {
    message!(PackUntitled).into()
}

impl PackDraft {
    pub fn of(mut head: Pack) -> Self {
        let entries = std::mem::take(&mut head.levels).into_iter().map(Entry::of).collect();
        Self { head, entries }
    }

    /// Finished or not.
    pub fn as_pack(&self) -> Pack {
        let mut pack = self.head.clone();
        pack.levels = self.entries.iter().map(|entry| entry.level.clone()).collect();
        pack
    }

    pub fn entry(&self, index: usize) -> Result<&Arc<Entry>, Fault> {
        self.entries.get(index).ok_or_else(|| Fault::refused(message!(LevelGone)))
    }

    /// Why it can't be played, saved to a file or shared yet.
    pub fn lack(&self) -> Option<Message> {
        if self.entries.is_empty() {
            return Some(message!(PackLacksLevels));
        }
        self.entries.iter().zip(1_usize..).find_map(|(entry, number)| {
            Some(message!(PackLevelUnfinished {
                number,
                name: &entry.level.name,
                lack: entry.lack.as_ref()?
            }))
        })
    }

    pub fn edited(&self, edit: &PackEdit) -> Result<Self, Fault> {
        let mut draft = self.clone();
        match *edit {
            PackEdit::Name { ref text } => {
                draft.head.name =
                    Some(one_line(text, MAX_NAME)).filter(|it| !it.is_empty()).unwrap_or_else(untitled)
            }
            PackEdit::Author { ref text } => draft.head.author = one_line(text, MAX_AUTHOR),
            PackEdit::Brief { ref text } => draft.head.brief = paragraphs(text, MAX_BRIEF),
            PackEdit::Move { from, to } => {
                let entry = self.entry(to).and(self.entry(from))?.clone();
                draft.entries.remove(from);
                draft.entries.insert(to, entry);
            }
            PackEdit::Duplicate { index } => draft.entries.insert(index, self.entry(index)?.clone()),
            PackEdit::Remove { index } => drop(self.entry(index).map(|_| draft.entries.remove(index))?),
        }
        draft.within_limits()
    }

    /// With these levels at its end.
    pub fn extended(&self, levels: Vec<Level>) -> Result<Self, Fault> {
        let mut draft = self.clone();
        draft.entries.extend(levels.into_iter().map(Entry::of));
        draft.within_limits()
    }

    pub fn with_level(&self, index: usize, level: Level) -> Self {
        let mut draft = self.clone();
        draft.entries[index] = Entry::of(level);
        draft
    }

    /// The reader has the same limits, so a draft that is kept always opens again.
    pub fn within_limits(self) -> Result<Self, Fault> {
        let cells: i32 = self.entries.iter().map(|entry| entry.level.rows * entry.level.columns).sum();
        if self.entries.len() > MAX_LEVELS {
            Err(Fault::refused(message!(PackFull { limit: MAX_LEVELS })))
        } else if cells as usize > MAX_CELLS {
            Err(Fault::refused(message!(PackCellsFull { limit: MAX_CELLS })))
        } else {
            Ok(self)
        }
    }
}
