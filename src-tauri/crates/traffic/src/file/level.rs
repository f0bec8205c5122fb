//! Reads a level's ground: its size, obstacles, tools and prebuilt roads.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use greenwave_input::json::{Json, Object};
use greenwave_input::{Problems, fold, nearest, quote};
use greenwave_words::message;

use super::cells::{self, COLUMN};
use super::{OBSTACLES, Purpose, WITHHELD, briefing, extras, flows, railways, setting, walkers, words};
use crate::design::{Money, Violation};
use crate::extras::ObstacleExtras;
use crate::grid::Cell;
use crate::growth::MAX_STAGES;
use crate::level::{Level, MAX_SIDE, Obstacle};
use crate::piece::Piece;

/// Far more than any design costs, and exact as a JavaScript number.
pub const MAX_BUDGET: Money = 1_000_000_000_000;
/// In characters.
pub const MAX_NAME: usize = 200;

pub(super) const RANGE_KEYS: [&str; 7] =
    ["row-from", "row-to", "column-from|col-from", "column-to|col-to", "row", "column|col", "type"];

pub fn read(root: &Json, fallback_name: &str, purpose: Purpose, problems: &mut Problems) -> Option<Level> {
    let keys = [
        "format",
        "name",
        "author",
        "brief",
        "hints",
        "par",
        "starter",
        "budget",
        "seed",
        "tools",
        "withhold",
        "stages",
        "grid",
        "cars",
        "roads",
        "railways",
        "walkers",
        "look",
        "landmarks",
        "labels",
        "streets",
        "outskirts",
        "credit",
    ];
    let file = root.object(message!(JsonALevel), &keys, problems)?;
    let grid = file
        .require("grid", problems)
        .and_then(|grid| grid.object(message!(JsonTheGrid), &["rows|row", COLUMN, "uneditable"], problems));
    let [rows, columns] = ["rows", "column"].map(|key| {
        grid.as_ref()?.require(key, problems)?.integer(format_args!("\"{key}\""), 1..=MAX_SIDE, problems)
    });

    // Without a size the rest is read against the largest grid, so that its own mistakes are reported too.
    let name = name(&file, fallback_name, problems);
    let mut level = Level::new(name, rows.unwrap_or(MAX_SIDE), columns.unwrap_or(MAX_SIDE));
    if let Some(budget) = file.get("budget") {
        level.budget = budget.integer("\"budget\"", 0..=MAX_BUDGET, problems).unwrap_or_default();
    }
    if let Some(seed) = file.get("seed") {
        level.seed = seed.integer("\"seed\"", 0..=u64::MAX, problems).unwrap_or_default();
    }
    if file.get("tools").is_some() {
        let (tools, known) = (file.items("tools", problems), words(Piece::optional()));
        level.offer_only(&Vec::from_iter(
            tools.iter().filter_map(|tool| tool.word(message!(JsonATool), &known, problems)),
        ));
    }
    let withheld = file.items("withhold", problems).iter();
    level.withheld =
        withheld.filter_map(|word| word.word(message!(JsonWithheld), &WITHHELD, problems)).collect();
    level.grants = grants(&file, problems);
    if let Some(grid) = &grid {
        read_obstacles(grid.items("uneditable", problems), &mut level, problems);
        level.extras.0.grid = extras::of(grid);
    }
    level.extras.0.level = extras::of(&file);
    let cars = file.require("cars", problems);
    let flows =
        cars.and_then(|cars| flows::read(cars, &level, rows.and(columns).is_some(), purpose, problems));
    let has_flows = flows.map(|flows| level.flows = flows).is_some();
    railways::read(&file, &mut level, purpose, problems);
    walkers::read(&file, &mut level, purpose, problems);
    read_prebuilt(&file, &mut level, purpose, problems);
    setting::read(&file, &mut level, problems);
    // A starter would seem at fault for what is wrong with the level.
    if !problems.has_errors() {
        briefing::read(&file, &mut level, problems);
    }
    has_flows.then_some(level)
}

/// The money that each stage after the first adds.
fn grants(file: &Object, problems: &mut Problems) -> Vec<Money> {
    let entries = file.items("stages", problems);
    if let Some(surplus) = entries.get(MAX_STAGES as usize - 1) {
        problems
            .error(surplus.place, message!(StagesTooMany { count: entries.len() + 1, limit: MAX_STAGES }));
    }
    let mut grant = |json: &Json| {
        let stage = json.object(message!(JsonAStage), &["grant"], problems)?;
        stage.require("grant", problems)?.integer("\"grant\"", 0..=MAX_BUDGET, problems)
    };
    entries.iter().take(MAX_STAGES as usize).map(|json| grant(json).unwrap_or_default()).collect()
}

/// A name is one line of text.
pub(super) fn name(file: &Object, fallback: &str, problems: &mut Problems) -> String {
    let given = file.get("name").and_then(|name| {
        let text = name.text("\"name\"", problems)?;
        let text = text.trim_matches(|character: char| character.is_whitespace() || character.is_control());
        if text.chars().count() > MAX_NAME {
            problems.warning(name.place, message!(LevelNameCut { limit: MAX_NAME }));
        }
        Some(text).filter(|text| !text.is_empty())
    });
    let characters = given.unwrap_or(fallback).chars().take(MAX_NAME);
    characters.map(|character| if character.is_control() { ' ' } else { character }).collect()
}

/// Where ranges overlap, the later one holds.
fn read_obstacles(ranges: &[Json], level: &mut Level, problems: &mut Problems) {
    // Filling rows stays quick when a file has many large ranges; a map would not.
    let mut ground = vec![vec![None; level.columns as usize + 1]; level.rows as usize + 1];
    let mut kinds = Vec::new();
    for range in ranges {
        let Some(range) = range.object(message!(JsonAnObstacle), &RANGE_KEYS, problems) else { continue };
        let rows = span_in_grid(&range, ["row", "row-from", "row-to"], level.rows, problems);
        let columns = span_in_grid(&range, ["column", "column-from", "column-to"], level.columns, problems);
        let obstacle = range.get("type").and_then(|word| obstacle(word, problems)).unwrap_or(Obstacle::Other);
        if let Some((rows, columns)) = rows.zip(columns) {
            for row in &mut ground[rows] {
                row[columns.clone()].fill(Some(kinds.len() as u32));
            }
            kinds.push((obstacle, obstacle_extras(&range, obstacle)));
        }
    }
    let cells = (0..).zip(ground).flat_map(|(row, line)| {
        (0..).zip(line).filter_map(move |(column, kind)| Some((Cell::new(row, column), kind?)))
    });
    for (cell, kind) in cells {
        let (obstacle, extras) = &kinds[kind as usize];
        level.obstacles.insert(cell, *obstacle);
        level.extras.0.obstacles.extend(extras.clone().map(|extras| (cell, extras)));
    }
}

fn obstacle_extras(range: &Object, obstacle: Obstacle) -> Option<Arc<ObstacleExtras>> {
    let word = range.get("type").and_then(Json::as_text).filter(|_| obstacle == Obstacle::Other);
    let extras = ObstacleExtras { word: word.map(str::to_owned), members: extras::of(range) };
    (extras.word.is_some() || extras.members.is_some()).then(|| Arc::new(extras))
}

fn span_in_grid(
    range: &Object,
    keys: [&str; 3],
    side: i32,
    problems: &mut Problems,
) -> Option<RangeInclusive<usize>> {
    span(range, keys, problems, |key, end, problems| {
        if let Some(outside) = end.as_integer().filter(|end| !(1..=side.into()).contains(end)) {
            let message = message!(ObstacleOffGrid { key, outside, axis: keys[0], last: side });
            return problems.refuse(end.place, message);
        }
        end.integer(format_args!("\"{key}\""), 1..=side as usize, problems)
    })
}

/// A range's rows or its columns: from two ends in either order, or from a single number.
pub(super) fn span<T: Ord + Copy>(
    range: &Object,
    [single, from, to]: [&str; 3],
    problems: &mut Problems,
    read_end: impl Fn(&str, &Json, &mut Problems) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let end = |key: &str, problems: &mut Problems| read_end(key, range.require(key, problems)?, problems);
    match range.get(single) {
        None => {
            let (from, to) = end(from, problems).zip(end(to, problems))?;
            Some(from.min(to)..=from.max(to))
        }
        Some(number) if range.get(from).or(range.get(to)).is_some() => {
            problems.refuse(number.place, message!(ObstacleBothForms { single, from, to }))
        }
        Some(_) => end(single, problems).map(|only| only..=only),
    }
}

fn obstacle(word: &Json, problems: &mut Problems) -> Option<Obstacle> {
    let text = word.text("\"type\"", problems)?;
    let folded = fold(text);
    let known = OBSTACLES.iter().find(|(name, _)| *name == folded).map(|&(_, obstacle)| obstacle);
    if known.is_none()
        && let Some(meant) = nearest(text, OBSTACLES.map(|(name, _)| name))
    {
        let message = message!(ObstacleMisspelt { text: quote(text), known: meant });
        problems.warning(word.place, message);
    }
    known
}

fn read_prebuilt(file: &Object, level: &mut Level, purpose: Purpose, problems: &mut Problems) {
    let mut places = BTreeMap::new();
    for json in file.items("roads", problems) {
        let Some(object) = cells::cell_object(json, message!(JsonARoad), &["arrows", "bridge"], problems)
        else {
            continue;
        };
        let road = cells::road(&object, problems);
        let Some(cell) = cells::written_cell(&object, problems) else { continue };
        if let Some(first) = places.insert(cell, json.place) {
            cells::warn_of_repeat(cell, first, json.place, problems);
        }
        level.prebuilt.entry(cell).and_modify(|first| *first = cells::united(*first, road)).or_insert(road);
        level.extras.0.roads.extend(extras::of(&object).map(|members| (cell, members)));
    }
    let matters = |it: &Violation| purpose == Purpose::Playing || !matches!(it, Violation::RouteLimit { .. });
    for violation in level.blank_design().violations(level).into_iter().filter(matters) {
        problems.error(violation.cell().and_then(|cell| places.get(&cell).copied()), violation);
    }
}
