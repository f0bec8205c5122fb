//! A format from university courses: the size, the number of vehicles, and then a board with the target `P` and
//! the exit `K` just outside one of its sides.

use greenwave_input::{Place, Problems, quote};
use greenwave_words::message;

use super::board::{self, Form, Rows};
use super::line::{Line, lines};
use super::target::Targets;
use super::{Puzzle, warn_if_hopeless};
use crate::{Exit, Finish, Lot, Side};

/// In bytes. A line of this format is much shorter, even in a lot that is too large.
const LONGEST_LINE: usize = 256;

/// Rows that follow one another, and the numbers above them.
#[derive(Default)]
struct Block<'a> {
    size: Option<([usize; 2], Line<'a>)>,
    count: Option<(usize, Line<'a>)>,
    rows: Vec<Line<'a>>,
}

enum Part<'a> {
    Block(Block<'a>),
    Other(Line<'a>),
}

fn numbers<const COUNT: usize>(line: Line) -> Option<[usize; COUNT]> {
    let words = line.text.split([' ', '\t', '\u{a0}', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    words.take(COUNT + 1).map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn cells(line: Line) -> impl Iterator<Item = (char, Place)> {
    line.characters().filter(|cell| !cell.0.is_whitespace())
}

impl<'a> Block<'a> {
    /// Whether a line goes on with the rows. Without a size above them, a blank line ends them.
    fn takes(&self, line: Line) -> bool {
        let words = || line.text.split_whitespace().filter(|word| *word != "K");
        let is_spaced = words().all(|word| word.chars().count() == 1);
        let is_below = |above: &Line| self.size.is_some() || above.start.line + 1 == line.start.line;
        let fits =
            |([_, columns], _): ([usize; 2], _)| cells(line).filter(|it| it.0 != 'K').count() == columns;
        line.text.len() <= LONGEST_LINE
            && (is_spaced || words().count() == 1)
            && line.text.contains(|it: char| it == '.' || it.is_alphabetic())
            && (line.text.contains('.')
                || !line.text.contains(char::is_lowercase)
                || self.size.is_some_and(fits))
            && self.rows.last().is_none_or(is_below)
    }

    fn tally(&self, letter: char) -> usize {
        self.rows.iter().map(|row| row.text.matches(letter).count()).sum()
    }

    /// A `K` on its own is no vehicle, so no other format has one, unless in a title such as `PARKING`.
    fn has_exit(&self) -> bool {
        let is_exit =
            |row: &Line| row.text == "K" || (row.text.contains('K') && row.text.matches('P').count() > 1);
        (self.rows.len() > 1 && self.tally('K') == 1 && self.tally('P') > 1)
            && (self.size.is_some() || self.rows.iter().any(is_exit))
    }

    fn lines(&self) -> impl Iterator<Item = Line<'a>> {
        self.size.map(|it| it.1).into_iter().chain(self.count.map(|it| it.1)).chain(self.rows.iter().copied())
    }
}

fn parts(text: &str) -> impl Iterator<Item = Part<'_>> {
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let mut block = Block::default();
        if let Some(size) = numbers(*lines.peek()?) {
            block.size = Some((size, lines.next()?));
            if let Some([count]) = lines.peek().and_then(|line| numbers(*line)) {
                block.count = Some((count, lines.next()?));
            }
        }
        while let Some(row) = lines.next_if(|line| block.takes(*line)) {
            block.rows.push(row);
        }
        Some(if block.lines().next().is_some() { Part::Block(block) } else { Part::Other(lines.next()?) })
    })
}

pub fn is_course(text: &str) -> bool {
    parts(text).any(|part| matches!(part, Part::Block(block) if block.has_exit()))
}

pub fn read(text: &str, targets: &mut Targets, problems: &mut Problems) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for part in parts(text) {
        match part {
            Part::Block(block) if block.rows.len() > 1 => {
                puzzles.extend(read_block(&block, targets, problems).map(Puzzle::from));
            }
            Part::Block(block) => block.lines().for_each(|line| line.ignore(problems)),
            Part::Other(line) => line.ignore(problems),
        }
    }
    puzzles
}

fn read_block(block: &Block, targets: &mut Targets, problems: &mut Problems) -> Option<Lot> {
    let top = block.rows[0].start;
    if block.tally('K') != 1 || block.tally('P') == 0 {
        return problems.refuse(top, message!(CourseNoTarget));
    }
    let mut rows: Rows = block.rows.iter().map(|&row| cells(row).collect()).collect();
    let (exit, exit_place) = take_exit(&mut rows, block.size.map(|([rows, _], _)| rows), problems)?;
    let lot = board::read(&rows, top, Form::Course(exit), targets, problems)?;

    let (rows, columns) = (lot.rows as usize, lot.columns as usize);
    if let Some((size, line)) =
        block.size.filter(|(size, _)| ![[rows, columns], [columns, rows]].contains(size))
    {
        let message = message!(CourseSize { given_rows: size[0], given_columns: size[1], rows, columns });
        return problems.refuse(line.start, message);
    }
    // Some count the target, and some don't.
    let others = lot.vehicles.len() - 1;
    if let Some((_, line)) = block.count.filter(|(count, _)| !(others..=others + 1).contains(count)) {
        let message = message!(CourseCount { text: quote(line.text), others });
        problems.warning(line.start, message);
    }
    warn_if_hopeless(&lot, exit_place, problems);
    Some(lot)
}

/// Takes the one `K` out of the rows, of which there are two or more.
fn take_exit(rows: &mut Rows, stated_rows: Option<usize>, problems: &mut Problems) -> Option<(Exit, Place)> {
    let find = |(row, cells): (usize, &Vec<(char, _)>)| Some((row, cells.iter().position(|it| it.0 == 'K')?));
    let (row, column) = rows.iter().enumerate().find_map(find)?;
    let (_, place) = rows[row].remove(column);
    let last = rows.len() - 1;
    let neighbour = &rows[if row == 0 { 1 } else { row - 1 }];
    // The exit's own line may be filled up with dots.
    let is_own_line =
        rows[row].is_empty() || (stated_rows == Some(last) && rows[row].iter().all(|it| it.0 == '.'));
    let found = if is_own_line && (row == 0 || row == last) {
        let lane = neighbour.iter().position(|cell| cell.1.column == place.column);
        rows.remove(row);
        lane.map(|lane| (if row == 0 { Side::Top } else { Side::Bottom }, lane))
    } else if rows[row].len() < neighbour.len() {
        None
    } else if column == 0 {
        Some((Side::Left, row))
    } else {
        (column == rows[row].len()).then_some((Side::Right, row))
    };
    let Some((side, lane)) = found else {
        return problems.refuse(place, message!(CourseExit));
    };
    Some((Exit { side, lane: lane as i32, finish: Finish::Touch }, place))
}
