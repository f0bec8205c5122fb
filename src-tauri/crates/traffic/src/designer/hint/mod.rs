//! Hints: the next useful change to a player's design.
//!
//! A search finds the *target*, the winner that is closest to the design. Each hint is one step towards it.

mod clues;
mod improve;
mod markings;
mod pieces;
mod roads;
mod stages;
mod step;

use greenwave_words::Message;
use serde::Serialize;
use ts_rs::TS;

use self::clues::Change;
pub use self::clues::Clue;
use self::improve::improve;
use self::step::Stage;
use super::aim::{Aim, Original};
use super::judge::{Candidate, judge};
use super::search::Search;
use super::site::Site;
use super::{DEFAULT_EFFORT, NoDesign, Progress, is_sturdy, survey, unless_cancelled};
use crate::analysis::{Par, run};
use crate::design::ROAD_PRICE;
use crate::edit::Edit;
use crate::{Cell, Design, Level, Money};

/// The player is waiting, and a change close to their design is soon found if there is one.
const EFFORT: u32 = 4;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Hint {
    pub kind: HintKind,
    /// What to say before the change: where to look, and why. There are none if there is no change.
    pub clues: Vec<Clue>,
    pub message: String,
    /// The cells that change, in reading order. A sign or a light may stand at a gate.
    pub cells: Vec<Cell>,
    /// The change. Each edit is legal and affordable after those before it.
    pub edits: Vec<Edit>,
    /// Negative for a refund.
    #[ts(type = "number")]
    pub price: Money,
    /// [`Self::message`], for any language.
    #[serde(skip)]
    pub wording: Message,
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
    plan: Option<stages::Plan>,
    known: Option<Design>,
}

#[derive(Debug, Clone)]
struct Course {
    level: Level,
    target: Candidate,
    /// The design before the latest hint, and after it.
    designs: [Design; 2],
}

impl Coach {
    /// Gives it a winner to aim for if its searches find no sturdy one.
    pub fn fall_back_on(&mut self, known: Option<Design>) {
        self.known = known;
    }

    /// The next useful change to `design`, which `level` must allow. A design that already wins is
    /// improved towards `par`.
    pub fn hint(
        &mut self,
        level: &Level,
        design: &Design,
        par: Option<Par>,
        progress: &Progress,
    ) -> Result<Hint, NoDesign> {
        if level.stage_count() > 1 {
            return unless_cancelled(self.hint_in_stages(level, design, par, progress), progress)?;
        }
        let (verdict, _) = unless_cancelled(judge(level, design, progress), progress)?;
        if verdict.won {
            return unless_cancelled(improve(level, design, verdict, par, progress), progress);
        }
        let site = survey(level, progress)?;
        let course = self.course.as_ref().filter(|course| course.level == *level);
        let target = match course {
            Some(course) if course.designs.contains(design) => Some(course.target.clone()),
            _ => {
                let near = target_for(&site, design, par, progress);
                let earlier = unless_sturdy(near, || course.map(|course| course.target.clone()));
                let afresh =
                    Search { site: &site, aim: Aim::Cost, seed: 0, effort: DEFAULT_EFFORT, progress };
                let found = unless_sturdy(earlier, || afresh.run(None));
                unless_sturdy(found, || nearest_winner(&site, self.known.as_ref()?, None, 1, progress))
            }
        };
        let target = unless_cancelled(target, progress)?.ok_or(NoDesign::NotFound)?;
        let loss = run(level, design).failure;
        let trouble = loss.as_ref().and_then(|loss| loss.cells.first().copied());
        let stage = Stage { site: &site, target: &target, design, trouble };
        let step = stage.needed().or_else(|| stage.clear_up()).or_else(|| stage.match_arrows());
        let (mut step, mut after) = step.ok_or(NoDesign::NotFound)?;
        // A win by luck on the way to the target would end the hints too soon.
        while let Some((next, further)) = (Stage { design: &after, ..stage }).needed()
            && judge(level, &after, progress).0.won
            && !is_sturdy(level, &after, progress)
        {
            step.append(next);
            after = further;
        }
        // Until the design wins, an arrow that leads nowhere may be the start of a road.
        if let Some((tidying, tidied)) = (Stage { design: &after, ..stage }).clear_stale_arrows()
            && judge(level, &tidied, progress).0.won
        {
            step.append(tidying);
            after = tidied;
        }
        let is_sale = step.is_sale;
        let mut hint = step.into_hint(HintKind::Step, after.cost(level) - design.cost(level));
        if let Some(loss) = &loss {
            hint.clues = Change::new(level, design, &after, &hint).clues_to_loss(loss, is_sale);
        }
        self.course = Some(Course { level: level.clone(), target, designs: [design.clone(), after] });
        Ok(hint)
    }
}

/// `found` if it is sturdy, and else the less lucky of it and `other`.
fn unless_sturdy(found: Option<Candidate>, other: impl FnOnce() -> Option<Candidate>) -> Option<Candidate> {
    if found.as_ref().is_some_and(Candidate::is_sturdy) {
        return found;
    }
    found.into_iter().chain(other()).min_by_key(|it| it.verdict.luck)
}

/// The nearest winner, or one at par if that is not much further: it is built as the level means to teach.
fn target_for(site: &Site, design: &Design, par: Option<Par>, progress: &Progress) -> Option<Candidate> {
    let (nearest, at_par) = rayon::join(
        || nearest_winner(site, design, None, EFFORT, progress),
        || nearest_at_par(site.level, design, par?, EFFORT, progress),
    );
    let original = Original::new(site.level, design, None);
    let sturdy = nearest.as_ref().filter(|it| it.is_sturdy());
    let reach = sturdy.map_or(Money::MAX, |it| 2 * original.upheaval(it) + ROAD_PRICE);
    at_par.filter(|it| original.upheaval(it) <= reach).or(nearest)
}

/// The sturdy winner that is closest to `design` among those with all stars and no lane for both directions.
pub(super) fn nearest_at_par(
    level: &Level,
    design: &Design,
    par: Par,
    effort: u32,
    progress: &Progress,
) -> Option<Candidate> {
    let stricter = Level { budget: par.cost.min(level.budget), ..level.clone() };
    let site = survey(&stricter, progress).ok()?;
    let found = nearest_winner(&site, design, Some(milliseconds(par.delay)), effort, progress);
    found.filter(|it| it.layout.head_on == 0 && it.is_sturdy())
}

fn milliseconds(seconds: f64) -> i64 {
    (1000.0 * seconds).round() as i64
}

fn nearest_winner(
    site: &Site,
    design: &Design,
    delay: Option<i64>,
    effort: u32,
    progress: &Progress,
) -> Option<Candidate> {
    let original = Original::new(site.level, design, delay);
    Search { site, aim: Aim::Keep(&original), seed: 0, effort, progress }.run(Some(design))
}
