//! Moves in writing.

use greenwave_parking::{Lot, Move};
use serde::Serialize;
use ts_rs::TS;

use super::Session;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct MoveList {
    pub moves: Vec<Move>,
    /// How many of them are on the board. Redo would make the others.
    pub made: usize,
    /// The moves that have been made, as `B,u,2 A,r,3`. One that went there and back is left out.
    pub text: String,
}

impl MoveList {
    fn new(lot: &Lot, moves: Vec<Move>, made: usize) -> Self {
        let written = moves[..made].iter().filter(|step| step.by != 0).map(|&step| lot.notation(step));
        Self { text: Vec::from_iter(written).join(" "), moves, made }
    }
}

impl Session {
    pub fn move_list(&self) -> MoveList {
        MoveList::new(self.lot(), self.done().iter().copied().chain(self.undone()).collect(), self.moves())
    }

    /// The solution that was last found, from the position on the board. It is empty if none leads on from here.
    pub(crate) fn solution_list(&self) -> MoveList {
        let moves = self.rest_of_route(self.lot()).map(|it| it.moves).unwrap_or_default();
        let made = moves.len();
        MoveList::new(self.lot(), moves, made)
    }
}
