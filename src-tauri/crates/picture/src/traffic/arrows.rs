//! The white arrows. In a run only those at which ways part or meet stay, and faintly.

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Direction, Directions, Level};

use super::roundabouts::Roundabouts;
use crate::color::{Ink, WHITE};
use crate::figure::{Figure, group};
use crate::geometry::{ORIGIN, centre, offset};
use crate::layer::Layer;
use crate::outline::line;
use crate::stamp::Stamp;

const SHAFT: f32 = 0.055;
/// For the arrows that come with a level, and can't be taken away.
const GIVEN: Ink = Ink::Named("givenArrow");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Marks {
    /// For each heading on the way in, the headings on the way out.
    turns: [Directions; 4],
    given: Directions,
}

pub(super) fn arrows(level: &Level, lanes: &[Lane], roundabouts: &Roundabouts) -> Vec<Stamp> {
    let (mut marks, mut stamps) = (Vec::new(), Vec::new());
    for lane in lanes.iter().filter(|lane| !lane.arrows.is_empty()) {
        let given = if lane.prebuilt { level.given_arrows(lane.cell) } else { Directions::NONE };
        if let ([(into, out)], Some(ring)) = (&lane.arrows[..], roundabouts.at(centre(lane.cell))) {
            let (at, angle) = ring.middle_of(lane.cell, *into, *out);
            let straight =
                arrow(Direction::Right, Direction::Right, if given.is_empty() { WHITE } else { GIVEN });
            stamps.push(Stamp::single(Layer::Arrows, group(straight).turned(angle), at));
            continue;
        }
        let mut turns = [Directions::NONE; 4];
        lane.arrows.iter().for_each(|&(into, out)| turns[into as usize].insert(out));
        marks.push((Marks { turns, given }, centre(lane.cell)));
    }
    stamps.extend(Stamp::by_kind(marks, Marks::figures));
    stamps
}

impl Marks {
    fn figures(self) -> Vec<(Layer, Figure)> {
        let ways = Direction::ALL.into_iter().zip(self.turns);
        let turns = Vec::from_iter(ways.flat_map(|(into, outs)| outs.iter().map(move |out| (into, out))));
        let layer = if turns.len() > 1 { Layer::TurnMarks } else { Layer::Arrows };
        // Where ways cross, whole shafts would make a knot.
        let is_crossing = turns.iter().filter(|(into, out)| into == out).count() > 1;
        let parts = turns.iter().flat_map(|&(into, out)| {
            let ink = if self.given.contains(out) { GIVEN } else { WHITE };
            let [shaft, head] = arrow(into, out, ink);
            let stub = || line(&[0.08, 0.2].map(|ahead| offset(ORIGIN, out, ahead, 0.0))).stroke(ink, SHAFT);
            [if is_crossing { stub() } else { shaft }, head]
        });
        parts.map(|part| (layer, part)).collect()
    }
}

/// The shaft and the head of an arrow, by the heading on the way into its cell and on the way out.
pub(crate) fn arrow(into: Direction, out: Direction, ink: Ink) -> [Figure; 2] {
    let tail = offset(ORIGIN, into, if into == out { -0.22 } else { -0.28 }, 0.0);
    let head =
        [(0.16, -0.105), (0.33, 0.0), (0.16, 0.105)].map(|(ahead, aside)| offset(ORIGIN, out, ahead, aside));
    [line(&[tail]).curve(ORIGIN, offset(ORIGIN, out, 0.19, 0.0)).stroke(ink, SHAFT), line(&head).fill(ink)]
}
