//! `greenwave-cli`: the game's rules without a window.

mod import;
mod output;
mod parking;
mod render;
mod traffic;

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use greenwave_game::open::{Contents, Opened};
use greenwave_manual::{Shell, completions, man_page};

use crate::output::{Answer, BadInput, Board, Output, load, needs_board, print_line};

/// For the man page, where the exit status has a section of its own.
const DESCRIPTION: &str = "Check, run and solve Greenwave levels without a window. A LEVEL is a file with a traffic \
    level, a parking lot, a pack of either or a level code, and its format is told from its content. A DESIGN holds \
    what was built on a traffic level. Results go to standard output, and messages and progress to standard error.";

/// Check, run and solve Greenwave levels without a window.
///
/// Exit status: 0 for fine, won or solved; 1 for lost or no solution found; 2 for bad input.
#[derive(Parser)]
#[command(name = "greenwave-cli", version)]
struct Arguments {
    /// Print JSON instead of text
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Read a level, and a design for it, and report on them without running the traffic
    Check {
        level: PathBuf,
        design: Option<PathBuf>,
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        target: parking::Target,
    },
    /// Run the traffic of a level on a design, and explain the result
    Run(traffic::RunArguments),
    /// Search for a design that wins a traffic level, or for the fewest moves that win a parking lot
    Solve {
        level: PathBuf,
        /// The most cores to use [default: all]
        #[arg(long, value_name = "N")]
        threads: Option<NonZero<usize>>,
        #[command(flatten)]
        board: Board,
        #[command(flatten)]
        target: parking::Target,
        #[command(flatten)]
        traffic: traffic::SolveOptions,
        #[command(flatten)]
        parking: parking::SolveOptions,
    },
    /// Play a parking lot at the console
    Play(parking::PlayArguments),
    /// Draw a level as a PNG, or a run or a solution as a GIF
    Render(render::RenderArguments),
    /// Make a winnable level of a real place, from an OpenStreetMap file
    Import(import::ImportArguments),
    /// Print a new level
    #[command(subcommand)]
    Generate(Kind),
    /// Print the script that completes this program's arguments in a shell
    Completions { shell: Shell },
    /// Print the man page, for `man -l -`
    Man,
}

#[derive(Subcommand)]
enum Kind {
    /// A traffic level that is known to be winnable
    Traffic(traffic::GenerateArguments),
    /// A parking lot with an exact par and no idle vehicle
    Parking(parking::GenerateArguments),
}

fn answer(command: Command, output: Output) -> Result<Answer, BadInput> {
    match command {
        Command::Check { level: path, design, board, target } => {
            let (contents, warnings) = load(&path, target.name(), &board)?;
            match (contents, design.as_deref()) {
                (Contents::Level(Opened::Traffic(level), _), design) => {
                    traffic::check(&level, design, warnings, output)
                }
                (Contents::Level(Opened::Parking(pack), _), design) => {
                    parking::check(&pack, design, warnings, output)
                }
                (Contents::Pack(pack), None) => traffic::check_pack(&pack, warnings, output),
                (Contents::Pack(_), Some(_)) => Err(needs_board(&path, "a design")),
            }
        }
        Command::Run(arguments) => traffic::run(&arguments, output),
        Command::Solve { level: path, threads, board, target, traffic, parking } => {
            match load(&path, target.name(), &board)?.0 {
                Contents::Level(Opened::Traffic(level), _) => {
                    traffic::solve(&path, &level, &traffic, threads, output)
                }
                Contents::Level(Opened::Parking(pack), _) => {
                    parking::solve(&pack, board.number(), &parking, threads, output)
                }
                Contents::Pack(pack) => traffic::solve_pack(&path, &pack, &traffic, threads, output),
            }
        }
        Command::Play(arguments) => parking::play(&arguments, output),
        Command::Render(arguments) => render::render(&arguments, output),
        Command::Import(arguments) => import::import(&arguments, output),
        Command::Generate(Kind::Traffic(arguments)) => traffic::generate(&arguments),
        Command::Generate(Kind::Parking(arguments)) => parking::generate(&arguments, output),
        Command::Completions { shell } => print_document(&completions(Arguments::command(), shell)),
        Command::Man => {
            let program = Arguments::command().long_about(DESCRIPTION);
            print_document(&man_page(program, "1", include_str!("ending.roff")))
        }
    }
}

fn print_document(text: &str) -> Result<Answer, BadInput> {
    print_line(text.trim_end()).map(|()| Answer::Yes)
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match answer(arguments.command, Output::new(arguments.json)) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(bad) => {
            eprintln!("{bad}");
            ExitCode::from(2)
        }
    }
}
