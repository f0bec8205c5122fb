//! One of a pack's levels in the level editor. That editor holds the pack meanwhile, and is kept as a part of it.

use greenwave_traffic::Level;

use super::PackEditor;
use super::draft::PackDraft;
use crate::Fault;
use crate::editor::traffic::TrafficDraft;
use crate::editor::{Draft, Editor};
use crate::open::Opened;
use crate::saves::DraftContent;

#[derive(Debug)]
pub(in crate::editor) struct Parent {
    pack: PackEditor,
    /// The pack with the level in it. A new level joins the pack only once it has been changed.
    draft: PackDraft,
    index: usize,
}

impl Parent {
    fn draft_with(&self, level: &Draft) -> PackDraft {
        match level {
            Draft::Traffic(draft) => self.draft.with_level(self.index, draft.level.clone()),
            Draft::Parking(_) => self.draft.clone(),
        }
    }

    pub fn content_with(&self, level: &Draft) -> DraftContent {
        self.pack.content_of(&self.draft_with(level))
    }

    /// Refuses a level that has outgrown the room that the pack has left.
    pub fn admit(&self, level: &Draft) -> Result<(), Fault> {
        self.draft_with(level).within_limits().map(drop)
    }
}

/// A level that can be handed to the level editor.
#[derive(Debug)]
pub struct Member {
    draft: PackDraft,
    index: usize,
    level: Level,
}

impl PackEditor {
    /// Without an index, a new level at the pack's end.
    pub fn member(&self, index: Option<usize>) -> Result<Member, Fault> {
        let present = self.history.present();
        let (draft, index) = match index {
            Some(index) => (present.clone(), index),
            None => (present.extended(vec![TrafficDraft::blank().level])?, present.entries.len()),
        };
        Ok(Member { level: draft.entry(index)?.level.clone(), draft, index })
    }

    /// [`Editor::return_to_pack`] leads back.
    pub fn into_editor(self, Member { draft, index, level }: Member) -> Editor {
        let mut editor = Editor::of(Opened::Traffic(level), None);
        editor.parent = Some(Parent { pack: self, draft, index }.into());
        editor
    }
}

impl Editor {
    /// The pack that this is a level of, if it is, with all that has been done to the level as one step to undo.
    pub fn return_to_pack(&mut self) -> Option<PackEditor> {
        let parent = self.parent.take()?;
        let edited = self.is_unsaved().then(|| parent.draft_with(self.history.present()));
        let mut pack = parent.pack;
        if let Some(draft) = edited {
            pack.history.push(draft);
        }
        Some(pack)
    }
}
