//! The work that set each of a level's bests. It is kept apart from the slots, which the player goes on changing.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Measure;
use super::record::{Best, SavedWork};

/// A level whose file is changed again and again must not fill its record with the designs of old editions.
const MOST_KEPT: usize = 20;

/// At most one entry for each edition and measure, the latest last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestWork(Vec<Entry>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    edition: String,
    measure: Measure,
    /// Version 0.1.0 lowers a best without knowing of this list, so an entry says which best it stands for.
    figure: f64,
    work: SavedWork,
}

impl BestWork {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The work that reached `best`, which are the bests of `edition`.
    pub fn get(&self, edition: &str, measure: Measure, best: Best) -> Option<&Value> {
        let entry = self.0.iter().find(|it| it.edition == edition && it.measure == measure)?;
        (Some(entry.figure) == measure.of(best)).then_some(&*entry.work)
    }

    /// The measures in which a win with these `figures` has reached a best that no work stands for yet.
    pub fn wanted(&self, edition: &str, figures: Best, best: Best) -> Vec<Measure> {
        let is_reached = |it: Measure| it.of(figures).is_some() && it.of(figures) == it.of(best);
        Measure::ALL
            .into_iter()
            .filter(|&it| is_reached(it) && self.get(edition, it, best).is_none())
            .collect()
    }

    pub fn keep(&mut self, edition: &str, measures: &[Measure], figures: Best, work: SavedWork) {
        for &measure in measures {
            if let Some(figure) = measure.of(figures) {
                self.offer(Entry { edition: edition.into(), measure, figure, work: work.clone() });
            }
        }
    }

    /// Makes in `disk` the changes that led from `base` to `self`, unless it has better work by now.
    pub fn merge(&self, base: &Self, disk: &mut Self) {
        self.0.iter().filter(|entry| !base.0.contains(entry)).for_each(|entry| disk.offer(entry.clone()));
    }

    fn offer(&mut self, entry: Entry) {
        let is_rival = |it: &Entry| it.edition == entry.edition && it.measure == entry.measure;
        if self.0.iter().any(|it| is_rival(it) && it.figure <= entry.figure) {
            return;
        }
        self.0.retain(|it| !is_rival(it));
        self.0.push(entry);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }
}
