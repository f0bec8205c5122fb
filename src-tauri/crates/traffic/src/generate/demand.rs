//! Puts controls on the planted roads, and finds out how much traffic they carry.

use greenwave_dice::Dice;

use super::Recipe;
use crate::junction::{Junction, junctions};
use crate::sim::{Ending, Simulation};
use crate::{Design, Level, Piece, Signal};

/// The time between the cars of the busiest colour, in milliseconds, is never shorter than this.
const SHORTEST_INTERVAL: u32 = 2000;
/// Roads that can't carry even this little make a dull level.
const LONGEST_INTERVAL: u32 = 9000;
/// How many sets of controls are tried.
const TRIES: usize = 6;

/// Each colour's interval, in percent of the busiest's.
struct Mix {
    shares: Vec<u32>,
    seconds: u32,
}

impl Mix {
    fn apply(&self, level: &mut Level, interval: u32) {
        for (flow, share) in level.flows.iter_mut().zip(&self.shares) {
            let share = share * flow.kind.length() as u32;
            flow.interval_ms = (interval * share / 100).div_ceil(100) * 100;
            flow.count = (self.seconds * 1000 / flow.interval_ms).max(4);
        }
    }

    /// Sets the heaviest traffic that `design` carries, at `shortest` or lighter, and returns its interval.
    fn heaviest(&self, level: &mut Level, design: &Design, shortest: u32) -> Option<u32> {
        let intervals = std::iter::successors(Some(shortest), |interval| Some(interval * 106 / 100));
        intervals.take_while(|&interval| interval <= LONGEST_INTERVAL).find(|&interval| {
            self.apply(level, interval);
            wins(level, design)
        })
    }
}

pub(super) fn wins(level: &Level, design: &Design) -> bool {
    Simulation::new(level, design).finish() == Ending::Won
}

/// Sets the level's demand, and returns `roads` with the controls that win it. With `needs_controls`, the
/// roads alone are sure to lose.
pub(super) fn fit(
    level: &mut Level,
    roads: &Design,
    recipe: &Recipe,
    needs_controls: bool,
    dice: &mut Dice,
) -> Option<Design> {
    let mut shares: Vec<u32> = level.flows.iter().map(|_| dice.pick(&[100, 100, 130, 180, 250])).collect();
    shares[0] = 100;
    let mix = Mix { shares, seconds: recipe.seconds };
    let jitter = dice.pick(&[0, 300, 500, 800]);
    for flow in &mut level.flows {
        (flow.jitter, flow.start_ms) = (jitter, 1000 * dice.below(4) as u32);
    }

    let junctions = junctions(level, roads);
    let offers_lights = needs_controls && dice.chance(75);
    let bridges = if needs_controls { dice.pick(&[0, 0, 0, 1, 2]) } else { 0 };
    let tries = (0..TRIES).filter_map(|_| {
        let design = with_controls(roads, &junctions, offers_lights, bridges, dice);
        Some((mix.heaviest(level, &design, SHORTEST_INTERVAL)?, design))
    });
    let (limit, design) = tries.min_by_key(|(interval, _)| *interval)?;
    mix.heaviest(level, &design, limit * 100 / recipe.load)?;
    (!needs_controls || !wins(level, roads)).then_some(design)
}

fn with_controls(
    roads: &Design,
    junctions: &[Junction],
    lights: bool,
    mut bridges: u32,
    dice: &mut Dice,
) -> Design {
    let mut design = roads.clone();
    for junction in junctions {
        let cells = || junction.approaches.iter().map(|approach| approach.cell);
        if cells().any(|cell| design.sign_at(cell).is_some() || design.signal_at(cell).is_some()) {
            continue;
        }
        let is_crossing = junction.cells.len() == 1
            && roads.roads[&junction.cells[0]].arrows.is_empty()
            && junction.zebras.is_empty();
        if is_crossing && bridges > 0 && dice.chance(60) {
            bridges -= 1;
            design.roads.entry(junction.cells[0]).or_default().bridge = true;
        } else if lights && dice.chance(50) {
            design.signals.push(Signal { adaptive: true, ..Signal::for_junction(junction) });
        } else if dice.chance(25) {
            design.put_up(cells().map(|cell| (cell, Piece::Stop)));
        } else {
            let main = junction.approaches.iter().max_by_key(|approach| approach.cars).map(|it| it.cell);
            design.put_up(cells().filter(|&cell| Some(cell) != main).map(|cell| (cell, Piece::Yield)));
        }
    }
    design
}
