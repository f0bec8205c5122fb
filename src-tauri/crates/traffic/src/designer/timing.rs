//! Changes to signal plans. Times stay whole seconds, as a person would set them.

use greenwave_dice::Dice;

use crate::sim::PHASE_CHANGE;
use crate::sim::motion::CELL_TIME;
use crate::time::TICKS_PER_SECOND;
use crate::{Cell, Phase, Signal, Ticks};

const LONGEST_GREEN: i32 = 60;
pub(super) const LONG_GREEN: Ticks = 20 * TICKS_PER_SECOND;
/// A light may be green in several phases, but no plan is given more phases than this.
const MOST_PHASES: usize = 6;

fn green(seconds: i32) -> Ticks {
    seconds.clamp(1, LONGEST_GREEN) as Ticks * TICKS_PER_SECOND
}

fn seconds(ticks: Ticks) -> i32 {
    (ticks / TICKS_PER_SECOND) as i32
}

fn cycle(signal: &Signal) -> i32 {
    seconds(signal.phases.iter().map(|phase| phase.duration + PHASE_CHANGE).sum()).max(1)
}

fn shift(signal: &mut Signal, by: i32) {
    signal.offset = (seconds(signal.offset) + by).rem_euclid(cycle(signal)) as Ticks * TICKS_PER_SECOND;
}

pub(super) fn stretch(signal: &mut Signal, percent: i32) {
    for phase in &mut signal.phases {
        phase.duration = green((seconds(phase.duration) * percent + 50) / 100);
    }
}

pub(super) fn some_green(dice: &mut Dice) -> Ticks {
    green(dice.between(2, 12))
}

/// Varies the plan that a new signal comes with.
pub(super) fn first_guess(signal: &mut Signal, dice: &mut Dice) {
    signal.adaptive = dice.chance(60);
    stretch(signal, dice.pick(&[60, 100, 100, 140, 200]));
}

/// Makes one random change to the signal at `index`, or to all of them together.
pub(super) fn vary(signals: &mut [Signal], index: usize, dice: &mut Dice) {
    let model = cycle(&signals[dice.below(signals.len())]);
    let several = signals.len() > 1;
    let signal = &mut signals[index];
    if signal.phases.is_empty() {
        return signal.phases.push(Phase { duration: some_green(dice), green: signal.lights.clone() });
    }
    let [one, other] = [(); 2].map(|()| dice.below(signal.phases.len()));
    let by = dice.pick(&[-4, -2, -1, -1, 1, 1, 2, 4]);
    let lengthen = |phase: &mut Phase, by: i32| phase.duration = green(seconds(phase.duration) + by);
    match dice.below(if several { 17 } else { 14 }) {
        0..=2 => lengthen(&mut signal.phases[one], by),
        3 => {
            lengthen(&mut signal.phases[one], by);
            let next = (one + 1) % signal.phases.len();
            lengthen(&mut signal.phases[next], -by);
        }
        4 | 5 => stretch(signal, dice.pick(&[60, 80, 125, 160])),
        6 => signal.adaptive ^= true,
        7 => shift(signal, by),
        8 => shift(signal, dice.between(1, cycle(signal))),
        9 => {
            signal.phases.iter_mut().for_each(|phase| phase.duration = some_green(dice));
            signal.adaptive = dice.chance(50);
        }
        10 if one != other => signal.phases.swap(one, other),
        10..=13 => regroup(signal, one, dice),
        // Signals keep in step only if their cycles are equally long.
        14 | 15 => {
            fit_cycle(signal, model);
            shift(signal, dice.between(1, model));
        }
        _ => {
            let common = (model + by).max(4);
            signals.iter_mut().for_each(|signal| fit_cycle(signal, common));
        }
    }
    signals.iter_mut().for_each(|signal| shift(signal, 0));
}

/// When a light first turns green, counted from the start of its signal's cycle.
fn green_start(signal: &Signal, light: Cell) -> Ticks {
    let before = signal.phases.iter().take_while(|phase| !phase.green.contains(&light));
    before.map(|phase| phase.duration + PHASE_CHANGE).sum()
}

/// Times the signals along `way` after the first, so that each turns green as the cars from there arrive.
pub(super) fn make_wave(signals: &mut [Signal], way: &[Cell]) {
    let mut first = None;
    for (drive, &light) in (0..).step_by(CELL_TIME as usize).zip(way) {
        let Some(signal) = signals.iter_mut().find(|signal| signal.lights.contains(&light)) else { continue };
        let lead = |signal: &Signal| drive - green_start(signal, light) as i32;
        let (length, start) = *first.get_or_insert((cycle(signal), signal.offset as i32 - lead(signal)));
        fit_cycle(signal, length);
        signal.offset = 0;
        shift(signal, (start + lead(signal)).div_euclid(TICKS_PER_SECOND as i32));
    }
}

fn fit_cycle(signal: &mut Signal, wanted: i32) {
    stretch(signal, 100 * wanted / cycle(signal));
    let missing = wanted - cycle(signal);
    if let Some(longest) = signal.phases.iter_mut().max_by_key(|phase| phase.duration) {
        longest.duration = green(seconds(longest.duration) + missing);
    }
    signal.adaptive = false;
}

/// Gives one light a phase of its own, moves it to `phase`, or makes it green there as well.
fn regroup(signal: &mut Signal, phase: usize, dice: &mut Dice) {
    let light = dice.pick(&signal.lights.iter().copied().collect::<Vec<Cell>>());
    let is_apart = signal.phases[phase].green.contains(&light) && signal.phases.len() < MOST_PHASES;
    let for_walkers: Vec<Phase> =
        signal.phases.iter().filter(|phase| phase.green.is_empty()).cloned().collect();
    if is_apart || dice.chance(60) {
        for phase in &mut signal.phases {
            phase.green.remove(&light);
        }
    }
    if is_apart {
        signal.phases.insert(phase, Phase { duration: some_green(dice), green: [light].into() });
    } else {
        signal.phases[phase].green.insert(light);
    }
    signal.phases.retain(|phase| !phase.green.is_empty());
    signal.phases.extend(for_walkers.into_iter().filter(|_| dice.chance(80)));
}
