//! Cuts the paths into passages, and works out where their cars crawl and give way.

use super::paths::Visit;
use super::{ArmId, GATE, LOOKOUT, Movement, Network, Passage, Priority, Rank, Slot};
use crate::Direction;

/// The movements that enter one slot, each with its heading there.
type Streams = Vec<(Direction, Movement)>;

impl Passage {
    fn new(from: &Slot, through: usize, movement: Option<Movement>) -> Box<Self> {
        Box::new(Self {
            cell: from.cell,
            control: from.control,
            through,
            movement,
            gives_way_to: Vec::new(),
            turns_across: false,
            enters_roundabout: false,
            ring: None,
            crossings: Vec::new(),
        })
    }
}

fn add_once(arms: &mut Vec<ArmId>, arm: ArmId) {
    if let Err(place) = arms.binary_search(&arm) {
        arms.insert(place, arm);
    }
}

impl Network {
    pub(super) fn mark_passages(&mut self, visits: &[Visit]) {
        let mut controlled = self.controlled_junctions();
        for visit in visits.iter().filter(|visit| !self.crossings_of(visit).is_empty()) {
            controlled[self.arm(visit.movement.arm).junction as usize] = true;
        }
        let (controlled, free): (Vec<Visit>, Vec<Visit>) =
            visits.iter().partition(|visit| controlled[self.arm(visit.movement.arm).junction as usize]);
        self.mark_controls();
        free.iter().for_each(|visit| self.cross_slot_by_slot(visit));
        let streams = self.streams(&controlled);
        controlled.iter().for_each(|visit| self.cross_in_one(visit, &streams));
        controlled.iter().for_each(|visit| self.make_room_for_tail(visit));
        self.find_lookouts(&controlled);
    }

    /// Every sign and light governs the cars that leave its cell, at a junction or not.
    fn mark_controls(&mut self) {
        for path in &mut self.paths {
            for at in GATE..path.steps.len() - 1 {
                let here = &self.slots[path.steps[at].slot as usize];
                if here.control.is_some() {
                    path.set_passage(at, Some(Passage::new(here, at + 1, None)));
                }
            }
        }
    }

    /// Without a control, drivers crawl and pull in whenever the next slot is free.
    fn cross_slot_by_slot(&mut self, visit: &Visit) {
        for at in visit.from..visit.to {
            let steps = &self.paths[visit.path].steps;
            let (here, next) = (self.slot(&steps[at]), self.slot(&steps[at + 1]));
            let (is_inside, is_met) = (next.conflict, next.is_met());
            if is_inside {
                let line = if at == visit.from { visit.line } else { at };
                let passage = Passage::new(here, at + 1, Some(visit.movement));
                self.paths[visit.path].set_passage(line, Some(passage));
            }
            if is_inside && is_met {
                self.crawl_over(visit.path, at + 1);
            }
        }
    }

    /// With one, they enter only when they can get all the way through.
    fn cross_in_one(&mut self, visit: &Visit, streams: &[Streams]) {
        let own = visit.movement;
        let mut passage =
            Passage::new(self.slot(&self.paths[visit.path].steps[visit.from]), visit.to, Some(own));
        for at in visit.from + 1..=visit.to {
            let step = &self.paths[visit.path].steps[at];
            let heading = step.heading;
            for &(_, other) in streams[step.slot as usize].iter().filter(|stream| stream.0 != heading) {
                match own.priority_over(other) {
                    Priority::GivesWay => {
                        add_once(&mut passage.gives_way_to, other.arm);
                        passage.turns_across |= other.rank == own.rank;
                    }
                    Priority::TakesTurns => {
                        add_once(&mut self.arms[own.arm as usize].takes_turns_with, other.arm);
                        if own.rank == Rank::Unsigned {
                            self.crawl_over(visit.path, at);
                        }
                    }
                    Priority::Has | Priority::FirstCome => {}
                }
            }
        }
        passage.crossings = self.crossings_of(visit);
        // A sign or a light on the way would hold cars on the crossing.
        let last_ignored = if passage.crossings.is_empty() { visit.from } else { visit.to - 1 };
        let path = &mut self.paths[visit.path];
        (visit.from..=last_ignored).for_each(|at| path.set_passage(at, None));
        path.set_passage(visit.line, Some(passage));
    }

    /// A long vehicle needs one slot more to be out of the junction. If the next line comes first, its tail stays in.
    fn make_room_for_tail(&mut self, visit: &Visit) {
        let path = &mut self.paths[visit.path];
        if path.length > 1 && !path.steps[visit.to].is_line && visit.to + 1 < path.steps.len() {
            path.passages[visit.line].iter_mut().for_each(|passage| passage.through += 1);
        }
    }

    fn crawl_over(&mut self, path: usize, at: usize) {
        let steps = &mut self.paths[path].steps;
        (steps[at - 1].slow, steps[at].slow) = (true, true);
        self.slots[steps[at].slot as usize].crawled = true;
    }

    /// For each slot.
    fn streams(&self, visits: &[Visit]) -> Vec<Streams> {
        let mut streams = vec![Streams::new(); if visits.is_empty() { 0 } else { self.slots.len() }];
        for visit in visits {
            let steps = &self.paths[visit.path].steps[visit.from + 1..=visit.to];
            for step in steps.iter().filter(|step| self.slot(step).conflict) {
                let (streams, stream) = (&mut streams[step.slot as usize], (step.heading, visit.movement));
                if !streams.contains(&stream) {
                    streams.push(stream);
                }
            }
        }
        streams
    }

    fn find_lookouts(&mut self, visits: &[Visit]) {
        let mut is_watched = vec![false; self.arms.len()];
        for visit in visits {
            let passage = self.paths[visit.path].passage(visit.line).into_iter();
            passage.flat_map(|it| &it.gives_way_to).for_each(|&arm| is_watched[arm as usize] = true);
        }
        for visit in visits.iter().filter(|visit| is_watched[visit.movement.arm as usize]) {
            let seen = &self.paths[visit.path].steps[visit.line + 1 - LOOKOUT..=visit.line];
            let lookout = &mut self.arms[visit.movement.arm as usize].lookout;
            for step in seen.iter().rev() {
                if !lookout.contains(&step.slot) {
                    lookout.push(step.slot);
                }
            }
        }
    }
}
