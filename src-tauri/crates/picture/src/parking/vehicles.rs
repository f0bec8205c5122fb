//! Cars and trucks, a cell wide and of any length. Each is laid out facing east and then turned.

use greenwave_parking::{Axis, Spot};
use greenwave_traffic::Direction;

use crate::cars::Livery;
use crate::color::{Ink, WHITE};
use crate::figure::{Figure, Sprite, drawing, group, text, tinted, variant};
use crate::geometry::{ORIGIN, Point, angle, offset};
use crate::outline::{Outline, circle, line, rounded_box};

/// The symbol on the target and on its flag.
const STAR: usize = 3;
const LOAD_WIDTH: f32 = 0.78;
/// What a vehicle leaves free at each end of its cells.
const GAP: f32 = 0.08;
/// From the nose to the load.
const CAB: f32 = 0.83;

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Vehicle {
    pub name: String,
    pub color: [u8; 3],
    /// The top-left cell.
    pub at: Spot,
    pub axis: Axis,
    pub length: i32,
    /// Whether it is marked as the one to get out.
    pub target: bool,
}

impl Vehicle {
    pub fn new(name: String, color: [u8; 3], at: Spot, axis: Axis, length: i32, target: bool) -> Self {
        Self { name, color, at, axis, length, target }
    }

    /// Where its middle is when it has slid right or down by some cells.
    pub(crate) fn middle(&self, slid: f32) -> Point {
        let (x, y, along) =
            (self.at.column as f32, self.at.row as f32, slid + (self.length - 1) as f32 / 2.0);
        if self.axis == Axis::Horizontal { (x + along, y) } else { (x, y + along) }
    }

    /// That of its flag.
    pub(crate) fn livery(&self) -> Livery {
        Livery { rgb: self.color, symbol: STAR, kind: greenwave_traffic::Kind::Car }
    }

    /// Around its middle.
    pub(crate) fn sprite(&self, facing: Direction) -> Sprite {
        let (length, is_truck) = (self.length as f32, self.length > 2);
        let (width, height) = if facing.is_horizontal() { (length, 1.0) } else { (1.0, length) };
        let shadow =
            rounded_box((0.035, 0.055), width - 0.13, height - 0.13, if is_truck { 0.14 } else { 0.28 });
        let (body, roof) = if is_truck { self.truck() } else { self.car() };
        let badge = self.badge().map(|badge| badge.at(offset(ORIGIN, facing, roof, 0.0)));
        let parts = [shadow.fill(Ink::Named("shadow")), body.turned(angle(facing))];
        group(parts.into_iter().chain(badge)).framed(width + 0.1, height + 0.1)
    }

    fn body(&self) -> Ink {
        Ink::Fixed(self.color)
    }

    fn nose(&self) -> f32 {
        self.length as f32 / 2.0 - GAP
    }

    /// With how far ahead of the middle its roof is.
    fn car(&self) -> (Figure, f32) {
        let mut parts = vec![tinted("saloon-body", self.body())];
        parts.extend(self.stripes(-self.nose(), self.nose()));
        parts.push(tinted("saloon-top", self.body()));
        (group(parts), -0.14)
    }

    /// With how far ahead of the middle its load's roof is.
    fn truck(&self) -> (Figure, f32) {
        let (body, back, front) = (self.body(), -self.nose(), self.nose() - CAB);
        let (middle, length) = ((back + front) / 2.0, front - back);
        let axles = [back + 0.36, back + 0.72].into_iter().chain((length > 2.5).then_some(front - 0.36));
        let load = rounded_box((middle, 0.0), length, LOAD_WIDTH, 0.06);
        let gaps = (length / 0.2).round();
        let ribs = (1..gaps as u16)
            .map(|rib| back + 0.08 + (length - 0.16) * f32::from(rib) / gaps)
            .filter(|x| (x - middle).abs() > 0.3)
            .fold(Outline::default(), |ribs, x| ribs.jump((x, -0.25)).to((x, 0.25)));

        let mut parts: Vec<_> = axles.map(|x| drawing("axle").at((x, 0.0))).collect();
        parts.extend([
            tinted("cab", body).at((self.nose(), 0.0)),
            load.clone().stroke(WHITE, 0.05),
            load.fill(body),
            rounded_box((middle, 0.0), length - 0.16, LOAD_WIDTH - 0.14, 0.03).fill(body.shade(0.2)),
            ribs.stroke(body, 0.035),
        ]);
        parts.extend(self.stripes(back, front));
        parts.push(drawing("rear-lamps").at((back, 0.0)));
        (group(parts), middle)
    }

    /// Racing stripes tell the target from the rest, whatever its colour.
    fn stripes(&self, from: f32, to: f32) -> Option<Figure> {
        let stripes = || line(&[(from, -0.075), (to, -0.075)]).jump((from, 0.075)).to((to, 0.075));
        self.target.then(|| stripes().band(self.body().contrasting(), 0.085))
    }

    /// Upright, whichever way the vehicle faces. A long name is left out, as it could not be read.
    fn badge(&self) -> Option<Figure> {
        let (body, letters) = (self.body(), self.name.chars().count());
        if self.target {
            let star = variant("symbols", STAR, body).placed(ORIGIN, 0.0, 0.3);
            return Some(group([circle(ORIGIN, 0.225).fill(body.contrasting()), star]));
        }
        (letters <= 3)
            .then(|| text(&self.name, 0.39 - 0.055 * letters as f32, body.shade(0.14).contrasting()))
    }
}
