//! What Greenwave says to a player. Code makes a [`Message`], which tells what is meant, and a [`Language`] words it
//! from the Fluent files in `locales/`. `docs/words.md` tells how to write those.

mod language;
mod message;

pub use language::Language;
pub use message::Message;

/// What `build.rs` makes of the English files. Use it through [`message!`].
#[doc(hidden)]
pub mod catalog {
    use crate::Message;

    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
}

/// A message of the Fluent files, written like a struct: `file-too-large` is `FileTooLarge`, and each of its
/// variables is a field that takes anything which converts into a [`Message`].
///
/// ```
/// # use greenwave_words::message;
/// let message = message!(FileTooLarge { limit: 32 });
/// assert_eq!(message.to_string(), "the file is larger than the limit of 32 MiB");
/// ```
///
/// A message that the files lack doesn't compile, nor does one with an argument too few or too many.
///
/// ```compile_fail
/// greenwave_words::message!(FileTooBig { limit: 32 });
/// ```
/// ```compile_fail
/// greenwave_words::message!(FileTooLarge);
/// ```
/// ```compile_fail
/// greenwave_words::message!(FileTooLarge { limit: 32, size: 40 });
/// ```
#[macro_export]
macro_rules! message {
    ($name:ident $({ $($field:ident $(: $value:expr)?),* $(,)? })?) => {
        $crate::catalog::$name { $($($field: $crate::message!(@argument $field $($value)?)),*)? }.message()
    };
    (@argument $field:ident) => { $crate::Message::from($field) };
    (@argument $field:ident $value:expr) => { $crate::Message::from($value) };
}
