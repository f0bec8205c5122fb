//! Moving, turning, mirroring, copying and deleting an area.

use greenwave_traffic::area::{Area, Motion};
use greenwave_traffic::edit::{Clip, Edit, Refusal};

use crate::board::*;

fn area(top: i32, left: i32, bottom: i32, right: i32) -> Area {
    Area::between(at(top, left), at(bottom, right))
}

fn moving(area: Area, motion: Motion) -> Edit {
    Edit::MoveArea { area, motions: vec![motion] }
}

fn shift(down: i16, right: i16) -> Motion {
    Motion::Shift { down, right }
}

fn pasting(from: &Board, area: Area, motion: Motion) -> Edit {
    Edit::Paste { clip: Clip::copy(&from.design, area).unwrap(), motions: vec![motion] }
}

#[test]
fn arrows_signs_bridges_and_phases_go_along() {
    let (corner, all) = (board(">1 vS\nB  <2"), area(1, 1, 2, 2));
    corner.after(moving(all, Motion::Turn)).is("B  v1\n^2 <S");
    corner.after(moving(all, Motion::Mirror)).is("vS <1\n>2 B");
    corner.after(moving(all, Motion::Flip)).is("B  <2\n>1 ^S");
    board(">1 vS .\nB <2 .").after(moving(all, shift(0, 1))).is(". >1 vS\n. B <2");
}

#[test]
fn an_area_turns_about_its_middle() {
    board(". . .\n> > o\n. . .").after(moving(area(2, 1, 2, 3), Motion::Turn)).is(". v .\n. v .\n. o .");
}

#[test]
fn a_signal_stays_one_when_some_of_its_lights_move_or_are_covered() {
    board("o1 o2 .").after(moving(area(1, 2, 1, 2), shift(0, 1))).is("o1 . o2");
    board("o1 o2 o3").after(moving(area(1, 3, 1, 3), shift(0, -1))).is("o1 o2 .");
}

#[test]
fn a_copy_of_part_of_a_signal_keeps_its_timing() {
    let town = board("o1 o2 .").greens(&[5.0, 9.0]);
    let signals = town.after(pasting(&town, area(1, 2, 1, 2), shift(0, 1))).design.signals;
    assert_eq!(
        signals,
        [town.design.signals[0].clone(), board(". . o2").greens(&[5.0, 9.0]).design.signals.remove(0)]
    );
}

#[test]
fn what_lands_on_a_road_replaces_it_but_keeps_a_crossing() {
    board("> > >\n<S v .\n. o .").after(moving(area(1, 1, 1, 3), shift(1, 0))).is(". . .\n> >v >\n. o .");
}

#[test]
fn the_levels_roads_stay_and_a_copy_of_them_costs_money() {
    let town = board("> .").all_prebuilt();
    assert_eq!(town.refusal(moving(area(1, 1, 1, 1), shift(0, 1))), Refusal::NothingToMove);
    assert_eq!(pasting(&town, area(1, 1, 1, 1), shift(0, 1)).trial(&town.level, &town.design).price, 1000);
    town.after(Edit::EraseArea { area: area(1, 1, 1, 2) }).is("> .");
}

#[test]
fn an_area_that_cannot_stand_is_refused() {
    let (mut town, first) = (board("oS # ."), area(1, 1, 1, 1));
    assert_eq!(town.refusal(moving(first, shift(0, 1))), Refusal::NotEditable);
    assert_eq!(town.refusal(moving(first, shift(i16::MIN, i16::MAX))), Refusal::NotEditable);
    assert_eq!(Clip::copy(&town.design, area(1, 2, i32::MAX, i32::MAX)), Err(Refusal::EmptyArea));
    let paste = pasting(&town, first, Motion::CentreOn { cell: at(1, 3) });
    town.level.budget = 2000;
    assert_eq!(town.refusal(paste.clone()), Refusal::TooDear { price: 1100, left: 900 });
    let mut plain = field(1, 3);
    plain.level.offer_only(&[]);
    assert_eq!(
        plain.refusal(paste).to_string(),
        "That can't be built: this level does not offer stop signs."
    );
}

#[test]
fn deleting_an_area_takes_all_that_is_in_it() {
    board("o1 o2 BS o").after(Edit::EraseArea { area: area(1, 2, 1, 3) }).is("o1 . . o");
}
