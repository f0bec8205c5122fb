//! A level's file has changed since it was played.

use greenwave_game::campaign;
use greenwave_game::open::open_design;
use greenwave_game::saves::{News, Star};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::file::{salvage_design, write_design};
use greenwave_traffic::{Cell, Obstacle, Sign};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const TREE: &str =
    r#", "uneditable": [{"row-from": 2, "row-to": 2, "column-from": 2, "column-to": 2, "type": "tree"}]"#;

fn trimmed(original: &str) -> News {
    News::Trimmed { original: original.into(), copy: format!("{original} (trimmed)") }
}

#[test]
fn what_still_fits_is_kept_and_so_is_the_old_design() {
    let home = Home::new();
    let path = home.write("street.json", &street("", ""));
    let (mut table, _) = home.open(&path);
    pave(&mut table, 2, 1..=4);
    for column in [2, 3] {
        edit(&mut table, Edit::ToggleSign { cell: Cell::new(2, column), sign: Sign::Stop });
    }
    let (original, won) = (design(&mut table), simulate(&mut table));

    home.write("street.json", &street(TREE, ""));
    let (mut table, news) = home.open(&path);
    assert_eq!(news, [trimmed("Design 1")]);
    assert_eq!(roads(&mut table), [(2, 1), (2, 3), (2, 4)]);
    assert_eq!(Vec::from_iter(design(&mut table).signs), [(Cell::new(2, 3), Sign::Stop)]);
    let progress = table.progress().unwrap();
    assert_eq!((progress.stars, progress.best.cost), (vec![Star::Won], None));
    assert_eq!(switch(&mut table, "Design 1"), [trimmed("Design 1")]);
    assert_eq!(slots(&mut table), ["Design 1", "Design 1 (trimmed)"]);
    assert_eq!(home.open(&path).1, []);

    home.write("street.json", &street("", ""));
    let (mut table, _) = home.open(&path);
    assert_eq!(switch(&mut table, "Design 1"), []);
    assert_eq!((design(&mut table), table.progress().unwrap().best), (original, won.best));
}

#[test]
fn another_setting_is_no_change() {
    let home = Home::new();
    let path = home.write("street.json", &street("", ""));
    let (mut table, _) = home.open(&path);
    pave(&mut table, 2, 1..=4);
    let won = simulate(&mut table);

    let setting = r#"{"look": "city", "labels": [{"text": "High Street", "row": 1, "column": 2}], "#;
    home.write("street.json", &street("", "").replacen('{', setting, 1));
    let (mut table, news) = home.open(&path);
    assert_eq!((news, table.progress().unwrap().best), (vec![], won.best));
}

#[test]
fn a_change_that_the_design_survives_is_told_once() {
    let home = Home::new();
    let path = home.write("street.json", &street("", ""));
    pave(&mut home.open(&path).0, 1, 1..=4);
    home.write("street.json", &street("", r#", "name": "Only renamed""#));
    assert_eq!(home.open(&path).1, []);
    home.write("street.json", &street(TREE, ""));
    let (mut table, news) = home.open(&path);
    assert_eq!((news, roads(&mut table).len()), (vec![News::LevelChanged], 4));
    assert_eq!(home.open(&path).1, []);
}

#[test]
fn a_smaller_budget_keeps_what_it_pays_for() {
    let home = Home::new();
    let path = home.write("street.json", &street("", ""));
    pave(&mut home.open(&path).0, 2, 1..=4);
    home.write("street.json", &street("", r#", "budget": 2500"#));
    assert_eq!(roads(&mut home.open(&path).0), [(2, 1), (2, 2)]);
    home.write("street.json", &street("", r#", "budget": 1000"#));
    assert_eq!(slots(&mut home.open(&path).0), ["Design 1", "Design 1 (trimmed)", "Design 1 (trimmed) 2"]);
}

#[test]
fn a_changed_lot_keeps_the_moves_that_can_still_be_made() {
    let home = Home::new();
    let path = home.write("lot.txt", LOT);
    let (mut table, _) = home.open(&path);
    slide(&mut table, "A", 1);
    slide(&mut table, "B", 2);
    home.write("lot.txt", "oooooo/oooooo/AAoBoo/oooBoo/oooooo/oooxoo");
    let (mut table, news) = home.open(&path);
    assert_eq!((news, table.parking().unwrap().session.moves()), (vec![trimmed("Attempt 1")], 1));
}

#[test]
fn a_file_that_has_become_the_other_game_keeps_the_design() {
    let home = Home::new();
    let path = home.write("level", &street("", ""));
    pave(&mut home.open(&path).0, 1, [1]);
    home.write("level", LOT);
    slide(&mut home.open(&path).0, "B", 1);
    home.write("level", &street("", ""));
    let (mut table, _) = home.open(&path);
    switch(&mut table, "Design 1");
    assert_eq!(roads(&mut table), [(1, 1)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, cases: 128, ..Default::default() })]

    /// One stage's solution is put on another stage, which has also been tampered with.
    #[test]
    fn what_is_salvaged_is_always_allowed(
        [from, onto] in any::<[prop::sample::Index; 2]>(),
        budget in 0..60_000_i64,
        (row, column) in (1..5, 1..5),
    ) {
        let stages = Vec::from_iter(campaign::stages());
        let from = from.get(&stages);
        let path = format!("../../../levels/campaign/solutions/{}/par.json", from.id);
        let solution = open_design(path.as_ref(), &from.level).unwrap().value;
        let text = write_design(&solution, &from.level);
        prop_assert_eq!(salvage_design(&text, &from.level), solution);

        let mut level = onto.get(&stages).level.clone();
        level.budget = budget;
        level.clear(Cell::new(row, column));
        level.obstacles.insert(Cell::new(row, column), Obstacle::Stone);
        prop_assert_eq!(salvage_design(&text, &level).violations(&level), []);
    }
}
