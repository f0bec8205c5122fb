//! The part of a map that lies in a frame and around it, measured in cells.

use geo::{AffineOps, BoundingRect, Contains, Coord, Intersects, Line, LineString, MultiPolygon, Rect};
use greenwave_traffic::setting::{LandmarkKind, MARGIN};

use super::crossings;
use crate::geometry::{clipped, grown, heading, span_within};
use crate::map::{Feature, Street, near};
use crate::tags::{Cover, Road, Track};
use crate::{Frame, Map};

/// Of each kind. No real frame has nearly as many.
const MOST_FEATURES: usize = 5000;
/// A street is carried on to the frame's edge for no more than this share of the frame's shorter side.
const LONGEST_GUESS: f64 = 0.5;
/// It is not if anything lies in its way, up to so many cells beyond the frame.
const LOOK_AHEAD: f64 = 3.0;
/// In cells. From within a frame, a line of this length leaves its outskirts.
const RAY: f64 = 1000.0;
/// A puzzle is at its best with up to this many ways in.
const ENOUGH_ENTRANCES: f64 = 5.0;

/// Lines are cut off at the edge of the outskirts.
#[derive(Debug)]
pub(crate) struct Scene {
    pub frame: Frame,
    pub streets: Vec<Feature<LineString, Road>>,
    pub tracks: Vec<Feature<LineString, Track>>,
    /// With their widths.
    pub streams: Vec<Feature<LineString, f64>>,
    pub coasts: Vec<Feature<LineString, ()>>,
    pub patches: Vec<Feature<MultiPolygon, Cover>>,
    pub sights: Vec<Feature<Coord, LandmarkKind>>,
    pub latitude: f64,
    /// One-way streets that stop in the frame, and could not be carried on.
    pub stubs: Vec<Stub>,
    /// For how many cells in the frame streets have been carried on.
    guessed: f64,
}

#[derive(Debug)]
pub(crate) struct Stub {
    pub name: String,
    /// Whether its cars come from the loose end, rather than go there.
    pub enters: bool,
    /// The way that it would go on.
    pub outward: Coord,
}

impl Scene {
    pub fn new(map: &Map, frame: Frame) -> Self {
        let (area, to_cells) = (frame.on_map(MARGIN), frame.to_cells());
        let outskirts = grown(frame.grid(), MARGIN.into());
        let patches = near(&map.patches, area).take(MOST_FEATURES).filter_map(|patch| {
            let shape = patch.shape.affine_transform(&to_cells);
            let bounds = shape.bounding_rect().filter(|bounds| bounds.intersects(&outskirts))?;
            Some(Feature { shape, bounds, name: patch.name.clone(), what: patch.what })
        });
        let sights = near(&map.sights, area).take(MOST_FEATURES).map(|sight| {
            let (shape, reach) =
                (to_cells.apply(sight.shape), sight.bounds.width().max(sight.bounds.height()));
            Feature {
                shape,
                bounds: grown(Rect::new(shape, shape), reach / frame.scale / 2.0),
                ..sight.clone()
            }
        });
        let mut streams = lines(&map.streams, frame);
        streams.iter_mut().for_each(|stream| stream.what /= frame.scale);
        let mut scene = Self {
            frame,
            streets: Vec::new(),
            tracks: lines(&map.tracks, frame),
            streams,
            coasts: lines(&map.coasts, frame),
            patches: patches.collect(),
            sights: sights.collect(),
            latitude: map.position(frame.centre).latitude,
            stubs: Vec::new(),
            guessed: 0.0,
        };
        let streets = lines(&map.streets, frame);
        for street in &streets {
            let shape = scene.carried_on(street, &streets);
            scene.streets.extend(Feature::new(LineString(shape), &street.name, street.what.road));
        }
        scene
    }

    /// How good a puzzle it promises: enough gates but not too many, and few streets that had to be guessed.
    pub fn merit(&self) -> f64 {
        let crossings = crossings::find(self);
        let streets = crossings.iter().filter(|it| !it.road.is_service);
        let entrances = streets.map(|it| if it.enters != it.leaves { 0.5 } else { 1.0 }).sum::<f64>();
        let is_playable = crossings.iter().any(|it| it.enters) && crossings.iter().any(|it| it.leaves);
        let base = if is_playable && crossings.len() > 1 { 100.0 } else { 0.0 };
        base + entrances.min(ENOUGH_ENTRANCES)
            - 0.8 * (entrances - ENOUGH_ENTRANCES - 1.0).max(0.0)
            - 0.05 * self.guessed
    }

    /// A small export ends its streets in the open. Such a street goes straight on, out of the frame.
    fn carried_on(
        &mut self,
        street: &Feature<LineString, Street>,
        all: &[Feature<LineString, Street>],
    ) -> Vec<Coord> {
        let mut points = street.shape.0.clone();
        for (is_loose, enters) in street.what.loose_ends.into_iter().zip([true, false]) {
            points.reverse();
            let (before, end) = (points[points.len() - 2], points[points.len() - 1]);
            if is_loose && !street.what.road.is_service && self.frame.grid().contains(&end) {
                let outward = heading(Line::new(before, end));
                match self.way_out(Line::new(end, end + outward * RAY), all) {
                    Some(far) => points.push(far),
                    None if street.what.road.is_one_way => {
                        self.stubs.push(Stub { name: street.name.clone(), enters, outward })
                    }
                    None => {}
                }
            }
        }
        points
    }

    /// Where a ray from within the frame leaves the outskirts, if it leaves the frame soon and nothing is in its way.
    fn way_out(&mut self, ray: Line, streets: &[Feature<LineString, Street>]) -> Option<Coord> {
        let grid = self.frame.grid();
        let leaving =
            |margin| span_within(ray, grown(grid, margin)).map(|(_, to)| ray.start + ray.delta() * to);
        let length = span_within(ray, grid)?.1 * RAY;
        let ahead = Line::new(ray.start + heading(ray) * 0.3, leaving(LOOK_AHEAD)?);
        let is_solid = |cover| matches!(cover, Cover::Building | Cover::Water);
        let is_open = length <= LONGEST_GUESS * grid.width().min(grid.height())
            && !near(&self.patches, ahead.bounding_rect())
                .any(|it| is_solid(it.what) && it.shape.intersects(&ahead))
            && !near(streets, ahead.bounding_rect())
                .any(|it| !it.what.road.is_service && it.shape.intersects(&ahead));
        self.guessed += if is_open { length } else { 0.0 };
        leaving(MARGIN.into()).filter(|_| is_open)
    }
}

fn lines<What: Copy>(features: &[Feature<LineString, What>], frame: Frame) -> Vec<Feature<LineString, What>> {
    let (to_cells, outskirts) = (frame.to_cells(), grown(frame.grid(), MARGIN.into()));
    let pieces = near(features, frame.on_map(MARGIN)).flat_map(|feature| {
        let pieces = clipped(&feature.shape.affine_transform(&to_cells).0, outskirts);
        pieces.into_iter().filter_map(|points| Feature::new(LineString(points), &feature.name, feature.what))
    });
    pieces.take(MOST_FEATURES).collect()
}
