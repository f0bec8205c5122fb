//! The board of a traffic level: [`LevelPicture`] for what is given, and [`DesignPicture`] for what is built.

pub(crate) mod controls;
mod filters;
pub(crate) mod gates;
mod movers;
mod railways;
mod right_of_way;
pub(crate) mod roads;
mod routes;
mod stages;
pub(crate) mod walkers;

use std::collections::BTreeMap;

use greenwave_traffic::analysis::Survey;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::sim::Lamp;
use greenwave_traffic::{Cell, Design, Flow, Level};
use serde::Serialize;
use ts_rs::TS;

pub use self::controls::Control;
use self::gates::Gate;
pub use self::movers::{Mover, Movers, Part};
use crate::cars::{Livery, flags};
use crate::color::Ink;
use crate::countryside::countryside;
use crate::figure::{Sprite, drawing};
use crate::geometry::{Area, ORIGIN, angle, centre};
use crate::layer::Layer;
use crate::plate::{cells, plate};
use crate::scenery::scenery;
use crate::stamp::Stamp;

/// In pixels a cell. On a board that is smaller, the cars of a run are drawn too large rather than not at all.
pub(crate) const SMALLEST_CAR: f32 = 8.0;

/// All of a board that stays the same while the player builds.
#[derive(Debug, Clone, Serialize, TS)]
pub struct LevelPicture {
    pub(crate) stamps: Vec<Stamp>,
    /// The grid, with the flags and the cars at its gates.
    bounds: Area,
    pub(crate) gates: Vec<Gate>,
    /// One for each flow.
    pub(crate) looks: Vec<CarLook>,
    /// One for each entry of walkers. They face east.
    pub(crate) walkers: Vec<Sprite>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct CarLook {
    color: Ink,
    /// It faces east.
    pub car: Sprite,
    /// The front and the back of a long vehicle, for when it moves.
    pub halves: Option<[Sprite; 2]>,
    flag: Sprite,
}

impl From<Livery> for CarLook {
    fn from(livery: Livery) -> Self {
        Self { color: livery.body(), car: livery.car(), halves: livery.halves(), flag: flags(&[livery]) }
    }
}

impl LevelPicture {
    /// The level may be a draft, whose flows lack entrances or exits.
    pub fn new(level: &Level) -> Self {
        let (grid, liveries) = (grid(level), liveries(level));
        let gates = gates::find(level, &liveries);
        let mut stamps = countryside(grid.grown(1.0));
        stamps.extend(land(level));
        stamps.extend(roads::approaches(&gates));
        stamps.extend(gates::cars_and_flags(&gates, &liveries));
        stamps.extend(railways::tracks(level, railways::BEYOND));
        stamps.extend(walkers::houses(level));
        let walkers = (0..level.walkers.len()).map(walkers::walker).collect();
        let bounds = grid.with_margins(|side| gates::widest(&gates, side, Gate::reach));
        Self { stamps, bounds, gates, looks: liveries.into_iter().map(CarLook::from).collect(), walkers }
    }

    /// A level and its roads, with one car or the flags at each gate. Nothing moves, so it has no looks.
    pub fn thumbnail(level: &Level, lanes: &[Lane]) -> Self {
        let (bounds, liveries) = (grid(level).grown(1.15), liveries(level));
        // On a board that is larger than this, cars and flags are enlarged, or they would be specks.
        let zoom = (bounds.width() / 9.3).max(bounds.height() / 6.6).clamp(1.0, 1.6);
        let gates = gates::find(level, &liveries);
        let ornament = |gate: &Gate| {
            let (layer, sprite, turn) = match (gate.entering.first(), gate.inward) {
                (Some(&flow), Some(inward)) if gate.leaving.is_empty() => {
                    (Layer::Vehicles, liveries[flow].car(), angle(inward))
                }
                _ => (Layer::Flags, gate.flags(&liveries), 0.0),
            };
            Stamp::single(layer, sprite.figure.placed(ORIGIN, turn, zoom), centre(gate.cell))
        };
        let mut stamps = land(level);
        stamps.extend(roads::approaches(&gates));
        stamps.extend(railways::tracks(level, 4.0));
        stamps.extend(roads::lanes(lanes, roads::Overlays::Hidden));
        stamps.extend(walkers::houses(level));
        stamps.extend(gates.iter().map(ornament));
        Self { stamps, bounds, gates, looks: Vec::new(), walkers: Vec::new() }
    }

    /// Adds a design's signs and lights to a thumbnail.
    pub fn with_controls(mut self, level: &Level, design: &Design, survey: &Survey) -> Self {
        let controls = controls::find(level, design, survey);
        self.stamps.extend(controls::signs_and_lines(&controls));
        let lights = controls.iter().filter(|control| control.sign.is_none());
        self.stamps.extend(
            lights.map(|it| Stamp::single(Layer::Signs, controls::light(Some(Lamp::Green)), it.post())),
        );
        self
    }
}

/// All of a board that changes with its design.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct DesignPicture {
    /// Everything but the lights, whose lamps change.
    pub stamps: Vec<Stamp>,
    /// The lights, in the order of a simulation's lamps, and then the signs.
    pub controls: Vec<Control>,
}

impl DesignPicture {
    pub fn new(level: &Level, design: &Design, survey: &Survey) -> Self {
        let (controls, liveries) = (controls::find(level, design, survey), liveries(level));
        let stamps = [
            roads::lanes(&survey.lanes, roads::Overlays::Shown),
            routes::routes(level, &survey.routes, &liveries),
            railways::level_crossings(level, &survey.lanes),
            walkers::zebras(design, &survey.lanes),
            walkers::footpaths(&survey.walks),
            filters::filters(design, &liveries),
            stages::still_to_come(level, design.stage(), &liveries),
            controls::signs_and_lines(&controls),
            right_of_way::right_of_way(&survey.right_of_way, &controls),
        ];
        Self { stamps: stamps.into_iter().flatten().collect(), controls }
    }
}

/// The sprite of a part that looks the same in every level.
pub(crate) fn fixture(part: Part) -> Option<Sprite> {
    match part {
        Part::Engine => Some(drawing("engine").framed(1.08, 0.68)),
        Part::Carriage => Some(drawing("carriage").framed(1.08, 0.68)),
        Part::Barriers => Some(drawing("crossing-barriers").framed(1.16, 1.2)),
        Part::Front | Part::Back | Part::Walker => None,
    }
}

/// The outer edges of the cells.
pub(crate) fn grid(level: &Level) -> Area {
    Area { left: 0.5, top: 0.5, right: level.columns as f32 + 0.5, bottom: level.rows as f32 + 0.5 }
}

/// The grid on its plate, with its obstacles.
fn land(level: &Level) -> Vec<Stamp> {
    let mut stamps = vec![plate(grid(level), Ink::Named("editable"))];
    stamps.extend(cells(grid(level)));
    stamps.extend(scenery(&level.obstacles, Cell::new(level.rows, level.columns), |cell| {
        level.railway_at(cell).is_some()
    }));
    stamps
}

/// One for each flow. Flows of the same colour have the same symbol.
fn liveries(level: &Level) -> Vec<Livery> {
    let mut symbols = BTreeMap::new();
    let livery = |flow: &Flow| {
        let (rgb, next) = (flow.color.rgb, symbols.len());
        Livery { rgb, symbol: *symbols.entry(rgb).or_insert(next), kind: flow.kind }
    };
    level.flows.iter().map(livery).collect()
}
