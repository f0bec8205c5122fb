//! A line in each colour along its routes. A broken route is dotted, and ends in a cross.

use fnv::FnvHashSet;
use greenwave_traffic::route::Route;
use greenwave_traffic::{Cell, Direction, Level};

use crate::cars::Livery;
use crate::figure::{Paint, tinted};
use crate::geometry::{ORIGIN, centre, offset};
use crate::layer::Layer;
use crate::outline::Outline;
use crate::stamp::Stamp;

/// Where each colour's line runs, to the right of the road's middle. The middle is left to the arrows.
const TRACKS: [f32; 6] = [0.29, -0.29, 0.215, -0.215, 0.14, -0.14];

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

pub(super) fn routes(level: &Level, routes: &[Route], liveries: &[Livery]) -> Vec<Stamp> {
    // Many routes may share a road, and what they share is drawn once.
    let mut drawn = FnvHashSet::default();
    let stamp = |route: &Route| {
        let (livery, is_connected) = (liveries[route.flow], route.is_connected());
        let (ink, aside) = (livery.body().on_asphalt(), TRACKS[livery.symbol % TRACKS.len()]);
        let mut legs = legs(&route.with_gates(level));
        legs.retain(|&leg| drawn.insert((livery.symbol, is_connected, leg)));
        let last = *legs.last()?;
        let line = legs.into_iter().fold(Outline::default(), |line, leg| leg.trace(line, aside));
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
    fn trace(self, line: Outline, aside: f32) -> Outline {
        let line =
            line.jump(offset(centre(self.from), self.heading, if self.is_first { 0.0 } else { 0.5 }, aside));
        let end = offset(centre(self.to), self.heading, 0.0, aside);
        let Some(out) = self.turn else { return line.to(end) };
        line.to(offset(end, self.heading, -0.5, 0.0))
            .bend(offset(end, out, 0.0, aside), offset(centre(self.to), out, 0.5, aside))
    }
}
