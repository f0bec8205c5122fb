//! Bridges, with their ramps and shadows. Those that touch are drawn as one.

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Direction};

use super::roads::{LaneMap, ROAD, WIDTH, runs_straight};
use crate::color::Ink;
use crate::figure::{Figure, drawing, group};
use crate::geometry::{ORIGIN, Point, angle, centre, offset};
use crate::layer::Layer;
use crate::outline::{Outline, line};
use crate::stamp::Stamp;

const DECK: Ink = Ink::Named("deck");
const SHADOW: Ink = Ink::Named("bridgeShadow");
/// A ramp gets lighter in this many steps.
const STEPS: u8 = 14;

/// What lies beyond one end of a deck.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum End {
    Deck,
    /// One cell of straight road, and then another deck. It stays up between them.
    Link,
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
            Some(other) if runs_straight(other, way) => {
                if map.get(other.cell.step(side)).is_some_and(is_deck) { End::Link } else { End::Straight }
            }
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
        // How far the structure reaches from the middle of the cell at each end, and whether it is level with the ground there.
        let [back, front] = self.ends.map(|end| match end {
            End::Deck => (0.505, false),
            End::Link => (1.005, false),
            End::Straight => (1.3, true),
            End::Other => (0.64, true),
        });
        let asphalt =
            [0, 1].map(|side| (if self.is_joined[side] { 0.505 } else { WIDTH / 2.0 }) * [-1.0, 1.0][side]);
        let side = |sense: f32, high: f32, low: f32| {
            let end = |(reach, is_low): (f32, bool), way: f32| {
                self.at(way * reach, sense * if is_low { low } else { high })
            };
            [end(back, -1.0), self.at(-0.5, sense * high), self.at(0.5, sense * high), end(front, 1.0)]
        };

        // The sun stands in the north-west.
        let [left, right] = if self.way == Direction::Right { [0.56, 0.8] } else { [0.8, 0.56] };
        let shadow = Vec::from_iter(
            side(-1.0, left, 0.42).into_iter().chain(side(1.0, right, 0.42).into_iter().rev()),
        );
        let mut figures = vec![(Layer::BridgeShadows, line(&shadow).closed().fill(SHADOW))];

        for (sense, (reach, is_low)) in [(-1.0f32, back), (1.0, front)] {
            let up_to = |share: f32| {
                let (near, far) = (0.49 * sense, (0.5 + share * (reach - 0.5)) * sense);
                self.slab([near.min(far), near.max(far)], asphalt)
            };
            let steps = (1..=STEPS)
                .filter(|_| is_low)
                .map(|step| up_to(f32::from(step) / f32::from(STEPS)).fill(Ink::Named("ramp")));
            figures.push((
                Layer::Ramps,
                group([up_to(1.0).fill(if is_low { ROAD } else { DECK })].into_iter().chain(steps)),
            ));
        }
        figures.push((Layer::Decks, self.slab([-0.505, 0.505], asphalt).fill(DECK)));

        for (sense, is_joined) in [-1.0, 1.0].into_iter().zip(self.is_joined) {
            if is_joined {
                let middle = line(&[self.at(-0.25, 0.5 * sense), self.at(0.25, 0.5 * sense)]);
                figures.push((Layer::Parapets, middle.band(Ink::Named("laneLine"), 0.045)));
                continue;
            }
            let wall = side(sense, 0.435, 0.435);
            figures.push((Layer::Walling, line(&wall).band(Ink::Named("parapetEdge"), 0.15)));
            figures.push((Layer::Parapets, line(&wall).band(Ink::Named("parapet"), 0.1)));
            let feet = [(wall[0], back.1), (wall[3], front.1)].into_iter().filter(|&(_, is_low)| is_low);
            figures.extend(feet.map(|(at, _)| (Layer::Parapets, drawing("abutment").at(at))));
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
