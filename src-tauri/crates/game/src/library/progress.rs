//! Stars and bests. They are recorded here, from real runs and real moves, and never taken from the page.

use greenwave_traffic::Level;
use greenwave_traffic::analysis::{Cause, Par, Report};
use serde::Serialize;
use ts_rs::TS;

use super::scores::standings;
use super::{Achievement, Choice, Library, ScoreStanding};
use crate::campaign::{self, Stage};
use crate::play::{Mode, OpenLevel, OpenLot, PackPlace, RecordLink, Score};
use crate::saves::{Best, Help, Measure, News, Source, Star};
use crate::{Fault, parking};

pub(super) const WIN_ONLY: &[Star] = &[Star::Won];
pub(super) const TRAFFIC_STARS: &[Star] = &[Star::Won, Star::Cost, Star::Delay];
pub(super) const LOT_STARS: &[Star] = &[Star::Won, Star::Moves];

/// Those that a level offers by its own file.
pub(super) fn stars_on(level: &Level) -> &'static [Star] {
    if level.briefing.par.is_some() { TRAFFIC_STARS } else { WIN_ONLY }
}

/// The version of the rules of driving. It goes up when a release makes a design run differently.
const DRIVING: Option<u32> = Some(2);

/// The whole campaign, once every level of it but the hard ones has been won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Finale {
    pub levels: usize,
    pub stars: usize,
    pub offered: usize,
}

/// How far the player has come on the level that is open.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Progress {
    /// The stars that can be earned here, and those that have been, by any design.
    pub offered: Vec<Star>,
    pub stars: Vec<Star>,
    pub best: Best,
    /// The bests whose design or moves can be loaded.
    pub kept_bests: Vec<Measure>,
    pub par: Option<Par>,
    /// A par in cost tells what to build, so a campaign level without a lesson shows none until it is won.
    pub hides_par: bool,
    /// If the latest run was a win with the player's own design, or for as long as a lot stays won.
    pub last_run: Option<Score>,
    /// If that win has completed the campaign, or added a star to a campaign that is complete.
    pub finale: Option<Finale>,
    /// The traffic level that follows this one. Only a hard level leads on to a hard one.
    pub next: Option<Choice>,
    /// The hard level that `next` leaves out, if any.
    pub next_hard: Option<Choice>,
    /// The names of the level's designs, or of the attempts at a lot, and of the one on the board.
    pub slots: Vec<String>,
    pub current: String,
    /// Those that hold someone else's work, which earns nothing.
    pub shared_slots: Vec<String>,
    /// On a traffic level: cost, delay and capacity.
    pub scores: Vec<ScoreStanding>,
    /// What the win of `last_run` has changed, on a traffic level.
    pub last_win: Option<Achievement>,
    /// The help that the design on the board has had.
    pub help: Option<Help>,
    /// The stars that have been earned only with help.
    pub helped_stars: Vec<(Star, Help)>,
}

impl Library {
    pub(crate) fn progress(&mut self, level: &OpenLevel) -> Result<Progress, Fault> {
        let link = level.link.as_ref().ok_or_else(RecordLink::missing)?;
        let finale = level.stage().and_then(|_| self.finale(link));
        let (next, next_hard) = ways_on(level, &link.source);
        let record = self.saves.checked_out(&link.source);
        let par = self.par(link);
        let offered = match level.mode {
            Mode::Parking(_) => LOT_STARS,
            _ if par.is_some() => TRAFFIC_STARS,
            _ => WIN_ONLY,
        };
        let is_kept = |&measure: &Measure| match measure {
            Measure::Capacity => record.win_of_best(&link.edition, measure).is_some(),
            _ => record.work_of_best(&link.edition, measure).is_some(),
        };
        let scores = match level.mode {
            Mode::Traffic { .. } => standings(record, &link.edition, link.stage()).into(),
            Mode::Parking(_) => Vec::new(),
        };
        Ok(Progress {
            offered: offered.into(),
            stars: record.stars.iter().copied().collect(),
            best: record.best(&link.edition),
            kept_bests: Measure::ALL.into_iter().filter(is_kept).collect(),
            par,
            hides_par: record.stars.is_empty() && link.stage().is_some_and(|stage| !stage.has_lesson()),
            last_run: link.last_run.clone(),
            finale,
            next,
            next_hard,
            slots: record.slots.iter().map(|slot| slot.name.clone()).collect(),
            current: record.current.clone(),
            shared_slots: record.slots.iter().filter(|it| it.is_shared()).map(|it| it.name.clone()).collect(),
            scores,
            last_win: link.last_win.clone(),
            help: record.marks.of_slot(&record.current),
            helped_stars: record.marks.stars.iter().map(|(&star, &help)| (star, help)).collect(),
        })
    }

    fn finale(&mut self, link: &RecordLink) -> Option<Finale> {
        link.last_run.as_ref().filter(|score| !score.fresh.is_empty())?;
        let mut finale = Finale { levels: 0, stars: 0, offered: 0 };
        for stage in campaign::stages() {
            let stars = self.saves.read(&Source::BuiltIn { id: stage.id.clone() }).stars;
            if !stage.is_hard {
                stars.get(&Star::Won)?;
            }
            finale.levels += usize::from(stars.contains(&Star::Won));
            finale.stars += stars.len();
            finale.offered += TRAFFIC_STARS.len();
        }
        Some(finale)
    }

    pub(crate) fn stars(&mut self, source: &Source) -> Vec<Star> {
        self.saves.read(source).stars.into_iter().collect()
    }

    pub(crate) fn has_no_stars(&mut self, stage: &Stage) -> bool {
        self.stars(&Source::BuiltIn { id: stage.id.clone() }).is_empty()
    }

    /// Of the open level, if it is a traffic level that has one.
    pub(crate) fn par(&self, link: &RecordLink) -> Option<Par> {
        link.par.or(self.saves.checked_out(&link.source).par)
    }

    pub(crate) fn set_par(&mut self, source: &Source, par: Par) {
        self.saves.change(source).par = Some(par);
    }

    /// Scores a new run, or a lot that is won.
    pub(super) fn score(&mut self, level: &mut OpenLevel) {
        let has_new_run = std::mem::take(&mut level.has_new_run);
        let OpenLevel { mode, link: Some(link), .. } = level else { return };
        match &*mode {
            Mode::Traffic { session, playback: Some(run) } if has_new_run => {
                let is_own = run.design() == session.design();
                self.score_run(mode, link, is_own.then(|| run.report()), None);
            }
            Mode::Traffic { .. } => {}
            Mode::Parking(lot) => self.score_lot(mode, link, lot),
        }
    }

    /// `report` is that of the level's own traffic, as [`Self::score_run`] wants it.
    pub(crate) fn score_rush_hour(&mut self, level: &mut OpenLevel, report: Option<&Report>, capacity: u32) {
        if let OpenLevel { mode, link: Some(link), .. } = level {
            self.score_run(mode, link, report, Some(capacity));
        }
    }

    /// `report` is `None` unless the run is of the design on the board.
    fn score_run(
        &mut self,
        mode: &Mode,
        link: &mut RecordLink,
        report: Option<&Report>,
        capacity: Option<u32>,
    ) {
        let win = report.filter(|report| report.completes_level());
        (link.last_run, link.last_win) =
            win.and_then(|win| self.score_win(mode, link, win, capacity)).unzip();
        if link.last_run.as_ref().is_some_and(|score| score.fresh.contains(&Star::Won)) {
            self.saves.change(&link.source).driving = DRIVING;
        }

        // A broken route has always lost.
        let has_jammed =
            report.and_then(|it| it.failure.as_ref()).is_some_and(|it| it.cause != Cause::NoRoute);
        let record = self.saves.checked_out(&link.source);
        let won_under_old_rules = record.stars.contains(&Star::Won) && record.driving < DRIVING;
        if has_jammed && won_under_old_rules && self.saves.profile().driving < DRIVING {
            self.saves.change_profile().driving = DRIVING;
            self.saves.announce(News::DrivingChanged);
        }
    }

    /// Par may be found only after the win, so this looks again for as long as the lot stays won.
    fn score_lot(&mut self, mode: &Mode, link: &mut RecordLink, lot: &OpenLot) {
        let earlier = link.last_run.take();
        if lot.saw_solution != self.saves.checked_out(&link.source).revealed.contains(&link.edition) {
            let revealed = &mut self.saves.change(&link.source).revealed;
            if !revealed.remove(&link.edition) {
                revealed.insert(link.edition.clone());
            }
        }
        if !lot.session.lot().is_won() {
            return;
        }
        // Moves that the solver has shown are no best of the player's.
        let moves = (!lot.saw_solution).then_some(lot.session.moves() as u32);
        let is_within_par = match lot.session.par() {
            parking::Par::Exact { moves: par } | parking::Par::AtMost { moves: par } => {
                moves.is_some_and(|moves| moves <= par)
            }
            _ => false,
        };
        let stars = [(Star::Won, true), (Star::Moves, is_within_par)];
        if let Some(mut score) = self.award(mode, link, &stars, Best { moves, ..Best::default() }) {
            // What was new at the first look at this win is new still.
            score.fresh.splice(..0, earlier.into_iter().flat_map(|earlier| earlier.fresh));
            link.last_run = Some(score);
        }
    }

    pub(super) fn award_stars(&mut self, mode: &Mode, link: &RecordLink, win: &Report) -> Option<Score> {
        let earned = self.par(link).map(|par| par.stars(win)).unwrap_or_default();
        let stars = [(Star::Won, true), (Star::Cost, earned.cost), (Star::Delay, earned.delay)];
        self.award(
            mode,
            link,
            &stars,
            Best { cost: Some(win.cost), delay: Some(win.mean_delay), moves: None },
        )
    }

    fn award(
        &mut self,
        mode: &Mode,
        link: &RecordLink,
        stars: &[(Star, bool)],
        figures: Best,
    ) -> Option<Score> {
        let record = self.saves.checked_out(&link.source);
        if record.current_slot().is_some_and(|slot| slot.is_shared()) {
            return None;
        }
        let stars: Vec<Star> =
            stars.iter().filter(|(_, is_earned)| *is_earned).map(|&(star, _)| star).collect();
        let fresh: Vec<Star> = stars.iter().copied().filter(|star| !record.stars.contains(star)).collect();
        let mut best = record.best(&link.edition);
        best.improve(figures);
        let reached = record.best_work.wanted(&link.edition, figures, best);
        if !fresh.is_empty() || !reached.is_empty() {
            let record = self.saves.change(&link.source);
            record.stars.extend(&fresh);
            record.bests.insert(link.edition.clone(), best);
            record.best_work.keep(&link.edition, &reached, figures, mode.saved_work().into());
        }
        Some(Score { stars, fresh })
    }
}

/// [`Progress::next`] and [`Progress::next_hard`].
fn ways_on(level: &OpenLevel, source: &Source) -> (Option<Choice>, Option<Choice>) {
    if let Some(stage) = level.stage() {
        let onward = || campaign::stages().skip_while(|it| it.id != stage.id).skip(1);
        let next = onward().find(|it| stage.is_hard || !it.is_hard);
        let hard = onward().next().filter(|it| it.is_hard && !stage.is_hard);
        let choice = |stage: &Stage| Choice::BuiltIn { id: stage.id.clone() };
        return (next.map(choice), hard.map(choice));
    }
    let next = match (source, &level.pack_place) {
        (&Source::Endless { difficulty, number }, _) => {
            number.checked_add(1).map(|number| Choice::Endless { difficulty, number })
        }
        (_, Some(PackPlace { within, number, .. })) => {
            within.numbers().nth(*number).map(|number| Choice::InPack { number })
        }
        _ => None,
    };
    (next, None)
}
