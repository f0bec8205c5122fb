//! A part of a map, for the page to draw.

use geo::{Coord, LineString, Rect, Simplify};
use serde::Serialize;
use ts_rs::TS;

use crate::Map;
use crate::geometry::{clipped, square};
use crate::map::near;
use crate::tags::Cover;

/// Of each of its lists. The largest areas and the busiest streets stay.
const MOST_SHAPES: usize = 4000;
/// The finest detail, as a share of the area's width.
const DETAIL: f64 = 1.0 / 4000.0;

/// Points are in metres east and south of the map's origin.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "MapSketch")]
pub struct Sketch {
    /// From the bottom up.
    areas: Vec<SketchArea>,
    lines: Vec<SketchLine>,
}

#[derive(Debug, Clone, Serialize, TS)]
struct SketchArea {
    kind: SketchKind,
    /// A ring within another is a hole.
    rings: Vec<Vec<[f32; 2]>>,
}

#[derive(Debug, Clone, Serialize, TS)]
struct SketchLine {
    kind: SketchKind,
    name: String,
    width: f32,
    points: Vec<[f32; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum SketchKind {
    Green,
    Rock,
    Water,
    Building,
    Service,
    Street,
    MainStreet,
    Track,
}

impl Map {
    /// What lies within `reach` metres of a point.
    pub fn sketch(&self, centre: [f64; 2], reach: f64) -> Sketch {
        let (area, detail) = (square(centre.into(), reach), 2.0 * reach * DETAIL);
        let brief = |line: &LineString| {
            let rounded = |Coord { x, y }: Coord| [x, y].map(|metres| (metres * 10.0).round() as f32 / 10.0);
            Vec::from_iter(line.simplify(detail).into_iter().map(rounded))
        };
        let size = |bounds: Rect| bounds.width().max(bounds.height());

        let mut patches =
            Vec::from_iter(near(&self.patches, area).filter_map(|it| Some((kind_of(it.what)?, it))));
        patches.sort_by(|one, other| size(other.1.bounds).total_cmp(&size(one.1.bounds)));
        patches.truncate(MOST_SHAPES);
        patches.sort_by_key(|&(kind, _)| kind);
        let areas = patches.into_iter().map(|(kind, patch)| SketchArea {
            kind,
            rings: patch
                .shape
                .iter()
                .flat_map(|it| [it.exterior()].into_iter().chain(it.interiors()))
                .map(brief)
                .collect(),
        });

        let streets = near(&self.streets, area).map(|street| {
            let road = street.what.road;
            let kind = match road.traffic {
                _ if road.is_service => SketchKind::Service,
                ..3.0 => SketchKind::Street,
                _ => SketchKind::MainStreet,
            };
            (kind, &*street.name, road.width, &street.shape)
        });
        let tracks = near(&self.tracks, area).map(|it| (SketchKind::Track, "", 1.0, &it.shape));
        let streams = near(&self.streams, area).map(|it| (SketchKind::Water, "", it.what, &it.shape));
        let coasts = near(&self.coasts, area).map(|it| (SketchKind::Water, "", 6.0, &it.shape));
        let mut lines = Vec::from_iter(streams.chain(coasts).chain(streets).chain(tracks));
        lines.sort_by_key(|&(kind, ..)| kind);
        let lines =
            lines[lines.len().saturating_sub(MOST_SHAPES)..].iter().flat_map(|&(kind, name, width, line)| {
                clipped(&line.0, area).into_iter().map(move |piece| (kind, name, width, LineString(piece)))
            });
        let lines = lines.map(|(kind, name, width, piece)| SketchLine {
            kind,
            name: name.into(),
            width: width as f32,
            points: brief(&piece),
        });
        Sketch { areas: areas.collect(), lines: lines.collect() }
    }
}

fn kind_of(cover: Cover) -> Option<SketchKind> {
    match cover {
        Cover::Fields | Cover::Industry => None,
        Cover::Green => Some(SketchKind::Green),
        Cover::Rock => Some(SketchKind::Rock),
        Cover::Water => Some(SketchKind::Water),
        Cover::Building => Some(SketchKind::Building),
    }
}
