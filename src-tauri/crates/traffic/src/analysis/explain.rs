//! Losses, broken routes and waiting cars, put into words.

use serde::Serialize;
use ts_rs::TS;

use super::remedy;
use crate::network::Control;
use crate::route::{Break, Route};
use crate::sim::{CarId, CarState, Jam, Rule, Simulation, Wait};
use crate::time::seconds;
use crate::{Cell, Design, Level};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    NoRoute,
    /// Cars wait for one another in a ring, or head-on.
    Gridlock,
    Congestion,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Failure {
    pub rule: Rule,
    pub cause: Cause,
    pub time: f64,
    /// The car that waited too long, or the first one that is stuck.
    pub car: CarId,
    /// Where the route breaks, the ring of cars in the order in which they wait, or the junction.
    pub cells: Vec<Cell>,
    /// Which rule was broken.
    pub what: String,
    /// What led to it.
    pub why: String,
    /// What the player could try.
    pub remedy: String,
}

fn color(level: &Level, route: &Route) -> String {
    level.color_words(route.flow)
}

fn a_car(level: &Level, simulation: &Simulation, car: CarId) -> String {
    let color = color(level, simulation.route_of(car));
    format!("{} {color} car", if color.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// Why a route doesn't reach its exit, if it doesn't.
pub fn explain_break(level: &Level, route: &Route) -> Option<String> {
    let end = level.describe(route.end());
    let reason = match route.broken? {
        Break::RoadEnds if route.cells.is_empty() => format!("no road begins at {end}"),
        Break::RoadEnds => format!("their road ends at {end}"),
        Break::WrongWay => format!("the arrow at {end} points against them"),
        Break::WrongExit => format!("at {end} their road leads to another colour's flag"),
        Break::Circle => format!("their road goes round in a circle at {end}"),
    };
    Some(stranded(level, route, &reason))
}

fn stranded(level: &Level, route: &Route, reason: &str) -> String {
    format!("The {} cars can't reach their flag: {reason}.", color(level, route))
}

/// What a car is doing, or waiting for.
pub fn explain_wait(level: &Level, simulation: &Simulation, car: &CarState) -> String {
    let other = |id: CarId| a_car(level, simulation, id);
    match car.wait {
        None => "Driving on.".into(),
        Some(Wait::Queue(id)) => format!("Queuing behind {}.", other(id)),
        Some(Wait::Crossing(id)) => format!("Waiting for {} to clear the way.", other(id)),
        Some(Wait::NoRoom(id)) => {
            format!("Keeping the junction clear: {} leaves no room beyond it.", other(id))
        }
        Some(Wait::GiveWay(id)) => format!("Giving way to {}.", other(id)),
        Some(Wait::Turn(id)) => format!("Waiting its turn: {} arrived first.", other(id)),
        Some(Wait::Light) => "Waiting for green.".into(),
        Some(Wait::Look) => "Stopping to look.".into(),
        Some(Wait::DeadEnd) => "Stuck: this road doesn't lead to its flag.".into(),
    }
}

impl Failure {
    pub(super) fn new(
        level: &Level,
        design: &Design,
        simulation: &Simulation,
        rule: Rule,
        car: CarId,
    ) -> Self {
        let entrance = simulation.route_of(car).entrance;
        let what = match rule {
            Rule::Wait => format!(
                "{} waited more than 10 seconds to get in at {}.",
                a_car(level, simulation, car).replacen('a', "A", 1),
                level.describe(entrance)
            ),
            Rule::Standstill => "Traffic has stopped, and no car will ever move again.".into(),
            Rule::TimeLimit => "Cars were still on the road at the limit of 24 hours.".into(),
        };
        let mut bridge = "";
        let (cause, cells, why, remedy) = match simulation.jam_ahead(car) {
            Jam::DeadEnd { route } => {
                let route = &simulation.routes()[route];
                let why = if remedy::misses_a_bend(level, design, route) {
                    stranded(level, route, &format!("no arrow turns them at {}", route.end()))
                } else {
                    explain_break(level, route).unwrap_or_default()
                };
                (Cause::NoRoute, vec![route.end()], why, remedy::for_break(level, design, route))
            }
            Jam::Ring(cells) => {
                let (why, remedy) = gridlock(level, &cells);
                (Cause::Gridlock, cells, why, remedy)
            }
            Jam::NeverGreen(cell) => {
                let why = format!("The light at {} never turns green.", level.describe(cell));
                (Cause::Congestion, vec![cell], why, "Give it a green phase, or take it away.")
            }
            Jam::Bottleneck { line, next, control } => {
                let junctions = simulation.network().junctions(level);
                let junction = junctions.into_iter().find(|junction| junction.cells.contains(&next));
                let (thing, cells) = match (&junction, control) {
                    (Some(junction), _) => ("junction", junction.cells.clone()),
                    (None, Some(Control::Light(_))) => ("light", vec![line]),
                    (None, _) => ("sign", vec![line]),
                };
                let why = format!(
                    "The {thing} at {} let cars through too slowly, so its queue reached the entrance.",
                    level.describe(cells[0])
                );
                bridge = remedy::or_a_bridge(level, simulation.routes(), &cells);
                let approaches = junction.map(|it| it.approaches).unwrap_or_default();
                let remedy =
                    remedy::for_bottleneck(level, design, simulation.routes(), line, control, &approaches);
                (Cause::Congestion, cells, why, remedy)
            }
            Jam::Demand => {
                let why = "Cars are due at that entrance faster than one lane can carry them.".into();
                (
                    Cause::Congestion,
                    vec![entrance],
                    why,
                    "The level needs a longer interval between its cars.",
                )
            }
        };
        let remedy = format!("{remedy}{bridge}");
        Self { rule, cause, time: seconds(simulation.time()), car, cells, what, why, remedy }
    }
}

fn gridlock(level: &Level, ring: &[Cell]) -> (String, &'static str) {
    let place = level.describe(ring[0]);
    match ring {
        [a, b] if a.toward(*b).is_some() => {
            (format!("Two cars met head-on at {place}, and neither can pass."), remedy::FOR_HEAD_ON)
        }
        _ => (
            format!("{} cars block one another in a ring near {place}: each waits for the next.", ring.len()),
            remedy::for_ring(level),
        ),
    }
}
