//! What a hint says before it gives its change away.

use greenwave_traffic::analysis::run;
use greenwave_traffic::designer::{Coach, Hint, HintKind, Progress};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::generate::{Difficulty, generate};
use greenwave_traffic::*;

use crate::hints::{built, crossed, stroke};
use crate::support::*;

fn hint(level: &Level, design: &Design) -> Hint {
    Coach::default().hint(level, design, None, &Progress::default()).unwrap()
}

fn said(hint: &Hint) -> Vec<&str> {
    hint.clues.iter().map(|clue| clue.message.as_str()).collect()
}

#[test]
fn a_jam_gets_its_place_then_its_explanation_and_the_idea_of_the_cure() {
    let level = crossing(17_000, 40, 1.5);
    let design = crossed(&level);
    let (hint, loss) = (hint(&level, &design), run(&level, &design).failure.unwrap());
    let why = format!("{} Roads that cross on two levels never wait for each other.", loss.why);
    assert_eq!(said(&hint), ["Look at the junction at row 4, column 4.", &why]);
    assert_eq!(hint.clues[0].cells, loss.cells);
}

#[test]
fn a_broken_route_gets_its_end_and_the_reason() {
    let level = level(".. ..", 4000, &[((1, 0), (-1, 2), 5, 4.0)]);
    let design = built(&level, &[(1, 1), (1, 2), (2, 2)].map(|place| stroke([place])));
    let why = "The red cars can't reach their flag: no arrow turns them at row 1, column 2.";
    assert_eq!(said(&hint(&level, &design)), ["Look at row 1, column 2.", why]);
}

#[test]
fn a_hint_about_another_route_than_the_one_that_loses_says_why() {
    let level = crossing(17_000, 5, 4.0);
    let design = built(&level, &[stroke((0..=6).map(|row| (row, 4)))]);
    let (hint, loss) = (hint(&level, &design), run(&level, &design).failure.unwrap());
    assert!(loss.why.starts_with("The red cars"), "{}", loss.why);
    let why = format!(
        "{} Every route must be whole before anything else can help, and this one lacks least. \
         The blue cars can't reach their flag: their road ends at row 6, column 4.",
        loss.why
    );
    assert_eq!(said(&hint), ["Look at row 6, column 4.", &why]);
}

#[test]
fn a_saving_is_hinted_at_before_it_is_shown() {
    let level = level("... ...", 9000, &[((1, 0), (1, -1), 5, 4.0)]);
    let design = built(&level, &[stroke((0..=4).map(|column| (1, column))), stroke([(2, 2)])]);
    let hint = hint(&level, &design);
    assert_eq!(hint.kind, HintKind::Cheaper);
    assert_eq!(said(&hint), ["You can win for less. Look at row 2, column 2.", "No car needs that road."]);
}

#[test]
fn every_step_from_a_loss_repeats_its_explanation_and_goes_there_or_says_why_not() {
    const ELSEWHERE: [&str; 6] = [
        "can do without",
        "lacks least",
        "keep away from it",
        "by way of",
        "need room there",
        "nearest to yours",
    ];
    let (mut agreeing, mut elsewhere) = (0, 0);
    for seed in 0..4 {
        let made = generate(seed, Difficulty::Hard);
        let (level, mut design, mut coach) = (made.level, made.design, Coach::default());
        design.signals.clear();
        design.signs.clear();
        design = Edit::Erase { cells: design.roads.keys().step_by(25).copied().collect() }
            .apply(&level, &design)
            .unwrap();
        while let Some(loss) = run(&level, &design).failure {
            let hint = coach.hint(&level, &design, None, &Progress::default()).unwrap();
            let [look, why] = &hint.clues[..] else { panic!("{hint:?}") };
            assert!(why.message.starts_with(&loss.why), "{why:?} on {loss:?}");
            assert!(!look.cells.is_empty() && !why.message.contains(&hint.message));
            if ELSEWHERE.iter().any(|words| why.message.contains(words)) {
                elsewhere += 1;
            } else {
                let is_near = |a: &Cell| {
                    loss.cells.iter().any(|b| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) <= 2)
                };
                assert!(look.cells.iter().chain(&hint.cells).any(is_near), "{hint:?} on {loss:?}");
                agreeing += 1;
            }
            design = hint.edits.iter().fold(design, |design, edit| edit.apply(&level, &design).unwrap());
        }
    }
    assert!(agreeing > 0 && elsewhere > 0, "{agreeing} and {elsewhere}");
}
