//! Where the game meets the editor: a level goes one way to be edited, and a draft the other to be tested.

use greenwave_traffic::Level;
use greenwave_traffic::analysis::{Par, Report};
use greenwave_traffic::file::design_as_json;
use greenwave_traffic::pack::Pack;
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::Game;
use crate::Fault;
use crate::editor::{DraftStart, Editor, PackEditor};
use crate::open::Opened;
use crate::play::{LotOrigin, Mode, OpenLevel, OpenLot, Opening};
use crate::saves::Star;

/// The stars of a play-test, which are shown and not kept.
#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct TestStars {
    pub par: Option<Par>,
    pub offered: Vec<Star>,
    pub earned: Vec<Star>,
}

impl Game {
    pub fn start_draft(&mut self, start: DraftStart) -> Result<Editor, Fault> {
        let editor = match start {
            DraftStart::Traffic => Editor::blank_traffic(),
            DraftStart::Lot => Editor::blank_lot(),
            DraftStart::OpenLevel => editor_for(self.level()?),
        };
        self.close_draft();
        self.library.adopt_draft(editor.content());
        Ok(editor)
    }

    pub fn open_draft(&mut self, id: &str) -> Result<Editor, Fault> {
        let editor = self.library.open_draft(id, Editor::restore)?;
        self.end_play_test();
        Ok(editor)
    }

    /// The draft that was in the editor when the game ended, unless a level has been opened since.
    pub fn resume_draft(&mut self) -> Option<Editor> {
        self.open_draft(&self.library.last_draft()?).ok()
    }

    /// A draft of a pack: a blank one, or of the pack that the open level is in.
    pub fn start_pack_draft(&mut self, played: bool) -> Result<PackEditor, Fault> {
        let editor = match played {
            true => PackEditor::of(Pack::clone(&self.open_pack_itself()?.pack), self.level()?.file()),
            false => PackEditor::blank(),
        };
        self.close_draft();
        self.library.adopt_draft(editor.content());
        Ok(editor)
    }

    pub fn open_pack_draft(&mut self, id: &str) -> Result<PackEditor, Fault> {
        let not_a_pack = || Err(Fault::wrong_mode("a draft of a pack"));
        let editor =
            self.library.open_draft(id, |content| PackEditor::restore(content).unwrap_or_else(not_a_pack))?;
        self.end_play_test();
        Ok(editor)
    }

    /// [`Self::resume_draft`], for a pack.
    pub fn resume_pack_draft(&mut self) -> Option<PackEditor> {
        self.open_pack_draft(&self.library.last_draft()?).ok()
    }

    /// The draft stays in the list.
    pub fn close_draft(&mut self) {
        self.end_play_test();
        self.library.close_draft();
    }

    /// Opens a draft for play. It has no record, so nothing of it is kept or scored. The roads of the last
    /// play-test are built again, as far as the draft still allows, unless it has another starter design.
    pub fn play_test(&mut self, draft: Opened) -> Result<Opening, Fault> {
        let mut mode = match draft {
            Opened::Traffic(level) => Mode::traffic(level),
            Opened::Parking(pack) => Mode::parking(OpenLot::new(
                LotOrigin::file(&message!(TitleYourLot).to_string()),
                pack.into(),
                1,
            )?),
        };
        if let Some(OpenLevel { mode: last, link: None, .. }) = &self.level
            && goes_on(last, &mode)
        {
            mode.restore(&last.saved_work());
        }
        Ok(self.replace_level(OpenLevel::new(mode, None)).opening())
    }

    /// Opens the file that holds the draft, as any level. Its record may be older than its starter design, so a board
    /// on which nothing is built gets that.
    pub fn play_saved(&mut self, editor: &Editor) -> Result<Opening, Fault> {
        let file = editor.saved_file().ok_or_else(|| Fault::refused(message!(EditorFileDiffers)))?;
        let opening = self.open_file(file)?;
        let level = self.level()?;
        if level.traffic().is_ok_and(|session| *session.design() == session.level().blank_design()) {
            level.start_over()?;
        }
        Ok(Opening { scene: level.opening().scene, ..opening })
    }

    /// What a play-test's stars ask for, and which of them its latest run would have earned.
    pub fn test_stars(&mut self) -> Result<TestStars, Fault> {
        let level = self.level()?;
        let par = level.traffic()?.level().briefing.par;
        let report = level.playback().ok().map(|run| run.report());
        let met = report.zip(par).map(|(report, par)| par.stars(report)).unwrap_or_default();
        let is_won = report.is_some_and(Report::completes_level);
        let stars = [(Star::Won, is_won), (Star::Cost, met.cost), (Star::Delay, met.delay)];
        let offered = &stars[..if par.is_some() { 3 } else { 1 }];
        Ok(TestStars {
            par,
            offered: offered.iter().map(|&(star, _)| star).collect(),
            earned: offered.iter().filter_map(|&(star, is_earned)| is_earned.then_some(star)).collect(),
        })
    }

    /// The next draft should not inherit the roads of this one's play-test.
    pub fn end_play_test(&mut self) {
        if self.level.as_ref().is_some_and(|level| level.link.is_none()) {
            self.close_level();
        }
    }
}

/// Whether the `next` play-test takes up the design of the `last`.
fn goes_on(last: &Mode, next: &Mode) -> bool {
    let (Mode::Traffic { session: last, .. }, Mode::Traffic { session: next, .. }) = (last, next) else {
        return false;
    };
    let starter = |level: &Level| design_as_json(&level.starting_design(), level);
    starter(last.level()) == starter(next.level())
}

/// An editor for a level as it was before the player touched it.
fn editor_for(open: &OpenLevel) -> Editor {
    let level = match &open.mode {
        Mode::Traffic { session, .. } => Opened::Traffic((**session.level()).clone()),
        Mode::Parking(lot) => Opened::Parking(vec![lot.session.start().clone().into()]),
    };
    Editor::of(level, open.file())
}
