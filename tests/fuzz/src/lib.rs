//! What the fuzz targets share. `scripts/fuzz` runs them.

use std::ops::ControlFlow;

use greenwave_game::code;
use greenwave_game::open::{Opened, open_level_bytes};
use greenwave_game::parking::Session;
use greenwave_game::traffic::{DesignView, LevelView};
use greenwave_parking::{Limits, Lot, Verdict};
use greenwave_traffic::analysis::Report;
use greenwave_traffic::file::{read_design, read_level, write_design, write_level};
use greenwave_traffic::sim::Simulation;
use greenwave_traffic::{Design, Level};

/// Runs are followed for this long.
const TICKS: u32 = 600;

pub fn open(bytes: &[u8]) -> Option<Opened> {
    open_level_bytes("6x6.txt", bytes)
        .map_err(|report| assert!(!report.to_string().is_empty()))
        .ok()
        .map(|it| it.value)
}

/// A level file, a form feed and a design file.
pub fn open_with_design(bytes: &[u8]) -> Option<(Level, Design)> {
    let (level, design) = str::from_utf8(bytes).ok()?.split_once('\u{c}')?;
    let level = read_level(level, "fuzz").ok()?.value;
    let design = read_design(design, &level).ok()?.value;
    Some((level, design))
}

pub fn check(opened: &Opened) {
    match opened {
        Opened::Traffic(level) => drop(check_traffic(level, &level.blank_design())),
        Opened::Parking(pack) => drop(check_lot(&pack[0].lot)),
    }
}

/// It can be shown and run, and reads back as it was written. Returns whether the run was short.
pub fn check_traffic(level: &Level, design: &Design) -> bool {
    let again = read_level(&write_level(level), "fuzz").expect("a written level is read").value;
    assert_eq!(
        (&again.flows, &again.obstacles, &again.prebuilt),
        (&level.flows, &level.obstacles, &level.prebuilt)
    );
    assert_eq!(
        &read_design(&write_design(design, level), level).expect("a written design is read").value,
        design
    );
    let _ = (LevelView::new(level), DesignView::new(level, design));
    let mut simulation = Simulation::new(level, design);
    while simulation.ending().is_none() && simulation.time() < TICKS {
        simulation.step();
        assert!(simulation.cars().all(|car| car.row.is_finite() && car.column.is_finite()));
    }
    simulation.ending().map(|_| Report::of(level, design, &mut simulation)).is_some()
}

/// It can be shown and searched, and its code opens. Returns the solution, if one was found quickly.
pub fn check_lot(lot: &Lot) -> Vec<greenwave_parking::Move> {
    let _ = (Session::new(lot.clone()).view(), lot.to_string());
    let limits = Limits { positions: 300, bytes: 64 << 20 };
    let moves = match greenwave_parking::solve(lot, limits, &mut |_| ControlFlow::Continue(())) {
        Verdict::Solved(solution) => Some(solution.moves),
        _ => None,
    };
    let shared = open(code::of_lot(lot, moves.as_deref()).as_bytes());
    assert_eq!(shared, Some(Opened::Parking(vec![lot.clone().into()])));
    moves.unwrap_or_default()
}
