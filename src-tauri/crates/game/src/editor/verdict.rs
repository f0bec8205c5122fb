//! Whether a draft can be won. The editor hands out a [`Job`], which runs on any thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_parking::Lot;
use greenwave_traffic::analysis::run;
use greenwave_traffic::design::ROAD_PRICE;
use greenwave_traffic::designer::{DEFAULT_EFFORT, NoDesign, Options, Progress, design};
use greenwave_traffic::{Cell, Design, Level, Money, Piece};
use serde::Serialize;
use ts_rs::TS;

use super::assessment::QUICK;
use super::{Editor, starter};
use crate::Fault;
use crate::open::Opened;
use crate::parking::{Par, Session};
use crate::polling::polling;
use crate::traffic::DesignView;

/// The designer's effort when it is asked to search harder.
const THOROUGH: u32 = 3 * DEFAULT_EFFORT;

/// How much a suggested budget leaves above par, in hundredths: room for a design that is good but not the best.
const SLACK: Money = 15;

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "DraftVerdict")]
#[non_exhaustive]
pub enum Verdict {
    /// A design wins within the budget.
    Winnable {
        best: Best,
    },
    /// A design wins, but only with more money. `proof` says why none can do with less.
    OverBudget {
        best: Best,
        proof: Option<String>,
    },
    /// Proven, whatever the budget.
    Impossible {
        proof: String,
        cells: Vec<Cell>,
    },
    NotFound,
    Lot {
        par: Par,
    },
}

/// The cheapest winning design that was found.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BestDesign")]
pub struct Best {
    pub cost: Money,
    /// The mean, in seconds.
    pub delay: f64,
    pub suggested_budget: Money,
    design: Box<DesignView>,
}

/// Ends a search of either kind.
#[derive(Debug, Default)]
pub(super) struct Stop {
    designer: Progress,
    solver: AtomicBool,
}

impl Stop {
    fn stop(&self) {
        self.designer.cancel();
        self.solver.store(true, Ordering::Relaxed);
    }
}

/// A winning design, kept so that a new name or budget needs no new search.
#[derive(Debug, Clone)]
pub(super) struct Known {
    /// See [`site_of`].
    site: Level,
    design: Design,
}

impl Known {
    pub(super) fn new(level: &Level, design: Design) -> Self {
        Self { site: site_of(level), design }
    }

    /// Its design, if that was found for the same ground and traffic. It may be over the budget.
    pub(super) fn design_for(&self, level: &Level) -> Option<&Design> {
        (self.site == site_of(level)).then_some(&self.design)
    }
}

#[derive(Debug)]
pub struct Job {
    level: Opened,
    known: Option<Known>,
    thorough: bool,
    stop: Arc<Stop>,
}

/// What a [`Job`] found, for [`Editor::accept`].
#[derive(Debug)]
pub struct Finding {
    verdict: Verdict,
    known: Option<Known>,
}

impl Editor {
    /// The search for a verdict on the draft as it is now. It ends the search before it.
    pub fn verdict_job(&mut self, thorough: bool) -> Result<Job, Fault> {
        self.stop_search();
        Ok(Job { level: self.level()?, known: self.known.clone(), thorough, stop: self.search.clone() })
    }

    pub fn accept(&mut self, Finding { verdict, known }: Finding) -> Verdict {
        self.known = known.or(self.known.take());
        verdict
    }

    pub fn stop_search(&mut self) {
        std::mem::take(&mut self.search).stop();
    }
}

impl Job {
    /// [`Self::run`], which also ends when `cancelled` is set.
    pub fn run_until(self, cancelled: &AtomicBool) -> Result<Finding, Fault> {
        let search = self.stop.clone();
        let pass_on = || {
            if cancelled.load(Ordering::Relaxed) {
                search.stop();
            }
        };
        polling(pass_on, || self.run())
    }

    pub fn run(self) -> Result<Finding, Fault> {
        let finding = match &self.level {
            Opened::Traffic(level) => self.judge_level(level),
            Opened::Parking(pack) => Finding { verdict: self.judge_lot(&pack[0].lot), known: None },
        };
        if self.stop.designer.is_cancelled() { Err(Fault::Cancelled) } else { Ok(finding) }
    }

    fn judge_lot(&self, lot: &Lot) -> Verdict {
        let mut session = Session::new(lot.clone());
        session.accept(session.par_job().run(&self.stop.solver, |_| {}));
        Verdict::Lot { par: session.par() }
    }

    fn search(&self, level: &Level) -> Result<Design, NoDesign> {
        let mut options = Options::default();
        options.effort = if self.thorough { THOROUGH } else { QUICK };
        design(level, options, &self.stop.designer)
    }

    /// Searches with money no object first, since that finds the budget to suggest.
    fn judge_level(&self, level: &Level) -> Finding {
        let site = site_of(level);
        let known = self.known.as_ref().and_then(|known| known.design_for(level)).cloned();
        let found = match known {
            Some(known) if !self.thorough => Ok(known),
            Some(known) => {
                Ok(self.search(&site).ok().filter(|new| new.cost(level) < known.cost(level)).unwrap_or(known))
            }
            None => self.search(&site),
        };
        let (mut design, mut proof) = match found {
            Ok(design) => (design, None),
            Err(NoDesign::Impossible(proof)) => {
                let verdict = Verdict::Impossible { proof: proof.message, cells: proof.cells };
                return Finding { verdict, known: None };
            }
            Err(_) => return Finding { verdict: Verdict::NotFound, known: None },
        };
        // What each stage's design costs, and what later stages have added to the budget by then.
        let stages = |design: &Design| -> Vec<(Money, Money)> {
            let stages = 1..=level.stage_count();
            stages.map(|it| (design.at_stage(it).cost(level), level.budget_at(it) - level.budget)).collect()
        };
        let fits =
            |design: &Design| stages(design).iter().all(|(cost, granted)| cost - granted <= level.budget);
        if !fits(&design) {
            match self.search(level) {
                Ok(cheaper) => design = cheaper,
                Err(NoDesign::Impossible(found)) => proof = Some(found.message),
                Err(_) => {}
            }
        }
        let cost = design.cost(level);
        let best = Best {
            cost,
            delay: run(&site, &design).mean_delay,
            suggested_budget: stages(&design)
                .iter()
                .map(|&(cost, granted)| suggested_budget(cost) - granted)
                .fold(starter::cost(level), Money::max),
            design: DesignView::new(level, &design).into(),
        };
        let verdict =
            if fits(&design) { Verdict::Winnable { best } } else { Verdict::OverBudget { best, proof } };
        Finding { verdict, known: Some(Known { site, design }) }
    }
}

/// The level with no name, setting or briefing, and enough money to put everything on every cell and gate.
fn site_of(level: &Level) -> Level {
    let mut site = level.clone();
    (site.name, site.setting, site.briefing) = Default::default();
    let places = Money::from(level.rows + 2) * Money::from(level.columns + 2);
    site.budget = places * (ROAD_PRICE + Piece::Bridge.price() + Piece::Light.price());
    site
}

/// In whole roads.
fn suggested_budget(par: Money) -> Money {
    (par * (100 + SLACK) / 100 + ROAD_PRICE - 1) / ROAD_PRICE * ROAD_PRICE
}
