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
