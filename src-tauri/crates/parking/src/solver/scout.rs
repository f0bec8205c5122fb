//! Finds some solution to a lot that is too big to search through.
//!
//! The search is greedy for a clear way to the exit, and keeps only *novel* positions: those with a pair of
//! berths not yet seen together among positions of the same *class*. That drops the countless positions
//! that merely recombine what unrelated vehicles did. A class is the state of the runner's way out and the
//! berths of some *focus* vehicles; more of those make the search slower and more thorough.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use greenwave_dice::Dice;
use rustc_hash::FxHashMap;

use super::bits::Bits;
use super::board::{BerthId, Board, Plan, Position, plan_to};
use super::{Halt, Meter};

struct Node<const W: usize> {
    position: Position<W>,
    parent: usize,
    berth: BerthId,
}

/// Row `a` has bit `b` set once berths `a` and `b` were seen together.
struct Pairs {
    words: usize,
    rows: Vec<u64>,
}

impl Pairs {
    /// Records the pairs of `berth` with the berths in `company`, and says whether any is new.
    fn add(&mut self, berth: usize, company: &[u64]) -> bool {
        let mut novel = false;
        for (word, &others) in company.iter().enumerate() {
            let mut new = Bits([others & !self.rows[berth * self.words + word]]);
            self.rows[berth * self.words + word] |= others;
            while let Some(bit) = new.pop() {
                self.rows[(word * 64 + bit) * self.words + berth / 64] |= 1 << (berth % 64);
                novel = true;
            }
        }
        novel
    }
}

/// One attempt, with `focus` focus vehicles drawn at random. `None` proves nothing.
pub fn scout<const W: usize>(
    board: &Board<W>,
    goal: BerthId,
    focus: usize,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<Option<Plan>, Halt> {
    let mut order: Vec<usize> = board.vehicles().collect();
    dice.shuffle(&mut order);
    let focus = &order[..focus.min(order.len())];
    // How many moves one blocker fewer is worth.
    let greed = [1, 3, 1_000][dice.below(3)];
    let words = board.berths.len().div_ceil(64);
    let table = board.berths.len() * words;

    let mut classes: FxHashMap<(Bits<W>, u64), Pairs> = FxHashMap::default();
    let mut nodes = vec![Node { position: board.start, parent: 0, berth: 0 }];
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut company = vec![0u64; words];
    while let Some(Reverse((_, depth, parent))) = queue.pop() {
        let from = nodes[parent].position;
        if board.slide(from, goal).is_some() {
            let mut plan = plan_to(parent, |at| (nodes[at].parent, nodes[at].berth));
            plan.push(goal);
            return Ok(Some(plan));
        }
        company.fill(0);
        for berth in board.vehicles().map(|vehicle| board.berth_of(from, vehicle)) {
            company[berth / 64] |= 1 << (berth % 64);
        }
        let mut tried = 0;
        for &vehicle in &order {
            let home = board.berth_of(from, vehicle);
            company[home / 64] ^= 1 << (home % 64);
            board.slides(from, vehicle, |slide| {
                tried += 1;
                let blocked = board.path(slide.to, goal) & slide.to.taken;
                let berths = focus.iter().map(|&vehicle| board.berth_of(slide.to, vehicle) as u64);
                let class = (blocked, berths.fold(0, |hash, berth| Bits([hash, berth]).mix()));
                let pairs = classes.entry(class).or_insert_with(|| Pairs { words, rows: vec![0; table] });
                if pairs.add(slide.berth.into(), &company) || blocked.is_empty() {
                    queue.push(Reverse((blocked.count() * greed + depth, depth + 1, nodes.len())));
                    nodes.push(Node { position: slide.to, parent, berth: slide.berth });
                }
            });
            company[home / 64] ^= 1 << (home % 64);
        }
        meter.spend(tried, 0)?;
        // Counted twice over, since the lists double when they grow.
        let lists = nodes.len() * size_of::<Node<W>>() + queue.len() * size_of::<(u32, u32, usize)>();
        meter.allow(classes.len() * table * size_of::<u64>() + 2 * lists)?;
    }
    Ok(None)
}
