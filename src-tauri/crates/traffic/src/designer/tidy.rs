//! The last step of a search: taking off whatever the winner can do without.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::annealer::Annealer;
use super::controls::{Controls, Scheme};
use super::judge::{Candidate, Work};
use super::record::Record;
use super::site::Site;
use super::timing::LONG_GREEN;
use crate::grid::passes;

impl Annealer<'_> {
    /// Tries every simplification of the best candidate in turn, until none is a gain or `work` is done.
    pub fn tidy(&mut self, record: &mut Record, work: Work) {
        record.take_in(&mut [&mut self.tester]);
        let until = self.work() + record.work + work;
        while let Some(best) = record.best.clone() {
            let until = until.saturating_sub(record.work);
            for controls in simpler_controls(self.tester.site, &best) {
                if self.may_work(until) {
                    self.tester.judge(Arc::clone(&best.layout), controls);
                }
            }
            let turns =
                best.layout.ways.iter().flat_map(|way| passes(way)).filter(|(_, into, out)| into != out);
            for bend in turns.map(|(cell, ..)| cell).collect::<BTreeSet<_>>() {
                if self.may_work(until) {
                    self.straighten(&best, bend);
                }
            }
            if self.tester.finds.is_empty() {
                return;
            }
            record.take_in(&mut [&mut self.tester]);
        }
    }
}

fn simpler_controls(site: &Site, candidate: &Candidate) -> Vec<Controls> {
    let Candidate { layout, controls: own, .. } = candidate;
    let mut simpler: Vec<Controls> = Vec::new();
    let mut add = |change: &dyn Fn(&mut Controls)| {
        let mut controls = own.clone();
        change(&mut controls);
        simpler.extend((controls.cost() <= own.cost()).then_some(controls));
    };
    own.cells().for_each(|cell| add(&|controls| controls.clear(cell)));
    for index in 0..own.signals.len() {
        add(&|controls| controls.signals[index].offset = 0);
        add(&|controls| {
            let phases = controls.signals[index].phases.iter_mut();
            phases.for_each(|phase| phase.duration = phase.duration.min(LONG_GREEN));
        });
    }
    for junction in &layout.junctions {
        let schemes = Scheme::ALL.into_iter().filter(|scheme| scheme.is_offered(site));
        schemes.for_each(|scheme| add(&|controls| controls.install(junction, scheme)));
    }
    simpler
}
