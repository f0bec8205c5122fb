//! A level with a design for it.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((level, design)) = greenwave_fuzz::open_with_design(bytes) {
        greenwave_fuzz::check_traffic(&level, &design);
    }
});
