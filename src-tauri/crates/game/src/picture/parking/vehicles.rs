//! Cars and trucks, a cell wide and of any length. Each is painted facing east and then turned.

use greenwave_parking::Axis;

use crate::parking::VehicleView;
use crate::picture::art::{self, Look, ORIGIN};
use crate::picture::color::{Color, WHITE, named};
use crate::picture::lettering;
use crate::picture::pen::Pen;
use crate::picture::shape::{around, circle, line, slab};

/// The symbol on the target and on its flag.
pub const STAR: usize = 3;
const LOAD_WIDTH: f32 = 0.78;
/// What a vehicle leaves free at each end of its cells.
const GAP: f32 = 0.08;
/// From the nose to the load.
const CAB: f32 = 0.83;

pub fn color(vehicle: &VehicleView) -> Color {
    Color::parse(&vehicle.color)
}

/// Around the vehicle's middle. `facing` is an angle.
pub fn paint(mut pen: Pen, vehicle: &VehicleView, facing: f32) {
    let (body, length, is_truck) = (color(vehicle), vehicle.length as f32, vehicle.length > 2);
    let (width, height) = if vehicle.axis == Axis::Horizontal { (length, 1.0) } else { (1.0, length) };
    pen.fill(
        &slab((0.035, 0.055), width - 0.13, height - 0.13, if is_truck { 0.14 } else { 0.28 }),
        named("shadow"),
    );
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
    pen.tinted("saloon-body", body);
    if is_target {
        stripes(pen, [-nose, nose], body);
    }
    pen.tinted("saloon-top", body);
    -0.14
}

/// Returns how far ahead of the middle its load's roof is.
fn truck(pen: &mut Pen, nose: f32, body: Color, is_target: bool) -> f32 {
    let (back, front) = (-nose, nose - CAB);
    let (middle, length) = ((back + front) / 2.0, front - back);
    for (id, x) in [("axle", back + 0.36), ("axle", back + 0.72), ("cab", nose)] {
        pen.at((x, 0.0), 0.0).tinted(id, body);
    }
    pen.rimmed(&slab((middle, 0.0), length, LOAD_WIDTH, 0.06), body, WHITE, 0.05);
    pen.fill(&slab((middle, 0.0), length - 0.16, LOAD_WIDTH - 0.14, 0.03), body.shade(0.2));
    let ribs = (length / 0.2).round();
    let places = (1..ribs as u8).map(|rib| back + 0.08 + (length - 0.16) * f32::from(rib) / ribs);
    for x in places.filter(|x| (x - middle).abs() > 0.3) {
        pen.stroke(&line(&[(x, -0.25), (x, 0.25)]), body, 0.035);
    }
    if is_target {
        stripes(pen, [back, front], body);
    }
    pen.at((back, 0.0), 0.0).stencil("rear-lamps");
    middle
}

fn stripes(pen: &mut Pen, [from, to]: [f32; 2], body: Color) {
    for y in [-0.075, 0.075] {
        pen.band(&line(&[(from, y), (to, y)]), body.contrasting(), 0.085);
    }
}
