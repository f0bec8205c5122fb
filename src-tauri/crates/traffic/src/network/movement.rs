//! The rules of right of way, between two movements that meet at a junction with a sign or a light.

use std::cmp::Ordering;

use super::{Arm, ArmId};
use crate::{Cell, Direction};

/// What an arm's control gives its cars, highest first. At a red light they have no way at all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Green,
    Unsigned,
    Yield,
    Stop,
}

/// How the cars of one movement stand to those of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    Has,
    GivesWay,
    /// Equals that cross or merge. They crawl if neither has a control, and otherwise halt when they meet.
    TakesTurns,
    /// Equals that can see what the other will do, such as two that face each other and both turn across.
    FirstCome,
}

/// All that right of way depends on, of a way through a junction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Movement {
    pub arm: ArmId,
    pub rank: Rank,
    /// Of the arm.
    heading: Direction,
    /// The number of the arm's row or column.
    lane: i32,
    /// The lowest and the highest such number that cars reach on their way through.
    span: (i32, i32),
}

impl Movement {
    pub(super) fn new(id: ArmId, arm: &Arm, cells: impl Iterator<Item = Cell>) -> Self {
        let heading = arm.heading;
        let lane_of = |cell: Cell| if heading.is_horizontal() { cell.row } else { cell.column };
        let lane = lane_of(arm.cell);
        let span = cells.map(lane_of).fold((lane, lane), |(low, high), it| (low.min(it), high.max(it)));
        Self { arm: id, rank: arm.rank(), heading, lane, span }
    }

    pub fn turns(self) -> bool {
        self.span.0 != self.span.1
    }

    /// Whether its cars turn across, or into, the lane of an arm that faces theirs or runs beside it. This holds
    /// whichever side of the road the traffic keeps to.
    fn turns_across(self, other: Self) -> bool {
        self.heading.is_horizontal() == other.heading.is_horizontal()
            && self.lane != other.lane
            && (self.span.0..=self.span.1).contains(&other.lane)
    }

    pub fn priority_over(self, other: Self) -> Priority {
        match self.rank.cmp(&other.rank) {
            Ordering::Less => Priority::Has,
            Ordering::Greater => Priority::GivesWay,
            Ordering::Equal if self.arm == other.arm => Priority::FirstCome,
            Ordering::Equal if self.rank == Rank::Stop => Priority::TakesTurns,
            Ordering::Equal => match (self.turns_across(other), other.turns_across(self)) {
                (true, false) => Priority::GivesWay,
                (false, true) => Priority::Has,
                (true, true) if self.heading != other.heading => Priority::FirstCome,
                _ => Priority::TakesTurns,
            },
        }
    }
}
