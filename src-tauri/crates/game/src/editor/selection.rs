//! What the Select tool asks of the editor, besides edits.

use greenwave_traffic::area::Area;
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::{DraftEdit, DraftView, Editor, LevelClip, TrafficEdit};
use crate::Fault;

/// What an edit would do.
#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct DraftSketch {
    /// The draft after it, unless it is refused.
    pub draft: Option<DraftView>,
    pub refusal: Option<String>,
    /// Where an area that is moved or pasted ends up.
    pub area: Option<Area>,
}

impl Editor {
    /// With `revises`, it is about [`Self::revise`].
    pub fn sketch(&self, edit: &TrafficEdit, revises: bool) -> DraftSketch {
        let base = self.history.back(if revises { self.revisable } else { 0 });
        let edited = base.edited(&DraftEdit::Traffic(edit.clone()));
        DraftSketch {
            refusal: edited.as_ref().err().map(Fault::to_string),
            draft: edited.ok().map(|draft| draft.view()),
            area: edit.destination(),
        }
    }

    /// Makes `edit` instead of the last one, as a further step to undo. An area that is moved on in this way gives
    /// back what it had covered.
    pub fn revise(&mut self, edit: &DraftEdit) -> Result<(), Fault> {
        self.edit_instead_of(self.revisable, edit)
    }

    /// Gates, walks and railways are not copied.
    pub fn copy_area(&self, area: Area) -> Result<LevelClip, Fault> {
        let clip = LevelClip::copy(&self.traffic()?.level, area);
        if clip.is_empty() { Err(Fault::refused(message!(EditorNothingToCopy))) } else { Ok(clip) }
    }
}
