//! Giving a traffic draft another size.

use std::collections::BTreeMap;

use greenwave_traffic::area::Area;
use greenwave_traffic::level::{MAX_SIDE, NOWHERE};
use greenwave_traffic::{Cell, Direction, Level, Road};
use greenwave_words::message;

use super::traffic::within;
use super::{setting, starter};
use crate::Fault;

pub(super) fn resize(level: &mut Level, rows: i32, columns: i32) -> Result<(), Fault> {
    let sized = Level::new(
        "",
        within(rows, 1..=MAX_SIDE, message!(FigureRows))?,
        within(columns, 1..=MAX_SIDE, message!(FigureColumns))?,
    );
    let before = level.clone();
    let cut = level.obstacles.keys().chain(level.prebuilt.keys()).filter(|&&cell| !sized.contains(cell));
    for cell in cut.copied().collect::<Vec<_>>() {
        level.clear(cell);
    }
    let moved = |cell: Cell| match before.inward(cell) {
        None => Some(cell).filter(|&cell| sized.contains(cell)),
        way => Some(sized.as_read(before.as_written(cell))).filter(|&gate| sized.inward(gate) == way),
    };
    for flow in &mut level.flows {
        flow.entrances = flow.entrances.iter().copied().filter_map(moved).collect();
        flow.exit = moved(flow.exit).unwrap_or(NOWHERE);
    }
    // A budget that nobody chose goes on following the size.
    if level.budget == Level::new("", before.rows, before.columns).budget {
        level.budget = sized.budget;
    }
    level.railways.retain(|railway| sized.contains(railway.track.cell(1)));
    (level.rows, level.columns) = (rows, columns);

    lengthen(&mut level.prebuilt, &before, &sized);
    starter::carry_over(&before, level);
    if let Some(starter) = &mut level.briefing.starter {
        lengthen(&mut starter.roads, &before, &sized);
    }
    move_outskirts(&before, level);
    setting::drop_misplaced(level);
    Ok(())
}

/// Where a road came up to a gate that has moved out, it runs on to that gate, the way that its cars go.
fn lengthen(roads: &mut BTreeMap<Cell, Road>, before: &Level, sized: &Level) {
    for &gate in before.flows.iter().flat_map(|flow| flow.entrances.iter().chain([&flow.exit])) {
        let Some(inward) = before.inward(gate).filter(|&way| roads.contains_key(&gate.step(way))) else {
            continue;
        };
        let arrow: Option<Direction> = match (before.is_entrance(gate), before.is_exit(gate)) {
            (true, true) => None,
            (true, false) => Some(inward),
            (false, _) => Some(inward.opposite()),
        };
        let cells = std::iter::successors(Some(gate), |cell| Some(cell.step(inward.opposite())));
        for cell in cells.take_while(|&cell| sized.contains(cell)) {
            roads.entry(cell).or_insert(Road { arrows: arrow.into_iter().collect(), bridge: false });
        }
    }
}

/// Landmarks and labels beyond the right side and the bottom move with those.
fn move_outskirts(before: &Level, level: &mut Level) {
    let (down, right) = (level.rows - before.rows, level.columns - before.columns);
    let shift = |Cell { row, column }| {
        (if row > before.rows { down } else { 0 }, if column > before.columns { right } else { 0 })
    };
    for landmark in &mut level.setting.landmarks {
        let (down, right) = shift(landmark.area.first());
        let moved = |cell: Cell| Cell::new(cell.row + down, cell.column + right);
        landmark.area = Area::between(moved(landmark.area.first()), moved(landmark.area.last()));
    }
    for label in &mut level.setting.labels {
        let (down, right) = shift(label.cell());
        (label.row, label.column) = (label.row + f64::from(down), label.column + f64::from(right));
    }
}
