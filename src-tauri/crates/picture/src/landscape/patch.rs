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

/// Paints `cells` with coats, from the bottom up. The shape runs on into each cell that `has` is true of.
pub(crate) fn patches(
    cells: impl IntoIterator<Item = Cell>,
    has: impl Fn(Cell) -> bool,
    coats: &[(Layer, Coat)],
    radius: f32,
) -> Vec<Stamp> {
    let shares = cells.into_iter().map(|cell| (Patch::at(cell, &has), centre(cell)));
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
    Filled,
}

impl Patch {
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

    /// Outlines with different insets run parallel. `radius` is that of the corners with no inset.
    fn outline(self, inset: f32, radius: f32) -> Outline {
        let (near, far) = (0.5 - inset, 0.505);
        let (convex, fillet) = ((radius - inset).clamp(0.03, near), near + inset + 0.8 * radius);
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
                Corner::Inner => {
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
