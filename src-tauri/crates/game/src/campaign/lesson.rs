//! Lessons. The current step follows from the design alone, so undo, saves and restarts need no care.

use greenwave_traffic::analysis::run;
use greenwave_traffic::route::routes;
use greenwave_traffic::time::ticks;
use greenwave_traffic::{Cell, Design, Direction, Level, Piece};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Stage;

/// A control of the window: one of the tools, or Simulate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LessonButton")]
pub enum Button {
    Road,
    Arrow,
    Stop,
    Yield,
    Light,
    Bridge,
    Delete,
    Simulate,
}

/// Where on the board a step points. Cells are as in edits: the numbers run on outside the grid.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "LessonPointer")]
#[non_exhaustive]
pub enum Pointer {
    Cell {
        cell: Cell,
        /// For the Arrow tool, the arrow to toggle.
        direction: Option<Direction>,
    },
    /// A chain of neighbouring cells.
    Drag { cells: Vec<Cell> },
    /// A click on this light opens the panel of its signal, where `setting` is to be made.
    Signal { cell: Cell, setting: Setting },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "LessonSetting")]
pub enum Setting {
    /// The length of the phase in which the light is green.
    Green {
        seconds: f64,
    },
    Adaptive,
    Offset {
        seconds: f64,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct LessonView {
    /// Counted from 1.
    pub step: usize,
    pub steps: usize,
    pub text: String,
    /// The tool to use on the board or, without a pointer, the button to press.
    pub button: Button,
    /// A tool that [`Button`] can't name. If there is one, it is meant instead.
    pub piece: Option<Piece>,
    pub pointer: Option<Pointer>,
}

/// A row and a column as files write them, with -1 for the right side and the bottom.
#[derive(Debug, Clone, Copy, Deserialize)]
struct Place(i32, i32);

impl Place {
    fn on(self, level: &Level) -> Cell {
        level.as_read(Cell::new(self.0, self.1))
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(untagged)]
enum Control {
    Button(Button),
    Piece(Piece),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Step {
    text: String,
    button: Control,
    click: Option<Place>,
    direction: Option<Direction>,
    /// The ends and the corners of a drag.
    drag: Option<Vec<Place>>,
    /// The last step has no condition.
    until: Option<Condition>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Condition {
    Paved(Place),
    Unpaved(Place),
    Arrow(Place, Direction),
    /// Cars of this colour have a route from each of their entrances.
    Connected(String),
    Sign(Place, Piece),
    Bridge(Place),
    Zebra(Place),
    Filter(Place),
    Lit(Place),
    /// This light has a green of so many seconds.
    Green(Place, f64),
    /// This light's signal is adaptive.
    Adaptive(Place),
    /// This light's signal has an offset of so many seconds.
    Offset(Place, f64),
}

impl Condition {
    fn holds(&self, level: &Level, design: &Design) -> bool {
        let road = |place: Place| design.roads.get(&place.on(level));
        let signal = |place: Place| design.signal_at(place.on(level)).map(|index| &design.signals[index]);
        match *self {
            Self::Paved(place) => road(place).is_some(),
            Self::Unpaved(place) => road(place).is_none(),
            Self::Arrow(place, way) => road(place).is_some_and(|road| road.arrows.contains(way)),
            Self::Connected(ref color) => (routes(level, design).iter())
                .filter(|route| level.flows[route.flow].color.name == *color)
                .all(|route| route.is_connected()),
            Self::Sign(place, sign) => design.sign_at(place.on(level)) == Some(sign),
            Self::Bridge(place) => road(place).is_some_and(|road| road.bridge),
            Self::Zebra(place) => design.zebras.contains(&place.on(level)),
            Self::Filter(place) => design.filters.contains_key(&place.on(level)),
            Self::Lit(place) => signal(place).is_some(),
            Self::Green(place, seconds) => (signal(place).iter().flat_map(|signal| &signal.phases))
                .any(|phase| phase.green.contains(&place.on(level)) && phase.duration == ticks(seconds)),
            Self::Adaptive(place) => signal(place).is_some_and(|signal| signal.adaptive),
            Self::Offset(place, seconds) => {
                signal(place).is_some_and(|signal| signal.offset == ticks(seconds))
            }
        }
    }
}

impl Step {
    fn pointer(&self, level: &Level) -> Option<Pointer> {
        let Some(cell) = self.click.map(|place| place.on(level)) else {
            return self.drag.as_ref().map(|corners| Pointer::Drag { cells: cells_along(corners, level) });
        };
        let setting = match self.until {
            Some(Condition::Green(_, seconds)) => Setting::Green { seconds },
            Some(Condition::Adaptive(_)) => Setting::Adaptive,
            Some(Condition::Offset(_, seconds)) => Setting::Offset { seconds },
            _ => return Some(Pointer::Cell { cell, direction: self.direction }),
        };
        Some(Pointer::Signal { cell, setting })
    }
}

fn cells_along(corners: &[Place], level: &Level) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    for corner in corners.iter().map(|place| place.on(level)) {
        while let Some(&Cell { row, column }) = cells.last().filter(|&&last| last != corner) {
            cells.push(Cell::new(
                row + (corner.row - row).signum(),
                column + (corner.column - column).signum(),
            ));
        }
        if cells.is_empty() {
            cells.push(corner);
        }
    }
    cells
}

/// The first step that is not done. A player who has found another way to win with little delay skips to
/// the last.
pub(super) fn current(stage: &Stage, design: &Design) -> Option<LessonView> {
    let Stage { lesson: steps, level, .. } = stage;
    let last = steps.len().checked_sub(1)?;
    let is_open = |step: &Step| step.until.as_ref().is_some_and(|until| !until.holds(level, design));
    let index =
        steps.iter().position(is_open).filter(|_| !stage.stars(&run(level, design)).delay).unwrap_or(last);
    let step = &steps[index];
    let (button, piece) = match step.button {
        Control::Button(button) => (button, None),
        Control::Piece(piece) => (Button::Road, Some(piece)),
    };
    Some(LessonView {
        step: index + 1,
        steps: steps.len(),
        text: stage.text(&format!("step-{}", index + 1), &step.text),
        button,
        piece,
        pointer: step.pointer(level),
    })
}
