//! The file that a draft came from, or was last saved to.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use greenwave_traffic::file::write_pack;
use greenwave_traffic::pack::Pack;
use serde::de::IgnoredAny;

use super::text_of;
use crate::open::{Contents, FileReport, Opened, open_contents, open_level_bytes};
use crate::saves::fingerprint;
use crate::write::write_file;

#[derive(Debug)]
pub(super) struct DraftFile {
    path: PathBuf,
    /// The fingerprint of what the file held, if saving over that loses nothing. It would lose a pack's other lots,
    /// the `//` comments in a level, or a format that we don't write.
    replaceable: Option<String>,
}

impl DraftFile {
    pub fn of(path: &Path, level: &Opened) -> Self {
        let holds_no_more = |text: &String| match level {
            Opened::Traffic(_) => {
                let on_disk = open_level_bytes(&path.to_string_lossy(), text.as_bytes());
                serde_json::from_str::<IgnoredAny>(text).is_ok()
                    && on_disk.is_ok_and(|read| text_of(&read.value) == text_of(level))
            }
            Opened::Parking(_) => text.trim_ascii() == text_of(level).trim_ascii(),
        };
        Self::holding(path, holds_no_more)
    }

    pub fn of_pack(path: &Path, pack: &Pack) -> Self {
        Self::holding(path, |text| {
            let on_disk = open_contents(&path.to_string_lossy(), text.as_bytes()).map(|read| read.value);
            serde_json::from_str::<IgnoredAny>(text).is_ok()
                && matches!(on_disk, Ok(Contents::Pack(it)) if write_pack(&it) == write_pack(pack))
        })
    }

    fn holding(path: &Path, holds_no_more: impl FnOnce(&String) -> bool) -> Self {
        Self { path: path.into(), replaceable: read(path).filter(holds_no_more).as_deref().map(fingerprint) }
    }

    /// The path and the fingerprint. A path that isn't Unicode can't be saved, so Save will ask for a file.
    pub fn as_saved(&self) -> Option<(String, Option<String>)> {
        Some((self.path.to_str()?.into(), self.replaceable.clone()))
    }

    pub fn restored(path: &str, replaceable: Option<String>) -> Self {
        Self { path: path.into(), replaceable }
    }

    pub fn write(path: &Path, text: String) -> Result<Self, FileReport> {
        write_file(path, text.as_bytes())?;
        Ok(Self { path: path.into(), replaceable: Some(fingerprint(&text)) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> Option<String> {
        self.replaceable.as_ref().and(self.path.file_name()).map(|name| name.to_string_lossy().into())
    }

    /// Whether the file still holds what it held when we read or wrote it.
    pub fn is_as_left(&self) -> bool {
        read(&self.path).is_some_and(|text| Some(fingerprint(&text)) == self.replaceable)
    }

    /// Not if another program has changed the file since.
    pub fn can_be_replaced(&self) -> bool {
        let is_gone = || fs::metadata(&self.path).is_err_and(|error| error.kind() == ErrorKind::NotFound);
        self.is_as_left() || (self.replaceable.is_some() && is_gone())
    }

    /// This file, or `name` beside it if this one holds more than we would write.
    pub fn suggestion(&self, name: &str) -> PathBuf {
        if self.replaceable.is_some() {
            return self.path.clone();
        }
        let is_taken = self.path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        self.path.with_file_name(if is_taken { format!("new-{name}") } else { name.into() })
    }
}

/// Leaves pipes alone, and files that have grown past what a level can be.
fn read(path: &Path) -> Option<String> {
    let found = fs::metadata(path).ok()?;
    (found.is_file() && found.len() <= greenwave_input::MAX_BYTES as u64)
        .then(|| fs::read_to_string(path).ok())?
}
