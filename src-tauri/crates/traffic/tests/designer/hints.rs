use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::designer::{Coach, Hint, HintKind, NoDesign, Progress};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::generate::{Difficulty, generate};
use greenwave_traffic::*;
use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::support::*;

pub fn built(level: &Level, edits: &[Edit]) -> Design {
    edits.iter().fold(level.blank_design(), |design, edit| edit.apply(level, &design).unwrap())
}

pub fn stroke(places: impl IntoIterator<Item = Place>) -> Edit {
    Edit::Stroke { cells: places.into_iter().map(at).collect() }
}

/// Takes one hint, and checks that its edits are allowed and cost what it says.
fn take(coach: &mut Coach, level: &Level, design: &mut Design, par: Option<Par>) -> Hint {
    let hint = coach.hint(level, design, par, &Progress::default()).unwrap();
    let before = design.cost(level);
    for edit in &hint.edits {
        *design = edit.apply(level, design).unwrap_or_else(|refusal| panic!("{refusal} in {hint:?}"));
    }
    assert_eq!(design.cost(level) - before, hint.price);
    assert_eq!(hint.cells.is_empty(), hint.kind == HintKind::NothingBetter);
    hint
}

/// Follows hints until the design wins, and returns what they said.
fn follow(level: &Level, design: &mut Design) -> Vec<String> {
    let (mut coach, mut said) = (Coach::default(), Vec::new());
    while !run(level, design).is_won() {
        said.push(take(&mut coach, level, design, None).message);
        assert!(said.len() < 60, "{said:#?}");
    }
    said
}

pub fn crossed(level: &Level) -> Design {
    built(level, &[stroke((0..=8).map(|column| (4, column))), stroke((0..=8).map(|row| (row, 4)))])
}

#[test]
fn hints_build_a_level_from_nothing_a_road_at_a_time() {
    let level = crossing(17_000, 40, 1.5);
    let expected = [
        "Build a road for the red cars from the left gate of row 4 to their flag.",
        "Build a road for the blue cars from the top gate of column 4 to their flag.",
        "Build a bridge at row 4, column 4, so that the two flows never meet.",
    ];
    assert_eq!(follow(&level, &mut level.blank_design()), expected);
}

#[test]
fn a_hint_finishes_the_players_detour_instead_of_starting_again() {
    let level = level("..... ..... .....", 20_000, &[((1, 0), (1, -1), 5, 4.0)]);
    let mut design = built(&level, &[stroke([(1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (3, 4), (3, 5)])]);
    let said = follow(&level, &mut design);
    assert_eq!(said, ["Build a road for the red cars from row 3, column 5 to their flag."]);
    assert_eq!(design.cost(&level), 9000);
}

#[test]
fn a_missing_arrow_is_all_that_a_hint_asks_for() {
    let level = level(".. ..", 4000, &[((1, 0), (-1, 2), 5, 4.0)]);
    let mut design = built(&level, &[(1, 1), (1, 2), (2, 2)].map(|place| stroke([place])));
    assert_eq!(follow(&level, &mut design), ["Point an arrow down at row 1, column 2 for the red cars."]);
}

#[test]
fn a_jammed_crossing_gets_lights_and_bad_lights_get_a_better_plan() {
    let mut level = crossing(14_000, 40, 4.5);
    level.tools = [Tool::Light].into();
    let mut design = crossed(&level);
    let said = follow(&level, &mut design);
    assert!(
        matches!(&said[..], [it] if it.starts_with("Put lights on the junction at row 4, column 4")),
        "{said:?}"
    );
    design.signals[0].adaptive = false;
    design.signals[0].phases[0].duration = 900;
    let said = follow(&level, &mut design);
    assert!(matches!(&said[..], [it] if it.contains("the lights at the junction")), "{said:?}");
    assert_eq!(design.roads, crossed(&level).roads);
}

#[test]
fn a_hint_names_the_signs_that_its_lights_replace_and_who_gets_each_green() {
    let mut level = crossing(14_000, 40, 4.5);
    level.tools = [Tool::Stop, Tool::Light].into();
    let stop = Edit::ToggleSign { cell: at((4, 3)), sign: Sign::Stop };
    let mut design = stop.apply(&level, &crossed(&level)).unwrap();
    level.flows.iter_mut().for_each(|flow| flow.interval_ms = 4000);
    let said = follow(&level, &mut design).concat();
    for words in [
        "s for cars from the left",
        "s for cars from the top",
        "That removes the stop sign at row 4, column 3.",
    ] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn only_as_much_waste_is_sold_as_the_win_needs() {
    let level = level("..... ..... ..... ..... .....", 10_000, &[((1, 0), (1, -1), 5, 4.0)]);
    let row = |row| stroke((1..=5).map(move |column| (row, column)));
    let mut design = built(&level, &[row(3), row(5)]);
    let said = follow(&level, &mut design);
    assert!(said[0].ends_with("The money is needed elsewhere."), "{said:?}");
    assert_eq!([3, 5].map(|row| design.roads.contains_key(&at((row, 3)))), [true, false]);
}

/// Spends the budget on strokes, signs, bridges and lights at random, on top of `design`.
fn squander(level: &Level, mut design: Design, seed: u64) -> Design {
    let mut random = Pcg32::new(seed, 0);
    let mut below = |bound: i32| (random.next_u32() % bound as u32) as i32;
    for _ in 0..300 {
        let cell = at((1 + below(level.rows), 1 + below(level.columns)));
        let direction = Direction::ALL[below(4) as usize];
        let edit = match below(12) {
            0 => Edit::ToggleBridge { cell },
            1 => Edit::ToggleSign { cell, sign: Sign::Stop },
            2 => Edit::InstallSignal { cell },
            3 | 4 => Edit::ToggleArrow { cell, direction },
            _ => Edit::Stroke { cells: (0..=below(6)).map(|cells| cell.moved(direction, cells)).collect() },
        };
        design = edit.apply(level, &design).unwrap_or(design);
    }
    design
}

#[test]
fn following_hints_wins_even_after_the_budget_is_wasted() {
    for seed in 0..6 {
        let made = generate(seed, [Difficulty::Easy, Difficulty::Medium][seed as usize % 2]);
        let start = if seed % 3 == 0 { made.design } else { made.level.blank_design() };
        let mut design = squander(&made.level, start, seed);
        assert!(made.level.budget - design.cost(&made.level) < 1000);
        assert!(!follow(&made.level, &mut design).is_empty());
    }
}

#[test]
fn asking_twice_gives_the_same_hint() {
    let (level, mut coach) = (crossing(17_000, 5, 4.0), Coach::default());
    let mut ask = || coach.hint(&level, &level.blank_design(), None, &Progress::default());
    assert_eq!(ask().unwrap(), ask().unwrap());
}

#[test]
fn a_winning_design_is_made_cheaper_until_nothing_is_left_to_gain() {
    let level = level("... ... ...", 20_000, &[((1, 0), (1, -1), 5, 4.0)]);
    let mut design = built(&level, &[stroke([(1, 1), (2, 1), (2, 2), (2, 3), (1, 3), (1, 4)])]);
    let mut coach = Coach::default();
    let hint = take(&mut coach, &level, &mut design, None);
    assert_eq!((hint.kind, wins(&level, &design).cost), (HintKind::Cheaper, 3000));
    assert!(hint.message.starts_with("You can win for $2,000 less."));
    assert_eq!(take(&mut coach, &level, &mut design, None).kind, HintKind::NothingBetter);
}

#[test]
fn a_winning_design_is_made_quicker_with_the_money_that_its_par_leaves() {
    let level = crossing(17_000, 5, 9.0);
    let mut design = crossed(&level);
    let before = wins(&level, &design).mean_delay;
    assert_eq!(take(&mut Coach::default(), &level, &mut design, None).kind, HintKind::NothingBetter);
    assert_eq!(
        take(&mut Coach::default(), &level, &mut design, Some(Par { cost: 17_000, delay: 0.0 })).kind,
        HintKind::Quicker
    );
    assert!(wins(&level, &design).mean_delay < before);
}

#[test]
fn a_hint_says_when_a_level_cannot_be_won_and_can_be_cancelled() {
    let ask = |level: &Level, progress| Coach::default().hint(level, &level.blank_design(), None, progress);
    let (going, cancelled) = (Progress::default(), Progress::default());
    cancelled.cancel();
    assert!(matches!(ask(&crossing(1000, 5, 4.0), &going), Err(NoDesign::Impossible(_))));
    assert_eq!(ask(&crossing(17_000, 5, 4.0), &cancelled), Err(NoDesign::Cancelled));
}
