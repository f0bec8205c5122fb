//! The chart of cost against delay: the player's wins, the designer's best, and the designs of friends.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_traffic::analysis::{Par, run};
use greenwave_traffic::file::design_as_json;
use greenwave_traffic::{Design, Level};
use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::Library;
use crate::Fault;
use crate::campaign::{BestDesign, Merit};
use crate::play::RecordLink;
use crate::play::work::fit_design;
use crate::saves::{Figures, Help, PackedDesign, Record, Win, front, work_id};
use crate::traffic::{FoundFront, Playback, Session};

/// The latest of them are run each time the chart is opened.
const MOST_FRIENDS: usize = 20;
/// Of a front that the designer has found on request.
const MOST_FOUND: usize = 50;

/// Names one of a level's designs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DesignKey {
    Win { id: String },
    Designer { id: String },
    Friend { id: String },
    Slot { name: String },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Chart {
    /// The player's wins come in the order in which they were first won.
    pub points: Vec<ChartPoint>,
    pub par: Option<Par>,
    /// The names of the friends' designs that lose, and so have no place on the chart.
    pub losing: Vec<String>,
    /// Whether the designer has yet to be asked for its front.
    pub can_search: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChartPoint {
    pub key: DesignKey,
    pub figures: Figures,
    /// That of the slot which holds it, if one does.
    pub name: Option<String>,
    pub help: Option<Help>,
    /// Whether no other of the player's, or of the designer's, is as cheap and as quick.
    pub is_on_front: bool,
    pub is_on_board: bool,
    /// Whether its picture would give away what the player has neither matched nor asked to see.
    pub is_spoiler: bool,
}

/// A chart whose friends' designs are still to be run, in the background.
#[derive(Debug)]
pub struct PendingChart {
    chart: Chart,
    level: Arc<Level>,
    friends: Vec<Friend>,
    wins: Vec<Figures>,
}

#[derive(Debug)]
struct Friend {
    name: String,
    id: String,
    design: Design,
    is_on_board: bool,
    is_seen: bool,
}

impl PendingChart {
    /// Nothing, if `cancelled` is set first.
    pub fn finish(self, cancelled: &AtomicBool) -> Option<Chart> {
        let Self { mut chart, level, friends, wins } = self;
        for Friend { name, id, design, is_on_board, is_seen } in friends {
            let run = Playback::record(level.clone(), &design, cancelled)?;
            if !run.report().completes_level() {
                chart.losing.push(name);
                continue;
            }
            let figures = Figures::of(run.report(), None);
            chart.points.push(ChartPoint {
                key: DesignKey::Friend { id },
                figures,
                name: Some(name),
                help: None,
                is_on_front: false,
                is_on_board,
                is_spoiler: !is_seen && !wins.iter().any(|win| win.matches(figures)),
            });
        }
        Some(chart)
    }
}

impl RecordLink {
    /// The best known designs of a stage, or the front that the designer has found for another level.
    pub(super) fn designers_designs(&self, record: &Record) -> Vec<Win> {
        let Some(stage) = self.stage() else {
            return record.front.iter().filter(|win| win.edition == self.edition).cloned().collect();
        };
        let mut wins: Vec<Win> = Vec::new();
        for BestDesign { merit, design } in stage.best_designs() {
            let capacity = (merit == Merit::Capacity).then_some(stage.best.capacity);
            let figures = Figures::of(&run(&stage.level, &design), capacity);
            let win = self.designers_win(&stage.level, &design, figures);
            // A design with several merits is one point, and the one for capacity comes last.
            match wins.iter_mut().find(|known| known.design.id == win.design.id) {
                Some(known) => *known = win,
                None => wins.push(win),
            }
        }
        wins
    }

    fn designers_win(&self, level: &Level, design: &Design, figures: Figures) -> Win {
        let design = PackedDesign::new(&design_as_json(design, level));
        Win { edition: self.edition.clone(), figures, help: None, design }
    }
}

/// The design that came in a code, which its slot may have moved on from.
fn friends_work(record: &Record, id: &str) -> Option<Value> {
    let slot = record.slots.iter().find(|slot| slot.shared_id() == Some(id) && slot.is_shared());
    slot.map(|slot| Value::clone(&slot.work)).or_else(|| record.marks.design(id)?.design.work())
}

fn friends(record: &Record, level: &Level, on_board: &str) -> Vec<Friend> {
    let mut friends: Vec<Friend> = Vec::new();
    for slot in &record.slots {
        let Some(id) = slot.shared_id().filter(|&id| friends.iter().all(|it| it.id != id)) else { continue };
        friends.extend(friends_work(record, id).map(|work| Friend {
            name: slot.name.clone(),
            id: id.into(),
            design: fit_design(&work, level).0,
            is_on_board: id == on_board,
            is_seen: record.marks.design(id).is_some(),
        }));
    }
    friends.split_off(friends.len().saturating_sub(MOST_FRIENDS))
}

fn gone() -> Fault {
    Fault::refused(message!(DesignGone))
}

/// The design as a slot holds it.
pub(super) fn work_of(record: &Record, link: &RecordLink, key: &DesignKey) -> Result<Value, Fault> {
    let work = match key {
        DesignKey::Win { id } => record.wins.find(&link.edition, id).and_then(|win| win.design.work()),
        DesignKey::Designer { id } => link
            .designers_designs(record)
            .iter()
            .find(|it| it.design.id == *id)
            .and_then(|it| it.design.work()),
        DesignKey::Friend { id } => friends_work(record, id),
        DesignKey::Slot { name } => record.work(name).cloned(),
    };
    work.ok_or_else(gone)
}

/// Makes a slot that holds the design the current one. The design comes with its mark.
pub(super) fn load(record: &mut Record, link: &RecordLink, key: &DesignKey) -> Result<(), Fault> {
    let work = work_of(record, link, key)?;
    match key {
        DesignKey::Win { id } => {
            let Win { figures, help, .. } = *record.wins.find(&link.edition, id).ok_or_else(gone)?;
            let (cost, delay) = (Message::dollars(figures.cost), Message::decimal(figures.delay, 2));
            record.find_or_add(&message!(SlotWin { cost, delay }).to_string(), work, help);
        }
        DesignKey::Designer { .. } => {
            record.note_shown(&work, Help::Solution);
            record.find_or_add(&message!(SlotDesigners).to_string(), work, Some(Help::Solution));
        }
        DesignKey::Friend { .. } => record.find_or_add_shared(&message!(SlotSharedDesign).to_string(), work),
        DesignKey::Slot { name } => record.current = name.clone(),
    }
    Ok(())
}

impl Library {
    pub(crate) fn chart(&self, link: &RecordLink, session: &Session) -> PendingChart {
        let (record, level) = (self.saves.checked_out(&link.source), session.level());
        let on_board = work_id(&design_as_json(session.design(), level));
        let slots: Vec<_> = record.slots.iter().map(|slot| (work_id(&slot.work), &slot.name)).collect();
        let point = |win: &Win, key, front: &[&Win]| ChartPoint {
            key,
            figures: win.figures,
            name: slots.iter().find(|(id, _)| *id == win.design.id).map(|&(_, name)| name.clone()),
            help: win.help,
            is_on_front: front.contains(&win),
            is_on_board: win.design.id == on_board,
            is_spoiler: false,
        };

        let wins = record.wins.of(&link.edition);
        // A design of the game's must not push the player's own off their front.
        let fronts = [front(wins.clone()), front(record.wins.own(&link.edition))].concat();
        let mine = wins.clone().map(|win| point(win, DesignKey::Win { id: win.design.id.clone() }, &fronts));
        let designs = link.designers_designs(record);
        let designers_front = front(designs.iter());
        let designers = designs.iter().map(|best| {
            let is_matched = |win: &Win| {
                let is_roomy =
                    designers_front.contains(&best) || win.figures.capacity >= best.figures.capacity;
                win.figures.matches(best.figures) && is_roomy
            };
            ChartPoint {
                is_spoiler: record.marks.design(&best.design.id).is_none() && !wins.clone().any(is_matched),
                ..point(best, DesignKey::Designer { id: best.design.id.clone() }, &designers_front)
            }
        });
        let chart = Chart {
            points: mine.chain(designers).collect(),
            par: self.par(link),
            losing: Vec::new(),
            can_search: designs.is_empty(),
        };
        let (friends, wins) = (friends(record, level, &on_board), wins.map(|win| win.figures).collect());
        PendingChart { chart, level: level.clone(), friends, wins }
    }

    pub(crate) fn design(&self, link: &RecordLink, level: &Level, key: &DesignKey) -> Result<Design, Fault> {
        Ok(fit_design(&work_of(self.saves.checked_out(&link.source), link, key)?, level).0)
    }

    pub(crate) fn keep_front(&mut self, link: &RecordLink, found: &FoundFront) {
        let wins = found.designs.iter().map(|(it, figures)| link.designers_win(&found.level, it, *figures));
        self.saves.change(&link.source).front = wins.take(MOST_FOUND).collect();
    }
}
