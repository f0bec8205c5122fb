//! Level files and design files, as `docs/formats.md` describes them.

mod cells;
mod design;
mod extras;
mod flows;
mod level;
mod railways;
mod salvage;
mod setting;
mod walkers;
mod write;

use greenwave_input::json::{self, Json};
use greenwave_input::{Problem, Problems, Read, unfence};
use greenwave_words::message;

pub use level::{MAX_BUDGET, MAX_NAME};
pub use salvage::salvage_design;
pub use write::{design_as_json, write_design, write_level};

use crate::design::Design;
use crate::level::{Level, Obstacle, Withheld};
use crate::piece::Piece;
use crate::vehicle::Kind;

/// The newest version of the two formats. A file is written as format 1 unless it needs more.
const FORMAT: i128 = 2;

/// Pieces, each beside the word that files have for it.
fn words(pieces: impl Iterator<Item = Piece>) -> Vec<(&'static str, Piece)> {
    pieces.map(|piece| (piece.word(), piece)).collect()
}

const OBSTACLES: [(&str, Obstacle); 4] = [
    ("tree", Obstacle::Tree),
    ("building", Obstacle::Building),
    ("stone", Obstacle::Stone),
    ("water", Obstacle::Water),
];

const WITHHELD: [(&str, Withheld); 2] = [("adaptive", Withheld::Adaptive), ("help", Withheld::Help)];

fn kinds() -> Vec<(&'static str, Kind)> {
    Kind::ALL.iter().map(|&kind| (kind.word(), kind)).collect()
}

/// What a level that is read must be fit for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Playing,
    Editing,
}

/// Reads a level. It is called `fallback_name` unless it names itself.
pub fn read_level(text: &str, fallback_name: &str) -> Read<Level> {
    read(text, |root, problems| {
        if is_design(root) {
            return problems.refuse(None, message!(LevelIsDesign));
        }
        level::read(root, fallback_name, Purpose::Playing, problems)
    })
}

/// Reads what [`write_level`] has made of a level that may be unfinished, and so is only fit to be edited. It may
/// have no flows, flows with no entrance or with [`crate::level::NOWHERE`] for an exit, and more cars or routes
/// than a run allows.
pub fn read_draft(text: &str) -> Read<Level> {
    read(text, |root, problems| level::read(root, "", Purpose::Editing, problems))
}

/// Reads a design that `level` allows. The result includes the level's prebuilt roads.
pub fn read_design(text: &str, level: &Level) -> Read<Design> {
    read(text, |root, problems| {
        if is_level(root) {
            return problems.refuse(None, message!(DesignIsLevel));
        }
        design::read(root, level, problems)
    })
}

fn is_level(root: &Json) -> bool {
    ["grid", "cars"].iter().any(|key| root.peek(key).is_some())
}

fn is_design(root: &Json) -> bool {
    !is_level(root) && ["roads", "signals"].iter().any(|key| root.peek(key).is_some())
}

fn read<T>(text: &str, reader: impl FnOnce(&Json, &mut Problems) -> Option<T>) -> Read<T> {
    let text = unfence(text);
    let root = json::parse(&text).map_err(|problem| vec![problem])?;
    let mut problems = Problems::default();
    if let Some(format) = root.peek("format").filter(|format| format.kind != json::Kind::Null) {
        // A newer file's keys may mean anything, so nothing else is said about it.
        if let Some(newer) = format.as_integer().filter(|&version| version > FORMAT) {
            let message = message!(FileNewerFormat { newer, known: FORMAT });
            return Err(vec![Problem::error(format.place, message)]);
        }
        format.integer("\"format\"", 1..=FORMAT, &mut problems);
    }
    let value = reader(&root, &mut problems);
    problems.finish(value)
}
