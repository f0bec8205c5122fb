//! Two copies of the game on one save folder.

use std::fs::File;

use greenwave_game::saves::{News, Star};
use greenwave_game::table::SlotChange;
use serde_json::json;

use crate::support::*;

#[test]
fn both_keep_their_work_on_the_same_design() {
    let home = Home::new();
    let (mut one, mut other) = (home.example(), home.example());
    assert_eq!((one.save(), other.save()), (vec![], vec![]));
    assert_eq!(pave(&mut one, 1, [1]), []);
    let fork = News::Forked { original: "Design 1".into(), copy: "Design 2".into() };
    assert_eq!(pave(&mut other, 1, [2]), [fork]);
    assert_eq!((pave(&mut one, 1, [3]), pave(&mut other, 1, [4])), (vec![], vec![]));

    let mut later = home.example();
    switch(&mut later, "Design 1");
    assert_eq!(roads(&mut later), [(1, 1), (1, 3)]);
    switch(&mut later, "Design 2");
    assert_eq!(roads(&mut later), [(1, 2), (1, 4)]);
    assert_eq!(slots(&mut later).len(), 2);
}

#[test]
fn both_keep_their_position_in_the_same_lot() {
    let home = Home::new();
    let path = home.write("lot.txt", LOT);
    let (mut one, mut other) = (home.open(&path).0, home.open(&path).0);
    slide(&mut one, "A", 1);
    slide(&mut other, "B", 1);
    let (mut later, _) = home.open(&path);
    for (name, copy) in [("Attempt 1", &mut one), ("Attempt 2", &mut other)] {
        switch(&mut later, name);
        assert_eq!(later.parking().unwrap().standing(), copy.parking().unwrap().standing());
    }
}

#[test]
fn a_copy_that_only_looks_on_undoes_no_design_star_or_setting() {
    let home = Home::new();
    let path = home.write("street.json", &street("", ""));
    let (mut one, mut other) = (home.open(&path).0, home.open(&path).0);
    pave(&mut one, 2, 1..=4);
    simulate(&mut one);
    one.set_setting("speed".into(), json!(8));
    one.save();
    other.set_setting("sound".into(), json!(false));
    assert_eq!(change(&mut other, SlotChange::New), []);

    let (mut later, _) = home.open(&path);
    switch(&mut later, "Design 1");
    let progress = later.progress().unwrap();
    assert_eq!(
        (roads(&mut later).len(), progress.stars, progress.best.cost),
        (4, vec![Star::Won], Some(4000))
    );
    assert_eq!(json!(later.settings()), json!({"speed": 8, "sound": false}));
}

#[test]
fn work_outlives_a_deletion_in_the_other_copy() {
    for is_deleted_first in [false, true] {
        let home = Home::new();
        change(&mut home.example(), SlotChange::New);
        let (mut one, mut other) = (home.example(), home.example());
        let mut delete = || change(&mut other, SlotChange::Delete { name: "Design 2".into() });
        is_deleted_first.then(&mut delete);
        pave(&mut one, 1, [1]);
        (!is_deleted_first).then(&mut delete);
        let mut later = home.example();
        switch(&mut later, "Design 2");
        assert_eq!(roads(&mut later), [(1, 1)]);
    }
}

#[test]
fn copies_that_write_at_the_same_moment_take_turns() {
    let home = Home::new();
    let path = home.write("street.json", &street("", ""));
    let mut copies = [1, 2, 3].map(|row| (row, home.open(&path).0));
    std::thread::scope(|scope| {
        for (row, table) in &mut copies {
            scope.spawn(move || (1..=4).for_each(|column| drop(pave(table, *row, [column]))));
        }
    });
    let (mut later, _) = home.open(&path);
    for (_, table) in &mut copies {
        table.retry_saving();
        later.open_file(&path).unwrap();
        switch(&mut later, &table.progress().unwrap().current);
        assert_eq!(design(&mut later), design(table));
    }
}

#[test]
fn a_copy_that_hangs_with_the_lock_does_not_hang_this_one() {
    let home = Home::new();
    let mut table = home.example();
    table.save();
    let lock = File::open(home.saves().join("lock")).unwrap();
    lock.lock().unwrap();
    assert!(
        matches!(&pave(&mut table, 1, [1])[..], [News::Failing { reason, .. }] if reason.contains("locked"))
    );
    lock.unlock().unwrap();
    assert_eq!(pave(&mut table, 1, [2]), [News::Recovered]);
}
