//! `generate traffic`.

use std::fs;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use greenwave_traffic::file::{write_design, write_level};
use greenwave_traffic::generate::{self, Addition, Generated};

use crate::output::{Answer, BadInput, Output, bad_file};

#[derive(Args)]
pub struct GenerateArguments {
    /// The same seed and options always give the same level
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How large, busy and short of money the level is; 1 to 4 will do too
    #[arg(long, value_enum, default_value_t = Difficulty::Medium)]
    difficulty: Difficulty,
    /// What the level is to have besides cars, with commas between
    #[arg(long, value_name = "ADDITIONS", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Addition::WORDS).try_map(|word| word.parse::<Addition>()))]
    with: Vec<Addition>,
    /// Also write a design that wins the level
    #[arg(long, value_name = "DESIGN")]
    solution: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Difficulty {
    #[value(alias = "1")]
    Easy,
    #[value(alias = "2")]
    Medium,
    #[value(alias = "3")]
    Hard,
    #[value(alias = "4")]
    Expert,
}

pub fn generate(arguments: &GenerateArguments) -> Result<Answer, BadInput> {
    let difficulty = match arguments.difficulty {
        Difficulty::Easy => generate::Difficulty::Easy,
        Difficulty::Medium => generate::Difficulty::Medium,
        Difficulty::Hard => generate::Difficulty::Hard,
        Difficulty::Expert => generate::Difficulty::Expert,
    };
    let Generated { level, design, .. } =
        generate::generate_with(arguments.seed, difficulty, &arguments.with);
    if let Some(path) = &arguments.solution {
        fs::write(path, write_design(&design, &level))
            .map_err(|error| bad_file(path, format!("the design can't be written: {error}")))?;
    }
    // A level file is JSON already, so --json changes nothing.
    Output::new(false).print(&(), || write_level(&level).trim_end().into())?;
    Ok(Answer::Yes)
}
