//! Pictures to share: a PNG of a board, and a GIF of a run or a solution. They need no window.
//!
//! The `picture` crate paints them. A picture has a greatest size, and a GIF a greatest number of frames.

use std::sync::atomic::AtomicBool;

use greenwave_parking::{Lot, Move};
use greenwave_picture::export::{self, Gif, Progress};
pub use greenwave_picture::traffic::Part;
use greenwave_traffic::{Design, Level};
use greenwave_words::message;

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
    export::level_png(level, design)
}

pub fn run_gif(level: &Level, design: &Design, watch: Watch) -> Option<Animation> {
    export::run_gif(level, design, Progress::new(watch.cancelled, watch.progress)).map(animation)
}

pub fn lot_png(lot: &Lot) -> Vec<u8> {
    export::lot_png(lot)
}

/// Shows the moves up to the first that can't be made.
pub fn moves_gif(lot: &Lot, moves: &[Move], watch: Watch) -> Option<Animation> {
    export::moves_gif(lot, moves, Progress::new(watch.cancelled, watch.progress)).map(animation)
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
