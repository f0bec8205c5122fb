//! Walkers, the houses that they go between, their ways and their zebra crossings.

use std::f32::consts::FRAC_PI_2;

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::walkers::Walk;
use greenwave_traffic::{Design, Direction, Level};

use crate::color::{Ink, WHITE};
use crate::figure::{Figure, Sprite, drawing, group, tinted, variant};
use crate::geometry::{ORIGIN, Point, centre};
use crate::layer::Layer;
use crate::outline::{circle, line};
use crate::stamp::Stamp;

/// The entries of a level's walkers wear these in turn.
const COATS: [[u8; 3]; 6] =
    [[122, 63, 196], [0, 122, 110], [196, 48, 110], [150, 92, 16], [28, 88, 190], [64, 72, 84]];

fn coat(walkers: usize) -> Ink {
    Ink::Fixed(COATS[walkers % COATS.len()])
}

/// Upright, whichever way it goes.
pub(crate) fn walker(walkers: usize) -> Sprite {
    tinted("walker", coat(walkers)).centred()
}

/// The plate on the house that they set out from, or on the one that they go to. Both have the entry's symbol.
pub(crate) fn plate(walkers: usize, is_goal: bool) -> Figure {
    let symbol = variant("symbols", walkers, WHITE).placed((0.13, 0.0), 0.0, 0.15);
    let picture = drawing(if is_goal { "door" } else { "walking" }).at((-0.11, 0.0));
    group([tinted("house-plate", coat(walkers)), picture, symbol])
}

/// Where an entry's plate is on a house. Those of several entries lie in pairs along its foot, and leave its roof in sight.
pub(super) fn plate_place(level: &Level, walkers: usize, is_goal: bool) -> Point {
    let ends = |index: usize| [level.walkers[index].from, level.walkers[index].to];
    let house = ends(walkers)[usize::from(is_goal)];
    let sharing = |among: usize| (0..among).filter(|&other| ends(other).contains(&house)).count();
    let (before, all) = (sharing(walkers).min(7), sharing(level.walkers.len()));
    let aside = if before + 1 == all && before % 2 == 0 { 0.0 } else { 0.5 * (before % 2) as f32 - 0.25 };
    (centre(house).0 + aside, centre(house).1 + 0.4 - 0.29 * (before / 2) as f32)
}

pub(super) fn houses(level: &Level) -> Vec<Stamp> {
    let ends = (0..level.walkers.len()).flat_map(|walkers| [(walkers, false), (walkers, true)]);
    ends.map(|(walkers, is_goal)| {
        Stamp::single(
            Layer::Signs,
            plate(walkers, is_goal).placed(ORIGIN, 0.0, 0.82),
            plate_place(level, walkers, is_goal),
        )
    })
    .collect()
}

/// Dots along each way, and a cross where a road cuts it.
pub(super) fn footpaths(walks: &[Walk]) -> Vec<Stamp> {
    let dots = walks.iter().flat_map(|walk| {
        let aside = 0.09 * (walk.walkers % 3) as f32 - 0.09;
        let steps = walk.cells.windows(2).map(|pair| (centre(pair[0]), centre(pair[1])));
        let part = move |(from, to): (Point, Point), part: f32| {
            (from.0 + part * (to.0 - from.0) + aside, from.1 + part * (to.1 - from.1) + aside)
        };
        let dots: Vec<Point> =
            steps.flat_map(|step| [0.25, 0.5, 0.75, 1.0].map(|it| part(step, it))).collect();
        let end = dots.len() - if walk.cut_at.is_none() { 2 } else { 0 };
        dots.into_iter().take(end).skip(1).map(|at| (walk.walkers, at))
    });
    let mut stamps = Stamp::by_kind(dots, |walkers| {
        [(
            Layer::Footpaths,
            group([circle(ORIGIN, 0.066).fill(WHITE), circle(ORIGIN, 0.046).fill(coat(walkers))]),
        )]
    });
    stamps.extend(walks.iter().filter_map(|walk| {
        let (last, road) = (centre(*walk.cells.last()?), centre(walk.cut_at?));
        let kerb = (0.45 * (road.0 - last.0), 0.45 * (road.1 - last.1));
        let mark = group([
            line(&[ORIGIN, kerb]).stroke(coat(walk.walkers), 0.05),
            tinted("route-end", coat(walk.walkers)).at(kerb),
        ]);
        Some(Stamp::single(Layer::Footpaths, mark, last))
    }));
    stamps
}

/// The stripes lie along the road. They hide an arrow that points straight on, and no other.
pub(super) fn zebras(design: &Design, lanes: &[Lane]) -> Vec<Stamp> {
    let striped = lanes.iter().filter(|lane| design.zebras.contains(&lane.cell)).map(|lane| {
        let is_straight = lane.arrows.len() < 2 && lane.arrows.iter().all(|(into, out)| into == out);
        ((lane.joins.iter().any(Direction::is_horizontal), is_straight), centre(lane.cell))
    });
    Stamp::by_kind(striped, |(is_horizontal, is_straight)| {
        let layer = if is_straight { Layer::StopLines } else { Layer::Markings };
        [(layer, drawing("zebra").turned(if is_horizontal { 0.0 } else { FRAC_PI_2 }))]
    })
}
