//! The edits to what a draft tells the player, and to its pars.

use greenwave_traffic::analysis::Par;
use greenwave_traffic::briefing::{MAX_HINT, MAX_HINTS, MAX_PAR_DELAY, paragraphs};
use greenwave_traffic::file::MAX_BUDGET;
use greenwave_words::message;

use super::traffic::within;
use crate::Fault;

/// Those without words are left out.
pub(super) fn hints(texts: &[String]) -> Result<Vec<String>, Fault> {
    let hints = texts.iter().map(|text| paragraphs(text, MAX_HINT)).filter(|hint| !hint.is_empty());
    let hints = Vec::from_iter(hints);
    within(hints.len(), 0..=MAX_HINTS, message!(FigureHints))?;
    Ok(hints)
}

/// The delay is kept to a hundredth of a second.
pub(super) fn par(Par { cost, delay }: Par) -> Result<Par, Fault> {
    Ok(Par {
        cost: within(cost, 0..=MAX_BUDGET, message!(FigureParCost))?,
        delay: (within(delay, 0.0..=MAX_PAR_DELAY, message!(FigureParDelay))? * 100.0).round() / 100.0,
    })
}
