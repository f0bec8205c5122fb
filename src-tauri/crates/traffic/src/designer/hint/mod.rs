//! Hints: the next useful change to a player's design.
//!
//! A search finds the *target*, the winner that is closest to the design. Each hint is one step towards it.

mod pieces;
mod roads;
mod step;

use serde::Serialize;
use ts_rs::TS;

use self::step::{Stage, Step};
use super::aim::{Aim, Original};
use super::judge::{Candidate, Verdict, judge};
use super::search::Search;
use super::site::Site;
use super::{DEFAULT_EFFORT, Goal, NoDesign, Progress, survey, unless_cancelled};
use crate::analysis::{AdviceKind, advice};
use crate::design::dollars;
use crate::edit::Edit;
use crate::{Cell, Design, Level, Money};

/// The player is waiting, and a change close to their design is soon found if there is one.
const EFFORT: u32 = 4;
/// A quicker design is worth a hint if it saves a tenth of the mean delay, and this many milliseconds.
const NOTICEABLE: i64 = 50;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Hint {
    pub kind: HintKind,
    pub message: String,
    /// The cells that change, in reading order. A sign or a light may stand at a gate.
    pub cells: Vec<Cell>,
    /// The change. Each edit is legal and affordable after those before it.
    pub edits: Vec<Edit>,
    /// Negative for a refund.
    #[ts(type = "number")]
    pub price: Money,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum HintKind {
    /// The design loses, and this is a step towards a win.
    Step,
    /// The design wins, and still does for less after this change.
    Cheaper,
    /// The design wins, and does so with less delay after this change.
    Quicker,
    /// The design wins, and nothing better was found. There are no edits.
    NothingBetter,
}

/// Gives hints. Keep one for as long as a level is played: while the player follows its hints it holds on
/// to its target, so the next hint needs no search and they are sure to end in a win.
#[derive(Debug, Clone, Default)]
pub struct Coach {
    course: Option<Course>,
}

#[derive(Debug, Clone)]
struct Course {
    level: Level,
    target: Candidate,
    /// The design before the latest hint, and after it.
    designs: [Design; 2],
}

impl Coach {
    /// The next useful change to `design`, which `level` must allow. `goal` says how to improve a design
    /// that already wins.
    pub fn hint(
        &mut self,
        level: &Level,
        design: &Design,
        goal: Goal,
        progress: &Progress,
    ) -> Result<Hint, NoDesign> {
        let (verdict, _) = unless_cancelled(judge(level, design, progress), progress)?;
        if verdict.won {
            return unless_cancelled(improve(level, design, verdict, goal, progress), progress);
        }
        let site = survey(level, progress)?;
        let course = self.course.as_ref().filter(|course| course.level == *level);
        let target = match course {
            Some(course) if course.designs.contains(design) => Some(course.target.clone()),
            _ => nearest_winner(&site, design, None, progress)
                .or_else(|| course.map(|course| course.target.clone()))
                .or_else(|| {
                    Search { site: &site, aim: Aim::Cost, seed: 0, effort: DEFAULT_EFFORT, progress }
                        .run(None)
                }),
        };
        let target = unless_cancelled(target, progress)?.ok_or(NoDesign::NotFound)?;
        let stage = Stage { site: &site, target: &target, design };
        let step = stage.needed().or_else(|| stage.clear_up()).or_else(|| stage.match_arrows());
        let (step, after) = step.ok_or(NoDesign::NotFound)?;
        let hint = step.into_hint(HintKind::Step, after.cost(level) - design.cost(level));
        self.course = Some(Course { level: level.clone(), target, designs: [design.clone(), after] });
        Ok(hint)
    }
}

fn nearest_winner(
    site: &Site,
    design: &Design,
    delay: Option<i64>,
    progress: &Progress,
) -> Option<Candidate> {
    let original = Original::new(site.level, design, delay);
    Search { site, aim: Aim::Keep(&original), seed: 0, effort: EFFORT, progress }.run(Some(design))
}

/// The whole change comes as one hint, so that the player is never left with a design that loses.
fn improve(level: &Level, design: &Design, now: Verdict, goal: Goal, progress: &Progress) -> Hint {
    let cost = design.cost(level);
    let quicker = Some(now.delay - (now.delay / 10).max(NOTICEABLE));
    let tries = match goal {
        Goal::Cost => [(HintKind::Cheaper, cost - 1, None), (HintKind::Quicker, cost, quicker)],
        Goal::Delay => {
            [(HintKind::Quicker, level.budget, quicker), (HintKind::Cheaper, cost - 1, Some(now.delay))]
        }
    };
    let attempt = |(kind, budget, delay): (HintKind, Money, Option<i64>)| {
        let stricter = Level { budget, ..level.clone() };
        let site = survey(&stricter, progress).ok().filter(|_| delay.is_none_or(|delay| delay >= 0))?;
        let target = nearest_winner(&site, design, delay, progress)?;
        let is_head_on = || advice(level, design).iter().any(|advice| advice.kind == AdviceKind::HeadOn);
        (target.layout.head_on == 0 || is_head_on()).then_some(())?;

        let (steps, after) = all_steps(&Site::new(level), &target, design, budget);
        let (then, _) = judge(level, &after, progress);
        let price = after.cost(level) - cost;
        let gain = match kind {
            HintKind::Cheaper => format!("You can win for {} less.", dollars(-price)),
            _ => format!("You can cut the mean delay by {:.1} s.", (now.delay - then.delay) as f64 / 1000.0),
        };
        (then.won && cost + price <= budget && delay.is_none_or(|delay| then.delay <= delay))
            .then(|| Step::joined(gain, steps).into_hint(kind, price))
    };
    tries.into_iter().find_map(attempt).unwrap_or_else(|| {
        let message = "This design wins, and no cheaper or quicker change was found.";
        Step::new(message.into(), Vec::new(), Vec::new()).into_hint(HintKind::NothingBetter, 0)
    })
}

/// The steps from `design` to one that works like `target` and is within `budget`, and where they end.
fn all_steps(site: &Site, target: &Candidate, design: &Design, budget: Money) -> (Vec<Step>, Design) {
    let (mut steps, mut design) = (Vec::new(), design.clone());
    let untidy = |design: &Design| budget < site.level.budget && design.cost(site.level) > target.cost();
    loop {
        let stage = Stage { site, target, design: &design };
        let Some((step, after)) = stage.needed().or_else(|| stage.clear_up().filter(|_| untidy(&design)))
        else {
            return (steps, design);
        };
        steps.push(step);
        design = after;
    }
}
