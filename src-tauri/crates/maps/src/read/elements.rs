//! A file's nodes, ways and relations, as either reader hands them in. The limits are kept here.

use greenwave_input::{Place, Problem};
use greenwave_traffic::setting::LandmarkKind;
use greenwave_words::{Message, message};

use crate::geometry::Position;
use crate::tags::{Meaning, Tags};

const MAX_NODES: usize = 2_000_000;
/// With the relations.
const MAX_WAYS: usize = 400_000;
/// The nodes of all ways and the members of all relations. A way counts again for each area that it outlines.
pub const MAX_PARTS: usize = 4_000_000;

pub type Id = i64;

#[derive(Debug, Default)]
pub struct Elements {
    pub nodes: Vec<(Id, Position)>,
    /// The nodes at which a street is meant to stop.
    pub dead_ends: Vec<Id>,
    pub sights: Vec<(Position, LandmarkKind, String)>,
    /// Even one that means nothing may outline an area.
    pub ways: Vec<Group>,
    /// The multipolygons that mean something.
    pub relations: Vec<Group>,
    pub warnings: Vec<Problem>,
    pub parts: usize,
    groups: usize,
}

/// A way with its nodes, or a relation with its ways.
#[derive(Debug)]
pub struct Group {
    pub id: Id,
    pub place: Option<Place>,
    pub parts: Vec<Id>,
    pub meaning: Option<Meaning>,
    pub sight: Option<LandmarkKind>,
    pub name: String,
}

impl Group {
    fn new(id: Id, place: Option<Place>, parts: Vec<Id>, tags: &Tags) -> Self {
        let (meaning, sight) = (tags.meaning(), tags.sight());
        let name = if meaning.is_some() || sight.is_some() { tags.name() } else { String::new() };
        Self { id, place, parts, meaning, sight, name }
    }
}

impl Elements {
    pub fn add_node(&mut self, id: Id, latitude: f64, longitude: f64, tags: &Tags) -> Result<(), Message> {
        if self.nodes.len() == MAX_NODES {
            return Err(message!(MapTooManyNodes { limit: MAX_NODES }));
        }
        let off_earth = || message!(MapOffEarth { id: id.to_string(), latitude, longitude });
        let position = Position::new(latitude, longitude).ok_or_else(off_earth)?;
        self.nodes.push((id, position));
        if !tags.0.is_empty() {
            self.dead_ends.extend(tags.is_dead_end().then_some(id));
            self.sights.extend(tags.sight().map(|kind| (position, kind, tags.name())));
        }
        Ok(())
    }

    pub fn add_way(
        &mut self,
        id: Id,
        place: Option<Place>,
        nodes: Vec<Id>,
        tags: &Tags,
    ) -> Result<(), Message> {
        self.count(&nodes)?;
        self.ways.push(Group::new(id, place, nodes, tags));
        Ok(())
    }

    pub fn add_relation(&mut self, id: Id, ways: Vec<Id>, tags: &Tags) -> Result<(), Message> {
        self.count(&ways)?;
        let relation = Group::new(id, None, ways, tags);
        let is_area = matches!(relation.meaning, Some(Meaning::Patch(_))) || relation.sight.is_some();
        if is_area && tags.get("type") == "multipolygon" {
            self.relations.push(relation);
        }
        Ok(())
    }

    fn count(&mut self, parts: &[Id]) -> Result<(), Message> {
        (self.groups, self.parts) = (self.groups + 1, self.parts + parts.len());
        if self.groups > MAX_WAYS {
            Err(message!(MapTooManyWays { limit: MAX_WAYS }))
        } else if self.parts > MAX_PARTS {
            Err(too_many_parts())
        } else {
            Ok(())
        }
    }
}

pub fn too_many_parts() -> Message {
    message!(MapTooManyParts { limit: MAX_PARTS })
}
