//! Towns of any size that a planted design wins with 15% of its cost to spare.
//!
//! The design comes first. The traffic is then turned up to 80 to 100% of the most with which it wins.

use greenwave_dice::Dice;
use greenwave_traffic::junction::junctions;
use greenwave_traffic::sim::{Ending, Simulation};
use greenwave_traffic::{Cell, Design, Level, Obstacle, Piece, Sign, Signal};

use crate::roads::{self, Style};

/// The time between the cars of the busiest colour, in milliseconds.
const INTERVALS: std::ops::RangeInclusive<u32> = 2000..=20_000;
/// Of so many sets of controls, the one that carries the most is planted.
const TRIES: usize = 4;

pub struct Town {
    pub level: Level,
    pub design: Design,
}

pub fn town(side: i32, seed: u64) -> Town {
    let mut dice = Dice::new(seed);
    let (style, colors) = (Style::ALL[seed as usize % Style::ALL.len()], dice.between(6, 12) as usize);
    let mut attempts = std::iter::repeat_with(|| attempt(side, style, colors, &mut dice)).flatten();
    attempts.next().expect("the attempts are endless")
}

fn attempt(side: i32, style: Style, colors: usize, dice: &mut Dice) -> Option<Town> {
    let mut level = Level::new(format!("{style:?}, {colors} colours"), side, side);
    level.seed = dice.below(1000) as u64;
    let roads = roads::plant(&mut level, style, colors, dice)?;
    let bridges = dice.pick(&[0, 30, 70, 100]);
    if bridges == 0 && dice.chance(50) {
        level.offer_only(&[Piece::Stop, Piece::Yield, Piece::Light]);
    }
    let design = fit_traffic(&mut level, &roads, bridges, dice)?;
    grow_obstacles(&mut level, &design, dice);
    level.budget = design.cost(&level) * 115 / 100;
    Some(Town { level, design })
}

/// Sets the level's demand, and returns `roads` with the controls that win it.
fn fit_traffic(level: &mut Level, roads: &Design, bridges: usize, dice: &mut Dice) -> Option<Design> {
    let (seconds, jitter) = (dice.pick(&[120, 180, 240]), dice.pick(&[0, 300, 500, 800]));
    let shares: &[u32] = if dice.chance(40) { &[100] } else { &[100, 100, 130, 180, 250] };
    let shares: Vec<u32> = level.flows.iter().map(|_| dice.pick(shares)).collect();
    for flow in &mut level.flows {
        (flow.jitter, flow.start_ms) = (jitter, 1000 * dice.below(4) as u32);
    }
    let heaviest = |level: &mut Level, design: &Design, shortest: u32| {
        let intervals = std::iter::successors(Some(shortest), |interval| Some(interval * 106 / 100));
        intervals.take_while(|interval| INTERVALS.contains(interval)).find(|&interval| {
            for (flow, share) in level.flows.iter_mut().zip(&shares) {
                flow.interval_ms = (interval * share / 100).div_ceil(100) * 100;
                flow.count = (seconds * 1000 / flow.interval_ms).max(4);
            }
            Simulation::new(level, design).finish() == Ending::Won
        })
    };
    let tries = (0..TRIES).filter_map(|_| {
        let design = with_controls(level, roads, bridges, dice);
        Some((heaviest(level, &design, *INTERVALS.start())?, design))
    });
    let (limit, design) = tries.min_by_key(|(interval, _)| *interval)?;
    heaviest(level, &design, limit * 100 / dice.pick(&[80, 90, 100]))?;
    Some(design)
}

/// `bridges` is the percentage of the plain crossings that get one.
fn with_controls(level: &Level, roads: &Design, bridges: usize, dice: &mut Dice) -> Design {
    let mut design = roads.clone();
    for cell in junctions(level, roads).into_iter().flat_map(|junction| junction.cells) {
        let road = design.roads.get_mut(&cell).expect("junctions are paved");
        road.bridge = road.arrows.is_empty() && dice.chance(bridges);
    }
    let lights = dice.pick(&[30, 70, 100]);
    for junction in junctions(level, &design) {
        let cells = || junction.approaches.iter().map(|approach| approach.cell);
        if cells().any(|cell| design.sign_at(cell).is_some() || design.signal_at(cell).is_some()) {
            continue;
        }
        if dice.chance(lights) {
            design.signals.push(Signal { adaptive: dice.chance(75), ..Signal::for_junction(&junction) });
        } else if dice.chance(25) {
            design.signs.extend(cells().map(|cell| (cell, Sign::Stop)));
        } else {
            let main = junction.approaches.iter().max_by_key(|approach| approach.cars).map(|it| it.cell);
            design.signs.extend(cells().filter(|&cell| Some(cell) != main).map(|cell| (cell, Sign::Yield)));
        }
    }
    design
}

/// Covers up to half of the free land with lone trees and with blocks of houses, and may add a river that can be
/// crossed only where the planted roads do.
fn grow_obstacles(level: &mut Level, design: &Design, dice: &mut Dice) {
    let side = level.rows;
    let put = |level: &mut Level, cell: Cell, obstacle| {
        if level.contains(cell) && !design.roads.contains_key(&cell) {
            level.obstacles.insert(cell, obstacle);
        }
    };
    if dice.chance(30) {
        let column = dice.between(side / 3, 2 * side / 3);
        for (row, bank) in (1..=side).flat_map(|row| [(row, 0), (row, 1)]) {
            put(level, Cell::new(row, column + bank), Obstacle::Water);
        }
    }
    let wanted = ((side * side) as usize - design.roads.len()) * dice.pick(&[0, 10, 25, 50]) / 100;
    let largest = dice.pick(&[1, side / 8, side / 4]);
    while level.obstacles.len() < wanted {
        let [row, column, height, width] = [side, side, largest, largest].map(|most| dice.between(1, most));
        let obstacle = if height * width == 1 { Obstacle::Tree } else { Obstacle::Building };
        for index in 0..height * width {
            put(level, Cell::new(row + index / width, column + index % width), obstacle);
        }
    }
}
