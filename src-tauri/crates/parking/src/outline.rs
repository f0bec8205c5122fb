//! What stays of a lot however it is lettered, turned, mirrored or played.

use crate::{Axis, Layout, Lot};

/// A vehicle without its place in its lane, or a wall.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Piece {
    Across { row: i32, length: i32, target: bool },
    Down { column: i32, length: i32, target: bool },
    Wall { row: i32, column: i32 },
}

/// A lot's size, exit and walls, and the vehicles of each lane in their order. Lots with different outlines are
/// different puzzles: no slides lead from one to the other, nor to its mirror image.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outline {
    size: (i32, i32),
    exit_row: i32,
    pieces: Vec<Piece>,
}

impl Outline {
    pub fn of(lot: &Lot) -> Self {
        let layout = lot.facing_right();
        Self::upright(&layout).min(Self::upright(&upside_down(layout)))
    }

    fn upright(layout: &Layout) -> Self {
        let vehicles = layout.vehicles.iter().map(|it| {
            let (length, target) = (it.length, it.target);
            let piece = match it.axis {
                Axis::Horizontal => Piece::Across { row: it.at.row, length, target },
                Axis::Vertical => Piece::Down { column: it.at.column, length, target },
            };
            ((it.axis as u8, it.lane(), it.offset()), piece)
        });
        let walls = layout
            .walls
            .iter()
            .map(|it| ((u8::MAX, it.row, it.column), Piece::Wall { row: it.row, column: it.column }));
        let mut placed = Vec::from_iter(vehicles.chain(walls));
        placed.sort_unstable();
        let pieces = placed.into_iter().map(|(_, piece)| piece).collect();
        Self { size: (layout.rows, layout.columns), exit_row: layout.exit.lane, pieces }
    }
}

/// How many of the larger lot's vehicles and walls the other lacks. A vehicle's place in its lane doesn't count.
pub(crate) fn pieces_apart(one: &Layout, other: &Layout) -> usize {
    let [one, mut other] = [one, other].map(|layout| Outline::upright(layout).pieces);
    let most = one.len().max(other.len());
    let take =
        |piece: &&Piece| other.iter().position(|it| it == *piece).map(|at| other.swap_remove(at)).is_some();
    most - one.iter().filter(take).count()
}

fn upside_down(mut layout: Layout) -> Layout {
    let last = layout.rows - 1;
    layout.exit.lane = last - layout.exit.lane;
    layout.walls.iter_mut().for_each(|it| it.row = last - it.row);
    for it in &mut layout.vehicles {
        it.at.row = last - it.at.row - if it.axis == Axis::Vertical { it.length - 1 } else { 0 };
    }
    layout
}
