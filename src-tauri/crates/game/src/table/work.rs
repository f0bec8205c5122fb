//! The player's work on either kind of level, to and from the form that it is saved in.

use greenwave_parking::{Lot, Move};
use greenwave_traffic::file::{design_as_json, read_design, salvage_design, write_level};
use greenwave_traffic::{Design, Level};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Play;
use crate::saves::{Source, fingerprint};
use crate::{campaign, parking, traffic};

/// A copy of what is on the board, by which a change is noticed.
#[derive(Debug)]
pub(super) enum Work {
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

/// Renaming a level doesn't make it another edition.
pub(super) fn level_edition(level: &Level) -> String {
    let mut nameless = level.without_extras();
    nameless.name.clear();
    fingerprint(&write_level(&nameless))
}

/// A stage that has been retuned goes on under its earlier edition, so that its records stay.
pub(super) fn kept_edition(source: &Source) -> Option<String> {
    let Source::BuiltIn { id } = source else { return None };
    campaign::stage(id)?.edition.clone()
}

pub(super) fn lot_edition(lot: &Lot) -> String {
    fingerprint(&greenwave_parking::write(lot))
}

/// As much of a saved design as `level` allows, and whether that is all of it.
pub(super) fn fit_design(saved: &Value, level: &Level) -> (Design, bool) {
    let text = saved.to_string();
    read_design(&text, level)
        .map_or_else(|_| (salvage_design(&text, level), false), |read| (read.value, true))
}

pub(super) fn saved_moves(moves: &[Move], lot: &Lot) -> Value {
    let saved = |step: &Move| SavedMove { vehicle: lot.vehicles[step.vehicle].name.to_string(), by: step.by };
    json!(SavedMoves { moves: moves.iter().map(saved).collect() })
}

impl Play {
    /// The level as a file would hold it.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Traffic { session, .. } => write_level(session.level()),
            Self::Parking(play) => greenwave_parking::write(play.session.start()),
        }
    }

    pub(super) fn edition(&self) -> String {
        match self {
            Self::Traffic { session, .. } => level_edition(session.level()),
            Self::Parking(play) => lot_edition(play.session.start()),
        }
    }

    pub(super) fn first_slot_name(&self) -> &'static str {
        match self {
            Self::Traffic { .. } => "Design 1",
            Self::Parking(_) => "Attempt 1",
        }
    }

    pub(super) fn work(&self) -> Work {
        match self {
            Self::Traffic { session, .. } => Work::Design(session.design().clone()),
            Self::Parking(play) => Work::Moves(play.session.done().to_vec()),
        }
    }

    pub(super) fn holds(&self, work: &Work) -> bool {
        match (self, work) {
            (Self::Traffic { session, .. }, Work::Design(design)) => session.design() == design,
            (Self::Parking(play), Work::Moves(moves)) => play.session.done() == moves,
            _ => false,
        }
    }

    pub(super) fn saved_work(&self) -> Value {
        match self {
            Self::Traffic { session, .. } => design_as_json(session.design(), session.level()),
            Self::Parking(play) => saved_moves(play.session.done(), play.session.start()),
        }
    }

    /// Puts as much of `saved` on the board as the level allows, and says whether that is all of it.
    pub(super) fn restore(&mut self, saved: &Value) -> bool {
        match self {
            Self::Traffic { session, playback } => {
                let (design, is_whole) = fit_design(saved, session.level());
                *session = traffic::Session::starting_with(Level::clone(session.level()), design);
                *playback = None;
                is_whole
            }
            Self::Parking(play) => {
                let start = play.session.start().clone();
                let saved = SavedMoves::deserialize(saved).ok();
                let steps = saved.iter().flat_map(|saved| &saved.moves);
                let steps =
                    steps.map_while(|step| Some(Move { vehicle: start.find(&step.vehicle)?, by: step.by }));
                play.session = parking::Session::resumed(start.clone(), steps);
                saved.is_some_and(|saved| saved.moves.len() == play.session.moves())
            }
        }
    }

    /// Puts on the board what a player who is new to the level finds there.
    pub(super) fn start_over(&mut self, starter: Option<&Design>) {
        let fresh = match self {
            Self::Traffic { session, .. } => {
                design_as_json(starter.unwrap_or(&session.level().blank_design()), session.level())
            }
            Self::Parking(_) => json!(SavedMoves { moves: Vec::new() }),
        };
        self.restore(&fresh);
    }
}
