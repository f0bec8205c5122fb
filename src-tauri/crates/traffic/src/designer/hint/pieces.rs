//! Steps that set signs and signals, and that sell what the target does without.

use greenwave_words::{Message, message};

use super::step::{Stage, Step};
use crate::cell_map::touching_groups;
use crate::design::ROAD_PRICE;
use crate::edit::Edit;
use crate::time::seconds;
use crate::{Cell, Direction, Money, Piece, Signal};

fn listed(items: impl IntoIterator<Item = Message>) -> Message {
    Message::list(message!(ListAnd), items)
}

impl Stage<'_> {
    pub(super) fn is_driven(&self, cell: Cell) -> bool {
        self.target.layout.ways.iter().any(|way| way.contains(&cell))
    }

    /// The junction that `cell` leads into, or else the cell itself, in words.
    fn place(&self, cell: Cell) -> Message {
        let mut junctions = self.target.layout.junctions.iter();
        match junctions.find(|junction| junction.approaches.iter().any(|approach| approach.cell == cell)) {
            Some(junction) => message!(PlaceJunction { place: junction.cells[0] }),
            None => self.site.level.place(cell),
        }
    }

    /// Where the cars at a light come from.
    fn origin(&self, light: Cell) -> Message {
        let mut approaches = self.target.layout.junctions.iter().flat_map(|junction| &junction.approaches);
        match approaches.find(|approach| approach.cell == light).map(|approach| approach.heading) {
            Some(Direction::Up) => message!(HintFromBottom),
            Some(Direction::Right) => message!(HintFromLeft),
            Some(Direction::Down) => message!(HintFromTop),
            Some(Direction::Left) => message!(HintFromRight),
            None => self.site.level.place(light),
        }
    }

    fn plan(&self, signal: &Signal) -> Message {
        let greens = signal.phases.iter().map(|phase| {
            let mut origins: Vec<Message> = phase.green.iter().map(|&light| self.origin(light)).collect();
            origins.sort_by_cached_key(Message::to_string);
            origins.dedup();
            let origins = if origins.is_empty() { message!(HintFromNowhere) } else { listed(origins) };
            message!(HintPhase { seconds: seconds(phase.duration), origins })
        });
        Message::list(message!(HintThen), greens)
    }

    /// A sentence about the signs and lights that `edits` take away, beyond the `named` ones.
    pub(super) fn also_removed(&self, edits: &[Edit], named: &[Cell]) -> Option<Message> {
        let after = self.apply(edits).ok()?;
        let signs =
            self.design.all_signs().into_iter().filter(|&(cell, sign)| after.sign_at(cell) != Some(sign));
        let lights = self.design.lights().into_iter().filter(|&cell| after.signal_at(cell).is_none());
        let gone: Vec<Message> = signs
            .chain(lights.map(|cell| (cell, Piece::Light)))
            .filter(|(cell, _)| !named.contains(cell))
            .map(|(cell, piece)| self.piece_at(piece, cell))
            .collect();
        (!gone.is_empty()).then(|| message!(HintAlsoRemoved { removals: listed(gone) }))
    }

    pub(super) fn piece_at(&self, piece: Piece, cell: Cell) -> Message {
        message!(PlacePiece { piece, place: self.site.level.place(cell) })
    }

    pub(super) fn wrong_signal(&self) -> Option<Step> {
        let missing = self.target.controls.signals.iter().filter(|it| !self.design.signals.contains(it));
        let signal =
            missing.min_by_key(|it| it.lights.iter().map(|&it| self.distance_from_trouble(it)).min())?;
        let cells: Vec<Cell> = signal.lights.iter().copied().collect();
        let signed = cells.iter().filter(|&&cell| self.design.sign_at(cell).is_some());
        let mut edits: Vec<Edit> = signed.map(|&cell| Edit::Remove { cell }).collect();
        let mut rivals = (0..self.design.signals.len())
            .filter(|&index| !self.design.signals[index].lights.is_disjoint(&signal.lights));
        let (place, plan) = (self.place(cells[0]), self.plan(signal));
        let rival = rivals.next();
        let known = rival.map(|index| &self.design.signals[index]);
        let opening = match known {
            Some(known) if known.phases != signal.phases => message!(HintRetime { place, plan }),
            Some(_) => message!(HintKeepGreens { place }),
            None => message!(HintPutLights { place, plan }),
        };
        let mut settings = Vec::new();
        if known.map_or(0, |known| known.offset) != signal.offset {
            settings.push(message!(HintOffset { seconds: seconds(signal.offset) }));
        }
        if known.is_some_and(|known| known.adaptive) != signal.adaptive {
            settings.push(if signal.adaptive { message!(HintAdaptiveOn) } else { message!(HintAdaptiveOff) });
        }
        edits.extend(rivals.rev().map(|index| Edit::RemoveSignal { index }));
        let signal = signal.clone();
        edits.push(match rival {
            Some(index) => Edit::ChangeSignal { index, signal },
            None => Edit::AddSignal { signal },
        });
        let also = self.also_removed(&edits, &[]);
        Some(Step::new(opening, cells, edits).saying(settings).saying(also))
    }

    /// Sets all the signs of one junction, as some of them alone may do more harm than good.
    pub(super) fn wrong_signs(&self) -> Option<Step> {
        let (present, wanted) = (&self.design.all_signs(), &self.target.controls.signs);
        let is_wrong = |cell: &&Cell| present.get(cell) != wanted.get(cell) && self.is_driven(**cell);
        let wrong = wanted.keys().chain(present.keys()).filter(is_wrong);
        let place = self.place(*wrong.min_by_key(|&&cell| self.distance_from_trouble(cell))?);
        let here = |cell: &&Cell| is_wrong(cell) && self.place(**cell) == place;
        let removed: Vec<Cell> =
            present.keys().filter(here).filter(|it| !wanted.contains_key(it)).copied().collect();
        let added: Vec<Cell> = wanted.keys().filter(here).copied().collect();

        let removals = listed(removed.iter().map(|cell| self.piece_at(present[cell], *cell)));
        let new_sign =
            |cell: &Cell| message!(HintNewPiece { piece: wanted[cell], place: self.site.level.place(*cell) });
        let additions = listed(added.iter().map(new_sign));
        let message = match (removed.is_empty(), added.is_empty()) {
            (true, _) => message!(HintPutUp { additions }),
            (_, true) => message!(HintRemove { removals }),
            _ => message!(HintReplace { removals, additions }),
        };
        let edits = (removed.iter().map(|&cell| Edit::Remove { cell }))
            .chain(added.iter().map(|&cell| Edit::toggling_sign(cell, wanted[&cell])))
            .collect::<Vec<_>>();
        let also = self.also_removed(&edits, &removed);
        Some(Step::new(message, [&removed[..], &added].concat(), edits).saying(also))
    }

    pub(super) fn signal_in_the_way(&self) -> Option<Step> {
        let mut sales = self.surplus_signals().map(|(step, _)| step);
        sales.find(|step| step.cells.iter().any(|&cell| self.is_driven(cell)))
    }

    fn surplus_signals(&self) -> impl Iterator<Item = (Step, Money)> {
        let signals = self.design.signals.iter().enumerate();
        signals.filter(|(_, signal)| !self.target.controls.signals.contains(signal)).filter_map(
            |(index, signal)| {
                let message = message!(HintRemoveLights { place: self.place(*signal.lights.first()?) });
                let cells = signal.lights.iter().copied().collect();
                let refund = signal.lights.len() as Money * Piece::Light.price();
                Some((Step::new(message, cells, vec![Edit::RemoveSignal { index }]), refund))
            },
        )
    }

    /// Every sale that the target allows, with the least that it refunds.
    pub(super) fn surplus(&self) -> Vec<(Step, Money)> {
        let (design, wanted) = (self.design, &self.target.layout.design.roads);
        let spare = design.roads.keys().filter(|cell| !wanted.contains_key(cell)).copied();
        let roads = touching_groups(self.site.level, spare.collect()).into_iter().map(|cells| {
            let refund = cells.len() as Money * ROAD_PRICE;
            (self.erase(cells), refund)
        });
        let is_spare = |cell: &Cell| wanted.get(cell).is_some_and(|road| !road.bridge);
        let bridges =
            design.roads.iter().filter(|(cell, road)| road.bridge && is_spare(cell)).map(|(&cell, _)| {
                let message = message!(HintRemoveBridge { cell });
                (Step::new(message, vec![cell], vec![Edit::ToggleBridge { cell }]), Piece::Bridge.price())
            });
        let signs = design
            .all_signs()
            .into_iter()
            .filter(|(cell, sign)| self.target.controls.signs.get(cell) != Some(sign));
        let signs = signs.map(|(cell, sign)| {
            let message = message!(HintRemove { removals: self.piece_at(sign, cell) });
            (Step::new(message, vec![cell], vec![Edit::Remove { cell }]), sign.price())
        });
        roads
            .chain(bridges)
            .chain(signs)
            .chain(self.surplus_signals())
            .chain(self.surplus_markings().map(|(_, step, refund)| (step, refund)))
            .collect()
    }

    /// Erases a stretch of road, and the arrows that would be left pointing at it.
    fn erase(&self, cells: Vec<Cell>) -> Step {
        let mut edits = vec![Edit::Erase { cells: cells.clone() }];
        for (&gone, direction) in cells.iter().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let cell = gone.step(direction.opposite());
            let points = |road: &crate::Road| !road.bridge && road.arrows.contains(direction);
            let stays = self
                .target
                .layout
                .design
                .roads
                .get(&cell)
                .is_some_and(|road| !road.arrows.contains(direction));
            if stays && self.design.roads.get(&cell).is_some_and(points) {
                edits.push(Edit::ToggleArrow { cell, direction });
            }
        }
        let message = match cells[..] {
            [cell] => message!(HintRemoveRoad { cell }),
            _ => message!(HintRemoveRoads { count: cells.len(), cell: cells[0] }),
        };
        Step::new(message, cells, edits)
    }
}
