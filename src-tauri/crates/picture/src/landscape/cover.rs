//! What can cover a cell, and how it is drawn.

use greenwave_traffic::Obstacle;

use super::Look;
use super::looks::Shore;
use super::patch::Coat;
use crate::color::Ink::{self, Named};

pub(crate) const WATER: Ink = Named("water");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cover {
    Wood,
    Town,
    Rock,
    Water,
    /// An obstacle of no known type.
    Blocked,
    /// Open ground, with a tuft or a flower.
    Meadow,
    Pasture,
    Wheat,
    Crops,
    Furrows,
    Orchard,
    Vines,
    Flowers,
    Hedges,
    Heather,
    Backyards,
    Parasols,
    Square,
    Containers,
    Tanks,
}

impl From<Obstacle> for Cover {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Tree => Self::Wood,
            Obstacle::Building => Self::Town,
            Obstacle::Stone => Self::Rock,
            Obstacle::Water => Self::Water,
            Obstacle::Other => Self::Blocked,
        }
    }
}

pub(super) struct Style {
    /// What lies on the ground, joined with that of the neighbours, and the radius of its corners.
    pub coats: Vec<Coat>,
    pub radius: f32,
    /// What stands on each cell and between two, in one of the tints.
    pub drawings: Option<&'static str>,
    pub links: Option<&'static str>,
    pub tints: [Ink; 2],
    /// The colour of a cell that is too small for a drawing.
    pub plain: Option<Ink>,
}

impl Cover {
    pub(super) fn style(self, look: &Look) -> Style {
        let loose = |drawings| Style {
            coats: Vec::new(),
            radius: 0.5,
            drawings: Some(drawings),
            links: None,
            tints: look.leaves,
            plain: None,
        };
        let field =
            |ink, drawings| Style { coats: vec![(Named(ink), 0.07)], radius: 0.24, ..loose(drawings) };
        let rows = |ink, drawings, links| Style { links: Some(links), ..field(ink, drawings) };
        match self {
            Self::Wood => Style {
                coats: vec![(look.shade, 0.07)],
                links: Some(look.tree_links),
                plain: Some(look.leaves[0]),
                ..loose(look.trees)
            },
            Self::Town => Style {
                coats: vec![(Named("yard"), 0.06)],
                radius: 0.2,
                links: Some(look.building_links),
                tints: look.roofs,
                plain: Some(look.roofs[0]),
                ..loose(look.buildings)
            },
            Self::Rock => Style {
                coats: vec![(Named("gravel"), 0.08)],
                links: Some(look.rock_links),
                plain: Some(Named("rock")),
                ..loose(look.rocks)
            },
            Self::Water => {
                let (edge, radius) = if look.shore == Shore::Quay { ("quay", 0.14) } else { ("shore", 0.5) };
                let coats = vec![(Named(edge), 0.03), (Named("shallows"), 0.1), (WATER, 0.19)];
                Style { coats, radius, plain: Some(WATER), ..loose("waves") }
            }
            Self::Blocked => Style { plain: Some(Named("block")), ..field("hazard", "blocked") },
            Self::Meadow => Style { tints: [look.shade; 2], ..loose("tufts") },
            Self::Pasture => Style {
                coats: vec![(Named("hedge"), 0.06), (Named("paddock"), 0.115)],
                ..field("pasture", "flocks")
            },
            Self::Wheat => rows("wheat", "stubble", "stubble-links"),
            Self::Crops => field("crops", "cabbages"),
            Self::Furrows => rows("soil", "furrows", "furrows-links"),
            Self::Orchard => field("pasture", "saplings"),
            Self::Vines => rows("soil", "vines", "vines-links"),
            Self::Flowers => rows("tulips", "flower-rows", "flower-rows-links"),
            Self::Hedges => field("path", "topiary"),
            Self::Heather => Style { radius: 0.5, ..field("heath", "heather") },
            Self::Backyards => field("pasture", "backyards"),
            Self::Parasols => loose("parasols"),
            Self::Square => field("path", "squares"),
            Self::Containers => field("gravel", "containers"),
            Self::Tanks => field("gravel", "tanks"),
        }
    }
}
