//! What is kept for programs that were written against 0.1.0.
//!
//! [`Tool`] and [`Sign`] can't gain variants, so [`Piece`] stands beside them, as [`Loss`] does beside [`Rule`].
//! The public fields `Level::tools` and
//! `Design::signs` hold the pieces that they can name, and a private field holds the others. Only this file knows
//! that: everything else uses the methods below.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::design::Violation;
use crate::edit::Edit;
use crate::piece::Offered;
use crate::sim::{Loss, Rule};
use crate::{Cell, Design, Level, Money, Piece};

/// The pieces that a level of 0.1.0 could withhold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    Stop,
    Yield,
    Light,
    Bridge,
}

/// The signs of 0.1.0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Sign {
    Stop,
    Yield,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Stop, Self::Yield, Self::Light, Self::Bridge];

    pub fn price(self) -> Money {
        Piece::from(self).price()
    }

    /// The pieces that the tool builds, in English.
    pub fn pieces(self) -> &'static str {
        ["stop signs", "yield signs", "lights", "bridges"][self as usize]
    }
}

impl From<Sign> for Tool {
    fn from(sign: Sign) -> Self {
        match sign {
            Sign::Stop => Self::Stop,
            Sign::Yield => Self::Yield,
        }
    }
}

impl From<Tool> for Piece {
    fn from(tool: Tool) -> Self {
        match tool {
            Tool::Stop => Self::Stop,
            Tool::Yield => Self::Yield,
            Tool::Light => Self::Light,
            Tool::Bridge => Self::Bridge,
        }
    }
}

impl From<Sign> for Piece {
    fn from(sign: Sign) -> Self {
        Tool::from(sign).into()
    }
}

impl Piece {
    fn as_tool(self) -> Option<Tool> {
        Tool::ALL.into_iter().find(|&tool| Self::from(tool) == self)
    }

    fn as_sign(self) -> Option<Sign> {
        [Sign::Stop, Sign::Yield].into_iter().find(|&sign| Self::from(sign) == self)
    }
}

impl Level {
    /// Whether the player may build `piece`.
    pub fn offers(&self, piece: Piece) -> bool {
        match piece.as_tool() {
            Some(tool) => self.tools.contains(&tool),
            None => piece.facts().offered == Offered::Always || self.newer_tools.contains(&piece),
        }
    }

    /// It has no effect on a piece that every level offers.
    pub fn set_offered(&mut self, piece: Piece, is_offered: bool) {
        match (piece.as_tool(), is_offered && piece.facts().offered != Offered::Always) {
            (Some(tool), true) => self.tools.insert(tool),
            (Some(tool), false) => self.tools.remove(&tool),
            (None, true) => self.newer_tools.insert(piece),
            (None, false) => self.newer_tools.remove(&piece),
        };
    }
}

impl Design {
    pub fn sign_at(&self, cell: Cell) -> Option<Piece> {
        self.signs.get(&cell).map(|&sign| sign.into()).or_else(|| self.newer_signs.get(&cell).copied())
    }

    /// Every sign, by its cell.
    pub fn all_signs(&self) -> BTreeMap<Cell, Piece> {
        let released = self.signs.iter().map(|(&cell, &sign)| (cell, sign.into()));
        released.chain(self.newer_signs.clone()).collect()
    }

    /// Puts up a sign or none, and returns the one that was there. A piece that is no sign counts as none.
    pub fn set_sign(&mut self, cell: Cell, sign: Option<Piece>) -> Option<Piece> {
        let before = self.signs.remove(&cell).map(Piece::from).or(self.newer_signs.remove(&cell));
        if let Some(piece) = sign.filter(|piece| piece.is_sign()) {
            match piece.as_sign() {
                Some(sign) => self.signs.extend([(cell, sign)]),
                None => self.newer_signs.extend([(cell, piece)]),
            }
        }
        before
    }
}

impl From<Loss> for Rule {
    /// In the losses that 0.1.0 didn't know, somebody has waited too long as well.
    fn from(loss: Loss) -> Self {
        match loss {
            Loss::Wait | Loss::Deadline | Loss::Walker => Self::Wait,
            Loss::Standstill => Self::Standstill,
            Loss::TimeLimit => Self::TimeLimit,
        }
    }
}

impl Edit {
    /// [`Self::Place`], in the words of 0.1.0 if it had any.
    pub(crate) fn toggling_sign(cell: Cell, piece: Piece) -> Self {
        piece.as_sign().map_or(Self::Place { cell, piece }, |sign| Self::ToggleSign { cell, sign })
    }
}

impl Violation {
    pub(crate) fn not_offered(piece: Piece, cell: Cell) -> Self {
        piece.as_tool().map_or(Self::NewerNotOffered(piece, cell), |tool| Self::NotOffered(tool, cell))
    }

    /// The piece that the level doesn't offer, if that is what is wrong.
    pub fn withheld_piece(&self) -> Option<Piece> {
        match *self {
            Self::NotOffered(tool, _) => Some(tool.into()),
            Self::NewerNotOffered(piece, _) => Some(piece),
            _ => None,
        }
    }
}
