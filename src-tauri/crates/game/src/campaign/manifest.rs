//! Puts the built-in files together as a pack, and reads that. A fault in them is a fault of the build, and any test of the campaign finds it.

use greenwave_traffic::file::{read_design, read_pack};
use greenwave_traffic::{Design, Level, Piece, Tool};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::{Map, Value, json};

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
struct LevelEntry {
    id: String,
    #[serde(default)]
    hard: bool,
    teaches: Option<Piece>,
    best: BestKnown,
    edition: Option<String>,
    /// Whether it has a file among the starters.
    #[serde(default)]
    starter: bool,
    #[serde(default)]
    lesson: Vec<Step>,
    /// Any other key is one of the level's own, such as `brief`, `hints` and `par`.
    #[serde(flatten)]
    level_keys: Map<String, Value>,
}

pub(super) fn load() -> Vec<Chapter> {
    let manifest: Manifest = serde_json::from_str(MANIFEST).expect("campaign.json is valid");
    let entries = manifest.chapters.iter().flat_map(|chapter| &chapter.levels);
    let pack = json!({ "levels": Vec::from_iter(entries.map(level_json)) }).to_string();
    let read = read_pack(&pack, "").expect("it is a pack").expect("the campaign is valid");
    assert!(read.warnings.is_empty(), "the campaign: {:?}", read.warnings);
    let mut levels = read.value.levels.into_iter();
    let chapter = |ChapterEntry { title, summary, levels: entries }| Chapter {
        title,
        summary,
        stages: entries.into_iter().zip(&mut levels).map(|(entry, level)| stage(entry, level)).collect(),
    };
    manifest.chapters.into_iter().map(chapter).collect()
}

fn level_json(entry: &LevelEntry) -> Map<String, Value> {
    let object = |folder: &Dir| -> Map<String, Value> {
        let text = file(folder, &entry.id).unwrap_or_else(|| panic!("the campaign lacks {}.json", entry.id));
        serde_json::from_str(text).unwrap_or_else(|error| panic!("the campaign's {}.json: {error}", entry.id))
    };
    let mut level = object(&LEVELS);
    level.extend(entry.level_keys.clone());
    level.extend(entry.starter.then(|| ("starter".into(), object(&STARTERS).into())));
    level
}

fn stage(entry: LevelEntry, whole: Level) -> Stage {
    let LevelEntry { id, hard: is_hard, teaches: piece_taught, best, edition, lesson, .. } = entry;
    let mut level = whole.clone();
    let briefing = std::mem::take(&mut level.briefing);
    Stage {
        brief: briefing.brief,
        hints: briefing.hints,
        par: briefing.par.unwrap_or_else(|| panic!("the campaign's {id} has no par")),
        starter: whole.starting_design(),
        teaches: Tool::ALL.into_iter().find(|&tool| Some(tool.into()) == piece_taught),
        id,
        level,
        whole,
        is_hard,
        piece_taught,
        best,
        edition,
        lesson,
    }
}

/// The design `name` from the stage's folder of solutions, if it is there.
pub(super) fn solution(stage: &Stage, name: &str) -> Option<Design> {
    let name = format!("{}/{name}", stage.id);
    let read = read_design(file(&SOLUTIONS, &name)?, &stage.level);
    Some(read.unwrap_or_else(|problems| panic!("the campaign's {name}.json: {problems:?}")).value)
}

fn file<'d>(folder: &'d Dir, name: &str) -> Option<&'d str> {
    folder.get_file(format!("{name}.json"))?.contents_utf8()
}
