//! Reasons why no design at all can win a level. Each must be sound: a doubt means no proof.

use std::collections::BTreeSet;

use greenwave_words::{Message, message};

use super::Progress;
use super::router::{Penalties, Router};
use super::site::{Ground, Site};
use crate::design::ROAD_PRICE;
use crate::network::GATE;
use crate::sim::PATIENCE;
use crate::sim::motion::CELL_TIME;
use crate::{Cell, Money, Ticks};

/// On a huge level with very many journeys, only the first are looked at.
const MOST_VISITS: u64 = 30_000_000;

/// Why a level can't be won.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    pub kind: ProofKind,
    /// A sentence for the player.
    pub message: String,
    /// The gates concerned.
    pub cells: Vec<Cell>,
    /// [`Self::message`], for any language.
    pub wording: Message,
}

impl Proof {
    fn new(kind: ProofKind, wording: Message, cells: Vec<Cell>) -> Self {
        Self { kind, message: wording.to_string(), cells, wording }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ProofKind {
    /// No road can lead from some entrance to its exit.
    WalledIn,
    /// The budget is below what any set of roads must cost.
    Budget,
    /// More cars are due at an entrance than a lane can carry.
    Demand,
}

/// `None` proves nothing, and is also the answer once the search is cancelled.
pub(super) fn unwinnable(site: &Site, progress: &Progress) -> Option<Proof> {
    roads(site, progress).or_else(|| demand(site))
}

/// Every journey needs a road, which costs at least as much as its cheapest way.
fn roads(site: &Site, progress: &Progress) -> Option<Proof> {
    let level = site.level;
    let mut router = Router::new(site);
    let mut dearest: Option<(Money, [Cell; 2])> = None;
    for journey in &site.journeys {
        if router.pathfinder.visited > MOST_VISITS || progress.is_cancelled() {
            break;
        }
        let ends = [journey.entrance, journey.exit];
        let Some((way, _)) =
            router.find(journey, &Penalties { haste: ROAD_PRICE as u32, ..Penalties::default() })
        else {
            let [from, to] = ends.map(|end| level.place(end));
            return Some(Proof::new(ProofKind::WalledIn, message!(ProofWalledIn { from, to }), ends.into()));
        };
        if way.len() as Money * ROAD_PRICE > level.budget {
            router.pathfinder.visited += site.ground.len() as u64 / 4;
            let cost = cheapest(site, journey.entrance.step(journey.heading), journey.exit);
            if dearest.as_ref().is_none_or(|(known, _)| cost > *known) {
                dearest = Some((cost, ends));
            }
        }
    }
    let budget = || Message::dollars(level.budget);
    if let Some((cost, ends)) = dearest.filter(|&(cost, _)| cost > level.budget) {
        let [from, to] = ends.map(|end| level.place(end));
        let wording = message!(ProofOneRoad { from, to, cost: Message::dollars(cost), budget: budget() });
        return Some(Proof::new(ProofKind::Budget, wording, ends.into()));
    }
    let cost = spanned(site);
    (cost > level.budget).then(|| {
        let gates: BTreeSet<Cell> = site.journeys.iter().flat_map(|it| [it.entrance, it.exit]).collect();
        let wording = message!(ProofAllRoads { cost: Message::dollars(cost), budget: budget() });
        Proof::new(ProofKind::Budget, wording, gates.into_iter().collect())
    })
}

/// The least that it costs to pave from `first` to `exit`, if cars could turn anywhere.
fn cheapest(site: &Site, first: Cell, exit: Cell) -> Money {
    let price = |cell: Cell| if site.ground[site.index(cell)] == Ground::Open { ROAD_PRICE } else { 0 };
    let last = site.inside(exit);
    let mut seen = vec![false; site.ground.len()];
    seen[site.index(first)] = true;
    let mut queue = std::collections::VecDeque::from([(first, price(first))]);
    while let Some((cell, cost)) = queue.pop_front() {
        if cell == last {
            return cost;
        }
        for next in crate::Direction::ALL.map(|way| cell.step(way)) {
            let index = site.index(next);
            if site.ground[index] != Ground::Closed && !std::mem::replace(&mut seen[index], true) {
                match price(next) {
                    0 => queue.push_front((next, cost)),
                    price => queue.push_back((next, cost + price)),
                }
            }
        }
    }
    0
}

/// A journey needs a road cell in every row and every column between its ends. Counted either way, the
/// lines that have no prebuilt road each need a new cell, and as many as they have gates' cells.
fn spanned(site: &Site) -> Money {
    let level = site.level;
    let ends: Vec<[Cell; 2]> =
        site.journeys.iter().map(|it| [it.entrance, it.exit].map(|end| site.inside(end))).collect();
    let unpaved: BTreeSet<Cell> =
        ends.iter().flatten().copied().filter(|cell| !level.prebuilt.contains_key(cell)).collect();
    let count = |line_of: fn(&Cell) -> i32, lines: i32| -> usize {
        let given: BTreeSet<i32> = level.prebuilt.keys().map(line_of).collect();
        let needed = |line: i32| {
            let crosses = |[a, b]: &[Cell; 2]| (line_of(a) - line) * (line_of(b) - line) <= 0;
            let crossed = !given.contains(&line) && ends.iter().any(crosses);
            unpaved.iter().filter(|cell| line_of(cell) == line).count().max(crossed.into())
        };
        (1..=lines).map(needed).sum()
    };
    count(|cell| cell.row, level.rows).max(count(|cell| cell.column, level.columns)) as Money * ROAD_PRICE
}

/// A car can't pass the middle of its gate until the car ahead has let go of the first cell, which that car
/// does in the middle of the second, or of the first if it leaves the game there.
fn demand(site: &Site) -> Option<Proof> {
    let (level, schedule) = (site.level, &site.schedule);
    let entrances: Vec<Cell> = level.flows.iter().flat_map(|flow| flow.entrances.iter().copied()).collect();
    schedule.lanes.iter().find_map(|cars| {
        let gate = entrances[schedule.trip(*cars.first()?).route as usize];
        let first = gate.step(level.inward(gate)?);
        let headway = if level.is_exit(first) { CELL_TIME } else { 2 * CELL_TIME };
        let mut free_at = 0;
        let is_late = |car: &_| {
            let unhindered = schedule.trip(*car).due + GATE as Ticks * CELL_TIME;
            let passes = unhindered.max(free_at);
            free_at = passes + headway;
            passes - unhindered > PATIENCE
        };
        cars.iter().any(is_late).then(|| {
            Proof::new(ProofKind::Demand, message!(ProofDemand { gate: level.place(gate) }), vec![gate])
        })
    })
}
