//! Which moments of a run a GIF shows.

use greenwave_traffic::analysis::Recording;
use greenwave_traffic::time::TICKS_PER_SECOND;
use greenwave_traffic::{Design, Level, Ticks};

use super::{Board, position};
use crate::picture::color::{WHITE, named};
use crate::picture::film::{self, Film, MOST_FRAMES};
use crate::picture::shape::circle;
use crate::picture::{Animation, GIF_SIZE, Watch};

/// Until then every car is still too far out to be in the picture.
const FIRST_TICK: Ticks = 2 * TICKS_PER_SECOND;
/// With more ticks than this between frames, the eye can no longer follow a car.
const LONGEST_STEP: Ticks = 3;
/// The cars, signs, lights, bridges and gates of all frames together. A crowded board gets fewer frames.
const MOST_DRAWINGS: f64 = 60_000.0;
const FEWEST_FRAMES: u32 = 12;

pub fn film(level: &Level, design: &Design, watch: Watch) -> Option<Animation> {
    let recording = Recording::new(level, design, watch.cancelled)?;
    let (board, report) = (Board::new(level, design, GIF_SIZE), &recording.report);
    let crowd = report.vehicle_seconds / report.time.max(1.0) + board.fixtures() as f64;
    let ticks = moments(recording.length, ((MOST_DRAWINGS / crowd) as u32).clamp(FEWEST_FRAMES, MOST_FRAMES));

    let mut cursor = None;
    let frame = |index: usize| {
        let simulation = recording.seek(cursor.take(), ticks[index]);
        let mut sheet = board.during(&simulation);
        let culprit = report.failure.as_ref().filter(|_| ticks[index] == recording.length);
        if let Some(car) = culprit.and_then(|failure| simulation.cars().find(|car| car.id == failure.car)) {
            let ring = circle(position(&car), 0.66);
            sheet.pen().stroke(&ring, WHITE, 0.16);
            sheet.pen().stroke(&ring, named("bad"), 0.09);
        }
        cursor = Some(simulation);
        (sheet, ticks[index] as f32 / recording.length.max(1) as f32)
    };
    film::shoot(Film { cover: board.at_rest(), frames: ticks.len(), frame, won: report.is_won() }, watch)
}

/// At most `most` ticks, of which the last is `end`. A run too long to speed up loses its middle.
fn moments(end: Ticks, most: u32) -> Vec<Ticks> {
    let length = end.saturating_sub(FIRST_TICK);
    let step = length.div_ceil(most - 1).clamp(1, LONGEST_STEP);
    let count = (length.div_ceil(step) + 1).min(most);
    let tick = |frame: u32| match frame < count * 2 / 3 {
        true => FIRST_TICK + frame * step,
        false => end - (count - 1 - frame) * step,
    };
    (0..count).map(tick).collect()
}

#[test]
fn moments_run_forwards_to_the_end() {
    for end in (0..2500).chain([864_000]) {
        for most in [FEWEST_FRAMES, 100, MOST_FRAMES] {
            let ticks = moments(end, most);
            assert!(ticks.len() <= most as usize && ticks.last() == Some(&end), "{end} in {most}");
            assert!(ticks.is_sorted_by(|one, next| one < next), "{end} in {most}");
            let cuts = ticks.windows(2).filter(|pair| pair[1] - pair[0] > LONGEST_STEP).count();
            assert_eq!(cuts, usize::from(end > FIRST_TICK + (most - 1) * LONGEST_STEP), "{end} in {most}");
        }
    }
}
