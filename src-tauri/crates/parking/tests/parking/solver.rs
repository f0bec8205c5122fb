use std::ops::ControlFlow;

use greenwave_parking::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::*;

/// The fewest moves, from a verdict that must be final and whose solution must win.
#[track_caller]
fn fewest(lot: &Lot, verdict: Verdict) -> Option<usize> {
    match verdict {
        Verdict::Solved(Solution { moves, shortest: true }) => {
            assert_wins(lot, &moves);
            Some(moves.len())
        }
        Verdict::Unwinnable => None,
        other => panic!("{other:?} for\n{lot}"),
    }
}

/// Compares `cases` lots with the plain search, and returns how many took three moves or more.
fn compare(lots: impl Strategy<Value = Lot>, cases: u32) -> usize {
    let mut runner = TestRunner::new(seeded(cases));
    let mut hard = 0;
    for _ in 0..cases {
        let lot = lots.new_tree(&mut runner).unwrap().current();
        let Some((moves, positions)) = plain::search(&lot, 3_000) else { continue };
        let found = survey(&lot, AMPLE, &mut unwatched);
        assert_eq!((fewest(&lot, found.verdict), found.positions), (moves, Ok(positions)), "\n{lot}");
        assert_eq!(fewest(&lot, solve(&lot, AMPLE, &mut unwatched)), moves, "\n{lot}");
        hard += usize::from(moves >= Some(3));
    }
    hard
}

#[test]
fn agrees_with_the_plain_search_on_small_lots() {
    assert!(compare(lots(1..=7, 0..=40), 1_500) >= 30);
}

#[test]
fn agrees_with_the_plain_search_on_larger_lots() {
    let puzzles = (0..8).map(|seed| {
        let recipe = Recipe { size: 6, moves: 6..=15, walls: seed % 2 == 0 };
        generate(seed, &recipe, &mut unwatched).unwrap().lot
    });
    let sizes =
        (prop::sample::select(puzzles.collect::<Vec<_>>()), 7..=16, 7..=16, prop::sample::select(&Side::ALL));
    assert!(
        compare(sizes.prop_map(|(lot, rows, columns, side)| enlarged(&lot, rows, columns, side)), 80) >= 20
    );
    compare(lots(1..=16, 0..=3), 150);
}

/// The puzzle in a corner of a larger lot that is otherwise jammed, turned so that its exit is on `side`.
fn enlarged(lot: &Lot, rows: i32, columns: i32, side: Side) -> Lot {
    let (top, left) = (rows - lot.rows, columns - lot.columns);
    let moved = |at: Spot| Spot::new(at.row + top, at.column + left);
    let mut vehicles: Vec<_> =
        lot.vehicles.iter().map(|it| Vehicle { at: moved(it.at), ..it.clone() }).collect();
    let mut walls: Vec<_> = lot.walls.iter().copied().map(moved).collect();
    for row in 0..rows {
        let width = if row < top { columns } else { left };
        let cars = (width - 1) / 2;
        walls.extend((2 * cars..width).map(|column| Spot::new(row, column)));
        let car = |car| Vehicle::new(format!("J{row}.{car}"), Spot::new(row, 2 * car), Axis::Horizontal, 2);
        vehicles.extend((0..cars).map(car));
    }
    let upright = side.axis() == Axis::Vertical;
    let turned = |at: Spot| {
        let column = if side.sign() < 0 { columns - 1 - at.column } else { at.column };
        if upright { Spot::new(column, at.row) } else { Spot::new(at.row, column) }
    };
    for it in &mut vehicles {
        it.at = it.cells().map(turned).min().unwrap();
        it.axis = if upright == (it.axis == Axis::Vertical) { Axis::Horizontal } else { Axis::Vertical };
    }
    let (rows, columns) = if upright { (columns, rows) } else { (rows, columns) };
    let exit = Exit { side, lane: lot.exit.lane + top, finish: Finish::Enter };
    Lot::new(&Layout { rows, columns, exit, walls: walls.into_iter().map(turned).collect(), vehicles })
        .unwrap()
}

/// Lots a little too loose for the first search get their answer from the scout and the lower bound.
#[test]
fn proofs_by_the_lower_bound_agree_with_the_plain_search() {
    for seed in 0..3 {
        let recipe = Recipe { size: 6, moves: 8..=8, walls: seed % 2 == 0 };
        let Generated { lot, par } = generate(seed, &recipe, &mut unwatched).unwrap();
        let loose = with_idlers(&lot);
        let mut scouted = false;
        let verdict = solve(&loose, Limits { positions: 20_000_000, ..AMPLE }, &mut |progress| {
            scouted |= progress.best.is_some();
            ControlFlow::Continue(())
        });
        assert!(scouted);
        assert_eq!(plain::search(&lot, usize::MAX).unwrap().0, Some(par as usize));
        assert_eq!(fewest(&loose, verdict), Some(par as usize), "\n{lot}");
    }
}

/// The same puzzle above a walled-off yard of cars, which multiplies its positions by 390,625.
fn with_idlers(lot: &Lot) -> Lot {
    let mut layout = Layout { rows: lot.rows + 9, ..Layout::clone(lot) };
    layout.walls.extend((0..lot.columns).map(|column| Spot::new(lot.rows, column)));
    let idler = |row| Vehicle::new(format!("I{row}"), Spot::new(row, 0), Axis::Horizontal, 2);
    layout.vehicles.extend((lot.rows + 1..layout.rows).map(idler));
    Lot::new(&layout).unwrap()
}

fn loose_lot() -> Lot {
    let recipe = Recipe { size: 6, moves: 16..=16, walls: false };
    with_idlers(&generate(1, &recipe, &mut unwatched).unwrap().lot)
}

#[test]
fn a_lot_too_big_to_prove_gets_a_solution_that_says_so() {
    let lot = loose_lot();
    let verdict = solve(&lot, AMPLE, &mut unwatched);
    let Verdict::Solved(Solution { moves, shortest: false }) = verdict else { panic!("{verdict:?}") };
    assert_wins(&lot, &moves);
}

#[test]
fn a_limit_is_never_called_unwinnable() {
    let lot = loose_lot();
    assert_eq!(
        solve(&lot, Limits { positions: 50, ..AMPLE }, &mut unwatched),
        Verdict::Unknown(Halt::Positions)
    );
    assert_eq!(solve(&lot, Limits { bytes: 1_000, ..AMPLE }, &mut unwatched), Verdict::Unknown(Halt::Memory));
    assert_eq!(survey(&lot, Limits { bytes: 1 << 20, ..AMPLE }, &mut unwatched).positions, Err(Halt::Memory));
}

#[test]
fn a_stop_ends_the_search_at_once_and_keeps_the_best_solution() {
    let lot = loose_lot();
    assert_eq!(solve(&lot, AMPLE, &mut |_| ControlFlow::Break(())), Verdict::Unknown(Halt::Stopped));

    let mut stops = 0;
    let verdict = solve(&lot, AMPLE, &mut |progress| {
        stops += usize::from(progress.best.is_some());
        if stops > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let Verdict::Solved(Solution { moves, shortest: false }) = verdict else { panic!("{verdict:?}") };
    assert_wins(&lot, &moves);
    assert_eq!(stops, 1);
}

#[test]
fn a_plainly_hopeless_lot_needs_no_search() {
    // B can't leave the target's row: the walls leave it no room.
    let lot = with_idlers(&lot("oooxoo/oooBoo/AAoBoo/oooBoo/oooooo/oooxoo"));
    assert_eq!(solve(&lot, Limits { positions: 0, bytes: 0 }, &mut unwatched), Verdict::Unwinnable);
}

#[test]
fn a_won_lot_takes_no_moves() {
    for (text, positions) in [("ooAA/oooo", 3), ("+---+\n|  aX\n|   |\n+---+", 1)] {
        let lot = lot(text);
        let found = survey(&lot, AMPLE, &mut unwatched);
        assert_eq!((fewest(&lot, found.verdict), found.positions), (Some(0), Ok(positions)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_answer_under_tight_limits_is_true(lot in lots(5..=16, 20..=400), positions in 0..20_000u32) {
        if let Verdict::Solved(solution) = solve(&lot, Limits { positions, ..AMPLE }, &mut unwatched) {
            assert_wins(&lot, &solution.moves);
        }
    }
}
