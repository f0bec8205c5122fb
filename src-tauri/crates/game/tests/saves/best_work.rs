//! Each record keeps the design or the moves that set it.

use greenwave_game::saves::Measure::{self, Cost, Delay, Moves};
use greenwave_game::table::{SlotChange, Table};

use crate::support::*;

fn load(table: &mut Table, measure: Measure) -> String {
    assert_eq!(change(table, SlotChange::LoadBest { measure }), []);
    table.progress().unwrap().current
}

#[test]
fn the_design_of_a_record_can_be_loaded_after_building_on() {
    let home = Home::new();
    let level = home.write("street.json", &street("", ""));
    let (mut table, _) = home.open(&level);
    assert!(table.change_slots(SlotChange::LoadBest { measure: Cost }).is_err());
    pave(&mut table, 2, 0..=5);
    let cheapest = design(&mut table);
    assert_eq!(simulate(&mut table).kept_bests, [Cost, Delay]);
    pave(&mut table, 1, 1..=2);
    let later = design(&mut table);
    simulate(&mut table);

    let (mut table, _) = home.open(&level);
    assert_eq!(load(&mut table, Cost), "Lowest cost");
    assert_eq!(design(&mut table), cheapest);
    // One design holds both records, and needs only one slot.
    assert_eq!(load(&mut table, Delay), "Lowest cost");
    pave(&mut table, 3, 1..=2);
    assert_eq!(load(&mut table, Cost), "Lowest cost 2");
    assert_eq!(design(&mut table), cheapest);
    switch(&mut table, "Design 1");
    assert_eq!(design(&mut table), later);
}

#[test]
fn of_two_copies_the_better_design_is_kept() {
    let home = Home::new();
    let level = home.write("street.json", &street("", ""));
    let [(mut thrifty, _), (mut lavish, _)] = [home.open(&level), home.open(&level)];
    change(&mut lavish, SlotChange::New);
    pave(&mut lavish, 1, 1..=2);
    for table in [&mut thrifty, &mut lavish] {
        pave(table, 2, 0..=5);
        simulate(table);
    }
    let (mut table, _) = home.open(&level);
    load(&mut table, Cost);
    assert_eq!(design(&mut table), design(&mut thrifty));
}

#[test]
fn a_record_that_0_1_0_has_set_gets_a_design_only_when_it_is_matched() {
    let home = Home::new();
    let level = home.write("street.json", &street("", ""));
    let (mut table, _) = home.open(&level);
    pave(&mut table, 1, 1..=2);
    pave(&mut table, 2, 0..=5);
    simulate(&mut table);
    rewrite_record(&home, |record| {
        let edition = record["edition"].as_str().unwrap().to_owned();
        record["bests"][edition]["cost"] = 4000.into();
    });

    let (mut table, _) = home.open(&level);
    assert_eq!(simulate(&mut table).kept_bests, [Delay]);
    change(&mut table, SlotChange::New);
    pave(&mut table, 2, 0..=5);
    assert_eq!(simulate(&mut table).kept_bests, [Cost, Delay]);
}

#[test]
fn only_the_latest_editions_keep_their_designs() {
    let home = Home::new();
    let edition = |number: u32| home.write("street.json", &street("", &format!(r#", "seed": {number}"#)));
    for number in 0..=10 {
        let (mut table, _) = home.open(&edition(number));
        pave(&mut table, 2, 0..=5);
        simulate(&mut table);
    }
    let kept = |number| home.open(&edition(number)).0.progress().unwrap().kept_bests;
    assert_eq!([kept(0), kept(1)], [vec![], vec![Cost, Delay]]);
}

#[test]
fn a_lot_keeps_its_fewest_moves() {
    let home = Home::new();
    let lot = home.write("lot.txt", LOT);
    let (mut table, _) = home.open(&lot);
    slide(&mut table, "B", 1);
    slide(&mut table, "A", 4);
    let (mut table, _) = home.open(&lot);
    slide(&mut table, "B", -1);

    assert_eq!(load(&mut table, Moves), "Fewest moves");
    let session = &mut table.parking().unwrap().session;
    session.redo();
    session.redo();
    assert!(session.lot().is_won());
}
