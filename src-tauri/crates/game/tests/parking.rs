//! Playing parking lots.

use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_game::open::{Opened, open_level_bytes};
use greenwave_game::parking::{Advice, Job, Par, Session, Tier};
use greenwave_parking::{Lot, Move, write};

/// Par 3: C left, B down, A out.
const BOARD: &str = "ooBoo/AABoo/ooBoo/ooCCo/ooooo";
const A: usize = 0;
const B: usize = 1;
const C: usize = 2;

fn session(text: &str) -> Session {
    let Opened::Parking(mut pack) = open_level_bytes("lot", text.as_bytes()).unwrap().value else { panic!() };
    Session::new(pack.remove(0).lot)
}

fn slide(session: &mut Session, vehicle: usize, by: i32) {
    session.slide(Move { vehicle, by }).unwrap();
}

fn finish(session: &mut Session, job: fn(&Session) -> Job) -> Advice {
    let finding = job(session).run(&AtomicBool::new(false), |_| {});
    session.accept(finding)
}

fn solution(lot: &Lot) -> Vec<Move> {
    match finish(&mut Session::new(lot.clone()), Session::par_job) {
        Advice::Solution { moves, shortest: true } => moves,
        other => panic!("{other:?} for\n{lot}"),
    }
}

#[test]
fn slides_of_one_vehicle_in_a_row_are_one_move() {
    let mut session = session(BOARD);
    slide(&mut session, C, -1);
    slide(&mut session, C, -1);
    assert_eq!(session.moves(), 1);
    assert!(session.slide(Move { vehicle: A, by: 1 }).is_err());
    slide(&mut session, B, 1);
    slide(&mut session, B, -1);
    assert_eq!(session.moves(), 2);
    session.undo();
    session.undo();
    assert_eq!((session.moves(), write(session.lot())), (0, "ooBooAABooooBooooCCoooooo".into()));
}

#[test]
fn undo_redo_and_restart_retrace_the_game() {
    let mut session = session(BOARD);
    let start = session.view();
    for (vehicle, by) in [(C, -2), (B, 2), (A, 3)] {
        slide(&mut session, vehicle, by);
    }
    let won = session.view();
    assert!(won.won && won.can_undo && !won.can_redo);
    session.undo();
    assert!(!session.view().won);
    session.restart();
    assert_eq!((session.view().vehicles, session.moves()), (start.vehicles, 0));
    (0..4).for_each(|_| session.redo());
    assert_eq!(session.view(), won);
    session.restart();
    slide(&mut session, C, 1);
    assert!(!session.view().can_redo);
}

#[test]
fn the_view_says_how_far_each_vehicle_can_slide() {
    let reach: Vec<_> =
        session(BOARD).view().vehicles.iter().map(|it| (it.least, it.most, it.target)).collect();
    assert_eq!(reach, [(0, 0, true), (0, 0, false), (-2, 1, false)]);
}

#[test]
fn a_config_keeps_its_colours_and_other_cars_get_free_ones() {
    let view =
        session(r#"{"R": [2, [0, 0], 1], "van": [2, [3, 0], 1], "B": [2, [1, 0], 1], "Q": [2, [2, 0], 1]}"#)
            .view();
    let colors: Vec<_> = view.vehicles.iter().map(|it| it.color.as_str()).collect();
    assert_eq!(colors, ["#e03131", "#f2c94c", "#2f74e0", "#3fb068"]);
}

#[test]
fn following_hints_wins_from_any_position() {
    let mut session = Session::new(Tier::Commuter.puzzles().remove(0).lot);
    let (vehicle, view) =
        session.view().vehicles.into_iter().enumerate().find(|(_, it)| it.most > 0).unwrap();
    slide(&mut session, vehicle, view.most);
    for left in (1..=solution(session.lot()).len()).rev() {
        let Advice::Solution { moves, .. } = finish(&mut session, Session::solution_job) else { panic!() };
        assert_eq!(moves.len(), left);
        session.slide(moves[0]).unwrap();
    }
    assert!(session.view().won);
}

#[test]
fn a_late_finding_gives_par_but_no_hint() {
    let mut session = session(BOARD);
    let finding = session.solution_job().run(&AtomicBool::new(false), |_| {});
    slide(&mut session, C, 1);
    assert_eq!(session.par(), Par::Pending);
    assert_eq!(session.accept(finding), Advice::Outdated);
    assert_eq!(session.par(), Par::Exact { moves: 3 });
}

#[test]
fn a_cancelled_job_teaches_nothing() {
    let (mut session, cancel) = (session(BOARD), AtomicBool::new(false));
    let finding = session.par_job().run(&cancel, |_| cancel.store(true, Ordering::Relaxed));
    assert_eq!((session.accept(finding), session.par()), (Advice::Cancelled, Par::Pending));
    assert_eq!(Tier::Legend.generate(0, &cancel), None);
}

#[test]
fn a_lot_that_cant_be_won_says_so() {
    let mut session = session("AAoxo/ooooo");
    assert_eq!(
        (finish(&mut session, Session::par_job), session.par()),
        (Advice::Unwinnable, Par::Unwinnable)
    );
}

#[test]
fn the_move_list_keeps_undone_moves_and_leads_to_any_of_them() {
    let mut session = session(BOARD);
    for (vehicle, by) in [(C, -2), (B, 1), (B, -1), (C, 1), (C, -1), (B, 2), (A, 3)] {
        slide(&mut session, vehicle, by);
    }
    session.go_to(2);
    let list = session.move_list();
    assert_eq!((list.moves.len(), list.made, &*list.text), (5, 2, "C,l,2"));
    session.go_to(99);
    assert!(session.lot().is_won());
    assert_eq!(session.move_list().text, "C,l,2 B,d,2 A,r,3");
}

#[test]
fn a_new_lot_belongs_to_its_tier() {
    // Legend is left out for its time alone.
    for (tier, seed) in Tier::ALL.into_iter().zip(0..4) {
        let made = tier.generate(seed, &AtomicBool::new(false)).unwrap();
        assert!(tier.moves().contains(&made.par));
        assert_eq!(solution(&made.lot).len() as u32, made.par);
    }
}
