//! `solve LEVEL`: the designer.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use clap::{Args, ValueEnum, value_parser};
use greenwave_traffic::Level;
use greenwave_traffic::analysis::run;
use greenwave_traffic::design::dollars;
use greenwave_traffic::designer::{
    self, DEFAULT_EFFORT, FrontDesign, MAX_EFFORT, NoDesign, Options, Progress, design, design_at_par,
    design_for_capacity, front, is_sturdy,
};
use greenwave_traffic::file::{design_as_json, write_design};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::run::{measure_capacity, print_report, spare_inputs};
use crate::output::{Answer, BadInput, Output, bad_file};

#[derive(Args)]
#[group(id = "traffic")]
#[command(next_help_heading = "Traffic levels")]
pub struct SolveOptions {
    /// Where to write the design
    #[arg(short, long, value_name = "DESIGN")]
    output: Option<PathBuf>,
    /// What to make as good as possible
    #[arg(long, value_enum, default_value_t = Goal::Cost)]
    goal: Goal,
    /// List designs from the cheapest to the quickest. With --json, each comes whole
    #[arg(long, conflicts_with_all = ["goal", "output"])]
    front: bool,
    /// The same seed and effort always give the same design
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long to search: twice the effort takes about twice the time
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_EFFORT)))]
    effort: u32,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Goal {
    Cost,
    Delay,
    Capacity,
    /// A design that meets both of the level's pars, or else the cheapest
    Stars,
}

impl SolveOptions {
    pub fn writes_design(&self) -> bool {
        self.output.is_some()
    }
}

pub fn solve(
    path: &Path,
    level: &Level,
    arguments: &SolveOptions,
    threads: Option<NonZero<usize>>,
    output: Output,
) -> Result<Answer, BadInput> {
    if let Some(target) = &arguments.output {
        spare_inputs(target, &[path])?;
    }
    let mut options = Options::default();
    (options.seed, options.effort) = (arguments.seed, arguments.effort);
    if arguments.goal == Goal::Delay {
        options.goal = designer::Goal::Delay;
    }
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(cores, NonZero::get).min(cores))
        .build()
        .map_err(|error| bad_file(path, format!("the search can't be started: {error}")))?;

    if arguments.front {
        return match with_progress_bar(|progress| pool.install(|| front(level, options, progress))) {
            Ok(front) => print_front(level, &front, output),
            Err(why) => print_failure(level, &why, output),
        };
    }
    let search = |progress: &Progress| match arguments.goal {
        Goal::Cost | Goal::Delay => design(level, options, progress),
        Goal::Stars => (level.briefing.par)
            .and_then(|par| design_at_par(level, &level.starting_design(), par, progress))
            .map_or_else(|| design(level, options, progress), Ok),
        Goal::Capacity => design_for_capacity(level, None, options, progress),
    };
    match with_progress_bar(|progress| pool.install(|| search(progress))) {
        Ok(found) => {
            match &arguments.output {
                Some(target) => fs::write(target, write_design(&found, level))
                    .map_err(|error| bad_file(target, format!("the design can't be written: {error}")))?,
                None if output.is_one_of_many() => {}
                None => eprintln!("Add -o FILE to keep the design."),
            }
            if !pool.install(|| is_sturdy(level, &found, &Progress::default())) {
                eprintln!(
                    "This design wins by luck: it loses on another seed or with lighter traffic. No other was found."
                );
            }
            let capacity =
                (arguments.goal == Goal::Capacity).then(|| pool.install(|| measure_capacity(level, &found)));
            print_report(level, run(level, &found), capacity, output)
        }
        Err(why) => print_failure(level, &why, output),
    }
}

/// The bar is drawn on standard error, and only if that is a terminal.
pub fn with_progress_bar<T>(search: impl FnOnce(&Progress) -> T) -> T {
    let style = ProgressStyle::with_template("Designing {bar:30} {percent}%").expect("a valid template");
    let (bar, progress) = (ProgressBar::new(100).with_style(style), Progress::default());
    let (searching, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            while ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((100.0 * progress.fraction()) as u64);
            }
            bar.finish_and_clear();
        });
        let _searching = searching;
        search(progress)
    })
}

fn print_front(level: &Level, front: &[FrontDesign], output: Output) -> Result<Answer, BadInput> {
    let point = |it: &FrontDesign| json!({"cost": it.cost, "mean-delay": it.mean_delay, "design": design_as_json(&it.design, level)});
    output.print(&json!({"front": front.iter().map(point).collect::<Vec<_>>()}), || {
        eprintln!("Add --json to get the designs.");
        let line = |it: &FrontDesign| format!("\n{:>12}  {:>8.2} s", dollars(it.cost), it.mean_delay);
        format!("{:>12}  Mean delay{}", "Cost", front.iter().map(line).collect::<String>())
    })?;
    Ok(Answer::Yes)
}

fn print_failure(level: &Level, why: &NoDesign, output: Output) -> Result<Answer, BadInput> {
    let proof = if let NoDesign::Impossible(proof) = why { Some(proof) } else { None };
    let cells = proof.iter().flat_map(|proof| &proof.cells).map(|&cell| level.as_written(cell));
    let result = json!({
        "outcome": if proof.is_some() { "impossible" } else { "not-found" },
        "proven": proof.is_some(),
        "reason": proof.map(|proof| proof.kind),
        "message": why.to_string(),
        "cells": cells.collect::<Vec<_>>(),
    });
    let advice = if proof.is_some() { "" } else { " Try a higher --effort or another --seed." };
    output.print(&result, || format!("{why}{advice}"))?;
    Ok(Answer::No)
}
