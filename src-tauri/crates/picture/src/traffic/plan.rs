//! The land that can be built on. It is blue, and marked out as on a surveyor's plan.
//!
//! Square corners, hatching and tufts of grass keep it from being taken for water, which has round shores.

use greenwave_traffic::{Cell, Level};

use super::{cells, grid};
use crate::color::Ink;
use crate::figure::{Paint, variant};
use crate::geometry::{ORIGIN, choice};
use crate::landscape::patch::patches;
use crate::landscape::{Look, grown};
use crate::layer::Layer;
use crate::outline::{Outline, line, rectangle};
use crate::stamp::Stamp;

/// The borders of cells come in pieces of this length, so that only those in sight have to be dashed.
const PIECE: u32 = 8;
/// The map symbols for grass repeat after this many cells.
const PERIOD: u32 = 7;

/// The whole grid is painted blue, and the ground is put back on the cells for which `is_free` is false.
pub(super) fn plan(level: &Level, look: &Look, is_free: impl Fn(Cell) -> bool) -> Vec<Stamp> {
    let (grid, columns, rows) = (grid(level), level.columns as u32, level.rows as u32);
    let from_corner = |right: f32, down: f32| (grid.left + right, grid.top + down);
    let blue = rectangle(ORIGIN, grid.width(), grid.height()).fill(Ink::Named("editable"));
    let mut stamps = vec![Stamp::single(Layer::Plan, blue, grid.centre())];

    let border = |first, end| {
        let paint = Paint::Hairline { ink: Ink::Named("gridLine") };
        Stamp::single(Layer::GridLines, line(&[ORIGIN, end]).painted(paint), first)
    };
    stamps.extend(pieces(rows).map(|(start, length, times)| {
        border(from_corner(1.0, start), (0.0, length)).repeated((columns - 1, times), (1.0, length))
    }));
    stamps.extend(pieces(columns).map(|(start, length, times)| {
        border(from_corner(start, 1.0), (length, 0.0)).repeated((times, rows - 1), (length, 1.0))
    }));

    let mark = Ink::Named("planMark");
    let hatch = [-0.5, 0.0].into_iter().fold(Outline::default(), |lines, shift: f32| {
        lines
            .jump((-0.5, shift + 0.25))
            .to((shift + 0.25, -0.5))
            .jump((-shift - 0.25, 0.5))
            .to((0.5, -shift - 0.25))
    });
    let hatch = hatch.band(Ink::Named("hatch"), 0.03);
    stamps.insert(
        1,
        Stamp::single(Layer::GridLines, hatch, from_corner(0.5, 0.5)).repeated((columns, rows), (1.0, 1.0)),
    );
    let cross = line(&[(-0.07, 0.0), (0.07, 0.0)]).jump((0.0, -0.07)).to((0.0, 0.07)).stroke(mark, 0.028);
    stamps.push(
        Stamp::single(Layer::GridLines, cross, from_corner(1.0, 1.0))
            .repeated((columns - 1, rows - 1), (1.0, 1.0)),
    );
    let spots = (0..PERIOD.min(rows)).flat_map(|y| (0..PERIOD.min(columns)).map(move |x| (x, y)));
    stamps.extend(spots.filter(|(x, y)| (x + 3 * y) % PERIOD % 3 == 1).map(|(x, y)| {
        let at = from_corner(x as f32 + 0.5, y as f32 + 0.5);
        let times = ((columns - x).div_ceil(PERIOD), (rows - y).div_ceil(PERIOD));
        let symbol = variant("plan-symbols", choice(at, 1, 16), Ink::Named("planGrass"));
        // The grass itself comes into sight when the plan goes.
        let grass = variant("tufts", choice(at, 1, 16), look.shade);
        Stamp::new([(Layer::Grass, grass), (Layer::GridLines, symbol)], vec![at])
            .repeated(times, (PERIOD as f32, PERIOD as f32))
    }));

    // The ground reaches further out than the plan's edge, which would show as a fringe around it.
    for (reach, coat) in
        [(1, (Layer::PlanEdge, (Ink::Named("planEdge"), 0.0))), (2, (Layer::Verge, (look.ground, 0.03)))]
    {
        let taken = grown(cells(level), reach).cells().filter(|&cell| !is_free(cell));
        stamps.extend(patches(taken, |cell| !is_free(cell), &[coat], 0.0));
    }
    stamps
}

/// The whole pieces of a line of cells, and then the rest: where they start, how long each is, and how many.
fn pieces(cells: u32) -> impl Iterator<Item = (f32, f32, u32)> {
    let (whole, rest) = (cells / PIECE, cells % PIECE);
    let runs = [(0, PIECE, whole), (cells - rest, rest, 1)].into_iter();
    runs.filter(|&(_, length, times)| length * times > 0)
        .map(|(start, length, times)| (start as f32, length as f32, times))
}
