//! The frame that a map starts with: on its busiest junction, turned along the main streets.

use std::collections::BTreeMap;

use geo::{Coord, Distance, Euclidean, Length, Point, Vector2DOps};

use crate::geometry::{Position, clipped, segments, square};
use crate::level::{NoLevel, Scene};
use crate::map::{Junction, near};
use crate::tags::Cover;
use crate::{Frame, Map};

const COLUMNS: i32 = 20;
const ROWS: i32 = 16;
/// In metres a cell. Of two that do equally well, the earlier is taken.
const SCALES: [f64; 9] = [8.0, 7.0, 9.0, 6.0, 10.0, 12.0, 5.0, 4.0, 3.0];
/// Only so many junctions, those with the most traffic on their own arms, are looked at closely.
const CANDIDATES: usize = 200;
/// In metres. Nodes that are this close belong to one junction, as those of a dual carriageway do.
const JUNCTION_REACH: f64 = 32.0;
/// In metres. The streets within this say how the frame is turned.
const STREET_REACH: f64 = 70.0;
/// In degrees. A street that is further off the grid than this doesn't run along it.
const ALONG: f64 = 12.0;
/// In metres. A centre that is further from every street is a mistake.
const FURTHEST_STREET: f64 = 300.0;

impl Map {
    /// The frame that suits the map best, of those that have the centre and the rows and columns that are asked for.
    pub fn frame(&self, centre: Option<Position>, size: Option<(i32, i32)>) -> Result<Frame, NoLevel> {
        let at = centre.map_or_else(|| self.busiest(), |centre| self.projection.point(centre));
        let is_near = |street| Euclidean.distance(&Point(at), street) <= FURTHEST_STREET;
        if let Some(centre) = centre
            && !near(&self.streets, square(at, FURTHEST_STREET)).map(|it| &it.shape).any(is_near)
        {
            return Err(NoLevel::OffMap { centre, busiest: self.projection.position(self.busiest()) });
        }
        let ((rows, columns), angle) = (size.unwrap_or((ROWS, COLUMNS)), self.main_angle(at));
        let frames = SCALES.map(|scale| Frame { centre: at.into(), angle, rows, columns, scale }.limited());
        let merits = frames
            .into_iter()
            .zip(0..)
            .map(|(frame, place)| (Scene::new(self, frame).merit() - 0.12 * f64::from(place), frame));
        Ok(merits.max_by(|one, other| one.0.total_cmp(&other.0)).expect("there are scales").1)
    }

    /// `frame` on the junction that is nearest to its centre, if it holds one, and turned along the streets there.
    pub fn snapped(&self, frame: Frame) -> Frame {
        let frame = frame.limited();
        let gap = |at: &Coord| (*at - frame.centre.into()).magnitude();
        let reach = frame.scale * f64::from(frame.rows.min(frame.columns)) / 2.0;
        let close = self.junctions.iter().map(|it| it.at).filter(|at| gap(at) <= reach);
        let at = close
            .min_by(|one, other| gap(one).total_cmp(&gap(other)))
            .map_or(frame.centre.into(), |at| self.middle(at));
        Frame { centre: at.into(), angle: self.main_angle(at), ..frame }
    }

    /// The middle of the busiest junction, or of the busiest street if there is none.
    fn busiest(&self) -> Coord {
        let mut candidates = self.junctions.clone();
        candidates.sort_by(|one, other| other.traffic.total_cmp(&one.traffic));
        let middles = candidates.iter().take(CANDIDATES).map(|it| self.middle(self.middle(it.at)));
        let best =
            middles.map(|at| (self.importance(at), at)).rev().max_by(|one, other| one.0.total_cmp(&other.0));
        best.map(|(_, at)| at).unwrap_or_else(|| {
            let weighed = self
                .streets
                .iter()
                .map(|it| (it.what.road.total_traffic() * Euclidean.length(&it.shape), it));
            let (_, street) =
                weighed.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a map has a street");
            let half = street.shape.0.len() / 2;
            (street.shape.0[half] + street.shape.0[street.shape.0.len() - 1 - half]) / 2.0
        })
    }

    /// Of the junctions' nodes around a point.
    fn middle(&self, around: Coord) -> Coord {
        let close = self.junctions.iter().filter(|it| (it.at - around).magnitude() <= JUNCTION_REACH);
        let add =
            |(sum, weight), &Junction { at, traffic }: &Junction| (sum + at * traffic, weight + traffic);
        let (sum, weight) = close.fold((Coord::zero(), 0.0), add);
        if weight > 0.0 { sum / weight } else { around }
    }

    /// Two streets count for more than one with the traffic of both. Buildings break ties, since they make a place known.
    fn importance(&self, at: Coord) -> f64 {
        let area = square(at, JUNCTION_REACH);
        let mut by_name: BTreeMap<&str, f64> = BTreeMap::new();
        for street in near(&self.streets, area).filter(|it| !it.what.road.is_service) {
            let length: f64 = clipped(&street.shape.0, area)
                .iter()
                .flat_map(|it| segments(it))
                .map(|it| it.delta().magnitude())
                .sum();
            *by_name.entry(&street.name).or_default() += length * street.what.road.total_traffic();
        }
        let buildings = near(&self.patches, square(at, STREET_REACH)).filter(|it| it.what == Cover::Building);
        by_name.values().map(|traffic| traffic.sqrt()).sum::<f64>()
            * (1.0 + 0.01 * buildings.take(20).count() as f64)
    }

    /// From -45 to 45 degrees, so that north stays near the top.
    fn main_angle(&self, at: Coord) -> f64 {
        let area = square(at, STREET_REACH);
        let mut stretches = Vec::new();
        for street in near(&self.streets, area) {
            for line in clipped(&street.shape.0, area).iter().flat_map(|piece| segments(piece)) {
                let weight = line.delta().magnitude() * street.what.road.total_traffic();
                stretches.push((line.dy().atan2(line.dx()).to_degrees(), weight));
            }
        }
        let off_grid = |degrees: f64| (degrees + 45.0).rem_euclid(90.0) - 45.0;
        let along = |angle: f64| {
            let offsets = stretches.iter().map(move |&(own, weight)| (off_grid(own - angle), weight));
            offsets.map(|(off, weight)| (off, weight * (1.0 - (off / ALONG).powi(2)).max(0.0)))
        };
        let support = |angle: &f64| along(*angle).map(|(_, weight)| weight).sum::<f64>();
        let whole = (-45..45).map(f64::from).max_by(|one, other| support(one).total_cmp(&support(other)));
        whole.filter(|angle| support(angle) > 0.0).unwrap_or_default()
    }
}
