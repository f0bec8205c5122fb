//! The built-in lots, and new ones like them.

use std::num::NonZero;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, OnceLock};
use std::thread;

use greenwave_parking::{Generated, Lot, Puzzle, Recipe, generate, read};
use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::saves::{Source, fingerprint};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LotTier")]
pub enum Tier {
    Learner,
    Commuter,
    Cabbie,
    Valet,
    Legend,
}

/// The most threads that look for a new lot at once.
const RACERS: usize = 4;

const VALID: &str = "the built-in lots are valid";

macro_rules! pack {
    ($name:literal) => {
        include_str!(concat!("../../../../../levels/parking/", $name, ".txt"))
    };
}

/// A built-in lot as its line has it, which is all that a list needs.
#[derive(Debug)]
pub(crate) struct Row {
    pub par: u32,
    /// As [`greenwave_parking::write`] has it.
    board: &'static str,
}

impl Row {
    fn of(line: &'static str) -> Option<Self> {
        let (par, board) = line.split_once(' ')?;
        Some(Self { par: par.parse().ok()?, board })
    }

    pub fn lot(&self) -> Lot {
        read(self.board, "").and_then(Result::ok).expect(VALID).value.swap_remove(0).lot
    }

    /// The lot's fingerprint.
    pub fn id(&self) -> String {
        fingerprint(self.board)
    }

    pub fn source(&self, tier: Tier) -> Source {
        Source::Lot { tier, id: self.id() }
    }
}

impl Tier {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 5] = [Self::Learner, Self::Commuter, Self::Cabbie, Self::Valet, Self::Legend];

    fn facts(self) -> (Message, RangeInclusive<u32>, &'static str) {
        match self {
            Self::Learner => (message!(TierLearner), 3..=9, pack!("1-learner")),
            Self::Commuter => (message!(TierCommuter), 10..=17, pack!("2-commuter")),
            Self::Cabbie => (message!(TierCabbie), 18..=26, pack!("3-cabbie")),
            Self::Valet => (message!(TierValet), 27..=39, pack!("4-valet")),
            Self::Legend => (message!(TierLegend), 40..=99, pack!("5-legend")),
        }
    }

    pub fn name(self) -> Message {
        self.facts().0
    }

    /// [`Self::name`], in English.
    pub fn title(self) -> &'static str {
        static TITLES: LazyLock<[String; 5]> = LazyLock::new(|| Tier::ALL.map(|tier| tier.name().into()));
        &TITLES[self as usize]
    }

    /// The pars of this tier's lots.
    pub fn moves(self) -> RangeInclusive<u32> {
        self.facts().1
    }

    /// The built-in lots: the twelve of 0.1.0 by rising par, and then the others by rising grade. Each has its par as
    /// its `stated_moves`.
    pub fn puzzles(self) -> Vec<Puzzle> {
        read(self.facts().2, "").and_then(Result::ok).expect(VALID).value
    }

    pub(crate) fn rows(self) -> &'static [Row] {
        static ROWS: [OnceLock<Vec<Row>>; Tier::ALL.len()] = [const { OnceLock::new() }; Tier::ALL.len()];
        ROWS[self as usize]
            .get_or_init(|| self.facts().2.lines().map(|line| Row::of(line).expect(VALID)).collect())
    }

    /// The number of the built-in lot with this fingerprint.
    pub(crate) fn number_of(self, id: &str) -> Option<usize> {
        self.rows().iter().position(|row| row.id() == id).map(|index| index + 1)
    }

    /// The tier that lots of this par belong to, or the nearest.
    pub(crate) fn of_par(par: u32) -> Self {
        Self::ALL.into_iter().find(|tier| par <= *tier.moves().end()).unwrap_or(Self::Legend)
    }

    /// A new lot for this tier, or `None` if `cancel` was set. It may take some seconds, and a seed
    /// doesn't always give the same lot.
    pub fn generate(self, seed: u64, cancel: &AtomicBool) -> Option<Generated> {
        let (least, most) = self.moves().into_inner();
        // The generator stops at the first lot that will do, so the seed spreads the pars over the tier.
        // The hardest lots come much sooner at 7×7 and with walls.
        let least = least + if self == Self::Legend { 0 } else { (seed / 2 % 6) as u32 + 1 };
        let (size, walls) = match self {
            Self::Learner | Self::Commuter | Self::Cabbie => (6, seed % 2 == 1),
            Self::Valet if least < 31 => (6, seed % 2 == 1),
            Self::Valet | Self::Legend => (7, true),
        };
        let recipe = Recipe { size, moves: least..=most, walls };

        // The time that a seed takes is a matter of luck, so a race among a few cuts the long waits short.
        let racers = thread::available_parallelism().map_or(1, NonZero::get).min(RACERS);
        let winner = OnceLock::new();
        thread::scope(|scope| {
            for racer in 0..racers as u64 {
                let (recipe, winner) = (&recipe, &winner);
                scope.spawn(move || {
                    let made = generate(seed ^ (racer << 60), recipe, &mut |_| {
                        let over = cancel.load(Ordering::Relaxed) || winner.get().is_some();
                        if over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                    });
                    if let Some(made) = made {
                        winner.get_or_init(|| made);
                    }
                });
            }
        });
        winner.into_inner()
    }
}
