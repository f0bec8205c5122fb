//! Turns what lies in a frame into a level: its gates, its ground, its journeys and its setting.

mod crossings;
mod gates;
mod ground;
mod journeys;
mod railway;
mod scene;
mod setting;

use std::fmt;

use geo::Coord;
use greenwave_traffic::{Cell, Level};
use greenwave_words::{Message, message};

use self::journeys::Journey;
pub(crate) use self::scene::Scene;
use crate::{Frame, Map, Position, Side};

/// The load of a cutout's level, until the designer has chosen one.
const USUAL_LOAD: u32 = 12;

/// What lies in a frame.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Cutout {
    /// Its traffic and its budget are not yet known to go together. It has no flows if no street leads through.
    pub level: Level,
    /// How many streets cross the frame without getting a gate.
    pub left_out: usize,
    journeys: Vec<Journey>,
}

/// Why a frame gives no level.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum NoLevel {
    OffMap { centre: Position, busiest: Position },
    FewGates,
    Unwinnable,
    Cancelled,
}

impl Cutout {
    pub fn new(map: &Map, frame: Frame, side: Side) -> Self {
        let scene = Scene::new(map, frame.limited());
        let mut level = Level::new("", scene.frame.rows, scene.frame.columns);
        let crossings = crossings::find(&scene);
        let (gates, left_out) = gates::place(&crossings, &level, side);
        level.railways.extend(railway::working(&scene, &gates));
        let journeys = journeys::choose(&gates);
        ground::cover(&mut level, &scene, &journeys);
        setting::describe(&mut level, &scene, side);
        let mut cutout = Self { level, left_out, journeys };
        cutout.level = cutout.level_at(USUAL_LOAD);
        cutout
    }

    /// The level with `load` cars a minute at its busiest gate.
    pub(crate) fn level_at(&self, load: u32) -> Level {
        let mut level = self.level.clone();
        level.flows = journeys::flows(&self.journeys, load);
        level
    }

    /// Why [`Self::puzzle`] would fail at once.
    pub fn lack(&self) -> Option<NoLevel> {
        self.journeys.is_empty().then_some(NoLevel::FewGates)
    }
}

impl NoLevel {
    pub fn message(&self) -> Message {
        match self {
            Self::OffMap { centre, busiest } => message!(MapFrameOffMap {
                latitude: centre.latitude,
                longitude: centre.longitude,
                busiest: busiest.to_string(),
            }),
            Self::FewGates => message!(MapFrameFewGates),
            Self::Unwinnable => message!(MapFrameUnwinnable),
            Self::Cancelled => message!(DesignCancelled),
        }
    }
}

impl fmt::Display for NoLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for NoLevel {}

fn centre(cell: Cell) -> Coord {
    Coord { x: cell.column.into(), y: cell.row.into() }
}

fn cell_at(point: Coord) -> Cell {
    Cell::new(point.y.round() as i32, point.x.round() as i32)
}
