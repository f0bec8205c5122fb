//! Pictures to share: a PNG of a board, and a GIF of a run or a solution. They need no window.
//!
//! A picture has a greatest size, and a GIF a greatest number of frames, whatever the level.

mod brush;
mod canvas;
mod caption;
mod film;
mod gif_palette;
mod lot;
mod run;

use greenwave_parking::{Lot, Move};
use greenwave_traffic::analysis::Recording;
use greenwave_traffic::{Design, Level};

use self::canvas::{Canvas, Size};
pub use self::caption::Caption;
pub use self::film::{Gif, Progress};
use crate::Theme;

const PNG_SIZE: Size = Size { cell: 96.0, side: 2400.0 };
const GIF_SIZE: Size = Size { cell: 56.0, side: 900.0 };

pub fn level_png(level: &Level, design: &Design, theme: Theme, caption: &Caption) -> Vec<u8> {
    captioned(run::Board::new(level, design, theme).at_rest(PNG_SIZE), caption)
}

/// Nothing, if it is cancelled.
pub fn run_gif(
    (level, design): (&Level, &Design),
    recording: &Recording,
    theme: Theme,
    caption: &Caption,
    progress: Progress,
) -> Option<Gif> {
    run::film(&run::Board::new(level, design, theme), recording, caption, progress)
}

pub fn lot_png(lot: &Lot, theme: Theme, caption: &Caption) -> Vec<u8> {
    captioned(lot::Board::new(lot, PNG_SIZE, theme).at_rest(), caption)
}

/// Shows the moves up to the first that can't be made. Nothing, if it is cancelled.
pub fn moves_gif(
    lot: &Lot,
    moves: &[Move],
    theme: Theme,
    caption: &Caption,
    progress: Progress,
) -> Option<Gif> {
    lot::film(lot, moves, theme, caption, progress)
}

/// Paints stamps with the least pixels that still show their detail, and throws the result away.
#[cfg(test)]
pub(crate) fn paint_small(stamps: &[crate::Stamp], visible: crate::Area) {
    let size = Size { cell: crate::layer::DETAIL + 1.0, ..PNG_SIZE };
    Canvas::new(visible, size, Theme::Dark).stamps(stamps, |_| 1.0);
}

fn captioned(mut canvas: Canvas, caption: &Caption) -> Vec<u8> {
    caption.paint(&mut canvas);
    canvas.png()
}
