//! `{"Y": [length, [row, column], orientation]}`: cars on a 7×7 lot.

use std::collections::HashMap;

use greenwave_input::json::{Json, Kind, Member};
use greenwave_input::{Problems, fold, quote};
use greenwave_words::{Message, message};

use super::target::Targets;
use super::warn_if_hopeless;
use crate::{Axis, Exit, Finish, Layout, Lot, Side, Spot, Vehicle};

const SIDE: i32 = 7;
const EXIT: Exit = Exit { side: Side::Right, lane: 3, finish: Finish::Enter };

/// Yellow, blue, orange, green, red, white and black.
const COLORS: [(&str, [u8; 3]); 7] = [
    ("Y", [0xf5, 0xcf, 0x2e]),
    ("B", [0x2f, 0x74, 0xe0]),
    ("O", [0xf5, 0x8a, 0x1f]),
    ("G", [0x2f, 0xa8, 0x4f]),
    ("R", [0xe0, 0x31, 0x31]),
    ("W", [0xf5, 0xf5, 0xf5]),
    ("K", [0x22, 0x24, 0x28]),
];

pub fn read(root: &Json, targets: &mut Targets, problems: &mut Problems) -> Option<Lot> {
    let (mut places, mut vehicles) = (Vec::new(), Vec::new());
    for member in latest(root.members(message!(JsonACarConfig), problems)?, problems) {
        let name = member.key.trim();
        let Some(numbers) = numbers(&member.value) else {
            if ["$schema", "comment", "//"].contains(&fold(name).as_str()) {
                continue;
            } else if matches!(member.value.kind, Kind::Array(_)) {
                problems.error(member.value.place, message!(CarMisshapen { name: quote(name) }));
            } else {
                let message = message!(CarNotAList { name: quote(name) });
                problems.warning(member.place, message);
            }
            continue;
        };
        match car(name, numbers) {
            Ok(vehicle) => {
                places.push(member.place);
                vehicles.push(vehicle);
            }
            Err(why) => problems.warning(member.place, message!(CarSkipped { name: quote(name), why })),
        }
    }

    let mut layout = Layout { rows: SIDE, columns: SIDE, exit: EXIT, walls: Vec::new(), vehicles };
    let mut skipped = vec![false; places.len()];
    for flaw in layout.flaws() {
        let vehicle = flaw.vehicle()?;
        let name = quote(&layout.vehicles[vehicle].name);
        problems.warning(places[vehicle], message!(CarSkipped { name, why: flaw.message(&layout) }));
        skipped[vehicle] = true;
    }
    let mut skipped = skipped.into_iter();
    layout.vehicles.retain(|_| skipped.next() == Some(false));
    targets.mark_wanted(&mut layout.vehicles, Some(EXIT), root.place);
    let lot = Lot::trusted(layout);
    warn_if_hopeless(&lot, root.place, problems);
    Some(lot)
}

/// The members without duplicates. As in Python, a later value takes the earlier one's turn.
fn latest<'j, 'a>(members: &'j [Member<'a>], problems: &mut Problems) -> Vec<&'j Member<'a>> {
    let mut kept: Vec<&Member> = Vec::new();
    let mut turns = HashMap::new();
    for member in members {
        let turn = *turns.entry(member.key.trim()).or_insert(kept.len());
        if let Some(earlier) = kept.get_mut(turn) {
            let (key, line) = (quote(&member.key), std::mem::replace(earlier, member).place.line);
            problems.warning(member.place, message!(JsonDuplicateKey { key, line }));
        } else {
            kept.push(member);
        }
    }
    kept
}

/// Length, row, column and orientation.
fn numbers<'j, 'a>(value: &'j Json<'a>) -> Option<[&'j Json<'a>; 4]> {
    let Kind::Array(items) = &value.kind else { return None };
    let [length, Json { kind: Kind::Array(at), .. }, orientation] = &items[..] else { return None };
    let [row, column] = &at[..] else { return None };
    Some([length, row, column, orientation])
}

fn car(name: &str, [length, row, column, orientation]: [&Json; 4]) -> Result<Vehicle, Message> {
    let Some(length @ 2..=4) = length.as_integer() else {
        return Err(message!(CarLength { found: length.description() }));
    };
    let axis = match orientation.as_integer() {
        Some(0) => Axis::Vertical,
        Some(1) => Axis::Horizontal,
        _ => {
            let found = orientation.description();
            return Err(message!(CarOrientation { found }));
        }
    };
    let inside = |number: &Json| number.as_integer().filter(|it| (0..SIDE.into()).contains(it));
    let Some(at) = inside(row).zip(inside(column)).map(|(row, column)| Spot::new(row as i32, column as i32))
    else {
        let (row, column) = (row.description(), column.description());
        return Err(message!(CarOffLot { row, column }));
    };
    Ok(Vehicle {
        target: axis == Axis::Horizontal && at.row == EXIT.lane,
        color: COLORS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(name)).map(|(_, color)| *color),
        ..Vehicle::new(name, at, axis, length as i32)
    })
}
