//! `solve LOT`.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, value_parser};
use greenwave_parking::{self as parking, Halt, Limits, Lot, Progress, Puzzle, Verdict};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde::Serialize;

use super::counted;
use crate::output::{Answer, BadInput, Output};

#[derive(Args)]
#[group(id = "parking")]
#[command(next_help_heading = "Parking lots")]
pub struct SolveOptions {
    /// Also count the positions that can be reached
    #[arg(long)]
    count_states: bool,
    /// Stop the search of a board after this long
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
    max_seconds: u32,
    /// The most memory for the searches, shared among the threads
    #[arg(long, value_name = "MIB", default_value_t = 3072, value_parser = value_parser!(u32).range(1..))]
    max_memory: u32,
    /// The most positions that the exact search of a board may visit
    #[arg(long, value_name = "N", default_value_t = 16_000_000)]
    max_states: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Solved,
    Unwinnable,
    LimitReached,
}

#[derive(Serialize)]
struct Report {
    /// Counted from 1.
    board: usize,
    status: Status,
    moves: Option<usize>,
    /// Whether it is proven that no solution is shorter.
    shortest: bool,
    solution: Option<Vec<String>>,
    /// Absent unless asked for, and null if the count reached a limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<Option<u64>>,
    /// The option that set the limit which kept the search from a solution or from a count.
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
}

/// Prints a line for each board, in the pack's order and as soon as it is known. `first` is the first one's number.
pub fn solve(
    pack: &[Puzzle],
    first: usize,
    options: &SolveOptions,
    threads: Option<NonZero<usize>>,
    output: Output,
) -> Result<Answer, BadInput> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = threads.map_or(cores, NonZero::get).min(cores).min(pack.len());
    let bytes = (options.max_memory as usize).saturating_mul(1 << 20) / threads;
    let limits = Limits { positions: options.max_states, bytes };
    let bar = progress_bar(pack.len());
    let next = AtomicUsize::new(0);

    let answer = thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for _ in 0..threads {
            let (sender, bar, next) = (sender.clone(), &bar, &next);
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(puzzle) = pack.get(index) else { break };
                    if sender.send(solve_board(&puzzle.lot, first + index, options, limits, bar)).is_err() {
                        break;
                    }
                    bar.inc(1);
                }
            });
        }
        drop(sender);

        let (mut answer, mut waiting, mut due) = (Answer::Yes, BTreeMap::new(), first);
        for report in reports {
            waiting.insert(report.board, report);
            while let Some(report) = waiting.remove(&due) {
                due += 1;
                if report.status != Status::Solved {
                    answer = Answer::No;
                }
                let number = if pack.len() > 1 { format!("Board {}: ", report.board) } else { String::new() };
                bar.suspend(|| output.print(&report, || number + &report.text()))?;
            }
        }
        Ok(answer)
    });
    bar.finish_and_clear();
    answer
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(boards: usize) -> ProgressBar {
    let template = if boards > 1 {
        "{bar:30} {pos}/{len} boards, {eta} left  {msg}"
    } else {
        "{spinner} {elapsed}  {msg}"
    };
    ProgressBar::new(boards as u64)
        .with_style(ProgressStyle::with_template(template).expect("a valid template"))
}

fn solve_board(lot: &Lot, board: usize, options: &SolveOptions, limits: Limits, bar: &ProgressBar) -> Report {
    const REDRAW: Duration = Duration::from_millis(100);
    let (began, mut redraw) = (Instant::now(), REDRAW);
    let watcher = &mut |Progress { positions, depth, best }| {
        let elapsed = began.elapsed();
        if elapsed >= redraw {
            redraw = elapsed + REDRAW;
            let best = best.map(|moves| format!(", best so far {moves}")).unwrap_or_default();
            bar.set_message(format!("{} positions, {depth} moves deep{best}", HumanCount(positions)));
        }
        if elapsed.as_secs() >= options.max_seconds.into() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let (verdict, states) = if options.count_states {
        let survey = parking::survey(lot, limits, watcher);
        (survey.verdict, Some(survey.positions))
    } else {
        (parking::solve(lot, limits, watcher), None)
    };

    let (status, solution, halt) = match verdict {
        Verdict::Solved(solution) => (Status::Solved, Some(solution), None),
        Verdict::Unwinnable => (Status::Unwinnable, None, None),
        Verdict::Unknown(halt) => (Status::LimitReached, None, Some(halt)),
    };
    Report {
        board,
        status,
        moves: solution.as_ref().map(|it| it.moves.len()),
        shortest: solution.as_ref().is_some_and(|it| it.shortest),
        solution: solution.map(|it| it.moves.into_iter().map(|step| lot.notation(step)).collect()),
        states: states.map(Result::ok),
        limit: halt.or(states.and_then(Result::err)).map(|halt| match halt {
            Halt::Positions => "max-states",
            Halt::Memory => "max-memory",
            Halt::Stopped => "max-seconds",
        }),
    }
}

impl Report {
    fn text(&self) -> String {
        let limit = format!("search limit reached (--{})", self.limit.unwrap_or_default());
        let moves = counted(self.moves.unwrap_or_default(), "move");
        let mut text = match self.status {
            Status::Solved if self.moves == Some(0) => format!("{moves}, already won"),
            Status::Solved if self.shortest => moves,
            Status::Solved => format!("{moves}, not proven shortest"),
            Status::Unwinnable => "can't be won".into(),
            Status::LimitReached => format!("{limit}; there may still be a solution"),
        };
        match self.states {
            Some(Some(states)) => text += &format!(", {}", counted(states as usize, "position")),
            Some(None) => text += &format!(", positions not counted: {limit}"),
            None => {}
        }
        match &self.solution {
            Some(solution) if !solution.is_empty() => format!("{text}: {}", solution.join(" ")),
            _ => text,
        }
    }
}
