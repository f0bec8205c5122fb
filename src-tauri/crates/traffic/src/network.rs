//! A design compiled for the simulation: what a car must do at every step of its route.
//!
//! - A *slot* holds one car: a cell, or one deck of a bridge.
//! - A *path* is a route as steps, from where its cars appear to where they leave or stop.
//! - A *conflict* slot is one that paths enter from more than one side, or a corner between two of those.
//! - A *passage* is a stretch that a car must be granted as a whole. It begins at a sign or a light and
//!   ends one slot past the junction; without a control it is the next conflict slot alone.

use std::num::NonZeroU32;

use crate::cell_map::{CellMap, group_of, touching_groups};
use crate::route::{RoadGraph, Route};
use crate::{Cell, Design, Direction, Directions, Level, Sign};

/// Cars appear this many cells before their gate, so this is also the gate's index in a path.
pub(crate) const GATE: usize = 10;

/// How many steps before a conflict slot a car with right of way can matter.
pub(crate) const LOOKOUT: usize = 7;

pub(crate) type SlotId = u32;
pub(crate) type LightId = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Control {
    Sign(Sign),
    Light(LightId),
}

/// Right of way in a conflict slot, highest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Uncontrolled,
    GreenStraight,
    GreenTurning,
    Signed,
}

#[derive(Debug, Clone)]
pub(crate) struct Passage {
    /// The cell that cars leave, which is where the control stands.
    pub cell: Cell,
    pub control: Option<Control>,
    /// The index of the passage's last step.
    pub through: usize,
    pub rank: Rank,
    /// Cars come to a halt and look first.
    pub halts: bool,
    /// Some crossing traffic outranks this passage.
    pub gives_way: bool,
    /// Lights whose traffic meets this passage's as an equal: both go straight, or both turn into one lane
    /// of a one-cell junction. While such a light is green too, nobody has right of way.
    pub rival_lights: Vec<LightId>,
}

impl Passage {
    pub fn light(&self) -> Option<LightId> {
        match self.control {
            Some(Control::Light(light)) => Some(light),
            _ => None,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub slot: SlotId,
    /// The heading with which cars enter the slot.
    pub heading: Direction,
    pub rank: Rank,
    /// Cars crawl from this step to the next.
    pub slow: bool,
    /// What a car needs before it leaves this step.
    pub passage: Option<Box<Passage>>,
}

impl Step {
    /// The light at which cars wait before they leave this step.
    pub fn light(&self) -> Option<LightId> {
        self.passage.as_ref()?.light()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Path {
    pub steps: Vec<Step>,
    /// Cars leave the game at the last step. Otherwise they stop there for good.
    pub leaves: bool,
}

/// Traffic that enters a conflict slot from one side under one rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Stream {
    heading: Direction,
    rank: Rank,
    control: Option<Control>,
    /// The slot is the only one of the junction that this traffic drives over.
    brief: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Slot {
    pub cell: Cell,
    /// The upper deck of a bridge, which carries the horizontal traffic.
    pub upper: bool,
    pub conflict: bool,
    /// For a slot where some cars give way: the slots from which others may be about to reach it.
    pub upstream: Vec<SlotId>,
    control: Option<Control>,
    headings: Directions,
    /// For each heading, in the order of first use, the slot from which cars come with it.
    feeders: [Option<SlotId>; 4],
    streams: Vec<Stream>,
    is_exit: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Network {
    pub routes: Vec<Route>,
    /// One path for each route.
    pub paths: Vec<Path>,
    pub slots: Vec<Slot>,
    /// Every lit cell in reading order, indexed by [`LightId`].
    pub lights: Vec<Cell>,
}

impl Network {
    pub fn new(level: &Level, design: &Design) -> Self {
        Self::on(&RoadGraph::new(level, design), design)
    }

    /// `roads` must be those of `design`.
    pub fn on(roads: &RoadGraph, design: &Design) -> Self {
        let mut network =
            Self { routes: roads.routes(), paths: Vec::new(), slots: Vec::new(), lights: design.lights() };
        let decks = network.lay_paths(roads);
        let signs = design.signs.iter().map(|(&cell, &sign)| (cell, Control::Sign(sign)));
        let lit = (0..).zip(&network.lights).map(|(id, &cell)| (cell, Control::Light(id)));
        for (cell, control) in signs.chain(lit) {
            for number in decks.get(cell).into_iter().flatten() {
                network.slots[number.get() as usize - 1].control = Some(control);
            }
        }
        network.close_boxes(roads.level);
        for path in &mut network.paths {
            mark_passages(&mut path.steps, &mut network.slots);
        }
        for path in &mut network.paths {
            settle_right_of_way(&mut path.steps, &network.slots);
        }
        network.find_lookouts();
        network
    }

    pub fn slot(&self, step: &Step) -> &Slot {
        &self.slots[step.slot as usize]
    }

    /// Returns the slots of each cell's lower and upper deck, counted from 1.
    fn lay_paths(&mut self, roads: &RoadGraph) -> CellMap<[Option<NonZeroU32>; 2]> {
        let level = roads.level;
        let mut decks: CellMap<[Option<NonZeroU32>; 2]> = CellMap::new(level, GATE as i32 + 1);
        // Slots are large, so room for all of them is made at once. Routes may share their roads.
        let cells: usize = self.routes.iter().map(|route| route.cells.len()).sum();
        self.slots.reserve(cells.min((level.rows * level.columns) as usize) + (GATE + 2) * self.routes.len());
        for route in &self.routes {
            let mut heading = level.inward(route.entrance).expect("every entrance is a gate");
            let outward = heading.opposite();
            let approach = (1..=GATE as i32).rev().map(|cells| route.entrance.moved(outward, cells));
            let mut steps: Vec<Step> = Vec::with_capacity(route.cells.len() + GATE + 2);
            for cell in approach.chain(route.with_gates(level)) {
                let feeder = steps.last().map(|step| step.slot);
                if let Some(feeder) = feeder {
                    heading = self.slots[feeder as usize].cell.toward(cell).expect("routes are unbroken");
                }
                let upper = heading.is_horizontal() && roads.road(cell).is_some_and(|road| road.bridge);
                let known = decks.get(cell)[usize::from(upper)];
                let id = known.map_or(self.slots.len() as SlotId, |number| number.get() - 1);
                if known.is_none() {
                    self.slots.push(Slot::new(cell, upper));
                    decks.change(cell, |decks| decks[usize::from(upper)] = NonZeroU32::new(id + 1));
                }
                let slot = &mut self.slots[id as usize];
                if !slot.headings.contains(heading) {
                    slot.feeders[slot.headings.len()] = feeder;
                    slot.headings.insert(heading);
                    slot.conflict = slot.headings.len() > 1 && level.contains(cell);
                }
                steps.push(Step { slot: id, heading, rank: Rank::Uncontrolled, slow: false, passage: None });
            }
            if let Some(last) = steps.last().filter(|_| route.is_connected()) {
                self.slots[last.slot as usize].is_exit = true;
            }
            self.paths.push(Path { steps, leaves: route.is_connected() });
        }
        decks
    }

    /// The conflict cells in groups that touch. Each group is a junction.
    pub fn boxes(&self, level: &Level) -> Vec<Vec<Cell>> {
        touching_groups(level, self.slots.iter().filter(|slot| slot.conflict).map(|slot| slot.cell).collect())
    }

    /// Takes into a junction each corner by which cars get from one of its cells to another. Left out, it
    /// would be an approach in the middle of a crossing of two-way streets.
    fn close_boxes(&mut self, level: &Level) {
        let owner = group_of(&self.boxes(level));
        for three in self.paths.iter().flat_map(|path| path.steps.windows(3)) {
            let [before, _, after] = [0, 1, 2].map(|index| &self.slots[three[index].slot as usize]);
            let is_met = |slot: &Slot| slot.headings.len() > 1;
            if is_met(before)
                && is_met(after)
                && owner.get(&before.cell).is_some_and(|junction| owner.get(&after.cell) == Some(junction))
            {
                self.slots[three[1].slot as usize].conflict = true;
            }
        }
    }

    fn find_lookouts(&mut self) {
        for id in 0..self.slots.len() {
            let streams = &self.slots[id].streams;
            if streams.iter().all(|stream| stream.rank == streams[0].rank) {
                continue;
            }
            let mut found: Vec<SlotId> = self.slots[id].feeders.into_iter().flatten().collect();
            let mut searched = 0;
            for _ in 1..LOOKOUT {
                for at in std::mem::replace(&mut searched, found.len())..found.len() {
                    for feeder in self.slots[found[at] as usize].feeders.iter().flatten() {
                        if !found.contains(feeder) {
                            found.push(*feeder);
                        }
                    }
                }
            }
            self.slots[id].upstream = found;
        }
    }
}

impl Slot {
    fn new(cell: Cell, upper: bool) -> Self {
        Self {
            cell,
            upper,
            conflict: false,
            upstream: Vec::new(),
            control: None,
            headings: Directions::NONE,
            feeders: [None; 4],
            streams: Vec::new(),
            is_exit: false,
        }
    }

    fn rivals(&self, heading: Direction) -> impl Iterator<Item = &Stream> {
        self.streams.iter().filter(move |stream| stream.heading != heading)
    }
}

/// Cuts a path into passages, and notes in each conflict slot how this path enters it.
fn mark_passages(steps: &mut [Step], slots: &mut [Slot]) {
    let last = steps.len() - 1;
    let (mut covered, mut rank, mut governing, mut brief) = (0, Rank::Uncontrolled, None, true);
    for at in GATE..last {
        let is_conflict = |index: usize| slots[steps[index].slot as usize].conflict;
        let here = &slots[steps[at].slot as usize];
        let control = here.control;
        if control.is_some() || (at >= covered && is_conflict(at + 1)) {
            let past_junction = || (at + 1..last).find(|&index| !is_conflict(index)).unwrap_or(last);
            covered = if control.is_some() { past_junction() } else { at + 1 };
            let turns = steps[at + 1..=covered].iter().any(|step| step.heading != steps[at + 1].heading);
            rank = match control {
                None => Rank::Uncontrolled,
                Some(Control::Sign(_)) => Rank::Signed,
                Some(Control::Light(_)) if turns => Rank::GreenTurning,
                Some(Control::Light(_)) => Rank::GreenStraight,
            };
            (governing, brief) = (control, covered <= at + 2);
            // Where cars also leave by the gate, those that come in wait one cell further out.
            let line = if at == GATE && here.is_exit { at - 1 } else { at };
            let halts = control == Some(Control::Sign(Sign::Stop));
            let passage = Passage {
                cell: here.cell,
                control,
                through: covered,
                rank,
                halts,
                gives_way: false,
                rival_lights: Vec::new(),
            };
            steps[line].passage = Some(Box::new(passage));
        }
        let next = &mut steps[at + 1];
        let slot = &mut slots[next.slot as usize];
        if slot.conflict {
            next.rank = rank;
            let stream = Stream { heading: next.heading, rank, control: governing, brief };
            if !slot.streams.contains(&stream) {
                slot.streams.push(stream);
            }
        }
    }
}

/// Works out, from the traffic that crosses a path, where its cars crawl, halt and give way.
fn settle_right_of_way(steps: &mut [Step], slots: &[Slot]) {
    let rivals = |step: &Step| slots[step.slot as usize].rivals(step.heading);
    for at in 0..steps.len() {
        let (step, later) = steps[at..].split_first_mut().expect("the index is in range");
        let crawls = |step: &Step| {
            step.rank == Rank::Uncontrolled && rivals(step).any(|rival| rival.rank == Rank::Uncontrolled)
        };
        step.slow = crawls(step) || later.first().is_some_and(crawls);
        let Some(passage) = &mut step.passage else { continue };
        let brief = passage.through <= at.max(GATE) + 2;
        for rival in later[..passage.through - at].iter().flat_map(rivals) {
            passage.gives_way |= rival.rank < passage.rank;
            match (passage.rank, rival.rank, rival.control) {
                (Rank::Signed, Rank::Signed, _) => passage.halts = true,
                (Rank::GreenStraight, Rank::GreenStraight, Some(Control::Light(light))) => {
                    passage.rival_lights.push(light);
                }
                (Rank::GreenTurning, Rank::GreenTurning, Some(Control::Light(light)))
                    if brief && rival.brief =>
                {
                    passage.rival_lights.push(light);
                }
                _ => {}
            }
        }
    }
}
