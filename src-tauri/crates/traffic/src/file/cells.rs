//! What levels and designs both hold: cells and roads.

use greenwave_input::json::{Json, Object};
use greenwave_input::{Place, Problems};
use greenwave_words::{Message, message};

use crate::design::Road;
use crate::grid::{Cell, Direction};
use crate::level::Level;

pub const COLUMN: &str = "column|columns|col";
const ROW: &str = "row|rows";

const ARROWS: [(&str, Direction); 4] = [
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];

/// An object with a row, a column and `more` keys.
pub fn cell_object<'j, 'a>(
    json: &'j Json<'a>,
    what: Message,
    more: &[&'static str],
    problems: &mut Problems,
) -> Option<Object<'j, 'a>> {
    json.object(what, &[&[ROW, COLUMN], more].concat(), problems)
}

/// An object's cell in the numbers of the file, where -1 may stand for a side.
pub fn written_cell(object: &Object, problems: &mut Problems) -> Option<Cell> {
    let [row, column] = ["row", "column"].map(|key| {
        object.require(key, problems)?.integer(format_args!("\"{key}\""), -1_000_000..=1_000_000, problems)
    });
    Some(Cell::new(row?, column?))
}

/// The gate or the cell of the grid that a file means by `written`.
pub fn gate_or_cell(written: Cell, place: Place, level: &Level, problems: &mut Problems) -> Option<Cell> {
    let cell = level.as_read(written);
    if level.contains(cell) || level.inward(cell).is_some() {
        return Some(cell);
    }
    let Level { rows, columns, .. } = *level;
    if [0, rows + 1].contains(&cell.row) && [0, columns + 1].contains(&cell.column) {
        let message = message!(CellIsCorner { cell: written });
        return problems.refuse(place, message);
    }
    let message = message!(CellOffGrid { cell: written, rows, columns });
    problems.refuse(place, message)
}

/// An object's `arrows` and `bridge`.
pub fn road(object: &Object, problems: &mut Problems) -> Road {
    let arrows = object.items("arrows", problems);
    Road {
        arrows: arrows
            .iter()
            .filter_map(|arrow| arrow.word(message!(JsonAnArrow), &ARROWS, problems))
            .collect(),
        bridge: flag(object, "bridge", problems),
    }
}

/// An optional key that is true or false.
pub fn flag(object: &Object, key: &str, problems: &mut Problems) -> bool {
    object.get(key).and_then(|flag| flag.boolean(format_args!("\"{key}\""), problems)).unwrap_or(false)
}

/// One road with everything that either has.
pub fn united(one: Road, other: Road) -> Road {
    Road { arrows: one.arrows.union(other.arrows), bridge: one.bridge || other.bridge }
}

pub fn warn_of_repeat(cell: Cell, first: Place, again: Place, problems: &mut Problems) {
    let message = message!(RoadRepeated { cell, line: first.line });
    problems.warning(again, message);
}
