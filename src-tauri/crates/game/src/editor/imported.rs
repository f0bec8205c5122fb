//! A draft that begins as a level from a map.

use greenwave_maps::Puzzle;

use super::Editor;
use super::save_state::SaveState;
use super::verdict::Known;
use crate::Game;
use crate::open::Opened;

impl Game {
    /// Unlike a blank draft, it is kept among the saves at once. Its verdict needs no search.
    pub fn start_draft_from(&mut self, Puzzle { level, solution, .. }: Puzzle) -> Editor {
        let known = Known::new(&level, solution);
        let mut editor = Editor::of(Opened::Traffic(level), None);
        (editor.save_state, editor.known) = (SaveState::unsaved(), Some(known));
        self.close_draft();
        self.library().keep_new_draft(&editor);
        editor
    }
}
