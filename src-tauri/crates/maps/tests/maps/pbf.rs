//! Writes a town as `.osm.pbf`, without compression.

use crate::town::{Tags, Town};

fn varint(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    [bytes, vec![number as u8]].concat()
}

fn number(field: u64, value: usize) -> Vec<u8> {
    [varint(field << 3), varint(value as u64)].concat()
}

fn bytes(field: u64, value: &[u8]) -> Vec<u8> {
    [&varint(field << 3 | 2), &varint(value.len() as u64), value].concat()
}

fn numbers(field: u64, values: impl IntoIterator<Item = u64>) -> Vec<u8> {
    bytes(field, &Vec::from_iter(values.into_iter().flat_map(varint)))
}

/// Each is written as its difference from the one before, with the sign in the lowest bit.
fn differences(field: u64, values: impl IntoIterator<Item = i64>) -> Vec<u8> {
    let steps = values.into_iter().scan(0, |last, value| Some(value - std::mem::replace(last, value)));
    numbers(field, steps.map(|step| ((step << 1) ^ (step >> 63)) as u64))
}

fn block(kind: &str, content: &[u8]) -> Vec<u8> {
    let blob = bytes(1, content);
    let header = [bytes(1, kind.as_bytes()), number(3, blob.len())].concat();
    [&(header.len() as u32).to_be_bytes()[..], &header, &blob].concat()
}

/// `member_type` is 1 for a way.
pub fn write(town: &Town, feature: &str, member_type: u64) -> Vec<u8> {
    let all_tags = town.ways.iter().chain(&town.relations).flat_map(|(_, tags)| tags);
    let strings =
        Vec::from_iter([""].into_iter().chain(all_tags.flat_map(|(key, value)| [&**key, &**value])));
    let index = |text: &String| strings.iter().position(|known| known == text).unwrap() as u64;
    let start = |id: usize, tags: &Tags| {
        let (keys, values) = (tags.iter().map(|tag| index(&tag.0)), tags.iter().map(|tag| index(&tag.1)));
        [number(1, id), numbers(2, keys), numbers(3, values)].concat()
    };
    let ids = |field, parts: &[usize]| differences(field, parts.iter().map(|&id| id as i64));
    let places = || town.nodes.iter().map(|&point| town.position(point));
    let nodes = [
        differences(1, 1..=town.nodes.len() as i64),
        differences(8, places().map(|it| (it.latitude * 1e7).round() as i64)),
        differences(9, places().map(|it| (it.longitude * 1e7).round() as i64)),
    ];
    let ways = (1..)
        .zip(&town.ways)
        .flat_map(|(id, (parts, tags))| bytes(3, &[start(id, tags), ids(8, parts)].concat()));
    let relations = (1..).zip(&town.relations).flat_map(|(id, (parts, tags))| {
        let (roles, types) =
            (numbers(8, parts.iter().map(|_| 0)), numbers(10, parts.iter().map(|_| member_type)));
        bytes(4, &[start(id, tags), roles, ids(9, parts), types].concat())
    });
    let table = bytes(1, &Vec::from_iter(strings.iter().flat_map(|text| bytes(1, text.as_bytes()))));
    let groups =
        [bytes(2, &nodes.concat()), ways.collect(), relations.collect()].map(|group| bytes(2, &group));
    [block("OSMHeader", &bytes(4, feature.as_bytes())), block("OSMData", &[table, groups.concat()].concat())]
        .concat()
}
