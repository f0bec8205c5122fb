//! Reads what a level has of a real place: its `streets`, its `outskirts` and its `credit`.

use greenwave_input::json::{Json, Object};
use greenwave_input::{Problems, single_line};
use greenwave_words::message;

use super::level::RANGE_KEYS;
use super::setting::{entries, rectangle};
use super::{OBSTACLES, extras};
use crate::area::Area;
use crate::level::MAX_SIDE;
use crate::setting::{
    MARGIN, MAX_CREDIT, MAX_LABEL, MAX_OUTSKIRTS, MAX_STREET_POINTS, MAX_STREETS, STREET_WIDTHS, Setting,
    Street, StreetKind,
};
use crate::{Level, Obstacle};

pub fn read(file: &Object, level: &mut Level, problems: &mut Problems) {
    let too_many = |key| move |count, limit| message!(SettingTooMany { key, count, limit });
    let streets = entries(file, "streets", MAX_STREETS, too_many("streets"), problems);
    level.setting.streets = streets.iter().filter_map(|json| street(json, problems)).collect();

    for json in entries(file, "outskirts", MAX_OUTSKIRTS, too_many("outskirts"), problems) {
        if let Some((area, obstacle)) = outskirt(json, level, problems) {
            level.setting.outskirts.extend(area.cells().map(|cell| (cell, obstacle)));
        }
    }
    level.setting.credit = text(file, "credit", MAX_CREDIT, problems);

    // A file from before these keys may use them for something else, and keeps that when it is saved.
    let Setting { streets, outskirts, credit, .. } = &level.setting;
    let gave_nothing =
        [("streets", streets.is_empty()), ("outskirts", outskirts.is_empty()), ("credit", credit.is_empty())];
    for (key, _) in gave_nothing.into_iter().filter(|&(_, is_empty)| is_empty) {
        level.extras.0.unread.extend(file.get(key).map(|json| (key, extras::member(key, json))));
    }
}

fn text(object: &Object, key: &str, limit: usize, problems: &mut Problems) -> String {
    let Some(written) = object.get(key) else { return String::new() };
    let text = written.text(format_args!("\"{key}\""), problems).unwrap_or_default();
    if text.trim().chars().count() > limit {
        problems.warning(written.place, message!(SettingTextCut { key, limit }));
    }
    single_line(text, limit)
}

fn street(json: &Json, problems: &mut Problems) -> Option<Street> {
    let object = json.object(message!(JsonAStreet), &["name", "type", "width", "points"], problems)?;
    let kinds = Vec::from_iter(StreetKind::ALL.iter().map(|&it| (it.word(), it)));
    let kind = object.get("type").map_or(Some(StreetKind::Road), |it| it.word("\"type\"", &kinds, problems));
    let width = object.get("width").map_or(Some(1.0), |it| it.number("\"width\"", STREET_WIDTHS, problems));
    let name = text(&object, "name", MAX_LABEL, problems);
    let listed = object.require("points", problems)?;
    let points = listed.list("\"points\"", problems)?;
    if !(2..=MAX_STREET_POINTS).contains(&points.len()) {
        return problems.refuse(listed.place, message!(StreetPointCount { limit: MAX_STREET_POINTS }));
    }
    let points = points.iter().map(|json| point(json, problems)).collect::<Option<_>>()?;
    Some(Street::new(kind?, &name, width?, points))
}

/// It may lie around the largest grid, so that a street stays whole when its level is made smaller.
fn point(json: &Json, problems: &mut Problems) -> Option<[f64; 2]> {
    let [row, column] = json.list(message!(JsonAPoint), problems)? else {
        return problems.refuse(json.place, message!(StreetPointShape));
    };
    let reach = f64::from(-MARGIN)..=f64::from(MAX_SIDE + MARGIN + 1);
    let mut number = |json: &Json| json.number(message!(JsonAPoint), reach.clone(), problems);
    Some([number(row)?, number(column)?])
}

fn outskirt(json: &Json, level: &Level, problems: &mut Problems) -> Option<(Area, Obstacle)> {
    let object = json.object(message!(JsonAnObstacle), &RANGE_KEYS, problems)?;
    let kind = object.require("type", problems).and_then(|word| word.word("\"type\"", &OBSTACLES, problems));
    let area = rectangle(&object, level, problems)?;
    let (first, last) = (area.first(), area.last());
    if last.row >= 1 && last.column >= 1 && first.row <= level.rows && first.column <= level.columns {
        return problems.refuse(json.place, message!(OutskirtsInGrid));
    }
    Some((area, kind?))
}
