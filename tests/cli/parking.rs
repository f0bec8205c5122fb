use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::program::{Folder, folder};

const BOARD: &str = "ooBooAABooooBooooCCoooooo";

fn lots() -> Folder {
    folder(&[
        ("board.txt", BOARD),
        ("pack.txt", &format!("{BOARD}\nAAox/oooo\nooAA/oooo\n")),
        ("cars.json", r#"{"R": [2, [3, 4], 1], "Y": [2, [2, 6], 0], "G": [9, [0, 0], 0]}"#),
        ("frame.txt", "+-X--+\n| c  |\n| A  |\n|    |\n+----+"),
        ("cars5x5.csv", "car,orientation,col,row,length\nX,H,1,2,2\nAB,V,4,2,3\n"),
        ("bad.txt", "+----+\n|a C X\n|t?  |\n+----+"),
    ])
}

#[test]
fn check_reports_the_size_the_vehicles_and_the_warnings() {
    let ran = lots().run("check cars.json --json");
    let warning = "cars.json:1:44: warning: car \"G\" is skipped: its length is 9, but must be 2, 3 or 4";
    let expected = json!({"kind": "parking", "rows": 7, "columns": 7, "vehicles": 2, "boards": 1, "warnings": [warning]});
    assert_eq!((ran.status, ran.json()), (0, expected));
}

#[test]
fn a_bad_lot_is_bad_input_with_every_place() {
    for command in ["check", "solve", "play"] {
        let ran = lots().run(&format!("{command} bad.txt"));
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(
            ran.stderr.contains("bad.txt:3:3: error") && ran.stderr.contains("bad.txt:3:4: error"),
            "{ran:?}"
        );
    }
    for misuse in ["check board.txt cars.json", "run board.txt cars.json", "play pack.txt --board 4"] {
        assert_eq!(lots().run(misuse).status, 2, "{misuse}");
    }
}

#[test]
fn solve_prints_a_line_for_each_board_in_order() {
    let ran = lots().run("solve pack.txt --json --count-states --threads 2");
    let lines: Vec<Value> = ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let column = |key| Value::from_iter(lines.iter().map(|line| line[key].clone()));
    assert_eq!(column("status"), json!(["solved", "unwinnable", "solved"]));
    assert_eq!(column("moves"), json!([3, null, 0]));
    assert_eq!(column("solution"), json!([["C,l,2", "B,d,2", "A,r,3"], null, []]));
    assert_eq!((&lines[1]["states"], &lines[2]["states"], ran.status), (&json!(2), &json!(3), 1));
    assert_eq!(lots().run("solve board.txt").stdout, "3 moves: C,l,2 B,d,2 A,r,3\n");
}

#[test]
fn a_search_limit_is_not_called_unwinnable() {
    let ran = lots().run("solve board.txt --json --max-states 1");
    assert_eq!(
        (ran.status, &ran.json()["status"], &ran.json()["limit"]),
        (1, &json!("limit-reached"), &json!("max-states"))
    );
}

#[test]
fn every_solution_wins_at_the_console() {
    let lots = lots();
    for (file, moves) in [("board.txt", 3), ("cars.json", 2), ("frame.txt", 2), ("cars5x5.csv", 2)] {
        let solved = lots.run(&format!("solve {file} --json")).json();
        let steps: Vec<_> =
            solved["solution"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
        let ran = lots.run_with_input(&format!("play {file}"), &steps.join("\n"));
        assert_eq!(ran.status, 0, "{ran:?}");
        assert!(ran.stdout.ends_with(&format!("You won in {moves} moves!\n")), "{ran:?}");
    }
}

#[test]
fn play_explains_illegal_moves_and_goes_on() {
    let ran =
        lots().run_with_input("play cars.json", "R,r\nR,u\nQ,d\nY,x\nwhat\nhint\n y , U \r\nr,R\nR,r\n");
    let explanations = [
        "R is blocked by Y",
        "R is horizontal",
        "no vehicle \"Q\"",
        "\"x\" is not a direction",
        "not a move",
        "Try Y,",
    ];
    for explanation in explanations {
        assert!(ran.stderr.contains(explanation), "{explanation} in {ran:?}");
    }
    assert!(
        ran.stdout.contains("| . . . . R R Y E") && ran.stdout.ends_with("You won in 2 moves!\n"),
        "{ran:?}"
    );
    assert_eq!(ran.status, 0);
}

#[test]
fn play_is_lost_by_quitting_and_won_by_a_won_lot() {
    assert_eq!(lots().run_with_input("play cars.json", "Y,u\n!\nR,r,2\n").status, 1);
    assert_eq!(lots().run("play cars.json").status, 1);
    assert_eq!(lots().run("play pack.txt --board 3").status, 0);
}

#[test]
fn a_generated_lot_has_the_par_that_was_asked_for() {
    let made = lots().run("generate parking --seed 5 --min-moves 15");
    assert_eq!(made.stdout, lots().run("generate parking --seed 5 --min-moves 15").stdout);
    let moves =
        folder(&[("new.txt", &made.stdout)]).run("solve new.txt --json").json()["moves"].as_u64().unwrap();
    assert!(moves >= 15 && made.stderr == format!("Par: {moves} moves\n"));
    assert_eq!(lots().run("generate parking --min-moves 500 --max-seconds 0").status, 1);
    assert_eq!(lots().run("generate parking --min-moves 9 --max-moves 8").status, 2);
}

#[test]
fn the_generator_still_makes_the_first_built_in_lot() {
    let made = lots().run("generate parking --seed 1 --min-moves 3 --max-moves 3 --no-walls");
    assert!(include_str!("../../levels/parking/1-learner.txt").starts_with(&format!("3 {}", made.stdout)));
}

#[test]
fn a_row_of_seeds_gives_different_lots_over_the_whole_range() {
    let lots = lots();
    let made =
        |seed| lots.run(&format!("generate parking --json --seed {seed} --min-moves 3 --max-moves 9")).json();
    let made: Vec<Value> = (0..42).map(made).collect();
    assert_eq!(BTreeSet::from_iter(made.iter().map(|it| it["board"].as_str())).len(), 42);
    for par in 3..=9 {
        assert_eq!(made.iter().filter(|it| it["moves"] == par).count(), 6, "par {par}");
    }
    assert_eq!(lots.run("generate parking --json --seed 1 --max-moves 2").json()["moves"], 2);
}

#[test]
fn target_names_the_vehicle_to_get_out() {
    let level = include_str!("../fixtures/busy-crossing.json");
    let lots = folder(&[("lot.txt", include_str!("../fixtures/lots/target-X.txt")), ("level.json", level)]);
    let guessed = lots.run("check lot.txt");
    assert!(guessed.stdout.contains("the target X") && guessed.stderr.contains("--target A"), "{guessed:?}");
    let named = lots.run("check lot.txt --target A");
    assert!(named.stdout.contains("the target A") && named.stderr.is_empty(), "{named:?}");
    assert_eq!(lots.run("solve lot.txt --target D").stdout, "1 move: D,r,1\n");
    assert_eq!(lots.run_with_input("play lot.txt --target A", "A,r").status, 0);
    lots.run("render lot.txt -o x.png");
    lots.run("render lot.txt -o a.png --target A");
    assert_ne!(lots.bytes("x.png"), lots.bytes("a.png"));
    for misuse in ["check lot.txt --target Z", "solve lot.txt --target B", "check level.json --target A"] {
        assert_eq!(lots.run(misuse).status, 2, "{misuse}");
    }
}
