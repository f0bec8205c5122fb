//! From pictures to a GIF. Each frame holds only the pixels that differ from the frame before.

use std::sync::atomic::{AtomicBool, Ordering};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Caption;
use super::canvas::Canvas;
use super::gif_palette::{Palette, TRANSPARENT, Tally};
use crate::color::{Ink, WHITE};
use crate::figure::group;
use crate::geometry::ORIGIN;
use crate::outline::{circle, line, rectangle};

/// Half a minute, at [`FRAME_DELAY`].
pub const MOST_FRAMES: u32 = 600;

/// In hundredths of a second.
const FRAME_DELAY: u16 = 5;
const COVER_DELAY: u16 = 100;
const END_DELAY: u16 = 200;
/// The palette is chosen from this many frames, spread over the film.
const SAMPLES: usize = 8;
/// Pixels are compared this many at a time.
const STRETCH: usize = 32;

/// A GIF, and how the run or the moves in it end.
#[non_exhaustive]
pub struct Gif {
    pub bytes: Vec<u8>,
    pub won: bool,
}

/// How the making of a GIF is followed and stopped.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    cancelled: &'a AtomicBool,
    report: &'a dyn Fn(f32),
}

impl<'a> Progress<'a> {
    /// `report` is told how much is done, from 0 to 1.
    pub fn new(cancelled: &'a AtomicBool, report: &'a dyn Fn(f32)) -> Self {
        Self { cancelled, report }
    }
}

pub struct Film<F> {
    /// Shown first, and by viewers that don't animate.
    pub cover: Canvas,
    /// At least one.
    pub frames: usize,
    /// Draws a frame, and says how far through the action it is, from 0 to 1.
    pub frame: F,
    pub won: bool,
}

/// Nothing, if it is cancelled.
pub fn encode(
    film: Film<impl FnMut(usize) -> (Canvas, f32)>,
    caption: &Caption,
    progress: Progress,
) -> Option<Gif> {
    let Film { mut cover, frames, mut frame, won } = film;
    caption.paint(&mut cover);
    let mut draw = |index| {
        let (mut canvas, done) = frame(index);
        canvas.copy_footer(&cover);
        paint_progress(&mut canvas, done);
        canvas
    };
    let mut ending = draw(frames - 1);
    paint_verdict(&mut ending, won);

    let mut tally = Tally::default();
    tally.add(cover.pixmap.data());
    for sample in (0..frames).step_by(frames.div_ceil(SAMPLES)).map(&mut draw).chain([ending.clone()]) {
        changes(Some(&cover), &sample).for_each(|stretch| tally.add(stretch.pixels));
    }

    let mut writer = Writer::new(&cover, Palette::new(tally));
    writer.add(cover.clone(), COVER_DELAY);
    for index in 0..frames {
        if progress.cancelled.load(Ordering::Relaxed) {
            return None;
        }
        (progress.report)(index as f32 / frames as f32);
        writer.add(draw(index), FRAME_DELAY);
    }
    writer.add(ending, END_DELAY);
    Some(Gif { bytes: writer.encoder.into_inner().expect(IN_MEMORY), won })
}

/// A line along the bottom edge.
fn paint_progress(canvas: &mut Canvas, done: f32) {
    let (length, height) = ((canvas.pixmap.width() as f32 * done).round(), canvas.pixmap.height() as f32);
    if length > 0.0 {
        canvas.overlay(&rectangle((length / 2.0, height - 2.0), length, 4.0).fill(Ink::Named("good")));
    }
}

/// A tick or a cross in the top right corner, where no gate can be.
fn paint_verdict(canvas: &mut Canvas, won: bool) {
    let (width, height) = (canvas.pixmap.width() as f32, canvas.pixmap.height() as f32);
    let radius = (width.min(height) / 3.0).min(26.0);
    let (color, mark) = if won {
        ("good", line(&[(-0.45, 0.03), (-0.13, 0.36), (0.45, -0.32)]))
    } else {
        ("bad", line(&[(-0.35, -0.35), (0.35, 0.35)]).jump((0.35, -0.35)).to((-0.35, 0.35)))
    };
    let badge = [
        circle(ORIGIN, 1.12).fill(WHITE),
        circle(ORIGIN, 1.0).fill(Ink::Named(color)),
        mark.stroke(WHITE, 0.22),
    ];
    canvas.overlay(&group(badge).placed((width - 1.35 * radius, 1.35 * radius), 0.0, radius));
}

/// Some pixels in a row, four bytes each, and those that they replace.
struct Stretch<'a> {
    x: usize,
    y: usize,
    pixels: &'a [u8],
    before: Option<&'a [u8]>,
}

fn changes<'a>(before: Option<&'a Canvas>, canvas: &'a Canvas) -> impl Iterator<Item = Stretch<'a>> {
    let row_length = 4 * canvas.pixmap.width() as usize;
    let rows = canvas.pixmap.data().chunks(row_length).enumerate().map(move |(y, pixels)| {
        (y, pixels, before.map(|before| &before.pixmap.data()[y * row_length..][..row_length]))
    });
    let stretches = rows.filter(|&(_, row, before)| Some(row) != before).flat_map(|(y, row, before)| {
        row.chunks(4 * STRETCH).zip((0..).step_by(STRETCH)).map(move |(pixels, x)| Stretch {
            x,
            y,
            pixels,
            before: before.map(|row| &row[4 * x..][..pixels.len()]),
        })
    });
    stretches.filter(|stretch| Some(stretch.pixels) != stretch.before)
}

const IN_MEMORY: &str = "a GIF with a palette can be written to memory";

struct Writer {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    shown: Option<Canvas>,
}

impl Writer {
    fn new(like: &Canvas, palette: Palette) -> Self {
        let (width, height) = (like.pixmap.width() as u16, like.pixmap.height() as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.bytes()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, palette, shown: None }
    }

    fn add(&mut self, canvas: Canvas, delay: u16) {
        let changes: Vec<_> = changes(self.shown.as_ref(), &canvas).collect();
        // A frame in which nothing has changed is one transparent pixel.
        let left = changes.iter().map(|it| it.x).min().unwrap_or(0);
        let width = changes.iter().map(|it| it.x + it.pixels.len() / 4).max().unwrap_or(1) - left;
        let top = changes.first().map_or(0, |it| it.y);
        let height = changes.last().map_or(0, |it| it.y) + 1 - top;

        let mut indices = vec![TRANSPARENT; width * height];
        for Stretch { x, y, pixels, before } in changes {
            let (start, before) = ((y - top) * width + x - left, before.map(|it| it.as_chunks::<4>().0));
            for (index, pixel) in pixels.as_chunks::<4>().0.iter().enumerate() {
                if before.is_none_or(|before| before[index] != *pixel) {
                    indices[start + index] = self.palette.index([pixel[0], pixel[1], pixel[2]]);
                }
            }
        }
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            buffer: indices.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.shown = Some(canvas);
    }
}
