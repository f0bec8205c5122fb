//! What the test files share.

pub mod plain;

use std::ops::{ControlFlow, RangeInclusive};

use greenwave_input::Problem;
use greenwave_parking::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const AMPLE: Limits = Limits { positions: 2_000_000, bytes: 1 << 30 };

pub fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// The one lot in a text that reads without a warning.
#[track_caller]
pub fn lot(text: &str) -> Lot {
    let mut read = read(text, "").expect("a parking format").expect("a valid lot");
    assert_eq!((read.value.len(), read.warnings), (1, vec![]));
    read.value.remove(0).lot
}

/// Each problem as `line:column message`.
pub fn problems(text: &str, file_name: &str) -> Vec<String> {
    let found = read(text, file_name).unwrap().map_or_else(|problems| problems, |read| read.warnings);
    let show = |Problem { place, message, .. }| match place {
        Some(place) => format!("{}:{} {message}", place.line, place.column),
        None => message,
    };
    found.into_iter().map(show).collect()
}

/// Checks that a text's problems begin as expected, and whether it is refused.
#[track_caller]
pub fn check(text: &str, refused: bool, expected: &[&str]) {
    let found = problems(text, "");
    let alike =
        found.len() == expected.len() && found.iter().zip(expected).all(|(it, start)| it.starts_with(start));
    assert!(alike, "{found:#?}");
    assert_eq!(read(text, "").unwrap().is_err(), refused);
}

/// Lots with any shape, exit and finish. Of `pieces` random vehicles and walls, those that fit are kept.
pub fn lots(sides: RangeInclusive<i32>, pieces: RangeInclusive<usize>) -> impl Strategy<Value = Lot> {
    let piece = (0..256, 0..256, any::<bool>(), prop::sample::select(&[1, 2, 2, 2, 2, 2, 2, 3, 3, 4]), 0..12);
    let exit =
        (prop::sample::select(&Side::ALL), 0..256, prop::sample::select(&[Finish::Touch, Finish::Enter]));
    (sides.clone(), sides, exit, 0..256, prop::collection::vec(piece, pieces)).prop_map(
        |(rows, columns, (side, lane, finish), offset, pieces)| {
            let (lane, at) = match side.axis() {
                Axis::Horizontal => (lane % rows, Spot::new(lane % rows, offset % (columns - 1).max(1))),
                Axis::Vertical => (lane % columns, Spot::new(offset % (rows - 1).max(1), lane % columns)),
            };
            let exit = Exit { side, lane, finish };
            let mut layout = Layout { rows, columns, exit, walls: Vec::new(), vehicles: Vec::new() };
            let target = Vehicle { target: true, ..Vehicle::new("A", at, side.axis(), 2) };
            let others =
                pieces.into_iter().enumerate().map(|(index, (row, column, upright, length, luck))| {
                    let axis = if upright { Axis::Vertical } else { Axis::Horizontal };
                    let at = Spot::new(row % rows, column % columns);
                    Vehicle { target: luck == 0, ..Vehicle::new(format!("V{index}"), at, axis, length) }
                });
            for piece in std::iter::once(target).chain(others) {
                let mut next = layout.clone();
                let inside = piece.cells().all(|cell| cell.row < rows && cell.column < columns);
                // Most pieces that would shut the exit for good are left out.
                let across = piece.length > 1 && piece.axis != side.axis();
                let in_lane =
                    lane == if side.axis() == Axis::Horizontal { piece.at.row } else { piece.at.column };
                let welcome = across || !in_lane || piece.target;
                if piece.length == 1 {
                    next.walls.push(piece.at)
                } else {
                    next.vehicles.push(piece)
                }
                if inside && welcome && Lot::new(&next).is_ok() {
                    layout = next;
                }
            }
            Lot::new(&layout).expect("only pieces that fit were kept")
        },
    )
}

/// Plays a solution by the rules, which must win, and with no vehicle moved twice in a row.
#[track_caller]
pub fn assert_wins(lot: &Lot, moves: &[Move]) {
    let mut played = lot.clone();
    for &step in moves {
        played.slide(step).unwrap_or_else(|why| panic!("{why} in {moves:?} on\n{lot}"));
    }
    assert!(played.is_won(), "{moves:?} doesn't win\n{lot}");
    assert!(moves.windows(2).all(|pair| pair[0].vehicle != pair[1].vehicle));
}
