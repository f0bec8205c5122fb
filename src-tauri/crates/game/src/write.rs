//! The one way out for files.

use std::io::Write;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::open::FileReport;

/// Writes the whole file or nothing: if this fails or is cut short, what was at `path` is still there.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileReport> {
    write_whole(path, bytes)
        .map_err(|error| FileReport::error(path, format!("the file can't be written: {error}")))
}

/// [`write_file`], with the system's own error.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The start of a file name for a level of this name. It has only letters, digits and hyphens.
pub(crate) fn stem_for(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(50).collect();
    let words: Vec<_> = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "level".into() } else { words.join("-") }
}
