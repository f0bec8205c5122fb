//! Wins, records, Rush hour and the chart.

use std::sync::atomic::AtomicBool;

use greenwave_game::code;
use greenwave_game::library::{Chart, DesignKey};
use greenwave_game::saves::Measure::{Capacity, Cost, Delay};
use greenwave_game::table::{SlotChange, Table};
use greenwave_traffic::analysis::capacity;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Cell, Money};

use crate::support::*;

fn costs(chart: &Chart) -> Vec<Money> {
    chart.points.iter().map(|point| point.figures.cost).collect()
}

fn add_bridge(table: &mut Table) {
    edit(table, Edit::ToggleBridge { cell: Cell::new(2, 3) });
}

#[test]
fn a_win_says_what_it_has_bettered() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("crossing.json", CROSSING));
    build_crossing(&mut table);
    pave(&mut table, 1, 1..=1);
    let first = simulate(&mut table).last_win.unwrap();
    assert!(first.records.is_empty() && !first.extends_front);

    edit(&mut table, Edit::Erase { cells: vec![Cell::new(1, 1)] });
    let [cheaper] = simulate(&mut table).last_win.unwrap().records[..] else { panic!("one record") };
    assert_eq!((cheaper.measure, cheaper.before, cheaper.figure), (Cost, 8000.0, 7000.0));
    assert_eq!(simulate(&mut table).last_win.unwrap().records, []);

    add_bridge(&mut table);
    let [quicker] = simulate(&mut table).last_win.unwrap().records[..] else { panic!("one record") };
    assert_eq!((quicker.measure, quicker.before, quicker.figure), (Delay, first.figures.delay, 0.0));
}

#[test]
fn every_win_is_on_the_chart_after_a_restart_and_loads_beside_the_design_on_the_board() {
    let home = Home::new();
    let level = home.write("crossing.json", CROSSING);
    let (mut table, _) = home.open(&level);
    build_crossing(&mut table);
    let cheap = design(&mut table);
    simulate(&mut table);
    add_bridge(&mut table);
    simulate(&mut table);
    pave(&mut table, 1, 1..=1);
    simulate(&mut table);
    simulate(&mut table);
    let latest = design(&mut table);

    let (mut table, _) = home.open(&level);
    let chart = chart(&mut table);
    assert_eq!(costs(&chart), [7000, 11_000, 12_000]);
    let flags = Vec::from_iter(chart.points.iter().map(|it| (it.is_on_front, it.is_on_board)));
    assert_eq!(flags, [(true, false), (true, false), (false, true)]);
    change(&mut table, SlotChange::Load { key: chart.points[0].key.clone() });
    assert_eq!(design(&mut table), cheap);
    let cards = table.slot_cards().unwrap();
    assert_eq!(Vec::from_iter(cards.iter().map(|it| it.won.unwrap().cost)), [12_000, 7000]);
    switch(&mut table, "Design 1");
    assert_eq!(design(&mut table), latest);
    assert!(table.change_slots(SlotChange::Load { key: DesignKey::Win { id: "none".into() } }).is_err());
}

#[test]
fn rush_hour_shows_the_first_loss_and_its_record_keeps_its_design() {
    let home = Home::new();
    let level = home.write("crossing.json", CROSSING);
    let (mut table, _) = home.open(&level);
    assert_eq!(rush_hour(&mut table).capacity, 0);
    assert_eq!(table.progress().unwrap().scores[2].best, None);

    build_crossing(&mut table);
    let plain = rush_hour(&mut table);
    let session = table.traffic().unwrap();
    let expected = capacity(session.level(), session.design(), &AtomicBool::new(false)).unwrap();
    assert_eq!((plain.capacity, plain.demand), (expected.percent, expected.percent + 5));
    let shown = table.playback().unwrap().report();
    assert!(!shown.is_won() && shown.cars > 20);

    add_bridge(&mut table);
    let (bridged, roomy) = (rush_hour(&mut table), design(&mut table));
    let record = *table.progress().unwrap().last_win.unwrap().records.last().unwrap();
    assert_eq!(record.measure, Capacity);
    assert_eq!((record.before, record.figure), (plain.capacity.into(), bridged.capacity.into()));
    // Simulating it again doesn't forget the capacity.
    simulate(&mut table);
    add_bridge(&mut table);

    let (mut table, _) = home.open(&level);
    change(&mut table, SlotChange::LoadBest { measure: Capacity });
    assert_eq!((table.progress().unwrap().current, design(&mut table)), ("Highest capacity".into(), roomy));
}

#[test]
fn two_copies_keep_each_others_wins() {
    let home = Home::new();
    let level = home.write("crossing.json", CROSSING);
    let [(mut one, _), (mut other, _)] = [home.open(&level), home.open(&level)];
    change(&mut other, SlotChange::New);
    build_crossing(&mut one);
    build_crossing(&mut other);
    let measured = rush_hour(&mut one).capacity;
    simulate(&mut other);
    add_bridge(&mut other);
    simulate(&mut other);

    let chart = chart(&mut home.open(&level).0);
    assert_eq!(costs(&chart), [7000, 11_000]);
    assert_eq!(chart.points[0].figures.capacity, Some(measured));
}

#[test]
fn a_friends_design_is_run_for_the_chart_and_earns_nothing() {
    let home = Home::new();
    let (mut friend, _) = home.open(&home.write("crossing.json", CROSSING));
    let level = friend.traffic().unwrap().level().clone();
    pave(&mut friend, 2, 0..=6);
    let losing = code::of_level(&level, Some(&design(&mut friend)));
    build_crossing(&mut friend);
    let winning = code::of_level(&level, Some(&design(&mut friend)));
    let figures = simulate(&mut friend).last_win.unwrap().figures;

    let home = Home::new();
    let mut table = home.launch();
    for code in [losing, winning] {
        table.open_pasted(&code).unwrap();
    }
    let before = chart(&mut table);
    let [point] = &before.points[..] else { panic!("one point") };
    assert_eq!((point.figures, point.is_spoiler), (figures, true));
    assert_eq!(before.losing, ["Shared design"]);

    change(&mut table, SlotChange::Load { key: point.key.clone() });
    rush_hour(&mut table);
    let progress = simulate(&mut table);
    assert!(progress.last_win.is_none() && progress.scores.iter().all(|score| score.best.is_none()));
    // It stays on the chart when the player builds on it.
    add_bridge(&mut table);
    let after = chart(&mut table);
    assert_eq!((costs(&after), after.points[0].is_spoiler), (vec![7000], false));
}

#[test]
fn a_friends_code_for_the_open_level_joins_its_chart() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("crossing.json", CROSSING));
    build_crossing(&mut table);
    add_bridge(&mut table);
    let code = code::of_level(&table.traffic().unwrap().level().clone(), Some(&design(&mut table)));
    add_bridge(&mut table);
    simulate(&mut table);

    table.open_pasted(&code).unwrap();
    let chart = chart(&mut table);
    assert_eq!(costs(&chart), [7000, 11_000]);
    assert!(chart.points[0].is_on_board && matches!(chart.points[1].key, DesignKey::Friend { .. }));
}

#[test]
fn a_win_whose_design_is_damaged_is_refused_and_harms_nothing() {
    let home = Home::new();
    let level = home.write("crossing.json", CROSSING);
    let (mut table, _) = home.open(&level);
    build_crossing(&mut table);
    simulate(&mut table);
    rewrite_record(&home, |record| record["wins"][0]["design"] = "GW1(oops)".into());

    let (mut table, news) = home.open(&level);
    let key = chart(&mut table).points[0].key.clone();
    assert!(news.is_empty() && table.change_slots(SlotChange::Load { key }).is_err());
    assert_eq!(roads(&mut table).len(), 7);
}

#[test]
fn each_card_of_a_menu_without_pictures_gives_the_picture_that_it_would_have_had() {
    let home = Home::new();
    let mut table = home.example();
    pave(&mut table, 2, 8..=9);
    let cards = |menu: greenwave_game::library::Menu| {
        let shelves = menu.chapters.into_iter().chain(menu.tiers.into_iter().map(|(_, shelf)| shelf));
        Vec::from_iter(shelves.flat_map(|shelf| shelf.cards).chain(menu.endless).chain([menu.example]))
    };
    for (full, plain) in cards(table.menu(&[])).into_iter().zip(cards(table.menu_without_pictures(&[]))) {
        assert_eq!((plain.picture.is_some(), plain.has_picture), (false, full.picture.is_some()));
        let fetched = table.card_picture(&plain.choice);
        assert_eq!(serde_json::json!(fetched), serde_json::json!(full.picture), "{}", plain.title);
    }
}

#[test]
fn the_designers_front_is_searched_once_and_kept_for_its_level_alone() {
    let home = Home::new();
    let level = home.write("crossing.json", CROSSING);
    let (mut table, _) = home.open(&level);
    assert!(chart(&mut table).can_search);
    let found = table.adviser().unwrap().front(&AtomicBool::new(false), |_| {}).unwrap();
    table.keep_front(&found).unwrap();
    assert_eq!(table.save(), []);
    assert!(home.example().keep_front(&found).is_err());

    let chart = chart(&mut home.open(&level).0);
    let figures = Vec::from_iter(chart.points.iter().map(|it| (it.figures.cost, it.figures.delay)));
    assert!(!chart.can_search && figures.len() > 1, "{figures:?}");
    assert!(figures.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1), "{figures:?}");
}
