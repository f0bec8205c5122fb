//! The lines of a file, and the warning for what no reader has a use for.

use greenwave_input::{Place, Problems, quote};
use greenwave_words::message;

/// A line of a file, or a part of one, without the space around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Where `text` begins.
    pub start: Place,
}

impl<'a> Line<'a> {
    /// The place of the character with this index.
    pub fn place(self, index: usize) -> Place {
        Place { column: self.start.column + index as u32, ..self.start }
    }

    /// `text` must be a slice of this line's.
    pub fn part(self, text: &'a str) -> Self {
        let skipped = text.as_ptr() as usize - self.text.as_ptr() as usize;
        Self { text, start: self.place(self.text[..skipped].chars().count()) }
    }

    /// Each character with its place.
    pub fn characters(self) -> impl Iterator<Item = (char, Place)> + Clone {
        self.text.chars().enumerate().map(move |(index, character)| (character, self.place(index)))
    }

    /// What looks like a title may be a rule of the puzzle, so nothing is passed over in silence.
    pub fn ignore(self, problems: &mut Problems) {
        if !self.text.is_empty() {
            problems.warning(self.start, message!(LotLineIgnored { text: quote(self.text) }));
        }
    }
}

/// The lines that are not blank.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text
        .lines()
        .zip(1..)
        .map(|(text, line)| Line { text, start: Place { line, column: 1 } }.part(text.trim()));
    lines.filter(|line| !line.text.is_empty())
}
