//! Something to say, in no language yet.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use crate::{Language, message};

/// A sentence or a part of one: an entry of the Fluent files with its arguments, a list, a number, or text that is
/// the same in every language, such as a name. Making one words nothing. It displays in the current language.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Message(pub(crate) Content);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    Entry {
        id: Cow<'static, str>,
        arguments: Option<Arc<[(&'static str, Message)]>>,
    },
    List {
        joint: Arc<Message>,
        items: Arc<[Message]>,
    },
    Integer(i64),
    /// As Rust prints it, which also tells how many places it has.
    Decimal(String),
    Text(String),
}

impl Message {
    pub(crate) fn entry<const COUNT: usize>(
        id: &'static str,
        arguments: [(&'static str, Self); COUNT],
    ) -> Self {
        Self(Content::Entry { id: id.into(), arguments: (COUNT > 0).then(|| arguments.into()) })
    }

    /// The entry `FAMILY-WORD`, such as `piece-stop`. The compiler can't check it, so the family needs a test that
    /// asks [`Language::has`] about each of its words.
    pub fn named(family: &str, word: &str) -> Self {
        Self(Content::Entry { id: format!("{family}-{word}").into(), arguments: None })
    }

    /// The items with `joint` between them. Before the last one stands its form `last`, if it has that.
    pub fn list(joint: Self, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self(Content::List { joint: joint.into(), items: items.into_iter().map(Into::into).collect() })
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::list(message!(ListSentences), sentences)
    }

    /// A number that is rounded to so many places.
    pub fn decimal(number: f64, places: usize) -> Self {
        Self(Content::Decimal(format!("{number:.places$}")))
    }

    /// An amount of the game's money.
    pub fn dollars(amount: i64) -> Self {
        let digits = amount.unsigned_abs().to_string();
        let groups =
            digits.as_bytes().rchunks(3).rev().map(|group| String::from_utf8_lossy(group).into_owned());
        let digits = Self::list(message!(ListThousands), groups);
        if amount < 0 { message!(NegativeDollars { digits }) } else { message!(Dollars { digits }) }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::current().word(self))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        Language::current().word(&message)
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl From<f64> for Message {
    fn from(number: f64) -> Self {
        Self(Content::Decimal(number.to_string()))
    }
}

macro_rules! from_text {
    ($($text:ty),*) => {$(
        impl From<$text> for Message {
            fn from(text: $text) -> Self {
                Self(Content::Text(text.into()))
            }
        }
    )*};
}
from_text!(String, &String, &str, char);

macro_rules! from_integer {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Message {
            /// Fluent's numbers are floats, so one that a float might round is kept as text.
            fn from(number: $integer) -> Self {
                let exact = i64::try_from(number).ok().filter(|it| it.unsigned_abs() < 1 << f64::MANTISSA_DIGITS);
                Self(exact.map_or_else(|| Content::Text(number.to_string()), Content::Integer))
            }
        }
    )*};
}
from_integer!(i32, u32, i64, u64, i128, usize);
