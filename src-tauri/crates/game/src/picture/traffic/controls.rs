//! Signs, lights and bridges, each around (0, 0).

use std::f32::consts::{FRAC_PI_2, FRAC_PI_8};

use greenwave_traffic::Sign;
use greenwave_traffic::sim::Lamp;

use super::roads::WIDTH;
use crate::picture::art::ORIGIN;
use crate::picture::color::{Color, DECK, INK, SHADOW, WHITE, hex};
use crate::picture::lettering;
use crate::picture::pen::Pen;
use crate::picture::shape::{circle, line, polygon, slab};

const SIGN_RED: Color = hex(0xdc2f2f);

fn glow(lamp: Lamp) -> Color {
    match lamp {
        Lamp::Red => hex(0xff4b3e),
        Lamp::Amber => hex(0xffc12e),
        Lamp::Green => hex(0x35e08a),
    }
}

pub fn sign(mut pen: Pen, sign: Sign) {
    match sign {
        Sign::Stop => {
            pen.fill(&circle((0.025, 0.03), 0.245), SHADOW);
            pen.rimmed(&polygon(&[0.225; 8], FRAC_PI_8), SIGN_RED, WHITE, 0.05);
            lettering::write(pen, "STOP", 0.095, WHITE);
        }
        Sign::Yield => {
            let (mut pen, triangle) = (pen.at((0.0, -0.05), 0.0), polygon(&[0.25; 3], FRAC_PI_2));
            pen.stroke(&triangle, WHITE, 0.12);
            pen.rimmed(&triangle, SIGN_RED, SIGN_RED, 0.07);
            pen.fill(&polygon(&[0.16; 3], FRAC_PI_2), WHITE);
        }
    }
}

/// A signal head. The place of the lit lamp tells as much as its colour. With no lamp given, all three glow.
pub fn light(mut pen: Pen, lit: Option<Lamp>) {
    pen.fill(&slab((0.03, 0.035), 0.26, 0.6, 0.1), SHADOW);
    pen.rimmed(&slab(ORIGIN, 0.23, 0.57, 0.09), hex(0x1c232d), WHITE, 0.04);
    for (lamp, y) in [(Lamp::Red, -0.17), (Lamp::Amber, 0.0), (Lamp::Green, 0.17)] {
        let color = if lit.is_none_or(|lit| lit == lamp) { glow(lamp) } else { hex(0x3d4654) };
        pen.fill(&circle((0.0, y), if lit == Some(lamp) { 0.088 } else { 0.066 }), color);
    }
}

/// On a road that runs east: a row of teeth where cars yield, and else a bar, in the colour of its light.
pub fn stop_line(mut pen: Pen, sign: Option<Sign>, lit: Option<Lamp>) {
    if sign != Some(Sign::Yield) {
        return pen.fill(&slab((0.45, 0.0), 0.1, WIDTH, 0.0), lit.map_or(WHITE, glow));
    }
    for y in [-0.27, -0.09, 0.09, 0.27] {
        pen.fill(&line(&[(0.52, y - 0.075), (0.52, y + 0.075), (0.38, y)]), WHITE);
    }
}

/// The upper deck, which runs from west to east.
pub fn bridge(mut pen: Pen) {
    pen.fill(&slab((0.0, 0.06), 0.86, 1.04, 0.05), hex(0x141a28).faded(0.35));
    for (length, opacity) in [(1.2, 0.3), (1.05, 0.4), (0.88, 1.0)] {
        pen.fill(&slab(ORIGIN, length, WIDTH, 0.0), DECK.faded(opacity));
    }
    for side in [-1.0, 1.0] {
        let rail =
            line(&[(-0.58, 0.47), (-0.46, 0.39), (0.46, 0.39), (0.58, 0.47)].map(|(x, y)| (x, y * side)));
        pen.stroke(&rail, INK, 0.11);
        pen.stroke(&rail, WHITE, 0.07);
    }
    for x in [-0.3, 0.0, 0.3] {
        pen.fill(&slab((x, 0.0), 0.16, 0.04, 0.0), WHITE);
    }
}
