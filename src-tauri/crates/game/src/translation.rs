//! The built-in levels in the player's language. Their English is in their own files, and each translation has a
//! `campaign.ftl`: see `docs/words.md`.

use greenwave_traffic::Level;
use greenwave_words::{Language, Message};

use crate::campaign::{Chapter, Stage, chapters};
use crate::write::stem_for;

fn translated(id: &str, part: Option<&str>, english: &str) -> String {
    Language::current().optional(id, part, &[]).unwrap_or_else(|| english.into())
}

pub(crate) fn translate_labels(level: &mut Level) {
    for label in &mut level.setting.labels {
        label.text = translated(&format!("ground-{}", stem_for(&label.text)), None, &label.text);
    }
}

/// The name of a generated town, such as "Alder Bend".
pub(crate) fn town_name(english: &str) -> String {
    let words = english.to_lowercase();
    let language = Language::current();
    let known = words.split_once(' ').filter(|(first, _)| language.has(&format!("town-{first}"), &[]));
    let translated = known.and_then(|(first, last)| {
        language.optional(&format!("town-end-{last}"), None, &[("first", Message::named("town", first))])
    });
    translated.unwrap_or_else(|| english.into())
}

impl Chapter {
    fn text(&self, part: Option<&str>, english: &str) -> String {
        let index = chapters().iter().position(|chapter| std::ptr::eq(chapter, self)).unwrap_or_default();
        translated(&format!("chapter-{}", index + 1), part, english)
    }

    pub(crate) fn shown_title(&self) -> String {
        self.text(None, &self.title)
    }

    pub(crate) fn shown_summary(&self) -> String {
        self.text(Some("summary"), &self.summary)
    }
}

impl Stage {
    /// `part` is an attribute of the stage's message, such as `brief` or `step-2`.
    pub(crate) fn text(&self, part: &str, english: &str) -> String {
        translated(&format!("campaign-{}", self.id), Some(part), english)
    }

    pub(crate) fn shown_name(&self) -> String {
        translated(&format!("campaign-{}", self.id), None, &self.level.name)
    }

    /// As it is played.
    pub(crate) fn shown_level(&self) -> Level {
        let mut level = self.whole.clone();
        (level.name, level.briefing.brief) = (self.shown_name(), self.text("brief", &self.brief));
        for (hint, number) in level.briefing.hints.iter_mut().zip(1..) {
            *hint = self.text(&format!("hint-{number}"), hint);
        }
        translate_labels(&mut level);
        level
    }
}
