//! Makes lots from a seed.
//!
//! A lot's *cluster* is every position that it can reach. The generator anneals a set of vehicles and walls
//! toward a cluster with a position far from every win, starts the puzzle at such a position, and then takes
//! away whatever the shortest solution does not depend on.

mod harder;
mod series;

use std::ops::RangeInclusive;

use greenwave_dice::Dice;

pub use self::harder::{NotHarder, harder};
pub use self::series::Series;
use crate::formats::reletter;
use crate::solver::Meter;
use crate::solver::board::with_board;
use crate::solver::flood::{Cluster, Flood};
use crate::{
    Axis, Exit, Finish, Halt, Layout, Limits, Lot, Move, Side, Spot, Vehicle, Verdict, Watcher, solve,
};

/// The sides of the square lots that can be generated. A larger lot has too many positions to be judged
/// while it is filled up.
pub const GENERATED_SIZES: RangeInclusive<i32> = 5..=7;

/// Released seeds rely on these figures.
const SINGLE: Temper = Temper { leniency: 68, patience: 40_000, positions: 4_000, cutoff: 0 };
/// Each search is granted its own number of positions.
const UNLIMITED: Limits = Limits { positions: u32::MAX, bytes: usize::MAX };
/// Taking a piece away loosens a lot, so its par gets a larger search.
const TRIMMING: Limits = Limits { positions: 100_000, bytes: usize::MAX };
/// The most walls to place at random.
const MAX_WALLS: usize = 6;

/// Up to this par, a lot of 6×6 or more is soon found.
const QUICK_PAR: u32 = 24;

/// What to generate.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipe {
    /// The side of the square lot, within [`GENERATED_SIZES`].
    pub size: i32,
    /// The pars that will do.
    pub moves: RangeInclusive<u32>,
    /// Whether the lot has at least one wall, or none.
    pub walls: bool,
}

impl Recipe {
    /// [`generate`] stops at the first lot that will do, whose par is mostly the lowest. This narrows the pars
    /// by the seed, so that a row of seeds covers their range, as far as such lots are found quickly.
    pub fn spread(self, seed: u64) -> Self {
        let (least, most) = self.moves.clone().into_inner();
        let quick = if self.size == *GENERATED_SIZES.start() { QUICK_PAR / 2 } else { QUICK_PAR };
        // With two moves, no wall can add to the par.
        let pars: Vec<u32> = (least.max(2 + u32::from(self.walls))..=most.min(quick)).collect();
        // Callers let the seed's last bit decide on walls.
        match (seed / 2).checked_rem(pars.len() as u64).map(|turn| pars[turn as usize]) {
            Some(par) => Self { moves: par..=par, ..self },
            None => self,
        }
    }

    fn suits_walls(&self, made: &Generated) -> bool {
        made.lot.walls.is_empty() != self.walls
    }
}

/// A lot whose shortest solution takes `par` moves and moves every vehicle. Every wall adds to the par.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generated {
    pub lot: Lot,
    pub par: u32,
}

/// The same seed and recipe always give the same lot. The search goes on until it succeeds or the watcher
/// stops it, and tells the watcher the highest par so far as `best`.
///
/// # Panics
/// If the size is not within [`GENERATED_SIZES`].
pub fn generate(seed: u64, recipe: &Recipe, watcher: &mut Watcher) -> Option<Generated> {
    let mut watcher = watcher;
    let meter = &mut Meter::new(UNLIMITED, &mut watcher);
    let wanted = (*recipe.moves.start()).max(1);
    let mut annealing = Annealing::new(seed, recipe.size, SINGLE);
    loop {
        annealing.advance(recipe, |_, moves| moves, meter)?;
        if annealing.moves >= wanted
            && let Some(done) = trim(&annealing.lot, wanted, meter).filter(|done| recipe.suits_walls(done))
        {
            return Some(done);
        }
    }
}

/// How an [`Annealing`] spends its time.
#[derive(Debug, Clone, Copy)]
struct Temper {
    /// A change that loses a move is kept this many times in 100, and so again for each further move.
    leniency: usize,
    /// The changes without a new record after which it starts afresh.
    patience: u32,
    /// Larger clusters are passed over: they are slow to judge, and loose lots are seldom hard.
    positions: u32,
    /// A changed lot is passed over if it can be won, as it stands, in less than this percentage of the score. Few of
    /// those have a hard start elsewhere, and the search for it is most of the work.
    cutoff: u32,
}

/// A random walk from lot to lot, which prefers the harder ones.
#[derive(Debug)]
struct Annealing {
    dice: Dice,
    temper: Temper,
    lot: Lot,
    /// The par of `lot`.
    moves: u32,
    /// What the walk tries to raise.
    score: u32,
    record: u32,
    /// The changes tried since the record was set.
    stale: u32,
}

impl Annealing {
    fn new(seed: u64, size: i32, temper: Temper) -> Self {
        assert!(GENERATED_SIZES.contains(&size), "can't generate lots of side {size}");
        Self { dice: Dice::new(seed), temper, lot: bare_lot(size), moves: 0, score: 0, record: 0, stale: 0 }
    }

    fn start_afresh(&mut self) {
        self.lot = bare_lot(self.lot.rows);
        (self.moves, self.score, self.record, self.stale) = (0, 0, 0, 0);
    }

    /// Tries changes until one is kept. `None` if the watcher has called a stop.
    fn advance(
        &mut self,
        recipe: &Recipe,
        score_of: impl Fn(&Lot, u32) -> u32,
        meter: &mut Meter,
    ) -> Option<()> {
        let Temper { leniency, patience, positions, cutoff } = self.temper;
        loop {
            if self.stale == patience {
                self.start_afresh();
            }
            self.stale += 1;
            // Even a change that needs no search counts, so that the watcher is always heard.
            meter.grant(positions);
            meter.spend(1, 0).ok()?;
            let changed = change(&self.lot, recipe, &mut self.dice);
            let pars = self.score * cutoff / 100..=*recipe.moves.end();
            let (lot, moves) = match hardest(&changed, pars, positions, meter) {
                Ok(Some(found)) => found,
                Err(Halt::Stopped) => return None,
                _ => continue,
            };
            let score = score_of(&lot, moves);
            if !(score..self.score).all(|_| self.dice.chance(leniency)) {
                continue;
            }
            if score > self.record {
                (self.record, self.stale) = (score, 0);
                meter.progress.best = meter.progress.best.max(Some(moves as usize));
            }
            (self.lot, self.moves, self.score) = (lot, moves, score);
            return Some(());
        }
    }
}

/// A lot with only the target, which stays vehicle 0.
fn bare_lot(size: i32) -> Lot {
    let lane = (size - 1) / 2;
    let target = Vehicle { target: true, ..Vehicle::new("A", Spot::new(lane, 0), Axis::Horizontal, 2) };
    let exit = Exit { side: Side::Right, lane, finish: Finish::Touch };
    Lot::trusted(Layout { rows: size, columns: size, exit, walls: Vec::new(), vehicles: vec![target] })
}

/// The lot after a few random slides, with up to two pieces taken away and up to two added.
fn change(lot: &Lot, recipe: &Recipe, dice: &mut Dice) -> Lot {
    let mut lot = lot.clone();
    for _ in 0..dice.below(8) {
        let vehicle = dice.below(lot.vehicles.len());
        let step = Move { vehicle, by: [-1, 1][dice.below(2)] };
        // A slide that is blocked is simply one slide fewer.
        lot.slide(step).ok();
    }
    let mut layout = Layout::clone(&lot);
    let (remove, add) = [(0, 1), (1, 0), (1, 1), (1, 1), (1, 1), (1, 2), (2, 2), (2, 1)][dice.below(8)];
    for _ in 0..remove {
        match dice.below(layout.vehicles.len() + layout.walls.len()) {
            0 => {}
            piece if piece < layout.vehicles.len() => drop(layout.vehicles.swap_remove(piece)),
            piece => drop(layout.walls.swap_remove(piece - layout.vehicles.len())),
        }
    }
    for _ in 0..add {
        add_piece(&mut layout, recipe, dice);
    }
    Lot::trusted(layout)
}

/// Adds a vehicle or a wall where there is room, if a few tries find some.
fn add_piece(layout: &mut Layout, recipe: &Recipe, dice: &mut Dice) {
    let mask = |cells: &mut dyn Iterator<Item = Spot>| {
        cells.fold(0u64, |mask, it| mask | 1 << (it.row * 8 + it.column))
    };
    let taken =
        mask(&mut layout.vehicles.iter().flat_map(Vehicle::cells).chain(layout.walls.iter().copied()));
    let wall = recipe.walls
        && layout.walls.len() < MAX_WALLS
        && dice.below(if layout.walls.is_empty() { 2 } else { 8 }) == 0;
    for _ in 0..40 {
        let axis = [Axis::Horizontal, Axis::Vertical][dice.below(2)];
        let length = if wall { 1 } else { [2, 2, 3][dice.below(3)] };
        let lane = dice.below(recipe.size as usize) as i32;
        let at = axis.spot(lane, dice.below((recipe.size - length + 1) as usize) as i32);
        let piece = Vehicle::new("", at, axis, length);
        let in_exit_lane = at.row == layout.exit.lane && (wall || axis == Axis::Horizontal);
        if !in_exit_lane && mask(&mut piece.cells()) & taken == 0 {
            return if wall { layout.walls.push(at) } else { layout.vehicles.push(piece) };
        }
    }
}

/// The position of the lot's cluster that is furthest from a win, but no further than `pars` go, with that distance.
/// `None` if the cluster holds no win, or if the lot as it stands is won in fewer moves than `pars` begin with.
/// It is an error if the cluster has more than `positions`.
fn hardest(
    lot: &Lot,
    pars: RangeInclusive<u32>,
    positions: u32,
    meter: &mut Meter,
) -> Result<Option<(Lot, u32)>, Halt> {
    with_board!(lot, |board| {
        if board.goal.is_none() {
            return Ok(None);
        }
        meter.grant(positions);
        let Some(cluster) = Cluster::of(board, *pars.start(), meter)? else { return Ok(None) };
        // Moves can be undone, so the distance from the wins is the distance to them.
        meter.grant(positions);
        let mut flood = Flood::new(board, &cluster.wins);
        let (mut furthest, mut moves) = (None, 0);
        while moves < *pars.end() && flood.step(meter)? {
            (furthest, moves) = (flood.layer().next(), moves + 1);
        }
        Ok(furthest.map(|position| {
            let mut layout = Layout::clone(lot);
            for (it, offset) in layout.vehicles.iter_mut().zip(board.offsets(position)) {
                it.at = it.axis.spot(it.lane(), offset);
            }
            (Lot::trusted(layout), moves)
        }))
    })
}

/// Takes away idle vehicles and needless walls, unless that brings the par below `wanted`.
fn trim(lot: &Lot, wanted: u32, meter: &mut Meter) -> Option<Generated> {
    let mut shortest = |lot: &Lot| match solve(lot, TRIMMING, &mut |_| meter.report()) {
        Verdict::Solved(solution) if solution.shortest => Some(solution.moves),
        _ => None,
    };
    let mut layout = Layout::clone(lot);
    'trimming: loop {
        // So that the lot is solved the same way once it has been written and read back.
        reletter(&mut layout)?;
        let lot = Lot::trusted(layout.clone());
        let moves = shortest(&lot).filter(|moves| moves.len() >= wanted as usize)?;
        if let Some(idle) = (0..lot.vehicles.len()).find(|&it| moves.iter().all(|step| step.vehicle != it)) {
            let idle = layout.vehicles.remove(idle);
            // It may be serving as a wall. If it isn't, its walls are taken away below.
            if !layout.walls.is_empty() {
                layout.walls.extend(idle.cells());
            }
            continue;
        }
        for wall in 0..layout.walls.len() {
            let mut without = layout.clone();
            without.walls.remove(wall);
            if shortest(&Lot::trusted(without.clone()))?.len() == moves.len() {
                layout = without;
                continue 'trimming;
            }
        }
        return Some(Generated { lot, par: moves.len() as u32 });
    }
}
