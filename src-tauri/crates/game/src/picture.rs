//! Pictures to share: a PNG of a board, and a GIF of a run or a solution. They need no window.
//!
//! The `picture` crate paints them, above a caption with the name and the scores. A picture has a greatest size, and a
//! GIF a greatest number of frames. The functions that take no theme use the light one.

use std::sync::atomic::AtomicBool;

use greenwave_parking::{Lot, Move};
pub use greenwave_picture::Theme;
use greenwave_picture::export::{self, Caption, Gif, Progress};
pub use greenwave_picture::traffic::Part;
use greenwave_traffic::analysis::{Recording, Report};
use greenwave_traffic::{Design, Level};
use greenwave_words::{Message, message};

use crate::Fault;
use crate::parking::{Advice, Session};

/// A GIF, and how the run or the moves in it end.
pub struct Animation {
    pub bytes: Vec<u8>,
    pub won: bool,
}

/// How the making of a GIF is followed and stopped. A GIF that is stopped comes to nothing.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub cancelled: &'a AtomicBool,
    /// Is told how much is done, from 0 to 1.
    pub progress: &'a dyn Fn(f32),
}

pub fn level_png(level: &Level, design: &Design) -> Vec<u8> {
    level_png_in(Theme::Light, level, design, &AtomicBool::new(false)).expect("nothing cancels it")
}

/// The design is run for its scores. Nothing, if that is cancelled.
pub fn level_png_in(theme: Theme, level: &Level, design: &Design, cancelled: &AtomicBool) -> Option<Vec<u8>> {
    let is_blank = *design == level.blank_design();
    let run = if is_blank { None } else { Some(Recording::new(level, design, cancelled)?) };
    Some(export::level_png(level, design, theme, &level_caption(level, run.as_ref().map(|run| &run.report))))
}

pub fn run_gif(level: &Level, design: &Design, watch: Watch) -> Option<Animation> {
    run_gif_in(Theme::Light, level, design, watch)
}

pub fn run_gif_in(theme: Theme, level: &Level, design: &Design, watch: Watch) -> Option<Animation> {
    let run = Recording::new(level, design, watch.cancelled)?;
    let caption = level_caption(level, Some(&run.report));
    export::run_gif((level, design), &run, theme, &caption, watch.into()).map(animation)
}

pub fn lot_png(lot: &Lot) -> Vec<u8> {
    lot_png_in(Theme::Light, lot, None)
}

/// `win` is only counted in the caption.
pub fn lot_png_in(theme: Theme, lot: &Lot, win: Option<&[Move]>) -> Vec<u8> {
    export::lot_png(lot, theme, &lot_caption(lot, win))
}

pub fn moves_gif(lot: &Lot, moves: &[Move], watch: Watch) -> Option<Animation> {
    moves_gif_in(Theme::Light, lot, moves, watch)
}

/// Shows the moves up to the first that can't be made.
pub fn moves_gif_in(theme: Theme, lot: &Lot, moves: &[Move], watch: Watch) -> Option<Animation> {
    let mut end = lot.clone();
    let wins = moves.iter().all(|&step| end.slide(step).is_ok()) && end.is_won();
    export::moves_gif(lot, moves, theme, &lot_caption(lot, wins.then_some(moves)), watch.into())
        .map(animation)
}

/// Without a run, the level is a challenge, and its budget stands in place of the scores.
fn level_caption(level: &Level, run: Option<&Report>) -> Caption {
    let scores = match run {
        None => vec![message!(CaptionBudget { budget: Message::dollars(level.budget) })],
        Some(report) if report.is_won() => vec![
            message!(CaptionCost { cost: Message::dollars(report.cost) }),
            message!(CaptionDelay { delay: Message::decimal(report.mean_delay, 1) }),
        ],
        Some(report) => vec![
            message!(CaptionCost { cost: Message::dollars(report.cost) }),
            message!(CaptionArrived { arrived: report.arrived, cars: report.cars }),
        ],
    };
    Caption::new(level.name.clone(), scores.into_iter().map(String::from).collect())
}

fn lot_caption(lot: &Lot, win: Option<&[Move]>) -> Caption {
    let score = match win {
        Some(moves) => message!(CaptionMoves { moves: moves.len() }),
        None => message!(CaptionVehicles { vehicles: lot.vehicles.len() }),
    };
    Caption::new(lot.name().map_or_else(|| message!(CaptionLot).into(), String::from), vec![score.into()])
}

impl<'a> From<Watch<'a>> for Progress<'a> {
    fn from(watch: Watch<'a>) -> Self {
        Self::new(watch.cancelled, watch.progress)
    }
}

/// The solver's moves, for a GIF of a lot that nobody has won.
pub fn solution(lot: &Lot, cancelled: &AtomicBool) -> Result<Vec<Move>, Fault> {
    let mut session = Session::new(lot.clone());
    match session.accept(session.par_job().run(cancelled, |_| {})) {
        Advice::Solution { moves, .. } => Ok(moves),
        Advice::Unwinnable => Err(Fault::refused(message!(LotUnwinnable))),
        Advice::LimitReached => Err(Fault::refused(message!(LotSearchLimit))),
        Advice::Cancelled | Advice::Outdated => Err(Fault::Cancelled),
    }
}

fn animation(Gif { bytes, won, .. }: Gif) -> Animation {
    Animation { bytes, won }
}

#[test]
fn a_caption_gives_the_scores_of_a_win_and_never_those_of_a_loss() {
    let stage = crate::campaign::stage("first-street").unwrap();
    let caption = |design: Option<&Design>| {
        let report = design.map(|design| greenwave_traffic::analysis::run(&stage.level, design));
        let Caption { name, scores, .. } = level_caption(&stage.level, report.as_ref());
        format!("{name}: {}", scores.join(", "))
    };
    let mut design = stage.level.blank_design();
    assert_eq!(caption(None), "First Street: Budget $12,000");
    assert_eq!(caption(Some(&design)), "First Street: Cost $0, 0 of 5 arrived");
    design.roads.extend((1..=8).map(|column| (greenwave_traffic::Cell::new(3, column), Default::default())));
    assert_eq!(caption(Some(&design)), "First Street: Cost $8,000, Mean delay 0.0 s");
}
