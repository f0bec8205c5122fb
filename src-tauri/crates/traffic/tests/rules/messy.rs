//! Random boards that are the same in every version.

use std::collections::BTreeSet;

use greenwave_traffic::junction::junctions;
use greenwave_traffic::*;
use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::board::*;

/// Unlike proptest's, these dice throw the same in every version.
struct Dice(Pcg32);

impl Dice {
    fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.0.next_u32() % (high - low + 1) as u32) as i32
    }

    fn cell(&mut self, side: i32) -> Cell {
        at(self.between(1, side), self.between(1, side))
    }

    fn gate(&mut self, side: i32) -> Cell {
        let n = self.between(1, side);
        [at(0, n), at(side + 1, n), at(n, 0), at(n, side + 1)][self.between(0, 3) as usize]
    }

    fn sign(&mut self) -> Option<Sign> {
        [Some(Sign::Stop), Some(Sign::Yield), None][self.between(0, 2) as usize]
    }

    fn signal(&mut self, lights: BTreeSet<Cell>) -> Signal {
        let phases = (0..self.between(1, 4)).map(|_| Phase {
            duration: self.between(-2, 90).max(0) as Ticks,
            green: lights.iter().copied().filter(|_| self.between(0, 4) < 3).collect(),
        });
        let phases = phases.collect();
        Signal { lights, phases, offset: self.between(0, 300) as Ticks, adaptive: self.between(0, 1) == 0 }
    }
}

/// A board of up to `widest` cells a side, with winding roads and controls strewn about. It is built without
/// edits, so that those are free to improve.
pub fn messy_board(seed: u64, widest: i32) -> Board {
    let mut dice = Dice(Pcg32::new(seed, 0));
    let side = dice.between(4, widest);
    let mut town = board(&format!("{}\n", ". ".repeat(side as usize)).repeat(side as usize));
    for _ in 0..dice.between(1, 5) {
        let exit = if dice.between(0, 5) == 0 { dice.cell(side) } else { dice.gate(side) };
        let gates: BTreeSet<Cell> = (0..dice.between(1, 2)).map(|_| dice.gate(side)).collect();
        let interval = f64::from(dice.between(10, 120)) / 10.0;
        town = town.flow((0, 1), (exit.row, exit.column), dice.between(1, 12) as u32, interval);
        town.level.flows.last_mut().unwrap().entrances = gates.iter().copied().collect();
        for gate in gates {
            let inside = |cell: Cell| town.level.inward(cell).map_or(cell, |inward| cell.step(inward));
            let via = if dice.between(0, 1) == 0 { inside(gate) } else { dice.cell(side) };
            for pair in line_through(&[inside(gate), via, inside(exit), exit]).windows(2) {
                town.design.roads.entry(pair[0]).or_default().arrows.insert(pair[0].toward(pair[1]).unwrap());
            }
            town.design.roads.entry(inside(exit)).or_default();
        }
    }
    for _ in 0..dice.between(0, 12) {
        let cell = dice.cell(side);
        let Some(road) = town.design.roads.get_mut(&cell) else { continue };
        match dice.between(0, 3) {
            0 => drop(town.design.roads.remove(&cell)),
            1 => road.arrows.insert(Direction::ALL[dice.between(0, 3) as usize]),
            2 => road.bridge = true,
            _ => drop(town.design.signs.insert(cell, Sign::Stop)),
        }
    }
    let mut free: BTreeSet<Cell> = town
        .design
        .roads
        .keys()
        .chain(town.level.flows.iter().flat_map(|flow| &flow.entrances))
        .copied()
        .collect();
    town.design.signs.retain(|cell, _| free.remove(cell));
    for junction in junctions(&town.level, &town.design) {
        let approaches =
            junction.approaches.iter().map(|approach| approach.cell).filter(|cell| free.remove(cell));
        match dice.between(0, 4) {
            0 => {}
            1 | 2 => town.design.signs.extend(approaches.filter_map(|cell| Some((cell, dice.sign()?)))),
            _ => town.design.signals.push(dice.signal(approaches.collect())),
        }
    }
    town.jitter(800, seed)
}
