//! What stands on the cells that can't be built on.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use greenwave_traffic::{Cell, Obstacle};

use super::art::ORIGIN;
use super::color::{Color, GRAVEL, HAZARD, LAWN, LEAVES, ROCK, ROOFS, SHADOW, WATER, WHITE, YARD, hex};
use super::pen::Pen;
use super::shape::{Point, around, centre, circle, cross, line, polygon, slab, uneven_slab};

const HIGHLIGHT: Color = WHITE.faded(0.22);
const DARK_SIDE: Color = hex(0x5a1e00).faded(0.18);

/// Numbers from 0 to 1 that depend only on a cell and a salt. The page scatters its scenery the same way.
type Scatter<'a> = &'a dyn Fn(i32) -> f32;

/// Cells that touch share a patch of ground, with its outer corners rounded.
pub fn paint(pen: &mut Pen, obstacles: &BTreeMap<Cell, Obstacle>) {
    for (&cell, &obstacle) in obstacles {
        if !pen.shows_detail() {
            pen.square(centre(cell), 1.0, ground(obstacle));
            continue;
        }
        let is_open = |down, right| !obstacles.contains_key(&Cell::new(cell.row + down, cell.column + right));
        let radii = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
            .map(|(down, right)| if is_open(down, 0) && is_open(0, right) { 0.07 } else { 0.0 });
        pen.fill(&uneven_slab(centre(cell), 1.0, 1.0, radii), ground(obstacle));
    }
    if !pen.shows_detail() {
        return;
    }
    for (&cell, obstacle) in obstacles {
        let (pen, random) = (&mut pen.at(centre(cell), 0.0), &|salt| scatter(cell, salt));
        match obstacle {
            Obstacle::Tree => tree(pen, random),
            Obstacle::Building => building(pen, random),
            Obstacle::Stone => stone(pen, random),
            Obstacle::Water => water(pen, random),
            Obstacle::Other => barrier(pen),
        }
    }
}

/// Plants three places in four, always the same ones.
pub fn perhaps_a_tree(pen: &mut Pen, at: Point) {
    let random = |salt| scatter(Cell::new(at.1 as i32, at.0 as i32), salt);
    if random(0) < 0.75 {
        tree(&mut pen.at(at, 0.0), &random);
    }
}

fn ground(obstacle: Obstacle) -> Color {
    match obstacle {
        Obstacle::Tree => LAWN,
        Obstacle::Building => YARD,
        Obstacle::Stone => GRAVEL,
        Obstacle::Water => WATER,
        Obstacle::Other => HAZARD,
    }
}

fn scatter(cell: Cell, salt: i32) -> f32 {
    let bits =
        ((cell.column * 7919 + cell.row * 104_729 + salt * 1_299_709) as u32).wrapping_mul(0x9e37_79b1);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    ((bits ^ (bits >> 13)) >> 8) as f32 / (1 << 24) as f32
}

fn pick(colors: [Color; 3], share: f32) -> Color {
    colors[((3.0 * share) as usize).min(2)]
}

fn tree(pen: &mut Pen, random: Scatter) {
    let mut canopy = |(x, y): Point, radius: f32, leaves: i32| {
        pen.fill(&circle((x + 0.05, y + 0.06), radius), SHADOW);
        let lobe =
            |lobe: u8| around((x, y), 0.6 * radius, 6.0 * random(leaves + 1) + f32::from(lobe) * TAU / 7.0);
        let crown =
            (0..7).fold(circle((x, y), 0.5 * radius), |crown, n| crown.and(circle(lobe(n), 0.42 * radius)));
        pen.fill(&crown, pick(LEAVES, random(leaves)));
        pen.fill(&circle((x - 0.18 * radius, y - 0.2 * radius), 0.5 * radius), HIGHLIGHT);
    };
    if random(1) < 0.6 {
        return canopy((0.1 * random(2) - 0.06, 0.1 * random(3) - 0.06), 0.33 + 0.07 * random(4), 5);
    }
    let side = if random(2) < 0.5 { 1.0 } else { -1.0 };
    canopy((0.2 * side, -0.2), 0.21, 7);
    canopy((-0.13 * side, 0.12), 0.29, 5);
}

fn building(pen: &mut Pen, random: Scatter) {
    let (is_long, short) = (random(1) < 0.5, 0.58 + 0.14 * random(2));
    let (width, height) = if is_long { (0.76, short) } else { (short, 0.76) };
    pen.fill(&slab((0.05, 0.06), width, height, 0.05), SHADOW);
    pen.fill(&slab(ORIGIN, width, height, 0.04), pick(ROOFS, random(3)));
    if random(4) < 0.3 {
        pen.fill(&slab(ORIGIN, width - 0.12, height - 0.12, 0.02), DARK_SIDE);
        for y in [-0.13, 0.0, 0.13] {
            pen.fill(&slab((-0.07, y), 0.2, 0.09, 0.02), hex(0xd7ecf7));
        }
        return pen.fill(&circle((0.14, 0.13), 0.05), hex(0xfbe7cf));
    }
    let (w, h) = (width / 2.0, height / 2.0);
    let (x, y) = if is_long { (w - 0.8 * h, 0.0) } else { (0.0, h - 0.8 * w) };
    pen.fill(&line(&[(-w, h), (-x, y), (x, -y), (w, -h), (w, h)]), DARK_SIDE);
    pen.fill(&line(&[(-w, -h), (w, -h), (x, -y), (-x, -y)]), HIGHLIGHT);
    pen.stroke(&line(&[(-x, -y), (x, y)]), hex(0xfde3c3), 0.025);
    pen.fill(&slab((0.14, 0.15), 0.09, 0.09, 0.015), hex(0x8f4a22));
}

fn stone(pen: &mut Pen, random: Scatter) {
    let side = if random(0) < 0.5 { 1.0 } else { -1.0 };
    for ((x, y), radius, salt) in [((-0.08 * side, -0.07), 0.31, 0), ((0.26 * side, 0.25), 0.14, 10)] {
        let radii = [1, 2, 3, 4, 5, 6, 7].map(|corner| radius * (0.78 + 0.3 * random(salt + corner)));
        let outline = polygon(&radii, 6.0 * random(salt + 9));
        pen.at((x + 0.04, y + 0.05), 0.0).fill(&outline, SHADOW);
        pen.at((x, y), 0.0).fill(&outline, ROCK);
        pen.at((x - 0.15 * radius, y - 0.18 * radius), 0.0).scaled(0.62).fill(&outline, hex(0xbdbcb9));
    }
}

fn water(pen: &mut Pen, random: Scatter) {
    let heights = if random(1) < 0.5 { vec![-0.16, 0.18] } else { vec![0.3 * random(2) - 0.15] };
    for (salt, y) in (7..).zip(heights) {
        let x = 0.3 * random(salt) - 0.33;
        let ripple = line(&[(x, y)])
            .curve((x + 0.09, y + 0.09), (x + 0.18, y))
            .curve((x + 0.27, y + 0.09), (x + 0.36, y));
        pen.stroke(&ripple, WHITE.faded(0.5), 0.035);
    }
}

fn barrier(pen: &mut Pen) {
    pen.fill(&slab((0.04, 0.05), 0.64, 0.64, 0.08), SHADOW);
    pen.fill(&slab(ORIGIN, 0.64, 0.64, 0.08), hex(0x8f7aa6));
    pen.stroke(&cross(0.18), hex(0xe9e0f2), 0.07);
}
