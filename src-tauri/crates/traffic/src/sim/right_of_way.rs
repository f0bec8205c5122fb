//! Who goes first at a junction.
//!
//! Cars give way only to cars that are moving, and take turns only behind a car that is sure to get its own.
//! So right of way alone can never bring traffic to a standstill.

use super::booking::{Obstruction, ObstructionKind, PackedKey};
use super::{Car, CarKey, Motion, Traffic, Wait, World};
use crate::Ticks;
use crate::network::{LightId, Movement, Passage, Priority, Rank, SlotId};
use crate::time::TICKS_PER_SECOND;

/// A halted driver needs the way to be clear for this long.
const LOOK: Ticks = TICKS_PER_SECOND;
/// A driver that has stood first in line for this long, other than at a red, is let in.
pub(crate) const LONGEST_WAIT: Ticks = 45 * TICKS_PER_SECOND;

/// A car's standing at the passage that it is asking for.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Turn {
    since: Option<Ticks>,
    stood: Ticks,
    looked: Ticks,
    /// For a car that a red has held: how much green it has yet to see before it pulls away.
    reaction: Option<u8>,
    saw_green: bool,
    /// A green came and went. A turner then goes first in the next one, since it blocks its lane.
    missed_green: bool,
    /// It has had to wait for an equal that crosses its way, so the two take turns.
    met_equal: bool,
}

impl Turn {
    pub fn is_let_in(self) -> bool {
        self.stood >= LONGEST_WAIT
    }
}

/// Slots that are kept for a car that is next in turn, so that later cars leave them alone.
#[derive(Debug, Clone)]
pub(super) struct Promises {
    /// For each slot.
    to: Vec<Option<PackedKey>>,
    slots: Vec<SlotId>,
}

impl Promises {
    pub fn new(slots: usize) -> Self {
        Self { to: vec![None; slots], slots: Vec::new() }
    }

    fn make(&mut self, slot: SlotId, key: CarKey) {
        self.to[slot as usize] = Some(PackedKey::new(key));
        self.slots.push(slot);
    }

    fn clear(&mut self) {
        self.slots.drain(..).for_each(|slot| self.to[slot as usize] = None);
    }
}

/// A car that asks for a passage.
#[derive(Debug, Clone, Copy)]
pub(super) struct Request {
    place_in_order: u64,
    key: CarKey,
}

impl Car {
    pub(super) fn passage<'a>(&self, world: &'a World) -> &'a Passage {
        world.network.paths[self.path].passage(self.granted).expect("cars only ask where a passage begins")
    }

    fn must_halt(&self, passage: &Passage) -> bool {
        passage.has_stop_sign() || (self.turn.met_equal && passage.rank() != Rank::Unsigned)
    }

    /// The lowest goes first. It is one number because requests are sorted in every step.
    fn place_in_order(&self, passage: &Passage, since: Ticks) -> u64 {
        let turn = self.turn;
        let lets_oncoming_go = passage.turns_across && !turn.missed_green && !turn.met_equal;
        let rank =
            if turn.is_let_in() { 0 } else { 1 + 2 * passage.rank() as u64 + u64::from(lets_oncoming_go) };
        let turns = passage.movement.is_some_and(Movement::turns);
        rank << 60 | u64::from(since) << 28 | u64::from(turns) << 27 | u64::from(self.id.0)
    }
}

const _: () = assert!(crate::level::MAX_CARS <= 1 << 27);

impl Traffic {
    /// Has a car ask for the passage that begins where its hold ends, unless a light or a crossing holds it.
    pub(super) fn ask(&mut self, world: &World, key: CarKey) {
        let time = self.time;
        let car = self.car_mut(key);
        let (passage, since) = (car.passage(world), *car.turn.since.get_or_insert(time));
        if passage.light().is_some_and(|light| !self.heed_light(world, key, light)) {
            return;
        }
        match self.reason_not_to_cross(world, key, passage) {
            Some(Wait::Train) => self.refuse(key, Wait::Train),
            Some(wait) => self.hold_back(world, key, wait),
            None => self
                .requests
                .push(Request { place_in_order: self.car(key).place_in_order(passage, since), key }),
        }
    }

    /// Answers the cars that asked for a passage in this step.
    pub(super) fn grant_passages(&mut self, world: &World) {
        let mut requests = std::mem::take(&mut self.requests);
        requests.sort_unstable_by_key(|request| request.place_in_order);
        for Request { key, .. } in requests.drain(..) {
            let wait = self.reason_to_wait(world, key);
            match wait.or_else(|| self.keep_roundabout_moving(world, key)) {
                Some(wait) => self.hold_back(world, key, wait),
                None => {
                    let car = self.car_mut(key);
                    car.turn = Turn::default();
                    let through = car.passage(world).through;
                    self.book(world, key, through);
                    self.advance(world, key);
                }
            }
        }
        self.promises.clear();
        self.requests = requests;
    }

    /// Says whether the car's light lets it go on. An amber does if the car is under way, and will be over the line
    /// before the red.
    fn heed_light(&mut self, world: &World, key: CarKey, light: LightId) -> bool {
        let motion @ Motion { speed, room, .. } = self.motion(key);
        let is_over_before = |red| speed > 0 && self.time + (motion.time_to_drive(room + 1) as Ticks) < red;
        let green = self.lights.is_green(light) || self.lights.amber_ends(light).is_some_and(is_over_before);
        let car = self.car_mut(key);
        if green {
            car.turn.saw_green = true;
        } else {
            (car.turn.missed_green, car.turn.met_equal) = (car.turn.saw_green, false);
            if room == 0 {
                car.turn.reaction.get_or_insert(world.schedule.trip(car.id).reaction);
            }
            self.refuse(key, Wait::Light);
        }
        green
    }

    fn hold_back(&mut self, world: &World, key: CarKey, wait: Wait) {
        let Motion { speed, room, .. } = self.motion(key);
        self.refuse(key, wait);
        let car = self.car_mut(key);
        car.turn.stood += Ticks::from(speed == 0);
        match wait {
            Wait::Look => car.turn.looked += Ticks::from(speed == 0 && room == 0),
            Wait::GiveWay(_) => {}
            _ => car.turn.looked = 0,
        }
        if let Some(reaction @ 1..) = &mut car.turn.reaction {
            *reaction -= 1;
            // However short the greens are, this car will move.
            self.last_move = self.time + 1;
        }
        let car = self.car(key);
        if car.turn.is_let_in() && matches!(wait, Wait::Walkers | Wait::Look | Wait::Reaction) {
            let steps = &world.network.paths[car.path].steps;
            car.passage(world).crossings.iter().for_each(|&(at, _)| self.walkers.cede(steps[at].slot));
        }
    }

    fn reason_to_wait(&mut self, world: &World, key: CarKey) -> Option<Wait> {
        let car = self.car(key);
        let passage = car.passage(world);
        let wanted = world.network.paths[car.path].steps.get(car.booked + 1..=passage.through).unwrap_or(&[]);

        let mut passing = None;
        if let Some(Obstruction { key: other, step, kind }) = self.obstruction(world, key, passage.through) {
            let id = self.car(other).id;
            match kind {
                ObstructionKind::Passing => passing = Some((other, step - 1)),
                ObstructionKind::Ahead => return Some(Wait::Queue(id)),
                ObstructionKind::Blocking => return Some(Wait::Crossing(id)),
                ObstructionKind::Full => return Some(Wait::NoRoom(id)),
            }
        }
        let mut wait = passing.map(|(other, _)| Wait::Crossing(self.car(other).id));
        let coming = (!passage.gives_way_to.is_empty() && !car.turn.is_let_in())
            .then(|| self.coming(world, key, car.turn.missed_green))
            .flatten();
        let promise = wanted.iter().find_map(|step| self.promises.to[step.slot as usize]);
        let before = promise.map(|first| (first.get(), self.car(first.get()).granted));

        if let Some(other) = coming {
            wait = wait.or(Some(Wait::GiveWay(other)));
        } else if let Some((first, _)) = before {
            let first = self.car(first);
            let is_let_in = first.turn.is_let_in();
            wait = wait.or(Some(if is_let_in { Wait::LetIn(first.id) } else { Wait::Turn(first.id) }));
        } else {
            wait = wait.or(car.turn.reaction.is_some_and(|left| left > 0).then_some(Wait::Reaction));
            wait = wait.or((car.must_halt(passage) && car.turn.looked < LOOK).then_some(Wait::Look));
            if wait.is_some() {
                wanted.iter().for_each(|step| self.promises.make(step.slot, key));
            }
        }
        if passing
            .into_iter()
            .chain(before)
            .any(|(other, at)| self.is_crossing_equal(world, passage, other, at))
        {
            self.car_mut(key).turn.met_equal = true;
        }
        wait
    }

    /// Whether the car `key`, on the movement that it began by step `at`, takes turns with those of `passage`.
    fn is_crossing_equal(&self, world: &World, passage: &Passage, key: CarKey, at: usize) -> bool {
        let network = &world.network;
        passage.movement.zip(network.paths[self.car(key).path].movement(at)).is_some_and(|(own, other)| {
            let light = network.arm(other.arm).control.and_then(|control| control.light());
            own.priority_over(other) == Priority::TakesTurns
                && light.is_none_or(|light| self.lights.is_green(light))
        })
    }

    /// A car that is otherwise free to go doesn't take the last place on a roundabout.
    fn keep_roundabout_moving(&mut self, world: &World, key: CarKey) -> Option<Wait> {
        let passage = self.car(key).passage(world);
        let first = match &passage.ring {
            Some(ring) => self.would_crowd_ring(world, key, ring)?,
            None => {
                passage.enters_roundabout.then(|| self.would_close_ring(world, key, passage.through))??
            }
        };
        Some(Wait::NoRoom(self.car(first).id))
    }
}
