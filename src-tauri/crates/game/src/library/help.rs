//! Which designs have had help. `docs/saves.md` gives the rules as a player meets them.
//!
//! A slot gets a *mark* when help is taken, and passes it on to its wins and copies. No edit removes the mark but one
//! that clears the board, and the design that was cleared away is remembered, so that it can't come back unmarked.

use greenwave_traffic::file::design_as_json;
use greenwave_traffic::{Design, Level};
use serde_json::Value;

use super::Library;
use super::likeness::Parts;
use crate::play::work::{Work, fit_design};
use crate::play::{OpenLevel, RecordLink};
use crate::saves::{Help, MarkedDesign, PackedDesign, Record, work_id};
use crate::traffic::{Change, Session};

/// A design with fewer parts may well be the only sensible one, so building it again is not copying.
const FEWEST_TO_COPY: usize = 25;

/// A level's record, with what it takes to compare the designs in it.
struct Comparison<'a> {
    record: &'a Record,
    link: &'a RecordLink,
    level: &'a Level,
    start: Design,
}

impl<'a> Comparison<'a> {
    fn new(record: &'a Record, link: &'a RecordLink, level: &'a Level) -> Self {
        Self { record, link, level, start: level.starting_design() }
    }

    fn parts(&self, design: &Design) -> Parts {
        Parts::of(design, &self.start)
    }

    fn saved_parts(&self, work: &Value) -> Parts {
        self.parts(&fit_design(work, self.level).0)
    }

    fn packed_parts(&self, design: &PackedDesign) -> Option<Parts> {
        Some(self.saved_parts(&design.work()?))
    }

    /// The help of the `sources` that `parts` has most of. A source doesn't count if a win of the player's own is
    /// as near, for then it is that win that they have gone on from.
    fn taken_from(&self, parts: &Parts, sources: impl Iterator<Item = (Parts, Help)>) -> Option<Help> {
        let near: Vec<_> = sources.filter(|(source, _)| parts.has_most_of(source)).collect();
        near.first()?;
        let own = self.record.wins.own(&self.link.edition).filter_map(|win| self.packed_parts(&win.design));
        let to_own = own.map(|own| parts.distance_to(&own)).min().unwrap_or(usize::MAX);
        near.iter().filter(|(source, _)| parts.distance_to(source) < to_own).map(|&(_, help)| help).max()
    }

    /// For a design that was built by hand after one that the player has been shown.
    fn copied(&self, design: &Design) -> Option<Help> {
        let shown = self.record.marks.designs().filter(|it| it.shown);
        let shown = shown.filter_map(|it| Some((self.packed_parts(&it.design)?, it.help)));
        self.taken_from(&self.parts(design), shown.filter(|(parts, _)| parts.count() >= FEWEST_TO_COPY))
    }

    /// For a design from a file, which may be any marked one that was exported, or a best known one.
    fn imported(&self, design: &Design) -> Option<Help> {
        let (Record { marks, wins, slots, .. }, parts) = (self.record, self.parts(design));
        let remembered = marks.designs().map(|it| (&it.design, it.help));
        let won = wins.of(&self.link.edition).filter_map(|win| Some((&win.design, win.help?)));
        let packed = remembered.chain(won).filter_map(|(it, help)| Some((self.packed_parts(it)?, help)));
        let in_slots = slots.iter().filter_map(|slot| {
            let help = marks.of_slot(&slot.name).or(slot.is_shared().then_some(Help::Friend))?;
            Some((self.saved_parts(&slot.work), help))
        });
        // The player has not seen these, and a good design of their own may have most of one.
        let known = self.link.designers_designs(self.record);
        let known = known.iter().filter_map(|win| self.packed_parts(&win.design));
        let known = known.filter(|known| parts.has_all_of(known)).map(|known| (known, Help::Solution));
        self.taken_from(&parts, packed.chain(in_slots).chain(known))
    }
}

impl Library {
    /// Marks the design on the board, unless it has had more help already.
    pub(crate) fn mark(&mut self, level: &OpenLevel, help: Help) {
        if let Some(source) = level.source() {
            self.saves.change(source).mark_current(Some(help));
        }
    }

    /// Notes that the player is watching a solution. If their own design has won already they are only curious,
    /// and it stays theirs for as long as they don't copy.
    pub(crate) fn note_solution(&mut self, level: &OpenLevel, solution: &Design) {
        let Ok((link, session)) = level.recorded_traffic() else { return };
        if solution == session.design() {
            return;
        }
        let record = self.saves.change(&link.source);
        record.note_shown(&design_as_json(solution, session.level()), Help::Solution);
        let win = record.wins.find(&link.edition, &work_id(&level.mode.saved_work()));
        if win.is_none_or(|win| win.help.is_some()) {
            record.mark_current(Some(Help::Solution));
        }
    }

    /// Keeps the current slot's mark up with a change on the board. `link` still has the design from before it.
    pub(super) fn follow_change(&mut self, link: &RecordLink, session: &Session) {
        let (Work::Design(before), level, design) = (&link.recorded, session.level(), session.design())
        else {
            return;
        };
        let record = self.saves.change(&link.source);
        let is_bare = |design: &Design| *design == level.blank_design() || *design == level.starting_design();
        match session.last_change() {
            Change::Edit => {
                let mark = record.marks.of_slot(&record.current);
                if let Some(help) = mark.filter(|_| is_bare(design)) {
                    let design = PackedDesign::new(&design_as_json(before, level));
                    record.marks.remember(MarkedDesign { help, shown: false, design });
                    record.marks.set_slot(&record.current.clone(), None);
                }
            }
            Change::History if is_bare(before) && !is_bare(design) => {
                let cleared = record.marks.design(&work_id(&design_as_json(design, level)));
                record.mark_current(cleared.map(|it| it.help));
            }
            Change::History => {}
            Change::Import => record.mark_current(Comparison::new(record, link, level).imported(design)),
        }
    }

    /// The help that a win with the design on the board has had.
    pub(super) fn help_of_win(&mut self, link: &RecordLink, session: &Session, id: &str) -> Option<Help> {
        let record = self.saves.change(&link.source);
        if record.wins.find(&link.edition, id).is_some_and(|win| win.help.is_none()) {
            return None;
        }
        record.mark_current(Comparison::new(record, link, session.level()).copied(session.design()));
        record.marks.of_slot(&record.current)
    }
}
