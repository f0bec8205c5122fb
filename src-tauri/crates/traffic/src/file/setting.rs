//! Reads a level's `look`, `landmarks` and `labels`, and what it has of a real place.
//!
//! They change no rule, and a file from before them may use those keys for something else. So their faults are only
//! warnings, and the entry is left out.

use greenwave_input::Problems;
use greenwave_input::json::{Json, Object};
use greenwave_words::{Message, message};

use super::level::{RANGE_KEYS, span};
use crate::area::Area;
use crate::setting::{
    LARGEST_LANDMARK, Label, Landmark, LandmarkKind, Landscape, MAX_LABEL, MAX_LABELS, MAX_LANDMARKS,
};
use crate::{Cell, Level};

/// The level's obstacles must have been read.
pub fn read(file: &Object, level: &mut Level, outer: &mut Problems) {
    let problems = &mut Problems::default();
    let landscapes = Vec::from_iter(Landscape::ALL.iter().map(|&it| (it.word(), it)));
    let look = file.get("look").and_then(|word| word.word("\"look\"", &landscapes, problems));
    level.setting.landscape = look.unwrap_or_default();

    let too_many = |count, limit| message!(LandmarksTooMany { count, limit });
    for json in entries(file, "landmarks", MAX_LANDMARKS, too_many, problems) {
        let landmark = landmark(json, level, problems);
        level.setting.landmarks.extend(landmark);
    }

    let too_many = |count, limit| message!(LabelsTooMany { count, limit });
    let labels = entries(file, "labels", MAX_LABELS, too_many, problems);
    level.setting.labels = labels.iter().filter_map(|it| label(it, level, problems)).collect();
    super::streets::read(file, level, problems);

    let found = std::mem::take(problems).finish(Some(())).map_or_else(|all| all, |read| read.warnings);
    found.into_iter().for_each(|problem| outer.warning(problem.place, problem.message));
}

/// The entries of a list, up to its limit. `too_many` is given their count and the limit.
pub(super) fn entries<'j, 'a>(
    file: &Object<'j, 'a>,
    key: &str,
    limit: usize,
    too_many: impl Fn(usize, usize) -> Message,
    problems: &mut Problems,
) -> &'j [Json<'a>] {
    let entries = file.items(key, problems);
    if let Some(surplus) = entries.get(limit) {
        problems.error(surplus.place, too_many(entries.len(), limit));
    }
    &entries[..entries.len().min(limit)]
}

/// Cells in the grid or in the land around it.
pub(super) fn rectangle(object: &Object, level: &Level, problems: &mut Problems) -> Option<Area> {
    let (first, last) = (level.surroundings().first(), level.surroundings().last());
    let rows = span(object, ["row", "row-from", "row-to"], problems, |key, end, problems| {
        end.integer(format_args!("\"{key}\""), first.row..=last.row, problems)
    });
    let columns = span(object, ["column", "column-from", "column-to"], problems, |key, end, problems| {
        end.integer(format_args!("\"{key}\""), first.column..=last.column, problems)
    });
    let ((top, bottom), (left, right)) = (rows?.into_inner(), columns?.into_inner());
    Some(Area::between(Cell::new(top, left), Cell::new(bottom, right)))
}

fn landmark(json: &Json, level: &Level, problems: &mut Problems) -> Option<Landmark> {
    let object = json.object(message!(JsonALandmark), &RANGE_KEYS, problems)?;
    let kinds = Vec::from_iter(LandmarkKind::ALL.iter().map(|&it| (it.word(), it)));
    let kind = object.require("type", problems).and_then(|word| word.word("\"type\"", &kinds, problems));
    let area = rectangle(&object, level, problems)?;
    if area.rows().max(area.columns()) > LARGEST_LANDMARK {
        problems.refuse(json.place, message!(LandmarkTooLarge { limit: LARGEST_LANDMARK }))
    } else if let Some(cell) = area.cells().find(|&cell| level.is_editable(cell)) {
        problems.refuse(json.place, message!(LandmarkOnFreeCell { cell }))
    } else if level.setting.landmarks.iter().any(|other| other.overlaps(area)) {
        problems.refuse(json.place, message!(LandmarksOverlap))
    } else {
        Some(Landmark::new(kind?, area))
    }
}

fn label(json: &Json, level: &Level, problems: &mut Problems) -> Option<Label> {
    let object = json.object(message!(JsonALabel), &["text", "row", "column|col"], problems)?;
    let (first, last) = (level.surroundings().first(), level.surroundings().last());
    let [row, column] =
        [("row", first.row, last.row), ("column", first.column, last.column)].map(|(key, least, most)| {
            object.require(key, problems)?.number(
                format_args!("\"{key}\""),
                least.into()..=most.into(),
                problems,
            )
        });
    let written = object.require("text", problems)?;
    let text = written.text("\"text\"", problems)?;
    if text.trim().chars().count() > MAX_LABEL {
        problems.warning(written.place, message!(LabelCut { limit: MAX_LABEL }));
    }
    Some(Label::new(text, row?, column?)).filter(|label| !label.text.is_empty())
}
