//! The bridges, signs and lights of a draft.

use std::cmp::Reverse;
use std::sync::Arc;

use super::Drafter;
use super::estimate::CONTROL;
use super::troubles::{Trouble, lateness};
use crate::designer::controls::{Controls, Scheme};
use crate::designer::layout::{Layout, Wishes};
use crate::designer::site::Site;
use crate::designer::timing;
use crate::junction::Junction;
use crate::{Money, Piece};

/// For a junction that is too quiet for lights, the first of these that the level offers.
const QUIET: [Scheme; 3] = [Scheme::Priority(Piece::Yield), Scheme::AllWay(Piece::Stop), Scheme::Lights];

fn quiet_scheme(site: &Site) -> Scheme {
    QUIET.into_iter().find(|scheme| scheme.is_offered(site)).unwrap_or(Scheme::Free)
}

fn cars_a_minute(junction: &Junction) -> u64 {
    junction.approaches.iter().map(|approach| approach.per_hour).sum::<u64>() / 60
}

impl Drafter<'_> {
    /// Builds for the ways, with bridges on as many of the most strained crossings as `budget` pays for, lights at the
    /// busy junctions and signs at the others.
    pub(super) fn furnish(&mut self, budget: Money) -> Option<(Arc<Layout>, Controls)> {
        let site = self.tester.site;
        let bare = self.tester.lay_out(self.ways.clone(), &Wishes::default());
        let mut crossings = if site.offers(Piece::Bridge) { bare.crossings.clone() } else { Vec::new() };
        crossings.sort_by_key(|&cell| Reverse(self.estimate.strain_at(cell)));
        let conflicts: usize = bare.junctions.iter().map(|junction| junction.cells.len()).sum();
        let spare = budget - bare.cost - conflicts as Money * Money::from(CONTROL);
        crossings.truncate((spare.max(0) / (Piece::Bridge.price() - Money::from(CONTROL))) as usize);
        let layout = self.tester.lay_out(bare.ways.clone(), &bare.with_bridges(crossings));

        let mut controls = Controls::default();
        layout.junctions.iter().for_each(|junction| controls.install(junction, quiet_scheme(site)));
        let busy = self.dice.pick(&[14, 20, 26]);
        let mut junctions: Vec<&Junction> =
            layout.junctions.iter().filter(|it| cars_a_minute(it) >= busy).collect();
        junctions.sort_by_key(|it| Reverse(it.cells.iter().map(|&cell| self.estimate.strain_at(cell)).max()));
        let stretch = self.dice.pick(&[100, 140, 180]);
        for junction in junctions.into_iter().filter(|_| site.offers(Piece::Light)) {
            let lit = with_lights(&controls, junction, stretch);
            if layout.cost + lit.cost() <= budget {
                controls = lit;
            }
        }
        controls.keep_to(site);
        (layout.cost + controls.cost() <= budget).then_some((layout, controls))
    }

    /// `controls` with a change at the junction that is nearest to one of the troubles.
    pub(super) fn changed_controls(
        &mut self,
        layout: &Layout,
        controls: &Controls,
        troubles: &[Trouble],
    ) -> Controls {
        let site = self.tester.site;
        let mut left = self.dice.below(lateness(troubles).min(u64::from(u32::MAX)) as usize) as u64;
        let is_drawn = |trouble: &&Trouble| left.checked_sub(trouble.cars).map(|rest| left = rest).is_none();
        let trouble = troubles.iter().find(is_drawn).expect("the draw is below the sum");
        // A queue often has its cause before its head: at the first junction that its cars meet.
        let place = if self.dice.chance(80) { trouble.cell } else { trouble.entrance };
        let distance =
            |&index: &usize| layout.junctions[index].cells.iter().map(|it| it.steps_to(place)).min();
        let mut changed = controls.clone();
        let Some(index) = (0..layout.junctions.len()).min_by_key(distance) else { return changed };
        let junction = &layout.junctions[index];
        match self.dice.below(10) {
            0..=2 if site.offers(Piece::Light) => {
                changed = with_lights(controls, junction, self.dice.pick(&[70, 100, 140, 200, 280]));
            }
            3 => changed.install_varied(junction, quiet_scheme(site), &mut self.dice),
            _ => {}
        }
        if changed == *controls {
            changed.vary(site, layout, index, &mut self.dice);
        }
        changed.keep_to(site);
        changed
    }
}

/// `controls` with an adaptive signal at `junction`, whose greens are `stretch` percent of the usual.
fn with_lights(controls: &Controls, junction: &Junction, stretch: i32) -> Controls {
    let mut lit = controls.clone();
    lit.install(junction, Scheme::Lights);
    let is_here = |cell| junction.approaches.iter().any(|approach| approach.cell == cell);
    if let Some(signal) = lit.signals.last_mut().filter(|it| it.lights.iter().copied().all(is_here)) {
        signal.adaptive = true;
        timing::stretch(signal, stretch);
    }
    lit
}
