//! From bytes to text, and from text to something that is safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use greenwave_words::message;

use crate::problem::Problem;

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` for every kind of line end.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > MAX_BYTES {
        let message = message!(FileTooLarge { limit: MAX_BYTES >> 20 });
        return Err(Problem::error(None, message));
    }
    let marked = Encoding::for_bom(bytes).or(match bytes {
        [1..=127, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=127, ..] => Some((UTF_16BE, 0)),
        _ => None,
    });
    let text = match marked {
        Some((encoding, mark)) => {
            encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        }
        None => Some(str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::Borrowed)),
    };
    let Some(text) = text.filter(|text| !text.contains('\0')) else {
        return Err(Problem::error(None, message!(FileNotText)));
    };
    // A second byte-order mark comes from saving twice, and Ctrl+Z ends some files from Windows.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err(Problem::error(None, message!(FileEmpty)));
    }
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() })
}

/// What stands inside Markdown fences, or all of `text` if it has none.
///
/// The lines outside are emptied, not removed, so that every place stays what it is in the file.
pub fn unfence(text: &str) -> Cow<'_, str> {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
    if text.trim_start().starts_with('{') || !text.lines().any(is_fence) {
        return Cow::Borrowed(text);
    }
    let mut kept = String::with_capacity(text.len());
    let mut inside = false;
    for line in text.lines() {
        if is_fence(line) {
            inside = !inside;
        } else if inside {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    Cow::Owned(kept)
}

/// `text` with escapes for the characters that steer a terminal or reorder a line.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// `text` with single spaces between its words, and no more than `limit` characters.
pub fn single_line(text: &str, limit: usize) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control()).filter(|it| !it.is_empty());
    let line: String = Vec::from_iter(words).join(" ").chars().take(limit).collect();
    line.trim_end().into()
}

/// A piece of a file for a message: harmless, cut short if it is long, and in quotes.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("\"{}…\"", harmless(&text[..end])),
        None => format!("\"{}\"", harmless(text)),
    }
}
