//! Finds the boards in a file, among titles and remarks. A board stands on one line, alone or in a
//! database row, or has a line for each of its rows.

use std::str::FromStr;

use greenwave_input::{Place, Problems, quote};
use greenwave_words::message;

use super::board::{self, Form, Rows};
use super::line::{Line, lines};
use super::strip::{MAX_ROW, Strip};
use super::target::Targets;
use super::{Puzzle, unknown};
use crate::layout::size_refusal;

struct Reader<'a, 'b> {
    puzzles: Vec<Puzzle>,
    /// Short lines that follow one another: the rows of a board, or small boards.
    run: Vec<Strip<'a>>,
    targets: &'a mut Targets<'b>,
    problems: &'a mut Problems,
}

fn strips(text: &str) -> impl Iterator<Item = Strip<'_>> {
    lines(text).filter_map(Strip::of)
}

/// A text in which nothing is meant as a board gives no lot and no problem.
pub fn read(text: &str, targets: &mut Targets, problems: &mut Problems) -> Vec<Puzzle> {
    let puzzles = read_boards(text, targets, problems);
    // A word such as "hello" passes for cells, but its faults as a board would only puzzle its writer.
    if puzzles.is_empty()
        && (!strips(text).any(|strip| strip.is_surely_cells()) || unknown::find_in_text(text).is_some())
    {
        *problems = Problems::default();
    } else if problems.has_errors()
        && let Some((place, rows, columns)) = oversized(text, targets.wanted)
    {
        *problems = Problems::default();
        problems.error(place, size_refusal(rows, columns));
    }
    puzzles
}

/// The place and size of a board past the limit. Its rows would pass for as many faulty boards.
fn oversized(text: &str, wanted: Option<&str>) -> Option<(Place, usize, usize)> {
    let mut strips = strips(text).filter(|strip| !strip.wordy && !strip.has('/')).peekable();
    while let Some(first) = strips.next() {
        let (mut rows, mut targets) = (1, usize::from(first.has_target(wanted)));
        while let Some(row) = strips.next_if(|row| row.length == first.length) {
            rows += 1;
            targets += usize::from(row.has_target(wanted));
        }
        let is_one_board = rows > 2 && 2 * targets < rows && (targets > 0 || !first.is_square());
        if is_one_board && rows.max(first.length) > MAX_ROW {
            return Some((first.place(), rows, first.length));
        }
    }
    None
}

fn read_boards(text: &str, targets: &mut Targets, problems: &mut Problems) -> Vec<Puzzle> {
    lines(text).filter(|line| Strip::is_remark(*line)).for_each(|line| line.ignore(problems));
    let mut reader = Reader { puzzles: Vec::new(), run: Vec::new(), targets, problems };
    let mut strips = strips(text).peekable();
    let mut previous: Option<Strip> = None;
    while let Some(strip) = strips.next() {
        let neighbours = [reader.run.last().or(previous.as_ref()), strips.peek()];
        // Below a row of the same width, anything but a plain word is a row with mistakes in it.
        let continues = reader.run.last().is_some_and(|above| {
            above.length == strip.length && above.place().line + 1 == strip.place().line && !strip.is_word()
        });
        if !continues && !strip.looks_like_cells(neighbours) {
            let could_be_row = |other: &&Strip| {
                other.length == strip.length
                    && other.place().line.abs_diff(strip.place().line) == 1
                    && other.looks_like_cells([Some(&strip), None])
            };
            if !strip.wordy && neighbours.iter().flatten().any(could_be_row) {
                let message = message!(BoardTitle { text: quote(strip.line.text) });
                reader.problems.warning(strip.place(), message);
            } else {
                strip.line.ignore(reader.problems);
            }
            reader.end_run();
            previous = Some(strip);
        } else if strip.is_whole() {
            reader.end_run();
            reader.whole(&strip);
            previous = Some(strip);
        } else {
            if reader.breaks_run(&strip) {
                reader.end_run();
            }
            reader.run.push(strip);
        }
    }
    reader.end_run();
    reader.puzzles
}

impl Reader<'_, '_> {
    /// A gap ends a board if it is wider than the gaps between that board's rows, as they may be
    /// double-spaced.
    fn breaks_run(&self, strip: &Strip) -> bool {
        let gap = |upper: &Strip, lower: &Strip| lower.place().line - upper.place().line;
        match &self.run[..] {
            [] => false,
            run if run.len() > 4 * MAX_ROW => true,
            [only] => gap(only, strip) > 1 && only.length != strip.length,
            [.., upper, lower] => gap(lower, strip) > gap(upper, lower),
        }
    }

    fn end_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        // The target lies in one row, so lines that each have one are boards of their own.
        let is_board = |strip: &Strip| strip.is_square() && strip.has_target(self.targets.wanted);
        let boards = run.iter().filter(|strip| is_board(strip)).count();
        match &run[..] {
            [] => {}
            // A row of dots between a title and a board.
            [only] if only.cells.iter().all(|cell| cell.0 == '.') => only.line.ignore(self.problems),
            _ if run.len() == 1 || 2 * boards > run.len() => run.iter().for_each(|strip| self.whole(strip)),
            [first, ..] => {
                let place = first.place();
                run.iter().flat_map(|strip| strip.beside).for_each(|part| part.ignore(self.problems));
                let rows = run.into_iter().map(|strip| strip.cells).collect();
                let lot = board::read(&rows, place, Form::Plain, self.targets, self.problems);
                self.puzzles.extend(lot.map(Puzzle::from));
            }
        }
    }

    fn whole(&mut self, strip: &Strip) {
        let side = strip.length.isqrt();
        let rows: Rows = if strip.length > strip.cells.len() {
            return self.problems.error(strip.place(), size_refusal(side, side));
        } else if strip.has('/') {
            strip.cells.split(|cell| cell.0 == '/').filter(|row| !row.is_empty()).map(Vec::from).collect()
        } else if strip.is_square() {
            strip.cells.chunks(side).map(Vec::from).collect()
        } else {
            let message = message!(BoardNotSquare { count: strip.length });
            return self.problems.error(strip.place(), message);
        };
        let [before, after] = strip.beside;
        let (stated_moves, stated_positions) = (self.figure(before), self.figure(after));
        let is_database_row = stated_moves.is_some() && stated_positions.is_some();
        let form = if is_database_row || !strip.has('.') { Form::Database } else { Form::Plain };
        if let Some(lot) = board::read(&rows, strip.place(), form, self.targets, self.problems) {
            self.puzzles.push(Puzzle { lot, stated_moves, stated_positions });
        }
    }

    /// A number of a database row.
    fn figure<T: FromStr>(&mut self, part: Line) -> Option<T> {
        part.text.parse().inspect_err(|_| part.ignore(self.problems)).ok()
    }
}
