//! A draft on its way to the saves and back.

use greenwave_input::{Parsed, Problem};
use greenwave_traffic::file::{read_draft, write_level};
use greenwave_words::{Message, message};

use super::lot::LotDraft;
use super::save_state::{SaveState, unreadable};
use super::traffic::TrafficDraft;
use super::{Draft, Editor};
use crate::Fault;
use crate::library::Thumbnail;
use crate::open::{Contents, Opened};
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

impl TrafficDraft {
    pub fn thumbnail(&self) -> Thumbnail {
        Thumbnail::of_level(&self.drivable(), &self.level.starting_design())
    }
}

impl Editor {
    /// Whether the draft is still what it began as, with nothing to undo or redo and no file written.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.history.can_undo() && !self.history.can_redo() && !self.save_state.has_written()
    }

    pub(crate) fn content(&self) -> DraftContent {
        if let Some(pack) = &self.parent {
            return pack.content_with(self.history.present());
        }
        let (kind, level) = match self.history.present() {
            Draft::Traffic(draft) => (TRAFFIC, write_level(&draft.level)),
            Draft::Parking(draft) => (LOT, greenwave_parking::write(draft.lot())),
        };
        self.save_state.content(self.history.present(), kind, level)
    }

    /// The inverse of [`Self::content`], but for the undo history.
    pub(crate) fn restore(content: &DraftContent) -> Result<Self, Fault> {
        let mut editor = Self::new(Draft::read(content).map_err(unreadable)?, None);
        editor.save_state = SaveState::restored(editor.history.present(), content);
        Ok(editor)
    }

    /// A traffic level counts even if it is unfinished.
    pub(crate) fn contents(&self) -> Result<Contents, Fault> {
        let level = match self.history.present() {
            Draft::Traffic(draft) => Opened::Traffic(draft.level.clone()),
            Draft::Parking(_) => self.level()?,
        };
        Ok(Contents::Level(level, None))
    }

    pub(crate) fn title(&self) -> String {
        match self.history.present() {
            Draft::Traffic(draft) => draft.level.name.clone(),
            Draft::Parking(draft) => lot_title(draft.lot()).into(),
        }
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        self.save_state.file_name()
    }

    pub(crate) fn thumbnail(&self) -> Thumbnail {
        match self.history.present() {
            Draft::Traffic(draft) => draft.thumbnail(),
            Draft::Parking(draft) => Thumbnail::of_lot(draft.lot(), None),
        }
    }
}
