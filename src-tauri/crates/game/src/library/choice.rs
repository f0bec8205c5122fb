//! The levels that come with the game, as the menu names them.

use greenwave_traffic::Level;
use greenwave_traffic::generate::Difficulty;
use greenwave_words::message;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::parking::Tier;

/// The id of the one built-in level that is not a stage of the campaign.
pub(crate) const EXAMPLE: &str = "brief-example";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Choice {
    /// A stage of the campaign, or the example.
    BuiltIn {
        id: String,
    },
    /// `number` counts from 1.
    Lot {
        tier: Tier,
        number: usize,
    },
    /// `date` reads `2026-12-25`. Everyone gets the same level on the same date.
    Daily {
        date: String,
    },
    Endless {
        difficulty: Difficulty,
        number: u32,
    },
    /// A lot that "New puzzle" has made, known by its fingerprint.
    MadeLot {
        tier: Tier,
        id: String,
    },
    /// A level of the pack that is open. `number` counts from 1.
    InPack {
        number: usize,
    },
    /// Like [`Self::Daily`], for the parking lot of that date.
    DailyLot {
        date: String,
    },
}

pub(crate) fn example() -> Level {
    let text = include_str!("../../../../../levels/brief-example.json");
    greenwave_traffic::file::read_level(text, &message!(TitleExample).to_string())
        .expect("the example is valid")
        .value
}
