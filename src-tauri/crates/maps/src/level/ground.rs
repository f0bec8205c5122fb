//! Decides what covers each cell of the grid and of its outskirts.

use std::collections::{BTreeMap, BTreeSet};

use geo::indexed::IntervalTreeMultiPolygon;
use geo::{
    Area as _, BoundingRect, Contains, Coord, Distance, Euclidean, InteriorPoint, Line, Point, Rect,
    Vector2DOps,
};
use greenwave_traffic::area::Area;
use greenwave_traffic::{Cell, Direction, Level, Obstacle};

use super::journeys::Journey;
use super::{Scene, cell_at, centre};
use crate::geometry::{grown, heading, segments};
use crate::tags::{Cover, Road, Track};

/// Each cell is looked at in nine spots, which lie this far from its centre each way.
const SPOTS: [f64; 3] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];
/// An area covers a cell if it lies on so many of them.
const ENOUGH_SPOTS: u32 = 4;
/// In cells. A house that is at least this large gets a cell even if it covers none.
const SMALLEST_HOUSE: f64 = 0.45;
/// So many cells are kept free in front of a gate.
const MOUTH: i32 = 2;
/// In cells. A line that is twice this wide has no gaps, whichever way it runs.
const UNBROKEN: f64 = 0.72;

type Ground = BTreeMap<Cell, Obstacle>;

/// Sets the level's obstacles and outskirts. Its railways must have been set.
pub fn cover(level: &mut Level, scene: &Scene, journeys: &[Journey]) {
    let land = level.surroundings();
    let mut ground = sea(scene, land);
    add_patches(&mut ground, scene, land);
    for stream in &scene.streams {
        let cells = segments(&stream.shape.0)
            .flat_map(|line| cells_near(line, UNBROKEN.max(stream.what / 2.0), land));
        ground.extend(cells.map(|cell| (cell, Obstacle::Water)));
    }
    if level.railways.is_empty() {
        let tracks = scene.tracks.iter().filter(|track| track.what == Track::Railway);
        let cells = tracks.flat_map(|it| segments(&it.shape.0)).flat_map(|line| cells_under(line, land));
        ground.extend(cells.map(|cell| (cell, Obstacle::Stone)));
    }

    let gates = || journeys.iter().flat_map(|journey| [&journey.from, &journey.to]);
    let has_service_gates = gates().any(|gate| gate.crossing.road.is_service);
    let mut free = BTreeSet::new();
    for street in scene.streets.iter().filter(|it| has_service_gates || !it.what.is_service) {
        for line in segments(&street.shape.0) {
            free.extend(cells_near(line, corridor(street.what, line, scene.frame.scale), land));
        }
    }
    for gate in gates() {
        let mouth = Area::between(gate.cell.moved(gate.crossing.inward, MOUTH), cell_at(gate.crossing.at));
        free.extend(mouth.including(gate.cell).cells());
    }
    ground.retain(|cell, _| !free.contains(cell) && level.railway_at(*cell).is_none());

    (level.obstacles, level.setting.outskirts) =
        ground.into_iter().partition(|&(cell, _)| level.contains(cell));
    if !journeys.is_empty() {
        plant_yards(level, gates().map(|gate| gate.cell));
    }
}

/// How far from a street's middle the cells are kept free: enough for its lanes, which need more room where they run in steps.
fn corridor(road: Road, line: Line, scale: f64) -> f64 {
    let Coord { x, y } = heading(line);
    let lanes = if road.is_one_way { 1.0 } else { 2.0 };
    (0.5 * lanes * (x.abs() + y.abs()) + 0.02).max(road.width / scale / 2.0)
}

/// The sea lies to the right of the nearest piece of coast.
fn sea(scene: &Scene, land: Area) -> Ground {
    let coast = Vec::from_iter(scene.coasts.iter().flat_map(|it| segments(&it.shape.0)));
    let is_wet = |cell: &Cell| {
        let at = centre(*cell);
        let sides = coast.iter().map(|line| {
            let to_right = heading(*line).wedge_product(at - line.start);
            // Two pieces are equally near at their common corner, and there the one that faces the point knows best.
            (Euclidean.distance(&Point(at), line) - 1e-6 * to_right.abs(), to_right)
        });
        sides.min_by(|one, other| one.0.total_cmp(&other.0)).is_some_and(|(_, to_right)| to_right > 0.0)
    };
    land.cells().filter(is_wet).map(|cell| (cell, Obstacle::Water)).collect()
}

fn add_patches(ground: &mut Ground, scene: &Scene, land: Area) {
    // For each cover and cell, a bit for each spot that it lies on.
    let mut spots: BTreeMap<(Cover, Cell), u16> = BTreeMap::new();
    for patch in scene.patches.iter().filter(|patch| obstacle(patch.what).is_some()) {
        let shape = IntervalTreeMultiPolygon::new(&patch.shape);
        let mut covers_any = false;
        for cell in cells_in(grown(patch.bounds, 0.5), land) {
            let points = SPOTS.iter().flat_map(|&y| SPOTS.map(|x| centre(cell) + Coord { x, y }));
            let bits = points.fold(0_u16, |bits, point| bits << 1 | u16::from(shape.contains(&point)));
            covers_any |= bits.count_ones() >= ENOUGH_SPOTS;
            *spots.entry((patch.what, cell)).or_default() |= bits;
        }
        if !covers_any && patch.what == Cover::Building && patch.shape.unsigned_area() >= SMALLEST_HOUSE {
            let middle = patch.shape.interior_point().map(|point| cell_at(point.0));
            spots.extend(
                middle.filter(|&cell| land.contains(cell)).map(|cell| ((patch.what, cell), u16::MAX)),
            );
        }
    }
    let covered = spots.into_iter().filter(|(_, bits)| bits.count_ones() >= ENOUGH_SPOTS);
    ground.extend(covered.filter_map(|((cover, cell), _)| Some((cell, obstacle(cover)?))));
}

fn obstacle(cover: Cover) -> Option<Obstacle> {
    match cover {
        Cover::Fields | Cover::Industry => None,
        Cover::Green => Some(Obstacle::Tree),
        Cover::Rock => Some(Obstacle::Stone),
        Cover::Water => Some(Obstacle::Water),
        Cover::Building => Some(Obstacle::Building),
    }
}

/// Free land that no road can reach, such as a courtyard, gets trees.
fn plant_yards(level: &mut Level, gates: impl Iterator<Item = Cell>) {
    let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(gates));
    while let Some(cell) = next.pop() {
        let beside = Direction::ALL.map(|way| cell.step(way));
        next.extend(beside.into_iter().filter(|&cell| level.is_editable(cell) && reached.insert(cell)));
    }
    let grid = Area::between(Cell::new(1, 1), Cell::new(level.rows, level.columns));
    for cell in grid.cells().filter(|cell| !reached.contains(cell)) {
        if level.railway_at(cell).is_none() {
            level.obstacles.entry(cell).or_insert(Obstacle::Tree);
        }
    }
}

/// Those whose centres lie in `bounds`.
pub fn cells_in(bounds: Rect, land: Area) -> impl Iterator<Item = Cell> {
    let (first, last) = (land.first(), land.last());
    let rows = (bounds.min().y.ceil() as i32).max(first.row)..=(bounds.max().y.floor() as i32).min(last.row);
    let columns =
        (bounds.min().x.ceil() as i32).max(first.column)..=(bounds.max().x.floor() as i32).min(last.column);
    rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
}

fn cells_near(line: Line, reach: f64, land: Area) -> impl Iterator<Item = Cell> {
    let is_near = move |cell: &Cell| Euclidean.distance(&Point(centre(*cell)), &line) <= reach;
    cells_in(grown(line.bounding_rect(), reach), land).filter(is_near)
}

/// Those that a line runs over.
fn cells_under(line: Line, land: Area) -> impl Iterator<Item = Cell> {
    let steps = (4.0 * line.delta().magnitude()).ceil().max(1.0);
    let points = (0..=steps as u32).map(move |step| line.start + line.delta() * f64::from(step) / steps);
    points.map(cell_at).filter(move |&cell| land.contains(cell))
}
