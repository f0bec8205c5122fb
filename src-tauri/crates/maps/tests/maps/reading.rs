//! Both formats, and what is said about a bad file.

use greenwave_input::{Problem, Read, Severity};
use greenwave_maps::{Cutout, MAX_BYTES, Map, Side, is_map, read};
use greenwave_traffic::Level;

use crate::pbf;
use crate::town::{STUTTGART, Town, block, open};

fn with_pond() -> Town {
    Town::plain().way(&block(20.0, 20.0, 50.0, 40.0), "").multipolygon(1, "natural=water, name=Mühlteich")
}

fn level(read: Read<Map>) -> Level {
    let map = read.unwrap().value;
    Cutout::new(&map, map.frame(None, None).unwrap(), Side::Right).level
}

fn said(read: Read<Map>) -> String {
    let line = |Problem { severity, message, place }: Problem| {
        let place = place.map(|it| format!("{}:{} ", it.line, it.column)).unwrap_or_default();
        format!("{place}{}: {message}", if severity == Severity::Error { "error" } else { "warning" })
    };
    Vec::from_iter(read.map_or_else(|problems| problems, |read| read.warnings).into_iter().map(line))
        .join("\n")
}

#[track_caller]
fn check(bytes: impl AsRef<[u8]>, start: &str) {
    let said = said(open(bytes));
    assert!(said.starts_with(start), "{said}");
}

#[test]
fn both_formats_give_the_same_level() {
    let (town, from_xml) = (with_pond(), level(open(with_pond().xml())));
    assert_eq!(from_xml.setting.labels[0].text, "Mühlteich");
    assert_eq!(level(open(pbf::write(&town, "DenseNodes", 1))), from_xml);
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    let xml = with_pond().xml();
    let lines = Vec::from_iter(xml.lines());
    let backwards = String::from_iter(lines[1..lines.len() - 1].iter().rev().copied());
    let deleted =
        r#"<way id="9" action="delete"><nd ref="1"/><nd ref="4"/><tag k="highway" v="trunk"/></way>"#;
    let variants: [Vec<u8>; 6] = [
        format!("\u{feff}<?xml version='1.0'?>\r\n<!-- <b>mine</b> -->{}", xml.replace('\n', "\r\n")).into(),
        xml.replace('"', "'").into(),
        "\u{feff}".encode_utf16().chain(xml.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        xml.chars().map(|it| it as u8).collect(),
        format!("<osm>{backwards}</osm>").into(),
        xml.replace("</osm>", &format!(r#"{deleted}<way id="1"><nd ref="1"/></way></osm>"#)).into(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(level(open(variant)), level(open(&xml)), "variant {index}");
    }
}

#[test]
fn a_map_is_told_from_its_content() {
    assert!(is_map(b"<?xml version='1.0'?><osm") && is_map(&pbf::write(&with_pond(), "DenseNodes", 1)));
    for other in [r#"{"name": "<osm>"}"#, "<osmChange>", "<html><osm>", "AAB...", ""] {
        assert!(!is_map(other.as_bytes()), "{other}");
        check(other, "error: this is not an OpenStreetMap file");
    }
    check(b"BZh91AY", "error: this file is packed");
}

#[test]
fn missing_nodes_are_skipped_with_one_warning() {
    let mut town = Town::plain();
    town.ways[0].0.insert(1, 77);
    town.ways[1].0.push(78);
    check(town.xml(), "7:1 warning: 2 ways refer to missing nodes, which are skipped; the first is way 1");
    assert_eq!(level(open(town.xml())), level(open(Town::plain().xml())));
    town.nodes.clear();
    check(town.xml(), "error: the map's streets have none of their nodes");
}

#[test]
fn a_map_without_streets_for_cars_is_refused() {
    for tags in
        ["highway=footway", "highway=primary, tunnel=yes", "highway=service, access=no", "building=yes"]
    {
        check(
            Town::at(STUTTGART).way(&block(0.0, 0.0, 90.0, 90.0), tags).xml(),
            "error: the map has no streets",
        );
    }
}

#[test]
fn damage_is_reported_with_its_place() {
    let xml = Town::plain().xml();
    check(xml.replacen("lat=\"4", "lat=\"x", 1), "2:1 error: \"lat\" must be a number, not \"x8.78");
    check(xml.replacen("lat=\"4", "lat=\"9", 1), "2:1 error: node 1 lies at 98.78");
    check(xml.replacen(" ref=", " rfe=", 1), "7:13 error: <nd> lacks its attribute \"ref\"");
    check(xml.replacen("</way>", "</node>", 1), "7:113 error: the map is damaged");
    check(xml.replacen("High", "&bomb;", 1), "7:82 error: the map is damaged");
    check(
        xml.replace("</osm>", "<remark>timed out</remark></osm>"),
        "9:9 warning: the server that made the map remarks: timed out",
    );
    check(
        pbf::write(&with_pond(), "HistoricalInformation", 1),
        "error: the map needs the feature \"Historical",
    );
    check(
        pbf::write(&with_pond(), "DenseNodes", 7),
        "error: the map is damaged: a relation has a member of no",
    );
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_refused() {
    for whole in [with_pond().xml().trim_end().into(), pbf::write(&with_pond(), "DenseNodes", 1)] {
        for length in 0..whole.len() {
            assert!(open(&whole[..length]).is_err(), "{length} bytes");
        }
        assert!(said(open(&whole[..whole.len() - 3])).contains("ends too early"));
    }
}

#[test]
fn each_limit_is_named() {
    let map = |body: String| format!("<osm>{body}</osm>");
    let error = |text: String| said(open(text)).split_once("error: ").unwrap().1.to_owned();
    check(vec![0; MAX_BYTES + 1], "error: the map is past the limit of 128 MiB");
    assert!(error(map(r#"<node id="1" lat="1" lon="1"/>"#.repeat(2_000_001))).contains("2000000 nodes"));
    assert!(error(map(r#"<way id="1"/>"#.repeat(400_001))).contains("400000 ways and relations"));
    let mut town = Town::plain().way(&block(20.0, 20.0, 50.0, 40.0), "").multipolygon(1, "natural=water");
    (town.ways[2].0, town.relations[0].0) = (town.ways[2].0.repeat(400), vec![3; 2001]);
    assert!(error(town.xml()).contains("4000000 parts"));
}

#[test]
fn reading_can_be_followed_and_given_up() {
    let long = Town::plain().xml().replace("</osm>", &format!("{}</osm>", "<note/>".repeat(500_000)));
    let mut heard = Vec::new();
    let read = read(long.as_bytes(), |done| {
        heard.push((done * 10.0) as u32);
        heard.len() < 2
    });
    assert!(read.is_none());
    assert_eq!(heard, [2, 5]);
}
