//! Giving one signal the timing of another.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::passes;
use crate::route::routes;
use crate::{Cell, Design, Direction, Level, Phase, Signal};

/// The way that cars go at each cell that they drive over, gates included.
fn headings(level: &Level, design: &Design) -> BTreeMap<Cell, Direction> {
    let mut headings = BTreeMap::new();
    for route in routes(level, design) {
        headings.extend(level.inward(route.entrance).map(|way| (route.entrance, way)));
        headings.extend(passes(&route.with_gates(level)).map(|(cell, _, out)| (cell, out)));
    }
    headings
}

impl Signal {
    /// This signal with the phases of `model`, and adaptive if that is. Its offset stays.
    ///
    /// A light is green when the model's light for the same heading is, or else that for the opposite one. Lights
    /// with no such counterpart get the phases that are left. If none is left, the timing doesn't fit.
    pub fn timed_like(&self, model: &Self, level: &Level, design: &Design) -> Option<Self> {
        let headings = headings(level, design);
        let facing = |signal: &Self, way: Direction| -> Vec<Cell> {
            signal.lights.iter().copied().filter(|light| headings.get(light) == Some(&way)).collect()
        };
        let counterpart = |light: &Cell| {
            let way = *headings.get(light)?;
            let lane = facing(self, way).iter().position(|other| other == light)?;
            let lanes = [way, way.opposite()].map(|way| facing(model, way));
            lanes.iter().find_map(|lanes| lanes.get(lane).or(lanes.last()).copied())
        };
        let counterparts: BTreeMap<Cell, Option<Cell>> =
            self.lights.iter().map(|light| (*light, counterpart(light))).collect();
        let lights = |is_wanted: &dyn Fn(Option<Cell>) -> bool| -> BTreeSet<Cell> {
            counterparts.iter().filter(|(_, it)| is_wanted(**it)).map(|(&light, _)| light).collect()
        };

        let unmatched = lights(&|it| it.is_none());
        let phase = |Phase { duration, green }: &Phase| {
            let matched = lights(&|it| it.is_some_and(|it| green.contains(&it)));
            let is_left = matched.is_empty() && !green.is_empty();
            Phase { duration: *duration, green: if is_left { unmatched.clone() } else { matched } }
        };
        let mut phases: Vec<Phase> = model.phases.iter().map(phase).collect();
        // The green before goes on through a phase for roads that this junction lacks.
        let count = phases.len();
        for index in (0..2 * count).map(|index| index % count) {
            if phases[index].green.is_empty() && !model.phases[index].green.is_empty() {
                phases[index].green = phases[(index + count - 1) % count].green.clone();
            }
        }
        let is_served = |light: &Cell| phases.iter().any(|phase| phase.green.contains(light));
        let fits = unmatched.iter().filter(|light| headings.contains_key(light)).all(is_served);
        fits.then(|| Self { phases, adaptive: model.adaptive, ..self.clone() })
    }
}
