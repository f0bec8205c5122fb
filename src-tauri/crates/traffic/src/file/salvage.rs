//! Reads a design that was built for an earlier edition of a level.

use greenwave_input::{Problems, json};

use crate::design::{Design, ROAD_PRICE, Violation};
use crate::grid::Cell;
use crate::level::Level;
use crate::piece::Piece;

/// As much of a design file as `level` allows. Of a text that is no design at all, that is the blank design.
pub fn salvage_design(text: &str, level: &Level) -> Design {
    let read =
        json::parse(text).ok().and_then(|root| super::design::read(&root, level, &mut Problems::default()));
    let mut design = read.unwrap_or_else(|| level.blank_design());
    if let Some(stage) = design.first_unwon_stage(level) {
        design = design.at_stage(stage);
    }
    // Each round takes something away. It may leave more to take, such as the sign of a road that went.
    loop {
        design.drop_loose_markings();
        let violations = design.violations(level);
        match violations[..] {
            [] => return design,
            [Violation::OverBudget { .. }] if !design.earlier.is_empty() => {
                design = design.at_stage(design.stage() - 1)
            }
            [Violation::OverBudget { cost, budget }] => economize(&mut design, level, cost - budget),
            // A level whose own roads are at fault leaves nothing to take away.
            _ if design == level.blank_design() => return design,
            _ => violations.iter().rev().for_each(|violation| mend(&mut design, level, violation)),
        }
    }
}

fn mend(design: &mut Design, level: &Level, violation: &Violation) {
    match *violation {
        Violation::OffGrid(cell) | Violation::OnObstacle(cell) => {
            design.roads.remove(&cell);
        }
        Violation::Prebuilt(cell) => design.roads.extend(level.prebuilt.get_key_value(&cell)),
        Violation::NotOffered(_, cell) if violation.withheld_piece() == Some(Piece::Bridge) => {
            remove_bridge(design, cell)
        }
        Violation::NewerNotOffered(Piece::Filter, cell) => drop(design.filters.remove(&cell)),
        Violation::NewerNotOffered(Piece::Zebra, cell) | Violation::MisplacedZebra(cell) => {
            design.zebras.remove(&cell);
        }
        Violation::Adaptive(_) => design.signals.iter_mut().for_each(|signal| signal.adaptive = false),
        Violation::Kept(cell) => design.roads.extend(design.kept_road(cell).map(|road| (cell, road))),
        Violation::NoSuchStage(_) => *design = design.at_stage(level.stage_count()),
        Violation::NotOffered(_, cell)
        | Violation::NewerNotOffered(_, cell)
        | Violation::OnCrossing(cell)
        | Violation::NoRoad(cell)
        | Violation::TwoControls(cell)
        | Violation::NotALight(cell) => remove_controls(design, cell),
        Violation::SignalLimit(index) if index < design.signals.len() => {
            design.signals.remove(index);
        }
        Violation::RouteLimit { .. } => *design = level.blank_design(),
        Violation::SignalLimit(_) | Violation::OverBudget { .. } => {}
    }
}

fn remove_bridge(design: &mut Design, cell: Cell) {
    design.roads.entry(cell).and_modify(|road| road.bridge = false);
}

fn remove_controls(design: &mut Design, cell: Cell) {
    design.set_sign(cell, None);
    for signal in &mut design.signals {
        signal.lights.remove(&cell);
        for phase in &mut signal.phases {
            phase.green.remove(&cell);
        }
    }
    design.signals.retain(|signal| !signal.lights.is_empty());
}

/// Saves money. Roads go last, as they are most of the player's work.
fn economize(design: &mut Design, level: &Level, excess: i64) {
    let is_given = |cell: &Cell| level.prebuilt.get(cell).is_some_and(|given| given.bridge);
    let bridge = design.roads.iter().rfind(|(cell, road)| road.bridge && !is_given(cell));
    if let Some((&cell, _)) = bridge {
        remove_bridge(design, cell);
    } else if !design.signals.is_empty() {
        design.signals.pop();
    } else if let Some((cell, _)) = design.all_signs().pop_last() {
        design.set_sign(cell, None);
    } else if let Some(cell) = design.filters.keys().chain(&design.zebras).last().copied() {
        design.drop_markings(cell);
    } else {
        let paved = design.roads.keys().rev().filter(|cell| !level.prebuilt.contains_key(cell));
        let count = excess.unsigned_abs().div_ceil(ROAD_PRICE.unsigned_abs());
        for cell in paved.take(count as usize).copied().collect::<Vec<_>>() {
            design.roads.remove(&cell);
        }
    }
}
