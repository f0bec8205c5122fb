use greenwave_input::json::{self, Kind};
use greenwave_input::{
    MAX_BYTES, Place, Problems, Severity, color, decode, harmless, nearest, quote, unfence,
};

/// The syntax error in `text`, as `line:column message`.
fn syntax_error(text: &str) -> String {
    let problem = json::parse(text).unwrap_err();
    let Place { line, column } = problem.place.unwrap();
    format!("{line}:{column} {}", problem.message.trim_start_matches("this is not valid JSON: "))
}

#[test]
fn every_encoding_and_line_end_gives_the_same_text() {
    let text = "{\n\"café – 5 €\"\n}";
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        text.into(),
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        b"{\n\"caf\xe9 \x96 5 \x80\"\n}".into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
        utf16("", u16::to_be_bytes),
    ] {
        assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:?}");
    }
}

#[test]
fn what_is_not_text_is_refused() {
    let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().message;
    assert_eq!(refusal(b""), "the file is empty");
    assert_eq!(refusal(b"\xef\xbb\xbf \r\n"), "the file is empty");
    assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("not a text file"));
    assert!(refusal(b"\xff\xfe{\0}").contains("not a text file"));
    assert!(refusal(&vec![b'1'; MAX_BYTES + 1]).contains("limit of 32 MiB"));
}

#[test]
fn a_fence_comes_off_and_places_stay() {
    let text = unfence("Here it is:\n\n```json\n  [1]\n```\nHave fun!");
    assert_eq!(json::parse(&text).unwrap().place, Place { line: 4, column: 3 });
}

#[test]
fn a_second_fenced_block_is_not_dropped_silently() {
    let text = unfence("```\n{}\n```\n```\n{}\n```");
    assert_eq!(syntax_error(&text), "5:1 expected the end of the file, found \"{\"");
}

#[test]
fn keys_and_values_know_their_places_in_characters() {
    let root = json::parse("// größe\n{ /* é */ 'ü': [1,\n\t2,], bare: null, }").unwrap();
    let Kind::Object(members) = &root.kind else { panic!("{root:?}") };
    let Kind::Array(items) = &members[0].value.kind else { panic!("{root:?}") };
    let places = [members[0].place, members[0].value.place, items[1].place, members[1].place];
    assert_eq!(places.map(|place| (place.line, place.column)), [(2, 11), (2, 16), (3, 2), (3, 7)]);
}

#[test]
fn syntax_errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        ("{\"a\": 1\n \"b\": 2}", "2:2 expected a comma, or a } to match the bracket on line 1, found \"b\""),
        (
            "[[1],\n[2]",
            "2:4 expected a comma, or a ] to match the bracket on line 1, found the end of the file",
        ),
        ("{\"a\" 1}", "1:6 expected a colon, found \"1\""),
        ("{\"a\": }", "1:7 expected a value, found \"}\""),
        ("{\"a\": \"red,\n\"b\": 1}", "1:7 no closing quote at \"\"red,\""),
        ("{“a”: 1}", "1:2 unexpected token at \"“a”: 1}\"; use straight quotes, not curly ones"),
        ("// nothing", "1:11 expected a value, found the end of the file"),
    ] {
        assert_eq!(syntax_error(text), expected);
    }
}

#[test]
fn nesting_stops_at_the_limit() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(json::parse(&nested(64)).is_ok());
    for depth in [65, 1_000_000] {
        assert_eq!(syntax_error(&nested(depth)), "1:65 JSON is nested past the limit of 64 deep");
    }
}

#[test]
fn a_whole_number_is_read_exactly_or_not_at_all() {
    let integer = |text| json::parse(text).unwrap().as_integer();
    for text in ["7", "7.0", "+7", "0.7e1", "\"7\"", "\" 07.00 \""] {
        assert_eq!(integer(text), Some(7), "{text}");
    }
    assert_eq!(integer("\"\u{2212}1\""), Some(-1));
    assert_eq!(integer("18446744073709551615.0"), Some(u64::MAX.into()));
    for text in ["7.5", "\"7,0\"", "\"1,000\"", "\"\"", "true", "NaN", "1e999", "\"inf\"", "[7]"] {
        assert_eq!(integer(text), None, "{text}");
    }
}

#[test]
fn colours_get_one_name_each() {
    assert_eq!(color(" Dark Red "), Ok(("darkred".into(), [139, 0, 0])));
    for code in ["#FF0000", "#f00", "ff0000", "rgb(255, 0, 0)"] {
        assert_eq!(color(code), Ok(("#ff0000".into(), [255, 0, 0])), "{code}");
    }
    assert_eq!(color("yelow"), Err("\"yelow\" is not a colour; did you mean \"yellow\"?".into()));
    for text in ["bed", "", "transparent", "#ff000080", "#ff00g0"] {
        assert!(color(text).is_err(), "{text}");
    }
}

#[test]
fn only_a_close_word_is_suggested() {
    let known = ["rows", "budget", "row-from", "row-to"];
    assert_eq!(nearest("Budgte", known), Some("budget"));
    assert_eq!(nearest("row_form", known), Some("row-from"));
    assert_eq!(nearest("author", known), None);
}

#[test]
fn text_from_a_file_cannot_steer_a_terminal() {
    assert_eq!(harmless("é\u{1b}[2J\n\u{9b}\u{202e}"), r"é\u{1b}[2J\n\u{9b}\u{202e}");
    assert_eq!(quote(&"é".repeat(41)), format!("\"{}…\"", "é".repeat(40)));
}

#[test]
fn a_flood_of_warnings_is_cut_short_and_hides_no_error() {
    let mut problems = Problems::default();
    for line in 1..=250 {
        problems.warning(Place { line, column: 1 }, "doubtful");
    }
    problems.error(Place { line: 251, column: 1 }, "wrong");
    let listed = problems.finish(Some(())).unwrap_err();
    assert_eq!(listed.len(), 102);
    assert_eq!(listed[100].severity, Severity::Error);
    assert_eq!(listed[101].message, "only the first 100 of 250 warnings are listed");
}
