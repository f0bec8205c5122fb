//! The built-in lots, and the daily ones.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use greenwave_game::Game;
use greenwave_game::library::Choice;
use greenwave_game::parking::Tier;
use greenwave_parking::{Limits, Lot, Outline, Puzzle, Verdict, grade, solve, write};

const LIMITS: Limits = Limits { positions: 1_000_000, bytes: 1 << 30 };
/// How many lots of each tier 0.1.0 had.
const RELEASED: usize = 12;

/// The par, once it is checked that a shortest solution moves every vehicle.
fn proven_par(lot: &Lot) -> u32 {
    let Verdict::Solved(solution) = solve(lot, LIMITS, &mut |_| ControlFlow::Continue(())) else {
        panic!("no way out of\n{lot}")
    };
    let moved: HashSet<_> = solution.moves.iter().map(|step| step.vehicle).collect();
    assert!(solution.shortest && moved.len() == lot.vehicles.len(), "\n{lot}");
    solution.moves.len() as u32
}

#[test]
fn every_lot_has_its_stated_par_and_no_two_are_alike() {
    let mut outlines = HashMap::new();
    for tier in Tier::ALL {
        for (Puzzle { lot, stated_moves, .. }, number) in tier.puzzles().into_iter().zip(1..) {
            let par = proven_par(&lot);
            assert!(stated_moves == Some(par) && tier.moves().contains(&par), "{tier:?} {number}");
            assert_eq!(outlines.insert(Outline::of(&lot), (tier, number)), None, "{tier:?} {number}");
        }
    }
    assert_eq!(outlines.len(), 2500);
}

#[test]
fn each_tier_rises_by_grade_and_is_varied() {
    for tier in Tier::ALL {
        let lots = Vec::from_iter(tier.puzzles().into_iter().map(|it| it.lot));
        let graded = |lot| grade(lot, LIMITS, &mut |_| ControlFlow::Continue(())).unwrap();
        let grades = Vec::from_iter(lots[RELEASED..].iter().map(graded));
        assert!(grades.is_sorted_by_key(|it| it.score) && !grades.is_sorted_by_key(|it| it.par), "{tier:?}");
        let pars: HashSet<_> = grades.iter().map(|it| it.par).collect();
        assert!(tier.moves().take(13).all(|par| pars.contains(&par)), "{tier:?}");
        let without_walls = lots.iter().filter(|lot| lot.walls.is_empty()).count();
        assert!((lots.len() / 20..lots.len() * 4 / 5).contains(&without_walls), "{tier:?}: {without_walls}");
    }
}

/// Records are named after a lot's text, and the menu takes that from the file without reading the lot.
#[test]
fn the_files_hold_the_lots_as_they_are_written_and_those_of_0_1_0_first() {
    let files = [
        include_str!("../../../../levels/parking/1-learner.txt"),
        include_str!("../../../../levels/parking/2-commuter.txt"),
        include_str!("../../../../levels/parking/3-cabbie.txt"),
        include_str!("../../../../levels/parking/4-valet.txt"),
        include_str!("../../../../levels/parking/5-legend.txt"),
    ];
    for (tier, file) in Tier::ALL.into_iter().zip(files) {
        let line = |it: Puzzle| format!("{} {}", it.stated_moves.unwrap(), write(&it.lot));
        assert!(tier.puzzles().into_iter().map(line).eq(file.lines()), "{tier:?}");
    }
    let first = files.iter().flat_map(|file| file.lines().take(RELEASED));
    assert!(first.eq(include_str!("../../../../tests/fixtures/lots-of-0.1.0.txt").lines()));
}

#[test]
fn the_daily_lot_is_the_same_for_everyone_and_gets_harder_through_the_week() {
    let daily = |day: u32| {
        let mut game = Game::default();
        game.open_choice(Choice::DailyLot { date: format!("2027-01-{day:02}") }).unwrap();
        game.level().unwrap().parking().unwrap().session.lot().clone()
    };
    let week = Vec::from_iter((4..=10).map(daily));
    assert_eq!(Vec::from_iter(week.iter().map(proven_par)), [9, 12, 15, 18, 22, 26, 30]);
    assert_eq!(write(&week[0].clone().with_name("")), "oooxooooooBooAAoBooCDDBooCoEFFoooEoo");
    assert_ne!(Outline::of(&daily(11)), Outline::of(&week[0]));
    assert!(Game::default().open_choice(Choice::DailyLot { date: "2027-02-30".into() }).is_err());
}
