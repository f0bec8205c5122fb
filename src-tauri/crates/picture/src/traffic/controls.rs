//! Signs and lights, and the lines at which cars wait for them.

use std::collections::BTreeMap;

use greenwave_traffic::analysis::Survey;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::piece::Role;
use greenwave_traffic::sim::Lamp;
use greenwave_traffic::{Cell, Design, Direction, Level, Piece};
use serde::Serialize;
use ts_rs::TS;

use crate::figure::{Figure, drawing, group};
use crate::geometry::{Point, angle, centre, offset};
use crate::layer::Layer;
use crate::stamp::Stamp;

/// A sign, or else a light.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
#[ts(rename = "ControlView")]
pub struct Control {
    pub(crate) cell: Cell,
    pub(crate) sign: Option<Piece>,
    /// The way in which the cars that it governs leave the cell.
    pub(crate) facing: Direction,
    /// Where its post stands, in hundredths of a cell: ahead of the cell's middle, and to the driver's right.
    post: (i8, i8),
}

impl Control {
    pub(crate) fn post(&self) -> Point {
        let (ahead, aside) = self.post;
        offset(centre(self.cell), self.facing, f32::from(ahead) / 100.0, f32::from(aside) / 100.0)
    }
}

pub(super) fn find(level: &Level, design: &Design, survey: &Survey) -> Vec<Control> {
    let mut headings = BTreeMap::new();
    for approach in survey.junctions.iter().flat_map(|junction| &junction.approaches) {
        headings.entry(approach.cell).or_insert(approach.heading);
    }
    let control = |(cell, sign)| {
        let facing = headings.get(&cell).copied().unwrap_or_else(|| way_on(level, &survey.lanes, cell));
        Control { cell, sign, facing, post: post(design, cell, facing) }
    };
    let signs = design.all_signs().into_iter().map(|(cell, sign)| (cell, Some(sign)));
    design.lights().into_iter().map(|cell| (cell, None)).chain(signs).map(control).collect()
}

/// On the kerb to the driver's right, unless a road runs there. Between two roads only the corner is free.
fn post(design: &Design, cell: Cell, facing: Direction) -> (i8, i8) {
    match [facing.turned_left(), facing.turned_right()]
        .map(|side| design.roads.contains_key(&cell.step(side)))
    {
        [_, false] => (0, 55),
        [false, true] => (0, -55),
        [true, true] => (46, 48),
    }
}

/// The way in which cars are likely to leave a cell that is no approach.
fn way_on(level: &Level, lanes: &[Lane], cell: Cell) -> Direction {
    let lane = lanes.binary_search_by_key(&cell, |lane| lane.cell).ok().map(|index| &lanes[index]);
    lane.and_then(|lane| lane.arrows.first().map(|&(_, out)| out).or_else(|| lane.entered.iter().next()))
        .or_else(|| level.inward(cell))
        .unwrap_or(Direction::Right)
}

pub(super) fn signs_and_lines(controls: &[Control]) -> Vec<Stamp> {
    let lines = controls.iter().map(|it| ((it.sign, it.facing), centre(it.cell)));
    let mut stamps = Stamp::by_kind(lines, |(sign, facing)| {
        [(Layer::StopLines, drawing(line(sign)).turned(angle(facing)))]
    });
    let signs = controls.iter().filter_map(|it| Some((it.sign?, it.post())));
    stamps.extend(Stamp::by_kind(signs, |sign| [(Layer::Signs, drawing(sign.facts().drawing))]));
    stamps
}

/// The drawing on the road in front of a sign, or else a light.
fn line(sign: Option<Piece>) -> &'static str {
    match sign.map(|sign| sign.facts().role) {
        Some(Role::Sign { line, .. }) => line,
        _ => "stop-line",
    }
}

/// A signal head, which stands at its [`Control::post`]. With no lamp given, all three glow.
pub(crate) fn light(lit: Option<Lamp>) -> Figure {
    let lamps = match lit {
        Some(Lamp::Red) => "light-red",
        Some(Lamp::Amber) => "light-amber",
        Some(Lamp::Green) => "light-green",
        None => "light-idle",
    };
    group([drawing(Piece::Light.facts().drawing), drawing(lamps)])
}

/// The stop line as its light shows it, in a cell that cars leave to the east.
pub(crate) fn lit_line(lit: Lamp) -> Figure {
    let line = match lit {
        Lamp::Red => "line-red",
        Lamp::Amber => "line-amber",
        Lamp::Green => "line-green",
    };
    drawing(line).at((0.45, 0.0))
}

/// Looking for a drawing that is missing panics, and names it.
#[test]
fn every_piece_has_its_drawing_and_every_sign_its_line() {
    let lines = Piece::signs().map(|sign| line(Some(sign)));
    for name in Piece::ALL.iter().map(|piece| piece.facts().drawing).chain(lines) {
        let bounds = drawing(name).bounds();
        assert!((0.4..1.5).contains(&bounds.width().max(bounds.height())), "{name} is {bounds:?}");
    }
}
