//! Hints and solutions, asked for the way the window does.

use std::sync::atomic::AtomicBool;

use greenwave_game::Fault;
use greenwave_game::campaign::{Stage, chapters, stage, stages};
use greenwave_game::table::{SlotChange, Table};
use greenwave_game::traffic::Playback;
use greenwave_traffic::analysis::{AdviceKind, advice, run};
use greenwave_traffic::designer::HintKind;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::time::ticks;
use greenwave_traffic::{Cell, Design};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// The brief's example with the start of a road.
fn begun() -> Table {
    let mut table = Table::default();
    table.open_built_in("brief-example").unwrap();
    let cells = (9..=13).rev().map(|column| Cell::new(2, column)).collect();
    table.traffic().unwrap().edit(&Edit::Stroke { cells }).unwrap();
    table
}

#[test]
fn hints_lead_to_a_win_and_each_is_one_step_to_undo() {
    let mut table = begun();
    let session = table.traffic().unwrap();
    let start = session.design().clone();
    let hints = std::iter::from_fn(|| {
        let hint = session.adviser().hint(&GO_ON, drop).unwrap();
        (hint.kind == HintKind::Step).then(|| session.edit_all(&hint.edits).unwrap())
    });
    let taken = hints.take(10).count();
    assert!(run(session.level(), session.design()).is_won());
    (0..taken).for_each(|_| session.undo());
    assert_eq!(session.design(), &start);
}

fn opened(stage: &Stage) -> Table {
    let mut table = Table::default();
    table.open_built_in(&stage.id).unwrap();
    table
}

fn draw(table: &mut Table, places: impl Iterator<Item = (i32, i32)>) {
    let cells = places.map(|(row, column)| Cell::new(row, column)).collect();
    table.traffic().unwrap().edit(&Edit::Stroke { cells }).unwrap();
}

/// Checks `design` on the seeds that the designer tries, and on 20 that it never does.
fn wins_without_luck(stage: &Stage, design: &Design) {
    let loses = |later: &u64| {
        let mut level = stage.level.clone();
        level.seed = level.seed.wrapping_add(*later);
        !run(&level, design).is_won()
    };
    assert_eq!((0..=24).find(loses), None, "{}", stage.id);
    let lost = (1000..1020).filter(loses).count();
    assert!(lost <= 3, "{} loses on {lost} of 20 other seeds", stage.id);
}

/// Takes hints until one design has every star, which leaves nothing to warn about, and returns what they said.
fn hints_to_every_star(table: &mut Table, stage: &Stage) -> Vec<String> {
    let (mut earned, mut said) = (0, Vec::new());
    while earned < 3 {
        let hint = table.adviser().unwrap().hint(&GO_ON, drop).unwrap();
        let session = table.traffic().unwrap();
        session.edit_all(&hint.edits).unwrap();
        let stars = stage.stars(&run(session.level(), session.design())).count();
        assert!(stars >= earned && said.len() < 30 && !hint.edits.is_empty(), "{}: {hint:?}", stage.id);
        let warnings = advice(session.level(), session.design());
        assert!(warnings.iter().all(|it| it.kind != AdviceKind::CrossingGreens), "{}: {hint:?}", stage.id);
        if stars > 0 {
            wins_without_luck(stage, session.design());
        }
        earned = stars;
        said.push(hint.message);
    }
    assert_eq!(advice(&stage.level, table.traffic().unwrap().design()), [], "{}", stage.id);
    said
}

#[test]
fn hints_lead_to_every_star_of_the_first_six_chapters_without_giving_one_up() {
    for stage in chapters()[..6].iter().flat_map(|chapter| &chapter.stages).filter(|stage| !stage.is_hard) {
        hints_to_every_star(&mut opened(stage), stage);
    }
}

fn hints_win(stage: &Stage) -> bool {
    let mut table = opened(stage);
    (0..60).any(|_| {
        let Ok(hint) = table.adviser().unwrap().hint(&GO_ON, drop) else { return false };
        let session = table.traffic().unwrap();
        session.edit_all(&hint.edits).unwrap();
        run(session.level(), session.design()).completes_level()
    })
}

#[test]
fn hints_win_with_each_kind_of_traffic_and_where_no_search_does() {
    let searched = ["quarry-road", "bus-gate", "milk-train", "library-steps", "far-shore"];
    for id in searched.into_iter().chain([
        "station-street",
        "final-whistle",
        "hand-me-down",
        "kingsmere",
        "church-path",
        "about-turn",
    ]) {
        assert!(hints_win(stage(id).unwrap()), "{id}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn hints_win_every_level() {
    let lost = stages().inspect(|stage| println!("{}", stage.id)).filter(|stage| !hints_win(stage));
    assert_eq!(Vec::from_iter(lost.map(|stage| &stage.id).inspect(|id| println!("{id} is lost"))), [""; 0]);
}

#[test]
fn a_solution_does_not_win_by_luck_where_the_design_behind_the_par_does() {
    for stage in ["three-ways", "four-corners", "match-day", "greenwave-city"].map(|id| stage(id).unwrap()) {
        let mut table = opened(stage);
        let solution = table.adviser().unwrap().solution(&GO_ON, drop).unwrap();
        table.demonstrate(solution).unwrap();
        table.adopt_watched().unwrap();
        wins_without_luck(stage, table.traffic().unwrap().design());
    }
}

#[test]
fn several_edits_are_made_together_or_not_at_all() {
    let mut table = begun();
    let session = table.traffic().unwrap();
    let start = session.design().clone();
    let edits = [Cell::new(1, 1), Cell::new(5, 3)].map(|cell| Edit::Stroke { cells: vec![cell] });
    assert!(session.edit_all(&edits).is_err());
    assert_eq!(session.design(), &start);
}

#[test]
fn a_solution_leaves_the_design_alone_until_it_is_adopted() {
    let mut table = begun();
    let own = table.traffic().unwrap().design().clone();
    let solution = table.traffic().unwrap().adviser().solution(&GO_ON, drop).unwrap();
    assert!(solution.report().is_won());
    table.demonstrate(solution).unwrap();
    assert_eq!(table.traffic().unwrap().design(), &own);

    table.adopt_watched().unwrap();
    let session = table.traffic().unwrap();
    assert_eq!(run(session.level(), session.design()).cost, 17_000);
    table.change_slots(SlotChange::Switch { name: "Design 1".into() }).unwrap();
    assert_eq!(table.traffic().unwrap().design(), &own);
    table.change_slots(SlotChange::Switch { name: "Solution".into() }).unwrap();
    assert_ne!(table.traffic().unwrap().design(), &own);
}

#[test]
fn a_cancelled_search_says_so() {
    let (adviser, stop) = (begun().traffic().unwrap().adviser(), AtomicBool::new(true));
    assert_eq!(adviser.hint(&stop, drop).err(), Some(Fault::Cancelled));
    assert_eq!(adviser.solution(&stop, drop).err(), Some(Fault::Cancelled));
}

#[test]
fn a_solution_is_found_where_a_detour_works_only_with_its_bridge() {
    let mut table = Table::default();
    table.open_built_in("bypass").unwrap();
    assert!(table.traffic().unwrap().adviser().solution(&GO_ON, drop).unwrap().report().is_won());
}

#[test]
fn starting_over_brings_back_what_the_lesson_needs() {
    let mut table = Table::default();
    table.open_built_in("green-wave").unwrap();
    let starter = table.traffic().unwrap().design().clone();
    table.traffic().unwrap().edit(&Edit::RemoveSignal { index: 0 }).unwrap();
    table.start_over().unwrap();
    assert_eq!(table.traffic().unwrap().design(), &starter);
}

#[test]
fn a_lesson_is_over_once_its_level_has_been_won() {
    let mut table = Table::default();
    table.open_built_in("first-street").unwrap();
    let session = table.traffic().unwrap();
    session.edit(&Edit::Stroke { cells: (1..=9).map(|column| Cell::new(3, column)).collect() }).unwrap();
    let won = Playback::record(session.level().clone(), session.design(), &GO_ON).unwrap();
    assert!(table.guidance().unwrap().unwrap().lesson.is_some());
    table.watch(won).unwrap();
    assert!(table.guidance().unwrap().unwrap().lesson.is_none());
}

#[test]
fn the_solution_of_the_first_level_with_lights_has_them_take_turns() {
    let mut table = Table::default();
    table.open_built_in("first-light").unwrap();
    let solution = table.traffic().unwrap().adviser().solution(&GO_ON, drop).unwrap();
    assert!(solution.report().is_won());
    table.demonstrate(solution).unwrap();
    table.adopt_watched().unwrap();
    let session = table.traffic().unwrap();
    assert_eq!((session.design().signals.len(), advice(session.level(), session.design())), (1, vec![]));
}

#[test]
fn a_solution_earns_every_star_where_a_cheaper_one_would_dodge_the_lesson() {
    for stage in ["home-for-tea", "fountain-square", "bypass", "green-wave"].map(|id| stage(id).unwrap()) {
        let solution = opened(stage).adviser().unwrap().solution(&GO_ON, drop).unwrap();
        assert_eq!(stage.stars(solution.report()).count(), 3, "{}", stage.id);
    }
}

#[test]
fn hints_on_the_green_wave_set_the_offsets_of_its_lesson() {
    let wave = stage("green-wave").unwrap();
    let mut table = opened(wave);
    hints_to_every_star(&mut table, wave);
    let mut taught = wave.starter.clone();
    (taught.signals[1].offset, taught.signals[2].offset) = (ticks(4.0), ticks(8.0));
    assert_eq!(table.traffic().unwrap().design(), &taught);
}

#[test]
fn hints_for_a_busy_junction_never_make_crossing_lights_green_together() {
    let stage = stage("three-ways").unwrap();
    let mut table = opened(stage);
    let (bottom, right) = (stage.level.rows + 1, stage.level.columns + 1);
    draw(&mut table, (0..=right).map(|column| (4, column)));
    draw(&mut table, (0..=right).rev().map(|column| (3, column)));
    draw(&mut table, (3..=bottom).rev().map(|row| (row, 8)));
    draw(&mut table, (3..=bottom).map(|row| (row, 7)));
    hints_to_every_star(&mut table, stage);
}

#[test]
fn hints_for_a_jam_go_straight_to_signs_that_earn_every_star() {
    let stage = stage("pecking-order").unwrap();
    let mut table = opened(stage);
    draw(&mut table, (0..=stage.level.columns + 1).map(|column| (4, column)));
    draw(&mut table, (0..=9).map(|row| (row, 7)));
    draw(&mut table, (6..=9).rev().map(|row| (row, 9)));
    draw(&mut table, (3..=9).rev().map(|column| (6, column)));
    draw(&mut table, (0..=6).rev().map(|row| (row, 3)));
    let said = hints_to_every_star(&mut table, stage);
    assert!(said.len() <= 3 && said[0].contains("yield sign"), "{said:?}");
}
