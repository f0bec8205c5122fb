//! The fewest moves that win a lot, or a good solution where no proof is within reach.

pub(crate) mod bits;
pub(crate) mod board;
mod bound;
pub(crate) mod flood;
mod meter;
mod polish;
mod scout;
pub(crate) mod spans;
mod table;

use board::{BerthId, Board, Plan, with_board};
use bound::Bound;
use flood::Flood;
use greenwave_dice::Dice;
pub(crate) use meter::Meter;
pub use meter::{Halt, Limits, Progress, Watcher};

use crate::{Lot, Move};

/// The positions of the first, plain search, which settles nearly every small lot.
const FIRST_TRY: u32 = 300_000;
/// The most positions to spend on a first solution before trying for a proof.
const SCOUTING: u32 = 2_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Move>,
    /// Whether it is proven that no solution is shorter.
    pub shortest: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Solved(Solution),
    /// Proven: no moves win this lot.
    Unwinnable,
    /// The search ended before it knew.
    Unknown(Halt),
}

/// What [`survey`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Survey {
    pub verdict: Verdict,
    /// The number of positions that slides inside the lot can reach, the start and won ones included.
    pub positions: Result<u64, Halt>,
}

/// Solves a lot from where its vehicles stand. A search that is stopped or reaches a limit returns the
/// best solution that it has, if any.
pub fn solve(lot: &Lot, limits: Limits, watcher: &mut Watcher) -> Verdict {
    if lot.is_won() {
        return Verdict::Solved(Solution { moves: Vec::new(), shortest: true });
    }
    let mut watcher = watcher;
    let meter = &mut Meter::new(limits, &mut watcher);
    with_board!(lot, |board| solve_board(board, limits, meter))
}

/// Solves a lot and counts its positions. For a small lot one search does both.
pub fn survey(lot: &Lot, limits: Limits, watcher: &mut Watcher) -> Survey {
    if lot.vehicles.iter().any(|it| it.covers(lot.exit_spot())) {
        // The target has left, so nothing moves any more.
        return Survey { verdict: solve(lot, limits, watcher), positions: Ok(1) };
    }
    let mut watcher = watcher;
    let meter = &mut Meter::new(limits, &mut watcher);
    with_board!(lot, |board| survey_board(board, limits, meter))
}

fn survey_board<const W: usize>(board: &Board<W>, limits: Limits, meter: &mut Meter) -> Survey {
    let (plan, mut positions) = count(board, limits.positions.min(FIRST_TRY), meter);
    let mut verdict = match (plan, positions) {
        (Some(plan), _) => solved(board, &plan, true),
        (None, Ok(_)) => Verdict::Unwinnable,
        (None, Err(Halt::Stopped)) => Verdict::Unknown(Halt::Stopped),
        // The solution comes first, since a long count may well use up the caller's time.
        (None, Err(_)) => solve_board(board, limits, meter),
    };
    if positions == Err(Halt::Positions) && limits.positions > FIRST_TRY {
        let plan;
        (plan, positions) = count(board, limits.positions, meter);
        if let Some(plan) = plan {
            verdict = solved(board, &plan, true);
        }
    }
    Survey { verdict, positions }
}

/// A shortest plan, if one was met on the way, and the number of positions.
fn count<const W: usize>(
    board: &Board<W>,
    most: u32,
    meter: &mut Meter,
) -> (Option<Plan>, Result<u64, Halt>) {
    meter.grant(most);
    let mut flood = Flood::new(board, &[board.start]);
    loop {
        match flood.step(meter) {
            Ok(true) => {}
            ended => return (flood.plan(), ended.map(|_| flood.positions() as u64)),
        }
    }
}

fn solve_board<const W: usize>(board: &Board<W>, limits: Limits, meter: &mut Meter) -> Verdict {
    let Some(goal) = board.goal else { return Verdict::Unwinnable };
    meter.grant(limits.positions.min(FIRST_TRY));
    let mut best = None;
    let mut ended = seek(Flood::new(board, &[board.start]), meter);
    if ended == Err(Halt::Positions) {
        // A solution in hand is something to return if the search is stopped, and a length to beat.
        meter.grant((limits.positions / 32).min(SCOUTING));
        ended = Err(improve(board, goal, &mut best, 0, meter));
        if ended != Err(Halt::Stopped) {
            meter.grant(limits.positions);
            ended = match &best {
                Some(plan) => prove(board, goal, plan, meter).map(Some),
                None => seek(Flood::new(board, &[board.start]), meter),
            };
        }
    }
    match ended {
        Ok(Some(plan)) => solved(board, &plan, true),
        Ok(None) => Verdict::Unwinnable,
        Err(mut halt) => {
            meter.grant(limits.positions / 4);
            if halt != Halt::Stopped && improve(board, goal, &mut best, 1, meter) == Halt::Stopped {
                halt = Halt::Stopped;
            }
            best.map_or(Verdict::Unknown(halt), |plan| solved(board, &plan, false))
        }
    }
}

/// A shortest plan, or `None` if the flood runs dry without one.
fn seek<const W: usize>(mut flood: Flood<W>, meter: &mut Meter) -> Result<Option<Plan>, Halt> {
    let ended = flood.seek(meter);
    flood.plan().map_or(ended.map(|()| None), |plan| Ok(Some(plan)))
}

/// A shortest plan, given any plan. The tighter a limit on the moves, the more positions the bound rules
/// out, so the limit starts low and rises to one short of `known`.
fn prove<const W: usize>(
    board: &Board<W>,
    goal: BerthId,
    known: &Plan,
    meter: &mut Meter,
) -> Result<Plan, Halt> {
    let bound = Bound::new(board, goal);
    let most = known.len() as u32 - 1;
    // The first search has ruled out this many moves already.
    let mut moves = meter.progress.depth;
    while moves < most {
        moves = most.min(moves + 1 + moves / 16);
        if let Some(plan) = seek(Flood::new(board, &[board.start]).within(&bound, moves), meter)? {
            return Ok(plan);
        }
        meter.progress.depth = moves;
    }
    Ok(known.clone())
}

/// Scouts for solutions and polishes them, keeping the shortest in `best`, until the meter calls a halt.
fn improve<const W: usize>(
    board: &Board<W>,
    goal: BerthId,
    best: &mut Option<Plan>,
    seed: u64,
    meter: &mut Meter,
) -> Halt {
    let dice = &mut Dice::new(seed);
    let mut failures = 0;
    loop {
        // Once there is a solution, a more thorough attempt now and then finds one of another shape.
        let extra = if best.is_some() { dice.below(3) } else { 0 };
        let mut plan = match scout::scout(board, goal, failures / 2 + extra, dice, meter) {
            Ok(Some(plan)) => plan,
            Ok(None) => {
                failures += 1;
                // An attempt is never free, so that even a lot without moves runs into the limit.
                match meter.spend(board.berths.len(), 0) {
                    Ok(()) => continue,
                    Err(halt) => return halt,
                }
            }
            Err(halt) => return halt,
        };
        let polished =
            polish::polish(board, &mut plan, dice, meter).and_then(|()| meter.spend(plan.len(), 0));
        if best.as_ref().is_none_or(|best| plan.len() < best.len()) {
            meter.progress.best = Some(plan.len());
            *best = Some(plan);
        }
        if let Err(halt) = polished {
            return halt;
        }
    }
}

fn solved<const W: usize>(board: &Board<W>, plan: &[BerthId], shortest: bool) -> Verdict {
    Verdict::Solved(Solution { moves: board.moves(plan), shortest })
}
