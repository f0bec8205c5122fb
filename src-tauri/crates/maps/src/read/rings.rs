//! Joins the ways of a multipolygon into an area.

use fnv::FnvHashMap;
use geo::orient::Direction;
use geo::{Area, Contains, LineString, MultiPolygon, Orient, Polygon};

use super::elements::Id;

/// Of a multipolygon's rings, only so many of the largest are kept.
const MOST_RINGS: usize = 200;

/// The closed rings that the ways make, end to end. An export leaves out the ways that lie far off, and a ring that
/// lacks some is dropped, since nothing says which side of the rest is inside.
pub fn rings(ways: &[&[Id]]) -> Vec<Vec<Id>> {
    let ways = Vec::from_iter(ways.iter().copied().filter(|way| way.len() > 1));
    let mut at_end: FnvHashMap<Id, Vec<usize>> = FnvHashMap::default();
    for (index, way) in ways.iter().enumerate() {
        [way[0], way[way.len() - 1]].into_iter().for_each(|end| at_end.entry(end).or_default().push(index));
    }
    let (mut is_used, mut rings) = (vec![false; ways.len()], Vec::new());
    for first in 0..ways.len() {
        if std::mem::replace(&mut is_used[first], true) {
            continue;
        }
        let mut ring = ways[first].to_vec();
        loop {
            let end = ring[ring.len() - 1];
            if end == ring[0] {
                rings.push(ring);
                break;
            }
            let meeting = at_end.entry(end).or_default();
            let Some(next) = std::iter::from_fn(|| meeting.pop()).find(|&way| !is_used[way]) else { break };
            is_used[next] = true;
            if ways[next][0] == end {
                ring.extend(&ways[next][1..]);
            } else {
                ring.extend(ways[next].iter().rev().skip(1));
            }
        }
    }
    rings
}

/// A ring that lies in a polygon is a hole in it, whichever role the file gives it.
pub fn area(rings: impl Iterator<Item = LineString>) -> MultiPolygon {
    let sized = rings.filter(|ring| ring.0.len() > 2).map(|ring| Polygon::new(ring, Vec::new()));
    let mut rings = Vec::from_iter(sized.map(|ring| (ring.unsigned_area(), ring)));
    rings.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut polygons: Vec<Polygon> = Vec::new();
    for (_, ring) in rings.into_iter().take(MOST_RINGS) {
        // A hole may touch its polygon's outline in a point, so more than one is asked.
        let samples = Vec::from_iter(ring.exterior().coords().take(2).copied());
        let holds = |outer: &&mut Polygon| samples.iter().any(|point| outer.contains(point));
        match polygons.iter_mut().find(holds) {
            Some(outer) => outer.interiors_push(ring.into_inner().0),
            None => polygons.push(ring),
        }
    }
    // The index that finds the cells in an area tells a hole by its running the other way round.
    MultiPolygon(polygons).orient(Direction::Default)
}
