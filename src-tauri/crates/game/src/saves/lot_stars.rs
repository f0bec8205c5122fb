//! The stars of all the lots of a pack. Each lot has a record of its own, and a pack may have thousands.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::time::SystemTime;

use serde::Deserialize;

use super::folder::{FORMAT, Folder};
use super::{News, Record, Saves, Star};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct LotStars {
    pub won: bool,
    pub in_par: bool,
}

impl LotStars {
    fn with<'a>(mut self, stars: impl IntoIterator<Item = &'a Star>) -> Self {
        for &star in stars {
            self.won |= star == Star::Won;
            self.in_par |= star == Star::Moves;
        }
        self
    }

    pub fn list(self) -> &'static [Star] {
        match (self.won, self.in_par) {
            (false, _) => &[],
            (true, false) => &[Star::Won],
            (true, true) => &[Star::Won, Star::Moves],
        }
    }
}

/// When a file was written, and how long it is.
type Stamp = (SystemTime, u64);

/// What each record had when it was last read. The files stay the only truth, so there is no index to go stale.
#[derive(Debug, Default)]
pub(super) struct StarCache(HashMap<String, (Option<Stamp>, LotStars)>);

impl StarCache {
    fn stars(&mut self, name: &str, file: &DirEntry, folder: &mut Folder, news: &mut Vec<News>) -> LotStars {
        let stamp = file.metadata().ok().and_then(|it| Some((it.modified().ok()?, it.len())));
        if let Some(&(_, stars)) = self.0.get(name).filter(|(known, _)| *known == stamp) {
            return stars;
        }
        // A file that the quick way can't read may be damaged or newer, which the folder knows how to handle.
        let stars = read_quickly(file, stamp)
            .unwrap_or_else(|| LotStars::default().with(&folder.read::<Record>(name, news).stars));
        self.0.insert(name.into(), (stamp, stars));
        stars
    }
}

fn read_quickly(file: &DirEntry, stamp: Option<Stamp>) -> Option<LotStars> {
    #[derive(Deserialize)]
    struct Head {
        format: u64,
        stars: Vec<Star>,
    }
    stamp.filter(|&(_, length)| (1..=greenwave_input::MAX_BYTES as u64).contains(&length))?;
    file.file_type().ok().filter(fs::FileType::is_file)?;
    let head: Head = serde_json::from_slice(&fs::read(file.path()).ok()?).ok()?;
    (head.format <= FORMAT).then(|| LotStars::default().with(&head.stars))
}

impl Saves {
    /// The stars for each of the sources with these keys. Only records that have changed since the last call are read.
    pub fn lot_stars(&mut self, keys: &[String]) -> Vec<LotStars> {
        let files: HashMap<String, DirEntry> = self.folder.iter().flat_map(Folder::files).collect();
        let stars_of = |key: &String| {
            let name = self.index.mine.record_of_key(key);
            let on_disk = files.get(name).zip(self.folder.as_mut());
            let saved =
                on_disk.map(|(file, folder)| self.star_cache.stars(name, file, folder, &mut self.news));
            saved
                .unwrap_or_default()
                .with(self.records.get(name).into_iter().flat_map(|copy| &copy.mine.stars))
        };
        keys.iter().map(stars_of).collect()
    }
}
