//! The outside of a level code: `GW1(…)` around the Base64 of a Deflate stream and its CRC-32.
//!
//! The brackets let a code be found in a chat message, and show when its end is missing. Base64's URL
//! alphabet is avoided because Markdown eats underscores.

use std::io::{Read as _, Write as _};

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use greenwave_input::MAX_BYTES;
use greenwave_words::{Message, message};
use thiserror::Error;

const MARK: &str = "GW";
const VERSION: &str = "1";

/// Text that the stream may refer back to, as if it had come first. It about halves a level's code.
/// Changing one byte of it makes every code that has ever been shared unreadable.
const PHRASES: &str = concat!(
    r#"{"format":1,"lot":{"rows":7,"columns":7,"exit":{"side":"right","lane":4,"finish":"enter"},"walls":[]},"#,
    r##""vehicles":[{"name":"A","row":1,"column":1,"axis":"horizontal","length":2,"target":true,"color":"#"##,
    r#""axis":"vertical","length":3},"gates":[{"sign":"stop"},"sign":"yield"},"bridge":true},"#,
    r#""signals":[{"offset":0,"adaptive":false,"phases":[{"seconds":8,"green":[{"row":"#,
    r#""seed":1,"tools":["stop","yield","light","bridge"],"type":"stone"},"type":"water"},"type":"building"}"#,
    r#"{"format":1,"name":"The ","budget":10000,"grid":{"rows":7,"column":12,"uneditable":[{"row-from":1,"#,
    r#""row-to":2,"column-from":3,"column-to":4,"type":"tree"}]},"cars":[{"color":"red","entrances":[{"row":2,"#,
    r#""column":0}],"exit":{"row":-1,"column":-1},"count":10,"interval":3,"start":1,"jitter":0.5},"#,
    r#"{"color":"blue"{"color":"yellow"{"color":"green"{"color":"orange"{"color":"purple"}]}"#,
    r#"{"format":1,"roads":[{"row":1,"column":1,"arrows":["up"]},{"row":2,"column":2,"arrows":["down"]},"#,
    r#"{"row":3,"column":3,"arrows":["left"]},{"row":4,"column":4,"arrows":["right"]},{"row":"#,
);

#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}", self.message())]
pub enum BadCode {
    Version(String),
    CutShort,
    Damaged,
    TooLarge,
}

impl BadCode {
    pub fn message(&self) -> Message {
        match self {
            Self::Version(version) => message!(CodeOtherVersion { version, known: VERSION }),
            Self::CutShort => message!(CodeCutShort),
            Self::Damaged => message!(CodeDamaged),
            Self::TooLarge => message!(CodeTooLarge { limit: MAX_BYTES >> 20 }),
        }
    }
}

pub fn seal(text: &str) -> String {
    let deflate = || {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(PHRASES.as_bytes())?;
        // The stream is now at a byte's edge, so what follows can stand alone.
        encoder.flush()?;
        let start = encoder.get_ref().len();
        encoder.write_all(text.as_bytes())?;
        encoder.finish().map(|mut bytes| bytes.split_off(start))
    };
    let mut bytes = deflate().expect("memory can be written to");
    bytes.extend(checksum(&bytes));
    format!("{MARK}{VERSION}({})", STANDARD_NO_PAD.encode(bytes))
}

/// The version of each code in `text`, and all that follows its opening bracket.
pub fn find(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices(MARK).filter_map(|(at, _)| {
        let rest = &text[at + MARK.len()..];
        let (version, rest) = rest.split_at(rest.bytes().take(3).take_while(u8::is_ascii_digit).count());
        Some((version, rest.trim_start().strip_prefix('(')?)).filter(|_| !version.is_empty())
    })
}

/// Takes what [`find`] gives. Whatever is not Base64 is skipped, such as line ends, `>` and invisible
/// characters; the checksum tells if that was wrong.
pub fn unseal(version: &str, rest: &str) -> Result<String, BadCode> {
    if version != VERSION {
        return Err(BadCode::Version(version.into()));
    }
    let (inside, _) = rest.split_once(')').ok_or(BadCode::CutShort)?;
    let digits: Vec<u8> =
        inside.bytes().filter(|it| it.is_ascii_alphanumeric() || b"+/".contains(it)).collect();
    let bytes = STANDARD_NO_PAD.decode(digits).map_err(|_| BadCode::Damaged)?;
    let checked = bytes.split_last_chunk().filter(|(stream, sum)| checksum(stream) == **sum);
    let (stream, _) = checked.ok_or(BadCode::Damaged)?;

    // The phrases go in front as a block of the kind that Deflate stores as it is.
    let length = PHRASES.len() as u16;
    let phrases = [&[0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), PHRASES.as_bytes()].concat();
    let (mut text, most) = (Vec::new(), PHRASES.len() + MAX_BYTES);
    let mut inflated = DeflateDecoder::new(phrases.chain(stream)).take(most as u64 + 1);
    if inflated.read_to_end(&mut text).map_err(|_| BadCode::Damaged)? > most {
        return Err(BadCode::TooLarge);
    }
    text.drain(..PHRASES.len());
    String::from_utf8(text).map_err(|_| BadCode::Damaged)
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
