//! What makes one candidate better than another.

use super::judge::Candidate;
use super::layout::Layout;
use crate::design::ROAD_PRICE;
use crate::{Design, Money, Tool};

#[derive(Debug, Clone, Copy)]
pub(super) enum Aim<'a> {
    Cost,
    Delay,
    /// The least change to a player's design.
    Keep(&'a Design),
}

impl Aim<'_> {
    /// Orders winning candidates, the lowest first. Bends count for a little, so that roads run straight.
    /// A lane that is used in both directions is a last resort, as the game warns against it.
    pub fn rank(self, candidate: &Candidate) -> (bool, i64, i64) {
        let head_on = candidate.layout.head_on > 0;
        let (cost, delay, bends) = (candidate.cost(), candidate.verdict.delay, candidate.layout.bends as i64);
        match self {
            Self::Cost => (head_on, cost, delay + 400 * bends),
            Self::Delay => (head_on, delay + cost / 500 + 4 * bends, cost),
            Self::Keep(design) => (head_on, upheaval(design, candidate) + 100 * bends + delay / 20, cost),
        }
    }
}

/// How much of `design` a candidate throws away or adds to, in dollars. Throwing away counts double.
fn upheaval(design: &Design, candidate: &Candidate) -> i64 {
    let (roads, controls) = (&candidate.layout.design.roads, &candidate.controls);
    let mut sum = 0;
    for (cell, road) in roads {
        sum += match design.roads.get(cell) {
            None => ROAD_PRICE,
            Some(known) if road.arrows.union(known.arrows) != known.arrows => ROAD_PRICE / 5,
            Some(_) => 0,
        };
        let had_bridge = design.roads.get(cell).is_some_and(|known| known.bridge);
        sum += if had_bridge == road.bridge { 0 } else { Tool::Bridge.price() };
    }
    sum += 2 * ROAD_PRICE * design.roads.keys().filter(|cell| !roads.contains_key(cell)).count() as i64;
    let new_signs = controls.signs.iter().filter(|(cell, sign)| design.signs.get(cell) != Some(sign));
    let old_signs = design.signs.iter().filter(|(cell, sign)| controls.signs.get(cell) != Some(sign));
    sum += 300 * (new_signs.count() + old_signs.count()) as i64;
    for signal in controls.signals.iter().filter(|signal| !design.signals.contains(signal)) {
        sum +=
            200 + 400 * signal.lights.iter().filter(|&&cell| design.signal_at(cell).is_none()).count() as i64;
    }
    let lights = design.signals.iter().flat_map(|signal| &signal.lights);
    sum + 400
        * lights.filter(|cell| !controls.signals.iter().any(|it| it.lights.contains(cell))).count() as i64
}

/// The *energy* that a walker tries to lower, in dollars. Unlike a rank it also orders candidates that lose
/// or are too dear, because the way from one good design to a better one often leads through those.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scale<'a> {
    pub aim: Aim<'a>,
    pub budget: Money,
    /// The delay of the best winner so far, if there is one.
    pub best_delay: Option<i64>,
    /// What it weighs to use a lane in both directions.
    pub head_on: i64,
    /// What it weighs to lose with no car home.
    pub defeat: i64,
}

impl Scale<'_> {
    /// The least energy that a candidate of this cost can have.
    pub fn floor(&self, cost: Money) -> i64 {
        let over = (cost - self.budget).max(0);
        match (self.aim, self.best_delay) {
            (Aim::Cost, Some(_)) => cost,
            (Aim::Delay, Some(_)) => cost / 50 + 2 * over,
            (Aim::Keep(_), _) => 3 * over,
            (_, None) => cost / 6 + over,
        }
    }

    pub fn shunning(&self, layout: &Layout) -> i64 {
        if layout.head_on > 0 { self.head_on } else { 0 }
    }

    pub fn energy(&self, candidate: &Candidate) -> i64 {
        let verdict = candidate.verdict;
        let defeat = if verdict.won { 0 } else { self.defeat * (300 + verdict.shortfall) / 1300 };
        let bends = candidate.layout.bends as i64;
        let rest = match (self.aim, self.best_delay) {
            (Aim::Delay, Some(best)) => {
                let delay = if verdict.won { verdict.delay } else { verdict.delay.max(best) };
                4000 * delay / (best + 300) + 10 * bends
            }
            (Aim::Keep(design), _) => {
                upheaval(design, candidate) / 2 + defeat + verdict.delay / 25 + 25 * bends
            }
            _ => verdict.delay / 25 + 25 * bends,
        };
        self.floor(candidate.cost()) + self.shunning(&candidate.layout) + defeat + rest
    }
}
