//! Levels drawn as text, a character a cell: `.` empty, `#` obstacle, and for prebuilt roads `o`, an arrow
//! (`^ > v <`) or `B` for a bridge.

use greenwave_traffic::analysis::{Report, run};
use greenwave_traffic::designer::{Goal, NoDesign, Options, Progress, design};
use greenwave_traffic::*;

pub type Place = (i32, i32);

pub fn at((row, column): Place) -> Cell {
    Cell::new(row, column)
}

/// Each flow is its entrance and its exit as level files write them, its cars, and their interval.
pub fn level(picture: &str, budget: Money, flows: &[(Place, Place, u32, f64)]) -> Level {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let mut level = Level::new("test", rows.len() as i32, rows[0].len() as i32);
    level.budget = budget;
    for (row, marks) in (1..).zip(rows) {
        for (cell, mark) in (1..).map(|column| at((row, column))).zip(marks.chars()) {
            if mark == '#' {
                level.obstacles.insert(cell, Obstacle::Tree);
            } else if mark != '.' {
                let arrows = "^>v<".find(mark).map(|way| Direction::ALL[way]).into_iter().collect();
                level.prebuilt.insert(cell, Road { arrows, bridge: mark == 'B' });
            }
        }
    }
    for (&(from, to, count, interval), name) in flows.iter().zip(["red", "blue", "yellow", "orange"]) {
        let [from, to] = [from, to].map(|place| level.as_read(at(place)));
        let mut flow = Flow::new(Color { name: name.into(), rgb: [0; 3] }, vec![from], to);
        (flow.count, flow.interval_ms) = (count, (interval * 1000.0) as u32);
        level.flows.push(flow);
    }
    level
}

/// Two streets that have to cross in the middle. Their roads cost $13,000.
pub fn crossing(budget: Money, cars: u32, interval: f64) -> Level {
    let picture = "###.### ###.### ###.### ....... ###.### ###.### ###.###";
    level(picture, budget, &[((4, 0), (4, -1), cars, interval), ((0, 4), (-1, 4), cars, interval)])
}

pub fn options(goal: Goal, seed: u64, effort: u32) -> Options {
    let mut options = Options::default();
    (options.goal, options.seed, options.effort) = (goal, seed, effort);
    options
}

pub fn search(level: &Level, goal: Goal) -> Result<Design, NoDesign> {
    design(level, options(goal, 0, 1), &Progress::default())
}

/// Checks that `level` allows `design`, and that it wins.
pub fn wins(level: &Level, design: &Design) -> Report {
    assert_eq!(design.violations(level), []);
    let report = run(level, design);
    assert_eq!(report.failure, None);
    report
}

pub fn solve(level: &Level, goal: Goal) -> (Design, Report) {
    let design = search(level, goal).unwrap();
    let report = wins(level, &design);
    (design, report)
}
