//! What a level tells the player and gives them to begin with. None of it changes a run.

use crate::analysis::Par;
use crate::{Design, Level};

/// In characters, as are the limits below.
pub const MAX_BRIEF: usize = 1000;
pub const MAX_AUTHOR: usize = 200;
pub const MAX_HINT: usize = 500;
pub const MAX_HINTS: usize = 12;
/// The longest delay that a par may name, in seconds.
pub const MAX_PAR_DELAY: f64 = 86_400.0;

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Briefing {
    /// The situation. Like the other texts, it is empty if there is none.
    pub brief: String,
    pub author: String,
    /// From a nudge to the idea. They come before the designer's hints.
    pub hints: Vec<String>,
    pub par: Option<Par>,
    /// What is on the board at first, paid from the budget. It includes the prebuilt roads, and is of the first stage.
    pub starter: Option<Design>,
}

impl Level {
    /// What a player who is new to the level finds on its board.
    pub fn starting_design(&self) -> Design {
        self.briefing.starter.clone().unwrap_or_else(|| self.blank_design())
    }
}

/// `text` as a level keeps it: trimmed, of at most `limit` characters, and with no control character but line ends.
pub fn paragraphs(text: &str, limit: usize) -> String {
    let lines = text.replace("\r\n", "\n").replace(|it: char| it.is_control() && it != '\n', " ");
    String::from_iter(lines.trim().chars().take(limit)).trim_end().into()
}

/// Like [`paragraphs`], without line ends.
pub fn one_line(text: &str, limit: usize) -> String {
    paragraphs(text, limit).replace('\n', " ")
}
