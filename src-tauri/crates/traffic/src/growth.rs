//! Towns that grow in stages.
//!
//! Each stage adds traffic and money. Its design holds those that won the stages before, and must keep the roads and
//! bridges of the last of them. Arrows, signs and all else may change.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use crate::analysis::wins;
use crate::design::Violation;
use crate::{Cell, Design, Level, Money, Road};

pub const MAX_STAGES: u32 = 8;

impl Level {
    pub fn stage_count(&self) -> u32 {
        self.grants.len() as u32 + 1
    }

    /// All the money that there has been by a stage. Stages count from 1.
    pub fn budget_at(&self, stage: u32) -> Money {
        self.budget + self.grants.iter().take(stage as usize - 1).sum::<Money>()
    }

    /// One stage as a level by itself. Traffic that is still to come keeps its place in the lists, with a count of 0.
    pub fn at_stage(&self, stage: u32) -> Cow<'_, Self> {
        if self.grants.is_empty() {
            return Cow::Borrowed(self);
        }
        let mut level = Self { budget: self.budget_at(stage), grants: Vec::new(), ..self.clone() };
        for flow in &mut level.flows {
            if std::mem::replace(&mut flow.stage, 1) > stage {
                (flow.count, flow.entrances) = (0, Vec::new());
            }
        }
        for walkers in &mut level.walkers {
            if std::mem::replace(&mut walkers.stage, 1) > stage {
                walkers.count = 0;
            }
        }
        Cow::Owned(level)
    }

    /// The level in which the roads that `design` must keep are its own, and paid for.
    pub(crate) fn with_kept_roads(&self, design: &Design) -> Self {
        let mut level = self.clone();
        let mut kept = self.blank_design();
        for (cell, road) in design.kept_roads() {
            kept.roads.entry(cell).or_default().bridge |= road.bridge;
        }
        level.budget -= kept.cost(self);
        level.prebuilt = kept.roads;
        level
    }
}

impl Design {
    /// From 1.
    pub fn stage(&self) -> u32 {
        self.earlier.len() as u32 + 1
    }

    /// What the stage before has left on `cell` for good: a road, and perhaps a bridge.
    pub fn kept_road(&self, cell: Cell) -> Option<Road> {
        self.earlier.last()?.roads.get(&cell).map(|road| Road { bridge: road.bridge, ..Road::default() })
    }

    fn kept_roads(&self) -> impl Iterator<Item = (Cell, Road)> {
        self.earlier.last().into_iter().flat_map(|before| &before.roads).map(|(&cell, &road)| (cell, road))
    }

    /// The same design at the start of the next stage.
    pub(crate) fn grown(&self) -> Self {
        let mut next = self.clone();
        next.earlier.push(self.without_earlier());
        next
    }

    /// What is on the board.
    pub(crate) fn without_earlier(&self) -> Self {
        Self { earlier: Vec::new(), ..self.clone() }
    }

    /// The design as it was when `stage` was won, or as it is.
    pub fn at_stage(&self, stage: u32) -> Self {
        let index = stage as usize - 1;
        self.earlier.get(index).map_or_else(
            || self.clone(),
            |then| Self { earlier: self.earlier[..index].into(), ..then.clone() },
        )
    }

    /// The first of the earlier stages that its design is not allowed in, or doesn't win.
    pub(crate) fn first_unwon_stage(&self, level: &Level) -> Option<u32> {
        (1..self.stage()).find(|&stage| {
            let then = self.at_stage(stage);
            !then.violations(level).is_empty() || !wins(level, &then, &AtomicBool::new(false))
        })
    }

    pub(crate) fn violations_of_growth(&self, level: &Level) -> impl Iterator<Item = Violation> {
        let is_gone =
            |(cell, kept): &(Cell, Road)| self.roads.get(cell).is_none_or(|road| kept.bridge && !road.bridge);
        let beyond = (self.stage() > level.stage_count()).then_some(Violation::NoSuchStage(self.stage()));
        beyond.into_iter().chain(self.kept_roads().filter(is_gone).map(|(cell, _)| Violation::Kept(cell)))
    }
}
