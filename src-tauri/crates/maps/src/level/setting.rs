//! What makes a level look like its place: its name, its landscape, its streets, its landmarks and its labels.

use std::collections::BTreeMap;

use geo::{Area as _, Contains, Coord, Distance, Euclidean, LineString, Point, Simplify, Vector2DOps};
use greenwave_traffic::area::Area;
use greenwave_traffic::setting::{
    Label, Landmark, Landscape, MAX_STREET_POINTS, MAX_STREETS, Street, StreetKind,
};
use greenwave_traffic::{Cell, Level, Obstacle};
use greenwave_words::{Message, message};

use super::ground::cells_in;
use super::railway::STRAYING;
use super::{Scene, cell_at, centre};
use crate::geometry::{clipped, segments, square};
use crate::map::{Feature, near};
use crate::tags::{Cover, Road, Track};
use crate::{CREDIT, Side};

const MOST_LANDMARKS: usize = 5;
const MOST_LABELS: usize = 5;
/// In cells. A park or a building that has fewer in the grid gets no label.
const SMALLEST_LABELLED: usize = 5;
/// In rows and columns, from the best.
const LANDMARK_SIZES: [(i32, i32); 7] = [(3, 3), (2, 3), (3, 2), (2, 2), (1, 2), (2, 1), (1, 1)];
/// In cells: how far a drawn line may stray from the real one.
const DETAIL: f64 = 0.05;
/// In cells. Lines of one width are painted as one, and show no seams where they overlap.
const STREET_WIDTH: f64 = 1.2;
const SERVICE_WIDTH: f64 = 0.3;

/// The level's ground must have been set.
pub fn describe(level: &mut Level, scene: &Scene, side: Side) {
    let (name, situation) = match &main_names(scene)[..] {
        [] => (message!(MapNameUnknown), message!(MapBriefUnknown)),
        &[one] => (one.into(), message!(MapBriefStreet { one })),
        &[one, other, ..] => {
            (message!(MapNameJunction { one, other }), message!(MapBriefJunction { one, other }))
        }
    };
    let left = (side == Side::Left).then(|| message!(MapBriefLeft));
    level.name = name.into();
    level.briefing.brief =
        Message::sentences([situation].into_iter().chain(left).chain([message!(MapBriefFree)])).into();
    level.setting.credit = CREDIT.into();
    level.setting.landscape = landscape(scene);
    level.setting.streets = streets(scene, level);
    add_landmarks(level, scene);
    add_labels(level, scene);
}

/// The names of the streets in the frame, from the one with the most traffic near its middle.
fn main_names(scene: &Scene) -> Vec<&str> {
    let grid = scene.frame.grid();
    let mut traffic: BTreeMap<&str, f64> = BTreeMap::new();
    for street in scene.streets.iter().filter(|street| !street.name.is_empty() && !street.what.is_service) {
        for line in clipped(&street.shape.0, grid).iter().flat_map(|piece| segments(piece)) {
            let nearness = 1.0 / (3.0 + Euclidean.distance(&Point(grid.center()), &line));
            *traffic.entry(&street.name).or_default() +=
                street.what.total_traffic() * line.delta().magnitude() * nearness;
        }
    }
    let mut names = Vec::from_iter(traffic);
    names.sort_by(|one, other| other.1.total_cmp(&one.1));
    names.into_iter().map(|(name, _)| name).collect()
}

fn landscape(scene: &Scene) -> Landscape {
    let grid = scene.frame.grid();
    let of = |cover| scene.patches.iter().filter(move |patch| patch.what == cover);
    let mut sizes =
        Vec::from_iter(of(Cover::Building).map(|it| it.shape.unsigned_area() * scene.frame.scale.powi(2)));
    sizes.sort_by(f64::total_cmp);
    // In square metres. Sheds and garages would pull the median down.
    let usual = sizes.get(sizes.len() * 2 / 3).copied().unwrap_or_default();
    match usual {
        _ if of(Cover::Industry).any(|it| it.shape.contains(&grid.center())) => Landscape::Works,
        ..600.0 if !scene.coasts.is_empty() && scene.latitude.abs() < 40.0 => Landscape::Seaside,
        600.0.. => Landscape::City,
        _ if sizes.is_empty() || of(Cover::Fields).next().is_some() => Landscape::Farms,
        250.0.. => Landscape::OldTown,
        _ => Landscape::Suburb,
    }
}

/// Roads from the busiest, and tracks before service roads, since the last may be past the limit.
fn streets(scene: &Scene, level: &Level) -> Vec<Street> {
    let mut roads = Vec::from_iter(&scene.streets);
    roads.sort_by(|one, other| other.what.traffic.total_cmp(&one.what.traffic));
    let (service, main): (Vec<_>, Vec<_>) = roads.into_iter().partition(|street| street.what.is_service);
    let road = |street: &Feature<LineString, Road>| {
        let width = if street.what.is_service { SERVICE_WIDTH } else { STREET_WIDTH };
        Street::new(StreetKind::Road, &street.name, width, points(&street.shape))
    };
    let is_replaced = |line: &LineString| {
        let on_railway = |at: &Coord| {
            cells_in(square(*at, STRAYING + 0.5), level.surroundings())
                .any(|it| level.railway_at(it).is_some())
        };
        let inside = clipped(&line.0, scene.frame.grid()).concat();
        !inside.is_empty() && inside.iter().all(on_railway)
    };
    let tracks = scene.tracks.iter().filter(|track| !is_replaced(&track.shape)).map(|track| {
        let is_solid = track.what == Track::Railway && level.railways.is_empty();
        Street::new(
            if is_solid { StreetKind::Railway } else { StreetKind::Tram },
            "",
            1.0,
            points(&track.shape),
        )
    });
    let all = main.into_iter().map(road).chain(tracks).chain(service.into_iter().map(road));
    joined(all).into_iter().take(MAX_STREETS).collect()
}

fn points(line: &LineString) -> Vec<[f64; 2]> {
    let coarser =
        std::iter::successors(Some(DETAIL), |detail| Some(2.0 * detail)).map(|it| line.simplify(it));
    let simple = coarser
        .into_iter()
        .find(|line| line.0.len() <= MAX_STREET_POINTS)
        .expect("two points are left at last");
    simple.coords().map(|at| [at.y, at.x].map(|cells| (cells * 100.0).round() / 100.0 + 0.0)).collect()
}

/// A map cuts a street wherever a tag changes. Its name needs the pieces whole.
fn joined(pieces: impl Iterator<Item = Street>) -> Vec<Street> {
    let mut streets: Vec<Street> = Vec::new();
    for mut piece in pieces.take(4 * MAX_STREETS) {
        while let Some(index) = streets.iter().position(|known| join(known, &piece).is_some()) {
            let known = streets.remove(index);
            piece.points = join(&known, &piece).unwrap_or_default();
        }
        streets.push(piece);
    }
    streets
}

/// The points of both, if one goes on where the other ends.
fn join(one: &Street, other: &Street) -> Option<Vec<[f64; 2]>> {
    let is_alike = (one.kind, one.width, &one.name) == (other.kind, other.width, &other.name);
    if !is_alike || one.points.len() + other.points.len() > MAX_STREET_POINTS {
        return None;
    }
    let both_ways = |street: &Street| [street.points.clone(), street.points.iter().rev().copied().collect()];
    let pairs =
        both_ways(one).into_iter().flat_map(|first| both_ways(other).map(|second| (first.clone(), second)));
    let goes_on = |first: &[[f64; 2]], second: &[[f64; 2]]| {
        let [before, end, start, after] =
            [first[first.len() - 2], first[first.len() - 1], second[0], second[1]].map(Coord::from);
        end == start && (end - before).dot_product(after - start) > 0.0
    };
    pairs
        .into_iter()
        .find(|(first, second)| goes_on(first, second))
        .map(|(first, second)| [&first, &second[1..]].concat())
}

/// Each stands on the buildings nearest to its place, and is no larger than the real one needs.
fn add_landmarks(level: &mut Level, scene: &Scene) {
    let mut sights = Vec::from_iter(near(&scene.sights, scene.frame.grid()));
    sights.sort_by(|one, other| other.bounds.width().total_cmp(&one.bounds.width()));
    for sight in sights {
        let is_known = |it: &Landmark| {
            it.kind == sight.what && (centre(it.area.first()) - sight.shape).magnitude() < 5.0
        };
        if level.setting.landmarks.len() == MOST_LANDMARKS || level.setting.landmarks.iter().any(is_known) {
            continue;
        }
        let is_free = |area: &Area| {
            area.cells().all(|cell| level.obstacles.get(&cell) == Some(&Obstacle::Building))
                && !level.setting.landmarks.iter().any(|other| other.overlaps(*area))
        };
        let reach = (sight.bounds.width() / 4.0).max(1.5);
        let gap = |area: &Area| (middle(*area) - sight.shape).magnitude();
        let mut sizes = LANDMARK_SIZES
            .into_iter()
            .filter(|&(rows, columns)| f64::from(rows.max(columns)) <= sight.bounds.width().max(2.0));
        let found = sizes.find_map(|(rows, columns)| {
            let corners = cells_in(square(sight.shape, reach + 2.0), level.surroundings());
            let areas = corners.map(|first| {
                Area::between(first, Cell::new(first.row + rows - 1, first.column + columns - 1))
            });
            areas
                .filter(|area| gap(area) <= reach && is_free(area))
                .min_by(|one, other| gap(one).total_cmp(&gap(other)))
        });
        if let Some(area) = found {
            level.setting.landmarks.push(Landmark::new(sight.what, area));
            add_label(level, &sight.name, Coord { x: middle(area).x, y: f64::from(area.last().row) + 0.4 });
        }
    }
}

/// Names the largest parks, waters and buildings.
fn add_labels(level: &mut Level, scene: &Scene) {
    let named =
        near(&scene.patches, scene.frame.grid()).filter(|it| !it.name.is_empty() && it.what >= Cover::Green);
    let mut places = Vec::from_iter(named.map(|patch| {
        let cells =
            cells_in(patch.bounds, level.surroundings()).filter(|cell| level.obstacles.contains_key(cell));
        (Vec::from_iter(cells.map(centre).filter(|at| patch.shape.contains(at))), &patch.name)
    }));
    places.retain(|(cells, _)| cells.len() >= SMALLEST_LABELLED);
    places.sort_by_key(|(cells, _)| std::cmp::Reverse(cells.len()));
    for (cells, name) in places {
        let mean = cells.iter().fold(Coord::zero(), |sum, &at| sum + at) / cells.len() as f64;
        let nearest = cells
            .iter()
            .min_by(|one, other| (**one - mean).magnitude().total_cmp(&(**other - mean).magnitude()));
        let is_clear =
            |at: &&Coord| !level.setting.landmarks.iter().any(|it| it.area.contains(cell_at(**at)));
        if let Some(&at) = nearest.filter(is_clear) {
            add_label(level, name, at);
        }
    }
}

/// Unless it would repeat another or come too close to one.
fn add_label(level: &mut Level, text: &str, at: Coord) {
    let labels = &mut level.setting.labels;
    let clashes =
        |it: &Label| it.text == text || ((it.row - at.y).abs() < 1.0 && (it.column - at.x).abs() < 6.0);
    if !text.is_empty() && labels.len() < MOST_LABELS && !labels.iter().any(clashes) {
        labels.push(Label::new(text, at.y, at.x));
    }
}

fn middle(area: Area) -> Coord {
    (centre(area.first()) + centre(area.last())) / 2.0
}
