//! The commands for parking lots.

mod generate;
mod play;
mod solve;

use std::path::Path;

use clap::Args;
pub use generate::{GenerateArguments, generate};
use greenwave_parking::Puzzle;
pub use play::{PlayArguments, play};
use serde_json::json;
pub use solve::{SolveOptions, solve};

use crate::output::{Answer, BadInput, Output, bad_file};

#[derive(Args)]
pub struct Target {
    /// The vehicle of a parking lot that must get out [default: the one that the file marks]
    #[arg(long, value_name = "NAME")]
    target: Option<String>,
}

impl Target {
    pub fn name(&self) -> Option<&str> {
        self.target.as_deref()
    }
}

/// Reports on a lot. For a pack, the size and the vehicles are those of its first board.
pub fn check(
    pack: &[Puzzle],
    design: Option<&Path>,
    warnings: Vec<String>,
    output: Output,
) -> Result<Answer, BadInput> {
    if let Some(design) = design {
        return Err(bad_file(design, "the level is a parking lot, and only a traffic level takes a design"));
    }
    let lot = &pack[0].lot;
    let target = lot.runner().map(|runner| lot.vehicles[runner].name.as_str());
    let report = json!({
        "kind": "parking",
        "rows": lot.rows,
        "columns": lot.columns,
        "vehicles": lot.vehicles.len(),
        "boards": pack.len(),
        "warnings": warnings,
    });
    output.print(&report, || {
        let facts = format!(
            "{}×{} parking lot with {}",
            lot.rows,
            lot.columns,
            counted(lot.vehicles.len(), "vehicle")
        );
        let facts = target.map_or(facts.clone(), |name| format!("{facts}, and the target {name}"));
        let heading = match pack.len() {
            1 => facts,
            boards => format!("Pack of {boards} boards. The first: {facts}"),
        };
        format!("{heading}\n{}", lot.to_string().trim_end())
    })?;
    Ok(Answer::Yes)
}

/// `1 move`, `2 moves`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
