//! Level codes. A fuzzer can't guess a checksum, so the bytes are given a right one.
#![no_main]

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

fn sealed(stream: &[u8]) -> Vec<u8> {
    let mut crc = Crc::new();
    crc.update(stream);
    format!("GW1({})", STANDARD_NO_PAD.encode([stream, &crc.sum().to_le_bytes()].concat())).into()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut stored = DeflateEncoder::new(Vec::new(), Compression::none());
    stored.write_all(bytes).unwrap();
    // As the text after the mark, as the compressed stream, and as the contents.
    for code in [[b"GW", bytes].concat(), sealed(bytes), sealed(&stored.finish().unwrap())] {
        greenwave_fuzz::open(&code).iter().for_each(greenwave_fuzz::check);
    }
});
