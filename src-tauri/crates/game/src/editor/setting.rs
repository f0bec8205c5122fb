//! Edits to a draft's landmarks and labels.

use greenwave_traffic::area::Area;
use greenwave_traffic::setting::{
    LARGEST_LANDMARK, Label, Landmark, LandmarkKind, MARGIN, MAX_LABELS, MAX_LANDMARKS,
};
use greenwave_traffic::{Cell, Level, Obstacle};
use greenwave_words::message;

use super::traffic::within;
use crate::Fault;

/// It takes the place of any that it touches. Free cells beneath it become buildings.
pub(super) fn place_landmark(level: &mut Level, kind: LandmarkKind, area: Area) -> Result<(), Fault> {
    [area.first(), area.last()].into_iter().try_for_each(|corner| check_reach(level, corner))?;
    within(area.rows().max(area.columns()), 1..=LARGEST_LANDMARK, message!(FigureLandmarkSide))?;
    if area.cells().any(|cell| level.is_exit(cell) || level.is_entrance(cell)) {
        return Err(Fault::refused(message!(EditorLandmarkOnGate)));
    }
    level.setting.landmarks.retain(|other| !other.overlaps(area));
    within(level.setting.landmarks.len() + 1, 1..=MAX_LANDMARKS, message!(FigureLandmarks))?;
    for cell in area.cells() {
        if level.is_editable(cell) {
            level.clear(cell);
            level.obstacles.insert(cell, Obstacle::Building);
        }
    }
    level.setting.landmarks.push(Landmark::new(kind, area));
    Ok(())
}

/// It takes the place of any on that cell. Without words it only takes those away.
pub(super) fn place_label(level: &mut Level, cell: Cell, text: &str) -> Result<(), Fault> {
    put_label(level, Label::new(text, cell.row.into(), cell.column.into()))
}

pub(super) fn put_label(level: &mut Level, label: Label) -> Result<(), Fault> {
    check_reach(level, Cell::new(label.row.floor() as i32, label.column.floor() as i32))?;
    check_reach(level, Cell::new(label.row.ceil() as i32, label.column.ceil() as i32))?;
    let labels = &mut level.setting.labels;
    labels.retain(|other| other.cell() != label.cell());
    labels.extend(Some(label).filter(|it| !it.text.is_empty()));
    within(labels.len(), 0..=MAX_LABELS, message!(FigureLabels)).map(drop)
}

/// After a resize, drops what is now too far out, and the landmarks that the grid has grown over.
pub(super) fn drop_misplaced(level: &mut Level) {
    let (mut setting, reach) = (level.setting.clone(), level.surroundings());
    setting
        .landmarks
        .retain(|it| it.area.cells().all(|cell| reach.contains(cell) && !level.is_editable(cell)));
    setting.labels.retain(|it| reach.contains(Cell::new(it.row.ceil() as i32, it.column.ceil() as i32)));
    setting.outskirts.retain(|&cell, _| reach.contains(cell) && !level.contains(cell));
    level.setting = setting;
}

fn check_reach(level: &Level, cell: Cell) -> Result<(), Fault> {
    let is_near = level.surroundings().contains(cell);
    is_near.then_some(()).ok_or_else(|| Fault::refused(message!(EditorTooFarOut { limit: MARGIN })))
}
