//! The search for the design that carries the most: a winner is sought for ever heavier traffic.

use super::aim::Aim;
use super::judge::{Candidate, Work};
use super::search::{ROUND, Search};
use super::site::Site;
use super::{NoDesign, Options, Progress, stages, survey, unless_cancelled};
use crate::analysis::{CAPACITY_STEP, MAX_CAPACITY, at_demand, capacity};
use crate::{Design, Level};

/// The work of all searches for more traffic together, in rounds of an ordinary search.
const CLIMBING: Work = 12;
/// The rounds of each of them are so many times shorter.
const SHORTER: Work = 6;
/// By how many percent the traffic is raised, until that fails.
const LEAP: u32 = 3 * CAPACITY_STEP;

/// Searches for the design with the highest [`capacity`], and then for a cheap one that has it. The search sets out
/// from `start`, if there is one. The goal in `options` plays no part.
pub fn design_for_capacity(
    level: &Level,
    start: Option<&Design>,
    options: Options,
    progress: &Progress,
) -> Result<Design, NoDesign> {
    if level.stage_count() > 1 {
        let last = design_for_capacity(&level.at_stage(level.stage_count()), start, options, progress)?;
        return stages::completed(level, last, options, progress)
            .map_or_else(|| super::design(level, options, progress), Ok);
    }
    let site = survey(level, progress)?;
    let search = options.search(&site, Aim::Win, progress);
    let round = ROUND * Work::from(search.effort);
    progress.begin_part(0, 1, 10);
    let mut best = unless_cancelled(search.run(start), progress)?.ok_or(NoDesign::NotFound)?;

    let measure = |candidate: &Candidate| {
        let measured = capacity(level, &candidate.design(), &progress.cancelled);
        measured.map(|it| it.percent).ok_or(NoDesign::Cancelled)
    };
    let search_at = |percent, aim, seed, from: &Candidate| {
        let busier = at_demand(level, percent);
        let site = Site::at_demand(&busier, level, percent);
        let (found, work) = Search { site: &site, aim, seed, ..search }
            .run_in_rounds_of(round / SHORTER, Some(&from.design()));
        (found.filter(Candidate::is_sturdy), work)
    };
    let (mut carried, mut step, mut seed) = (measure(&best)?, LEAP, options.seed);
    // On a larger level each candidate is more work, and so there is more to spend.
    let end = round * CLIMBING + super::draft::allowance(&site, round) / 2;
    let mut spent = 0;
    while spent < end && carried < MAX_CAPACITY {
        progress.begin_part(10 + 80 * spent / end, 11 + 80 * spent / end, 100);
        seed = seed.wrapping_add(1);
        let (found, work) = search_at((carried + step).clamp(100, MAX_CAPACITY), Aim::Win, seed, &best);
        spent += work;
        match found.map(|found| measure(&found).map(|percent| (found, percent))).transpose()? {
            Some((found, percent)) if percent > carried => (best, carried) = (found, percent),
            _ => step = CAPACITY_STEP,
        }
        unless_cancelled((), progress)?;
    }
    progress.begin_part(9, 10, 10);
    if let (Some(cheaper), _) = search_at(carried.max(100), Aim::Cost, seed, &best)
        && measure(&cheaper)? >= carried
    {
        best = cheaper;
    }
    unless_cancelled(best.design(), progress)
}
