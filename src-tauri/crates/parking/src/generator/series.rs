//! Many lots from one seed, for a library.
//!
//! Most of the time for a hard lot goes into the climb to it. So a series goes on from the lot that it has found, and
//! replaces its pieces one by one while it stays hard. The lots of one climb are a *family*.

use std::collections::BTreeSet;

use super::{Annealing, Generated, Recipe, Temper, UNLIMITED, hardest, trim};
use crate::outline::pieces_apart;
use crate::solver::Meter;
use crate::{Lot, Watcher};

const TEMPER: Temper = Temper { leniency: 54, patience: 4_000, positions: 2_000, cutoff: 50 };
/// The fewest vehicles and walls by which any two lots of a family differ, wherever they stand in their lanes.
const APART: usize = 4;
/// The annealing takes this many moves off a lot's par for each piece that it is too close to one of its family.
const HANDICAP: u32 = 3;
/// A walk that sits on a high peak finds nothing more, so it has no reward for exceeding the lowest par by more.
const MARGIN: u32 = 2;

/// The same seed and the same questions always give the same lots.
#[derive(Debug)]
pub struct Series {
    annealing: Annealing,
    walls: bool,
    family: Vec<Lot>,
    largest_family: usize,
}

impl Series {
    /// With `walls`, a lot has those that add to its par, which may be none. Larger families are quicker to make, and smaller ones more varied.
    ///
    /// # Panics
    /// If the size is not within [`super::GENERATED_SIZES`].
    pub fn new(seed: u64, size: i32, walls: bool, largest_family: usize) -> Self {
        Self { annealing: Annealing::new(seed, size, TEMPER), walls, family: Vec::new(), largest_family }
    }

    /// The next lot that has one of these pars. `None` if there are none, or if the watcher calls a stop.
    pub fn next_lot(&mut self, pars: &BTreeSet<u32>, watcher: &mut Watcher) -> Option<Generated> {
        let (&least, &most) = (pars.first()?, pars.last()?);
        let recipe = Recipe { size: self.annealing.lot.rows, moves: least..=most, walls: self.walls };
        let mut watcher = watcher;
        let meter = &mut Meter::new(UNLIMITED, &mut watcher);
        if self.family.len() >= self.largest_family {
            self.family.clear();
            self.annealing.start_afresh();
        }
        let Self { annealing, family, .. } = self;
        let handicap = |lot: &Lot| {
            let lacking = family.iter().map(|other| APART.saturating_sub(pieces_apart(lot, other)));
            HANDICAP * lacking.max().unwrap_or(0) as u32
        };
        let enough = most.min(least + MARGIN);
        let score_of = |lot: &Lot, moves: u32| moves.min(enough).saturating_sub(handicap(lot));
        annealing.score = score_of(&annealing.lot, annealing.moves);
        (annealing.record, annealing.stale) = (0, 0);
        loop {
            annealing.advance(&recipe, score_of, meter)?;
            // A lot whose own par isn't wanted can start nearer to the exit.
            let par = pars.range(..=annealing.moves).next_back().filter(|_| handicap(&annealing.lot) == 0);
            let Some(made) = par
                .and_then(|&par| hardest(&annealing.lot, 0..=par, TEMPER.positions, meter).ok()?)
                .and_then(|(lot, _)| trim(&lot, least, meter))
            else {
                continue;
            };
            // Idle pieces must not pass for a difference from the family.
            (annealing.lot, annealing.moves) = (made.lot.clone(), made.par);
            annealing.score = score_of(&made.lot, made.par);
            if pars.contains(&made.par) && handicap(&made.lot) == 0 {
                family.push(made.lot.clone());
                return Some(made);
            }
        }
    }
}
