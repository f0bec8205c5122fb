//! What ten times the cars, and ten times the cells, cost in CPU time and in memory. The exit status is 1 if
//! either grows by more than [`LIMIT`].
//!
//! `scripts/benchmark-simulation scaling`

#[path = "town/plan.rs"]
mod plan;

use std::hint::black_box;
use std::process::ExitCode;

use cpu_time::ProcessTime;
use greenwave_traffic::analysis::run;
use greenwave_traffic::file::{read_design, write_design};
use greenwave_traffic::sim::Simulation;
use peak_alloc::PeakAlloc;
use plan::{TOWN, Town};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const LIMIT: f64 = 12.0;
const ROUNDS: usize = 11;

/// Work to measure, with a few words on its size.
struct Job {
    size: String,
    work: Box<dyn Fn()>,
}

impl Job {
    /// Everything from a design to its report. `size` is given the most cars that are on the road at once.
    fn running(town: Town, size: impl Fn(Town, usize) -> String) -> Self {
        let (level, design) = town.build();
        let (mut simulation, mut most) = (Simulation::new(&level, &design), 0);
        while simulation.ending().is_none() {
            simulation.step();
            most = most.max(simulation.cars().count());
        }
        let work = move || assert!(run(&level, &design).is_won(), "a lost run is cut short: {town:?}");
        Self { size: size(town, most), work: Box::new(work) }
    }

    fn reading(town: Town) -> Self {
        let (level, design) = town.build();
        let text = write_design(&design, &level);
        let work = move || drop(black_box(read_design(&text, &level).expect("the town is allowed")));
        Self { size: design.roads.len().to_string(), work: Box::new(work) }
    }

    /// Milliseconds of CPU time, and the most megabytes of heap that the work held at once.
    fn measure(&self) -> [f64; 2] {
        HEAP.reset_peak_usage();
        let (held, began) = (HEAP.current_usage(), ProcessTime::now());
        (self.work)();
        [began.elapsed().as_secs_f64() * 1e3, (HEAP.peak_usage() - held) as f64 / 1e6]
    }
}

/// Prints a row of the table, and says whether it is within the limit. The two jobs take turns, so that a
/// busy moment of the machine falls on both.
fn compare(what: &str, jobs: [Job; 2]) -> bool {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| jobs.each_ref().map(Job::measure)).collect();
    let median = |job: usize, figure: usize| {
        let mut values: Vec<f64> = rounds.iter().map(|round| round[job][figure]).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    print!("| {what} | {} → {} |", jobs[0].size, jobs[1].size);
    let growths = [(0, "ms"), (1, "MB")].map(|(figure, unit)| {
        let (small, large) = (median(0, figure), median(1, figure));
        print!(" {small:.1} → {large:.1} {unit} | {:.1}× |", large / small);
        large / small
    });
    println!();
    growths.iter().all(|&growth| growth <= LIMIT)
}

fn main() -> ExitCode {
    let in_all = |town: Town, _| (2 * town.streets as u32 * town.cars).to_string();
    let at_once = |_, most: usize| most.to_string();
    let cells = |town: Town, _| format!("{0}×{0}", town.side);

    let longer = [100, 1000].map(|cars| Town { cars, ..TOWN });
    let busier = [(10, 72_000), (120, 6000)].map(|(cars, interval)| Town {
        streets: 40,
        spacing: 6,
        cars,
        interval,
        ..TOWN
    });
    let larger = [(81, 6), (256, 19)].map(|(side, streets)| Town { side, streets, cars: 100, ..TOWN });

    println!("| Ten times the | Size | CPU time | Growth | Peak heap | Growth |\n|---|---|---|---|---|---|");
    let within = [
        compare("Cars, over a longer run", longer.map(|town| Job::running(town, in_all))),
        compare("Cars on the road at once", busier.map(|town| Job::running(town, at_once))),
        compare("Cells, roads and crossings", larger.map(|town| Job::running(town, cells))),
        compare("Roads to read from a file", larger.map(Job::reading)),
    ];
    if within.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
