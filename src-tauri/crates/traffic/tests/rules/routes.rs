use greenwave_traffic::route::Break;

use crate::board::*;

#[test]
fn cars_go_straight_unless_an_arrow_turns_them() {
    let routes = board("o v o\n. o .").flow((1, 0), (-1, 2), 1, 4.0).flow((1, 0), (1, -1), 1, 4.0).routes();
    assert_eq!((&routes[0].cells, routes[0].broken), (&vec![at(1, 1), at(1, 2), at(2, 2)], None));
    assert_eq!(routes[1].broken, Some(Break::WrongExit));
}

#[test]
fn ties_go_to_straight_then_right() {
    let straight = board(">v v\n> >").flow((1, 0), (2, -1), 1, 4.0);
    assert_eq!(straight.routes()[0].cells, [at(1, 1), at(1, 2), at(2, 2)]);
    let right = board(
        ">  > v
         ^v # >
         >  > ^",
    );
    assert_eq!(right.flow((2, 0), (2, -1), 1, 4.0).routes()[0].cells[1], at(3, 1));
}

#[test]
fn a_broken_route_says_where_and_why_it_stops() {
    for (picture, end, reason) in [
        (". o o\n. . .", at(1, 0), Break::RoadEnds),
        ("o o .\n. . .", at(1, 2), Break::RoadEnds),
        ("o < o\n. . .", at(1, 2), Break::WrongWay),
        ("o > v\n. ^ <", at(1, 2), Break::Circle),
    ] {
        let route = &board(picture).flow((1, 0), (2, -1), 1, 4.0).routes()[0];
        assert_eq!((route.end(), route.broken), (end, Some(reason)), "{picture}");
    }
}

#[test]
fn an_exit_inside_the_grid_works_from_any_side_once_it_is_paved() {
    let paved = board("o o o").flow((1, 0), (1, 2), 2, 4.0).flow((1, -1), (1, 2), 2, 4.0);
    assert_eq!(paved.routes()[1].cells, [at(1, 3), at(1, 2)]);
    paved.wins();
    assert!(!board("o . o").flow((1, 0), (1, 2), 1, 4.0).routes()[0].is_connected());
}

#[test]
fn nobody_turns_on_a_bridge() {
    let routes = board("o Bv o\n. o .").flow((1, 0), (-1, 2), 1, 4.0).flow((1, 0), (1, -1), 1, 4.0).routes();
    assert_eq!([routes[0].is_connected(), routes[1].is_connected()], [false, true]);
}

#[test]
fn a_colour_that_leaves_by_its_own_entrance_needs_a_loop() {
    assert!(!board("o").flow((1, 0), (1, 0), 1, 4.0).routes()[0].is_connected());
    let looped = board("<> v\n^ <").flow((1, 0), (1, 0), 1, 4.0);
    assert_eq!(looped.routes()[0].cells.len(), 5);
    looped.wins();
}
