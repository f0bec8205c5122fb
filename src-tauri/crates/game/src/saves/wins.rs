//! Every win of a traffic level, with its design and figures.

use greenwave_traffic::Money;
use greenwave_traffic::analysis::Report;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Help, Measure, PackedDesign};

/// Beyond either limit wins are dropped, but never the front or the records of the edition that is being played.
const MOST_WINS: usize = 200;
const MOST_BYTES: usize = 1 << 20;

/// The three scores of a design that wins.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Figures {
    #[ts(type = "number")]
    pub cost: Money,
    /// The mean delay, in seconds.
    pub delay: f64,
    /// In percent, once it has been measured.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub capacity: Option<u32>,
}

impl Figures {
    pub(crate) fn of(report: &Report, capacity: Option<u32>) -> Self {
        Self { cost: report.cost, delay: report.mean_delay, capacity }
    }

    pub(crate) fn get(self, measure: Measure) -> Option<f64> {
        match measure {
            Measure::Cost => Some(self.cost as f64),
            Measure::Delay => Some(self.delay),
            Measure::Capacity => self.capacity.map(f64::from),
            Measure::Moves => None,
        }
    }

    /// Whether it is neither dearer nor slower than `other`.
    pub(crate) fn matches(self, other: Self) -> bool {
        self.cost <= other.cost && self.delay <= other.delay
    }
}

/// A winning design, the player's or the designer's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub edition: String,
    #[serde(flatten)]
    pub figures: Figures,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub help: Option<Help>,
    #[serde(flatten)]
    pub design: PackedDesign,
}

/// One for each edition and design, the latest last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wins(Vec<Win>);

/// The win with the best figure. Of equals it is the one with the least help, and then the earliest.
pub(crate) fn leader<'a>(wins: impl Iterator<Item = &'a Win>, measure: Measure) -> Option<(&'a Win, f64)> {
    let figures = wins.filter_map(|win| Some((win, win.figures.get(measure)?)));
    figures.min_by(|(one, its), (other, others)| measure.order(*its, *others).then(one.help.cmp(&other.help)))
}

/// The wins that no other matches in both cost and delay, by rising cost. Of equals it has one, as [`leader`] does.
pub(crate) fn front<'a>(wins: impl Iterator<Item = &'a Win>) -> Vec<&'a Win> {
    let mut wins: Vec<_> = wins.collect();
    wins.sort_by(|one, other| {
        let by_delay = one.figures.delay.total_cmp(&other.figures.delay);
        one.figures.cost.cmp(&other.figures.cost).then(by_delay).then(one.help.cmp(&other.help))
    });
    wins.dedup_by(|dearer, kept| kept.figures.matches(dearer.figures));
    wins
}

impl Wins {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of<'a>(&'a self, edition: &str) -> impl Iterator<Item = &'a Win> + Clone {
        self.0.iter().filter(move |win| win.edition == edition)
    }

    /// Those that took no help.
    pub fn own<'a>(&'a self, edition: &str) -> impl Iterator<Item = &'a Win> + Clone {
        self.of(edition).filter(|win| win.help.is_none())
    }

    pub fn find(&self, edition: &str, id: &str) -> Option<&Win> {
        self.of(edition).find(|win| win.design.id == id)
    }

    /// A design that has won before keeps its capacity, and the lesser of its two marks.
    pub fn keep(&mut self, mut win: Win) {
        let edition = win.edition.clone();
        match self.0.iter_mut().find(|it| it.edition == edition && it.design.id == win.design.id) {
            Some(same) => {
                win.help = win.help.min(same.help);
                win.figures.capacity = win.figures.capacity.or(same.figures.capacity);
                *same = win;
            }
            None => self.0.push(win),
        }
        self.trim(&edition);
    }

    /// Makes in `disk` the changes that led from `base` to `self`.
    pub fn merge(&self, base: &Self, disk: &mut Self) {
        if self != base {
            self.0.iter().filter(|win| !base.0.contains(win)).for_each(|win| disk.keep(win.clone()));
        }
    }

    /// Drops the oldest wins that have been bettered, and if that is not enough, the oldest of other editions.
    fn trim(&mut self, edition: &str) {
        let (mut count, mut bytes) =
            (self.0.len(), self.0.iter().map(|win| win.design.bytes()).sum::<usize>());
        if count <= MOST_WINS && bytes <= MOST_BYTES {
            return;
        }
        let mut editions: Vec<&str> = self.0.iter().map(|win| &*win.edition).collect();
        editions.sort_unstable();
        editions.dedup();
        let best: Vec<&Win> = editions.into_iter().flat_map(|edition| self.unbettered(edition)).collect();
        let is_best = |win: &Win| best.iter().any(|it| std::ptr::eq(*it, win));
        // The latest stays too, since the player is looking at it.
        let older = self.0[..count - 1].iter().enumerate();
        let bettered = older.clone().filter(|(_, win)| !is_best(win));
        let outdated = older.filter(|(_, win)| is_best(win) && win.edition != edition);
        let mut stays = vec![true; count];
        for (index, win) in bettered.chain(outdated) {
            if count > MOST_WINS || bytes > MOST_BYTES {
                (stays[index], count, bytes) = (false, count - 1, bytes - win.design.bytes());
            }
        }
        let mut stays = stays.into_iter();
        self.0.retain(|_| stays.next() == Some(true));
    }

    /// The front, which has the records for cost and delay, and the record for capacity: with help and without.
    fn unbettered(&self, edition: &str) -> Vec<&Win> {
        let capacity = Measure::Capacity;
        let records = [leader(self.of(edition), capacity), leader(self.own(edition), capacity)];
        let fronts = front(self.of(edition)).into_iter().chain(front(self.own(edition)));
        fronts.chain(records.into_iter().flatten().map(|(win, _)| win)).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn win(edition: &str, cost: Money, delay: f64) -> Win {
        let design = PackedDesign::new(&json!([cost, delay]));
        Win { edition: edition.into(), figures: Figures { cost, delay, capacity: None }, help: None, design }
    }

    fn costs(wins: &Wins, edition: &str) -> Vec<Money> {
        wins.of(edition).map(|win| win.figures.cost).collect()
    }

    #[test]
    fn the_oldest_bettered_wins_go_first() {
        let mut wins = Wins::default();
        let mut roomy = win("new", 900, 9.0);
        roomy.figures.capacity = Some(200);
        let helped = Win { help: Some(Help::Hint), ..win("new", 1, 1.0) };
        for win in [win("old", 5, 5.0), win("new", 10, 3.0), win("new", 20, 2.0), roomy, helped] {
            wins.keep(win);
        }
        (1000..1300).for_each(|cost| wins.keep(win("new", cost, 8.0)));
        assert_eq!(costs(&wins, "old"), [5]);
        assert_eq!(costs(&wins, "new"), Vec::from_iter([10, 20, 900, 1].into_iter().chain(1105..1300)));
    }

    #[test]
    fn a_front_may_outgrow_the_limit() {
        let mut wins = Wins::default();
        wins.keep(win("old", 5, 5.0));
        (0..210).for_each(|cost| wins.keep(win("new", cost, (300 - cost) as f64)));
        assert_eq!((costs(&wins, "old"), costs(&wins, "new")), (vec![], Vec::from_iter(0..210)));
    }
}
