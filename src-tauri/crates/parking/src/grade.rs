//! How hard a lot is, measured on the graph of its positions. `docs/parking.md` explains the figures.

use rustc_hash::FxHashMap;
use serde::Serialize;
use ts_rs::TS;

use crate::solver::Meter;
use crate::solver::bits::Bits;
use crate::solver::board::{BerthId, Board, Position, with_board};
use crate::solver::flood::{Cluster, Flood};
use crate::{Limits, Lot, Watcher};

/// Each figure holds for all shortest solutions together, so none depends on letters or on the solver's choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LotGrade")]
#[non_exhaustive]
pub struct Grade {
    /// The four figures below in one: `par + 2 × setbacks + choices ÷ 4 + log₂ positions`, rounded down.
    pub score: u32,
    pub par: u32,
    /// The fewest moves of a shortest solution that look wrong: the target backs away from the exit, or another
    /// vehicle gets in its way.
    pub setbacks: u32,
    /// Random slides win in par as seldom as this many tosses of a coin all come up heads.
    pub choices: u32,
    /// As [`crate::survey`] counts them.
    pub positions: u32,
}

/// `None` if the lot is won, can't be won, or has more positions than `limits` allow, or if the watcher stops it.
pub fn grade(lot: &Lot, limits: Limits, watcher: &mut Watcher) -> Option<Grade> {
    if lot.is_won() {
        return None;
    }
    let mut watcher = watcher;
    let meter = &mut Meter::new(limits, &mut watcher);
    with_board!(lot, |board| grade_board(board, limits, meter))
}

/// The shortest ways from the start to a position.
#[derive(Clone, Copy)]
struct Ways<const W: usize> {
    to: Position<W>,
    /// That random slides take one of them.
    chance: f64,
    setbacks: u32,
}

fn grade_board<const W: usize>(board: &Board<W>, limits: Limits, meter: &mut Meter) -> Option<Grade> {
    let goal = board.goal?;
    let Cluster { wins, positions } = Cluster::of(board, 0, meter).ok()??;
    meter.grant(limits.positions);
    let distances = distances(board, &wins, meter)?;
    let moves = distances[&board.start.key];

    let mut layer = vec![Ways { to: board.start, chance: 1.0, setbacks: 0 }];
    for left in (0..moves).rev() {
        let mut next: Vec<Ways<W>> = Vec::new();
        let mut places = FxHashMap::default();
        for ways in layer {
            let mut slides = Vec::new();
            board
                .vehicles()
                .for_each(|vehicle| board.slides(ways.to, vehicle, |slide| slides.push(slide.to)));
            for &to in slides.iter().filter(|to| distances.get(&to.key) == Some(&left)) {
                let place = *places.entry(to.key).or_insert(next.len());
                if place == next.len() {
                    next.push(Ways { to, chance: 0.0, setbacks: u32::MAX });
                }
                let setbacks = ways.setbacks + u32::from(is_setback(board, goal, ways.to, to));
                next[place].chance += ways.chance / slides.len() as f64;
                next[place].setbacks = next[place].setbacks.min(setbacks);
            }
        }
        layer = next;
    }

    let chance: f64 = layer.iter().map(|ways| ways.chance).sum();
    // The margin keeps a chance of exactly one in 2ⁿ from hanging on how the sum was rounded.
    let choices = (1e-6 - chance.max(f64::MIN_POSITIVE).log2()) as u32;
    let setbacks = layer.iter().map(|ways| ways.setbacks).min()?;
    // A target at the edge may still have to enter the exit.
    let (par, positions) = (moves.max(1), positions as u32);
    Some(Grade {
        score: par + 2 * setbacks + choices / 4 + positions.ilog2(),
        par,
        setbacks,
        choices,
        positions,
    })
}

/// The fewest moves to a win, for the start and for every position that is nearer.
fn distances<const W: usize>(
    board: &Board<W>,
    wins: &[Position<W>],
    meter: &mut Meter,
) -> Option<FxHashMap<Bits<W>, u32>> {
    let (mut flood, mut distances, mut moves) = (Flood::new(board, wins), FxHashMap::default(), 0);
    loop {
        distances.extend(flood.layer().map(|position| (position.key, moves)));
        if distances.contains_key(&board.start.key) {
            return Some(distances);
        }
        flood.step(meter).ok().filter(|&found| found)?;
        moves += 1;
    }
}

fn is_setback<const W: usize>(board: &Board<W>, goal: BerthId, from: Position<W>, to: Position<W>) -> bool {
    let [before, after] = [from, to].map(|position| {
        let way_out = board.path(position, goal);
        (way_out.count(), (way_out & position.taken).count())
    });
    after > before
}
