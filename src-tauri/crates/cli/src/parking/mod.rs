//! The commands for parking lots.

mod generate;
mod play;
mod solve;

use std::path::Path;

pub use generate::{GenerateArguments, generate};
use greenwave_parking::Puzzle;
pub use play::{PlayArguments, play};
use serde_json::json;
pub use solve::{SolveOptions, solve};

use crate::output::{Answer, BadInput, Output, bad_file};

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
