//! What every command shares: opening files, printing, and the three ways to end.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use clap::{Args, value_parser};
use greenwave_game::code::Solution;
use greenwave_game::open::{Contents, FileReport, Opened, open_any};
use greenwave_input::{Parsed, harmless};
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
pub struct Output<'a> {
    pub json: bool,
    /// The number and the name of the level that the results are about, while a pack is gone through.
    board: Option<(usize, &'a str)>,
}

impl Output<'_> {
    pub fn new(json: bool) -> Self {
        Self { json, board: None }
    }

    pub fn about_board(self, number: usize, name: &str) -> Output<'_> {
        Output { json: self.json, board: Some((number, name)) }
    }

    pub fn is_one_of_many(self) -> bool {
        self.board.is_some()
    }

    /// Prints a result as one line of JSON, or as text for people.
    pub fn print(self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), BadInput> {
        let line = match (self.json, self.board) {
            (true, None) => serde_json::to_string(value),
            (true, Some((board, name))) => serde_json::to_string(&OfBoard { board, name, value }),
            (false, None) => Ok(text()),
            (false, Some((board, name))) => Ok(format!("Board {board}, {}: {}", harmless(name), text())),
        };
        print_line(&line.expect("results are plain data"))
    }
}

#[derive(Serialize)]
struct OfBoard<'a, T> {
    board: usize,
    name: &'a str,
    #[serde(flatten)]
    value: T,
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

/// `target` names a lot's target. With `board`, the result is only that one of a pack's levels or lots.
pub fn load(path: &Path, target: Option<&str>, board: &Board) -> Result<(Contents, Vec<String>), BadInput> {
    let (contents, warnings) = warn(path, open_any(path, target)?);
    if board.board.is_none() {
        return Ok((contents, warnings));
    }
    let (level, carried) = pick(path, contents, board.number())?;
    Ok((Contents::Level(level, carried), warnings))
}

#[derive(Args, Default)]
pub struct Board {
    /// Take only this level or lot of a pack
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    board: Option<u32>,
}

impl Board {
    /// From 1. Without the option, that is the first.
    pub fn number(&self) -> usize {
        self.board.unwrap_or(1) as usize
    }
}

/// One level or lot, with the solution that a code carries. `number` counts from 1.
pub fn pick(path: &Path, contents: Contents, number: usize) -> Result<(Opened, Option<Solution>), BadInput> {
    let missing = |last: usize| bad_file(path, format!("there is no board {number}: the last is {last}"));
    match contents {
        Contents::Pack(pack) => {
            let level = pack.level(number).ok_or_else(|| missing(pack.levels.len()))?;
            Ok((Opened::Traffic(level.clone()), None))
        }
        Contents::Level(Opened::Parking(lots), carried) => {
            let lot = lots.get(number - 1).ok_or_else(|| missing(lots.len()))?;
            Ok((Opened::Parking(vec![lot.clone()]), carried))
        }
        Contents::Level(level, carried) if number == 1 => Ok((level, carried)),
        _ => Err(missing(1)),
    }
}

/// For what can be done with only one level of a pack at a time.
pub fn needs_board(path: &Path, what: &str) -> BadInput {
    bad_file(path, format!("this is a pack, and {what} is for one level: choose it with --board N"))
}
