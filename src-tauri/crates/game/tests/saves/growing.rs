//! A town that grows, with filters and zebra crossings, is saved, undone and scored like any other.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use greenwave_game::Game;
use greenwave_game::traffic::Session;
use greenwave_traffic::analysis::{Arrivals, Forecast};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Cell, Design, Filter, Kind, Piece};
use serde_json::json;

use crate::support::{Home, edit, pave, simulate};

/// Row 2 wins the first stage. The second needs row 4 too, with a zebra crossing in column 2.
fn town(home: &Home) -> PathBuf {
    let across = |color, row, stage| json!({"color": color, "entrances": [{"row": row, "column": 0}], "exit": {"row": row, "column": -1}, "stage": stage});
    let houses = [3, 5].map(|row| json!({"row": row, "column": 2, "type": "building"}));
    let level = json!({
        "budget": 4000, "stages": [{"grant": 5000}], "tools": ["filter", "zebra"],
        "grid": {"rows": 5, "column": 4, "uneditable": houses},
        "cars": [across("red", 2, 1), across("blue", 4, 2)],
        "walkers": [{"from": {"row": 3, "column": 2}, "to": {"row": 5, "column": 2}, "stage": 2}]
    });
    home.write("town.json", &level.to_string())
}

fn along(row: i32) -> Edit {
    Edit::Stroke { cells: (1..=4).map(|column| Cell::new(row, column)).collect() }
}

fn zebra() -> Edit {
    Edit::Place { cell: Cell::new(4, 2), piece: Piece::Zebra }
}

fn opened(home: &Home, path: &Path) -> Game {
    let mut game = Game::saving_in(home.saves());
    game.open_file(path).unwrap();
    game
}

fn session(game: &mut Game) -> &mut Session {
    game.level().unwrap().traffic().unwrap()
}

#[test]
fn every_step_through_the_stages_can_be_undone_after_a_restart() {
    let home = Home::new();
    let path = town(&home);
    let mut game = opened(&home, &path);
    let filter = Edit::ToggleFilter { cell: Cell::new(2, 3), filter: Filter::new([], [Kind::Car]) };
    let mut designs: Vec<Design> = vec![session(&mut game).design().clone()];
    for edit in [along(2), Edit::NextStage, along(4), zebra(), filter, Edit::PreviousStage] {
        session(&mut game).edit(&edit).unwrap();
        designs.push(session(&mut game).design().clone());
    }
    game.commit();
    game.keep_undo();
    assert_eq!(game.commit(), []);
    drop(game);

    let mut game = opened(&home, &path);
    for design in designs.iter().rev() {
        assert_eq!(session(&mut game).design(), design);
        session(&mut game).undo();
    }
}

#[test]
fn whatever_the_window_asks_after_an_edit_is_answered_at_every_stage() {
    let home = Home::new();
    let mut game = opened(&home, &town(&home));
    let session = session(&mut game);
    for edit in [along(2), Edit::NextStage, along(4), zebra(), Edit::PreviousStage, Edit::NextStage] {
        session.preview(&edit);
        session.edit(&edit).unwrap();
        let (level, design) = (session.level(), session.design());
        let streams = Arrivals::new(&level.at_stage(design.stage())).streams.len();
        assert_eq!((session.dead_stretch(), streams), (None, design.stage() as usize));
        let forecast = Forecast::new(level, design, Some(1), &AtomicBool::new(false)).unwrap();
        assert_eq!(forecast.diagram.is_some(), design.stage() == 2);
    }
}

#[test]
fn only_the_last_stage_earns_a_star_and_won_roads_stay() {
    let home = Home::new();
    let path = town(&home);
    let (mut table, _) = home.open(&path);
    assert!(table.traffic().unwrap().edit(&Edit::NextStage).is_err());
    pave(&mut table, 2, 1..=4);
    assert_eq!(simulate(&mut table).stars, []);
    edit(&mut table, Edit::NextStage);

    let (mut table, _) = home.open(&path);
    assert!(table.traffic().unwrap().edit(&Edit::Remove { cell: Cell::new(2, 1) }).is_err());
    pave(&mut table, 4, 1..=4);
    assert_eq!(simulate(&mut table).stars, []);
    edit(&mut table, zebra());
    let progress = simulate(&mut table);
    assert_eq!((progress.stars.len(), progress.best.cost), (1, Some(8200)));
}
