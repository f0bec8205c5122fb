use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::lanes::lanes;
use greenwave_traffic::*;

use crate::board::*;

fn stroke(cells: &[(i32, i32)]) -> Edit {
    Edit::Stroke { cells: cells.iter().map(|&(row, column)| at(row, column)).collect() }
}

fn check(before: &Board, edit: Edit, after: &str) {
    assert_eq!(edit.apply(&before.level, &before.design), Ok(board(after).design));
}

fn refusal(board: &Board, edit: Edit) -> Refusal {
    edit.apply(&board.level, &board.design).unwrap_err()
}

#[test]
fn a_click_paves_and_a_drag_adds_arrows() {
    check(&board(". ."), stroke(&[(1, 2)]), ". o");
    check(&board(". .\n. ."), stroke(&[(1, 1), (1, 2), (2, 2)]), "> v\n. o");
    check(&board("> o\no ."), stroke(&[(1, 1), (2, 1)]), ">v o\no .");
}

#[test]
fn a_stroke_points_out_of_the_grid_only_at_an_exit_and_never_at_an_obstacle() {
    let level = board(". . # .").flow((1, 0), (1, -1), 1, 4.0);
    check(&level, stroke(&[(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (1, 5)]), "> o # >");
    check(&level, stroke(&[(1, 1), (0, 1)]), "o . # .");
    assert_eq!(refusal(&level, stroke(&[(1, 3)])), Refusal::NotEditable);
    assert_eq!(refusal(&level, stroke(&[(1, 1), (1, 4)])), Refusal::BrokenStroke);
}

#[test]
fn a_stroke_across_a_road_keeps_its_route() {
    let down = stroke(&[(1, 2), (2, 2), (3, 2)]);
    check(&board(". . .\no o o\n. . .").flow((2, 0), (2, -1), 1, 4.0), down.clone(), ". v .\no >v o\n. o .");
    check(&board(". . . .\no o o .\n. . . .").flow((2, 0), (2, -1), 1, 4.0), down, ". v .\no >v o\n. o .");
}

#[test]
fn cars_drive_a_stroke_as_it_is_drawn_where_it_crosses_itself_or_another_road() {
    let drawn = |board: &Board, stops: &[(i32, i32)]| board.after(Edit::Stroke { cells: line(stops) });
    let looped = [(2, 0), (2, 4), (1, 4), (1, 2), (4, 2)];
    let town = drawn(&field(3, 4).flow((2, 0), (-1, 2), 1, 4.0), &looped);
    assert_eq!(town.routes()[0].with_gates(&town.level), line(&looped));

    let (main, twice_across) = ([(2, 0), (2, 6)], [(0, 2), (3, 2), (3, 4), (0, 4)]);
    let town = field(3, 5).flow((2, 0), (2, -1), 1, 4.0).flow((0, 2), (0, 4), 1, 4.0);
    let town = drawn(&drawn(&town, &main), &twice_across);
    let driven = Vec::from_iter(town.routes().iter().map(|route| route.with_gates(&town.level)));
    assert_eq!(driven, [line(&main), line(&twice_across)]);
}

#[test]
fn a_crossing_sends_no_car_round_the_block_that_could_turn() {
    let town = board(". . . . .\n. v < . .\n. . . . .\n. . ^ . .").flow((-1, 3), (3, -1), 1, 4.0);
    let town = town.after(Edit::Stroke { cells: line(&[(4, 3), (2, 3)]) });
    let town = town.after(Edit::Stroke { cells: line(&[(3, 0), (3, 6)]) });
    assert_eq!(town.routes()[0].cells, line(&[(4, 3), (3, 3), (3, 5)]));
}

#[test]
fn a_crossing_lets_cars_turn_that_have_no_other_way() {
    let town = board(". . .\n> > >\n. . .").flow((2, 0), (-1, 2), 1, 4.0);
    check(&town, Edit::Stroke { cells: line(&[(1, 2), (4, 2)]) }, ". v .\n> >v >\n. v .");
}

#[test]
fn a_stroke_from_an_unfinished_route_redirects_it() {
    check(&board("o o o\n. . .").flow((1, 0), (-1, 2), 1, 4.0), stroke(&[(1, 2), (2, 2)]), "o v o\n. o .");
}

#[test]
fn a_stroke_against_an_unfinished_route_is_one_way() {
    let street = board("o . . .\no o o o\n. . o .").flow((2, -1), (0, 4), 1, 4.0);
    let cells = [(1, 1), (2, 1), (2, 2), (2, 3), (3, 3)];
    for edit in [stroke(&cells), one_way(&cells)] {
        check(&street, edit, "v . . .\n> > v o\n. . o .");
    }
    let turning_in = stroke(&[(1, 2), (2, 2), (2, 3)]);
    check(&board(". . .\no o o").flow((2, -1), (0, 3), 1, 4.0), turning_in, ". v .\no > o");
}

#[test]
fn what_the_budget_cannot_pay_for_is_refused_whole() {
    let mut poor = board("o . . .");
    poor.level.budget = 3500;
    let refused = refusal(&poor, stroke(&[(1, 1), (1, 2), (1, 3), (1, 4)]));
    assert_eq!(refused.to_string(), "That costs $3,000, and you have $2,500 left.");
    check(&poor, stroke(&[(1, 2), (1, 3)]), "o > o .");
}

#[test]
fn every_piece_has_its_price_and_is_refunded_in_full() {
    let (street, cell) = (board("o"), at(1, 1));
    for (edit, price) in [
        (Edit::ToggleSign { cell, sign: Sign::Stop }, 100),
        (Edit::ToggleSign { cell, sign: Sign::Yield }, 300),
        (Edit::InstallSignal { cell }, 500),
        (Edit::ToggleBridge { cell }, 4000),
    ] {
        let built = edit.trial(&street.level, &street.design);
        let removed = Edit::Remove { cell }.trial(&street.level, &built.design);
        assert_eq!((built.price, removed.price, &removed.design), (price, -price, &street.design));
        assert_eq!(
            Edit::Erase { cells: vec![cell] }.trial(&street.level, &built.design).price,
            -price - 1000
        );
    }
}

#[test]
fn a_cell_holds_one_sign_or_one_light() {
    check(&board("1 2"), Edit::ToggleSign { cell: at(1, 1), sign: Sign::Stop }, "S 1");
    check(&board("S"), Edit::ToggleSign { cell: at(1, 1), sign: Sign::Yield }, "Y");
    check(&board("Y"), Edit::ToggleSign { cell: at(1, 1), sign: Sign::Yield }, "o");
    let signed = crossing("S", "Y").flow((8, 0), (8, -1), 5, 4.0).flow((0, 8), (-1, 8), 5, 4.0);
    let lit = Edit::InstallSignal { cell: at(8, 8) }.apply(&signed.level, &signed.design);
    assert_eq!(lit, Ok(crossing("2", "1").greens(&[7.0, 7.0]).design));
}

#[test]
fn one_light_is_bought_alone_and_the_next_joins_its_signal() {
    let (west, north) = (at(8, 7), at(7, 8));
    let mut town = crossing("o", "o").flow((8, 0), (8, -1), 1, 4.0).flow((0, 8), (-1, 8), 1, 4.0);
    let bare = town.design.cost(&town.level);
    town = town.after(Edit::InstallLight { cell: west });
    assert_eq!(town.design.cost(&town.level), bare + 500);
    let greens = |town: &Board| {
        let [signal] = &town.design.signals[..] else { panic!("{:?}", town.design.signals) };
        Vec::from_iter(signal.phases.iter().map(|phase| Vec::from_iter(phase.green.iter().copied())))
    };
    assert_eq!(greens(&town), [vec![west], vec![]]);
    assert_eq!(town.after(Edit::InstallLight { cell: west }).design, town.design);
    assert_eq!(greens(&town.after(Edit::InstallLight { cell: north })), [vec![west], vec![], vec![north]]);
}

#[test]
fn a_single_arrow_comes_off() {
    check(&board(">v"), Edit::ToggleArrow { cell: at(1, 1), direction: Direction::Down }, ">");
}

#[test]
fn a_stroke_cannot_turn_on_a_bridge() {
    assert_eq!(refusal(&board(". B\n. ."), stroke(&[(1, 1), (1, 2), (2, 2)])), Refusal::TurnOnBridge);
}

#[test]
fn a_level_can_withhold_tools_and_its_own_roads_stay() {
    let mut given = board("> .");
    given.level.prebuilt = given.design.roads.clone();
    given.level.tools.remove(&Tool::Bridge);
    assert_eq!(given.design.cost(&given.level), 0);
    let bridge = refusal(&given, Edit::ToggleBridge { cell: at(1, 1) });
    assert_eq!(bridge.to_string(), "That can't be built: this level does not offer bridges.");
    assert_eq!(refusal(&given, Edit::Remove { cell: at(1, 1) }), Refusal::Prebuilt);
    check(&given, Edit::Clear, "> .");
}

#[test]
fn lanes_join_along_the_traffic_and_not_side_by_side() {
    use Direction::*;
    let street = board("o o\no v").flow((1, -1), (1, 0), 1, 4.0).flow((2, 0), (-1, 2), 1, 4.0);
    let lanes = lanes(&street.level, &street.design);
    let joins: Vec<Vec<Direction>> = lanes.iter().map(|lane| lane.joins.into()).collect();
    assert_eq!(joins, [[Right, Left], [Right, Left], [Right, Left], [Down, Left]]);
    assert_eq!(lanes[3].arrows, [(Right, Down)]);
}

#[test]
fn an_exit_inside_the_grid_joins_the_road_beyond_it_only_if_cars_drive_on() {
    let joins_right = |town: &Board| lanes(&town.level, &town.design)[1].joins.contains(Direction::Right);
    let beside = board("o o v").flow((1, 0), (1, 2), 1, 4.0).flow((0, 3), (-1, 3), 1, 4.0);
    assert!(!joins_right(&beside));
    assert!(joins_right(&beside.flow((1, 0), (-1, 3), 1, 4.0)));
}

#[test]
fn a_signal_is_added_as_given_and_only_on_cells_without_a_control() {
    let add = Edit::AddSignal { signal: board("1 o 2").design.signals.remove(0) };
    check(&board("o o o"), add.clone(), "1 o 2");
    let taken = Refusal::Forbidden(design::Violation::TwoControls(at(1, 3)));
    assert_eq!(refusal(&board("o o S"), add), taken);
}

fn one_way(cells: &[(i32, i32)]) -> Edit {
    Edit::OneWay { cells: cells.iter().map(|&(row, column)| at(row, column)).collect() }
}

#[test]
fn a_one_way_drag_turns_arrows_round_and_paves_nothing() {
    let eastward = one_way(&[(1, 1), (1, 2), (1, 3), (1, 4)]);
    check(&board("o <> < ."), eastward.clone(), "> > o .");
    check(&board("o o o o").flow((1, -1), (1, 0), 1, 4.0), eastward.clone(), "<> > > o");
    assert_eq!(refusal(&board(". . . ."), eastward.clone()), Refusal::NoRoad);

    let mut given = board("o < o o");
    given.level.prebuilt = given.design.roads.clone();
    check(&given, eastward, "> <> > o");
}

#[test]
fn a_one_way_drag_from_a_gate_that_serves_both_ways_leaves_the_way_out() {
    let from_the_gate = one_way(&[(1, 0), (1, 1), (1, 2), (1, 3), (1, 4)]);
    let eastward = || board("<> <> <>").flow((1, 0), (1, -1), 1, 4.0);
    check(&eastward().flow((1, -1), (1, 0), 1, 4.0), from_the_gate.clone(), "<> > >");
    check(&eastward(), from_the_gate, "> > >");
}

#[test]
fn a_one_way_drag_keeps_the_route_that_crosses_it() {
    let crossed = board(". o .\no o o\n. o .").flow((2, 0), (2, -1), 1, 4.0);
    check(&crossed, one_way(&[(1, 2), (2, 2), (3, 2)]), ". v .\no >v o\n. o .");
}

#[test]
fn a_branch_takes_its_arrow_along_but_a_bend_keeps_its_own() {
    check(&board(">v o\no ."), Edit::Remove { cell: at(2, 1) }, "> o\n. .");
    check(&board(">v o\no ."), Edit::Erase { cells: vec![at(2, 1)] }, "> o\n. .");
    check(&board("v .\no ."), Edit::Remove { cell: at(2, 1) }, "v .\n. .");
    check(&board("v .\n. ."), stroke(&[(1, 1), (1, 2)]), "> o\n. .");
}

#[test]
fn a_bridge_on_water_is_told_what_bridges_are_for() {
    let mut river = board(".");
    river.level.obstacles.insert(at(1, 1), Obstacle::Water);
    assert_eq!(refusal(&river, Edit::ToggleBridge { cell: at(1, 1) }), Refusal::BridgeOnWater);
    assert_eq!(refusal(&board("."), Edit::ToggleBridge { cell: at(1, 1) }), Refusal::NoRoad);
}

#[test]
fn two_streets_that_end_side_by_side_are_drawn_as_joined() {
    let streets = board("o o .\n. o o").flow((1, 0), (1, -1), 1, 4.0).flow((2, -1), (2, 0), 1, 4.0);
    let lanes = lanes(&streets.level, &streets.design);
    assert!(lanes[1].joins.contains(Direction::Down) && lanes[2].joins.contains(Direction::Up));
}
