//! A draft of a traffic level, and what it still lacks.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use greenwave_input::{Problem, Severity};
use greenwave_traffic::file::{MAX_NAME, read_level, write_level};
use greenwave_traffic::level::NOWHERE;
use greenwave_traffic::{Cell, Color, Design, Flow, Level};
use greenwave_words::{Message, message};

use super::loss::{Kind, Stock};
use super::{Complete, sentence, starter};
use crate::Fault;
use crate::open::Opened;

/// The colours on offer. A new flow takes the first that is least in use.
const PALETTE: [&str; 10] =
    ["red", "blue", "gold", "green", "darkorchid", "darkorange", "turquoise", "hotpink", "white", "black"];

fn untitled() -> String {
    message!(EditorUntitled).into()
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct TrafficDraft {
    /// Its flows may have no entrance, and [`NOWHERE`] for an exit.
    pub level: Level,
}

pub(super) fn palette() -> impl Iterator<Item = Color> {
    PALETTE.into_iter().filter_map(|name| color(name).ok())
}

pub(super) fn color(text: &str) -> Result<Color, Fault> {
    let (name, rgb) = greenwave_input::color(text).map_err(|why| Fault::refused(sentence(&why)))?;
    Ok(Color { name, rgb })
}

pub(super) fn within<T: PartialOrd + Into<Message>>(
    value: T,
    range: RangeInclusive<T>,
    what: Message,
) -> Result<T, Fault> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(Fault::refused(message!(EditorOutOfRange { what, least: least.into(), most: most.into() })))
}

impl TrafficDraft {
    pub fn blank() -> Self {
        let mut level = Level::new(untitled(), 7, 12);
        level.flows.extend(palette().next().map(|color| Flow::new(color, Vec::new(), NOWHERE)));
        Self { level }
    }

    pub fn of(level: Level) -> Self {
        Self { level }
    }

    /// Of a town that grows, it takes the first stage.
    pub fn with_starter(&self, design: &Design) -> Self {
        let mut level = self.level.clone();
        starter::set(&mut level, design.at_stage(1));
        starter::repair(&mut level);
        Self { level }
    }

    /// Names an untitled level after its file.
    pub fn name_after(&mut self, file: &Path) {
        if self.level.name == untitled() {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            self.level.name = tidy_name(stem.trim_end_matches(".greenwave"));
        }
    }

    /// The level with only those flows that can be driven.
    pub fn drivable(&self) -> Level {
        let mut level = self.level.clone();
        level.flows.retain(|flow| flow.exit != NOWHERE);
        level
    }

    pub fn gates(&self) -> Vec<Stock> {
        let flows = &self.level.flows;
        vec![
            (flows.iter().map(|flow| flow.entrances.len()).sum(), Kind::Entrances),
            (flows.iter().filter(|flow| flow.exit != NOWHERE).count(), Kind::Exits),
        ]
    }

    pub fn stocks(&self) -> Vec<Stock> {
        let Level { obstacles, prebuilt, railways, walkers, setting, .. } = &self.level;
        let ground = vec![
            (obstacles.len(), Kind::Scenery),
            (prebuilt.len(), Kind::Roads),
            (railways.len(), Kind::Railways),
            (walkers.len(), Kind::Walkers),
            (setting.landmarks.len(), Kind::Landmarks),
            (setting.labels.len(), Kind::Labels),
            (starter::size(&self.level), Kind::Starter),
        ];
        [self.gates(), ground].concat()
    }

    /// A flow's number among those of its colour, from 1, unless it has that colour to itself.
    pub fn group(&self, flow: usize) -> Option<usize> {
        let flows = &self.level.flows;
        let alike = |among: &[Flow]| among.iter().filter(|it| it.color.rgb == flows[flow].color.rgb).count();
        (alike(flows) > 1).then(|| alike(&flows[..=flow]))
    }

    pub fn lack(&self, flow: usize) -> Option<Message> {
        let Flow { entrances, exit, .. } = &self.level.flows[flow];
        let what = match (entrances.is_empty(), *exit == NOWHERE) {
            (true, true) => message!(LackBothGates),
            (true, false) => message!(LackEntrance),
            (false, true) => message!(LackExit),
            (false, false) => return None,
        };
        let color = self.level.color_name(flow);
        Some(match self.group(flow) {
            Some(group) => message!(LackOfGroup { group, color, what }),
            None => message!(LackOfColor { color, what }),
        })
    }

    /// The reader has the last word on limits, so what is saved will always open.
    pub fn complete(&self) -> Result<Complete, Vec<Message>> {
        let mut lacks: Vec<Message> =
            (0..self.level.flows.len()).filter_map(|flow| self.lack(flow)).collect();
        if self.level.flows.is_empty() {
            lacks.push(message!(LackCars));
        }
        if !lacks.is_empty() {
            return Err(lacks);
        }
        let errors = |problems: Vec<Problem>| {
            let errors = problems.iter().filter(|it| it.severity == Severity::Error);
            errors.map(|it| sentence(&it.message)).collect::<Vec<_>>()
        };
        let read = read_level(&write_level(&self.level), &untitled()).map_err(errors)?;
        Ok(Complete { level: Opened::Traffic(read.value), warnings: self.blocked_gates() })
    }

    fn blocked_gates(&self) -> Vec<Message> {
        let level = &self.level;
        let gates = level.flows.iter().flat_map(|flow| flow.entrances.iter().chain([&flow.exit]));
        let is_blocked =
            |gate: &Cell| level.inward(*gate).is_some_and(|way| !level.is_editable(gate.step(way)));
        let blocked: BTreeSet<Cell> = gates.copied().filter(is_blocked).collect();
        blocked.into_iter().map(|gate| message!(EditorGateBlocked { gate: level.place(gate) })).collect()
    }
}

pub(super) fn tidy_name(name: &str) -> String {
    let line: String = name.chars().take(MAX_NAME).map(|it| if it.is_control() { ' ' } else { it }).collect();
    if line.trim().is_empty() { untitled() } else { line.trim().into() }
}
