//! What the game keeps of a map. Lengths are in metres.

use geo::{BoundingRect, Coord, Intersects, LineString, MultiPolygon, Rect};
use greenwave_traffic::setting::LandmarkKind;

use crate::geometry::{Position, Projection};
use crate::tags::{Cover, Road, Track};

#[derive(Debug)]
pub struct Map {
    pub(crate) projection: Projection,
    /// At least one.
    pub(crate) streets: Vec<Feature<LineString, Street>>,
    pub(crate) tracks: Vec<Feature<LineString, Track>>,
    /// Streams and canals, each with its width.
    pub(crate) streams: Vec<Feature<LineString, f64>>,
    /// The sea is on their right.
    pub(crate) coasts: Vec<Feature<LineString, ()>>,
    pub(crate) patches: Vec<Feature<MultiPolygon, Cover>>,
    pub(crate) sights: Vec<Feature<Coord, LandmarkKind>>,
    pub(crate) junctions: Vec<Junction>,
}

#[derive(Debug, Clone)]
pub(crate) struct Feature<Shape, What> {
    pub shape: Shape,
    pub bounds: Rect,
    /// One line, or empty.
    pub name: String,
    pub what: What,
}

/// A one-way street is driven from its first point to its last.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Street {
    pub road: Road,
    /// Whether it stops at its first point, and at its last, with no street going on and nothing that says why.
    pub loose_ends: [bool; 2],
}

/// A node at which three arms or more meet.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Junction {
    pub at: Coord,
    /// Of all its arms together.
    pub traffic: f64,
}

impl<Shape: BoundingRect<f64>, What> Feature<Shape, What> {
    /// Nothing, if the shape is empty.
    pub fn new(shape: Shape, name: &str, what: What) -> Option<Self> {
        let bounds: Option<Rect> = shape.bounding_rect().into();
        Some(Self { shape, bounds: bounds?, name: name.into(), what })
    }
}

impl Map {
    /// Where a point of the map lies on Earth.
    pub fn position(&self, [x, y]: [f64; 2]) -> Position {
        self.projection.position(Coord { x, y })
    }
}

/// The features that may reach into an area.
pub(crate) fn near<Shape, What>(
    features: &[Feature<Shape, What>],
    area: Rect,
) -> impl Iterator<Item = &Feature<Shape, What>> {
    features.iter().filter(move |feature| feature.bounds.intersects(&area))
}
