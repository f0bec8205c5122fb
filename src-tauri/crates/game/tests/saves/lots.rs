//! What is remembered of lots: their place in a pack, a chosen target, and those that were made on demand.

use greenwave_game::parking::Tier;
use greenwave_game::table::{Choice, LotOrigin, Table};

use crate::support::*;

const CARD: &str = include_str!("../../../../../tests/fixtures/lots/target-X.txt");

#[test]
fn a_pack_opens_where_it_was_left() {
    let home = Home::new();
    let [one, other] = ["one.txt", "other.txt"].map(|name| home.write(name, &format!("{LOT}\n").repeat(5)));
    for (path, number) in [(&one, 4), (&other, 2)] {
        let (mut table, _) = home.open(path);
        table.open_pack_lot(number).unwrap();
        table.open_built_in(EXAMPLE).unwrap();
        table.save();
    }
    let mut table = home.launch();
    assert_eq!(title(table.open_file(&one).unwrap().scene), "one, lot 4");
    table.open_pack_lot(1).unwrap();
    assert_eq!(title(table.open_recent(&table.recent()[1].key).unwrap().scene), "other, lot 2");
    assert_eq!(title(table.open_file(&one).unwrap().scene), "one, lot 1");
}

fn target(table: &mut Table) -> (String, i32, usize) {
    let session = &table.parking().unwrap().session;
    let lot = session.lot();
    (lot.vehicles[lot.runner().unwrap()].name.to_string(), lot.exit.lane, session.moves())
}

#[test]
fn a_chosen_target_is_kept_with_the_moves() {
    for is_pasted in [false, true] {
        let home = Home::new();
        let mut table = home.launch();
        if is_pasted { table.open_pasted(CARD) } else { table.open_file(&home.write("card.txt", CARD)) }
            .unwrap();
        assert_eq!(table.possible_targets().unwrap(), ["A", "D", "X"]);
        slide(&mut table, "A", -2);
        assert!(table.choose_target("B").is_err());
        table.choose_target("D").unwrap();
        assert_eq!((table.save(), target(&mut table)), (vec![], ("D".into(), 4, 1)));

        let mut table = home.launch();
        table.resume().unwrap();
        assert_eq!((table.save(), target(&mut table)), (vec![], ("D".into(), 4, 1)));
        table.choose_target("X").unwrap();
        assert_eq!(target(&mut table), ("X".into(), 2, 1));
        table.open_built_in_lot(Tier::Learner, 1).unwrap();
        assert_eq!(table.possible_targets().unwrap(), [""; 0]);
    }
}

#[test]
fn a_new_puzzle_can_be_continued_after_many_others() {
    let home = Home::new();
    let mut table = home.launch();
    let make = |table: &mut Table, text: &str| {
        let lot = greenwave_parking::read(text, "").unwrap().unwrap().value.remove(0).lot;
        table.open_lot(LotOrigin::Generated { tier: Tier::Learner }, lot).unwrap();
    };
    make(&mut table, LOT);
    slide(&mut table, "B", 1);
    for wall in 0..30 {
        make(&mut table, &format!("AAoooo{}x{}", "o".repeat(wall), "o".repeat(29 - wall)));
    }
    table.open_built_in_lot(Tier::Learner, 1).unwrap();
    table.save();

    let mut table = home.launch();
    let made: Vec<Choice> = table.menu(&[]).made.into_iter().map(|card| card.choice).collect();
    assert_eq!(made.len(), 24);
    assert_eq!(title(table.open_choice(made[23].clone()).unwrap().scene), "New Learner puzzle");
    assert_eq!(target(&mut table), ("A".into(), 2, 1));
}
