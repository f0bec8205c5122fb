//! Playing through a pack.

use greenwave_game::Fault;
use greenwave_game::library::{Choice, Holding};
use greenwave_game::table::Table;

use crate::support::*;

/// Each level is a name and a budget, by which it differs from the others.
fn pack(levels: &[(&str, u32)]) -> String {
    let level = |(name, budget): &(&str, u32)| {
        let keys =
            format!(r#", "name": "{name}", "brief": "About {name}.", "hints": ["Go."], "budget": {budget}"#);
        street(
            "",
            &format!(
                r#"{keys}, "par": {{"cost": 4000, "delay": 1}}, "starter": {{"roads": [{{"row": 2, "column": 1}}]}}"#
            ),
        )
    };
    format!(
        r#"{{"name": "Week 1", "author": "Class 4", "levels": [{}]}}"#,
        Vec::from_iter(levels.iter().map(level)).join(",")
    )
}

fn win(table: &mut Table) -> Option<Choice> {
    pave(table, 2, 0..=5);
    let progress = simulate(table);
    assert_eq!(progress.stars.len(), 3);
    progress.next
}

/// The name and the stars of each level on the pack's page.
fn page(table: &mut Table) -> Vec<(String, usize)> {
    table.menu(&[]).pack.unwrap().cards.into_iter().map(|card| (card.title, card.stars.len())).collect()
}

fn name(table: &mut Table) -> String {
    table.traffic().unwrap().level().name.clone()
}

#[test]
fn a_pack_is_played_in_order_with_all_that_a_campaign_level_has() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("pack.json", &pack(&[("A", 5000), ("B", 6000)])));
    let place = table.level_place().unwrap().unwrap();
    assert_eq!((place.number, &*place.group, place.shows_pack), (1, "Week 1", true));
    assert_eq!(table.guidance().unwrap().unwrap().brief, "About A.");
    assert_eq!(table.written_hint(0).unwrap().unwrap().text, "Go.");
    assert_eq!(table.traffic().unwrap().level().briefing.author, "Class 4");
    assert_eq!(roads(&mut table), [(2, 1)]);

    let next = win(&mut table).unwrap();
    table.open_choice(next).unwrap();
    assert!(!table.level_place().unwrap().unwrap().shows_pack);
    assert_eq!(page(&mut table), [("A".into(), 3), ("B".into(), 0)]);
    assert_eq!(win(&mut table), None);
    let key = table.recent().remove(0).key;
    assert_eq!(
        table.library().recent_card(&key).holds,
        Holding::Pack { levels: 2, won: 2, offered: 6, earned: 6 }
    );
}

#[test]
fn a_pasted_pack_is_kept_and_resumed_and_shares_its_stars_with_its_file() {
    let (home, text) = (Home::new(), pack(&[("A", 5000), ("B", 6000), ("C", 7000)]));
    let code = {
        let elsewhere = Home::new();
        elsewhere.open(&elsewhere.write("pack.json", &text)).0.pack_code().unwrap()
    };
    let mut table = home.launch();
    table.open_pasted(&code).unwrap();
    win(&mut table);
    table.open_choice(Choice::InPack { number: 3 }).unwrap();
    table.save();

    let mut again = home.launch();
    again.resume().unwrap();
    assert_eq!((name(&mut again), page(&mut again).len()), ("C".into(), 3));
    let (mut from_file, _) = home.open(&home.write("pack.json", &text));
    assert_eq!(name(&mut from_file), "B", "it opens at the first level that is not won");
}

#[test]
fn stars_follow_their_levels_when_the_pack_is_changed_and_designs_follow_their_names() {
    let home = Home::new();
    let path = home.write("pack.json", &pack(&[("A", 5000), ("B", 6000)]));
    let (mut table, _) = home.open(&path);
    win(&mut table);
    home.write("pack.json", &pack(&[("B", 6000), ("A", 5000)]));
    assert!(table.file_change().is_some());
    table.reload().unwrap();
    assert_eq!((name(&mut table), page(&mut table)), ("A".into(), vec![("B".into(), 0), ("A".into(), 3)]));

    home.write("pack.json", &pack(&[("A", 8000), ("B", 6000)]));
    table.reload().unwrap();
    assert_eq!((roads(&mut table).len(), page(&mut table)), (4, vec![("A".into(), 0), ("B".into(), 0)]));
}

#[test]
fn a_bad_pack_names_its_level_and_leaves_the_open_one_as_it_is() {
    let home = Home::new();
    let mut table = home.example();
    pave(&mut table, 1, [1]);
    let bad = home.write("pack.json", &pack(&[("A", 5000), ("B", 6000)]).replace("6000", "-1"));
    let Err(Fault::File { report }) = table.open_file(&bad) else { panic!("it opened") };
    assert!(
        report.to_string().contains(r#"pack.json:1:"#)
            && report.to_string().contains(r#"level 2, "B": "budget""#)
    );
    assert_eq!((roads(&mut table), table.recent()), (vec![(1, 1)], vec![]));
}

#[test]
fn the_campaign_numbers_its_levels_through_all_chapters_and_ends_at_the_last_that_is_not_hard() {
    let mut table = Table::default();
    let stages = Vec::from_iter(greenwave_game::campaign::stages());
    let finale = stages.iter().rposition(|stage| !stage.is_hard).unwrap();
    for index in [0, finale - 1, finale] {
        table.open_built_in(&stages[index].id).unwrap();
        let place = table.level_place().unwrap().unwrap();
        assert_eq!((place.number, place.is_finale), (index + 1, index == finale));
    }
    let marks = (3..6).map(|index| {
        table.open_built_in(&stages[index].id).unwrap();
        table.level_place().unwrap().map(|place| (place.ends_chapter, place.is_hard)).unwrap()
    });
    assert_eq!(Vec::from_iter(marks), [(false, false), (true, false), (false, true)]);
    table.open_built_in(EXAMPLE).unwrap();
    assert_eq!(table.level_place().unwrap(), None);
}
