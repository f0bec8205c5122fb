//! `look`, `landmarks` and `labels`, and the `streets`, `outskirts` and `credit` of a real place.

use greenwave_traffic::Cell;
use greenwave_traffic::file::{read_level, write_level};
use greenwave_traffic::setting::{Label, Landmark, LandmarkKind, Landscape, Street, StreetKind};

use crate::{LEVEL, check, edited, level};

/// The keys come on line 2.
fn with(keys: &str) -> String {
    edited(LEVEL, "{\n", &format!("{{\n{keys},\n"))
}

#[test]
fn a_setting_reads_back_the_same_and_leaves_the_format_at_1() {
    let read = level(&with(
        r#""look": "Old Town", "labels": [{"text": " Mill\tLane ", "row": 4.5, "col": -2}],
        "landmarks": [{"type": "town-hall", "row-from": 5, "row-to": 3, "column-from": 2, "column-to": 3}]"#,
    ));
    let hall = Landmark::new(LandmarkKind::TownHall, [Cell::new(3, 2), Cell::new(5, 3)].into());
    assert_eq!(read.setting.landscape, Landscape::OldTown);
    assert_eq!(read.setting.landmarks, [hall]);
    assert_eq!(read.setting.labels, [Label::new("Mill Lane", 4.5, -2.0)]);
    let written = write_level(&read);
    assert!(written.contains(r#""format": 1"#));
    assert_eq!(level(&written), read);
}

#[test]
fn files_and_the_page_have_the_same_words() {
    assert!(Landscape::ALL.iter().all(|it| serde_json::json!(it) == it.word()));
    assert!(LandmarkKind::ALL.iter().all(|it| serde_json::json!(it) == it.word()));
}

#[test]
fn a_fault_in_the_setting_is_a_warning_and_costs_only_its_entry() {
    let inn = r#"{"type": "inn", "row": 3, "column": 2}"#;
    for (second, warning) in [
        (
            r#"{"type": "inn", "row": 1, "column": 1}"#,
            "2:55 warning: this landmark is left out, because row 1",
        ),
        (
            r#"{"type": "farm", "row": 3, "column": 2}"#,
            "2:55 warning: this landmark is left out, because it over",
        ),
        (r#"{"type": "zoo", "row": 3, "column": 3}"#, "2:64 warning: \"type\""),
        (r#"{"type": "inn", "row": 13, "column": 3}"#, "2:78 warning: \"row\""),
        (
            r#"{"type": "inn", "row": 5, "column-from": 0, "column-to": 12}"#,
            "2:55 warning: a landmark has at most 12",
        ),
    ] {
        let read = read_level(&with(&format!("\"landmarks\": [{inn}, {second}]")), "");
        assert_eq!(read.as_ref().unwrap().value.setting.landmarks.len(), 1);
        check(read, &[warning]);
    }
    let many = vec![r#"{"text": "x", "row": 1, "column": 1}"#; 65].join(",\n");
    check(
        read_level(&with(&format!("\"labels\": [{many}]")), ""),
        &["66:1 warning: 65 labels are past the limit"],
    );
}

#[test]
fn a_file_that_uses_these_keys_for_something_else_still_opens() {
    let read = read_level(&with(r#""look": 3, "labels": ["easy"], "landmarks": true"#), "untitled").unwrap();
    assert_eq!((read.value, read.warnings.len()), (level(LEVEL), 3));
}

#[test]
fn a_real_place_reads_back_the_same_and_leaves_the_format_at_1() {
    let read = level(&with(
        r#""credit": " © Somebody\n", "outskirts": [{"type": "water", "row-from": -2, "row-to": 0, "column": 3}],
        "streets": [{"name": "Mill Lane", "width": 1.5, "points": [[2.5, -3], [2.75, 9]]},
                    {"type": "railway", "points": [[0, 0], [1, 1], [2, 5]]}]"#,
    ));
    let lane = Street::new(StreetKind::Road, "Mill Lane", 1.5, vec![[2.5, -3.0], [2.75, 9.0]]);
    assert_eq!((&read.setting.streets[0], read.setting.streets[1].kind), (&lane, StreetKind::Railway));
    assert_eq!((read.setting.outskirts.len(), &*read.setting.credit), (3, "© Somebody"));
    let written = write_level(&read);
    assert!(written.contains(r#""format": 1"#));
    assert_eq!(level(&written), read);
}

#[test]
fn a_fault_in_a_real_place_is_a_warning() {
    let long = format!("\"credit\": \"{}\"", "c".repeat(121));
    for (keys, warning) in [
        (r#""streets": [{"points": [[1, 1]]}]"#, "2:24 warning: a street has from 2 to 128 points"),
        (r#""streets": [{"points": [[1, 1], [2]]}]"#, "2:33 warning: a point is written as [row, column]"),
        (r#""streets": [{"points": [[1, 1], [2, 1e9]]}]"#, "2:37 warning: a point must be"),
        (r#""outskirts": [{"type": "tree", "row": 1, "column": 1}]"#, "2:15 warning: outskirts lie outside"),
        (&long, "2:11 warning: \"credit\" has at most 120 characters"),
    ] {
        let read = read_level(&with(keys), "");
        assert!(!read.as_ref().unwrap().value.setting.is_real());
        check(read, &[warning]);
    }
}

#[test]
fn a_file_that_has_its_own_streets_and_credit_keeps_them() {
    let written =
        write_level(&read_level(&with(r#""streets": 4, "credit": {"to": "Ann"}"#), "").unwrap().value);
    assert!(
        written.contains(r#""streets": 4"#) && written.contains(r#""credit": {"to": "Ann"}"#),
        "{written}"
    );
}
