//! The filters and zebra crossings that a set of ways needs.

use std::collections::BTreeSet;

use super::router::Way;
use super::site::Site;
use crate::route::routes;
use crate::walkers::{PACE, cheapest_walk, walks};
use crate::{Cell, Design, Filter, Flow, Piece};

/// More would cost more than they could gain, and take long to find.
const MOST_FILTERS: usize = 8;

/// Puts up filters where cars would leave their ways for shorter ones, as far as they can be told from the others.
pub(super) fn close_short_cuts(site: &Site, ways: &[Way], design: &mut Design) {
    while site.offers(Piece::Filter) && design.filters.len() < MOST_FILTERS {
        let routes = routes(site.level, design);
        let found = site.journeys.iter().zip(ways).find_map(|(journey, way)| {
            let mut astray = routes[journey.route]
                .cells
                .iter()
                .filter(|cell| !way.contains(cell) && !design.filters.contains_key(cell));
            astray.find_map(|&cell| {
                Some((cell, filter_against(site, ways, cell, &site.level.flows[journey.flow])?))
            })
        });
        let Some((cell, filter)) = found else { return };
        design.filters.insert(cell, filter);
    }
}

/// A filter for `cell` that keeps `barred` out, and lets through all whose ways lead over it.
fn filter_against(site: &Site, ways: &[Way], cell: Cell, barred: &Flow) -> Option<Filter> {
    let flows = &site.level.flows;
    let users = site.journeys.iter().zip(ways).filter(|(_, way)| way.contains(&cell));
    let mut users: Vec<&Flow> = users.map(|(journey, _)| &flows[journey.flow]).collect();
    if users.is_empty() {
        // A filter has to name somebody.
        users.extend(flows.iter().rfind(|flow| flow.color.rgb != barred.color.rgb));
    }
    let (alike, others): (Vec<&Flow>, Vec<&Flow>) =
        users.iter().partition(|flow| flow.color.rgb == barred.color.rgb);
    let filter = Filter::new(others.iter().map(|flow| flow.color.rgb), alike.iter().map(|flow| flow.kind));
    (!filter.is_empty() && !filter.admits(barred)).then_some(filter)
}

/// Lays those of `wished` that walkers will use, and as few more zebra crossings as give all of them a way.
pub(super) fn lay_zebras(site: &Site, wished: &BTreeSet<Cell>, design: &mut Design) {
    let level = site.level;
    if level.walkers.is_empty() || !site.offers(Piece::Zebra) {
        return;
    }
    design.zebras = wished.iter().copied().filter(|&cell| design.suits_zebra(level, cell)).collect();
    for walkers in level.walkers.iter().filter(|it| it.count > 0) {
        let is_new = |cell: &Cell| design.roads.contains_key(cell) && !design.zebras.contains(cell);
        let toll = |cell| {
            if is_new(&cell) { design.suits_zebra(level, cell).then_some(1000 * PACE) } else { Some(PACE) }
        };
        let new: Vec<Cell> =
            cheapest_walk(level, walkers, toll).into_iter().flatten().filter(is_new).collect();
        design.zebras.extend(new);
    }
    let walked: BTreeSet<Cell> = walks(level, design).into_iter().flat_map(|walk| walk.cells).collect();
    design.zebras.retain(|cell| walked.contains(cell));
}
