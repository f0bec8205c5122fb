//! Keeps the members that a reader has no use for, as strict JSON.

use std::collections::BTreeSet;

use greenwave_input::json::{Json, Kind, Member, Object};
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::extras::Members;

/// Of two equal keys the later one holds.
pub fn of(object: &Object) -> Option<Members> {
    let mut seen = BTreeSet::new();
    let kept: Vec<_> = object.others().iter().rev().filter(|member| seen.insert(&member.key)).collect();
    let mut text = String::new();
    for member in kept.into_iter().rev() {
        push_member(&mut text, member);
        text.push('\n');
    }
    (!text.is_empty()).then(|| text.into())
}

pub fn member(key: &str, value: &Json) -> Members {
    let mut text = String::new();
    push_pair(&mut text, key, value);
    (text + "\n").into()
}

fn push_member(text: &mut String, member: &Member) {
    push_pair(text, &member.key, &member.value);
}

fn push_pair(text: &mut String, key: &str, value: &Json) {
    push_string(text, key);
    text.push_str(": ");
    push_value(text, value);
}

fn push_string(text: &mut String, string: &str) {
    text.push_str(&Value::from(string).to_string());
}

fn push_value(text: &mut String, json: &Json) {
    match &json.kind {
        Kind::Null => text.push_str("null"),
        Kind::Bool(value) => text.push_str(if *value { "true" } else { "false" }),
        Kind::Number(digits) if serde_json::from_str::<IgnoredAny>(digits).is_ok() => text.push_str(digits),
        Kind::Number(digits) => push_string(text, digits),
        Kind::String(string) => push_string(text, string),
        Kind::Array(items) => push_all(text, ['[', ']'], items, push_value),
        Kind::Object(members) => push_all(text, ['{', '}'], members, push_member),
    }
}

fn push_all<T>(text: &mut String, [open, close]: [char; 2], parts: &[T], push: fn(&mut String, &T)) {
    text.push(open);
    for (index, part) in parts.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { ", " });
        push(text, part);
    }
    text.push(close);
}
