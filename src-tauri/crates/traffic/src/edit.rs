//! Edits. Each is tried on a copy of the design, so a preview, the budget check and a refusal share one path.

mod clip;
mod dead_stretch;
mod roundabout;
mod street;
mod travel;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

pub use self::clip::Clip;
pub use self::dead_stretch::DeadStretch;
pub use self::street::Keep;
use crate::analysis::wins;
use crate::area::{Area, Motion, Placement};
use crate::design::Violation;
use crate::junction::{Junction, junctions};
use crate::piece::Role;
use crate::plan::DEFAULT_GREEN;
use crate::stroke::{make_one_way, pave, prune_fork};
use crate::{Cell, Design, Direction, Filter, Level, Money, Obstacle, Phase, Piece, Road, Sign, Signal};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edit {
    /// Paves a chain of neighbouring cells and points an arrow from each to the next. It may pass over
    /// obstacles and leave the grid, and builds nothing there.
    Stroke {
        cells: Vec<Cell>,
    },
    /// Takes the top piece off one cell: its sign or light, else its zebra crossing, filter or bridge, else the road.
    Remove {
        cell: Cell,
    },
    /// Takes everything off these cells.
    Erase {
        cells: Vec<Cell>,
    },
    ToggleArrow {
        cell: Cell,
        direction: Direction,
    },
    ToggleSign {
        cell: Cell,
        sign: Sign,
    },
    ToggleBridge {
        cell: Cell,
    },
    /// Lights every approach of the junction at `cell`. Away from junctions it puts up a single light.
    InstallSignal {
        cell: Cell,
    },
    /// Puts up a signal with just these lights and this plan.
    AddSignal {
        signal: Signal,
    },
    ChangeSignal {
        index: usize,
        signal: Signal,
    },
    RemoveSignal {
        index: usize,
    },
    Clear,
    /// Makes the roads along a chain of cells one-way, from each to the next. It paves nothing.
    OneWay {
        cells: Vec<Cell>,
    },
    /// Does what a click does with the tool for `piece`. A sign or a bridge that is there already comes off. An arrow
    /// needs [`Self::ToggleArrow`], which has a direction. A filter is for the first colour.
    Place {
        cell: Cell,
        piece: Piece,
    },
    /// Lays a two-way street. The chain of cells is one of its lanes.
    Street {
        cells: Vec<Cell>,
        keep: Keep,
    },
    /// Clears `island` and lays a ring around it. An island of one cell grows to fit the streets or the obstacle there.
    Roundabout {
        island: Area,
        keep: Keep,
    },
    /// Moves, turns or mirrors what the player has built in an area.
    MoveArea {
        area: Area,
        motions: Vec<Motion>,
    },
    /// Builds a copy. The motions start from where it was copied.
    Paste {
        clip: Clip,
        motions: Vec<Motion>,
    },
    /// [`Self::Erase`], for the roads in an area.
    EraseArea {
        area: Area,
    },
    /// Puts a filter on a road, in place of any other. The same one comes off.
    ToggleFilter {
        cell: Cell,
        filter: Filter,
    },
    /// Goes on to the next stage of a town that grows. The design must win the present one.
    NextStage,
    /// Goes back to the design that won the stage before.
    PreviousStage,
    /// Puts up a light on this cell alone. It joins the signal of its junction, if there is one.
    InstallLight {
        cell: Cell,
    },
}

/// Why an edit changes nothing, in words for the player.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
#[error("{}", self.message())]
pub enum Refusal {
    TooDear { price: Money, left: Money },
    NotEditable,
    NoRoad,
    TurnOnBridge,
    Prebuilt,
    BrokenStroke,
    NoSuchSignal,
    Forbidden(Violation),
    BridgeOnWater,
    ShortStreet,
    NoRoomForStreet,
    TightBend,
    NoRoomForRing,
    FlagOnIsland,
    RingOnPrebuilt,
    EmptyArea,
    NothingToMove,
    EmptyFilter,
    Kept,
    StageNotWon,
    NoSuchStage,
}

impl Refusal {
    pub fn message(&self) -> Message {
        match self {
            Self::TooDear { price, left } => {
                message!(RefusalTooDear { price: Message::dollars(*price), left: Message::dollars(*left) })
            }
            Self::NotEditable => message!(RefusalNotEditable),
            Self::NoRoad => message!(RefusalNoRoad),
            Self::TurnOnBridge => message!(RefusalTurnOnBridge),
            Self::Prebuilt => message!(RefusalPrebuilt),
            Self::BrokenStroke => message!(RefusalBrokenStroke),
            Self::NoSuchSignal => message!(RefusalNoSuchSignal),
            Self::Forbidden(violation) => message!(RefusalForbidden { violation: violation.message() }),
            Self::BridgeOnWater => message!(RefusalBridgeOnWater),
            Self::ShortStreet => message!(RefusalShortStreet),
            Self::NoRoomForStreet => message!(RefusalNoRoomForStreet),
            Self::TightBend => message!(RefusalTightBend),
            Self::NoRoomForRing => message!(RefusalNoRoomForRing),
            Self::FlagOnIsland => message!(RefusalFlagOnIsland),
            Self::RingOnPrebuilt => message!(RefusalRingOnPrebuilt),
            Self::EmptyArea => message!(RefusalEmptyArea),
            Self::NothingToMove => message!(RefusalNothingToMove),
            Self::EmptyFilter => message!(RefusalEmptyFilter),
            Self::Kept => message!(RefusalKept),
            Self::StageNotWon => message!(RefusalStageNotWon),
            Self::NoSuchStage => message!(RefusalNoSuchStage),
        }
    }
}

/// What an edit would do.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The result, which is only legal if there is no refusal.
    pub design: Design,
    /// Negative for a refund.
    pub price: Money,
    pub refusal: Option<Refusal>,
}

impl Edit {
    pub fn trial(&self, level: &Level, before: &Design) -> Trial {
        self.trial_among(level, before, None)
    }

    fn trial_among(&self, level: &Level, before: &Design, junctions: Option<&[Junction]>) -> Trial {
        let mut design = before.clone();
        let changed = self.change(level, &mut design, junctions);
        let cost = before.cost(level);
        let price = design.cost(level) - cost;
        let refusal = changed.err().or_else(|| {
            design.violations(level).into_iter().next().map(|violation| match violation {
                Violation::OverBudget { budget, .. } => Refusal::TooDear { price, left: budget - cost },
                Violation::Kept(_) => Refusal::Kept,
                Violation::NoSuchStage(_) => Refusal::NoSuchStage,
                Violation::OffGrid(_) | Violation::OnObstacle(_) => Refusal::NotEditable,
                Violation::NoRoad(_) => Refusal::NoRoad,
                Violation::Prebuilt(_) => Refusal::Prebuilt,
                other => Refusal::Forbidden(other),
            })
        });
        Trial { design, price, refusal }
    }

    pub fn apply(&self, level: &Level, before: &Design) -> Result<Design, Refusal> {
        self.apply_among(level, before, None)
    }

    /// Like [`Self::apply`], and quicker for a caller who has the `junctions` of `before` already.
    pub fn apply_among(
        &self,
        level: &Level,
        before: &Design,
        junctions: Option<&[Junction]>,
    ) -> Result<Design, Refusal> {
        let trial = self.trial_among(level, before, junctions);
        trial.refusal.map_or(Ok(trial.design), Err)
    }

    /// Where the area that it moves or pastes ends up.
    pub fn destination(&self) -> Option<Area> {
        match self {
            Self::MoveArea { area, motions } => Some(Placement::new(*area, motions).area()),
            Self::Paste { clip, motions } => Some(Placement::new(clip.area(), motions).area()),
            _ => None,
        }
    }

    /// Whether it is a stroke along a lane whose arrows also point back.
    pub fn follows_two_way_lane(&self, design: &Design) -> bool {
        let Self::Stroke { cells } = self else { return false };
        let points = |from: Cell, to: Cell| {
            design.roads.get(&from).zip(from.toward(to)).is_some_and(|(road, way)| road.arrows.contains(way))
        };
        cells.array_windows().any(|&[one, next]| points(one, next) && points(next, one))
    }

    fn change(&self, level: &Level, design: &mut Design, known: Option<&[Junction]>) -> Result<(), Refusal> {
        match *self {
            Self::Stroke { ref cells } => pave(level, design, cells)?,
            Self::OneWay { ref cells } => make_one_way(level, design, cells)?,
            Self::Remove { cell } => {
                if !remove_control(design, cell)
                    && !design.zebras.remove(&cell)
                    && design.filters.remove(&cell).is_none()
                    && !design.roads.get_mut(&cell).is_some_and(|road| std::mem::take(&mut road.bridge))
                {
                    design.roads.remove(&cell);
                    prune_around(level, design, &[cell]);
                }
            }
            Self::Erase { ref cells } => {
                for cell in cells {
                    remove_control(design, *cell);
                    design.roads.remove(cell);
                    design.drop_markings(*cell);
                    design.roads.extend(lasting_road(level, design, *cell).map(|road| (*cell, road)));
                }
                prune_around(level, design, cells);
            }
            Self::ToggleArrow { cell, direction } => {
                let road = design.roads.get_mut(&cell).ok_or(Refusal::NoRoad)?;
                match (road.bridge, road.arrows.contains(direction)) {
                    (true, _) => return Err(Refusal::TurnOnBridge),
                    (false, true) => road.arrows.remove(direction),
                    (false, false) => road.arrows.insert(direction),
                }
            }
            Self::ToggleSign { cell, sign } => toggle_sign(design, cell, sign.into()),
            Self::Place { cell, piece } => match piece.facts().role {
                Role::Road => pave(level, design, &[cell])?,
                Role::Arrow => {}
                Role::Filter => {
                    let filter = Filter::new(level.flows.first().map(|flow| flow.color.rgb), []);
                    Self::ToggleFilter { cell, filter }.change(level, design, known)?;
                }
                Role::Zebra if !design.roads.contains_key(&cell) => return Err(Refusal::NoRoad),
                Role::Zebra => design.zebras = &design.zebras ^ &[cell].into(),
                Role::Sign { .. } => toggle_sign(design, cell, piece),
                Role::Light => Self::InstallSignal { cell }.change(level, design, known)?,
                Role::Bridge => Self::ToggleBridge { cell }.change(level, design, known)?,
            },
            Self::ToggleBridge { cell } if level.obstacles.get(&cell) == Some(&Obstacle::Water) => {
                return Err(Refusal::BridgeOnWater);
            }
            Self::ToggleBridge { cell } => design.roads.get_mut(&cell).ok_or(Refusal::NoRoad)?.bridge ^= true,
            Self::InstallSignal { cell } | Self::InstallLight { cell } => {
                let junctions = known.map_or_else(|| Cow::Owned(junctions(level, design)), Cow::Borrowed);
                install_signal(design, &junctions, cell, matches!(self, Self::InstallLight { .. }));
            }
            Self::AddSignal { ref signal } => design.signals.push(signal.clone()),
            Self::ChangeSignal { index, ref signal } => {
                design.signals.get_mut(index).ok_or(Refusal::NoSuchSignal)?.clone_from(signal);
            }
            Self::RemoveSignal { index } => {
                design.signals.get_mut(index).ok_or(Refusal::NoSuchSignal)?.lights.clear();
            }
            Self::Clear if design.earlier.is_empty() => *design = level.blank_design(),
            Self::Clear => *design = design.at_stage(design.stage() - 1).grown(),
            Self::ToggleFilter { cell, .. } if !design.roads.contains_key(&cell) => {
                return Err(Refusal::NoRoad);
            }
            Self::ToggleFilter { ref filter, .. } if filter.is_empty() => return Err(Refusal::EmptyFilter),
            Self::ToggleFilter { cell, ref filter } => {
                if design.filters.remove(&cell).as_ref() != Some(filter) {
                    design.filters.insert(cell, filter.clone());
                }
            }
            Self::NextStage if !wins(level, design, &AtomicBool::new(false)) => {
                return Err(Refusal::StageNotWon);
            }
            Self::NextStage => *design = design.grown(),
            Self::PreviousStage if design.earlier.is_empty() => return Err(Refusal::NoSuchStage),
            Self::PreviousStage => *design = design.at_stage(design.stage() - 1),
            Self::Street { ref cells, keep } => street::lay_street(level, design, cells, keep)?,
            Self::Roundabout { island, keep } => roundabout::build_roundabout(level, design, island, keep)?,
            Self::MoveArea { area, ref motions } => clip::move_area(level, design, area, motions)?,
            Self::Paste { ref clip, ref motions } => clip.paste(level, design, motions),
            Self::EraseArea { area } => {
                let cells = design.roads.keys().copied().filter(|&cell| area.contains(cell)).collect();
                Self::Erase { cells }.change(level, design, known)?;
            }
        }
        design.signals.retain(|signal| !signal.lights.is_empty());
        design.drop_loose_markings();
        Ok(())
    }
}

/// What of a cell's road the player can't take away: the level's own, and that of an earlier stage.
fn lasting_road(level: &Level, design: &Design, cell: Cell) -> Option<Road> {
    let (given, kept) = (level.prebuilt.get(&cell).copied(), design.kept_road(cell));
    let road = given.or(kept)?;
    Some(Road { bridge: road.bridge || kept.is_some_and(|kept| kept.bridge), ..road })
}

/// A branch that is deleted takes the arrows into it along.
fn prune_around(level: &Level, design: &mut Design, removed: &[Cell]) {
    for (cell, way) in
        removed.iter().flat_map(|&cell| Direction::ALL.map(|way| (cell.step(way), way.opposite())))
    {
        if design.roads.get(&cell).is_some_and(|road| road.arrows.contains(way)) {
            prune_fork(level, design, cell);
        }
    }
}

fn toggle_sign(design: &mut Design, cell: Cell, sign: Piece) {
    let was_there = design.sign_at(cell) == Some(sign);
    remove_control(design, cell);
    design.set_sign(cell, (!was_there).then_some(sign));
}

/// Takes the sign or the light off a cell, and says whether there was one.
fn remove_control(design: &mut Design, cell: Cell) -> bool {
    let Some(index) = design.signal_at(cell) else { return design.set_sign(cell, None).is_some() };
    design.signals[index].remove_light(cell);
    true
}

fn install_signal(design: &mut Design, junctions: &[Junction], cell: Cell, is_alone: bool) {
    let is_approach = |junction: &Junction| junction.approaches.iter().any(|approach| approach.cell == cell);
    let found = junctions.iter().find(|it| it.cells.contains(&cell) || is_approach(it));
    let whole = found.map_or_else(|| Signal::lone(cell), Signal::for_junction);
    let known = whole.lights.iter().find_map(|&light| design.signal_at(light));
    let signal = if is_alone { Signal::lone(cell) } else { whole };
    let unlit: BTreeSet<Cell> =
        signal.lights.iter().copied().filter(|&it| design.signal_at(it).is_none()).collect();
    for &cell in &unlit {
        design.set_sign(cell, None);
    }
    match known.or(design.signal_at(cell).filter(|_| is_alone)) {
        None => design.signals.push(signal),
        // The junction has gained approaches: each gets a phase, and the player's timing stays.
        Some(index) => {
            let known = &mut design.signals[index];
            known
                .phases
                .extend(unlit.iter().map(|&cell| Phase { duration: DEFAULT_GREEN, green: [cell].into() }));
            known.lights.extend(unlit);
        }
    }
}
