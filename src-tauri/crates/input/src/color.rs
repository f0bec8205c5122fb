//! CSS colours.

use csscolorparser::NAMED_COLORS;
use greenwave_words::message;

use crate::text::quote;
use crate::words::{fold, nearest};

/// A colour's name, which is a CSS name or `#rrggbb` in lower case, and its red, green and blue.
///
/// `Dark Red`, `#F00` and `rgb(255, 0, 0)` are read too. The error is a message for the file's author.
pub fn color(text: &str) -> Result<(String, [u8; 3]), String> {
    let name = fold(text);
    if let Some(&rgb) = NAMED_COLORS.get(name.as_str().into()) {
        return Ok((name, rgb));
    }
    // The parser takes hex digits without a `#`, which would make a colour of a slip such as "bed".
    let is_code = name.starts_with('#') || name.ends_with(')') || name.len() == 6;
    if is_code
        && text.len() < 100
        && let Ok(parsed) = csscolorparser::parse(text)
    {
        return match parsed.to_rgba8() {
            [red, green, blue, 255] => Ok((format!("#{red:02x}{green:02x}{blue:02x}"), [red, green, blue])),
            _ => Err(message!(FileColorSeeThrough { text: quote(text) }).into()),
        };
    }
    Err(match nearest(text, NAMED_COLORS.keys().map(|name| name.as_str())) {
        Some(known) => message!(FileColorMisspelt { text: quote(text), known }).into(),
        None => message!(FileColorUnknown { text: quote(text) }).into(),
    })
}
