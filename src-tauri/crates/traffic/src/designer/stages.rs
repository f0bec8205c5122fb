//! Designs for a town that grows. The last stage is solved first, and each one before it on a part of those roads.

use super::aim::Aim;
use super::judge::Candidate;
use super::search::Search;
use super::site::Site;
use super::{NoDesign, Options, Progress, hint, survey, unless_cancelled};
use crate::analysis::Par;
use crate::{Design, Level, Piece};

/// So many designs for the last stage are tried.
const TRIES: u64 = 3;

/// A winner for each stage from that of `design` to the last. Of `design`, only the roads that must stay count.
pub(super) fn plan(
    level: &Level,
    design: &Design,
    par: Option<Par>,
    options: Options,
    progress: &Progress,
) -> Result<Vec<Candidate>, NoDesign> {
    let rest = level.with_kept_roads(design);
    let last = rest.at_stage(rest.stage_count());
    let site = survey(&last, progress)?;
    let par = par.map(|par| Par { cost: par.cost - (level.budget - rest.budget), ..par });
    let at_par = par
        .into_iter()
        .map(|par| hint::nearest_at_par(&last, &last.blank_design(), par, options.effort, progress));
    let others = (0..TRIES).map(|later| {
        let aim = if later == 0 { options.aim() } else { Aim::Cost };
        Options { seed: options.seed.wrapping_add(later), ..options }.search(&site, aim, progress).run(None)
    });
    let found = at_par.chain(others).flatten().find_map(|winner| {
        let earlier = before(&rest, design.stage(), &winner.design(), options, progress)?;
        Some(earlier.into_iter().chain([winner]).collect())
    });
    unless_cancelled(found, progress)?.ok_or(NoDesign::NotFound)
}

/// As [`plan`], along the stages of `known`, which wins them all.
pub(super) fn plan_along(
    level: &Level,
    design: &Design,
    known: &Design,
    progress: &Progress,
) -> Option<Vec<Candidate>> {
    let rest = level.with_kept_roads(design);
    let winner = |stage: u32| {
        let (then, mut start) = (rest.at_stage(stage), known.at_stage(stage).without_earlier());
        for (&cell, &road) in &then.prebuilt {
            start.roads.entry(cell).or_insert(road);
        }
        let site = Site::new(&then).within(&start);
        Search { site: &site, aim: Aim::Win, seed: 0, effort: 1, progress }.run(Some(&start))
    };
    (design.stage()..=level.stage_count()).map(winner).collect()
}

/// `last`, which wins the level's last stage, with designs for those before it.
pub(super) fn completed(
    level: &Level,
    last: Design,
    options: Options,
    progress: &Progress,
) -> Option<Design> {
    let earlier = before(level, 1, &last, options, progress)?;
    Some(Design { earlier: earlier.iter().map(Candidate::design).collect(), ..last })
}

/// The one design that holds a plan from the first stage on.
pub(super) fn joined(plan: &[Candidate]) -> Design {
    let (last, earlier) = plan.split_last().expect("a level has at least one stage");
    Design { earlier: earlier.iter().map(Candidate::design).collect(), ..last.design() }
}

/// Winners for the stages from `first` to the last but one, each with nothing that the next lacks.
fn before(
    level: &Level,
    first: u32,
    last: &Design,
    options: Options,
    progress: &Progress,
) -> Option<Vec<Candidate>> {
    let (mut found, mut later) = (Vec::new(), last.clone());
    for stage in (first..level.stage_count()).rev() {
        let mut then = level.at_stage(stage).into_owned();
        let winner = [level.offers(Piece::Bridge), false].into_iter().find_map(|has_bridges| {
            then.set_offered(Piece::Bridge, has_bridges);
            let mut start = later.clone();
            start.roads.iter_mut().for_each(|(cell, road)| {
                road.bridge &= has_bridges || then.prebuilt.get(cell).is_some_and(|it| it.bridge)
            });
            let site = Site::new(&then).within(&later);
            let search = Search {
                site: &site,
                aim: Aim::Win,
                seed: options.seed,
                effort: options.effort.div_ceil(2),
                progress,
            };
            search
                .run(Some(&start))
                .filter(|it| it.layout.bridges.iter().all(|cell| later.roads[cell].bridge))
        })?;
        later = winner.design();
        found.insert(0, winner);
    }
    Some(found)
}
