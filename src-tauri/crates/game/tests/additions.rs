//! Each kind of traffic matters: the cheapest design for a level without it doesn't do for the level as it is.

use greenwave_game::campaign::{Stage, stage};
use greenwave_traffic::analysis::run;
use greenwave_traffic::designer::{Options, Progress, design};
use greenwave_traffic::walkers::walks;
use greenwave_traffic::{Design, Kind, Level, Piece};

fn cheapest(stage: &Stage, simplify: impl FnOnce(&mut Level)) -> Design {
    let (mut level, mut options) = (stage.level.clone(), Options::default());
    simplify(&mut level);
    options.effort = 4;
    let found = design(&level, options, &Progress::default()).unwrap();
    assert!(run(&level, &found).is_won());
    found
}

fn loses(id: &str, simplify: impl FnOnce(&mut Level)) -> bool {
    let stage = stage(id).unwrap();
    !run(&stage.level, &cheapest(stage, simplify)).is_won()
}

fn as_cars(kind: Kind) -> impl FnOnce(&mut Level) {
    move |level| level.flows.iter_mut().filter(|it| it.kind == kind).for_each(|it| it.set_kind(Kind::Car))
}

#[test]
fn lorries_matter() {
    assert!(loses("quarry-road", as_cars(Kind::Lorry)));
}

#[test]
fn buses_matter() {
    assert!(loses("last-stop", as_cars(Kind::Bus)));
}

#[test]
fn ambulances_matter() {
    assert!(loses("county-hospital", as_cars(Kind::Ambulance)));
}

#[test]
fn railways_matter() {
    assert!(loses("milk-train", |level| level.railways.clear()));
}

#[test]
fn walkers_matter() {
    assert!(loses("back-lane", |level| level.walkers.clear()));
}

#[test]
fn filters_matter() {
    let stage = stage("bus-gate").unwrap();
    let mut level = stage.level.clone();
    level.set_offered(Piece::Filter, false);
    let search = |level| design(level, Options::default(), &Progress::default());
    let stars = |found: Design| stage.stars(&run(&stage.level, &found));
    assert!(search(&stage.level).is_ok_and(|found| stars(found).won));
    assert!(!search(&level).is_ok_and(|found| stars(found).count() == 3));
}

#[test]
fn stages_matter() {
    let stage = stage("church-path").unwrap();
    let first = cheapest(stage, |level| {
        level.flows.retain(|flow| flow.stage == 1);
        level.walkers.clear();
        level.grants.clear();
    });
    // Its roads stay, and nothing lets the last stage's walkers over them.
    let mut last = first.clone();
    last.earlier = vec![first; 2];
    assert!(
        !stage.level.offers(Piece::Zebra) && walks(&stage.level, &last).iter().any(|it| it.cut_at.is_some())
    );
}
