use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use greenwave_words::{Language, Message, catalog, message};

/// The Rust that is built into the programs, without its comments and its white space.
fn product_code(folder: &Path) -> String {
    let mut code = String::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !["tests", "examples", "target"].iter().any(|name| path.ends_with(name)) {
            code += &product_code(&path);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            code.extend(lines.flat_map(str::split_whitespace));
        }
    }
    code
}

/// The word that follows each `opening` in `text`.
fn words_after<'a>(opening: &str, text: &'a str) -> BTreeSet<&'a str> {
    let is_end = |it: char| !it.is_alphanumeric() && it != '-';
    text.split(opening).skip(1).filter_map(|rest| rest.split(is_end).next()).collect()
}

#[test]
fn every_message_is_used() {
    let code = product_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let names: BTreeSet<_> = words_after("message!(", &code).into_iter().map(str::to_lowercase).collect();
    let families = words_after("Message::named(\"", &code);
    let is_used = |id: &str| {
        names.contains(&id.replace('-', "")) || id.split_once('-').is_some_and(|it| families.contains(it.0))
    };
    let unused: Vec<_> = catalog::IDS.iter().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "no code uses {unused:?}");
}

#[test]
fn the_terms_that_are_used_are_those_that_are_defined() {
    assert_eq!(words_after("{ -", catalog::ENGLISH), words_after("\n-", catalog::ENGLISH));
}

#[test]
fn every_form_that_is_asked_for_is_defined() {
    let defined = words_after("\n    .", catalog::ENGLISH);
    for call in catalog::ENGLISH.split("FORM($").skip(1) {
        let form = call.split('"').nth(1).unwrap();
        assert!(defined.contains(form), "no message has the form {form}");
    }
}

#[test]
fn a_list_has_its_own_joint_before_the_last_item() {
    let list = |items: &[&str]| Message::list(message!(ListOr), items.iter().copied()).to_string();
    assert_eq!(list(&[]), "");
    assert_eq!(list(&["a"]), "a");
    assert_eq!(list(&["a", "b"]), "a or b");
    assert_eq!(list(&["a", "b", "c"]), "a, b or c");
}

#[test]
fn numbers_keep_their_digits() {
    let limit = |limit: Message| message!(FileTooLarge { limit }).to_string();
    assert!(limit(u64::MAX.into()).ends_with(" 18446744073709551615 MiB"));
    assert!(limit(Message::decimal(1.96, 1)).ends_with(" 2.0 MiB"));
    assert!(limit(0.25.into()).ends_with(" 0.25 MiB"));
    assert_eq!(Message::dollars(-1_234_000).to_string(), "-$1,234,000");
    assert_eq!(Message::dollars(0).to_string(), "$0");
}

#[test]
fn another_language_brings_its_own_plurals_and_cases() {
    const FLUENT: &str = r#"
json-a-vehicle = машина
    .genitive = машины
json-a-wall = стена
    .genitive = стены
list-or = { " или " }
json-needs-key = { CAPITALIZED(FORM($what, "genitive")) }: нет { $key }
board-likewise = { $remark } { $count ->
        [one] доска
        [few] доски
       *[many] досок
    }
"#;
    static RUSSIAN: LazyLock<Language> = LazyLock::new(|| Language::new("ru", FLUENT));
    let what = Message::list(message!(ListOr), [message!(JsonAVehicle), message!(JsonAWall)]);
    let message = message!(JsonNeedsKey { what, key: "row" });
    assert_eq!(RUSSIAN.word(&message), "Машины или стены: нет row");
    assert_eq!(message.to_string(), "a vehicle or a wall needs \"row\"");
    assert_eq!(RUSSIAN.word(&Message::dollars(5)), "$5", "English stands in for what is missing");
    let boards = |count: u32| RUSSIAN.word(&message!(BoardLikewise { remark: "…", count }));
    assert_eq!([21, 3, 11].map(boards), ["… доска", "… доски", "… досок"]);
}

#[test]
fn each_label_that_a_sentence_names_is_one_of_the_pages() {
    let english = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales/en");
    let files = fs::read_dir(english.join("page")).unwrap();
    let page: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let labels = fs::read_to_string(english.join("labels.ftl")).unwrap();
    for (term, label) in labels.lines().filter_map(|line| line.split_once(" = ")) {
        assert!(page.contains(&format!(" = {label}\n")), "{term} is {label}, and the page has no such label");
    }
}
