//! A level and a design as the page draws them.

use greenwave_picture::Stamp;
use greenwave_picture::traffic::{Control, DesignPicture, LevelPicture};
use greenwave_traffic::analysis::{Advice, ApproachRule, Survey};
use greenwave_traffic::design::{MAX_PHASE, MAX_PHASES, ROAD_PRICE};
use greenwave_traffic::edit::Keep;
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
    /// The side for streets and roundabouts, until the player chooses.
    keep: Keep,
    /// The tools on offer, with their prices.
    tools: Vec<(Piece, Money)>,
    /// In seconds: amber and all-red together, and the longest phase.
    phase_change: f64,
    longest_phase: f64,
    most_phases: usize,
    picture: Box<LevelPicture>,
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
        Self::with_picture(level, LevelPicture::new(level))
    }

    /// For a card that shows the level with these roads.
    pub(crate) fn with_thumbnail(level: &Level, lanes: &[Lane]) -> Self {
        Self::with_picture(level, LevelPicture::thumbnail(level, lanes))
    }

    pub(crate) fn with_picture(level: &Level, picture: LevelPicture) -> Self {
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
            keep: Keep::fitting(level),
            tools: level.offered().map(|piece| (piece, piece.price())).collect(),
            phase_change: seconds(PHASE_CHANGE),
            longest_phase: seconds(MAX_PHASE),
            most_phases: MAX_PHASES,
            picture: Box::new(picture),
        }
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DesignView {
    pub(super) lanes: Vec<Lane>,
    /// Lights come first, in the order of a frame's lamps.
    pub(super) controls: Vec<Control>,
    pub(super) signals: Vec<Signal>,
    pub(super) junctions: Vec<JunctionView>,
    /// What the cars of each approach do at their junction.
    pub(super) right_of_way: Vec<ApproachRule>,
    /// The cells over which cars crawl.
    pub(super) crawling: Vec<Cell>,
    /// One for each colour and entrance, in the level's order.
    pub(super) routes: Vec<RouteView>,
    pub(super) advice: Vec<Advice>,
    pub(super) cost: Money,
    pub(super) left: Money,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
    pub(super) picture: Vec<Stamp>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub(super) struct JunctionView {
    cells: Vec<Cell>,
    approaches: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
pub(super) struct RouteView {
    flow: usize,
    /// From the entrance gate to the exit, or to where the cars stop.
    cells: Vec<Cell>,
    connected: bool,
}

impl DesignView {
    pub fn new(level: &Level, design: &Design) -> Self {
        Self::of(level, design, Survey::new(level, design))
    }

    pub(super) fn of(level: &Level, design: &Design, survey: Survey) -> Self {
        let DesignPicture { stamps, controls, .. } = DesignPicture::new(level, design, &survey);
        let Survey { routes, lanes, junctions, advice, right_of_way, .. } = survey;
        let routes = routes.into_iter().map(|route| RouteView {
            flow: route.flow,
            cells: route.with_gates(level),
            connected: route.is_connected(),
        });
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
            picture: stamps,
        }
    }
}
