//! CSV with a row for each car: `car,orientation,col,row,length`.

use std::path::Path;

use greenwave_input::{Place, Problems, fold, nearest, quote};
use greenwave_words::message;

use super::line::{Line, lines};
use super::target::{self, Targets};
use super::{check, unknown};
use crate::layout::size_refusal;
use crate::{Axis, Exit, Finish, Layout, Lot, MAX_SIDE, Side, Spot, Vehicle};

/// The columns in their usual order, each with the other headings that it goes by.
const COLUMNS: [&[&str]; 5] = [
    &["car", "name", "vehicle", "id"],
    &["orientation", "direction", "axis"],
    &["col", "column"],
    &["row"],
    &["length", "len", "size"],
];

/// Where a table begins, below any title.
#[derive(Clone, Copy)]
pub struct Start {
    byte: usize,
    line: u32,
    separator: char,
    headed: bool,
}

fn column_of(heading: &str) -> Option<usize> {
    let heading = fold(heading.trim().trim_matches('"'));
    COLUMNS.iter().position(|names| names.contains(&heading.as_str()))
}

fn axis_of(word: &str) -> Option<Axis> {
    match fold(word.trim().trim_matches('"')).as_str() {
        "h" | "horizontal" => Some(Axis::Horizontal),
        "v" | "vertical" => Some(Axis::Vertical),
        _ => None,
    }
}

/// Finds the heading row or, failing that, the first row of cars.
pub fn find(text: &str) -> Option<Start> {
    let mut byte = 0;
    for (row, line) in text.split_inclusive('\n').zip(1..) {
        for separator in [',', ';', '\t', '|'].into_iter().filter(|&it| row.contains(it)) {
            let fields: Vec<_> = row.split(separator).take(64).collect();
            let headed = fields.iter().filter_map(|field| column_of(field)).count() >= 3;
            let is_car = matches!(fields[..], [_, axis, column, _, _, ..] if axis_of(axis).is_some() && number(column).is_some());
            if headed || is_car {
                return Some(Start { byte, line, separator, headed });
            }
        }
        byte += row.len();
    }
    None
}

/// A whole number, also from `7.0`, `7,0` or `7E+00`. Not from `7,000`, which may mean thousands.
fn number(text: &str) -> Option<i32> {
    let text = text.trim().replace(',', ".");
    let number: f64 = text.parse().ok()?;
    (number.fract() == 0.0 && !text.ends_with(".000")).then_some(number as i32)
}

type Record = Vec<(String, Place)>;

/// The rows that are not empty, with the place of each field.
fn records(text: &str, start: Start) -> impl Iterator<Item = Record> {
    let text = &text[start.byte..];
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(start.separator as u8);
    let (mut counted, mut line) = (0, start.line);
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    records.filter(|record| record.iter().any(|field| !field.trim().is_empty())).map(move |record| {
        // A record's own position is that of the empty lines before it.
        let byte = record.position().map_or(0, |it| it.byte() as usize);
        let rest = text.get(byte..).unwrap_or_default().trim_start_matches('\n');
        let begin = text.len() - rest.len();
        line += text[counted..begin].matches('\n').count() as u32;
        counted = begin;
        let (mut rest, mut column) = (rest.lines().next().unwrap_or_default(), 1);
        let place = |field: &str| {
            let place = Place { line, column };
            let end = rest.find(field).map_or(0, |at| at + field.len());
            let end = rest[end..].find(start.separator).map_or(rest.len(), |at| end + at + 1);
            column += rest[..end].chars().count() as u32;
            rest = &rest[end..];
            (field.trim().trim_matches('"').to_owned(), place)
        };
        record.iter().take(64).map(place).collect()
    })
}

pub fn read(
    text: &str,
    start: Start,
    file_name: &str,
    targets: &mut Targets,
    problems: &mut Problems,
) -> Option<Lot> {
    lines(&text[..start.byte]).for_each(|title| title.ignore(problems));
    let lot = read_cars(text, start, file_name, targets, problems);
    if !start.headed && problems.has_errors() {
        unknown::refuse(Place { line: start.line, column: 1 }, problems);
    }
    lot
}

fn read_cars(
    text: &str,
    start: Start,
    file_name: &str,
    targets: &mut Targets,
    problems: &mut Problems,
) -> Option<Lot> {
    let top = Place { line: start.line, column: 1 };
    let mut records = records(text, start);
    let headings = if start.headed { records.next()? } else { Vec::new() };
    let order = if start.headed {
        order(&headings, top, problems)?
    } else {
        problems.warning(top, message!(CsvNoHeading));
        [0, 1, 2, 3, 4]
    };

    let (mut vehicles, mut places) = (Vec::new(), Vec::new());
    let mut has_target = false;
    for record in records {
        let filled: Vec<_> =
            record.iter().map(|(field, _)| field.as_str()).filter(|it| !it.is_empty()).collect();
        let is_heading = filled.iter().filter_map(|field| column_of(field)).count() >= 3;
        if record[0].0.starts_with('#') || is_heading || filled.len() == 1 {
            Line { text: &filled.join(&start.separator.to_string()), start: record[0].1 }.ignore(problems);
        } else if vehicles.len() > (MAX_SIDE * MAX_SIDE) as usize {
            let message = message!(CsvTooManyCars { limit: MAX_SIDE });
            return problems.refuse(record[0].1, message);
        } else {
            // A column that has a heading is warned of once, there.
            let is_stray = |index: &usize| {
                !order.contains(index) && headings.get(*index).is_none_or(|it| it.0.is_empty())
            };
            for (text, start) in (0..record.len()).filter(is_stray).map(|index| &record[index]) {
                Line { text, start: *start }.ignore(problems);
            }
            has_target |= record.get(order[0]).is_some_and(|(name, _)| name.eq_ignore_ascii_case("x"));
            if let Some(vehicle) = car(&record, order, problems) {
                vehicles.push(vehicle);
                places.push(record[0].1);
            }
        }
    }

    let wanted = targets.mark_wanted(&mut vehicles, None, top);
    if !has_target && wanted.is_none() {
        problems.error(top, message!(CsvNoTarget));
    }
    let target = wanted.or_else(|| Vehicle::find(&vehicles, "X"));
    let furthest =
        vehicles.iter().filter_map(|it| it.cells().last()).map(|end| end.row.max(end.column) + 1).max();
    let side = named_side(file_name, problems).or(furthest)?;
    let mut exit = Exit { side: Side::Right, lane: 0, finish: Finish::Touch };
    if let Some(target) = target {
        vehicles[target].target = true;
        exit.lane = vehicles[target].at.row.min(side - 1);
        if let Some(why) = target::refusal(&vehicles[target], None, "X".into()) {
            problems.error(places[target], why);
        }
    }
    let layout = Layout { rows: side, columns: side, exit, walls: Vec::new(), vehicles };
    check(&layout, problems, |flaw| flaw.vehicle().map_or(top, |vehicle| places[vehicle]))
}

/// The field that holds each of [`COLUMNS`].
fn order(headings: &Record, top: Place, problems: &mut Problems) -> Option<[usize; 5]> {
    let usual = || COLUMNS.iter().map(|names| names[0]);
    let mut order = [None; 5];
    // The usual headings have first pick, so that an `id` or a `name` beside `car` is just another column.
    let mut headings: Vec<_> = headings.iter().enumerate().filter(|(_, it)| !it.0.is_empty()).collect();
    headings.sort_by_key(|(_, (heading, _))| !usual().any(|name| name == fold(heading)));
    for (index, (heading, place)) in headings {
        match column_of(heading) {
            Some(column) if order[column].is_none() => order[column] = Some(index),
            Some(column) if COLUMNS[column][0] == fold(heading) => {
                problems.error(*place, message!(CsvColumnTwice { heading: quote(heading) }));
            }
            _ => {
                let message = match nearest(heading, usual()) {
                    Some(known) => message!(CsvMisspeltColumn { heading: quote(heading), known }),
                    None => message!(CsvUnknownColumn { heading: quote(heading) }),
                };
                problems.warning(*place, message);
            }
        }
    }
    for (name, _) in usual().zip(order).filter(|(_, index)| index.is_none()) {
        problems.error(top, message!(CsvColumnMissing { name }));
    }
    order.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn car(record: &Record, order: [usize; 5], problems: &mut Problems) -> Option<Vehicle> {
    let [name, axis, column, row, length] = [0, 1, 2, 3, 4].map(|column| {
        let (field, heading) = (record.get(order[column]), COLUMNS[column][0]);
        let value = field.filter(|(text, _)| !text.is_empty()).map(|(text, place)| (heading, text, *place));
        value.or_else(|| problems.refuse(field.or(record.last())?.1, message!(CsvFieldMissing { heading })))
    });
    let axis = axis.and_then(|(_, text, place)| {
        axis_of(text).or_else(|| problems.refuse(place, message!(CsvOrientation { found: quote(text) })))
    });
    let [column, row, length] = [(column, 1), (row, 1), (length, 2)].map(|(field, least)| {
        let (heading, text, place) = field?;
        number(text).filter(|number| (least..=MAX_SIDE).contains(number)).or_else(|| {
            problems
                .refuse(place, message!(CsvNumber { heading, least, limit: MAX_SIDE, found: quote(text) }))
        })
    });
    Some(Vehicle::new(name?.1.as_str(), Spot::new(row? - 1, column? - 1), axis?, length?))
}

/// The size in a file name such as `Rushhour9x9_4.csv`.
fn named_side(file_name: &str, problems: &mut Problems) -> Option<i32> {
    let name = Path::new(file_name).file_name()?.to_string_lossy();
    let not_digit = |it: char| !it.is_ascii_digit();
    let mut sizes = name.match_indices(['x', 'X', '×']).filter_map(|(at, cross)| {
        let before = name[..at].rsplit(not_digit).next()?.parse::<usize>().ok()?;
        let after = name[at + cross.len()..].split(not_digit).next()?.parse::<usize>().ok()?;
        Some((before, after))
    });
    let (rows, columns) = sizes.clone().find(|(rows, columns)| rows == columns).or_else(|| sizes.next())?;
    if rows != columns {
        let message = message!(CsvNameNotSquare { rows, columns });
        problems.warning(None, message);
        None
    } else if (1..=MAX_SIDE as usize).contains(&rows) {
        Some(rows as i32)
    } else {
        problems.refuse(None, message!(CsvNameSize { flaw: size_refusal(rows, columns) }))
    }
}
