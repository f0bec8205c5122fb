//! Finds the roundabouts that have a sign or a light on some way in.
//!
//! Each way into a roundabout is a junction of its own, and keeping each of those clear is not enough: the ring
//! between them could still fill up and lock. So a control on any way in looks after the whole ring.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::paths::Visit;
use super::{Network, SlotId};

/// How much a roundabout holds. Long vehicles can lock it with gaps left, so it is kept further from full for them.
#[derive(Debug)]
pub(crate) struct Ring {
    pub slots: BTreeSet<SlotId>,
    /// To lock, it takes at least this many vehicles, and this many cells of them.
    pub vehicles: usize,
    pub cells: usize,
}

impl Network {
    /// `legs` are pairs of visits in a row, between which cars are on the ring. There is none without long vehicles.
    fn ring_for_long_vehicles(&self, legs: &[&[Visit]]) -> Option<Arc<Ring>> {
        legs.iter().find(|leg| self.paths[leg[0].path].length > 1)?;
        let (mut slots, mut roads) = (BTreeSet::new(), BTreeMap::new());
        for leg in legs {
            let (steps, first, last) = (&self.paths[leg[0].path].steps, leg[0].to, leg[1].from);
            slots.extend(steps[first..=last].iter().map(|step| step.slot));
            // A road may have a free slot and still be too full for the vehicle that waits for it.
            roads.insert(steps[first].slot, (last - first).max(1));
        }
        Some(Arc::new(Ring { slots, vehicles: roads.len(), cells: roads.values().sum() }))
    }

    pub(super) fn mark_roundabouts(&mut self, visits: &[Visit]) {
        if self.arms.iter().all(|arm| arm.control.is_none()) {
            return;
        }
        // A node is a road that leads out of a junction. An edge says that cars drive from one on to the other.
        let road = |visit: &Visit| self.paths[visit.path].steps[visit.to].slot;
        let came_by = |index: usize| {
            visits[..index].last().filter(|before| before.path == visits[index].path).map(road)
        };
        let edges = (0..visits.len()).filter_map(|index| Some((came_by(index)?, road(&visits[index]))));
        let roads: DiGraphMap<SlotId, ()> = DiGraphMap::from_edges(edges);

        let mut ways_in = Vec::new();
        for mut ring in kosaraju_scc(&roads).into_iter().filter(|ring| ring.len() > 1) {
            ring.sort_unstable();
            let is_on_ring = |road: &SlotId| ring.binary_search(road).is_ok();
            // Where cars can go round in more than one way, it is a town.
            if ring.iter().any(|&road| roads.neighbors(road).filter(is_on_ring).count() > 1) {
                continue;
            }
            let enters = |&index: &usize| {
                is_on_ring(&road(&visits[index])) && !came_by(index).as_ref().is_some_and(is_on_ring)
            };
            let entering: Vec<Visit> = (0..visits.len()).filter(enters).map(|index| visits[index]).collect();
            if entering.iter().any(|visit| self.arm(visit.movement.arm).control.is_some()) {
                let legs =
                    visits.windows(2).filter(|leg| leg[0].path == leg[1].path && is_on_ring(&road(&leg[0])));
                let ring = self.ring_for_long_vehicles(&Vec::from_iter(legs));
                ways_in.extend(entering.into_iter().map(|visit| (visit, ring.clone())));
            }
        }
        for (visit, ring) in ways_in {
            if let Some(passage) = &mut self.paths[visit.path].passages[visit.line] {
                (passage.enters_roundabout, passage.ring) = (true, ring);
            }
        }
    }
}
