//! A traffic draft as the page draws it.

use greenwave_picture::traffic::LevelPicture;
use greenwave_picture::{Ink, paintwork};
use greenwave_traffic::analysis::Par;
use greenwave_traffic::briefing::{Briefing, MAX_AUTHOR, MAX_BRIEF, MAX_HINT, MAX_HINTS};
use greenwave_traffic::edit::Keep;
use greenwave_traffic::growth::MAX_STAGES;
use greenwave_traffic::level::{MAX_SIDE, NOWHERE, Withheld};
use greenwave_traffic::setting::Landscape;
use greenwave_traffic::time::seconds;
use greenwave_traffic::{Cell, Color, Direction, Kind, Money, Obstacle, Piece};
use serde::Serialize;
use ts_rs::TS;

use super::traffic::{TrafficDraft, palette};
use crate::traffic::{DesignView, RailwayView, WalkersView};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrafficDraftView {
    name: String,
    rows: i32,
    columns: i32,
    longest_side: i32,
    budget: Money,
    seed: u64,
    obstacles: Vec<(Cell, Obstacle)>,
    flows: Vec<DraftFlow>,
    /// Every tool, and whether the level offers it.
    tools: Vec<(Piece, bool)>,
    withheld: Vec<Withheld>,
    railways: Vec<RailwayView>,
    walkers: Vec<WalkersView>,
    /// The money that each stage after the first adds.
    grants: Vec<Money>,
    most_stages: u32,
    /// What is on the board at first: the prebuilt roads, and the starter design.
    prebuilt: DesignView,
    /// What the starter design costs, if there is one.
    starter_cost: Option<Money>,
    par: Option<Par>,
    texts: DraftTexts,
    /// The side for streets and roundabouts, until the author chooses.
    keep: Keep,
    palette: Vec<Color>,
    /// What to call each colour of the palette.
    palette_words: Vec<String>,
    /// How each colour of the palette looks on a car.
    palette_paint: Vec<Ink>,
    landscape: Landscape,
    picture: LevelPicture,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct DraftFlow {
    color: Color,
    /// What messages call the colour.
    color_words: String,
    /// Its number among the flows of its colour, from 1, if there are several.
    group: Option<usize>,
    /// Its own sentence among those that say what the draft lacks.
    lack: Option<String>,
    /// Each gate with the direction that leads into the grid.
    entrances: Vec<(Cell, Direction)>,
    exit: Option<Cell>,
    /// The direction that leads out of the grid, if the exit is a gate.
    outward: Option<Direction>,
    count: u32,
    interval: f64,
    start: f64,
    jitter: f64,
    kind: Kind,
    deadline: Option<f64>,
    stage: u32,
}

/// Lengths are in characters.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct DraftTexts {
    brief: String,
    author: String,
    hints: Vec<String>,
    longest_brief: usize,
    longest_author: usize,
    longest_hint: usize,
    most_hints: usize,
}

impl DraftTexts {
    fn of(briefing: &Briefing) -> Self {
        Self {
            brief: briefing.brief.clone(),
            author: briefing.author.clone(),
            hints: briefing.hints.clone(),
            longest_brief: MAX_BRIEF,
            longest_author: MAX_AUTHOR,
            longest_hint: MAX_HINT,
            most_hints: MAX_HINTS,
        }
    }
}

impl TrafficDraft {
    pub fn view(&self) -> TrafficDraftView {
        let level = &self.level;
        let units = |thousandths: u32| f64::from(thousandths) / 1000.0;
        let flows = level.flows.iter().enumerate().map(|(index, flow)| DraftFlow {
            color: flow.color.clone(),
            color_words: level.color_words(index),
            group: self.group(index),
            lack: self.lack(index).map(String::from),
            entrances: flow.entrances.iter().filter_map(|&gate| Some((gate, level.inward(gate)?))).collect(),
            exit: (flow.exit != NOWHERE).then_some(flow.exit),
            outward: level.inward(flow.exit).map(Direction::opposite),
            count: flow.count,
            interval: units(flow.interval_ms),
            start: units(flow.start_ms),
            jitter: units(flow.jitter),
            kind: flow.kind,
            deadline: flow.deadline.map(seconds),
            stage: flow.stage,
        });
        let palette: Vec<Color> = palette().collect();
        TrafficDraftView {
            name: level.name.clone(),
            rows: level.rows,
            columns: level.columns,
            longest_side: MAX_SIDE,
            budget: level.budget,
            seed: level.seed,
            obstacles: level.obstacles.iter().map(|(&cell, &obstacle)| (cell, obstacle)).collect(),
            flows: flows.collect(),
            tools: Piece::optional().map(|piece| (piece, level.offers(piece))).collect(),
            withheld: level.withheld.iter().copied().collect(),
            railways: RailwayView::all(level),
            walkers: WalkersView::all(level),
            grants: level.grants.clone(),
            most_stages: MAX_STAGES,
            prebuilt: DesignView::new(&self.drivable(), &level.starting_design()),
            starter_cost: level.briefing.starter.as_ref().map(|starter| starter.cost(level)),
            par: level.briefing.par,
            texts: DraftTexts::of(&level.briefing),
            keep: Keep::fitting(&self.drivable()),
            palette_words: palette.iter().map(|color| color.words_among(&palette)).collect(),
            palette_paint: palette.iter().map(|color| paintwork(color.rgb)).collect(),
            palette,
            landscape: level.setting.landscape,
            picture: LevelPicture::new(level),
        }
    }
}
