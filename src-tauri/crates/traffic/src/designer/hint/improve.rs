//! Hints for a design that wins. Each comes as one whole change, so the player is never left with a loss,
//! or with a win by luck.

use greenwave_words::{Message, message};

use super::clues::Change;
use super::step::{Stage, Step};
use super::{EFFORT, Hint, HintKind, milliseconds, nearest_winner};
use crate::analysis::{AdviceKind, Par, warnings};
use crate::designer::judge::{Candidate, Verdict, judge};
use crate::designer::site::Site;
use crate::designer::{DEFAULT_EFFORT, Progress, is_sturdy, survey};
use crate::{Design, Level, Money};

/// A quicker design is worth a hint if it saves a tenth of the mean delay, and this many milliseconds.
const NOTICEABLE: i64 = 50;

/// A search for a design that keeps to a cost and to a mean delay, which is in milliseconds.
#[derive(Debug, Clone, Copy)]
struct Attempt {
    kind: HintKind,
    cost: Money,
    delay: Option<i64>,
    effort: u32,
}

/// What to look for, in order. None gives up a par that is met, so hints never lead round in a circle.
fn attempts(cost: Money, delay: i64, par: Option<Par>) -> Vec<Attempt> {
    let cheaper = |delay| Attempt { kind: HintKind::Cheaper, cost: cost - 1, delay, effort: EFFORT };
    let quicker = |cost, delay| Attempt { kind: HintKind::Quicker, cost, delay: Some(delay), effort: EFFORT };
    let noticeable = delay - (delay / 10).max(NOTICEABLE);
    let Some(par) = par else { return vec![cheaper(None), quicker(cost, noticeable)] };
    let par_delay = milliseconds(par.delay);
    let both = |kind| Attempt { kind, cost: par.cost, delay: Some(par_delay), effort: DEFAULT_EFFORT };
    match (cost <= par.cost, delay <= par_delay) {
        (false, false) => vec![cheaper(None), both(HintKind::Cheaper), quicker(cost, noticeable)],
        (false, true) => vec![cheaper(Some(par_delay)), both(HintKind::Cheaper)],
        (true, false) => vec![quicker(par.cost, noticeable.max(par_delay)), both(HintKind::Quicker)],
        (true, true) => vec![quicker(par.cost, noticeable), cheaper(Some(delay))],
    }
}

pub(super) fn improve(
    level: &Level,
    design: &Design,
    now: Verdict,
    par: Option<Par>,
    progress: &Progress,
) -> Hint {
    let cost = design.cost(level);
    let attempt = |Attempt { kind, cost: budget, delay, effort }| {
        let stricter = Level { budget, ..level.clone() };
        let site = survey(&stricter, progress).ok().filter(|_| delay.is_none_or(|delay| delay >= 0))?;
        let target = nearest_winner(&site, design, delay, effort, progress)?;
        let is_head_on = || warnings(level, design).iter().any(|it| it.kind == AdviceKind::HeadOn);
        (target.layout.head_on == 0 || is_head_on()).then_some(())?;

        let (steps, after) = all_steps(&Site::new(level), &target, design, budget);
        let (then, _) = judge(level, &after, progress);
        let price = after.cost(level) - cost;
        let gain = match kind {
            HintKind::Cheaper => message!(HintCheaper { saving: Message::dollars(-price) }),
            _ => message!(HintQuicker {
                seconds: Message::decimal((now.delay - then.delay) as f64 / 1000.0, 1)
            }),
        };
        (then.won && cost + price <= budget && delay.is_none_or(|delay| then.delay <= delay)).then_some(())?;
        is_sturdy(level, &after, progress).then_some(())?;
        let hint = Step::joined(gain, steps).into_hint(kind, price);
        Some(Hint { clues: Change::new(level, design, &after, &hint).clues_to_gain(kind), ..hint })
    };
    attempts(cost, now.delay, par).into_iter().find_map(attempt).unwrap_or_else(|| {
        let message = message!(HintNothingBetter);
        Step::new(message, Vec::new(), Vec::new()).into_hint(HintKind::NothingBetter, 0)
    })
}

/// The steps from `design` to one that works like `target` and is within `budget`, and where they end.
fn all_steps(site: &Site, target: &Candidate, design: &Design, budget: Money) -> (Vec<Step>, Design) {
    let (mut steps, mut design) = (Vec::new(), design.clone());
    let untidy = |design: &Design| budget < site.level.budget && design.cost(site.level) > target.cost();
    loop {
        let stage = Stage { site, target, design: &design, trouble: None };
        let Some((step, after)) = stage.needed().or_else(|| stage.clear_up().filter(|_| untidy(&design)))
        else {
            break;
        };
        steps.push(step);
        design = after;
    }
    if let Some((step, after)) = (Stage { site, target, design: &design, trouble: None }).clear_stale_arrows()
    {
        steps.push(step);
        design = after;
    }
    (steps, design)
}
