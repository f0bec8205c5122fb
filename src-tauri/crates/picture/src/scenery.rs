//! What stands on the cells that can't be built on.

use std::collections::BTreeMap;

use greenwave_traffic::{Cell, Obstacle};

use crate::color::Ink;
use crate::figure::{Figure, variant};
use crate::geometry::{Point, centre, choice};
use crate::layer::Layer;
use crate::outline::Outline;
use crate::sheets;
use crate::stamp::Stamp;

const LAWN_RADIUS: f32 = 0.26;
/// How much of the lawn's side shows, to the south.
const LAWN_HEIGHT: f32 = 0.045;
/// Clockwise from the top left, as x and y.
const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// How a kind of obstacle looks. Colours are those of the palette.
struct Style {
    /// A cell shows one child of this group of drawings, in one of these tints.
    drawings: &'static str,
    tints: [&'static str; 3],
    /// The colour of a cell that is too small for a drawing.
    plain: &'static str,
    /// What lies on the lawn, from the bottom up: its colour, and how far inside the cells it stays in hundredths.
    plot: &'static [(&'static str, u8)],
}

const ROOFS: [&str; 3] = ["roof1", "roof2", "roof3"];
const LEAVES: [&str; 3] = ["leaf1", "leaf2", "leaf3"];

fn style(kind: Obstacle) -> Style {
    let style = |drawings, tints, plain, plot| Style { drawings, tints, plain, plot };
    match kind {
        Obstacle::Tree => style("tree", LEAVES, "leaf2", &[]),
        Obstacle::Building => style("building", ROOFS, "roof3", &[("yard", 5)]),
        Obstacle::Stone => style("stone", ROOFS, "rock", &[("gravel", 5)]),
        Obstacle::Water => style("water", ROOFS, "water", &[("shallows", 5), ("water", 14)]),
        Obstacle::Other => style("other", ROOFS, "block", &[("hazard", 5)]),
    }
}

/// All obstacles stand on a lawn. The lawn and water run on to the edge of the grid, whose last cell is `last`.
/// Nothing is drawn standing on a cell that `is_bare`.
pub(crate) fn scenery(
    obstacles: &BTreeMap<Cell, Obstacle>,
    last: Cell,
    is_bare: impl Fn(Cell) -> bool,
) -> Vec<Stamp> {
    let nearest = |Cell { row, column }| Cell::new(row.clamp(1, last.row), column.clamp(1, last.column));
    let index = |Cell { row, column }| ((row - 1) * last.column + column - 1) as usize;
    let mut grid = vec![None; index(last) + 1];
    obstacles.iter().for_each(|(&cell, &kind)| grid[index(nearest(cell))] = Some(kind));
    let kind_at = |cell| grid[index(nearest(cell))];

    let lawns = obstacles.keys().map(|&cell| (Patch::at(cell, |cell| kind_at(cell).is_some()), centre(cell)));
    let mut stamps = Stamp::by_kind(lawns, |patch| {
        [(LAWN_HEIGHT, "lawnEdge"), (0.0, "lawn")]
            .map(|(drop, color)| (Layer::Lawn, patch.outline(0.0, drop).fill(Ink::Named(color))))
    });

    let plots = obstacles.iter().filter(|&(_, &kind)| !style(kind).plot.is_empty()).map(|(&cell, &kind)| {
        let has = |cell| kind_at(cell) == Some(kind) && (kind == Obstacle::Water || nearest(cell) == cell);
        ((kind, Patch::at(cell, has)), centre(cell))
    });
    stamps.extend(Stamp::by_kind(plots, |(kind, patch)| {
        style(kind).plot.iter().map(move |&(color, inset)| {
            (Layer::Plots, patch.outline(f32::from(inset) / 100.0, 0.0).fill(Ink::Named(color)))
        })
    }));

    stamps.extend(standing(
        obstacles.iter().filter(|(cell, _)| !is_bare(**cell)).map(|(&cell, &kind)| (kind, centre(cell))),
    ));
    stamps
}

/// For each obstacle one of the drawings of its kind, and always the same one in the same place.
pub(crate) fn standing(obstacles: impl Iterator<Item = (Obstacle, Point)>) -> Vec<Stamp> {
    let chosen = obstacles.map(|(kind, at)| {
        let Style { drawings, tints, .. } = style(kind);
        ((kind, choice(at, 1, sheets::find(drawings).children.len()), choice(at, 2, tints.len())), at)
    });
    Stamp::by_kind(chosen, |(kind, child, tint)| {
        let Style { drawings, tints, plain, .. } = style(kind);
        [
            (Layer::Scenery, variant(drawings, child, Ink::Named(tints[tint]))),
            (Layer::PlainScenery, Figure::Square { ink: Ink::Named(plain) }),
        ]
    })
}

/// A cell's share of an area with round corners: what it has at each of the [`CORNERS`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Patch([Corner; 4]);

/// Going clockwise, a corner comes after one side of the cell and before another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Corner {
    Outer,
    /// The area runs on through the side before the corner.
    OpenBefore,
    OpenAfter,
    /// It runs on through both sides, but not into the cell between those two.
    Inner,
    Filled,
}

impl Patch {
    /// The area runs on into each cell that `has` is true of.
    fn at(cell: Cell, has: impl Fn(Cell) -> bool) -> Self {
        let joins = |right, down| has(Cell::new(cell.row + down, cell.column + right));
        Self(CORNERS.map(|(right, down)| {
            let (beside, beyond) = (joins(right, 0), joins(0, down));
            match if right == down { (beside, beyond) } else { (beyond, beside) } {
                (false, false) => Corner::Outer,
                (true, false) => Corner::OpenBefore,
                (false, true) => Corner::OpenAfter,
                (true, true) if joins(right, down) => Corner::Filled,
                (true, true) => Corner::Inner,
            }
        }))
    }

    /// It stays `inset` from the borders of the area's cells, and lies `drop` lower.
    fn outline(self, inset: f32, drop: f32) -> Outline {
        let (near, far, radius) = (0.5 - inset, 0.505, LAWN_RADIUS - inset / 2.0);
        let fillet = near + radius / 2.0;
        let turn = |outline: Outline, (corner, (right, down)): (Corner, (i32, i32))| {
            // How far a point is from the middle, towards the side before the corner and towards the side after it.
            let at = |before: f32, after: f32| {
                let (x, y) = if right == down { (before, after) } else { (after, before) };
                (right as f32 * x, down as f32 * y + drop)
            };
            match corner {
                Corner::Outer => {
                    outline.to(at(near, near - radius)).bend(at(near, near), at(near - radius, near))
                }
                Corner::OpenBefore => outline.to(at(far, near)),
                Corner::OpenAfter => outline.to(at(near, far)),
                Corner::Inner => {
                    let outline = outline.to(at(far, near)).to(at(fillet, near));
                    outline.curve(at(near, near), at(near, fillet)).to(at(near, far))
                }
                Corner::Filled => outline.to(at(far, far)),
            }
        };
        self.0.into_iter().zip(CORNERS).fold(Outline::default(), turn).closed()
    }
}
