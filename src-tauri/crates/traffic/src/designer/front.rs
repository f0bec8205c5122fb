//! The *front*: the winners that no other beats in both cost and delay.

use super::aim::Aim;
use super::judge::{Candidate, Work};
use super::search::{ROUND, Search};
use super::site::Site;
use super::{NoDesign, Options, Progress, stages, survey, unless_cancelled};
use crate::analysis::run;
use crate::{Design, Level, Money};

/// How many searches look between the cheapest design and the quickest. Each has half the effort.
const BETWEEN: u64 = 6;

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct FrontDesign {
    pub cost: Money,
    /// In seconds, as its report has it.
    pub mean_delay: f64,
    pub design: Design,
}

impl FrontDesign {
    /// The figures of `design`, if it wins.
    pub fn new(level: &Level, design: Design) -> Option<Self> {
        let report = run(level, &design);
        report.completes_level().then_some(Self { cost: report.cost, mean_delay: report.mean_delay, design })
    }

    /// Those of `designs` that no other beats, by rising cost and falling delay. Of equals, the first stays.
    pub fn unbeaten(mut designs: Vec<Self>) -> Vec<Self> {
        designs.sort_by(|a, b| a.cost.cmp(&b.cost).then(a.mean_delay.total_cmp(&b.mean_delay)));
        designs.dedup_by(|dearer, kept| dearer.mean_delay >= kept.mean_delay);
        designs
    }
}

/// Searches for up to eight winners from the cheapest to the quickest, by rising cost and falling delay. It takes up
/// to five times as long as [`super::design`]. The goal in `options` plays no part.
pub fn front(level: &Level, options: Options, progress: &Progress) -> Result<Vec<FrontDesign>, NoDesign> {
    if level.stage_count() > 1 {
        let found = front(&level.at_stage(level.stage_count()), options, progress)?.into_iter();
        let whole = |it: FrontDesign| {
            Some(FrontDesign { design: stages::completed(level, it.design, options, progress)?, ..it })
        };
        let found: Vec<_> = unless_cancelled(found.filter_map(whole).collect(), progress)?;
        return if found.is_empty() { Err(NoDesign::NotFound) } else { Ok(found) };
    }
    let site = survey(level, progress)?;
    let (search, parts) = (options.search(&site, Aim::Cost, progress), 4 + BETWEEN);
    progress.begin_part(0, 2, parts);
    let mut found = vec![unless_cancelled(search.run(None), progress)?.ok_or(NoDesign::NotFound)?];
    progress.begin_part(2, 4, parts);
    found.extend(Search { aim: Aim::Delay, ..search }.run(None));

    let (mut front, mut tried) = (unbeaten(level, &found), Vec::new());
    for part in 4..parts {
        let Some((budget, cheaper)) = widest_gap(&front, &tried) else { break };
        tried.push(budget);
        progress.begin_part(part, part + 1, parts);
        let poorer = Level { budget, ..level.clone() };
        let search = Search { site: &Site::new(&poorer), aim: Aim::Delay, ..search };
        found.extend(search.run_in_rounds_of(ROUND * Work::from(search.effort) / 2, Some(cheaper)).0);
        front = unless_cancelled(unbeaten(level, &found), progress)?;
    }
    progress.begin_part(1, 1, 1);
    unless_cancelled(front, progress)
}

/// Lucky winners are left out, unless there are no others.
fn unbeaten(level: &Level, found: &[Candidate]) -> Vec<FrontDesign> {
    let least = found.iter().map(|it| it.verdict.luck).min();
    let sturdiest = found.iter().filter(|it| Some(it.verdict.luck) == least);
    FrontDesign::unbeaten(sturdiest.filter_map(|it| FrontDesign::new(level, it.design())).collect())
}

/// A budget in the middle of the stretch of costs where the most may be missing, and the best design below it.
fn widest_gap<'a>(front: &'a [FrontDesign], tried: &[Money]) -> Option<(Money, &'a Design)> {
    let gaps = front.windows(2).flat_map(|pair| {
        let (cheaper, quicker) = (&pair[0], &pair[1]);
        let mut ends = vec![cheaper.cost, quicker.cost];
        ends.extend(tried.iter().filter(|&&budget| cheaper.cost < budget && budget < quicker.cost));
        ends.sort_unstable();
        // Nothing was found up to the highest budget that was tried, so the gap begins there.
        let (low, high) = (ends[ends.len() - 2], quicker.cost);
        let area = (high - low) as f64 * (cheaper.mean_delay - quicker.mean_delay);
        (high - low > 100).then_some((area, (low + high) / 2, &cheaper.design))
    });
    gaps.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, budget, design)| (budget, design))
}
