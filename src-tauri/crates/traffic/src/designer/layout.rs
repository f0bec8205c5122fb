//! A layout: the roads, arrows, bridges and markings that a set of ways needs, and the junctions that they form.

use std::collections::{BTreeMap, BTreeSet};

use super::markings::{close_short_cuts, lay_zebras};
use super::router::Way;
use super::site::{Ground, Site};
use crate::design::ROAD_PRICE;
use crate::grid::passes;
use crate::junction::Junction;
use crate::network::Network;
use crate::route::routes;
use crate::{Cell, Design, Direction, Directions, Money, Road};

#[derive(Debug)]
pub(super) struct Layout {
    /// For each journey, the way that its cars really take.
    pub ways: Vec<Way>,
    /// The bridges that must be paid for.
    pub bridges: BTreeSet<Cell>,
    /// Cells where ways cross one another or a railway and none turns, so that a bridge would fit.
    pub crossings: Vec<Cell>,
    /// Without signs and signals.
    pub design: Design,
    pub cost: Money,
    pub junctions: Vec<Junction>,
    /// For each junction and each of its approaches, the journeys that come that way. By this an approach
    /// is known again after it has moved.
    pub users: Vec<Vec<Vec<usize>>>,
    pub bends: usize,
    /// How many steps between two cells are driven in both directions.
    pub head_on: usize,
}

/// What a layout is to have where it fits, besides what its ways need.
#[derive(Debug, Clone, Default, Hash)]
pub(super) struct Wishes {
    pub bridges: BTreeSet<Cell>,
    pub zebras: BTreeSet<Cell>,
}

/// How ways leave a cell.
#[derive(Default)]
struct Exits {
    ways: Directions,
    turn: bool,
    over_railway: bool,
}

impl Exits {
    fn is_crossing(&self) -> bool {
        !self.turn
            && (self.over_railway || self.ways.iter().any(|way| self.ways.contains(way.turned_right())))
    }
}

fn exits(site: &Site, ways: &[Way]) -> BTreeMap<Cell, Exits> {
    let mut cells: BTreeMap<Cell, Exits> = BTreeMap::new();
    for way in ways {
        for (cell, into, out) in passes(way) {
            let exits = cells.entry(cell).or_default();
            exits.ways.insert(out);
            exits.turn |= into != out;
            exits.over_railway = site.level.railway_at(cell).is_some();
        }
        if let Some(&end) = way.last().filter(|&&end| site.level.contains(end)) {
            cells.entry(end).or_default();
        }
    }
    cells
}

/// Where these ways would cross, before any car has taken a short cut.
pub(super) fn planned_crossings(site: &Site, ways: &[Way]) -> impl Iterator<Item = Cell> + use<> {
    exits(site, ways).into_iter().filter(|(_, exits)| exits.is_crossing()).map(|(cell, _)| cell)
}

/// Arrows go only where some car turns. Elsewhere they would offer turns that nobody meant.
fn pave(site: &Site, exits: &BTreeMap<Cell, Exits>, bridges: &BTreeSet<Cell>) -> Design {
    let mut design = site.level.blank_design();
    for (cell, exits) in exits {
        let road: &mut Road = design.roads.entry(*cell).or_default();
        road.bridge |= exits.is_crossing() && bridges.contains(cell);
        if !road.bridge && (exits.turn || !road.arrows.is_empty()) {
            road.arrows = road.arrows.union(exits.ways);
        }
    }
    design
}

/// The ways that cars take on the roads for `ways`, which may open short cuts.
pub(super) fn driven(site: &Site, ways: &[Way]) -> Vec<Way> {
    let routes = routes(site.level, &pave(site, &exits(site, ways), &BTreeSet::new()));
    site.journeys.iter().map(|journey| routes[journey.route].with_gates(site.level)).collect()
}

fn head_on(exits: &BTreeMap<Cell, Exits>) -> usize {
    let leaves = |cell: Cell, way: Direction| exits.get(&cell).is_some_and(|it| it.ways.contains(way));
    let steps = exits.keys().flat_map(|&cell| [(cell, Direction::Right), (cell, Direction::Down)]);
    steps.filter(|&(cell, way)| leaves(cell, way) && leaves(cell.step(way), way.opposite())).count()
}

/// The price of the road under these ways, which is far quicker to find than their layout.
pub(super) fn paving_cost(site: &Site, ways: &[Way]) -> Money {
    let mut paved = vec![false; site.ground.len()];
    let is_new =
        |&index: &usize| site.ground[index] == Ground::Open && !std::mem::replace(&mut paved[index], true);
    ways.iter().flatten().map(|&cell| site.index(cell)).filter(is_new).count() as Money * ROAD_PRICE
}

impl Layout {
    /// Builds for `ways`, with the `wishes` that fit. Cars take any short cut that this opens and no filter can
    /// close, and what they then leave unused is not built.
    pub fn new(site: &Site, mut ways: Vec<Way>, Wishes { bridges, zebras }: &Wishes) -> Self {
        let level = site.level;
        let mut retries = 3;
        let (exits, design, network) = loop {
            let exits = exits(site, &ways);
            let mut design = pave(site, &exits, bridges);
            close_short_cuts(site, &ways, &mut design);
            lay_zebras(site, zebras, &mut design);
            let network = Network::new(level, &design);
            let driven: Vec<Way> =
                site.journeys.iter().map(|journey| network.routes[journey.route].with_gates(level)).collect();
            if driven == ways || retries == 0 {
                break (exits, design, network);
            }
            (ways, retries) = (driven, retries - 1);
        };

        let is_given = |cell: Cell| site.ground[site.index(cell)] == Ground::PrebuiltBridge;
        let crossings: Vec<Cell> = (exits.iter())
            .filter(|(cell, exits)| exits.is_crossing() && !is_given(**cell))
            .map(|(&cell, _)| cell)
            .collect();
        let junctions = network.junctions(level);
        Self {
            bridges: crossings.iter().copied().filter(|cell| bridges.contains(cell)).collect(),
            crossings,
            cost: design.cost(level),
            users: users(&ways, &junctions),
            bends: exits.values().filter(|exits| exits.turn).count(),
            head_on: head_on(&exits),
            ways,
            design,
            junctions,
        }
    }

    /// What it has.
    pub fn wishes(&self) -> Wishes {
        self.with_bridges(self.bridges.iter().copied())
    }

    /// What it has, with other bridges.
    pub fn with_bridges(&self, bridges: impl IntoIterator<Item = Cell>) -> Wishes {
        Wishes { bridges: bridges.into_iter().collect(), zebras: self.design.zebras.clone() }
    }
}

fn users(ways: &[Way], junctions: &[Junction]) -> Vec<Vec<Vec<usize>>> {
    let approaches = junctions.iter().flat_map(|junction| &junction.approaches);
    let mut users: BTreeMap<Cell, Vec<usize>> =
        approaches.map(|approach| (approach.cell, Vec::new())).collect();
    for (journey, way) in ways.iter().enumerate() {
        for cell in way {
            if let Some(users) = users.get_mut(cell) {
                users.push(journey);
            }
        }
    }
    let of = |junction: &Junction| junction.approaches.iter().map(|it| users[&it.cell].clone()).collect();
    junctions.iter().map(of).collect()
}
