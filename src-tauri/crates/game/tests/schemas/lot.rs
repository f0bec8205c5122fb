//! A parking lot in Greenwave's own format. The doc comments are what a text editor shows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A Greenwave parking lot. Rows and columns count from 1, at the top left.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ParkingLot {
    /// The version of this format.
    #[schemars(range(min = 1, max = 1))]
    format: Option<u32>,
    /// What the game calls the lot.
    #[schemars(length(max = 60))]
    name: Option<String>,
    lot: Ground,
    vehicles: Vec<Vehicle>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Ground {
    #[schemars(range(min = 1, max = 16))]
    rows: u32,
    #[schemars(range(min = 1, max = 16))]
    columns: u32,
    exit: Exit,
    walls: Option<Vec<Spot>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Exit {
    side: Side,
    /// Its row on the left or right, and its column at the top or bottom.
    #[schemars(range(min = 1, max = 16))]
    lane: u32,
    /// Whether the target wins on touching the edge, which is the default, or on entering the exit.
    finish: Option<Finish>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Finish {
    Touch,
    Enter,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Spot {
    #[schemars(range(max = 16))]
    row: u32,
    #[schemars(range(max = 16))]
    column: u32,
}

/// Its row and column are those of its top-left cell.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Vehicle {
    /// What moves call it.
    name: String,
    #[serde(flatten)]
    at: Spot,
    axis: Axis,
    #[schemars(range(min = 2, max = 16))]
    length: u32,
    /// Whether it may use the exit.
    target: Option<bool>,
    /// A CSS colour name or #rrggbb.
    color: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Axis {
    Horizontal,
    Vertical,
}
