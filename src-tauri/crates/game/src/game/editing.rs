//! Where the game meets the editor: a level goes one way to be edited, and a draft the other to be tested.

use greenwave_words::message;

use super::Game;
use crate::Fault;
use crate::editor::{DraftStart, Editor};
use crate::open::Opened;
use crate::play::{LotOrigin, Mode, OpenLevel, OpenLot, Opening};

impl Game {
    pub fn start_draft(&mut self, start: DraftStart) -> Result<Editor, Fault> {
        let editor = match start {
            DraftStart::Traffic => Editor::blank_traffic(),
            DraftStart::Lot => Editor::blank_lot(),
            DraftStart::OpenLevel => editor_for(self.level()?),
        };
        self.close_draft();
        self.library.adopt_draft(&editor);
        Ok(editor)
    }

    pub fn open_draft(&mut self, id: &str) -> Result<Editor, Fault> {
        let editor = self.library.open_draft(id)?;
        self.end_play_test();
        Ok(editor)
    }

    /// The draft that was in the editor when the game ended, unless a level has been opened since.
    pub fn resume_draft(&mut self) -> Option<Editor> {
        self.open_draft(&self.library.last_draft()?).ok()
    }

    /// The draft stays in the list.
    pub fn close_draft(&mut self) {
        self.end_play_test();
        self.library.close_draft();
    }

    /// Opens a draft for play. It has no record, so nothing of it is kept or scored. The roads of the last
    /// play-test are built again, as far as the draft still allows.
    pub fn play_test(&mut self, draft: Opened) -> Result<Opening, Fault> {
        let mut mode = match draft {
            Opened::Traffic(level) => Mode::traffic(level),
            Opened::Parking(pack) => Mode::parking(OpenLot::new(
                LotOrigin::file(&message!(TitleYourLot).to_string()),
                pack.into(),
                1,
            )?),
        };
        if let Some(OpenLevel { mode: last @ Mode::Traffic { .. }, link: None, .. }) = &self.level {
            mode.restore(&last.saved_work());
        }
        Ok(self.replace_level(OpenLevel::new(mode, None)).opening())
    }

    /// The next draft should not inherit the roads of this one's play-test.
    fn end_play_test(&mut self) {
        if self.level.as_ref().is_some_and(|level| level.link.is_none()) {
            self.close_level();
        }
    }
}

/// An editor for a level as it was before the player touched it.
fn editor_for(open: &OpenLevel) -> Editor {
    let level = match &open.mode {
        Mode::Traffic { session, .. } => Opened::Traffic((**session.level()).clone()),
        Mode::Parking(lot) => Opened::Parking(vec![lot.session.start().clone().into()]),
    };
    Editor::of(level, open.file())
}
