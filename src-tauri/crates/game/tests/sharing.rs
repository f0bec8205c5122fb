//! Pasted levels, dropped files, recent levels and reloading, at the table.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use greenwave_game::Fault;
use greenwave_game::saves::{Best, News, Star};
use greenwave_game::table::{SlotChange, Table};
use greenwave_game::traffic::Playback;
use greenwave_parking::Move;
use tempfile::TempDir;

fn level(name: &str, columns: u32) -> String {
    let cars = "{color: 'red', entrance: {row: 1, column: 0}, exit: {row: 1, column: -1}}";
    format!("{{name: '{name}', grid: {{rows: 1, columns: {columns}}}, cars: {cars}}}")
}

fn design(roads: u32) -> String {
    format!("{{roads: [{}]}}", (1..=roads).map(|it| format!("{{row: 1, column: {it}}},")).collect::<String>())
}

struct Player {
    folder: TempDir,
    table: Table,
}

impl Player {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { table: Table::saving_in(folder.path().join("saves")), folder }
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.folder.path().join(name), text).unwrap();
        self.folder.path().join(name)
    }

    fn drop_file(&mut self, name: &str, text: &str) -> PathBuf {
        let path = self.write(name, text);
        self.table.open_dropped(&path).unwrap();
        path
    }

    fn roads(&mut self) -> usize {
        self.table.traffic().unwrap().design().roads.len()
    }

    /// Runs the design on the board, and returns the level's stars.
    fn run(&mut self) -> Vec<Star> {
        let session = self.table.traffic().unwrap();
        let run = Playback::record(session.level().clone(), session.design(), &AtomicBool::new(false));
        assert!(self.table.watch(run.unwrap()).unwrap().report().is_won());
        self.table.progress().unwrap().stars
    }

    fn recent(&self) -> Vec<String> {
        self.table.recent().into_iter().map(|it| it.title).collect()
    }
}

#[test]
fn a_pasted_design_waits_in_a_slot_and_leaves_the_players_work_alone() {
    let (mut sender, mut friend) = (Player::new(), Player::new());
    sender.drop_file("level", &level("Lane", 3));
    assert_eq!(sender.table.exhibit().unwrap().codes().with_work, None);
    sender.drop_file("design", &design(3));
    let codes = sender.table.exhibit().unwrap().codes();

    assert_eq!(friend.table.open_pasted(&codes.level).unwrap().shared_slot, None);
    friend.drop_file("mine", &design(1));
    for _ in 0..2 {
        let opening = friend.table.open_pasted(codes.with_work.as_ref().unwrap()).unwrap();
        assert_eq!((opening.shared_slot.as_deref(), friend.roads()), (Some("Shared design"), 1));
        assert_eq!(friend.table.progress().unwrap().slots, ["Design 1", "Shared design"]);
    }
    friend.table.change_slots(SlotChange::Switch { name: "Shared design".into() }).unwrap();
    assert_eq!(friend.roads(), 3);
}

/// The code of a lane of three cells, with this many of them paved.
fn lane_code(roads: u32) -> String {
    let mut sender = Player::new();
    sender.drop_file("level", &level("Lane", 3));
    sender.drop_file("design", &design(roads));
    sender.table.exhibit().unwrap().codes().with_work.unwrap()
}

#[test]
fn a_pasted_design_is_tried_without_touching_the_board_or_the_stars() {
    let mut player = Player::new();
    for (roads, wins) in [(2, false), (3, true)] {
        let name = player.table.open_pasted(&lane_code(roads)).unwrap().shared_slot.unwrap();
        let report = player.table.trial(&name).unwrap().run(&AtomicBool::new(false)).unwrap();
        assert_eq!((report.is_won(), player.roads()), (wins, 0));
    }
    assert_eq!(player.table.progress().unwrap().stars, []);
}

#[test]
fn a_pasted_win_earns_nothing_under_any_name_or_after_a_restart() {
    let mut player = Player::new();
    let name = player.table.open_pasted(&lane_code(3)).unwrap().shared_slot.unwrap();
    for change in [
        SlotChange::Switch { name: name.clone() },
        SlotChange::Rename { name, to: "Mine".into() },
        SlotChange::Duplicate { name: "Mine".into() },
    ] {
        player.table.change_slots(change).unwrap();
        assert_eq!((player.run(), player.table.save()), (vec![], vec![]));
    }
    player.table = Table::saving_in(player.folder.path().join("saves"));
    player.table.resume().unwrap();
    assert_eq!(player.run(), []);
    let progress = player.table.progress().unwrap();
    assert_eq!(progress.shared_slots, ["Mine", "Mine 2"]);
    assert_eq!((progress.best, progress.last_run), (Best::default(), None));

    // The player's own design earns its star, even if it comes out the same.
    player.table.change_slots(SlotChange::New).unwrap();
    player.drop_file("design", &design(3));
    assert_eq!(player.run(), [Star::Won]);
}

#[test]
fn a_pasted_design_that_the_player_has_mended_is_theirs() {
    let mut player = Player::new();
    let name = player.table.open_pasted(&lane_code(2)).unwrap().shared_slot.unwrap();
    player.table.change_slots(SlotChange::Switch { name }).unwrap();
    player.drop_file("design", &design(3));
    assert_eq!(player.run(), [Star::Won]);
    assert!(player.table.progress().unwrap().shared_slots.is_empty());
}

#[test]
fn a_lot_is_shared_as_it_starts_and_its_moves_only_once_they_win() {
    let (mut sender, mut friend) = (Player::new(), Player::new());
    sender.table.open_pasted("oooo/AAoo/BBoo/oooo").unwrap();
    let fresh = sender.table.exhibit().unwrap().codes();
    for (vehicle, by) in [(1, 1), (1, -1), (0, 1)] {
        sender.table.parking().unwrap().session.slide(Move { vehicle, by }).unwrap();
    }
    assert_eq!(sender.table.exhibit().unwrap().codes(), fresh);
    sender.table.parking().unwrap().session.slide(Move { vehicle: 0, by: 1 }).unwrap();

    let name = friend.table.open_pasted(&sender.table.exhibit().unwrap().codes().with_work.unwrap());
    assert!(friend.table.progress().unwrap().stars.is_empty());
    friend.table.change_slots(SlotChange::Switch { name: name.unwrap().shared_slot.unwrap() }).unwrap();
    let session = &mut friend.table.parking().unwrap().session;
    assert!(!session.lot().is_won());
    session.redo();
    assert!(session.lot().is_won());
    assert_eq!(friend.table.progress().unwrap().stars, []);
}

#[test]
fn an_export_and_an_import_are_about_the_level_that_they_were_asked_for_on() {
    let mut player = Player::new();
    player.drop_file("lane", &level("Lane", 3));
    let file = player.drop_file("design", &design(2));
    let asked_for = player.table.exhibit().unwrap();
    player.table.level().unwrap().import_design(&asked_for, &file).unwrap();

    player.drop_file("other", &level("Other", 4));
    assert!(matches!(
        player.table.level().unwrap().import_design(&asked_for, &file),
        Err(Fault::Refused { .. })
    ));
    assert_eq!(player.roads(), 0);
    player.drop_file("exported", &asked_for.design_file().unwrap());
    assert_eq!(player.roads(), 2);
}

#[test]
fn the_code_of_a_campaign_stage_opens_that_stage() {
    let (mut sender, mut friend) = (Player::new(), Player::new());
    sender.table.open_built_in("first-street").unwrap();
    friend.table.open_pasted(&sender.table.exhibit().unwrap().codes().level).unwrap();
    assert_eq!(friend.table.stage().unwrap().id, "first-street");
}

#[test]
fn what_cannot_be_opened_changes_nothing() {
    let mut player = Player::new();
    player.drop_file("level", &level("Lane", 3));
    player.drop_file("design", &design(2));
    assert!(matches!(player.table.open_pasted("GW1(abc"), Err(Fault::File { .. })));
    let too_long = player.write("design", &design(4));
    assert!(player.table.open_dropped(&too_long).unwrap_err().to_string().contains("off the grid"));
    assert_eq!((player.roads(), player.recent()), (2, vec!["Lane".into()]));
}

#[test]
fn text_that_is_no_level_is_told_so_and_a_faulty_level_keeps_its_error() {
    let refusal = |text| Table::default().open_pasted(text).unwrap_err().to_string();
    for text in ["hello", "Hello, try my level!", "good\nluck", "https://example.com/book", "12345", "..."] {
        assert!(refusal(text).contains("there is no level code in this text"), "{text}: {}", refusal(text));
    }
    for (text, error) in [
        ("AAooo", "has 5 cells"),
        ("ooBoooooBoooooBooooooooooooooooooooo", "no target"),
        ("Aoo\nooo\nooo", "only one cell"),
        ("{\"grid\": ", "JSON"),
        ("GW1(abc", "cut short"),
    ] {
        assert!(refusal(text).contains(error), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_name_never_steers_where_a_file_goes() {
    for (name, stem) in [("../../.bashrc", "bashrc"), ("<b>Über</b> C:/x", "b-über-b-c-x"), ("/..", "level")]
    {
        let mut table = Table::default();
        table.open_pasted(&level(name, 1)).unwrap();
        assert_eq!(table.exhibit().unwrap().file_stem(), stem);
    }
}

#[test]
fn recent_levels_outlast_the_game_and_open_with_their_work() {
    let mut player = Player::new();
    let gone = player.drop_file("a", &level("A", 3));
    player.drop_file("b", &level("B", 3));
    player.table.open_pasted(&level("Pasted", 3)).unwrap();
    player.drop_file("design", &design(2));
    player.drop_file("b", &level("B again", 3));
    player.table.open_built_in("first-street").unwrap();
    assert!(player.table.save().is_empty());

    player.table = Table::saving_in(player.folder.path().join("saves"));
    assert_eq!(player.recent(), ["B again", "Pasted", "A"]);
    fs::remove_file(gone).unwrap();
    let listed = player.table.recent();
    player.table.open_recent(&listed[1].key).unwrap();
    assert_eq!((player.roads(), player.recent()), (2, vec!["Pasted".into(), "B again".into()]));
    player.table.forget_recent(&listed[0].key);
    player.table.add_recent_file(&player.write("drawn.txt", "AAo/ooo/ooo"));
    assert_eq!(player.recent(), ["drawn", "Pasted"]);
}

#[test]
fn a_changed_file_is_noticed_and_reloads_with_the_work_on_it() {
    let mut player = Player::new();
    player.drop_file("level", &level("Lane", 3));
    player.drop_file("design", &design(2));
    player.write("level", &level("Lane", 3));
    assert_eq!(player.table.file_change(), None, "saved, but the same");

    player.write("level", "{ half written");
    let broken = player.table.file_change();
    assert!(broken.is_some() && player.table.reload().is_err());
    assert_eq!((player.table.file_change(), player.roads()), (broken.clone(), 2));

    player.write("level", &level("Lane", 12));
    assert!(player.table.file_change().is_some_and(|change| Some(change) != broken));
    player.table.reload().unwrap();
    assert_eq!((player.table.traffic().unwrap().level().columns, player.roads()), (12, 2));
    assert_eq!((player.table.file_change(), player.table.save().len()), (None, 0));

    player.write("level", &level("Lane", 1));
    player.table.reload().unwrap();
    assert!(matches!(player.table.save()[..], [News::Trimmed { .. }]));
}
