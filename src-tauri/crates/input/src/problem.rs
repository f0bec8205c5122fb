//! What a reader has to say about a file.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Warning,
    Error,
}

/// A position in a text. Both numbers count from 1; columns count characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

/// One thing that is wrong or doubtful in a file. `place` is absent when it concerns the whole file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub place: Option<Place>,
}

impl Problem {
    pub fn error(place: impl Into<Option<Place>>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), place: place.into() }
    }

    pub fn warning(place: impl Into<Option<Place>>, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, message: message.into(), place: place.into() }
    }
}

/// A value that was read, with what was doubtful about it.
#[derive(Debug, Clone, PartialEq)]
pub struct Parsed<T> {
    pub value: T,
    pub warnings: Vec<Problem>,
}

/// The result of every reader. The error holds all of the file's problems, warnings included.
pub type Read<T> = Result<Parsed<T>, Vec<Problem>>;
