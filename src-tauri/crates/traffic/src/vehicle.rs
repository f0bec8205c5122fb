//! The kinds of vehicle.

use greenwave_words::Message;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use crate::Ticks;
use crate::sim::motion::ACCELERATION;
use crate::time::TICKS_PER_SECOND;

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    TS,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "VehicleKind")]
#[non_exhaustive]
pub enum Kind {
    #[default]
    Car,
    Lorry,
    Bus,
    /// An adaptive signal turns green for it.
    Ambulance,
}

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// What files call it, and what its messages are filed under.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Car => "car",
            Self::Lorry => "lorry",
            Self::Bus => "bus",
            Self::Ambulance => "ambulance",
        }
    }

    /// In cells.
    pub const fn length(self) -> usize {
        match self {
            Self::Car | Self::Ambulance => 1,
            Self::Lorry | Self::Bus => 2,
        }
    }

    /// How many times its delay counts in the mean.
    pub const fn weight(self) -> u32 {
        if matches!(self, Self::Bus) { 10 } else { 1 }
    }

    /// Whether it comes at the same times however busy the town is, so that a signal can be timed to it.
    pub const fn keeps_its_times(self) -> bool {
        matches!(self, Self::Bus | Self::Ambulance)
    }

    /// The delay that it may have, unless its level says otherwise.
    pub const fn usual_deadline(self) -> Option<Ticks> {
        if matches!(self, Self::Ambulance) { Some(5 * TICKS_PER_SECOND) } else { None }
    }

    pub(crate) const fn acceleration(self) -> i32 {
        if matches!(self, Self::Lorry) { ACCELERATION * 2 / 5 } else { ACCELERATION }
    }
}

/// What a sentence calls it.
impl From<Kind> for Message {
    fn from(kind: Kind) -> Self {
        Message::named("vehicle", kind.word())
    }
}

#[test]
fn each_kind_has_a_name_for_sentences() {
    for kind in Kind::ALL {
        let id = format!("vehicle-{}", kind.word());
        assert!(
            greenwave_words::Language::english().has(&id, &["plural"]),
            "locales/en/pieces.ftl needs {id}"
        );
    }
}
