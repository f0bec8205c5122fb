//! Objects with a fixed set of keys.

use greenwave_words::{Message, message};

use super::{Json, Kind, Member};
use crate::problem::Place;
use crate::problems::Problems;
use crate::text::quote;
use crate::words::{nearest, same_word};

/// Keys that are there for editors and for people. Any object may have them.
const REMARKS: [&str; 3] = ["$schema", "comment", "//"];

/// An object whose keys have been matched with those that its reader knows.
#[derive(Debug)]
pub struct Object<'j, 'a> {
    pub place: Place,
    what: Message,
    found: Vec<(&'static str, &'j Member<'a>)>,
    others: Vec<&'j Member<'a>>,
}

impl<'a> Json<'a> {
    /// Matches this object's keys with `keys`, and warns of unknown and duplicate ones.
    ///
    /// `"column|columns"` is a key with a second name. [`Object::get`] takes the first.
    pub fn object<'j>(
        &'j self,
        what: impl Into<Message>,
        keys: &[&'static str],
        problems: &mut Problems,
    ) -> Option<Object<'j, 'a>> {
        let what = what.into();
        let first_name = |names: &&'static str| &names[..names.bytes().take_while(|&it| it != b'|').count()];
        let mut found: Vec<(&'static str, &Member)> = Vec::new();
        let mut others = Vec::new();
        for member in self.members(&what, problems)? {
            let is_it = |name: &str| same_word(name, &member.key);
            // Nearly every key is spelt as the game writes it, and that is quick to tell.
            let as_written = keys
                .iter()
                .filter(|names| names.starts_with(&*member.key))
                .map(first_name)
                .find(|name| name.len() == member.key.len());
            let Some(key) =
                as_written.or_else(|| keys.iter().find(|names| names.split('|').any(is_it)).map(first_name))
            else {
                if !REMARKS.into_iter().any(is_it) {
                    warn_of_unknown(member, &what, keys.iter().map(first_name), problems);
                }
                others.push(member);
                continue;
            };
            match found.iter_mut().find(|(seen, _)| *seen == key) {
                Some((_, earlier)) => {
                    let line = std::mem::replace(earlier, member).place.line;
                    let message = message!(JsonDuplicateKey { key: quote(key), line });
                    problems.warning(member.place, message);
                }
                None => found.push((key, member)),
            }
        }
        Some(Object { place: self.place, what, found, others })
    }
}

fn warn_of_unknown<'k>(
    member: &Member,
    what: &Message,
    keys: impl Iterator<Item = &'k str>,
    problems: &mut Problems,
) {
    let known = if problems.has_enough_warnings() { None } else { nearest(&member.key, keys) };
    let key = quote(&member.key);
    let message = match known {
        Some(known) => message!(JsonMisspeltKey { key, what, known }),
        None => message!(JsonUnknownKey { key, what }),
    };
    problems.warning(member.place, message);
}

impl<'j, 'a> Object<'j, 'a> {
    /// The value of an optional key. `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<&'j Json<'a>> {
        let (_, member) = self.found.iter().find(|(name, _)| *name == key)?;
        Some(&member.value).filter(|value| value.kind != Kind::Null)
    }

    pub fn require(&self, key: &str, problems: &mut Problems) -> Option<&'j Json<'a>> {
        self.get(key)
            .or_else(|| problems.refuse(self.place, message!(JsonNeedsKey { what: &self.what, key })))
    }

    /// The members with unknown keys, and the remarks, in the file's order.
    pub fn others(&self) -> &[&'j Member<'a>] {
        &self.others
    }

    /// The items of an optional list.
    pub fn items(&self, key: &str, problems: &mut Problems) -> &'j [Json<'a>] {
        self.get(key).and_then(|list| list.list(format_args!("\"{key}\""), problems)).unwrap_or_default()
    }
}
