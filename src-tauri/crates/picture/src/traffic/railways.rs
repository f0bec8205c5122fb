//! Tracks, and the roads that cross them.

use std::f32::consts::FRAC_PI_2;

use greenwave_traffic::Level;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::railway::{Railway, Track};

use crate::color::Ink;
use crate::figure::{Figure, drawing};
use crate::geometry::centre;
use crate::landscape::HORIZON;
use crate::layer::Layer;
use crate::stamp::Stamp;

fn along(track: Track, name: &'static str) -> Figure {
    drawing(name).turned(if track.is_horizontal() { 0.0 } else { FRAC_PI_2 })
}

/// They run on to the horizon.
pub(super) fn tracks(level: &Level) -> Vec<Stamp> {
    let stamp = |railway: &Railway| {
        let (track, count) = (railway.track, 2 * HORIZON as u32);
        let figures = [
            (Layer::Tracks, along(track, "track")),
            (Layer::PlainScenery, Figure::Square { ink: Ink::Named("ballast") }),
        ];
        let times = if track.is_horizontal() { (count, 1) } else { (1, count) };
        Stamp::new(figures, vec![centre(track.cell(-HORIZON as i32))]).repeated(times, (1.0, 1.0))
    };
    level.railways.iter().map(stamp).collect()
}

pub(super) fn level_crossings(level: &Level, lanes: &[Lane]) -> Vec<Stamp> {
    let track = |lane: &Lane| Some((level.railways[level.railway_at(lane.cell)?].track, centre(lane.cell)));
    let crossings = lanes.iter().filter(|lane| !lane.bridge).filter_map(track);
    Stamp::by_kind(crossings, |track| [(Layer::Markings, along(track, "level-crossing"))])
}
