//! Copying, moving and erasing an area of a traffic draft, with all that stands on it.

use greenwave_traffic::area::{Area, Motion, Placement};
use greenwave_traffic::edit::{Clip, Edit};
use greenwave_traffic::level::NOWHERE;
use greenwave_traffic::railway::Track;
use greenwave_traffic::setting::{Label, Landmark, LandmarkKind};
use greenwave_traffic::{Cell, Design, Direction, Level, Obstacle};
use greenwave_words::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{setting, starter};
use crate::Fault;

/// A copy of an area of a level. It can be pasted into any draft, and its roads into any design.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct LevelClip {
    area: Area,
    obstacles: Vec<(Cell, Obstacle)>,
    landmarks: Vec<(LandmarkKind, Area)>,
    /// Each with its row and its column.
    labels: Vec<(String, f64, f64)>,
    /// The prebuilt roads.
    given: Option<Clip>,
    /// Those again, with the starter design's roads, signs and signals.
    built: Option<Clip>,
}

impl LevelClip {
    /// A landmark that reaches beyond the area is left out, and so are the cells beneath it.
    pub(super) fn copy(level: &Level, area: Area) -> Self {
        let (inside, others): (Vec<&Landmark>, Vec<_>) =
            level.setting.landmarks.iter().partition(|it| holds(area, it.area.first(), it.area.last()));
        let is_taken = |cell: Cell| area.contains(cell) && !others.iter().any(|it| it.area.contains(cell));
        let obstacles = level.obstacles.iter().map(|(&cell, &obstacle)| (cell, obstacle));
        let labels = level.setting.labels.iter().filter(|label| area.contains(label.cell()));
        Self {
            area,
            obstacles: obstacles.filter(|&(cell, _)| is_taken(cell)).collect(),
            landmarks: inside.iter().map(|it| (it.kind, it.area)).collect(),
            labels: labels.map(|it| (it.text.clone(), it.row, it.column)).collect(),
            given: Clip::copy(&level.blank_design(), area).ok(),
            built: Clip::copy(&level.starting_design(), area).ok(),
        }
    }

    pub(super) fn area(&self) -> Area {
        self.area
    }

    pub(super) fn is_empty(&self) -> bool {
        self.obstacles.is_empty()
            && self.landmarks.is_empty()
            && self.labels.is_empty()
            && self.built.is_none()
    }

    /// Each thing replaces what it lands on.
    pub(super) fn paste(&self, level: &mut Level, motions: &[Motion]) -> Result<(), Fault> {
        let pasted = |clip: &Option<Clip>, design: Design| match clip {
            Some(clip) => rebuilt(&design, &Edit::Paste { clip: clip.clone(), motions: motions.into() }),
            None => design,
        };
        let given = pasted(&self.given, level.blank_design());
        let built = pasted(&self.built, level.starting_design());
        lay_roads(level, given, built)?;
        self.put_scenery(level, Placement::new(self.area, motions))
    }

    fn put_scenery(&self, level: &mut Level, placement: Placement) -> Result<(), Fault> {
        for &(from, obstacle) in &self.obstacles {
            let cell = placement.cell(from);
            if !level.contains(cell) {
                return Err(off_grid());
            }
            level.clear(cell);
            level.obstacles.insert(cell, obstacle);
        }
        if level.flows.iter().any(|flow| level.obstacles.contains_key(&flow.exit)) {
            return Err(Fault::refused(message!(EditorExitCovered)));
        }
        for &(kind, area) in &self.landmarks {
            let area = Area::between(placement.cell(area.first()), placement.cell(area.last()));
            setting::place_landmark(level, kind, area)?;
        }
        let mut labels = self.labels.iter().map(|(text, row, column)| Label::new(text, *row, *column));
        labels.try_for_each(|label| setting::put_label(level, placed_label(&label, placement)))
    }
}

/// Whatever lies wholly in the area goes along: gates, the ends of walks and railways too.
pub(super) fn move_area(level: &mut Level, area: Area, motions: &[Motion]) -> Result<(), Fault> {
    let (before, placement) = (level.clone(), Placement::new(area, motions));
    let clip = LevelClip::copy(level, area);
    clip.obstacles.iter().for_each(|&(cell, _)| level.clear(cell));
    level.setting.landmarks.retain(|it| !holds(area, it.area.first(), it.area.last()));
    level.setting.labels.retain(|label| !area.contains(label.cell()));

    let edit = Edit::MoveArea { area, motions: motions.into() };
    lay_roads(level, rebuilt(&before.blank_design(), &edit), rebuilt(&before.starting_design(), &edit))?;
    move_gates(level, area, placement)?;
    move_railways(level, area, placement)?;
    for end in level.walkers.iter_mut().flat_map(|walkers| [&mut walkers.from, &mut walkers.to]) {
        if clip.obstacles.iter().any(|(cell, _)| cell == end) {
            *end = placement.cell(*end);
        }
    }
    clip.put_scenery(level, placement)?;
    let roads = before.prebuilt.keys().copied().filter(|&cell| area.contains(cell));
    let lifted = clip.obstacles.iter().map(|&(cell, _)| cell).chain(roads);
    level.carry_extras(&before, &Vec::from_iter(lifted.map(|cell| (cell, placement.cell(cell)))));
    Ok(())
}

/// The cells of an area on which anything can lie.
pub(super) fn cells_in_reach(level: &Level, area: Area) -> Vec<Cell> {
    level.surroundings().cells().filter(|&cell| area.contains(cell)).collect()
}

pub(super) fn erase_railways(level: &mut Level, area: Area) {
    let railways = level.railways.iter().filter(|it| ends_within(level, it.track, area).is_none());
    level.railways = railways.copied().collect();
}

fn holds(area: Area, one: Cell, other: Cell) -> bool {
    area.contains(one) && area.contains(other)
}

fn off_grid() -> Fault {
    Fault::refused(message!(EditorOffGrid))
}

/// The design after an edit that no rule of a level holds back.
fn rebuilt(design: &Design, edit: &Edit) -> Design {
    edit.trial(&Level::new("", 1, 1), design).design
}

/// `given` become the prebuilt roads, and `built` all that is on the board at first. Obstacles give way to them.
fn lay_roads(level: &mut Level, given: Design, built: Design) -> Result<(), Fault> {
    for &cell in given.roads.keys().chain(built.roads.keys()) {
        if !level.contains(cell) {
            return Err(off_grid());
        } else if !level.is_editable(cell) {
            level.clear(cell);
        }
    }
    level.prebuilt = given.roads;
    starter::set(level, built);
    Ok(())
}

/// A gate stays on the side that it faces from, and moves along that.
fn move_gates(level: &mut Level, area: Area, placement: Placement) -> Result<(), Fault> {
    let grid = Level::new("", level.rows, level.columns);
    let moved = |cell: Cell| {
        let placed = placement.cell(cell);
        let Some(inward) = grid.inward(cell).map(|way| placement.direction(way)) else {
            return Some(placed).filter(|&it| grid.contains(it));
        };
        let gate = grid.gate_facing(inward, if inward.is_horizontal() { placed.row } else { placed.column });
        (grid.inward(gate) == Some(inward)).then_some(gate)
    };
    for cell in level.flows.iter_mut().flat_map(|flow| flow.entrances.iter_mut().chain([&mut flow.exit])) {
        if *cell != NOWHERE && area.contains(*cell) {
            *cell = moved(*cell).ok_or_else(off_grid)?;
        }
    }
    Ok(())
}

/// The first and the last cell of a track in the grid, if `area` has both.
fn ends_within(level: &Level, track: Track, area: Area) -> Option<[Cell; 2]> {
    Some([track.cell(1), track.cell(track.length(level))]).filter(|&[first, last]| holds(area, first, last))
}

fn move_railways(level: &mut Level, area: Area, placement: Placement) -> Result<(), Fault> {
    let mut railways = level.railways.clone();
    for railway in &mut railways {
        let Some([first, _]) = ends_within(level, railway.track, area) else { continue };
        let Cell { row, column } = placement.cell(first);
        let is_horizontal = railway.track.runs_along(placement.direction(Direction::Right));
        railway.track = if is_horizontal { Track::Row(row) } else { Track::Column(column) };
        if !level.contains(railway.track.cell(1)) {
            return Err(off_grid());
        }
    }
    for (index, one) in railways.iter().map(|it| it.track).enumerate() {
        for other in railways[..index].iter().map(|it| it.track) {
            if one.is_horizontal() != other.is_horizontal() {
                return Err(Fault::refused(message!(EditorRailwaysMeet)));
            } else if one == other {
                return Err(Fault::refused(message!(EditorRailwayInWay)));
            }
        }
    }
    level.railways = railways;
    Ok(())
}

/// It keeps its place within its cell, and stays upright.
fn placed_label(label: &Label, placement: Placement) -> Label {
    let (from, to) = (label.cell(), placement.cell(label.cell()));
    let (mut row, mut column) = (f64::from(to.row), f64::from(to.column));
    let offsets = [
        (Direction::Down, label.row - f64::from(from.row)),
        (Direction::Right, label.column - f64::from(from.column)),
    ];
    for (way, by) in offsets {
        let (down, right) = placement.direction(way).offset();
        (row, column) = (row + by * f64::from(down), column + by * f64::from(right));
    }
    Label::new(&label.text, row, column)
}
