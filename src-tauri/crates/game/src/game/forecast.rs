//! Forecasts. They are worked out away from the session, so that building never waits for one.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::Forecast;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Design, Level};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Fault, Game};

/// What the page wants to know.
#[derive(Debug, Clone, Deserialize, TS)]
#[non_exhaustive]
pub struct ForecastQuestion {
    /// Whether to run the traffic, which is done only on a level that has been run.
    run: bool,
    /// The route that gets a diagram. That takes a run in any case.
    route: Option<usize>,
    /// A change that is still being dragged. One that would be refused is left out.
    trial: Option<Edit>,
}

/// A question, with the level and the design as they were when it was asked.
#[derive(Debug)]
pub struct Forecaster {
    level: Arc<Level>,
    design: Design,
    question: ForecastQuestion,
}

impl Game {
    /// A forecast earns nothing, and changes nothing that is saved.
    pub fn forecaster(&mut self, mut question: ForecastQuestion) -> Result<Forecaster, Fault> {
        let source = self.level()?.source().cloned();
        let is_won = source.is_some_and(|source| !self.library().stars(&source).is_empty());
        question.run &= is_won || self.level()?.playback().is_ok();
        let session = self.level()?.traffic()?;
        Ok(Forecaster { level: session.level().clone(), design: session.design().clone(), question })
    }
}

impl Forecaster {
    /// Nothing, if `cancelled` is set first.
    pub fn forecast(self, cancelled: &AtomicBool) -> Option<Forecast> {
        let Self { level, design, question: ForecastQuestion { run, route, trial } } = self;
        let design = trial.and_then(|edit| edit.apply(&level, &design).ok()).unwrap_or(design);
        if run || route.is_some() {
            Forecast::new(&level, &design, route, cancelled)
        } else {
            Forecast::without_running(&level, &design, cancelled)
        }
    }
}
