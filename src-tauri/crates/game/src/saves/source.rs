//! Where a level comes from, and so which record is its own.

use std::hash::Hasher;

use fnv::FnvHasher;
use greenwave_traffic::generate::Difficulty;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::parking::Tier;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Source {
    /// A stage of the campaign, or the example.
    BuiltIn {
        id: String,
    },
    /// `number` is a lot's place in a pack, and otherwise 1.
    File {
        path: String,
        number: usize,
    },
    /// A tier's lot, built in or new, known by the fingerprint of its text.
    Lot {
        tier: Tier,
        id: String,
    },
    /// `date` reads `2026-12-25`.
    Daily {
        date: String,
    },
    DailyLot {
        date: String,
    },
    Endless {
        difficulty: Difficulty,
        number: u32,
    },
    /// Any other level, known by the fingerprint of its text.
    Text {
        id: String,
    },
    /// `pack` is a file or a text. `namesakes` counts the levels before this one that have its name.
    InPack {
        pack: Box<Source>,
        name: String,
        namesakes: usize,
    },
    /// One of the player's own levels, wherever it came from. Its record can be read by this, but not begun.
    Level {
        identity: String,
    },
}

impl Source {
    /// The name of the record's file. Whatever the source holds, it is only small letters, digits and hyphens.
    pub fn key(&self) -> String {
        let (kind, name) = match self {
            Self::BuiltIn { id } => ("built-in", id.clone()),
            Self::File { path, number } => ("file", fingerprint(&format!("{number} {path}"))),
            Self::Lot { id, .. } => ("lot", id.clone()),
            Self::Daily { date } => ("daily", date.clone()),
            Self::DailyLot { date } => ("daily-lot", date.clone()),
            Self::Endless { difficulty, number } => {
                ("endless", format!("{difficulty:?}-{number}").to_lowercase())
            }
            Self::Text { id } => ("text", id.clone()),
            Self::InPack { pack, name, namesakes } => {
                ("pack", fingerprint(&format!("{} {namesakes} {name}", pack.key())))
            }
            Self::Level { identity } => ("unplayed", identity.clone()),
        };
        let is_plain =
            name.len() <= 64 && name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        format!("{kind}-{}", if is_plain { name } else { fingerprint(&name) })
    }

    /// Whether the record must hold the level's text, as nothing else is sure to.
    pub fn is_homeless(&self) -> bool {
        !matches!(self, Self::BuiltIn { .. } | Self::File { .. } | Self::InPack { .. })
    }

    pub fn is_in_pack(&self) -> bool {
        matches!(self, Self::InPack { .. })
    }

    /// The file that holds the level, alone or in a pack.
    pub fn path(&self) -> Option<&str> {
        match self {
            Self::File { path, .. } => Some(path),
            Self::InPack { pack, .. } => pack.path(),
            _ => None,
        }
    }

    pub fn to_json(&self) -> Value {
        json!(self)
    }
}

/// 64-bit FNV-1a, in hexadecimal. Saves rely on it, so it never changes.
pub(crate) fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_stay_what_the_docs_say_and_never_steer_a_path() {
        assert_eq!(fingerprint("a"), "af63dc4c8601ec8c");
        let file = Source::File { path: "/levels/a.json".into(), number: 2 };
        assert_eq!(file.key(), format!("file-{}", fingerprint("2 /levels/a.json")));
        let odd = Source::Daily { date: "../../x".into() };
        assert_eq!(odd.key(), format!("daily-{}", fingerprint("../../x")));
    }
}
