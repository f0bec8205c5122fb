//! Runs the designer on level files, on generated levels and on planted towns, and replays every design that it finds.
//! The exit status is 1 if it misses a target: see `docs/designer.md`.
//!
//! `cargo run --release -p greenwave-traffic --example designer -- --help`

mod roads;
mod town;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, value_parser};
use cpu_time::ProcessTime;
use greenwave_input::{decode, harmless};
use greenwave_traffic::analysis::run;
use greenwave_traffic::design::dollars;
use greenwave_traffic::designer::{DEFAULT_EFFORT, Options, Progress, design};
use greenwave_traffic::file::{read_level, write_design, write_level};
use greenwave_traffic::generate::{Difficulty, generate};
use greenwave_traffic::sim::{Ending, Simulation};
use greenwave_traffic::{Design, Level, Money};

/// Each design is also run on so many seeds that the designer never tries.
const OTHER_SEEDS: u64 = 20;

#[derive(Parser)]
struct Arguments {
    /// Level files, and folders of them
    files: Vec<PathBuf>,
    /// How many generated levels, of each difficulty in turn [default: 100, or 0 with --towns]
    #[arg(long, value_name = "N")]
    generated: Option<u64>,
    /// How many planted towns
    #[arg(long, value_name = "N", default_value_t = 0)]
    towns: u64,
    /// The side of each town, in cells
    #[arg(long, value_name = "CELLS", default_value_t = 30, value_parser = value_parser!(i32).range(20..=256))]
    size: i32,
    /// The number of the first town
    #[arg(long, value_name = "N", default_value_t = 0)]
    first: u32,
    /// Write each town and its planted design to this folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT)]
    effort: u32,
}

/// What the designer must achieve on a set of levels.
struct Target {
    percent: usize,
    /// A win that takes longer doesn't count.
    seconds: f64,
}

struct Trial {
    win: Option<Win>,
    /// What the planted design costs, if there is one.
    planted: Option<Money>,
    wall: f64,
    cpu: f64,
}

struct Win {
    cost: Money,
    /// Of the [`OTHER_SEEDS`].
    seeds_lost: usize,
}

fn seeds_lost(level: &Level, design: &Design) -> usize {
    let loses = |&later: &u64| {
        let mut other = level.clone();
        other.seed = level.seed.wrapping_add(1_000_000 + later);
        Simulation::new(&other, design).finish() != Ending::Won
    };
    (0..OTHER_SEEDS).filter(loses).count()
}

fn try_level(label: &str, level: &Level, planted: Option<&Design>, options: Options) -> Trial {
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    let found = design(level, options, &Progress::default());
    let (wall, cpu) = (wall.elapsed().as_secs_f64(), cpu.elapsed().as_secs_f64());
    let (win, verdict) = match found.map(|design| (run(level, &design), design)) {
        Ok((report, design)) if design.violations(level).is_empty() && report.is_won() => {
            let win = Win { cost: report.cost, seeds_lost: seeds_lost(level, &design) };
            let (cost, budget, lost) = (dollars(win.cost), dollars(level.budget), win.seeds_lost);
            (
                Some(win),
                format!("won for {cost} of {budget}, delay {:.1} s, {lost} seeds lost", report.mean_delay),
            )
        }
        Ok(_) => (None, "FAULT: the design does not win".into()),
        Err(why) => (None, why.to_string()),
    };
    let (label, size) = (harmless(label), format!("{}×{}", level.rows, level.columns));
    println!("{label:28} {size:>5}  {wall:5.2} s  CPU {cpu:5.2} s  {verdict}");
    Trial { win, planted: planted.map(|design| design.cost(level)), wall, cpu }
}

/// Prints the totals, and says whether the target is met.
fn sum_up(what: &str, trials: &[Trial], Target { percent, seconds }: Target) -> bool {
    if trials.is_empty() {
        return true;
    }
    let wins = || trials.iter().filter_map(|trial| Some((trial, trial.win.as_ref()?)));
    let in_time = wins().filter(|(trial, _)| trial.wall <= seconds).count();
    let spread = |time: fn(&Trial) -> f64| {
        let mut times: Vec<f64> = trials.iter().map(time).collect();
        times.sort_by(f64::total_cmp);
        format!("median {:.2} s, most {:.2} s", times[times.len() / 2], times[times.len() - 1])
    };
    println!("{what}: won {} of {}, {in_time} within {seconds} s", wins().count(), trials.len());
    println!("  Wall: {}. CPU: {}", spread(|trial| trial.wall), spread(|trial| trial.cpu));
    let lost = || wins().map(|(_, win)| win.seeds_lost);
    let (all, worst) = (OTHER_SEEDS as usize * lost().count(), lost().max().unwrap_or(0));
    println!(
        "  Other seeds: {} of {all} runs lost, at worst {worst} of {OTHER_SEEDS}",
        lost().sum::<usize>()
    );
    let costs = wins().filter_map(|(trial, win)| Some((win.cost, trial.planted?)));
    if let Some((found, planted)) = costs.reduce(|sum, one| (sum.0 + one.0, sum.1 + one.1)) {
        println!("  Cost: {}% of the planted designs'", 100 * found / planted);
    }
    println!();
    100 * in_time >= percent * trials.len()
}

fn level_files(path: &Path) -> std::io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    Ok(files)
}

fn load(path: &Path) -> Result<Level, Box<dyn Error>> {
    let text = decode(&fs::read(path)?).map_err(|problem| problem.message)?;
    Ok(read_level(&text, "").map_err(|mut problems| problems.swap_remove(0).message)?.value)
}

fn try_files(paths: &[PathBuf], options: Options) -> Result<bool, Box<dyn Error>> {
    let mut trials = Vec::new();
    for path in paths.iter().map(|path| level_files(path)).collect::<Result<Vec<_>, _>>()?.concat() {
        let level = load(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        trials.push(try_level(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            &level,
            None,
            options,
        ));
    }
    Ok(sum_up("Files", &trials, Target { percent: 90, seconds: 3.0 }))
}

fn try_generated(count: u64, options: Options) -> bool {
    let trials = (0..count).zip(Difficulty::ALL.into_iter().cycle()).map(|(seed, difficulty)| {
        let made = generate(seed, difficulty);
        try_level(&format!("{difficulty:?}, seed {seed}"), &made.level, Some(&made.design), options)
    });
    sum_up("Generated", &trials.collect::<Vec<_>>(), Target { percent: 95, seconds: 3.0 })
}

fn try_towns(arguments: &Arguments, options: Options) -> Result<bool, Box<dyn Error>> {
    let mut trials = Vec::new();
    for number in (u64::from(arguments.first)..).take(arguments.towns as usize) {
        let town::Town { level, design } = town::town(arguments.size, number);
        assert!(design.violations(&level).is_empty() && run(&level, &design).is_won(), "town {number}");
        if let Some(folder) = &arguments.keep {
            fs::create_dir_all(folder)?;
            fs::write(folder.join(format!("{number}.level.json")), write_level(&level))?;
            fs::write(folder.join(format!("{number}.design.json")), write_design(&design, &level))?;
        }
        trials.push(try_level(&format!("{number}: {}", level.name), &level, Some(&design), options));
    }
    let (percent, seconds) = if arguments.size <= 30 { (95, 10.0) } else { (90, 60.0) };
    Ok(sum_up("Towns", &trials, Target { percent, seconds }))
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments = Arguments::parse();
    let mut options = Options::default();
    options.effort = arguments.effort;
    let generated = arguments.generated.unwrap_or(if arguments.towns > 0 { 0 } else { 100 });
    let met = [
        try_files(&arguments.files, options)?,
        try_generated(generated, options),
        try_towns(&arguments, options)?,
    ];
    Ok(if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
