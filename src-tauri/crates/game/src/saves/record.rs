//! Everything that is saved about one level.
//!
//! A *slot* is a named piece of work: a design for a traffic level, or the moves of an attempt at a lot. An
//! *edition* is the level as it was at some time, named by its fingerprint.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::sync::Arc;

use greenwave_input::single_line;
use greenwave_traffic::Money;
use greenwave_traffic::analysis::Par;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::best_work::BestWork;
use super::help::Marks;
use super::wins::Wins;
use super::{Document, Help, MarkedDesign, Measure, News, PackedDesign, Win, leader, work_id};

/// In characters.
const LONGEST_NAME: usize = 60;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// Says whose record this is to someone who looks into the folder.
    pub source: Value,
    /// The text of a level that has no other home.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// The pars of a generated level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<Par>,
    /// The edition that was played last.
    pub edition: String,
    pub stars: BTreeSet<Star>,
    /// The version of the rules of driving under which a traffic level was first won. 0.1.0 wrote none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub driving: Option<u32>,
    /// By edition: a figure says nothing about a level that has changed since.
    pub bests: BTreeMap<String, Best>,
    #[serde(rename = "best-work", skip_serializing_if = "BestWork::is_empty")]
    pub best_work: BestWork,
    #[serde(skip_serializing_if = "Wins::is_empty")]
    pub wins: Wins,
    /// What the designer has found for a traffic level that has no best known designs.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub front: Vec<Win>,
    #[serde(skip_serializing_if = "Marks::is_empty")]
    pub marks: Marks,
    /// The editions of a lot whose solution has been shown in the present try. Its moves earn nothing.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub revealed: BTreeSet<String>,
    /// The name of the vehicle that the player has made a lot's target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The name of the slot that is on the board.
    pub current: String,
    pub slots: Vec<Slot>,
    /// Keys that a later version has added.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub name: String,
    pub work: SavedWork,
    /// The fingerprint of the work that came into this slot from a level code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shared: Option<String>,
}

impl Slot {
    /// Whether it holds someone else's work, unchanged.
    pub fn is_shared(&self) -> bool {
        self.shared.as_ref().is_some_and(|shared| *shared == work_id(&self.work))
    }

    /// The fingerprint of the work that it began with, if that was someone else's.
    pub fn shared_id(&self) -> Option<&str> {
        self.shared.as_deref()
    }
}

/// Each write copies the record several times, and a large design is too slow to be copied with it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(from = "Value")]
pub(crate) struct SavedWork(Arc<Value>);

impl From<Value> for SavedWork {
    fn from(work: Value) -> Self {
        Self(Arc::new(work))
    }
}

impl Deref for SavedWork {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl Serialize for SavedWork {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

/// A win, or a win at or under one of the pars.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Star {
    Won,
    Cost,
    Delay,
    Moves,
}

/// The lowest figures of all wins. Each may come from a different one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Best {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Money>,
    /// The mean delay, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delay: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
}

impl Best {
    pub(crate) fn improve(&mut self, other: Self) {
        fn lower<T: PartialOrd>(one: Option<T>, other: Option<T>) -> Option<T> {
            if one.is_none() || (other.is_some() && other < one) { other } else { one }
        }
        self.cost = lower(self.cost, other.cost);
        self.delay = lower(self.delay, other.delay);
        self.moves = lower(self.moves, other.moves);
    }
}

/// A name as typed, on one line and of a length that lists can show. It may come out empty.
pub(crate) fn tidy_name(name: &str) -> String {
    single_line(name, LONGEST_NAME)
}

/// `name`, or if that is taken, `name` with the lowest number after it that isn't.
fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem =
        name.rsplit_once(' ').filter(|(_, end)| end.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem);
    let numbered = (2_u32..).map(|number| format!("{stem} {number}"));
    std::iter::once(name.into()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

impl Record {
    pub fn work(&self, name: &str) -> Option<&Value> {
        self.slots.iter().find(|slot| slot.name == name).map(|slot| &*slot.work)
    }

    /// The current slot, or the first if another copy of the game has deleted that one.
    pub fn current_slot(&self) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.name == self.current).or(self.slots.first())
    }

    /// Replaces the work in a slot, which is made if there is none.
    pub fn put(&mut self, name: &str, work: impl Into<SavedWork>) {
        let work = work.into();
        match self.slots.iter_mut().find(|slot| slot.name == name) {
            Some(slot) => slot.work = work,
            None => self.slots.push(Slot { name: name.into(), work, shared: None }),
        }
    }

    /// Makes a new slot the current one. It gets a number if its name is taken.
    pub fn add(&mut self, name: &str, work: Value) {
        self.current = free_name(name, |name| self.work(name).is_some());
        self.slots.push(Slot { name: self.current.clone(), work: work.into(), shared: None });
        self.marks.set_slot(&self.current, None);
    }

    /// Makes a slot for someone else's work. The current one stays so.
    pub fn add_shared(&mut self, name: &str, work: Value) {
        let name = free_name(name, |name| self.work(name).is_some());
        self.slots.push(Slot { name, shared: Some(work_id(&work)), work: work.into() });
    }

    /// Makes a copy of a slot the current one.
    pub fn duplicate(&mut self, name: &str) {
        let Some(slot) = self.slots.iter().find(|slot| slot.name == name).cloned() else { return };
        self.current = free_name(name, |name| self.work(name).is_some());
        self.slots.push(Slot { name: self.current.clone(), ..slot });
        self.marks.set_slot(&self.current, self.marks.of_slot(name));
    }

    pub fn delete(&mut self, name: &str) {
        if let Some((help, work)) = self.marks.slots.remove(name).zip(self.work(name)) {
            self.marks.remember(MarkedDesign { help, shown: false, design: PackedDesign::new(work) });
        }
        self.slots.retain(|slot| slot.name != name);
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        for slot in self.slots.iter_mut().filter(|slot| slot.name == old) {
            slot.name = new.into();
        }
        let help = self.marks.slots.remove(old);
        self.marks.set_slot(new, help);
        if self.current == old {
            self.current = new.into();
        }
    }

    pub fn best(&self, edition: &str) -> Best {
        self.bests.get(edition).copied().unwrap_or_default()
    }

    /// The work that set one of an edition's bests, if it is known.
    pub fn work_of_best(&self, edition: &str, measure: Measure) -> Option<&Value> {
        self.best_work.get(edition, measure, self.best(edition))
    }

    /// The kept win that holds one of an edition's records.
    pub fn win_of_best(&self, edition: &str, measure: Measure) -> Option<&Win> {
        let (win, figure) = leader(self.wins.of(edition), measure)?;
        measure.of(self.best(edition)).is_none_or(|best| !measure.beats(best, figure)).then_some(win)
    }

    /// The help that the level was won with, until it is won without.
    pub fn won_with(&self) -> Option<Help> {
        self.marks.stars.get(&Star::Won).copied()
    }

    /// Gives the current slot this mark, unless it has had more help already.
    pub fn mark_current(&mut self, help: Option<Help>) {
        self.marks.set_slot(&self.current, help.max(self.marks.of_slot(&self.current)));
    }

    /// Notes that the player has seen a design which is not theirs.
    pub fn note_shown(&mut self, work: &Value, help: Help) {
        self.marks.remember(MarkedDesign { help, shown: true, design: PackedDesign::new(work) });
    }

    /// Makes the slot that holds `work` with this mark the current one. If none does, a new one called `name` gets it.
    pub fn find_or_add(&mut self, name: &str, work: Value, help: Option<Help>) {
        let is_same =
            |it: &&Slot| *it.work == work && self.marks.of_slot(&it.name) == help && !it.is_shared();
        match self.slots.iter().find(is_same) {
            Some(same) => self.current = same.name.clone(),
            None => self.add(name, work),
        }
        self.mark_current(help);
    }

    /// Like [`Self::find_or_add`], for someone else's work.
    pub fn find_or_add_shared(&mut self, name: &str, work: Value) {
        let find =
            |record: &Self| record.slots.iter().position(|slot| *slot.work == work && slot.is_shared());
        if find(self).is_none() {
            self.add_shared(name, work.clone());
        }
        self.current = find(self).map(|index| self.slots[index].name.clone()).unwrap_or_default();
    }

    /// Its designs, with the help that they have had, for a level that has grown out of this one.
    pub fn only_work(self) -> Self {
        let mut marks = self.marks;
        (marks.stars, marks.own_bests) = Default::default();
        Self { slots: self.slots, current: self.current, marks, ..Self::default() }
    }

    /// Adds the stars, wins and designs of another record of the same level. Its current design becomes the current one.
    pub fn absorb(&mut self, mut other: Self) {
        other.level = self.level.take();
        other.merge(&Self::default(), self);
    }

    fn merge_slots(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        let mut news = Vec::new();
        for Slot { name, work, .. } in self.slots.clone() {
            let before = base.work(&name);
            if before == Some(&*work) {
                continue;
            }
            if disk.work(&name).is_some_and(|theirs| Some(theirs) != before && *theirs != *work) {
                // This copy moves on to a slot of its own, so the two don't collide again at each edit.
                let copy = free_name(&name, |name| self.work(name).or(disk.work(name)).is_some());
                self.rename(&name, &copy);
                disk.put(&copy, work);
                news.push(News::Forked { original: name, copy });
            } else {
                disk.put(&name, work);
            }
        }
        for slot in disk.slots.iter_mut().filter(|slot| slot.shared.is_none()) {
            slot.shared =
                self.slots.iter().find(|mine| mine.name == slot.name).and_then(|it| it.shared.clone());
        }
        // A slot that is gone from here goes there too, unless it has been worked on there.
        disk.slots
            .retain(|slot| self.work(&slot.name).is_some() || base.work(&slot.name) != Some(&*slot.work));
        for Slot { name, .. } in &self.slots {
            let help = self.marks.of_slot(name);
            if help != base.marks.of_slot(name) {
                disk.marks.set_slot(name, help);
            }
        }
        disk.marks.slots.retain(|name, _| disk.slots.iter().any(|slot| slot.name == *name));
        // New slots were added at the end, but one that was only renamed should keep its place.
        let place = |slot: &Slot| self.slots.iter().position(|mine| mine.name == slot.name);
        disk.slots.sort_by_key(|slot| place(slot).unwrap_or(usize::MAX));
        news
    }
}

impl Document for Record {
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        let news = self.merge_slots(base, disk);
        self.marks.merge(&base.marks, &mut disk.marks, [&self.stars, &disk.stars]);
        disk.stars.extend(&self.stars);
        disk.revealed.retain(|edition| self.revealed.contains(edition) || !base.revealed.contains(edition));
        disk.revealed.extend(self.revealed.difference(&base.revealed).cloned());
        if self.target != base.target {
            disk.target = self.target.clone();
        }
        for (edition, &best) in &self.bests {
            disk.bests.entry(edition.clone()).or_default().improve(best);
        }
        self.best_work.merge(&base.best_work, &mut disk.best_work);
        self.wins.merge(&base.wins, &mut disk.wins);
        if self.front != base.front {
            disk.front = self.front.clone();
        }
        disk.source = self.source.clone();
        disk.level = self.level.clone();
        disk.par = self.par;
        disk.driving = disk.driving.or(self.driving);
        disk.edition = self.edition.clone();
        disk.current = self.current.clone();
        news
    }
}
