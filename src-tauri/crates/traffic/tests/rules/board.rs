//! Boards drawn as text. Cells are separated by spaces:
//! `.` empty, `#` obstacle, `H` house, `o` road, `^ > v <` arrows, `B` bridge, `S` stop, `Y` yield, `Z` zebra
//! crossing, and a digit for a light that is green in that phase.

use std::collections::HashMap;

use greenwave_traffic::analysis::{Failure, Report, run};
use greenwave_traffic::edit::{Edit, Refusal};
use greenwave_traffic::railway::{Railway, Track};
use greenwave_traffic::route::{Route, routes};
use greenwave_traffic::sim::{CarState, Simulation};
use greenwave_traffic::time::ticks;
use greenwave_traffic::walkers::Walkers;
use greenwave_traffic::*;

pub fn at(row: i32, column: i32) -> Cell {
    Cell::new(row, column)
}

/// Straight from each cell to the next, rows first.
pub fn line_through(stops: &[Cell]) -> Vec<Cell> {
    let mut cells = vec![stops[0]];
    for stop in stops {
        while let Some(&last) = cells.last().filter(|last| *last != stop) {
            let down = (stop.row - last.row).signum();
            cells.push(at(
                last.row + down,
                last.column + if down == 0 { (stop.column - last.column).signum() } else { 0 },
            ));
        }
    }
    cells
}

/// [`line_through`], for rows and columns.
pub fn line(stops: &[(i32, i32)]) -> Vec<Cell> {
    line_through(&Vec::from_iter(stops.iter().map(|&(row, column)| at(row, column))))
}

#[derive(Debug, Clone)]
pub struct Board {
    pub level: Level,
    pub design: Design,
}

pub fn board(picture: &str) -> Board {
    let rows: Vec<Vec<&str>> = picture.trim().lines().map(|line| line.split_whitespace().collect()).collect();
    let mut level = Level::new("test", rows.len() as i32, rows[0].len() as i32);
    level.budget = 10_000_000;
    let mut design = Design::default();
    let mut signal = Signal::default();
    for (row, marks) in (1..).zip(rows) {
        for (cell, marks) in (1..).map(|column| at(row, column)).zip(marks) {
            if marks == "#" {
                level.obstacles.insert(cell, Obstacle::Tree);
            }
            level.obstacles.extend((marks == "H").then_some((cell, Obstacle::Building)));
            design.zebras.extend(marks.contains('Z').then_some(cell));
            for mark in marks.chars().filter(|mark| !".#H".contains(*mark)) {
                let road = design.roads.entry(cell).or_default();
                road.bridge |= mark == 'B';
                if let Some(way) = "^>v<".find(mark) {
                    road.arrows.insert(Direction::ALL[way]);
                }
                design.signs.extend("SY".find(mark).map(|sign| (cell, [Sign::Stop, Sign::Yield][sign])));
                if let Some(phase) = mark.to_digit(10).map(|number| number as usize) {
                    let phases = signal.phases.len().max(phase);
                    signal.phases.resize(phases, Phase { duration: ticks(8.0), green: [].into() });
                    signal.phases[phase - 1].green.insert(cell);
                    signal.lights.insert(cell);
                }
            }
        }
    }
    design.signals.extend((!signal.lights.is_empty()).then_some(signal));
    Board { level, design }
}

pub fn field(rows: usize, columns: usize) -> Board {
    board(&format!("{}\n", ". ".repeat(columns)).repeat(rows))
}

impl Board {
    /// Makes its roads the level's own.
    pub fn all_prebuilt(mut self) -> Self {
        self.level.prebuilt = self.design.roads.clone();
        self
    }

    #[track_caller]
    pub fn after(&self, edit: Edit) -> Self {
        Self { design: edit.apply(&self.level, &self.design).unwrap(), level: self.level.clone() }
    }

    #[track_caller]
    pub fn refusal(&self, edit: Edit) -> Refusal {
        edit.apply(&self.level, &self.design).unwrap_err()
    }

    /// Asserts that the design is the one in the picture.
    #[track_caller]
    pub fn is(&self, picture: &str) {
        assert_eq!(self.design, board(picture).design);
    }

    /// Adds a colour. Gates are written as in level files.
    pub fn flow(mut self, from: (i32, i32), to: (i32, i32), count: u32, interval: f64) -> Self {
        let name = ["red", "blue", "yellow", "orange"][self.level.flows.len() % 4].into();
        let gate = |(row, column)| self.level.as_read(at(row, column));
        let mut flow = Flow::new(Color { name, rgb: [0; 3] }, vec![gate(from)], gate(to));
        (flow.count, flow.interval_ms) = (count, (interval * 1000.0) as u32);
        self.level.flows.push(flow);
        self
    }

    /// Delays the colour that was added last.
    pub fn starting(mut self, seconds: f64) -> Self {
        self.level.flows.last_mut().unwrap().start_ms = (seconds * 1000.0) as u32;
        self
    }

    /// Changes the colour that was added last.
    pub fn of_kind(mut self, kind: Kind) -> Self {
        self.level.flows.last_mut().unwrap().set_kind(kind);
        self
    }

    pub fn railway(mut self, track: Track, first: f64, every: f64, closed: f64) -> Self {
        let mut railway = Railway::new(track);
        [railway.first, railway.every, railway.closed] = [first, every, closed].map(ticks);
        self.level.railways.push(railway);
        self
    }

    pub fn walkers(mut self, from: Cell, to: Cell, count: u32, interval: f64) -> Self {
        let mut walkers = Walkers::new(from, to);
        (walkers.count, walkers.interval_ms) = (count, (interval * 1000.0) as u32);
        self.level.walkers.push(walkers);
        self.level.set_offered(Piece::Zebra, true);
        self
    }

    pub fn jitter(mut self, thousandths: u32, seed: u64) -> Self {
        self.level.seed = seed;
        self.level.flows.iter_mut().for_each(|flow| flow.jitter = thousandths);
        self
    }

    pub fn greens(mut self, seconds: &[f64]) -> Self {
        for (phase, &seconds) in self.design.signals[0].phases.iter_mut().zip(seconds) {
            phase.duration = ticks(seconds);
        }
        self
    }

    pub fn routes(&self) -> Vec<Route> {
        routes(&self.level, &self.design)
    }

    pub fn report(&self) -> Report {
        run(&self.level, &self.design)
    }

    /// Runs the traffic, checks at every step that it is physically sound, and returns what was seen.
    pub fn watch(&self) -> Vec<Vec<CarState>> {
        assert_eq!(self.design.violations(&self.level), []);
        let mut simulation = Simulation::new(&self.level, &self.design);
        let mut frames: Vec<Vec<CarState>> = vec![simulation.cars().collect()];
        while simulation.ending().is_none() {
            let arrived = simulation.totals().arrived;
            simulation.step();
            let cars: Vec<CarState> = simulation.cars().collect();
            let gone = check_motion(
                frames.iter().nth_back(1).map_or(&[], |cars| cars),
                frames.last().unwrap(),
                &cars,
            );
            assert_eq!(gone, simulation.totals().arrived - arrived, "a car vanished");
            self.check_spacing(&cars, &simulation);
            frames.push(cars);
        }
        frames
    }

    /// Vehicles keep clear of one another, of walkers and of railways that are shut.
    fn check_spacing(&self, cars: &[CarState], run: &Simulation) {
        let on_bridge = |cell: &Cell| self.design.roads.get(cell).is_some_and(|road| road.bridge);
        let halves = cars.iter().flat_map(|car| {
            let tail = car.tail.map(|it| (car, it.cell, it.row, it.column, it.upper));
            tail.into_iter().chain([(car, car.cell, car.row, car.column, car.upper)])
        });
        let halves: Vec<_> = halves.collect();
        for (index, &(a, cell, row, column, upper)) in halves.iter().enumerate() {
            let is_near =
                |other_row: f64, other_column: f64| (row - other_row).hypot(column - other_column) < 0.7;
            for &(b, other, other_row, other_column, other_upper) in &halves[..index] {
                let decks_differ = upper != other_upper && (on_bridge(&cell) || on_bridge(&other));
                assert!(
                    !is_near(other_row, other_column) || decks_differ || a.id == b.id,
                    "cars touch: {a:?} and {b:?}"
                );
            }
            assert!(
                !run.walkers().any(|it| (row - it.row).hypot(column - it.column) < 0.55),
                "{a:?} hit a walker"
            );
            for railway in self.level.railways.iter().filter(|it| it.train_at(run.time()).is_some()) {
                let is_on_it = match railway.track {
                    Track::Row(track) => is_near(track.into(), column) && !on_bridge(&at(track, cell.column)),
                    Track::Column(track) => is_near(row, track.into()) && !on_bridge(&at(cell.row, track)),
                };
                assert!(!is_on_it, "{a:?} is on {railway:?} at {}", run.time());
            }
        }
    }

    pub fn wins(&self) -> Report {
        self.watch();
        let report = self.report();
        assert_eq!(report.failure, None);
        report
    }

    pub fn loses(&self) -> Failure {
        self.watch();
        self.report().failure.expect("the run should be lost")
    }

    /// The routes of the cars in the order in which they reach `cell`, each with the tick.
    pub fn arrivals(&self, cell: Cell) -> Vec<(usize, Ticks)> {
        let mut seen = Vec::new();
        let mut arrivals = Vec::new();
        for (time, cars) in (0..).zip(self.watch()) {
            for car in cars.iter().filter(|car| car.cell == cell) {
                if !seen.contains(&car.id) {
                    seen.push(car.id);
                    arrivals.push((car.route, time));
                }
            }
        }
        arrivals
    }

    /// The lowest speed of any car on a route.
    pub fn slowest(&self, route: usize) -> f64 {
        self.watch()
            .iter()
            .flatten()
            .filter(|car| car.route == route)
            .map(|car| car.speed)
            .fold(2.0, f64::min)
    }
}

/// No car jumps, or changes speed faster than a car can. Returns how many have gone.
fn check_motion(earlier: &[CarState], before: &[CarState], after: &[CarState]) -> u32 {
    let after: HashMap<_, _> = after.iter().map(|car| (car.id, car)).collect();
    let mut gone = 0;
    for old in before {
        let Some(new) = after.get(&old.id) else {
            gone += 1;
            continue;
        };
        assert!((new.row - old.row).hypot(new.column - old.column) < 0.2001, "{old:?} jumped to {new:?}");
        // A car that appears behind another never gets going.
        let never_moved = new.speed == 0.0 && !earlier.iter().any(|car| car.id == old.id);
        assert!(new.speed - old.speed < 0.1001, "{old:?} shot off: {new:?}");
        assert!(old.speed - new.speed < 0.4001 || never_moved, "{old:?} stopped dead: {new:?}");
    }
    gone
}

/// Two one-way streets of 15 cells that cross in the middle, with these marks on their approaches.
pub fn crossing(west: &str, north: &str) -> Board {
    let mark = |row: i32, column: i32| match (row, column) {
        (8, 7) => west,
        (7, 8) => north,
        (8, _) | (_, 8) => "o",
        _ => ".",
    };
    let line = |row| (1..=15).map(|column| mark(row, column)).collect::<Vec<_>>().join(" ");
    board(&(1..=15).map(line).collect::<Vec<_>>().join("\n"))
}

/// Two two-way streets that cross, with every turn allowed. `marks` go on the approaches from the north,
/// east, south and west.
pub fn two_way_crossing([n, e, s, w]: [&str; 4]) -> Board {
    board(&format!(
        ". . . .   v    ^    .    . . .
         . . . .   v    ^    .    . . .
         . . . .   v    ^    .    . . .
         . . . .   v{n} ^    .    . . .
         < < < <   <v   <^   <{e} < < <
         > > > >{w} >v  >^   >    > > >
         . . . .   v    ^{s} .    . . .
         . . . .   v    ^    .    . . .
         . . . .   v    ^    .    . . .
         . . . .   v    ^    .    . . ."
    ))
}

/// The gates of [`two_way_crossing`], clockwise from the north.
pub const ENTRANCES: [(i32, i32); 4] = [(0, 5), (5, -1), (-1, 6), (6, 0)];
pub const EXITS: [(i32, i32); 4] = [(0, 6), (6, -1), (-1, 5), (5, 0)];

/// A flow from each side, which leaves `turn` sides further round: 1 is left, 2 straight on, 3 right.
pub fn from_all_sides(board: Board, turn: usize, count: u32, interval: f64) -> Board {
    (0..4).fold(board, |board, side| board.flow(ENTRANCES[side], EXITS[(side + turn) % 4], count, interval))
}
