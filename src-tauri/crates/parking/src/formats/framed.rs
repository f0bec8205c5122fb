//! A lot drawn inside a border, with a letter on each vehicle's top-left cell.

use compact_str::format_compact;
use greenwave_input::{Place, Problems, quote};
use greenwave_words::{Message, message};

use super::line::{Line, lines};
use super::target::Targets;
use super::{Puzzle, check, warn_if_hopeless};
use crate::layout::size_refusal;
use crate::{Axis, Exit, Finish, Flaw, Layout, Lot, MAX_SIDE, Side, Spot, Vehicle};

/// The lower-case letter, length and target flag of each kind of vehicle.
const KINDS: [(char, i32, bool); 4] = [('c', 2, false), ('t', 3, false), ('a', 2, true), ('b', 3, true)];

/// Whether a line is a frame's top or bottom, even with a mistake in it.
fn is_lid(text: &str) -> bool {
    let border = text.chars().filter(|it| matches!(it, '+' | '-' | 'X' | 'x')).count();
    let (cornered, length) = (text.starts_with('+') || text.ends_with('+'), text.chars().count());
    cornered && length > 2 && 2 * border > length && (text.contains('-') || text.eq_ignore_ascii_case("+X+"))
}

fn is_row(text: &str) -> bool {
    text.starts_with('|') || text.ends_with('|')
}

/// Whether a line is the top or the bottom of a frame that has `+` all round.
fn is_plus_lid(text: &str) -> bool {
    text.len() > 2 && text.contains("++") && text.chars().all(|it| matches!(it, '+' | 'X' | 'x'))
}

/// A line of `+` may also be a rule under a title, so it begins a frame only above a row.
fn is_plus_top(line: Line, below: Option<&Line>) -> bool {
    let is_inner = |text: &str| (text.starts_with(['+', '|']) || text.ends_with(['+', '|'])) && !is_lid(text);
    is_plus_lid(line.text) && below.is_some_and(|below| is_inner(below.text) && !is_plus_lid(below.text))
}

pub fn is_framed(text: &str) -> bool {
    lines(text).zip(lines(text).skip(1).map(Some).chain([None])).any(|(line, below)| {
        is_lid(line.text)
            || is_plus_top(line, below.as_ref())
            || (line.text.starts_with('|') && line.text.ends_with(['|', 'X']))
    })
}

/// Reads each frame of a file. What stands between frames is a title or a remark.
pub fn read(text: &str, targets: &mut Targets, problems: &mut Problems) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    let mut lines = lines(text).peekable();
    while let Some(top) = lines.next() {
        let is_all_plus = is_plus_top(top, lines.peek());
        if !is_all_plus && !is_lid(top.text) && !is_row(top.text) {
            top.ignore(problems);
            continue;
        }
        let mut frame = vec![top];
        for line in lines.by_ref() {
            frame.push(line);
            if is_lid(line.text) || (is_all_plus && is_plus_lid(line.text)) {
                break;
            }
        }
        puzzles.extend(read_frame(&frame, targets, problems).map(Puzzle::from));
    }
    puzzles
}

fn read_frame(frame: &[Line], targets: &mut Targets, problems: &mut Problems) -> Option<Lot> {
    let corner = frame[0].start;
    let widths: Vec<usize> = frame.iter().map(|line| line.text.chars().count()).collect();
    let widest = widths.iter().copied().max()?;
    if frame.len().max(widest) > 4 * MAX_SIDE as usize {
        return problems
            .refuse(corner, size_refusal(frame.len().saturating_sub(2), widest.saturating_sub(2)));
    }
    let width = *widths.iter().rev().max_by_key(|&width| widths.iter().filter(|&it| it == width).count())?;
    if frame.len() < 4 {
        let message = message!(FrameTooShort { count: frame.len() });
        problems.error(corner, message);
    }
    for (line, &length) in frame.iter().zip(&widths).filter(|(_, length)| **length != width) {
        let message = message!(FrameLineWidth { length, width });
        problems.error(line.place(length.min(width + 1) - 1), message);
    }
    if frame.len() < 3 || width < 3 {
        return problems.refuse(corner, message!(FrameNoRoom));
    }

    let (rows, columns) = (frame.len() as i32 - 2, width as i32 - 2);
    let Drawing { exits, walls, mut vehicles } = Drawing::scan(frame, &widths, problems);
    if widths.iter().any(|&length| length != width) {
        return None;
    }
    for (_, place) in exits.iter().skip(1) {
        problems.error(*place, message!(FrameSecondExit));
    }
    name(&mut vehicles);
    let place_of = |spot: Spot| frame[spot.row as usize + 1].place(spot.column as usize + 1);
    let exit = match exits.first() {
        Some(&(exit, place)) => {
            targets.mark_wanted(&mut vehicles, Some(exit), corner);
            choose_target(&mut vehicles, exit, place, problems);
            exit
        }
        None => {
            problems.error(corner, message!(FrameNoExit));
            // Any exit will do to find the other problems.
            Exit { side: Side::Right, lane: 0, finish: Finish::Touch }
        }
    };
    let layout = Layout { rows, columns, exit, walls, vehicles };
    let lot = check(&layout, problems, |flaw| match flaw {
        Flaw::Overlap { at, .. } | Flaw::OnWall { at, .. } => place_of(at),
        Flaw::WallOutside { wall } => place_of(layout.walls[wall]),
        _ => flaw.vehicle().map_or(corner, |vehicle| place_of(layout.vehicles[vehicle].at)),
    })?;
    if !problems.has_errors() {
        warn_if_hopeless(&lot, exits.first()?.1, problems);
    }
    Some(lot)
}

#[derive(Default)]
struct Drawing {
    exits: Vec<(Exit, Place)>,
    walls: Vec<Spot>,
    vehicles: Vec<Vehicle>,
}

impl Drawing {
    fn scan(frame: &[Line], widths: &[usize], problems: &mut Problems) -> Self {
        let mut drawing = Self::default();
        for (row, (line, &width)) in frame.iter().zip(widths).enumerate() {
            let lid = [(0, Side::Top), (frame.len() - 1, Side::Bottom)].into_iter().find(|it| it.0 == row);
            if let Some((_, side)) = lid.filter(|_| !is_lid(line.text) && !is_plus_lid(line.text)) {
                let message = message!(FrameSideMissing { side: side.word() });
                problems.error(line.start, message);
                continue;
            }
            for (column, character) in line.text.chars().enumerate() {
                let (spot, place) = (Spot::new(row as i32 - 1, column as i32 - 1), line.place(column));
                let edge = [(0, Side::Left), (width - 1, Side::Right)].into_iter().find(|it| it.0 == column);
                let found = || quote(&character.to_string());
                match (character, lid, edge) {
                    (_, None, None) => drawing.inside(character, spot, place, problems),
                    ('+' | '-' | '|', ..) => {}
                    ('X' | 'x', Some(_), Some(_)) => problems.error(place, message!(FrameExitInCorner)),
                    ('X' | 'x', Some((_, side)), _) | ('X' | 'x', _, Some((_, side))) => {
                        let exit = Exit { side, lane: side.axis().lane(spot), finish: Finish::Enter };
                        drawing.exits.push((exit, place));
                    }
                    _ => problems.error(place, message!(FrameUnknownInBorder { found: found() })),
                }
            }
        }
        drawing
    }

    fn inside(&mut self, character: char, spot: Spot, place: Place, problems: &mut Problems) {
        if let Some(&(_, length, target)) = KINDS.iter().find(|kind| kind.0.eq_ignore_ascii_case(&character))
        {
            let axis = if character.is_ascii_uppercase() { Axis::Vertical } else { Axis::Horizontal };
            self.vehicles.push(Vehicle { target, ..Vehicle::new(character.to_string(), spot, axis, length) });
        } else if character == '+' {
            self.walls.push(spot);
        } else if !matches!(character, ' ' | '\u{a0}') {
            let found = quote(&character.to_string());
            problems.error(place, message!(FrameUnknownInside { found }));
        }
    }
}

/// Numbers, in reading order, the vehicles that share a letter in either case: `c1`, `C2`, `c3`.
fn name(vehicles: &mut [Vehicle]) {
    for (letter, ..) in KINDS {
        let alike = vehicles.iter_mut().filter(|it| it.name.eq_ignore_ascii_case(&letter.to_string()));
        let mut alike: Vec<_> = alike.collect();
        if alike.len() > 1 {
            for (vehicle, number) in alike.iter_mut().zip(1..) {
                vehicle.name = format_compact!("{}{number}", vehicle.name);
            }
        }
    }
}

/// Without a target letter, the target is the one vehicle in line with the exit.
fn choose_target(vehicles: &mut [Vehicle], exit: Exit, place: Place, problems: &mut Problems) {
    if vehicles.iter().any(|it| it.target) {
        return;
    }
    let in_line = vehicles.iter_mut().filter(|it| it.faces(exit));
    match &mut in_line.collect::<Vec<_>>()[..] {
        [] => {}
        [only] => only.target = true,
        several => {
            let names = Message::list(message!(ListCommas), several.iter().map(|it| it.name.as_str()));
            problems.error(place, message!(FrameSeveralInLine { names }));
        }
    }
}

/// The lot in a frame, leaving out whatever that format can't hold.
pub fn write(lot: &Lot) -> String {
    let cell = |spot: Spot| {
        let (across, beside) = (!(0..lot.rows).contains(&spot.row), !(0..lot.columns).contains(&spot.column));
        let vehicle = lot.vehicles.iter().find(|it| it.at == spot);
        match (vehicle.and_then(|it| it.name.chars().next()), across, beside) {
            _ if spot == lot.exit_spot() => 'X',
            (Some(letter), ..) => letter,
            (_, true, true) => '+',
            (_, true, false) => '-',
            (_, false, true) => '|',
            _ if lot.is_wall(spot) => '+',
            _ => ' ',
        }
    };
    let row = |row| (-1..=lot.columns).map(|column| cell(Spot::new(row, column))).collect::<String>();
    (-1..=lot.rows).map(row).collect::<Vec<_>>().join("\n")
}
