//! What is said before a hint gives its change away: where to look, and why.
//!
//! Both come from the run of the player's design, so they tell the same story as the explanation of its loss.

use std::sync::atomic::AtomicBool;

use greenwave_words::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use super::{Hint, HintKind};
use crate::analysis::{ApproachFigures, Culprit, Failure, Forecast, why_broken};
use crate::junction::{Junction, junctions};
use crate::route::{Route, routes};
use crate::{Cell, Design, Level};

/// Something for the player to think about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Clue {
    pub message: String,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    /// [`Self::message`], for any language.
    #[serde(skip)]
    pub wording: Message,
}

impl Clue {
    fn new(sentences: impl IntoIterator<Item = Message>, cells: Vec<Cell>) -> Self {
        let wording = Message::sentences(sentences);
        Self { message: wording.to_string(), cells, wording }
    }
}

/// A place to look at.
struct Spot {
    name: Message,
    cells: Vec<Cell>,
}

/// What a hint would change, with what is known of the design that it is for.
pub(super) struct Change<'a> {
    level: &'a Level,
    before: &'a Design,
    after: &'a Design,
    cells: &'a [Cell],
    junctions: Vec<Junction>,
    routes: Vec<Route>,
    /// The first route whose cars would drive differently: as it is, and as it would be.
    rerouted: Option<(Route, Route)>,
}

fn is_at(junction: &Junction, cell: &Cell) -> bool {
    junction.cells.contains(cell) || junction.approaches.iter().any(|approach| approach.cell == *cell)
}

impl<'a> Change<'a> {
    pub fn new(level: &'a Level, before: &'a Design, after: &'a Design, hint: &'a Hint) -> Self {
        let (old, new) = (routes(level, before), routes(level, after));
        let changed = || old.iter().zip(&new).filter(|(old, new)| old != new);
        let rerouted = changed().find(|(old, new)| new.is_connected() && !old.is_connected());
        let rerouted = rerouted.or_else(|| changed().next()).map(|(old, new)| (old.clone(), new.clone()));
        let junctions = junctions(level, before);
        Self { level, before, after, cells: &hint.cells, junctions, routes: old, rerouted }
    }

    /// For a step away from `loss`. `is_sale` says that it only raises money.
    pub fn clues_to_loss(&self, loss: &Failure, is_sale: bool) -> Vec<Clue> {
        let (spot, blamed) = (self.spot(), self.around(&loss.cells));
        let why = loss.wording.why.clone();
        let broken = self.rerouted.as_ref().and_then(|(old, _)| Some((old, why_broken(self.level, old)?)));
        let sentences = match broken {
            _ if is_sale => vec![why, message!(ClueSale)],
            Some((route, _)) if loss.culprit == Culprit::Route && loss.cells == [route.end()] => vec![why],
            Some((_, own)) => vec![why, message!(ClueOtherBreak), own],
            None if self.cells.iter().any(|cell| blamed.contains(cell)) => vec![why, self.principle()],
            None => vec![why, self.why_elsewhere(&spot, &blamed), self.principle()],
        };
        let both = [&spot.cells[..], &loss.cells].concat();
        vec![Clue::new([message!(ClueLook { place: spot.name })], spot.cells), Clue::new(sentences, both)]
    }

    /// For a design that wins, and would do so better.
    pub fn clues_to_gain(&self, kind: HintKind) -> Vec<Clue> {
        let Spot { name: place, cells } = self.spot();
        let (look, why) = match kind {
            HintKind::Cheaper => (message!(ClueLookForMoney { place }), vec![self.saving()]),
            _ => (
                message!(ClueLookForTime { place }),
                self.worst_delay().into_iter().chain([self.principle()]).collect(),
            ),
        };
        vec![Clue::new([look], cells.clone()), Clue::new(why, cells)]
    }

    /// The end of a route that gets mended, the junction that changes, or else the first cell that does.
    fn spot(&self) -> Spot {
        let at_cell = |cell: Cell| Spot { name: self.level.place(cell), cells: vec![cell] };
        let junction = self.junctions.iter().find(|it| self.cells.iter().any(|cell| is_at(it, cell)));
        match (&self.rerouted, junction) {
            (Some((old, _)), _) if !old.is_connected() => at_cell(old.end()),
            (Some((old, new)), _) => {
                let shared = old.cells.iter().zip(&new.cells).take_while(|(old, new)| old == new);
                at_cell(shared.last().map_or(old.entrance, |(&fork, _)| fork))
            }
            (None, Some(Junction { cells, .. })) => {
                Spot { name: message!(PlaceJunction { place: cells[0] }), cells: cells.clone() }
            }
            (None, None) => at_cell(self.cells[0]),
        }
    }

    /// The cells, with the junctions that they are at and the approaches to those.
    fn around(&self, cells: &[Cell]) -> Vec<Cell> {
        let near = self.junctions.iter().filter(|junction| cells.iter().any(|cell| is_at(junction, cell)));
        let parts =
            near.flat_map(|it| it.cells.iter().copied().chain(it.approaches.iter().map(|it| it.cell)));
        parts.chain(cells.iter().copied()).collect()
    }

    /// How the place that changes bears on the one that is blamed.
    fn why_elsewhere(&self, spot: &Spot, blamed: &[Cell]) -> Message {
        let place = spot.name.clone();
        let reaches = |route: &Route, cells: &[Cell]| {
            route.with_gates(self.level).iter().position(|cell| cells.contains(cell))
        };
        if let Some((old, new)) = &self.rerouted
            && reaches(old, blamed).is_some()
            && reaches(new, blamed).is_none()
        {
            return message!(ClueGoRound { cars: self.level.flow_name(old.flow) });
        }
        let order = |route| Some(reaches(route, &spot.cells)? < reaches(route, blamed)?);
        match self.routes.iter().find_map(order) {
            Some(true) => message!(ClueUpstream { place }),
            Some(false) => message!(ClueDownstream { place }),
            None => message!(ClueApart { place }),
        }
    }

    /// The idea behind the change, without the change itself.
    fn principle(&self) -> Message {
        let (before, after) = (self.before, self.after);
        let bridges = |design: &Design| design.roads.values().filter(|road| road.bridge).count();
        let added = after.signals.iter().find(|signal| !before.signals.contains(signal));
        let replaced = added.and_then(|new| before.signals.iter().find(|old| old.lights == new.lights));
        match (&self.rerouted, added, replaced) {
            _ if after.filters != before.filters => message!(ClueFilter),
            _ if after.zebras != before.zebras => message!(ClueZebra),
            (Some((old, _)), ..) => message!(ClueReroute { cars: self.level.flow_name(old.flow) }),
            _ if bridges(after) > bridges(before) => message!(ClueBridge),
            (_, Some(new), Some(old)) if new.phases != old.phases => message!(ClueGreens),
            (_, Some(new), Some(old)) if new.adaptive && !old.adaptive => message!(ClueAdaptive),
            (_, Some(_), Some(_)) => message!(ClueOffset),
            (_, Some(_), None) => message!(ClueLights),
            _ if after.signals.len() < before.signals.len() => message!(ClueNoLights),
            _ if after.all_signs().len() < before.all_signs().len() => message!(ClueFewerSigns),
            _ if after.all_signs() != before.all_signs() => message!(ClueSigns),
            _ if bridges(after) < bridges(before) => message!(ClueNoBridge),
            _ if after.roads.len() > before.roads.len() => message!(ClueSecondWay),
            _ => message!(ClueArrows),
        }
    }

    fn saving(&self) -> Message {
        match &self.rerouted {
            Some((old, _)) if self.after.roads.len() < self.before.roads.len() => {
                message!(ClueLessRoad { cars: self.level.flow_name(old.flow) })
            }
            None if self.after.roads.len() < self.before.roads.len() => message!(ClueUnusedRoad),
            _ => message!(ClueCheaperControl),
        }
    }

    /// Where the cars lose most time now.
    fn worst_delay(&self) -> Option<Message> {
        let forecast = Forecast::new(self.level, self.before, None, &AtomicBool::new(false))?;
        let lost = forecast.approaches.iter().filter_map(|it| Some((it, it.holdups?.delay)));
        let total = |(approach, delay): &(&ApproachFigures, f64)| delay * f64::from(approach.load.cars);
        let (worst, delay) =
            lost.filter(|it| total(it) > 0.0).max_by(|a, b| total(a).total_cmp(&total(b)))?;
        let place = message!(PlaceJunction { place: worst.junction });
        Some(message!(ClueWorstDelay { place, seconds: Message::decimal(delay, 1) }))
    }
}
