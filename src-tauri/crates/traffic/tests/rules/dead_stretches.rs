//! What is offered for removal when a route is redrawn.

use greenwave_traffic::edit::{DeadStretch, Edit};

use crate::board::*;

fn stroke(stops: &[(i32, i32)]) -> Edit {
    Edit::Stroke { cells: line(stops) }
}

/// The board after the edits, and what is offered then.
fn offer(start: &Board, edits: &[Edit]) -> (Board, Option<DeadStretch>) {
    let mut designs = Vec::new();
    let end = edits.iter().fold(start.clone(), |board, edit| {
        designs.insert(0, board.design.clone());
        board.after(edit.clone())
    });
    let found = DeadStretch::find(&end.level, &end.design, designs);
    (end, found)
}

fn taken(start: &Board, edits: &[Edit]) -> Board {
    let (end, found) = offer(start, edits);
    let DeadStretch { cells, refund, .. } = found.expect("something should be offered");
    let tidied = end.after(Edit::Erase { cells });
    assert_eq!(refund, end.design.cost(&end.level) - tidied.design.cost(&end.level));
    tidied
}

fn straight(below: &str) -> Board {
    board(&format!(". . . . .\n> > > > >\n{below}")).flow((2, 0), (2, -1), 1, 4.0)
}

const DETOUR: [(i32, i32); 4] = [(2, 1), (1, 1), (1, 5), (2, 5)];

#[test]
fn a_short_cut_leaves_the_old_way_dead_with_its_signs() {
    let town = board("> >S v\n^ . >").flow((2, 0), (2, -1), 1, 4.0);
    taken(&town, &[stroke(&[(2, 1), (2, 3)])]).is(". . .\n> > >");
}

#[test]
fn a_longer_detour_offers_the_stretch_beside_it_even_when_drawn_in_parts() {
    let tidy = "> > > > v\n^ . . . >";
    taken(&straight(""), &[stroke(&DETOUR)]).is(tidy);
    let parts = [stroke(&[(2, 1), (1, 1), (1, 3)]), stroke(&[(1, 3), (1, 5), (2, 5)])];
    assert_eq!(offer(&straight(""), &parts[..1]).1, None);
    taken(&straight(""), &parts).is(tidy);
}

#[test]
fn a_route_may_be_cut_first_and_redrawn_afterwards() {
    let edits = [Edit::Remove { cell: at(2, 3) }, stroke(&DETOUR)];
    assert_eq!(offer(&straight(""), &edits[..1]).1, None);
    taken(&straight(""), &edits).is("> > > > v\n^ . . . >");
}

#[test]
fn what_another_route_uses_stays() {
    let town = straight(". . . ^ .").flow((-1, 4), (2, -1), 1, 4.0);
    taken(&town, &[stroke(&DETOUR)]).is("> > > > v\n^ . . > >\n. . . ^ .");
}

#[test]
fn what_an_unfinished_road_needs_stays() {
    taken(&straight(". . ^ . ."), &[stroke(&DETOUR)]).is("> > > > v\n^ . > > >\n. . ^ . .");
    let branched = straight(". . . . .").after(stroke(&[(2, 2), (3, 2)]));
    taken(&branched, &[stroke(&DETOUR)]).is("> > > > v\n^> v . . >\n. o . . .");
}

#[test]
fn a_road_that_only_crosses_a_route_twice_redraws_nothing() {
    assert_eq!(offer(&straight(". . . . ."), &[stroke(&[(3, 2), (1, 2), (1, 4), (3, 4)])]).1, None);
}

#[test]
fn the_levels_own_roads_and_a_first_drawing_are_never_offered() {
    assert_eq!(offer(&straight("").all_prebuilt(), &[stroke(&DETOUR)]).1, None);
    let begun = board(". . . . .\n> > o . .").flow((2, 0), (2, -1), 1, 4.0);
    assert_eq!(offer(&begun, &[stroke(&[(2, 1), (1, 1), (1, 5), (2, 5), (2, 6)])]).1, None);
}
