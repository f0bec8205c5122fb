//! The `.osm.pbf` format.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use greenwave_input::{Problem, harmless, quote};
use greenwave_words::{Message, message};
use osmpbf::{BlobDecode, BlobReader, Element, PrimitiveBlock, RelMemberType, Relation};

use super::elements::{Elements, Id};
use super::{Stop, Watcher};
use crate::tags::Tags;

/// A block usually has 8,000 elements, so a map within the other limits has about 300.
const MAX_BLOCKS: usize = 2000;
const FEATURES: [&str; 2] = ["OsmSchema-V0.6", "DenseNodes"];

/// A file begins with the length of a block's header, and that with the block's type.
pub fn is_pbf(bytes: &[u8]) -> bool {
    bytes.get(4..).is_some_and(|header| header.starts_with(b"\x0a\x09OSMHeader"))
}

pub fn read(bytes: &[u8], elements: &mut Elements, go_on: Watcher) -> Result<(), Stop> {
    let fault = |cause| Stop::Fault(Problem::error(None, cause));
    let mut rest = Cursor::new(bytes);
    for block in 1_usize.. {
        let offset = rest.position() as usize;
        if offset == bytes.len() {
            break;
        }
        if block > MAX_BLOCKS {
            return Err(fault(message!(MapTooManyBlocks { limit: MAX_BLOCKS })));
        }
        go_on(offset as f64 / bytes.len() as f64).then_some(()).ok_or(Stop::Cancelled)?;
        let damaged = |cause: Message| fault(message!(MapDamagedBlock { block, cause }));
        let unreadable = |error: osmpbf::Error| damaged(harmless(&error.to_string()).into());
        let blob = match BlobReader::new(&mut rest).next() {
            Some(Ok(blob)) => blob,
            Some(Err(error)) if (rest.position() as usize) < bytes.len() => return Err(unreadable(error)),
            _ => return Err(fault(message!(MapCutShort))),
        };
        match blob.decode().map_err(unreadable)? {
            BlobDecode::OsmHeader(header) => {
                if let Some(unknown) =
                    header.required_features().iter().find(|it| !FEATURES.contains(&it.as_str()))
                {
                    return Err(fault(message!(MapNeedsFeature { feature: quote(unknown) })));
                }
            }
            BlobDecode::OsmData(data) => add(&data, elements).map_err(fault)?,
            BlobDecode::Unknown(_) => {}
        }
    }
    Ok(())
}

fn add(block: &PrimitiveBlock, elements: &mut Elements) -> Result<(), Message> {
    block.elements().try_for_each(|element| match element {
        Element::Node(node) => elements.add_node(node.id(), node.lat(), node.lon(), &tags(node.tags())),
        Element::DenseNode(node) => elements.add_node(node.id(), node.lat(), node.lon(), &tags(node.tags())),
        Element::Way(way) => {
            for (id, node) in way.refs().zip(way.node_locations()) {
                elements.add_node(id, node.lat(), node.lon(), &Tags::default())?;
            }
            elements.add_way(way.id(), None, way.refs().collect(), &tags(way.tags()))
        }
        Element::Relation(relation) => {
            elements.add_relation(relation.id(), member_ways(&relation)?, &tags(relation.tags()))
        }
    })
}

fn tags<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Tags<'a> {
    Tags(pairs.take(Tags::MOST).map(|(key, value)| (key.into(), value.into())).collect())
}

/// osmpbf panics at a member of a type that it doesn't know, and has no way to ask first.
fn member_ways(relation: &Relation) -> Result<Vec<Id>, Message> {
    let ways = || relation.members().filter(|it| it.member_type == RelMemberType::Way).map(|it| it.member_id);
    catch_unwind(AssertUnwindSafe(|| ways().collect()))
        .map_err(|_| message!(MapDamaged { cause: message!(MapBadMember) }))
}
