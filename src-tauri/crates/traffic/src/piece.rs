//! The table of pieces: everything that the player can build, and what there is to know about each.

use greenwave_words::Message;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use crate::Money;

/// In the order of the toolbar.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Piece {
    Road,
    Arrow,
    Stop,
    Yield,
    Light,
    Bridge,
    Filter,
    Zebra,
}

/// One row of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PieceFacts")]
#[non_exhaustive]
pub struct Facts {
    /// What files call it, and what its messages are filed under.
    #[ts(as = "Piece")]
    pub word: &'static str,
    pub price: Money,
    pub stands: Stands,
    pub offered: Offered,
    /// The key that chooses its tool.
    pub key: char,
    /// The id of its drawing in the sheet of pieces.
    pub drawing: &'static str,
    pub role: Role,
}

/// Where a piece may be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stands {
    OnOpenLand,
    OnRoad,
    OnRoadOrEntrance,
}

/// Which levels let the player build a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Offered {
    Always,
    /// Those that name it in their `tools`, and those that have no `tools`.
    ByDefault,
    /// Only those that name it. Any piece that is newer than format 1 must be, so that older levels stay as they were.
    IfNamed,
}

/// How a piece is built and what it does. A new piece with one of these roles needs no new rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "PieceRole")]
#[non_exhaustive]
pub enum Role {
    Road,
    Arrow,
    /// Its cars give way to those of roads without a sign.
    #[non_exhaustive]
    Sign {
        /// Its cars always halt and look, and give way to those of signs that don't halt.
        halts: bool,
        /// The id of the drawing on the road in front of it.
        line: &'static str,
    },
    Light,
    Bridge,
    Filter,
    Zebra,
}

impl Piece {
    pub const ALL: &[Self] = Self::VARIANTS;

    #[rustfmt::skip]
    pub const fn facts(self) -> Facts {
        use Offered::*;
        use Stands::*;
        const fn sign(halts: bool, line: &'static str) -> Role {
            Role::Sign { halts, line }
        }
        let (word, price, stands, offered, key, drawing, role) = match self {
            Self::Road   => ("road",   1000, OnOpenLand,       Always,    'R', "road-tile",  Role::Road),
            Self::Arrow  => ("arrow",     0, OnRoad,           Always,    'A', "arrow-tile", Role::Arrow),
            Self::Stop   => ("stop",    100, OnRoadOrEntrance, ByDefault, 'S', "stop-sign",  sign(true, "stop-line")),
            Self::Yield  => ("yield",   300, OnRoadOrEntrance, ByDefault, 'Y', "yield-sign", sign(false, "yield-line")),
            Self::Light  => ("light",   500, OnRoadOrEntrance, ByDefault, 'L', "light",      Role::Light),
            Self::Bridge => ("bridge", 4000, OnRoad,           ByDefault, 'B', "bridge",     Role::Bridge),
            Self::Filter => ("filter",  200, OnRoad,           IfNamed,   'I', "filter-sign", Role::Filter),
            Self::Zebra  => ("zebra",   200, OnRoad,           IfNamed,   'Z', "zebra-tile", Role::Zebra),
        };
        Facts { word, price, stands, offered, key, drawing, role }
    }

    pub const fn word(self) -> &'static str {
        self.facts().word
    }

    pub const fn price(self) -> Money {
        self.facts().price
    }

    pub fn is_sign(self) -> bool {
        matches!(self.facts().role, Role::Sign { .. })
    }

    /// Whether it is a sign at which every car halts.
    pub fn halts(self) -> bool {
        matches!(self.facts().role, Role::Sign { halts: true, .. })
    }

    /// Signs and lights govern the cars that leave their cell, and a cell holds only one of them.
    pub fn is_control(self) -> bool {
        self.is_sign() || self.facts().role == Role::Light
    }

    pub fn signs() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|piece| piece.is_sign())
    }

    /// Those that a level may withhold.
    pub fn optional() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|piece| piece.facts().offered != Offered::Always)
    }
}

/// What a sentence calls it.
impl From<Piece> for Message {
    fn from(piece: Piece) -> Self {
        Message::named("piece", piece.word())
    }
}

#[test]
fn each_piece_has_a_name_for_sentences() {
    for piece in Piece::ALL {
        let id = format!("piece-{}", piece.word());
        let is_named = greenwave_words::Language::english().has(&id, &["indefinite", "plural"]);
        assert!(is_named, "locales/en/pieces.ftl needs {id}, with .indefinite and .plural");
    }
}
