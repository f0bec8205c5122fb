//! `run`: the result of a design, and the reason for it.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use clap::{Args, value_parser};
use greenwave_game::open::{Contents, Opened, open_design};
use greenwave_traffic::analysis::{Capacity, MAX_DEMAND, Report, at_demand, capacity};
use greenwave_traffic::design::dollars;
use greenwave_traffic::sim::Simulation;
use greenwave_traffic::{Design, Level};
use serde::Serialize;

use super::trace::write_trace;
use crate::output::{Answer, BadInput, Board, Output, bad_file, load, needs_board, warn};

#[derive(Args)]
pub struct RunArguments {
    level: PathBuf,
    design: PathBuf,
    #[command(flatten)]
    board: Board,
    /// Also write every car's position, ten times a second, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Run with this percentage of the level's traffic, from 1 to 1000
    #[arg(long, value_name = "PERCENT", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_DEMAND)))]
    demand: u32,
    /// Run with this seed in place of the level's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also turn the level's traffic up until the design loses, and report the most that it carries
    #[arg(long)]
    capacity: bool,
}

#[derive(Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(flatten)]
    capacity: Option<PrintedCapacity>,
    /// On a level with pars.
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct PrintedCapacity {
    capacity: u32,
    first_loss: Option<FirstLoss>,
}

#[derive(Serialize)]
struct FirstLoss {
    demand: u32,
    seed: u64,
}

impl From<Capacity> for PrintedCapacity {
    fn from(Capacity { percent, first_loss, .. }: Capacity) -> Self {
        Self { capacity: percent, first_loss: first_loss.map(|(demand, seed)| FirstLoss { demand, seed }) }
    }
}

pub fn run(arguments: &RunArguments, output: Output) -> Result<Answer, BadInput> {
    let mut level = match load(&arguments.level, None, &arguments.board)?.0 {
        Contents::Level(Opened::Traffic(level), _) => level,
        Contents::Level(..) => {
            return Err(bad_file(&arguments.level, "this is a parking lot: use solve or play"));
        }
        Contents::Pack(_) => return Err(needs_board(&arguments.level, "a design")),
    };
    let (design, _) = warn(&arguments.design, open_design(&arguments.design, &level)?);
    // The pars are for the level's own traffic.
    level
        .briefing
        .par
        .take_if(|_| arguments.demand != 100 || arguments.seed.is_some_and(|seed| seed != level.seed));
    level.seed = arguments.seed.unwrap_or(level.seed);
    let scaled = at_demand(&level, arguments.demand);
    let mut simulation = Simulation::new(&scaled, &design);
    if let Some(path) = &arguments.trace {
        spare_inputs(path, &[&arguments.level, &arguments.design])?;
        write_trace(path, &scaled, &mut simulation)
            .map_err(|error| bad_file(path, format!("the trace can't be written: {error}")))?;
    }
    let capacity = arguments.capacity.then(|| measure_capacity(&level, &design));
    print_report(&level, Report::of(&scaled, &design, &mut simulation), capacity, output)
}

pub fn measure_capacity(level: &Level, design: &Design) -> Capacity {
    capacity(level, design, &AtomicBool::new(false)).expect("nobody can cancel it")
}

/// Refuses to write over a file that the command reads.
pub fn spare_inputs(target: &Path, inputs: &[&Path]) -> Result<(), BadInput> {
    match target.canonicalize() {
        Ok(real) if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == real)) => {
            Err(bad_file(target, "this file is one of the inputs, so it won't be overwritten"))
        }
        _ => Ok(()),
    }
}

pub fn print_report(
    level: &Level,
    mut report: Report,
    capacity: Option<Capacity>,
    output: Output,
) -> Result<Answer, BadInput> {
    for cell in report.failure.iter_mut().flat_map(|failure| &mut failure.cells) {
        *cell = level.as_written(*cell);
    }
    // As files write them, the cells beyond a gate couldn't be told from the gates on the far side.
    if let Some(queue) = report.failure.as_mut().and_then(|failure| failure.queue.as_mut()) {
        queue.cells.retain(|&cell| level.contains(cell));
    }
    let stars = level.briefing.par.map(|par| par.stars(&report).count());
    output.print(&Printed { report: &report, capacity: capacity.map(Into::into), stars }, || {
        let headline = match &report.failure {
            None if !report.completes_level() => {
let (stage, stages) = (report.stage.unwrap_or(1), level.stage_count());
format!("Won stage {stage} of {stages} in {:.1} s. The design has none for the later ones.", report.time)
}
            None => format!("Won in {:.1} s.", report.time),
            Some(it) => format!("Lost after {:.1} s. {}\n{}\n{}", report.time, it.what, it.why, it.remedy),
        };
        format!(
            "{headline}\n  Cost     {} of {}\n  Arrived  {} of {} cars, {:.1} a minute\n  Delay    {:.1} s on average, {:.1} s at worst{}{}",
            dollars(report.cost),
            dollars(level.budget_at(report.stage.unwrap_or(1))),
            report.arrived,
            report.cars,
            report.cars_per_minute,
            report.mean_delay,
            report.worst_delay,
            capacity.map(capacity_line).unwrap_or_default(),
            stars.map(|stars| format!("\n  Stars    {stars} of 3")).unwrap_or_default(),
        )
    })?;
    Ok(if report.completes_level() { Answer::Yes } else { Answer::No })
}

fn capacity_line(Capacity { percent, first_loss, .. }: Capacity) -> String {
    match first_loss {
        Some((demand, seed)) => {
            format!("\n  Capacity {percent}%: it loses with --demand {demand} --seed {seed}")
        }
        None => format!("\n  Capacity {percent}%, which is the most that is tried"),
    }
}
