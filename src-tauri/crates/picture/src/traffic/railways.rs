//! Tracks, and the roads that cross them.

use std::f32::consts::FRAC_PI_2;

use greenwave_traffic::Level;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::railway::Track;

use crate::color::Ink;
use crate::figure::{Figure, drawing};
use crate::geometry::centre;
use crate::layer::Layer;
use crate::stamp::Stamp;

/// How many cells of track are drawn outside the grid.
pub(super) const BEYOND: f32 = 10.0;

fn along(track: Track, name: &'static str) -> Figure {
    drawing(name).turned(if track.is_horizontal() { 0.0 } else { FRAC_PI_2 })
}

/// `beyond` is how many cells they reach out of the grid.
pub(super) fn tracks(level: &Level, beyond: f32) -> Vec<Stamp> {
    let cells = level.railways.iter().flat_map(|railway| {
        let (track, beyond) = (railway.track, beyond as i32);
        (1 - beyond..=track.length(level) + beyond).map(move |along| (track, centre(track.cell(along))))
    });
    Stamp::by_kind(cells, |track| {
        [
            (Layer::Tracks, along(track, "track")),
            (Layer::PlainScenery, Figure::Square { ink: Ink::Named("ballast") }),
        ]
    })
}

pub(super) fn level_crossings(level: &Level, lanes: &[Lane]) -> Vec<Stamp> {
    let track = |lane: &Lane| Some((level.railways[level.railway_at(lane.cell)?].track, centre(lane.cell)));
    let crossings = lanes.iter().filter(|lane| !lane.bridge).filter_map(track);
    Stamp::by_kind(crossings, |track| [(Layer::Markings, along(track, "level-crossing"))])
}
