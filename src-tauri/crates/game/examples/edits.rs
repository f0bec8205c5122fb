//! How long the player waits for an edit, for a run to start, and for a huge design to be checked. The exit
//! status is 1 if an edit takes longer than its board allows.
//!
//! `scripts/benchmark-simulation edits`

#[path = "../../traffic/examples/town/plan.rs"]
mod plan;

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use cpu_time::ProcessTime;
use greenwave_game::Game;
use greenwave_game::traffic::{DesignView, Playback};
use greenwave_traffic::analysis::Survey;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::file::{read_design, write_design, write_level};
use greenwave_traffic::{Cell, Design, Direction, Flow, Level, Sign};
use plan::{TOWN, Town};

/// As in the window.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// How many crossings of a board are edited.
const PLACES: usize = 5;
const ROUNDS: usize = 5;
/// As many as the page asks for at once.
const FIRST_FRAMES: u32 = 33;

/// The result of some work, and its milliseconds of CPU time.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = ProcessTime::now();
    (black_box(work()), began.elapsed().as_secs_f64() * 1e3)
}

/// The median and the worst.
fn spread(mut times: Vec<f64>) -> (f64, f64) {
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}

fn cells(level: &Level) -> impl Iterator<Item = Cell> + use<> {
    let columns = level.columns;
    (1..=level.rows).flat_map(move |row| (1..=columns).map(move |column| Cell::new(row, column)))
}

/// The town with a one-way street along every row and column, in alternating directions. The colours swap
/// exits, so that their routes run all over it.
fn paved_town() -> (Level, Design) {
    let (mut level, mut design) = TOWN.build();
    for cell in cells(&level) {
        let across = if cell.row % 2 == 0 { Direction::Right } else { Direction::Left };
        let along = if cell.column % 2 == 0 { Direction::Down } else { Direction::Up };
        design.roads.entry(cell).or_default().arrows = [across, along].into_iter().collect();
    }
    let exits: Vec<Cell> = level.flows.iter().map(|flow| flow.exit).collect();
    for (index, flow) in level.flows.iter_mut().enumerate() {
        flow.exit = exits[(17 * index + 5) % exits.len()];
    }
    level.budget = 2 * design.cost(&level);
    (level, design)
}

/// All four arrows on every cell, and 256 colours that each cross to the opposite point.
fn arrowed_grid() -> (Level, Design) {
    let (mut level, mut design) = (Level::new("Arrows", 256, 256), Design::default());
    for cell in cells(&level) {
        design.roads.entry(cell).or_default().arrows = Direction::ALL.into_iter().collect();
    }
    for (index, row) in (0..=u8::MAX).zip(1..) {
        level.flows.push(Flow::new(plan::color(index), vec![Cell::new(row, 0)], Cell::new(257 - row, 257)));
    }
    level.budget = design.cost(&level);
    (level, design)
}

/// One edit with each tool, at and around a crossing.
fn edits_at(crossing: Cell) -> [Edit; 7] {
    let beyond = crossing.step(Direction::Right);
    [
        Edit::Stroke { cells: (0..4).map(|cells| beyond.moved(Direction::Down, cells)).collect() },
        Edit::Remove { cell: beyond },
        Edit::Erase { cells: vec![crossing, beyond] },
        Edit::ToggleArrow { cell: crossing, direction: Direction::Right },
        Edit::ToggleSign { cell: beyond, sign: Sign::Stop },
        Edit::ToggleBridge { cell: crossing },
        Edit::InstallSignal { cell: beyond },
    ]
}

/// A game as the window has one, with this design on it.
fn start_game((level, design): &(Level, Design), folder: &Path) -> Outcome<Game> {
    let [level_file, design_file] = ["level.json", "design.json"].map(|name| folder.join(name));
    fs::write(&level_file, write_level(level))?;
    fs::write(&design_file, write_design(design, level))?;
    let mut game = Game::saving_in(folder.join("saves"));
    game.open_file(&level_file)?;
    game.level()?.traffic()?.import(&design_file)?;
    game.level()?.traffic()?.view();
    Ok(game)
}

/// Prints a row of the table, and says whether the worst edit took less than `limit` milliseconds.
fn measure_edits(name: &str, board: &(Level, Design), limit: f64) -> Outcome<bool> {
    let folder = tempfile::tempdir()?;
    let mut game = start_game(board, folder.path())?;
    let signals = &board.1.signals;
    // A signal's first light is the one above its crossing.
    let lights =
        signals.iter().step_by(signals.len() / PLACES + 1).filter_map(|signal| signal.lights.first());
    let edits: Vec<Edit> = lights.flat_map(|light| edits_at(light.step(Direction::Down))).collect();
    let mut measure = |edits: &[Edit], then: fn(DesignView, &mut Game)| -> Outcome<(f64, f64)> {
        let mut times = Vec::new();
        for edit in edits {
            let (result, time) = timed(|| -> Outcome<()> {
                game.level()?.traffic()?.edit(edit)?;
                then(game.level()?.traffic()?.view(), &mut game);
                Ok(())
            });
            result?;
            times.push(time);
            // As in the window, an undo brings a view too.
            game.level()?.traffic()?.undo();
            game.level()?.traffic()?.view();
        }
        Ok(spread(times))
    };
    let columns = [
        measure(&edits, |view, _| drop(black_box(view)))?,
        measure(&edits, |view, _| drop(black_box(serde_json::to_string(&view))))?,
        // Saving is slow on the large boards, and takes as long wherever the edit is.
        measure(&edits[..edits.len() / PLACES], |view, game| {
            drop(black_box((serde_json::to_string(&view), game.commit())));
        })?,
    ];
    let figures = columns.map(|(median, worst)| format!("{median:.1} ms, {worst:.1} ms")).join(" | ");
    println!("| {name} | {} | {limit} ms | {figures} |", board.1.roads.len());
    Ok(columns[0].1 < limit)
}

/// What the window's commands do from a press of Run until the page has frames to draw.
fn start_run(game: &mut Game) -> Outcome<(String, Vec<u8>)> {
    let session = game.level()?.traffic()?;
    let run = Playback::record(session.level().clone(), session.design(), &AtomicBool::new(false));
    let playback = game.level()?.watch(run.ok_or("nothing cancels this run")?)?;
    Ok((serde_json::to_string(&playback.view())?, playback.frames(0, FIRST_FRAMES)))
}

fn measure_task<T>(name: &str, mut work: impl FnMut() -> Outcome<T>) -> Outcome<()> {
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        let (result, time) = timed(&mut work);
        result?;
        times.push(time);
    }
    println!("| {name} | {:.0} ms |", spread(times).0);
    Ok(())
}

fn main() -> Outcome<ExitCode> {
    println!("| Board | Roads | Target | Edit and routes | With the view as JSON | With the autosave too |");
    println!("|---|---|---|---|---|---|");
    let within = [
        measure_edits("30×30", &Town { side: 30, streets: 9, spacing: 3, ..TOWN }.build(), 2.0)?,
        measure_edits("The town", &TOWN.build(), 50.0)?,
        measure_edits("Fully paved", &paved_town(), 50.0)?,
    ];

    println!("\n| Task | CPU time |\n|---|---|");
    let folder = tempfile::tempdir()?;
    let mut game = start_game(&TOWN.build(), folder.path())?;
    measure_task("From Run to the first frames, on the town", || start_run(&mut game))?;
    let (level, design) = arrowed_grid();
    let text = write_design(&design, &level);
    measure_task("Reading and checking 256×256 cells with four arrows each, for 256 colours", || {
        let design = read_design(&text, &level).map_err(|_| "the grid is not allowed")?.value;
        Ok(Survey::new(&level, &design))
    })?;
    Ok(if within.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
