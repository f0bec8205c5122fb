//! What the player can learn about a design without watching it run.

use greenwave_game::{Fault, ForecastQuestion};
use greenwave_traffic::analysis::{Arrivals, Forecast};

use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

/// They include those of the stages that are still to come.
pub fn list_arrivals(request: &Request) -> Reply<Arrivals> {
    let level = request.level(|level| level.traffic().map(|it| it.level().clone()))?;
    Ok(Arrivals::new(&level.at_stage(level.stage_count())))
}

pub fn forecast(request: &Request, question: ForecastQuestion) -> Reply<Forecast> {
    let forecaster = request.game_at_level(|game| game.forecaster(question))?;
    request.job(Lane::Forecast, |cancelled| forecaster.forecast(cancelled))?.ok_or(Fault::Cancelled)
}

pub fn stop_forecast(request: &Request) -> Reply<()> {
    request.cancel(Lane::Forecast);
    Ok(())
}
