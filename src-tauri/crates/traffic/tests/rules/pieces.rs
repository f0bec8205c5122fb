//! What must hold for every row of the table of pieces.

use std::collections::BTreeSet;

use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::file::{read_design, read_level, write_design, write_level};
use greenwave_traffic::piece::{Offered, Role};
use greenwave_traffic::*;

use crate::board::*;

/// A street whose level offers nothing but `piece`.
fn street_with(piece: Piece) -> Board {
    let mut street = board("o o o\n. . .").flow((1, 0), (1, -1), 1, 4.0);
    street.level.offer_only(&[piece]);
    street
}

#[test]
fn each_piece_has_a_word_and_a_key_of_its_own() {
    for piece in Piece::ALL {
        assert_eq!(serde_json::to_value(piece).unwrap(), piece.word());
    }
    // D is for Delete.
    let keys: BTreeSet<char> = Piece::ALL.iter().map(|piece| piece.facts().key).chain(['D']).collect();
    assert_eq!(keys.len(), Piece::ALL.len() + 1);
}

#[test]
fn a_level_without_tools_offers_what_it_always_has() {
    assert!(Level::new("", 3, 3).offered().eq(Tool::ALL.map(Piece::from)));
    let by_default = Piece::optional().filter(|piece| piece.facts().offered == Offered::ByDefault);
    assert!(by_default.eq(Tool::ALL.map(Piece::from)));
}

#[test]
fn each_piece_is_placed_at_its_price_and_comes_back_from_a_file() {
    for &piece in Piece::ALL.iter().filter(|piece| piece.facts().role != Role::Arrow) {
        let Board { level, design } = street_with(piece);
        let cell = if piece == Piece::Road { at(2, 2) } else { at(1, 2) };
        let level_again = read_level(&write_level(&level), "").unwrap().value;
        assert!(level_again.offered().eq(level.offered()), "{piece:?}");
        let built = Edit::Place { cell, piece }.apply(&level_again, &design).unwrap();
        assert_eq!(built.cost(&level) - design.cost(&level), piece.price(), "{piece:?}");
        assert_eq!(read_design(&write_design(&built, &level_again), &level_again).unwrap().value, built);
    }
}

#[test]
fn a_piece_that_is_withheld_or_has_no_road_is_refused() {
    for piece in Piece::optional() {
        let Board { mut level, design } = street_with(piece);
        assert_eq!(Edit::Place { cell: at(2, 2), piece }.apply(&level, &design), Err(Refusal::NoRoad));
        level.set_offered(piece, false);
        let refusal = Edit::Place { cell: at(1, 2), piece }.apply(&level, &design).unwrap_err();
        assert!(matches!(refusal, Refusal::Forbidden(it) if it.withheld_piece() == Some(piece)), "{piece:?}");
    }
}

#[test]
fn a_lone_car_is_held_up_by_exactly_the_signs_that_halt() {
    for sign in Piece::signs() {
        let mut street = street_with(sign);
        street.design.set_sign(at(1, 2), Some(sign));
        assert_eq!(street.wins().worst_delay > 1.0, sign.halts(), "{sign:?}");
    }
}
