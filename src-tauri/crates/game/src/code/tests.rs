use greenwave_input::MAX_BYTES;
use proptest::prelude::*;

use super::*;
use crate::campaign;
use crate::open::open_design;

const LOT: &str = "ooBooo/ooBooo/AAoooo/oooooo/oooooo/oooooo";

/// In the form of the first release. It must open for ever.
const FIRST_RELEASE: &str = "GW1(w5ZeDs9JAoYVIsFYYEkvhijOQEkupMW0Ib6YRo1oYCjzEBvMcA8iCRphEzQGmgoAK1j9dA)";

fn opened(text: &str) -> (Opened, Option<Solution>) {
    let Parsed { value, warnings } = read(text).expect("a code").expect("a sound one");
    assert_eq!(warnings, []);
    let Contents::Level(level, solution) = value else { panic!("a pack") };
    (level, solution)
}

fn refusal(text: &str) -> String {
    let problems = read(text).expect("a code").expect_err("a bad one");
    assert!(problems.iter().all(|problem| problem.place.is_none()));
    problems[0].message.clone()
}

fn lot(text: &str) -> Lot {
    greenwave_parking::read(text, "").unwrap().unwrap().value.remove(0).lot
}

#[test]
fn every_stage_survives_with_and_without_its_solution_and_fits_in_a_chat_message() {
    for stage in campaign::stages() {
        let par = format!("../../../levels/campaign/solutions/{}/par.json", stage.id);
        let design = open_design(par.as_ref(), &stage.level).unwrap().value;
        let level = Opened::Traffic(stage.level.clone());
        assert_eq!(opened(&of_level(&stage.level, None)), (level.clone(), None), "{}", stage.id);
        let code = of_level(&stage.level, Some(&design));
        assert_eq!(opened(&code), (level, Some(Solution::Design(design))), "{}", stage.id);
        assert!(code.len() < 2000, "{} takes {} characters", stage.id, code.len());
    }
}

#[test]
fn a_lot_of_any_format_survives_with_its_moves() {
    let moves = [Move { vehicle: 0, by: 4 }];
    let pack = Opened::Parking(vec![lot(LOT).into()]);
    assert_eq!(opened(&of_lot(&lot(LOT), Some(&moves))), (pack, Some(Solution::Moves(moves.into()))));
    for text in [r#"{"R": [2, [3, 0], 1], "Y": [3, [1, 4], 0]}"#, "+---+\n|a  X\n|   |\n+---+"] {
        assert_eq!(opened(&of_lot(&lot(text), None)), (Opened::Parking(vec![lot(text).into()]), None));
    }
}

#[test]
fn a_code_from_the_first_release_opens() {
    let (Opened::Traffic(level), Some(Solution::Design(design))) = opened(FIRST_RELEASE) else { panic!() };
    assert_eq!((level.name.as_str(), level.rows, level.columns, design.roads.len()), ("Über", 1, 3, 3));
}

#[test]
fn what_chat_programs_do_to_a_code_is_forgiven() {
    let pieces: Vec<&str> =
        FIRST_RELEASE.as_bytes().chunks(20).map(|it| str::from_utf8(it).unwrap()).collect();
    for glue in ["\n", " ", "\n> ", "\u{200b}", "\u{ad}", "\u{a0}", "-\n", "\\", "=\n"] {
        let message = format!("Try this (it's hard): `{}` :) GW", pieces.join(glue));
        assert_eq!(opened(&message), opened(FIRST_RELEASE), "{glue:?}");
    }
}

#[test]
fn every_changed_or_missing_character_is_noticed() {
    for at in "GW1(".len()..FIRST_RELEASE.len() - 1 {
        let (before, after) = (&FIRST_RELEASE[..at], &FIRST_RELEASE[at + 1..]);
        let other = if FIRST_RELEASE[at..].starts_with('A') { 'B' } else { 'A' };
        assert!(refusal(&format!("{before}{other}{after}")).contains("damaged"));
        assert!(refusal(&format!("{before}{after}")).contains("damaged"));
        assert!(refusal(before).contains("cut short"));
    }
}

#[test]
fn a_newer_code_asks_for_an_update_and_a_second_code_gets_a_warning() {
    assert!(refusal(&FIRST_RELEASE.replace("GW1(", "GW2(")).contains("update Greenwave"));
    let twice = read(&FIRST_RELEASE.repeat(2)).unwrap().unwrap();
    assert!(twice.warnings[0].message.contains("several codes"));
}

#[test]
fn json_that_mentions_a_code_is_not_one() {
    assert!(read(&format!("// shared as {FIRST_RELEASE}\n{{\"grid\": 1}}")).is_none());
}

#[test]
fn the_contents_are_checked_as_files_are() {
    let level = |side| {
        format!(
            r#"{{"grid":{{"rows":{side},"column":1}},"cars":{{"color":"red","entrance":{{"row":1,"column":0}},"exit":{{"row":1,"column":-1}}}}}}"#
        )
    };
    for (contents, expected) in [
        (level(257), "256"),
        (level(1) + "\u{c}{\"roads\":[{\"row\":5,\"column\":5}]}", "in the code's design"),
        (format!("{LOT}\u{c}0,1"), "don't win"),
        (format!("{LOT}\u{c}1,-1"), "move 1 can't be made"),
        (format!("{LOT}\u{c}9,1"), "no such vehicle"),
        (format!("{LOT}\u{c}0,-2147483648"), "move 1 can't be made"),
        (format!("{LOT}\u{c}0,1 left"), "move 2 is no move"),
        (format!("{LOT}\u{c}{}", "0,1 0,-1 ".repeat(MOST_MOVES)), "limit of 10000"),
        ("AAoo\n".repeat(1000), "limit of one lot"),
        (FIRST_RELEASE.into(), "in the code's level"),
        (" ".repeat(MAX_BYTES + 1), "limit of 32 MiB"),
    ] {
        let message = refusal(&envelope::seal(&contents));
        assert!(message.contains(expected), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_comes_out_of_its_envelope(text in any::<String>()) {
        let code = envelope::seal(&text);
        let (version, rest) = envelope::find(&code).next().unwrap();
        prop_assert_eq!(envelope::unseal(version, rest), Ok(text));
    }
}
