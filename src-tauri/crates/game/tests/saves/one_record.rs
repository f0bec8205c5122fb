//! A level has one record, whether it came as a file or as a code.

use std::fs;

use greenwave_game::saves::Star;
use greenwave_game::table::Table;

use crate::support::*;

const PAR: &str = r#", "name": "a", "par": {"cost": 4000, "delay": 1}"#;

fn paste(home: &Home, text: &str) -> Table {
    let mut table = home.launch();
    table.open_pasted(text).unwrap();
    table.save();
    table
}

fn win(table: &mut Table) -> Vec<Star> {
    pave(table, 2, 0..=5);
    simulate(table).stars
}

fn stars(table: &mut Table) -> usize {
    table.progress().unwrap().stars.len()
}

#[test]
fn a_file_its_code_and_its_copy_share_stars_and_designs_whatever_their_briefs() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("a.json", &street("", PAR)));
    assert_eq!(win(&mut table), [Star::Won, Star::Cost, Star::Delay]);
    let mut pasted = paste(&home, &table.exhibit().unwrap().codes().level);
    assert_eq!((stars(&mut pasted), roads(&mut pasted).len()), (3, 4));
    pave(&mut pasted, 1, [1]);
    assert_eq!(pasted.recent().len(), 1, "the code is listed as its file");

    let reworded = street("", &format!(r#"{PAR}, "brief": "Go.""#));
    let (mut copy, _) = home.open(&home.write("b.json", &reworded));
    assert_eq!((stars(&mut copy), roads(&mut copy).len()), (3, 5));
}

#[test]
fn a_lot_has_one_record_too() {
    let home = Home::new();
    slide(&mut paste(&home, LOT), "B", 1);
    let (mut table, _) = home.open(&home.write("lot.txt", LOT));
    assert_eq!(table.parking().unwrap().session.moves(), 1);
}

#[test]
fn other_pars_or_another_starter_make_another_level() {
    let home = Home::new();
    win(&mut paste(&home, &street("", PAR)));
    for keys in [
        r#", "name": "a", "par": {"cost": 3000, "delay": 1}"#,
        &format!(r#"{PAR}, "starter": {{"roads": []}}"#),
    ] {
        assert_eq!(stars(&mut paste(&home, &street("", keys))), 0);
    }
}

#[test]
fn a_file_that_changes_takes_its_designs_along_and_leaves_the_codes_record_alone() {
    let home = Home::new();
    win(&mut paste(&home, &street("", PAR)));
    let path = home.write("a.json", &street("", PAR));
    home.open(&path);
    home.write("a.json", &street("", r#", "budget": 99000"#));
    let (mut changed, _) = home.open(&path);
    assert_eq!((stars(&mut changed), roads(&mut changed).len()), (0, 4));
    pave(&mut changed, 1, [1]);
    let mut code = paste(&home, &street("", PAR));
    assert_eq!((stars(&mut code), roads(&mut code).len()), (3, 4));
}

#[test]
fn two_records_of_one_level_from_before_the_index_are_joined() {
    let home = Home::new();
    let path = home.write("a.json", &street("", PAR));
    win(&mut home.open(&path).0);
    fs::remove_file(home.saves().join("own-levels.json")).unwrap();
    pave(&mut paste(&home, &street("", PAR)), 1, [1]);

    let (mut table, _) = home.open(&path);
    assert_eq!((stars(&mut table), roads(&mut table).len()), (3, 4));
    let mut code = paste(&home, &street("", PAR));
    assert_eq!((stars(&mut code), slots(&mut code).len()), (3, 2));
    switch(&mut code, "Design 1");
    assert_eq!(roads(&mut code), [(1, 1)]);
}
