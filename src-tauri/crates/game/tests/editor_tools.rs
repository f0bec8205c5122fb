//! The traffic editor's areas, starter designs and pars. Edits are written as the page sends them.

use std::fs;
use std::sync::atomic::AtomicBool;

use greenwave_game::editor::{DraftEdit, DraftStart, Editor, assess, suggest_par};
use greenwave_game::open::Opened;
use greenwave_game::{Fault, Game};
use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::area::Area;
use greenwave_traffic::designer::NoDesign;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::file::{read_level, write_level};
use greenwave_traffic::{Cell, Design, Level, Obstacle, Piece};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn at(row: i32, column: i32) -> Value {
    json!({"row": row, "column": column})
}

fn row(row: i32, columns: impl IntoIterator<Item = i32>) -> Value {
    columns.into_iter().map(|column| at(row, column)).collect()
}

fn typed(edit: Value) -> DraftEdit {
    serde_json::from_value(json!({"to": "traffic", "edit": edit})).unwrap()
}

fn attempt(editor: &mut Editor, edit: Value) -> Result<(), Fault> {
    editor.edit(&typed(edit))
}

/// Returns what the editor says about it.
#[track_caller]
fn edit(editor: &mut Editor, edit: Value) -> String {
    attempt(editor, edit).unwrap();
    editor.view().loss.unwrap_or_default()
}

fn shift(area: Value, down: i32, right: i32) -> Value {
    json!({"kind": "move-area", "area": area, "motions": [{"kind": "shift", "down": down, "right": right}]})
}

fn editing(level: Value) -> Editor {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.json");
    fs::write(&path, level.to_string()).unwrap();
    let mut game = Game::default();
    game.open_file(&path).unwrap();
    game.start_draft(DraftStart::OpenLevel).unwrap()
}

/// Red cars cross six columns on row 2, and blue cars five rows in column 4.
fn crossing() -> Editor {
    editing(json!({"grid": {"rows": 5, "column": 6}, "cars": [
        {"color": "red", "entrances": [at(2, 0)], "exit": at(2, -1)},
        {"color": "blue", "entrances": [at(-1, 4)], "exit": at(0, 4)},
    ]}))
}

fn pave(editor: &mut Editor, cells: Value) {
    edit(editor, json!({"kind": "build", "edit": {"kind": "stroke", "cells": cells}}));
}

/// The [`crossing`] with red's road given, and a starter: blue's road, and a stop sign on red's.
fn with_starter() -> Editor {
    let mut editor = crossing();
    pave(&mut editor, row(2, 0..=7));
    let level = level(&editor);
    let edits = [
        Edit::Stroke { cells: (0..=6).rev().map(|row| Cell::new(row, 4)).collect() },
        Edit::Place { cell: Cell::new(2, 3), piece: Piece::Stop },
    ];
    let design = edits.iter().fold(level.blank_design(), |design, edit| edit.apply(&level, &design).unwrap());
    editor.set_starter(&design).unwrap();
    editor
}

fn level(editor: &Editor) -> Level {
    let Ok(Opened::Traffic(level)) = editor.level() else { panic!("{:?}", editor.view().lacks) };
    level
}

fn starter(editor: &Editor) -> Design {
    level(editor).briefing.starter.expect("a starter")
}

fn is_connected(editor: &Editor) -> bool {
    let view = json!(editor.view().draft);
    view["prebuilt"]["routes"].as_array().unwrap().iter().filter(|it| it["connected"] == true).count() == 2
}

#[test]
fn an_area_moves_with_all_that_is_in_it() {
    let mut editor = with_starter();
    edit(&mut editor, json!({"kind": "place-landmark", "landmark": "inn", "area": [at(4, 1), at(5, 2)]}));
    edit(&mut editor, json!({"kind": "paint", "obstacle": "building", "cells": [at(3, 1)]}));
    edit(&mut editor, json!({"kind": "toggle-walkers", "from": at(3, 1), "to": at(4, 1)}));
    edit(&mut editor, json!({"kind": "place-label", "cell": at(1, 1), "text": "Mill"}));
    edit(&mut editor, json!({"kind": "toggle-railway", "track": {"column": 6}}));
    let before = level(&editor);

    let mirror = json!({"kind": "move-area", "area": [at(0, 0), at(6, 7)], "motions": [{"kind": "mirror"}]});
    assert_eq!(edit(&mut editor, mirror.clone()), "");
    let after = level(&editor);
    assert_eq!((after.flows[0].entrances[0], after.flows[1].exit), (Cell::new(2, 7), Cell::new(0, 3)));
    assert_eq!(after.setting.landmarks[0].area, Area::between(Cell::new(4, 5), Cell::new(5, 6)));
    assert_eq!((after.setting.labels[0].cell(), after.walkers[0].from), (Cell::new(1, 6), Cell::new(3, 6)));
    assert!(after.railways[0].track.contains(Cell::new(1, 1)));
    assert_eq!(starter(&editor).sign_at(Cell::new(2, 4)), Some(Piece::Stop));
    assert!(is_connected(&editor));
    edit(&mut editor, mirror);
    assert_eq!(level(&editor), before);
}

#[test]
fn an_area_that_is_moved_on_gives_back_what_it_covered_and_cant_leave_the_grid() {
    let mut editor = crossing();
    edit(&mut editor, json!({"kind": "fill", "obstacle": "water", "area": [at(4, 1), at(5, 1)]}));
    pave(&mut editor, row(4, 2..=2));
    let pond = json!([at(4, 1), at(5, 1)]);
    edit(&mut editor, shift(pond.clone(), 0, 1));
    assert!(level(&editor).prebuilt.is_empty());
    editor.revise(&typed(shift(pond.clone(), 0, 2))).unwrap();
    let moved = level(&editor);
    assert_eq!(Vec::from_iter(moved.obstacles.into_keys()), [Cell::new(4, 3), Cell::new(5, 3)]);
    assert_eq!(moved.prebuilt.len(), 1);

    let sketch = editor.sketch(&serde_json::from_value(shift(pond, 1, 2)).unwrap(), true);
    assert_eq!(sketch.refusal.unwrap(), "That would leave the grid.");
    assert_eq!(sketch.area, Some(Area::between(Cell::new(5, 3), Cell::new(6, 3))));
}

#[test]
fn a_moved_obstacle_keeps_what_its_file_said() {
    let mut editor = editing(json!({
        "grid": {"rows": 2, "column": 3, "uneditable": [{"row": 2, "column": 1, "type": "lava", "heat": 9}]},
        "cars": [{"color": "red", "entrances": [at(1, 0)], "exit": at(1, -1)}],
    }));
    edit(&mut editor, shift(json!([at(2, 1), at(2, 1)]), 0, 2));
    let written: Value = serde_json::from_str(&write_level(&level(&editor))).unwrap();
    let lava = &written["grid"]["uneditable"][0];
    assert_eq!((&lava["type"], &lava["heat"]), (&json!("lava"), &json!(9)));
    assert_eq!(level(&editor).obstacles[&Cell::new(2, 3)], Obstacle::Other);
}

#[test]
fn a_copy_keeps_the_given_roads_apart_from_the_starter() {
    let clip = with_starter().copy_area(Area::between(Cell::new(1, 3), Cell::new(2, 4))).unwrap();
    let mut editor = crossing();
    assert!(editor.copy_area(Cell::new(1, 1).into()).is_err());
    edit(
        &mut editor,
        json!({"kind": "paste", "clip": clip, "motions": [{"kind": "shift", "down": 2, "right": 0}]}),
    );
    let level = level(&editor);
    assert_eq!(Vec::from_iter(level.prebuilt.keys().copied()), [Cell::new(4, 3), Cell::new(4, 4)]);
    assert_eq!(starter(&editor).cost(&level), Piece::Road.price() + Piece::Stop.price());
}

#[test]
fn a_grid_that_grows_keeps_its_gates_on_their_roads() {
    let mut editor = with_starter();
    edit(&mut editor, json!({"kind": "place-landmark", "landmark": "inn", "area": [at(4, 7), at(4, 8)]}));
    let before = level(&editor);
    assert_eq!(edit(&mut editor, json!({"kind": "resize", "rows": 8, "columns": 9})), "");
    let grown = level(&editor);
    assert_eq!((grown.prebuilt.len(), starter(&editor).roads.len()), (9, 16));
    assert_eq!(grown.setting.landmarks[0].area.first(), Cell::new(4, 10));
    assert!(is_connected(&editor));
    edit(&mut editor, json!({"kind": "resize", "rows": 5, "columns": 6}));
    assert_eq!(level(&editor), before);
}

#[test]
fn a_duplicate_comes_as_the_next_wave() {
    let mut editor = crossing();
    edit(&mut editor, json!({"kind": "set-demand", "flow": 0, "figure": "start", "value": 3}));
    edit(&mut editor, json!({"kind": "duplicate-flow", "flow": 0}));
    let mut flows = level(&editor).flows;
    assert_eq!(std::mem::replace(&mut flows[2].start_ms, 3000), 23_000);
    assert_eq!(flows[2], flows[0]);
}

#[test]
fn the_editor_says_what_an_edit_does_to_the_starter() {
    let mut editor = with_starter();
    let one = "That has removed 1 piece of the starter design. Undo brings it back.";
    assert_eq!(edit(&mut editor, json!({"kind": "toggle-piece", "piece": "stop"})), one);
    editor.undo();
    assert_eq!(edit(&mut editor, json!({"kind": "paint", "obstacle": "tree", "cells": [at(5, 4)]})), one);
    editor.undo();
    assert_eq!(edit(&mut editor, json!({"kind": "erase", "cells": [at(2, 3)]})), one);
    assert!(!starter(&editor).roads.contains_key(&Cell::new(2, 3)));
    editor.undo();

    let refusal = attempt(&mut editor, json!({"kind": "budget", "budget": 4000})).unwrap_err();
    assert_eq!(refusal.to_string(), "The budget must pay for the starter design, which costs $4,100.");
    assert_eq!(edit(&mut editor, json!({"kind": "budget", "budget": 4100})), "");
    let said = edit(&mut editor, json!({"kind": "resize", "rows": 6, "columns": 6}));
    assert_eq!(said, "The budget is now $5,100, to pay for the starter design.");
}

#[test]
fn a_play_test_begins_afresh_with_another_starter() {
    let (mut editor, mut game) = (with_starter(), Game::default());
    let mut test = |editor: &Editor| {
        game.play_test(editor.level().unwrap()).unwrap();
        game.level().unwrap().traffic().unwrap().design().clone()
    };
    assert_eq!(test(&editor), starter(&editor));
    edit(&mut editor, json!({"kind": "remove-starter"}));
    assert_eq!(test(&editor), level(&editor).blank_design());
}

#[test]
fn texts_are_tidied_and_hints_without_words_go() {
    let mut editor = crossing();
    edit(&mut editor, json!({"kind": "set-brief", "text": " Two roads.\r\nOne town. "}));
    edit(&mut editor, json!({"kind": "set-author", "text": "A\nB"}));
    edit(&mut editor, json!({"kind": "set-hints", "hints": ["Look.", " ", "Yield."]}));
    let briefing = level(&editor).briefing;
    assert_eq!((&*briefing.brief, &*briefing.author), ("Two roads.\nOne town.", "A B"));
    assert_eq!(briefing.hints, ["Look.", "Yield."]);
    assert!(attempt(&mut editor, json!({"kind": "set-hints", "hints": vec!["Again."; 13]})).is_err());
    assert!(attempt(&mut editor, json!({"kind": "set-par", "par": {"cost": 0, "delay": -1}})).is_err());
}

#[test]
fn suggested_pars_are_met_by_one_design_that_is_found_again() {
    let mut level = level(&crossing());
    assert_eq!(assess(&level, &GO_ON).unwrap().meets_par, None);
    let (par, win) = suggest_par(&level, &GO_ON).unwrap();
    assert_eq!(par.stars(&run(&level, &win.design)).count(), 3);
    assert!(win.cost < par.cost && par.cost <= level.budget && win.mean_delay < par.delay);
    level.briefing.par = Some(par);
    assert_eq!(assess(&level, &GO_ON).unwrap().meets_par, Some(true));

    assert_eq!(assess(&level, &AtomicBool::new(true)), Err(NoDesign::Cancelled));
    level.budget = 1000;
    assert!(matches!(assess(&level, &GO_ON), Err(NoDesign::Impossible(_))));
}

#[test]
fn pars_that_no_design_meets_are_not_proven_and_a_win_lasts_until_the_ground_changes() {
    let mut editor = crossing();
    edit(&mut editor, json!({"kind": "set-par", "par": Par { cost: 9000, delay: 30.0 }}));
    let finding = editor.par_job().unwrap().judge(&GO_ON).unwrap().unwrap();
    let verdict = editor.accept_pars(finding);
    assert!(!verdict.proven && verdict.cost >= 10_000);

    edit(&mut editor, json!({"kind": "set-brief", "text": "Go."}));
    assert!(editor.copy(true).unwrap().codes().with_work.is_some());
    edit(&mut editor, json!({"kind": "paint", "obstacle": "tree", "cells": [at(2, 2)]}));
    assert_eq!(editor.found_win(true), None);
}

fn any_edit(editor: &Editor, (choice, [a, b, c, d]): (usize, [i32; 4])) -> Value {
    let area = json!([at(a, b), at(c, d)]);
    let motions = [
        json!({"kind": "shift", "down": c - 3, "right": a - 3}),
        json!({"kind": "turn"}),
        json!({"kind": "flip"}),
    ];
    let motions = json!([motions[(a + d).unsigned_abs() as usize % 3]]);
    let clip = editor.copy_area(Area::between(Cell::new(a, b), Cell::new(c, d))).ok();
    let edits = [
        json!({"kind": "move-area", "area": area, "motions": motions}),
        json!({"kind": "move-area", "area": [at(0, 0), at(6, 7)], "motions": motions}),
        clip.map_or(
            json!({"kind": "add-flow"}),
            |clip| json!({"kind": "paste", "clip": clip, "motions": motions}),
        ),
        json!({"kind": "erase-area", "area": [at(a, b), at(a + 1, b)]}),
        json!({"kind": "fill", "obstacle": "building", "area": [at(a, b), at(a, b + 1)]}),
        json!({"kind": "resize", "rows": a + 3, "columns": b + 3}),
        json!({"kind": "build", "edit": {"kind": "stroke", "cells": row(a, b..b + 3)}}),
        json!({"kind": "build", "edit": {"kind": "roundabout", "island": [at(a, b), at(a, b)], "keep": "left"}}),
        json!({"kind": "build", "edit": {"kind": "toggle-bridge", "cell": at(a, b)}}),
        json!({"kind": "toggle-railway", "track": {"column": a}}),
        json!({"kind": "place-landmark", "landmark": "inn", "area": [at(a, b), at(a + 1, b)]}),
        json!({"kind": "place-label", "cell": at(a, b), "text": "Here"}),
        json!({"kind": "place-exit", "flow": 0, "cell": at(a, b)}),
        json!({"kind": "budget", "budget": 1000 * a}),
    ];
    edits[choice % edits.len()].clone()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_edit_leaves_a_draft_that_would_lose_something_when_it_is_read_again(
        steps in prop::collection::vec((0..14_usize, prop::array::uniform4(0..8)), 1..12),
    ) {
        let (mut editor, mut game) = (with_starter(), Game::default());
        for step in steps {
            let edit = any_edit(&editor, step);
            if attempt(&mut editor, edit).is_err() {
                continue;
            }
            game.library().keep_draft(&editor);
            prop_assert_eq!(json!(game.resume_draft().unwrap().view().draft), json!(editor.view().draft));
            if let Ok(Opened::Traffic(level)) = editor.level() {
                prop_assert_eq!(read_level(&write_level(&level), "").unwrap().value, level);
            }
        }
    }
}
