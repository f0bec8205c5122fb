//! A filter is painted on its road, and has a plate that shows who may pass.

use greenwave_traffic::{Design, Filter, Kind};

use crate::cars::Livery;
use crate::color::{Ink, WHITE};
use crate::figure::{Figure, drawing, group, variant};
use crate::geometry::{ORIGIN, centre};
use crate::layer::Layer;
use crate::outline::{circle, rounded_box};
use crate::stamp::Stamp;

/// The width of each picture on a plate, and how many there are in a row.
const PICTURE: f32 = 0.3;
const ACROSS: usize = 3;
/// More would hide the road.
const MOST_PICTURES: usize = 9;

pub(super) fn filters(design: &Design, liveries: &[Livery]) -> Vec<Stamp> {
    let placed = design.filters.iter().map(|(&cell, filter)| (filter, centre(cell)));
    Stamp::by_kind(placed, |filter| {
        [(Layer::Markings, drawing("filter-paint")), (Layer::Signs, plate(filter, liveries))]
    })
}

/// It hangs over the upper edge of the cell.
fn plate(filter: &Filter, liveries: &[Livery]) -> Figure {
    let colors = filter.colors.iter().filter_map(|rgb| liveries.iter().find(|it| it.rgb == *rgb));
    let swatch = |it: &Livery| {
        group([
            circle(ORIGIN, 0.135).fill(WHITE),
            circle(ORIGIN, 0.115).fill(it.body()),
            it.badge(ORIGIN, 0.0, 0.13),
        ])
    };
    let glyph = |&kind: &Kind| variant("vehicle-glyphs", kind as usize, WHITE);
    let pictures: Vec<Figure> =
        colors.map(swatch).chain(filter.kinds.iter().map(glyph)).take(MOST_PICTURES).collect();
    let (columns, rows) =
        (pictures.len().clamp(1, ACROSS) as f32, pictures.len().div_ceil(ACROSS).max(1) as f32);
    let board = || rounded_box(ORIGIN, columns * PICTURE + 0.07, rows * PICTURE + 0.07, 0.1);
    let placed = pictures.into_iter().enumerate().map(|(index, picture)| {
        let (column, row) = ((index % ACROSS) as f32, (index / ACROSS) as f32);
        picture.at(((column - (columns - 1.0) / 2.0) * PICTURE, (row - (rows - 1.0) / 2.0) * PICTURE))
    });
    let parts = [board().stroke(WHITE, 0.06), board().fill(Ink::Named("signBlue")), group(placed)];
    group(parts).at((0.0, -0.32 - rows * PICTURE / 2.0))
}
