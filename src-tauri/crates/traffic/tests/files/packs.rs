//! A level's briefing, and packs.

use greenwave_traffic::analysis::Par;
use greenwave_traffic::file::{read_design, read_level, read_pack, write_level, write_pack};
use greenwave_traffic::pack::MAX_LEVELS;
use greenwave_traffic::{Cell, Piece};

use crate::{LEVEL, check, edited, level};

/// [`LEVEL`] with more keys, which are on its first line.
fn with(keys: &str) -> String {
    edited(LEVEL, "{", &format!("{{{keys},"))
}

fn pack_of(levels: &[&str]) -> String {
    format!("{{\"name\": \"Week 1\", \"levels\": [\n{}]}}", levels.join(",\n"))
}

const BRIEFING: &str = r#""brief": " Mend it.\nSoon. ", "author": "Class 4", "hints": "Look left.", "par": {"cost": 9000, "delay": 1.5},
"starter": {"roads": [{"row": 1, "column": 1, "sign": "stop"}, {"row": 1, "column": 2}],
  "signals": [{"phases": [{"seconds": 5, "green": [{"row": 1, "column": 2}]}]}]}"#;

#[test]
fn a_briefing_is_read_and_written_in_format_1() {
    let briefed = level(&with(BRIEFING));
    let briefing = &briefed.briefing;
    assert_eq!((&*briefing.brief, &*briefing.author), ("Mend it.\nSoon.", "Class 4"));
    assert_eq!(
        (&briefing.hints[..], briefing.par),
        (&["Look left.".into()][..], Some(Par { cost: 9000, delay: 1.5 }))
    );
    let starter = briefed.starting_design();
    assert_eq!((starter.sign_at(Cell::new(1, 1)), starter.signals.len()), (Some(Piece::Stop), 1));
    assert!(write_level(&briefed).contains("\"format\": 1,"));
    assert_eq!(level(&write_level(&briefed)), briefed);
}

#[test]
fn a_level_that_uses_these_keys_for_something_else_opens_and_keeps_them() {
    let text = with(r#""par": 12, "author": {"name": "A"}, "starter": true"#);
    let expected = [
        r#"1:9 warning: "par" is left out: "par" must be an object"#,
        r#"1:23 warning: "author" is left out"#,
        r#"1:49 warning: "starter" is left out"#,
    ];
    check(read_level(&text, "untitled"), &expected);
    let mut read = read_level(&text, "untitled").unwrap().value;
    assert_eq!(read, level(LEVEL));
    assert!(
        write_level(&read).contains("\"par\": 12,\n")
            && write_level(&read).contains(r#""author": {"name": "A"}"#)
    );
    read.briefing.author = "B".into();
    assert_eq!(write_level(&read).matches("\"author\"").count(), 1);
}

#[test]
fn a_starter_that_the_level_does_not_allow_is_left_out_whole() {
    let text = with(r#""starter": {"roads": [{"row": 1, "column": 1}, {"row": 3, "column": 2}]}"#);
    check(read_level(&text, ""), &[r#"1:49 warning: "starter" is left out"#]);
    assert_eq!(read_level(&text, "").unwrap().value.briefing.starter, None);
    let too_dear = with(r#""budget": 500, "starter": {"roads": [{"row": 1, "column": 1}]}"#);
    assert_eq!(read_level(&too_dear, "").unwrap().value.briefing.starter, None);
}

#[test]
fn long_texts_are_cut_with_a_warning() {
    let text = with(&format!(r#""brief": "{}", "hints": {:?}"#, "é".repeat(1001), ["Look."; 13]));
    let read = read_level(&text, "").unwrap();
    assert_eq!((read.value.briefing.brief.chars().count(), read.value.briefing.hints.len()), (1000, 12));
    assert_eq!(read.warnings.len(), 2);
}

#[test]
fn a_pack_keeps_its_order_and_reads_back_as_it_was_written() {
    let pack =
        read_pack(&pack_of(&[&with(BRIEFING), &with(r#""name": "Last""#)]), "").unwrap().unwrap().value;
    assert_eq!(Vec::from_iter(pack.levels.iter().map(|level| &*level.name)), ["Level 1", "Last"]);
    assert_eq!(pack.levels[0].briefing, level(&with(BRIEFING)).briefing);
    assert_eq!(read_pack(&write_pack(&pack), "").unwrap().unwrap().value, pack);
}

#[test]
fn a_packs_problems_name_their_level_and_place() {
    let misspelt = edited(&with(r#""name": "Mill""#), "\"red\"", "\"rde\"");
    let text = pack_of(&[LEVEL, &misspelt, r#"{"roads": []}"#, r#"{"lot": {}}"#, r#"{"format": 3}"#]);
    let expected = [
        r#"12:20 error: level 2, "Mill": "rde" is not a colour"#,
        "16:1 error: level 3: this is a design",
        "17:1 error: level 4: a pack holds only traffic levels",
        "18:12 error: level 5: this file is in format 3",
    ];
    check(read_pack(&text, "").unwrap(), &expected);
}

#[test]
fn a_pack_past_its_limits_is_refused() {
    check(read_pack(&pack_of(&[]), "").unwrap(), &[r#"1:30 error: "levels" is empty"#]);
    assert!(read_pack(&pack_of(&[LEVEL; MAX_LEVELS]), "").unwrap().is_ok());
    check(
        read_pack(&pack_of(&[LEVEL; MAX_LEVELS + 1]), "").unwrap(),
        &["1402:1 error: 201 levels are past the limit"],
    );
    let largest = edited(LEVEL, r#""rows": 4, "column": 6"#, r#""rows": 256, "column": 256"#);
    check(
        read_pack(&pack_of(&[&*largest; 40]), "").unwrap(),
        &["114:1 error: with level 17 the grids are past"],
    );
}

#[test]
fn a_pack_is_never_taken_for_a_level_or_a_design_nor_they_for_it() {
    let pack = pack_of(&[LEVEL]);
    assert!(read_level(&pack, "").unwrap_err()[0].message.starts_with("this is a pack"));
    assert!(read_design(&pack, &level(LEVEL)).unwrap_err()[0].message.starts_with("this is a pack"));
    assert!(read_pack(&with(r#""levels": []"#), "").is_none());
}
