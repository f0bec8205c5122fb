//! The level editor. Edits are written as the page sends them.

use std::fs;
use std::path::Path;

use greenwave_game::Fault;
use greenwave_game::editor::{DraftEdit, DraftStart, Editor, Verdict};
use greenwave_game::open::{Opened, open_level};
use greenwave_game::parking::Par;
use greenwave_game::table::Table;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Cell, Level};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn at(row: i32, column: i32) -> Value {
    json!({"row": row, "column": column})
}

fn attempt(editor: &mut Editor, to: &str, edit: Value) -> Result<(), Fault> {
    editor.edit(&serde_json::from_value::<DraftEdit>(json!({"to": to, "edit": edit})).unwrap())
}

#[track_caller]
fn edit(editor: &mut Editor, edit: Value) {
    attempt(editor, "traffic", edit).unwrap();
}

fn park(editor: &mut Editor, from: Value, to: Value, target: bool) -> Result<(), Fault> {
    attempt(editor, "parking", json!({"kind": "park", "from": from, "to": to, "target": target}))
}

fn blank(start: DraftStart) -> Editor {
    Table::default().start_draft(start).unwrap()
}

/// Red cars that cross the blank level's twelve columns on row 2.
fn street() -> Editor {
    let mut editor = blank(DraftStart::Traffic);
    edit(&mut editor, json!({"kind": "toggle-entrance", "flow": 0, "cell": at(2, 0)}));
    edit(&mut editor, json!({"kind": "place-exit", "flow": 0, "cell": at(2, 13)}));
    editor
}

fn level(editor: &Editor) -> Level {
    let Ok(Opened::Traffic(level)) = editor.level() else { panic!("{:?}", editor.view().lacks) };
    level
}

fn verdict(editor: &mut Editor) -> Verdict {
    let finding = editor.verdict_job(false).unwrap().run().unwrap();
    editor.accept(finding)
}

fn editing(path: &Path, text: &str) -> Editor {
    fs::write(path, text).unwrap();
    let mut table = Table::default();
    table.open_file(path).unwrap();
    table.start_draft(DraftStart::OpenLevel).unwrap()
}

const FILE: &str = r#"{"name": "../../up", "author": "me", "grid": {"rows": 2, "column": 2, "uneditable": [{"row": 2, "column": 1, "type": "lava"}]},
"cars": [{"color": "red", "entrances": [{"row": 1, "column": -1, "id": 4}], "exit": {"row": 1, "column": 0}}]}"#;

#[test]
fn a_draft_says_what_it_lacks_and_cant_be_saved_until_it_has_it() {
    let mut editor = blank(DraftStart::Traffic);
    assert_eq!(editor.view().lacks, ["The red cars need an entrance and an exit."]);
    let folder = tempfile::tempdir().unwrap();
    assert!(editor.save_to(&folder.path().join("level.json")).is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let mut editor = street();
    assert!(editor.view().lacks.is_empty());
    edit(&mut editor, json!({"kind": "set-demand", "flow": 0, "figure": "count", "value": 100_000}));
    assert!(editor.view().lacks[0].contains("past the limit of 24 simulated hours"));
    editor.undo();
    edit(&mut editor, json!({"kind": "erase", "cells": [at(2, 13)]}));
    assert_eq!(editor.view().lacks, ["The red cars need an exit."]);
}

#[test]
fn groups_of_one_colour_are_told_apart() {
    let mut editor = street();
    for _ in 0..2 {
        edit(&mut editor, json!({"kind": "add-flow"}));
    }
    edit(&mut editor, json!({"kind": "recolor", "flow": 2, "color": "red"}));
    let lacks = ["The blue cars need", "Group 2 of the red cars needs"];
    assert_eq!(editor.view().lacks, lacks.map(|who| format!("{who} an entrance and an exit.")));
}

#[test]
fn a_smaller_size_says_what_it_has_removed() {
    let mut editor = street();
    edit(&mut editor, json!({"kind": "paint", "cells": [at(3, 1), at(4, 1), at(7, 1)], "obstacle": "tree"}));
    let mut shrink = |rows: i32| {
        edit(&mut editor, json!({"kind": "resize", "rows": rows, "columns": 5}));
        editor.view().loss.map(|loss| loss.replace("The smaller size has removed ", ""))
    };
    assert_eq!(shrink(7), None);
    assert_eq!(shrink(6).unwrap(), "1 cell of scenery. Undo brings it back.");
    assert_eq!(shrink(1).unwrap(), "1 entrance, 1 exit and 2 cells of scenery. Undo brings them back.");
    editor.undo();
    assert_eq!((editor.view().loss, level(&editor).obstacles.len()), (None, 2));
    edit(&mut editor, json!({"kind": "erase", "cells": [at(3, 1)]}));
    assert_eq!(editor.view().loss, None);

    let mut editor = blank(DraftStart::Lot);
    park(&mut editor, at(0, 4), at(0, 5), false).unwrap();
    attempt(&mut editor, "parking", json!({"kind": "resize", "rows": 6, "columns": 5})).unwrap();
    assert_eq!(editor.view().loss.unwrap(), "The smaller size has removed 1 vehicle. Undo brings it back.");
}

#[test]
fn a_draft_is_saved_as_it_was_when_that_was_asked_for() {
    let (mut editor, folder) = (street(), tempfile::tempdir().unwrap());
    let (snapshot, path) = (editor.snapshot().unwrap(), folder.path().join("street.json"));
    edit(&mut editor, json!({"kind": "place-exit", "flow": 0, "cell": at(3, 13)}));
    editor.save_snapshot(&snapshot, &path).unwrap();
    let Opened::Traffic(saved) = open_level(&path).unwrap().value else { panic!() };
    assert_eq!(saved.flows, level(&street()).flows);
    assert!(editor.is_unsaved() && editor.own_file().is_none());

    editor.save_snapshot(&editor.snapshot().unwrap(), &path).unwrap();
    assert!(!editor.is_unsaved() && editor.own_file() == Some(&path));
}

#[test]
fn the_eraser_spares_the_other_colours_at_a_gate_or_says_what_it_took() {
    let mut editor = street();
    for flow in 1..=2 {
        edit(&mut editor, json!({"kind": "add-flow"}));
        edit(&mut editor, json!({"kind": "toggle-entrance", "flow": flow, "cell": at(2, 0)}));
        edit(&mut editor, json!({"kind": "place-exit", "flow": flow, "cell": at(3, 13)}));
    }
    let erase = json!({"kind": "erase-for", "flow": 1, "cells": [at(2, 0), at(2, 0)]});
    edit(&mut editor, erase.clone());
    assert_eq!(editor.view().lacks, ["The blue cars need an entrance."]);
    assert_eq!(editor.view().loss, None);
    edit(&mut editor, erase);
    assert_eq!(editor.view().loss.unwrap(), "The eraser has removed 2 entrances. Undo brings them back.");
}

#[test]
fn a_draft_is_unsaved_only_while_it_differs_from_its_file() {
    let (mut editor, folder) = (street(), tempfile::tempdir().unwrap());
    assert!(editor.is_unsaved());
    assert!(editor.save_to(&folder.path().join("no/such/folder.json")).is_err());
    assert!(editor.is_unsaved());
    editor.save_to(&folder.path().join("Ford.greenwave.json")).unwrap();
    assert_eq!(level(&editor).name, "Ford");
    assert!(!editor.is_unsaved());
    editor.undo();
    assert!(editor.is_unsaved());
    editor.redo();
    assert!(!editor.is_unsaved());
}

#[test]
fn gates_move_with_their_side_and_the_rest_is_cut() {
    let mut editor = street();
    edit(&mut editor, json!({"kind": "toggle-entrance", "flow": 0, "cell": at(8, 3)}));
    edit(&mut editor, json!({"kind": "toggle-entrance", "flow": 0, "cell": at(0, 9)}));
    edit(&mut editor, json!({"kind": "paint", "obstacle": "water", "cells": [at(1, 1), at(1, 9)]}));
    edit(&mut editor, json!({"kind": "resize", "rows": 4, "columns": 8}));
    let level = level(&editor);
    assert_eq!(level.flows[0].entrances, [Cell::new(2, 0), Cell::new(5, 3)]);
    assert_eq!(level.flows[0].exit, Cell::new(2, 9));
    assert_eq!(level.obstacles.into_keys().collect::<Vec<_>>(), [Cell::new(1, 1)]);
    assert_eq!(level.budget, 24_000);
}

#[test]
fn the_verdict_suggests_a_budget_that_wins() {
    let mut editor = street();
    edit(&mut editor, json!({"kind": "budget", "budget": 5000}));
    let Verdict::OverBudget { best, proof: Some(_) } = verdict(&mut editor) else { panic!() };
    assert_eq!((best.cost, best.suggested_budget), (12_000, 14_000));
    edit(&mut editor, json!({"kind": "budget", "budget": best.suggested_budget}));
    assert!(matches!(verdict(&mut editor), Verdict::Winnable { best } if best.cost == 12_000));

    edit(&mut editor, json!({"kind": "build", "edit": {"kind": "stroke", "cells": [at(2, 1), at(2, 2)]}}));
    assert!(matches!(verdict(&mut editor), Verdict::Winnable { best } if best.cost == 10_000));
    let river: Vec<_> = (1..=7).map(|row| at(row, 6)).collect();
    edit(&mut editor, json!({"kind": "paint", "obstacle": "water", "cells": river}));
    assert!(matches!(verdict(&mut editor), Verdict::Impossible { .. }));
}

#[test]
fn a_new_search_cancels_the_last() {
    let mut editor = street();
    let [first, second] = [false, false].map(|thorough| editor.verdict_job(thorough).unwrap());
    assert_eq!(first.run().err(), Some(Fault::Cancelled));
    assert!(second.run().is_ok());
}

#[test]
fn a_lot_is_built_judged_and_refuses_what_cant_stand() {
    let mut editor = blank(DraftStart::Lot);
    park(&mut editor, at(4, 3), at(3, 3), false).unwrap();
    assert_eq!(editor.view().lacks.len(), 1);
    // The exit follows the target from row 2 to row 3.
    park(&mut editor, at(3, 0), at(3, 1), true).unwrap();
    assert!(matches!(verdict(&mut editor), Verdict::Lot { par: Par::Exact { moves: 2 } }));
    let refusal = park(&mut editor, at(4, 2), at(4, 4), false).unwrap_err();
    assert_eq!(refusal.to_string(), "Another vehicle is in the way.");
    attempt(&mut editor, "parking", json!({"kind": "wall", "spots": [at(3, 5)]})).unwrap();
    assert!(matches!(verdict(&mut editor), Verdict::Lot { par: Par::Unwinnable }));
}

#[test]
fn an_edited_file_keeps_what_we_dont_know() {
    let folder = tempfile::tempdir().unwrap();
    let path = dunce::canonicalize(folder.path()).unwrap().join("mine.json");
    let mut editor = editing(&path, FILE);
    assert_eq!(editor.own_file(), Some(&*path));
    edit(&mut editor, json!({"kind": "resize", "rows": 3, "columns": 5}));
    editor.save_to(&path).unwrap();
    let saved: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(saved["author"], "me");
    assert_eq!(saved["grid"]["uneditable"][0]["type"], "lava");
    assert_eq!(saved["cars"][0]["entrances"], json!([{"row": 1, "column": -1, "id": 4}]));
}

#[test]
fn a_file_that_holds_more_than_the_draft_is_never_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = dunce::canonicalize(folder.path()).unwrap().join("mine.json");
    let commented = editing(&path, &format!("// A note\n{FILE}"));
    assert_eq!(commented.own_file(), None);
    assert_eq!(commented.suggested_file().unwrap(), path.with_file_name("up.greenwave.json"));
    let namesake = editing(&path.with_file_name("up.greenwave.json"), &format!("// A note\n{FILE}"));
    assert_eq!(namesake.suggested_file().unwrap(), path.with_file_name("new-up.greenwave.json"));
    assert_eq!(editing(&path, "AAooooooo\noooAAoooo\n").own_file(), None);

    let overtaken = editing(&path, FILE);
    fs::write(&path, FILE.replace("\"me\"", "\"you\"")).unwrap();
    assert_eq!(overtaken.own_file(), None);
}

#[test]
fn a_play_test_saves_nothing_and_keeps_its_roads_for_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::saving_in(folder.path().into());
    let mut editor = street();
    table.play_test(editor.level().unwrap()).unwrap();
    let cells = (0..=13).map(|column| Cell::new(2, column)).collect();
    table.traffic().unwrap().edit(&Edit::Stroke { cells }).unwrap();
    edit(&mut editor, json!({"kind": "paint", "obstacle": "tree", "cells": [at(2, 5)]}));
    table.play_test(editor.level().unwrap()).unwrap();
    assert_eq!(table.traffic().unwrap().design().roads.len(), 11);
    table.save();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    table.start_draft(DraftStart::Traffic).unwrap();
    table.play_test(editor.level().unwrap()).unwrap();
    assert!(table.traffic().unwrap().design().roads.is_empty());
}

/// An edit of the kind that `choice` picks, with numbers that may or may not make sense.
fn any_edit(to: &str, (choice, [a, b, c, d]): (usize, [i32; 4])) -> Value {
    let (flow, line) = (c.unsigned_abs() % 2, json!([at(a, b), at(a, b + 1), at(a + 1, b + 1)]));
    let traffic = [
        json!({"kind": "resize", "rows": a, "columns": b}),
        json!({"kind": "paint", "obstacle": "stone", "cells": line}),
        json!({"kind": "build", "edit": {"kind": "stroke", "cells": line}}),
        json!({"kind": "build", "edit": {"kind": "toggle-bridge", "cell": at(a, b)}}),
        json!({"kind": "erase", "cells": line}),
        json!({"kind": "add-flow"}),
        json!({"kind": "remove-flow", "flow": flow}),
        json!({"kind": "toggle-entrance", "flow": flow, "cell": at(a, 0)}),
        json!({"kind": "place-exit", "flow": flow, "cell": at(a, b)}),
        json!({"kind": "set-demand", "flow": flow, "figure": "interval", "value": f64::from(d) / 7.0}),
        json!({"kind": "name", "name": format!(" <b>\n{a}\u{1b}")}),
        json!({"kind": "toggle-tool", "tool": "bridge"}),
        json!({"kind": "paint", "obstacle": "building", "cells": line}),
        json!({"kind": "paint", "obstacle": "building", "cells": [at(3, 3), at(5, 3)]}),
        json!({"kind": "toggle-walkers", "from": at(3, 3), "to": at(5, 3)}),
        json!({"kind": "set-walkers", "walkers": 0, "figure": "count", "value": d}),
        json!({"kind": "set-walkers-stage", "walkers": 0, "stage": a.abs()}),
        json!({"kind": "toggle-railway", "track": if flow == 0 { json!({"row": a}) } else { json!({"column": a}) }}),
        json!({"kind": "set-timetable", "railway": 0, "figure": "closed", "value": 5 * d}),
        json!({"kind": "set-vehicle", "flow": flow, "vehicle": if d % 2 == 0 { "bus" } else { "ambulance" }}),
        json!({"kind": "set-deadline", "flow": flow, "value": d}),
        json!({"kind": "set-stage-count", "stages": a.abs()}),
        json!({"kind": "set-stage", "flow": flow, "stage": b.abs()}),
        json!({"kind": "toggle-withheld", "what": "adaptive"}),
    ];
    let parking = [
        json!({"kind": "resize", "rows": a + 2, "columns": b + 2}),
        json!({"kind": "park", "from": at(a, b), "to": at(c, d), "target": flow == 0}),
        json!({"kind": "park", "from": at(a, b), "to": at(a + 1, b), "target": flow == 0}),
        json!({"kind": "move", "vehicle": flow, "to": at(a, b)}),
        json!({"kind": "make-target", "vehicle": flow}),
        json!({"kind": "wall", "spots": line}),
        json!({"kind": "erase", "spots": line}),
        json!({"kind": "place-exit", "spot": at(-1, b)}),
    ];
    let edits = if to == "traffic" { &traffic[..] } else { &parking };
    edits[choice % edits.len()].clone()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_draft_comes_back_as_it_was_kept(
        is_lot: bool,
        steps in prop::collection::vec((0..24_usize, prop::array::uniform4(-1..7)), 1..25),
    ) {
        let (to, start) = if is_lot { ("parking", DraftStart::Lot) } else { ("traffic", DraftStart::Traffic) };
        let mut table = Table::default();
        let mut editor = table.start_draft(start).unwrap();
        for step in steps {
            if attempt(&mut editor, to, any_edit(to, step)).is_ok() && editor.view().can_undo {
                table.library().keep_draft(&editor);
                let back = table.resume_draft().unwrap();
                prop_assert_eq!(json!(back.view().draft), json!(editor.view().draft));
            }
        }
    }

    #[test]
    fn whatever_can_be_saved_opens_as_the_same_level(
        is_lot: bool,
        steps in prop::collection::vec((0..24_usize, prop::array::uniform4(-1..7)), 0..25),
    ) {
        let (to, mut editor) = if is_lot { ("parking", blank(DraftStart::Lot)) } else { ("traffic", street()) };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level");
        for step in steps {
            let before = json!(editor.view());
            if attempt(&mut editor, to, any_edit(to, step)).is_err() {
                prop_assert_eq!(json!(editor.view()), before);
            }
        }
        prop_assert_eq!(editor.save_to(&path).is_ok(), editor.view().lacks.is_empty());
        if let Ok(level) = editor.level() {
            let reopened = open_level(&path).unwrap().value;
            prop_assert_eq!(&reopened, &level);
            let mut table = Table::default();
            table.play_test(reopened).unwrap();
            let again = table.start_draft(DraftStart::OpenLevel).unwrap();
            prop_assert_eq!(json!(again.view().draft), json!(editor.view().draft));
        }
    }
}

#[test]
fn a_landmark_stands_on_obstacles_and_goes_with_any_of_them() {
    let mut editor = street();
    let place =
        |kind: &str, from, to| json!({"kind": "place-landmark", "landmark": kind, "area": [from, to]});
    let landmarks =
        |editor: &Editor| Vec::from_iter(level(editor).setting.landmarks.iter().map(|it| it.kind.word()));
    edit(&mut editor, place("school", at(4, 2), at(5, 3)));
    edit(&mut editor, place("inn", at(8, 1), at(9, 2)));
    assert_eq!((landmarks(&editor), level(&editor).obstacles.len()), (vec!["school", "inn"], 4));
    assert!(
        attempt(&mut editor, "traffic", place("farm", at(2, 12), at(3, 13))).is_err(),
        "it covers the exit"
    );
    assert!(
        attempt(&mut editor, "traffic", place("farm", at(3, 21), at(3, 21))).is_err(),
        "it is too far out"
    );

    edit(&mut editor, place("church", at(5, 3), at(5, 4)));
    assert_eq!(landmarks(&editor), ["inn", "church"]);
    edit(&mut editor, place("farm", at(7, 6), at(8, 6)));
    edit(&mut editor, json!({"kind": "resize", "rows": 8, "columns": 12}));
    assert_eq!(landmarks(&editor), ["inn", "church"], "the grid has grown over half of the farm");
    assert_eq!(editor.view().loss.unwrap(), "That has removed 1 landmark. Undo brings it back.");
    edit(&mut editor, json!({"kind": "erase", "cells": [at(5, 4), at(10, 1)]}));
    assert!(landmarks(&editor).is_empty());
}

#[test]
fn a_label_takes_the_place_of_another_and_is_saved_with_the_landscape() {
    let mut editor = street();
    edit(&mut editor, json!({"kind": "set-landscape", "landscape": "moor"}));
    for (cell, text) in [(at(4, 4), "Old"), (at(4, 4), "High\nStreet"), (at(0, 3), "Gone"), (at(0, 3), " ")] {
        edit(&mut editor, json!({"kind": "place-label", "cell": cell, "text": text}));
    }
    let setting = level(&editor).setting;
    assert_eq!(setting.landscape.word(), "moor");
    assert_eq!(Vec::from_iter(setting.labels.iter().map(|it| &*it.text)), ["High Street"]);
}
