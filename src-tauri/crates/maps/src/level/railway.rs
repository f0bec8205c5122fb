//! A railway that runs straight across the frame becomes one with trains. Any other is only scenery.

use geo::{Coord, Distance, Euclidean, Point};
use greenwave_traffic::railway::{self, Railway};

use super::gates::Gate;
use super::{Scene, centre};
use crate::geometry::square;
use crate::map::near;
use crate::tags::Track;

/// In cells. The real tracks are nowhere further than this from the row or column that stands for them.
pub const STRAYING: f64 = 1.3;

pub fn working(scene: &Scene, gates: &[Gate]) -> Option<Railway> {
    let (rows, columns) = (scene.frame.rows, scene.frame.columns);
    let gap = |at: Coord| {
        let tracks = near(&scene.tracks, square(at, STRAYING)).filter(|it| it.what == Track::Railway);
        let gaps = tracks.map(|track| Euclidean.distance(&Point(at), &track.shape));
        gaps.filter(|&gap| gap <= STRAYING).min_by(f64::total_cmp)
    };
    let across = (2..rows).map(|row| (railway::Track::Row(row), columns));
    let down = (2..columns).map(|column| (railway::Track::Column(column), rows));
    let free = across.chain(down).filter(|(track, _)| !gates.iter().any(|gate| track.contains(gate.cell)));
    let fits = free.filter_map(|(track, length)| {
        let gaps: Option<f64> = (1..=length).map(|along| gap(centre(track.cell(along)))).sum();
        Some((gaps? / f64::from(length), track))
    });
    fits.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, track)| Railway::new(track))
}
