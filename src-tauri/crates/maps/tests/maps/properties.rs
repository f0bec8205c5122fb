//! What holds for any map in any frame.

use greenwave_input::Severity;
use greenwave_maps::{Cutout, Side};
use greenwave_traffic::designer::plain_designs;
use greenwave_traffic::file::{read_draft, read_level, write_level};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::pbf;
use crate::town::{Town, drawn, open};

const TAGS: [&str; 10] = [
    "highway=primary, name=Ring Road",
    "highway=trunk, oneway=yes, lanes=3",
    "highway=residential, name=Long Lane",
    "highway=service",
    "building=school, name=School",
    "natural=water, name=Lake",
    "natural=coastline",
    "waterway=river",
    "railway=rail",
    "leisure=park",
];

/// Its points lie on a coarse grid, so that ways often meet and touch the frame exactly.
fn town() -> impl Strategy<Value = Town> {
    let point = (-6..=6, -6..=6).prop_map(|(x, y)| (20.0 * f64::from(x), 20.0 * f64::from(y)));
    let ways = vec((vec(point, 1..6), select(&TAGS[..])), 0..12);
    ways.prop_map(|ways| ways.iter().fold(Town::plain(), |town, (points, tags)| town.way(points, tags)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_cutout_is_a_sound_level_whose_exits_can_be_reached(
        town in town(),
        angle in prop_oneof![Just(0.0), -180.0..180.0],
        (rows, columns, scale) in (0..30, 0..30, 0.0..20.0),
    ) {
        let map = town.map();
        let mut frame = town.small_frame(&map);
        (frame.angle, frame.rows, frame.columns, frame.scale) = (angle, rows, columns, scale);
        let cutout = Cutout::new(&map, frame, Side::Left);
        if cutout.lack().is_none() {
            let read = read_level(&write_level(&cutout.level), "").unwrap();
            prop_assert_eq!((&read.value, read.warnings), (&cutout.level, Vec::new()));
            prop_assert!(plain_designs(&cutout.level).is_ok(), "{}", drawn(&cutout.level));
        }
    }

    #[test]
    fn a_file_with_wrong_bytes_is_refused_or_framed(
        town in town(),
        is_pbf: bool,
        changes in vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut bytes = if is_pbf { pbf::write(&town, "DenseNodes", 1) } else { town.xml().into() };
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        match open(bytes) {
            Ok(read) => {
                let frame = read.value.frame(None, None).unwrap();
                let level = Cutout::new(&read.value, frame, read.value.side(&frame)).level;
                prop_assert_eq!(read_draft(&write_level(&level)).unwrap().value.setting, level.setting);
            }
            Err(problems) => prop_assert_eq!(problems[0].severity, Severity::Error),
        }
    }
}
