//! What both kinds of board are drawn with. `ui/src/board/art` draws the same for the window.

use std::f32::consts::FRAC_PI_2;

use super::color::{Color, GRID_LINE, INK, SHADOW, WHITE, hex};
use super::pen::{Area, Pen};
use super::shape::{circle, line, polygon, slab, uneven_slab};

pub const ORIGIN: (f32, f32) = (0.0, 0.0);
const FLAG_HEIGHT: f32 = 0.38;
pub const GLASS: Color = hex(0x223044);

/// A colour of car, with the symbol that tells it apart for those who can't see the colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub body: Color,
    pub symbol: usize,
}

/// The slab that a board lies on. `grid` runs along the outer edges of its cells.
pub fn plate(pen: &mut Pen, grid: Area, color: Color) {
    let ((x, y), width, height) = (grid.centre(), grid.width(), grid.height());
    for spread in [0.42, 0.32, 0.22] {
        let shadow = slab((x + 0.02, y + 0.07), width + spread, height + spread, spread);
        pen.fill(&shadow, hex(0x463719).faded(0.05));
    }
    pen.fill(&slab((x, y), width + 0.2, height + 0.2, 0.16), WHITE);
    pen.fill(&slab((x, y), width, height, 0.06), color);
}

pub fn grid_lines(pen: &mut Pen, grid: Area) {
    if !pen.shows_detail() {
        return;
    }
    let (pixel, dash) = (pen.pixel, 0.5 / (0.12 / pen.pixel).round().max(2.0));
    let borders = |first: f32, cells: f32| (1..cells as u16).map(move |n| first + f32::from(n) + pixel / 2.0);
    for x in borders(grid.left, grid.width()) {
        pen.dashes(&line(&[(x, grid.top), (x, grid.bottom)]), GRID_LINE, pixel, dash);
    }
    for y in borders(grid.top, grid.height()) {
        pen.dashes(&line(&[(grid.left, y), (grid.right, y)]), GRID_LINE, pixel, dash);
    }
}

/// About 1 across.
pub fn symbol(mut pen: Pen, symbol: usize, color: Color) {
    let up = -FRAC_PI_2;
    match symbol % 8 {
        0 => pen.fill(&circle(ORIGIN, 0.45), color),
        1 => pen.fill(&polygon(&[0.6; 3], up), color),
        2 => pen.fill(&slab(ORIGIN, 0.8, 0.8, 0.0), color),
        3 => pen.fill(&polygon(&[0.62, 0.27].repeat(5), up), color),
        4 => pen.stroke(&line(&[(-0.4, 0.0), (0.4, 0.0)]).and(line(&[(0.0, -0.4), (0.0, 0.4)])), color, 0.28),
        5 => pen.stroke(&circle(ORIGIN, 0.38), color, 0.22),
        6 => pen.stroke(&line(&[(-0.3, -0.35), (0.3, -0.35), (-0.3, 0.35), (0.3, 0.35)]), color, 0.22),
        _ => pen.fill(&polygon(&[0.6, 0.36, 0.6, 0.36], up), color),
    }
}

/// A car that faces east.
pub fn car(mut pen: Pen, look: Look, braking: bool) {
    if !pen.shows_detail() {
        return pen.square(ORIGIN, 0.8, look.body);
    }
    pen.fill(&slab(ORIGIN, 0.84, 0.52, 0.2), SHADOW);
    for x in [-0.21, 0.21] {
        pen.fill(&slab((x, 0.0), 0.15, 0.49, 0.03), INK);
    }
    pen.rimmed(&uneven_slab(ORIGIN, 0.73, 0.4, [0.1, 0.16, 0.16, 0.1]), look.body, WHITE, 0.045);
    pen.fill(&uneven_slab((-0.04, 0.0), 0.46, 0.32, [0.07, 0.12, 0.12, 0.07]), GLASS);
    pen.fill(&slab((-0.07, 0.0), 0.27, 0.325, 0.04), look.body.shade(0.12));
    symbol(pen.at((-0.07, 0.0), FRAC_PI_2).scaled(0.18), look.symbol, look.body.contrasting());
    for side in [-1.0, 1.0] {
        pen.fill(&slab((0.315, 0.115 * side), 0.05, 0.08, 0.025), hex(0xfff6cf));
        if braking {
            pen.fill(&circle((-0.38, 0.125 * side), 0.09), hex(0xff3228).faded(0.45));
        }
        pen.fill(
            &slab((-0.35, 0.125 * side), 0.045, 0.1, 0.02),
            hex(if braking { 0xff4438 } else { 0x7d1f22 }),
        );
    }
}

/// A pole with a flag for each colour.
pub fn flags(mut pen: Pen, looks: &[Look]) {
    let others = (looks.len() - 1) as f32;
    let spacing = FLAG_HEIGHT.min(0.8 / others.max(1.0));
    let top = -0.46 - spacing * others;
    pen.fill(&circle((-0.17, 0.24), 0.11), SHADOW);
    pen.fill(&circle((-0.2, 0.21), 0.085), WHITE);
    let cloth = line(&[(0.0, 0.02)])
        .wave((0.2, -0.08), (0.35, 0.12), (0.58, 0.02))
        .to((0.58, FLAG_HEIGHT))
        .wave((0.35, FLAG_HEIGHT + 0.1), (0.2, FLAG_HEIGHT - 0.1), (0.0, FLAG_HEIGHT));
    for (place, &look) in looks.iter().enumerate() {
        let mut pen = pen.at((-0.2, top + place as f32 * spacing), 0.0);
        pen.rimmed(&cloth, look.body, WHITE, 0.06);
        symbol(pen.at((0.3, 0.21), 0.0).scaled(0.2), look.symbol, look.body.contrasting());
    }
    let pole = line(&[(-0.2, 0.2), (-0.2, top)]);
    pen.stroke(&pole, WHITE, 0.09);
    pen.stroke(&pole, INK, 0.045);
}
