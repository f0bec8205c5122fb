//! A level with the design that the player is working on.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use greenwave_traffic::analysis::Survey;
use greenwave_traffic::designer::Coach;
use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::file::write_design;
use greenwave_traffic::junction::Junction;
use greenwave_traffic::{Design, Level, Signal};
use greenwave_words::message;

use super::{Adviser, DesignView, Patch, Preview};
use crate::Fault;
use crate::history::History;
use crate::open::{FileReport, open_design};
use crate::write::write_file;

#[derive(Debug, Clone)]
pub struct Session {
    level: Arc<Level>,
    history: History<Design>,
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
            history: History::new(design),
            level: Arc::new(level),
            coach: Arc::default(),
            junctions: OnceLock::new(),
            previewed: OnceLock::new(),
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn design(&self) -> &Design {
        self.history.present()
    }

    pub fn view(&self) -> DesignView {
        let survey = Survey::new(&self.level, self.design());
        self.junctions.get_or_init(|| survey.junctions.clone());
        DesignView {
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            ..DesignView::of(&self.level, self.design(), survey)
        }
    }

    pub fn preview(&self, edit: &Edit) -> Preview {
        let trial = edit.trial(&self.level, self.design());
        let patch = || {
            let before = self.previewed.get_or_init(|| Box::new(self.view()));
            let survey = Survey::without_advice(&self.level, &trial.design);
            Patch::between(before, DesignView::of(&self.level, &trial.design, survey))
        };
        Preview {
            price: trial.price,
            patch: trial.refusal.is_none().then(patch),
            refusal: trial.refusal.map(|refusal| refusal.to_string()),
        }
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
        self.history_mut().push(design);
    }

    pub fn adviser(&self) -> Adviser {
        Adviser {
            level: self.level.clone(),
            design: self.design().clone(),
            coach: self.coach.clone(),
            par: None,
            starter: self.level.blank_design(),
        }
    }

    /// Puts the design from a file in place, as one step that can be undone. Returns the file's warnings.
    pub fn import(&mut self, path: &Path) -> Result<FileReport, FileReport> {
        let read = open_design(path, &self.level)?;
        self.replace(read.value);
        Ok(FileReport::new(path, read.warnings))
    }

    pub fn export(&self, path: &Path) -> Result<(), FileReport> {
        write_file(path, write_design(self.design(), &self.level).as_bytes())
    }

    pub fn undo(&mut self) {
        self.history_mut().undo();
    }

    pub fn redo(&mut self) {
        self.history_mut().redo();
    }

    /// Every change of the design goes through here.
    fn history_mut(&mut self) -> &mut History<Design> {
        self.junctions.take();
        self.previewed.take();
        &mut self.history
    }
}
