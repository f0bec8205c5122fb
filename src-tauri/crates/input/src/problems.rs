//! The list of problems that a reader keeps while it works through a file.

use std::fmt::Display;

use greenwave_words::message;

use crate::problem::{Parsed, Place, Problem, Read};

/// How many errors are listed, and how many warnings. Any more are only counted.
const MAX_LISTED: usize = 100;

/// Collects a file's problems, so that its author hears of all of them at once.
#[derive(Debug, Default)]
pub struct Problems {
    listed: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

impl Problems {
    pub fn error(&mut self, place: impl Into<Option<Place>>, message: impl Display) {
        self.errors += 1;
        if self.errors <= MAX_LISTED {
            self.listed.push(Problem::error(place, message.to_string()));
        }
    }

    pub fn warning(&mut self, place: impl Into<Option<Place>>, message: impl Display) {
        self.warnings += 1;
        if self.warnings <= MAX_LISTED {
            self.listed.push(Problem::warning(place, message.to_string()));
        }
    }

    /// Records an error and gives up on the value that it concerns.
    pub fn refuse<T>(&mut self, place: impl Into<Option<Place>>, message: impl Display) -> Option<T> {
        self.error(place, message);
        None
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether further warnings are only counted, so that it doesn't pay to word them well.
    pub(crate) fn has_enough_warnings(&self) -> bool {
        self.warnings >= MAX_LISTED
    }

    /// The reader's result, with the problems in the file's order. Any error fails it, whatever `value` is.
    pub fn finish<T>(mut self, value: Option<T>) -> Read<T> {
        self.listed.sort_by_key(|problem| problem.place);
        if self.errors > MAX_LISTED {
            let message = message!(FileMoreErrors { listed: MAX_LISTED, count: self.errors });
            self.listed.push(Problem::error(None, message));
        }
        if self.warnings > MAX_LISTED {
            let message = message!(FileMoreWarnings { listed: MAX_LISTED, count: self.warnings });
            self.listed.push(Problem::warning(None, message));
        }
        match value {
            Some(value) if self.errors == 0 => Ok(Parsed { value, warnings: self.listed }),
            _ => Err(self.listed),
        }
    }
}
