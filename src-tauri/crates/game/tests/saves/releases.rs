//! The saves of every release, from `tests/saves/`, open whole. Those files are never to be changed.

use std::fs;
use std::path::Path;

use greenwave_game::parking::Tier;
use greenwave_game::saves::Best;
use greenwave_game::saves::Star::{Cost, Delay, Moves, Won};
use greenwave_game::table::Choice;
use greenwave_traffic::generate::Difficulty;
use greenwave_traffic::{Cell, Sign};

use crate::support::*;

const FIRST: &str = "../../../tests/saves/0.1.0";

fn restored(release: &str) -> Home {
    let home = Home::new();
    fs::create_dir(home.saves()).unwrap();
    for file in fs::read_dir(Path::new(release).join("saves")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), home.saves().join(file.file_name())).unwrap();
    }
    home
}

#[test]
fn the_progress_and_levels_of_0_1_0_open() {
    let home = restored(FIRST);
    let mut table = home.launch();
    assert_eq!(title(table.resume().unwrap().scene), "New Learner puzzle");
    let session = &table.parking().unwrap().session;
    assert_eq!((session.moves(), session.lot().vehicles[1].at.row), (1, 3));
    assert_eq!(table.settings()["speed"], 4);

    let menu = table.menu(&["2026-12-25".into()]);
    let (stage, (tier, lots)) = (&menu.chapters[0].cards[0], &menu.tiers[0]);
    assert_eq!((&stage.stars[..], stage.best.cost), (&[Won, Cost, Delay][..], Some(8000)));
    assert_eq!(
        (*tier, &lots.cards[0].stars[..], lots.cards[0].best.moves),
        (Tier::Learner, &[Won, Moves][..], Some(3))
    );
    assert_eq!(menu.endless[0].choice, Choice::Endless { difficulty: Difficulty::Easy, number: 2 });

    table.open_choice(stage.choice.clone()).unwrap();
    assert_eq!(roads(&mut table), Vec::from_iter((1..=8).map(|column| (3, column))));
    table.open_choice(lots.cards[0].choice.clone()).unwrap();
    for _ in 0..3 {
        table.parking().unwrap().session.redo();
    }
    assert!(table.parking().unwrap().session.lot().is_won());
    for (card, name) in
        [(&menu.daily[0], "Daily puzzle: Alder Green"), (&menu.endless[0], "Easy 2: Guild Way")]
    {
        assert_eq!(title(table.open_choice(card.choice.clone()).unwrap().scene), name);
        assert!(table.progress().unwrap().par.is_some());
    }
    assert_eq!(table.save(), []);
}

#[test]
fn the_designs_of_0_1_0_for_a_level_file_open() {
    let home = restored(FIRST);
    let level = Path::new(FIRST).join("crossing.json");
    // The record is named after the level's path, which is another one here.
    let known = home.files();
    drop(home.open(&level));
    let name = home.files().into_keys().find(|name| name.starts_with("file-") && !known.contains_key(name));
    fs::write(home.saves().join(name.unwrap()), &known["file-c0e7d94e74c67371.json"]).unwrap();

    let (mut table, news) = home.open(&level);
    let progress = table.progress().unwrap();
    assert_eq!((news, progress.slots), (vec![], vec!["Design 1".into(), "Lights".into()]));
    assert_eq!(progress.best, Best { cost: Some(6300), delay: Some(0.9), moves: None });
    assert_eq!(Vec::from_iter(design(&mut table).signs), [(Cell::new(1, 2), Sign::Yield)]);
    assert_eq!(switch(&mut table, "Lights"), []);
    let lights = design(&mut table);
    assert_eq!((lights.roads.len(), lights.signals[0].phases.len()), (6, 2));
}

#[test]
fn the_packs_drafts_and_progress_of_0_2_0_open() {
    let home = restored("../../../tests/saves/0.2.0");
    let mut table = home.launch();
    assert_eq!(title(table.resume().unwrap().scene), "B");
    assert_eq!(
        (roads(&mut table), table.settings()["language"].as_str()),
        (vec![(2, 1), (2, 2)], Some("en"))
    );
    table.traffic().unwrap().undo();
    assert_eq!(roads(&mut table), []);

    let menu = table.menu(&[]);
    let (stage, pack) = (&menu.chapters[0].cards[0], menu.pack.unwrap());
    assert_eq!((&stage.stars[..], stage.best.cost), (&[Won, Cost, Delay][..], Some(8000)));
    assert_eq!((&*pack.name, &pack.cards[0].stars[..]), ("Week 1", &[Won, Cost, Delay][..]));
    table.open_choice(pack.cards[0].choice.clone()).unwrap();
    assert_eq!(chart(&mut table).points[0].figures.cost, 4000);

    let drafts = table.library().drafts();
    assert_eq!(Vec::from_iter(drafts.iter().map(|draft| &*draft.title)), ["Week 2", "My town"]);
    assert_eq!(table.open_pack_draft(&drafts[0].id).unwrap().pack().unwrap().levels.len(), 2);
    table.open_draft(&drafts[1].id).unwrap();
    assert_eq!(table.save(), []);
}
