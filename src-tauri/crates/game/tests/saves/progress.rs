//! Stars and bests.

use std::sync::atomic::AtomicBool;

use greenwave_game::campaign;
use greenwave_game::saves::Best;
use greenwave_game::saves::Star::{Cost, Delay, Moves, Won};
use greenwave_game::table::{Choice, LotHelp, Score, Table};
use greenwave_traffic::edit::Edit;

use crate::support::*;

fn first_street(home: &Home) -> Table {
    let mut table = home.launch();
    table.open_built_in("first-street").unwrap();
    table
}

#[test]
fn stars_and_bests_come_from_wins_and_are_never_taken_away() {
    let home = Home::new();
    let mut table = first_street(&home);
    let lost = simulate(&mut table);
    assert_eq!((lost.stars, lost.best, lost.last_run), (vec![], Best::default(), None));

    pave(&mut table, 3, 1..=8);
    pave(&mut table, 2, [4]);
    let dear = simulate(&mut table);
    assert_eq!(dear.last_run, Some(Score { stars: vec![Won, Delay], fresh: vec![Won, Delay] }));
    assert_eq!(dear.best.cost, Some(9000));

    table.traffic().unwrap().undo();
    assert_eq!(
        simulate(&mut table).last_run,
        Some(Score { stars: vec![Won, Cost, Delay], fresh: vec![Cost] })
    );
    table.traffic().unwrap().redo();
    simulate(&mut table);
    edit(&mut table, Edit::Clear);
    assert_eq!(simulate(&mut table).last_run, None);

    let card = home.launch().menu(&[]).chapters.remove(0).cards.remove(0);
    assert_eq!(card.stars, [Won, Cost, Delay]);
    assert_eq!(card.best, Best { cost: Some(8000), delay: Some(0.0), moves: None });
}

#[test]
fn watching_a_design_that_is_not_the_players_earns_nothing() {
    let home = Home::new();
    let mut table = first_street(&home);
    pave(&mut table, 3, 1..=8);
    let solution = design(&mut table);
    edit(&mut table, Edit::Clear);
    assert_eq!(run(&mut table, &solution).stars, []);
    assert!(table.playback().unwrap().report().is_won());
}

#[test]
fn the_finale_comes_with_the_last_level_that_is_won_whichever_that_is() {
    let home = Home::new();
    let mut table = home.launch();
    let mut win = |id: &str| {
        table.open_built_in(id).unwrap();
        let solution = format!("../../../levels/campaign/solutions/{id}/par.json");
        table.traffic().unwrap().import(solution.as_ref()).unwrap();
        simulate(&mut table).finale.map(|it| (it.levels, it.stars, it.offered))
    };
    assert!(campaign::stages().skip(1).filter(|stage| !stage.is_hard).all(|stage| win(&stage.id).is_none()));
    assert_eq!([win("first-street"), win("first-street")], [Some((56, 168, 240)), None]);
    assert_eq!(win(&campaign::stages().last().unwrap().id), Some((57, 171, 240)));
}

#[test]
fn next_level_leads_through_all_but_the_hard_levels() {
    let mut table = Table::default();
    table.resume().unwrap();
    let mut seen = vec![table.stage().unwrap().id.clone()];
    while let Some(next) = table.progress().unwrap().next {
        table.open_choice(next).unwrap();
        seen.push(table.stage().unwrap().id.clone());
    }
    assert_eq!(seen, Vec::from_iter(campaign::stages().filter(|it| !it.is_hard).map(|it| it.id.clone())));
}

#[test]
fn the_hard_levels_are_offered_after_the_last_other_level_of_each_chapter() {
    let (mut table, mut offers) = (Table::default(), Vec::new());
    for stage in campaign::stages() {
        table.open_built_in(&stage.id).unwrap();
        if let Some(hard) = table.progress().unwrap().next_hard {
            table.open_choice(hard).unwrap();
            offers.push([&stage.id, &table.stage().unwrap().id].map(String::clone));
        }
    }
    let expected =
        campaign::chapters().iter().map(|it| [3, 2].map(|back| it.stages[it.stages.len() - back].id.clone()));
    assert_eq!(offers, Vec::from_iter(expected));
}

#[test]
fn every_card_of_the_menu_opens_its_own_level() {
    let mut table = Table::default();
    let menu = table.menu(&[]);
    let shelves = menu.chapters.into_iter().chain(menu.tiers.into_iter().map(|(_, shelf)| shelf));
    for card in shelves.flat_map(|shelf| shelf.cards).chain([menu.example]) {
        assert_eq!(title(table.open_choice(card.choice).unwrap().scene), card.title);
    }
    assert!(table.menu(&[]).example.is_open);
    assert!(table.open_choice(Choice::Daily { date: "today".into() }).is_err());
}

fn find_par(table: &mut Table) {
    let session = &mut table.parking().unwrap().session;
    session.accept(session.par_job().run(&AtomicBool::new(false), |_| {}));
    table.save();
}

#[test]
fn a_lot_has_a_star_for_the_win_and_one_for_par() {
    let home = Home::new();
    let path = home.write("lot.txt", LOT);
    let (mut table, _) = home.open(&path);
    find_par(&mut table);
    for (name, by) in [("A", 1), ("B", 1), ("A", 3)] {
        slide(&mut table, name, by);
    }
    let (mut table, _) = home.open(&path);
    let progress = table.progress().unwrap();
    assert_eq!((progress.stars, progress.best.moves), (vec![Won], Some(3)));

    // A won lot opens at its start. This time the win comes before the par is known.
    slide(&mut table, "B", 1);
    slide(&mut table, "A", 4);
    find_par(&mut table);
    let progress = home.open(&path).0.progress().unwrap();
    assert_eq!((progress.stars, progress.best.moves), (vec![Won, Moves], Some(2)));
}

#[test]
fn seeing_the_solution_costs_the_par_star_for_one_try_only() {
    let home = Home::new();
    let see_solution = |table: &mut Table| {
        let play = table.parking().unwrap();
        play.give(LotHelp::Solution, play.session.solution_job().run(&AtomicBool::new(false), |_| {}));
        slide(table, "B", 1);
    };
    let finish = |table: &mut Table| {
        find_par(table);
        slide(table, "A", 4);
        let progress = table.progress().unwrap();
        (progress.stars, progress.best.moves)
    };
    let path = home.write("lot.txt", LOT);
    see_solution(&mut home.open(&path).0);
    let (mut table, _) = home.open(&path);
    assert_eq!(finish(&mut table), (vec![Won], None), "the same try, after a new start");
    table.parking().unwrap().restart();
    slide(&mut table, "B", 1);
    assert_eq!(finish(&mut home.open(&path).0), (vec![Won, Moves], Some(2)), "after a restart");

    let path = home.write("other.txt", LOT);
    let (mut table, _) = home.open(&path);
    see_solution(&mut table);
    finish(&mut table);
    let (mut table, _) = home.open(&path);
    slide(&mut table, "B", 1);
    assert_eq!(finish(&mut table), (vec![Won, Moves], Some(2)), "when it is opened at its start");
}
