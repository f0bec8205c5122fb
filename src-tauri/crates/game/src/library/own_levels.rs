//! The player's own levels and packs as the menu shows them.

use std::path::Path;

use greenwave_traffic::Level;
use greenwave_traffic::pack::Pack;
use serde::Serialize;
use ts_rs::TS;

use super::progress::{LOT_STARS, stars_on};
use super::{Card, Choice, Library, Thumbnail};
use crate::open::{Contents, Opened, load, open_contents};
use crate::play::OpenPack;
use crate::play::work::{identity, lot_edition};
use crate::saves::{Source, Star};

/// The page of the pack that is open.
#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct PackShelf {
    pub name: String,
    pub author: String,
    pub brief: String,
    pub cards: Vec<Card>,
}

/// What one of the recent files and codes holds, and how far the player has come with it.
#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct RecentCard {
    /// Of a pack, that of the level to play next.
    pub picture: Option<Thumbnail>,
    pub holds: Holding,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Holding {
    Level {
        offered: Vec<Star>,
        stars: Vec<Star>,
    },
    Pack {
        levels: usize,
        won: usize,
        offered: usize,
        earned: usize,
    },
    Lots {
        count: usize,
        solved: usize,
    },
    /// Opening it says why.
    Unreadable,
}

fn source_of(level: &Level) -> Source {
    Source::Level { identity: identity(level) }
}

impl Library {
    pub(crate) fn identify(&mut self, source: &Source, identity: &str) {
        self.saves.identify(source, identity);
    }

    /// The number of the first level without a star.
    pub(crate) fn first_unwon(&mut self, pack: &Pack) -> Option<usize> {
        pack.levels.iter().position(|level| self.stars(&source_of(level)).is_empty()).map(|index| index + 1)
    }

    /// `open` is the number of the level that is open. The cards come without their pictures.
    pub(crate) fn pack_shelf(&mut self, OpenPack { pack, .. }: &OpenPack, open: usize) -> PackShelf {
        let cards = pack.levels.iter().zip(1..).map(|(level, number)| Card {
            is_open: number == open,
            ..self.own_card(Choice::InPack { number }, &source_of(level), level)
        });
        let cards = cards.collect();
        PackShelf { name: pack.name.clone(), author: pack.author.clone(), brief: pack.brief.clone(), cards }
    }

    pub(crate) fn pack_picture(&mut self, pack: &Pack, number: usize) -> Option<Thumbnail> {
        let level = pack.level(number)?;
        Some(Thumbnail::of_work(level, &self.saves.read(&source_of(level))))
    }

    /// `key` is that of a [`super::RecentLevel`]. Its file is read as it is now.
    pub fn recent_card(&mut self, key: &str) -> RecentCard {
        let Some((source, contents)) =
            self.find_recent(key).and_then(|it| Some((it.clone(), self.contents_of(&it)?)))
        else {
            return RecentCard { picture: None, holds: Holding::Unreadable };
        };
        // A file that has changed since it was played will go on in its record.
        let known = |library: &Self, identity: String| match library.saves.knows_level(&identity) {
            true => Source::Level { identity },
            false => source.clone(),
        };
        match contents {
            Contents::Pack(pack) => self.pack_card(&pack),
            Contents::Level(Opened::Traffic(level), _) => {
                let source = known(self, identity(&level));
                let holds = Holding::Level { offered: stars_on(&level).into(), stars: self.stars(&source) };
                RecentCard { picture: Some(Thumbnail::of_work(&level, &self.saves.read(&source))), holds }
            }
            Contents::Level(Opened::Parking(lots), _) => {
                let holds = match &lots[..] {
                    [only] => Holding::Level {
                        offered: LOT_STARS.into(),
                        stars: self.stars(&known(self, lot_edition(&only.lot))),
                    },
                    _ => Holding::Lots { count: lots.len(), solved: self.solved_in(&source, &lots) },
                };
                RecentCard { picture: Some(Thumbnail::of_lot(&lots[0].lot, None)), holds }
            }
        }
    }

    fn pack_card(&mut self, pack: &Pack) -> RecentCard {
        let stars = Vec::from_iter(pack.levels.iter().map(|level| self.stars(&source_of(level)).len()));
        let next = stars.iter().position(|&count| count == 0).map_or(1, |index| index + 1);
        let holds = Holding::Pack {
            levels: stars.len(),
            won: stars.iter().filter(|&&count| count > 0).count(),
            offered: pack.levels.iter().map(|level| stars_on(level).len()).sum(),
            earned: stars.iter().sum(),
        };
        RecentCard { picture: self.pack_picture(pack, next), holds }
    }

    /// What one of the recent files and codes holds.
    pub fn recent_contents(&mut self, key: &str) -> Option<Contents> {
        self.contents_of(&self.find_recent(key)?)
    }

    pub(crate) fn contents_of(&mut self, source: &Source) -> Option<Contents> {
        let read = match source {
            // A pipe can't be read twice, and would never answer.
            Source::File { path, .. } if !Path::new(path).is_file() => return None,
            Source::File { path, .. } => open_contents(path, &load(Path::new(path)).ok()?),
            _ => open_contents("", self.kept_text(source)?.as_bytes()),
        };
        Some(read.ok()?.value)
    }
}
