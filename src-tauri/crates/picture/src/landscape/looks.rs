//! What sets each landscape apart. Its colours are in the palette under its own name, such as `farms.ground`.

use greenwave_traffic::setting::Landscape;

use super::Cover::{self, *};
use crate::color::Ink;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shore {
    Bank,
    /// The sea lies beside the grid, behind a straight wall with piers.
    Quay,
    /// The sea lies beside the grid, behind a curving beach.
    Beach,
}

#[derive(Debug)]
pub(crate) struct Look {
    pub ground: Ink,
    /// A shade off the ground, for what lies under woods and houses.
    pub shade: Ink,
    pub leaves: [Ink; 2],
    pub roofs: [Ink; 2],
    /// Groups of drawings. A cell shows one child of its group.
    pub trees: &'static str,
    pub buildings: &'static str,
    pub rocks: &'static str,
    /// What joins neighbours: a group with a child for two side by side, for two one behind the other, and perhaps for
    /// the corner between four.
    pub tree_links: &'static str,
    pub building_links: &'static str,
    pub rock_links: &'static str,
    pub shore: Shore,
    /// The land around the grid is cut into parcels of this many rows and columns, each with one of these covers.
    pub parcel: (i32, i32),
    pub parcels: &'static [Cover],
    /// Covers that grow over the parcels in irregular patches, each with its share of the land in percent.
    pub wild: &'static [(Cover, u8)],
}

macro_rules! look {
    ($name:literal, $trees:literal, $buildings:literal, $rocks:literal, $($rest:tt)*) => {
        &Look {
            ground: Ink::Named(concat!($name, ".ground")),
            shade: Ink::Named(concat!($name, ".shade")),
            leaves: [Ink::Named(concat!($name, ".leaf1")), Ink::Named(concat!($name, ".leaf2"))],
            roofs: [Ink::Named(concat!($name, ".roof1")), Ink::Named(concat!($name, ".roof2"))],
            trees: $trees,
            tree_links: concat!($trees, "-links"),
            buildings: $buildings,
            building_links: concat!($buildings, "-links"),
            rocks: $rocks,
            rock_links: concat!($rocks, "-links"),
            $($rest)*
        }
    };
}

impl Look {
    pub fn of(landscape: Landscape) -> &'static Self {
        use Shore::{Bank, Beach, Quay};
        match landscape {
            Landscape::Hills => look! {
                "hills", "firs", "chalets", "peaks", shore: Bank, parcel: (3, 4),
                parcels: &[Meadow], wild: &[(Wood, 30), (Rock, 26)],
            },
            Landscape::OldTown => look! {
                "old-town", "cypresses", "townhouses", "ramparts", shore: Bank, parcel: (2, 3),
                parcels: &[Town, Town, Town, Square, Square, Meadow, Wood], wild: &[],
            },
            Landscape::Harbour => look! {
                "harbour", "limes", "warehouses", "boulders", shore: Quay, parcel: (2, 3),
                parcels: &[Town, Town, Containers, Containers, Square, Meadow], wild: &[],
            },
            Landscape::Gardens => look! {
                "gardens", "blossoms", "villas", "boulders", shore: Bank, parcel: (2, 3),
                parcels: &[Flowers, Hedges, Meadow, Meadow, Meadow, Meadow, Flowers], wild: &[(Wood, 18)],
            },
            Landscape::City => look! {
                "city", "limes", "blocks", "ramparts", shore: Bank, parcel: (2, 3),
                parcels: &[Town, Town, Town, Town, Square, Square, Wood], wild: &[],
            },
            Landscape::Works => look! {
                "works", "cypresses", "sheds", "heaps", shore: Bank, parcel: (2, 3),
                parcels: &[Town, Town, Tanks, Containers, Meadow, Meadow], wild: &[(Rock, 14)],
            },
            Landscape::Suburb => look! {
                "suburb", "oaks", "bungalows", "boulders", shore: Bank, parcel: (1, 3),
                parcels: &[Town, Town, Backyards, Backyards, Meadow], wild: &[(Wood, 12)],
            },
            Landscape::Moor => look! {
                "moor", "pines", "terraces", "tors", shore: Bank, parcel: (3, 4),
                parcels: &[Meadow, Meadow, Pasture], wild: &[(Heather, 48), (Rock, 8)],
            },
            Landscape::Seaside => look! {
                "seaside", "palms", "beach-houses", "boulders", shore: Beach, parcel: (2, 3),
                parcels: &[Meadow, Meadow, Parasols, Parasols, Town], wild: &[(Wood, 10)],
            },
            Landscape::Orchards => look! {
                "orchards", "apples", "oasts", "boulders", shore: Bank, parcel: (3, 4),
                parcels: &[Orchard, Orchard, Vines, Vines, Furrows, Meadow], wild: &[],
            },
            Landscape::Forest => look! {
                "forest", "spruces", "cabins", "boulders", shore: Bank, parcel: (3, 4),
                parcels: &[Meadow], wild: &[(Wood, 66)],
            },
            _ => look! {
                "farms", "oaks", "cottages", "boulders", shore: Bank, parcel: (2, 4),
                parcels: &[Wheat, Wheat, Crops, Furrows, Pasture, Meadow], wild: &[(Wood, 9)],
            },
        }
    }
}
