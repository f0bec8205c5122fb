//! How much two designs for one level have in common.

use std::collections::HashSet;

use greenwave_traffic::{Cell, Design, Piece, Signal};

#[derive(Debug, PartialEq, Eq, Hash)]
enum Part {
    Piece(Cell, Piece),
    Timing(Signal),
}

/// What has been built on top of what the level starts with. Arrows don't count, since they follow from the roads.
#[derive(Debug)]
pub(super) struct Parts(HashSet<Part>);

fn all_parts(design: &Design) -> impl Iterator<Item = Part> {
    let roads = design.roads.keys().map(|&cell| (cell, Piece::Road));
    let bridges = design.roads.iter().filter(|(_, road)| road.bridge).map(|(&cell, _)| (cell, Piece::Bridge));
    let lights = design.lights().into_iter().map(|cell| (cell, Piece::Light));
    let pieces = roads.chain(bridges).chain(design.all_signs()).chain(lights);
    let markings = design
        .filters
        .keys()
        .map(|&cell| (cell, Piece::Filter))
        .chain(design.zebras.iter().map(|&cell| (cell, Piece::Zebra)));
    pieces
        .chain(markings)
        .map(|(cell, piece)| Part::Piece(cell, piece))
        .chain(design.signals.iter().cloned().map(Part::Timing))
}

impl Parts {
    pub fn of(design: &Design, start: &Design) -> Self {
        let given: HashSet<_> = all_parts(start).collect();
        Self(all_parts(design).filter(|part| !given.contains(part)).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.count() > 0 && other.0.is_subset(&self.0)
    }

    /// Nine tenths or more.
    pub fn has_most_of(&self, other: &Self) -> bool {
        other.count() > 0 && 10 * other.0.difference(&self.0).count() <= other.count()
    }

    /// The number of parts that only one of the two has.
    pub fn distance_to(&self, other: &Self) -> usize {
        self.0.symmetric_difference(&other.0).count()
    }
}
