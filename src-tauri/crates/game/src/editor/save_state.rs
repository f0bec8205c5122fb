//! How a draft stands to its file. A level and a pack are alike in that.

use std::path::{Path, PathBuf};

use greenwave_input::{Problem, Severity};

use super::draft_file::DraftFile;
use super::sentence;
use crate::Fault;
use crate::saves::DraftContent;

#[derive(Debug)]
pub(super) struct SaveState<Draft> {
    /// The draft as it was last written to a file, or as it began. One that comes from the saves may not know.
    saved: Option<Draft>,
    has_written: bool,
    file: Option<DraftFile>,
}

impl<Draft: Clone + PartialEq> SaveState<Draft> {
    pub fn new(draft: &Draft, file: Option<DraftFile>) -> Self {
        Self { saved: Some(draft.clone()), has_written: false, file }
    }

    /// Of a draft that exists nowhere else.
    pub fn unsaved() -> Self {
        Self { saved: None, has_written: false, file: None }
    }

    /// The inverse of [`Self::content`].
    pub fn restored(
        draft: &Draft,
        DraftContent { file, file_fingerprint, changed, .. }: &DraftContent,
    ) -> Self {
        let file = file.as_ref().map(|path| DraftFile::restored(path, file_fingerprint.clone()));
        let is_in_file = !changed && file.as_ref().is_some_and(DraftFile::is_as_left);
        Self { saved: is_in_file.then(|| draft.clone()), has_written: false, file }
    }

    /// What the library keeps of `draft`, whose text is `level`.
    pub fn content(&self, draft: &Draft, kind: &str, level: String) -> DraftContent {
        let (file, file_fingerprint) = self.file.as_ref().and_then(DraftFile::as_saved).unzip();
        let file_fingerprint = file_fingerprint.flatten();
        DraftContent { kind: kind.into(), level, file, file_fingerprint, changed: self.is_unsaved(draft) }
    }

    pub fn is_unsaved(&self, draft: &Draft) -> bool {
        Some(draft) != self.saved.as_ref()
    }

    pub fn has_written(&self) -> bool {
        self.has_written
    }

    pub fn file_name(&self) -> Option<String> {
        self.file.as_ref().and_then(DraftFile::name)
    }

    pub fn file_holding(&self, draft: &Draft) -> Option<&Path> {
        self.file.as_ref().filter(|file| !self.is_unsaved(draft) && file.is_as_left()).map(DraftFile::path)
    }

    pub fn replaceable_file(&self) -> Option<&Path> {
        self.file.as_ref().filter(|file| file.can_be_replaced()).map(DraftFile::path)
    }

    /// `name` is for a draft without a file that may be replaced.
    pub fn suggested_file(&self, name: &str) -> PathBuf {
        self.file.as_ref().map_or_else(|| name.into(), |file| file.suggestion(name))
    }

    /// Writes the whole of `text` or nothing.
    pub fn write(&mut self, draft: &Draft, path: &Path, text: String) -> Result<(), Fault> {
        let file = Some(DraftFile::write(path, text)?);
        *self = Self { saved: Some(draft.clone()), has_written: true, file };
        Ok(())
    }
}

/// Why a draft from the saves can't be opened.
pub(super) fn unreadable(problems: Vec<Problem>) -> Fault {
    let error = problems.iter().find(|it| it.severity == Severity::Error);
    Fault::refused(sentence(error.map_or("", |it| &it.message)))
}
