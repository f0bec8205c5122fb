//! Lowers the estimate, by lifting a few ways at a time and laying them again.

use super::Drafter;
use crate::designer::judge::{COMPILING, Work};
use crate::designer::layout::driven;
use crate::designer::pathfinder::Haste;
use crate::designer::router::Way;
use crate::{Cell, Money};

/// What a step costs even on a road that is there, so that cars aren't sent the long way round.
const STEP: u32 = 25;
/// No change lifts more ways than this.
const MOST_LIFTED: usize = 5;
/// A change for the worse by this much is taken half of the time.
const HEAT: i64 = 300;
/// How often the tolerance is adjusted in one draft, at most.
const ADJUSTMENTS: usize = 5;

impl Drafter<'_> {
    /// Lays every way anew, in a random order.
    pub(super) fn lay_anew(&mut self) {
        let mut order: Vec<usize> = (0..self.ways.len()).collect();
        self.dice.shuffle(&mut order);
        self.estimate.recount(&[]);
        for journey in order {
            if self.may_work() {
                self.ways[journey] = self.cheapest_way(journey, 0, None);
            }
            self.estimate.lay(journey, &self.ways[journey]);
        }
        self.ways = self.driven(&self.ways.clone());
    }

    /// Improves the ways, at the lowest tolerance that `budget` pays for.
    pub(super) fn fit_ways(&mut self, budget: Money) {
        for adjustment in 0..ADJUSTMENTS {
            self.estimate.recount(&self.ways);
            self.tester.work += self.tester.site.ground.len() as Work;
            for _ in 0..self.ways.len() + 4 {
                if self.may_work() {
                    self.change_ways();
                }
            }
            let spare = 1000 * (budget - self.estimate.spending()) / budget.max(1);
            self.estimate.scale_tolerance(match spare {
                ..-100 => 125,
                -100..0 => 110,
                0..40 => 100,
                40.. => 86,
            });
            if spare >= 0 && adjustment >= if spare < 40 { 1 } else { 2 } {
                break;
            }
        }
        self.estimate.recount(&self.ways);
    }

    fn change_ways(&mut self) {
        let centre = self.dear_cell();
        let lifted = self.choose(centre);
        let limit = self.estimate.total + self.dice.halving(HEAT);
        let mut ways = self.ways.clone();
        lifted.iter().for_each(|&journey| self.estimate.lift(journey, &ways[journey]));
        let (noise, shunned) = (self.dice.pick(&[0, 0, 60, 400]), self.dice.chance(25).then_some(centre));
        for &journey in &lifted {
            ways[journey] = self.cheapest_way(journey, noise, shunned);
            self.estimate.lay(journey, &ways[journey]);
        }
        // The first were laid without a sight of the others.
        if lifted.len() > 1 && self.estimate.total > limit {
            let journey = lifted[0];
            self.estimate.lift(journey, &ways[journey]);
            ways[journey] = self.cheapest_way(journey, 0, None);
            self.estimate.lay(journey, &ways[journey]);
        }
        if self.estimate.total <= limit && ways != self.ways {
            let driven = self.driven(&ways);
            self.recount(&ways, &driven);
            ways = driven;
            if self.estimate.total <= limit {
                return self.ways = ways;
            }
        }
        let kept = std::mem::take(&mut self.ways);
        self.recount(&ways, &kept);
        self.ways = kept;
    }

    /// Makes the estimate count `new` in place of `old`.
    fn recount(&mut self, old: &[Way], new: &[Way]) {
        for (journey, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
            self.estimate.lift(journey, old);
            self.estimate.lay(journey, new);
        }
    }

    fn driven(&mut self, ways: &[Way]) -> Vec<Way> {
        self.tester.work += COMPILING * ways.iter().map(Vec::len).sum::<usize>() as Work / 2;
        driven(self.tester.site, ways)
    }

    /// A cell of some way, which is the more likely the more it adds to the estimate.
    fn dear_cell(&mut self) -> Cell {
        let odds = |cell: Cell| 100 + self.estimate.surcharge(cell).min(20_000) as usize;
        let cells = || self.ways.iter().flatten().copied();
        self.tester.work += 3 * cells().count() as Work;
        let mut left = self.dice.below(cells().map(odds).sum());
        let is_drawn = |&cell: &Cell| left.checked_sub(odds(cell)).map(|rest| left = rest).is_none();
        cells().find(is_drawn).expect("the draw is below the sum")
    }

    /// The journeys to lift, in the order in which to lay them again.
    fn choose(&mut self, centre: Cell) -> Vec<usize> {
        let radius = self.dice.pick(&[0, 0, 0, 1, 3, 6]);
        let is_near =
            |&journey: &usize| self.ways[journey].iter().any(|cell| cell.steps_to(centre) <= radius);
        let mut chosen: Vec<usize> = (0..self.ways.len()).filter(is_near).collect();
        self.dice.shuffle(&mut chosen);
        chosen.truncate(self.dice.pick(&[1, 1, 2, 2, 3, MOST_LIFTED]));
        let other = self.dice.below(self.ways.len());
        if self.dice.chance(15) && !chosen.contains(&other) {
            chosen.push(other);
        }
        chosen
    }

    /// With up to `noise` added to the toll of each cell.
    fn cheapest_way(&mut self, journey: usize, noise: u32, shunned: Option<Cell>) -> Way {
        let (site, estimate) = (self.tester.site, &self.estimate);
        let salt = 2 * self.dice.below(1 << 30) as u32 + 1;
        let shunned = shunned.map(|cell| site.index(cell));
        let toll = |index: usize, into, out| {
            let toll = estimate.toll(journey, index, into, out);
            let scattered = (index as u32).wrapping_mul(salt).rotate_left(15).wrapping_mul(salt) >> 24;
            let noise = if toll > 0 { scattered * noise / 256 } else { 0 };
            STEP + toll
                + site.railway_toll(index, into, out)
                + noise
                + if shunned == Some(index) { 8000 } else { 0 }
        };
        let found = self.pathfinder.find(&site.journeys[journey], Haste { per_cell: STEP, margin: 0 }, toll);
        found.expect("the first layout reached every exit").0
    }
}
