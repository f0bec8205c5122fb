//! Where the table meets the editor: a level goes one way to be edited, and a draft the other to be tested.

use std::path::Path;

use super::{LotOrigin, LotPlay, Opening, Play, Table};
use crate::Fault;
use crate::editor::{DraftStart, Editor};
use crate::open::Opened;
use crate::saves::Source;

impl Table {
    pub fn start_draft(&mut self, start: DraftStart) -> Result<Editor, Fault> {
        let editor = match start {
            DraftStart::Traffic => Editor::blank_traffic(),
            DraftStart::Lot => Editor::blank_lot(),
            DraftStart::OpenLevel => self.edit_level()?,
        };
        self.adopt_draft(&editor);
        Ok(editor)
    }

    /// An editor for the level that is open, as it was before the player touched it.
    fn edit_level(&self) -> Result<Editor, Fault> {
        let level = match self.play.as_ref().ok_or(Fault::Cancelled)? {
            Play::Traffic { session, .. } => Opened::Traffic((**session.level()).clone()),
            Play::Parking(play) => Opened::Parking(vec![play.session.start().clone().into()]),
        };
        let file = match self.place.as_ref().map(|place| &place.source) {
            Some(Source::File { path, .. }) => Some(Path::new(path)),
            _ => None,
        };
        Ok(Editor::of(level, file))
    }

    /// Puts a draft on the table. It has no place among the saves, so nothing of it is kept or scored. The
    /// roads of the last play-test are built again, as far as the draft still allows.
    pub fn play_test(&mut self, draft: Opened) -> Result<Opening, Fault> {
        let mut play = match draft {
            Opened::Traffic(level) => Play::traffic(level),
            Opened::Parking(pack) => {
                Play::Parking(Box::new(LotPlay::new(LotOrigin::file("Your lot"), pack.into(), 1)?))
            }
        };
        self.note_changes();
        if let (None, Some(last @ Play::Traffic { .. })) = (self.place.take(), &self.play) {
            play.restore(&last.saved_work());
        }
        self.play = Some(play);
        self.opening()
    }
}
