//! Everything that the page needs to draw a lot and to follow a drag by itself.

use greenwave_parking::{Axis, Exit, Lot, Spot};
use serde::Serialize;
use ts_rs::TS;

use super::{Par, Session};

/// Kept for the target, unless the file chooses colours.
const TARGET: [u8; 3] = [0xe0, 0x31, 0x31];

/// The other vehicles take these in turn. None is close to the target's red.
const CYCLE: [[u8; 3]; 12] = [
    [0x3b, 0x82, 0xe6],
    [0xf2, 0xc9, 0x4c],
    [0x3f, 0xb0, 0x68],
    [0x9b, 0x6b, 0xdf],
    [0xf5, 0x9e, 0x42],
    [0x2c, 0xc4, 0xc9],
    [0xf2, 0x9f, 0xd0],
    [0xa9, 0xd1, 0x4b],
    [0x4b, 0x4f, 0xb5],
    [0xa8, 0x7c, 0x58],
    [0xa5, 0xd4, 0xf7],
    [0x1f, 0x7a, 0x72],
];

/// Colours whose red, green and blue differ by less than this in all are too easily mixed up.
const ALIKE: u32 = 90;

/// Rows and columns count from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LotView {
    pub rows: i32,
    pub columns: i32,
    pub walls: Vec<Spot>,
    pub exit: Exit,
    /// A move names a vehicle by its index here.
    pub vehicles: Vec<VehicleView>,
    pub moves: u32,
    pub par: Par,
    pub won: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VehicleView {
    pub name: String,
    /// `#rrggbb`.
    pub color: String,
    /// The top-left cell.
    pub at: Spot,
    pub axis: Axis,
    pub length: i32,
    /// Whether this is the vehicle to get out.
    pub target: bool,
    /// The furthest that it can slide left or up now: 0 or less.
    pub least: i32,
    /// The furthest that it can slide right or down now: 0 or more. The winning slide is included.
    pub most: i32,
}

impl Session {
    pub fn view(&self) -> LotView {
        let lot = self.lot();
        let vehicles = lot.vehicles.iter().zip(colors(lot)).enumerate().map(|(index, (it, color))| {
            let ((least, most), [red, green, blue]) = (lot.reach(index).into_inner(), color);
            VehicleView {
                name: it.name.to_string(),
                color: format!("#{red:02x}{green:02x}{blue:02x}"),
                at: it.at,
                axis: it.axis,
                length: it.length,
                target: is_shown_as_target(lot, index),
                least,
                most,
            }
        });
        LotView {
            rows: lot.rows,
            columns: lot.columns,
            walls: lot.walls.clone(),
            exit: lot.exit,
            vehicles: vehicles.collect(),
            moves: self.moves() as u32,
            par: self.par(),
            won: lot.is_won(),
            can_undo: self.moves() > 0,
            can_redo: self.can_redo(),
        }
    }
}

/// Of several targets only the runner can win, so only it is marked.
fn is_shown_as_target(lot: &Lot, vehicle: usize) -> bool {
    lot.runner().map_or(lot.vehicles[vehicle].target, |runner| runner == vehicle)
}

/// A vehicle's own colour if it has one, else one that is unlike all of those.
fn colors(lot: &Lot) -> Vec<[u8; 3]> {
    let distance =
        |one: [u8; 3], other: [u8; 3]| (0..3).map(|it| u32::from(one[it].abs_diff(other[it]))).sum::<u32>();
    let is_free = |color: &[u8; 3]| {
        lot.vehicles.iter().filter_map(|it| it.color).all(|own| distance(own, *color) >= ALIKE)
    };
    let free: Vec<_> = CYCLE.into_iter().filter(is_free).collect();
    let cycle = if free.is_empty() { &CYCLE[..] } else { &free };
    let mut turn = 0;
    let color = |vehicle: usize| match lot.vehicles[vehicle].color {
        Some(own) => own,
        None if is_shown_as_target(lot, vehicle) && is_free(&TARGET) => TARGET,
        None => {
            turn += 1;
            cycle[(turn - 1) % cycle.len()]
        }
    };
    (0..lot.vehicles.len()).map(color).collect()
}
