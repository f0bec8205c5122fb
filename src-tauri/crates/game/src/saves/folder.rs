//! The files of the save folder: versions, damage, the lock, and writing whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, ErrorKind, Read as _};
use std::path::{Path, PathBuf};
use std::time::Duration;

use greenwave_input::MAX_BYTES;
use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Document, News, WorkingCopy};
use crate::write::write_whole;

pub(super) const FORMAT: u64 = 1;

/// Another copy of the game holds the lock for one write. If it has hung, this one must not hang with it.
const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

#[derive(Debug)]
pub(super) struct Folder {
    path: PathBuf,
    /// Files that stay where they are and can't be read. The player hears of each once.
    reported: BTreeSet<PathBuf>,
    is_swept: bool,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u64,
    #[serde(flatten)]
    document: T,
}

enum Found<T> {
    Nothing,
    Sound(T),
    Newer,
    Damaged(Message),
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, reported: BTreeSet::new(), is_swept: false }
    }

    /// The names under which something may be saved.
    pub fn names(&self) -> impl Iterator<Item = String> + use<> {
        self.files().map(|(name, _)| name)
    }

    /// [`Self::names`], each with its file.
    pub fn files(&self) -> impl Iterator<Item = (String, DirEntry)> + use<> {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| Some((entry.file_name().to_str()?.strip_suffix(".json")?.to_owned(), entry)))
    }

    /// What is saved under `name`, or a blank document.
    pub fn read<T: Document>(&mut self, name: &str, news: &mut Vec<News>) -> T {
        let mut path = self.path.join(format!("{name}.json"));
        let loaded = match look(&path) {
            Ok(Found::Sound(document)) => return document,
            Ok(Found::Nothing) => Ok(None),
            // Without the lock, a file that another copy has just replaced might be moved aside.
            _ => {
                let lock = self.lock();
                self.load(&mut path, lock.is_ok(), news)
            }
        };
        loaded
            .unwrap_or_else(|error| {
                self.report(&path, message!(SaveUnreadable { error: error.to_string() }), news);
                None
            })
            .unwrap_or_default()
    }

    /// Carries a working copy's changes over to its file. The error is [`News::Failing`].
    pub fn write<T: Document>(
        &mut self,
        name: &str,
        copy: &mut WorkingCopy<T>,
        news: &mut Vec<News>,
    ) -> Result<(), News> {
        if copy.is_saved() {
            return Ok(());
        }
        let mut path = self.path.join(format!("{name}.json"));
        self.merge(&mut path, copy, news)
            .map_err(|error| News::Failing { file: path.to_string_lossy().into(), reason: error.to_string() })
    }

    fn merge<T: Document>(
        &mut self,
        path: &mut PathBuf,
        copy: &mut WorkingCopy<T>,
        news: &mut Vec<News>,
    ) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let _lock = self.lock()?;
        self.sweep();
        // If the file has gone, all that this copy knows is new to it.
        let blank = T::default();
        let (base, mut document) = match self.load(path, true, news)? {
            Some(document) => (&copy.base, document),
            None => (&blank, T::default()),
        };
        let mut mine = copy.mine.clone();
        let conflicts = mine.merge(base, &mut document);
        store(path, document)?;
        *copy = WorkingCopy::of(mine);
        news.extend(conflicts);
        Ok(())
    }

    /// Reads `path`, and moves it aside if it is damaged. Past a newer version's file, `path` moves on to one
    /// for this version.
    fn load<T: Document>(
        &mut self,
        path: &mut PathBuf,
        is_locked: bool,
        news: &mut Vec<News>,
    ) -> io::Result<Option<T>> {
        match look(path)? {
            Found::Nothing => Ok(None),
            Found::Sound(document) => Ok(Some(document)),
            Found::Newer => {
                let message = message!(SaveNewer);
                self.report(path, message, news);
                path.set_extension(format!("format-{FORMAT}.json"));
                self.load(path, is_locked, news)
            }
            Found::Damaged(reason) if !is_locked => {
                Err(io::Error::other(message!(SaveDamaged { reason }).to_string()))
            }
            Found::Damaged(reason) => {
                let aside = (1_u32..)
                    .map(|number| path.with_extension(format!("damaged-{number}")))
                    .find(|aside| aside.symlink_metadata().is_err())
                    .unwrap_or_default();
                fs::rename(&path, &aside)?;
                news.push(News::Unreadable {
                    file: path.to_string_lossy().into(),
                    message: message!(SaveKeptAside {
                        reason,
                        file: aside.file_name().unwrap_or_default().display().to_string()
                    })
                    .to_string(),
                });
                Ok(None)
            }
        }
    }

    fn report(&mut self, path: &Path, message: Message, news: &mut Vec<News>) {
        if self.reported.insert(path.into()) {
            news.push(News::Unreadable { file: path.to_string_lossy().into(), message: message.into() });
        }
    }

    /// Keeps other copies of the game from writing until the result is dropped or this process ends.
    fn lock(&self) -> io::Result<File> {
        // Windows can't lock a file that is open only for appending.
        let file = File::options().create(true).write(true).truncate(false).open(self.path.join("lock"))?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // On a file system without locks, saving unguarded beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other(message!(SaveLocked).to_string()))
    }

    /// Removes what writes that were killed have left behind. The caller has the lock, so none is under way.
    fn sweep(&mut self) {
        if std::mem::replace(&mut self.is_swept, true) {
            return;
        }
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') && name.rsplit_once(".json.").is_some_and(|(_, tag)| tag.len() == 6) {
                // One that stays does no harm.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn store<T: Document>(path: &Path, document: T) -> io::Result<()> {
    if document.is_deleted() {
        return fs::remove_file(path)
            .or_else(|it| if it.kind() == ErrorKind::NotFound { Ok(()) } else { Err(it) });
    }
    let mut text = serde_json::to_vec(&Versioned { format: FORMAT, document })?;
    text.push(b'\n');
    if text.len() > MAX_BYTES {
        return Err(io::Error::other(too_large().to_string()));
    }
    write_whole(path, &text)
}

fn too_large() -> Message {
    message!(SaveTooLarge { limit: MAX_BYTES >> 20 })
}

fn look<T: Document>(path: &Path) -> io::Result<Found<T>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Found::Nothing);
        }
        Ok(metadata) if !metadata.is_file() => return Ok(Found::Damaged(message!(SaveNotAFile))),
        _ => {}
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Ok(Found::Damaged(too_large()));
    }

    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    let found = serde_json::from_slice(&bytes).and_then(|Header { format }| match format > FORMAT {
        true => Ok(Found::Newer),
        false => serde_json::from_slice(&bytes).map(|Versioned { document, .. }| Found::Sound(document)),
    });
    Ok(found.unwrap_or_else(|error| Found::Damaged(error.to_string().into())))
}
