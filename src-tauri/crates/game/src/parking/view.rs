//! Everything that the page needs to draw a lot and to follow a drag by itself.

use greenwave_parking::{Axis, Exit, Spot};
use greenwave_picture::parking::Layout;
use serde::Serialize;
use ts_rs::TS;

use super::{Par, Session};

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
        let vehicles = Layout::from(lot).vehicles.into_iter().enumerate().map(|(index, it)| {
            let ((least, most), [red, green, blue]) = (lot.reach(index).into_inner(), it.color);
            VehicleView {
                name: it.name,
                color: format!("#{red:02x}{green:02x}{blue:02x}"),
                at: it.at,
                axis: it.axis,
                length: it.length,
                target: it.target,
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
