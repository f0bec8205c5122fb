//! Keeps the editor's drafts among the saves, and lists, reopens and deletes them.

use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::{Library, Thumbnail};
use crate::Fault;
use crate::editor::{Editor, PackEditor};
use crate::open::Contents;
use crate::saves::DraftContent;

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
    pub holds: DraftKind,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DraftKind {
    Traffic,
    Lot,
    Pack { levels: usize },
}

/// A draft of any kind, as it comes from the saves.
enum Restored {
    Level(Box<Editor>),
    Pack(Box<PackEditor>),
}

impl Restored {
    fn of(content: &DraftContent) -> Result<Self, Fault> {
        Ok(match PackEditor::restore(content) {
            Some(pack) => Self::Pack(pack?.into()),
            None => Self::Level(Editor::restore(content)?.into()),
        })
    }

    fn summary(&self) -> (String, DraftState, Option<Thumbnail>, DraftKind) {
        match self {
            Self::Level(editor) => {
                let (state, picture) = (
                    state_of(editor.level().is_ok(), editor.file_name(), editor.is_unsaved()),
                    editor.thumbnail(),
                );
                let is_lot = matches!(picture, Thumbnail::Parking { .. });
                (
                    editor.title(),
                    state,
                    Some(picture),
                    if is_lot { DraftKind::Lot } else { DraftKind::Traffic },
                )
            }
            Self::Pack(editor) => {
                let view = editor.view();
                let picture = view.levels.first().and_then(|first| editor.picture(&first.id));
                let state = state_of(view.lack.is_none(), view.file, view.is_unsaved);
                (view.name, state, picture, DraftKind::Pack { levels: view.levels.len() })
            }
        }
    }
}

fn state_of(is_finished: bool, file: Option<String>, is_unsaved: bool) -> DraftState {
    match file {
        _ if !is_finished => DraftState::Unfinished,
        Some(file) if is_unsaved => DraftState::Changed { file },
        Some(file) => DraftState::Saved { file },
        None => DraftState::Playable,
    }
}

fn gone() -> Fault {
    Fault::refused(message!(DraftGone))
}

impl Library {
    /// Saves the draft as `editor` has it now, finished or not. To be called after each change to the editor that
    /// was handed out last. A draft that nobody has touched is not worth a place in the list.
    pub fn keep_draft(&mut self, editor: &Editor) {
        if self.saves.open_draft().is_some() || !editor.is_untouched() {
            self.saves.put_draft(editor.content());
        }
    }

    /// [`Self::keep_draft`], for one that is worth keeping as it began.
    pub(crate) fn keep_new_draft(&mut self, editor: &Editor) {
        self.saves.put_draft(editor.content());
    }

    /// [`Self::keep_draft`], for a pack.
    pub fn keep_pack_draft(&mut self, editor: &PackEditor) {
        if self.saves.open_draft().is_some() || !editor.is_untouched() {
            self.saves.put_draft(editor.content());
        }
    }

    /// What a draft holds, to be copied into a pack.
    pub fn draft_contents(&mut self, id: &str) -> Result<Contents, Fault> {
        match Restored::of(&self.saves.read_draft(id).ok_or_else(gone)?.content)? {
            Restored::Level(editor) => editor.contents(),
            Restored::Pack(editor) => Ok(editor.into_contents()),
        }
    }

    /// The latest comes first.
    pub fn drafts(&mut self) -> Vec<DraftCard> {
        let drafts = self.saves.drafts();
        let cards = drafts.into_iter().map(|(id, draft)| {
            let (title, state, picture, holds) = match Restored::of(&draft.content) {
                Ok(restored) => restored.summary(),
                Err(fault) => {
                    let state = DraftState::Unreadable { reason: fault.to_string() };
                    (message!(TitleDraft).to_string(), state, None, DraftKind::Traffic)
                }
            };
            let is_open = self.saves.open_draft() == Some(&id);
            DraftCard { id, title, edited: draft.edited, state, picture, holds, is_open }
        });
        cards.collect()
    }

    /// `restore` makes an editor of what the draft holds.
    pub(crate) fn open_draft<T>(
        &mut self,
        id: &str,
        restore: impl FnOnce(&DraftContent) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let draft = self.saves.read_draft(id).ok_or_else(gone)?;
        let editor = restore(&draft.content)?;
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
    pub(crate) fn adopt_draft(&mut self, content: DraftContent) {
        if content.file.is_some()
            && let Some((id, same)) = self.saves.drafts().into_iter().find(|(_, it)| it.content == content)
        {
            self.saves.check_out_draft(&id, same);
        }
    }
}
