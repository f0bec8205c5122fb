//! Keeps the editor's drafts among the saves, and lists, reopens and deletes them.

use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::{Library, Thumbnail};
use crate::Fault;
use crate::editor::Editor;

/// A draft in the list of them.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DraftCard {
    pub id: String,
    pub title: String,
    /// In milliseconds since 1970.
    pub edited: u64,
    pub state: DraftState,
    pub picture: Option<Thumbnail>,
    /// Whether it is in the editor now.
    pub is_open: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DraftState {
    /// It lacks something that a level needs.
    Unfinished,
    /// It can be played, and has no file of its own.
    Playable,
    /// `file` holds just this.
    Saved { file: String },
    /// `file` holds something else.
    Changed { file: String },
    /// It is left as it is, for a later version or for mending by hand.
    Unreadable { reason: String },
}

fn state_of(editor: &Editor) -> DraftState {
    match editor.file_name() {
        _ if editor.level().is_err() => DraftState::Unfinished,
        Some(file) if editor.is_unsaved() => DraftState::Changed { file },
        Some(file) => DraftState::Saved { file },
        None => DraftState::Playable,
    }
}

impl Library {
    /// Saves the draft as `editor` has it now, finished or not. To be called after each change to the editor that
    /// was handed out last. A draft that nobody has touched is not worth a place in the list.
    pub fn keep_draft(&mut self, editor: &Editor) {
        if self.saves.open_draft().is_some() || !editor.is_untouched() {
            self.saves.put_draft(editor.content());
        }
    }

    /// The latest comes first.
    pub fn drafts(&mut self) -> Vec<DraftCard> {
        let drafts = self.saves.drafts();
        let cards = drafts.into_iter().map(|(id, draft)| {
            let (title, state, picture) = match Editor::restore(&draft.content) {
                Ok(editor) => (editor.title(), state_of(&editor), Some(editor.thumbnail())),
                Err(fault) => (
                    message!(TitleDraft).to_string(),
                    DraftState::Unreadable { reason: fault.to_string() },
                    None,
                ),
            };
            let is_open = self.saves.open_draft() == Some(&id);
            DraftCard { id, title, edited: draft.edited, state, picture, is_open }
        });
        cards.collect()
    }

    pub(crate) fn open_draft(&mut self, id: &str) -> Result<Editor, Fault> {
        let draft = self.saves.read_draft(id).ok_or_else(|| Fault::refused(message!(DraftGone)))?;
        let editor = Editor::restore(&draft.content)?;
        self.saves.check_out_draft(id, draft);
        Ok(editor)
    }

    /// The id of the draft that was in the editor when the game ended, unless a level has been opened since.
    pub(crate) fn last_draft(&self) -> Option<String> {
        self.saves.profile().draft.clone()
    }

    pub(crate) fn close_draft(&mut self) {
        self.saves.close_draft();
    }

    pub fn delete_draft(&mut self, id: &str) {
        self.saves.delete_draft(id);
    }

    /// Takes a new editor's draft for the open one. Editing a file again goes on in the draft that was saved to it.
    pub(crate) fn adopt_draft(&mut self, editor: &Editor) {
        let content = editor.content();
        if content.file.is_some()
            && let Some((id, same)) = self.saves.drafts().into_iter().find(|(_, it)| it.content == content)
        {
            self.saves.check_out_draft(&id, same);
        }
    }
}
