//! Reads the built-in files. A fault in them is a fault of the build, and any test of the campaign finds it.

use greenwave_input::Read;
use greenwave_traffic::analysis::Par;
use greenwave_traffic::file::{read_design, read_level};
use greenwave_traffic::{Design, Piece, Tool};
use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::lesson::Step;
use super::{BestKnown, Chapter, Stage};

const MANIFEST: &str = include_str!("../../../../../levels/campaign/campaign.json");
static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/campaign/levels");
static STARTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/campaign/starters");
static SOLUTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/campaign/solutions");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    chapters: Vec<ChapterEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterEntry {
    title: String,
    summary: String,
    levels: Vec<LevelEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelEntry {
    id: String,
    brief: String,
    #[serde(default)]
    hints: Vec<String>,
    #[serde(default)]
    hard: bool,
    teaches: Option<Piece>,
    par: Par,
    best: BestKnown,
    edition: Option<String>,
    #[serde(default)]
    starter: bool,
    #[serde(default)]
    lesson: Vec<Step>,
}

pub(super) fn load() -> Vec<Chapter> {
    let manifest: Manifest = serde_json::from_str(MANIFEST).expect("campaign.json is valid");
    let chapter = |ChapterEntry { title, summary, levels }| Chapter {
        title,
        summary,
        stages: levels.into_iter().map(stage).collect(),
    };
    manifest.chapters.into_iter().map(chapter).collect()
}

fn stage(entry: LevelEntry) -> Stage {
    let LevelEntry {
        id,
        brief,
        hints,
        hard: is_hard,
        teaches: piece_taught,
        par,
        best,
        edition,
        starter,
        lesson,
    } = entry;
    let teaches = Tool::ALL.into_iter().find(|&tool| Some(tool.into()) == piece_taught);
    let level = read(&LEVELS, &id, |text| read_level(text, &id));
    let starter =
        if starter { read(&STARTERS, &id, |text| read_design(text, &level)) } else { level.blank_design() };
    Stage { id, level, brief, hints, is_hard, teaches, piece_taught, par, best, edition, starter, lesson }
}

/// The design `name` from the stage's folder of solutions, if it is there.
pub(super) fn solution(stage: &Stage, name: &str) -> Option<Design> {
    let name = format!("{}/{name}", stage.id);
    (SOLUTIONS.contains(format!("{name}.json")))
        .then(|| read(&SOLUTIONS, &name, |text| read_design(text, &stage.level)))
}

fn read<T>(folder: &Dir, id: &str, reader: impl FnOnce(&str) -> Read<T>) -> T {
    let text = folder.get_file(format!("{id}.json")).and_then(|file| file.contents_utf8());
    let text = text.unwrap_or_else(|| panic!("the campaign lacks a file {id}.json"));
    reader(text).unwrap_or_else(|problems| panic!("the campaign's {id}.json: {problems:?}")).value
}
