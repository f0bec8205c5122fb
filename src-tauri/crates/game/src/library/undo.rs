//! Keeps a design's undo history while another level or design is on the board, or the game is closed.

use greenwave_traffic::Design;
use serde_json::json;

use super::Library;
use crate::play::{Mode, OpenLevel};
use crate::saves::{KeptSteps, fingerprint};
use crate::traffic::Step;

/// Steps fit only the design and the edition of the level that they were taken on.
fn start_of(edition: &str, design: &Design) -> String {
    fingerprint(&json!((edition, Step::between(&Design::default(), design))).to_string())
}

impl Library {
    /// Notes the history of the design on the board, if it has changed.
    pub(crate) fn keep_undo(&mut self, level: &mut OpenLevel) {
        if let OpenLevel { mode: Mode::Traffic { session, .. }, link: Some(link), .. } = level
            && let Some(steps) = session.steps_to_keep()
        {
            let slot = self.saves.checked_out(&link.source).current.clone();
            let start = start_of(&link.edition, session.design());
            self.saves.keep_steps(&link.source, KeptSteps { slot, start, steps });
        }
    }

    /// Gives the design that has just been put on the board its history back.
    pub(crate) fn restore_undo(&mut self, level: &mut OpenLevel) {
        let OpenLevel { mode: Mode::Traffic { session, .. }, link: Some(link), .. } = level else { return };
        let mut designs = self.saves.kept_steps(&link.source);
        let record = self.saves.checked_out(&link.source);
        // A slot that has gone may be this one, renamed.
        designs.retain(|kept| kept.slot == record.current || record.work(&kept.slot).is_none());
        designs.sort_by_key(|kept| kept.slot != record.current);
        if !designs.is_empty() {
            let start = start_of(&link.edition, session.design());
            if let Some(kept) = designs.into_iter().find(|kept| kept.start == start) {
                session.resume(kept.steps);
            }
        }
    }
}
