//! Times the solver beside a plain search, on one thread. Both solve every board of a pack and count all
//! its positions, and must agree with each other and with the pack's own figures.
//!
//! `cargo run --release -p greenwave-parking --example benchmark -- PACK`

#[path = "../tests/parking/support/plain.rs"]
mod plain;

use std::error::Error;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use greenwave_parking::{Limits, Verdict, read, survey};

const LIMITS: Limits = Limits { positions: 10_000_000, bytes: 1 << 30 };

#[derive(Default)]
struct Stopwatch {
    wall: Duration,
    cpu: Duration,
}

impl Stopwatch {
    fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (wall, cpu) = (Instant::now(), ThreadTime::now());
        let result = work();
        self.cpu += cpu.elapsed();
        self.wall += wall.elapsed();
        result
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a pack of boards")?;
    let text = greenwave_input::decode(&std::fs::read(&path)?).map_err(|problem| problem.message)?;
    let pack = read(&text, &path).ok_or("this is not a parking lot")?;
    let pack = pack.map_err(|problems| format!("{problems:?}"))?.value;

    let (mut ours, mut theirs, mut total) = (Stopwatch::default(), Stopwatch::default(), 0);
    for (puzzle, number) in pack.iter().zip(1..) {
        let found = ours.time(|| survey(&puzzle.lot, LIMITS, &mut |_| ControlFlow::Continue(())));
        let positions = found.positions.map_err(|halt| format!("board {number}: {halt}"))?;
        let moves = match found.verdict {
            Verdict::Solved(solution) => Some(solution.moves.len()),
            _ => None,
        };
        let plain = theirs.time(|| plain::search(&puzzle.lot, usize::MAX));
        if plain != Some((moves, positions))
            || puzzle.stated_moves.is_some_and(|stated| Some(stated as usize) != moves)
            || puzzle.stated_positions.is_some_and(|stated| stated != positions)
        {
            return Err(format!(
                "board {number}: the solver's {moves:?} moves and {positions} positions are disputed"
            )
            .into());
        }
        total += positions;
    }

    println!("{} boards, {total} positions; all figures agree", pack.len());
    for (name, Stopwatch { wall, cpu }) in [("solver", &ours), ("plain search", &theirs)] {
        let rate = total as f64 / cpu.as_secs_f64() / 1e6;
        println!("{name:12}  wall {wall:>9.3?}  CPU {cpu:>9.3?}  {rate:5.1} million positions a CPU second");
    }
    println!("the solver is {:.1} times as fast, by CPU time", theirs.cpu.div_duration_f64(ours.cpu));
    Ok(())
}
