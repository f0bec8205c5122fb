use greenwave_parking::*;
use proptest::prelude::*;

use crate::support::*;

const FRAMED: &str = "
    +-----+
    |  C +|
    |a    X
    |  t  |
    +-----+";

#[test]
fn a_refused_slide_says_why_and_changes_nothing() {
    let start = lot(FRAMED);
    let refusal = |name, by| {
        let mut lot = start.clone();
        let why = lot.slide(Move { vehicle: lot.find(name).unwrap_or(9), by }).unwrap_err();
        assert_eq!(lot, start);
        why.to_string()
    };
    assert_eq!(refusal("a", 4), "a is blocked by C");
    assert_eq!(refusal("A", -1), "a is blocked by the border");
    assert_eq!(refusal("t", i32::MIN), "t is blocked by the border");
    assert_eq!(refusal("t", 0), "a slide must be at least one cell");
    assert_eq!(refusal("q", 1), "there is no such vehicle");
    let walled = lot("AAox/oooo").slide(Move { vehicle: 0, by: 2 });
    assert_eq!(walled.unwrap_err().to_string(), "A is blocked by a wall");
}

#[test]
fn only_a_target_may_enter_the_exit() {
    let mut lot = lot("+-----+\n|a c  X\n|     |\n+-----+");
    assert_eq!(lot.reach(1), 0..=1);
    assert_eq!(lot.slide(Move { vehicle: 1, by: 2 }), Err(Illegal::NotTarget { vehicle: "c".into() }));
}

#[test]
fn a_board_is_won_at_the_edge_and_a_frame_in_the_exit() {
    for (text, distance) in [("AAoo/oooo", 2), ("+----+\n|a   X\n|    |\n+----+", 3)] {
        let mut lot = lot(text);
        assert_eq!(lot.reach(0), 0..=distance);
        for _ in 0..distance {
            assert!(!lot.is_won());
            lot.slide(Move { vehicle: 0, by: 1 }).unwrap();
        }
        assert!(lot.is_won());
        assert_eq!(lot.slide(Move { vehicle: 0, by: -1 }), Err(Illegal::AlreadyWon));
    }
}

#[test]
fn a_lot_prints_with_names_walls_and_exit() {
    let drawing = "+ - - - - - +\n| . . C . # |\n| a a C . . E\n| . . t t t |\n+ - - - - - +\n";
    assert_eq!(lot(FRAMED).to_string(), drawing);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reach_is_exactly_the_legal_slides(lot in lots(1..=9, 0..=20)) {
        for vehicle in 0..lot.vehicles.len() {
            for by in (-10..=10).filter(|&by| by != 0) {
                let mut moved = lot.clone();
                prop_assert_eq!(moved.slide(Move { vehicle, by }).is_ok(), lot.reach(vehicle).contains(&by));
                prop_assert!(Lot::new(&moved).is_ok());
            }
        }
    }
}
