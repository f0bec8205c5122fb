use greenwave_parking::*;
use proptest::prelude::*;

use crate::support::*;

const BOARD: &str = "ooBoAABoooooxCCC";
const CSV: &str = "car,orientation,col,row,length\nB,V,3,1,2\nX,H,1,2,2\nCD,H,2,4,3\n";
const FRAMED: &str = "+----+\n|  C |\n|a   X\n|    |\n|+t  |\n+----+\n";
const CONFIG: &str = r#"{"R": [2, [3, 1], 1], "K": [3, [2, 4], 0], "van": [4, [0, 0], 1]}"#;

fn names(lot: &Lot) -> Vec<&str> {
    lot.vehicles.iter().map(|it| it.name.as_str()).collect()
}

#[test]
fn each_format_reads_as_drawn() {
    let drawn = |text| lot(text).to_string().replace(' ', "").replace('\n', " ");
    assert_eq!(drawn(BOARD), "+----+ |..B.| |AAB.E |....| |#CCC| +----+ ");
    assert_eq!(drawn(FRAMED), "+----+ |..C.| |aaC.E |....| |#ttt| +----+ ");
    assert_eq!(drawn(CSV), "+--------+ |..B.| |XXB.E |....| |.CDCDCD| +--------+ ");
    let config = lot(CONFIG);
    assert_eq!((config.rows, config.exit_spot(), config.runner()), (7, Spot::new(3, 7), Some(0)));
    assert_eq!(config.vehicles[1].cells().last(), Some(Spot::new(4, 4)));
    assert_eq!(config.vehicles.iter().map(|it| it.color.is_some()).collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn untidy_files_read_like_clean_ones() {
    let boards = [
        "ooBo/AABo/oooo/xCCC",
        "..B. / AAB. / .... / xCCC",
        "ooBo AABo oooo xCCC",
        "3 ooBoAABoooooxCCC 40",
        "Level 1: ooBoAABoooooxCCC",
        "My first puzzle\n=======\n\n  ooBo\n  AABo\n  oooo\n  xCCC\n\nGood luck!",
        "PUZZLE 1\n. . B .\nA A B .\n. . . .\nx C C C",
        "ooBo\n\nAABo\n\noooo\n\nxCCC",
        "[Easy]\n# remark\n```\nooBoAABoooooxCCC\n```",
    ];
    let tables = [
        "Board one\n\nCar; Orientation; COL; Row; Length\n;;;;\nB;v;3;1;2,0\n\nX; h ;1;2;2\nCD;H;2;4E+00;3.0",
        "length,row,column,car,orientation\n2,1,3,B,V\n\"2\",\"2\",\"1\",\"X\",\"H\"\n3,4,2,CD,H,",
        "car\torientation\tcol\trow\tlength\nB\tV\t3\t1\t2\nX\tH\t1\t2\t2\nCD\tH\t2\t4\t3",
    ];
    let frames = ["Lot 1\n-----\n\n  +----+\n  |  C |  \n  |a   x\n  |    |\n  |+t  |\n  +----+\n\nBy me"];
    let configs = [
        "```json\n{ // cars\n\" R \": [\"2\", [3.0, 1], 1], K: [3, [2, 4], 0], 'van': [4, [0, 0], 1,],}\n```",
    ];
    for (clean, untidy) in [(BOARD, &boards[..]), (CSV, &tables), (FRAMED, &frames), (CONFIG, &configs)] {
        for text in untidy {
            let read = read(text, "").unwrap().unwrap();
            assert_eq!((read.value.len(), &read.value[0].lot), (1, &lot(clean)), "{text}");
            assert!(read.warnings.iter().all(|it| it.message.ends_with("\" is ignored")), "{text}");
        }
    }
}

#[test]
fn whatever_is_ignored_is_quoted() {
    check(&format!("Lot 1: {BOARD} J0 B4"), false, &["1:1 \"Lot 1:\" is", "1:25 \"J0 B4\" is ignored"]);
    check(
        &format!("4 4\n{BOARD}\n# exit left"),
        false,
        &["1:1 \"4 4\" is", "3:1 \"# exit left\" is ignored"],
    );
    check("1 ooBo\n2 AABo", false, &["1:1 \"1\" is ignored", "2:1 \"2\" is ignored"]);
    check(&format!("```\n{BOARD}\n```\nAAoo"), false, &["4:1 \"AAoo\" is ignored"]);
    check(&format!("++++++\n{FRAMED}fuel 3"), false, &["1:1 \"++++++\" is", "8:1 \"fuel 3\" is ignored"]);
    let table = ["1:1 \"6,6\" is", "6:1 \"#,3,3\" is", "7:11 \"fixed\" is", "8:1 \"end\" is ignored"];
    check(&format!("6,6\n{CSV}#,3,3\nE,V,1,3,2,fixed\nend"), false, &table);
}

#[test]
fn a_list_in_an_unknown_layout_is_refused_with_the_forms_that_are_read() {
    let lists = [
        "X12H\nA00H\nO50V",
        "Jam-1\n6\n1 2 h 2\n0 1 v 3\n0 0 h 2\n.",
        "6,6\nX,0,2,H,2\nA,0,0,V,2\nB,3,1,V,3",
        "X,H,0,2,2\nA,V,0,0,2",
        "red 2 3 1 horizontal\nyellow 3 1 4 vertical",
        r#"{"size": [6, 6], "vehicles": [{"id": "X", "x": 0, "y": 2, "length": 2}]}"#,
        r#"[{"id": "X", "x": 0, "y": 2, "orientation": "H"}]"#,
        "car,orientation,x,y,length\nX,H,0,2,2",
    ];
    for text in lists {
        assert!(read(text, "").unwrap().is_err(), "{text}");
        assert!(problems(text, "").iter().any(|it| it.contains("car,orientation,col,row,length")), "{text}");
    }
}

#[test]
fn a_board_past_the_limit_has_one_error() {
    for (rows, columns) in [(17, 17), (25, 25), (100, 100), (6, 20), (100, 6)] {
        let mut board = vec![".".repeat(columns); rows];
        board[2].replace_range(..2, "XX");
        check(&board.join("\n"), true, &[&format!("1:1 the lot is {rows}×{columns}; lots go")]);
    }
}

#[test]
fn a_frame_may_have_plus_signs_all_round() {
    assert_eq!(lot("++++++\n+  C +\n+a   X\n+    +\n++t  +\n++++++"), lot(FRAMED));
}

#[test]
fn every_lot_in_the_manual_can_be_won() {
    let manual = include_str!("../../../../../docs/parking.md");
    let formats = &manual[manual.find("## Formats").unwrap()..manual.find("## Command line").unwrap()];
    let examples = formats.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap().1);
    let lots: Vec<_> = examples.flat_map(|text| read(text, "").unwrap().unwrap().value).collect();
    assert_eq!(lots.len(), 8);
    for Puzzle { lot, .. } in lots {
        assert!(
            matches!(solve(&lot, AMPLE, &mut unwatched), Verdict::Solved(it) if !it.moves.is_empty()),
            "{lot}"
        );
    }
}

#[test]
fn several_boards_are_a_pack() {
    let rows = "ooBo\nAABo\noooo\nxCCC";
    for text in
        [format!("{BOARD}\n{BOARD}"), format!("{rows}\n\n{rows}"), format!("One\n{rows}\nTwo\n{rows}")]
    {
        let pack = read(&text, "").unwrap().unwrap().value;
        assert_eq!(pack, [lot(BOARD).into(), lot(BOARD).into()], "{text}");
    }
    assert_eq!(read(&FRAMED.repeat(3), "").unwrap().unwrap().value.len(), 3);
    let row = &read(&format!("07 {BOARD} 120"), "").unwrap().unwrap().value[0];
    assert_eq!((row.stated_moves, row.stated_positions), (Some(7), Some(120)));
}

#[test]
fn a_bad_board_has_all_its_problems_listed() {
    check(
        "ooBo\nAA?B\nooCo\nxDDD",
        true,
        &["1:3 vehicle B is not one straight", "2:3 \"?\" has no", "3:3 vehicle C fills"],
    );
    check("ooBo\nAABoo\noooo", true, &["2:5 this row has 5 cells"]);
    check("ooBoCCBoooooxDDD", true, &["1:1 the board has no target"]);
    check("oAoo/oAoo", true, &["1:2 vehicle A is the target, so it must be horizontal"]);
    check(&format!("{BOARD}\n\n5 {BOARD}oo 9"), true, &["3:3 this board has 18 cells"]);
    check(
        &format!("AA{}", "o".repeat(287)),
        true,
        &["1:1 the lot is 17×17; lots go from 1×1 up to the limit of 16×16"],
    );
    check("Easy\nooBo\nAABo", false, &["1:1 \"Easy\" is read as a title"]);
    for prose in ["Dear reader, this is no level.", "hello", "good", "HELLO", "hello\nworld", "Look, a book."]
    {
        check(prose, true, &["1:1 no level found"]);
    }
}

#[test]
fn a_bad_frame_has_all_its_problems_listed() {
    check(
        "+----+\n| T? |\n|c   X\n|  t |\n+----+",
        true,
        &["2:4 \"?\" has no", "3:3 \"c\" overlaps \"T1\"", "4:4 \"t2\" is over the border"],
    );
    check("+---+\n|a  X\n+---+", true, &["1:1 a framed lot needs at least 4 lines"]);
    check("+---+\n|a  |\n|   |\n+---+", true, &["1:1 the lot has no exit"]);
    check("+---+\n|a  X\n|    |\n+---+", true, &["3:6 the border is not a rectangle"]);
    check("+---+\n|a  X\n|   |\n|   |", true, &["4:1 the border is not a rectangle: its bottom"]);
    check("+-X-+\n|   |\n|a  X\n+---+", true, &["3:5 this is a second exit"]);
    check(
        "+---X\n|a  |\n|   |\n+---+",
        true,
        &["1:1 the lot has no exit", "1:5 the exit can't be in a corner"],
    );
    check(
        "+-----+\n|c c  X\n|     |\n+-----+",
        true,
        &["2:7 several vehicles are in line with the exit (c1, c2)"],
    );
    check("+---+\n|a+ X\n|   |\n+---+", true, &["2:3 \"a\" overlaps a wall"]);
    check("+---+\n|   X\n|a  |\n+---+", false, &["2:5 no vehicle that may use the exit is in line"]);
}

#[test]
fn a_frame_numbers_shared_letters_and_finds_its_target() {
    let lot = lot("+-----+\n|c  C |\n|T    |\n| c   |\n|     |\n+X----+");
    assert_eq!(
        (names(&lot), lot.runner(), lot.exit.side),
        (vec!["c1", "C2", "T", "c3"], Some(2), Side::Bottom)
    );
}

#[test]
fn impossible_cars_are_skipped_with_a_reason() {
    let text = r#"{
"R": [2, [3, 0], 1],
"O": [9, [0, 0], 0],
"B": [2, [-1, 0], 0],
"G": [2, [0, 0], 2],
"Y": [3, [1, 1], 0],
"W": [3, [5, 5], 1],
"K": [2, [0, 1], 1],
"K": [2, [1, 1], 1]}"#;
    let skipped = [
        "3:1 car \"O\" is skipped: its length is 9",
        "4:1 car \"B\" is skipped: [-1, 0] is off the lot",
        "5:1 car \"G\" is skipped: its orientation is 2",
        "6:1 car \"Y\" is skipped: \"Y\" overlaps \"R\"",
        "7:1 car \"W\" is skipped: \"W\" is over the border",
        "9:1 duplicate key \"K\"",
    ];
    check(text, false, &skipped);
    let lot = &read(text, "").unwrap().unwrap().value[0].lot;
    assert_eq!((names(lot), lot.vehicles[1].at), (vec!["R", "K"], Spot::new(1, 1)));
    check(r#"{"R": [2, [3, 0], 1], "B": [2, 0, 0, 1]}"#, true, &["1:28 car \"B\" must be written"]);
    check(
        r#"{"R": [2, [3, 0], 1], "\u001b[2J": [2, [0, 0], 1]}"#,
        false,
        &["1:23 car \"\\u{1b}[2J\" is skipped"],
    );
}

#[test]
fn a_bad_table_has_all_its_problems_listed() {
    let text = "car,orientation,col,row,length\nX,H,1,2,2\n\nB,D,one,1,2\nC,V,2,1,2\nX,H,1,4,2\nE,V,1";
    let expected =
        ["4:3 the orientation", "4:5 \"col\" must be", "5:1 \"C\" overlaps \"X\"", "6:1 there is already"];
    check(
        text,
        true,
        &[&expected[..], &["7:5 this row has no \"row\"", "7:5 this row has no \"length\""]].concat(),
    );
    let misspelt = [
        "1:1 the table needs a column called \"length\"",
        "1:25 unknown column \"lenght\" is ignored; did you mean",
    ];
    check("car,orientation,col,row,lenght\nX,H,1,2,2", true, &misspelt);
    check("car,orientation,col,row,length\nB,H,1,2,2", true, &["1:1 the table has no target"]);
    check("B,V,3,1,2\nX,H,1,2,2", false, &["1:1 there is no heading row"]);
}

#[test]
fn a_table_takes_its_size_from_the_file_name() {
    let side = |name| read(CSV, name).unwrap().unwrap().value[0].lot.rows;
    assert_eq!(["lot.csv", "Box9x9_4.csv", "12X12.csv", "6x6/lot.csv"].map(side), [4, 9, 12, 4]);
    assert_eq!(problems(CSV, "3x3.csv"), ["4:1 \"CD\" is over the border of the 3×3 lot"]);
    assert!(problems(CSV, "17x17.csv")[0].contains("limit of 16×16"));
}

#[test]
fn other_json_is_left_to_another_reader() {
    for text in [r#"{"grid": {}, "size": [7, 12]}"#, "{}", "[]", r#"{"R": [2, [3"#] {
        assert!(read(text, "").is_none(), "{text}");
    }
}

#[test]
fn the_writer_keeps_to_the_short_formats_where_it_can() {
    assert_eq!(write(&lot(BOARD)), BOARD);
    assert_eq!(write(&lot(FRAMED)), FRAMED.trim_end());
    assert_eq!(lot(&write(&lot(CONFIG))), lot(CONFIG));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_lot_survives_writing_and_reading(mut lot in lots(1..=16, 0..=40), win: bool) {
        if let Some(vehicle) = lot.runner().filter(|_| win) {
            let (least, most) = lot.reach(vehicle).into_inner();
            lot.slide(Move { vehicle, by: if lot.exit.side.sign() < 0 { least } else { most } }).ok();
        }
        prop_assert_eq!(read(&write(&lot), "").unwrap().unwrap().value, [lot.into()]);
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_sound_lot(
        text in prop::sample::select(vec![
            BOARD.into(), "ooBo\nAABo\noooo\nxCCC".into(), CSV.into(), FRAMED.into(), CONFIG.into(), write(&lot(CONFIG)),
            "3 4\n1\n..A.\nPPA.K\n....".into(), " K\n.AA\n.P.\n.P.".into(), "aa.o\nxx.o\nrr..".into(),
        ]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[-+|XxAaTCKPo.,;/\"\n\t 0-9é]{0,3}"), 1..4),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (at, cut, new) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + cut), new.chars());
        }
        match read(&String::from_iter(text), "") {
            Some(Ok(read)) => for Puzzle { lot, .. } in read.value {
                prop_assert_eq!(Lot::new(&lot), Ok(lot.clone()));
                if let Verdict::Solved(solution) = solve(&lot, AMPLE, &mut unwatched) {
                    assert_wins(&lot, &solution.moves);
                }
            },
            Some(Err(problems)) => prop_assert!(!problems.is_empty()),
            None => {}
        }
    }
}

#[test]
fn the_constant_for_no_level_is_what_the_reader_says() {
    assert_eq!(problems("hello", ""), [format!("1:1 {}", greenwave_parking::NO_LEVEL)]);
}
