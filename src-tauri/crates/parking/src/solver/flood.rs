//! Breadth-first search that skips moves made in a needless order.
//!
//! Most moves don't affect one another, so a plain search reaches each position by many orderings of the
//! same moves. This one keeps, with each position, the vehicles that are *awake*, and tries only those.
//! After a move by vehicle `v`, the vehicles up to `v` fall asleep, and a sleeper wakes only when a move
//! clears a cell that it could use. Any move of a sleeper could have been made earlier in the path, where it
//! would sort first or merge with the sleeper's last move. So it is never on the first, in dictionary order,
//! of a position's shortest paths, which is the one by which breadth-first search finds that position:
//! none is lost, and none is found late.

use super::bits::Bits;
use super::board::{BerthId, Board, Plan, Position};
use super::bound::Bound;
use super::table::Table;
use super::{Halt, Meter};

/// Moves are listed in batches of about this many and then looked up together, which lets the processor
/// overlap the cache misses.
const BATCH: usize = 256;

#[derive(Clone, Copy)]
struct Node<const W: usize> {
    position: Position<W>,
    awake: Bits<W>,
}

/// How a position was first reached. Positions are numbered in the order they were found.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    berth: BerthId,
}

pub struct Flood<'a, const W: usize> {
    board: &'a Board<'a, W>,
    seen: Table<W>,
    links: Vec<Link>,
    sources: usize,
    /// The positions `depth` moves from the sources.
    layer: Vec<Node<W>>,
    next: Vec<Node<W>>,
    batch: Vec<(Node<W>, Link)>,
    depth: u32,
    /// The number of the first goal position found.
    goal: Option<usize>,
    /// If set, positions are dropped that can't lead to a win within this many moves in all.
    within: Option<(&'a Bound<'a, W>, u32)>,
}

impl<'a, const W: usize> Flood<'a, W> {
    /// Starts from `sources`, which must be distinct.
    pub fn new(board: &'a Board<'a, W>, sources: &[Position<W>]) -> Self {
        let mut seen = Table::with_slots(Table::<W>::slots_for(sources.len()));
        for source in sources {
            seen.insert(source.key);
        }
        let awake = Bits::of(board.vehicles());
        Self {
            board,
            seen,
            links: vec![Link { parent: 0, berth: 0 }; sources.len()],
            sources: sources.len(),
            layer: sources.iter().map(|&position| Node { position, awake }).collect(),
            next: Vec::new(),
            batch: Vec::with_capacity(2 * BATCH),
            depth: 0,
            goal: sources.iter().position(|&source| board.is_goal(source)),
            within: None,
        }
    }

    /// Looks only for solutions of at most `moves` moves.
    pub fn within(self, bound: &'a Bound<'a, W>, moves: u32) -> Self {
        Self { within: Some((bound, moves)), ..self }
    }

    pub fn positions(&self) -> usize {
        self.links.len()
    }

    /// The positions found by the last step.
    pub fn layer(&self) -> impl Iterator<Item = Position<W>> {
        self.layer.iter().map(|node| node.position)
    }

    /// A shortest plan, once a goal has been found.
    pub fn plan(&self) -> Option<Plan> {
        let mut plan = Plan::new();
        let mut at = self.goal?;
        while at >= self.sources {
            plan.push(self.links[at].berth);
            at = self.links[at].parent as usize;
        }
        plan.reverse();
        Some(plan)
    }

    /// Searches until a goal is found or no position is left.
    pub fn seek(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        while self.goal.is_none() && self.advance(true, meter)? {}
        Ok(())
    }

    /// Goes one move deeper, and says whether that found new positions.
    pub fn step(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        self.advance(false, meter)
    }

    fn advance(&mut self, stop_at_goal: bool, meter: &mut Meter) -> Result<bool, Halt> {
        let first = self.links.len() - self.layer.len();
        let mut done = 0;
        while done < self.layer.len() && !(stop_at_goal && self.goal.is_some()) {
            done = self.list_moves(first, done);
            let dropped = self.drop_hopeless();
            self.make_room(meter)?;
            let found = self.keep_new();
            meter.spend(dropped + found, self.depth)?;
        }
        std::mem::swap(&mut self.layer, &mut self.next);
        self.next.clear();
        self.depth += 1;
        Ok(!self.layer.is_empty())
    }

    /// Fills the batch from the layer's nodes after the `done` first, and returns how many are done then.
    fn list_moves(&mut self, first: usize, mut done: usize) -> usize {
        self.batch.clear();
        while self.batch.len() < BATCH && done < self.layer.len() {
            let Node { position, mut awake } = self.layer[done];
            let parent = (first + done) as u32;
            while let Some(vehicle) = awake.pop() {
                self.board.slides(position, vehicle, |slide| {
                    let node = Node { position: slide.to, awake: awake | slide.freed };
                    self.batch.push((node, Link { parent, berth: slide.berth }));
                });
            }
            done += 1;
        }
        done
    }

    fn drop_hopeless(&mut self) -> usize {
        let Some((bound, moves)) = self.within else { return 0 };
        let (listed, left) = (self.batch.len(), moves.checked_sub(self.depth + 1));
        self.batch.retain(|(node, _)| left.is_some_and(|left| bound.allows(node.position, left)));
        listed - self.batch.len()
    }

    /// Moves the batch's new positions to the next layer, and returns their number.
    fn keep_new(&mut self) -> usize {
        let mut kept = 0;
        for index in 0..self.batch.len() {
            let entry = self.batch[index];
            self.batch[kept] = entry;
            kept += usize::from(self.seen.insert(entry.0.position.key));
        }
        let new = &self.batch[..kept];
        if self.goal.is_none() {
            let goal = new.iter().position(|(node, _)| self.board.is_goal(node.position));
            self.goal = goal.map(|index| self.links.len() + index);
        }
        self.next.extend(new.iter().map(|entry| entry.0));
        self.links.extend(new.iter().map(|entry| entry.1));
        kept
    }

    /// Makes room for the whole batch, unless that would break a limit.
    fn make_room(&mut self, meter: &Meter) -> Result<(), Halt> {
        let (links, next) = (self.links.len() + self.batch.len(), self.next.len() + self.batch.len());
        let slots = Table::<W>::slots_for(links);
        let growing = slots > self.seen.slots();
        let (links, next) = (capacity_for(&self.links, links), capacity_for(&self.next, next));
        meter.allow(
            (self.seen.slots() + if growing { slots } else { 0 }) * size_of::<Bits<W>>()
                + links * size_of::<Link>()
                + (self.layer.capacity() + next) * size_of::<Node<W>>(),
        )?;
        if growing {
            self.seen.grow(slots);
        }
        self.links.reserve_exact(links - self.links.len());
        self.next.reserve_exact(next - self.next.len());
        Ok(())
    }
}

/// All the positions that a board's start can reach.
pub struct Cluster<const W: usize> {
    pub wins: Vec<Position<W>>,
    pub positions: usize,
}

impl<const W: usize> Cluster<W> {
    /// `None` if there is no win, or one in fewer moves than `least`.
    pub fn of(board: &Board<W>, least: u32, meter: &mut Meter) -> Result<Option<Self>, Halt> {
        let (mut flood, mut wins) = (Flood::new(board, &[board.start]), Vec::new());
        loop {
            wins.extend(flood.layer().filter(|&position| board.is_goal(position)));
            if flood.depth < least && !wins.is_empty() {
                return Ok(None);
            }
            if !flood.step(meter)? {
                return Ok((!wins.is_empty()).then(|| Self { wins, positions: flood.positions() }));
            }
        }
    }
}

/// The capacity to give a list that must hold `needed` items. Large lists grow by less than the usual
/// doubling, so that little of the memory cap goes unused.
fn capacity_for<T>(list: &Vec<T>, needed: usize) -> usize {
    if needed <= list.capacity() { list.capacity() } else { needed + needed.min(1 << 16).max(needed / 4) }
}
