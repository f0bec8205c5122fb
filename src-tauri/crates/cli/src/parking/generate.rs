//! `generate parking`.

use std::ops::ControlFlow;
use std::time::Instant;

use clap::error::ErrorKind;
use clap::{Args, value_parser};
use greenwave_parking::{GENERATED_SIZES, Generated, Recipe};
use indicatif::ProgressBar;
use serde_json::json;

use super::counted;
use crate::output::{Answer, BadInput, Output};

/// From this par on, lots are found much sooner at 7×7 and with walls.
const HARD: u32 = 30;

#[derive(Args)]
pub struct GenerateArguments {
    /// The same seed and options always give the same lot
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The lowest par that will do [default: 10]
    #[arg(long, value_name = "N")]
    min_moves: Option<u32>,
    /// The highest par that will do. With it, the seeds spread their pars over the range
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..))]
    max_moves: Option<u32>,
    /// The side of the square lot [default: 6, or 7 from 30 moves]
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(sizes()))]
    size: Option<i32>,
    /// Put walls in the lot [default: for odd seeds, and from 30 moves]
    #[arg(long, conflicts_with = "no_walls")]
    walls: bool,
    /// Put no walls in the lot
    #[arg(long)]
    no_walls: bool,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value_t = 50)]
    max_seconds: u32,
}

fn sizes() -> std::ops::RangeInclusive<i64> {
    i64::from(*GENERATED_SIZES.start())..=i64::from(*GENERATED_SIZES.end())
}

pub fn generate(arguments: &GenerateArguments, output: Output) -> Result<Answer, BadInput> {
    let most = arguments.max_moves.unwrap_or(u32::MAX);
    // A lot that takes one move is an empty lane, which is no puzzle.
    let least = arguments.min_moves.unwrap_or(most.min(10)).max(2);
    if least > most {
        clap::Error::raw(ErrorKind::ArgumentConflict, "--min-moves is more than --max-moves\n").exit();
    }
    // With two moves, no wall can add to the par.
    let suits_walls = least >= HARD || (arguments.seed % 2 == 1 && most > 2);
    let recipe = Recipe {
        size: arguments.size.unwrap_or(if least < HARD { 6 } else { 7 }),
        moves: least..=most,
        walls: arguments.walls || (!arguments.no_walls && suits_walls),
    };
    let recipe = if arguments.max_moves.is_some() { recipe.spread(arguments.seed) } else { recipe };

    let (began, bar) = (Instant::now(), ProgressBar::new_spinner());
    let made = greenwave_parking::generate(arguments.seed, &recipe, &mut |progress| {
        bar.set_message(format!("hardest so far: {}", counted(progress.best.unwrap_or_default(), "move")));
        let late = began.elapsed().as_secs() >= arguments.max_seconds.into();
        if late { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    bar.finish_and_clear();

    let Some(Generated { lot, par }) = made else {
        let seconds = counted(arguments.max_seconds as usize, "second");
        eprintln!("No such lot was found in {seconds}: ask for fewer moves, or raise --max-seconds.");
        return Ok(Answer::No);
    };
    let board = greenwave_parking::write(&lot);
    if !output.json {
        eprintln!("Par: {}", counted(par as usize, "move"));
    }
    output.print(&json!({"board": board, "moves": par}), || board.clone())?;
    Ok(Answer::Yes)
}
