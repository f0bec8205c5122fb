//! Reads a level's `cars`: each colour's gates and demand.

use greenwave_input::json::{Json, Object};
use greenwave_input::{Place, Problems};
use greenwave_words::{Message, message};

use super::{Purpose, cells, extras, kinds};
use crate::extras::{FlowExtras, Members, Uncompared};
use crate::grid::Cell;
use crate::level::{Color, Flow, Level, MAX_CARS, MAX_COLORS, MAX_SIDE, NOWHERE};
use crate::time::{self, MAX_RUN};

/// As many as the largest grid has gates.
const MAX_ENTRANCES: usize = 4 * MAX_SIDE as usize;

/// `sized` is false when the file's size could not be read. Gates can't be judged then.
pub fn read(
    cars: &Json,
    level: &Level,
    sized: bool,
    purpose: Purpose,
    problems: &mut Problems,
) -> Option<Vec<Flow>> {
    let entries = cars.list("\"cars\"", problems)?;
    if entries.is_empty() && purpose == Purpose::Playing {
        return problems.refuse(cars.place, message!(FlowsEmpty));
    }
    if entries.len() > MAX_COLORS {
        let message = message!(FlowsTooMany { count: entries.len(), limit: MAX_COLORS });
        return problems.refuse(cars.place, message);
    }
    let flows: Vec<_> =
        entries.iter().filter_map(|entry| flow(entry, sized.then_some(level), purpose, problems)).collect();
    let count: u32 = flows.iter().map(|flow| flow.count).sum();
    if count > MAX_CARS && purpose == Purpose::Playing {
        problems.error(cars.place, message!(FlowsTooManyCars { count, limit: MAX_CARS }));
    }
    if flows.len() == entries.len() && flows.iter().all(|flow| flow.stage > 1) && purpose == Purpose::Playing
    {
        problems.error(cars.place, message!(StageWithoutCars));
    }
    Some(flows)
}

fn flow(entry: &Json, level: Option<&Level>, purpose: Purpose, problems: &mut Problems) -> Option<Flow> {
    let keys = [
        "color|colour",
        "entrances|entrance",
        "exit",
        "count",
        "interval",
        "start",
        "jitter",
        "kind",
        "deadline",
        "stage",
    ];
    let car = entry.object(message!(JsonACarType), &keys, problems)?;
    let color = car.require("color", problems).and_then(|json| color(json, problems));
    let mut extras = FlowExtras { flow: extras::of(&car), ..FlowExtras::default() };
    let entrances = car
        .require("entrances", problems)
        .and_then(|list| entrances(list, level, purpose, &mut extras, problems));
    let exit =
        car.require("exit", problems).and_then(|json| exit(json, level, purpose, &mut extras, problems));
    let timing = Timing::read(&car, MAX_CARS, problems);
    let kind = car.get("kind").and_then(|kind| kind.word("\"kind\"", &kinds(), problems)).unwrap_or_default();
    let deadline =
        car.get("deadline").and_then(|it| it.number("\"deadline\"", 0.0..=time::seconds(MAX_RUN), problems));
    let stage = level.map_or(1, |level| stage(&car, level, problems));

    let usual = Flow::new(color?, entrances?, exit?);
    let flow = Flow {
        count: timing.count.unwrap_or(usual.count),
        interval_ms: timing.interval_ms.unwrap_or(usual.interval_ms),
        start_ms: timing.start_ms.unwrap_or(usual.start_ms),
        jitter: timing.jitter.unwrap_or(usual.jitter),
        kind,
        deadline: deadline.map(time::ticks).or(kind.usual_deadline()),
        stage,
        extras: Uncompared(extras),
        ..usual
    };
    if let Some((seconds, hours)) =
        Timing::past_the_limit(flow.count, flow.interval_ms, flow.start_ms, flow.jitter)
        && purpose == Purpose::Playing
    {
        problems.error(entry.place, message!(FlowTooLate { color: &flow.color.name, seconds, hours }));
    }
    Some(flow)
}

fn color(json: &Json, problems: &mut Problems) -> Option<Color> {
    match greenwave_input::color(json.text("\"color\"", problems)?) {
        Ok((name, rgb)) => Some(Color { name, rgb }),
        Err(message) => problems.refuse(json.place, message),
    }
}

/// The keys that say when cars or walkers are due, as far as an entry has them.
pub struct Timing {
    pub count: Option<u32>,
    pub interval_ms: Option<u32>,
    pub start_ms: Option<u32>,
    pub jitter: Option<u32>,
}

impl Timing {
    pub fn read(entry: &Object, most: u32, problems: &mut Problems) -> Self {
        let count = entry.get("count").and_then(|count| count.integer("\"count\"", 1..=most, problems));
        let mut thousandths = |key: &str, most: f64| {
            let number = entry.get(key)?.number(format_args!("\"{key}\""), 0.0..=most, problems)?;
            Some((number * 1000.0).round() as u32)
        };
        let longest = time::seconds(MAX_RUN);
        Self {
            count,
            interval_ms: thousandths("interval", longest),
            start_ms: thousandths("start", longest),
            jitter: thousandths("jitter", 1.0),
        }
    }

    /// If the last may be due after the longest run: that time in seconds, and the limit in hours.
    pub fn past_the_limit(
        count: u32,
        interval_ms: u32,
        start_ms: u32,
        jitter: u32,
    ) -> Option<(Message, f64)> {
        let intervals = f64::from(count - 1) + f64::from(jitter) / 1000.0;
        let last_due = (f64::from(start_ms) + intervals * f64::from(interval_ms)) / 1000.0;
        let longest = time::seconds(MAX_RUN);
        (last_due > longest).then(|| (Message::decimal(last_due, 0), longest / 3600.0))
    }
}

/// The stage from which an entry's cars or walkers come.
pub fn stage(entry: &Object, level: &Level, problems: &mut Problems) -> u32 {
    let Some(json) = entry.get("stage") else { return 1 };
    if let Some(stage) = json.as_integer().filter(|&stage| stage > level.stage_count().into()) {
        problems.error(json.place, message!(StageMissing { stage, stages: level.stage_count() }));
        return 1;
    }
    json.integer("\"stage\"", 1..=level.stage_count(), problems).unwrap_or(1)
}

fn entrances(
    list: &Json,
    level: Option<&Level>,
    purpose: Purpose,
    extras: &mut FlowExtras,
    problems: &mut Problems,
) -> Option<Vec<Cell>> {
    let entries = list.list("\"entrances\"", problems)?;
    if entries.is_empty() && purpose == Purpose::Playing {
        return problems.refuse(list.place, message!(EntrancesEmpty));
    }
    if entries.len() > MAX_ENTRANCES {
        let message = message!(EntrancesTooMany { count: entries.len(), limit: MAX_ENTRANCES });
        return problems.refuse(list.place, message);
    }
    Some(entries.iter().filter_map(|entry| entrance(entry, level, extras, problems)).collect())
}

fn entrance(
    json: &Json,
    level: Option<&Level>,
    extras: &mut FlowExtras,
    problems: &mut Problems,
) -> Option<Cell> {
    let (written, members) = position(json, message!(JsonAnEntrance), problems)?;
    let level = level?;
    let cell = cells::gate_or_cell(written, json.place, level, problems)?;
    extras.entrances.entry(level.as_written(cell)).or_default().push(members);
    if level.contains(cell) {
        let message = message!(EntranceInside { cell });
        return problems.refuse(json.place, message);
    }
    warn_if_blocked(cell, json.place, level, problems);
    Some(cell)
}

fn exit(
    json: &Json,
    level: Option<&Level>,
    purpose: Purpose,
    extras: &mut FlowExtras,
    problems: &mut Problems,
) -> Option<Cell> {
    let (written, members) = position(json, message!(JsonAnExit), problems)?;
    extras.exit = members;
    if written == NOWHERE && purpose == Purpose::Editing {
        return Some(NOWHERE);
    }
    let level = level?;
    let cell = cells::gate_or_cell(written, json.place, level, problems)?;
    if level.obstacles.contains_key(&cell) {
        let message = message!(ExitOnObstacle { cell });
        return problems.refuse(json.place, message);
    }
    warn_if_blocked(cell, json.place, level, problems);
    Some(cell)
}

/// A cell as it is written, with its extras.
fn position(json: &Json, what: Message, problems: &mut Problems) -> Option<(Cell, Option<Members>)> {
    let object = cells::cell_object(json, what, &[], problems)?;
    Some((cells::written_cell(&object, problems)?, extras::of(&object)))
}

fn warn_if_blocked(gate: Cell, place: Place, level: &Level, problems: &mut Problems) {
    if let Some(inside) = level.inward(gate).map(|inward| gate.step(inward))
        && !level.is_editable(inside)
    {
        let gate = level.place(gate);
        problems.warning(place, message!(GateBlocked { gate, inside }));
    }
}
