//! `import MAP`: a level from an OpenStreetMap file.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use greenwave_game::Fault;
use greenwave_game::map::{make_puzzle, open_map};
use greenwave_game::write::write_file;
use greenwave_maps::{Cutout, MAX_CELLS, MAX_SCALE, MIN_CELLS, MIN_SCALE, NoLevel, Position, Puzzle, Side};
use greenwave_traffic::design::dollars;
use greenwave_traffic::file::{write_design, write_level};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::output::{Answer, BadInput, Output, bad_file, warn};
use crate::traffic::spare_inputs;

#[derive(Args)]
pub struct ImportArguments {
    /// An OpenStreetMap export: .osm or .osm.pbf
    map: PathBuf,
    /// Where to write the level
    #[arg(short, long, value_name = "LEVEL")]
    output: PathBuf,
    /// The middle of the frame, in degrees [default: the busiest junction]
    #[arg(long, alias = "center", value_name = "LAT,LON", allow_hyphen_values = true, value_parser = position)]
    centre: Option<Position>,
    /// The cells on a side, from 8 to 40, or COLUMNSxROWS [default: 20x16]
    #[arg(long, value_name = "CELLS", value_parser = size)]
    size: Option<(i32, i32)>,
    /// The metres of a cell, from 3 to 25 [default: about 8, as suits the streets]
    #[arg(long, value_name = "METRES", value_parser = |text: &str| within(text, MIN_SCALE, MAX_SCALE))]
    scale: Option<f64>,
    /// How far the frame is turned clockwise [default: along the main streets]
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true)]
    #[arg(value_parser = |text: &str| within(text, -360.0, 360.0))]
    turn: Option<f64>,
    /// The side of the road that traffic keeps [default: that of the place]
    #[arg(long, value_name = "SIDE")]
    #[arg(value_parser = PossibleValuesParser::new(["left", "right"]).try_map(|word| word.parse::<Side>()))]
    keep: Option<Side>,
    /// Also write a design that earns all three stars
    #[arg(long, value_name = "DESIGN")]
    solution: Option<PathBuf>,
}

fn within<Number>(text: &str, least: Number, most: Number) -> Result<Number, String>
where
    Number: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.trim().parse().ok().filter(|number| (&least..=&most).contains(&number));
    number.ok_or_else(|| format!("it must be a number from {least} to {most}"))
}

fn position(text: &str) -> Result<Position, &'static str> {
    let parsed = |(latitude, longitude): (&str, &str)| {
        Position::new(latitude.trim().parse().ok()?, longitude.trim().parse().ok()?)
    };
    let advice =
        "it must be a latitude from -90 to 90 and a longitude from -180 to 180, such as 51.4894,-0.1112";
    text.split_once(',').and_then(parsed).ok_or(advice)
}

/// The rows and the columns.
fn size(text: &str) -> Result<(i32, i32), String> {
    let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Ok((within(rows, MIN_CELLS, MAX_CELLS)?, within(columns, MIN_CELLS, MAX_CELLS)?))
}

pub fn import(arguments: &ImportArguments, output: Output) -> Result<Answer, BadInput> {
    let ImportArguments { map: path, output: target, solution: design_target, .. } = arguments;
    for written in [target].into_iter().chain(design_target) {
        spare_inputs(written, &[path])?;
    }
    if design_target.as_ref().is_some_and(|other| is_same_file(target, other)) {
        return Err(bad_file(target, "the level and its solution need a file each"));
    }
    let read = in_step("Reading the map", |report| {
        open_map(path, |done| {
            report(done);
            true
        })
    });
    let (map, warnings) = match read {
        Ok(read) => warn(path, read),
        Err(Fault::File { report }) => return Err(report),
        Err(other) => return Err(bad_file(path, other)),
    };
    let mut frame = map.frame(arguments.centre, arguments.size).map_err(|why| bad_file(path, why))?;
    (frame.scale, frame.angle) =
        (arguments.scale.unwrap_or(frame.scale), arguments.turn.unwrap_or(frame.angle));
    let side = arguments.keep.unwrap_or_else(|| map.side(&frame));
    let cutout = Cutout::new(&map, frame, side);
    if let Some(lack) = cutout.lack() {
        return Err(bad_file(path, format!("{lack} Try --centre, --size or --scale.")));
    }
    let made = in_step("Designing the level", |report| make_puzzle(&cutout, &AtomicBool::new(false), report));
    let Puzzle { level, solution, is_easy, .. } = match made {
        Ok(puzzle) => puzzle,
        Err(why) => return print_failure(why, output),
    };
    write_file(target, write_level(&level).as_bytes())?;
    if let Some(design_target) = design_target {
        write_file(design_target, write_design(&solution, &level).as_bytes())?;
    }

    let (centre, par) = (map.position(frame.centre), level.briefing.par.expect("a puzzle has its pars"));
    let rounded = |degrees: f64| (degrees * 1e6).round() / 1e6;
    let result = json!({
        "outcome": "imported", "name": level.name, "rows": level.rows, "columns": level.columns,
        "centre": {"lat": rounded(centre.latitude), "lon": rounded(centre.longitude)}, "scale": frame.scale, "turn": frame.angle,
        "keep": side, "routes": level.flows.len(), "cars": level.car_count(), "budget": level.budget, "par": par,
        "easy": is_easy, "streets-left-out": cutout.left_out, "credit": level.setting.credit, "warnings": warnings,
    });
    output.print(&result, || {
        let keep = if side == Side::Left { "left" } else { "right" };
        [
            format!(
                "{}: {} routes, {} cars, budget {}",
                level.name,
                level.flows.len(),
                level.car_count(),
                dollars(level.budget)
            ),
            format!("Par: {} and a mean delay of {:.1} s", dollars(par.cost), par.delay),
            format!(
                "Frame: --centre {centre} --size {}x{} --scale {} --turn {} --keep {keep}",
                level.columns, level.rows, frame.scale, frame.angle
            ),
            level.setting.credit.clone(),
        ]
        .join("\n")
    })?;
    Ok(Answer::Yes)
}

/// Neither need exist yet.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let full = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    full(one) == full(other)
}

/// Shows a step on standard error: as a bar on a terminal, and else as a line.
fn in_step<T>(name: &'static str, work: impl FnOnce(&(dyn Fn(f64) + Sync)) -> T) -> T {
    if !io::stderr().is_terminal() {
        eprintln!("{name}…");
    }
    let style = ProgressStyle::with_template("{msg} {bar:30} {percent}%").expect("a valid template");
    let bar = ProgressBar::new(100).with_style(style).with_message(name);
    let result = work(&|done| bar.set_position((100.0 * done) as u64));
    bar.finish_and_clear();
    result
}

fn print_failure(why: NoLevel, output: Output) -> Result<Answer, BadInput> {
    output.print(&json!({"outcome": "not-found", "message": why.to_string()}), || why.to_string())?;
    Ok(Answer::No)
}
