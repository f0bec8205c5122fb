//! The edits to a draft of a traffic level.

use std::collections::BTreeSet;

use greenwave_traffic::analysis::Par;
use greenwave_traffic::area::{Area, Motion, Placement};
use greenwave_traffic::briefing::{MAX_AUTHOR, MAX_BRIEF, one_line, paragraphs};
use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::file::MAX_BUDGET;
use greenwave_traffic::growth::MAX_STAGES;
use greenwave_traffic::level::{MAX_CARS, MAX_COLORS, NOWHERE, Withheld};
use greenwave_traffic::railway::Track;
use greenwave_traffic::setting::{LandmarkKind, Landscape};
use greenwave_traffic::time::{MAX_RUN, seconds, ticks};
use greenwave_traffic::{Cell, Color, Flow, Kind as VehicleKind, Level, Money, Obstacle, Piece, Tool};
use greenwave_words::{Message, message};
use serde::Deserialize;
use ts_rs::TS;

use super::area::{self, LevelClip};
use super::railways::{self, Timetable};
use super::resize::resize;
use super::traffic::{TrafficDraft, color, palette, tidy_name, within};
use super::{briefing, setting, starter, walkers};
use crate::Fault;

const USUAL_GRANT: Money = 10_000;

/// `flow` is an index into the draft's flows.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TrafficEdit {
    Name {
        name: String,
    },
    Budget {
        budget: Money,
    },
    Seed {
        seed: u64,
    },
    /// Gates on the right and at the bottom move with their side, and their roads grow to reach them. What falls off
    /// the grid is dropped.
    Resize {
        rows: i32,
        columns: i32,
    },
    ToggleTool {
        tool: Tool,
    },
    /// Covers cells, and any roads on them. It leaves exits alone.
    Paint {
        cells: Vec<Cell>,
        obstacle: Obstacle,
    },
    /// Changes the prebuilt roads as a player's edit changes a design.
    Build {
        edit: Edit,
    },
    /// Takes obstacles, landmarks, labels, roads, entrances and exits off these cells.
    Erase {
        cells: Vec<Cell>,
    },
    AddFlow,
    RemoveFlow {
        flow: usize,
    },
    Recolor {
        flow: usize,
        color: String,
    },
    ToggleEntrance {
        flow: usize,
        cell: Cell,
    },
    PlaceExit {
        flow: usize,
        cell: Cell,
    },
    SetDemand {
        flow: usize,
        figure: Demand,
        value: f64,
    },
    /// Offers a piece to the player, or withholds it. [`Self::ToggleTool`] does that for those of 0.1.0.
    TogglePiece {
        piece: Piece,
    },
    /// Like `Erase`, but where `flow` shares a cell with other flows, only its own entrance and exit go.
    EraseFor {
        flow: usize,
        cells: Vec<Cell>,
    },
    /// The flow gets the usual deadline of that kind.
    SetVehicle {
        flow: usize,
        vehicle: VehicleKind,
    },
    /// In seconds. With 0 it has the usual one of its kind, which for most is none.
    SetDeadline {
        flow: usize,
        value: f64,
    },
    SetStage {
        flow: usize,
        stage: u32,
    },
    ToggleWithheld {
        what: Withheld,
    },
    ToggleRailway {
        track: Track,
    },
    SetTimetable {
        railway: usize,
        figure: Timetable,
        value: f64,
    },
    ToggleWalkers {
        from: Cell,
        to: Cell,
    },
    SetWalkers {
        walkers: usize,
        figure: Demand,
        value: f64,
    },
    SetWalkersStage {
        walkers: usize,
        stage: u32,
    },
    /// Traffic of a stage that goes joins the last that stays.
    SetStageCount {
        stages: u32,
    },
    /// The money that a stage after the first adds.
    SetGrant {
        stage: u32,
        grant: Money,
    },
    SetLandscape {
        landscape: Landscape,
    },
    PlaceLandmark {
        landmark: LandmarkKind,
        area: Area,
    },
    PlaceLabel {
        cell: Cell,
        text: String,
    },
    /// `Paint`, for a rectangle.
    Fill {
        area: Area,
        obstacle: Obstacle,
    },
    MoveArea {
        area: Area,
        motions: Vec<Motion>,
    },
    /// The motions start from where it was copied.
    Paste {
        clip: Box<LevelClip>,
        motions: Vec<Motion>,
    },
    /// `Erase`, for a rectangle and the railways that lie wholly in it.
    EraseArea {
        area: Area,
    },
    /// Adds a flow that is like this one, and begins where it ends.
    DuplicateFlow {
        flow: usize,
    },
    SetBrief {
        text: String,
    },
    SetAuthor {
        text: String,
    },
    SetHints {
        hints: Vec<String>,
    },
    SetPar {
        par: Option<Par>,
    },
    RemoveStarter,
}

impl TrafficEdit {
    /// Where the area that it moves or pastes ends up.
    pub(super) fn destination(&self) -> Option<Area> {
        match self {
            Self::MoveArea { area, motions } => Some(Placement::new(*area, motions).area()),
            Self::Paste { clip, motions } => Some(Placement::new(clip.area(), motions).area()),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Demand {
    Count,
    /// In seconds, like `Start`.
    Interval,
    Start,
    /// From 0 to 1.
    Jitter,
}

impl TrafficDraft {
    pub fn edited(&self, edit: &TrafficEdit) -> Result<Self, Fault> {
        let mut level = self.level.clone();
        match *edit {
            TrafficEdit::Name { ref name } => level.name = tidy_name(name),
            TrafficEdit::Budget { budget } if budget < starter::cost(&level) => {
                let cost = Message::dollars(starter::cost(&level));
                return Err(Fault::refused(message!(EditorBudgetBelowStarter { cost })));
            }
            TrafficEdit::Budget { budget } => {
                level.budget = within(budget, 0..=MAX_BUDGET, message!(FigureBudget))?
            }
            TrafficEdit::Seed { seed } => level.seed = seed,
            TrafficEdit::Resize { rows, columns } => resize(&mut level, rows, columns)?,
            TrafficEdit::ToggleTool { tool } => level.set_offered(tool.into(), !level.offers(tool.into())),
            TrafficEdit::TogglePiece { piece } => level.set_offered(piece, !level.offers(piece)),
            TrafficEdit::Paint { ref cells, obstacle } => paint(&mut level, cells, obstacle),
            TrafficEdit::Build { ref edit } => self.build(&mut level, edit)?,
            TrafficEdit::Erase { ref cells } => erase(&mut level, cells, None),
            TrafficEdit::EraseFor { flow, ref cells } => erase(&mut level, cells, Some(flow)),
            TrafficEdit::AddFlow => {
                let uses = |color: &Color| level.flows.iter().filter(|it| it.color.rgb == color.rgb).count();
                if let Some(rarest) = palette().min_by_key(uses) {
                    add_flow(&mut level, Flow::new(rarest, Vec::new(), NOWHERE))?;
                }
            }
            TrafficEdit::RemoveFlow { flow } => {
                flow_of(&mut level, flow)?;
                level.flows.remove(flow);
            }
            TrafficEdit::Recolor { flow, color: ref text } => flow_of(&mut level, flow)?.color = color(text)?,
            TrafficEdit::ToggleEntrance { flow, cell } => {
                if level.inward(cell).is_none() {
                    return Err(Fault::refused(message!(EditorEntrancePlace)));
                }
                let entrances = &mut flow_of(&mut level, flow)?.entrances;
                match entrances.contains(&cell) {
                    true => entrances.retain(|&other| other != cell),
                    false => entrances.push(cell),
                }
            }
            TrafficEdit::PlaceExit { flow, cell } => {
                if level.inward(cell).is_none() && !level.is_editable(cell) {
                    return Err(Fault::refused(message!(EditorExitPlace)));
                }
                flow_of(&mut level, flow)?.exit = cell;
            }
            TrafficEdit::SetDemand { flow, figure, value } => {
                let Flow { count, interval_ms, start_ms, jitter, .. } = flow_of(&mut level, flow)?;
                set_demand(
                    [count, interval_ms, start_ms, jitter],
                    (MAX_CARS, message!(FigureCars)),
                    figure,
                    value,
                )?
            }
            TrafficEdit::SetVehicle { flow, vehicle } => flow_of(&mut level, flow)?.set_kind(vehicle),
            TrafficEdit::SetDeadline { flow, value } => {
                let deadline = ticks(within(value, 0.0..=seconds(MAX_RUN), message!(FigureDeadline))?);
                let flow = flow_of(&mut level, flow)?;
                flow.deadline = Some(deadline).filter(|&it| it > 0).or(flow.kind.usual_deadline());
            }
            TrafficEdit::SetStage { flow, stage } => flow_of(&mut level, flow)?.stage = self.stage(stage)?,
            TrafficEdit::ToggleWithheld { what } => level.withheld = &level.withheld ^ &[what].into(),
            TrafficEdit::ToggleRailway { track } => railways::toggle(&mut level, track)?,
            TrafficEdit::SetTimetable { railway, figure, value } => {
                railways::set_time(&mut level, railway, figure, value)?
            }
            TrafficEdit::ToggleWalkers { from, to } => walkers::toggle(&mut level, from, to)?,
            TrafficEdit::SetWalkers { walkers, figure, value } => {
                walkers::set_figure(walkers::entry(&mut level, walkers)?, figure, value)?
            }
            TrafficEdit::SetWalkersStage { walkers, stage } => {
                walkers::entry(&mut level, walkers)?.stage = self.stage(stage)?
            }
            TrafficEdit::SetStageCount { stages } => set_stage_count(&mut level, stages)?,
            TrafficEdit::SetGrant { stage, grant } => {
                let index = within(stage, 2..=level.stage_count(), message!(FigureStage))? as usize - 2;
                level.grants[index] = within(grant, 0..=MAX_BUDGET, message!(FigureBudget))?;
            }
            TrafficEdit::SetLandscape { landscape } => level.setting.landscape = landscape,
            TrafficEdit::PlaceLandmark { landmark, area } => {
                setting::place_landmark(&mut level, landmark, area)?
            }
            TrafficEdit::PlaceLabel { cell, ref text } => setting::place_label(&mut level, cell, text)?,
            TrafficEdit::Fill { area, obstacle } => {
                paint(&mut level, &area::cells_in_reach(&self.level, area), obstacle)
            }
            TrafficEdit::MoveArea { area, ref motions } => area::move_area(&mut level, area, motions)?,
            TrafficEdit::Paste { ref clip, ref motions } => clip.paste(&mut level, motions)?,
            TrafficEdit::EraseArea { area } => {
                erase(&mut level, &area::cells_in_reach(&self.level, area), None);
                area::erase_railways(&mut level, area);
            }
            TrafficEdit::DuplicateFlow { flow } => {
                let wave = next_wave(flow_of(&mut level, flow)?);
                add_flow(&mut level, wave)?;
            }
            TrafficEdit::SetBrief { ref text } => level.briefing.brief = paragraphs(text, MAX_BRIEF),
            TrafficEdit::SetAuthor { ref text } => level.briefing.author = one_line(text, MAX_AUTHOR),
            TrafficEdit::SetHints { ref hints } => level.briefing.hints = briefing::hints(hints)?,
            TrafficEdit::SetPar { par } => level.briefing.par = par.map(briefing::par).transpose()?,
            TrafficEdit::RemoveStarter => level.briefing.starter = None,
        }
        starter::repair(&mut level);
        walkers::drop_homeless(&mut level);
        Ok(Self { level })
    }

    fn stage(&self, stage: u32) -> Result<u32, Fault> {
        within(stage, 1..=self.level.stage_count(), message!(FigureStage))
    }

    /// Makes the edit as a player would who owned the prebuilt roads and had money without end.
    fn build(&self, level: &mut Level, edit: &Edit) -> Result<(), Refusal> {
        let mut site = self.drivable().at_stage(level.stage_count()).into_owned();
        let before = site.blank_design();
        site.prebuilt.clear();
        site.budget = Money::MAX;
        site.offer_only(&[Piece::Bridge]);
        level.prebuilt = edit.apply(&site, &before)?.roads;
        starter::carry_over(&self.level, level);
        Ok(())
    }
}

fn flow_of(level: &mut Level, index: usize) -> Result<&mut Flow, Fault> {
    level.flows.get_mut(index).ok_or_else(|| Fault::refused(message!(EditorNoFlow)))
}

/// On a cell that the `chosen` flow uses, the others are spared.
fn erase(level: &mut Level, cells: &[Cell], chosen: Option<usize>) {
    for cell in cells.iter().copied().collect::<BTreeSet<_>>() {
        level.clear(cell);
        level.setting.labels.retain(|label| label.cell() != cell);
        let is_here = |flow: &Flow| flow.exit == cell || flow.entrances.contains(&cell);
        let only = chosen.filter(|&index| level.flows.get(index).is_some_and(is_here));
        for (_, flow) in
            level.flows.iter_mut().enumerate().filter(|&(it, _)| only.is_none_or(|only| only == it))
        {
            flow.entrances.retain(|&gate| gate != cell);
            if flow.exit == cell {
                flow.exit = NOWHERE;
            }
        }
    }
    starter::erase(level, cells.into());
}

/// Covers cells, and any roads on them. It leaves exits alone.
fn paint(level: &mut Level, cells: &[Cell], obstacle: Obstacle) {
    for &cell in cells {
        if level.contains(cell) && !level.is_exit(cell) && level.obstacles.get(&cell) != Some(&obstacle) {
            level.clear(cell);
            level.obstacles.insert(cell, obstacle);
        }
    }
}

fn add_flow(level: &mut Level, flow: Flow) -> Result<(), Fault> {
    within(level.flows.len() + 1, 1..=MAX_COLORS, message!(FigureColors))?;
    level.flows.push(flow);
    Ok(())
}

/// The same cars again, from when the next of them would have come.
fn next_wave(flow: &Flow) -> Flow {
    let end_ms = u64::from(flow.start_ms) + u64::from(flow.count) * u64::from(flow.interval_ms);
    let mut wave = flow.clone();
    wave.start_ms = end_ms.min((seconds(MAX_RUN) * 1000.0) as u64) as u32;
    wave
}

fn set_stage_count(level: &mut Level, stages: u32) -> Result<(), Fault> {
    let stages = within(stages, 1..=MAX_STAGES, message!(FigureStages))?;
    level.grants.resize(stages as usize - 1, USUAL_GRANT);
    let firsts = level
        .flows
        .iter_mut()
        .map(|it| &mut it.stage)
        .chain(level.walkers.iter_mut().map(|it| &mut it.stage));
    firsts.for_each(|stage| *stage = stages.min(*stage));
    Ok(())
}

/// `most` is the highest count, and `counted` what a message calls it.
pub(super) fn set_demand(
    [count, interval_ms, start_ms, jitter]: [&mut u32; 4],
    (most, counted): (u32, Message),
    figure: Demand,
    value: f64,
) -> Result<(), Fault> {
    let thousandths = |most, what| within(value, 0.0..=most, what).map(|it| (it * 1000.0).round() as u32);
    match figure {
        Demand::Count => *count = within(value.round(), 1.0..=most.into(), counted)? as u32,
        Demand::Interval => *interval_ms = thousandths(seconds(MAX_RUN), message!(FigureInterval))?,
        Demand::Start => *start_ms = thousandths(seconds(MAX_RUN), message!(FigureStart))?,
        Demand::Jitter => *jitter = thousandths(1.0, message!(FigureJitter))?,
    }
    Ok(())
}
