//! Traffic levels and designs in their tidy form. The doc comments are what a text editor shows.

use greenwave_traffic::Piece;
use greenwave_traffic::setting::{LandmarkKind, Landscape};
use schemars::schema::Schema;
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Serialize};

/// How files write the bottom and the right side.
const FAR_SIDE: i32 = -1;

/// A Greenwave traffic level. Rows and columns count from 1, at the top left.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Level {
    /// The version of this format.
    #[schemars(range(min = 1, max = 2))]
    format: Option<u32>,
    /// Shown as plain text. By default, the file's name.
    #[schemars(length(max = 200))]
    name: Option<String>,
    #[schemars(length(max = 200))]
    author: Option<String>,
    /// The situation, shown beside the board.
    #[schemars(length(max = 1000))]
    brief: Option<String>,
    /// From a nudge to the idea, each of up to 500 characters.
    #[schemars(length(max = 12))]
    hints: Option<Vec<String>>,
    par: Option<Par>,
    /// A design that is on the board at first, paid from the budget.
    starter: Option<Board>,
    /// Whole dollars. By default, 2000 × (rows + columns).
    #[schemars(range(max = 1e12))]
    budget: Option<u64>,
    /// Picks the delays of jitter. The same seed gives the same run.
    seed: Option<u64>,
    /// What may be built besides roads and arrows. By default: stop, yield, light and bridge.
    tools: Option<Vec<Tool>>,
    /// What is kept from the player besides tools.
    withhold: Option<Vec<Withheld>>,
    /// For a town that grows: an entry for each stage after the first.
    #[schemars(length(max = 7))]
    stages: Option<Vec<Stage>>,
    grid: Grid,
    /// An entry for each stream of cars of one colour.
    #[schemars(length(min = 1, max = 256))]
    cars: Vec<Cars>,
    /// Prebuilt roads. They are free, and the player can't take them away.
    roads: Option<Vec<PrebuiltRoad>>,
    /// All must run the same way, and none over an entrance or an exit.
    #[schemars(length(max = 16))]
    railways: Option<Vec<Railway>>,
    #[schemars(length(max = 32))]
    walkers: Option<Vec<Walkers>>,
    /// The landscape that the level lies in. By default, farms.
    #[serde(default)]
    #[schemars(schema_with = "landscapes")]
    look: Option<Landscape>,
    #[schemars(length(max = 64))]
    landmarks: Option<Vec<Landmark>>,
    #[schemars(length(max = 64))]
    labels: Option<Vec<Label>>,
    #[schemars(length(max = 256))]
    streets: Option<Vec<Street>>,
    #[schemars(length(max = 10_000))]
    outskirts: Option<Vec<Outskirt>>,
    /// Whose map the level was made from, and under which licence. It shows under the board and in exports.
    #[schemars(length(max = 120))]
    credit: Option<String>,
}

/// The most that a win may cost, and delay its cars, to earn the second and the third star.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Par {
    /// Whole dollars.
    #[schemars(range(max = 1e12))]
    cost: u64,
    /// The mean delay, in seconds.
    #[schemars(range(min = 0, max = 86_400))]
    delay: f64,
}

/// Greenwave traffic levels, in the order of play.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Pack {
    /// The version of this format.
    #[schemars(range(min = 1, max = 2))]
    format: Option<u32>,
    /// By default, the file's name.
    #[schemars(length(max = 200))]
    name: Option<String>,
    #[schemars(length(max = 200))]
    author: Option<String>,
    /// Shown on the pack's page.
    #[schemars(length(max = 1000))]
    brief: Option<String>,
    #[schemars(length(min = 1, max = 200))]
    levels: Vec<Level>,
}

fn one_of(words: impl Iterator<Item = &'static str>) -> Schema {
    let words = Vec::from_iter(words);
    serde_json::from_value(serde_json::json!({ "type": "string", "enum": words })).unwrap()
}

fn landscapes(_: &mut SchemaGenerator) -> Schema {
    one_of(Landscape::ALL.iter().map(|it| it.word()))
}

fn landmark_kinds(_: &mut SchemaGenerator) -> Schema {
    one_of(LandmarkKind::ALL.iter().map(|it| it.word()))
}

/// Up to 12 cells on a side. It stands on obstacles, or up to 8 cells outside the grid, where the numbers run on: -1 is
/// above row 0.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct Landmark {
    #[serde(flatten)]
    cells: Rectangle,
    #[schemars(schema_with = "landmark_kinds")]
    r#type: LandmarkKind,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct Rectangle {
    row_from: Option<i32>,
    row_to: Option<i32>,
    column_from: Option<i32>,
    column_to: Option<i32>,
    /// A single row, in place of row-from and row-to.
    row: Option<i32>,
    /// A single column, in place of column-from and column-to.
    column: Option<i32>,
}

/// Words on the ground. The place is that of their middle, and may have fractions.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Label {
    #[schemars(length(max = 40))]
    text: String,
    row: f64,
    column: f64,
}

/// A line of a real place, which is drawn under the board.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Street {
    #[schemars(length(max = 40))]
    name: Option<String>,
    r#type: Option<StreetKind>,
    /// Of a road, in cells. The default is 1.
    #[schemars(range(min = 0.1, max = 8))]
    width: Option<f64>,
    /// Each is a row and a column, which may have fractions.
    #[schemars(length(min = 2, max = 128))]
    points: Vec<[f64; 2]>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum StreetKind {
    Road,
    Tram,
    Railway,
}

/// Scenery outside the grid, up to 8 cells from it.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Outskirt {
    #[serde(flatten)]
    cells: Rectangle,
    /// tree, building, stone or water.
    r#type: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Withheld {
    Adaptive,
    Help,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Stage {
    /// The dollars that it adds to the budget.
    #[schemars(range(max = 1e12))]
    grant: u64,
}

/// It has either a row or a column. Its crossings are shut from first + k × every.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Railway {
    #[schemars(range(min = 1, max = 256))]
    row: Option<u32>,
    #[schemars(range(min = 1, max = 256))]
    column: Option<u32>,
    /// Seconds until the crossings first shut. By default, 15.
    #[schemars(range(min = 0, max = 86_400))]
    first: Option<f64>,
    /// Seconds from one train to the next, at least 5 more than closed. By default, 30.
    #[schemars(range(min = 7, max = 3600))]
    every: Option<f64>,
    /// Seconds for which the crossings stay shut. By default, 6.
    #[schemars(range(min = 2, max = 3600))]
    closed: Option<f64>,
}

/// People who walk from one building to another.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Walkers {
    from: Place,
    to: Place,
    /// How many. By default, 5.
    #[schemars(range(min = 1, max = 1000))]
    count: Option<u32>,
    /// Seconds from one to the next. By default, 6.
    #[schemars(range(min = 0, max = 86_400))]
    interval: Option<f64>,
    #[serde(flatten)]
    timing: Timing,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Timing {
    /// Seconds until the first. By default, 0.
    #[schemars(range(min = 0, max = 86_400))]
    start: Option<f64>,
    /// Each comes late by up to this part of the interval. By default, 0.
    #[schemars(range(min = 0, max = 1))]
    jitter: Option<f64>,
    /// The stage from which they come. By default, 1.
    #[schemars(range(min = 1, max = 8))]
    stage: Option<u32>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Car,
    Lorry,
    Bus,
    Ambulance,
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
    #[serde(flatten)]
    timing: Timing,
    /// By default, car.
    kind: Option<Kind>,
    /// The seconds of delay that any one of them may have. By default 5 for an ambulance, and otherwise any.
    #[schemars(range(min = 0, max = 86_400))]
    deadline: Option<f64>,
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
    #[schemars(range(min = 1, max = 2))]
    format: Option<u32>,
    #[serde(flatten)]
    board: Board,
    /// In a town that grows: the designs that won the stages before this one, from the first.
    #[serde(rename = "earlier-stages")]
    #[schemars(length(max = 7))]
    earlier_stages: Option<Vec<Board>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Board {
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
    /// A filter: the colours and the kinds of vehicle that may enter.
    #[schemars(length(min = 1, max = 256))]
    only: Option<Vec<String>>,
    /// A zebra crossing.
    zebra: Option<bool>,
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
