//! Traffic levels and designs in their tidy form. The doc comments are what a text editor shows.

use greenwave_traffic::Piece;
use schemars::schema::Schema;
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Serialize};

/// How files write the bottom and the right side.
const FAR_SIDE: i32 = -1;

/// A Greenwave traffic level. Rows and columns count from 1, at the top left.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Level {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    format: Option<u32>,
    /// Shown as plain text. By default, the file's name.
    #[schemars(length(max = 200))]
    name: Option<String>,
    /// Whole dollars. By default, 2000 × (rows + columns).
    #[schemars(range(max = 1e12))]
    budget: Option<u64>,
    /// Picks the delays of jitter. The same seed gives the same run.
    seed: Option<u64>,
    /// What may be built besides roads and arrows. By default, all four.
    tools: Option<Vec<Tool>>,
    grid: Grid,
    /// An entry for each stream of cars of one colour.
    #[schemars(length(min = 1, max = 256))]
    cars: Vec<Cars>,
    /// Prebuilt roads. They are free, and the player can't take them away.
    roads: Option<Vec<PrebuiltRoad>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Tool(#[schemars(schema_with = "tool_words")] Piece);

fn tool_words(_: &mut SchemaGenerator) -> Schema {
    words_of(Piece::optional())
}

fn sign_words(_: &mut SchemaGenerator) -> Schema {
    words_of(Piece::signs())
}

fn words_of(pieces: impl Iterator<Item = Piece>) -> Schema {
    serde_json::from_value(serde_json::json!({ "type": "string", "enum": Vec::from_iter(pieces) })).unwrap()
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Grid {
    #[schemars(range(min = 1, max = 256))]
    rows: u32,
    /// The number of columns.
    #[schemars(range(min = 1, max = 256))]
    column: u32,
    /// Where nothing can be built. Where rectangles overlap, the later one holds.
    uneditable: Option<Vec<Obstacle>>,
}

/// A rectangle inside the grid, both ends included.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct Obstacle {
    #[schemars(range(min = 1, max = 256))]
    row_from: Option<u32>,
    #[schemars(range(min = 1, max = 256))]
    row_to: Option<u32>,
    #[schemars(range(min = 1, max = 256))]
    column_from: Option<u32>,
    #[schemars(range(min = 1, max = 256))]
    column_to: Option<u32>,
    /// A single row, in place of row-from and row-to.
    #[schemars(range(min = 1, max = 256))]
    row: Option<u32>,
    /// A single column, in place of column-from and column-to.
    #[schemars(range(min = 1, max = 256))]
    column: Option<u32>,
    /// tree, building, stone or water. Any other word, or none, gives a plain obstacle.
    r#type: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Cars {
    /// A CSS colour name or #rrggbb.
    color: String,
    /// Gates, which the cars use in turn.
    #[schemars(length(min = 1, max = 1024))]
    entrances: Vec<Place>,
    /// A gate, or a cell inside the grid that is not an obstacle.
    exit: Place,
    /// How many cars. By default, 5.
    #[schemars(range(min = 1, max = 100_000))]
    count: Option<u32>,
    /// Seconds from one car to the next. By default, 4.
    #[schemars(range(min = 0, max = 86_400))]
    interval: Option<f64>,
    /// Seconds until the first car. By default, 0.
    #[schemars(range(min = 0, max = 86_400))]
    start: Option<f64>,
    /// Each car comes late by up to this part of the interval. By default, 0.
    #[schemars(range(min = 0, max = 1))]
    jitter: Option<f64>,
}

/// A cell, or a gate just outside the grid.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Place {
    /// 0 is above the grid, and -1 below it.
    #[schemars(range(min = "FAR_SIDE", max = 257))]
    row: i32,
    /// 0 is to the left of the grid, and -1 to the right.
    #[schemars(range(min = "FAR_SIDE", max = 257))]
    column: i32,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct PrebuiltRoad {
    #[schemars(range(min = 1, max = 256))]
    row: u32,
    #[schemars(range(min = 1, max = 256))]
    column: u32,
    /// The ways in which cars may leave the cell. With none, they go straight on.
    arrows: Option<Vec<Arrow>>,
    /// Two straight flows cross here without meeting.
    bridge: Option<bool>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// What a player built on a Greenwave traffic level. Rows and columns count from 1, at the top left.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Design {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    format: Option<u32>,
    /// The paved cells. The level's prebuilt roads are added to them.
    roads: Vec<Road>,
    /// Signs at entrances.
    gates: Option<Vec<GateSign>>,
    signals: Option<Vec<Signal>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Road {
    #[serde(flatten)]
    road: PrebuiltRoad,
    sign: Option<Sign>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct GateSign {
    #[serde(flatten)]
    gate: Place,
    sign: Sign,
}

/// It governs the cars that leave its cell.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Sign(#[schemars(schema_with = "sign_words")] Piece);

/// A set of lights that run through one list of phases.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Signal {
    /// When the first phase begins, in seconds.
    #[schemars(range(min = 0, max = 3600))]
    offset: Option<f64>,
    /// Ends a green early when nobody uses it and others wait.
    adaptive: Option<bool>,
    #[schemars(length(max = 64))]
    phases: Vec<Phase>,
    /// Needed only for a light that no phase makes green.
    lights: Option<Vec<Place>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Phase {
    /// The length of the green. Amber and all-red come on top.
    #[schemars(range(min = 0, max = 3600))]
    seconds: f64,
    /// The cells or entrances whose lights are green.
    green: Vec<Place>,
}
