//! A loss, put into words.

use greenwave_words::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::diagnosis::{Bottleneck, Diagnosis, Place};
use super::explain::{a_car, color, stranded, why_broken};
use super::remedy;
use crate::network::{Control, Crossing};
use crate::sim::{CarId, Jam, Loss, Plight, Reason, Rule, Simulation, WALKERS_PATIENCE};
use crate::time::{TICKS_PER_SECOND, seconds};
use crate::{Cell, Design, Level, Piece};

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
    /// A road that cuts walkers off, or a zebra crossing that they can't get over.
    Footpath,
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
    /// The nearest to [`Self::loss`] that 0.1.0 knew.
    #[serde(skip)]
    pub rule: Rule,
    #[serde(rename = "rule")]
    pub loss: Loss,
    pub cause: Cause,
    pub time: f64,
    /// The car or walker that waited too long, or the first one that is stuck.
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
    #[serde(skip)]
    pub wording: FailureWording,
}

/// The sentences of a [`Failure`], for any language.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FailureWording {
    pub what: Message,
    pub why: Message,
    pub remedy: Message,
}

/// The part of a [`Failure`] that depends on the diagnosis.
struct Finding {
    culprit: Culprit,
    cells: Vec<Cell>,
    why: Message,
    remedy: Message,
}

impl Finding {
    fn new(culprit: Culprit, cells: Vec<Cell>, why: Message, remedy: Message) -> Self {
        Self { culprit, cells, why, remedy }
    }
}

impl Failure {
    pub(super) fn new(
        level: &Level,
        design: &Design,
        run: &Simulation,
        (rule, car): (Loss, CarId),
        diagnosis: Diagnosis,
    ) -> Self {
        let entrance = || run.route_of(car).entrance;
        let what = match (rule, &diagnosis) {
            (Loss::Wait, _) => {
                message!(LossWait { car: a_car(level, run, car), entrance: level.place(entrance()) })
            }
            (Loss::Standstill, _) => message!(LossStandstill),
            (Loss::TimeLimit, _) => message!(LossTimeLimit),
            (Loss::Deadline, _) => {
                let seconds = seconds(run.deadline_of(car).unwrap_or(0));
                message!(LossDeadline { car: a_car(level, run, car), seconds })
            }
            (Loss::Walker, Diagnosis::Walker(_, Plight::CutOff(_))) => message!(LossCutOff),
            (Loss::Walker, _) => message!(LossKerb { seconds: seconds(WALKERS_PATIENCE) }),
        };
        let is_cut_off = matches!(diagnosis, Diagnosis::Walker(_, Plight::CutOff(_)));
        let (certain, queue) = match &diagnosis {
            Diagnosis::Bottleneck(Bottleneck { doubt, hold_up, .. }) => {
                let (time, cells) = (seconds(hold_up.worst_time), hold_up.worst_queue.clone());
                let queue = WorstQueue { time, cars: cells.len(), cells };
                (doubt.is_none(), Some(queue).filter(|queue| !queue.cells.is_empty()))
            }
            other => (!matches!(other, Diagnosis::Unknown), None),
        };
        let Finding { culprit, cells, why, remedy } = match diagnosis {
            Diagnosis::Walker(from, plight) => of_walker(level, from, plight),
            Diagnosis::Jam(jam) => of_jam(level, design, run, jam),
            Diagnosis::Bottleneck(bottleneck) => of_bottleneck(level, design, run, (rule, car), &bottleneck),
            Diagnosis::TooLate { car, due } => {
                let (route, due) = (run.route_of(car), due / TICKS_PER_SECOND);
                let clock = format!("{}:{:02}:{:02}", due / 3600, due / 60 % 60, due % 60);
                let why = message!(CauseTooLate { color: color(level, route), clock });
                Finding::new(Culprit::Schedule, vec![route.entrance], why, message!(RemedySchedule))
            }
            Diagnosis::Demand => {
                Finding::new(Culprit::Demand, vec![entrance()], message!(CauseDemand), message!(RemedyDemand))
            }
            Diagnosis::Unknown => Finding::new(
                Culprit::Unknown,
                vec![entrance()],
                message!(CauseUnknown),
                message!(RemedyUnknown),
            ),
        };
        let cause = match culprit {
            Culprit::Route => Cause::NoRoute,
            Culprit::Footpath if is_cut_off => Cause::NoRoute,
            Culprit::Ring => Cause::Gridlock,
            _ => Cause::Congestion,
        };
        Self {
            rule: rule.into(),
            loss: rule,
            cause,
            time: seconds(run.time()),
            car,
            cells,
            what: what.to_string(),
            why: why.to_string(),
            remedy: remedy.to_string(),
            culprit,
            certain,
            queue,
            wording: FailureWording { what, why, remedy },
        }
    }
}

fn of_walker(level: &Level, from: Cell, plight: Plight) -> Finding {
    let (cell, why, remedy) = match plight {
        Plight::CutOff(cell) if level.offers(Piece::Zebra) => {
            (cell, message!(CauseCutOff { from, cell }), message!(RemedyZebra))
        }
        Plight::CutOff(cell) => (cell, message!(CauseCutOff { from, cell }), message!(RemedyWayRound)),
        Plight::Kerb { cell, is_lit: true } => {
            (cell, message!(CauseNoWalkersPhase { cell }), message!(RemedyWalkersPhase))
        }
        Plight::Kerb { cell, is_lit: false } => {
            (cell, message!(CauseZebraNeverClear { cell }), message!(RemedyMoveZebra))
        }
    };
    Finding::new(Culprit::Footpath, vec![cell], why, remedy)
}

fn of_jam(level: &Level, design: &Design, run: &Simulation, jam: Jam) -> Finding {
    match jam {
        Jam::DeadEnd { route } => {
            let route = &run.routes()[route];
            let why = if remedy::misses_a_bend(level, design, route) {
                stranded(level, route, message!(RouteMissesBend { end: route.end() }))
            } else {
                why_broken(level, route).unwrap_or_else(|| "".into())
            };
            Finding::new(Culprit::Route, vec![route.end()], why, remedy::for_break(level, design, route))
        }
        Jam::Ring { cells, is_elsewhere } => {
            let place = level.place(cells[0]);
            let (ring, remedy) = match cells[..] {
                [a, b] if a.toward(b).is_some() => (message!(CauseHeadOn { place }), message!(RemedyHeadOn)),
                _ => (
                    message!(CauseRing { count: cells.len(), place }),
                    remedy::for_ring(level, run.network(), &cells),
                ),
            };
            let why = if is_elsewhere { Message::sentences([message!(CauseElsewhere), ring]) } else { ring };
            Finding::new(Culprit::Ring, cells, why, remedy)
        }
        Jam::NeverGreen(cell) => {
            let why = message!(CauseNeverGreen { place: level.place(cell) });
            Finding::new(Culprit::Control, vec![cell], why, message!(RemedyNeverGreen))
        }
    }
}

fn of_bottleneck(
    level: &Level,
    design: &Design,
    run: &Simulation,
    (rule, car): (Loss, CarId),
    found: &Bottleneck,
) -> Finding {
    let network = run.network();
    let name = |place: Place| match place {
        Place::Demand => message!(CauseSheerNumber),
        Place::Junction(id) => {
            let place = level.place(network.boxes[id as usize][0]);
            match network.lone_crossing(id) {
                Some(Crossing::Railway(_)) => message!(PlaceLevelCrossing { place }),
                Some(Crossing::Zebra) => message!(PlacePiece { piece: Piece::Zebra, place }),
                None => message!(PlaceJunction { place }),
            }
        }
        Place::Control(cell) => {
            let piece = network.control_at(cell).map_or(Piece::Light, Control::piece);
            message!(PlacePiece { piece, place: level.place(cell) })
        }
    };
    let doing = match found.reason {
        Reason::Crawling => message!(CauseCrawling),
        Reason::RedLight => message!(CauseRedLight),
        Reason::GivingWay => message!(CauseGivingWay),
        Reason::TakingTurns => message!(CauseTakingTurns),
        Reason::Halting => message!(CauseHalting),
        Reason::Train => message!(CauseTrain),
        Reason::Walkers => message!(CauseWalkers),
    };
    let place = name(found.place);
    let why = match found.doubt {
        Some((other, share)) => {
            message!(CauseDivided { share: found.share, place, other_share: share, other: name(other) })
        }
        None if rule == Loss::Deadline => {
            let cars = level.flow_name(run.route_of(car).flow);
            Message::sentences([message!(CauseHeldUpFlow { place, cars }), doing])
        }
        None if rule == Loss::Wait => Message::sentences([message!(CauseQueueToEntrance { place }), doing]),
        None => Message::sentences([message!(CauseTooSlow { place }), doing]),
    };
    let (culprit, cells) = match found.place {
        Place::Junction(id) => (Culprit::Junction, network.boxes[id as usize].clone()),
        _ => (Culprit::Control, vec![found.line]),
    };
    let remedy = match rule {
        Loss::Deadline if found.reason != Reason::Walkers => remedy::for_deadline(level, found.reason),
        _ => remedy::for_bottleneck(level, design, network, found),
    };
    let lorries = remedy::spare_lorries(level, network, found);
    let bridge = remedy::or_a_bridge(level, &network.routes, &cells);
    Finding::new(culprit, cells, why, Message::sentences([remedy].into_iter().chain(lorries).chain(bridge)))
}
