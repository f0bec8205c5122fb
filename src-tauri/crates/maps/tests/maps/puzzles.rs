//! What the designer makes of a cutout.

use greenwave_maps::{NoLevel, Progress, Puzzle};
use greenwave_traffic::analysis::run;
use greenwave_traffic::designer::{self, is_sturdy, plain_designs};
use greenwave_traffic::file::{read_design, read_level, write_design, write_level};

use crate::town::{STUTTGART, Town};

/// Its files read back without a warning, and its solution earns three stars without luck.
fn proven(town: &Town) -> Puzzle {
    let puzzle = town.cutout().puzzle(&Progress::default()).unwrap();
    let read = read_level(&write_level(&puzzle.level), "").unwrap();
    assert_eq!((&read.value, read.warnings), (&puzzle.level, Vec::new()));
    let solution = read_design(&write_design(&puzzle.solution, &puzzle.level), &read.value).unwrap().value;
    assert_eq!(read.value.briefing.par.unwrap().stars(&run(&read.value, &solution)).count(), 3);
    assert!(is_sturdy(&read.value, &solution, &designer::Progress::default()));
    puzzle
}

#[test]
fn a_crossroads_is_winnable_but_not_by_a_plain_design() {
    let Puzzle { level, is_easy, .. } = proven(&Town::plain());
    assert!(!is_easy);
    for plain in plain_designs(&level).unwrap() {
        let report = run(&level, &plain.design);
        assert!(!report.is_won() || report.cost > level.budget, "{} wins", plain.name);
    }
}

#[test]
fn a_lone_street_is_a_level_too_and_always_the_same_one() {
    let town = Town::at(STUTTGART).way(&[(-200.0, 0.0), (200.0, 0.0)], "highway=residential");
    let (one, other) = (proven(&town), proven(&town));
    assert!(one.is_easy);
    assert_eq!((one.level, one.solution), (other.level, other.solution));
}

#[test]
fn it_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(Town::plain().cutout().puzzle(&progress).unwrap_err(), NoLevel::Cancelled);
}
