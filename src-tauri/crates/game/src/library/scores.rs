//! The three scores of a traffic level: the player's records, their medals, and what a new win has bettered.

use greenwave_traffic::analysis::Report;
use serde::Serialize;
use ts_rs::TS;

use super::Library;
use crate::campaign::{BestKnown, Stage};
use crate::play::{Mode, RecordLink, Score};
use crate::saves::{Best, Figures, Help, Measure, PackedDesign, Record, Win, leader};

/// How the player stands in one score.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ScoreStanding {
    pub measure: Measure,
    /// The best figure of all wins, and the help that it took.
    pub best: Option<f64>,
    pub help: Option<Help>,
    /// The best figure without help.
    pub own: Option<f64>,
    /// That of the best known design. Only the campaign has one.
    pub known: Option<f64>,
    pub medal: Option<Medal>,
}

/// For matching the best known design in one score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Medal {
    pub help: Option<Help>,
    /// Whether the best known design has even been beaten.
    pub is_beaten: bool,
}

/// What one win has changed.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Achievement {
    pub figures: Figures,
    pub help: Option<Help>,
    pub records: Vec<NewRecord>,
    /// The medals that are new, or better than they were.
    pub medals: Vec<Measure>,
    /// Whether it is the first win without help on a level that was won with some.
    pub clears_mark: bool,
    /// Whether there were wins before it, and each of them is dearer or slower.
    pub extends_front: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NewRecord {
    pub measure: Measure,
    pub figure: f64,
    /// The record that has fallen.
    pub before: f64,
    /// Whether it is a record only among the wins without help.
    pub is_own_only: bool,
}

/// One for each of [`Measure::SCORES`].
pub(super) fn standings(record: &Record, edition: &str, stage: Option<&Stage>) -> [ScoreStanding; 3] {
    Measure::SCORES.map(|measure| standing(record, edition, measure, stage.and_then(|it| known(it, measure))))
}

fn known(stage: &Stage, measure: Measure) -> Option<f64> {
    let BestKnown { cost, delay, capacity } = stage.best;
    Figures { cost, delay, capacity: Some(capacity) }.get(measure)
}

fn standing(record: &Record, edition: &str, measure: Measure, known: Option<f64>) -> ScoreStanding {
    let [first, own_first] =
        [leader(record.wins.of(edition), measure), leader(record.wins.own(edition), measure)];
    let won = first.map(|(_, figure)| figure);
    // A best that no kept win reaches was set before wins were kept, and before help was noted.
    let older = measure.of(record.best(edition)).filter(|&it| won.is_none_or(|won| measure.beats(it, won)));
    let before_help = record.marks.own_bests.get(edition).and_then(|&best| measure.of(best));
    let own = measure.best_of([own_first.map(|(_, figure)| figure), older, before_help]);
    let best = measure.best_of([won, own]);
    let medal = [own_first, first].into_iter().flatten().find_map(|(win, figure)| {
        let known = known.filter(|&known| !measure.beats(known, figure))?;
        Some(Medal { help: win.help, is_beaten: measure.beats(figure, known) })
    });
    let help = first.and_then(|(win, _)| win.help).filter(|_| best != own);
    ScoreStanding { measure, best, help, own, known, medal }
}

fn new_record(before: ScoreStanding, after: ScoreStanding) -> Option<NewRecord> {
    let measure = after.measure;
    let between = |before: Option<f64>, after: Option<f64>, is_own_only| {
        let (before, figure) = before.zip(after).filter(|&(before, after)| measure.beats(after, before))?;
        Some(NewRecord { measure, figure, before, is_own_only })
    };
    between(before.best, after.best, false).or(between(before.own, after.own, true))
}

impl Library {
    /// Scores and keeps a win with the design on the board. Someone else's design gets nothing.
    pub(super) fn score_win(
        &mut self,
        mode: &Mode,
        link: &RecordLink,
        report: &Report,
        capacity: Option<u32>,
    ) -> Option<(Score, Achievement)> {
        let (Mode::Traffic { session, .. }, edition) = (mode, &link.edition) else { return None };
        let before = standings(self.saves.checked_out(&link.source), edition, link.stage());
        let score = self.award_stars(mode, link, report)?;
        let design = PackedDesign::new(&mode.saved_work());
        let (id, figures) = (design.id.clone(), Figures::of(report, capacity));
        let help = self.help_of_win(link, session, &id);

        let record = self.saves.change(&link.source);
        let earlier: Vec<_> = record.wins.of(edition).filter(|win| win.help <= help).collect();
        let extends_front = !earlier.is_empty() && earlier.iter().all(|win| !win.figures.matches(figures));
        record.wins.keep(Win { edition: edition.clone(), figures, help, design });
        let [cost, delay, _] = before.map(|standing| standing.own);
        if help.is_some() && cost.or(delay).is_some() {
            let own = Best { cost: cost.map(|cost| cost as _), delay, moves: None };
            record.marks.own_bests.insert(edition.clone(), own);
        }
        let was_marked = record.won_with().is_some();
        for star in &score.stars {
            let mark =
                if score.fresh.contains(star) { help } else { help.min(record.marks.stars.remove(star)) };
            record.marks.stars.extend(mark.map(|help| (*star, help)));
        }

        let changes = before.into_iter().zip(standings(record, edition, link.stage()));
        let achievement = Achievement {
            figures: record.wins.find(edition, &id).map_or(figures, |win| win.figures),
            help,
            records: changes.clone().filter_map(|(before, after)| new_record(before, after)).collect(),
            medals: changes.filter(|(old, new)| old.medal != new.medal).map(|(_, new)| new.measure).collect(),
            clears_mark: was_marked && help.is_none(),
            extends_front,
        };
        Some((score, achievement))
    }
}
