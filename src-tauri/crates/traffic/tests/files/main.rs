//! Level files and design files.

mod additions;
mod designs;
mod extras;
mod levels;
mod packs;
mod properties;
mod setting;

use greenwave_input::{Place, Problem, Read, Severity};
use greenwave_traffic::Level;
use greenwave_traffic::file::read_level;

const LEVEL: &str = r#"{
"grid": {"rows": 4, "column": 6, "uneditable": [
  {"row-from": 3, "row-to": 4, "column-from": 2, "column-to": 3, "type": "tree"}]},
"cars": [{"color": "red",
  "entrances": [{"row": 2, "column": -1}, {"row": 0, "column": 5}],
  "exit": {"row": 1, "column": 0}}]
}"#;

/// `text` with its first `old` made `new`.
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old} to replace");
    text.replacen(old, new, 1)
}

/// The level in `text`, which must be faultless.
fn level(text: &str) -> Level {
    let parsed = read_level(text, "untitled").unwrap();
    assert_eq!(parsed.warnings, []);
    parsed.value
}

/// Checks that a file's problems begin as `expected` says: `line:column error: message`.
#[track_caller]
fn check<T>(read: Read<T>, expected: &[&str]) {
    let refused = read.is_err();
    let problems = read.map_or_else(|problems| problems, |parsed| parsed.warnings);
    assert_eq!(refused, problems.iter().any(|problem| problem.severity == Severity::Error));
    let line = |Problem { severity, message, place }: &Problem| {
        let place = place.map(|Place { line, column }| format!("{line}:{column} ")).unwrap_or_default();
        format!("{place}{}: {message}", format!("{severity:?}").to_lowercase())
    };
    let lines: Vec<_> = problems.iter().map(line).collect();
    let agree =
        lines.len() == expected.len() && lines.iter().zip(expected).all(|(is, ought)| is.starts_with(ought));
    assert!(agree, "found {lines:#?}\nexpected {expected:#?}");
}
