//! Level files, packs and design files, as `docs/formats.md` describes them.

mod briefing;
mod cells;
mod design;
mod extras;
mod flows;
mod level;
mod pack;
mod railways;
mod salvage;
mod setting;
mod streets;
mod walkers;
mod write;

use greenwave_input::json::{self, Json};
use greenwave_input::{Problems, Read, unfence};
use greenwave_words::message;

pub use level::{MAX_BUDGET, MAX_NAME};
pub use salvage::salvage_design;
pub use write::{design_as_json, write_design, write_level, write_pack};

use crate::design::Design;
use crate::level::{Level, Obstacle, Withheld};
use crate::pack::Pack;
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
        if is_pack(root) {
            return problems.refuse(None, message!(LevelIsPack));
        }
        level::read(root, fallback_name, Purpose::Playing, problems)
    })
}

/// Nothing, unless `text` is JSON that is meant as a pack. It is called `fallback_name` unless it names itself.
pub fn read_pack(text: &str, fallback_name: &str) -> Option<Read<Pack>> {
    let text = unfence(text);
    let root = json::parse(&text).ok().filter(is_pack)?;
    Some(read_root(&root, |root, problems| pack::read(root, fallback_name, Purpose::Playing, problems)))
}

/// Like [`read_draft`], for what [`write_pack`] has made. It may have no levels.
pub fn read_pack_draft(text: &str) -> Read<Pack> {
    read(text, |root, problems| pack::read(root, "", Purpose::Editing, problems))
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
        if is_pack(root) {
            return problems.refuse(None, message!(DesignIsPack));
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

fn is_pack(root: &Json) -> bool {
    !is_level(root) && !is_design(root) && root.peek("levels").is_some()
}

fn read<T>(text: &str, reader: impl FnOnce(&Json, &mut Problems) -> Option<T>) -> Read<T> {
    let text = unfence(text);
    read_root(&json::parse(&text).map_err(|problem| vec![problem])?, reader)
}

fn read_root<T>(root: &Json, reader: impl FnOnce(&Json, &mut Problems) -> Option<T>) -> Read<T> {
    let mut problems = Problems::default();
    let value = if is_known_format(root, &mut problems) { reader(root, &mut problems) } else { None };
    problems.finish(value)
}

/// A newer file's keys may mean anything, so nothing else should be said about it.
fn is_known_format(root: &Json, problems: &mut Problems) -> bool {
    let Some(format) = root.peek("format").filter(|format| format.kind != json::Kind::Null) else {
        return true;
    };
    if let Some(newer) = format.as_integer().filter(|&version| version > FORMAT) {
        problems.error(format.place, message!(FileNewerFormat { newer, known: FORMAT }));
        return false;
    }
    format.integer("\"format\"", 1..=FORMAT, problems);
    true
}
