//! What the cars of a run lose their time to. The log only watches: nothing here changes how they drive.
//!
//! A car that waits at a line, or crawls, loses time to that place. One that waits for a car ahead loses it to
//! whatever holds that car up. So blame runs back along a queue with the stopping and starting, and still names
//! the place where it began when the queue there has long gone.

use std::collections::BTreeMap;

use super::booking::ObstructionKind;
use super::motion::{QUEUING, TOP_SPEED};
use super::{Car, CarId, CarKey, Motion, Simulation, Wait};
use crate::network::{ArmId, Path};
use crate::{Cell, Ticks};

/// Counting the queues is most of the log's work, and they hardly change in half a second.
const COUNT_QUEUES_EVERY: Ticks = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    /// Cars are due closer together than they can drive.
    Demand,
    Arm(ArmId),
    /// A sign or a light that stands on no arm.
    Control(Cell),
}

/// What a car that is first in line loses its time to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Crawling,
    RedLight,
    GivingWay,
    TakingTurns,
    Halting,
    Train,
    Walkers,
}

/// All that one site did to the traffic. Times are in steps at top speed, times [`TOP_SPEED`].
#[derive(Debug, Clone, Default)]
pub(crate) struct HoldUp {
    /// The time that the watched cars lost to it, since they last had no delay.
    pub watched: u64,
    /// The time that cars lost at the site itself.
    pub reasons: BTreeMap<Reason, u64>,
    /// When the most cars were queuing because of it, and where they stood.
    pub worst_time: Ticks,
    pub worst_queue: Vec<Cell>,
}

/// The site to which a car has lost most of its time since it began to wait for its latest slot. A running
/// majority vote finds that: time lost to any other site takes from the lead.
#[derive(Debug, Clone, Copy)]
struct Blame {
    site: Site,
    lead: u32,
    /// The step that the car was waiting to leave.
    step: usize,
}

impl Blame {
    fn add(&mut self, site: Site, time: u32) {
        if site == self.site || self.lead == 0 {
            (self.site, self.lead) = (site, self.lead.saturating_add(time));
        } else {
            self.lead = self.lead.saturating_sub(time);
        }
    }
}

#[derive(Debug)]
pub(crate) struct DelayLog {
    /// Indexed by [`CarId`].
    blames: Vec<Blame>,
    pub hold_ups: BTreeMap<Site, HoldUp>,
    /// The car that lost the run, and whether it did so at its entrance. If so, all who wait there are watched.
    watched: (CarId, bool),
    was_delayed: bool,
}

impl DelayLog {
    pub fn new(run: &Simulation, car: CarId, at_entrance: bool) -> Self {
        let blames = vec![Blame { site: Site::Demand, lead: 0, step: 0 }; run.world.schedule.trips.len()];
        Self { blames, hold_ups: BTreeMap::new(), watched: (car, at_entrance), was_delayed: false }
    }

    /// Enters the step that `run` has just taken.
    pub fn note(&mut self, run: &Simulation) {
        let (loser, at_entrance) = self.watched;
        let lane = |car: CarId| run.world.schedule.trip(car).lane;
        let mut queues: BTreeMap<Site, Vec<Cell>> = BTreeMap::new();
        let mut is_delayed = false;
        for (key, car, motion) in run.traffic.on_road() {
            let is_watched = if at_entrance {
                motion.is_outside() && lane(car.id) == lane(loser)
            } else {
                car.id == loser
            };
            is_delayed |= is_watched && car.delay(&run.world, motion.position, run.time()) > 0;
            if motion.speed == TOP_SPEED {
                self.blames[car.id.0 as usize].lead = 0;
                continue;
            }
            let site = self.blame(run, key, car);
            if is_watched {
                self.hold_ups.entry(site).or_default().watched += (TOP_SPEED - motion.speed) as u64;
            }
            if motion.speed < QUEUING && run.time().is_multiple_of(COUNT_QUEUES_EVERY) {
                let cell = run.world.network.slot(&run.steps(car)[motion.nearest_step()]).cell;
                queues.entry(site).or_default().push(cell);
            }
        }
        for (site, cells) in queues {
            let hold_up = self.hold_ups.entry(site).or_default();
            if cells.len() >= hold_up.worst_queue.len() {
                (hold_up.worst_time, hold_up.worst_queue) = (run.time(), cells);
            }
        }
        if self.was_delayed && !is_delayed {
            // A queue that has cleared has no part in the next one.
            self.hold_ups.values_mut().for_each(|hold_up| hold_up.watched = 0);
        }
        self.was_delayed = is_delayed;
    }

    /// Brings the blame of a car that is below top speed up to date, and returns its site.
    fn blame(&mut self, run: &Simulation, key: CarKey, car: &Car) -> Site {
        let motion = run.traffic.motion(key);
        let lost = (TOP_SPEED - motion.speed) as u32;
        let site_of = |other: CarId| self.blames[other.0 as usize].site;
        let path = &run.world.network.paths[car.path];
        let blocker = run.traffic.blocker(&run.world, key).filter(|it| it.kind != ObstructionKind::Passing);
        let standing = blocker.filter(|it| run.traffic.stands(it.key)).map(|it| run.traffic.car(it.key));
        let is_watched_alone = self.watched == (car.id, false);
        let charge = match (standing, car.wait) {
            // Where seconds count, so does the wait for a car that nothing has held up to get out of the way.
            (None, Some(Wait::NoRoom(other) | Wait::Queue(other)))
                if is_watched_alone && site_of(other) == Site::Demand =>
            {
                at_line(path, car, Wait::GiveWay(other)).map(|(site, reason)| (site, Some(reason), lost))
            }
            (Some(other), _) => Some((site_of(other.id), None, lost)),
            (_, Some(Wait::NoRoom(other))) => Some((site_of(other), None, lost)),
            // Following a car that is under way settles nothing, where anything else is known.
            (_, Some(Wait::Queue(other))) => Some((site_of(other), None, 0)),
            (_, Some(wait)) => at_line(path, car, wait).map(|(site, reason)| (site, Some(reason), lost)),
            (_, None) => crawl(path, motion).map(|site| (site, Some(Reason::Crawling), lost)),
        };
        let blame = &mut self.blames[car.id.0 as usize];
        if car.wait.is_some() && blame.step != car.granted {
            (blame.step, blame.lead) = (car.granted, 0);
        }
        if let Some((site, reason, time)) = charge {
            blame.add(site, time);
            if let Some(reason) = reason {
                *self.hold_ups.entry(site).or_default().reasons.entry(reason).or_default() += u64::from(time);
            }
        }
        blame.site
    }
}

fn at_line(path: &Path, car: &Car, wait: Wait) -> Option<(Site, Reason)> {
    let passage = path.passage(car.granted)?;
    let site = passage.movement.map_or(Site::Control(passage.cell), |movement| Site::Arm(movement.arm));
    let reason = match wait {
        Wait::Light | Wait::Reaction => Reason::RedLight,
        Wait::Train => Reason::Train,
        Wait::Walkers => Reason::Walkers,
        Wait::Look if passage.has_stop_sign() => Reason::Halting,
        Wait::GiveWay(_) => Reason::GivingWay,
        Wait::Crossing(_) | Wait::Turn(_) if !passage.gives_way_to.is_empty() => Reason::GivingWay,
        _ => Reason::TakingTurns,
    };
    Some((site, reason))
}

/// The arm of the junction that a car is crawling through, or slowing down for.
fn crawl(path: &Path, car: Motion) -> Option<Site> {
    let at = (car.at()..path.steps.len())
        .take(if car.is_braking() { 2 } else { 1 })
        .find(|&at| path.steps[at].slow)?;
    Some(Site::Arm(path.movement(at)?.arm))
}
