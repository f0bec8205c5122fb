//! Meadows and thickets around a board, a shade off the table's colour.

use crate::figure::{Figure, drawing};
use crate::geometry::{Area, Point, choice, rounded, scatter};
use crate::layer::Layer;
use crate::sheets;
use crate::stamp::Stamp;

/// The pattern repeats after this many cells, and this is the x and y of its first cell.
const PERIOD: i32 = 36;
const FIRST: i32 = -8;
/// It repeats this often to each side, which is further than can be seen from the largest board.
const REPEATS: i32 = 16;

/// No thicket stands in `clearing`.
pub(crate) fn countryside(clearing: Area) -> Vec<Stamp> {
    let spots = |spacing: usize, share: f32| {
        let steps = move || (FIRST..FIRST + PERIOD).step_by(spacing).map(|step| step as f32);
        let spots = steps().flat_map(move |y| steps().map(move |x| (x, y)));
        spots.filter(move |&spot| scatter(spot, 3) < share)
    };
    // A spot's place in the first repetition, up to `stray` cells off its own.
    let place = |spot: Point, stray: f32| {
        let along =
            |at: f32, salt| at + stray * (2.0 * scatter(spot, salt) - 1.0) - (REPEATS * PERIOD) as f32;
        (rounded(along(spot.0, 4)), rounded(along(spot.1, 5)))
    };
    let everywhere = |stamp: Stamp| {
        let (times, step) = (2 * REPEATS as u32 + 1, PERIOD as f32);
        stamp.repeated((times, times), (step, step))
    };

    let meadows = spots(4, 0.55).map(|spot| {
        let meadow =
            drawing("meadow").placed((0.0, 0.0), 6.0 * scatter(spot, 6), 0.7 + 0.7 * scatter(spot, 7));
        everywhere(Stamp::single(Layer::Meadows, meadow, place(spot, 1.0)))
    });
    let kinds = sheets::find("countryside").children.len();
    let thickets =
        Stamp::by_kind(spots(1, 0.2).map(|spot| (choice(spot, 1, kinds), place(spot, 0.15))), |kind| {
            [(Layer::Thickets, Figure::Drawing { name: "countryside", variant: Some(kind), tint: None })]
        });
    meadows.chain(thickets.into_iter().map(|stamp| everywhere(stamp).except_in(clearing))).collect()
}
