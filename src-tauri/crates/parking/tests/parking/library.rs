//! What a library of lots is made with: grades, outlines and series. Also names, board lines and harder lots.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use greenwave_parking::*;
use proptest::prelude::*;

use crate::support::*;

/// B gets out of the way, and A drives out.
const EASY: &str = "oooooo/oooooo/AAoBoo/oooBoo/oooooo/oooooo";

fn par(lot: &Lot) -> Option<u32> {
    match solve(lot, AMPLE, &mut unwatched) {
        Verdict::Solved(solution) => Some(solution.moves.len() as u32),
        _ => None,
    }
}

fn graded(lot: &Lot) -> Option<Grade> {
    grade(lot, AMPLE, &mut unwatched)
}

/// The lot mirrored in its diagonal, then from top to bottom, with its vehicles renamed and in reverse order.
fn disguised(lot: &Lot) -> Lot {
    let place = |spot: Spot| Spot::new(lot.columns - 1 - spot.column, spot.row);
    let vehicle = |(it, number): (&Vehicle, u32)| {
        let axis = if it.axis == Axis::Horizontal { Axis::Vertical } else { Axis::Horizontal };
        let at = it.cells().map(place).min().unwrap();
        Vehicle { target: it.target, ..Vehicle::new(format!("car {number}"), at, axis, it.length) }
    };
    let (side, lane) = match lot.exit.side {
        Side::Right => (Side::Top, lot.exit.lane),
        Side::Left => (Side::Bottom, lot.exit.lane),
        Side::Top => (Side::Left, lot.columns - 1 - lot.exit.lane),
        Side::Bottom => (Side::Right, lot.columns - 1 - lot.exit.lane),
    };
    let layout = Layout {
        rows: lot.columns,
        columns: lot.rows,
        exit: Exit { side, lane, ..lot.exit },
        walls: lot.walls.iter().copied().map(place).collect(),
        vehicles: lot.vehicles.iter().rev().zip(1..).map(vehicle).collect(),
    };
    Lot::new(&layout).unwrap()
}

#[test]
fn a_grade_has_the_figures_that_can_be_counted_on_paper() {
    // 3 of the 5 first slides clear the way, and 1 of the next 8 wins: one chance in 13.
    let Grade { score, par, setbacks, choices, positions, .. } = graded(&lot(EASY)).unwrap();
    assert_eq!((par, setbacks, choices, positions, score), (2, 0, 3, 21, 6));
    // A backs away, B goes up past it, C goes left, D goes down, and A drives out.
    let backs_away = graded(&lot("ooooxo/ooooxo/oAAoDo/ooBoDo/ooBCCx/xxxxxx"));
    assert_eq!(backs_away.map(|it| (it.par, it.setbacks)), Some((5, 1)));
    assert_eq!(grade(&lot(EASY), Limits { positions: 10, ..AMPLE }, &mut unwatched), None);
}

#[test]
fn an_outline_tells_lots_apart_by_walls_and_by_the_order_in_a_lane() {
    let boards = ["AAooo/BBCCC", "AAooo/BBBCC", "AAooo/BBooo", "AAooo/BBoox", "AAooo/BBoxo"];
    assert_eq!(HashSet::from(boards.map(|it| Outline::of(&lot(it)))).len(), boards.len());
}

#[test]
fn a_series_gives_different_lots_of_the_wanted_pars_and_the_same_ones_again() {
    let pars = BTreeSet::from([12, 15]);
    let make = || {
        let mut series = Series::new(3, 6, true, 4);
        Vec::from_iter((0..4).map(|_| series.next_lot(&pars, &mut unwatched).unwrap()))
    };
    let made = make();
    assert!(made.iter().all(|it| pars.contains(&it.par) && par(&it.lot) == Some(it.par)));
    assert_eq!(HashSet::<Outline>::from_iter(made.iter().map(|it| Outline::of(&it.lot))).len(), 4);
    assert_eq!(made, make());
    assert_eq!(Series::new(3, 6, true, 4).next_lot(&pars, &mut |_| ControlFlow::Break(())), None);
}

#[test]
fn a_harder_lot_has_a_higher_par_and_keeps_all_but_three_vehicles() {
    let mut current = disguised(&lot("oooooo/oooooo/AAoBoo/oooBoo/oooooo/xooooo")).with_name("Mine");
    for seed in 0..3 {
        let Generated { lot: made, par: claimed } = harder(&current, seed, &mut unwatched).unwrap();
        assert!(par(&made) == Some(claimed) && Some(claimed) > par(&current));
        assert_eq!(Lot::new(&made).map(|it| it.with_name("Mine")).as_ref(), Ok(&made));
        assert_eq!((&made.walls, made.exit), (&current.walls, current.exit));
        let kept = made.vehicles.iter().zip(&current.vehicles).filter(|(new, old)| new.slides_like(old));
        assert!(made.vehicles.len() - kept.count() <= 3);
        current = made;
    }
}

#[test]
fn a_lot_with_a_harder_start_is_only_slid_and_one_without_hope_is_refused() {
    let made = harder(&lot("oooBoo/oooBoo/AAoooo/oooooo"), 0, &mut unwatched).unwrap();
    assert_eq!((made.par, made.lot.vehicles.len()), (2, 2));
    assert_eq!(harder(&lot("AAoxo/ooooo"), 0, &mut unwatched), Err(NotHarder::Unwinnable));
    assert_eq!(harder(&lot("AAooo/xxxxx"), 0, &mut unwatched), Err(NotHarder::NoneFound));
    assert_eq!(harder(&lot(EASY), 0, &mut |_| ControlFlow::Break(())), Err(NotHarder::Stopped));
}

#[test]
fn a_name_is_tidied_and_survives_a_file() {
    let named = lot(EASY).with_name(" \"Tight\"\n\tspot ");
    assert_eq!(named.name(), Some("\"Tight\" spot"));
    assert_eq!(lot(&write(&named)), named);
    assert_eq!(named.with_target(0).unwrap().name(), named.name());
    assert_eq!(board_line(&named), Some(write(&named.clone().with_name(" "))));
    check(
        &write(&named).replace("spot", &"ß".repeat(60)),
        false,
        &["3:11 \"name\" is cut to the limit of 60"],
    );
    check(&write(&named).replace(r#""\"Tight\" spot""#, "[]"), true, &["3:11 \"name\""]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn neither_a_disguise_nor_a_slide_changes_the_outline(lot in lots(3..=6, 0..=12), vehicle in 0..4_usize) {
        let mut slid = lot.clone();
        slid.slide(Move { vehicle, by: *lot.reach(vehicle).start() }).ok();
        prop_assert_eq!(Outline::of(&disguised(&slid)), Outline::of(&lot));
    }

    #[test]
    fn a_grade_agrees_with_the_solver_in_any_disguise(lot in lots(3..=6, 0..=12)) {
        let found = graded(&lot);
        prop_assert_eq!(found.map(|it| it.par), par(&lot).filter(|&par| par > 0));
        prop_assert_eq!(graded(&disguised(&lot)), found);
        if let Some(found) = found {
            prop_assert_eq!(Ok(found.positions.into()), survey(&lot, AMPLE, &mut unwatched).positions);
        }
    }

    #[test]
    fn a_board_line_is_the_same_puzzle(original in lots(3..=7, 0..=14)) {
        let line = board_line(&original);
        prop_assert_eq!(line.is_some(), original.runner().is_some());
        if let Some(line) = line {
            let copy = read(&line, "").unwrap().unwrap().value.remove(0).lot;
            prop_assert_eq!(copy.vehicles.len(), original.vehicles.len());
            // A target at the edge has won in a board line, and may have had one more cell to go.
            prop_assert_eq!(par(&copy).map(|it| it.max(1)), par(&original).map(|it| it.max(1)));
        }
    }
}
