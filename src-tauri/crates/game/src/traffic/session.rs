//! A level with the design that the player is working on.

use std::path::Path;
use std::sync::Arc;

use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::file::write_design;
use greenwave_traffic::{Design, Level, Money};
use serde::Serialize;
use ts_rs::TS;

use super::DesignView;
use crate::history::History;
use crate::open::{FileReport, open_design};
use crate::write::write_file;

#[derive(Debug, Clone)]
pub struct Session {
    level: Arc<Level>,
    history: History<Design>,
}

/// What an edit would do, for showing while the player is still dragging.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Preview {
    /// Negative for a refund.
    pub price: Money,
    pub refusal: Option<String>,
    /// The board after the edit, unless it is refused.
    pub design: Option<DesignView>,
}

impl Session {
    pub fn new(level: Level) -> Self {
        let blank = level.blank_design();
        Self::starting_with(level, blank)
    }

    /// Starts with `design` on the board, which `level` must allow.
    pub(crate) fn starting_with(level: Level, design: Design) -> Self {
        Self { history: History::new(design), level: Arc::new(level) }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn design(&self) -> &Design {
        self.history.present()
    }

    pub fn view(&self) -> DesignView {
        DesignView {
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            ..DesignView::new(&self.level, self.design())
        }
    }

    pub fn preview(&self, edit: &Edit) -> Preview {
        let trial = edit.trial(&self.level, self.design());
        Preview {
            price: trial.price,
            design: trial.refusal.is_none().then(|| DesignView::new(&self.level, &trial.design)),
            refusal: trial.refusal.map(|refusal| refusal.to_string()),
        }
    }

    pub fn edit(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.history.push(edit.apply(&self.level, self.design())?);
        Ok(())
    }

    /// Puts the design from a file in place, as one step that can be undone. Returns the file's warnings.
    pub fn import(&mut self, path: &Path) -> Result<FileReport, FileReport> {
        let read = open_design(path, &self.level)?;
        self.history.push(read.value);
        Ok(FileReport { file: path.to_string_lossy().into(), problems: read.warnings })
    }

    pub fn export(&self, path: &Path) -> Result<(), FileReport> {
        write_file(path, write_design(self.design(), &self.level).as_bytes())
    }

    pub fn undo(&mut self) {
        self.history.undo();
    }

    pub fn redo(&mut self) {
        self.history.redo();
    }
}
