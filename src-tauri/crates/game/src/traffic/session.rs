//! A level with the design that the player is working on.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use greenwave_traffic::analysis::Survey;
use greenwave_traffic::designer::Coach;
use greenwave_traffic::edit::{DeadStretch, Edit, Refusal, Trial};
use greenwave_traffic::file::write_design;
use greenwave_traffic::junction::Junction;
use greenwave_traffic::{Design, Level, Signal};
use greenwave_words::message;

use super::steps::{DesignHistory, Steps};
use super::{Adviser, DesignView, Patch, Preview, Sketch};
use crate::Fault;
use crate::open::{FileReport, open_design};
use crate::write::write_file;

/// How the design on the board came to be there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Edit,
    /// By undo or redo.
    History,
    Import,
}

#[derive(Debug, Clone)]
pub struct Session {
    level: Arc<Level>,
    history: DesignHistory,
    /// How many of the latest steps are one edit and its revisions.
    revisable: usize,
    /// Whether the history has changed since the library took it.
    has_new_steps: bool,
    last_change: Change,
    coach: Arc<Mutex<Coach>>,
    /// Those of the present design, once a view has found them. A new signal needs them again.
    junctions: OnceLock<Vec<Junction>>,
    /// The view of the present design, once a preview has needed it to compare with.
    previewed: OnceLock<Box<DesignView>>,
}

impl Session {
    pub fn new(level: Level) -> Self {
        let blank = level.blank_design();
        Self::starting_with(level, blank)
    }

    /// Starts with `design` on the board, which `level` must allow.
    pub(crate) fn starting_with(level: Level, design: Design) -> Self {
        Self {
            history: DesignHistory::new(design),
            revisable: 0,
            has_new_steps: false,
            level: Arc::new(level),
            last_change: Change::Edit,
            coach: Arc::default(),
            junctions: OnceLock::new(),
            previewed: OnceLock::new(),
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn design(&self) -> &Design {
        &self.history.present
    }

    pub(crate) fn last_change(&self) -> Change {
        self.last_change
    }

    pub fn view(&self) -> DesignView {
        let survey = Survey::new(&self.level, self.design());
        self.junctions.get_or_init(|| survey.junctions.clone());
        DesignView {
            can_undo: !self.history.steps.undo.is_empty(),
            can_redo: !self.history.steps.redo.is_empty(),
            ..DesignView::of(&self.level, self.design(), survey)
        }
    }

    pub fn preview(&self, edit: &Edit) -> Preview {
        self.sketch(edit).preview
    }

    pub fn sketch(&self, edit: &Edit) -> Sketch {
        self.sketch_on(self.design(), edit)
    }

    /// What [`Self::revise`] would do.
    pub fn sketch_revision(&self, edit: &Edit) -> Sketch {
        self.sketch_on(&self.history.back(self.revisable), edit)
    }

    fn sketch_on(&self, base: &Design, edit: &Edit) -> Sketch {
        let Trial { design, refusal, .. } = edit.trial(&self.level, base);
        let patch = || {
            let before = self.previewed.get_or_init(|| Box::new(self.view()));
            let survey = Survey::without_advice(&self.level, &design);
            Patch::between(before, DesignView::of(&self.level, &design, survey))
        };
        let roads = refusal.iter().flat_map(|_| &design.roads);
        let built = roads.filter(|(cell, road)| base.roads.get(cell) != Some(road)).map(|(&cell, _)| cell);
        let (wanted, blocked) = built.partition(|&cell| self.level.is_editable(cell));
        let preview = Preview {
            price: design.cost(&self.level) - self.design().cost(&self.level),
            patch: refusal.is_none().then(patch),
            refusal: refusal.map(|refusal| refusal.to_string()),
        };
        let note = (edit.follows_two_way_lane(base) && design == *base).then(|| message!(NoteTwoWay).into());
        Sketch { preview, area: edit.destination(), wanted, blocked, note }
    }

    pub fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.edit_all(std::slice::from_ref(edit))
    }

    /// Makes all of the edits as one step to undo, or none of them.
    pub fn edit_all(&mut self, edits: &[Edit]) -> Result<(), Refusal> {
        let mut edited = None;
        for edit in edits {
            edited = Some(match &edited {
                None => {
                    edit.apply_among(&self.level, self.design(), self.junctions.get().map(Vec::as_slice))?
                }
                Some(design) => edit.apply(&self.level, design)?,
            });
        }
        edited.into_iter().for_each(|design| self.replace(design));
        Ok(())
    }

    /// Gives signal number `index` the timing of `model`, as one step to undo.
    pub fn copy_timing(&mut self, model: &Signal, index: usize) -> Result<(), Fault> {
        let signal = self.design().signals.get(index).ok_or(Refusal::NoSuchSignal)?;
        let signal = signal.timed_like(model, &self.level, self.design());
        let signal = signal.ok_or_else(|| Fault::refused(message!(TimingMisfit)))?;
        Ok(self.edit(&Edit::ChangeSignal { index, signal })?)
    }

    /// Puts a design that the level allows in place, as one step that can be undone.
    pub(crate) fn replace(&mut self, design: Design) {
        self.revisable = self.history_mut(Change::Edit).push(design).into();
    }

    /// Makes `edit` instead of the last one, as a further step to undo. An area that is moved on in this way gives
    /// back what it had covered.
    pub fn revise(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let earlier = self.revisable;
        self.replace(edit.apply(&self.level, &self.history.back(earlier))?);
        self.revisable += earlier;
        Ok(())
    }

    /// The roads that the last edit has left over, if it has redrawn a route.
    pub fn dead_stretch(&self) -> Option<DeadStretch> {
        // The page asks after every change, so one of a sign or a timing must cost nothing.
        self.history.steps.undo.last().filter(|step| step.changes_roads())?;
        DeadStretch::find(&self.level, self.design(), self.history.earlier(&self.level))
    }

    pub fn adviser(&self) -> Adviser {
        Adviser {
            level: self.level.clone(),
            design: self.design().clone(),
            coach: self.coach.clone(),
            par: None,
            starter: self.level.blank_design(),
            known: None,
        }
    }

    /// Puts the design from a file in place, as one step that can be undone. Returns the file's warnings.
    pub fn import(&mut self, path: &Path) -> Result<FileReport, FileReport> {
        let read = open_design(path, &self.level)?;
        self.history_mut(Change::Import).push(read.value);
        Ok(FileReport::new(path, read.warnings))
    }

    pub fn export(&self, path: &Path) -> Result<(), FileReport> {
        write_file(path, write_design(self.design(), &self.level).as_bytes())
    }

    pub fn undo(&mut self) {
        let level = self.level.clone();
        self.history_mut(Change::History).undo(&level);
    }

    pub fn redo(&mut self) {
        let level = self.level.clone();
        self.history_mut(Change::History).redo(&level);
    }

    /// The history, if it has changed since the last call.
    pub(crate) fn steps_to_keep(&mut self) -> Option<Steps> {
        std::mem::take(&mut self.has_new_steps).then(|| self.history.steps.clone())
    }

    /// Takes up the history that the present design had.
    pub(crate) fn resume(&mut self, steps: Steps) {
        self.history.steps = steps;
    }

    /// Every change of the design goes through here.
    fn history_mut(&mut self, change: Change) -> &mut DesignHistory {
        (self.revisable, self.has_new_steps) = (0, true);
        self.last_change = change;
        self.junctions.take();
        self.previewed.take();
        &mut self.history
    }
}
