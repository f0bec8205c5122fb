//! How long the player waits for Rush hour on each campaign level. The exit status is 1 if any takes too long.
//!
//! `scripts/benchmark-simulation rush-hour`

use std::hint::black_box;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use greenwave_game::campaign::{Stage, stages};
use greenwave_game::traffic::RushHour;

const TARGET_MS: u128 = 2000;

/// The longest wait among the best known designs. The more a design carries, the more runs it takes.
fn milliseconds(stage: &Stage) -> u128 {
    let level = Arc::new(stage.level.clone());
    let waits = stage.best_designs().into_iter().map(|best| {
        let began = Instant::now();
        black_box(RushHour::run(level.clone(), &best.design, &AtomicBool::new(false)));
        began.elapsed().as_millis()
    });
    waits.max().expect("every stage has best known designs")
}

fn main() -> ExitCode {
    let mut waits: Vec<(u128, &str)> =
        stages().map(|stage| (milliseconds(stage), &*stage.level.name)).collect();
    waits.sort_unstable();
    let (middle, slowest) = (waits[waits.len() / 2], waits[waits.len() - 1]);
    println!("| Rush hour | Wait | Target |\n|---|---|---|");
    for (what, (wait, name)) in [("The middle level", middle), ("The slowest", slowest)] {
        println!("| {what}, {name} | {wait} ms | {TARGET_MS} ms |");
    }
    if slowest.0 <= TARGET_MS { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
