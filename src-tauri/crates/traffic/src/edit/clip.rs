//! Copying and moving what is built in an area.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Refusal, lasting_road, remove_control};
use crate::area::{Area, Motion, Placement};
use crate::{Cell, Design, Direction, Directions, Filter, Level, Phase, Piece, Road, Signal};

/// A copy of the roads in an area, with all that stands on them. It can be pasted on any level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Clip {
    area: Area,
    /// Each with its arrows, whether it is a bridge, and its sign.
    roads: Vec<(Cell, Directions, bool, Option<Piece>)>,
    /// A signal that reaches beyond the area keeps all its phases, and only the lights inside.
    signals: Vec<Signal>,
    #[serde(default)]
    filters: Vec<(Cell, Filter)>,
    #[serde(default)]
    zebras: Vec<Cell>,
}

impl Clip {
    /// The level's own roads are copied too. A copy of them costs what any road does.
    pub fn copy(design: &Design, area: Area) -> Result<Self, Refusal> {
        let mut clip = Self::of_roads(design, area, |_| true).ok_or(Refusal::EmptyArea)?;
        let is_copied = |cell: &Cell| area.contains(*cell) && design.roads.contains_key(cell);
        let signals = design.signals.iter().map(|signal| relit(signal, |cell| Some(cell).filter(is_copied)));
        clip.signals = signals.filter(|signal| !signal.lights.is_empty()).collect();
        Ok(clip)
    }

    /// Where it was copied from.
    pub fn area(&self) -> Area {
        self.area
    }

    fn of_roads(design: &Design, area: Area, takes: impl Fn(&Cell) -> bool) -> Option<Self> {
        let roads = design.roads.range(area.first()..=area.last());
        let roads: Vec<_> = roads
            .filter(|(cell, _)| area.contains(**cell) && takes(cell))
            .map(|(&cell, road)| (cell, road.arrows, road.bridge, design.sign_at(cell)))
            .collect();
        let cells = || roads.iter().map(|&(cell, ..)| cell);
        let filters = cells().filter_map(|cell| Some((cell, design.filters.get(&cell)?.clone()))).collect();
        let zebras = cells().filter(|cell| design.zebras.contains(cell)).collect();
        (!roads.is_empty()).then_some(Self { area, roads, signals: Vec::new(), filters, zebras })
    }

    /// Each road replaces what it lands on. Only the arrows of a road that it crosses stay, and the level's own.
    pub(super) fn paste(&self, level: &Level, design: &mut Design, motions: &[Motion]) {
        let placement = Placement::new(self.area, motions);
        for &(from, arrows, bridge, sign) in &self.roads {
            let cell = placement.cell(from);
            let arrows: Directions = arrows.iter().map(|way| placement.direction(way)).collect();
            let crosses = |&way: &Direction| {
                !arrows.is_empty() && !arrows.contains(way) && !arrows.contains(way.opposite())
            };
            let under = design.roads.get(&cell).copied().unwrap_or_default();
            let given = lasting_road(level, design, cell).unwrap_or_default();
            let arrows = arrows.union(under.arrows.iter().filter(crosses).collect()).union(given.arrows);
            if design.roads.insert(cell, Road { arrows, bridge: bridge || given.bridge }).is_some() {
                remove_control(design, cell);
            }
            design.set_sign(cell, sign);
            design.drop_markings(cell);
        }
        design
            .filters
            .extend(self.filters.iter().map(|(cell, filter)| (placement.cell(*cell), filter.clone())));
        design.zebras.extend(self.zebras.iter().map(|&cell| placement.cell(cell)));
        design
            .signals
            .extend(self.signals.iter().map(|signal| relit(signal, |cell| Some(placement.cell(cell)))));
    }
}

/// The level's own roads and those of earlier stages stay, with what stands on them. A signal stays one, even if only some of its lights move.
pub(super) fn move_area(
    level: &Level,
    design: &mut Design,
    area: Area,
    motions: &[Motion],
) -> Result<(), Refusal> {
    let clip = Clip::of_roads(design, area, |&cell| lasting_road(level, design, cell).is_none());
    let clip = clip.ok_or(Refusal::NothingToMove)?;
    let placement = Placement::new(area, motions);
    let lifted: BTreeSet<Cell> = clip.roads.iter().map(|&(cell, ..)| cell).collect();
    let covered: BTreeSet<Cell> = lifted.iter().map(|&cell| placement.cell(cell)).collect();
    for &cell in &lifted {
        design.roads.remove(&cell);
        design.set_sign(cell, None);
        design.drop_markings(cell);
    }
    let mut signals = std::mem::take(&mut design.signals);
    clip.paste(level, design, motions);
    for signal in &mut signals {
        for light in &(&signal.lights & &covered) - &lifted {
            signal.remove_light(light);
        }
        *signal =
            relit(signal, |cell| Some(if lifted.contains(&cell) { placement.cell(cell) } else { cell }));
    }
    design.signals = signals;
    Ok(())
}

/// The same timing, with each light in its new place if it has one.
fn relit(signal: &Signal, place: impl Fn(Cell) -> Option<Cell>) -> Signal {
    let placed = |lights: &BTreeSet<Cell>| lights.iter().copied().filter_map(&place).collect();
    let phases = signal.phases.iter().map(|phase| Phase { green: placed(&phase.green), ..*phase });
    Signal { lights: placed(&signal.lights), phases: phases.collect(), ..*signal }
}
