//! Signs and lights, each around (0, 0).

use greenwave_traffic::Piece;
use greenwave_traffic::piece::Role;
use greenwave_traffic::sim::Lamp;

use crate::picture::pen::Pen;

/// The drawings of a lit lamp, and of the line that goes with it.
fn drawings(lamp: Lamp) -> (&'static str, &'static str) {
    match lamp {
        Lamp::Red => ("light-red", "line-red"),
        Lamp::Amber => ("light-amber", "line-amber"),
        Lamp::Green => ("light-green", "line-green"),
    }
}

/// A sign, or else a signal head. With no lamp given, all three glow.
pub fn post(mut pen: Pen, sign: Option<Piece>, lit: Option<Lamp>) {
    match sign {
        Some(sign) => pen.stencil(sign.facts().drawing),
        None => {
            pen.stencil("light");
            pen.stencil(lit.map_or("light-idle", |lamp| drawings(lamp).0));
        }
    }
}

/// On a road that runs east: a row of teeth where cars yield, and else a bar, as its light shows it.
pub fn stop_line(mut pen: Pen, sign: Option<Piece>, lit: Option<Lamp>) {
    match (sign.map(|sign| sign.facts().role), lit) {
        (Some(Role::Sign { line, .. }), _) => pen.stencil(line),
        (None, Some(lamp)) => pen.at((0.45, 0.0), 0.0).stencil(drawings(lamp).1),
        _ => pen.stencil("stop-line"),
    }
}
