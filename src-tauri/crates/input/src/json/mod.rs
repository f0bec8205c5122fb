//! JSON as people write it, as a tree in which every key and value knows its place.
//!
//! A method that takes [`Problems`] records why before it returns `None`. Its `what` names the value in
//! that message, such as `"rows"` or `an entrance`.

mod object;
mod parse;

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::RangeInclusive;

pub use object::Object;
pub use parse::parse;

use greenwave_words::{Message, message};

use crate::problem::Place;
use crate::problems::Problems;
use crate::text::quote;
use crate::words::{fold, same_word};

#[derive(Debug, Clone, PartialEq)]
pub struct Json<'a> {
    pub place: Place,
    pub kind: Kind<'a>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind<'a> {
    Null,
    Bool(bool),
    /// The number as it is written.
    Number(&'a str),
    String(Cow<'a, str>),
    Array(Box<[Json<'a>]>),
    /// In the file's order, duplicates included.
    Object(Box<[Member<'a>]>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member<'a> {
    pub key: Cow<'a, str>,
    /// The place of the key.
    pub place: Place,
    pub value: Json<'a>,
}

impl<'a> Json<'a> {
    /// The value in a few words, for a message.
    pub fn describe(&self) -> String {
        self.description().into()
    }

    /// [`Self::describe`], not yet worded.
    pub fn description(&self) -> Message {
        match &self.kind {
            Kind::Null => "null".into(),
            Kind::Bool(value) => value.to_string().into(),
            Kind::Number(digits) => quote(digits).trim_matches('"').into(),
            Kind::String(text) => quote(text).into(),
            Kind::Array(_) => message!(JsonAList),
            Kind::Object(_) => message!(JsonAnObject),
        }
    }

    fn mismatch<T>(&self, what: impl Display, wanted: Message, problems: &mut Problems) -> Option<T> {
        let found = self.description();
        problems.refuse(self.place, message!(JsonMismatch { what: what.to_string(), wanted, found }))
    }

    /// The text of a string or a number.
    pub fn as_text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Number(digits) => Some(digits),
            Kind::String(text) => Some(text),
            _ => None,
        }
    }

    /// A finite number, also from `"2.5"`.
    pub fn as_number(&self) -> Option<f64> {
        self.numeral()?.parse().ok().filter(|number: &f64| number.is_finite())
    }

    /// A whole number, also from `"7"` or `7.0`.
    pub fn as_integer(&self) -> Option<i128> {
        let numeral = self.numeral()?;
        let digits = match numeral.split_once('.') {
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
            _ => &numeral,
        };
        let rounded = || self.as_number().filter(|number| number.fract() == 0.0).map(|number| number as i128);
        digits.parse().ok().or_else(rounded)
    }

    /// Word processors turn a minus into a dash.
    fn numeral(&self) -> Option<Cow<'_, str>> {
        let text = self.as_text()?.trim();
        Some(if text.is_ascii() { text.into() } else { text.replace(['\u{2212}', '\u{2013}'], "-").into() })
    }

    pub fn integer<T>(
        &self,
        what: impl Display,
        range: RangeInclusive<T>,
        problems: &mut Problems,
    ) -> Option<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let Some(whole) = self.as_integer() else {
            return self.mismatch(what, message!(JsonWantedInteger), problems);
        };
        let Some(number) = T::try_from(whole).ok().filter(|number| range.contains(number)) else {
            let wanted =
                message!(JsonWantedRange { least: range.start().to_string(), most: range.end().to_string() });
            return self.mismatch(what, wanted, problems);
        };
        if whole != 0 && self.as_text().is_some_and(|text| text.trim().ends_with(".000")) {
            let message = message!(JsonThousandsPoint { found: self.description(), whole });
            problems.warning(self.place, message);
        }
        Some(number)
    }

    pub fn number(
        &self,
        what: impl Display,
        range: RangeInclusive<f64>,
        problems: &mut Problems,
    ) -> Option<f64> {
        match self.as_number() {
            Some(number) if range.contains(&number) => Some(number),
            Some(_) => {
                let wanted = message!(JsonWantedRange { least: *range.start(), most: *range.end() });
                self.mismatch(what, wanted, problems)
            }
            None => self.mismatch(what, message!(JsonWantedNumber), problems),
        }
    }

    pub fn text(&self, what: impl Display, problems: &mut Problems) -> Option<&str> {
        self.as_text().or_else(|| self.mismatch(what, message!(JsonWantedText), problems))
    }

    /// Also from `"true"`, `"yes"` or 1, and their opposites.
    pub fn boolean(&self, what: impl Display, problems: &mut Problems) -> Option<bool> {
        match (&self.kind, self.as_text().map(fold).as_deref(), self.as_integer()) {
            (Kind::Bool(value), ..) => Some(*value),
            (_, Some("true" | "yes"), _) | (.., Some(1)) => Some(true),
            (_, Some("false" | "no"), _) | (.., Some(0)) => Some(false),
            _ => self.mismatch(what, message!(JsonWantedBoolean), problems),
        }
    }

    /// The meaning of one of a fixed set of words.
    pub fn word<T: Copy>(
        &self,
        what: impl Display,
        words: &[(&str, T)],
        problems: &mut Problems,
    ) -> Option<T> {
        let text = self.as_text().unwrap_or_default();
        if let Some(&(_, meaning)) = words.iter().find(|(word, _)| same_word(word, text)) {
            return Some(meaning);
        }
        let words = words.iter().map(|(word, _)| quote(word));
        self.mismatch(what, Message::list(message!(ListOr), words), problems)
    }

    /// The items of a list. A lone object or word stands for a list of one.
    pub fn list(&self, what: impl Display, problems: &mut Problems) -> Option<&[Json<'a>]> {
        match &self.kind {
            Kind::Array(items) => Some(items),
            Kind::Object(_) | Kind::String(_) => Some(std::slice::from_ref(self)),
            _ => self.mismatch(what, message!(JsonWantedList), problems),
        }
    }

    /// The members of an object whose keys are free, such as names. See [`Self::object`] for fixed keys.
    pub fn members(&self, what: impl Display, problems: &mut Problems) -> Option<&[Member<'a>]> {
        match &self.kind {
            Kind::Object(members) => Some(members),
            _ => self.mismatch(what, message!(JsonWantedObject), problems),
        }
    }

    /// The last value of `key`, however it is spelt, if this is an object. Records nothing.
    pub fn peek(&self, key: &str) -> Option<&Json<'a>> {
        let Kind::Object(members) = &self.kind else { return None };
        members.iter().rfind(|member| same_word(&member.key, key)).map(|member| &member.value)
    }
}
