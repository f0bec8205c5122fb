//! `run`: the result of a design, and the reason for it.

use std::path::{Path, PathBuf};

use clap::Args;
use greenwave_game::open::{Opened, open_design};
use greenwave_traffic::Level;
use greenwave_traffic::analysis::Report;
use greenwave_traffic::design::dollars;
use greenwave_traffic::sim::Simulation;

use super::trace::write_trace;
use crate::output::{Answer, BadInput, Output, bad_file, load_level, warn};

#[derive(Args)]
pub struct RunArguments {
    level: PathBuf,
    design: PathBuf,
    /// Also write every car's position, ten times a second, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

pub fn run(arguments: &RunArguments, output: Output) -> Result<Answer, BadInput> {
    let Opened::Traffic(level) = load_level(&arguments.level, None)?.0 else {
        return Err(bad_file(&arguments.level, "this is a parking lot: use solve or play"));
    };
    let (design, _) = warn(&arguments.design, open_design(&arguments.design, &level)?);
    let mut simulation = Simulation::new(&level, &design);
    if let Some(path) = &arguments.trace {
        spare_inputs(path, &[&arguments.level, &arguments.design])?;
        write_trace(path, &level, &mut simulation)
            .map_err(|error| bad_file(path, format!("the trace can't be written: {error}")))?;
    }
    print_report(&level, Report::of(&level, &design, &mut simulation), output)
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

pub fn print_report(level: &Level, mut report: Report, output: Output) -> Result<Answer, BadInput> {
    for cell in report.failure.iter_mut().flat_map(|failure| &mut failure.cells) {
        *cell = level.as_written(*cell);
    }
    // As files write them, the cells beyond a gate couldn't be told from the gates on the far side.
    if let Some(queue) = report.failure.as_mut().and_then(|failure| failure.queue.as_mut()) {
        queue.cells.retain(|&cell| level.contains(cell));
    }
    output.print(&report, || {
        let headline = match &report.failure {
            None => format!("Won in {:.1} s.", report.time),
            Some(it) => format!("Lost after {:.1} s. {}\n{}\n{}", report.time, it.what, it.why, it.remedy),
        };
        format!(
            "{headline}\n  Cost     {} of {}\n  Arrived  {} of {} cars, {:.1} a minute\n  Delay    {:.1} s on average, {:.1} s at worst",
            dollars(report.cost),
            dollars(level.budget),
            report.arrived,
            report.cars,
            report.cars_per_minute,
            report.mean_delay,
            report.worst_delay,
        )
    })?;
    Ok(if report.is_won() { Answer::Yes } else { Answer::No })
}
