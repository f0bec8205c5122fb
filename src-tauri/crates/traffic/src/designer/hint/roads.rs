//! Steps that change where cars drive.

use greenwave_words::{Message, message};

use super::step::{Stage, Step};
use crate::analysis::{AdviceKind, warnings};
use crate::designer::site::Journey;
use crate::edit::Edit;
use crate::grid::passes;
use crate::route::routes;
use crate::{Cell, Design, Direction, Directions};

fn allows(design: &Design, (cell, into, out): (Cell, Direction, Direction)) -> bool {
    design.roads.get(&cell).is_some_and(|road| road.ways_out(into).any(|way| way == out))
}

impl Stage<'_> {
    fn cars(&self, journey: &Journey) -> Message {
        self.site.level.flow_name(journey.flow)
    }

    /// The places in `way` at which the design doesn't let cars follow it.
    fn gaps(&self, way: &[Cell]) -> Vec<usize> {
        let barred = (1..).zip(passes(way)).filter(|&(_, pass)| !allows(self.design, pass)).map(|(at, _)| at);
        let last = way.len() - 1;
        let is_unpaved = self.site.level.contains(way[last]) && !self.design.roads.contains_key(&way[last]);
        barred.chain(is_unpaved.then_some(last)).collect()
    }

    /// Opens the way of one journey: the one that lacks least, so that the player's own road comes first.
    pub(super) fn missing_road(&self) -> Option<Step> {
        let level = self.site.level;
        let ways = self.site.journeys.iter().zip(&self.target.layout.ways);
        let (journey, way, gaps) = (ways.map(|(journey, way)| (journey, way, self.gaps(way))))
            .filter(|(.., gaps)| !gaps.is_empty())
            .min_by_key(|(.., gaps)| gaps.len())?;
        let cells: Vec<Cell> = gaps.iter().map(|&at| way[at]).collect();
        if let Some(&cell) =
            cells.iter().find(|cell| self.design.roads.get(cell).is_some_and(|road| road.bridge))
        {
            let message = message!(HintBridgeInBend { cell, cars: self.cars(journey) });
            return Some(Step::new(message, vec![cell], vec![Edit::ToggleBridge { cell }]));
        }

        let (first, last) = (gaps[0], gaps[gaps.len() - 1]);
        let stretches = gaps.chunk_by(|before, after| before + 1 == *after);
        let stroke = |gap: &[usize]| way[gap[0]..=(gap[gap.len() - 1] + 1).min(way.len() - 1)].to_vec();
        let mut edits: Vec<Edit> = stretches.map(|gap| Edit::Stroke { cells: stroke(gap) }).collect();
        // A stroke across another road also lets cars turn there, which the target may forbid.
        let mut afterwards = Vec::new();
        while let Ok(design) = self.apply(&edits)
            && let Some(fix) = (Stage { design: &design, ..*self }).short_cut()
            && cells.contains(&fix.cells[0])
        {
            edits.extend(fix.edits);
            afterwards.extend(fix.sentences);
        }

        let cars = self.cars(journey);
        let from = level.place(way[if first == 1 { 0 } else { first }]);
        let to = if last + 2 >= way.len() { message!(HintTheirFlag) } else { way[last + 1].into() };
        let message = match passes(way).nth(first - 1) {
            _ if cells.iter().any(|cell| !self.design.roads.contains_key(cell)) => {
                message!(HintBuildRoad { cars, from, to })
            }
            Some((cell, _, out)) if first == last => {
                message!(HintPointArrow { way: out, cell, cars })
            }
            _ => message!(HintLayArrows { cars, from, to }),
        };
        Some(Step::new(message, cells, edits).saying(afterwards))
    }

    /// Closes a way that cars prefer to the open way that the target has for them.
    pub(super) fn short_cut(&self) -> Option<Step> {
        let (level, layout) = (self.site.level, &self.target.layout);
        let routes = routes(level, self.design);
        let mut open =
            self.site.journeys.iter().zip(&layout.ways).filter(|(_, way)| self.gaps(way).is_empty());
        open.find_map(|(journey, _)| {
            let driven = routes[journey.route].with_gates(level);
            let (cell, _, out) = passes(&driven).find(|&pass| !allows(&layout.design, pass))?;
            let cars = self.cars(journey);
            let Some(wanted) = layout.design.roads.get(&cell) else {
                let message = message!(HintRoadAstray { cell, cars });
                return Some(Step::new(message, vec![cell], vec![Edit::Erase { cells: vec![cell] }]));
            };
            let present = self.design.roads[&cell];
            let is_needed =
                layout.ways.iter().flat_map(|way| passes(way)).any(|it| (it.0, it.2) == (cell, out));
            let (message, edits) = if present.bridge {
                (message!(HintBridgeAstray { cell, cars }), vec![Edit::ToggleBridge { cell }])
            } else if present.arrows.is_empty() {
                (message!(HintPlainRoadAstray { cell, cars }), self.set_arrows(cell, wanted.arrows))
            } else if is_needed {
                let message = message!(HintClearCrossing { cell });
                (message, self.set_arrows(cell, wanted.arrows))
            } else {
                let message = message!(HintArrowAstray { way: out, cell, cars });
                (message, vec![Edit::ToggleArrow { cell, direction: out }])
            };
            // Where the target has a bridge over prebuilt arrows, building it is the cure.
            (!edits.is_empty() && !wanted.bridge).then(|| Step::new(message, vec![cell], edits))
        })
    }

    /// Takes off the arrows that draw a warning, wherever the cars drive the same without them.
    pub(super) fn stale_arrows(&self) -> Step {
        let level = self.site.level;
        let warned = warnings(level, self.design)
            .into_iter()
            .filter(|it| matches!(it.kind, AdviceKind::ArrowToNowhere | AdviceKind::HeadOn))
            .flat_map(|it| it.cells);
        let (driven, mut design) = (routes(level, self.design), self.design.clone());
        let mut step = Step::new(message!(HintStaleArrows), Vec::new(), Vec::new());
        for (cell, direction) in warned.flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let edit = Edit::ToggleArrow { cell, direction };
            if design.roads.get(&cell).is_some_and(|road| road.arrows.contains(direction))
                && let Ok(after) = edit.apply(level, &design)
                && routes(level, &after) == driven
            {
                design = after;
                step.cells.push(cell);
                step.edits.push(edit);
            }
        }
        step
    }

    pub(super) fn set_arrows(&self, cell: Cell, wanted: Directions) -> Vec<Edit> {
        let present = self.design.roads.get(&cell).map_or(wanted, |road| road.arrows);
        let differing =
            Direction::ALL.into_iter().filter(|&way| present.contains(way) != wanted.contains(way));
        differing.map(|direction| Edit::ToggleArrow { cell, direction }).collect()
    }

    pub(super) fn wrong_bridge(&self) -> Option<Step> {
        let layout = &self.target.layout;
        let is_wrong = |cell: &&Cell| self.design.roads[cell].bridge != layout.bridges.contains(cell);
        // Bridges come down before others go up, to pay for them.
        let &cell = layout
            .crossings
            .iter()
            .filter(is_wrong)
            .min_by_key(|&&cell| (layout.bridges.contains(&cell), self.distance_from_trouble(cell)))?;
        let message = if layout.bridges.contains(&cell) {
            message!(HintBuildBridge { cell })
        } else {
            message!(HintRemoveBridge { cell })
        };
        // Over a railway, a sign or a light can stand only on a bridge.
        let has_control = self.design.sign_at(cell).is_some() || self.design.signal_at(cell).is_some();
        let is_in_the_way = has_control && self.site.level.railway_at(cell).is_some();
        let edits =
            is_in_the_way.then_some(Edit::Remove { cell }).into_iter().chain([Edit::ToggleBridge { cell }]);
        Some(Step::new(message, vec![cell], edits.collect()))
    }
}
