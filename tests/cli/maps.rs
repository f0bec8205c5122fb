//! `import`.

use serde_json::json;

use crate::program::{Folder, folder};

pub const MAP: &str = include_str!("../fixtures/crossroads.osm");

fn here() -> Folder {
    folder(&[("map.osm", MAP)])
}

#[test]
fn a_map_becomes_a_level_that_its_solution_wins_at_par() {
    let here = here();
    let ran = here.run(
        "import map.osm -o level.json --centre 48.5,9.5 --size 10 --keep left --solution design.json --json",
    );
    assert_eq!((ran.status, &*ran.stderr), (0, "Reading the map…\nDesigning the level…\n"));
    let result = ran.json();
    assert_eq!(result["name"], "High Street and Mill <b>Lane");
    assert_eq!(
        json!([result["rows"], result["columns"], result["keep"], result["turn"]]),
        json!([10, 10, "left", 20.0])
    );

    let checked = here.run("check level.json design.json --json").json();
    assert_eq!(checked["warnings"], json!([]));
    assert!(
        checked["routes"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["entrance"] == json!({"row": 5, "column": 0}))
    );
    let report = here.run("run level.json design.json --json").json();
    assert_eq!((&report["outcome"], &report["cost"]), (&json!("won"), &result["par"]["cost"]));
    assert!(report["mean-delay"].as_f64() <= result["par"]["delay"].as_f64());
    assert!(here.read("level.json").contains("© OpenStreetMap contributors · ODbL"));
}

#[test]
fn bad_input_writes_nothing_and_says_why() {
    let here = here();
    here.write("cut.osm", &MAP[..400]);
    here.write("level.json", "mine");
    for (arguments, cause) in [
        ("cut.osm -o level.json", "cut.osm:8:3: error: the map ends too early"),
        ("level.json -o other.json", "level.json: error: this is not an OpenStreetMap file"),
        ("gone.osm -o level.json", "gone.osm: error: "),
        ("map.osm -o map.osm", "this file is one of the inputs"),
        ("map.osm -o level.json --solution ./level.json", "need a file each"),
        ("map.osm -o level.json --centre -33.9,151.2", "Its busiest junction is at 48.500000,9.500000"),
        ("map.osm -o level.json --centre 48.5015,9.503", "Traffic needs a way into the frame"),
        ("map.osm -o level.json --centre 91,0", "a latitude from -90 to 90"),
        ("map.osm -o level.json --size 41", "from 8 to 40"),
        ("map.osm -o level.json --scale NaN", "from 3 to 25"),
    ] {
        let ran = here.run(&format!("import {arguments}"));
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{arguments}: {ran:?}");
    }
    assert_eq!((here.read("level.json"), here.read("map.osm")), ("mine".into(), MAP.into()));
}

#[test]
fn the_other_commands_point_to_import() {
    for arguments in ["check map.osm", "run map.osm map.osm", "solve map.osm", "render map.osm -o map.png"] {
        let ran = here().run(arguments);
        assert!(ran.status == 2 && ran.stderr.contains("greenwave-cli import MAP -o LEVEL"), "{ran:?}");
    }
}
