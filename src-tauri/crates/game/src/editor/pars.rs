//! The searches about a draft's pars. Like that for the verdict, they run on any thread.

use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::Par;
use greenwave_traffic::designer::FrontDesign;
use greenwave_traffic::{Design, Level, Money};
use serde::Serialize;
use ts_rs::TS;

use super::Editor;
use super::assessment::{allows, assess_knowing, suggest_knowing};
use super::verdict::Known;
use crate::Fault;
use crate::open::Opened;

/// How a winning design stands to the pars.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ParVerdict {
    pub par: Par,
    /// Whether the design meets both, which proves that three stars can be had. If not, it is the nearest found.
    pub proven: bool,
    pub cost: Money,
    pub delay: f64,
}

#[derive(Debug)]
pub struct ParJob {
    level: Level,
    known: Vec<Design>,
}

/// What a [`ParJob`] found, for [`Editor::accept_pars`].
#[derive(Debug)]
pub struct ParFinding {
    verdict: ParVerdict,
    known: Known,
}

impl Editor {
    pub fn par_job(&self) -> Result<ParJob, Fault> {
        let level = self.traffic_level()?;
        let known = [&self.at_par, &self.known].into_iter().flatten().filter_map(|it| it.design_for(&level));
        Ok(ParJob { known: known.cloned().collect(), level })
    }

    pub fn accept_pars(&mut self, ParFinding { verdict, known }: ParFinding) -> ParVerdict {
        self.at_par = Some(known);
        verdict
    }

    /// A design that wins the draft as it is: the cheapest that was found, or else the one nearest to the pars.
    /// With `at_par` it is the other way round.
    pub fn found_win(&self, at_par: bool) -> Option<Design> {
        let level = self.traffic_level().ok()?;
        let order = if at_par { [&self.at_par, &self.known] } else { [&self.known, &self.at_par] };
        let mut designs = order.into_iter().flatten().filter_map(|known| known.design_for(&level));
        designs.find(|design| allows(&level, design)).cloned()
    }

    fn traffic_level(&self) -> Result<Level, Fault> {
        match self.level()? {
            Opened::Traffic(level) => Ok(level),
            Opened::Parking(_) => Err(Fault::wrong_mode("a draft of a traffic level")),
        }
    }
}

impl ParJob {
    /// Searches for a design that meets the draft's pars. Nothing, if it has none.
    pub fn judge(self, cancelled: &AtomicBool) -> Result<Option<ParFinding>, Fault> {
        let Some(par) = self.level.briefing.par else { return Ok(None) };
        let found = assess_knowing(&self.level, &self.known, cancelled)?;
        Ok(Some(self.finding(par, found.meets_par == Some(true), found.win)))
    }

    /// Searches for pars to suggest. It doesn't set them.
    pub fn suggest(self, cancelled: &AtomicBool) -> Result<ParFinding, Fault> {
        let (par, win) = suggest_knowing(&self.level, &self.known, cancelled)?;
        Ok(self.finding(par, true, win))
    }

    fn finding(&self, par: Par, proven: bool, win: FrontDesign) -> ParFinding {
        let verdict = ParVerdict { par, proven, cost: win.cost, delay: win.mean_delay };
        ParFinding { verdict, known: Known::new(&self.level, win.design) }
    }
}
