//! The edits to a draft's walkers.

use greenwave_traffic::walkers::{MAX_WALKERS, MAX_WALKS, Walkers};
use greenwave_traffic::{Cell, Level, Obstacle};
use greenwave_words::message;

use super::traffic::within;
use super::traffic_edit::{Demand, set_demand};
use crate::Fault;

/// Adds walkers from one building to another, or takes away those that there are.
pub(super) fn toggle(level: &mut Level, from: Cell, to: Cell) -> Result<(), Fault> {
    if let Some(index) = level.walkers.iter().position(|it| (it.from, it.to) == (from, to)) {
        level.walkers.remove(index);
    } else if from == to || !has_building(level, from) || !has_building(level, to) {
        return Err(Fault::refused(message!(EditorWalkersPlace)));
    } else {
        within(level.walkers.len() + 1, 1..=MAX_WALKS, message!(FigureWalks))?;
        level.walkers.push(Walkers::new(from, to));
    }
    Ok(())
}

pub(super) fn entry(level: &mut Level, index: usize) -> Result<&mut Walkers, Fault> {
    level.walkers.get_mut(index).ok_or_else(|| Fault::refused(message!(EditorGone)))
}

pub(super) fn set_figure(walkers: &mut Walkers, figure: Demand, value: f64) -> Result<(), Fault> {
    let Walkers { count, interval_ms, start_ms, jitter, .. } = walkers;
    set_demand([count, interval_ms, start_ms, jitter], (MAX_WALKERS, message!(FigureWalkers)), figure, value)
}

/// Walkers go with either of their buildings.
pub(super) fn drop_homeless(level: &mut Level) {
    let mut walkers = std::mem::take(&mut level.walkers);
    walkers.retain(|it| has_building(level, it.from) && has_building(level, it.to));
    level.walkers = walkers;
}

fn has_building(level: &Level, cell: Cell) -> bool {
    level.obstacles.get(&cell) == Some(&Obstacle::Building)
}
