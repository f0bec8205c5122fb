//! The player's work on either kind of level, to and from the form that it is saved in.

use greenwave_parking::{Lot, Move};
use greenwave_traffic::analysis::Par;
use greenwave_traffic::briefing::Briefing;
use greenwave_traffic::file::{design_as_json, read_design, salvage_design, write_level};
use greenwave_traffic::{Design, Level};
use greenwave_words::message;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Mode;
use crate::saves::{Source, fingerprint};
use crate::{campaign, parking, traffic};

/// A copy of what is on the board, by which a change is noticed.
#[derive(Debug)]
pub(crate) enum Work {
    Design(Design),
    Moves(Vec<Move>),
}

#[derive(Serialize, Deserialize)]
struct SavedMoves {
    moves: Vec<SavedMove>,
}

/// A name still finds its vehicle after the lot's file has gained or lost another. An index wouldn't.
#[derive(Serialize, Deserialize)]
struct SavedMove {
    vehicle: String,
    by: i32,
}

/// Another name, setting or briefing doesn't make a level another edition.
pub(crate) fn level_edition(level: &Level) -> String {
    let mut bare = level.without_extras();
    (bare.name, bare.setting, bare.briefing) = Default::default();
    fingerprint(&write_level(&bare))
}

/// What makes two files or codes the same level: the name, and all that decides the stars.
pub(crate) fn identity(level: &Level) -> String {
    let Briefing { par, starter, .. } = &level.briefing;
    let starter = starter.as_ref().map(|design| design_as_json(design, level));
    fingerprint(&json!((&level.name, level_edition(level), par, starter)).to_string())
}

/// A stage that has been retuned goes on under its earlier edition, so that its records stay.
pub(crate) fn kept_edition(source: &Source) -> Option<String> {
    let Source::BuiltIn { id } = source else { return None };
    campaign::stage(id)?.edition.clone()
}

/// Another name doesn't make a lot another edition.
pub(crate) fn lot_edition(lot: &Lot) -> String {
    fingerprint(&greenwave_parking::write(&lot.clone().with_name("")))
}

/// As much of a saved design as `level` allows, and whether that is all of it.
pub(crate) fn fit_design(saved: &Value, level: &Level) -> (Design, bool) {
    let text = saved.to_string();
    read_design(&text, level)
        .map_or_else(|_| (salvage_design(&text, level), false), |read| (read.value, true))
}

pub(crate) fn saved_moves(moves: &[Move], lot: &Lot) -> Value {
    let saved = |step: &Move| SavedMove { vehicle: lot.vehicles[step.vehicle].name.to_string(), by: step.by };
    json!(SavedMoves { moves: moves.iter().map(saved).collect() })
}

impl Mode {
    /// The level as a file would hold it.
    pub(crate) fn text(&self) -> String {
        match self {
            Self::Traffic { session, .. } => write_level(session.level()),
            Self::Parking(lot) => greenwave_parking::write(lot.session.start()),
        }
    }

    pub(crate) fn edition(&self) -> String {
        match self {
            Self::Traffic { session, .. } => level_edition(session.level()),
            Self::Parking(lot) => lot_edition(lot.session.start()),
        }
    }

    pub(crate) fn stated_par(&self) -> Option<Par> {
        match self {
            Self::Traffic { session, .. } => session.level().briefing.par,
            Self::Parking(_) => None,
        }
    }

    pub(crate) fn first_slot_name(&self) -> String {
        match self {
            Self::Traffic { .. } => message!(SlotFirstDesign).to_string(),
            Self::Parking(_) => message!(SlotFirstAttempt).to_string(),
        }
    }

    pub(crate) fn work(&self) -> Work {
        match self {
            Self::Traffic { session, .. } => Work::Design(session.design().clone()),
            Self::Parking(lot) => Work::Moves(lot.session.done().to_vec()),
        }
    }

    pub(crate) fn holds(&self, work: &Work) -> bool {
        match (self, work) {
            (Self::Traffic { session, .. }, Work::Design(design)) => session.design() == design,
            (Self::Parking(lot), Work::Moves(moves)) => lot.session.done() == moves,
            _ => false,
        }
    }

    pub(crate) fn saved_work(&self) -> Value {
        match self {
            Self::Traffic { session, .. } => design_as_json(session.design(), session.level()),
            Self::Parking(lot) => saved_moves(lot.session.done(), lot.session.start()),
        }
    }

    /// Puts as much of `saved` on the board as the level allows, and says whether that is all of it.
    pub(crate) fn restore(&mut self, saved: &Value) -> bool {
        match self {
            Self::Traffic { session, playback } => {
                let (design, is_whole) = fit_design(saved, session.level());
                *session = traffic::Session::starting_with(Level::clone(session.level()), design);
                *playback = None;
                is_whole
            }
            Self::Parking(lot) => {
                let start = lot.session.start().clone();
                let saved = SavedMoves::deserialize(saved).ok();
                let steps = saved.iter().flat_map(|saved| &saved.moves);
                let steps =
                    steps.map_while(|step| Some(Move { vehicle: start.find(&step.vehicle)?, by: step.by }));
                lot.session = parking::Session::resumed(start.clone(), steps);
                saved.is_some_and(|saved| saved.moves.len() == lot.session.moves())
            }
        }
    }

    /// Puts on the board what a player who is new to the level finds there.
    pub(crate) fn start_over(&mut self) {
        let fresh = match self {
            Self::Traffic { session, .. } => {
                design_as_json(&session.level().starting_design(), session.level())
            }
            Self::Parking(_) => json!(SavedMoves { moves: Vec::new() }),
        };
        self.restore(&fresh);
    }
}
