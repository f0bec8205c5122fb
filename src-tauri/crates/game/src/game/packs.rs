//! Opening a pack, going through its levels, and where the open level stands in a pack or the campaign.

use std::path::Path;

use greenwave_input::Parsed;
use greenwave_traffic::file::write_pack;
use greenwave_traffic::pack::Pack;
use greenwave_words::message;
use serde::Serialize;
use ts_rs::TS;

use super::Game;
use crate::editor::PackEditor;
use crate::open::{Contents, FileReport, load, open_contents};
use crate::play::work::identity;
use crate::play::{FileWatch, Mode, OpenLevel, OpenPack, Opening, PackPlace};
use crate::saves::{Source, fingerprint};
use crate::{Fault, campaign, code};

/// Where a level stands among those that are played in order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct LevelPlace {
    /// From 1, and in the campaign through all chapters.
    pub number: usize,
    /// The title of its chapter, or the name of its pack.
    pub group: String,
    pub is_hard: bool,
    /// Whether it is the last of its chapter that is not hard.
    pub ends_chapter: bool,
    /// Whether a win here ends the campaign.
    pub is_finale: bool,
    /// Whether the player has opened its pack as a whole, and so wants to see the pack's page.
    pub shows_pack: bool,
}

impl Game {
    /// Opens a pack at its first level that isn't won. With no `home` to be found in, it is saved whole.
    pub(super) fn open_pack(&mut self, pack: Pack, home: Option<Source>) -> Result<&mut OpenLevel, Fault> {
        let home = home.unwrap_or_else(|| {
            let text = write_pack(&pack);
            let home = Source::Text { id: fingerprint(&text) };
            self.library.keep_text(&home, text);
            home
        });
        self.library.add_recent(&home, pack.name.clone());
        let within = OpenPack { home, pack: pack.into() };
        let number = self.library.first_unwon(&within.pack).unwrap_or(1);
        self.open_pack_level(PackPlace { within, number, is_first_look: true })
    }

    /// Opens the draft of a pack for play, from its file if that holds just this. Otherwise its text is kept, in place
    /// of what the draft was when it was last played.
    pub fn play_pack(&mut self, draft: &PackEditor) -> Result<Opening, Fault> {
        if let Some(path) = draft.saved_file() {
            return self.open_file(path);
        }
        let pack = draft.pack()?;
        let home = self.library.last_draft().map(|id| Source::Text { id });
        if let Some(home) = &home {
            self.library.keep_text(home, write_pack(&pack));
        }
        Ok(self.open_pack(pack, home)?.opening())
    }

    pub(super) fn open_pack_itself(&mut self) -> Result<&OpenPack, Fault> {
        self.level()?.pack().ok_or_else(|| Fault::wrong_mode("a level of a pack"))
    }

    /// Of the pack that the open level is in.
    pub fn pack_code(&mut self) -> Result<String, Fault> {
        Ok(code::of_pack(&self.open_pack_itself()?.pack))
    }

    /// Opens another level of the pack that is open.
    pub(super) fn open_in_open_pack(&mut self, number: usize) -> Result<Opening, Fault> {
        let (within, file_watch) = (self.open_pack_itself()?.clone(), self.level()?.file_watch.clone());
        let level = self.open_pack_level(PackPlace { within, number, is_first_look: false })?;
        level.file_watch = file_watch;
        Ok(level.opening())
    }

    /// Reads the pack of a level again, and opens that level. If it has gone, the pack opens as a whole.
    pub(super) fn reopen_in_pack(&mut self, source: &Source, home: &Source) -> Result<Opening, Fault> {
        let (name, bytes) = match home {
            Source::File { path, .. } => (path.clone(), load(Path::new(path))?),
            _ => (
                String::new(),
                self.library.kept_text(home).ok_or(Fault::refused(message!(LevelGone)))?.into(),
            ),
        };
        let Parsed { value, warnings } = open_contents(&name, &bytes)?;
        let Contents::Pack(pack) = value else { return self.open_file(Path::new(&name)) };
        let within = OpenPack { home: home.clone(), pack: pack.into() };
        let found = within.number_of(source);
        let number = found.or_else(|| self.library.first_unwon(&within.pack)).unwrap_or(1);
        let level = self.open_pack_level(PackPlace { within, number, is_first_look: found.is_none() })?;
        level.file_watch = FileWatch::of(&bytes);
        Ok(Opening { warnings: FileReport::new(name, warnings), ..level.opening() })
    }

    fn open_pack_level(&mut self, place: PackPlace) -> Result<&mut OpenLevel, Fault> {
        let level = place.within.level(place.number)?;
        let open =
            self.open_own(place.within.source_of(place.number), &identity(&level), Mode::traffic(level));
        open.pack_place = Some(place);
        Ok(open)
    }

    /// Nothing, for a level that is neither in a pack nor in the campaign.
    pub fn level_place(&mut self) -> Result<Option<LevelPlace>, Fault> {
        let level = self.level()?;
        if let Some(PackPlace { within, number, is_first_look }) = &mut level.pack_place {
            let (number, shows_pack) = (*number, std::mem::take(is_first_look));
            return Ok(Some(LevelPlace {
                number,
                group: within.pack.name.clone(),
                is_hard: false,
                ends_chapter: false,
                is_finale: false,
                shows_pack,
            }));
        }
        let Some(stage) = level.stage() else { return Ok(None) };
        let is_it = |other: &campaign::Stage| other.id == stage.id;
        let chapter = campaign::chapters().iter().find(|chapter| chapter.stages.iter().any(is_it));
        Ok(chapter.zip(campaign::stages().position(is_it)).map(|(chapter, index)| LevelPlace {
            number: index + 1,
            group: chapter.shown_title(),
            is_hard: stage.is_hard,
            ends_chapter: chapter.stages.iter().rfind(|it| !it.is_hard).is_some_and(is_it),
            is_finale: campaign::stages().filter(|it| !it.is_hard).last().is_some_and(is_it),
            shows_pack: false,
        }))
    }
}
