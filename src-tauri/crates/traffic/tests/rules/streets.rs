//! Two-way streets and roundabouts.

use greenwave_traffic::analysis::advice;
use greenwave_traffic::area::Area;
use greenwave_traffic::edit::{Edit, Keep, Refusal};
use greenwave_traffic::*;

use crate::board::*;

fn street(stops: &[(i32, i32)], keep: Keep) -> Edit {
    Edit::Street { cells: line(stops), keep }
}

fn roundabout(row: i32, column: i32) -> Edit {
    Edit::Roundabout { island: at(row, column).into(), keep: Keep::Right }
}

/// Cars from every gate of [`two_way_crossing`] to each of the other three sides.
fn with_every_turn(board: Board) -> Board {
    (1..4).fold(board, |board, turn| from_all_sides(board, turn, 2, 30.0))
}

#[test]
fn a_street_has_its_other_lane_on_the_side_of_oncoming_traffic() {
    field(3, 3).after(street(&[(2, 1), (2, 3)], Keep::Right)).is("o < <\n> > o\n. . .");
    field(3, 3).after(street(&[(2, 1), (2, 3)], Keep::Left)).is(". . .\n> > o\no < <");
}

#[test]
fn the_other_lane_goes_round_outer_corners_and_cuts_inner_ones() {
    field(4, 5).after(street(&[(2, 1), (2, 2), (4, 2), (4, 5)], Keep::Right)).is("o < < . .
         > v ^ . .
         . v ^ < <
         . > > > o");
}

#[test]
fn a_street_that_has_no_room_is_refused_whole() {
    let along = street(&[(2, 1), (2, 3)], Keep::Right);
    assert_eq!(board(". # .\n. . .").refusal(along), Refusal::NoRoomForStreet);
    assert_eq!(field(2, 3).refusal(street(&[(1, 1), (1, 2)], Keep::Right)), Refusal::NoRoomForStreet);
    assert_eq!(field(2, 3).refusal(street(&[(1, 1)], Keep::Right)), Refusal::ShortStreet);
    for top in [2, 3] {
        let hairpin = street(&[(4, 1), (4, 4), (top, 4), (top, 1)], Keep::Right);
        assert_eq!(field(4, 4).refusal(hairpin), Refusal::TightBend);
    }
}

#[test]
fn two_streets_that_cross_allow_every_turn_from_whichever_end_they_are_drawn() {
    let town = with_every_turn(field(10, 10));
    for across in [[(6, 0), (6, 11)], [(6, 11), (6, 0)], [(5, 11), (5, 0)], [(5, 0), (5, 11)]] {
        let built = town.after(street(&across, Keep::Right)).after(street(&[(0, 5), (11, 5)], Keep::Right));
        assert_eq!(built.design, two_way_crossing([""; 4]).design);
    }
}

#[test]
fn a_street_that_ends_on_the_near_lane_of_another_joins_both() {
    let main = field(4, 4).after(street(&[(4, 1), (4, 4)], Keep::Right));
    main.after(street(&[(1, 2), (3, 2)], Keep::Right)).is(". v o .\n. v ^ .\no v< ^< <\n> > ^> o");
    main.after(street(&[(3, 3), (1, 3)], Keep::Right)).is(". v o .\n. v ^ .\no v< ^< <\n> > ^> o");
}

#[test]
fn a_street_can_be_drawn_in_parts() {
    let whole = field(4, 4).after(street(&[(2, 1), (2, 3), (4, 3)], Keep::Right));
    let [first, second] = [[(2, 1), (2, 3)], [(2, 3), (4, 3)]].map(|stops| street(&stops, Keep::Right));
    assert_eq!(field(4, 4).after(first.clone()).after(second.clone()).design, whole.design);
    assert_eq!(field(4, 4).after(second).after(first).design, whole.design);
}

#[test]
fn cars_can_turn_into_a_road_without_arrows_that_a_street_ends_on() {
    let town = board(". . . .\n. . . .\no o o o").flow((3, 0), (0, 3), 1, 4.0).flow((0, 2), (3, -1), 1, 4.0);
    town.after(street(&[(0, 2), (3, 2)], Keep::Right)).wins();
}

#[test]
fn the_side_to_keep_follows_the_gates_and_else_the_given_lanes() {
    let keep = |board: Board| Keep::fitting(&board.level);
    assert_eq!(keep(field(2, 3).flow((2, 0), (2, -1), 1, 4.0).flow((1, -1), (1, 0), 1, 4.0)), Keep::Right);
    assert_eq!(keep(field(2, 3).flow((1, 0), (1, -1), 1, 4.0).flow((2, -1), (2, 0), 1, 4.0)), Keep::Left);
    assert_eq!(keep(field(2, 3)), Keep::Right);
    assert_eq!(keep(board("> >\n< <").all_prebuilt()), Keep::Left);
}

#[test]
fn a_roundabout_runs_the_way_that_traffic_keeps() {
    field(3, 3).after(roundabout(2, 2)).is("v < <\nv . ^\n> > ^");
    let island = Area::between(at(2, 2), at(2, 3));
    field(3, 4).after(Edit::Roundabout { island, keep: Keep::Left }).is("> > > v\n^ . . v\n^ < < <");
}

#[test]
fn a_click_on_any_cell_of_a_crossing_of_streets_makes_the_same_working_roundabout() {
    let lit = with_every_turn(two_way_crossing(["1", "2", "1", "2"]));
    for (row, column) in [(5, 5), (5, 6), (6, 5), (6, 6)] {
        let built = lit.after(roundabout(row, column));
        built.is(". . . .  v  ^  . . . .
             . . . .  v  ^  . . . .
             . . . .  vY ^  . . . .
             . . . v  <  <^ < . . .
             < < < <v .  .  ^ <Y < <
             > > >Y v .  .  ^> > > >
             . . . >  >v >  ^ . . .
             . . . .  v  ^Y . . . .
             . . . .  v  ^  . . . .
             . . . .  v  ^  . . . .");
        built.wins();
    }
}

#[test]
fn yield_signs_go_only_where_cars_meet_and_the_level_offers_them() {
    let mut town = crossing("o", "o").flow((8, 0), (8, -1), 5, 6.0).flow((0, 8), (-1, 8), 5, 6.0);
    let built = town.after(roundabout(8, 8));
    assert_eq!(Vec::from_iter(built.design.all_signs()), [(at(8, 6), Piece::Yield)]);
    assert_eq!(advice(&built.level, &built.design), []);
    built.wins();
    town.level.set_offered(Piece::Yield, false);
    assert!(town.after(roundabout(8, 8)).design.signs.is_empty());
}

#[test]
fn a_click_on_an_obstacle_goes_round_it() {
    board(". . . .\n. # # .\n. . # .\n. . . .")
        .after(roundabout(2, 2))
        .is("v < < <\nv . . ^\nv . . ^\n> > > ^");
}

#[test]
fn a_roundabout_says_why_it_cannot_stand() {
    assert_eq!(field(3, 3).refusal(roundabout(1, 2)), Refusal::NoRoomForRing);
    assert_eq!(board("# . .\n. . .\n. . .").refusal(roundabout(2, 2)), Refusal::NoRoomForRing);
    assert_eq!(field(3, 3).flow((1, 0), (2, 2), 1, 4.0).refusal(roundabout(2, 2)), Refusal::FlagOnIsland);
    for given in [". . .\n. o .\n. . .", ". > .\n. . .\n. . ."] {
        assert_eq!(board(given).all_prebuilt().refusal(roundabout(2, 2)), Refusal::RingOnPrebuilt);
    }
    board(". < .\n. . .\n. . .").all_prebuilt().after(roundabout(2, 2)).is("v < <\nv . ^\n> > ^");
}
