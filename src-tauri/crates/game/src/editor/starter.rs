//! The starter design of a draft. Every edit leaves it one that the level allows.

use greenwave_traffic::edit::Edit;
use greenwave_traffic::file::{MAX_BUDGET, salvage_design, write_design};
use greenwave_traffic::{Cell, Design, Level, Money};

/// A design that adds nothing to the prebuilt roads is no starter.
pub(super) fn set(level: &mut Level, design: Design) {
    level.briefing.starter = Some(design).filter(|design| *design != level.blank_design());
}

pub(super) fn cost(level: &Level) -> Money {
    level.briefing.starter.as_ref().map_or(0, |starter| starter.cost(level))
}

/// How many roads, signs and other pieces it adds.
pub(super) fn size(level: &Level) -> usize {
    level.briefing.starter.as_ref().map_or(0, |starter| {
        let roads = starter.roads.keys().filter(|cell| !level.prebuilt.contains_key(cell));
        roads.count() + starter.pieces(level).count()
    })
}

/// Takes what the starter has off these cells.
pub(super) fn erase(level: &mut Level, cells: Vec<Cell>) {
    if let Some(starter) = level.briefing.starter.take() {
        level.briefing.starter = Some(Edit::Erase { cells }.trial(level, &starter).design);
    }
}

/// Takes what the starter added to the level as it was `before`, and adds that to the level as it is.
pub(super) fn carry_over(before: &Level, level: &mut Level) {
    let Some(starter) = &level.briefing.starter else { return };
    if (before.rows, before.columns, &before.prebuilt) != (level.rows, level.columns, &level.prebuilt) {
        // A sign must not turn a prebuilt road that has gone into one that is paid for.
        let gone = before.prebuilt.keys().filter(|cell| !level.prebuilt.contains_key(cell));
        let starter = Edit::Erase { cells: gone.copied().collect() }.trial(before, starter).design;
        refit(level, &write_design(&starter, before));
    }
}

/// Takes off what the level no longer allows, and raises a budget that doesn't pay for the rest.
pub(super) fn repair(level: &mut Level) {
    let Some(starter) = level.briefing.starter.take() else { return };
    if starter.violations(level).is_empty() {
        set(level, starter);
    } else {
        refit(level, &write_design(&starter, level));
        level.budget = level.budget.max(cost(level));
    }
}

/// `text` is a design file, which holds only what is added to the prebuilt roads, and names gates by their side.
fn refit(level: &mut Level, text: &str) {
    let budget = std::mem::replace(&mut level.budget, MAX_BUDGET);
    let starter = salvage_design(text, level);
    level.budget = budget;
    set(level, starter);
}
