//! Filters, and the routes that go round them.

use greenwave_traffic::area::{Area, Motion};
use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::*;

use crate::board::*;

/// Red cars and blue buses, which may go straight on or round.
fn fork() -> Board {
    let mut town = board(
        "> >v > > >
         . >  > ^ .",
    );
    town = town.flow((1, 0), (1, -1), 2, 9.0).flow((1, 0), (1, -1), 2, 9.0).starting(4.0).of_kind(Kind::Bus);
    town.level.flows[1].color.rgb = [0, 0, 255];
    town.level.set_offered(Piece::Filter, true);
    town
}

fn only(cell: Cell, filter: Filter) -> Edit {
    Edit::ToggleFilter { cell, filter }
}

fn lengths(town: &Board) -> Vec<usize> {
    town.routes().iter().map(|route| route.cells.len()).collect()
}

#[test]
fn a_filter_admits_its_colours_and_its_kinds_and_the_others_go_round() {
    assert_eq!(lengths(&fork()), [5, 5]);
    assert_eq!(lengths(&fork().after(only(at(1, 3), Filter::new([], [Kind::Bus])))), [7, 5]);
    assert_eq!(lengths(&fork().after(only(at(1, 3), Filter::new([[0; 3]], [])))), [5, 7]);
    assert_eq!(lengths(&fork().after(only(at(1, 3), Filter::new([[0; 3]], [Kind::Bus])))), [5, 5]);
}

#[test]
fn cars_that_have_no_way_round_stop_before_the_filter_which_the_loss_names() {
    let failure = fork().after(only(at(1, 5), Filter::new([], [Kind::Bus]))).loses();
    assert_eq!(failure.cells, [at(1, 4)]);
    assert!(failure.why.contains("the filter at row 1, column 5 keeps them out"), "{}", failure.why);
}

#[test]
fn a_filter_costs_its_price_is_replaced_by_another_and_comes_off_when_repeated() {
    let (buses, lorries) = (Filter::new([], [Kind::Bus]), Filter::new([], [Kind::Lorry]));
    let town = fork().after(only(at(1, 3), buses)).after(only(at(1, 3), lorries.clone()));
    assert_eq!(town.design.filters[&at(1, 3)], lorries);
    assert_eq!(town.design.cost(&town.level) - fork().design.cost(&town.level), 200);
    assert_eq!(town.after(only(at(1, 3), lorries.clone())).design, fork().design);
    assert_eq!(town.after(Edit::Remove { cell: at(1, 3) }).design, fork().design);
    assert_eq!(town.refusal(only(at(2, 1), lorries)), Refusal::NoRoad);
    assert_eq!(town.refusal(only(at(1, 1), Filter::default())), Refusal::EmptyFilter);
}

#[test]
fn a_filter_and_a_zebra_crossing_move_with_their_road_and_go_with_it() {
    let mut town = fork().after(only(at(2, 2), Filter::new([], [Kind::Bus])));
    town.level.set_offered(Piece::Zebra, true);
    let town = town.after(Edit::Place { cell: at(2, 2), piece: Piece::Zebra });
    let motions = vec![Motion::Shift { down: 0, right: -1 }];
    let moved = town.after(Edit::MoveArea { area: Area::between(at(2, 2), at(2, 2)), motions }).design;
    assert!(moved.filters.keys().eq([&at(2, 1)]) && moved.zebras.iter().eq([&at(2, 1)]));
    let erased = town.after(Edit::Erase { cells: vec![at(2, 2)] }).design;
    assert!(erased.filters.is_empty() && erased.zebras.is_empty());
}
