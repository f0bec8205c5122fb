//! What every command shares: opening files, printing, and the three ways to end.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use greenwave_game::open::{FileReport, Opened, open_with_target};
use greenwave_input::Parsed;
use serde::Serialize;

/// Exit status 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Exit status 2, with a message for standard error.
pub type BadInput = FileReport;

/// A fault that concerns a whole file.
pub fn bad_file(path: &Path, cause: impl Display) -> BadInput {
    FileReport::error(path, cause)
}

#[derive(Debug, Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints a result as one line of JSON, or as text for people.
    pub fn print(self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), BadInput> {
        let line =
            if self.json { serde_json::to_string(value).expect("results are plain data") } else { text() };
        print_line(&line)
    }
}

pub fn print_line(line: &str) -> Result<(), BadInput> {
    match writeln!(io::stdout(), "{line}") {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(FileReport::error("standard output", error))
        }
        _ => Ok(()),
    }
}

/// Prints a file's warnings on standard error, and returns them as lines.
pub fn warn<T>(path: &Path, Parsed { value, warnings }: Parsed<T>) -> (T, Vec<String>) {
    let report = FileReport::new(path, warnings);
    let lines: Vec<String> = report.to_string().lines().map(String::from).collect();
    lines.iter().for_each(|line| eprintln!("{line}"));
    (value, lines)
}

/// `target` names a lot's target.
pub fn load_level(path: &Path, target: Option<&str>) -> Result<(Opened, Vec<String>), BadInput> {
    let ((level, _), warnings) = warn(path, open_with_target(path, target)?);
    Ok((level, warnings))
}
