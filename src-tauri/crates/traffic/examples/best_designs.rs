//! Searches for better designs than the campaign's best known ones, and stores what it finds.
//!
//! Each search sets out from what is stored, and no best design is replaced by a worse one. So it can be stopped at
//! any time, and run again with other seeds: see `docs/campaign.md`.
//!
//! `cargo run --release -p greenwave-traffic --example best_designs -- --help`

use std::cmp::Reverse;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use clap::Parser;
use greenwave_traffic::analysis::{advice, capacity};
use greenwave_traffic::designer::{
    FrontDesign, Goal, Options, Progress, design_for_capacity, design_from, front, is_sturdy,
};
use greenwave_traffic::file::{read_design, read_level, write_design};
use greenwave_traffic::{Design, Level};

/// The most designs that are stored between the cheapest and the quickest.
const BETWEEN: usize = 4;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    /// The levels to work on [default: all]
    ids: Vec<String>,
    #[arg(long, value_name = "FOLDER", default_value = "levels/campaign")]
    campaign: PathBuf,
    /// Of each search for a best design. The front gets a quarter of it
    #[arg(long, value_name = "N", default_value_t = 40)]
    effort: u32,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

struct Known {
    figures: FrontDesign,
    capacity: u32,
    is_lucky: bool,
}

impl Known {
    fn new(level: &Level, design: Design, must_be_sturdy: bool) -> Option<Self> {
        let capacity = capacity(level, &design, &AtomicBool::new(false))?.percent;
        let is_lucky = capacity < 100 || (must_be_sturdy && !is_sturdy(level, &design, &Progress::default()));
        Some(Self { figures: FrontDesign::new(level, design)?, capacity, is_lucky })
    }

    /// In hundredths of a second.
    fn delay(&self) -> i64 {
        (100.0 * self.figures.mean_delay).round() as i64
    }
}

/// The winners of one level. Of equals the first counts, so a stored design stays until it is beaten.
struct Winners {
    known: Vec<Known>,
    /// Whether the design behind the par is. If not, the level is so tight that a capacity of 100 will do.
    must_be_sturdy: bool,
}

impl Winners {
    fn stored(level: &Level, folder: &Path) -> Outcome<Self> {
        let par = read_design(&fs::read_to_string(folder.join("par.json"))?, level);
        let must_be_sturdy = par.is_ok_and(|par| is_sturdy(level, &par.value, &Progress::default()));
        let mut known = Vec::new();
        for path in files_in(folder)? {
            let design = read_design(&fs::read_to_string(&path)?, level).ok();
            let winner = design.and_then(|read| Known::new(level, read.value, must_be_sturdy));
            if winner.is_none() {
                eprintln!("{} no longer wins, and is left out", path.display());
            }
            known.extend(winner);
        }
        if known.is_empty() {
            Err(format!("{} has no winner", folder.display()).into())
        } else {
            Ok(Self { known, must_be_sturdy })
        }
    }

    /// The game shows these designs, so a new one may neither win by luck nor draw a warning.
    fn add(&mut self, level: &Level, found: impl IntoIterator<Item = Design>) {
        let sound = found.into_iter().filter(|design| advice(level, design).is_empty());
        let winners = sound.filter_map(|design| Known::new(level, design, self.must_be_sturdy));
        self.known.extend(winners.filter(|it| !it.is_lucky));
    }

    fn least<K: Ord>(&self, key: impl Fn(&Known) -> K) -> &Known {
        self.known.iter().min_by_key(|it| key(it)).expect("there is a winner")
    }

    fn cheapest(&self) -> &Known {
        self.least(|it| (it.is_lucky, it.figures.cost, it.delay()))
    }

    fn quickest(&self) -> &Known {
        self.least(|it| (it.is_lucky, it.delay(), it.figures.cost))
    }

    fn highest_capacity(&self) -> &Known {
        self.least(|it| (it.is_lucky, Reverse(it.capacity), it.figures.cost, it.delay()))
    }

    /// The front without its ends. If it is long, those go that are least ahead of their neighbours.
    fn between(&self) -> Vec<FrontDesign> {
        let sturdy = self.known.iter().filter(|it| !it.is_lucky);
        let all = [self.cheapest(), self.quickest()].into_iter().chain(sturdy);
        let mut front = FrontDesign::unbeaten(all.map(|it| it.figures.clone()).collect());
        while front.len() > BETWEEN + 2 {
            let lead = |at: usize| {
                (front[at + 1].cost - front[at].cost) as f64
                    * (front[at - 1].mean_delay - front[at].mean_delay)
            };
            let least = (1..front.len() - 1).min_by(|&a, &b| lead(a).total_cmp(&lead(b)));
            front.remove(least.expect("there are designs between the ends"));
        }
        front.pop();
        front.into_iter().skip(1).collect()
    }

    fn search(&mut self, level: &Level, mut options: Options) {
        let progress = Progress::default;
        let mut quick = options;
        quick.effort = options.effort.div_ceil(4);
        self.add(level, front(level, quick, &progress()).into_iter().flatten().map(|it| it.design));
        options.goal = Goal::Cost;
        self.add(level, design_from(level, Some(&self.cheapest().figures.design), options, &progress()));
        // With no delay at all, only a cheaper design would be a gain, and the front has looked for that.
        if self.quickest().delay() > 0 {
            options.goal = Goal::Delay;
            self.add(level, design_from(level, Some(&self.quickest().figures.design), options, &progress()));
        }
        let start = &self.highest_capacity().figures.design;
        self.add(level, design_for_capacity(level, Some(start), options, &progress()));
    }

    fn store(&self, level: &Level, folder: &Path) -> Outcome<()> {
        let path = |name: &str| folder.join(format!("{name}.json"));
        for (score, best) in
            [("cost", self.cheapest()), ("delay", self.quickest()), ("capacity", self.highest_capacity())]
        {
            fs::write(path(&format!("best-{score}")), write_design(&best.figures.design, level))?;
        }
        let between = self.between();
        for number in 1..=BETWEEN {
            let path = path(&format!("front-{number}"));
            match between.get(number - 1) {
                Some(point) => fs::write(path, write_design(&point.design, level))?,
                None if path.exists() => fs::remove_file(path)?,
                None => {}
            }
        }
        Ok(())
    }

    /// As the manifest has them.
    fn figures(&self) -> String {
        let (cost, delay) = (self.cheapest().figures.cost, self.quickest().figures.mean_delay);
        format!(r#"{{"cost": {cost}, "delay": {delay}, "capacity": {}}}"#, self.highest_capacity().capacity)
    }
}

fn files_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Writes a level's `best` on the line before its `par`. The manifest is laid out by hand, so the rest stays as it is.
fn note_in_manifest(path: &Path, id: &str, figures: &str) -> Outcome<()> {
    let mut lines: Vec<String> = fs::read_to_string(path)?.lines().map(String::from).collect();
    let find = |from: usize, start: &str| {
        let found = lines[from..].iter().position(|line| line.trim_start().starts_with(start));
        found.map(|at| from + at).ok_or(format!("{}: no line begins with {start}", path.display()))
    };
    let par = find(find(0, &format!(r#""id": "{id}""#))?, r#""par""#)?;
    let from = if lines[par - 1].trim_start().starts_with(r#""best""#) { par - 1 } else { par };
    let indent = &lines[par][..lines[par].len() - lines[par].trim_start().len()];
    let line = format!(r#"{indent}"best": {figures},"#);
    lines.splice(from..par, [line]);
    Ok(fs::write(path, lines.join("\n") + "\n")?)
}

fn main() -> Outcome<()> {
    let Arguments { mut ids, campaign, effort, seed } = Arguments::parse();
    if ids.is_empty() {
        let levels = files_in(&campaign.join("levels"))?;
        ids = levels.iter().filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect();
    }
    let mut options = Options::default();
    (options.effort, options.seed) = (effort, seed);
    for id in ids {
        let path = campaign.join(format!("levels/{id}.json"));
        let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let level = read_level(&text, &id).map_err(|mut problems| problems.swap_remove(0).message)?.value;
        let folder = campaign.join("solutions").join(&id);
        let mut winners = Winners::stored(&level, &folder)?;
        let before = winners.figures();
        winners.search(&level, options);
        winners.store(&level, &folder)?;
        let after = winners.figures();
        note_in_manifest(&campaign.join("campaign.json"), &id, &after)?;
        println!(
            "{id:16} {after}{}",
            if after == before { String::new() } else { format!(", from {before}") }
        );
    }
    Ok(())
}
