//! A grid that is laid over a map.

use geo::{AffineTransform, Coord, Rect, coord};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{square, wrapped};

/// On a side.
pub const MIN_CELLS: i32 = 8;
pub const MAX_CELLS: i32 = 40;
/// In metres a cell.
pub const MIN_SCALE: f64 = 3.0;
pub const MAX_SCALE: f64 = 25.0;
/// In metres. No point on Earth is further from a map's origin.
const FURTHEST: f64 = 1e8;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "MapFrame")]
#[non_exhaustive]
pub struct Frame {
    /// In metres east and south of the map's origin.
    pub centre: [f64; 2],
    /// By how many degrees it is turned clockwise on the map.
    pub angle: f64,
    pub rows: i32,
    pub columns: i32,
    /// The metres of a cell.
    pub scale: f64,
}

impl Frame {
    /// The nearest frame that is within the limits.
    pub fn limited(self) -> Self {
        let finite = |number: f64| if number.is_finite() { number } else { 0.0 };
        Self {
            centre: self.centre.map(|it| finite(it).clamp(-FURTHEST, FURTHEST)),
            angle: wrapped(finite(self.angle)),
            rows: self.rows.clamp(MIN_CELLS, MAX_CELLS),
            columns: self.columns.clamp(MIN_CELLS, MAX_CELLS),
            scale: finite(self.scale).clamp(MIN_SCALE, MAX_SCALE),
        }
    }

    /// From the map's metres to cells, of which each has its centre at x = column, y = row.
    pub(crate) fn to_cells(self) -> AffineTransform {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        let (along, across, [x, y]) = (cos / self.scale, sin / self.scale, self.centre);
        let middle = self.grid().center();
        let (right, down) = (middle.x - along * x - across * y, middle.y + across * x - along * y);
        AffineTransform::new(along, across, right, -across, along, down)
    }

    /// The outer edges of the cells, in cells.
    pub(crate) fn grid(self) -> Rect {
        let last = coord! { x: f64::from(self.columns) + 0.5, y: f64::from(self.rows) + 0.5 };
        Rect::new(Coord { x: 0.5, y: 0.5 }, last)
    }

    /// An area of the map that holds the frame and `margin` cells around it, however it is turned.
    pub(crate) fn on_map(self, margin: i32) -> Rect {
        let diagonal = f64::from(self.rows + 2 * margin).hypot(f64::from(self.columns + 2 * margin));
        square(self.centre.into(), self.scale * diagonal / 2.0)
    }
}
