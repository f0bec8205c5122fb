//! A draft as it was when the player asked to save it.

use std::path::{Path, PathBuf};

use super::{Draft, Editor, text_of};
use crate::Fault;
use crate::file_type::FileType;
use crate::write::write_file;

#[derive(Debug, Clone)]
pub struct Snapshot {
    draft: Draft,
    /// The file that can be saved to without asking.
    pub own_file: Option<PathBuf>,
    /// What a save dialog should start with.
    pub suggested_file: PathBuf,
    pub file_type: FileType,
}

impl Editor {
    /// Refuses a draft that lacks something.
    pub fn snapshot(&self) -> Result<Snapshot, Fault> {
        let is_json = text_of(&self.level()?).starts_with('{');
        Ok(Snapshot {
            draft: self.history.present().clone(),
            own_file: self.own_file().map(Into::into),
            suggested_file: self.suggested_file()?,
            file_type: if is_json { FileType::LEVEL } else { FileType::DRAWN_LOT },
        })
    }

    /// If the editor holds something else by now, that stays unsaved, and `path` doesn't become its file.
    pub fn save_snapshot(&mut self, snapshot: &Snapshot, path: &Path) -> Result<(), Fault> {
        if *self.history.present() == snapshot.draft {
            return self.save_to(path);
        }
        Ok(write_file(path, text_of(&snapshot.draft.level()?).as_bytes())?)
    }
}
