//! Everything that moves in a run: vehicles, walkers, trains and the barriers that shut for them.

use greenwave_traffic::lanes::lanes;
use greenwave_traffic::railway::Railway;
use greenwave_traffic::sim::{CarState, Simulation};
use greenwave_traffic::time::seconds;
use greenwave_traffic::{Cell, Design, Level, Ticks};
use serde::Serialize;
use ts_rs::TS;

use super::roads::LaneMap;
use super::roundabouts::Roundabouts;
use crate::geometry::Point;

/// Trains are shown up to this many cells from the grid.
const BEYOND: f32 = 14.0;
/// In cells a second. Where the timetable leaves too little time, a train is faster.
const TRAIN_SPEED: f32 = 6.0;
const SHORTEST_TRAIN: f32 = 3.0;
/// The seconds from the shutting of the crossings to the train's coming, and from its going to their opening.
const LEEWAY: f32 = 0.4;
/// The ids of trains and barriers lie below those of the back halves.
const FIRST_FIXTURE: i32 = -1 << 21;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MoverPart")]
#[non_exhaustive]
pub enum Part {
    /// A whole car, or the front half of a long vehicle.
    Front,
    Back,
    Walker,
    Engine,
    Carriage,
    Barriers,
}

/// One sprite at one moment.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Mover {
    /// It stays the same from one moment to the next. Cars and walkers have their own.
    pub id: i32,
    pub part: Part,
    /// The index of a vehicle's route, or of a walker's entry in the level.
    pub index: usize,
    pub at: Point,
    pub angle: f32,
    pub impatience: f32,
    pub indicator: i8,
    pub braking: bool,
    pub upper: bool,
}

impl Mover {
    fn new(id: i32, part: Part, (row, column): (f64, f64), facing: (f64, f64)) -> Self {
        let (at, angle) = ((column as f32, row as f32), facing.0.atan2(facing.1) as f32);
        Self { id, part, index: 0, at, angle, impatience: 0.0, indicator: 0, braking: false, upper: false }
    }

    /// The back half comes first, so that the front lies over it.
    fn halves(car: CarState) -> impl Iterator<Item = Self> {
        let CarState { route: index, indicator, braking, upper, .. } = car;
        let id = car.id.0 as i32;
        let back = car.tail.map(|it| Self {
            index,
            braking,
            upper: it.upper,
            ..Self::new(-1 - id, Part::Back, (it.row, it.column), it.facing)
        });
        let front = Self::new(id, Part::Front, (car.row, car.column), car.facing);
        back.into_iter().chain([Self {
            index,
            impatience: car.impatience as f32,
            indicator,
            braking,
            upper,
            ..front
        }])
    }
}

/// Finds the movers of one design's runs.
#[derive(Debug)]
pub struct Movers {
    /// Each with its length in the grid, and its level crossings.
    railways: Vec<(Railway, i32, Vec<Cell>)>,
    roundabouts: Roundabouts,
}

impl Movers {
    pub fn new(level: &Level, design: &Design) -> Self {
        let railways = level.railways.iter().map(|&railway| {
            let length = railway.track.length(level);
            let cells = (1..=length).map(|along| railway.track.cell(along));
            (
                railway,
                length,
                cells.filter(|cell| design.roads.get(cell).is_some_and(|road| !road.bridge)).collect(),
            )
        });
        let roundabouts = Roundabouts::find(level, &LaneMap::new(level, &lanes(level, design)));
        Self { railways: railways.collect(), roundabouts }
    }

    pub fn at(&self, run: &Simulation) -> Vec<Mover> {
        let mut movers: Vec<Mover> = run.cars().flat_map(Mover::halves).collect();
        for mover in &mut movers {
            (mover.at, mover.angle) = self.roundabouts.steered(mover.at, mover.angle);
        }
        movers.extend(run.walkers().map(|it| Mover {
            index: it.walkers,
            impatience: it.impatience as f32,
            angle: 0.0,
            ..Mover::new(it.id.0 as i32, Part::Walker, (it.row, it.column), it.facing)
        }));
        for (number, (railway, length, crossings)) in (0..).zip(&self.railways) {
            let id = |part: i32| FIRST_FIXTURE - (number << 16) - part;
            let facing = if railway.track.is_horizontal() { (0.0, 1.0) } else { (1.0, 0.0) };
            let shut = crossings.iter().filter(|_| railway.train_at(run.time()).is_some());
            movers.extend((0..).zip(shut).map(|(place, cell)| {
                Mover::new(id(place), Part::Barriers, (cell.row.into(), cell.column.into()), facing)
            }));
            movers.extend(train(railway, *length, run.time()).map(|(place, along, sense)| {
                let start = railway.track.cell(0);
                let at = (
                    f64::from(start.row) + f64::from(along) * facing.0,
                    f64::from(start.column) + f64::from(along) * facing.1,
                );
                let part = if place == 0 { Part::Engine } else { Part::Carriage };
                Mover::new(id(1024 + place), part, at, (sense * facing.0, sense * facing.1))
            }));
        }
        movers
    }
}

/// The parts of the nearest train that are shown: each with its place in the train, how far along the track
/// it is, and 1 or -1 for the way that it goes. The train is in the grid only while the crossings are shut.
fn train(railway: &Railway, length: i32, time: Ticks) -> impl Iterator<Item = (i32, f32, f64)> {
    let [first, every, closed, time] =
        [railway.first, railway.every, railway.closed, time].map(|it| seconds(it) as f32);
    let number = ((time - first - closed / 2.0) / every).round().max(0.0);
    let (span, length) = (closed - 2.0 * LEEWAY, length as f32);
    let speed = TRAIN_SPEED.max((length + SHORTEST_TRAIN) / span);
    let parts = (speed * span - length + 0.01) as i32;
    let nose = (time - first - number * every - LEEWAY) * speed;
    let is_back = number % 2.0 == 1.0;
    let in_sight = ((nose - length - BEYOND) as i32).max(0)..((nose + BEYOND) as i32).min(parts);
    in_sight.map(move |place| {
        let along = nose - place as f32;
        if is_back { (place, length + 1.0 - along, -1.0) } else { (place, along, 1.0) }
    })
}

#[test]
fn a_train_is_in_the_grid_only_while_the_crossings_are_shut() {
    for (length, closed) in [(5, 20), (12, 60), (40, 20), (9, 250)] {
        let mut railway = Railway::new(greenwave_traffic::railway::Track::Row(1));
        railway.closed = closed;
        let is_in_grid = |time| {
            train(&railway, length, time).any(|(_, along, _)| 0.0 < along && along < length as f32 + 1.0)
        };
        assert!(
            (0..2000).all(|time| !is_in_grid(time) || railway.train_at(time).is_some()),
            "{length}, {closed}"
        );
        assert!((0..4).all(|train| is_in_grid(railway.first + train * railway.every + closed / 2)));
    }
}
