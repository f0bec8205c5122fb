//! The part of a line that may be a board or one of its rows, and how to tell that from prose.

use greenwave_input::Place;

use super::line::Line;
use super::target::LETTERS;
use crate::MAX_SIDE;

pub const MAX_ROW: usize = MAX_SIDE as usize;

pub struct Strip<'a> {
    pub line: Line<'a>,
    pub cells: Vec<(char, Place)>,
    /// The cells that the line holds. Those of a line far past the size limit are not all kept.
    pub length: usize,
    /// What the line has before the cells and after them. Either may be empty.
    pub beside: [Line<'a>; 2],
    /// Whether that is more than a number.
    pub wordy: bool,
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

impl<'a> Strip<'a> {
    /// A comment, or a line of nothing but separators.
    pub fn is_remark(line: Line) -> bool {
        line.text.starts_with(['#', ';']) || line.text.starts_with("//") || line.text.chars().all(is_gap)
    }

    /// Nothing for a remark.
    pub fn of(line: Line<'a>) -> Option<Self> {
        if Self::is_remark(line) {
            return None;
        }
        let words = || line.text.split(is_gap).filter(|word| !word.is_empty());
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let longest = words().rev().max_by_key(|word| (!is_number(word), word.chars().count()))?;
        // Cells may have spaces between them, and so may rows joined by slashes.
        let spaced = longest.chars().count() == 1
            || words().nth(1) == Some("/")
            || (longest.len() <= MAX_ROW && words().all(|word| word.len() == longest.len()));
        let text = if spaced { line.text } else { longest };
        let begin = text.as_ptr() as usize - line.text.as_ptr() as usize;
        let beside = [&line.text[..begin], &line.text[begin + text.len()..]];
        let beside = beside.map(|text| line.part(text.trim_matches(is_gap)));
        let cells = line.part(text).characters().filter(|cell| !is_gap(cell.0));
        Some(Self {
            line,
            length: cells.clone().count(),
            cells: cells.take(4 * MAX_ROW * MAX_ROW).collect(),
            beside,
            wordy: !beside.iter().all(|part| is_number(part.text)),
        })
    }

    pub fn place(&self) -> Place {
        self.cells[0].1
    }

    fn at(&self, index: usize) -> Option<char> {
        self.cells.get(index).map(|cell| cell.0)
    }

    pub fn has(&self, wanted: char) -> bool {
        self.cells.iter().any(|cell| cell.0 == wanted)
    }

    /// Whether it is written like a word or a rule: `Easy`, `Lot1`, `----`.
    pub fn is_word(&self) -> bool {
        self.wordy || self.cells[1..].iter().all(|cell| !cell.0.is_uppercase() && cell.0 != '.')
    }

    /// Whether it can only be a whole board, never a row.
    pub fn is_whole(&self) -> bool {
        self.length > MAX_ROW || self.has('/')
    }

    pub fn is_square(&self) -> bool {
        self.length.isqrt().pow(2) == self.length
    }

    fn has_pair(&self, letter: char) -> bool {
        self.cells.windows(2).any(|pair| pair.iter().all(|cell| cell.0 == letter))
    }

    /// Whether a vehicle lies in it that may be the target. Of a board's rows, few have one.
    pub fn has_target(&self, wanted: Option<&str>) -> bool {
        let has_capitals = self.cells.iter().any(|cell| cell.0.is_uppercase());
        let usual = LETTERS.into_iter().filter(|&it| it != 'x' || !has_capitals);
        // Several letters may stand in pairs in the few rows of a small board.
        let others =
            usual.chain(wanted.and_then(|name| name.parse().ok())).filter(|_| self.length >= MAX_ROW);
        others.chain(['A']).any(|letter| self.has_pair(letter))
    }

    /// Whether it has the target or a good stretch of cells, as words hardly ever do.
    pub fn is_surely_cells(&self) -> bool {
        let is_doubled = |index: usize, letter| {
            [index + 1, index.wrapping_sub(1)].iter().any(|&other| self.at(other) == Some(letter))
        };
        let is_telling = |&index: &usize| match self.cells[index].0 {
            'o' | '.' | 'x' | '/' => true,
            letter => {
                (letter.is_ascii_uppercase() || (letter.is_ascii_lowercase() && self.has('.')))
                    && is_doubled(index, letter)
            }
        };
        let telling = (0..self.cells.len()).filter(is_telling).count();
        (telling >= 4 && 2 * telling > self.cells.len())
            || self.cells.iter().all(|cell| cell.0 == 'o')
            || self.has_pair('A')
    }

    /// Tells boards, even faulty ones, from prose: most of their cells are empty, or continue a vehicle.
    pub fn looks_like_cells(&self, neighbours: [Option<&Self>; 2]) -> bool {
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
