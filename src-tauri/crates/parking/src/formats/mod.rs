//! Reading and writing lots. A format is told from the content, never from the file's name.

mod board;
mod car_config;
mod course;
mod framed;
mod line;
mod lot_file;
mod pack;
mod strip;
mod table;
mod target;
mod unknown;

use greenwave_input::json::{self, Json};
use greenwave_input::{Place, Problems, Read, unfence};
use greenwave_words::message;

use self::line::lines;
use self::target::Targets;
use crate::{Finish, Flaw, Layout, Lot, Outline};

/// The one error of a text that is no attempt at any format, in English.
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
    read_with_target(text, file_name, None)
}

/// Like [`read`], but `target` names the target, whatever the file says. A board of a pack in which that
/// vehicle can't be the target keeps its own, with a warning.
pub fn read_with_target(text: &str, file_name: &str, target: Option<&str>) -> Option<Read<Vec<Puzzle>>> {
    let (mut targets, mut problems) = (Targets::new(target), Problems::default());
    let fenced = &*unfence(text);
    let puzzles = if is_json(fenced) {
        Vec::from_iter(read_json(&json::parse(fenced).ok()?, &mut targets, &mut problems)?.map(Puzzle::from))
    } else {
        read_text(fenced, file_name, &mut targets, &mut problems)
    };
    if puzzles.is_empty() && !problems.has_errors() {
        problems = Problems::default();
        match unknown::find_in_text(fenced) {
            Some(place) => unknown::refuse(place, &mut problems),
            None => problems.error(Place { line: 1, column: 1 }, message!(LotNoLevel)),
        }
    } else {
        targets.report(&mut problems);
        ignore_unfenced(text, fenced, &mut problems);
    }
    Some(problems.finish(Some(puzzles)))
}

/// The outer `None` is for JSON of another kind.
fn read_json(root: &Json, targets: &mut Targets, problems: &mut Problems) -> Option<Option<Lot>> {
    if root.peek("lot").is_some() {
        Some(lot_file::read(root, targets, problems))
    } else if let Some(place) = unknown::find_in_json(root) {
        unknown::refuse(place, problems);
        Some(None)
    } else {
        is_car_config(root).then(|| car_config::read(root, targets, problems))
    }
}

/// No lot and no error means that the text is no attempt at any format.
fn read_text(text: &str, file_name: &str, targets: &mut Targets, problems: &mut Problems) -> Vec<Puzzle> {
    if let Some(start) = table::find(text) {
        Vec::from_iter(table::read(text, start, file_name, targets, problems).map(Puzzle::from))
    } else if framed::is_framed(text) {
        framed::read(text, targets, problems)
    } else if course::is_course(text) {
        course::read(text, targets, problems)
    } else {
        pack::read(text, targets, problems)
    }
}

/// Warns of what stands outside the Markdown fences, where `fenced` has an empty line.
fn ignore_unfenced(text: &str, fenced: &str, problems: &mut Problems) {
    let mut inside = lines(fenced).map(|line| line.start.line).peekable();
    for line in lines(text).filter(|line| inside.next_if_eq(&line.start.line).is_none()) {
        if !line.text.starts_with("```") && !line.text.starts_with("~~~") {
            line.ignore(problems);
        }
    }
}

/// A text that [`read`] turns into exactly this lot: a board line or a frame if one of those can hold
/// it, else a lot file. It has no line end at its end.
pub fn write(lot: &Lot) -> String {
    let holds_it = |text: &String| match read(text, "") {
        Some(Ok(read)) => matches!(&read.value[..], [only] if only.lot == *lot),
        _ => false,
    };
    let mut short_forms = board::write(lot).into_iter().chain(std::iter::once_with(|| framed::write(lot)));
    short_forms.find(holds_it).unwrap_or_else(|| lot_file::write(lot))
}

/// The puzzle as a board line, for programs that know no other format. Unlike [`write`] it gives up what that can't
/// hold: the lot is turned so that its exit is on the right, it loses its name and colours, and its vehicles get new
/// letters if theirs won't do. `None` if it has no target in line with the exit, or too many vehicles.
pub fn board_line(lot: &Lot) -> Option<String> {
    let (runner, mut layout) = (lot.runner()?, lot.facing_right());
    layout.exit.finish = Finish::Touch;
    for (index, it) in layout.vehicles.iter_mut().enumerate() {
        it.target = index == runner;
    }
    let line = |layout: &Layout| {
        let lot = Lot::new(layout).ok()?;
        let line = board::write(&lot)?;
        let read = read(&line, "")?.ok()?.value;
        matches!(&read[..], [only] if Outline::of(&only.lot) == Outline::of(&lot)).then_some(line)
    };
    line(&layout).or_else(|| {
        reletter(&mut layout)?;
        line(&layout)
    })
}

/// Names and orders the vehicles as a board line does. `None` if the letters run out.
pub(crate) fn reletter(layout: &mut Layout) -> Option<()> {
    layout.vehicles.sort_by_key(|it| (!it.target, it.at));
    let mut names = board::names();
    for it in &mut layout.vehicles {
        it.name = names.next()?.to_string().into();
    }
    Some(())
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

/// Checks a layout, and reports each flaw at the place that `locate` gives it.
fn check(layout: &Layout, problems: &mut Problems, locate: impl Fn(Flaw) -> Place) -> Option<Lot> {
    let report = |flaws: Vec<Flaw>| {
        for flaw in flaws {
            problems.error(locate(flaw), flaw.message(layout));
        }
    };
    Lot::new(layout).map_err(report).ok()
}

fn warn_if_hopeless(lot: &Lot, place: Place, problems: &mut Problems) {
    if lot.runner().is_none() {
        problems.warning(place, message!(LotHopeless));
    }
}
