//! Fingerprints of whole runs. Pars, saved bests and shared solutions all rely on a design running as it always
//! has, so making the game faster must leave these as they are. Only a change of the rules may change them.

use std::fmt::Debug;
use std::hash::Hasher;

use fnv::FnvHasher;
use greenwave_traffic::analysis::{Cause, Report, Survey, advice};
use greenwave_traffic::junction::junctions;
use greenwave_traffic::lanes::lanes;
use greenwave_traffic::sim::Simulation;

use crate::board::*;
use crate::messy::messy_board;

/// Covers the board as it is drawn, all that can be seen of every car and lamp at every tick, and the ending.
/// Wording is left out, so that it is free to improve.
pub fn fingerprint(Board { level, design }: &Board, hasher: &mut FnvHasher) -> Report {
    let text = |hasher: &mut FnvHasher, value: &dyn Debug| hasher.write(format!("{value:?}").as_bytes());
    let mut simulation = Simulation::new(level, design);
    let warnings: Vec<_> =
        advice(level, design).into_iter().map(|advice| (advice.kind, advice.cells)).collect();
    text(hasher, &(simulation.routes(), lanes(level, design), junctions(level, design), warnings));
    loop {
        for car in simulation.cars() {
            let numbers = [car.row, car.column, car.speed, car.impatience, car.id.0.into(), car.delay.into()];
            numbers.iter().for_each(|number| hasher.write(&number.to_le_bytes()));
            hasher.write(&[car.braking.into(), car.upper.into(), car.indicator as u8]);
            car.wait.iter().for_each(|wait| text(hasher, wait));
        }
        simulation.lamps().for_each(|(_, lamp)| hasher.write(&[lamp as u8]));
        if simulation.ending().is_some() {
            break;
        }
        simulation.step();
    }
    let report = Report::of(level, design, &mut simulation);
    text(
        hasher,
        &(simulation.totals(), report.failure.as_ref().map(|it| (it.rule, it.cause, it.car, &it.cells))),
    );
    report
}

#[test]
fn runs_change_only_with_the_rules() {
    let mut endings = Vec::new();
    let fingerprints = [0, 100, 200, 300].map(|first| {
        let mut hasher = FnvHasher::default();
        for seed in first..first + 100 {
            let report = fingerprint(&messy_board(seed, 20), &mut hasher);
            endings.push(report.failure.map(|failure| failure.cause));
        }
        format!("{:016x}", hasher.finish())
    });
    for ending in [None, Some(Cause::NoRoute), Some(Cause::Gridlock), Some(Cause::Congestion)] {
        assert!(endings.iter().filter(|&&it| it == ending).count() >= 10, "too few runs end in {ending:?}");
    }
    assert_eq!(
        fingerprints,
        ["bc45f5d874388017", "b35fb7bccd3cb042", "1fe3bba78d209ab2", "2aa6a6ecf76ca60f"]
    );
}

#[test]
fn a_survey_agrees_with_its_parts() {
    for seed in 0..50 {
        let town = messy_board(seed, 20);
        let (level, design) = (&town.level, &town.design);
        let Survey { routes, lanes: drawn, junctions: found, advice: given, .. } = Survey::new(level, design);
        let parts = (town.routes(), lanes(level, design), junctions(level, design), advice(level, design));
        assert_eq!((routes, drawn, found, given), parts);
    }
}
