//! Who gives way to whom and where cars crawl, for a player who is building.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use crate::network::{ArmId, Control, Network};
use crate::{Cell, Direction};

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
}

impl RightOfWay {
    pub(super) fn on(network: &Network) -> Self {
        let mut meetings = vec![Meetings::default(); network.arms.len()];
        for (passage, own) in network.passages().filter_map(|passage| Some((passage, passage.movement?))) {
            let Meetings { above, oncoming } = &mut meetings[own.arm as usize];
            for &other in &passage.gives_way_to {
                if network.arm(other).rank() == own.rank {
                    oncoming.insert(other)
                } else {
                    above.insert(other)
                };
            }
        }
        let controlled = network.controlled_junctions();
        let rules = network.arms.iter().zip(meetings).map(|(arm, Meetings { above, mut oncoming })| {
            let is_lit = matches!(arm.control, Some(Control::Light(_)));
            let can_meet = |other: &ArmId| network.can_go_together(arm, network.arm(*other));
            oncoming.retain(can_meet);
            let is_controlled = controlled[arm.junction as usize];
            let takes_turns = !is_controlled || arm.takes_turns_with.iter().any(can_meet);
            let applies = [
                (Standing::TurnersGiveWay, !oncoming.is_empty()),
                (Standing::TakesTurns, takes_turns),
                (Standing::GivesWay, !above.is_empty()),
                (Standing::Light, is_lit),
            ];
            let sides = |arms: &BTreeSet<ArmId>| sides(arms.iter().map(|&it| network.arm(it).heading));
            let sentences = [
                Some(opening(arm.control, is_controlled, applies.iter().any(|it| it.1)).into()),
                (!above.is_empty()).then(|| format!("They give way to cars from {}.", sides(&above))),
                (!oncoming.is_empty())
                    .then(|| format!("Those that turn give way to cars from {}.", sides(&oncoming))),
                (takes_turns && is_controlled).then(|| turn_taking(arm.control).into()),
            ];
            ApproachRule {
                cell: arm.cell,
                heading: arm.heading,
                standing: applies.iter().rfind(|it| it.1).map_or(Standing::Priority, |it| it.0),
                gives_way_to: above.union(&oncoming).map(|&other| network.arm(other).cell).collect(),
                text: sentences.into_iter().flatten().collect::<Vec<String>>().join(" "),
            }
        });
        let crawling: BTreeSet<Cell> =
            network.slots.iter().filter(|slot| slot.crawled).map(|it| it.cell).collect();
        Self { approaches: rules.collect(), crawling: crawling.into_iter().collect() }
    }
}

fn opening(control: Option<Control>, is_controlled: bool, ever_waits: bool) -> &'static str {
    match control {
        Some(Control::Light(_)) => "Cars here go on green.",
        Some(Control::Sign(sign)) if sign.halts() => "Cars here halt and look.",
        Some(Control::Sign(_)) if ever_waits => "Cars here drive on if there is a gap.",
        None if !is_controlled => {
            "With no sign or light, cars crawl through in order of arrival, and can block the way."
        }
        None if ever_waits => "Cars here have no sign.",
        _ => "Cars here have priority, and keep their speed.",
    }
}

fn turn_taking(control: Option<Control>) -> &'static str {
    match control {
        None => "They cross another road without a sign, so both crawl and take turns.",
        Some(Control::Sign(sign)) if sign.halts() => "They take turns with the other stop signs.",
        Some(Control::Sign(_)) => "When they meet a car from another yield sign, they halt and take turns.",
        Some(Control::Light(_)) => "When they meet a car that has green too, they halt and take turns.",
    }
}

/// Where cars with these headings come from, as the board is seen.
fn sides(headings: impl Iterator<Item = Direction>) -> String {
    let headings: BTreeSet<Direction> = headings.collect();
    let names = headings.into_iter().map(|heading| match heading {
        Direction::Up => "below",
        Direction::Right => "the left",
        Direction::Down => "above",
        Direction::Left => "the right",
    });
    names.collect::<Vec<_>>().join(" and from ")
}
