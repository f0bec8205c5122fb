//! The best known designs of the campaign are replayed: each wins, and has the figures that the manifest gives.

use std::fs;
use std::sync::atomic::AtomicBool;

use greenwave_game::campaign::{Merit, Stage, stages};
use greenwave_traffic::analysis::{capacity, run};
use greenwave_traffic::designer::{Progress, is_sturdy};
use greenwave_traffic::file::read_design;
use greenwave_traffic::{Design, Money};

fn folder(stage: &Stage) -> String {
    format!("../../../levels/campaign/solutions/{}", stage.id)
}

/// The designs that the pars come from.
fn par_designs(stage: &Stage) -> [Design; 2] {
    let text = |name| fs::read_to_string(format!("{}/{name}.json", folder(stage))).unwrap();
    ["par", "other"].map(|name| read_design(&text(name), &stage.level).unwrap().value)
}

fn scores(stage: &Stage, design: &Design) -> (Money, f64, u32) {
    let report = run(&stage.level, design);
    assert_eq!((design.violations(&stage.level), report.failure), (vec![], None), "{}", stage.id);
    (report.cost, report.mean_delay, capacity(&stage.level, design, &AtomicBool::new(false)).unwrap().percent)
}

#[test]
fn every_stored_best_design_is_built_in() {
    for stage in stages() {
        let merits: Vec<Merit> = stage.best_designs().iter().map(|it| it.merit).collect();
        let front = vec![Merit::Front; fs::read_dir(folder(stage)).unwrap().count() - 5];
        assert_eq!(
            merits,
            [&[Merit::Cost], &front[..], &[Merit::Delay, Merit::Capacity]].concat(),
            "{}",
            stage.id
        );
    }
}

#[test]
fn the_best_designs_have_the_figures_of_the_manifest() {
    for stage in stages() {
        for best in stage.best_designs() {
            let (cost, delay, capacity) = scores(stage, &best.design);
            match best.merit {
                Merit::Cost => assert_eq!(cost, stage.best.cost, "{}", stage.id),
                Merit::Delay => assert_eq!(delay, stage.best.delay, "{}", stage.id),
                Merit::Capacity => assert_eq!(capacity, stage.best.capacity, "{}", stage.id),
                _ => {}
            }
        }
    }
}

#[test]
fn no_stored_design_beats_the_best_known() {
    for stage in stages() {
        for design in stage.best_designs().into_iter().map(|it| it.design).chain(par_designs(stage)) {
            let (best, (cost, delay, capacity)) = (stage.best, scores(stage, &design));
            assert!(best.cost <= cost && best.delay <= delay && best.capacity >= capacity, "{}", stage.id);
        }
    }
}

#[test]
fn along_the_front_cost_rises_and_delay_falls() {
    for stage in stages() {
        let mut designs = stage.best_designs();
        designs.pop();
        let reports = designs.iter().map(|it| run(&stage.level, &it.design));
        let mut front: Vec<(Money, f64)> = reports.map(|it| (it.cost, it.mean_delay)).collect();
        front.dedup();
        assert!(front.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1), "{}: {front:?}", stage.id);
    }
}

#[test]
fn no_best_design_wins_by_luck() {
    for stage in stages() {
        let sturdy = |design: &Design| is_sturdy(&stage.level, design, &Progress::default());
        let is_tight = !sturdy(&par_designs(stage)[0]);
        for best in stage.best_designs() {
            let holds = if is_tight { scores(stage, &best.design).2 >= 100 } else { sturdy(&best.design) };
            assert!(holds, "{} {:?}", stage.id, best.merit);
        }
    }
}
