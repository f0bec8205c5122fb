//! What both kinds of board are drawn with. `ui/src/board/art` puts the same drawings together for the window.

use std::f32::consts::FRAC_PI_2;

use super::color::{Color, WHITE, named};
use super::pen::{Area, Pen};
use super::shape::{line, slab};

pub const ORIGIN: (f32, f32) = (0.0, 0.0);
const FLAG_HEIGHT: f32 = 0.38;
/// The width of the frame around a board.
const RIM: f32 = 0.12;

/// A colour of car, with the symbol that tells it apart for those who can't see the colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub body: Color,
    pub symbol: usize,
}

/// The slab that a board lies on, with `top` inside its frame. `grid` runs along the outer edges of its cells.
pub fn plate(pen: &mut Pen, grid: Area, color: Color, top: impl FnOnce(&mut Pen)) {
    let outline = slab(grid.centre(), grid.width() + RIM, grid.height() + RIM, 0.24);
    for spread in [0.16, 0.24, 0.32, 0.4] {
        pen.at((0.02, 0.07), 0.0).stroke(&outline, named("plateShadow"), spread);
    }
    pen.fill(&outline, color);
    top(pen);
    pen.stroke(&outline, named("plate"), RIM);
}

/// Chequers and thin dashed borders, unless the cells are too small for them.
pub fn cells(pen: &mut Pen, grid: Area) {
    if !pen.shows_detail() {
        return;
    }
    for row in 1..=grid.height() as u16 {
        for column in (1 + row % 2..=grid.width() as u16).step_by(2) {
            pen.square((column.into(), row.into()), 1.0, named("chequer"));
        }
    }
    let (pixel, dash) = (pen.pixel, 0.5 / (0.12 / pen.pixel).round().max(2.0));
    let borders = |first: f32, cells: f32| (1..cells as u16).map(move |n| first + f32::from(n) + pixel / 2.0);
    for x in borders(grid.left, grid.width()) {
        pen.dashes(&line(&[(x, grid.top), (x, grid.bottom)]), named("gridLine"), pixel, dash);
    }
    for y in borders(grid.top, grid.height()) {
        pen.dashes(&line(&[(grid.left, y), (grid.right, y)]), named("gridLine"), pixel, dash);
    }
}

/// About 1 across.
pub fn symbol(mut pen: Pen, symbol: usize, color: Color) {
    pen.variant("symbols", symbol, color);
}

/// A car that faces east.
pub fn car(mut pen: Pen, look: Look, braking: bool) {
    if !pen.shows_detail() {
        return pen.square(ORIGIN, 0.8, look.body);
    }
    pen.tinted("car", look.body);
    symbol(pen.at((-0.07, 0.0), FRAC_PI_2).scaled(0.2), look.symbol, look.body.contrasting());
    if braking {
        pen.stencil("brake-lights");
    }
}

/// A pole with a flag for each colour.
pub fn flags(mut pen: Pen, looks: &[Look]) {
    let others = (looks.len() - 1) as f32;
    let spacing = FLAG_HEIGHT.min(0.8 / others.max(1.0));
    let top = -0.46 - spacing * others;
    pen.stencil("flag-foot");
    for (place, &look) in looks.iter().enumerate() {
        let mut pen = pen.at((-0.2, top + place as f32 * spacing), 0.0);
        pen.tinted("flag", look.body);
        symbol(pen.at((0.3, 0.21), 0.0).scaled(0.2), look.symbol, look.body.contrasting());
    }
    let pole = line(&[(-0.2, 0.2), (-0.2, top)]);
    pen.stroke(&pole, WHITE, 0.09);
    pen.stroke(&pole, named("ink"), 0.045);
}
