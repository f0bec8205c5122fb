//! `render`, and level codes in place of files.

use crate::program::folder;

const LEVEL: &str = "{grid: {rows: 1, columns: 2}, cars: {color: 'red', count: 1,
    entrance: {row: 1, column: 0}, exit: {row: 1, column: -1}}}";
/// A level of three cells with a design that wins it.
const CODE: &str = "Try this:\nGW1(w5ZeDs9JAoYVIsFYYEkvhijOQEkupMW0Ib6Y\nRo1oYCjzEBvMcA8iCRphEzQGmgoAK1j9dA)";

#[test]
fn a_gif_shows_the_design_that_is_given_or_else_a_solution() {
    let files =
        [("level", LEVEL), ("empty", "{roads: []}"), ("code", CODE), ("pack", "AAx/ooo/ooo\nAAo/ooo/ooo")];
    let folder = folder(&files);
    for (inputs, outcome) in
        [("level", "won"), ("level empty", "lost"), ("code", "won"), ("pack --board 2", "won")]
    {
        let ran = folder.run(&format!("render --json {inputs} -o out.GIF"));
        assert_eq!((ran.status, ran.json()["outcome"].as_str()), (0, Some(outcome)), "{ran:?}");
        assert!(folder.bytes("out.GIF").starts_with(b"GIF89a"));
    }
    let hopeless = folder.run("render pack -o none.gif");
    assert_eq!((hopeless.status, hopeless.stdout.as_str()), (1, "This lot can't be won.\n"));
    assert_eq!(folder.run("render pack -o lot.png").status, 0);
    assert!(folder.bytes("lot.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_request_that_makes_no_sense_is_explained() {
    let folder = folder(&[("level.png", LEVEL), ("lot", "AAo/ooo/ooo")]);
    for (arguments, cause) in [
        ("lot -o out.jpg", "must end in .png or .gif"),
        ("level.png -o level.png", "one of the inputs"),
        ("lot --board 2 -o out.png", "there is no board 2"),
        ("lot level.png -o out.png", "only a traffic level takes a design"),
        ("lot -o missing/out.png", "can't be written"),
    ] {
        let ran = folder.run(&format!("render {arguments}"));
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_code_serves_as_a_level_and_as_a_design() {
    let ran = folder(&[("code", CODE)]).run("run --json code code");
    assert_eq!((ran.status, ran.json()["cost"].as_u64()), (0, Some(3000)));
}
