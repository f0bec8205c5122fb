//! One lot in play.

use greenwave_parking::{Halt, Illegal, Lot, Move, Solution, Verdict};
use serde::Serialize;
use ts_rs::TS;

use super::{Advice, Finding, Job};

/// What is known about the fewest moves from the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "LotPar")]
pub enum Par {
    /// [`Session::par_job`] has not finished yet.
    Pending,
    Exact {
        moves: u32,
    },
    /// The best solution found, not proven shortest.
    AtMost {
        moves: u32,
    },
    Unwinnable,
    LimitReached,
}

#[derive(Debug, Clone)]
pub struct Session {
    start: Lot,
    lot: Lot,
    /// Slides of one vehicle in a row are kept as one move, whose distance may then be 0.
    done: Vec<Move>,
    /// The moves that redo would make, the next one last.
    undone: Vec<Move>,
    par: Par,
    /// The latest solution and where it begins. Hints along it need no search, and so can't go round in
    /// circles when it is not the shortest.
    route: Option<(Lot, Solution)>,
}

impl Session {
    pub fn new(lot: Lot) -> Self {
        let par = if lot.is_won() { Par::Exact { moves: 0 } } else { Par::Pending };
        Self { start: lot.clone(), lot, done: Vec::new(), undone: Vec::new(), par, route: None }
    }

    /// Makes the moves of an earlier session, up to the first that `lot` doesn't allow.
    pub(crate) fn resumed(lot: Lot, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut session = Self::new(lot);
        for step in moves {
            if step.by != 0 && session.lot.slide(step).is_err() {
                break;
            }
            session.done.push(step);
        }
        session
    }

    pub(crate) fn start(&self) -> &Lot {
        &self.start
    }

    pub(crate) fn done(&self) -> &[Move] {
        &self.done
    }

    /// The moves that redo would make, in that order.
    pub(super) fn undone(&self) -> impl Iterator<Item = Move> {
        self.undone.iter().rev().copied()
    }

    /// The lot as it stands now.
    pub fn lot(&self) -> &Lot {
        &self.lot
    }

    pub fn moves(&self) -> usize {
        self.done.len()
    }

    pub fn par(&self) -> Par {
        self.par
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Slides a vehicle. A refused slide changes nothing.
    pub fn slide(&mut self, step: Move) -> Result<(), Illegal> {
        self.lot.slide(step)?;
        self.undone.clear();
        match self.done.last_mut() {
            Some(last) if last.vehicle == step.vehicle => last.by += step.by,
            _ => self.done.push(step),
        }
        Ok(())
    }

    /// Takes back a whole move, a winning one too. Does nothing at the start.
    pub fn undo(&mut self) {
        self.undone.extend(self.done.pop());
        self.replay();
    }

    pub fn redo(&mut self) {
        self.done.extend(self.undone.pop());
        self.replay();
    }

    /// Goes back to the start. Redo still leads through the moves, so a restart by mistake loses nothing.
    pub fn restart(&mut self) {
        self.undone.extend(self.done.drain(..).rev());
        self.replay();
    }

    /// Undoes or redoes until this many moves are made, or all that there are.
    pub fn go_to(&mut self, moves: usize) {
        self.done.extend(self.undone.drain(..).rev());
        self.undone.extend(self.done.drain(moves.min(self.done.len())..).rev());
        self.replay();
    }

    fn replay(&mut self) {
        self.lot = self.start.clone();
        for &step in self.done.iter().filter(|step| step.by != 0) {
            self.lot.slide(step).expect("these moves were legal when they were made");
        }
    }

    /// The search for par.
    pub fn par_job(&self) -> Job {
        self.job(&self.start)
    }

    /// The search for a hint or a solution from the current position.
    pub fn solution_job(&self) -> Job {
        self.job(&self.lot)
    }

    fn job(&self, from: &Lot) -> Job {
        // Every slide can be taken back, so no position of an unwinnable lot can be won.
        let hopeless = (self.par == Par::Unwinnable).then_some(Verdict::Unwinnable);
        Job { from: from.clone(), known: hopeless.or_else(|| self.rest_of_route(from).map(Verdict::Solved)) }
    }

    pub(super) fn rest_of_route(&self, from: &Lot) -> Option<Solution> {
        let (mut lot, Solution { moves, shortest }) = self.route.clone()?;
        let mut rest = &moves[..];
        while lot != *from {
            lot.slide(*rest.split_off_first()?).ok()?;
        }
        Some(Solution { moves: rest.to_vec(), shortest })
    }

    /// Learns from a finished job, and says what it means for the position that is on the board now. A
    /// finding about an earlier position, or about another lot, is harmless.
    pub fn accept(&mut self, Finding { from, verdict }: Finding) -> Advice {
        if from == self.start {
            self.learn_par(&verdict);
        }
        if from != self.lot && verdict != Verdict::Unknown(Halt::Stopped) {
            return Advice::Outdated;
        }
        if let Verdict::Solved(solution) = &verdict {
            self.route = Some((from, solution.clone()));
        }
        verdict.into()
    }

    fn learn_par(&mut self, verdict: &Verdict) {
        self.par = match (verdict, self.par) {
            (_, Par::Exact { .. }) | (Verdict::Unknown(Halt::Stopped), _) => return,
            (Verdict::Solved(Solution { moves, shortest: true }), _) => {
                Par::Exact { moves: moves.len() as u32 }
            }
            (Verdict::Solved(Solution { moves, .. }), Par::AtMost { moves: known }) => {
                Par::AtMost { moves: known.min(moves.len() as u32) }
            }
            (Verdict::Solved(Solution { moves, .. }), _) => Par::AtMost { moves: moves.len() as u32 },
            (Verdict::Unwinnable, _) => Par::Unwinnable,
            (Verdict::Unknown(_), Par::Pending) => Par::LimitReached,
            (Verdict::Unknown(_), known) => known,
        };
    }
}
