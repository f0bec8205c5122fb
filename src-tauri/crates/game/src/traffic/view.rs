//! A level and a design as the page draws them.

use std::collections::BTreeMap;

use greenwave_traffic::analysis::{Advice, ApproachRule, Survey};
use greenwave_traffic::design::{MAX_PHASE, MAX_PHASES, ROAD_PRICE};
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::sim::PHASE_CHANGE;
use greenwave_traffic::time::seconds;
use greenwave_traffic::{Cell, Color, Design, Direction, Level, Money, Obstacle, Piece, Signal};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    name: String,
    rows: i32,
    columns: i32,
    budget: Money,
    obstacles: Vec<(Cell, Obstacle)>,
    flows: Vec<FlowView>,
    road_price: Money,
    /// The tools on offer, with their prices.
    tools: Vec<(Piece, Money)>,
    /// In seconds: amber and all-red together, and the longest phase.
    phase_change: f64,
    longest_phase: f64,
    most_phases: usize,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct FlowView {
    color: Color,
    /// What messages call the colour.
    color_words: String,
    /// Each gate with the direction that leads into the grid.
    entrances: Vec<(Cell, Direction)>,
    exit: Cell,
    /// The direction that leads out of the grid, if the exit is a gate.
    outward: Option<Direction>,
    count: u32,
    interval: f64,
}

impl LevelView {
    pub fn new(level: &Level) -> Self {
        let flows = level.flows.iter().enumerate().map(|(index, flow)| FlowView {
            color: flow.color.clone(),
            color_words: level.color_words(index),
            entrances: flow.entrances.iter().filter_map(|&gate| Some((gate, level.inward(gate)?))).collect(),
            exit: flow.exit,
            outward: level.inward(flow.exit).map(Direction::opposite),
            count: flow.count,
            interval: f64::from(flow.interval_ms) / 1000.0,
        });
        Self {
            name: level.name.clone(),
            rows: level.rows,
            columns: level.columns,
            budget: level.budget,
            obstacles: level.obstacles.iter().map(|(&cell, &obstacle)| (cell, obstacle)).collect(),
            flows: flows.collect(),
            road_price: ROAD_PRICE,
            tools: level.offered().map(|piece| (piece, piece.price())).collect(),
            phase_change: seconds(PHASE_CHANGE),
            longest_phase: seconds(MAX_PHASE),
            most_phases: MAX_PHASES,
        }
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DesignView {
    pub(crate) lanes: Vec<Lane>,
    pub(crate) controls: Vec<ControlView>,
    pub(super) signals: Vec<Signal>,
    pub(super) junctions: Vec<JunctionView>,
    /// What the cars of each approach do at their junction.
    pub(super) right_of_way: Vec<ApproachRule>,
    /// The cells over which cars crawl.
    pub(super) crawling: Vec<Cell>,
    /// One for each colour and entrance, in the level's order.
    pub(crate) routes: Vec<RouteView>,
    pub(super) advice: Vec<Advice>,
    pub(super) cost: Money,
    pub(super) left: Money,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
}

/// A sign, or else a light. Lights come in the order of a frame's lamps.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
pub(crate) struct ControlView {
    pub cell: Cell,
    pub sign: Option<Piece>,
    /// The way in which the cars that it governs leave the cell.
    pub facing: Direction,
    /// Where its post stands, in hundredths of a cell: ahead of the cell's middle, and to the driver's right.
    pub post: (i8, i8),
}

#[derive(Debug, Clone, Serialize, TS)]
pub(super) struct JunctionView {
    cells: Vec<Cell>,
    approaches: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
pub(crate) struct RouteView {
    pub flow: usize,
    /// From the entrance gate to the exit, or to where the cars stop.
    pub cells: Vec<Cell>,
    connected: bool,
}

impl DesignView {
    pub fn new(level: &Level, design: &Design) -> Self {
        Self::of(level, design, Survey::new(level, design))
    }

    pub(super) fn of(level: &Level, design: &Design, survey: Survey) -> Self {
        let Survey { routes, lanes, junctions, advice, right_of_way, .. } = survey;
        let routes = routes.into_iter().map(|route| RouteView {
            flow: route.flow,
            cells: route.with_gates(level),
            connected: route.is_connected(),
        });
        let mut headings = BTreeMap::new();
        for approach in junctions.iter().flat_map(|junction| &junction.approaches) {
            headings.entry(approach.cell).or_insert(approach.heading);
        }
        let facing = |cell| headings.get(&cell).copied().unwrap_or_else(|| way_on(level, &lanes, cell));
        let lights = design.lights();
        let signs = design.all_signs().into_iter().map(|(cell, sign)| (cell, Some(sign)));
        let controls = (lights.into_iter().map(|cell| (cell, None)).chain(signs))
            .map(|(cell, sign)| {
                let facing = facing(cell);
                ControlView { cell, sign, facing, post: post(design, cell, facing) }
            })
            .collect();
        let junctions = junctions.into_iter().map(|junction| JunctionView {
            approaches: junction.approaches.iter().map(|approach| approach.cell).collect(),
            cells: junction.cells,
        });
        let cost = design.cost(level);
        Self {
            lanes,
            controls,
            signals: design.signals.clone(),
            junctions: junctions.collect(),
            right_of_way: right_of_way.approaches,
            crawling: right_of_way.crawling,
            routes: routes.collect(),
            advice,
            cost,
            left: level.budget - cost,
            can_undo: false,
            can_redo: false,
        }
    }
}

/// On the driver's right, unless a road runs there. Between two roads only the corner is free.
fn post(design: &Design, cell: Cell, facing: Direction) -> (i8, i8) {
    match [facing.turned_left(), facing.turned_right()]
        .map(|side| design.roads.contains_key(&cell.step(side)))
    {
        [_, false] => (12, 46),
        [false, true] => (12, -46),
        [true, true] => (46, 48),
    }
}

/// The way in which cars are likely to leave a cell that is no approach.
fn way_on(level: &Level, lanes: &[Lane], cell: Cell) -> Direction {
    let lane = lanes.binary_search_by_key(&cell, |lane| lane.cell).ok().map(|index| &lanes[index]);
    lane.and_then(|lane| lane.arrows.first().map(|&(_, out)| out).or_else(|| lane.entered.iter().next()))
        .or_else(|| level.inward(cell))
        .unwrap_or(Direction::Right)
}
