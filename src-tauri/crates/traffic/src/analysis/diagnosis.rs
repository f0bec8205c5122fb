//! Finds the cause of a loss: from how the cars stand at the end, from a second look at the whole run, and by
//! trying the entrance's cars on a bare road.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::network::{Control, JunctionId, Network};
use crate::sim::{CarId, DelayLog, Ending, HoldUp, Jam, Loss, Plight, Reason, Rule, Simulation, Site};
use crate::{Cell, Ticks};

/// A place is the cause for certain if it accounts for this percentage of the time that was lost.
const CERTAIN: u64 = 60;

#[derive(Debug, Clone)]
pub(super) enum Diagnosis {
    Jam(Jam),
    /// This car could not have finished in time on an empty road.
    TooLate {
        car: CarId,
        due: Ticks,
    },
    /// The entrance loses on a bare straight road too.
    Demand,
    Bottleneck(Bottleneck),
    /// Of the walkers from this building.
    Walker(Cell, Plight),
    Unknown,
}

/// Something that can hold cars up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    Demand,
    Junction(JunctionId),
    /// A sign or a light that stands on no arm of a junction.
    Control(Cell),
}

#[derive(Debug, Clone)]
pub(super) struct Bottleneck {
    pub place: Place,
    /// The cell at which the queue waited, and what stands there.
    pub line: Cell,
    pub control: Option<Control>,
    /// What took most of the time there.
    pub reason: Reason,
    /// The percentage of the lost time that is down to the place.
    pub share: u64,
    /// If that is too little to be sure: the place with the largest share besides, and that share.
    pub doubt: Option<(Place, u64)>,
    pub hold_up: HoldUp,
}

/// For a `run` that `car` has lost by `rule`. Gives up if `cancelled` is set.
pub(super) fn diagnose(
    run: &Simulation,
    rule: Loss,
    car: CarId,
    cancelled: &AtomicBool,
) -> Option<Diagnosis> {
    if let Some((walk, plight)) = run.lost_walk() {
        return Some(Diagnosis::Walker(walk.cells[0], plight));
    }
    if let Some(jam) = run.jam(car) {
        return Some(Diagnosis::Jam(jam));
    }
    if let Some((car, due)) = run.due_too_late().filter(|_| rule == Loss::TimeLimit) {
        return Some(Diagnosis::TooLate { car, due });
    }
    let mut bare = run.on_bare_road(car);
    let is_hopeless = rule == Loss::Wait && matches!(bare.finish(), Ending::Lost { rule: Rule::Wait, .. });
    if is_hopeless && bare.time() <= run.time() {
        return Some(Diagnosis::Demand);
    }

    let mut again = run.restarted();
    let mut log = DelayLog::new(&again, car, rule != Loss::TimeLimit && run.is_outside(car));
    while again.ending().is_none() {
        if cancelled.load(Ordering::Relaxed) {
            return None;
        }
        again.step();
        log.note(&again);
    }
    let shares = shares(run.network(), &log);
    if is_hopeless && shares.first().is_none_or(|&(place, _)| place == Place::Demand) {
        return Some(Diagnosis::Demand);
    }
    Some(bottleneck(run.network(), log, &shares).map_or(Diagnosis::Unknown, Diagnosis::Bottleneck))
}

fn place_of(network: &Network, site: Site) -> Place {
    match site {
        Site::Demand => Place::Demand,
        Site::Arm(arm) => Place::Junction(network.arm(arm).junction),
        Site::Control(cell) => Place::Control(cell),
    }
}

/// Each place's percentage of the time that the watched cars lost, the largest first.
fn shares(network: &Network, log: &DelayLog) -> Vec<(Place, u64)> {
    let mut lost: BTreeMap<Place, u64> = BTreeMap::new();
    for (&site, hold_up) in log.hold_ups.iter().filter(|(_, hold_up)| hold_up.watched > 0) {
        *lost.entry(place_of(network, site)).or_default() += hold_up.watched;
    }
    let total: u64 = lost.values().sum();
    let mut shares: Vec<(Place, u64)> = lost.into_iter().collect();
    shares.sort_by_key(|&(_, lost)| Reverse(lost));
    shares.into_iter().map(|(place, lost)| (place, 100 * lost / total)).collect()
}

/// Of the places that the player can change, the one with the largest share.
fn bottleneck(network: &Network, log: DelayLog, shares: &[(Place, u64)]) -> Option<Bottleneck> {
    let &(place, share) = shares.iter().find(|(place, _)| *place != Place::Demand)?;
    let here = log.hold_ups.into_iter().filter(|&(site, _)| place_of(network, site) == place);
    let (site, hold_up) = here.max_by_key(|(_, hold_up)| hold_up.watched)?;
    let (line, control) = match site {
        Site::Demand => return None,
        Site::Arm(arm) => (network.arm(arm).cell, network.arm(arm).control),
        Site::Control(cell) => (cell, network.control_at(cell)),
    };
    let (&reason, _) = hold_up.reasons.iter().max_by_key(|(_, time)| **time)?;
    let doubt = shares.iter().copied().find(|(other, _)| *other != place).filter(|_| share < CERTAIN);
    Some(Bottleneck { place, line, control, reason, share, doubt, hold_up })
}
