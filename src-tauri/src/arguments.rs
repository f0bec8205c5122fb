//! The game's command line.

use std::path::PathBuf;

use clap::{CommandFactory, Parser};
use greenwave_manual::{Shell, completions, man_page};

use crate::renderer::Choice;

/// A puzzle game about traffic.
///
/// Lay roads, signs and lights within a budget, then run the traffic. A second mode is the sliding-car parking
/// puzzle. Every change is saved as you make it.
#[derive(Parser)]
#[command(name = "greenwave", version)]
pub struct Arguments {
    /// A level to open. Of several, the first is opened
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How to draw the board this time, whatever the settings say. Try canvas if the window is blank
    #[arg(long, value_enum)]
    pub renderer: Option<Choice>,
    /// Print the script that completes this program's arguments in a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<Shell>,
    /// Print the man page, for `man -l -`
    #[arg(long, exclusive = true)]
    man: bool,
}

impl Arguments {
    /// What to print in place of starting the game.
    pub fn document(&self) -> Option<String> {
        match self.completions {
            Some(shell) => Some(completions(Self::command(), shell)),
            None => self.man.then(|| man_page(Self::command(), "6", include_str!("ending.roff"))),
        }
    }
}
