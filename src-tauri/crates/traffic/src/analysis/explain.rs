//! Broken routes and waiting cars, put into words.

use crate::Level;
use crate::route::{Break, Route};
use crate::sim::{CarId, CarState, Simulation, Wait};

pub(super) fn color(level: &Level, route: &Route) -> String {
    level.color_words(route.flow)
}

pub(super) fn a_car(level: &Level, simulation: &Simulation, car: CarId) -> String {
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

pub(super) fn stranded(level: &Level, route: &Route, reason: &str) -> String {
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
        Some(Wait::Turn(id)) => format!("Waiting its turn: {} goes first.", other(id)),
        Some(Wait::LetIn(id)) => format!("Letting in {}, which has waited a long time.", other(id)),
        Some(Wait::Light) => "Waiting for green.".into(),
        Some(Wait::Reaction) => "About to pull away.".into(),
        Some(Wait::Look) => "Stopping to look.".into(),
        Some(Wait::DeadEnd) => "Stuck: this road doesn't lead to its flag.".into(),
    }
}
