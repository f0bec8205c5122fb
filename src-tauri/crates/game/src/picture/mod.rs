//! Pictures to share: a PNG of a board, and a GIF of a run or a solution. They need no window.
//!
//! A picture is never larger than its [`Size`], and a GIF has a bounded number of frames, whatever the level.

mod art;
mod color;
mod film;
mod lettering;
mod palette;
mod parking;
mod pen;
mod scenery;
mod shape;
mod stencils;
mod traffic;

use std::sync::atomic::AtomicBool;

use greenwave_parking::{Lot, Move};
use greenwave_traffic::{Design, Level};

use self::pen::{Sheet, Size};
use crate::Fault;
use crate::parking::{Advice, Session};

const PNG_SIZE: Size = Size { cell: 96.0, side: 2400.0 };
const GIF_SIZE: Size = Size { cell: 56.0, side: 900.0 };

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
    png(&traffic::Board::new(level, design, PNG_SIZE).at_rest())
}

pub fn run_gif(level: &Level, design: &Design, watch: Watch) -> Option<Animation> {
    traffic::film(level, design, watch)
}

pub fn lot_png(lot: &Lot) -> Vec<u8> {
    png(&parking::Board::new(lot, PNG_SIZE).at_rest())
}

/// Shows the moves up to the first that can't be made.
pub fn moves_gif(lot: &Lot, moves: &[Move], watch: Watch) -> Option<Animation> {
    parking::film(lot, moves, watch)
}

/// The solver's moves, for a GIF of a lot that nobody has won.
pub fn solution(lot: &Lot, cancelled: &AtomicBool) -> Result<Vec<Move>, Fault> {
    let mut session = Session::new(lot.clone());
    match session.accept(session.par_job().run(cancelled, |_| {})) {
        Advice::Solution { moves, .. } => Ok(moves),
        Advice::Unwinnable => Err(Fault::refused("This lot can't be won.")),
        Advice::LimitReached => {
            Err(Fault::refused("The search reached its limit; there may still be a solution."))
        }
        Advice::Cancelled | Advice::Outdated => Err(Fault::Cancelled),
    }
}

fn png(sheet: &Sheet) -> Vec<u8> {
    sheet.pixmap.encode_png().expect("a PNG can be written to memory")
}
