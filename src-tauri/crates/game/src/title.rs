//! The town on the title screen. It is no level: nobody builds on it, and nothing of it is saved.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use greenwave_traffic::file::{read_design, read_level};
use greenwave_traffic::{Design, Level, Ticks};
use serde::Serialize;
use ts_rs::TS;

use crate::traffic::{DesignView, LevelView, Playback, RunView};
use crate::translation::translate_labels;

#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct TitleScene {
    level: LevelView,
    design: DesignView,
    run: RunView,
}

static TOWN: LazyLock<(Arc<Level>, Design)> = LazyLock::new(|| {
    let level = read_level(include_str!("../../../../levels/title/town.json"), "").expect("a level").value;
    let design = read_design(include_str!("../../../../levels/title/design.json"), &level).expect("a design");
    (Arc::new(level), design.value)
});

static RUN: LazyLock<Mutex<Playback>> = LazyLock::new(|| {
    let (level, design) = &*TOWN;
    Mutex::new(Playback::record(level.clone(), design, &AtomicBool::new(false)).expect("nothing cancels it"))
});

pub fn scene() -> TitleScene {
    let (level, design) = &*TOWN;
    let run = RUN.lock().unwrap_or_else(PoisonError::into_inner).view();
    let mut level = Level::clone(level);
    translate_labels(&mut level);
    TitleScene { level: LevelView::new(&level), design: DesignView::new(&level, design), run }
}

/// As [`Playback::frames`].
pub fn frames(first: Ticks, count: u32) -> Vec<u8> {
    RUN.lock().unwrap_or_else(PoisonError::into_inner).frames(first, count)
}

#[test]
fn the_towns_traffic_flows_for_ten_minutes() {
    let report = RUN.lock().unwrap().report().clone();
    assert!(report.is_won() && report.time >= 600.0 && report.mean_delay < 8.0, "{report:?}");
}
