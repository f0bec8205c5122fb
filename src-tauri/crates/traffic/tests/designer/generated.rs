use std::collections::BTreeSet;

use greenwave_traffic::analysis::{AdviceKind, advice, run};
use greenwave_traffic::file::{read_design, read_level, write_design, write_level};
use greenwave_traffic::generate::{Difficulty, Generated, generate};
use greenwave_traffic::*;

use crate::support::*;

fn some(difficulty: Difficulty) -> impl Iterator<Item = Generated> {
    (0..12).map(move |seed| generate(seed, difficulty))
}

#[test]
fn every_level_is_won_by_its_design_also_after_a_trip_through_files() {
    for Generated { level, design, .. } in Difficulty::ALL.into_iter().flat_map(some) {
        let read = read_level(&write_level(&level), "").unwrap();
        assert_eq!((&read.value, read.warnings), (&level, vec![]));
        wins(&level, &read_design(&write_design(&design, &level), &level).unwrap().value);
        assert_eq!(advice(&level, &design), []);
        assert!(level.rows <= 15 && level.columns <= 15);
    }
}

#[test]
fn the_roads_that_come_with_a_level_draw_no_warning() {
    let levels = Difficulty::ALL.into_iter().flat_map(some).map(|made| made.level);
    let with_roads: Vec<Level> = levels.filter(|level| !level.prebuilt.is_empty()).collect();
    assert!(with_roads.len() > 5);
    for level in with_roads {
        let mut warnings = advice(&level, &level.blank_design());
        warnings.retain(|it| it.kind != AdviceKind::NoRoute);
        assert_eq!(warnings, [], "{}", level.name);
    }
}

#[test]
fn a_seed_fixes_the_level_and_seeds_differ() {
    assert_eq!(generate(3, Difficulty::Hard), generate(3, Difficulty::Hard));
    let levels: Vec<Level> = some(Difficulty::Medium).map(|made| made.level).collect();
    let exits = levels.iter().map(|level| level.flows.iter().map(|flow| flow.exit).collect::<Vec<_>>());
    assert_eq!(exits.collect::<BTreeSet<_>>().len(), levels.len());
    for kind in [Obstacle::Tree, Obstacle::Building, Obstacle::Stone, Obstacle::Water] {
        assert!(levels.iter().any(|level| level.obstacles.values().any(|&it| it == kind)), "{kind:?}");
    }
}

#[test]
fn harder_levels_have_more_cars_and_less_money_to_spare() {
    let measure = |difficulty| {
        let spare = |made: &Generated| 100 * made.level.budget / made.design.cost(&made.level);
        some(difficulty).fold((0, 0), |sums, made| (sums.0 + made.level.car_count(), sums.1 + spare(&made)))
    };
    let measures = Difficulty::ALL.map(measure);
    assert!(measures.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 > pair[1].1), "{measures:?}");
}

#[test]
fn above_easy_the_planted_roads_lose_without_their_controls() {
    for Generated { level, mut design, .. } in some(Difficulty::Medium) {
        design.signs.clear();
        design.signals.clear();
        design.roads.values_mut().for_each(|road| road.bridge = false);
        assert!(!run(&level, &design).is_won());
    }
}

#[test]
fn scenery_comes_in_clusters() {
    for Generated { level, .. } in some(Difficulty::Hard) {
        assert!(level.obstacles.len() as i32 > level.rows * level.columns / 8);
        for (cell, kind) in &level.obstacles {
            assert!(Direction::ALL.iter().any(|&way| level.obstacles.get(&cell.step(way)) == Some(kind)));
        }
    }
}

#[test]
fn every_town_has_houses() {
    for seed in 0..30 {
        let obstacles = generate(seed, Difficulty::Easy).level.obstacles;
        assert!(obstacles.values().any(|&kind| kind == greenwave_traffic::Obstacle::Building), "{seed}");
    }
}
