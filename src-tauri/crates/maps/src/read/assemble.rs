//! Turns elements into a map, by looking up the nodes of each way and the ways of each relation.

use fnv::{FnvHashMap, FnvHashSet};
use geo::{BoundingRect, Coord, LineString, MultiPolygon};
use greenwave_input::{Parsed, Problem, Read};
use greenwave_words::{Message, message};

use super::elements::{Elements, Group, Id, MAX_PARTS, too_many_parts};
use super::rings;
use crate::geometry::{Position, Projection};
use crate::map::{Feature, Junction, Map, Street};
use crate::tags::{Meaning, Road};

/// The streets that meet at a node.
#[derive(Debug, Clone, Copy, Default)]
struct Arms {
    /// Without service roads.
    streets: u32,
    all: u32,
    traffic: f64,
}

pub fn map(mut elements: Elements) -> Read<Map> {
    let mut warnings = std::mem::take(&mut elements.warnings);
    elements.nodes.sort_by_key(|&(id, _)| id);
    elements.nodes.dedup_by_key(|&mut (id, _)| id);
    // Overpass may list a way twice, and once without its tags.
    elements.ways.sort_by_key(|way| (way.id, way.meaning.is_none()));
    elements.ways.dedup_by_key(|way| way.id);

    let nodes = Nodes(&elements.nodes);
    let mut broken =
        elements.ways.iter().filter(|way| way.parts.iter().any(|&id| nodes.position(id).is_none()));
    if let Some(first) = broken.next() {
        let message = message!(MapMissingNodes { ways: 1 + broken.count(), first: first.id.to_string() });
        warnings.push(Problem::warning(first.place, message));
    }
    match build(&elements) {
        Ok(value) => Ok(Parsed { value, warnings }),
        Err(cause) => Err([Problem::error(None, cause)].into_iter().chain(warnings).collect()),
    }
}

/// In the order of their ids.
#[derive(Clone, Copy)]
struct Nodes<'a>(&'a [(Id, Position)]);

impl Nodes<'_> {
    fn position(self, id: Id) -> Option<Position> {
        self.0.binary_search_by_key(&id, |&(known, _)| known).ok().map(|index| self.0[index].1)
    }

    /// Those that the file has, without any that only repeats the place of the one before.
    fn present(self, ids: &[Id]) -> Vec<(Id, Position)> {
        let mut found = Vec::from_iter(ids.iter().filter_map(|&id| Some((id, self.position(id)?))));
        found.dedup_by_key(|&mut (_, position)| position);
        found
    }
}

/// A street's way, with the nodes that it has in the order in which they are driven.
struct Course<'a> {
    way: &'a Group,
    road: Road,
    nodes: Vec<(Id, Position)>,
}

fn courses(elements: &Elements) -> Result<Vec<Course<'_>>, Message> {
    let mut courses = Vec::from_iter(elements.ways.iter().filter_map(|way| {
        let Meaning::Road { road, backwards } = way.meaning? else { return None };
        let mut nodes = Nodes(&elements.nodes).present(&way.parts);
        if backwards {
            nodes.reverse();
        }
        Some(Course { way, road, nodes })
    }));
    let lacks_nodes = courses.iter().any(|it| it.nodes.is_empty() && !it.way.parts.is_empty());
    courses.retain(|course| course.nodes.len() > 1);
    match courses.is_empty() {
        false => Ok(courses),
        true if lacks_nodes => Err(message!(MapOnlyMissingNodes)),
        true => Err(message!(MapNoStreets)),
    }
}

fn build(elements: &Elements) -> Result<Map, Message> {
    let (nodes, courses) = (Nodes(&elements.nodes), courses(elements)?);
    let mut starts = Vec::from_iter(courses.iter().map(|course| course.nodes[0].1));
    starts.sort_by(|one, other| one.latitude.total_cmp(&other.latitude));
    let projection = Projection::around(starts[starts.len() / 2]);
    let line = |ids: &[Id]| LineString::from_iter(nodes.present(ids).iter().map(|it| projection.point(it.1)));

    let (streets, junctions) = network(&courses, &elements.dead_ends, projection);
    let (tracks, streams, coasts, patches, sights) = Default::default();
    let mut map = Map { projection, streets, junctions, tracks, streams, coasts, patches, sights };
    for (position, kind, name) in &elements.sights {
        map.sights.extend(Feature::new(projection.point(*position), name, *kind));
    }
    for way in elements.ways.iter().filter(|way| way.meaning.is_some() || way.sight.is_some()) {
        match way.meaning {
            Some(Meaning::Road { .. }) => {}
            Some(Meaning::Track(track)) => {
                map.tracks.extend(Feature::new(line(&way.parts), &way.name, track))
            }
            Some(Meaning::Stream(width)) => {
                map.streams.extend(Feature::new(line(&way.parts), &way.name, width))
            }
            Some(Meaning::Coast) => map.coasts.extend(Feature::new(line(&way.parts), "", ())),
            // An extract may have cut the ring of a building open.
            Some(Meaning::Patch(_)) | None => {
                add_area(&mut map, way, rings::area([line(&way.parts)].into_iter()))
            }
        }
    }
    let mut parts = elements.parts;
    for relation in &elements.relations {
        let way = |id| {
            elements.ways.binary_search_by_key(id, |way| way.id).ok().map(|it| &*elements.ways[it].parts)
        };
        let ways = Vec::from_iter(relation.parts.iter().filter_map(way));
        parts += ways.iter().map(|way| way.len()).sum::<usize>();
        if parts > MAX_PARTS {
            return Err(too_many_parts());
        }
        add_area(&mut map, relation, rings::area(rings::rings(&ways).iter().map(|ring| line(ring))));
    }
    Ok(map)
}

fn add_area(map: &mut Map, group: &Group, area: MultiPolygon) {
    if let Some((kind, bounds)) = group.sight.zip(area.bounding_rect()) {
        map.sights.push(Feature { shape: bounds.center(), bounds, name: group.name.clone(), what: kind });
    }
    if let Some(Meaning::Patch(cover)) = group.meaning {
        map.patches.extend(Feature::new(area, &group.name, cover));
    }
}

fn network(
    courses: &[Course],
    dead_ends: &[Id],
    projection: Projection,
) -> (Vec<Feature<LineString, Street>>, Vec<Junction>) {
    let mut arms: FnvHashMap<Id, Arms> = FnvHashMap::default();
    for Course { road, nodes, .. } in courses {
        for (id, _) in nodes.windows(2).flatten() {
            let arms = arms.entry(*id).or_default();
            arms.all += 1;
            arms.streets += u32::from(!road.is_service);
            arms.traffic += road.total_traffic();
        }
    }
    let dead_ends = FnvHashSet::from_iter(dead_ends);
    // A map without a junction of streets makes do with those of service roads.
    let has_streets_meeting = arms.values().any(|arms| arms.streets > 2);
    let (mut streets, mut junctions, mut seen) = (Vec::new(), Vec::new(), FnvHashSet::default());
    for &Course { way, road, ref nodes } in courses {
        let points: Vec<Coord> = nodes.iter().map(|&(_, position)| projection.point(position)).collect();
        for ((id, _), &at) in nodes.iter().zip(&points) {
            let Arms { streets, all, traffic } = arms[id];
            if (if has_streets_meeting { streets } else { all }) > 2 && seen.insert(*id) {
                junctions.push(Junction { at, traffic });
            }
        }
        let loose_ends = [nodes[0].0, nodes[nodes.len() - 1].0].map(|id| {
            (if road.is_service { arms[&id].all } else { arms[&id].streets }) == 1 && !dead_ends.contains(&id)
        });
        streets.extend(Feature::new(LineString(points), &way.name, Street { road, loose_ends }));
    }
    (streets, junctions)
}
