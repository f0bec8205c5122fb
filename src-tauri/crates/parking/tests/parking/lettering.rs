//! Boards as other people letter them. The built-in lots, whose pars are known, are written out in each form.

use greenwave_parking::*;

use crate::support::*;

const KNOWN: [&str; 3] = [
    include_str!("../../../../../levels/parking/1-learner.txt"),
    include_str!("../../../../../levels/parking/2-commuter.txt"),
    include_str!("../../../../../levels/parking/3-cabbie.txt"),
];

type Grid = Vec<Vec<char>>;

/// Each lot that has no walls, and no more vehicles than there are letters, as a grid with dots, and its par. `letters` has the target's first.
fn relettered(letters: &str) -> Vec<(Grid, usize)> {
    let puzzles = KNOWN.iter().flat_map(|text| read(text, "").unwrap().unwrap().value.into_iter().take(12));
    let grid = |Puzzle { lot, stated_moves, .. }| {
        let mut grid = vec![vec!['.'; lot.columns as usize]; lot.rows as usize];
        for (vehicle, letter) in lot.vehicles.iter().zip(letters.chars()) {
            vehicle.cells().for_each(|at| grid[at.row as usize][at.column as usize] = letter);
        }
        (grid, stated_moves.unwrap() as usize)
    };
    puzzles.filter(|it| it.lot.walls.is_empty() && it.lot.vehicles.len() <= letters.len()).map(grid).collect()
}

fn joined(grid: &Grid, between: &str) -> String {
    grid.iter().map(String::from_iter).collect::<Vec<_>>().join(between)
}

/// The target's name and the par of the one lot in a text.
#[track_caller]
fn answer(text: &str, target: Option<&str>) -> (String, usize) {
    let read = read_with_target(text, "", target).unwrap().unwrap_or_else(|why| panic!("{why:?} in\n{text}"));
    let [Puzzle { lot, .. }] = &read.value[..] else { panic!("several lots in\n{text}") };
    let Verdict::Solved(solution) = solve(lot, AMPLE, &mut unwatched) else { panic!("no way out of\n{lot}") };
    assert_eq!(greenwave_parking::read(&write(lot), "").unwrap().unwrap().value[0].lot, *lot);
    (lot.vehicles[lot.runner().unwrap()].name.to_string(), solution.moves.len())
}

#[test]
fn each_common_lettering_keeps_the_par() {
    let letterings = [
        "XAOPQRBCDEFGHIJK",
        "XCBADEFGHIJKOPQR",
        "xaopqrbcdefghijk",
        "xcrabdefghijkopq",
        "rABCDEFGHIJKLMNO",
        "rabcdefghijklmno",
        "Rabcdefghijklmno",
        "ABCDEFGHIJKLMNOP",
    ];
    for letters in letterings {
        for (grid, par) in relettered(letters) {
            for between in ["\n", "", "/"] {
                let text = joined(&grid, between);
                assert_eq!(answer(&text, None), (letters[..1].into(), par), "{text}");
            }
        }
    }
}

#[test]
fn any_letter_can_be_named_as_the_target() {
    for (grid, par) in relettered("MAXBCDEFGHIJKLNO") {
        assert_eq!(answer(&joined(&grid, "\n"), Some("m")), ("M".into(), par));
    }
}

#[test]
fn the_course_format_keeps_the_par_with_the_exit_on_any_side() {
    for (grid, par) in relettered("PABCDEFGHIJLMNOQ") {
        let (side, lane) = (grid.len(), (grid.len() - 1) / 2);
        let count = ('A'..='Z').filter(|it| *it != 'P' && grid.concat().contains(it)).count();
        let turned = |grid: &Grid| (0..side).map(|at| grid.iter().map(|row| row[at]).collect()).collect();
        let mirrored: Grid = grid.iter().map(|row| row.iter().rev().copied().collect()).collect();
        let (mut right, mut left) = (grid.clone(), mirrored.clone());
        right[lane].push('K');
        left[lane].insert(0, 'K');
        let indented = left.iter().map(|row| format!("{:>1$}\n", String::from_iter(row), side + 1)).collect();
        let exit = format!("{}K", " ".repeat(lane));
        let boards = [
            joined(&right, "\n"),
            joined(&left, "\n"),
            indented,
            format!("{exit}\n{}", joined(&turned(&mirrored), "\n")),
            format!("{}\n{exit}", joined(&turned(&grid), "\n")),
        ];
        for board in boards {
            for text in [format!("{side} {side}\n{count}\n{board}"), board] {
                assert_eq!(answer(&text, None), ("P".into(), par), "{text}");
                check(&text, false, &[]);
            }
        }
    }
}

#[test]
fn a_faulty_course_board_says_what_is_wrong() {
    check("3 4\n1\n..A.\nPPA.K\n....\n....", true, &["1:1 the size is given as 3×4, but the board is 4×4"]);
    check("3 4\n7\n..A.\nPPA.K\n....", false, &["2:1 the count \"7\" is ignored"]);
    check("3 4\n1\n..A.\nPPAK\n....", true, &["4:4 the exit K must stand just outside"]);
    check("3 4\n1\n..A.K\nPPA.\n....", false, &["3:5 no vehicle that may use the exit is in line"]);
    check("PARKING\n..B.\nAAB.\n....\nPP..", false, &["1:1 \"PARKING\" is ignored"]);
}

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../../tests/fixtures/lots/", $name, ".txt"))
    };
}

#[test]
fn boards_like_the_public_ones_open_as_their_authors_meant() {
    let cases = [
        (fixture!("target-X"), "X", 4),
        (fixture!("vertical-A"), "X", 3),
        (fixture!("target-r"), "r", 3),
        (fixture!("lower-case"), "x", 8),
        (fixture!("exit-K-top"), "P", 2),
        (fixture!("exit-K-right"), "P", 2),
    ];
    for (text, target, par) in cases {
        assert_eq!(answer(text, None), (target.into(), par));
    }
    check(fixture!("fuel"), false, &["1:38 \"B0\" is ignored"]);
    check(fixture!("too-large"), true, &["1:1 the lot is 17×17; lots go from 1×1 up to the limit of 16×16"]);
    let ragged =
        ["2:6", "3:5", "4:6"].map(|place| format!("{place} the border is not a rectangle, as it must be"));
    check(fixture!("ragged-frame"), true, &ragged.each_ref().map(String::as_str));
}

#[test]
fn a_doubt_about_the_target_is_told_once() {
    let doubt = &problems(&[fixture!("target-X"); 3].join("\n"), "")[..];
    let parts = ["3:1 X is taken as the target, because", "A may be meant", "--target A", "2 more boards"];
    assert!(matches!(doubt, [only] if parts.iter().all(|part| only.contains(part))), "{doubt:?}");
    check(fixture!("vertical-A"), false, &[]);
    check("AA.../...../ZZ.../...../.....", false, &["1:1 A is taken as the target"]);
    check("..x./rrx./....", false, &["1:3 \"x\" is read as a vehicle, not as walls"]);
    assert_eq!(answer(fixture!("target-X"), Some("A")), ("A".into(), 1));
    assert!(read_with_target(fixture!("target-X"), "", Some("A")).unwrap().unwrap().warnings.is_empty());
}

#[test]
fn what_greenwave_wrote_and_database_rows_keep_their_target() {
    for (text, target, walls) in [
        ("AAooXXoooooooooo", "A", 0),
        ("1 AA..XX.......... 9", "A", 0),
        ("AAoo/rroo", "A", 0),
        ("aaooxxoooooooooo", "a", 2),
        ("AAooxxoooooooooo", "A", 2),
    ] {
        let lot = read(text, "").unwrap().unwrap().value.remove(0).lot;
        assert_eq!((&*lot.vehicles[lot.runner().unwrap()].name, lot.walls.len()), (target, walls), "{text}");
        assert!(!write(&lot).starts_with('{'));
    }
    check("AAooXXoooooooooo", false, &["1:1 A is taken as the target"]);
    check("AAooxxoooooooooo", false, &[]);
    // Saves know a lot by this text, and a table's lot has always been written as a lot file.
    assert!(write(&lot("car,orientation,col,row,length\nX,H,1,2,2\nB,V,3,2,2")).starts_with('{'));
}

#[test]
fn a_named_target_works_in_every_format_or_is_refused() {
    let found = |text, name| {
        let read = read_with_target(text, "", Some(name)).unwrap().map_err(|it| it[0].message.clone())?;
        Ok::<_, String>(read.value[0].lot.vehicles.iter().position(|it| it.target))
    };
    let frame = "+-----+\n|c c  X\n|t    |\n+-----+";
    assert_eq!(found(frame, "c2"), Ok(Some(1)));
    assert_eq!(found("car,orientation,col,row,length\nA,H,1,1,2\nred,H,1,2,2", "red"), Ok(Some(1)));
    assert_eq!(found(r#"{"R": [2, [3, 0], 1], "B": [2, [3, 3], 1]}"#, "B"), Ok(Some(1)));
    assert!(found(frame, "t").unwrap_err().contains("in line with the exit"));
    assert!(found(fixture!("target-X"), "B").unwrap_err().contains("must be horizontal"));
    assert!(found(fixture!("target-X"), "Z").unwrap_err().contains("there is no vehicle \"Z\""));
}
