//! Asphalt and the paint on it.

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Direction, Directions};

use super::gates::Gate;
use crate::color::{Ink, WHITE};
use crate::figure::{Figure, drawing, group, tinted};
use crate::geometry::{Area, ORIGIN, Point, angle, centre, offset};
use crate::layer::Layer;
use crate::outline::{Outline, line, rectangle, rounded_box};
use crate::stamp::Stamp;

pub(super) const WIDTH: f32 = 0.74;
const KERBED_WIDTH: f32 = 0.84;
const SHADOW_OFFSET: Point = (0.02, 0.045);
/// A hair more than half a cell, so that no seam shows between two cells.
const EDGE: f32 = 0.51;
/// Cars appear ten cells before their gate.
const APPROACH: f32 = 10.6;
/// The part of a bridge that hides the cars beneath it, unless the bridge is turned.
pub(crate) const DECK: Area = Area::around(ORIGIN, 1.0, 0.89);

const ROAD: Ink = Ink::Named("road");
const MARKING: Ink = Ink::Named("marking");

/// Whether arrows and bridges are drawn on the roads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overlays {
    Shown,
    Hidden,
}

/// All that decides how a cell of road looks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tile {
    joins: Directions,
    /// For each heading on the way in, the headings on the way out.
    arrows: [Directions; 4],
    bridge: bool,
    turned: bool,
    prebuilt: bool,
    /// It is the top left of four cells that join in a ring, as in a crossing of two-way streets. The island between
    /// them is paved.
    has_island: bool,
}

/// The lanes are in reading order.
pub(super) fn lanes(lanes: &[Lane], overlays: Overlays) -> Vec<Stamp> {
    use Direction::{Down, Left, Right, Up};
    let joins = |lane: &Lane, one, other| lane.joins.contains(one) && lane.joins.contains(other);
    let mut later = lanes.iter().peekable();
    let tiles = lanes.iter().map(|lane| {
        let across = lane.cell.step(Down).step(Right);
        while later.next_if(|other| other.cell < across).is_some() {}
        let has_island = joins(lane, Down, Right)
            && later.peek().is_some_and(|it| it.cell == across && joins(it, Up, Left));
        let mut arrows = [Directions::NONE; 4];
        lane.arrows.iter().for_each(|&(into, out)| arrows[into as usize].insert(out));
        let tile = Tile {
            joins: lane.joins,
            arrows,
            bridge: lane.bridge,
            turned: lane.turned,
            prebuilt: lane.prebuilt,
            has_island,
        };
        (tile, centre(lane.cell))
    });
    Stamp::by_kind(tiles, |tile| {
        tile.road()
            .into_iter()
            .chain((overlays == Overlays::Shown).then(|| tile.arrows_and_bridge()).into_iter().flatten())
    })
}

impl Tile {
    fn road(self) -> Vec<(Layer, Figure)> {
        let asphalt = if self.prebuilt { Ink::Named("givenRoad") } else { ROAD };
        let end = (self.bridge || self.joins.len() < 2).then_some(ORIGIN);
        let mut figures = paving(|middle| self.track(middle, EDGE), end, asphalt);
        figures.push((Layer::PlainRoads, Figure::Square { ink: ROAD }));
        if self.has_island {
            figures.push((Layer::Asphalt, rectangle((0.5, 0.5), 0.5, 0.5).fill(asphalt)));
        }
        let is_straight =
            self.joins.len() == 2 && self.joins.iter().all(|side| self.joins.contains(side.opposite()));
        if is_straight && self.arrows == [Directions::NONE; 4] {
            figures.push((Layer::Markings, self.track(ORIGIN, 0.18).stroke(MARKING, 0.055)));
        }
        figures
    }

    fn arrows_and_bridge(self) -> impl Iterator<Item = (Layer, Figure)> {
        let ways = Direction::ALL.into_iter().zip(self.arrows);
        let parts = ways.flat_map(|(into, outs)| outs.iter().flat_map(move |out| arrow(into, out, WHITE)));
        parts.map(|part| (Layer::Arrows, part)).chain(self.bridge.then(|| {
            (
                Layer::Bridges,
                if self.turned {
                    drawing("bridge").turned(angle(Direction::Down))
                } else {
                    drawing("bridge")
                },
            )
        }))
    }

    /// The middle lines of the road, out to `reach` from the cell's middle. They are the curves that cars follow.
    fn track(self, middle: Point, reach: f32) -> Outline {
        let edge = |side| offset(middle, side, reach, 0.0);
        let mut track = Outline::default();
        for (index, from) in self.joins.iter().enumerate() {
            if self.bridge || self.joins.len() == 1 {
                track = track.jump(middle).to(edge(from));
                continue;
            }
            for to in self.joins.iter().skip(index + 1) {
                let start = track.jump(edge(from));
                track = if from == to.opposite() { start.to(edge(to)) } else { start.bend(middle, edge(to)) };
            }
        }
        track
    }
}

/// The roads outside the gates. Chevrons show which way an entrance's cars come.
pub(super) fn approaches(gates: &[Gate]) -> Vec<Stamp> {
    let kinds =
        gates.iter().filter_map(|gate| Some(((gate.inward?, !gate.entering.is_empty()), centre(gate.cell))));
    Stamp::by_kind(kinds, |(inward, is_entrance)| {
        let length = if is_entrance { APPROACH } else { 0.1 };
        let track = |gate| line(&[offset(gate, inward, 0.5, 0.0), offset(gate, inward, -length, 0.0)]);
        let end = offset(ORIGIN, inward, -length, 0.0);
        let mut figures = paving(track, Some(end), ROAD);
        figures.extend(coat(Layer::PlainRoads, track(ORIGIN), Some(end), ROAD, WIDTH));
        let chevrons = (1..=length as u8).map(|back| tinted("chevron", MARKING).at((-f32::from(back), 0.0)));
        figures.extend(is_entrance.then(|| (Layer::Markings, group(chevrons).turned(angle(inward)))));
        figures
    })
}

/// The shadow, the kerb and the asphalt along the lines that `track` gives around a point.
fn paving(track: impl Fn(Point) -> Outline, dead_end: Option<Point>, asphalt: Ink) -> Vec<(Layer, Figure)> {
    let coats = [
        coat(Layer::RoadShadows, track(SHADOW_OFFSET), None, Ink::Named("shadow"), KERBED_WIDTH),
        coat(Layer::Kerbs, track(ORIGIN), dead_end, Ink::Named("kerb"), KERBED_WIDTH),
        coat(Layer::Asphalt, track(ORIGIN), dead_end, asphalt, WIDTH),
    ];
    coats.into_iter().flatten().collect()
}

fn coat(layer: Layer, track: Outline, dead_end: Option<Point>, ink: Ink, width: f32) -> Vec<(Layer, Figure)> {
    let end = dead_end.map(|at| rounded_box(at, width, width, width / 2.0 - 0.17).fill(ink));
    [track.band(ink, width)].into_iter().chain(end).map(|figure| (layer, figure)).collect()
}

/// The shaft and the head of an arrow, by the heading on the way into its cell and on the way out.
pub(crate) fn arrow(into: Direction, out: Direction, ink: Ink) -> [Figure; 2] {
    let tail = offset(ORIGIN, into, if into == out { -0.24 } else { -0.32 }, 0.0);
    let head =
        [(0.16, -0.115), (0.35, 0.0), (0.16, 0.115)].map(|(ahead, aside)| offset(ORIGIN, out, ahead, aside));
    [line(&[tail]).curve(ORIGIN, offset(ORIGIN, out, 0.19, 0.0)).stroke(ink, 0.065), line(&head).fill(ink)]
}
