//! The one way out for files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use greenwave_words::message;

use crate::open::FileReport;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes the whole file or nothing: if this fails or is cut short, what was at `path` is still there. A symbolic
/// link stays one, and its target is written.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileReport> {
    write_whole(path, bytes)
        .map_err(|error| FileReport::error(path, message!(FileUnwritable { error: error.to_string() })))
}

/// [`write_file`], with the system's own error.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A pipe or a device holds nothing to protect, and must not be replaced by a file.
    if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(target_of(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Where `path` leads. Unlike `canonicalize`, this finds a target that doesn't exist yet.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(message!(FileLinksInCircle).to_string()))
}

/// The start of a file name for a level of this name. It has only letters, digits and hyphens.
pub(crate) fn stem_for(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(50).collect();
    let words: Vec<_> = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "level".into() } else { words.join("-") }
}
