//! `render`: a PNG of a level, or a GIF of a run or a solution.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use clap::Args;
use greenwave_game::code::Solution;
use greenwave_game::open::{Opened, open_any, open_design};
use greenwave_game::picture::{
    Animation, Theme, Watch, level_png_in, lot_png_in, moves_gif_in, run_gif_in, solution,
};
use greenwave_game::write::write_file;
use greenwave_input::harmless;
use greenwave_parking::Lot;
use greenwave_traffic::designer::{self, Options};
use greenwave_traffic::{Design, Level};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::output::{Answer, BadInput, Board, Output, bad_file, pick, warn};
use crate::parking::Target;
use crate::traffic::{spare_inputs, with_progress_bar};

#[derive(Args)]
pub struct RenderArguments {
    level: PathBuf,
    /// What to show on a traffic level. A GIF without one shows the designer's
    design: Option<PathBuf>,
    /// Where to write the picture. Its ending, .png or .gif, says which kind
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    board: Board,
    /// Draw it by night, as the dark theme does
    #[arg(long)]
    dark: bool,
    #[command(flatten)]
    target: Target,
}

/// The file's bytes and, for a GIF, whether it ends in a win; or why there is nothing to show.
type Picture = Result<(Vec<u8>, Option<bool>), String>;

pub fn render(arguments: &RenderArguments, output: Output) -> Result<Answer, BadInput> {
    let RenderArguments { level: path, design, output: file, board, dark, target } = arguments;
    let theme = if *dark { Theme::Dark } else { Theme::Light };
    let format = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if format != "png" && format != "gif" {
        return Err(bad_file(file, "a picture's name must end in .png or .gif"));
    }
    spare_inputs(file, &[path, design.as_ref().unwrap_or(path)].map(PathBuf::as_path))?;
    let (opened, carried) = pick(path, warn(path, open_any(path, target.name())?).0, board.number())?;
    let picture = match (&opened, design.as_deref()) {
        (Opened::Traffic(level), design) => {
            of_level(level, chosen_design(level, design, carried)?, format == "gif", theme)
        }
        (Opened::Parking(_), Some(design)) => {
            return Err(bad_file(
                design,
                "the level is a parking lot, and only a traffic level takes a design",
            ));
        }
        (Opened::Parking(pack), None) => {
            let lot = &pack[0].lot;
            if format == "gif" {
                of_moves(lot, carried, theme)
            } else {
                Ok((lot_png_in(theme, lot, None), None))
            }
        }
    };

    let (bytes, won) = match picture {
        Ok(picture) => picture,
        Err(why) => {
            return output.print(&json!({"file": null, "message": why}), || why.clone()).map(|()| Answer::No);
        }
    };
    write_file(file, &bytes)?;
    let (file, outcome) = (file.to_string_lossy(), won.map(|won| if won { "won" } else { "lost" }));
    output.print(
        &json!({"file": file, "format": format, "bytes": bytes.len(), "outcome": outcome}),
        || {
            let ending = if won == Some(false) { " The run is lost." } else { "" };
            format!("Wrote {} ({} KiB).{ending}", harmless(&file), bytes.len().div_ceil(1024))
        },
    )?;
    Ok(Answer::Yes)
}

fn chosen_design(
    level: &Level,
    path: Option<&Path>,
    carried: Option<Solution>,
) -> Result<Option<Design>, BadInput> {
    Ok(match (path, carried) {
        (Some(path), _) => Some(warn(path, open_design(path, level)?).0),
        (None, Some(Solution::Design(design))) => Some(design),
        (None, _) => None,
    })
}

fn of_level(level: &Level, design: Option<Design>, animated: bool, theme: Theme) -> Picture {
    if !animated {
        let design = design.unwrap_or_else(|| level.starting_design());
        return Ok((
            level_png_in(theme, level, &design, &AtomicBool::new(false)).expect("nothing cancels it"),
            None,
        ));
    }
    let search = || with_progress_bar(|progress| designer::design(level, Options::default(), progress));
    let design = design.map_or_else(search, Ok).map_err(|why| why.to_string())?;
    animate(|watch| run_gif_in(theme, level, &design, watch))
}

fn of_moves(lot: &Lot, carried: Option<Solution>, theme: Theme) -> Picture {
    let moves = match carried {
        Some(Solution::Moves(moves)) => moves,
        _ => solution(lot, &AtomicBool::new(false)).map_err(|why| why.to_string())?,
    };
    animate(|watch| moves_gif_in(theme, lot, &moves, watch))
}

/// The bar is drawn on standard error, and only if that is a terminal.
fn animate(make: impl FnOnce(Watch) -> Option<Animation>) -> Picture {
    let style = ProgressStyle::with_template("Drawing {bar:30} {percent}%").expect("a valid template");
    let bar = ProgressBar::new(100).with_style(style);
    let progress = |done: f32| bar.set_position((100.0 * done) as u64);
    let made = make(Watch { cancelled: &AtomicBool::new(false), progress: &progress });
    bar.finish_and_clear();
    let Animation { bytes, won } = made.expect("nothing cancels it");
    Ok((bytes, Some(won)))
}
