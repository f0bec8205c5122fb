//! A design compiled for the simulation: what a car must do at every step of its route.
//!
//! - A *slot* holds one car: a cell, or one deck of a bridge.
//! - A *path* is a route as steps, from where its cars appear to where they leave or stop.
//! - A *conflict* slot is one that paths enter from more than one side, or a corner between two of those, or a crossing.
//! - An *arm* is a way into a junction, and a *movement* is a way through it from one arm.
//! - A *passage* is a stretch that a car must be granted as a whole. At a junction with a sign or a light on any
//!   arm it ends one slot past the junction. Anywhere else it is the next slot alone.

mod crossings;
mod movement;
mod passages;
mod paths;
mod roundabouts;

use std::sync::Arc;

pub(crate) use self::crossings::Crossing;
pub(crate) use self::movement::{Movement, Priority, Rank};
pub(crate) use self::roundabouts::Ring;
use crate::route::{RoadGraph, Route};
use crate::walkers::{Walk, walks};
use crate::{Cell, Design, Direction, Directions, Flow, Kind, Level, Piece, Ticks};

/// Cars appear this many cells before their gate, so this is also the gate's index in a path.
pub(crate) const GATE: usize = 10;

/// How many steps of an arm a driver can see, up to its line.
pub(crate) const LOOKOUT: usize = 9;

pub(crate) type SlotId = u32;
pub(crate) type LightId = u32;
pub(crate) type ArmId = u32;
pub(crate) type JunctionId = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Control {
    Sign(Piece),
    Light(LightId),
}

impl Control {
    pub(crate) fn piece(self) -> Piece {
        match self {
            Self::Sign(sign) => sign,
            Self::Light(_) => Piece::Light,
        }
    }

    pub fn light(self) -> Option<LightId> {
        match self {
            Self::Light(light) => Some(light),
            Self::Sign(_) => None,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Passage {
    /// The cell that cars leave, which is where the control stands.
    pub cell: Cell,
    pub control: Option<Control>,
    /// The index of the passage's last step.
    pub through: usize,
    /// There is none for a sign or light that stands anywhere but on an arm.
    pub movement: Option<Movement>,
    /// The arms from which come cars with right of way over this passage.
    pub gives_way_to: Vec<ArmId>,
    /// Some of those cars are of the same rank: this passage turns across their lane.
    pub turns_across: bool,
    /// The passage leads into a roundabout that is kept from filling up.
    pub enters_roundabout: bool,
    /// That roundabout, if long vehicles use it.
    pub ring: Option<Arc<Ring>>,
    /// Each with the index of its step.
    pub crossings: Vec<(usize, Crossing)>,
}

impl Passage {
    pub fn light(&self) -> Option<LightId> {
        self.control?.light()
    }

    pub fn rank(&self) -> Rank {
        self.movement.map_or(Rank::Unsigned, |movement| movement.rank)
    }

    pub fn has_stop_sign(&self) -> bool {
        matches!(self.control, Some(Control::Sign(sign)) if sign.halts())
    }
}

/// It is kept to eight bytes, because reaching steps and slots in memory is much of a run's time.
#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub slot: SlotId,
    /// The heading with which cars enter the slot.
    pub heading: Direction,
    /// Cars crawl from this step to the next.
    pub slow: bool,
    /// Cars need a passage before they leave this step.
    pub is_line: bool,
}

impl Step {
    /// Whether cars on the two steps come into one slot from different sides.
    pub fn meets(&self, other: &Self) -> bool {
        self.slot == other.slot && self.heading != other.heading
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Path {
    pub steps: Vec<Step>,
    /// Cars leave the game at the last step. Otherwise they stop there for good.
    pub leaves: bool,
    pub kind: Kind,
    /// That of its vehicles, in steps.
    pub length: usize,
    pub deadline: Option<Ticks>,
    /// One for each step.
    passages: Vec<Option<Box<Passage>>>,
}

impl Path {
    fn new(steps: Vec<Step>, leaves: bool, &Flow { kind, deadline, .. }: &Flow) -> Self {
        Self { passages: vec![None; steps.len()], steps, leaves, kind, length: kind.length(), deadline }
    }

    /// What a car needs before it leaves step `at`.
    pub fn passage(&self, at: usize) -> Option<&Passage> {
        self.passages[at].as_deref()
    }

    fn set_passage(&mut self, at: usize, passage: Option<Box<Passage>>) {
        self.steps[at].is_line = passage.is_some();
        self.passages[at] = passage;
    }

    /// The light at which cars wait before they leave step `at`.
    pub fn light(&self, at: usize) -> Option<LightId> {
        self.passage(at)?.light()
    }

    /// The last step that a car must get as well if it is to leave step `at`.
    pub fn through(&self, at: usize) -> usize {
        self.passage(at).map_or(at + 1, |passage| passage.through)
    }

    /// The movement that a car begins at step `at`, or else the last one that it began.
    pub fn movement(&self, at: usize) -> Option<Movement> {
        (0..=at).rev().find_map(|at| self.passage(at)?.movement)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Slot {
    pub cell: Cell,
    /// The upper deck of a bridge.
    pub upper: bool,
    pub conflict: bool,
    /// Some cars crawl over it.
    pub crawled: bool,
    pub crossing: Option<Crossing>,
    control: Option<Control>,
    headings: Directions,
    is_exit: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Arm {
    /// The road cell or the entrance gate before the junction.
    pub cell: Cell,
    pub heading: Direction,
    pub control: Option<Control>,
    pub junction: JunctionId,
    /// If anybody gives way to this arm: the slots from which its cars can be seen coming.
    pub lookout: Vec<SlotId>,
    /// The arms whose cars cross or join this one's as equals.
    pub takes_turns_with: Vec<ArmId>,
}

impl Arm {
    pub fn rank(&self) -> Rank {
        match self.control {
            Some(Control::Light(_)) => Rank::Green,
            None => Rank::Unsigned,
            Some(Control::Sign(sign)) if sign.halts() => Rank::Stop,
            Some(Control::Sign(_)) => Rank::Yield,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Network {
    pub routes: Vec<Route>,
    /// One path for each route.
    pub paths: Vec<Path>,
    pub walks: Vec<Walk>,
    pub slots: Vec<Slot>,
    pub arms: Vec<Arm>,
    /// The conflict cells in groups that touch, in reading order, indexed by [`JunctionId`].
    pub boxes: Vec<Vec<Cell>>,
    /// Every lit cell in reading order, indexed by [`LightId`].
    pub lights: Vec<Cell>,
    /// For each light: its signal's index, and a bit for each phase in which it is green.
    greens: Vec<(usize, u64)>,
}

impl Network {
    /// `level` must be the stage of `design`, if it has stages.
    pub fn new(level: &Level, design: &Design) -> Self {
        Self::on(&RoadGraph::new(level, design), design)
    }

    /// `roads` must be those of `design`.
    pub fn on(roads: &RoadGraph, design: &Design) -> Self {
        let mut network = Self {
            routes: roads.routes(),
            paths: Vec::new(),
            walks: walks(roads.level, design),
            slots: Vec::new(),
            arms: Vec::new(),
            boxes: Vec::new(),
            lights: design.lights(),
            greens: Vec::new(),
        };
        network.note_greens(design);
        network.lay_paths(roads, design);
        network.mark_crossings(roads.level, design);
        network.find_boxes(roads.level);
        let visits = network.find_arms();
        network.mark_passages(&visits);
        network.mark_roundabouts(&visits);
        network
    }

    pub fn slot(&self, step: &Step) -> &Slot {
        &self.slots[step.slot as usize]
    }

    pub fn arm(&self, arm: ArmId) -> &Arm {
        &self.arms[arm as usize]
    }

    pub fn control_at(&self, cell: Cell) -> Option<Control> {
        self.slots.iter().find(|slot| slot.cell == cell)?.control
    }

    fn note_greens(&mut self, design: &Design) {
        self.greens = vec![(0, 0); self.lights.len()];
        for (index, signal) in design.signals.iter().enumerate() {
            for (cell, id) in
                signal.lights.iter().filter_map(|it| Some((it, self.lights.binary_search(it).ok()?)))
            {
                let phases = signal.phases.iter().zip(0..u64::BITS);
                let green = phases.filter(|(phase, _)| phase.duration > 0 && phase.green.contains(cell));
                self.greens[id] = (index, green.map(|(_, number)| 1 << number).sum());
            }
        }
    }

    /// False for two arms whose lights one signal never makes green at once.
    pub fn can_go_together(&self, one: &Arm, other: &Arm) -> bool {
        let greens = |arm: &Arm| Some(self.greens[arm.control?.light()? as usize]);
        greens(one).zip(greens(other)).is_none_or(|(one, other)| one.0 != other.0 || one.1 & other.1 != 0)
    }

    /// Every passage of every path.
    pub fn passages(&self) -> impl Iterator<Item = &Passage> {
        self.paths.iter().flat_map(|path| &path.passages).filter_map(Option::as_deref)
    }

    /// For each junction, whether it is kept clear: some arm has a sign or a light, or it has a crossing.
    pub fn controlled_junctions(&self) -> Vec<bool> {
        let mut controlled = vec![false; self.boxes.len()];
        for arm in &self.arms {
            controlled[arm.junction as usize] |= arm.control.is_some();
        }
        for passage in self.passages().filter(|passage| !passage.crossings.is_empty()) {
            passage.movement.iter().for_each(|it| controlled[self.arm(it.arm).junction as usize] = true);
        }
        controlled
    }
}
