use std::collections::BTreeSet;
use std::thread;

use greenwave_traffic::analysis::{advice, run};
use greenwave_traffic::designer::{Goal, MAX_EFFORT, NoDesign, Progress, design, is_sturdy};
use greenwave_traffic::generate::{Difficulty, generate};
use greenwave_traffic::route::routes;
use greenwave_traffic::*;

use crate::support::*;

#[test]
fn one_colour_gets_the_shortest_road_with_the_fewest_bends() {
    let (design, report) =
        solve(&level("..... ..... ..... .....", 30_000, &[((1, 0), (-1, 5), 5, 4.0)]), Goal::Cost);
    assert_eq!(report.cost, 8000);
    let marked = design.roads.iter().filter(|(_, road)| !road.arrows.is_empty());
    assert_eq!(marked.map(|(&cell, _)| cell).collect::<Vec<_>>(), [at((1, 5))]);
}

#[test]
fn two_colours_share_a_trunk_that_neither_would_take_alone() {
    let field = "......... ......... .........";
    let flows = [((1, 0), (1, -1), 3, 8.0), ((3, 0), (3, -1), 3, 8.0)];
    assert_eq!(solve(&level(field, 13_000, &flows), Goal::Cost).1.cost, 13_000);
}

#[test]
fn the_heavier_the_traffic_the_dearer_the_control() {
    let control = |interval| solve(&crossing(30_000, 40, interval), Goal::Cost).1.cost - 13_000;
    assert_eq!(control(12.0), 0);
    assert_eq!(control(1.5), Tool::Bridge.price());
    assert!((1..=1000).contains(&control(4.5)));
}

#[test]
fn only_the_tools_on_offer_are_used() {
    let mut level = crossing(30_000, 40, 4.5);
    level.tools = [Tool::Light].into();
    let signals = solve(&level, Goal::Cost).0.signals;
    assert_eq!(signals.iter().map(|signal| signal.lights.len()).collect::<Vec<_>>(), [2]);
    level.tools.clear();
    assert_eq!(search(&level, Goal::Cost), Err(NoDesign::NotFound));
}

#[test]
fn the_goal_decides_between_money_and_time() {
    let mut level = crossing(30_000, 20, 8.0);
    level.flows.iter_mut().for_each(|flow| flow.jitter = 900);
    let [cheap, quick] = [Goal::Cost, Goal::Delay].map(|goal| solve(&level, goal).1);
    assert_eq!((cheap.cost, quick.cost, quick.mean_delay), (13_000, 17_000, 0.0));
    assert!(cheap.mean_delay > 0.0);
}

#[test]
fn prebuilt_roads_are_free_and_a_prebuilt_bridge_takes_no_turn() {
    let detour = level("..... >>>>^", 30_000, &[((1, 0), (1, -1), 5, 4.0)]);
    assert_eq!(solve(&detour, Goal::Cost).1.cost, 2000);
    let bridged = level(".B. ...", 30_000, &[((1, 0), (-1, 2), 5, 4.0)]);
    assert_eq!(solve(&bridged, Goal::Cost).1.cost, 3000);
}

#[test]
fn an_exit_may_be_inside_the_grid_or_at_an_entrance() {
    assert_eq!(solve(&level("... ... ...", 9000, &[((1, 0), (2, 2), 5, 4.0)]), Goal::Cost).1.cost, 3000);
    assert_eq!(solve(&level("..", 9000, &[((1, 0), (1, 1), 5, 4.0)]), Goal::Cost).1.cost, 1000);
    assert_eq!(solve(&level("... ...", 9000, &[((1, 0), (1, 0), 3, 8.0)]), Goal::Cost).1.cost, 4000);
}

#[test]
fn a_lane_is_used_both_ways_only_if_nothing_else_wins() {
    let flows = [((1, 0), (2, -1), 4, 9.0), ((1, -1), (2, 0), 4, 9.0)];
    let roomy = level("....... .......", 30_000, &flows);
    assert_eq!(advice(&roomy, &solve(&roomy, Goal::Cost).0), []);
    solve(&level("....... ..###..", 30_000, &flows), Goal::Cost);
}

#[test]
fn an_entrance_without_cars_needs_no_road() {
    let mut level = level("... #..", 3000, &[((1, 0), (1, -1), 1, 4.0)]);
    level.flows[0].entrances.push(at((2, 0)));
    solve(&level, Goal::Cost);
    level.flows.clear();
    assert_eq!(search(&level, Goal::Cost), Ok(Design::default()));
}

#[test]
fn a_design_has_no_stray_road_and_no_idle_control() {
    for seed in 0..4 {
        let level = generate(seed, Difficulty::Medium).level;
        let (design, _) = solve(&level, Goal::Cost);
        let driven: BTreeSet<Cell> = routes(&level, &design).into_iter().flat_map(|it| it.cells).collect();
        assert!(design.roads.keys().all(|cell| driven.contains(cell) || level.prebuilt.contains_key(cell)));
        for cell in design.signs.keys() {
            let mut without = design.clone();
            without.signs.remove(cell);
            assert!(!run(&level, &without).is_won(), "seed {seed}: the sign at {cell} is idle");
        }
    }
}

#[test]
fn a_design_that_wins_by_luck_is_passed_over_for_a_dearer_one() {
    let on_seed = |level: &Level, seed| {
        let mut level = level.clone();
        level.seed = seed;
        level
    };
    let mut level = crossing(30_000, 14, 5.5);
    level.flows.iter_mut().for_each(|flow| flow.jitter = 900);
    let bare = crate::hints::crossed(&level);
    let (lucky, unlucky): (Vec<u64>, _) =
        (0..25).partition(|&seed| run(&on_seed(&level, seed), &bare).is_won());
    assert!(!lucky.is_empty() && unlucky.len() > 5, "{lucky:?}");

    let level = on_seed(&level, lucky[0]);
    let (design, report) = solve(&level, Goal::Cost);
    assert!(!is_sturdy(&level, &bare, &Progress::default()) && report.cost > bare.cost(&level));
    for later in 1..=24 {
        wins(&on_seed(&level, level.seed + later), &design);
    }
}

#[test]
fn the_seed_fixes_the_result_on_any_number_of_threads() {
    let level = generate(1, Difficulty::Hard).level;
    let found = |seed, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| design(&level, options(Goal::Delay, seed, 1), &Progress::default())).unwrap()
    };
    let alone = found(7, 1);
    assert_eq!(alone, found(7, 3));
    assert_ne!(alone, found(8, 3));
}

#[test]
fn a_search_reports_progress_and_can_be_cancelled() {
    let (level, progress) = (crossing(30_000, 5, 4.0), Progress::default());
    design(&level, options(Goal::Cost, 0, 1), &progress).unwrap();
    assert_eq!(progress.fraction(), 1.0);

    let progress = Progress::default();
    thread::scope(|scope| {
        let search = scope.spawn(|| design(&level, options(Goal::Cost, 0, MAX_EFFORT), &progress));
        thread::sleep(std::time::Duration::from_millis(50));
        progress.cancel();
        assert_eq!(search.join().unwrap(), Err(NoDesign::Cancelled));
    });
    assert!(progress.fraction() < 1.0);
}

#[test]
fn the_largest_grid_is_solved() {
    let field = vec![".".repeat(256); 256].join(" ");
    let flows = [((9, 0), (200, -1), 5, 6.0), ((0, 99), (-1, 30), 5, 6.0), ((-1, 250), (40, 0), 5, 6.0)];
    solve(&level(&field, 1_400_000, &flows), Goal::Cost);
}
