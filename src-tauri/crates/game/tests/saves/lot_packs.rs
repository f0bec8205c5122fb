//! Browsing packs of lots by the stars in the saves, and the daily lot's record.

use std::fs;
use std::sync::atomic::AtomicBool;

use greenwave_game::library::Choice;
use greenwave_game::parking::{Advice, LotFilter, LotListing, Tier};
use greenwave_game::saves::{News, Star};
use greenwave_game::table::Table;
use serde_json::json;

use crate::support::*;

/// Par 1.
const CLEAR: &str = "oooooo/oooooo/AAoooo/oooooo/oooooo/oooooo";

fn filter(par: Option<u32>, unsolved: bool) -> LotFilter {
    serde_json::from_value(json!({"par": par, "unsolved": unsolved})).unwrap()
}

fn listing(table: &mut Table, par: Option<u32>, unsolved: bool, around: usize) -> LotListing {
    table.pack_list(filter(par, unsolved), around).unwrap().listing
}

fn win_in_par(table: &mut Table) {
    let session = &mut table.parking().unwrap().session;
    let finding = session.par_job().run(&AtomicBool::new(false), |_| {});
    let Advice::Solution { moves, .. } = session.accept(finding) else { panic!("no way out") };
    moves.into_iter().for_each(|step| session.slide(step).unwrap());
    assert_eq!(table.save(), []);
}

#[test]
fn a_pack_without_pars_is_counted_filtered_and_walked() {
    let home = Home::new();
    let path = home.write("pack.txt", &(format!("{LOT}\n{CLEAR}\n").repeat(15) + "AAoxoo/oooooo\n"));
    let (mut table, _) = home.open(&path);
    for number in [1, 2, 3, 30] {
        table.open_pack_lot(number).unwrap();
        win_in_par(&mut table);
    }
    let (mut table, _) = home.open(&path);
    let all = listing(&mut table, None, false, 30);
    assert_eq!((all.tally.lots, all.tally.solved, all.tally.stars, all.pending), (31, 4, 8, 31));
    assert_eq!((all.numbers[0], all.earlier, all.later, all.next_unsolved), (25, Some(24), None, Some(31)));

    table.parking().unwrap().pack_par_search().run(&AtomicBool::new(true), || {});
    assert_eq!(listing(&mut table, Some(1), false, 1).matching, 0);
    table.parking().unwrap().pack_par_search().run(&AtomicBool::new(false), || {});
    let ones = listing(&mut table, Some(1), false, 1);
    let pars = Vec::from_iter(ones.pars.iter().map(|(par, it)| (*par, it.lots, it.solved)));
    assert_eq!((pars, ones.pending), (vec![(1, 15, 2), (2, 15, 2)], 0));
    assert_eq!((&ones.numbers[..3], ones.later), (&[2, 4, 6][..], Some(26)));
    assert_eq!((ones.next, ones.next_unsolved), (Some(2), Some(4)));
    let open_is_kept = listing(&mut table, Some(1), true, 99);
    assert_eq!((open_is_kept.matching, open_is_kept.numbers), (14, vec![28, 30]));
    assert_eq!(listing(&mut table, Some(7), false, 1).numbers, [0; 0]);
}

#[test]
fn a_tier_counts_what_another_copy_wins_and_reports_a_damaged_record() {
    let home = Home::new();
    let (mut table, mut other) = (home.launch(), home.launch());
    let solved =
        |table: &mut Table| Vec::from_iter(table.library().tier_tallies().iter().map(|it| it.1.solved));
    other.open_built_in_lot(Tier::Cabbie, 500).unwrap();
    other.save();
    assert_eq!(solved(&mut table), [0; 5]);
    win_in_par(&mut other);
    assert_eq!(solved(&mut table), [0, 0, 1, 0, 0]);

    let mut table = home.launch();
    assert_eq!(title(table.resume().unwrap().scene), "Cabbie 500");
    assert_eq!(table.menu_without_pictures(&[]).open_tier, Some(Tier::Cabbie));
    let page = table.tier_page(Tier::Cabbie, LotFilter::default(), None);
    let card = page.cards.iter().find(|card| card.is_open).unwrap();
    assert_eq!(
        (page.up_next, &*card.title, &card.stars[..]),
        (Some(501), "Cabbie 500", &[Star::Won, Star::Moves][..])
    );
    assert_eq!(card.best.moves, card.par_moves);

    let record = home.files().into_keys().find(|name| name.starts_with("lot-")).unwrap();
    fs::write(home.saves().join(record), "{\"format\": 1, \"stars\": [").unwrap();
    let mut table = home.launch();
    assert_eq!(solved(&mut table), [0; 5]);
    assert!(matches!(table.save()[..], [News::Unreadable { .. }]));
}

#[test]
fn the_daily_lot_is_resumed_and_makes_a_streak_of_its_own() {
    let home = Home::new();
    let dates = ["2027-01-05", "2027-01-04"].map(String::from);
    for date in dates.clone() {
        let mut table = home.launch();
        table.open_choice(Choice::DailyLot { date }).unwrap();
        win_in_par(&mut table);
    }
    let mut table = home.launch();
    assert_eq!(title(table.resume().unwrap().scene), "Daily lot 2027-01-04");
    let menu = table.menu(&dates);
    assert_eq!((menu.lot_streak, menu.streak, menu.made.len()), (2, 0, 0));
    let card = &menu.daily_lots[1];
    assert_eq!((card.is_open, card.best.moves, card.picture.is_some()), (true, Some(9), true));
}

#[test]
fn a_name_goes_into_the_file_the_code_and_the_draft_and_costs_no_best() {
    let home = Home::new();
    let path = home.write("lot.txt", LOT);
    let (mut table, _) = home.open(&path);
    win_in_par(&mut table);
    let mut editor = table.start_draft(greenwave_game::editor::DraftStart::OpenLevel).unwrap();
    for edit in
        [json!({"kind": "name", "name": "Tight spot"}), json!({"kind": "resize", "rows": 6, "columns": 6})]
    {
        editor.edit(&serde_json::from_value(json!({"to": "parking", "edit": edit})).unwrap()).unwrap();
    }
    assert!(editor.suggested_file().unwrap().ends_with("tight-spot.greenwave.json"));
    editor.save_to(&path).unwrap();
    table.library().keep_draft(&editor);
    table.save();

    let mut table = home.launch();
    assert_eq!(table.library().drafts()[0].title, "Tight spot");
    assert_eq!(title(table.open_file(&path).unwrap().scene), "Tight spot");
    assert_eq!((table.save(), table.progress().unwrap().best.moves), (vec![], Some(2)));
    assert_eq!(table.recent()[0].title, "Tight spot");
    let code = table.exhibit().unwrap().codes().level;
    assert_eq!(title(Table::default().open_pasted(&code).unwrap().scene), "Tight spot");
}
