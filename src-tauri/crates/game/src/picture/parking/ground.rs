//! A lot without its vehicles: lawn, asphalt, walls and the way out.

use std::f32::consts::{FRAC_PI_2, PI};

use greenwave_parking::{Axis, Finish, Side};

use super::vehicles;
use crate::parking::LotView;
use crate::picture::art;
use crate::picture::color::{WHITE, named};
use crate::picture::pen::{Area, Pen, Sheet, Size};
use crate::picture::shape::{Point, around, line, slab};
use crate::picture::{lettering, scenery};

/// How much of the road shows, in cells.
pub const ROAD_SHOWN: f32 = 2.1;
/// The trees stand this far from the outer cells.
const TREE_LINE: f32 = 1.35;

/// The way to a side, clockwise from east.
pub fn angle(side: Side) -> f32 {
    match side {
        Side::Right => 0.0,
        Side::Bottom => FRAC_PI_2,
        Side::Left => PI,
        Side::Top => -FRAC_PI_2,
    }
}

/// The outer edges of the cells, with a margin on each side.
fn area(lot: &LotView, margin: impl Fn(Side) -> f32) -> Area {
    Area {
        left: -0.5 - margin(Side::Left),
        top: -0.5 - margin(Side::Top),
        right: lot.columns as f32 - 0.5 + margin(Side::Right),
        bottom: lot.rows as f32 - 0.5 + margin(Side::Bottom),
    }
}

/// The middle of the gap in the border.
fn gate(lot: &LotView) -> Point {
    let (cells, lane) = (area(lot, |_| 0.0), lot.exit.lane as f32);
    match lot.exit.side {
        Side::Left => (cells.left, lane),
        Side::Right => (cells.right, lane),
        Side::Top => (lane, cells.top),
        Side::Bottom => (lane, cells.bottom),
    }
}

pub fn paint(lot: &LotView, size: Size) -> Sheet {
    let is_beside = |side: Side| side.axis() == Axis::Horizontal;
    let shown = area(lot, |side| if is_beside(side) || side == lot.exit.side { ROAD_SHOWN } else { 0.8 });
    let mut sheet = Sheet::new(shown, size);
    let pen = &mut sheet.pen();
    let lawn = area(lot, |side| if is_beside(side) { 1.5 } else { 0.45 });
    let outline = slab(lawn.centre(), lawn.width(), lawn.height(), 0.4);
    pen.at((0.0, 0.05), 0.0).fill(&outline, named("lawnEdge"));
    pen.fill(&outline, named("lawn"));
    let (gate, outward) = (gate(lot), angle(lot.exit.side));
    for (row, x) in
        (0..lot.rows).flat_map(|row| [(row, -TREE_LINE), (row, lot.columns as f32 - 1.0 + TREE_LINE)])
    {
        if (x - gate.0).hypot(row as f32 - gate.1) > 1.5 {
            scenery::perhaps_a_tree(pen, (x, row as f32));
        }
    }

    art::plate(pen, area(lot, |_| 0.05), named("asphalt"), |pen| {
        for (row, column) in (0..lot.rows).flat_map(|row| (0..lot.columns).map(move |column| (row, column))) {
            pen.fill(&slab((column as f32, row as f32), 0.92, 0.92, 0.1), named("road"));
        }
    });
    way_out(pen.at(gate, outward), lot);
    let sign = if lot.exit.finish == Finish::Enter { 1.55 } else { 0.95 };
    lettering::write(pen.at(around(gate, sign, outward), 0.0), "EXIT", 0.21, WHITE);
    for spot in &lot.walls {
        pen.at((spot.column as f32, spot.row as f32), 0.0).stencil("wall");
    }
    if let Some(target) = lot.vehicles.iter().find(|vehicle| vehicle.target) {
        let (x, y) = around(gate, 1.0, outward);
        let at = if is_beside(lot.exit.side) { (x, y - 0.95) } else { (x + 1.05, y) };
        art::flags(pen.at(at, 0.0), &[vehicles::flag(target)]);
    }
    sheet
}

/// Painted from the gate eastward. The chequered line is what the target's nose must reach.
fn way_out(mut pen: Pen, lot: &LotView) {
    let far = ROAD_SHOWN + 1.0;
    pen.band(&line(&[(0.17, 0.0), (far, 0.0)]), named("kerb"), 1.14);
    pen.band(&line(&[(-0.04, 0.0), (far, 0.0)]), named("road"), 1.0);
    let finish = if lot.exit.finish == Finish::Enter { 0.8 } else { 0.0 };
    pen.at((finish, 0.0), 0.0).stencil("finish-line");
    let depth = if lot.exit.side.axis() == Axis::Horizontal { lot.columns } else { lot.rows };
    for x in (0..depth).map(|cell| -0.5 - cell as f32) {
        pen.at((x, 0.0), 0.0).tinted("chevron", named("marking"));
    }
}
