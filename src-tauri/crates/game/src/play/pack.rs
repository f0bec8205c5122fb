//! The pack that the open level belongs to.

use std::sync::Arc;

use greenwave_traffic::Level;
use greenwave_traffic::pack::Pack;
use greenwave_words::message;

use crate::Fault;
use crate::saves::Source;

#[derive(Debug, Clone)]
pub(crate) struct OpenPack {
    /// Its file, or its text among the saves.
    pub home: Source,
    pub pack: Arc<Pack>,
}

/// A level's place in its pack.
#[derive(Debug)]
pub(crate) struct PackPlace {
    pub within: OpenPack,
    /// From 1.
    pub number: usize,
    /// Whether the player has asked for the pack, and not for this level.
    pub is_first_look: bool,
}

impl OpenPack {
    pub fn numbers(&self) -> impl Iterator<Item = usize> + use<> {
        1..=self.pack.levels.len()
    }

    /// As it is played: one that names no author has the pack's.
    pub fn level(&self, number: usize) -> Result<Level, Fault> {
        let missing = || Fault::refused(message!(LevelGone));
        let mut level = self.pack.level(number).ok_or_else(missing)?.clone();
        if level.briefing.author.is_empty() {
            level.briefing.author.clone_from(&self.pack.author);
        }
        Ok(level)
    }

    /// It goes by the level's name, so that a player's designs follow a level that is changed and moved.
    pub fn source_of(&self, number: usize) -> Source {
        let levels = &self.pack.levels;
        let name = levels[number - 1].name.clone();
        let namesakes = levels[..number - 1].iter().filter(|level| level.name == name).count();
        Source::InPack { pack: self.home.clone().into(), name, namesakes }
    }

    pub fn number_of(&self, source: &Source) -> Option<usize> {
        self.numbers().find(|&number| self.source_of(number) == *source)
    }
}
