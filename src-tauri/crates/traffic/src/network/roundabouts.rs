//! Finds the roundabouts that have a sign or a light on some way in.
//!
//! Each way into a roundabout is a junction of its own, and keeping each of those clear is not enough: the ring
//! between them could still fill up and lock. So a control on any way in looks after the whole ring.

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::paths::Visit;
use super::{Network, SlotId};

impl Network {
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

        let mut ways_in: Vec<Visit> = Vec::new();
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
                ways_in.extend(entering);
            }
        }
        for visit in ways_in {
            if let Some(passage) = &mut self.paths[visit.path].steps[visit.line].passage {
                passage.enters_roundabout = true;
            }
        }
    }
}
