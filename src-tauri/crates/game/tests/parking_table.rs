//! Parking lots as the window meets them: packs, tiers, and the record of help.

use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_game::Fault;
use greenwave_game::parking::{Advice, Tier};
use greenwave_game::saves::Star;
use greenwave_game::table::{LotHelp, LotSetting, Opening, Scene, Score, Table};
use greenwave_parking::Move;

/// Par 3: C left, B down, A out.
const BOARD: &str = "ooBoo/AABoo/ooBoo/ooCCo/ooooo\n";

fn setting(opening: Result<Opening, Fault>) -> LotSetting {
    let Scene::Parking { setting, .. } = opening.unwrap().scene else { panic!("not a lot") };
    setting
}

fn open(text: &str) -> (Table, LotSetting) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    std::fs::write(&path, text).unwrap();
    let mut table = Table::default();
    let setting = setting(table.open_file(&path));
    (table, setting)
}

fn ask(table: &mut Table, help: LotHelp) -> Advice {
    let play = table.parking().unwrap();
    let finding = play.session.solution_job().run(&AtomicBool::new(false), |_| {});
    play.give(help, finding)
}

#[test]
fn a_pack_is_handed_out_a_page_at_a_time() {
    let (mut table, first) = open(&BOARD.repeat(30));
    assert_eq!((&*first.title, first.page.total, first.page.lots.len()), ("mine, lot 1", 30, 12));
    for (number, expected) in [(0, (1, 12)), (12, (1, 12)), (13, (13, 12)), (usize::MAX, (25, 6))] {
        let page = table.parking().unwrap().page(number);
        assert_eq!((page.first, page.lots.len()), expected, "around lot {number}");
    }
    let last = setting(table.open_pack_lot(30));
    assert_eq!((last.page.first, first.has_next, last.has_next), (25, true, false));
}

#[test]
fn a_lot_that_is_not_in_the_pack_leaves_the_game_alone() {
    let (mut table, _) = open(&BOARD.repeat(2));
    table.parking().unwrap().session.slide(Move { vehicle: 2, by: -2 }).unwrap();
    for number in [0, 3] {
        assert!(matches!(table.open_pack_lot(number), Err(Fault::Refused { .. })));
        assert_eq!(table.parking().unwrap().standing().lot.moves, 1);
    }
}

#[test]
fn next_leads_through_every_built_in_lot() {
    let mut table = Table::default();
    let mut seen = vec![setting(table.open_built_in_lot(Tier::Learner, 1))];
    while seen.last().unwrap().has_next {
        seen.push(setting(table.open_next_lot()));
    }
    assert_eq!((seen.len(), &*seen[400].title, &*seen[2499].title), (2500, "Commuter 1", "Legend 250"));
}

#[test]
fn help_is_counted_once_a_position_and_outlasts_a_restart() {
    let (mut table, _) = open(BOARD);
    ask(&mut table, LotHelp::Hint);
    let Advice::Solution { moves, .. } = ask(&mut table, LotHelp::Hint) else { panic!() };
    table.parking().unwrap().session.slide(moves[0]).unwrap();
    ask(&mut table, LotHelp::Hint);
    let before = table.parking().unwrap().standing();
    assert_eq!((before.hints, before.saw_solution), (2, false));

    ask(&mut table, LotHelp::Solution);
    let play = table.parking().unwrap();
    assert_eq!(play.standing().lot, before.lot);
    play.session.restart();
    assert_eq!((play.standing().hints, play.standing().saw_solution), (2, true));
}

#[test]
fn a_win_has_its_score_and_marks_its_lot_in_the_pack() {
    let win = |table: &mut Table, help| {
        let Advice::Solution { moves, .. } = ask(table, help) else { panic!() };
        assert_eq!(table.progress().unwrap().last_run, None);
        moves.into_iter().for_each(|step| table.parking().unwrap().session.slide(step).unwrap());
        table.save();
        table.progress().unwrap().last_run.unwrap()
    };
    let both = vec![Star::Won, Star::Moves];
    let (mut table, _) = open(&BOARD.repeat(14));
    assert_eq!(win(&mut table, LotHelp::Hint), Score { stars: both.clone(), fresh: both.clone() });
    table.parking().unwrap().session.restart();
    assert_eq!(win(&mut table, LotHelp::Hint), Score { stars: both.clone(), fresh: Vec::new() });
    table.open_pack_lot(14).unwrap();
    assert_eq!(win(&mut table, LotHelp::Solution).stars, [Star::Won]);
    assert_eq!(table.pack_stars(13).unwrap(), [Vec::new(), vec![Star::Won]]);
    assert_eq!(table.pack_stars(12).unwrap()[..2], [both, Vec::new()]);
}

#[test]
fn an_answer_without_a_move_is_no_help() {
    let (mut table, _) = open("ooB/AAB/oox");
    assert_eq!(ask(&mut table, LotHelp::Hint), Advice::Unwinnable);
    assert_eq!(table.parking().unwrap().standing().hints, 0);
}

#[test]
fn leaving_a_lot_ends_its_search_for_par() {
    let (mut table, _) = open(&BOARD.repeat(2));
    let (_, left) = table.parking().unwrap().par_search();
    assert!(!left.load(Ordering::Relaxed));
    table.open_next_lot().unwrap();
    assert!(left.load(Ordering::Relaxed));
}

#[test]
fn a_lot_from_a_file_has_the_tier_of_its_par() {
    let (mut table, _) = open(&greenwave_parking::write(&Tier::Cabbie.puzzles()[0].lot));
    ask(&mut table, LotHelp::Hint);
    assert_eq!(table.parking().unwrap().tier(), Tier::Cabbie);
}
