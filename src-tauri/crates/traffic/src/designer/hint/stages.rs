//! Hints in a town that grows. They keep to a plan for all the stages to come, so that they don't end in a corner.

use greenwave_words::{Message, message};

use super::step::{Stage, Step};
use super::{Coach, Course, EFFORT, Hint, HintKind};
use crate::analysis::Par;
use crate::designer::judge::{Candidate, judge};
use crate::designer::site::Site;
use crate::designer::{DEFAULT_EFFORT, NoDesign, Options, Progress, stages};
use crate::edit::Edit;
use crate::{Design, Level};

/// A winner for each of the last so many stages.
#[derive(Debug, Clone)]
pub(super) struct Plan {
    level: Level,
    winners: Vec<Candidate>,
}

impl Plan {
    /// Its winner for the stage of `design`, if that has all the roads that must stay.
    fn target(&self, level: &Level, design: &Design) -> Option<&Candidate> {
        let to_come = (level.stage_count() - design.stage()) as usize;
        let target = self.winners.iter().nth_back(to_come).filter(|_| self.level == *level)?;
        let followed = Design { earlier: design.earlier.clone(), ..target.design() };
        followed.violations(level).is_empty().then_some(target)
    }
}

impl Coach {
    pub(super) fn hint_in_stages(
        &mut self,
        level: &Level,
        design: &Design,
        par: Option<Par>,
        progress: &Progress,
    ) -> Result<Hint, NoDesign> {
        let kept = level.with_kept_roads(design);
        let (stage, board) = (kept.at_stage(design.stage()), design.without_earlier());
        let (is_won, is_last) = (judge(level, design, progress).0.won, design.stage() == level.stage_count());
        if is_won && is_last {
            let par = par.map(|par| Par { cost: par.cost - (level.budget - kept.budget), ..par });
            return self.hint(&stage, &board, par, progress);
        }
        if is_won && self.target_in_plan(level, &design.grown(), par, EFFORT, progress)?.is_some() {
            return Ok(change_of_stage(message!(HintNextStage), Edit::NextStage));
        }
        let Some(target) = self.target_in_plan(level, design, par, DEFAULT_EFFORT, progress)? else {
            let back = change_of_stage(message!(HintPreviousStage), Edit::PreviousStage);
            return (design.stage() > 1).then_some(back).ok_or(NoDesign::NotFound);
        };
        if !is_won {
            self.course = Some(Course {
                level: stage.clone().into_owned(),
                target,
                designs: [board.clone(), board.clone()],
            });
            return self.hint(&stage, &board, None, progress);
        }
        let (site, mut after, mut steps) = (Site::new(&stage), board, Vec::new());
        while let Some((step, next)) =
            Some(Stage { site: &site, target: &target, design: &after, trouble: None })
                .and_then(|stage| stage.needed().or_else(|| stage.clear_up()))
        {
            steps.push(step);
            after = next;
        }
        let price = after.cost(level) - design.cost(level);
        Ok(Step::joined(message!(HintPlanAhead), steps).into_hint(HintKind::Step, price))
    }

    /// The winner for the stage of `design` in the plan, which is made anew if it doesn't fit.
    fn target_in_plan(
        &mut self,
        level: &Level,
        design: &Design,
        par: Option<Par>,
        effort: u32,
        progress: &Progress,
    ) -> Result<Option<Candidate>, NoDesign> {
        let fits = |plan: &Option<Plan>| plan.as_ref().is_some_and(|it| it.target(level, design).is_some());
        // A search through several stages is slow and often fails, so a known design comes first.
        if !fits(&self.plan)
            && let Some(known) = &self.known
            && let Some(winners) = stages::plan_along(level, design, known, progress)
        {
            self.plan = Some(Plan { level: level.clone(), winners });
        }
        if !fits(&self.plan) {
            match stages::plan(level, design, par, Options { effort, ..Options::default() }, progress) {
                Ok(winners) => self.plan = Some(Plan { level: level.clone(), winners }),
                Err(NoDesign::Cancelled) => return Err(NoDesign::Cancelled),
                Err(_) => return Ok(None),
            }
        }
        Ok(self.plan.as_ref().and_then(|plan| plan.target(level, design)).cloned())
    }
}

fn change_of_stage(message: Message, edit: Edit) -> Hint {
    Step::new(message, Vec::new(), vec![edit]).into_hint(HintKind::Step, 0)
}
