//! Broken routes and waiting cars, put into words.

use greenwave_words::{Message, message};

use crate::Level;
use crate::route::{Break, Route};
use crate::sim::{CarId, CarState, Simulation, Wait};

pub(super) fn color(level: &Level, route: &Route) -> Message {
    level.color_name(route.flow)
}

pub(super) fn a_car(level: &Level, simulation: &Simulation, car: CarId) -> Message {
    message!(CarOfColor { color: color(level, simulation.route_of(car)), kind: simulation.kind_of(car) })
}

/// [`why_broken`], in English.
pub fn explain_break(level: &Level, route: &Route) -> Option<String> {
    why_broken(level, route).map(String::from)
}

/// [`what_car_does`], in English.
pub fn explain_wait(level: &Level, simulation: &Simulation, car: &CarState) -> String {
    what_car_does(level, simulation, car).into()
}

/// Why a route doesn't reach its exit, if it doesn't.
pub fn why_broken(level: &Level, route: &Route) -> Option<Message> {
    let (broken, end) = (route.broken?, level.place(route.end()));
    let reason = match broken {
        _ if route.barred.is_some() => message!(RouteBarred { filter: route.barred? }),
        Break::RoadEnds if route.cells.is_empty() => message!(RouteNoRoad { end }),
        Break::RoadEnds => message!(RouteEnds { end }),
        Break::WrongWay => message!(RouteWrongWay { end }),
        Break::WrongExit => message!(RouteWrongExit { end }),
        Break::Circle => message!(RouteCircle { end }),
    };
    Some(stranded(level, route, reason))
}

pub(super) fn stranded(level: &Level, route: &Route, reason: Message) -> Message {
    message!(RouteBroken { cars: level.flow_name(route.flow), reason })
}

/// What a car is doing, or waiting for.
pub fn what_car_does(level: &Level, simulation: &Simulation, car: &CarState) -> Message {
    let other = |id: CarId| a_car(level, simulation, id);
    match car.wait {
        None => message!(WaitNone),
        Some(Wait::Queue(id)) => message!(WaitQueue { car: other(id) }),
        Some(Wait::Crossing(id)) => message!(WaitCrossing { car: other(id) }),
        Some(Wait::NoRoom(id)) => {
            message!(WaitNoRoom { car: other(id) })
        }
        Some(Wait::GiveWay(id)) => message!(WaitGiveWay { car: other(id) }),
        Some(Wait::Turn(id)) => message!(WaitTurn { car: other(id) }),
        Some(Wait::LetIn(id)) => message!(WaitLetIn { car: other(id) }),
        Some(Wait::Light) => message!(WaitLight),
        Some(Wait::Reaction) => message!(WaitReaction),
        Some(Wait::Look) => message!(WaitLook),
        Some(Wait::Train) => message!(WaitTrain),
        Some(Wait::Walkers) => message!(WaitWalkers),
        Some(Wait::DeadEnd) => message!(WaitDeadEnd),
    }
}
