//! Pictures to share: a PNG of a board, and a GIF of a run or a solution. They need no window.
//!
//! A picture has a greatest size, and a GIF a greatest number of frames, whatever the level.

mod canvas;
mod film;
mod gif_palette;
mod lettering;
mod lot;
mod run;

use greenwave_parking::{Lot, Move};
use greenwave_traffic::{Design, Level};

use self::canvas::Size;
pub use self::film::{Gif, Progress};

const PNG_SIZE: Size = Size { cell: 96.0, side: 2400.0 };
const GIF_SIZE: Size = Size { cell: 56.0, side: 900.0 };

pub fn level_png(level: &Level, design: &Design) -> Vec<u8> {
    run::Board::new(level, design).at_rest(PNG_SIZE).png()
}

/// Nothing, if it is cancelled.
pub fn run_gif(level: &Level, design: &Design, progress: Progress) -> Option<Gif> {
    run::film(level, design, progress)
}

pub fn lot_png(lot: &Lot) -> Vec<u8> {
    lot::Board::new(lot, PNG_SIZE).at_rest().png()
}

/// Shows the moves up to the first that can't be made. Nothing, if it is cancelled.
pub fn moves_gif(lot: &Lot, moves: &[Move], progress: Progress) -> Option<Gif> {
    lot::film(lot, moves, progress)
}
