//! A traffic level's three scores: Rush hour, the chart, and the designs that are on it.

use std::sync::Arc;

use super::Game;
use crate::Fault;
use crate::library::{DesignKey, PendingChart, SlotCard, Thumbnail};
use crate::traffic::{FoundFront, RushHour, RushHourView};

impl Game {
    /// Puts the run of a rush hour up for watching. If its design is on the board and wins the level, that is scored
    /// as any win is, and with its capacity.
    pub fn show_rush_hour(&mut self, rush_hour: RushHour) -> Result<RushHourView, Fault> {
        let (level, library) = self.level_and_library()?;
        let session = level.traffic()?;
        if !Arc::ptr_eq(session.level(), &rush_hour.level) {
            return Err(Fault::Cancelled);
        }
        let (view, is_own) = (rush_hour.view(), rush_hour.run.design() == session.design());
        library.score_rush_hour(level, is_own.then_some(&rush_hour.report), rush_hour.capacity);
        level.watch_unscored(rush_hour.run);
        Ok(view)
    }

    pub fn chart(&mut self) -> Result<PendingChart, Fault> {
        let (level, library) = self.level_and_library()?;
        let (link, session) = level.recorded_traffic()?;
        Ok(library.chart(link, session))
    }

    /// Keeps a front for the chart, unless it was found for another level.
    pub fn keep_front(&mut self, found: &FoundFront) -> Result<(), Fault> {
        let (level, library) = self.level_and_library()?;
        let (link, session) = level.recorded_traffic()?;
        if !Arc::ptr_eq(session.level(), &found.level) {
            return Err(Fault::Cancelled);
        }
        library.keep_front(link, found);
        Ok(())
    }

    pub fn thumbnail(&mut self, key: &DesignKey) -> Result<Thumbnail, Fault> {
        let (level, library) = self.level_and_library()?;
        let (link, session) = level.recorded_traffic()?;
        Ok(Thumbnail::of_design(session.level(), &library.design(link, session.level(), key)?))
    }

    /// One for each of [`crate::library::Progress::slots`].
    pub fn slot_cards(&mut self) -> Result<Vec<SlotCard>, Fault> {
        let (level, library) = self.level_and_library()?;
        let (link, session) = level.recorded_traffic()?;
        Ok(library.slot_cards(link, session.level()))
    }
}
