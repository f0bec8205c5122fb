//! Writes levels, packs and designs so that people can read and edit them. Defaults are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::{Value, json};

use super::FORMAT;
use crate::design::{Design, Road, Signal};
use crate::extras::{Members, ObstacleExtras};
use crate::grid::Cell;
use crate::level::{Flow, Level, Withheld};
use crate::pack::Pack;
use crate::piece::Offered;
use crate::railway::Railway;
use crate::setting::{Label, Landmark, Landscape, Street, StreetKind};
use crate::walkers::Walkers;
use crate::{Filter, Kind, time};

/// Under this key an object holds its extras, which [`lay_out`] copies as they are. No key of ours is empty.
const EXTRAS: &str = "";

/// Each piece of an obstacle that was cut up gets its extras, unless they are longer than this many bytes.
/// Then only the first does, so that a file can't grow out of all proportion.
const MOST_REPEATED: usize = 256;

/// A level in the format that [`super::read_level`] reads, with the keys of its file that we don't know.
pub fn write_level(level: &Level) -> String {
    lay_out(&level_as_json(level), 0) + "\n"
}

/// A pack in the format that [`super::read_pack`] reads.
pub fn write_pack(pack: &Pack) -> String {
    let format = if pack.levels.iter().any(needs_newest_format) { FORMAT } else { 1 };
    let mut file = json!({ "format": format, "name": pack.name });
    add_text(&mut file, "author", &pack.author);
    add_text(&mut file, "brief", &pack.brief);
    file["levels"] = pack.levels.iter().map(level_as_json).collect();
    lay_out(&with_extras(file, pack.extras.0.as_ref()), 0) + "\n"
}

fn level_as_json(level: &Level) -> Value {
    let (extras, briefing) = (&level.extras.0, &level.briefing);
    let format = if needs_newest_format(level) { FORMAT } else { 1 };
    let mut file = json!({ "format": format, "name": level.name });
    add_text(&mut file, "author", &briefing.author);
    add_text(&mut file, "brief", &briefing.brief);
    add_list(&mut file, "hints", briefing.hints.iter().map(|hint| json!(hint)));
    file["budget"] = json!(level.budget);
    if let Some(par) = briefing.par {
        file["par"] = json!({ "cost": par.cost, "delay": number(par.delay) });
    }
    if level.seed != 0 {
        file["seed"] = json!(level.seed);
    }
    if !level.has_default_tools() {
        file["tools"] = json!(Vec::from_iter(level.offered()));
    }
    if level.setting.landscape != Landscape::default() {
        file["look"] = json!(level.setting.landscape);
    }
    add_list(&mut file, "withhold", level.withheld.iter().map(|it| json!(it)));
    add_list(&mut file, "stages", level.grants.iter().map(|grant| json!({ "grant": grant })));
    let grid = json!({ "rows": level.rows, "column": level.columns, "uneditable": ranges(level) });
    file["grid"] = with_extras(grid, extras.grid.as_ref());
    file["cars"] = level.flows.iter().map(|flow| car_type(flow, level)).collect();
    if !level.prebuilt.is_empty() {
        let entry = |(&cell, &built)| with_extras(road(cell, built), extras.roads.get(&cell));
        file["roads"] = level.prebuilt.iter().map(entry).collect();
    }
    add_list(&mut file, "railways", level.railways.iter().map(railway));
    add_list(&mut file, "walkers", level.walkers.iter().map(walkers));
    add_list(&mut file, "landmarks", level.setting.landmarks.iter().map(landmark));
    add_list(&mut file, "labels", level.setting.labels.iter().map(label));
    add_list(&mut file, "streets", level.setting.streets.iter().map(street));
    let outskirts = rectangles(level.setting.outskirts.clone());
    add_list(&mut file, "outskirts", outskirts.map(|(first, last, kind)| range(first, last, json!(kind))));
    add_text(&mut file, "credit", &level.setting.credit);
    if let Some(starter) = &briefing.starter {
        file["starter"] = with_board(json!({}), starter, level);
    }
    let unread = extras.unread.iter().filter(|(key, _)| file.get(key).is_none()).map(|(_, member)| member);
    let members = String::from_iter(unread.chain(&extras.level).map(|members| &**members));
    with_extras(file, (!members.is_empty()).then(|| members.into()).as_ref())
}

/// An empty text is left out.
fn add_text(object: &mut Value, key: &str, text: &str) {
    if !text.is_empty() {
        object[key] = text.into();
    }
}

/// Whether 0.1.0 would play the level by other rules, and so must refuse it.
fn needs_newest_format(level: &Level) -> bool {
    level.flows.iter().any(|flow| flow.kind != Kind::Car || flow.deadline.is_some())
        || level.offered().any(|piece| piece.facts().offered == Offered::IfNamed)
        || level.withholds(Withheld::Adaptive)
        || !(level.railways.is_empty() && level.walkers.is_empty() && level.grants.is_empty())
}

/// An empty list is left out.
fn add_list(object: &mut Value, key: &str, entries: impl IntoIterator<Item = Value>) {
    let entries: Vec<Value> = entries.into_iter().collect();
    if !entries.is_empty() {
        object[key] = entries.into();
    }
}

fn with_extras(mut object: Value, extras: Option<&Members>) -> Value {
    if let Some(members) = extras {
        object[EXTRAS] = json!(**members);
    }
    object
}

/// What the player added to `level`, in the format that [`super::read_design`] reads.
pub fn write_design(design: &Design, level: &Level) -> String {
    lay_out(&design_as_json(design, level), 0) + "\n"
}

/// What [`write_design`] writes, for keeping inside another document.
pub fn design_as_json(design: &Design, level: &Level) -> Value {
    let is_plain = design.filters.is_empty() && design.zebras.is_empty() && design.earlier.is_empty();
    let mut file = with_board(json!({ "format": if is_plain { 1 } else { FORMAT } }), design, level);
    add_list(&mut file, "earlier-stages", design.earlier.iter().map(|it| with_board(json!({}), it, level)));
    file
}

/// Adds what a design has on the board.
fn with_board(mut file: Value, design: &Design, level: &Level) -> Value {
    let roads = design.roads.iter().filter_map(|(&cell, built)| {
        let sign = design.sign_at(cell);
        let given = level.prebuilt.get(&cell);
        let (only, is_zebra) = (design.filters.get(&cell), design.zebras.contains(&cell));
        if given == Some(built) && sign.is_none() && only.is_none() && !is_zebra {
            return None;
        }
        let given = given.copied().unwrap_or_default();
        let arrows = built.arrows.iter().filter(|&arrow| !given.arrows.contains(arrow)).collect();
        let mut entry = road(cell, Road { arrows, bridge: built.bridge && !given.bridge });
        if let Some(sign) = sign {
            entry["sign"] = json!(sign);
        }
        add_list(&mut entry, "only", only.into_iter().flat_map(|filter| admitted(filter, level)));
        if is_zebra {
            entry["zebra"] = json!(true);
        }
        Some(entry)
    });
    // Inside `json!` the roads would be copied.
    file["roads"] = roads.collect();
    let gates = design.all_signs().into_iter().filter(|(cell, _)| !design.roads.contains_key(cell)).map(
        |(gate, sign)| {
            let Cell { row, column } = level.as_written(gate);
            json!({ "row": row, "column": column, "sign": sign })
        },
    );
    add_list(&mut file, "gates", gates);
    add_list(&mut file, "signals", design.signals.iter().map(|each| signal(each, level)));
    file
}

/// A colour is called what the level calls it.
fn admitted(filter: &Filter, level: &Level) -> impl Iterator<Item = Value> {
    let name =
        |rgb @ &[red, green, blue]: &[u8; 3]| match level.flows.iter().find(|flow| flow.color.rgb == *rgb) {
            Some(flow) => json!(flow.color.name),
            None => json!(format!("#{red:02x}{green:02x}{blue:02x}")),
        };
    filter.colors.iter().map(name).chain(filter.kinds.iter().map(|kind| json!(kind)))
}

/// Covers cells with rectangles of one kind, each as wide and then as tall as it can be, and gives their corners.
fn rectangles<Kind: Copy + PartialEq>(
    mut left: BTreeMap<Cell, Kind>,
) -> impl Iterator<Item = (Cell, Cell, Kind)> {
    std::iter::from_fn(move || {
        let (&Cell { row: top, column: first }, &kind) = left.first_key_value()?;
        let same = |row, column| left.get(&Cell::new(row, column)) == Some(&kind);
        let last = (first..).take_while(|&column| same(top, column)).last().unwrap_or(first);
        let is_whole = |&row: &i32| (first..=last).all(|column| same(row, column));
        let bottom = (top..).take_while(is_whole).last().unwrap_or(top);
        for row in top..=bottom {
            for column in first..=last {
                left.remove(&Cell::new(row, column));
            }
        }
        Some((Cell::new(top, first), Cell::new(bottom, last), kind))
    })
}

fn ranges(level: &Level) -> Vec<Value> {
    let extras = &level.extras.0.obstacles;
    let source = |cell| extras.get(cell).map(Arc::as_ptr);
    let obstacles = level.obstacles.iter().map(|(cell, &it)| (*cell, (it, source(cell))));
    let mut begun = BTreeSet::new();
    let mut ranges = Vec::new();
    for (first, last, obstacle) in rectangles(obstacles.collect()) {
        let mut range = range(first, last, json!(obstacle.0));
        if let Some(ObstacleExtras { word, members }) = extras.get(&first).map(Arc::as_ref) {
            let is_first = begun.insert(obstacle.1);
            let fits = |text: &str| is_first || text.len() <= MOST_REPEATED;
            if let Some(word) = word.as_ref().filter(|word| fits(word)) {
                range["type"] = json!(word);
            }
            range = with_extras(range, members.as_ref().filter(|members| fits(members)));
        }
        ranges.push(range);
    }
    ranges
}

fn range(first: Cell, last: Cell, kind: Value) -> Value {
    json!({
        "row-from": first.row, "row-to": last.row, "column-from": first.column, "column-to": last.column, "type": kind
    })
}

fn landmark(Landmark { kind, area }: &Landmark) -> Value {
    range(area.first(), area.last(), json!(kind))
}

fn label(Label { text, row, column }: &Label) -> Value {
    json!({ "text": text, "row": number(*row), "column": number(*column) })
}

fn street(Street { kind, name, width, points }: &Street) -> Value {
    let mut entry = json!({});
    add_text(&mut entry, "name", name);
    if *kind != StreetKind::Road {
        entry["type"] = json!(kind);
    }
    if *width != 1.0 {
        entry["width"] = number(*width);
    }
    entry["points"] = points.iter().map(|point| json!(point.map(number))).collect();
    entry
}

fn car_type(flow: &Flow, level: &Level) -> Value {
    let extras = &flow.extras.0;
    let mut listed: BTreeMap<_, _> =
        extras.entrances.iter().map(|(&gate, times)| (gate, times.iter())).collect();
    let entrances = flow.entrances.iter().map(|&gate| {
        let gate = level.as_written(gate);
        with_extras(json!(gate), listed.get_mut(&gate).and_then(|times| times.next()?.as_ref()))
    });
    let mut entry = json!({
        "color": flow.color.name,
        "entrances": entrances.collect::<Value>(),
        "exit": with_extras(json!(level.as_written(flow.exit)), extras.exit.as_ref()),
    });
    let usual = Flow::new(flow.color.clone(), Vec::new(), flow.exit);
    if flow.kind != usual.kind {
        entry["kind"] = json!(flow.kind);
    }
    if let Some(deadline) = flow.deadline {
        entry["deadline"] = number(time::seconds(deadline));
    }
    let demand = |it: &Flow| [it.count, it.interval_ms, it.start_ms, it.jitter, it.stage];
    with_extras(with_demand(entry, demand(flow), demand(&usual)), extras.flow.as_ref())
}

fn walkers(walkers: &Walkers) -> Value {
    let demand = |it: &Walkers| [it.count, it.interval_ms, it.start_ms, it.jitter, it.stage];
    let (entry, usual) =
        (json!({ "from": walkers.from, "to": walkers.to }), Walkers::new(walkers.from, walkers.to));
    with_extras(with_demand(entry, demand(walkers), demand(&usual)), walkers.extras.0.as_ref())
}

/// Adds those of a count, an interval, a start, a jitter and a stage that are not the usual ones.
fn with_demand(mut entry: Value, values: [u32; 5], usual: [u32; 5]) -> Value {
    let keys = [("count", 1.0), ("interval", 1000.0), ("start", 1000.0), ("jitter", 1000.0), ("stage", 1.0)];
    for (index, (key, unit)) in
        keys.into_iter().enumerate().filter(|&(index, _)| values[index] != usual[index])
    {
        entry[key] = number(f64::from(values[index]) / unit);
    }
    entry
}

fn railway(railway: &Railway) -> Value {
    let mut entry = json!(railway.track);
    for (key, time) in [("first", railway.first), ("every", railway.every), ("closed", railway.closed)] {
        entry[key] = number(time::seconds(time));
    }
    entry
}

fn road(cell: Cell, road: Road) -> Value {
    let mut entry = json!(cell);
    if !road.arrows.is_empty() {
        entry["arrows"] = json!(road.arrows);
    }
    if road.bridge {
        entry["bridge"] = json!(true);
    }
    entry
}

fn signal(signal: &Signal, level: &Level) -> Value {
    let phases = signal.phases.iter().map(
        |phase| json!({ "seconds": number(time::seconds(phase.duration)), "green": cells(&phase.green, level) }),
    );
    let mut entry = json!({
        "offset": number(time::seconds(signal.offset)),
        "adaptive": signal.adaptive,
        "phases": phases.collect::<Value>(),
    });
    let ever_green: BTreeSet<Cell> = signal.phases.iter().flat_map(|phase| &phase.green).copied().collect();
    if !signal.lights.is_subset(&ever_green) {
        entry["lights"] = cells(&signal.lights, level);
    }
    entry
}

fn cells<'a>(cells: impl IntoIterator<Item = &'a Cell>, level: &Level) -> Value {
    cells.into_iter().map(|&cell| json!(level.as_written(cell))).collect()
}

/// `8`, not `8.0`.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

/// JSON in which an object that holds no other takes one line, so that a road or a gate is a line in a diff.
fn lay_out(value: &Value, depth: usize) -> String {
    let (open, close, parts): (_, _, Vec<_>) = match value {
        Value::Array(items) => ('[', ']', items.iter().map(|item| lay_out(item, depth + 1)).collect()),
        Value::Object(members) => {
            let lines = |(key, value): (&String, &Value)| match value.as_str() {
                Some(extras) if key == EXTRAS => extras.lines().map(str::to_owned).collect(),
                _ => vec![format!("\"{key}\": {}", lay_out(value, depth + 1))],
            };
            ('{', '}', members.iter().flat_map(lines).collect())
        }
        plain => return plain.to_string(),
    };
    if depth > 0 && !holds_an_object(value) {
        return format!("{open}{}{close}", parts.join(", "));
    }
    let indent = "  ".repeat(depth);
    format!("{open}\n{indent}  {}\n{indent}{close}", parts.join(&format!(",\n{indent}  ")))
}

fn holds_an_object(value: &Value) -> bool {
    let is_or_holds_one = |part: &Value| part.is_object() || holds_an_object(part);
    match value {
        Value::Array(items) => items.iter().any(is_or_holds_one),
        Value::Object(members) => members.values().any(is_or_holds_one),
        _ => false,
    }
}
