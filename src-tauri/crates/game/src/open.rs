//! The one way in for files, in the window and on the command line.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read as _};
use std::path::Path;

use greenwave_input::{MAX_BYTES, Parsed, Problem, Read, Severity, decode, harmless, json, unfence};
use greenwave_parking::{Puzzle, read_with_target};
use greenwave_traffic::pack::Pack;
use greenwave_traffic::{Design, Level, file};
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use crate::code::{self, Solution};

/// What a level file turned out to hold.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "its variants are released as they are")]
pub enum Opened {
    Traffic(Level),
    /// One lot, or the several of a pack. Never empty.
    Parking(Vec<Puzzle>),
}

/// All that a file or a code may hold.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "one is made for each file that is opened")]
pub enum Contents {
    /// With the solution that a code may carry.
    Level(Opened, Option<Solution>),
    Pack(Pack),
}

/// A file's problems. It prints as `file:line:column: error: message`, a line for each.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct FileReport {
    pub file: String,
    pub problems: Vec<Problem>,
}

impl FileReport {
    pub fn new(file: impl AsRef<Path>, problems: Vec<Problem>) -> Self {
        Self { file: file.as_ref().to_string_lossy().into(), problems }
    }

    /// One error, which concerns the whole file.
    pub fn error(file: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self::new(file, vec![Problem::error(None, cause.to_string())])
    }
}

impl fmt::Display for FileReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.problems.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { "\n" }, harmless(&self.file))?;
            if let Some(place) = problem.place {
                write!(f, ":{}:{}", place.line, place.column)?;
            }
            let severity = match problem.severity {
                Severity::Warning => "warning",
                Severity::Error => "error",
            };
            write!(f, ": {severity}: {}", harmless(&problem.message))?;
        }
        Ok(())
    }
}

impl std::error::Error for FileReport {}

/// Opens a level of any kind.
pub fn open_level(path: &Path) -> Result<Parsed<Opened>, FileReport> {
    open_level_bytes(&path.to_string_lossy(), &load(path)?)
}

/// Like [`open_level`], for a file that is already in memory.
pub fn open_level_bytes(file_name: &str, bytes: &[u8]) -> Result<Parsed<Opened>, FileReport> {
    let Parsed { value: (level, _), warnings } = no_pack(file_name, open_contents(file_name, bytes)?)?;
    Ok(Parsed { value: level, warnings })
}

/// Like [`open_level`], but keeps the solution that a level code may carry.
pub fn open_with_solution(path: &Path) -> Result<Parsed<(Opened, Option<Solution>)>, FileReport> {
    open_with_target(path, None)
}

/// Like [`open_with_solution`], but `target`, if given, names the vehicle that is a lot's target.
pub fn open_with_target(
    path: &Path,
    target: Option<&str>,
) -> Result<Parsed<(Opened, Option<Solution>)>, FileReport> {
    no_pack(path, open_any(path, target)?)
}

fn no_pack(
    file: impl AsRef<Path>,
    Parsed { value, warnings }: Parsed<Contents>,
) -> Result<Parsed<(Opened, Option<Solution>)>, FileReport> {
    match value {
        Contents::Level(level, solution) => Ok(Parsed { value: (level, solution), warnings }),
        Contents::Pack(_) => Err(FileReport::error(file, message!(LevelIsPack))),
    }
}

/// Like [`open_with_target`], but the file may be a pack of traffic levels too.
pub fn open_any(path: &Path, target: Option<&str>) -> Result<Parsed<Contents>, FileReport> {
    let (file, bytes) = (&*path.to_string_lossy(), load(path)?);
    if target.is_none() {
        return open_contents(file, &bytes);
    }
    read(file, &bytes, |text| {
        let lots = match code::read(text).transpose()?.map(|code| code.value) {
            Some(Contents::Level(Opened::Parking(pack), _)) => {
                read_with_target(&greenwave_parking::write(&pack[0].lot), file, target)
            }
            Some(_) => None,
            None => match read_with_target(text, file, target) {
                // Broken JSON has an error of its own.
                None => read_plain(file, text).map(|_| None)?,
                lots => lots,
            },
        };
        let no_lot = || vec![Problem::error(None, message!(FileTargetInTraffic))];
        holding(lots.ok_or_else(no_lot)?, |lots| Contents::Level(Opened::Parking(lots), None))
    })
}

pub(crate) fn open_contents(file_name: &str, bytes: &[u8]) -> Result<Parsed<Contents>, FileReport> {
    read(file_name, bytes, |text| code::read(text).unwrap_or_else(|| read_plain(file_name, text)))
}

/// What stands for a file's name when a level was pasted.
pub(crate) fn pasted_name() -> String {
    message!(TitlePasted).into()
}

/// Reads a code, or the text of any file that [`open_any`] takes.
pub fn read_pasted(text: &str) -> Result<Parsed<Contents>, FileReport> {
    open_contents(&pasted_name(), text.as_bytes()).map_err(|report| match &report.problems[..] {
        // Whoever pastes the wrong text was after a code, and has no use for a list of file formats.
        [only] if only.message == message!(LotNoLevel).to_string() => {
            FileReport::error(report.file, message!(CodeMissing))
        }
        _ => report,
    })
}

/// Opens a design, which `level` must allow. The file may be a level code that carries one.
pub fn open_design(path: &Path, level: &Level) -> Result<Parsed<Design>, FileReport> {
    read(&path.to_string_lossy(), &load(path)?, |text| {
        code::read_design(text, level).unwrap_or_else(|| file::read_design(text, level))
    })
}

/// Whether a file is meant as a design, be it a sound one or not. A pipe, which can't be read twice, isn't.
pub(crate) fn is_design(path: &Path) -> bool {
    let text = path.is_file().then(|| decode(&load(path).ok()?).ok()).flatten();
    text.is_some_and(|text| {
        let has = |root: &json::Json, key| root.peek(key).is_some();
        json::parse(&unfence(&text))
            .is_ok_and(|it| has(&it, "roads") && !has(&it, "grid") && !has(&it, "cars"))
    })
}

/// Picks the reader. A format is told from the content, never from the file's name.
fn read_plain(file_name: &str, text: &str) -> Read<Contents> {
    holding(read_plain_level(file_name, text), |level| Contents::Level(level, None)).or_else(|problems| {
        file::read_pack(text, &stem_of(file_name)).map_or(Err(problems), |pack| holding(pack, Contents::Pack))
    })
}

pub(crate) fn read_plain_level(file_name: &str, text: &str) -> Read<Opened> {
    match greenwave_parking::read(text, file_name) {
        Some(lots) => holding(lots, Opened::Parking),
        None => holding(file::read_level(text, &stem_of(file_name)), Opened::Traffic),
    }
}

fn stem_of(file_name: &str) -> Cow<'_, str> {
    Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy()
}

fn holding<T, U>(read: Read<T>, wrap: impl FnOnce(T) -> U) -> Read<U> {
    read.map(|Parsed { value, warnings }| Parsed { value: wrap(value), warnings })
}

fn read<T>(file: &str, bytes: &[u8], reader: impl FnOnce(&str) -> Read<T>) -> Result<Parsed<T>, FileReport> {
    if greenwave_maps::is_map(bytes) {
        return Err(FileReport::error(file, message!(FileIsMap)));
    }
    let report = |problems| FileReport::new(file, problems);
    reader(&decode(bytes).map_err(|problem| report(vec![problem]))?).map_err(report)
}

/// Stops one byte past the size limit, which is enough for [`decode`] to refuse even an endless pipe.
pub(crate) fn load(path: &Path) -> Result<Vec<u8>, FileReport> {
    load_up_to(path, MAX_BYTES)
}

/// [`load`], with another limit.
pub(crate) fn load_up_to(path: &Path, limit: usize) -> Result<Vec<u8>, FileReport> {
    let mut bytes = Vec::new();
    let loaded = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    let message = match loaded {
        Ok(_) => return Ok(bytes),
        Err(_) if path.is_dir() => message!(FileIsFolder),
        Err(error) => match error.kind() {
            io::ErrorKind::NotFound => message!(FileMissing),
            io::ErrorKind::PermissionDenied => message!(FileForbidden),
            _ => message!(FileUnreadable { error: error.to_string() }),
        },
    };
    Err(FileReport::error(path, message))
}
