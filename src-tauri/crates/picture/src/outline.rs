//! Lines and curves, kept as SVG path data, which both painters can read.

use std::fmt::Write;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::geometry::{Area, Point, rounded};

/// Closed outlines run clockwise, so that those which overlap can be filled as one.
#[derive(Debug, Clone, Default, PartialEq, TS)]
#[ts(as = "String")]
pub struct Outline {
    data: String,
    last: Point,
    /// Of its points and its curves' handles.
    bounds: Option<Area>,
}

impl Serialize for Outline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.data)
    }
}

pub(crate) fn line(points: &[Point]) -> Outline {
    points.iter().fold(Outline::default(), |outline, &point| outline.to(point))
}

/// A rectangle with round corners.
pub(crate) fn rounded_box(centre: Point, width: f32, height: f32, radius: f32) -> Outline {
    let Area { left, top, right, bottom } = Area::around(centre, width, height);
    line(&[(left, top + radius)])
        .bend((left, top), (left + radius, top))
        .to((right - radius, top))
        .bend((right, top), (right, top + radius))
        .to((right, bottom - radius))
        .bend((right, bottom), (right - radius, bottom))
        .to((left + radius, bottom))
        .bend((left, bottom), (left, bottom - radius))
        .closed()
}

pub(crate) fn rectangle(centre: Point, width: f32, height: f32) -> Outline {
    let Area { left, top, right, bottom } = Area::around(centre, width, height);
    line(&[(left, top), (right, top), (right, bottom), (left, bottom)]).closed()
}

pub(crate) fn circle(centre: Point, radius: f32) -> Outline {
    rounded_box(centre, 2.0 * radius, 2.0 * radius, radius)
}

impl Outline {
    /// Goes on in a straight line, or begins.
    pub(crate) fn to(self, point: Point) -> Self {
        let command = if self.is_empty() { "M" } else { "L" };
        self.step(command, point)
    }

    /// Begins another piece.
    pub(crate) fn jump(self, point: Point) -> Self {
        self.step("M", point)
    }

    pub(crate) fn curve(self, handle: Point, end: Point) -> Self {
        self.step("Q", handle).step(" ", end)
    }

    /// Rounds a right angle with a quarter circle.
    pub(crate) fn bend(self, (x, y): Point, end: Point) -> Self {
        let (into, out) = ((x - self.last.0, y - self.last.1), (end.0 - x, end.1 - y));
        let (radius, clockwise) = (rounded(out.0.hypot(out.1)), u8::from(into.0 * out.1 > into.1 * out.0));
        self.step(&format!("A{radius} {radius} 0 0 {clockwise} "), end)
    }

    pub(crate) fn closed(mut self) -> Self {
        self.data.push('Z');
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.data.is_empty()
    }

    pub(crate) fn data(&self) -> &str {
        &self.data
    }

    pub(crate) fn bounds(&self) -> Area {
        self.bounds.unwrap_or_default()
    }

    fn step(mut self, command: &str, (x, y): Point) -> Self {
        self.last = (rounded(x), rounded(y));
        write!(self.data, "{command}{} {}", self.last.0, self.last.1).expect("a string takes any text");
        let point = Area::around(self.last, 0.0, 0.0);
        self.bounds = Some(self.bounds.map_or(point, |bounds| bounds.union(point)));
        self
    }
}
