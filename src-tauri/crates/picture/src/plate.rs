//! The slab that a board lies on, and the cells on it. `grid` runs along the outer edges of the cells.

use crate::color::Ink;
use crate::figure::{Figure, Paint, group};
use crate::geometry::{Area, ORIGIN};
use crate::layer::Layer;
use crate::outline::{line, rounded_box};
use crate::stamp::Stamp;

/// The width of the frame around a board.
pub(crate) const RIM: f32 = 0.12;
/// The borders of cells come in pieces of this length, so that only those in sight have to be dashed.
const PIECE: u32 = 8;

pub(crate) fn plate(grid: Area, top: Ink) -> Stamp {
    let edge = |at| rounded_box(at, grid.width() + RIM, grid.height() + RIM, 0.24);
    let shadow =
        [0.16, 0.24, 0.32, 0.4].map(|spread| edge((0.02, 0.07)).stroke(Ink::Named("plateShadow"), spread));
    let figures = [
        (Layer::Plate, group([group(shadow), edge(ORIGIN).fill(top)])),
        (Layer::Rim, edge(ORIGIN).stroke(Ink::Named("plate"), RIM)),
    ];
    Stamp::new(figures, vec![grid.centre()])
}

/// Chequers and thin dashed borders. Plain blue would pass for water.
pub(crate) fn cells(grid: Area) -> Vec<Stamp> {
    let (columns, rows) = (grid.width() as u32, grid.height() as u32);
    let from_corner = |right: f32, down: f32| (grid.left + right, grid.top + down);
    let chequers = |first, times| {
        let square = Figure::Square { ink: Ink::Named("chequer") };
        Stamp::single(Layer::Chequers, square, first).repeated(times, (2.0, 2.0))
    };
    let border = |first, end| {
        let paint = Paint::Hairline { ink: Ink::Named("gridLine") };
        Stamp::single(Layer::GridLines, line(&[ORIGIN, end]).painted(paint), first)
    };
    let mut stamps = vec![
        chequers(from_corner(1.5, 0.5), (columns / 2, rows.div_ceil(2))),
        chequers(from_corner(0.5, 1.5), (columns.div_ceil(2), rows / 2)),
    ];
    stamps.extend(pieces(rows).map(|(start, length, times)| {
        border(from_corner(1.0, start), (0.0, length)).repeated((columns - 1, times), (1.0, length))
    }));
    stamps.extend(pieces(columns).map(|(start, length, times)| {
        border(from_corner(start, 1.0), (length, 0.0)).repeated((times, rows - 1), (length, 1.0))
    }));
    stamps
}

/// The whole pieces of a line of cells, and then the rest: where they start, how long each is, and how many.
fn pieces(cells: u32) -> impl Iterator<Item = (f32, f32, u32)> {
    let (whole, rest) = (cells / PIECE, cells % PIECE);
    let runs = [(0, PIECE, whole), (cells - rest, rest, 1)].into_iter();
    runs.filter(|&(_, length, times)| length * times > 0)
        .map(|(start, length, times)| (start as f32, length as f32, times))
}
