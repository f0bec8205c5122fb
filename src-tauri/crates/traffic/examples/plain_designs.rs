//! Shows what becomes of the first designs that come to mind for a level. A hard level must defeat them all.
//!
//! `cargo run --release -p greenwave-traffic --example plain_designs -- LEVEL`

use std::error::Error;
use std::{env, fs};

use greenwave_traffic::analysis::run;
use greenwave_traffic::designer::{PlainDesign, plain_designs};
use greenwave_traffic::file::read_level;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a level file")?;
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let level = read_level(&text, &path).map_err(|mut problems| problems.swap_remove(0).message)?.value;
    for PlainDesign { name, design, .. } in plain_designs(&level)? {
        let report = run(&level.at_stage(level.stage_count()), &design);
        let outcome = match &report.failure {
            None => format!("wins, with a mean delay of {} s", report.mean_delay),
            Some(failure) => format!("loses at {} s", failure.time),
        };
        println!("{name}: ${}, {outcome}", report.cost);
    }
    Ok(())
}
