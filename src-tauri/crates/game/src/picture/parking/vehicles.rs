//! Cars and trucks, a cell wide and of any length. Each is painted facing east and then turned.

use greenwave_parking::Axis;

use crate::parking::VehicleView;
use crate::picture::art::{self, GLASS, Look, ORIGIN};
use crate::picture::color::{Color, INK, SHADOW, WHITE, hex};
use crate::picture::lettering;
use crate::picture::pen::Pen;
use crate::picture::shape::{around, circle, line, slab, uneven_slab};

/// The symbol on the target and on its flag.
pub const STAR: usize = 3;
const WIDTH: f32 = 0.74;
/// What a vehicle leaves free at each end of its cells.
const GAP: f32 = 0.08;
const CAB: f32 = 0.74;
const GLINT: Color = WHITE.faded(0.5);

pub fn color(vehicle: &VehicleView) -> Color {
    hex(u32::from_str_radix(vehicle.color.trim_start_matches('#'), 16).expect("a view's colours are #rrggbb"))
}

/// Around the vehicle's middle. `facing` is an angle.
pub fn paint(mut pen: Pen, vehicle: &VehicleView, facing: f32) {
    let (body, length, is_truck) = (color(vehicle), vehicle.length as f32, vehicle.length > 2);
    let (width, height) = if vehicle.axis == Axis::Horizontal { (length, 1.0) } else { (1.0, length) };
    pen.fill(&slab((0.035, 0.055), width - 0.13, height - 0.13, if is_truck { 0.14 } else { 0.28 }), SHADOW);
    let draw = if is_truck { truck } else { car };
    let roof = draw(&mut pen.at(ORIGIN, facing), length / 2.0 - GAP, body, vehicle.target);

    let mut pen = pen.at(around(ORIGIN, roof, facing), 0.0);
    match vehicle.name.len() {
        _ if vehicle.target => {
            pen.fill(&circle(ORIGIN, 0.225), body.contrasting());
            art::symbol(pen.scaled(0.3), STAR, body);
        }
        letters @ 1..=2 => {
            let height = if letters == 1 { 0.24 } else { 0.19 };
            lettering::write(pen, &vehicle.name, height, body.shade(0.14).contrasting());
        }
        _ => {}
    }
}

pub fn flag(vehicle: &VehicleView) -> Look {
    Look { body: color(vehicle).paintwork(), symbol: STAR }
}

/// Returns how far ahead of the middle its roof is.
fn car(pen: &mut Pen, nose: f32, body: Color, is_target: bool) -> f32 {
    wheels(pen, &[-0.53, 0.53]);
    panel(pen, [-nose, nose], WIDTH, [0.2, 0.29], body);
    if is_target {
        stripes(pen, [-nose, nose], body);
    }
    pen.fill(&uneven_slab((-0.1, 0.0), 1.1, 0.61, [0.15, 0.24, 0.24, 0.15]), GLASS);
    for side in [-1.0, 1.0] {
        pen.stroke(&line(&[(-0.57, 0.3 * side), (-0.42, 0.23 * side)]), body, 0.04);
        pen.stroke(&line(&[(0.3, 0.3 * side), (0.14, 0.23 * side)]), body, 0.04);
    }
    pen.fill(&slab((-0.14, 0.0), 0.64, 0.52, 0.08), body.shade(0.14));
    pen.stroke(&line(&[(0.31, -0.15), (0.345, -0.02)]), GLINT, 0.03);
    lamps(pen, nose, 0.27, body);
    -0.14
}

/// Returns how far ahead of the middle its load's roof is.
fn truck(pen: &mut Pen, nose: f32, body: Color, is_target: bool) -> f32 {
    let (back, front) = (-nose, nose - CAB - 0.09);
    let (middle, length) = ((back + front) / 2.0, front - back);
    wheels(pen, &[back + 0.36, back + 0.72, nose - 0.36]);
    pen.fill(&slab((front, 0.0), 0.5, 0.34, 0.0), INK);
    panel(pen, [nose - CAB, nose], WIDTH - 0.03, [0.07, 0.2], body);
    pen.fill(&uneven_slab((nose - 0.33, 0.0), 0.3, 0.59, [0.03, 0.13, 0.13, 0.03]), GLASS);
    pen.fill(&slab((nose - 0.52, 0.0), 0.33, 0.55, 0.06), body.shade(0.14));
    panel(pen, [back, front], WIDTH + 0.04, [0.06; 2], body);
    pen.fill(&slab((middle, 0.0), length - 0.16, WIDTH - 0.1, 0.03), body.shade(0.2));
    let ribs = (length / 0.2).round();
    let places = (1..ribs as u8).map(|rib| back + 0.08 + (length - 0.16) * f32::from(rib) / ribs);
    for x in places.filter(|x| (x - middle).abs() > 0.3) {
        pen.stroke(&line(&[(x, -0.25), (x, 0.25)]), body, 0.035);
    }
    if is_target {
        stripes(pen, [back, front], body);
    }
    lamps(pen, nose, nose - 0.36, body);
    middle
}

fn wheels(pen: &mut Pen, axles: &[f32]) {
    for &x in axles {
        pen.fill(&slab((x, 0.0), 0.3, WIDTH + 0.12, 0.05), hex(0x1b212b));
    }
}

/// With the corner radii of its back and its front.
fn panel(pen: &mut Pen, [from, to]: [f32; 2], width: f32, [back, front]: [f32; 2], body: Color) {
    let outline = uneven_slab(((from + to) / 2.0, 0.0), to - from, width, [back, front, front, back]);
    pen.rimmed(&outline, body, WHITE, 0.05);
}

fn stripes(pen: &mut Pen, [from, to]: [f32; 2], body: Color) {
    for y in [-0.075, 0.075] {
        pen.band(&line(&[(from, y), (to, y)]), body.contrasting(), 0.085);
    }
}

fn lamps(pen: &mut Pen, nose: f32, mirror: f32, body: Color) {
    for side in [-1.0, 1.0] {
        pen.fill(&slab((nose - 0.085, 0.21 * side), 0.08, 0.15, 0.04), hex(0xfff6cf));
        pen.fill(&slab((0.04 - nose, 0.22 * side), 0.06, 0.16, 0.025), hex(0x8c1f24));
        pen.fill(&slab((mirror, 0.4 * side), 0.07, 0.11, 0.03), body.shade(-0.15));
    }
}
