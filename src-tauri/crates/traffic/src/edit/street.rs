//! Two-way streets. The cells of a drag are one lane, and the other runs back beside them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::travel::Travel;
use crate::stroke::pave;
use crate::{Cell, Design, Direction, Directions, Level};

/// The side of a street that traffic keeps to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Keep {
    Left,
    Right,
}

impl Keep {
    /// The side that most of the level's pairs of gates, and of its own lanes, are laid out for. Else the right.
    pub fn fitting(level: &Level) -> Self {
        let exits: BTreeSet<Cell> = level.flows.iter().map(|flow| flow.exit).collect();
        let entrances: BTreeSet<Cell> =
            level.flows.iter().flat_map(|flow| &flow.entrances).copied().collect();
        let votes = |keep: Self| {
            let has_exit_beside = |gate: &&Cell| {
                level.inward(**gate).is_some_and(|way| exits.contains(&gate.step(keep.oncoming(way))))
            };
            let has_lane_beside = |&(cell, way): &(Cell, Direction)| {
                level.given_arrows(cell.step(keep.oncoming(way))).contains(way.opposite())
            };
            let arrows = level
                .prebuilt
                .iter()
                .flat_map(|(&cell, road)| road.arrows.iter().map(move |way| (cell, way)));
            (entrances.iter().filter(has_exit_beside).count(), arrows.filter(has_lane_beside).count())
        };
        if votes(Self::Left) > votes(Self::Right) { Self::Left } else { Self::Right }
    }

    /// The side on which a car with this heading has the oncoming lane.
    pub(super) fn oncoming(self, heading: Direction) -> Direction {
        match self {
            Self::Left => heading.turned_right(),
            Self::Right => heading.turned_left(),
        }
    }
}

pub(super) fn lay_street(
    level: &Level,
    design: &mut Design,
    cells: &[Cell],
    keep: Keep,
) -> Result<(), Refusal> {
    let travel = Travel::new(level, design);
    let mut lane = within_gates(level, cells).ok_or(Refusal::NotEditable)?.to_vec();
    if runs_backwards(level, &travel, &lane, &headings(&lane)?) {
        lane.reverse();
    }
    let ways = headings(&lane)?;
    let ends = Ends { level, travel: &travel, keep };
    let before = ends.lead_in(lane[0], ways[0]);
    lane.extend(ends.lead_out(lane[ways.len()], ways[ways.len() - 1]));
    lane.splice(..0, before);
    let back = lane_back(&lane, &headings(&lane)?, keep);

    let sites = || sites(level, &lane).chain(sites(level, &back));
    let has_room = sites().all(|cell| level.is_editable(cell)) && back.iter().any(|&it| level.contains(it));
    if !has_room || overlap(&lane, &back) {
        // The trial's design shows where the street would lie.
        sites().for_each(|cell| _ = design.roads.entry(cell).or_default());
        return Err(if has_room { Refusal::TightBend } else { Refusal::NoRoomForStreet });
    }
    for lane in [&lane, &back] {
        point_side_roads(level, design, &travel, lane)?;
    }
    pave(level, design, &lane)?;
    pave(level, design, &back)
}

/// The way from each cell to the next. There is at least one.
fn headings(lane: &[Cell]) -> Result<Vec<Direction>, Refusal> {
    let ways: Option<Vec<_>> = lane.array_windows().map(|&[cell, next]| cell.toward(next)).collect();
    Some(ways.ok_or(Refusal::BrokenStroke)?).filter(|ways| !ways.is_empty()).ok_or(Refusal::ShortStreet)
}

/// The drag without what it did outside the grid, but for the step in and the step out.
fn within_gates<'a>(level: &Level, cells: &'a [Cell]) -> Option<&'a [Cell]> {
    let first = cells.iter().position(|&cell| level.contains(cell))?;
    let last = cells.iter().rposition(|&cell| level.contains(cell))?;
    Some(&cells[first.saturating_sub(1)..cells.len().min(last + 2)])
}

/// The cells that a lane needs paved. Its ends may be gates.
fn sites<'a>(level: &'a Level, lane: &'a [Cell]) -> impl Iterator<Item = Cell> + 'a {
    let is_gate = |index: usize| (index == 0 || index + 1 == lane.len()) && !level.contains(lane[index]);
    (0..lane.len()).filter(move |&index| !is_gate(index)).map(|index| lane[index])
}

/// A drag from a flag, up to an entrance or against a lane means the lane that comes the other way.
fn runs_backwards(level: &Level, travel: &Travel, lane: &[Cell], ways: &[Direction]) -> bool {
    let (first, last) = (lane[0], lane[ways.len()]);
    let is_against =
        |cell: Cell, way: Direction| travel.leaves(cell, way.opposite()) && !travel.runs(cell, way);
    !level.is_entrance(first)
        && ((level.is_exit(first) && !level.contains(first))
            || is_against(first, ways[0])
            || (level.is_entrance(last) && !level.is_exit(last)))
}

/// Finds the cell by which a lane must go on for both lanes to join a street that it starts or ends on.
struct Ends<'a> {
    level: &'a Level,
    travel: &'a Travel,
    keep: Keep,
}

impl Ends<'_> {
    fn lead_in(&self, first: Cell, heading: Direction) -> Option<Cell> {
        let stops_here = |&way: &Direction| {
            let (behind, ahead) = (first.step(way.opposite()), first.step(way));
            self.is_street(behind, way) && !self.travel.is_road(ahead) && !self.level.is_exit(ahead)
        };
        let corner = sides(heading).find(stops_here).map(|way| first.step(way.opposite()));
        corner.or_else(|| self.far_lane(first, heading.opposite()))
    }

    fn lead_out(&self, last: Cell, heading: Direction) -> Option<Cell> {
        let starts_here = |&way: &Direction| {
            let behind = last.step(way.opposite());
            self.is_street(last, way) && !self.travel.is_road(behind) && !self.level.is_entrance(behind)
        };
        let corner = sides(heading).find(starts_here).map(|way| last.step(way));
        corner.filter(|&next| self.travel.is_road(next)).or_else(|| self.far_lane(last, heading))
    }

    /// Whether cars leave `cell` this way, with an oncoming lane beside them.
    fn is_street(&self, cell: Cell, way: Direction) -> bool {
        self.travel.leaves(cell, way) && self.travel.runs(cell.step(self.keep.oncoming(way)), way.opposite())
    }

    /// At a T-junction, the lane beyond `near`. Cars need it to turn both ways.
    fn far_lane(&self, near: Cell, onward: Direction) -> Option<Cell> {
        let far = near.step(onward);
        let is_pair =
            |way: Direction| self.travel.leaves(near, way) && self.travel.leaves(far, way.opposite());
        sides(onward).any(is_pair).then_some(far)
    }
}

fn sides(heading: Direction) -> impl Iterator<Item = Direction> {
    [heading.turned_left(), heading.turned_right()].into_iter()
}

/// The oncoming lane, in the order in which it is driven. It cuts inner corners and goes round outer ones.
fn lane_back(lane: &[Cell], ways: &[Direction], keep: Keep) -> Vec<Cell> {
    let mut back = Vec::new();
    for (index, &cell) in lane.iter().enumerate().rev() {
        let (into, out) = (ways[index.saturating_sub(1)], ways[index.min(ways.len() - 1)]);
        let (before, after) = (keep.oncoming(into), keep.oncoming(out));
        let corner = cell.step(before).step(after);
        if into == out {
            back.push(cell.step(after));
        } else if out == before {
            back.push(corner);
        } else {
            back.extend([cell.step(after), corner, cell.step(before)]);
        }
    }
    back.dedup();
    back
}

/// Whether a lane runs along the other, or back along itself. To cross is fine.
fn overlap(lane: &[Cell], back: &[Cell]) -> bool {
    let steps = |lane: &[Cell]| lane.array_windows().copied().collect::<BTreeSet<[Cell; 2]>>();
    let (there, back) = (steps(lane), steps(back));
    let is_opposed = |&[from, to]: &[Cell; 2]| there.contains(&[to, from]) || back.contains(&[to, from]);
    !there.is_disjoint(&back) || there.iter().chain(&back).any(is_opposed)
}

/// Gives arrows to the roads without any that the lane meets, so that cars can turn into them.
fn point_side_roads(
    level: &Level,
    design: &mut Design,
    travel: &Travel,
    lane: &[Cell],
) -> Result<(), Refusal> {
    let ways = headings(lane)?;
    for (index, &cell) in lane.iter().enumerate() {
        let leads_on = |&way: &Direction| travel.is_road(cell.step(way)) || level.is_exit(cell.step(way));
        let out: Directions = travel.ways_out(cell).iter().filter(leads_on).collect();
        if sides(ways[index.saturating_sub(1)]).any(|side| out.contains(side))
            && let Some(road) = design.roads.get_mut(&cell).filter(|road| !road.bridge)
        {
            road.arrows = road.arrows.union(out);
        }
    }
    Ok(())
}
