//! Puts the newer kinds of traffic into a planted town, each where the planted design can cope with it.

use std::collections::BTreeSet;

use greenwave_dice::Dice;
use serde::{Deserialize, Serialize};

use super::demand::wins;
use crate::grid::passes;
use crate::junction::junctions;
use crate::railway::{Railway, Track};
use crate::route::routes;
use crate::time::TICKS_PER_SECOND;
use crate::walkers::{Walkers, walks};
use crate::{Cell, Color, Design, Direction, Flow, Kind, Level, Money, Obstacle, Piece};

/// Something that a generated level is to have besides cars.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Addition {
    Lorries,
    Buses,
    Ambulance,
    Filter,
    Railway,
    Walkers,
    Stages,
}

impl Addition {
    pub const ALL: &[Self] = &[
        Self::Lorries,
        Self::Buses,
        Self::Ambulance,
        Self::Filter,
        Self::Railway,
        Self::Walkers,
        Self::Stages,
    ];
    /// What the command line calls them.
    pub const WORDS: &[&str] = <Self as strum::VariantNames>::VARIANTS;
}

/// Those that the demand has to be fitted around. `seconds` is for how long traffic keeps coming.
pub(super) fn before_demand(
    level: &mut Level,
    roads: &mut Design,
    additions: &[Addition],
    seconds: u32,
    dice: &mut Dice,
) -> Option<()> {
    if additions.contains(&Addition::Lorries) {
        level.flows[1].set_kind(Kind::Lorry);
    }
    if additions.contains(&Addition::Buses) {
        level.flows.iter_mut().rfind(|flow| flow.kind == Kind::Car)?.set_kind(Kind::Bus);
    }
    if additions.contains(&Addition::Railway) {
        lay_railway(level, roads, dice)?;
    }
    if additions.contains(&Addition::Walkers) {
        add_walkers(level, roads, seconds, dice)?;
    }
    Some(())
}

/// On a line that the roads only cross, and not so near the edge that no queue fits.
fn lay_railway(level: &mut Level, roads: &Design, dice: &mut Dice) -> Option<()> {
    let ways: Vec<Vec<Cell>> = routes(level, roads).iter().map(|route| route.with_gates(level)).collect();
    let fits = |&track: &Track| {
        let mut over =
            ways.iter().flat_map(|way| passes(way)).filter(|pass| track.contains(pass.0)).peekable();
        let ends_on_it = ways.iter().any(|way| way.last().is_some_and(|&end| track.contains(end)));
        !ends_on_it
            && over.peek().is_some()
            && over.all(|(_, into, out)| into == out && !track.runs_along(into))
    };
    let tracks = (3..level.rows - 1).map(Track::Row).chain((3..level.columns - 1).map(Track::Column));
    let tracks: Vec<Track> = tracks.filter(fits).collect();
    let track = (!tracks.is_empty()).then(|| dice.pick(&tracks))?;
    let [first, every, closed] =
        [(12, 20), (24, 36), (4, 6)].map(|(low, high)| dice.between(low, high) as u32 * TICKS_PER_SECOND);
    level.railways.push(Railway { track, first, every, closed });
    Some(())
}

/// Between two houses that face each other across a road.
fn add_walkers(level: &mut Level, roads: &mut Design, seconds: u32, dice: &mut Dice) -> Option<()> {
    let near: BTreeSet<Cell> =
        junctions(level, roads).iter().flat_map(|it| &it.approaches).map(|it| it.cell).collect();
    let is_free = |cell: Cell| {
        level.contains(cell) && !roads.roads.contains_key(&cell) && level.railway_at(cell).is_none()
    };
    let fits = |&(cell, way): &(Cell, Direction)| {
        roads.suits_zebra(level, cell)
            && !near.contains(&cell)
            && !level.is_exit(cell)
            && [-2, -1, 1, 2].iter().all(|&by| is_free(cell.moved(way, by)))
    };
    let places = roads.roads.keys().flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
    let places: Vec<_> = places.filter(fits).collect();
    let (zebra, way) = (!places.is_empty()).then(|| dice.pick(&places))?;
    let interval = dice.between(7, 11) as u32;
    let walkers = Walkers::new(zebra.moved(way, -2), zebra.moved(way, 2));
    level.obstacles.extend([walkers.from, walkers.to].map(|house| (house, Obstacle::Building)));
    level.walkers.push(Walkers {
        count: seconds / interval,
        interval_ms: 1000 * interval,
        start_ms: 6000,
        jitter: 500,
        ..walkers
    });
    level.set_offered(Piece::Zebra, true);
    roads.zebras.insert(zebra);
    Some(())
}

/// Sends ambulances along one colour's way, with the shortest deadline that the design meets.
pub(super) fn add_ambulance(level: &mut Level, design: &Design, seconds: u32, dice: &mut Dice) -> Option<()> {
    let Flow { entrances, exit, .. } = level.flows[dice.below(level.flows.len())].clone();
    let white = Color { name: "white".into(), rgb: [255; 3] };
    let (start_ms, interval_ms) = (seconds * 250, seconds * 450);
    level.flows.push(Flow {
        count: 2,
        start_ms,
        interval_ms,
        kind: Kind::Ambulance,
        ..Flow::new(white, entrances, exit)
    });
    let is_met = |seconds: &u32| {
        level
            .flows
            .iter_mut()
            .rev()
            .take(1)
            .for_each(|flow| flow.deadline = Some(seconds * TICKS_PER_SECOND));
        wins(level, design)
    };
    (2..=8).find(is_met).map(drop)
}

/// Runs `grow`, which adds scenery, and keeps that off the walkers' houses and ways.
pub(super) fn sparing_walks<T>(level: &mut Level, design: &Design, grow: impl FnOnce(&mut Level) -> T) -> T {
    let walks = walks(level, design);
    let grown = grow(level);
    walks.iter().flat_map(|walk| &walk.cells).for_each(|&cell| level.clear(cell));
    let houses = level.walkers.iter().flat_map(|it| [it.from, it.to]);
    level.obstacles.extend(houses.map(|house| (house, Obstacle::Building)));
    grown
}

/// Lets the colours come in up to three stages, and returns `design` with the part of it that each stage needs.
/// `budget` gives the money for a design's cost.
pub(super) fn in_stages(
    level: &mut Level,
    design: Design,
    budget: impl Fn(Money) -> Money,
) -> Option<Design> {
    let (colors, routes) = (level.flows.len() as u32, routes(level, &design));
    let stages = colors.min(3);
    (0..).zip(&mut level.flows).for_each(|(index, flow)| flow.stage = 1 + index * stages / colors);
    level.walkers.iter_mut().for_each(|walkers| walkers.stage = stages);
    let part = |stage: u32| {
        let driven = routes.iter().filter(|route| level.flows[route.flow].stage <= stage);
        let driven: BTreeSet<Cell> = driven.flat_map(|route| route.with_gates(level)).collect();
        let mut part = Design { zebras: BTreeSet::new(), ..design.clone() };
        part.roads.retain(|cell, _| driven.contains(cell) || level.prebuilt.contains_key(cell));
        part.signs.retain(|cell, _| driven.contains(cell));
        part.signals.retain(|signal| signal.lights.is_subset(&driven));
        part.drop_loose_markings();
        part
    };
    let design = Design { earlier: (1..stages).map(part).collect(), ..design.clone() };
    let budgets: Vec<Money> = (1..=stages).map(|stage| budget(design.at_stage(stage).cost(level))).collect();
    (level.budget, level.grants) = (budgets[0], budgets.windows(2).map(|pair| pair[1] - pair[0]).collect());
    (level.grants.iter().all(|&grant| grant > 0) && design.first_unwon_stage(level).is_none())
        .then_some(design)
}
