//! What comes back after a restart.

use greenwave_game::parking::Tier;
use greenwave_game::saves::News;
use greenwave_game::table::{Choice, LotOrigin, SlotChange};
use greenwave_game::{Fault, campaign};
use greenwave_traffic::designer::{Goal, Options, Progress, design_from};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::generate::{Addition, Difficulty, generate, generate_with};
use greenwave_traffic::{Cell, Sign};
use serde_json::json;

use crate::support::*;

#[test]
fn the_first_launch_opens_the_first_stage_and_later_ones_what_was_open() {
    let home = Home::new();
    let mut table = home.launch();
    table.resume().unwrap();
    assert_eq!(table.stage().unwrap().id, campaign::stages().next().unwrap().id);

    let path = home.write("street.json", &street("", ""));
    table.open_file(&path).unwrap();
    pave(&mut table, 2, 1..=4);
    edit(&mut table, Edit::ToggleSign { cell: Cell::new(2, 2), sign: Sign::Stop });
    table.set_setting("speed".into(), json!(4));
    assert_eq!(table.save(), []);

    let mut again = home.launch();
    assert_eq!(title(again.resume().unwrap().scene), "street");
    assert_eq!(design(&mut again), design(&mut table));
    assert_eq!(again.settings()["speed"], 4);

    std::fs::remove_file(path).unwrap();
    again.resume().unwrap();
    assert!(again.stage().is_some());
}

#[test]
fn a_stage_begins_with_its_starter_and_so_does_each_new_design() {
    let stage = campaign::stages().find(|stage| stage.starter != stage.level.blank_design()).unwrap();
    let home = Home::new();
    let mut table = home.launch();
    table.open_built_in(&stage.id).unwrap();
    assert_eq!(design(&mut table), stage.starter);
    edit(&mut table, Edit::Clear);
    table.open_built_in(&stage.id).unwrap();
    assert_eq!(design(&mut table), stage.level.blank_design());
    change(&mut table, SlotChange::New);
    assert_eq!(design(&mut table), stage.starter);
}

#[test]
fn a_file_is_the_same_level_by_any_path() {
    let home = Home::new();
    pave(&mut home.open(&home.write("street.json", &street("", ""))).0, 1, [1]);
    assert_eq!(roads(&mut home.open(&home.saves().join("../street.json")).0), [(1, 1)]);
    assert_eq!(roads(&mut home.open(&home.write("other.json", &street("", ""))).0), []);
}

#[test]
fn designs_can_be_made_copied_renamed_and_deleted() {
    let home = Home::new();
    let mut table = home.example();
    pave(&mut table, 1, [1]);
    change(&mut table, SlotChange::Duplicate { name: "Design 1".into() });
    pave(&mut table, 1, [2]);
    change(&mut table, SlotChange::New);
    assert_eq!(roads(&mut table), []);
    change(&mut table, SlotChange::Rename { name: "Design 1".into(), to: " Cheap\n one ".into() });

    let mut table = home.example();
    assert_eq!(slots(&mut table), ["Cheap one", "Design 2", "Design 3"]);
    assert_eq!(table.progress().unwrap().current, "Design 3");
    switch(&mut table, "Design 2");
    assert_eq!(roads(&mut table), [(1, 1), (1, 2)]);
    change(&mut table, SlotChange::Delete { name: "Design 2".into() });
    assert_eq!(roads(&mut table), [(1, 1)]);
    assert_eq!(slots(&mut home.example()), ["Cheap one", "Design 3"]);
}

#[test]
fn a_change_that_would_lose_a_design_is_refused() {
    let mut table = Home::new().example();
    let mut refuses = |change| matches!(table.change_slots(change), Err(Fault::Refused { .. }));
    let name = || "Design 1".to_owned();
    assert!(refuses(SlotChange::Delete { name: name() }));
    assert!(!refuses(SlotChange::New));
    assert!(refuses(SlotChange::Rename { name: name(), to: "Design 2".into() }));
    assert!(refuses(SlotChange::Rename { name: name(), to: " \t".into() }));
    assert!(refuses(SlotChange::Switch { name: "Design 9".into() }));
    assert_eq!(slots(&mut table), ["Design 1", "Design 2"]);
}

#[test]
fn a_name_is_only_text() {
    let home = Home::new();
    let mut table = home.example();
    let name = "../<b>\"道\"</b>\\con";
    change(&mut table, SlotChange::Rename { name: "Design 1".into(), to: name.into() });
    assert_eq!(slots(&mut home.example()), [name]);
    assert_eq!(Vec::from_iter(home.files().into_keys()), [EXAMPLE_SAVE, "lock", "profile.json"]);
}

#[test]
fn each_lot_of_a_pack_keeps_its_position_and_its_undo() {
    let home = Home::new();
    let (mut table, _) = home.open(&home.write("pack.txt", &format!("{LOT}\n{LOT}")));
    slide(&mut table, "B", 2);
    table.open_pack_lot(2).unwrap();
    // There and back is a move too.
    for (name, by) in [("A", 1), ("A", -1), ("B", -1)] {
        slide(&mut table, name, by);
    }

    let mut again = home.launch();
    assert_eq!(title(again.resume().unwrap().scene), "pack, lot 2");
    assert_eq!(again.parking().unwrap().standing(), table.parking().unwrap().standing());
    again.open_pack_lot(1).unwrap();
    let session = &mut again.parking().unwrap().session;
    assert_eq!((session.moves(), session.lot().vehicles[1].at.row), (1, 4));
    session.undo();
    assert_eq!(session.lot().vehicles[1].at.row, 2);
}

#[test]
fn built_in_and_new_lots_resume() {
    let home = Home::new();
    let mut table = home.launch();
    table.open_choice(Choice::Lot { tier: Tier::Cabbie, number: 3 }).unwrap();
    table.save();
    assert_eq!(title(home.launch().resume().unwrap().scene), "Cabbie 3");

    let lot = greenwave_parking::read(LOT, "").unwrap().unwrap().value.remove(0).lot;
    table.open_lot(LotOrigin::Generated { tier: Tier::Learner }, lot).unwrap();
    slide(&mut table, "B", 1);
    let mut again = home.launch();
    assert_eq!(title(again.resume().unwrap().scene), "New Learner puzzle");
    assert_eq!(again.parking().unwrap().standing(), table.parking().unwrap().standing());
}

#[test]
fn generated_levels_resume_and_their_three_stars_can_be_earned() {
    let mut friday = generate_with(20261225, Difficulty::Hard, &[Addition::Walkers, Addition::Lorries]);
    let mut options = Options::default();
    (options.goal, options.effort) = (Goal::Cost, 3);
    friday.design = design_from(&friday.level, Some(&friday.design), options, &Progress::default()).unwrap();
    let daily = (Choice::Daily { date: "2026-12-25".into() }, friday);
    let endless =
        (Choice::Endless { difficulty: Difficulty::Easy, number: 4 }, generate(4, Difficulty::Easy));
    let home = Home::new();
    for (choice, made) in [daily, endless] {
        let mut table = home.launch();
        table.open_choice(choice).unwrap();
        let text = greenwave_traffic::file::write_design(&made.design, &made.level);
        table.traffic().unwrap().import(&home.write("design.json", &text)).unwrap();
        table.save();

        let mut again = home.launch();
        again.resume().unwrap();
        assert_eq!(again.traffic().unwrap().level(), table.traffic().unwrap().level());
        assert_eq!(simulate(&mut again).stars.len(), 3);
    }
    let menu = home.launch().menu(&["2026-12-26".into(), "2026-12-25".into()]);
    assert_eq!(menu.endless[0].choice, Choice::Endless { difficulty: Difficulty::Easy, number: 4 });
    assert_eq!(Vec::from_iter(menu.daily.iter().map(|card| card.stars.len())), [0, 3]);
}

#[test]
fn a_page_that_starts_afresh_finds_the_work_and_hears_once_that_it_is_not_saved() {
    let home = Home::new();
    home.write("saves", "a file where the folder should be");
    let mut table = home.example();
    assert!(matches!(pave(&mut table, 2, [1])[..], [News::Failing { .. }]));
    table.clear();
    assert!(table.traffic().is_err());
    assert!(matches!(table.save()[..], [News::Failing { .. }]));
    assert!(!table.is_saved());
    table.resume().unwrap();
    assert_eq!((table.save(), roads(&mut table)), (vec![], vec![(2, 1)]));
}
