//! Reads an OpenStreetMap file. Its format is told from its content.

mod assemble;
mod elements;
mod pbf;
mod rings;
mod xml;

use greenwave_input::{Problem, Read};
use greenwave_words::message;

use self::elements::Elements;
use crate::Map;

pub const MAX_BYTES: usize = 128 << 20;
/// So many of a file's first bytes tell whether it is a map.
pub const SIGNATURE: usize = 4096;

/// How files begin that are packed with gzip, bzip2, zip or xz.
const PACKED: [&[u8]; 4] = [b"\x1f\x8b", b"BZh", b"PK\x03\x04", b"\xfd7zXZ"];

/// Is told which share of the file has been read, and answers whether to go on.
type Watcher<'a> = &'a mut dyn FnMut(f64) -> bool;

/// Why a reader has stopped early.
enum Stop {
    Fault(Problem),
    Cancelled,
}

/// Whether a file is meant as a map, be it a sound one or not.
pub fn is_map(bytes: &[u8]) -> bool {
    pbf::is_pbf(bytes) || xml::is_osm(&bytes[..bytes.len().min(SIGNATURE)])
}

/// Whether a file is an archive, as maps are often offered.
pub fn is_packed(bytes: &[u8]) -> bool {
    PACKED.iter().any(|mark| bytes.starts_with(mark))
}

/// `go_on` is told now and then which share of the file has been read. If it answers no, the result is nothing.
pub fn read(bytes: &[u8], mut go_on: impl FnMut(f64) -> bool) -> Option<Read<Map>> {
    let mut elements = Elements::default();
    let refuse = |message| Err(Stop::Fault(Problem::error(None, message)));
    let outcome = if bytes.len() > MAX_BYTES {
        refuse(message!(MapTooLarge { limit: MAX_BYTES >> 20 }))
    } else if pbf::is_pbf(bytes) {
        pbf::read(bytes, &mut elements, &mut go_on)
    } else if is_map(bytes) {
        xml::read(bytes, &mut elements, &mut go_on)
    } else if is_packed(bytes) {
        refuse(message!(MapPacked))
    } else {
        refuse(message!(MapUnknownFormat))
    };
    match outcome {
        Ok(()) => Some(assemble::map(elements)),
        Err(Stop::Fault(problem)) => Some(Err(vec![problem])),
        Err(Stop::Cancelled) => None,
    }
}
