//! From the globe to a plane, and lines on that plane. x runs east and y south, in metres or in cells.

use std::f64::consts::FRAC_PI_4;
use std::fmt;

use geo::{Coord, Line, Rect, Vector2DOps, coord};

/// In metres.
const EARTH_RADIUS: f64 = 6_371_000.0;
/// Mercator's plane has no poles.
const MOST_LATITUDE: f64 = 89.9;

/// In degrees.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Position {
    pub latitude: f64,
    pub longitude: f64,
}

impl Position {
    /// Nothing, if there is no such place on Earth.
    pub fn new(latitude: f64, longitude: f64) -> Option<Self> {
        (latitude.abs() <= 90.0 && longitude.abs() <= 180.0).then_some(Self { latitude, longitude })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.6},{:.6}", self.latitude, self.longitude)
    }
}

/// Mercator's projection, which keeps angles, scaled to metres at its origin.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Projection {
    longitude: f64,
    northing: f64,
    radius: f64,
}

impl Projection {
    pub fn around(Position { latitude, longitude }: Position) -> Self {
        let radius = EARTH_RADIUS * latitude.clamp(-MOST_LATITUDE, MOST_LATITUDE).to_radians().cos();
        Self { longitude, northing: northing(latitude), radius }
    }

    pub fn point(self, Position { latitude, longitude }: Position) -> Coord {
        let east = wrapped(longitude - self.longitude).to_radians();
        Coord { x: east, y: self.northing - northing(latitude) } * self.radius
    }

    pub fn position(self, point: Coord) -> Position {
        let Coord { x, y } = point / self.radius;
        let latitude = (self.northing - y).sinh().atan().to_degrees();
        Position { latitude, longitude: wrapped(self.longitude + x.to_degrees()) }
    }
}

fn northing(latitude: f64) -> f64 {
    (FRAC_PI_4 + latitude.clamp(-MOST_LATITUDE, MOST_LATITUDE).to_radians() / 2.0).tan().ln()
}

/// From -180 to 180.
pub(crate) fn wrapped(degrees: f64) -> f64 {
    (degrees + 180.0).rem_euclid(360.0) - 180.0
}

pub(crate) fn square(centre: Coord, reach: f64) -> Rect {
    grown(Rect::new(centre, centre), reach)
}

pub(crate) fn grown(area: Rect, by: f64) -> Rect {
    let by = coord! { x: by, y: by };
    Rect::new(area.min() - by, area.max() + by)
}

pub(crate) fn segments(points: &[Coord]) -> impl Iterator<Item = Line> {
    points.windows(2).map(|pair| Line::new(pair[0], pair[1]))
}

/// Of length 1, or 0 for a line that has no length.
pub(crate) fn heading(line: Line) -> Coord {
    line.delta().try_normalize().unwrap_or_default()
}

/// The pieces of a line that lie in an area. They keep its direction, and the very points that they have of it.
pub(crate) fn clipped(points: &[Coord], area: Rect) -> Vec<Vec<Coord>> {
    let mut pieces: Vec<Vec<Coord>> = Vec::new();
    let mut goes_on = false;
    for line in segments(points) {
        let Some((from, to)) = span_within(line, area) else {
            goes_on = false;
            continue;
        };
        let at = |share: f64| if share == 1.0 { line.end } else { line.start + line.delta() * share };
        match pieces.last_mut().filter(|_| goes_on) {
            Some(piece) => piece.push(at(to)),
            None => pieces.push(vec![at(from), at(to)]),
        }
        goes_on = to == 1.0;
    }
    pieces
}

/// The shares of a line's length at which it comes into an area and leaves it.
pub(crate) fn span_within(line: Line, area: Rect) -> Option<(f64, f64)> {
    let (mut from, mut to) = (0.0_f64, 1.0_f64);
    for axis in [|it: Coord| it.x, |it: Coord| it.y] {
        let [start, change, low, high] = [line.start, line.delta(), area.min(), area.max()].map(axis);
        if change != 0.0 {
            let (one, other) = ((low - start) / change, (high - start) / change);
            (from, to) = (from.max(one.min(other)), to.min(one.max(other)));
        } else if !(low..=high).contains(&start) {
            return None;
        }
    }
    (from < to).then_some((from, to))
}

#[test]
fn a_map_may_lie_across_the_date_line() {
    let [west, east] = [179.9995, -179.9995].map(|longitude| Position { latitude: -16.8, longitude });
    let projection = Projection::around(west);
    let point = projection.point(east);
    assert!((point.x - 106.4).abs() < 0.1 && point.y.abs() < 1e-6, "{point:?}");
    assert_eq!(projection.position(point).to_string(), east.to_string());
}

#[test]
fn a_line_that_leaves_an_area_and_comes_back_gives_two_pieces() {
    let line = [(-2.0, 0.0), (0.0, 0.0), (0.0, 4.0), (0.5, 4.0), (0.5, 0.0)].map(Coord::from);
    let pieces = clipped(&line, square(Coord::zero(), 1.0));
    let plain = Vec::from_iter(pieces.iter().map(|piece| Vec::from_iter(piece.iter().map(Coord::x_y))));
    assert_eq!(plain, [vec![(-1.0, 0.0), (0.0, 0.0), (0.0, 1.0)], vec![(0.5, 1.0), (0.5, 0.0)]]);
}
