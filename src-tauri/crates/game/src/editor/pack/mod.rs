//! The pack editor. Like a level, a pack is a draft among the saves from its first change.

mod check;
mod draft;
mod member;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use greenwave_traffic::Level;
use greenwave_traffic::analysis::Par;
use greenwave_traffic::briefing::one_line;
use greenwave_traffic::file::{MAX_NAME, read_pack_draft, write_pack};
use greenwave_traffic::pack::Pack;
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

pub use self::check::{FinishedCheck, LevelCheck, PendingCheck};
pub use self::draft::PackEdit;
use self::draft::{Entry, PackDraft, untitled};
pub use self::member::Member;
pub(super) use self::member::Parent;
use super::draft_file::DraftFile;
use super::save_state::{SaveState, unreadable};
use super::traffic::TrafficDraft;
use crate::history::History;
use crate::library::Thumbnail;
use crate::open::{Contents, Opened};
use crate::saves::DraftContent;
use crate::write::stem_for;
use crate::{Fault, code};

/// The kind of its draft among the saves.
const KIND: &str = "pack";

#[derive(Debug)]
pub struct PackEditor {
    history: History<PackDraft>,
    save_state: SaveState<PackDraft>,
    /// By the id of a level.
    checks: HashMap<String, LevelCheck>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PackDraftView {
    pub name: String,
    pub author: String,
    pub brief: String,
    pub levels: Vec<PackRow>,
    /// Why it can't be played, saved to a file or shared yet.
    pub lack: Option<String>,
    /// The name of the file that Save writes to.
    pub file: Option<String>,
    pub is_unsaved: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct PackRow {
    /// The same for as long as the level is. Duplicates share it.
    pub id: String,
    pub name: String,
    pub brief: String,
    pub par: Option<Par>,
    pub lack: Option<String>,
    /// Missing until the level has been checked.
    pub check: Option<LevelCheck>,
}

impl PackEditor {
    fn new(pack: Pack, file: Option<DraftFile>) -> Self {
        let draft = PackDraft::of(pack);
        Self {
            save_state: SaveState::new(&draft, file),
            history: History::new(draft),
            checks: HashMap::new(),
        }
    }

    pub(crate) fn blank() -> Self {
        Self::new(Pack::new(untitled(), Vec::new()), None)
    }

    /// `file` is where it was read from.
    pub(crate) fn of(pack: Pack, file: Option<&Path>) -> Self {
        let draft_file = file.map(|path| DraftFile::of_pack(path, &pack));
        Self::new(pack, draft_file)
    }

    pub fn is_unsaved(&self) -> bool {
        self.save_state.is_unsaved(self.history.present())
    }

    pub fn view(&self) -> PackDraftView {
        let draft @ PackDraft { head, entries } = self.history.present();
        let row = |Entry { level, id, lack }: &Entry| PackRow {
            id: id.clone(),
            name: level.name.clone(),
            brief: level.briefing.brief.clone(),
            par: level.briefing.par,
            lack: lack.clone(),
            check: self.checks.get(id).cloned(),
        };
        PackDraftView {
            name: head.name.clone(),
            author: head.author.clone(),
            brief: head.brief.clone(),
            levels: entries.iter().map(|entry| row(entry)).collect(),
            lack: draft.lack().map(String::from),
            file: self.save_state.file_name(),
            is_unsaved: self.is_unsaved(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    /// Of the level with this id.
    pub fn picture(&self, id: &str) -> Option<Thumbnail> {
        let entry = self.history.present().entries.iter().find(|entry| entry.id == id)?;
        Some(TrafficDraft::of(entry.level.clone()).thumbnail())
    }

    /// An edit that is refused changes nothing.
    pub fn edit(&mut self, edit: &PackEdit) -> Result<(), Fault> {
        self.history.push(self.history.present().edited(edit)?);
        Ok(())
    }

    /// Adds a copy of a level at the end, or of all the levels of another pack.
    pub fn add(&mut self, contents: Contents) -> Result<(), Fault> {
        let levels: Vec<Level> = match contents {
            Contents::Level(Opened::Traffic(level), _) => vec![level],
            Contents::Level(Opened::Parking(_), _) => return Err(Fault::refused(message!(PackTakesNoLot))),
            Contents::Pack(pack) => pack.levels,
        };
        self.history.push(self.history.present().extended(levels)?);
        Ok(())
    }

    pub fn undo(&mut self) {
        self.history.undo();
    }

    pub fn redo(&mut self) {
        self.history.redo();
    }

    /// The draft as a pack, or a refusal that says what it lacks.
    pub fn pack(&self) -> Result<Pack, Fault> {
        let draft = self.history.present();
        draft.lack().map_or_else(|| Ok(draft.as_pack()), |lack| Err(Fault::refused(lack)))
    }

    pub fn code(&self) -> Result<String, Fault> {
        Ok(code::of_pack(&self.pack()?))
    }

    /// The file that can be saved to without asking, because nothing in it would be lost.
    pub fn own_file(&self) -> Option<&Path> {
        self.save_state.replaceable_file()
    }

    /// The file that holds just this.
    pub(crate) fn saved_file(&self) -> Option<&Path> {
        self.save_state.file_holding(self.history.present())
    }

    /// What the save dialog should start with.
    pub fn suggested_file(&self) -> Result<PathBuf, Fault> {
        let name = format!("{}.greenwave.json", stem_for(&self.pack()?.name));
        Ok(self.save_state.suggested_file(&name))
    }

    /// Writes the whole file or nothing. A pack that nobody has named takes the file's name.
    pub fn save_to(&mut self, path: &Path) -> Result<(), Fault> {
        let (mut pack, mut draft) = (self.pack()?, self.history.present().clone());
        if pack.name == untitled() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            pack.name = one_line(stem.trim_end_matches(".greenwave"), MAX_NAME);
            draft.head.name.clone_from(&pack.name);
        }
        self.save_state.write(&draft, path, write_pack(&pack))?;
        self.history.push(draft);
        Ok(())
    }

    /// Whether the draft is still what it began as, with nothing to undo or redo and no file written.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.history.can_undo() && !self.history.can_redo() && !self.save_state.has_written()
    }

    pub(crate) fn content(&self) -> DraftContent {
        self.content_of(self.history.present())
    }

    fn content_of(&self, draft: &PackDraft) -> DraftContent {
        self.save_state.content(draft, KIND, write_pack(&draft.as_pack()))
    }

    /// The inverse of [`Self::content`], but for the undo history. Nothing, for a draft of another kind.
    pub(crate) fn restore(content: &DraftContent) -> Option<Result<Self, Fault>> {
        (content.kind == KIND).then(|| {
            let mut editor = Self::new(read_pack_draft(&content.level).map_err(unreadable)?.value, None);
            editor.save_state = SaveState::restored(editor.history.present(), content);
            Ok(editor)
        })
    }

    /// With its unfinished levels too.
    pub(crate) fn into_contents(self) -> Contents {
        Contents::Pack(self.history.present().as_pack())
    }
}
