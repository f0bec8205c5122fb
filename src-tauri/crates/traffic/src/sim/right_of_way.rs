//! Who goes first at a junction.
//!
//! Cars give way only to cars that are moving, and take turns only behind a car that is sure to get its own.
//! So right of way alone can never bring traffic to a standstill.

use std::collections::BTreeMap;

use super::booking::{Obstruction, ObstructionKind};
use super::motion::{self, CELL};
use super::{Car, Seat, Traffic, Wait, World};
use crate::Ticks;
use crate::network::{LOOKOUT, Passage, Rank, SlotId, Step};

/// A halted driver needs the way to be clear for this long.
const LOOK: Ticks = 10;
/// A driver gives way to cars that could arrive within this many steps.
const GAP: i32 = 30;

type Promises = BTreeMap<SlotId, Seat>;

/// A car's standing at the passage that it is asking for.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Turn {
    since: Option<Ticks>,
    looked: Ticks,
    saw_green: bool,
    /// A green came and went. A turner then goes first in the next one, or oncoming traffic would starve it.
    missed_green: bool,
}

impl Turn {
    pub fn ask(&mut self, time: Ticks) {
        self.since.get_or_insert(time);
    }
}

impl Car {
    fn passage<'a>(&self, world: &'a World) -> &'a Passage {
        let step = &world.network.paths[self.path].steps[self.granted];
        step.passage.as_deref().expect("cars only ask where a passage begins")
    }

    fn rank(&self, world: &World) -> Rank {
        match self.passage(world).rank {
            Rank::GreenTurning if self.turn.missed_green => Rank::GreenStraight,
            rank => rank,
        }
    }
}

impl Traffic {
    /// Answers the cars that asked for a passage in this step: by rank, then in order of arrival.
    pub(super) fn grant_passages(&mut self, world: &World) {
        let mut asking = std::mem::take(&mut self.asking);
        asking.retain(|&seat| self.passes_light(world, seat));
        asking.sort_by_cached_key(|&seat| {
            let car = self.car(seat);
            (car.rank(world), car.turn.since, car.id)
        });
        let mut promised = Promises::new();
        for seat in asking.drain(..) {
            let wait = self.reason_to_wait(world, seat, &mut promised);
            let car = self.car_mut(seat);
            car.wait = wait;
            match wait {
                None => {
                    car.turn = Turn::default();
                    let through = car.passage(world).through;
                    self.book(world, seat, through);
                    self.advance(world, seat);
                }
                Some(Wait::Look) => car.turn.looked += Ticks::from(car.speed == 0 && car.room() == 0),
                Some(Wait::GiveWay(_)) => {}
                Some(_) => car.turn.looked = 0,
            }
        }
        self.asking = asking;
    }

    fn passes_light(&mut self, world: &World, seat: Seat) -> bool {
        let Some(light) = self.car(seat).passage(world).light() else { return true };
        let green = self.lights.is_green(light);
        let car = self.car_mut(seat);
        if green {
            car.turn.saw_green = true;
        } else {
            car.turn.missed_green = car.turn.saw_green;
            car.wait = Some(Wait::Light);
        }
        green
    }

    /// A car that is next in turn has its slots promised to it, so that later cars leave them alone.
    fn reason_to_wait(&self, world: &World, seat: Seat, promised: &mut Promises) -> Option<Wait> {
        let car = self.car(seat);
        let passage = car.passage(world);
        let wanted = world.network.paths[car.path].steps.get(car.booked + 1..=passage.through).unwrap_or(&[]);

        let mut wait = None;
        if let Some(Obstruction { seat: other, kind }) = self.obstruction(world, seat, passage.through) {
            let other = self.car(other).id;
            match kind {
                ObstructionKind::Passing => wait = Some(Wait::Crossing(other)),
                ObstructionKind::Ahead => return Some(Wait::Queue(other)),
                ObstructionKind::Blocking => return Some(Wait::Crossing(other)),
                ObstructionKind::Full => return Some(Wait::NoRoom(other)),
            }
        }
        let rank = car.rank(world);
        if passage.gives_way
            && let Some(other) = wanted.iter().find_map(|step| self.coming(world, seat, step, rank))
        {
            return wait.or(Some(Wait::GiveWay(other.id)));
        }
        if let Some(&first) = wanted.iter().find_map(|step| promised.get(&step.slot)) {
            return wait.or(Some(Wait::Turn(self.car(first).id)));
        }
        let halts = passage.halts || passage.rival_lights.iter().any(|&light| self.lights.is_green(light));
        wait = wait.or((halts && car.turn.looked < LOOK).then_some(Wait::Look));
        if wait.is_some() {
            promised.extend(wanted.iter().map(|step| (step.slot, seat)));
        }
        wait
    }

    /// A moving car that outranks `rank` and could soon enter the slot of `step` from another side.
    fn coming(&self, world: &World, asker: Seat, step: &Step, rank: Rank) -> Option<&Car> {
        let upstream = world.network.slot(step).upstream.iter();
        let holders = upstream.filter_map(|&slot| self.slots[slot as usize].holder());
        holders.filter(|&seat| seat != asker).map(|seat| self.car(seat)).find(|other| {
            let reach = ((other.position + motion::reach(other.speed, GAP)) / CELL) as usize;
            let ahead = world.network.paths[other.path].steps[other.granted..].windows(2);
            other.speed > 0
                && (ahead.take(reach.saturating_sub(other.granted).min(LOOKOUT)))
                    .take_while(|pair| self.lets_through(&pair[0]))
                    .any(|pair| {
                        pair[1].slot == step.slot && pair[1].heading != step.heading && pair[1].rank < rank
                    })
        })
    }

    fn lets_through(&self, step: &Step) -> bool {
        step.passage
            .as_ref()
            .is_none_or(|passage| passage.light().map_or(!passage.halts, |light| self.lights.is_green(light)))
    }
}
