//! The land that can be built on. It is blue, and marked out in plots as on a surveyor's plan.
//!
//! The ground shows between the plots, which keeps them from being taken for water.

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Level};

use super::{cells, grid};
use crate::color::Ink;
use crate::figure::{Figure, Paint, variant};
use crate::geometry::{ORIGIN, Point, centre, choice};
use crate::landscape::Look;
use crate::layer::Layer;
use crate::outline::{line, rectangle};
use crate::stamp::Stamp;

/// Between two plots.
const GAP: f32 = 0.07;
/// The borders of cells come in pieces of this length, so that only those in sight have to be dashed.
const PIECE: u32 = 8;
/// The tufts of grass repeat after this many cells.
const PERIOD: u32 = 7;

/// The whole grid is marked out. [`grass`] puts the ground back on the cells that are taken.
pub(super) fn plan(level: &Level, look: &Look) -> Vec<Stamp> {
    let (grid, columns, rows) = (grid(level), level.columns as u32, level.rows as u32);
    let blue = rectangle(ORIGIN, grid.width(), grid.height()).fill(Ink::Named("editable"));
    let mut stamps = vec![Stamp::single(Layer::Plan, blue, grid.centre())];

    // `at` gives the point that lies along a border and across it.
    let mut borders = |length: u32, count: u32, at: fn(f32, f32) -> Point| {
        for (start, length, times) in pieces(length) {
            let along = |across| line(&[at(0.0, across), at(length, across)]);
            let dashes = |across| along(across).painted(Paint::Hairline { ink: Ink::Named("gridLine") });
            let (first, (right, down)) = (at(start, 0.0), at(times as f32, count as f32));
            let figures = [
                (Layer::GridLines, dashes(GAP)),
                (Layer::GridLines, dashes(1.0 - 1.2 * GAP)),
                (Layer::Gaps, along(GAP / 4.0 - 0.005).band(look.ground, GAP / 2.0 + 0.01)),
                (Layer::Gaps, along(1.005 - GAP / 4.0).band(look.ground, GAP / 2.0 + 0.01)),
            ];
            let stamp = Stamp::new(figures, vec![(grid.left + first.0, grid.top + first.1)]);
            stamps.push(stamp.repeated((right as u32, down as u32), at(length, 1.0)));
        }
    };
    borders(columns, rows, |along, across| (along, across));
    borders(rows, columns, |along, across| (across, along));

    stamps.extend(tufts(level, Layer::GridLines, "plan-symbols", Ink::Named("planGrass"), 1));
    stamps
}

/// The grass and scrub that come into sight when the plan goes.
pub(super) fn grass(level: &Level, look: &Look) -> Vec<Stamp> {
    let is_taken = |cell: &Cell| !level.is_editable(*cell) || level.prebuilt.contains_key(cell);
    let taken = cells(level).cells().filter(is_taken).map(centre).collect();
    let ground = Stamp::new([(Layer::Verge, Figure::Square { ink: look.ground })], taken);
    let (grass, scrub) = (
        tufts(level, Layer::Grass, "tufts", look.shade, 1),
        tufts(level, Layer::Grass, "scrub", look.leaves[1], 2),
    );
    [grass, scrub, vec![ground]].concat()
}

/// A plot that has been paved is off the plan. Beneath a level crossing it stays, with the track on it.
pub(super) fn paved_plots(level: &Level, lanes: &[Lane]) -> Stamp {
    let is_plot = |cell: &Cell| !level.prebuilt.contains_key(cell) && level.railway_at(*cell).is_none();
    let ground =
        rectangle(ORIGIN, 1.0 - GAP / 2.0, 1.0 - GAP / 2.0).fill(Look::of(level.setting.landscape).ground);
    Stamp::new(
        [(Layer::PavedPlots, ground)],
        lanes.iter().map(|lane| lane.cell).filter(is_plot).map(centre).collect(),
    )
}

/// On a scattering of cells. Each `third` has other ones.
fn tufts(level: &Level, layer: Layer, drawings: &'static str, ink: Ink, third: u32) -> Vec<Stamp> {
    let (columns, rows) = (level.columns as u32, level.rows as u32);
    let spots = (0..PERIOD.min(rows)).flat_map(|y| (0..PERIOD.min(columns)).map(move |x| (x, y)));
    let stamp = |(x, y): (u32, u32)| {
        let (at, times) =
            ((x as f32 + 1.0, y as f32 + 1.0), ((columns - x).div_ceil(PERIOD), (rows - y).div_ceil(PERIOD)));
        Stamp::single(layer, variant(drawings, choice(at, 1, 84), ink), at)
            .repeated(times, (PERIOD as f32, PERIOD as f32))
    };
    spots.filter(|(x, y)| (x + 3 * y) % PERIOD % 3 == third).map(stamp).collect()
}

/// The whole pieces of a line of cells, and then the rest: where they start, how long each is, and how many.
fn pieces(cells: u32) -> impl Iterator<Item = (f32, f32, u32)> {
    let (whole, rest) = (cells / PIECE, cells % PIECE);
    let runs = [(0, PIECE, whole), (cells - rest, rest, 1)].into_iter();
    runs.filter(|&(_, length, times)| length * times > 0)
        .map(|(start, length, times)| (start as f32, length as f32, times))
}
