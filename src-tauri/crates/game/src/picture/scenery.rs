//! What stands on the cells that can't be built on. The page lays it out the same way.

use std::collections::BTreeMap;

use greenwave_traffic::{Cell, Obstacle};

use super::color::{Color, named};
use super::pen::Pen;
use super::shape::{Point, centre, line, slab, uneven_slab};

/// What lies on the lawn, from the bottom up: for which kind of cell, in what colour, and how far inside them.
const PLOTS: [(Obstacle, &str, f32); 5] = [
    (Obstacle::Building, "yard", 0.05),
    (Obstacle::Stone, "gravel", 0.05),
    (Obstacle::Other, "hazard", 0.05),
    (Obstacle::Water, "shallows", 0.05),
    (Obstacle::Water, "water", 0.14),
];
const LAWN_RADIUS: f32 = 0.26;
/// How much of the lawn's side shows, to the south.
const LAWN_HEIGHT: f32 = 0.045;
/// Clockwise from the top left, as x and y.
const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (1, 1), (-1, 1)];

/// All obstacles stand on a lawn, which runs on to the edge of the grid. `last` is the grid's last cell.
pub fn paint(pen: &mut Pen, obstacles: &BTreeMap<Cell, Obstacle>, last: Cell) {
    if !pen.shows_detail() {
        return obstacles
            .iter()
            .for_each(|(&cell, &kind)| pen.square(centre(cell), 1.0, named(names(kind).1)));
    }
    let within = |cell: Cell| Cell::new(cell.row.clamp(1, last.row), cell.column.clamp(1, last.column));
    for (lift, color) in [(LAWN_HEIGHT, "lawnEdge"), (0.0, "lawn")] {
        let (pen, is_lawn) = (&mut pen.at((0.0, lift), 0.0), |cell| obstacles.contains_key(&within(cell)));
        obstacles.keys().for_each(|&cell| patch(pen, cell, is_lawn, 0.0, named(color)));
    }
    for (kind, color, inset) in PLOTS {
        // Only water runs on beyond the grid.
        let has =
            |cell| obstacles.get(&if kind == Obstacle::Water { within(cell) } else { cell }) == Some(&kind);
        obstacles
            .keys()
            .filter(|&&cell| has(cell))
            .for_each(|&cell| patch(pen, cell, has, inset, named(color)));
    }
    obstacles.iter().for_each(|(&cell, &kind)| obstacle(pen, centre(cell), kind));
}

/// Plants three places in four, always the same ones.
pub fn perhaps_a_tree(pen: &mut Pen, at: Point) {
    if !choice(at, 0).is_multiple_of(4) {
        obstacle(pen, at, Obstacle::Tree);
    }
}

/// A kind's group of drawings, and its colour where cells are too small for those.
fn names(kind: Obstacle) -> (&'static str, &'static str) {
    match kind {
        Obstacle::Tree => ("tree", "leaf2"),
        Obstacle::Building => ("building", "roof3"),
        Obstacle::Stone => ("stone", "rock"),
        Obstacle::Water => ("water", "water"),
        Obstacle::Other => ("other", "block"),
    }
}

fn obstacle(pen: &mut Pen, at: Point, kind: Obstacle) {
    let colors =
        if kind == Obstacle::Tree { ["leaf1", "leaf2", "leaf3"] } else { ["roof1", "roof2", "roof3"] };
    pen.at(at, 0.0).variant(names(kind).0, choice(at, 1), named(colors[choice(at, 2) % colors.len()]));
}

/// A number that depends only on a place and a salt.
fn choice((x, y): Point, salt: i32) -> usize {
    let bits = ((x as i32 * 7919 + y as i32 * 104_729 + salt * 1_299_709) as u32).wrapping_mul(0x9e37_79b1);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    ((bits ^ (bits >> 13)) >> 16) as usize
}

/// A cell's share of a patch with round corners, which runs on into each cell that `has` is true of.
fn patch(pen: &mut Pen, cell: Cell, has: impl Fn(Cell) -> bool, inset: f32, color: Color) {
    let (near, far, radius) = (0.5 - inset, 0.5 + pen.pixel / 2.0, LAWN_RADIUS - inset / 2.0);
    let joins = |right, down| has(Cell::new(cell.row + down, cell.column + right));
    let rounding = |right, down| if joins(right, down) { 0.0 } else { radius };
    let [west, east, north, south] =
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(right, down)| if joins(right, down) { far } else { near });
    // It is a bar from west to east and one from north to south, with the corners between them.
    let mut pen = pen.at(centre(cell), 0.0);
    let (ends, sides) =
        (CORNERS.map(|(right, _)| rounding(right, 0)), CORNERS.map(|(_, down)| rounding(0, down)));
    pen.fill(&uneven_slab(((east - west) / 2.0, 0.0), west + east, 2.0 * near, ends), color);
    pen.fill(&uneven_slab((0.0, (south - north) / 2.0), 2.0 * near, north + south, sides), color);
    for (right, down) in CORNERS.into_iter().filter(|&(right, down)| joins(right, 0) && joins(0, down)) {
        let (at, out) = (|x, y| (right as f32 * x, down as f32 * y), near + radius / 2.0);
        let corner = if joins(right, down) {
            slab(at(far / 2.0, far / 2.0), far, far, 0.0)
        } else {
            line(&[at(near, out), at(0.0, 0.0), at(out, near)]).curve(at(near, near), at(near, out))
        };
        pen.fill(&corner, color);
    }
}
