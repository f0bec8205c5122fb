//! Which way the roads of a design run, whether or not they have arrows.

use crate::lanes::lanes;
use crate::{Cell, Design, Direction, Directions, Level};

/// For each road in reading order, the headings with which cars come onto it and leave it.
pub(super) struct Travel(Vec<(Cell, Directions, Directions)>);

impl Travel {
    pub fn new(level: &Level, design: &Design) -> Self {
        let roads = lanes(level, design).into_iter().zip(design.roads.values()).map(|(lane, road)| {
            let goes_straight = road.bridge || road.arrows.is_empty();
            (lane.cell, lane.entered, if goes_straight { lane.entered } else { road.arrows })
        });
        Self(roads.collect())
    }

    fn at(&self, cell: Cell) -> Option<(Cell, Directions, Directions)> {
        self.0.binary_search_by_key(&cell, |&(cell, ..)| cell).ok().map(|index| self.0[index])
    }

    pub fn is_road(&self, cell: Cell) -> bool {
        self.at(cell).is_some()
    }

    /// None, if there is no road or nothing tells which way it is meant to run.
    pub fn ways_out(&self, cell: Cell) -> Directions {
        self.at(cell).map_or(Directions::NONE, |(_, _, out)| out)
    }

    pub fn leaves(&self, cell: Cell, way: Direction) -> bool {
        self.ways_out(cell).contains(way)
    }

    /// Whether cars come onto the cell or leave it with this heading.
    pub fn runs(&self, cell: Cell, way: Direction) -> bool {
        self.at(cell).is_some_and(|(_, into, out)| into.union(out).contains(way))
    }
}
