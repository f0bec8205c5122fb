//! A level and a design as the page draws them.

use greenwave_picture::Stamp;
use greenwave_picture::traffic::{Control, DesignPicture, LevelPicture};
use greenwave_traffic::analysis::{Advice, ApproachRule, Survey};
use greenwave_traffic::design::{MAX_PHASE, MAX_PHASES, ROAD_PRICE};
use greenwave_traffic::edit::Keep;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::level::Withheld;
use greenwave_traffic::railway::{Railway, Track};
use greenwave_traffic::setting::Landscape;
use greenwave_traffic::sim::{APPROACH_TIME, PHASE_CHANGE};
use greenwave_traffic::time::seconds;
use greenwave_traffic::walkers::{Walk, Walkers};
use greenwave_traffic::{
    Cell, Color, Design, Direction, Filter, Kind, Level, Money, Obstacle, Piece, Signal,
};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    name: String,
    author: String,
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
    railways: Vec<RailwayView>,
    walkers: Vec<WalkersView>,
    /// The money that each stage after the first adds.
    grants: Vec<Money>,
    withheld: Vec<Withheld>,
    landscape: Landscape,
    picture: Box<LevelPicture>,
}

/// Times are in seconds.
#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct RailwayView {
    track: Track,
    first: f64,
    every: f64,
    closed: f64,
}

impl RailwayView {
    pub fn all(level: &Level) -> Vec<Self> {
        let view = |it: &Railway| Self {
            track: it.track,
            first: seconds(it.first),
            every: seconds(it.every),
            closed: seconds(it.closed),
        };
        level.railways.iter().map(view).collect()
    }
}

#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct WalkersView {
    from: Cell,
    to: Cell,
    count: u32,
    interval: f64,
    start: f64,
    jitter: f64,
    stage: u32,
}

impl WalkersView {
    pub fn all(level: &Level) -> Vec<Self> {
        let view = |&Walkers { from, to, count, interval_ms, start_ms, jitter, stage, .. }: &Walkers| {
            let [interval, start, jitter] = [interval_ms, start_ms, jitter].map(|it| f64::from(it) / 1000.0);
            Self { from, to, count, interval, start, jitter, stage }
        };
        level.walkers.iter().map(view).collect()
    }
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
    /// When the first is at its gate, if it sets out later than the run begins.
    first: Option<f64>,
    kind: Kind,
    /// In seconds.
    deadline: Option<f64>,
    stage: u32,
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
            first: (flow.start_ms > 0).then(|| f64::from(flow.start_ms) / 1000.0 + seconds(APPROACH_TIME)),
            kind: flow.kind,
            deadline: flow.deadline.map(seconds),
            stage: flow.stage,
        });
        Self {
            name: level.name.clone(),
            author: level.briefing.author.clone(),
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
            railways: RailwayView::all(level),
            walkers: WalkersView::all(level),
            grants: level.grants.clone(),
            withheld: level.withheld.iter().copied().collect(),
            landscape: level.setting.landscape,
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
    pub(super) walks: Vec<Walk>,
    /// Each with what to call those that it admits.
    pub(super) filters: Vec<(Cell, Filter, String)>,
    pub(super) zebras: Vec<Cell>,
    pub(super) advice: Vec<Advice>,
    /// From 1, and all the money that there has been by then.
    pub(super) stage: u32,
    pub(super) budget: Money,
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
        let Survey { routes, lanes, junctions, advice, right_of_way, walks, .. } = survey;
        let routes = routes.into_iter().map(|route| RouteView {
            flow: route.flow,
            cells: route.with_gates(level),
            connected: route.is_connected(),
        });
        let junctions = junctions.into_iter().map(|junction| JunctionView {
            approaches: junction.approaches.iter().map(|approach| approach.cell).collect(),
            cells: junction.cells,
        });
        let filters = design.filters.iter().map(|(&cell, it)| (cell, it.clone(), it.describe(level).into()));
        let (cost, budget) = (design.cost(level), level.budget_at(design.stage()));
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
            walks,
            filters: filters.collect(),
            zebras: design.zebras.iter().copied().collect(),
            stage: design.stage(),
            budget,
            left: budget - cost,
            can_undo: false,
            can_redo: false,
            picture: stamps,
        }
    }
}
