//! Finds where streets cross a frame's edge.

use std::collections::BTreeMap;

use geo::{Coord, Line, Rect, Vector2DOps};
use greenwave_traffic::Direction;
use petgraph::unionfind::UnionFind;

use super::Scene;
use crate::geometry::{clipped, heading, segments};
use crate::tags::Road;

/// In cells. Streets that don't meet the main ones in the frame need this much length in it to count.
const SHORTEST_APART: f64 = 9.0;
/// With fewer crossings of streets than this, those of service roads count too.
const FEWEST: usize = 3;

#[derive(Debug, Clone)]
pub struct Crossing {
    pub at: Coord,
    /// At right angles to the edge.
    pub inward: Direction,
    /// Along the street, into the frame.
    pub heading: Coord,
    pub enters: bool,
    pub leaves: bool,
    pub road: Road,
    pub name: String,
    /// The same for all crossings that the streets in the frame connect.
    pub network: usize,
}

/// The crossings that are worth a gate, from the busiest.
pub fn find(scene: &Scene) -> Vec<Crossing> {
    let streets = of(scene, |road| !road.is_service);
    let mut found = if streets.len() < FEWEST { of(scene, |_| true) } else { streets };
    complete_carriageways(&mut found, scene);
    found.sort_by(|one, other| other.road.traffic.total_cmp(&one.road.traffic));
    found
}

/// Where the export has cut off one half of a dual carriageway, the other half's crossing stands for both.
fn complete_carriageways(crossings: &mut [Crossing], scene: &Scene) {
    for stub in &scene.stubs {
        // A street may change its name in the junction, so one that runs just the same way counts too.
        let is_beside = |it: &&mut Crossing| {
            let is_same_street = it.name == stub.name && !it.name.is_empty();
            it.heading.dot_product(stub.outward) < if is_same_street { -0.7 } else { -0.97 }
        };
        let mut halves = Vec::from_iter(crossings.iter_mut().filter(is_beside));
        let is_missing = !halves.iter().any(|it| if stub.enters { it.enters } else { it.leaves });
        if let Some(half) = halves.first_mut().filter(|_| is_missing) {
            (half.enters, half.leaves) = (true, true);
        }
    }
}

fn of(scene: &Scene, is_wanted: impl Fn(Road) -> bool) -> Vec<Crossing> {
    let grid = scene.frame.grid();
    let streets = scene.streets.iter().filter(|street| is_wanted(street.what));
    let pieces = Vec::from_iter(
        streets.flat_map(|it| clipped(&it.shape.0, grid).into_iter().map(move |piece| (it, piece))),
    );
    let networks = networks(pieces.iter().map(|(_, piece)| &piece[..]));

    let (mut crossings, mut lengths) = (Vec::new(), BTreeMap::<usize, f64>::new());
    for ((street, piece), &network) in pieces.iter().zip(&networks) {
        *lengths.entry(network).or_default() += segments(piece).map(|it| it.delta().magnitude()).sum::<f64>();
        let (road, last) = (street.what, piece.len() - 1);
        for (at, next, is_start) in [(piece[0], piece[1], true), (piece[last], piece[last - 1], false)] {
            crossings.extend(inward_at(at, grid).map(|inward| Crossing {
                at,
                inward,
                heading: heading(Line::new(at, next)),
                enters: is_start || !road.is_one_way,
                leaves: !is_start || !road.is_one_way,
                road,
                name: street.name.clone(),
                network,
            }));
        }
    }
    let count = |network| crossings.iter().filter(|it| it.network == network).count();
    lengths.retain(|&network, _| count(network) > 1);
    let longest = lengths.values().copied().fold(0.0, f64::max);
    crossings
        .retain(|it| lengths.get(&it.network).is_some_and(|&length| length >= longest.min(SHORTEST_APART)));
    crossings
}

/// For each piece, a number that it shares with those that it is connected to by common points.
fn networks<'a>(pieces: impl ExactSizeIterator<Item = &'a [Coord]>) -> Vec<usize> {
    let (mut networks, mut owners) = (UnionFind::new(pieces.len()), BTreeMap::new());
    for (index, piece) in pieces.enumerate() {
        for point in piece {
            let owner = *owners.entry([point.x, point.y].map(f64::to_bits)).or_insert(index);
            networks.union(owner, index);
        }
    }
    networks.into_labeling()
}

/// The way into the grid, if a point lies on its edge.
fn inward_at(point: Coord, grid: Rect) -> Option<Direction> {
    let gaps = [
        (Direction::Right, point.x - grid.min().x),
        (Direction::Left, grid.max().x - point.x),
        (Direction::Down, point.y - grid.min().y),
        (Direction::Up, grid.max().y - point.y),
    ];
    gaps.into_iter().find(|(_, gap)| gap.abs() < 1e-6).map(|(inward, _)| inward)
}
