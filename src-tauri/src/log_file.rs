//! The log file, which takes what the game and Tauri pass to the `log` crate.
//!
//! The file is opened for each entry. Entries are rare, none waits in a buffer when the game crashes, and two
//! copies of the game can share the file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use greenwave_input::harmless;
use log::{Level, LevelFilter, Log, Metadata, Record};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

/// In bytes. A file that would grow past this becomes the old log, in place of the one before.
const LARGEST_FILE: u64 = 512 << 10;
/// In characters.
const LONGEST_ENTRY: usize = 16_000;

static LOG_FILE: OnceLock<LogFile> = OnceLock::new();

struct LogFile(PathBuf);

pub fn open_in(folder: &Path) {
    if log::set_logger(LOG_FILE.get_or_init(|| LogFile(folder.join("greenwave.log")))).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}

/// Where the log is, if it can be written.
pub fn path() -> Option<&'static Path> {
    LOG_FILE.get().filter(|log_file| log_file.append("").is_ok()).map(|log_file| &*log_file.0)
}

impl LogFile {
    fn append(&self, entry: &str) -> io::Result<()> {
        self.0.parent().map(fs::create_dir_all).transpose()?;
        if fs::metadata(&self.0).is_ok_and(|file| file.len() + entry.len() as u64 > LARGEST_FILE) {
            fs::rename(&self.0, self.0.with_extension("old.log"))?;
        }
        File::options().create(true).append(true).open(&self.0)?.write_all(entry.as_bytes())
    }
}

/// Further lines are indented, so text from a level file can't pass for an entry of its own.
fn entry(level: Level, message: &str) -> String {
    let now = OffsetDateTime::now_utc().truncate_to_second().format(&Rfc3339).unwrap_or_default();
    let message: String = message.chars().take(LONGEST_ENTRY).collect();
    let lines: Vec<_> = message.lines().map(harmless).collect();
    format!("{now} {level:<5} {}\n", lines.join("\n    "))
}

impl Log for LogFile {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= Level::Info
    }

    fn log(&self, record: &Record) {
        let entry = entry(record.level(), &record.args().to_string());
        if self.append(&entry).is_err() {
            // The game must run without a log, and without a terminal too.
            io::stderr().write_all(entry.as_bytes()).ok();
        }
    }

    fn flush(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_stays_small_and_keeps_the_latest_entries() {
        // The features of the tempfile crate would have Tauri built a second time for the tests.
        let folder = std::env::temp_dir().join(format!("greenwave-log-{}", std::process::id()));
        let log_file = LogFile(folder.join("greenwave.log"));
        for number in 0..200 {
            log_file.append(&entry(Level::Error, &format!("entry {number} {}", "x".repeat(20_000)))).unwrap();
        }
        let files = fs::read_dir(&folder).unwrap();
        let sizes: Vec<u64> = files.map(|file| file.unwrap().metadata().unwrap().len()).collect();
        assert!(sizes.len() == 2 && sizes.iter().all(|&size| size <= LARGEST_FILE), "{sizes:?}");
        assert!(fs::read_to_string(&log_file.0).unwrap().contains("entry 199"));
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn an_entry_has_no_escapes_and_only_one_line_at_the_margin() {
        let entry = entry(Level::Warn, "a\x1b[2J\nb");
        assert!(!entry.contains('\x1b') && entry.ends_with("\n    b\n"), "{entry:?}");
    }
}
