//! Reading and writing lots. A format is told from the content, never from the file's name.

mod board;
mod car_config;
mod framed;
mod lot_file;
mod pack;
mod table;

pub(crate) use board::names as board_names;
use greenwave_input::json::{self, Json};
use greenwave_input::{Place, Problems, Read, unfence};

use crate::{Flaw, Layout, Lot};

/// The one error of a text that is no attempt at any format.
pub const NO_LEVEL: &str = "no level found: expected JSON, a framed lot, board lines or a CSV table of cars";

/// One lot of a file, with what a database row says about it. Those figures are not checked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub lot: Lot,
    pub stated_moves: Option<u32>,
    pub stated_positions: Option<u64>,
}

impl From<Lot> for Puzzle {
    fn from(lot: Lot) -> Self {
        Self { lot, stated_moves: None, stated_positions: None }
    }
}

/// Reads the lots of a file: one, or several if it is a pack. The file's name gives a CSV board's size.
///
/// `None` means that the text is JSON of another kind, or broken JSON, and is left to another reader.
pub fn read(text: &str, file_name: &str) -> Option<Read<Vec<Puzzle>>> {
    let text = &*unfence(text);
    let mut problems = Problems::default();
    let single = |lot: Option<Lot>| lot.into_iter().map(Puzzle::from).collect();
    let puzzles: Vec<Puzzle> = if is_json(text) {
        let root = json::parse(text).ok()?;
        if root.peek("lot").is_some() {
            single(lot_file::read(&root, &mut problems))
        } else if is_car_config(&root) {
            single(car_config::read(&root, &mut problems))
        } else {
            return None;
        }
    } else if let Some(start) = table::find(text) {
        single(table::read(text, start, file_name, &mut problems))
    } else if framed::is_framed(text) {
        framed::read(text, &mut problems)
    } else {
        let puzzles = pack::read(text, &mut problems);
        // A word such as "hello" passes for cells, but its faults as a board would only puzzle its writer.
        if puzzles.is_empty() && !pack::has_cells(text) {
            problems = Problems::default();
        }
        puzzles
    };
    if puzzles.is_empty() && !problems.has_errors() {
        problems.error(Place { line: 1, column: 1 }, NO_LEVEL);
    }
    Some(problems.finish(Some(puzzles)))
}

/// A text that [`read`] turns into exactly this lot: a board line or a frame if one of those can hold
/// it, else a lot file. It has no line end at its end.
pub fn write(lot: &Lot) -> String {
    let holds_it = |text: &String| match read(text, "") {
        Some(Ok(read)) => matches!(&read.value[..], [only] if only.lot == *lot),
        _ => false,
    };
    let mut short_forms = [board::write, framed::write].into_iter().map(|write| write(lot));
    short_forms.find(holds_it).unwrap_or_else(|| lot_file::write(lot))
}

/// Broken JSON counts too. A title in brackets, or after `//`, doesn't.
fn is_json(text: &str) -> bool {
    let list = text.trim_start().strip_prefix('[').map(str::trim_start);
    list.is_some_and(|items| items.is_empty() || items.starts_with(['{', '[', ']', '"']))
        || text
            .lines()
            .any(|line| line.rsplit("*/").next().is_some_and(|it| it.trim_start().starts_with('{')))
        || text.trim_start().starts_with('{')
}

fn is_car_config(root: &Json) -> bool {
    let json::Kind::Object(members) = &root.kind else { return false };
    let is_car = |value: &Json| match &value.kind {
        json::Kind::Array(items) => items.first().is_some_and(|length| length.as_number().is_some()),
        _ => false,
    };
    ["grid", "cars", "roads"].iter().all(|key| root.peek(key).is_none())
        && members.iter().any(|member| is_car(&member.value))
}

/// A line of a file without the space around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    /// Where `text` begins.
    start: Place,
}

impl Line<'_> {
    /// The place of the character with this index.
    fn place(self, index: usize) -> Place {
        Place { column: self.start.column + index as u32, ..self.start }
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().zip(1..).map(|(text, line)| {
        let indent = text.chars().take_while(|it| it.is_whitespace()).count();
        Line { text: text.trim(), start: Place { line, column: indent as u32 + 1 } }
    })
}

/// Checks a layout, and reports each flaw at the place that `locate` gives it.
fn check(layout: &Layout, problems: &mut Problems, locate: impl Fn(Flaw) -> Place) -> Option<Lot> {
    let report = |flaws: Vec<Flaw>| {
        for flaw in flaws {
            problems.error(locate(flaw), flaw.describe(layout));
        }
    };
    Lot::new(layout).map_err(report).ok()
}

fn warn_if_hopeless(lot: &Lot, place: Place, problems: &mut Problems) {
    if lot.runner().is_none() {
        problems
            .warning(place, "no vehicle that may use the exit is in line with it, so the lot can't be won");
    }
}
