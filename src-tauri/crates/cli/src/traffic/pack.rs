//! `check` and `solve` for a whole pack of traffic levels.

use std::num::NonZero;
use std::path::Path;

use greenwave_input::harmless;
use greenwave_traffic::Level;
use greenwave_traffic::design::dollars;
use greenwave_traffic::pack::Pack;
use serde_json::json;

use super::{SolveOptions, solve};
use crate::output::{Answer, BadInput, Output, needs_board};

pub fn check_pack(pack: &Pack, warnings: Vec<String>, output: Output) -> Result<Answer, BadInput> {
    let numbered = || pack.levels.iter().zip(1..);
    let as_json = |(level, board): (&Level, usize)| {
        json!({
            "board": board,
            "name": level.name,
            "rows": level.rows,
            "columns": level.columns,
            "budget": level.budget,
            "cars": level.car_count(),
            "par": level.briefing.par,
        })
    };
    let as_text = |(level, board): (&Level, usize)| {
        let par = level.briefing.par.map(|par| format!("par {} and {} s", dollars(par.cost), par.delay));
        format!(
            "\n{board:>3}  {}: {}×{}, {} cars, budget {}, {}",
            harmless(&level.name),
            level.rows,
            level.columns,
            level.car_count(),
            dollars(level.budget),
            par.as_deref().unwrap_or("no par"),
        )
    };
    let result = json!({
        "kind": "pack",
        "name": pack.name,
        "author": pack.author,
        "boards": pack.levels.len(),
        "levels": Vec::from_iter(numbered().map(as_json)),
        "warnings": warnings,
    });
    output.print(&result, || {
        let by =
            if pack.author.is_empty() { String::new() } else { format!(" by {}", harmless(&pack.author)) };
        format!(
            "{}: a pack of traffic levels{by}{}",
            harmless(&pack.name),
            String::from_iter(numbered().map(as_text))
        )
    })?;
    Ok(Answer::Yes)
}

/// Prints each level's result as soon as it is known. The answer is yes if all are won.
pub fn solve_pack(
    path: &Path,
    pack: &Pack,
    options: &SolveOptions,
    threads: Option<NonZero<usize>>,
    output: Output,
) -> Result<Answer, BadInput> {
    if options.writes_design() {
        return Err(needs_board(path, "--output"));
    }
    let mut answer = Answer::Yes;
    for (level, board) in pack.levels.iter().zip(1..) {
        if solve(path, level, options, threads, output.about_board(board, &level.name))? == Answer::No {
            answer = Answer::No;
        }
    }
    Ok(answer)
}
