//! Reads a level's `brief`, `author`, `hints`, `par` and `starter`.
//!
//! A file from before these keys may use them for something else. So a fault is only a warning: the key is left out
//! of play, and written again as it was.

use greenwave_input::Problems;
use greenwave_input::json::{Json, Object};
use greenwave_words::message;

use super::{MAX_BUDGET, design, extras};
use crate::Level;
use crate::analysis::Par;
use crate::briefing::{
    Briefing, MAX_AUTHOR, MAX_BRIEF, MAX_HINT, MAX_HINTS, MAX_PAR_DELAY, one_line, paragraphs,
};
use crate::extras::Members;

/// The rest of the level must have been read.
pub fn read(file: &Object, level: &mut Level, problems: &mut Problems) {
    let mut keys = Keys { file, problems, unread: Vec::new() };
    let briefing = Briefing {
        brief: keys.read("brief", brief).unwrap_or_default(),
        author: keys.read("author", author).unwrap_or_default(),
        hints: keys.read("hints", hints).unwrap_or_default(),
        par: keys.read("par", par),
        starter: keys.read("starter", |json, problems| design::read_starter(json, level, problems)),
    };
    level.extras.0.unread.extend(keys.unread);
    level.briefing = briefing;
}

struct Keys<'k, 'j, 'a> {
    file: &'k Object<'j, 'a>,
    problems: &'k mut Problems,
    unread: Vec<(&'static str, Members)>,
}

impl Keys<'_, '_, '_> {
    fn read<T>(
        &mut self,
        key: &'static str,
        reader: impl FnOnce(&Json, &mut Problems) -> Option<T>,
    ) -> Option<T> {
        let (json, mut own) = (self.file.get(key)?, Problems::default());
        let value = reader(json, &mut own);
        match own.finish(value) {
            Ok(read) => {
                read.warnings.into_iter().for_each(|it| self.problems.warning(it.place, it.message));
                Some(read.value)
            }
            Err(faults) => {
                for fault in faults {
                    self.problems.warning(fault.place, message!(KeyLeftOut { key, problem: fault.message }));
                }
                self.unread.push((key, extras::member(key, json)));
                None
            }
        }
    }
}

pub(super) fn brief(json: &Json, problems: &mut Problems) -> Option<String> {
    text(json, "\"brief\"", MAX_BRIEF, problems)
}

pub(super) fn author(json: &Json, problems: &mut Problems) -> Option<String> {
    text(json, "\"author\"", MAX_AUTHOR, problems).map(|name| one_line(&name, MAX_AUTHOR))
}

fn text(json: &Json, what: &str, limit: usize, problems: &mut Problems) -> Option<String> {
    let whole = paragraphs(json.text(what, problems)?, usize::MAX);
    if whole.chars().count() > limit {
        problems.warning(json.place, message!(TextCut { what, limit }));
    }
    Some(paragraphs(&whole, limit))
}

fn hints(json: &Json, problems: &mut Problems) -> Option<Vec<String>> {
    let entries = json.list("\"hints\"", problems)?;
    if let Some(surplus) = entries.get(MAX_HINTS) {
        problems.warning(surplus.place, message!(HintsTooMany { count: entries.len(), limit: MAX_HINTS }));
    }
    let what = message!(JsonAHint).to_string();
    let texts = entries.iter().take(MAX_HINTS).filter_map(|hint| text(hint, &what, MAX_HINT, problems));
    Some(texts.filter(|hint| !hint.is_empty()).collect())
}

fn par(json: &Json, problems: &mut Problems) -> Option<Par> {
    let par = json.object("\"par\"", &["cost", "delay"], problems)?;
    let cost = par.require("cost", problems).and_then(|it| it.integer("\"cost\"", 0..=MAX_BUDGET, problems));
    let delay = par.require("delay", problems)?.number("\"delay\"", 0.0..=MAX_PAR_DELAY, problems)?;
    Some(Par { cost: cost?, delay })
}
