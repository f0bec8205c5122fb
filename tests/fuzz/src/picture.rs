//! Whatever is read can be drawn. This is slow, so it starts from what the other targets have found.
#![no_main]

use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_fuzz::{check_lot, check_traffic, open, open_with_design};
use greenwave_game::open::Opened;
use greenwave_game::picture::{Watch, moves_gif, run_gif};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // By its first frame a GIF has drawn the board, the ending, and samples from all through the film.
    let cancelled = AtomicBool::new(false);
    let watch = Watch { cancelled: &cancelled, progress: &|_| cancelled.store(true, Ordering::Relaxed) };
    let (level, design) = match (open_with_design(bytes), open(bytes)) {
        (Some(both), _) => both,
        (_, Some(Opened::Traffic(level))) => (level.clone(), level.blank_design()),
        (_, Some(Opened::Parking(pack))) => {
            return drop(moves_gif(&pack[0].lot, &check_lot(&pack[0].lot), watch));
        }
        _ => return,
    };
    if check_traffic(&level, &design) {
        run_gif(&level, &design, watch);
    }
});
