//! Runs the designer at its default effort on level files and on generated levels, and replays every design
//! that it finds. The exit status is 1 if it wins less than 90% of the files or 95% of the generated levels.
//!
//! `cargo run --release -p greenwave-traffic --example designer -- [--generated N] [FILE or FOLDER]...`

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use cpu_time::ProcessTime;
use greenwave_input::{decode, harmless};
use greenwave_traffic::analysis::run;
use greenwave_traffic::design::dollars;
use greenwave_traffic::designer::{Options, Progress, design};
use greenwave_traffic::file::read_level;
use greenwave_traffic::generate::{Difficulty, generate};
use greenwave_traffic::{Level, Money};

struct Trial {
    /// Of a design that is allowed and wins.
    cost: Option<Money>,
    wall: f64,
    cpu: f64,
}

fn try_level(label: &str, level: &Level) -> Trial {
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    let found = design(level, Options::default(), &Progress::default());
    let (wall, cpu) = (wall.elapsed().as_secs_f64(), cpu.elapsed().as_secs_f64());
    let (cost, verdict) = match found.map(|design| (design.violations(level), run(level, &design))) {
        Ok((faults, report)) if faults.is_empty() && report.is_won() => {
            let (cost, budget) = (dollars(report.cost), dollars(level.budget));
            (Some(report.cost), format!("won for {cost} of {budget}, delay {:.1} s", report.mean_delay))
        }
        Ok(_) => (None, "FAULT: the design does not win".into()),
        Err(why) => (None, why.to_string()),
    };
    let (label, size) = (harmless(label), format!("{}×{}", level.rows, level.columns));
    println!("{label:24} {size:>5}  {wall:5.2} s  CPU {cpu:5.2} s  {verdict}");
    Trial { cost, wall, cpu }
}

/// Prints the totals, and says whether at least `percent` of the levels were won.
fn sum_up(what: &str, trials: &[Trial], percent: usize) -> bool {
    let won = trials.iter().filter(|trial| trial.cost.is_some()).count();
    let spread = |time: fn(&Trial) -> f64| {
        let mut times: Vec<f64> = trials.iter().map(time).collect();
        times.sort_by(f64::total_cmp);
        format!("median {:.2} s, most {:.2} s", times[times.len() / 2], times[times.len() - 1])
    };
    if !trials.is_empty() {
        let (wall, cpu) = (spread(|trial| trial.wall), spread(|trial| trial.cpu));
        println!("{what}: won {won} of {}; wall {wall}; CPU {cpu}\n", trials.len());
    }
    100 * won >= percent * trials.len()
}

fn level_files(path: PathBuf) -> std::io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path]);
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

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (mut count, mut levels) = (100, Vec::new());
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        if argument == "--generated" {
            count =
                arguments.next().and_then(|count| count.parse().ok()).ok_or("--generated takes a number")?;
            continue;
        }
        for path in level_files(argument.into())? {
            let level = load(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            levels.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), level));
        }
    }
    let files: Vec<Trial> = levels.iter().map(|(name, level)| try_level(name, level)).collect();
    let files_pass = sum_up("Files", &files, 90);

    let (mut trials, mut found, mut planted, mut slowest) = (Vec::new(), 0, 0, 0.0_f64);
    for (seed, difficulty) in (0..count).zip(Difficulty::ALL.into_iter().cycle()) {
        let began = ProcessTime::now();
        let made = generate(seed, difficulty);
        slowest = slowest.max(began.elapsed().as_secs_f64());
        let trial = try_level(&format!("{difficulty:?}, seed {seed}"), &made.level);
        if let Some(cost) = trial.cost {
            (found, planted) = (found + cost, planted + made.design.cost(&made.level));
        }
        trials.push(trial);
    }
    let generated_pass = sum_up("Generated", &trials, 95);
    if planted > 0 {
        println!("Its designs cost {}% of the planted ones.", 100 * found / planted);
        println!("The slowest level took {slowest:.2} s of CPU to generate.");
    }
    Ok(if files_pass && generated_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
