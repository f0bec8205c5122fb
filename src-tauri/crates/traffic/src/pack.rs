//! Levels in the order of play.

use crate::Level;
use crate::extras::{Members, Uncompared};

pub const MAX_LEVELS: usize = 200;
/// Of all its grids together.
pub const MAX_CELLS: usize = 1 << 20;

#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Pack {
    pub name: String,
    /// Also that of each level which names none.
    pub author: String,
    /// What its page says about it.
    pub brief: String,
    /// Only a draft has none.
    pub levels: Vec<Level>,
    pub(crate) extras: Uncompared<Option<Members>>,
}

impl Pack {
    pub fn new(name: impl Into<String>, levels: Vec<Level>) -> Self {
        Self { name: name.into(), levels, ..Self::default() }
    }

    /// `number` counts from 1.
    pub fn level(&self, number: usize) -> Option<&Level> {
        self.levels.get(number.checked_sub(1)?)
    }

    /// What counts against [`MAX_CELLS`].
    pub fn cell_count(&self) -> usize {
        self.levels.iter().map(|level| (level.rows * level.columns) as usize).sum()
    }
}
