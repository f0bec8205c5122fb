//! Saves that this version did not write as they are.

use std::fs;

use greenwave_game::saves::News;
use serde_json::{Value, json};

use crate::support::*;

fn is_one_unreadable(news: &[News], name: &str, says: &str) -> bool {
    matches!(news, [News::Unreadable { file, message }] if file.ends_with(name) && message.contains(says))
}

#[test]
fn a_damaged_save_is_kept_aside_and_reported() {
    let home = Home::new();
    pave(&mut home.example(), 1, 1..=3);
    let sound = home.files()[EXAMPLE_SAVE].clone();
    let damages: [&[u8]; 6] = [
        &sound[..sound.len() / 2],
        b"",
        &[0; 4096],
        b"{}",
        br#"{"format": 1, "slots": 7}"#,
        &[b'['; 100_000],
    ];
    for (damage, number) in damages.into_iter().zip(1..) {
        fs::write(home.saves().join(EXAMPLE_SAVE), damage).unwrap();
        let aside = format!("built-in-brief-example.damaged-{number}");
        let news = pave(&mut home.example(), 1, [5]);
        assert!(is_one_unreadable(&news, EXAMPLE_SAVE, &aside), "{news:?}");
        assert_eq!(roads(&mut home.example()), [(1, 5)]);
    }
    for (damage, number) in damages.into_iter().zip(1..) {
        assert_eq!(home.files()[&format!("built-in-brief-example.damaged-{number}")], damage);
    }
}

#[test]
fn a_damaged_profile_costs_no_design() {
    let home = Home::new();
    pave(&mut home.example(), 1, [1]);
    fs::write(home.saves().join("profile.json"), "{\"format\": 1, \"la").unwrap();
    let mut table = home.example();
    assert!(is_one_unreadable(&table.save(), "profile.json", "profile.damaged-1"));
    assert_eq!(roads(&mut table), [(1, 1)]);
}

#[test]
fn a_save_that_is_damaged_during_play_is_written_anew_in_full() {
    let home = Home::new();
    let mut table = home.example();
    pave(&mut table, 1, [1]);
    change(&mut table, greenwave_game::table::SlotChange::New);
    fs::write(home.saves().join(EXAMPLE_SAVE), "?").unwrap();
    assert!(is_one_unreadable(&pave(&mut table, 1, [2]), EXAMPLE_SAVE, "damaged"));
    let mut again = home.example();
    switch(&mut again, "Design 1");
    assert_eq!(roads(&mut again), [(1, 1)]);
}

#[test]
fn a_newer_save_is_left_alone_and_this_version_saves_beside_it() {
    let home = Home::new();
    let newer = r#"{"format": 2, "slots": "kept somewhere else now"}"#;
    fs::create_dir(home.saves()).unwrap();
    fs::write(home.saves().join(EXAMPLE_SAVE), newer).unwrap();
    let mut table = home.example();
    assert!(is_one_unreadable(&pave(&mut table, 1, [1]), EXAMPLE_SAVE, "newer version"));
    assert_eq!(pave(&mut table, 1, [2]), []);
    assert_eq!(roads(&mut home.example()), [(1, 1), (1, 2)]);
    assert_eq!(home.files()[EXAMPLE_SAVE], newer.as_bytes());
    assert!(home.files().contains_key("built-in-brief-example.format-1.json"));
}

#[test]
fn keys_that_a_later_version_added_stay() {
    let home = Home::new();
    fs::create_dir(home.saves()).unwrap();
    let later = json!({"format": 1, "added": [1, 2], "last": {"kind": "added"}});
    for name in [EXAMPLE_SAVE, "profile.json"] {
        fs::write(home.saves().join(name), later.to_string()).unwrap();
    }
    home.launch().resume().unwrap();
    assert_eq!(pave(&mut home.example(), 1, [1]), []);
    for name in [EXAMPLE_SAVE, "profile.json"] {
        let saved: Value = serde_json::from_slice(&home.files()[name]).unwrap();
        assert_ne!(saved, later);
        assert_eq!(saved["added"], later["added"]);
    }
}

#[test]
fn a_failure_is_told_once_and_everything_is_saved_when_it_ends() {
    let home = Home::new();
    home.write("saves", "a file where the folder should be");
    let mut table = home.example();
    assert!(matches!(pave(&mut table, 1, [1])[..], [News::Failing { .. }]));
    assert_eq!(pave(&mut table, 1, [2]), []);
    table.open_built_in("first-street").unwrap();
    assert_eq!(pave(&mut table, 3, [1]), []);
    table.open_built_in(EXAMPLE).unwrap();
    table.retry_saving();
    assert_eq!((table.save(), roads(&mut table).len()), (vec![], 2));

    fs::remove_file(home.saves()).unwrap();
    table.retry_saving();
    assert_eq!(table.save(), [News::Recovered]);
    let mut again = home.example();
    assert_eq!(roads(&mut again), [(1, 1), (1, 2)]);
    again.open_built_in("first-street").unwrap();
    assert_eq!(roads(&mut again), [(3, 1)]);
}
