//! Asphalt and the paint on it.

use std::collections::BTreeSet;

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Direction};

use super::gates::Gate;
use super::{angle, centre, offset};
use crate::picture::art::Look;
use crate::picture::color::{Color, WHITE, named};
use crate::picture::pen::Pen;
use crate::picture::shape::{Point, Shape, line, slab};

const WIDTH: f32 = 0.74;
const KERBED_WIDTH: f32 = 0.84;
/// A hair more than half a cell, so that no seam shows between two cells.
const EDGE: f32 = 0.51;
/// Cars appear ten cells before their gate.
const APPROACH: f32 = 10.6;
/// Where each colour's line runs, to the right of the road's middle. The middle is left to the arrows.
const TRACKS: [f32; 6] = [0.29, -0.29, 0.215, -0.215, 0.14, -0.14];

pub fn paint(pen: &mut Pen, lanes: &[Lane], gates: &[Gate]) {
    let asphalt = |lane: &Lane| if lane.prebuilt { named("givenRoad") } else { named("road") };
    if !pen.shows_detail() {
        gates.iter().for_each(|gate| approach(pen, gate, named("road"), WIDTH));
        return lanes.iter().for_each(|lane| pen.square(centre(lane.cell), 1.0, asphalt(lane)));
    }
    let approaches = gates.iter().filter_map(approach_line).map(|(middle, _)| middle);
    for middle in approaches.chain(lanes.iter().map(|lane| track(lane, 0.5))) {
        pen.at((0.02, 0.045), 0.0).band(&middle, named("shadow"), KERBED_WIDTH);
    }
    gates.iter().for_each(|gate| approach(pen, gate, named("kerb"), KERBED_WIDTH));
    lanes.iter().for_each(|lane| coat(pen, lane, named("kerb"), KERBED_WIDTH));
    gates.iter().for_each(|gate| approach(pen, gate, named("road"), WIDTH));
    lanes.iter().for_each(|lane| coat(pen, lane, asphalt(lane), WIDTH));
    lanes.iter().for_each(|lane| mark_lane(pen, lane));
    gates.iter().for_each(|gate| mark_approach(pen, gate));

    // The island between four cells that join in a ring, as in a crossing of two-way streets, is paved.
    let joining =
        |one, other| lanes.iter().filter(move |it| it.joins.contains(one) && it.joins.contains(other));
    let lower_right: BTreeSet<Cell> = joining(Direction::Up, Direction::Left).map(|lane| lane.cell).collect();
    for lane in joining(Direction::Down, Direction::Right) {
        if lower_right.contains(&lane.cell.step(Direction::Down).step(Direction::Right)) {
            pen.square(offset(centre(lane.cell), Direction::Right, 0.5, 0.5), 0.5, asphalt(lane));
        }
    }
}

/// The middle lines of a lane, out to `reach` from its centre.
fn track(lane: &Lane, reach: f32) -> Shape {
    let middle = centre(lane.cell);
    let edge = |side| offset(middle, side, reach, 0.0);
    let mut track = Shape::default();
    for (index, from) in lane.joins.iter().enumerate() {
        if lane.bridge || lane.joins.len() == 1 {
            track = track.and(line(&[middle, edge(from)]));
            continue;
        }
        for to in lane.joins.iter().skip(index + 1) {
            let start = line(&[edge(from)]);
            track = track.and(if from == to.opposite() {
                start.to(edge(to))
            } else {
                start.bend(middle, edge(to))
            });
        }
    }
    track
}

fn coat(pen: &mut Pen, lane: &Lane, color: Color, width: f32) {
    pen.band(&track(lane, EDGE), color, width);
    if lane.bridge || lane.joins.len() < 2 {
        dead_end(pen, centre(lane.cell), color, width);
    }
}

/// The middle line of the road outside a gate, and its far end.
fn approach_line(gate: &Gate) -> Option<(Shape, Point)> {
    let inward = gate.inward?;
    let along = |ahead| offset(centre(gate.cell), inward, ahead, 0.0);
    let far = along(if gate.entering.is_empty() { -0.1 } else { -APPROACH });
    Some((line(&[along(0.5), far]), far))
}

fn approach(pen: &mut Pen, gate: &Gate, color: Color, width: f32) {
    let Some((middle, far)) = approach_line(gate) else { return };
    pen.band(&middle, color, width);
    dead_end(pen, far, color, width);
}

/// A dash in the middle of a straight piece that has no arrow.
fn mark_lane(pen: &mut Pen, lane: &Lane) {
    let is_straight =
        lane.joins.len() == 2 && lane.joins.iter().all(|side| lane.joins.contains(side.opposite()));
    if is_straight && lane.arrows.is_empty() {
        pen.stroke(&track(lane, 0.18), named("marking"), 0.055);
    }
}

/// Chevrons show which way an entrance's cars come.
fn mark_approach(pen: &mut Pen, gate: &Gate) {
    let Some(inward) = gate.inward.filter(|_| !gate.entering.is_empty()) else { return };
    for back in 1..=APPROACH as u8 {
        let at = offset(centre(gate.cell), inward, -f32::from(back), 0.0);
        pen.at(at, angle(inward)).tinted("chevron", named("marking"));
    }
}

fn dead_end(pen: &mut Pen, at: Point, color: Color, width: f32) {
    pen.fill(&slab(at, width, width, width / 2.0 - 0.17), color);
}

pub fn arrows(pen: &mut Pen, lanes: &[Lane]) {
    if !pen.shows_detail() {
        return;
    }
    for lane in lanes {
        let middle = centre(lane.cell);
        for &(into, out) in &lane.arrows {
            let tail = offset(middle, into, if into == out { -0.24 } else { -0.32 }, 0.0);
            pen.stroke(&line(&[tail]).curve(middle, offset(middle, out, 0.19, 0.0)), WHITE, 0.065);
            let head = [(0.16, -0.115), (0.35, 0.0), (0.16, 0.115)];
            pen.fill(&line(&head.map(|(ahead, aside)| offset(middle, out, ahead, aside))), WHITE);
        }
    }
}

/// A line in a colour along its route. Pieces in `drawn` are left out, since many routes may share a road.
pub fn route(pen: &mut Pen, cells: &[Cell], look: Look, drawn: &mut BTreeSet<(usize, [Cell; 3])>) {
    let track = look.symbol % TRACKS.len();
    let aside = TRACKS[track];
    for piece in cells.array_windows() {
        let &[before, cell, after] = piece;
        let Some((into, out)) = before.toward(cell).zip(cell.toward(after)) else { continue };
        if !drawn.insert((track, *piece)) {
            continue;
        }
        let middle = centre(cell);
        let (start, end) = (line(&[offset(middle, into, -0.5, aside)]), offset(middle, out, 0.5, aside));
        let corner = offset(offset(middle, into, 0.0, aside), out, 0.0, aside);
        let shape = if into == out { start.to(end) } else { start.bend(corner, end) };
        pen.stroke(&shape, look.body.on_asphalt(), pen.pixel.max(0.055));
    }
}
