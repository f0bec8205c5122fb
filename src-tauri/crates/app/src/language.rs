//! The languages that the window speaks, and which of them the player gets.

use std::sync::OnceLock;

use greenwave_words::{Language, message};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// The key of the setting. Its value is a locale, and anything else means the system's language.
pub const SETTING: &str = "language";

/// Each locale with its Fluent text.
const TRANSLATIONS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/translations.rs"));

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct LanguageOffer {
    pub locale: &'static str,
    /// In the language itself.
    pub name: String,
}

fn locales() -> impl Iterator<Item = &'static str> {
    ["en"].into_iter().chain(TRANSLATIONS.iter().map(|&(locale, _)| locale))
}

/// A translation is parsed when it is first needed.
fn language(locale: &str) -> &'static Language {
    static PARSED: [OnceLock<Language>; TRANSLATIONS.len()] = [const { OnceLock::new() }; TRANSLATIONS.len()];
    let found = TRANSLATIONS.iter().zip(&PARSED).find(|((own, _), _)| *own == locale);
    found
        .map_or(Language::english(), |((_, text), parsed)| parsed.get_or_init(|| Language::new(locale, text)))
}

pub(crate) fn offers() -> Vec<LanguageOffer> {
    locales()
        .map(|locale| LanguageOffer { locale, name: language(locale).word(&message!(LanguageName)) })
        .collect()
}

/// Has everything worded in the language that is set, or else in the first of the system's that the game has.
pub fn apply(setting: Option<&Value>) {
    language(best(setting.and_then(Value::as_str), sys_locale::get_locales())).choose();
}

/// A region or a script makes no difference, since each language has one translation.
fn best(setting: Option<&str>, system: impl Iterator<Item = String>) -> &'static str {
    let tongue = |locale: &str| locale.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
    let mut wanted = setting.map(String::from).into_iter().chain(system);
    wanted.find_map(|wanted| locales().find(|own| tongue(own) == tongue(&wanted))).unwrap_or("en")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_setting_outranks_the_system_whose_first_known_language_holds() {
        let best = |setting, system: &[&str]| best(setting, system.iter().map(|&it| it.into()));
        assert_eq!(best(Some("ru"), &["de-DE"]), "ru");
        assert_eq!(best(Some("system"), &["fr-FR", "es-MX", "de"]), "es");
        assert_eq!(best(None, &["zh-CN"]), "zh-Hans");
        assert_eq!(best(None, &["en-GB", "de"]), "en");
        assert_eq!(best(Some("xx"), &["C"]), "en");
    }

    #[test]
    fn every_folder_of_words_is_built_in() {
        let folders = std::fs::read_dir("../words/locales").unwrap().map(|entry| entry.unwrap().file_name());
        let mut folders = Vec::from_iter(folders.map(|name| name.into_string().unwrap()));
        folders.sort_by_key(|name| (name != "en", name.clone()));
        assert_eq!(folders, Vec::from_iter(locales()));
    }

    #[test]
    fn money_and_fractions_are_written_as_each_language_writes_them() {
        use greenwave_words::Message;
        let written = |locale| {
            [Message::dollars(-12_000), Message::decimal(2.5, 1)]
                .map(|it| language(locale).word(&it).replace('\u{a0}', " "))
        };
        assert_eq!(written("en"), ["-$12,000", "2.5"]);
        assert_eq!(written("de"), ["−12.000 $", "2,5"]);
        assert_eq!(written("ru"), ["−12 000 $", "2,5"]);
    }
}
