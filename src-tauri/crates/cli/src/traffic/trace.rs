//! `--trace`: a run as JSON Lines.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use greenwave_traffic::sim::{CarId, Lamp, Simulation};
use greenwave_traffic::time::seconds;
use greenwave_traffic::{Kind, Level};
use serde::Serialize;

#[derive(Serialize)]
struct Line<'a> {
    time: f64,
    cars: Vec<Car<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lights: Vec<Light>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walkers: Vec<Walker>,
}

#[derive(Serialize)]
struct Car<'a> {
    id: CarId,
    color: &'a str,
    row: f64,
    column: f64,
    /// 1 on the upper deck of a bridge and on its ramps, else 0.
    deck: u8,
    kind: Kind,
    /// The middle of a long vehicle's back half. The keys above are of its front half.
    #[serde(skip_serializing_if = "Option::is_none")]
    tail: Option<Tail>,
}

#[derive(Serialize)]
struct Tail {
    row: f64,
    column: f64,
    deck: u8,
}

#[derive(Serialize)]
struct Walker {
    id: CarId,
    row: f64,
    column: f64,
}

#[derive(Serialize)]
struct Light {
    row: i32,
    column: i32,
    shows: Lamp,
}

/// Steps the simulation to its end, and writes a line for every step.
pub fn write_trace(path: &Path, level: &Level, simulation: &mut Simulation) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    loop {
        let cars = simulation.cars().map(|car| Car {
            id: car.id,
            color: &level.flows[simulation.routes()[car.route].flow].color.name,
            row: rounded(car.row),
            column: rounded(car.column),
            deck: car.upper.into(),
            kind: car.kind,
            tail: car.tail.map(|it| Tail {
                row: rounded(it.row),
                column: rounded(it.column),
                deck: it.upper.into(),
            }),
        });
        let walkers = simulation.walkers().map(|it| Walker {
            id: it.id,
            row: rounded(it.row),
            column: rounded(it.column),
        });
        let lights =
            simulation.lamps().map(|(cell, shows)| Light { row: cell.row, column: cell.column, shows });
        let mut line = Line {
            time: seconds(simulation.time()),
            cars: cars.collect(),
            lights: lights.collect(),
            walkers: walkers.collect(),
        };
        line.cars.sort_by_key(|car| car.id);
        serde_json::to_writer(&mut file, &line)?;
        writeln!(file)?;
        if simulation.ending().is_some() {
            return file.flush();
        }
        simulation.step();
    }
}
