//! The level editor, with no window in sight.
//!
//! A *draft* is a level in the making. It may lack things that a level needs, and can be played and written
//! to a level file only once it has them. The library keeps it all the same. The editor lives apart from the
//! open level, so a draft outlasts its play-tests.

mod area;
mod assessment;
mod briefing;
mod draft_file;
mod imported;
mod loss;
mod lot;
mod pack;
mod pars;
mod railways;
mod resize;
mod save_state;
mod saving;
mod selection;
mod setting;
mod snapshot;
mod starter;
mod traffic;
mod traffic_edit;
mod traffic_view;
mod verdict;
mod walkers;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use greenwave_parking::Puzzle;
use greenwave_traffic::Design;
use greenwave_traffic::file::write_level;
use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::area::LevelClip;
pub use self::assessment::{Assessment, assess, suggest_par};
use self::draft_file::DraftFile;
pub use self::lot::LotEdit;
use self::lot::{LotDraft, LotDraftView};
pub use self::pack::{
    FinishedCheck, LevelCheck, Member, PackDraftView, PackEdit, PackEditor, PackRow, PendingCheck,
};
pub use self::pars::{ParFinding, ParJob, ParVerdict};
pub use self::railways::Timetable;
use self::save_state::SaveState;
pub use self::selection::DraftSketch;
pub use self::snapshot::Snapshot;
use self::traffic::TrafficDraft;
pub use self::traffic_edit::{Demand, TrafficEdit};
use self::traffic_view::TrafficDraftView;
pub use self::verdict::{Finding, Job, Verdict};
use self::verdict::{Known, Stop};
use crate::Fault;
use crate::history::History;
use crate::open::Opened;
use crate::play::LevelCopy;
use crate::write::stem_for;

/// What a draft begins as: a blank of either kind, or the level that is open for play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DraftStart {
    Traffic,
    Lot,
    OpenLevel,
}

#[derive(Debug, Clone, PartialEq)]
enum Draft {
    Traffic(Box<TrafficDraft>),
    Parking(LotDraft),
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "to", content = "edit", rename_all = "kebab-case")]
pub enum DraftEdit {
    Traffic(TrafficEdit),
    Parking(LotEdit),
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "its variants are released as they are")]
pub enum DraftView {
    Traffic(Box<TrafficDraftView>),
    Parking(LotDraftView),
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub draft: DraftView,
    /// The name of the file that Save writes to.
    pub file: Option<String>,
    /// Why the draft can't be played or written to a file yet, in sentences.
    pub lacks: Vec<String>,
    pub warnings: Vec<String>,
    /// What the latest change has removed, if that is easily missed.
    pub loss: Option<String>,
    /// Whether the draft differs from its file, or from what it began as.
    pub is_unsaved: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// A draft that lacks nothing.
struct Complete {
    level: Opened,
    warnings: Vec<Message>,
}

impl Draft {
    fn edited(&self, edit: &DraftEdit) -> Result<Self, Fault> {
        match (self, edit) {
            (Self::Traffic(draft), DraftEdit::Traffic(edit)) => Ok(Self::Traffic(draft.edited(edit)?.into())),
            (Self::Parking(draft), DraftEdit::Parking(edit)) => Ok(Self::Parking(draft.edited(edit)?)),
            _ => Err(Fault::wrong_mode("a draft of the other game")),
        }
    }

    fn complete(&self) -> Result<Complete, Vec<Message>> {
        match self {
            Self::Traffic(draft) => draft.complete(),
            Self::Parking(draft) => draft.complete(),
        }
    }

    fn level(&self) -> Result<Opened, Fault> {
        let refusal = |lacks: Vec<Message>| Fault::refused(Message::sentences(lacks.into_iter().take(1)));
        self.complete().map(|complete| complete.level).map_err(refusal)
    }

    fn view(&self) -> DraftView {
        match self {
            Self::Traffic(draft) => DraftView::Traffic(draft.view().into()),
            Self::Parking(draft) => DraftView::Parking(draft.view()),
        }
    }
}

#[derive(Debug)]
pub struct Editor {
    history: History<Draft>,
    save_state: SaveState<Draft>,
    search: Arc<Stop>,
    /// The cheapest win that was found, and the one nearest to the pars.
    known: Option<Known>,
    at_par: Option<Known>,
    /// How many of the latest steps are one edit and its revisions.
    revisable: usize,
    loss: Option<Message>,
    /// The pack that the draft is a level of.
    parent: Option<Box<pack::Parent>>,
}

impl Editor {
    fn new(draft: Draft, file: Option<DraftFile>) -> Self {
        Self {
            save_state: SaveState::new(&draft, file),
            history: History::new(draft),
            search: Arc::default(),
            known: None,
            at_par: None,
            revisable: 0,
            loss: None,
            parent: None,
        }
    }

    pub(crate) fn blank_traffic() -> Self {
        Self::new(Draft::Traffic(TrafficDraft::blank().into()), None)
    }

    pub(crate) fn blank_lot() -> Self {
        Self::new(Draft::Parking(LotDraft::blank()), None)
    }

    /// Starts from a level, or from the first lot of a pack. `file` is where it was read from.
    pub(crate) fn of(level: Opened, file: Option<&Path>) -> Self {
        let draft_file = file.map(|path| DraftFile::of(path, &level));
        let draft = match level {
            Opened::Traffic(level) => Draft::Traffic(TrafficDraft::of(level).into()),
            Opened::Parking(mut pack) => Draft::Parking(LotDraft::of(pack.swap_remove(0).lot)),
        };
        Self::new(draft, draft_file)
    }

    pub fn is_unsaved(&self) -> bool {
        self.save_state.is_unsaved(self.history.present())
    }

    pub fn view(&self) -> EditorView {
        let draft = self.history.present();
        let (lacks, warnings) = match draft.complete() {
            Ok(complete) => (Vec::new(), complete.warnings),
            Err(lacks) => (lacks, Vec::new()),
        };
        EditorView {
            draft: draft.view(),
            file: self.file_name(),
            lacks: lacks.into_iter().map(String::from).collect(),
            warnings: warnings.into_iter().map(String::from).collect(),
            loss: self.loss.clone().map(String::from),
            is_unsaved: self.is_unsaved(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }

    /// The draft as an edit would leave it, for showing while the mouse is still dragging.
    pub fn preview(&self, edit: &DraftEdit) -> Result<DraftView, Fault> {
        Ok(self.history.present().edited(edit)?.view())
    }

    /// An edit that is refused changes nothing.
    pub fn edit(&mut self, edit: &DraftEdit) -> Result<(), Fault> {
        self.edit_instead_of(0, edit)
    }

    /// Makes the edit on the draft as it was `steps` ago, as a further step.
    fn edit_instead_of(&mut self, steps: usize, edit: &DraftEdit) -> Result<(), Fault> {
        let base = self.history.back(steps);
        let edited = base.edited(edit)?;
        self.parent.as_ref().map_or(Ok(()), |pack| pack.admit(&edited))?;
        self.loss = loss::of(edit, base, &edited);
        self.revisable = steps + usize::from(self.history.push(edited));
        Ok(())
    }

    /// Has a traffic level begin with `design` on the board, as far as it allows that.
    pub fn set_starter(&mut self, design: &Design) -> Result<(), Fault> {
        let draft = self.traffic()?.with_starter(design);
        (self.loss, self.revisable) = (None, 0);
        self.history.push(Draft::Traffic(draft.into()));
        Ok(())
    }

    fn traffic(&self) -> Result<&TrafficDraft, Fault> {
        match self.history.present() {
            Draft::Traffic(draft) => Ok(draft),
            Draft::Parking(_) => Err(Fault::wrong_mode("a draft of a traffic level")),
        }
    }

    pub fn undo(&mut self) {
        (self.loss, self.revisable) = (None, 0);
        self.history.undo();
    }

    pub fn redo(&mut self) {
        (self.loss, self.revisable) = (None, 0);
        self.history.redo();
    }

    /// The draft as a level, or a refusal that says what it lacks.
    pub fn level(&self) -> Result<Opened, Fault> {
        self.history.present().level()
    }

    /// The draft to pass on: as a player finds it, or with the best win that was found.
    pub fn copy(&self, with_win: bool) -> Result<LevelCopy, Fault> {
        Ok(LevelCopy::of(self.level()?, with_win.then(|| self.found_win(true)).flatten()))
    }

    /// The file that holds just this draft.
    pub fn saved_file(&self) -> Option<&Path> {
        self.save_state.file_holding(self.history.present())
    }

    /// The file that can be saved to without asking, because nothing in it would be lost.
    pub fn own_file(&self) -> Option<&Path> {
        self.save_state.replaceable_file()
    }

    /// What the save dialog should start with.
    pub fn suggested_file(&self) -> Result<PathBuf, Fault> {
        let name = match self.level()? {
            Opened::Traffic(level) => format!("{}.greenwave.json", stem_for(&level.name)),
            Opened::Parking(pack) if pack[0].lot.name().is_some() => {
                format!("{}.greenwave.json", stem_for(pack[0].lot.name().unwrap_or_default()))
            }
            lot if text_of(&lot).starts_with('{') => "lot.greenwave.json".into(),
            _ => "lot.txt".into(),
        };
        Ok(self.save_state.suggested_file(&name))
    }

    /// Writes the whole file or nothing. A level that nobody has named takes the file's name.
    pub fn save_to(&mut self, path: &Path) -> Result<(), Fault> {
        let mut draft = self.history.present().clone();
        if let Draft::Traffic(draft) = &mut draft {
            draft.name_after(path);
        }
        self.save_state.write(&draft, path, text_of(&draft.level()?))?;
        self.history.push(draft);
        Ok(())
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.stop_search();
    }
}

fn text_of(level: &Opened) -> String {
    match level {
        Opened::Traffic(level) => write_level(level),
        Opened::Parking(pack) => {
            pack.iter().map(|Puzzle { lot, .. }| greenwave_parking::write(lot) + "\n").collect()
        }
    }
}

/// A reader's message as a sentence.
fn sentence(problem: &str) -> Message {
    if problem.ends_with(['?', '？']) {
        message!(EditorProblemAsks { problem })
    } else {
        message!(EditorProblem { problem })
    }
}
