//! Signs and signals for a layout, and changes to them.

use std::collections::{BTreeMap, BTreeSet};

use greenwave_dice::Dice;

use super::layout::Layout;
use super::site::Site;
use super::timing;
use crate::junction::{Approach, Junction};
use crate::level::Withheld;
use crate::{Cell, Money, Phase, Piece, Signal};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Controls {
    pub signs: BTreeMap<Cell, Piece>,
    pub signals: Vec<Signal>,
}

/// How a junction is run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scheme {
    Free,
    /// The busiest approaches that never meet go unhindered, and the others get this sign.
    Priority(Piece),
    AllWay(Piece),
    Lights,
}

impl Scheme {
    pub const ALL: [Self; 6] = [
        Self::Free,
        Self::Priority(Piece::Stop),
        Self::Priority(Piece::Yield),
        Self::AllWay(Piece::Stop),
        Self::AllWay(Piece::Yield),
        Self::Lights,
    ];

    pub fn is_offered(self, site: &Site) -> bool {
        match self {
            Self::Free => true,
            Self::Priority(sign) | Self::AllWay(sign) => site.offers(sign),
            Self::Lights => site.offers(Piece::Light),
        }
    }

    /// A scheme that the level offers, most likely one that suits the junction's traffic.
    fn guess(site: &Site, layout: &Layout, junction: usize, dice: &mut Dice) -> Self {
        let journeys: BTreeSet<usize> = layout.users[junction].iter().flatten().copied().collect();
        let rate: u32 = journeys.iter().map(|&journey| site.journeys[journey].rate).sum();
        let odds = match rate {
            0..=14 => [12, 4, 4, 1, 0, 0],
            15..=24 => [5, 4, 6, 3, 1, 4],
            _ => [2, 2, 5, 1, 1, 10],
        };
        let offered = Self::ALL.into_iter().zip(odds).filter(|(scheme, _)| scheme.is_offered(site));
        dice.pick(&offered.flat_map(|(scheme, odds)| std::iter::repeat_n(scheme, odds)).collect::<Vec<_>>())
    }
}

impl Controls {
    pub fn cost(&self) -> Money {
        let lights: usize = self.signals.iter().map(|signal| signal.lights.len()).sum();
        self.signs.values().map(|&sign| sign.price()).sum::<Money>() + lights as Money * Piece::Light.price()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.signs.keys().chain(self.signals.iter().flat_map(|signal| &signal.lights)).copied()
    }

    pub fn clear(&mut self, cell: Cell) {
        self.signs.remove(&cell);
        self.signals.iter_mut().for_each(|signal| signal.remove_light(cell));
        self.drop_idle_signals();
    }

    /// Does without what the level withholds.
    pub fn keep_to(&mut self, site: &Site) {
        let may_adapt = !site.level.withholds(Withheld::Adaptive);
        self.signals.iter_mut().for_each(|signal| signal.adaptive &= may_adapt);
    }

    /// A signal that never changes is only a dear sign, and looks broken.
    fn drop_idle_signals(&mut self) {
        self.signals.retain(|signal| signal.phases.windows(2).any(|pair| pair[0].green != pair[1].green));
    }

    /// `ranking` lists the junction's approaches, with the best claim to priority first.
    fn install_ranked(&mut self, junction: &Junction, scheme: Scheme, ranking: &[&Approach]) {
        junction.approaches.iter().for_each(|approach| self.clear(approach.cell));
        match scheme {
            Scheme::Free => {}
            Scheme::AllWay(sign) => self.signs.extend(ranking.iter().map(|approach| (approach.cell, sign))),
            Scheme::Priority(sign) => {
                let mut taken = BTreeSet::new();
                for approach in ranking {
                    if approach.crosses.is_disjoint(&taken) {
                        taken.extend(&approach.crosses);
                    } else {
                        self.signs.insert(approach.cell, sign);
                    }
                }
            }
            Scheme::Lights => {
                let mut signal = Signal::for_junction(junction);
                if let [Phase { duration, .. }] = signal.phases[..] {
                    let alone = |&light| Phase { duration: duration / 2, green: [light].into() };
                    signal.phases = signal.lights.iter().map(alone).collect();
                }
                self.signals.push(signal);
                self.drop_idle_signals();
            }
        }
    }

    pub fn install(&mut self, junction: &Junction, scheme: Scheme) {
        let mut ranking: Vec<&Approach> = junction.approaches.iter().collect();
        ranking.sort_by_key(|approach| std::cmp::Reverse(approach.cars));
        self.install_ranked(junction, scheme, &ranking);
    }

    pub fn install_varied(&mut self, junction: &Junction, scheme: Scheme, dice: &mut Dice) {
        if matches!(scheme, Scheme::Priority(_)) && dice.chance(35) {
            let mut ranking: Vec<&Approach> = junction.approaches.iter().collect();
            dice.shuffle(&mut ranking);
            return self.install_ranked(junction, scheme, &ranking);
        }
        self.install(junction, scheme);
        if scheme == Scheme::Lights
            && let Some(signal) = self.signals.last_mut()
        {
            timing::first_guess(signal, dice);
        }
    }

    /// A guess for every junction.
    pub fn guess(site: &Site, layout: &Layout, dice: &mut Dice) -> Self {
        let mut controls = Self::default();
        for (index, junction) in layout.junctions.iter().enumerate() {
            controls.install_varied(junction, Scheme::guess(site, layout, index, dice), dice);
        }
        controls
    }

    /// These controls, moved from the layout `old` to `new`. A junction that the same journeys enter in the
    /// same way, or that has kept its approaches, keeps its controls. The others get a guess.
    pub fn carried_over(&self, site: &Site, old: &Layout, new: &Layout, dice: &mut Dice) -> Self {
        let mut moves: BTreeMap<Cell, Cell> = BTreeMap::new();
        let mut unknown = Vec::new();
        let mut unmatched: Vec<usize> = (0..old.junctions.len()).collect();
        for index in 0..new.junctions.len() {
            let matching = |(at, &known): (usize, &usize)| Some((at, pairs(old, known, new, index)?));
            match unmatched.iter().enumerate().find_map(matching) {
                Some((at, pairs)) => {
                    unmatched.remove(at);
                    for (from, to) in pairs {
                        if !moves.values().any(|&taken| taken == to) {
                            moves.insert(from, to);
                        }
                    }
                }
                None => unknown.push(index),
            }
        }
        let mut kept = self.clone();
        self.cells().filter(|cell| !moves.contains_key(cell)).for_each(|cell| kept.clear(cell));
        let moved = |cells: &BTreeSet<Cell>| cells.iter().map(|cell| moves[cell]).collect();
        kept.signs = kept.signs.iter().map(|(cell, &sign)| (moves[cell], sign)).collect();
        for signal in &mut kept.signals {
            signal.lights = moved(&signal.lights);
            signal.phases.iter_mut().for_each(|phase| phase.green = moved(&phase.green));
        }
        let thrifty = self.cost() == 0 && dice.chance(50);
        for index in unknown.into_iter().filter(|_| !thrifty) {
            kept.install_varied(&new.junctions[index], Scheme::guess(site, new, index, dice), dice);
        }
        kept
    }

    /// Makes one random change at a junction.
    pub fn vary(&mut self, site: &Site, layout: &Layout, index: usize, dice: &mut Dice) {
        let junction = &layout.junctions[index];
        let is_here = |signal: &Signal| junction.approaches.iter().any(|it| signal.lights.contains(&it.cell));
        let signal = self.signals.iter().position(is_here);
        match signal {
            Some(_) if self.signals.len() > 1 && dice.chance(8) => {
                let journeys = layout.users[index].concat();
                if let Some(&journey) = journeys.get(dice.below(journeys.len())) {
                    timing::make_wave(&mut self.signals, &layout.ways[journey]);
                }
            }
            Some(signal) if dice.chance(75) => timing::vary(&mut self.signals, signal, dice),
            _ if dice.chance(55) || junction.approaches.is_empty() => {
                self.install_varied(junction, Scheme::guess(site, layout, index, dice), dice);
            }
            _ => {
                let cell = junction.approaches[dice.below(junction.approaches.len())].cell;
                self.vary_approach(site, cell, signal, dice);
            }
        }
        self.drop_idle_signals();
    }

    fn vary_approach(&mut self, site: &Site, cell: Cell, signal: Option<usize>, dice: &mut Dice) {
        let is_lit = self.signals.iter().any(|signal| signal.lights.contains(&cell));
        if let Some(signal) = signal.filter(|_| !is_lit && dice.chance(50)) {
            self.signs.remove(&cell);
            let signal = &mut self.signals[signal];
            signal.lights.insert(cell);
            signal.phases.push(Phase { duration: timing::some_green(dice), green: [cell].into() });
            return;
        }
        let present = self.signs.get(&cell).copied();
        let others: Vec<Option<Piece>> = std::iter::once(None)
            .chain(Piece::signs().map(Some))
            .filter(|&sign| (is_lit || sign != present) && sign.is_none_or(|sign| site.offers(sign)))
            .collect();
        if !others.is_empty() {
            self.clear(cell);
            self.signs.extend(dice.pick(&others).map(|sign| (cell, sign)));
        }
    }
}

/// Pairs each approach of an old junction with one of a new junction, if the two are the same in spirit.
fn pairs(old: &Layout, known: usize, new: &Layout, index: usize) -> Option<Vec<(Cell, Cell)>> {
    let (before, after) = (&old.junctions[known].approaches, &new.junctions[index].approaches);
    if before.len() != after.len() {
        return None;
    }
    let partner = |(approach, users): (&Approach, &Vec<usize>)| {
        let same_place = after.iter().position(|other| other.cell == approach.cell);
        let at = new.users[index].iter().position(|others| others == users).or(same_place)?;
        Some((approach.cell, after[at].cell))
    };
    before.iter().zip(&old.users[known]).map(partner).collect()
}
