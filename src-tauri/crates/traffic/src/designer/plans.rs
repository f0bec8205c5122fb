//! The first candidates of a search: what it starts from, and the plans that anybody would try.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::annealer::Annealer;
use super::controls::{Controls, Scheme};
use super::judge::{Candidate, Work};
use super::layout::{Layout, Wishes};
use super::router::Way;
use super::timing;
use crate::{Design, Money, Piece};

const SCHEMES: [Scheme; 4] =
    [Scheme::Priority(Piece::Yield), Scheme::AllWay(Piece::Stop), Scheme::Lights, Scheme::Free];

impl Annealer<'_> {
    /// The routes and controls of `start`, with a plain way for each journey that it doesn't serve. There is none if
    /// the router has to look at more than `patience` states.
    pub fn first_candidate(&mut self, start: &Design, patience: u64) -> Option<Candidate> {
        let (site, progress) = (self.tester.site, self.tester.progress);
        let routes = crate::route::routes(site.level, start);
        let served = site.journeys.iter().map(|journey| &routes[journey.route]);
        let ways =
            served.map(|route| if route.is_connected() { route.with_gates(site.level) } else { Way::new() });
        let go_on = |visited| visited < patience && !progress.is_cancelled();
        let ways = self.planner.complete(ways.collect(), go_on)?;
        let bridges = start.roads.iter().filter(|(_, road)| road.bridge).map(|(&cell, _)| cell).collect();
        let layout = self.tester.lay_out(ways, &Wishes { bridges, zebras: start.zebras.clone() });

        let mut controls = Controls { signs: start.all_signs(), signals: start.signals.clone() };
        let used: BTreeSet<_> = layout.ways.iter().flatten().collect();
        let idle: Vec<_> = controls
            .cells()
            .filter(|cell| !used.contains(cell) || layout.design.is_crossing(site.level, *cell))
            .collect();
        idle.into_iter().for_each(|cell| controls.clear(cell));
        Some(self.tester.judge(layout, controls))
    }

    /// Tries `first` with a green wave along each way, and with every junction run in the same way, without
    /// bridges and with all that fit. If none of those wins, it tries direct roads that cross on bridges. On a large
    /// level the annealers would take too long to get round to each junction. Returns all that it tried.
    pub fn standard_plans(&mut self, first: Candidate, until: Work) -> Vec<Candidate> {
        let site = self.tester.site;
        let mut layouts = vec![Arc::clone(&first.layout)];
        layouts.extend(self.with_all_bridges(&first.layout));
        let mut tried = vec![first.clone()];
        for way in first.layout.ways.iter().filter(|_| first.controls.signals.len() > 1) {
            if self.may_work(until / 4) {
                let mut controls = first.controls.clone();
                timing::make_wave(&mut controls.signals, way);
                tried.push(self.tester.judge(Arc::clone(&first.layout), controls));
            }
        }
        let offered = || SCHEMES.into_iter().filter(|scheme| scheme.is_offered(site));
        for (scheme, layout) in
            offered().flat_map(|scheme| layouts.iter().map(move |layout| (scheme, layout)))
        {
            if !self.tester.has_sturdy_winner() && self.may_work(until) {
                tried.push(self.run_alike(Arc::clone(layout), scheme));
            }
        }
        if !self.tester.has_sturdy_winner() && site.offers(Piece::Bridge) && self.may_work(until) {
            let direct = self.tester.lay_out(self.planner.direct(), &Wishes::default());
            if let Some((bridged, scheme)) = self.with_all_bridges(&direct).zip(offered().next()) {
                tried.push(self.run_alike(bridged, scheme));
            }
        }
        tried
    }

    fn run_alike(&mut self, layout: Arc<Layout>, scheme: Scheme) -> Candidate {
        let mut controls = Controls::default();
        layout.junctions.iter().for_each(|junction| controls.install(junction, scheme));
        self.tester.judge(layout, controls)
    }

    /// The same ways with a bridge on every plain crossing, if the level offers bridges and the budget pays for them.
    fn with_all_bridges(&mut self, layout: &Layout) -> Option<Arc<Layout>> {
        let site = self.tester.site;
        let crossings: BTreeSet<_> = layout.crossings.iter().copied().collect();
        let price = (crossings.len() - layout.bridges.len()) as Money * Piece::Bridge.price();
        (site.offers(Piece::Bridge) && layout.cost + price <= site.level.budget)
            .then(|| self.tester.lay_out(layout.ways.clone(), &layout.with_bridges(crossings)))
    }
}
