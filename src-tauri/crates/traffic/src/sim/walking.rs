//! Walkers on their way. They pass through one another, and wait only at the kerb of a zebra crossing.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;
use rand_core::RngCore;
use rand_pcg::Pcg32;

use super::booking::Occupancy;
use super::lights::Lights;
use super::motion::CELL;
use super::schedule::due_time;
use super::{CarId, World};
use crate::network::{LightId, Network, SlotId};
use crate::time::TICKS_PER_SECOND;
use crate::walkers::Walk;
use crate::{Cell, Design, Level, Ticks};

/// How long a walker waits at a kerb.
pub const WALKERS_PATIENCE: Ticks = 30 * TICKS_PER_SECOND;
/// 0.8 cells a second.
const SPEED: i32 = 80;
/// From the middle of a zebra crossing to where walkers wait for it.
const KERB: i32 = 720;
/// The random streams below this one are the cars'.
const FIRST_STREAM: u64 = 1 << 33;

/// Zebra crossings in a row, which a walker crosses in one go.
#[derive(Debug)]
struct Stretch {
    /// Positions along the walk.
    from: i32,
    to: i32,
    first_cell: Cell,
    slots: Vec<SlotId>,
    /// If there are any, walkers wait for a phase in which all of them are red.
    lights: BTreeSet<LightId>,
}

/// What stays the same about the walkers during a run.
#[derive(Debug, Default)]
pub(super) struct Footpaths {
    /// When each walker is due, in ascending order, with the index of its walk in the network.
    due: Vec<(Ticks, usize)>,
    /// For each walk.
    stretches: Vec<Vec<Stretch>>,
}

/// When each of one entry of the level's walkers is due.
pub(crate) fn setting_out(level: &Level, entry: usize) -> impl Iterator<Item = Ticks> {
    let walkers = &level.walkers[entry];
    let mut random = Pcg32::new(level.seed, FIRST_STREAM + entry as u64);
    let timing = (walkers.start_ms, walkers.interval_ms, walkers.jitter);
    (0..walkers.count).map(move |number| due_time(timing, number, random.next_u64()))
}

impl Footpaths {
    pub fn new(level: &Level, design: &Design, network: &Network) -> Self {
        let mut due = Vec::new();
        for (index, walk) in network.walks.iter().enumerate() {
            due.extend(setting_out(level, walk.walkers).map(|time| (time, index)));
        }
        due.sort_unstable();
        Self { due, stretches: network.walks.iter().map(|walk| stretches(walk, design, network)).collect() }
    }
}

fn stretches(walk: &Walk, design: &Design, network: &Network) -> Vec<Stretch> {
    let is_zebra = |cell: &Cell| design.zebras.contains(cell);
    let (mut stretches, mut start) = (Vec::new(), 0);
    for cells in walk.cells.chunk_by(|one, next| is_zebra(one) == is_zebra(next)) {
        let end = start + cells.len() as i32 * CELL;
        if is_zebra(&cells[0]) {
            let slots = network.zebra_slots(cells);
            let lights = network.lights_before(&slots);
            stretches.push(Stretch {
                from: start - KERB,
                to: end - CELL + KERB,
                first_cell: cells[0],
                slots,
                lights,
            });
        }
        start = end;
    }
    stretches
}

#[derive(Debug, Clone, Copy)]
struct Walker {
    /// An index into [`Footpaths::due`].
    number: usize,
    position: i32,
    waited: Ticks,
}

/// Why a walker has lost the run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Plight {
    /// The road on this cell leaves it no way.
    CutOff(Cell),
    /// It has waited too long at the zebra crossing on this cell.
    Kerb { cell: Cell, is_lit: bool },
}

/// A walker as it can be seen.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct WalkerState {
    /// Walkers are numbered on from the last car.
    pub id: CarId,
    /// An index into the level's walkers.
    pub walkers: usize,
    pub row: f64,
    pub column: f64,
    /// As a change of row and of column.
    pub facing: (f64, f64),
    /// How much of its patience is gone: from 0, and above 1 the run is lost.
    pub impatience: f64,
}

/// The walkers of a run in progress.
#[derive(Debug, Clone, Default)]
pub(super) struct Walking {
    appeared: usize,
    out: Vec<Walker>,
    /// The slots that walkers are on, and those that they are waiting for and have right of way on.
    taken: FixedBitSet,
    claimed: FixedBitSet,
    /// Those that a driver has waited too long for. Nobody steps on to them in this step.
    ceded: FixedBitSet,
    /// The first walker that has lost the run, and the index of its walk.
    pub loser: Option<(CarId, usize, Plight)>,
}

impl Walking {
    pub fn is_over(&self, world: &World) -> bool {
        self.out.is_empty() && self.appeared == world.footpaths.due.len()
    }

    /// Whether walkers keep a car off `slot`.
    pub fn bar(&self, slot: SlotId, is_let_in: bool) -> bool {
        self.taken.contains(slot as usize) || (self.claimed.contains(slot as usize) && !is_let_in)
    }

    pub fn cede(&mut self, slot: SlotId) {
        self.ceded.grow_and_insert(slot as usize);
    }

    /// Moves everybody on to `time`, and says whether anybody has moved.
    pub fn step(&mut self, world: &World, time: Ticks, slots: &[Occupancy], lights: &Lights) -> bool {
        let (Footpaths { due, stretches }, walks) = (&world.footpaths, &world.network.walks);
        while let Some(&(_, walk)) = due.get(self.appeared).filter(|&&(due, _)| due <= time) {
            match walks[walk].cut_at {
                Some(cell) => {
                    self.loser.get_or_insert((id(world, self.appeared), walk, Plight::CutOff(cell)));
                }
                None => self.out.push(Walker { number: self.appeared, position: 0, waited: 0 }),
            }
            self.appeared += 1;
        }
        self.taken.clear();
        self.claimed.clear();
        let mut has_moved = false;
        for walker in &mut self.out {
            let (walk, mut reached) = (due[walker.number].1, walker.position + SPEED);
            if let Some(stretch) = stretches[walk].iter().find(|stretch| walker.position < stretch.to) {
                let is_free =
                    |&slot: &SlotId| !slots[slot as usize].is_booked() && !self.ceded.contains(slot as usize);
                let has_phase =
                    || stretch.lights.iter().all(|&light| lights.is_red_for_a_phase(&world.plans, light));
                let is_at_kerb = (walker.position..reached).contains(&stretch.from);
                let marks = if is_at_kerb && !(stretch.slots.iter().all(is_free) && has_phase()) {
                    (reached, walker.waited) = (stretch.from, walker.waited + 1);
                    stretch.lights.is_empty().then_some(&mut self.claimed)
                } else {
                    walker.waited = 0;
                    (reached > stretch.from).then_some(&mut self.taken)
                };
                if let Some(marks) = marks {
                    stretch.slots.iter().for_each(|&slot| marks.grow_and_insert(slot as usize));
                }
                if walker.waited > WALKERS_PATIENCE {
                    let plight =
                        Plight::Kerb { cell: stretch.first_cell, is_lit: !stretch.lights.is_empty() };
                    self.loser.get_or_insert((id(world, walker.number), walk, plight));
                }
            }
            has_moved |= reached > walker.position;
            walker.position = reached;
        }
        self.out
            .retain(|walker| walker.position < (walks[due[walker.number].1].cells.len() as i32 - 1) * CELL);
        self.ceded.clear();
        has_moved
    }

    pub fn states(&self, world: &World) -> impl Iterator<Item = WalkerState> {
        self.out.iter().map(|walker| {
            let walk = &world.network.walks[world.footpaths.due[walker.number].1];
            let [from, to] = [0, 1].map(|next| walk.cells[(walker.position / CELL) as usize + next]);
            let facing = (f64::from(to.row - from.row), f64::from(to.column - from.column));
            let part = f64::from(walker.position % CELL) / f64::from(CELL);
            WalkerState {
                id: id(world, walker.number),
                walkers: walk.walkers,
                row: f64::from(from.row) + part * facing.0,
                column: f64::from(from.column) + part * facing.1,
                facing,
                impatience: f64::from(walker.waited) / f64::from(WALKERS_PATIENCE),
            }
        })
    }
}

fn id(world: &World, walker: usize) -> CarId {
    CarId((world.schedule.trips.len() + walker) as u32)
}
