//! Who gives way to whom and where cars crawl, for a player who is building.

use std::collections::{BTreeSet, HashMap};

use greenwave_words::{Message, message};
use serde::Serialize;
use ts_rs::TS;

use crate::network::{ArmId, Control, Crossing, Network};
use crate::{Cell, Direction, Directions, Piece};

/// How the cars of an approach get through their junction. Of several that apply, it is the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Standing {
    /// They wait for nobody.
    Priority,
    /// Only those that turn across another lane give way.
    TurnersGiveWay,
    /// They meet equals, and go in order of arrival.
    TakesTurns,
    GivesWay,
    /// A light tells them when to go.
    Light,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ApproachRule {
    pub cell: Cell,
    pub heading: Direction,
    pub standing: Standing,
    /// The approaches whose cars these cars, or those of them that turn, let go first.
    pub gives_way_to: Vec<Cell>,
    /// What its cars do, in a sentence or two.
    pub text: String,
    #[serde(skip)]
    situation: Situation,
}

impl ApproachRule {
    /// [`Self::text`], for any language.
    pub fn wording(&self) -> Message {
        self.situation.message()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RightOfWay {
    pub approaches: Vec<ApproachRule>,
    /// The cells over which some cars crawl, in reading order.
    pub crawling: Vec<Cell>,
}

/// What the cars of one arm meet.
#[derive(Default, Clone)]
struct Meetings {
    above: BTreeSet<ArmId>,
    oncoming: BTreeSet<ArmId>,
    trains: bool,
    walkers: bool,
}

impl RightOfWay {
    pub(super) fn on(network: &Network) -> Self {
        let mut meetings = vec![Meetings::default(); network.arms.len()];
        for (passage, own) in network.passages().filter_map(|passage| Some((passage, passage.movement?))) {
            let Meetings { above, oncoming, trains, walkers } = &mut meetings[own.arm as usize];
            for (_, crossing) in &passage.crossings {
                *if *crossing == Crossing::Zebra { &mut *walkers } else { &mut *trains } = true;
            }
            for &other in &passage.gives_way_to {
                if network.arm(other).rank() == own.rank {
                    oncoming.insert(other)
                } else {
                    above.insert(other)
                };
            }
        }
        let controlled = network.controlled_junctions();
        // A town has thousands of approaches and few situations, and this runs at every preview.
        let mut texts = HashMap::new();
        let rules = network.arms.iter().zip(meetings).map(
            |(arm, Meetings { above, mut oncoming, trains, walkers })| {
                let is_lit = matches!(arm.control, Some(Control::Light(_)));
                let can_meet = |other: &ArmId| network.can_go_together(arm, network.arm(*other));
                oncoming.retain(can_meet);
                let is_controlled = controlled[arm.junction as usize];
                let takes_turns = !is_controlled || arm.takes_turns_with.iter().any(can_meet);
                let applies = [
                    (Standing::TurnersGiveWay, !oncoming.is_empty()),
                    (Standing::TakesTurns, takes_turns),
                    (Standing::GivesWay, !above.is_empty() || trains || walkers),
                    (Standing::Light, is_lit),
                ];
                let headings =
                    |arms: &BTreeSet<ArmId>| arms.iter().map(|&it| network.arm(it).heading).collect();
                let situation = Situation {
                    control: arm.control.map(Control::piece),
                    is_controlled,
                    takes_turns,
                    trains,
                    walkers,
                    above: headings(&above),
                    oncoming: headings(&oncoming),
                };
                ApproachRule {
                    cell: arm.cell,
                    heading: arm.heading,
                    standing: applies.iter().rfind(|it| it.1).map_or(Standing::Priority, |it| it.0),
                    gives_way_to: above.union(&oncoming).map(|&other| network.arm(other).cell).collect(),
                    text: texts.entry(situation).or_insert_with(|| situation.message().to_string()).clone(),
                    situation,
                }
            },
        );
        let crawling: BTreeSet<Cell> =
            network.slots.iter().filter(|slot| slot.crawled).map(|it| it.cell).collect();
        Self { approaches: rules.collect(), crawling: crawling.into_iter().collect() }
    }
}

/// All that the text about an approach depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Situation {
    /// The approach's own sign or light.
    control: Option<Piece>,
    /// Whether any approach of the junction has one.
    is_controlled: bool,
    takes_turns: bool,
    trains: bool,
    walkers: bool,
    /// The headings of the cars that all give way to, and of those that only turners do.
    above: Directions,
    oncoming: Directions,
}

impl Situation {
    fn message(self) -> Message {
        let Self { above, oncoming, .. } = self;
        let sentences = [
            Some(self.opening()),
            (!above.is_empty()).then(|| message!(ApproachGivesWay { sides: sides(above) })),
            (!oncoming.is_empty()).then(|| message!(ApproachTurnersGiveWay { sides: sides(oncoming) })),
            (self.takes_turns && self.is_controlled).then(|| self.turn_taking()),
            self.trains.then(|| message!(ApproachTrains)),
            self.walkers.then(|| message!(ApproachWalkers)),
        ];
        Message::sentences(sentences.into_iter().flatten())
    }

    fn opening(self) -> Message {
        let ever_waits = self.takes_turns
            || self.trains
            || self.walkers
            || !self.above.is_empty()
            || !self.oncoming.is_empty();
        match self.control {
            Some(light) if !light.is_sign() => message!(ApproachGreen),
            Some(sign) if sign.halts() => message!(ApproachHalt),
            Some(_) if ever_waits => message!(ApproachGap),
            None if !self.is_controlled => message!(ApproachUncontrolled),
            None if ever_waits => message!(ApproachNoSign),
            _ => message!(ApproachPriority),
        }
    }

    fn turn_taking(self) -> Message {
        match self.control {
            None => message!(ApproachTurnsUnsigned),
            Some(sign) if sign.halts() => message!(ApproachTurnsStop { sign }),
            Some(sign) if sign.is_sign() => message!(ApproachTurnsYield { sign }),
            Some(_) => message!(ApproachTurnsLight),
        }
    }
}

/// Where cars with these headings come from, as the board is seen.
fn sides(headings: Directions) -> Message {
    let names = headings.iter().map(|heading| match heading {
        Direction::Up => message!(ApproachBelow),
        Direction::Right => message!(ApproachLeft),
        Direction::Down => message!(ApproachAbove),
        Direction::Left => message!(ApproachRight),
    });
    Message::list(message!(ApproachSides), names)
}
