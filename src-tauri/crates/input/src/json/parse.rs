//! Builds the tree from jsonc-parser's tokens.
//!
//! That crate's own tree has no lines and columns, and can't stop at our limits.

use std::borrow::Cow;
use std::mem::discriminant;

use greenwave_words::{Message, message};
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::{Json, Kind, Member};
use crate::problem::{Place, Problem};
use crate::text::{harmless, quote};

const MAX_DEPTH: usize = 64;

/// Bounds the tree's memory. A design that fills the largest grid has a sixth as many.
const MAX_VALUES: usize = 4_000_000;

/// Reads JSON with comments, trailing commas, single quotes and bare keys.
///
/// What follows a syntax error can only be guessed, so the first one ends the reading.
pub fn parse(text: &str) -> Result<Json<'_>, Problem> {
    let scanner = Scanner::new(text, &ScannerOptions::default());
    let place = Place { line: 1, column: 1 };
    let (elements, members) = (Vec::new(), Vec::new());
    let (line_end, is_ascii) = (line_end(text, 0), text.is_ascii());
    let mut parser = Parser {
        text,
        is_ascii,
        scanner,
        token: None,
        offset: 0,
        place,
        line_end,
        values: 0,
        elements,
        members,
    };
    parser.advance()?;
    let root = parser.value(0)?;
    if parser.token.is_some() {
        return Err(parser.expected(message!(JsonEndOfFile)));
    }
    Ok(root)
}

/// The offset of the first line break from `start` on, or else of the text's end.
fn line_end(text: &str, start: usize) -> usize {
    text[start..].find('\n').map_or(text.len(), |length| start + length)
}

struct Parser<'a> {
    text: &'a str,
    /// Then a column is a byte.
    is_ascii: bool,
    scanner: Scanner<'a>,
    /// The next token to be used, which begins at `offset` and `place`.
    token: Option<Token<'a>>,
    offset: usize,
    place: Place,
    line_end: usize,
    values: usize,
    /// What the open lists and objects hold so far, innermost last. Each is allocated once, when it closes.
    elements: Vec<Json<'a>>,
    members: Vec<Member<'a>>,
}

impl<'a> Parser<'a> {
    fn advance(&mut self) -> Result<(), Problem> {
        loop {
            let scanned = self.scanner.scan();
            self.move_to(self.scanner.token_start());
            match scanned {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => {
                    self.token = token;
                    return Ok(());
                }
                Err(error) => {
                    let cause = harmless(&error.kind().to_string().to_lowercase());
                    return Err(self.unreadable(cause.into()));
                }
            }
        }
    }

    /// Counts lines and columns as it goes, so that the text is passed only once.
    fn move_to(&mut self, offset: usize) {
        while self.line_end < offset {
            self.place = Place { line: self.place.line + 1, column: 1 };
            self.offset = self.line_end + 1;
            self.line_end = line_end(self.text, self.offset);
        }
        let columns =
            if self.is_ascii { offset - self.offset } else { self.text[self.offset..offset].chars().count() };
        self.place.column += columns as u32;
        self.offset = offset;
    }

    /// Quicker than `==`, for a token that holds no text.
    fn is_at(&self, mark: &Token) -> bool {
        self.token.as_ref().is_some_and(|token| discriminant(token) == discriminant(mark))
    }

    fn unreadable(&self, cause: Message) -> Problem {
        let line = self.text[self.offset..].lines().next().unwrap_or_default();
        let rest = quote(line);
        let message = match line.chars().next() {
            Some('“' | '”' | '„' | '‘' | '’') => message!(JsonCurlyQuotes { cause, rest }),
            Some('#') => message!(JsonStrayHash { cause, rest }),
            Some(first) if first.is_alphabetic() => message!(JsonBareText { cause, rest }),
            _ => message!(JsonUnreadable { cause, rest }),
        };
        Problem::error(self.place, message)
    }

    fn expected(&self, wanted: Message) -> Problem {
        let found = self.token.as_ref().map_or(message!(JsonEndOfFile), |token| quote(token.as_str()).into());
        Problem::error(self.place, message!(JsonExpected { wanted, found }))
    }

    fn value(&mut self, depth: usize) -> Result<Json<'a>, Problem> {
        let place = self.place;
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(Problem::error(place, message!(JsonTooManyValues { limit: MAX_VALUES })));
        }
        let kind = match &self.token {
            Some(Token::OpenBrace | Token::OpenBracket) if depth == MAX_DEPTH => {
                return Err(Problem::error(place, message!(JsonTooDeep { limit: MAX_DEPTH })));
            }
            Some(Token::OpenBrace) => Kind::Object(self.items(
                Token::CloseBrace,
                |it| it.member(depth + 1),
                |it| &mut it.members,
            )?),
            Some(Token::OpenBracket) => Kind::Array(self.items(
                Token::CloseBracket,
                |it| it.value(depth + 1),
                |it| &mut it.elements,
            )?),
            Some(Token::String(text)) => Kind::String(self.one_line(text)?),
            Some(Token::Number(digits)) => Kind::Number(digits),
            Some(Token::Boolean(value)) => Kind::Bool(*value),
            Some(Token::Null) => Kind::Null,
            Some(Token::Word(_)) => return Err(self.unreadable(message!(JsonUnexpectedWord))),
            _ => return Err(self.expected(message!(JsonAValue))),
        };
        self.advance()?;
        Ok(Json { place, kind })
    }

    /// A string that runs over a line's end has lost its closing quote.
    fn one_line(&self, text: &str) -> Result<Cow<'a, str>, Problem> {
        let written = &self.text[self.offset + 1..self.scanner.token_end() - 1];
        if self.scanner.token_end() > self.line_end {
            return Err(self.unreadable(message!(JsonNoClosingQuote)));
        }
        Ok(if written == text { Cow::Borrowed(written) } else { Cow::Owned(text.into()) })
    }

    /// Reads from an opening bracket up to its closing one.
    fn items<T>(
        &mut self,
        close: Token<'a>,
        mut item: impl FnMut(&mut Self) -> Result<T, Problem>,
        stack: impl Fn(&mut Self) -> &mut Vec<T>,
    ) -> Result<Box<[T]>, Problem> {
        let opened = self.place.line;
        let first = stack(self).len();
        self.advance()?;
        while !self.is_at(&close) {
            let item = item(self)?;
            stack(self).push(item);
            if self.is_at(&Token::Comma) {
                self.advance()?;
            } else if !self.is_at(&close) {
                let wanted = message!(JsonACommaOrBracket { bracket: close.as_str(), line: opened });
                return Err(self.expected(wanted));
            }
        }
        Ok(stack(self).split_off(first).into())
    }

    fn member(&mut self, depth: usize) -> Result<Member<'a>, Problem> {
        let place = self.place;
        let key = match &self.token {
            Some(Token::String(key)) => self.one_line(key)?,
            Some(Token::Word(key) | Token::Number(key)) => Cow::Borrowed(*key),
            _ => return Err(self.expected(message!(JsonAKey))),
        };
        self.advance()?;
        if !self.is_at(&Token::Colon) {
            return Err(self.expected(message!(JsonAColon)));
        }
        self.advance()?;
        Ok(Member { key, place, value: self.value(depth)? })
    }
}
