//! Neighbouring cells, joined into one shape with round corners.

use greenwave_traffic::Cell;

use crate::color::Ink;
use crate::geometry::centre;
use crate::layer::Layer;
use crate::outline::Outline;
use crate::stamp::Stamp;

/// Clockwise from the top left, as x and y.
const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// One colour of a shape, and how far it stays inside the borders of the shape's cells.
pub(crate) type Coat = (Ink, f32);

/// What a shape makes of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Neighbour {
    /// The shape runs on into it.
    Joined,
    /// The shape's curves may cut its corners.
    Apart,
    /// It keeps its corners.
    Spared,
}

impl From<bool> for Neighbour {
    fn from(is_joined: bool) -> Self {
        if is_joined { Self::Joined } else { Self::Apart }
    }
}

/// Paints `cells` with coats, from the bottom up.
pub(crate) fn patches<Answer: Into<Neighbour>>(
    cells: impl IntoIterator<Item = Cell>,
    neighbour: impl Fn(Cell) -> Answer,
    coats: &[(Layer, Coat)],
    radius: f32,
) -> Vec<Stamp> {
    let shares = cells.into_iter().map(|cell| (Patch::at(cell, |it| neighbour(it).into()), centre(cell)));
    Stamp::by_kind(shares, |patch| {
        coats.iter().map(move |&(layer, (ink, inset))| (layer, patch.outline(inset, radius).fill(ink)))
    })
}

/// A cell's share of a shape: what it has at each of the [`CORNERS`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Patch([Corner; 4]);

/// Going clockwise, a corner comes after one side of the cell and before another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Corner {
    Outer,
    /// The shape runs on through the side before the corner.
    OpenBefore,
    OpenAfter,
    /// It runs on through both sides, but not into the cell between those two.
    Inner,
    /// The same, where that cell is spared.
    Notch,
    Filled,
}

impl Patch {
    fn at(cell: Cell, neighbour: impl Fn(Cell) -> Neighbour) -> Self {
        let towards = |right, down| neighbour(Cell::new(cell.row + down, cell.column + right));
        let joins = |right, down| towards(right, down) == Neighbour::Joined;
        Self(CORNERS.map(|(right, down)| {
            let (beside, beyond) = (joins(right, 0), joins(0, down));
            match if right == down { (beside, beyond) } else { (beyond, beside) } {
                (false, false) => Corner::Outer,
                (true, false) => Corner::OpenBefore,
                (false, true) => Corner::OpenAfter,
                (true, true) => match towards(right, down) {
                    Neighbour::Joined => Corner::Filled,
                    Neighbour::Apart => Corner::Inner,
                    Neighbour::Spared => Corner::Notch,
                },
            }
        }))
    }

    /// Outlines with different insets run parallel. `radius` is that of the corners with no inset.
    fn outline(self, inset: f32, radius: f32) -> Outline {
        let (near, far) = (0.5 - inset, 0.505);
        let convex = (radius - inset).clamp(0.03, near);
        let turn = |outline: Outline, (corner, (right, down)): (Corner, (i32, i32))| {
            // How far a point is from the middle, towards the side before the corner and towards the side after it.
            let at = |before: f32, after: f32| {
                let (x, y) = if right == down { (before, after) } else { (after, before) };
                (right as f32 * x, down as f32 * y)
            };
            match corner {
                Corner::Outer => {
                    outline.to(at(near, near - convex)).bend(at(near, near), at(near - convex, near))
                }
                Corner::OpenBefore => outline.to(at(far, near)),
                Corner::OpenAfter => outline.to(at(near, far)),
                Corner::Inner | Corner::Notch => {
                    let fillet = 0.5 + if corner == Corner::Inner { 0.8 * radius } else { 0.0 };
                    let outline =
                        outline.to(at(far, near - 0.02)).to(at(fillet, near - 0.02)).to(at(fillet, near));
                    let outline = outline.bend(at(near, near), at(near, fillet));
                    outline.to(at(near - 0.02, fillet)).to(at(near - 0.02, far))
                }
                Corner::Filled => outline.to(at(far, far)),
            }
        };
        self.0.into_iter().zip(CORNERS).fold(Outline::default(), turn).closed()
    }
}
