//! One car: what it holds and what it waits for. Where it is, is in [`super::motions`].

use super::right_of_way::Turn;
use super::{CarId, Wait};
use crate::Ticks;

#[derive(Debug, Clone)]
pub(super) struct Car {
    pub id: CarId,
    pub path: usize,
    /// The last step that the car holds.
    pub granted: usize,
    /// The last step that the car holds or has booked.
    pub booked: usize,
    pub appeared: Ticks,
    pub wait: Option<Wait>,
    pub turn: Turn,
}

impl Car {
    /// A car that holds the first slot of its path.
    pub fn new(id: CarId, path: usize, time: Ticks) -> Self {
        Self { id, path, granted: 0, booked: 0, appeared: time, wait: None, turn: Turn::default() }
    }
}
