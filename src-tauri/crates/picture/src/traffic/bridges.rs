//! Bridges, with their ramps and shadows. Those that touch are drawn as one.

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Direction};

use super::roads::{KERB, LaneMap, WIDTH, runs_straight};
use crate::color::Ink;
use crate::figure::{Figure, drawing, group};
use crate::geometry::{ORIGIN, Point, angle, centre, offset};
use crate::layer::Layer;
use crate::outline::{Outline, line};
use crate::stamp::Stamp;

const DECK: Ink = Ink::Named("deck");
const SHADOW: Ink = Ink::Named("bridgeShadow");
/// A ramp gets lighter in this many steps.
const STEPS: u8 = 6;

/// What lies beyond one end of a deck.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum End {
    Deck,
    /// A straight road, which has room for a whole ramp.
    Straight,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Span {
    /// Right or down.
    way: Direction,
    /// Behind and ahead.
    ends: [End; 2],
    /// On the left and on the right: whether another deck runs alongside.
    is_joined: [bool; 2],
}

pub(super) fn bridges(map: &LaneMap) -> Vec<Stamp> {
    let spans = map.lanes.iter().filter(|lane| lane.bridge).map(|lane| {
        let way = if lane.turned { Direction::Down } else { Direction::Right };
        let is_deck = |other: &Lane| other.bridge && other.turned == lane.turned;
        let end = |side| match map.get(lane.cell.step(side)) {
            Some(other) if is_deck(other) => End::Deck,
            Some(other) if runs_straight(other, way) => End::Straight,
            _ => End::Other,
        };
        let is_joined = [way.turned_left(), way.turned_right()]
            .map(|side| map.get(lane.cell.step(side)).is_some_and(is_deck));
        (Span { way, ends: [end(way.opposite()), end(way)], is_joined }, centre(lane.cell))
    });
    Stamp::by_kind(spans, Span::figures)
}

impl Span {
    fn at(self, ahead: f32, aside: f32) -> Point {
        offset(ORIGIN, self.way, ahead, aside)
    }

    /// Its corners are in clockwise order.
    fn slab(self, [back, front]: [f32; 2], [left, right]: [f32; 2]) -> Outline {
        line(&[self.at(back, left), self.at(front, left), self.at(front, right), self.at(back, right)])
            .closed()
    }

    fn figures(self) -> Vec<(Layer, Figure)> {
        let [back, front] = self.ends.map(|end| match end {
            End::Deck => 0.0,
            End::Straight => 0.75,
            End::Other => 0.14,
        });
        let asphalt =
            [0, 1].map(|side| (if self.is_joined[side] { 0.505 } else { WIDTH / 2.0 }) * [-1.0, 1.0][side]);
        let mut figures = Vec::new();

        // The sun stands in the north-west.
        let [left, right] = if self.way == Direction::Right { [0.55, 0.76] } else { [0.76, 0.55] };
        let taper = |ramp: f32, wide: f32| if ramp > 0.0 { 0.4 } else { wide };
        let shadow = [
            (-0.505 - back, -taper(back, left)),
            (-0.4, -left),
            (0.45, -left),
            (0.505 + front, -taper(front, left)),
            (0.505 + front, taper(front, right)),
            (0.45, right),
            (-0.4, right),
            (-0.505 - back, taper(back, right)),
        ];
        figures.push((
            Layer::BridgeShadows,
            line(&shadow.map(|(ahead, aside)| self.at(ahead, aside))).closed().fill(SHADOW),
        ));

        let mut ramps = Vec::new();
        for (sense, length) in [(-1.0f32, back), (1.0, front)].into_iter().filter(|&(_, length)| length > 0.0)
        {
            let up_to = |share: f32| {
                let (near, far) = (0.49 * sense, (0.51 + share * length) * sense);
                self.slab([near.min(far), near.max(far)], asphalt)
            };
            ramps.push(up_to(1.0).fill(super::roads::ROAD));
            ramps.extend(
                (1..=STEPS).map(|step| up_to(f32::from(step) / f32::from(STEPS)).fill(Ink::Named("ramp"))),
            );
        }
        figures.push((Layer::Ramps, group(ramps)));

        figures.push((Layer::Decks, self.slab([-0.505, 0.505], [-0.5, 0.5]).fill(KERB)));
        figures.push((Layer::Decks, self.slab([-0.505, 0.505], asphalt).fill(DECK)));
        for (sense, is_joined) in [-1.0, 1.0].into_iter().zip(self.is_joined) {
            if is_joined {
                let middle = line(&[self.at(-0.25, 0.5 * sense), self.at(0.25, 0.5 * sense)]);
                figures.push((Layer::Parapets, middle.band(Ink::Named("laneLine"), 0.045)));
                continue;
            }
            let foot = |ramp: f32| if ramp > 0.0 { 0.41 } else { 0.45 } * sense;
            let wall = [
                (-0.5 - back, foot(back)),
                (-0.5, 0.45 * sense),
                (0.5, 0.45 * sense),
                (0.5 + front, foot(front)),
            ];
            let wall = || line(&wall.map(|(ahead, aside)| self.at(ahead, aside)));
            figures.push((Layer::Parapets, wall().stroke(Ink::Named("parapetEdge"), 0.125)));
            figures.push((Layer::Parapets, wall().stroke(Ink::Named("parapet"), 0.08)));
        }
        figures
    }
}

/// The wall along a side of each of these cells, where a road crosses water.
pub(super) fn parapets(sides: impl Iterator<Item = (Cell, Direction)>) -> Vec<Stamp> {
    Stamp::by_kind(sides.map(|(cell, side)| (side, centre(cell))), |side| {
        let shade = matches!(side, Direction::Down | Direction::Right).then(|| {
            (
                Layer::RoadShadows,
                line(&[-0.505, 0.505].map(|it| offset(ORIGIN, side, 0.55, it)))
                    .band(Ink::Named("shadow"), 0.24),
            )
        });
        shade.into_iter().chain([(Layer::Ramps, drawing("river-wall").turned(angle(side)))])
    })
}
