//! Greenwave's own JSON, which can hold any lot. As in a traffic level, cells count from 1.

use greenwave_input::json::{Json, Object};
use greenwave_input::{Place, Problems, color};
use greenwave_words::message;
use serde_json::{Value, json};

use super::target::Targets;
use super::{check, warn_if_hopeless};
use crate::{Axis, Exit, Finish, Flaw, Layout, Lot, MAX_LOT_NAME, MAX_SIDE, Side, Spot, Vehicle};

const FORMAT: u32 = 1;
const COLUMN: &str = "column|col";
const FINISHES: [(&str, Finish); 2] = [("touch", Finish::Touch), ("enter", Finish::Enter)];

pub fn read(root: &Json, targets: &mut Targets, problems: &mut Problems) -> Option<Lot> {
    let file = root.object(message!(JsonALotFile), &["format", "name", "lot", "vehicles"], problems)?;
    if let Some(format) = file.get("format").filter(|it| it.as_integer() != Some(FORMAT.into())) {
        let message = message!(LotOtherFormat { known: FORMAT, found: format.description() });
        return problems.refuse(format.place, message);
    }
    let name = file.get("name").and_then(|json| name(json, problems));
    let (mut vehicles, vehicle_places) = list(file.items("vehicles", problems), vehicle, problems);
    let keys = ["rows", "columns|column", "exit", "walls"];
    let ground = file.require("lot", problems)?.object(message!(JsonTheLot), &keys, problems)?;
    let [rows, columns] = ["rows", "columns"].map(|key| number(&ground, key, 1, problems));
    let wall = |json: &Json, problems: &mut Problems| {
        spot(&json.object(message!(JsonAWall), &["row", COLUMN], problems)?, problems)
    };
    let (walls, wall_places) = list(ground.items("walls", problems), wall, problems);
    let exit_json = ground.require("exit", problems)?;
    let exit = exit(exit_json, problems)?;
    targets.mark_wanted(&mut vehicles, Some(exit), root.place);

    let layout = Layout { rows: rows?, columns: columns?, exit, walls, vehicles };
    let lot = check(&layout, problems, |flaw| match flaw {
        Flaw::WallOutside { wall } => wall_places[wall],
        _ => flaw.vehicle().map_or(exit_json.place, |vehicle| vehicle_places[vehicle]),
    })?;
    if !problems.has_errors() {
        warn_if_hopeless(&lot, exit_json.place, problems);
    }
    Some(lot.with_name(name.unwrap_or_default()))
}

fn name<'a>(json: &'a Json, problems: &mut Problems) -> Option<&'a str> {
    let name = json.text("\"name\"", problems)?;
    if name.trim().chars().count() > MAX_LOT_NAME {
        problems.warning(json.place, message!(LotNameCut { limit: MAX_LOT_NAME }));
    }
    Some(name)
}

/// The items that can be read, and their places.
fn list<T>(
    items: &[Json],
    read: impl Fn(&Json, &mut Problems) -> Option<T>,
    problems: &mut Problems,
) -> (Vec<T>, Vec<Place>) {
    items.iter().filter_map(|item| Some((read(item, problems)?, item.place))).unzip()
}

fn number(object: &Object, key: &str, least: i32, problems: &mut Problems) -> Option<i32> {
    object.require(key, problems)?.integer(format_args!("\"{key}\""), least..=MAX_SIDE, problems)
}

/// Row or column 0 is where a target stands once it has entered an exit at the top or on the left.
fn spot(object: &Object, problems: &mut Problems) -> Option<Spot> {
    let [row, column] = ["row", "column"].map(|key| number(object, key, 0, problems));
    Some(Spot::new(row? - 1, column? - 1))
}

fn exit(json: &Json, problems: &mut Problems) -> Option<Exit> {
    let exit = json.object(message!(JsonTheExit), &["side", "lane", "finish"], problems)?;
    let sides = Side::ALL.map(|side| (side.word(), side));
    let side = exit.require("side", problems).and_then(|side| side.word("\"side\"", &sides, problems));
    let lane = number(&exit, "lane", 1, problems);
    let finish =
        exit.get("finish").map_or(Some(Finish::Touch), |it| it.word("\"finish\"", &FINISHES, problems));
    Some(Exit { side: side?, lane: lane? - 1, finish: finish? })
}

fn vehicle(json: &Json, problems: &mut Problems) -> Option<Vehicle> {
    let keys = ["name", "row", COLUMN, "axis|orientation", "length", "target", "color|colour"];
    let it = json.object(message!(JsonAVehicle), &keys, problems)?;
    let name = it.require("name", problems).and_then(|name| name.text("\"name\"", problems));
    let at = spot(&it, problems);
    let axes = [Axis::Horizontal, Axis::Vertical].map(|axis| (axis.word(), axis));
    let axis = it.require("axis", problems).and_then(|axis| axis.word("\"axis\"", &axes, problems));
    let length = number(&it, "length", 2, problems);
    let target = it.get("target").and_then(|flag| flag.boolean("\"target\"", problems)).unwrap_or(false);
    let color = it.get("color").and_then(|json| match color(json.text("\"color\"", problems)?) {
        Ok((_, color)) => Some(color),
        Err(message) => problems.refuse(json.place, message),
    });
    Some(Vehicle { target, color, ..Vehicle::new(name?.trim(), at?, axis?, length?) })
}

/// A line for the ground and one for each vehicle.
pub fn write(lot: &Lot) -> String {
    let Exit { side, lane, finish } = lot.exit;
    let walls: Vec<Value> =
        lot.walls.iter().map(|it| json!({"row": it.row + 1, "column": it.column + 1})).collect();
    let exit = json!({"side": side, "lane": lane + 1, "finish": finish});
    let ground = json!({"rows": lot.rows, "columns": lot.columns, "exit": exit, "walls": walls});
    let vehicle = |it: &Vehicle| {
        let (name, row, column) = (it.name.as_str(), it.at.row + 1, it.at.column + 1);
        let mut json =
            json!({"name": name, "row": row, "column": column, "axis": it.axis, "length": it.length});
        if it.target {
            json["target"] = true.into();
        }
        if let Some([red, green, blue]) = it.color {
            json["color"] = format!("#{red:02x}{green:02x}{blue:02x}").into();
        }
        format!("\n    {json}")
    };
    let vehicles = lot.vehicles.iter().map(vehicle).collect::<Vec<_>>().join(",");
    let name = lot.name().map(|name| format!("\n  \"name\": {},", json!(name))).unwrap_or_default();
    format!("{{\n  \"format\": {FORMAT},{name}\n  \"lot\": {ground},\n  \"vehicles\": [{vehicles}\n  ]\n}}")
}
