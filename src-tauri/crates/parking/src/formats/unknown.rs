//! Lists of vehicles in layouts that are not read. Their numbers could mean anything, so none is guessed at.

use greenwave_input::json::{Json, Kind};
use greenwave_input::{Place, Problems};
use greenwave_words::message;

use super::line::lines;

pub fn refuse(place: Place, problems: &mut Problems) {
    problems.error(place, message!(LotUnknownLayout));
}

/// Where a list begins that has lines such as `X12H`, `1 2 h 2` or `red,2,3,1,horizontal`.
pub fn find_in_text(text: &str) -> Option<Place> {
    let is_vehicle = |text: &str| {
        let digits = text.matches(|it: char| it.is_ascii_digit()).count();
        let words: Vec<_> =
            text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let is_board = text.contains("..") || words.iter().any(|word| word.len() > "horizontal".len());
        (2..=10).contains(&digits) && words.len() <= 4 && !is_board
    };
    let mut vehicles = lines(text).filter(|line| line.text.len() <= 80 && is_vehicle(line.text));
    let first = vehicles.next()?;
    (2 * (1 + vehicles.count()) >= lines(text).count().max(4)).then_some(first.start)
}

/// Where a list begins that has objects such as `{"id": "X", "length": 2}`.
pub fn find_in_json(root: &Json) -> Option<Place> {
    let is_vehicle = |item: &Json| ["length", "orientation"].iter().any(|key| item.peek(key).is_some());
    let find = |list: &Json| {
        matches!(&list.kind, Kind::Array(items) if items.iter().any(is_vehicle)).then_some(list.place)
    };
    match &root.kind {
        _ if ["grid", "roads", "levels"].iter().any(|key| root.peek(key).is_some()) => None,
        Kind::Object(members) => members.iter().find_map(|member| find(&member.value)),
        _ => find(root),
    }
}
