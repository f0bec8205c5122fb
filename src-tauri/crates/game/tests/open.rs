use std::fs;
use std::path::Path;

use greenwave_game::open::{Opened, open_design, open_level, open_level_bytes};
use greenwave_traffic::Level;

const EXAMPLE: &str = include_str!("../../../../levels/brief-example.json");

fn refusal(path: &Path) -> String {
    let report = open_level(path).unwrap_err().to_string();
    report.strip_prefix(&format!("{}: error: ", path.display())).expect(&report).into()
}

#[test]
fn a_level_is_named_after_its_file_whatever_the_encoding_and_the_ending() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Old town.txt");
    let text = format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"));
    fs::write(&path, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let expected = greenwave_traffic::file::read_level(EXAMPLE, "Old town").unwrap().value;
    assert_eq!(open_level(&path).unwrap().value, Opened::Traffic(expected));
}

#[test]
fn what_is_no_level_gets_a_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.json");
    assert_eq!(refusal(folder.path()), "this is a folder, not a file");
    assert_eq!(refusal(&path), "there is no such file");
    for (bytes, message) in [
        (&b""[..], "the file is empty"),
        (b"\x7fELF\x02\x01\x01\0\0\0", "this is not a text file"),
        (br#"{"format": 1, "roads": []}"#, "this is a design, not a level"),
    ] {
        fs::write(&path, bytes).unwrap();
        assert!(refusal(&path).starts_with(message), "{}", refusal(&path));
    }
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    assert_eq!(refusal(Path::new("/dev/zero")), "the file is larger than the limit of 32 MiB");
}

#[test]
fn a_design_is_checked_against_its_level() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("design.json");
    fs::write(&path, r#"{"roads": [{"row": 3, "column": 1}]}"#).unwrap();
    assert_eq!(open_design(&path, &Level::new("", 3, 3)).unwrap().value.roads.len(), 1);
    let expected = format!("{}:1:12: error: the road at row 3, column 1 is off the grid", path.display());
    assert_eq!(open_design(&path, &Level::new("", 2, 3)).unwrap_err().to_string(), expected);
}

#[test]
fn a_report_has_a_line_for_each_problem_and_no_control_characters() {
    let report = open_level_bytes("a\u{1b}[2J\n.json", b"{\"cars\": [],\n\"\\u001b\": 1}").unwrap_err();
    let expected = r#"a\u{1b}[2J\n.json:1:1: error: a level needs "grid"
a\u{1b}[2J\n.json:1:10: error: "cars" is empty; a level needs at least one colour of car
a\u{1b}[2J\n.json:2:1: warning: unknown key "\u{1b}" in a level is ignored"#;
    assert_eq!(report.to_string(), expected);
}
