//! The cars of the traffic game, and the flags that both games have.

use std::f32::consts::FRAC_PI_2;

use greenwave_traffic::Kind;

use crate::color::{Ink, WHITE};
use crate::figure::{Figure, Sprite, drawing, group, tinted, variant};
use crate::geometry::Point;
use crate::outline::line;

const FLAG_HEIGHT: f32 = 0.38;
/// However many flags share a pole, they reach no higher than this above the first.
const TALLEST: f32 = 0.8;

/// The colour of a car that a level gives this one. It takes the glare off pure colours such as "red" and "blue".
pub fn paintwork([red, green, blue]: [u8; 3]) -> Ink {
    let softened = |part: u8, least: f32| (0.8 * f32::from(part) + least).round() as u8;
    Ink::Fixed([softened(red, 38.0), softened(green, 50.0), softened(blue, 44.0)])
}

/// A colour and kind of vehicle, with the symbol that tells it apart for those who can't see the colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Livery {
    pub rgb: [u8; 3],
    pub symbol: usize,
    pub kind: Kind,
}

impl Livery {
    pub fn body(self) -> Ink {
        paintwork(self.rgb)
    }

    /// The whole vehicle. It faces east, and leaves room for its lamps.
    pub fn car(self) -> Sprite {
        match self.halves() {
            Some([front, back]) => {
                group([back.figure.at((-0.5, 0.0)), front.figure.at((0.5, 0.0))]).framed(2.0, 0.64)
            }
            None if self.kind == Kind::Ambulance => self.marked("ambulance", -0.27).framed(0.96, 0.64),
            None => self.marked("car", -0.07).framed(0.96, 0.64),
        }
    }

    /// The front and the back of a long vehicle.
    pub fn halves(self) -> Option<[Sprite; 2]> {
        let (front, back) = match self.kind {
            Kind::Lorry => (self.marked("lorry-front", -0.25), "lorry-back"),
            Kind::Bus => (self.marked("bus-front", -0.14), "bus-back"),
            _ => return None,
        };
        Some([front, tinted(back, self.body())].map(|half| half.framed(1.32, 0.64)))
    }

    /// A drawing with the symbol on its roof, `ahead` of its middle.
    fn marked(self, name: &'static str, ahead: f32) -> Figure {
        group([tinted(name, self.body()), self.badge((ahead, 0.0), FRAC_PI_2, 0.2)])
    }

    pub fn badge(self, at: Point, angle: f32, size: f32) -> Figure {
        variant("symbols", self.symbol, self.body().contrasting()).placed(at, angle, size)
    }
}

/// A pole with a flag for each colour.
pub(crate) fn flags(liveries: &[Livery]) -> Sprite {
    let others = liveries.len().saturating_sub(1) as f32;
    let spacing = FLAG_HEIGHT.min(TALLEST / others.max(1.0));
    let top = -0.46 - spacing * others;
    let cloths = liveries.iter().enumerate().map(|(place, livery)| {
        let cloth = group([tinted("flag", livery.body()), livery.badge((0.3, 0.21), 0.0, 0.2)]);
        cloth.at((-0.2, top + place as f32 * spacing))
    });
    let pole = |ink, width| line(&[(-0.2, 0.2), (-0.2, top)]).stroke(ink, width);
    let parts = [drawing("flag-foot"), group(cloths), pole(WHITE, 0.09), pole(Ink::Named("ink"), 0.045)];
    group(parts).framed(1.0, 0.2 - 2.0 * top)
}
