//! The types of file that the window's dialogs open and save.

use std::path::{Path, PathBuf};

use greenwave_words::{Message, message};

/// A longer word after a dot is part of the name.
const LONGEST_EXTENSION: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileType {
    filter: Filter,
    /// What the filter lets through. Files are read by what they hold, so others open too.
    pub extensions: &'static [&'static str],
    /// What is added to a name that has no extension.
    pub ending: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Filter {
    Levels,
    Openable,
    Lots,
    Designs,
    Png,
    Gif,
}

impl FileType {
    pub const LEVEL: Self =
        Self { filter: Filter::Levels, extensions: &["json", "txt", "csv"], ending: "greenwave.json" };
    /// All that the Open dialog takes.
    pub const OPENABLE: Self =
        Self { filter: Filter::Openable, extensions: &["json", "txt", "csv", "osm", "pbf"], ..Self::LEVEL };
    pub const DRAWN_LOT: Self = Self { filter: Filter::Lots, extensions: &["txt"], ending: "txt" };
    /// A text file may hold a level code with a design.
    pub const DESIGN: Self = Self { filter: Filter::Designs, extensions: &["json", "txt"], ending: "json" };
    pub const PNG: Self = Self { filter: Filter::Png, extensions: &["png"], ending: "png" };
    pub const GIF: Self = Self { filter: Filter::Gif, extensions: &["gif"], ending: "gif" };

    /// What a dialog calls its filter.
    pub fn name(self) -> Message {
        match self.filter {
            Filter::Levels => message!(FilterLevels),
            Filter::Openable => message!(FilterOpenable),
            Filter::Lots => message!(FilterLots),
            Filter::Designs => message!(FilterDesigns),
            Filter::Png => message!(FilterPng),
            Filter::Gif => message!(FilterGif),
        }
    }

    /// The file to write for the answer of a save dialog. A file that exists is meant as it is named, since the
    /// dialog has asked about replacing that one.
    pub fn complete(self, path: &Path) -> PathBuf {
        let extension = path.extension().map(|it| it.to_string_lossy());
        match extension.as_deref() {
            _ if path.symlink_metadata().is_ok() => path.into(),
            Some(word) if is_extension(word) => path.into(),
            Some(word) if word.is_empty() || self.ending.starts_with(&format!("{word}.")) => {
                path.with_extension(self.ending)
            }
            _ => path.with_added_extension(self.ending),
        }
    }
}

/// In “St. Mary” and “draft 1.2”, what follows the dot is none.
fn is_extension(word: &str) -> bool {
    word.len() <= LONGEST_EXTENSION
        && word.starts_with(|first: char| first.is_ascii_alphabetic())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
