//! Raises the par of somebody's lot, and leaves it recognisable.

use greenwave_dice::Dice;

use super::{Generated, hardest};
use crate::solver::Meter;
use crate::{Axis, Halt, Layout, Limits, Lot, Spot, Vehicle, Verdict, Watcher, solve};

/// For the lot as it is.
const FIRST_LOOK: Limits = Limits { positions: 1_000_000, bytes: 256 << 20 };
/// For each changed lot.
const LOOK: Limits = Limits { positions: 20_000, ..FIRST_LOOK };
/// The positions after which the best lot so far will do, and those after which the search gives up.
const ENOUGH: u64 = 4_000_000;
const TOO_MANY: u64 = 40_000_000;
/// Setting up a search takes about as long as this many positions.
const OVERHEAD: usize = 300;
/// The most vehicles that are added or replaced.
const MOST_CHANGES: usize = 3;
/// The tries to build on a change before starting from the author's lot again.
const PATIENCE: usize = 60;

/// Why [`harder`] has no lot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotHarder {
    Unwinnable,
    /// The lot's own par can't be proven quickly, so neither could a higher one.
    TooLarge,
    NoneFound,
    Stopped,
}

/// A lot with a higher par, which is exact. If the vehicles can slide to a harder start, that is the only change.
/// Otherwise up to three are added or replaced as well. The size, exit, walls, targets and name stay.
///
/// The same lot and seed always give the same answer. The watcher is told the highest par so far as `best`.
pub fn harder(lot: &Lot, seed: u64, watcher: &mut Watcher) -> Result<Generated, NotHarder> {
    let par = match solve(lot, FIRST_LOOK, watcher) {
        Verdict::Solved(solution) if solution.shortest => solution.moves.len() as u32,
        Verdict::Unwinnable => return Err(NotHarder::Unwinnable),
        Verdict::Unknown(Halt::Stopped) => return Err(NotHarder::Stopped),
        _ => return Err(NotHarder::TooLarge),
    };
    // Searches know no position with a vehicle outside the lot.
    if lot.vehicles.iter().any(|it| it.covers(lot.exit_spot())) {
        return Err(NotHarder::NoneFound);
    }
    let mut watcher = watcher;
    let meter = &mut Meter::new(FIRST_LOOK, &mut watcher);
    let found = match hardest(lot, 0..=u32::MAX, FIRST_LOOK.positions, meter) {
        Ok(Some((lot, moves))) if moves > par => Generated { lot, par: moves },
        _ => search(Generated { lot: lot.clone(), par }, &mut Dice::new(seed), meter)?,
    };
    Ok(Generated { lot: found.lot.with_name(lot.name().unwrap_or_default()), ..found })
}

fn search(first: Generated, dice: &mut Dice, meter: &mut Meter) -> Result<Generated, NotHarder> {
    let rank = |it: &Generated| (it.par, std::cmp::Reverse(it.lot.vehicles.len()));
    let (mut best, mut current, mut changes, mut stale) = (first.clone(), first.clone(), 0, 0);
    let began = meter.progress.positions;
    while meter.progress.positions - began < if best.par > first.par { ENOUGH } else { TOO_MANY } {
        if meter.spend(OVERHEAD, 0) == Err(Halt::Stopped) {
            return Err(NotHarder::Stopped);
        }
        if changes == MOST_CHANGES || stale == PATIENCE {
            (current, changes, stale) = (first.clone(), 0, 0);
        }
        stale += 1;
        let Some(next) = change(&current.lot, dice).and_then(|lot| judge(lot, meter)) else { continue };
        // A change that gains nothing may prepare one that does.
        if next.par > current.par || (next.par + 2 >= current.par && dice.chance(5)) {
            (current, changes, stale) = (next, changes + 1, 0);
            if rank(&current) > rank(&best) {
                best = current.clone();
                meter.progress.best = Some(best.par as usize);
            }
        }
    }
    if best.par > first.par { Ok(best) } else { Err(NotHarder::NoneFound) }
}

/// The lot with one more vehicle, or with one in place of another. `None` if a few tries find no room.
fn change(lot: &Lot, dice: &mut Dice) -> Option<Lot> {
    let mut layout = Layout::clone(lot);
    let replaced = dice.below(layout.vehicles.len());
    let (place, name, color) = if dice.chance(50) && !layout.vehicles[replaced].target {
        let Vehicle { name, color, .. } = layout.vehicles.remove(replaced);
        (replaced, name, color)
    } else {
        (layout.vehicles.len(), layout.free_name(false).into(), None)
    };
    let rest = Lot::trusted(layout.clone());
    let is_free = |spot| rest.contains(spot) && !rest.is_wall(spot) && rest.vehicle_at(spot).is_none();
    let vehicle = (0..40).find_map(|_| {
        let at = Spot::new(dice.between(0, lot.rows - 1), dice.between(0, lot.columns - 1));
        let it = Vehicle::new(
            name.clone(),
            at,
            dice.pick(&[Axis::Horizontal, Axis::Vertical]),
            dice.pick(&[2, 2, 3]),
        );
        (!it.faces(lot.exit) && it.cells().all(is_free)).then_some(it)
    })?;
    layout.vehicles.insert(place, Vehicle { color, ..vehicle });
    Some(Lot::trusted(layout))
}

/// The lot at its hardest start, or as it stands if it has too many positions for that.
fn judge(lot: Lot, meter: &mut Meter) -> Option<Generated> {
    if let Ok(found) = hardest(&lot, 0..=u32::MAX, LOOK.positions, meter) {
        return found.map(|(lot, par)| Generated { lot, par });
    }
    let before = meter.progress.positions;
    let verdict = solve(&lot, Limits { positions: 10 * LOOK.positions, ..LOOK }, &mut |progress| {
        meter.progress.positions = before + progress.positions;
        meter.report()
    });
    match verdict {
        Verdict::Solved(it) if it.shortest => Some(Generated { lot, par: it.moves.len() as u32 }),
        _ => None,
    }
}
