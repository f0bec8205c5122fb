//! A loss, put into words.

use serde::Serialize;
use ts_rs::TS;

use super::diagnosis::{Bottleneck, Diagnosis, Place};
use super::explain::{a_car, color, stranded};
use super::{explain_break, remedy};
use crate::network::{Control, Network};
use crate::sim::{CarId, Jam, Reason, Rule, Simulation};
use crate::time::{TICKS_PER_SECOND, seconds};
use crate::{Cell, Design, Level};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    NoRoute,
    /// Cars wait for one another in a ring, or head-on.
    Gridlock,
    Congestion,
}

/// What exactly a loss is put down to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Culprit {
    Route,
    Ring,
    Junction,
    /// A sign or a light away from any junction, or a light that is never green.
    Control,
    /// More cars are due at the entrance than any road could take in.
    Demand,
    /// A car is due too late to finish within 24 hours.
    Schedule,
    Unknown,
}

/// The queue behind the place that is blamed, when it was longest.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct WorstQueue {
    pub time: f64,
    pub cars: usize,
    /// One for each car. Those of cars that wait to get in lie outside the grid.
    pub cells: Vec<Cell>,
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
    pub culprit: Culprit,
    /// Otherwise several things had a part in the loss, and [`Self::why`] says so.
    pub certain: bool,
    pub queue: Option<WorstQueue>,
}

/// The part of a [`Failure`] that depends on the diagnosis.
struct Finding {
    culprit: Culprit,
    cells: Vec<Cell>,
    why: String,
    remedy: String,
}

impl Finding {
    fn new(culprit: Culprit, cells: Vec<Cell>, why: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { culprit, cells, why: why.into(), remedy: remedy.into() }
    }
}

impl Failure {
    pub(super) fn new(
        level: &Level,
        design: &Design,
        run: &Simulation,
        (rule, car): (Rule, CarId),
        diagnosis: Diagnosis,
    ) -> Self {
        let entrance = run.route_of(car).entrance;
        let what = match rule {
            Rule::Wait => format!(
                "{} waited more than 10 seconds to get in at {}.",
                a_car(level, run, car).replacen('a', "A", 1),
                level.describe(entrance)
            ),
            Rule::Standstill => "Traffic has stopped, and no car will ever move again.".into(),
            Rule::TimeLimit => "Cars were still on the road at the limit of 24 hours.".into(),
        };
        let (certain, queue) = match &diagnosis {
            Diagnosis::Bottleneck(Bottleneck { doubt, hold_up, .. }) => {
                let (time, cells) = (seconds(hold_up.worst_time), hold_up.worst_queue.clone());
                let queue = WorstQueue { time, cars: cells.len(), cells };
                (doubt.is_none(), Some(queue).filter(|queue| !queue.cells.is_empty()))
            }
            other => (!matches!(other, Diagnosis::Unknown), None),
        };
        let Finding { culprit, cells, why, remedy } = match diagnosis {
            Diagnosis::Jam(jam) => of_jam(level, design, run, jam),
            Diagnosis::Bottleneck(bottleneck) => {
                of_bottleneck(level, design, run.network(), rule, &bottleneck)
            }
            Diagnosis::TooLate { car, due } => {
                let (route, due) = (run.route_of(car), due / TICKS_PER_SECOND);
                let clock = format!("{}:{:02}:{:02}", due / 3600, due / 60 % 60, due % 60);
                let why = format!(
                    "The {} car that is due at {clock} is due too late to finish.",
                    color(level, route)
                );
                Finding::new(
                    Culprit::Schedule,
                    vec![route.entrance],
                    why,
                    "The level must send its cars earlier.",
                )
            }
            Diagnosis::Demand => Finding::new(
                Culprit::Demand,
                vec![entrance],
                "Cars are due at that entrance faster than one lane can carry them, even on a bare straight road.",
                "The level needs a longer interval between its cars.",
            ),
            Diagnosis::Unknown => Finding::new(
                Culprit::Unknown,
                vec![entrance],
                "The cause is not certain: cars are due almost as fast as one lane can carry them, and no one place \
                 held them up.",
                "Give them a road on which they never have to slow down.",
            ),
        };
        let cause = match culprit {
            Culprit::Route => Cause::NoRoute,
            Culprit::Ring => Cause::Gridlock,
            _ => Cause::Congestion,
        };
        Self {
            rule,
            cause,
            time: seconds(run.time()),
            car,
            cells,
            what,
            why,
            remedy,
            culprit,
            certain,
            queue,
        }
    }
}

fn of_jam(level: &Level, design: &Design, run: &Simulation, jam: Jam) -> Finding {
    match jam {
        Jam::DeadEnd { route } => {
            let route = &run.routes()[route];
            let why = if remedy::misses_a_bend(level, design, route) {
                stranded(level, route, &format!("no arrow turns them at {}", route.end()))
            } else {
                explain_break(level, route).unwrap_or_default()
            };
            Finding::new(Culprit::Route, vec![route.end()], why, remedy::for_break(level, design, route))
        }
        Jam::Ring { cells, is_elsewhere } => {
            let place = level.describe(cells[0]);
            let (ring, remedy) = match cells[..] {
                [a, b] if a.toward(b).is_some() => {
                    (format!("Two cars met head-on at {place}, and neither can pass."), remedy::FOR_HEAD_ON)
                }
                _ => (
                    format!(
                        "{} cars block one another in a ring near {place}: each waits for the next.",
                        cells.len()
                    ),
                    remedy::for_ring(level, run.network(), &cells),
                ),
            };
            let why = if is_elsewhere {
                format!("Traffic had already locked for good elsewhere. {ring}")
            } else {
                ring
            };
            Finding::new(Culprit::Ring, cells, why, remedy)
        }
        Jam::NeverGreen(cell) => {
            let why = format!("The light at {} never turns green.", level.describe(cell));
            Finding::new(Culprit::Control, vec![cell], why, "Give it a green phase, or take it away.")
        }
    }
}

fn of_bottleneck(
    level: &Level,
    design: &Design,
    network: &Network,
    rule: Rule,
    found: &Bottleneck,
) -> Finding {
    let name = |place: Place| match place {
        Place::Demand => "the sheer number of cars".into(),
        Place::Junction(id) => format!("the junction at {}", level.describe(network.boxes[id as usize][0])),
        Place::Control(cell) => match network.control_at(cell) {
            Some(Control::Sign(sign)) => format!("the {} at {}", sign.name(), level.describe(cell)),
            _ => format!("the light at {}", level.describe(cell)),
        },
    };
    let doing = match found.reason {
        Reason::Crawling => "crawling through it",
        Reason::RedLight => "waiting for green",
        Reason::GivingWay => "giving way",
        Reason::TakingTurns => "waiting for their turn",
        Reason::Halting => "halting to look",
    };
    let place = name(found.place);
    let why = match found.doubt {
        Some((other, share)) => format!(
            "The cause is not certain: about {}% of the wait came from {place}, and {share}% from {}.",
            found.share,
            name(other)
        ),
        None => format!(
            "{} let cars through too slowly{}. They lost most of their time there {doing}.",
            place.replacen('t', "T", 1),
            if rule == Rule::Wait { ", so its queue reached the entrance" } else { "" }
        ),
    };
    let (culprit, cells) = match found.place {
        Place::Junction(id) => (Culprit::Junction, network.boxes[id as usize].clone()),
        _ => (Culprit::Control, vec![found.line]),
    };
    let remedy = remedy::for_bottleneck(level, design, network, found);
    let bridge = remedy::or_a_bridge(level, &network.routes, &cells);
    Finding::new(culprit, cells, why, format!("{remedy}{bridge}"))
}
