//! A line in each colour along its routes. A broken route is dotted, and ends in a cross.

use fnv::FnvHashSet;
use greenwave_traffic::route::Route;
use greenwave_traffic::{Cell, Direction, Level};

use super::roundabouts::Roundabouts;
use crate::cars::Livery;
use crate::figure::{Paint, tinted};
use crate::geometry::{ORIGIN, Point, centre, offset};
use crate::layer::Layer;
use crate::outline::Outline;
use crate::stamp::Stamp;

/// Where each colour's line runs, to the right of the road's middle. The middle is left to the arrows.
const TRACKS: [f32; 6] = [0.29, -0.29, 0.215, -0.215, 0.14, -0.14];

/// On a roundabout, a line crosses a cell in this many steps.
const STEPS: u8 = 6;

/// A straight run, and the bend at its end. The first of a route begins in the middle of its cell, and the last has
/// no bend.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Leg {
    from: Cell,
    to: Cell,
    heading: Direction,
    is_first: bool,
    turn: Option<Direction>,
}

pub(super) fn routes(
    level: &Level,
    routes: &[Route],
    liveries: &[Livery],
    roundabouts: &Roundabouts,
) -> Vec<Stamp> {
    // Many routes may share a road, and what they share is drawn once.
    let mut drawn = FnvHashSet::default();
    let stamp = |route: &Route| {
        let (livery, is_connected) = (liveries[route.flow], route.is_connected());
        let (ink, aside) = (livery.body().on_asphalt(), TRACKS[livery.symbol % TRACKS.len()]);
        let mut legs = legs(&route.with_gates(level));
        legs.retain(|&leg| drawn.insert((livery.symbol, is_connected, leg)));
        let last = *legs.last()?;
        let line = legs.into_iter().fold(Outline::default(), |line, leg| leg.trace(line, aside, roundabouts));
        let paint = Paint::Trace { ink, width: 0.055, dashes: (!is_connected).then_some([0.05, 0.15]) };
        let cross = (!is_connected && last.turn.is_none())
            .then(|| tinted("route-end", ink).at(offset(centre(last.to), last.heading, 0.0, aside)));
        let figures = [line.painted(paint)].into_iter().chain(cross);
        Some(Stamp::new(figures.map(|figure| (Layer::Routes, figure)), vec![ORIGIN]))
    };
    routes.iter().filter_map(stamp).collect()
}

fn legs(cells: &[Cell]) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    for &[from, to] in cells.array_windows() {
        match legs.last_mut() {
            Some(leg) if from.step(leg.heading) == to => leg.to = to,
            last => {
                let Some(heading) = from.toward(to) else { break };
                let is_first = last.is_none();
                last.into_iter().for_each(|leg| leg.turn = Some(heading));
                legs.push(Leg { from, to, heading, is_first, turn: None });
            }
        }
    }
    legs
}

impl Leg {
    fn trace(self, line: Outline, aside: f32, roundabouts: &Roundabouts) -> Outline {
        let start = offset(centre(self.from), self.heading, if self.is_first { 0.0 } else { 0.5 }, aside);
        let end = offset(centre(self.to), self.heading, 0.0, aside);
        let line = line.jump(roundabouts.at(centre(self.from)).map_or(start, |ring| ring.alongside(start)));
        let Some(out) = self.turn else { return self.straight(line, end, aside, roundabouts) };
        let (before, after) =
            (offset(end, self.heading, -0.5, 0.0), offset(centre(self.to), out, 0.5, aside));
        let (line, corner) = (self.straight(line, before, aside, roundabouts), offset(end, out, 0.0, aside));
        let Some(ring) = roundabouts.at(centre(self.to)) else { return line.bend(corner, after) };
        let part = |from: Point, to: Point, share: f32| {
            (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
        };
        let steps = (1..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
        steps.fold(line, |line, it| {
            line.to(ring.alongside(part(part(before, corner, it), part(corner, after, it), it)))
        })
    }

    /// Up to `end`, in short steps where it runs along a roundabout.
    fn straight(self, mut line: Outline, end: Point, aside: f32, roundabouts: &Roundabouts) -> Outline {
        let cells = std::iter::successors(Some(self.from), |cell| Some(cell.step(self.heading)));
        for cell in cells.skip(1).take_while(|&cell| cell != self.to && !roundabouts.is_empty()) {
            let Some(ring) = roundabouts.at(centre(cell)) else { continue };
            let steps = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS) - 0.5);
            line = steps.fold(line, |line, ahead| {
                line.to(ring.alongside(offset(centre(cell), self.heading, ahead, aside)))
            });
        }
        line.to(roundabouts.at(centre(self.to)).map_or(end, |ring| ring.alongside(end)))
    }
}
