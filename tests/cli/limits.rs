//! Input at and past the limits, with the program's memory capped.
#![cfg(target_os = "linux")]

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};

use crate::program::folder;

const MIB: usize = 1 << 20;
const CAR: &str = r#"{"color":"red","entrances":[{"row":1,"column":0}],"exit":{"row":1,"column":-1}}"#;

fn level(side: usize, cars: &str, more: &str) -> String {
    format!(r#"{{"budget":1000000000,"grid":{{"rows":{side},"column":{side}}},"cars":[{cars}]{more}}}"#)
}

/// A level code that holds `text` this many times over.
fn code(text: &str, times: usize) -> String {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).and_then(|()| encoder.flush()).unwrap();
    let last_block = [3, 0];
    let stream = [&encoder.get_ref().repeat(times)[..], &last_block].concat();
    let mut crc = Crc::new();
    crc.update(&stream);
    format!("GW1({})", STANDARD_NO_PAD.encode([&stream[..], &crc.sum().to_le_bytes()].concat()))
}

#[track_caller]
fn is_refused(text: &str, mebibytes: usize, limit: &str) {
    let ran = folder(&[("input", text)]).run_within(mebibytes, "check input");
    assert!(ran.status == 2 && ran.stderr.contains(limit), "{limit}: {ran:?}");
}

#[test]
fn each_limit_is_named_for_a_file_and_for_a_code() {
    let with = |key: &str| level(4, &CAR.replacen('{', &format!("{{{key},"), 1), "");
    let gates = r#"{"row":1,"column":0},"#.repeat(1024);
    let crowded = vec![CAR.replace(r#"{"row":1,"column":0}"#, &gates); 17].join(",");
    let roads: String =
        (0..1024).map(|it| format!(r#"{{"row":{},"column":{}}},"#, it / 32 + 1, it % 32 + 1)).collect();
    for (text, limit) in [
        (level(4, CAR, &format!(",\"deep\":{}", "[".repeat(100_000))), "64"),
        (level(257, CAR, ""), "256"),
        (level(4_000_000_000, CAR, ""), "256"),
        (level(4, &vec![CAR; 257].join(","), ""), "limit of 256"),
        (with(r#""count":4000000000"#), "100000"),
        (with(r#""count":3,"interval":50000"#), "24 simulated hours"),
        (level(32, &crowded, &format!(r#","roads":[{roads}]"#)), "limit of 16777216"),
        (format!("AA{}", "o".repeat(17 * 17 - 2)), "16"),
        (format!("AA{}", "o".repeat(1000 * 1000 - 2)), "16"),
        (format!("+{0}+\n|a{1}X\n|{1} |\n+{0}+", "-".repeat(5000), " ".repeat(4999)), "16"),
        ("car,orientation,col,row,length\nX,H,2000000000,1,2".into(), "16"),
    ] {
        is_refused(&text, 128, limit);
        is_refused(&code(&text, 1), 128, limit);
    }
}

#[test]
fn too_much_input_is_refused_before_it_fills_the_memory() {
    is_refused(&" ".repeat(32 * MIB + 1), 160, "32 MiB");
    // A few mebibytes of code, which would unpack to a gibibyte.
    is_refused(&code(&" ".repeat(MIB), 1024), 160, "holds more than the limit of 32 MiB");
}

#[test]
fn the_largest_design_is_checked_in_bounded_memory() {
    let roads: String =
        (0..1 << 16).map(|it| format!("{{row:{},column:{}}},", it / 256 + 1, it % 256 + 1)).collect();
    let files = [("level", level(256, CAR, "")), ("design", format!("{{roads:[{roads}]}}"))];
    let ran = folder(&files.each_ref().map(|(name, text)| (*name, text.as_str())))
        .run_within(192, "check --json level design");
    assert_eq!(ran.json()["cost"], 256 * 256 * 1000);
}
