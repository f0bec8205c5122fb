//! The undo history of a level's designs. It has a file of its own, so that saving an edit doesn't wait for it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::{Document, News, Saves, Source, WorkingCopy};
use crate::traffic::{Step, Steps};

/// For one design, to undo and again to redo.
const MOST_STEPS: usize = 1000;
/// For one level.
const MOST_DESIGNS: usize = 32;
/// For one level, as [`Step::size`] counts. It is enough to bring back the largest board.
const LARGEST: usize = 200_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptSteps {
    /// The name of the design's slot.
    pub slot: String,
    /// The fingerprint of the level's edition and the design that the steps start from.
    pub start: String,
    #[serde(flatten)]
    pub steps: Steps,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct UndoFile {
    /// The one that was worked on last comes first.
    designs: Vec<KeptSteps>,
}

impl UndoFile {
    fn put(&mut self, kept: KeptSteps) {
        self.designs.retain(|other| other.slot != kept.slot);
        self.designs.insert(0, kept);
        self.trim();
    }

    /// Drops the steps that are furthest away, and the designs that were left longest ago.
    fn trim(&mut self) {
        let mut room = LARGEST;
        self.designs.truncate(MOST_DESIGNS);
        for steps in self.designs.iter_mut().flat_map(|kept| [&mut kept.steps.undo, &mut kept.steps.redo]) {
            let fits = |step: &&Step| room.checked_sub(step.size()).map(|left| room = left).is_some();
            let kept = steps.iter().rev().take(MOST_STEPS).take_while(fits).count();
            steps.drain(..steps.len() - kept);
        }
        self.designs.retain(|kept| kept.steps != Steps::default());
    }
}

impl Document for UndoFile {
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        for kept in self.designs.iter().rev().filter(|kept| !base.designs.contains(kept)) {
            disk.put(kept.clone());
        }
        Vec::new()
    }
}

/// The files that are still to be written, by name.
#[derive(Debug, Default)]
pub(super) struct UndoFiles(BTreeMap<String, WorkingCopy<UndoFile>>);

impl UndoFiles {
    /// One that fails is tried again with the next write. No work is lost with it, so the player isn't told.
    pub fn write(&mut self, folder: &mut Folder, news: &mut Vec<News>) {
        self.0.retain(|name, copy| folder.write(name, copy, news).is_err());
    }
}

impl Saves {
    fn undo_file_name(&self, source: &Source) -> String {
        format!("undo-{}", self.record_name(source))
    }

    pub fn keep_steps(&mut self, source: &Source, kept: KeptSteps) {
        self.is_touched = true;
        self.undo.0.entry(self.undo_file_name(source)).or_default().mine.put(kept);
    }

    /// What is kept for the designs of a level, the latest first.
    pub fn kept_steps(&mut self, source: &Source) -> Vec<KeptSteps> {
        let name = self.undo_file_name(source);
        let mut file: UndoFile =
            self.folder.as_mut().map(|folder| folder.read(&name, &mut self.news)).unwrap_or_default();
        file.trim();
        if let Some(copy) = self.undo.0.get_mut(&name) {
            copy.mine.merge(&copy.base, &mut file);
        }
        file.designs
    }
}
