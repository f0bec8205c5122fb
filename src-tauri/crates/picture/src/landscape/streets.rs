//! What a level has of a real place: its streets, faintly, its tracks, and the map's credit.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use greenwave_traffic::Cell;
use greenwave_traffic::setting::{Street, StreetKind};

use crate::color::Ink;
use crate::figure::{Paint, group, text};
use crate::geometry::{Area, ORIGIN, Point, cell_at};
use crate::layer::Layer;
use crate::lettering;
use crate::outline::{line, rounded_box};
use crate::stamp::Stamp;

/// Streets are looked at in steps of this length.
pub(crate) const STEP: f32 = 0.25;
/// No more of a street than this many steps is looked at, however long a file makes it.
const MOST_STEPS: usize = 600;
const GAUGE: f32 = 0.3;

pub(crate) fn lines(streets: &[Street]) -> Vec<Stamp> {
    let stamp = |street: &Street| {
        let path = || line(&points(street));
        let rails = |ink, layer| {
            [-GAUGE / 2.0, GAUGE / 2.0]
                .map(|by| (layer, line(&beside(&points(street), by)).stroke(ink, 0.05)))
        };
        let figures = match street.kind {
            StreetKind::Railway => {
                let sleepers = along(street).into_iter().fold(line(&[]), |all, (at, way)| {
                    all.jump(moved(at, way + FRAC_PI_2, 0.26)).to(moved(at, way - FRAC_PI_2, 0.26))
                });
                let bed = [
                    (Layer::TrackBeds, path().band(Ink::Named("ballast"), 0.66)),
                    (Layer::Tracks, sleepers.band(Ink::Named("sleeper"), 0.09)),
                ];
                bed.into_iter().chain(rails(Ink::Named("rail"), Layer::Tracks)).collect()
            }
            StreetKind::Tram => rails(Ink::Named("oldRail"), Layer::OldRails).to_vec(),
            _ => {
                let paint = Paint::Line { ink: Ink::Named("oldStreet"), width: street.width as f32 };
                vec![(Layer::OldStreets, path().painted(paint))]
            }
        };
        Stamp::new(figures, vec![ORIGIN])
    };
    streets.iter().map(stamp).collect()
}

/// The cells that some of the streets run over.
pub(crate) fn cells_under(streets: &[Street], is_wanted: impl Fn(&Street) -> bool) -> BTreeSet<Cell> {
    let steps = streets.iter().filter(|street| is_wanted(street)).flat_map(along);
    steps.map(|(at, _)| cell_at(at)).collect()
}

/// A plate under the middle of `board`, and the room that it takes.
pub(crate) fn credit(words: &str, board: Area) -> Option<(Stamp, Area)> {
    let fitting = 0.96 * board.width() / lettering::width(words, 1.0).max(1.0);
    let size = (0.017 * board.width().max(board.height())).max(0.2).min(fitting);
    let (width, height) = (lettering::width(words, size) + size, 1.6 * size);
    let at = (board.centre().0, board.bottom + 0.6 * height);
    let plate = rounded_box(ORIGIN, width, height, 0.25 * size).fill(Ink::Named("signboard"));
    let stamp = Stamp::single(Layer::Flags, group([plate, text(words, size, Ink::Named("label"))]), at);
    (!words.is_empty()).then(|| (stamp, Area::around(at, width, height).grown(0.1)))
}

fn points(street: &Street) -> Vec<Point> {
    street.points.iter().map(|&[row, column]| (column as f32, row as f32)).collect()
}

/// Points at every [`STEP`] of a street, each with its heading there.
pub(crate) fn along(street: &Street) -> Vec<(Point, f32)> {
    let (mut steps, mut ahead) = (Vec::new(), 0.0);
    for pair in points(street).windows(2) {
        let (way, length) = (heading(pair[0], pair[1]), distance(pair[0], pair[1]));
        while ahead <= length && steps.len() < MOST_STEPS {
            steps.push((moved(pair[0], way, ahead), way));
            ahead += STEP;
        }
        ahead -= length;
    }
    steps
}

/// The line that runs `by` to the right of one.
fn beside(points: &[Point], by: f32) -> Vec<Point> {
    let way =
        |index: usize| heading(points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)]);
    (0..points.len()).map(|index| moved(points[index], way(index) + FRAC_PI_2, by)).collect()
}

pub(crate) fn heading(from: Point, to: Point) -> f32 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

pub(crate) fn moved((x, y): Point, way: f32, by: f32) -> Point {
    (x + by * way.cos(), y + by * way.sin())
}
