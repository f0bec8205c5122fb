//! A draft on its way to the saves and back.

use greenwave_input::{Parsed, Problem, Severity};
use greenwave_traffic::file::{read_draft, write_level};
use greenwave_words::{Message, message};

use super::draft_file::DraftFile;
use super::lot::LotDraft;
use super::traffic::TrafficDraft;
use super::{Draft, Editor, sentence};
use crate::Fault;
use crate::library::Thumbnail;
use crate::saves::DraftContent;
use crate::titles::lot_title;

const TRAFFIC: &str = "traffic";
const LOT: &str = "lot";

impl Draft {
    fn read(DraftContent { kind, level, .. }: &DraftContent) -> Result<Self, Vec<Problem>> {
        let refusal = |message: Message| vec![Problem::error(None, message)];
        match &**kind {
            TRAFFIC => Ok(Self::Traffic(TrafficDraft::of(read_draft(level)?.value).into())),
            LOT => match greenwave_parking::read(level, "").transpose()? {
                Some(Parsed { value: mut lots, .. }) if lots.len() == 1 => {
                    Ok(Self::Parking(LotDraft::of(lots.remove(0).lot)))
                }
                _ => Err(refusal(message!(DraftNotOneLot))),
            },
            _ => Err(refusal(message!(DraftUnknownKind))),
        }
    }
}

impl Editor {
    /// Whether the draft is still what it began as, with nothing to undo or redo and no file written.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.history.can_undo() && !self.history.can_redo() && !self.has_written
    }

    pub(crate) fn content(&self) -> DraftContent {
        let (kind, level) = match self.history.present() {
            Draft::Traffic(draft) => (TRAFFIC, write_level(&draft.level)),
            Draft::Parking(draft) => (LOT, greenwave_parking::write(draft.lot())),
        };
        let (file, file_fingerprint) = self.draft_file.as_ref().and_then(DraftFile::as_saved).unzip();
        let file_fingerprint = file_fingerprint.flatten();
        DraftContent { kind: kind.into(), level, file, file_fingerprint, changed: self.is_unsaved() }
    }

    /// The inverse of [`Self::content`], but for the undo history.
    pub(crate) fn restore(content: &DraftContent) -> Result<Self, Fault> {
        let draft = Draft::read(content).map_err(|problems| {
            let error = problems.iter().find(|it| it.severity == Severity::Error);
            Fault::refused(sentence(error.map_or("", |it| &it.message)))
        })?;
        let draft_file =
            content.file.as_ref().map(|path| DraftFile::restored(path, content.file_fingerprint.clone()));
        let mut editor = Self::new(draft, draft_file);
        if content.changed || !editor.draft_file.as_ref().is_some_and(DraftFile::is_as_left) {
            editor.saved = None;
        }
        Ok(editor)
    }

    pub(crate) fn title(&self) -> String {
        match self.history.present() {
            Draft::Traffic(draft) => draft.level.name.clone(),
            Draft::Parking(draft) => lot_title(draft.lot()).into(),
        }
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        self.draft_file.as_ref().and_then(DraftFile::name)
    }

    pub(crate) fn thumbnail(&self) -> Thumbnail {
        match self.history.present() {
            Draft::Traffic(draft) => Thumbnail::of_level(&draft.drivable(), &draft.level.blank_design()),
            Draft::Parking(draft) => Thumbnail::of_lot(draft.lot(), None),
        }
    }
}
