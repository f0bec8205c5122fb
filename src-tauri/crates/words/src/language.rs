//! Words messages with Fluent, and gives the Fluent files their two functions.

use std::borrow::Cow;
use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::message::{Content, Message};
use crate::{catalog, message};

static CHOSEN: RwLock<Option<&Language>> = RwLock::new(None);

/// The Fluent files of one language, parsed.
pub struct Language {
    locale: String,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// It is parsed when it is first needed.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::new("en", catalog::ENGLISH));
        &ENGLISH
    }

    /// The one in which messages display. It is English until another is chosen.
    pub fn current() -> &'static Self {
        CHOSEN.read().unwrap_or_else(PoisonError::into_inner).unwrap_or_else(Self::english)
    }

    /// Makes this the current language of the whole program.
    pub fn choose(&'static self) {
        *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(self);
    }

    pub fn locale(&self) -> &str {
        &self.locale
    }

    /// `locale` chooses the rules for plurals.
    ///
    /// # Panics
    /// If the locale or the Fluent text is malformed. Both are part of the program.
    pub fn new(locale: &str, fluent: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.parse().expect("a locale such as en")]);
        // These marks are for right-to-left scripts, and a terminal would show them.
        bundle.set_use_isolating(false);
        bundle.add_function("FORM", form).expect("the name is free");
        bundle.add_function("CAPITALIZED", capitalized).expect("the name is free");
        let resource = FluentResource::try_new(fluent.into()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("sound Fluent")).expect("no two entries have one name");
        let mut language = Self { locale: locale.into(), bundle };
        if language.has_decimal_comma() {
            language.bundle.set_formatter(Some(with_decimal_comma));
        }
        language
    }

    fn has_decimal_comma(&self) -> bool {
        let Content::Entry { id, .. } = message!(DecimalPoint).0 else { return false };
        let pattern = self.bundle.get_message(&id).and_then(|entry| entry.value());
        pattern.is_some_and(|pattern| self.bundle.format_pattern(pattern, None, &mut Vec::new()) == ",")
    }

    pub fn word(&'static self, message: &Message) -> String {
        self.word_in_form(message, None)
    }

    /// Whether there is an entry of this name, with each of these forms.
    pub fn has(&self, id: &str, forms: &[&str]) -> bool {
        let entry = self.bundle.get_message(id);
        entry.is_some_and(|entry| forms.iter().all(|form| entry.get_attribute(form).is_some()))
    }

    /// An entry, or one of its attributes, that only a translation has.
    pub fn optional(
        &'static self,
        id: &str,
        attribute: Option<&str>,
        arguments: &[(&str, Message)],
    ) -> Option<String> {
        self.has(id, attribute.as_slice()).then(|| self.word_entry(id, attribute, arguments))
    }

    /// A form is an attribute of an entry. An entry that lacks it gives its value.
    fn word_in_form(&'static self, message: &Message, form: Option<&str>) -> String {
        match &message.0 {
            Content::Entry { id, arguments } => {
                self.word_entry(id, form, arguments.as_deref().unwrap_or_default())
            }
            Content::List { joint, items } => {
                let mut text = String::new();
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        text += &self.word_in_form(joint, (index + 1 == items.len()).then_some("last"));
                    }
                    text += &self.word_in_form(item, form);
                }
                text
            }
            Content::Integer(number) => number.to_string(),
            Content::Decimal(digits) => digits.replace('.', &self.word(&message!(DecimalPoint))),
            Content::Text(text) => text.clone(),
        }
    }

    /// A mistake in the files fails a test. A player sees the English, or else the name of what is missing.
    fn word_entry(&'static self, id: &str, form: Option<&str>, arguments: &[(&str, Message)]) -> String {
        if !self.has(id, &[]) && Self::english().has(id, &[]) {
            return Self::english().word_entry(id, form, arguments);
        }
        let pattern = self.bundle.get_message(id).and_then(|entry| {
            form.and_then(|form| entry.get_attribute(form)).map(|form| form.value()).or(entry.value())
        });
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let Some(pattern) = pattern else { return id.into() };
        let arguments: FluentArgs = arguments.iter().map(|(name, it)| (*name, self.argument(it))).collect();
        let (mut text, mut errors) = (String::new(), Vec::new());
        self.bundle
            .write_pattern(&mut text, pattern, Some(&arguments), &mut errors)
            .expect("a String has room");
        debug_assert!(errors.is_empty(), "in the message {id}: {errors:?}");
        text
    }

    fn argument<'a>(&'static self, message: &'a Message) -> FluentValue<'a> {
        match &message.0 {
            Content::Integer(number) => number.into(),
            Content::Decimal(digits) => FluentValue::try_number(digits),
            Content::Text(text) => text.as_str().into(),
            Content::Entry { .. } | Content::List { .. } => {
                FluentValue::Custom(Box::new(Phrase { language: self, message: message.clone() }))
            }
        }
    }
}

/// Fluent for Rust writes every number as English does.
fn with_decimal_comma<Memory>(value: &FluentValue, _: &Memory) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(number.as_string().replace('.', ","))
}

/// A message inside another. It is worded late, because the outer one chooses its form.
#[derive(Clone)]
struct Phrase {
    language: &'static Language,
    message: Message,
}

impl Phrase {
    fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value else { return None };
        (**custom).as_any().downcast_ref()
    }

    fn word(&self, form: Option<&str>) -> String {
        self.language.word_in_form(&self.message, form)
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl std::fmt::Debug for Phrase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message.fmt(f)
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.word(None).into()
    }

    fn as_string_threadsafe(&self, _: &intl_memoizer::concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.word(None).into()
    }
}

/// `FORM($piece, "plural")`. Text and numbers have only one form.
fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value, FluentValue::String(form)] = arguments else { return FluentValue::Error };
    Phrase::of(value).map_or_else(|| value.clone(), |phrase| phrase.word(Some(form)).into())
}

/// `CAPITALIZED($place)`, for the beginning of a sentence.
fn capitalized<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value] = arguments else { return FluentValue::Error };
    let text = match (value, Phrase::of(value)) {
        (FluentValue::String(text), _) => text.to_string(),
        (_, Some(phrase)) => phrase.word(None),
        _ => return value.clone(),
    };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
}
