//! Cars drove differently in 0.1.0. What players had then stays theirs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use greenwave_game::campaign::{Stage, chapters};
use greenwave_game::saves::{News, Star};
use greenwave_game::table::Table;
use greenwave_game::traffic::Playback;
use greenwave_traffic::file::{read_design, read_level, write_design};
use greenwave_traffic::{Design, Level, analysis};
use serde_json::{Value, json};

use crate::support::*;

/// A file of the campaign as 0.1.0 had it. The fixtures hold those that have changed since.
fn released(name: &str) -> PathBuf {
    let changed = Path::new("../../../tests/fixtures/campaign-0.1.0").join(name);
    if changed.exists() { changed } else { Path::new("../../../levels/campaign").join(name) }
}

/// The 30 levels of 0.1.0.
fn released_stages() -> impl Iterator<Item = &'static Stage> {
    chapters()[..6].iter().flat_map(|chapter| &chapter.stages[..5])
}

fn released_level(id: &str) -> Level {
    read_level(&fs::read_to_string(released(&format!("levels/{id}.json"))).unwrap(), id).unwrap().value
}

fn released_par(id: &str, level: &Level) -> Design {
    read_design(&fs::read_to_string(released(&format!("solutions/{id}/par.json"))).unwrap(), level)
        .unwrap()
        .value
}

/// A player who has won these levels in 0.1.0.
fn winner_of(ids: &[&str]) -> Home {
    let home = Home::new();
    fs::create_dir(home.saves()).unwrap();
    for id in ids {
        let other = Home::new();
        other.open(&released(&format!("levels/{id}.json")));
        let (_, text) = other.files().into_iter().find(|(name, _)| name.starts_with("file-")).unwrap();
        let edition = serde_json::from_slice::<Value>(&text).unwrap()["edition"].as_str().unwrap().to_owned();
        let record =
            json!({"format": 1, "edition": edition, "stars": ["won"], "bests": {&edition: {"cost": 700}}});
        fs::write(home.saves().join(format!("built-in-{id}.json")), record.to_string()).unwrap();
    }
    home
}

/// Runs the level's par design, changed.
fn news_of_run(table: &mut Table, id: &str, change: impl FnOnce(&mut Design)) -> Vec<News> {
    table.open_built_in(id).unwrap();
    let session = table.traffic().unwrap();
    session.import(Path::new(&format!("../../../levels/campaign/solutions/{id}/par.json"))).unwrap();
    let (level, mut design) = (session.level().clone(), session.design().clone());
    change(&mut design);
    session.import(&Home::new().write("design.json", &write_design(&design, &level))).unwrap();
    let design = session.design().clone();
    table.watch(Playback::record(level, &design, &AtomicBool::new(false)).unwrap()).unwrap();
    table.save()
}

fn without_lights(design: &mut Design) {
    design.signals.clear();
}

#[test]
fn the_par_designs_of_0_1_0_still_win_its_levels_and_fit_ours() {
    for stage in released_stages() {
        let level = released_level(&stage.id);
        assert_eq!(analysis::run(&level, &released_par(&stage.id, &level)).failure, None, "{}", stage.id);
        assert_eq!(released_par(&stage.id, &stage.level), released_par(&stage.id, &level));
    }
}

#[test]
fn every_star_and_record_of_0_1_0_stays() {
    let ids: Vec<&str> = released_stages().map(|stage| &*stage.id).collect();
    let home = winner_of(&ids);
    let mut table = home.launch();
    for (card, id) in
        table.menu(&[]).chapters.iter().flat_map(|chapter| chapter.cards.iter().take(5)).zip(&ids)
    {
        assert_eq!((&card.stars[..], card.best.cost), (&[Star::Won][..], Some(700)), "{id}");
        table.open_built_in(id).unwrap();
        assert_eq!((table.progress().unwrap().best.cost, table.save()), (Some(700), vec![]), "{id}");
    }
}

#[test]
fn a_jam_on_a_level_that_was_won_in_0_1_0_says_once_that_driving_has_changed() {
    let home = winner_of(&["first-light", "fair-shares"]);
    let mut table = home.launch();
    assert_eq!(news_of_run(&mut table, "first-light", |_| {}), []);
    assert_eq!(news_of_run(&mut table, "first-light", |design| *design = Design::default()), []);
    assert_eq!(news_of_run(&mut table, "first-light", without_lights), [News::DrivingChanged]);
    assert_eq!(table.progress().unwrap().stars.first(), Some(&Star::Won));
    assert_eq!(news_of_run(&mut home.launch(), "fair-shares", without_lights), []);
}

#[test]
fn a_player_who_won_under_the_present_rules_is_not_told() {
    let home = Home::new();
    assert_eq!(news_of_run(&mut home.launch(), "first-light", without_lights), []);
    assert_eq!(news_of_run(&mut home.launch(), "first-light", |_| {}), []);
    assert_eq!(news_of_run(&mut home.launch(), "first-light", without_lights), []);
}
