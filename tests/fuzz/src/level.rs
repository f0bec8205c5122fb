//! Any bytes as a level file, which reaches the reader of every format.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    greenwave_fuzz::open(bytes).iter().for_each(greenwave_fuzz::check);
});
