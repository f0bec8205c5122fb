//! Towns that grow.

use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::file::{read_design, salvage_design, write_design};

use crate::board::*;

/// Red crosses from the west at first, and blue from the north in the second stage.
fn town() -> Board {
    let mut town = field(3, 5).flow((2, 0), (2, -1), 3, 6.0).flow((0, 3), (-1, 3), 3, 6.0).starting(3.0);
    (town.level.budget, town.level.grants, town.level.flows[1].stage) = (6000, vec![1000], 2);
    town
}

fn stroke(stops: &[(i32, i32)]) -> Edit {
    Edit::Stroke { cells: line(stops) }
}

fn second_stage() -> Board {
    town().after(stroke(&[(2, 0), (2, 6)])).after(Edit::NextStage)
}

#[test]
fn a_stage_has_only_its_own_traffic_and_money_and_earns_no_star() {
    let first = town().after(stroke(&[(2, 0), (2, 6)]));
    let report = first.wins();
    assert_eq!((report.cars, report.stage, report.stages), (3, Some(1), Some(2)));
    assert_eq!(Par { cost: 9000, delay: 9.0 }.stars(&report).count(), 0);
    assert_eq!(first.refusal(stroke(&[(0, 3), (4, 3)])), Refusal::TooDear { price: 2000, left: 1000 });
    let report = second_stage().after(stroke(&[(0, 3), (4, 3)])).wins();
    assert!(report.completes_level() && report.cars == 6 && report.cost == 7000);
}

#[test]
fn only_a_winner_goes_on_and_there_is_no_stage_beyond_the_ends() {
    assert_eq!(town().refusal(Edit::NextStage), Refusal::StageNotWon);
    assert_eq!(town().refusal(Edit::PreviousStage), Refusal::NoSuchStage);
    assert_eq!(
        second_stage().after(stroke(&[(0, 3), (4, 3)])).refusal(Edit::NextStage),
        Refusal::NoSuchStage
    );
}

#[test]
fn earlier_roads_stay_until_the_player_goes_back() {
    let town = second_stage().after(stroke(&[(0, 3), (4, 3)]));
    assert_eq!(town.refusal(Edit::Remove { cell: at(2, 1) }), Refusal::Kept);
    let erased = town.after(Edit::Erase { cells: line(&[(1, 3), (3, 3)]) });
    assert!(erased.design.roads.keys().eq(second_stage().design.roads.keys()));
    assert_eq!(town.after(Edit::Clear).design, second_stage().design);
    assert_eq!(town.after(Edit::PreviousStage).after(Edit::Remove { cell: at(2, 1) }).design.roads.len(), 4);
}

#[test]
fn a_file_keeps_every_stage_and_is_refused_if_an_earlier_one_loses() {
    let Board { level, mut design } = second_stage().after(stroke(&[(0, 3), (4, 3)]));
    assert_eq!(read_design(&write_design(&design, &level), &level).unwrap().value, design);
    design.earlier[0].roads.remove(&at(2, 5));
    let text = write_design(&design, &level);
    assert!(read_design(&text, &level).unwrap_err()[0].message.contains("stage 1 doesn't win"));
    let salvaged = salvage_design(&text, &level);
    assert_eq!(salvaged, design.earlier[0]);
    assert!(!run(&level, &salvaged).is_won());
}
