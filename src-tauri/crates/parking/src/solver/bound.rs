//! A lower bound on the moves that a position still needs.
//!
//! The runner must pass over every cell between it and the exit. A vehicle on such a cell must at some time
//! leave it, backward or forward, and so must pass over further cells, whose vehicles must move in turn.
//! Every solution makes one of these choices for each of them, so it moves at least as many vehicles as the
//! cheapest choices do.

use super::bits::Bits;
use super::board::{BerthId, Board, Position};

/// The choices tried for one position, after which it gets the benefit of the doubt.
const EFFORT: u32 = 200;

pub struct Bound<'a, const W: usize> {
    board: &'a Board<'a, W>,
    goal: BerthId,
    /// For each cell, the vehicles that can stand on it.
    users: Vec<Vec<usize>>,
    /// For each berth and each of its cells: the cells to pass over to leave that cell, for each way that has room.
    escapes: Vec<Vec<[Option<Bits<W>>; 2]>>,
}

impl<'a, const W: usize> Bound<'a, W> {
    pub fn new(board: &'a Board<'a, W>, goal: BerthId) -> Self {
        let mut users = vec![Vec::new(); 64 * W];
        let mut escapes = Vec::new();
        for (index, berth) in board.berths.iter().enumerate() {
            let (mut cells, mut ways) = (berth.cells, Vec::new());
            while let Some(cell) = cells.pop() {
                if !users[cell].contains(&berth.vehicle) {
                    users[cell].push(berth.vehicle);
                }
                ways.push([-1, 1].map(|step| {
                    let (mut at, mut swept) = (index, Bits::EMPTY);
                    while board.berths[at].cells.has(cell) {
                        at = at.checked_add_signed(step)?;
                        swept = swept | board.berths.get(at).filter(|it| it.vehicle == berth.vehicle)?.cells;
                    }
                    Some(swept & !berth.cells)
                }));
            }
            escapes.push(ways);
        }
        Self { board, goal, users, escapes }
    }

    /// False only if `position` can't be won in `moves` moves.
    pub fn allows(&self, position: Position<W>, moves: u32) -> bool {
        if self.board.is_goal(position) {
            return true;
        }
        let runner = self.board.berth_of(position, self.board.berths[usize::from(self.goal)].vehicle);
        let standing = position.taken ^ self.board.berths[runner].cells;
        let needed = self.board.path(position, self.goal);
        moves > 0 && self.clears(position, standing, needed, moves - 1, &mut { EFFORT })
    }

    /// Whether moving at most `moves` of the vehicles on `standing` could free the `needed` cells.
    fn clears(
        &self,
        position: Position<W>,
        standing: Bits<W>,
        needed: Bits<W>,
        moves: u32,
        effort: &mut u32,
    ) -> bool {
        let Some(cell) = (needed & standing).pop() else { return true };
        if moves == 0 || *effort == 0 {
            return moves > 0;
        }
        *effort -= 1;
        let mut berths = self.users[cell].iter().map(|&vehicle| self.board.berth_of(position, vehicle));
        let berth =
            berths.find(|&it| self.board.berths[it].cells.has(cell)).expect("a taken cell has a vehicle");
        let cells = self.board.berths[berth].cells;
        let ways = self.escapes[berth][cells.count_below(cell)];
        ways.into_iter()
            .flatten()
            .any(|way| self.clears(position, standing ^ cells, needed | way, moves - 1, effort))
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::solver::Meter;
    use crate::solver::board::with_board;
    use crate::solver::flood::Flood;
    use crate::{Limits, Recipe, generate};

    #[test]
    fn never_rules_out_a_position_that_can_be_won_in_time() {
        let mut ruled_out = 0;
        for seed in 0..14 {
            let recipe = Recipe { size: 5 + seed % 3, moves: 5 + seed as u32 % 8..=30, walls: seed % 2 == 0 };
            let lot = generate(seed as u64, &recipe, &mut |_| ControlFlow::Continue(())).unwrap().lot;
            let mut watcher = |_| ControlFlow::Continue(());
            let meter = &mut Meter::new(Limits { positions: u32::MAX, bytes: usize::MAX }, &mut watcher);
            with_board!(&lot, |board| {
                let bound = Bound::new(board, board.goal.unwrap());
                let (mut flood, mut wins) = (Flood::new(board, &[board.start]), Vec::new());
                while flood.step(meter).unwrap() {
                    wins.extend(flood.layer().filter(|&position| board.is_goal(position)));
                }
                let (mut flood, mut moves) = (Flood::new(board, &wins), 0);
                while flood.step(meter).unwrap() {
                    moves += 1;
                    assert!(flood.layer().all(|position| bound.allows(position, moves)), "\n{lot}");
                    ruled_out +=
                        flood.layer().filter(|&it| moves > 3 && !bound.allows(it, moves - 1)).count();
                }
            });
        }
        assert!(ruled_out > 100);
    }
}
