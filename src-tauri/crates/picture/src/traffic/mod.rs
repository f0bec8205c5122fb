//! The board of a traffic level: [`LevelPicture`] for what is given, and [`DesignPicture`] for what is built.

pub(crate) mod arrows;
mod bridges;
pub(crate) mod controls;
mod destinations;
mod filters;
pub(crate) mod gates;
mod movers;
mod plan;
mod railways;
mod right_of_way;
pub(crate) mod roads;
mod roundabouts;
mod routes;
mod site;
mod stages;
mod street_names;
mod streets;
#[cfg(test)]
mod tests;
pub(crate) mod walkers;

use std::collections::BTreeMap;

use greenwave_traffic::analysis::Survey;
use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::sim::Lamp;
use greenwave_traffic::{Cell, Design, Flow, Level};
use serde::Serialize;
use ts_rs::TS;

pub use self::controls::Control;
use self::gates::Gate;
pub use self::movers::{Mover, Movers, Part};
use self::roads::LaneMap;
use self::roundabouts::Roundabouts;
use self::site::{Site, site};
use crate::cars::{Livery, flags};
use crate::color::Ink;
use crate::figure::{Sprite, drawing};
use crate::geometry::{Area, ORIGIN, angle, centre};
use crate::landscape::{self, Life, Look, landmarks};
use crate::layer::Layer;
use crate::stamp::Stamp;

/// In pixels a cell. On a board that is smaller, the cars of a run are drawn too large rather than not at all.
pub(crate) const SMALLEST_CAR: f32 = 8.0;

/// The landscape is made up for this many cells around a board, and around a thumbnail.
const MARGIN: i32 = 14;
const THUMBNAIL_MARGIN: i32 = 7;

/// All of a board that stays the same while the player builds.
#[derive(Debug, Clone, Serialize, TS)]
pub struct LevelPicture {
    pub(crate) stamps: Vec<Stamp>,
    /// The grid, its landmarks, labels and credit, with the flags and the cars at its gates.
    pub(crate) bounds: Area,
    pub(crate) gates: Vec<Gate>,
    /// One for each flow.
    pub(crate) looks: Vec<CarLook>,
    /// One for each entry of walkers.
    pub(crate) walkers: Vec<Sprite>,
    pub(crate) life: Vec<Life>,
    /// The colour of open land.
    ground: Ink,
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
        let Site { mut stamps, life, ground } = site(level, &gates, MARGIN);
        stamps.extend(level.setting.labels.iter().map(|label| landmarks::label(label, cells(level))));
        stamps.extend(plan::plan(level, Look::of(level.setting.landscape)));
        stamps.push(destinations::plots(&gates));
        stamps.extend(roads::approaches(&gates));
        stamps.extend(gates::cars_and_flags(&gates, &liveries));
        stamps.extend(gates::finish_lines(&gates, &liveries));
        stamps.extend(railways::tracks(level));
        stamps.extend(walkers::houses(level));
        let walkers = (0..level.walkers.len()).map(walkers::walker).collect();
        let bounds = grid.with_margins(|side| gates::widest(&gates, side, Gate::reach));
        let sites = level.setting.landmarks.iter().map(|it| Area::of_cells(it.area).grown(0.1));
        let labels = level.setting.labels.iter().map(|it| landmarks::label_bounds(it, cells(level)));
        let mut bounds = sites.chain(labels).fold(bounds, Area::union);
        if let Some((plate, room)) = landscape::streets::credit(&level.setting.credit, bounds) {
            stamps.push(plate);
            bounds = bounds.union(room);
        }
        let looks = liveries.into_iter().map(CarLook::from).collect();
        Self { stamps, bounds, gates, looks, walkers, life, ground }
    }

    /// A level and its roads without the plan, with one car or the flags at each gate. Nothing moves, so it has no looks.
    pub fn thumbnail(level: &Level, lanes: &[Lane]) -> Self {
        let sites = level.setting.landmarks.iter().map(|it| Area::of_cells(it.area));
        let (bounds, liveries) = (sites.fold(grid(level).grown(1.15), Area::union), liveries(level));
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
        let Site { mut stamps, ground, .. } = site(level, &gates, THUMBNAIL_MARGIN);
        let map = LaneMap::new(level, lanes);
        stamps.extend(roads::approaches(&gates));
        stamps.extend(railways::tracks(level));
        stamps.extend(roads::lanes(&map, &Roundabouts::find(level, &map), &gates));
        stamps.extend(bridges::bridges(&map));
        stamps.push(plan::paved_plots(level, lanes));
        stamps.extend(walkers::houses(level));
        stamps.extend(gates.iter().map(ornament));
        Self { stamps, bounds, gates, looks: Vec::new(), walkers: Vec::new(), life: Vec::new(), ground }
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
        let (gates, map) = (gates::find(level, &liveries), LaneMap::new(level, &survey.lanes));
        let roundabouts = Roundabouts::find(level, &map);
        let stamps = [
            vec![plan::paved_plots(level, &survey.lanes)],
            roads::lanes(&map, &roundabouts, &gates),
            street_names::names(level, &survey.lanes),
            arrows::arrows(level, &survey.lanes, &roundabouts),
            bridges::bridges(&map),
            destinations::yards(&gates, &liveries, &map),
            routes::routes(level, &survey.routes, &liveries, &roundabouts),
            railways::level_crossings(level, &survey.lanes),
            walkers::zebras(design, &survey.lanes),
            walkers::footpaths(&survey.walks),
            filters::filters(design, &liveries),
            stages::still_to_come(level, design.stage(), &gates, &liveries),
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

fn cells(level: &Level) -> Cells {
    Cells::between(Cell::new(1, 1), Cell::new(level.rows, level.columns))
}

/// The outer edges of the cells.
pub(crate) fn grid(level: &Level) -> Area {
    Area::of_cells(cells(level))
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
