//! Finds the boards in a file, among titles and remarks. A board stands on one line, alone or in a
//! database row, or has a line for each of its rows.

use greenwave_input::{Place, Problems, quote};

use super::board::{self, Rows};
use super::{Line, Puzzle, lines};
use crate::MAX_SIDE;
use crate::layout::size_refusal;

const MAX_ROW: usize = MAX_SIDE as usize;

/// The part of a line that may be a board or a row, and the numbers beside it.
struct Strip {
    cells: Vec<(char, Place)>,
    /// The cells that the line holds. Those of a line far past the size limit are not all kept.
    length: usize,
    moves: Option<u32>,
    positions: Option<u64>,
    /// Whether the line has other words too.
    wordy: bool,
}

impl Strip {
    fn of(line: Line) -> Option<Self> {
        if line.text.starts_with(['#', ';']) || line.text.starts_with("//") {
            return None;
        }
        let is_gap = |it: char| it.is_whitespace() || matches!(it, ',' | ';' | '"');
        let words = || line.text.split(is_gap).filter(|word| !word.is_empty());
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let longest = words().rev().max_by_key(|word| (!is_number(word), word.chars().count()))?;
        // Cells may have spaces between them, and so may rows joined by slashes.
        let spaced = longest.chars().count() == 1
            || words().nth(1) == Some("/")
            || (longest.len() <= MAX_ROW && words().all(|word| word.len() == longest.len()));
        let begin = longest.as_ptr() as usize - line.text.as_ptr() as usize;
        let (before, text, after) = if spaced {
            ("", line.text, "")
        } else {
            (&line.text[..begin], longest, &line.text[begin + longest.len()..])
        };
        let (before_text, after_text) = (before.trim_matches(is_gap), after.trim_matches(is_gap));
        let cells = (before.chars().count()..).zip(text.chars()).filter(|(_, it)| !is_gap(*it));
        Some(Self {
            length: cells.clone().count(),
            cells: cells.take(4 * MAX_ROW * MAX_ROW).map(|(index, it)| (it, line.place(index))).collect(),
            moves: before_text.parse().ok(),
            positions: after_text.parse().ok(),
            wordy: !is_number(before_text) || !is_number(after_text),
        })
    }

    fn place(&self) -> Place {
        self.cells[0].1
    }

    fn at(&self, index: usize) -> Option<char> {
        self.cells.get(index).map(|cell| cell.0)
    }

    fn has(&self, wanted: char) -> bool {
        self.cells.iter().any(|cell| cell.0 == wanted)
    }

    /// Whether it is written like a word or a rule: `Easy`, `Lot1`, `----`.
    fn is_word(&self) -> bool {
        self.wordy || self.cells[1..].iter().all(|cell| !cell.0.is_uppercase() && cell.0 != '.')
    }

    /// Whether it can only be a whole board, never a row.
    fn is_whole(&self) -> bool {
        self.length > MAX_ROW || self.has('/')
    }

    /// Whether it has the target or a good stretch of cells, as words hardly ever do.
    fn is_surely_cells(&self) -> bool {
        let is_doubled = |index: usize, letter| {
            [index + 1, index.wrapping_sub(1)].iter().any(|&other| self.at(other) == Some(letter))
        };
        let is_telling = |&index: &usize| match self.cells[index].0 {
            'o' | '.' | 'x' | '/' => true,
            letter => letter.is_ascii_uppercase() && is_doubled(index, letter),
        };
        let telling = (0..self.cells.len()).filter(is_telling).count();
        (telling >= 4 && 2 * telling > self.cells.len())
            || self.cells.iter().all(|cell| cell.0 == 'o')
            || self.cells.windows(2).any(|pair| pair.iter().all(|cell| cell.0 == 'A'))
    }

    /// Tells boards, even faulty ones, from prose: most of their cells are empty, or continue a vehicle.
    fn looks_like_cells(&self, neighbours: [Option<&Self>; 2]) -> bool {
        let slash = self.cells.iter().position(|cell| cell.0 == '/');
        let width = slash.map_or(self.length.isqrt(), |slash| slash + 1);
        let fits = |index: usize| match self.cells[index].0 {
            'o' | '.' | 'x' | '/' => true,
            'A'..='Z' if self.is_whole() => true,
            letter @ ('A'..='Z' | 'a'..='z') => {
                let near = [index + 1, index.wrapping_sub(1), index + width, index.wrapping_sub(width)];
                near.iter().any(|&other| self.at(other) == Some(letter))
                    || neighbours.iter().flatten().any(|other| other.at(index) == Some(letter))
            }
            _ => false,
        };
        let in_company = neighbours.iter().flatten().any(|other| other.length == self.length);
        let shaped = self.is_whole() && self.cells.windows(2).any(|pair| pair[0].0 == pair[1].0);
        let fitting = (0..self.cells.len()).filter(|&index| fits(index)).count();
        self.length > 1
            && 2 * fitting > self.cells.len()
            && (shaped || !self.is_whole())
            && (!self.wordy || in_company || self.length >= MAX_ROW)
    }
}

struct Reader<'a> {
    puzzles: Vec<Puzzle>,
    /// Short lines that follow one another: the rows of a board, or small boards.
    run: Vec<Strip>,
    problems: &'a mut Problems,
}

/// Whether anything in the text is meant as a board, be it a sound one or not.
pub fn has_cells(text: &str) -> bool {
    lines(text).filter_map(Strip::of).any(|strip| strip.is_surely_cells())
}

pub fn read(text: &str, problems: &mut Problems) -> Vec<Puzzle> {
    let mut reader = Reader { puzzles: Vec::new(), run: Vec::new(), problems };
    let mut strips = lines(text).filter_map(Strip::of).peekable();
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
                let text = quote(&strip.cells.iter().map(|cell| cell.0).collect::<String>());
                reader
                    .problems
                    .warning(strip.place(), format_args!("{text} is read as a title, not as cells"));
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

impl Reader<'_> {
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
        let is_board = |strip: &Strip| strip.length.isqrt().pow(2) == strip.length && strip.has('A');
        let boards = run.iter().filter(|strip| is_board(strip)).count();
        match &run[..] {
            [] => {}
            // A row of dots between a title and a board.
            [only] if only.cells.iter().all(|cell| cell.0 == '.') => {}
            _ if run.len() == 1 || 2 * boards > run.len() => run.iter().for_each(|strip| self.whole(strip)),
            [first, ..] => {
                let place = first.place();
                let lot =
                    board::read(&run.into_iter().map(|strip| strip.cells).collect(), place, self.problems);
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
        } else if side * side == strip.length {
            strip.cells.chunks(side).map(Vec::from).collect()
        } else {
            let advice = "a board line needs a square number of them, such as 36, or a / between its rows";
            let message = format_args!("this board has {} cells, but {advice}", strip.length);
            return self.problems.error(strip.place(), message);
        };
        if let Some(lot) = board::read(&rows, strip.place(), self.problems) {
            self.puzzles.push(Puzzle { lot, stated_moves: strip.moves, stated_positions: strip.positions });
        }
    }
}
