//! Any bytes as an OpenStreetMap file, and the level that its first frame holds.
#![no_main]

use greenwave_maps::Cutout;
use greenwave_traffic::file::{read_draft, write_level};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(Ok(read)) = greenwave_maps::read(bytes, |_| true) else { return };
    let (frame, map) = (read.value.frame(None, None).expect("a map has a frame"), read.value);
    let _ = map.sketch(frame.centre, 500.0);
    let level = Cutout::new(&map, frame, map.side(&frame)).level;
    let again = read_draft(&write_level(&level)).expect("a written level is read");
    assert_eq!(again.value.setting, level.setting);
    if !level.flows.is_empty() {
        greenwave_fuzz::check_traffic(&level, &level.blank_design());
    }
});
