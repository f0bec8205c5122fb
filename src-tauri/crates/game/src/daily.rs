//! The daily puzzle. It gets harder from Monday to Sunday, and each day has its own kinds of traffic.

use chrono::{Datelike, NaiveDate, Weekday};
use greenwave_traffic::Level;
use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::designer::{Goal, Options, Progress, design_from};
use greenwave_traffic::generate::{Addition, Difficulty, Generated, generate_with};

/// The player waits for the search for the pars.
const EFFORT: u32 = 3;

/// `text` reads `2026-12-25`.
pub(crate) fn date(text: &str) -> Option<NaiveDate> {
    text.parse().ok()
}

pub(crate) fn seed(date: NaiveDate) -> u64 {
    (10_000 * date.year().unsigned_abs() + 100 * date.month() + date.day()).into()
}

fn recipe(day: Weekday) -> (Difficulty, &'static [Addition]) {
    use Addition::*;
    match day {
        Weekday::Mon => (Difficulty::Easy, &[Walkers]),
        Weekday::Tue => (Difficulty::Medium, &[Lorries]),
        Weekday::Wed => (Difficulty::Medium, &[Railway, Buses]),
        Weekday::Thu => (Difficulty::Hard, &[Filter, Ambulance]),
        Weekday::Fri => (Difficulty::Hard, &[Walkers, Lorries]),
        Weekday::Sat => (Difficulty::Expert, &[Railway, Ambulance]),
        Weekday::Sun => (Difficulty::Expert, &[Stages, Buses, Walkers]),
    }
}

/// Both pars are those of the cheapest design that a search finds, so they can be met together.
pub(crate) fn puzzle(date: NaiveDate) -> (Level, Par) {
    let (difficulty, additions) = recipe(date.weekday());
    let Generated { level, design, .. } = generate_with(seed(date), difficulty, additions);
    let mut options = Options::default();
    (options.goal, options.effort) = (Goal::Cost, EFFORT);
    let found = design_from(&level, Some(&design), options, &Progress::default()).unwrap_or(design);
    let par = Par::met_by(&run(&level, &found));
    (level, par)
}

/// How many days in a row have been won, up to `today` or, while that is still to be won, up to the day before.
pub(crate) fn streak(today: NaiveDate, mut is_won: impl FnMut(NaiveDate) -> bool) -> u32 {
    let before = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt)
        .take_while(|&day| is_won(day))
        .count() as u32;
    before + u32::from(is_won(today))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_week_never_gets_easier_and_has_every_addition() {
        let week: Vec<_> =
            date("2026-12-28").unwrap().iter_days().take(7).map(|day| recipe(day.weekday())).collect();
        assert!(week.is_sorted_by_key(|(difficulty, additions)| (*difficulty, additions.len())));
        assert!(
            Addition::ALL
                .iter()
                .all(|addition| week.iter().any(|(_, additions)| additions.contains(addition)))
        );
    }

    #[test]
    fn the_pars_come_from_a_search_and_beat_the_planted_design() {
        let (level, par) = puzzle(date("2026-12-29").unwrap());
        let planted = generate_with(20_261_229, Difficulty::Medium, &[Addition::Lorries]);
        assert_eq!(level, planted.level);
        assert!(par.cost < planted.design.cost(&level), "{par:?}");
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let streak_of =
            |won: &[&str]| streak(date("2027-01-02").unwrap(), |day| won.contains(&&*day.to_string()));
        assert_eq!(streak_of(&["2026-12-29", "2026-12-31", "2027-01-01", "2027-01-02"]), 3);
        assert_eq!(streak_of(&["2026-12-31", "2027-01-01"]), 2);
        assert_eq!(streak_of(&["2026-12-30", "2026-12-31"]), 0);
    }
}
