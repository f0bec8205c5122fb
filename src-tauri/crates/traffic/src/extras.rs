//! What a level's file holds besides the level: keys that we don't know, remarks, and an obstacle's own word.
//!
//! Extras belong to an object of the file, and last as long as what that object describes. They change
//! nothing in play, so they count for nothing when levels are compared.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Level;
use crate::grid::Cell;

/// Members of a JSON object as text, `"key": value`, a line for each. Text keeps every digit of a number.
pub(crate) type Members = Arc<str>;

/// The extras of one entry in `uneditable`, which all of its cells share.
#[derive(Debug)]
pub(crate) struct ObstacleExtras {
    /// A `type` that we don't know.
    pub word: Option<String>,
    pub members: Option<Members>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct LevelExtras {
    pub level: Option<Members>,
    /// Keys of the briefing that could not be read, each with its member.
    pub unread: Vec<(&'static str, Members)>,
    pub grid: Option<Members>,
    pub obstacles: BTreeMap<Cell, Arc<ObstacleExtras>>,
    pub roads: BTreeMap<Cell, Members>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct FlowExtras {
    pub flow: Option<Members>,
    /// By the gate as files write it, which stays the same when the grid is resized. A gate that is listed
    /// several times has an item for each time.
    pub entrances: BTreeMap<Cell, Vec<Option<Members>>>,
    pub exit: Option<Members>,
}

impl Level {
    /// Lets the obstacles and prebuilt roads that have moved since `before` keep what their file said about them.
    /// Each move is from one cell to another.
    pub fn carry_extras(&mut self, before: &Self, moves: &[(Cell, Cell)]) {
        fn carry<T: Clone>(had: &BTreeMap<Cell, T>, has: &mut BTreeMap<Cell, T>, moves: &[(Cell, Cell)]) {
            for (from, to) in moves {
                has.remove(from);
                has.remove(to);
            }
            has.extend(moves.iter().filter_map(|(from, to)| Some((*to, had.get(from)?.clone()))));
        }
        carry(&before.extras.0.obstacles, &mut self.extras.0.obstacles, moves);
        carry(&before.extras.0.roads, &mut self.extras.0.roads, moves);
    }
}

/// Extras, which are equal to all others.
#[derive(Debug, Clone, Default)]
pub(crate) struct Uncompared<T>(pub T);

impl<T> PartialEq for Uncompared<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Uncompared<T> {}
