//! What lies over what, and when each thing shows.

use serde::Serialize;
use ts_rs::TS;

/// With more pixels a cell than this, a board is seen from [`Distance::Near`].
pub(crate) const DETAIL: f32 = 13.0;

/// Layers that the window keeps together, from the bottom up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Plane {
    /// The same whatever is built.
    Ground,
    /// What the cars drive on.
    Surface,
    /// Cars that stand still, and so are left out of a run.
    Vehicles,
    /// What the cars pass beneath.
    Overhead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Distance {
    Near,
    Far,
    Any,
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LayerRule {
    pub layer: Layer,
    pub plane: Plane,
    pub seen_from: Distance,
    /// A help to the player who is building, which the editor leaves out.
    pub is_aid: bool,
    /// Its opacity while traffic runs.
    pub in_run: f32,
    /// Its figures stand upright, so they are painted from the top of the board down.
    pub is_upright: bool,
}

macro_rules! layers {
    ($($layer:ident: $plane:ident, $distance:ident $(, $key:ident: $value:expr)*;)*) => {
        /// On each layer, the figures that are bare shapes come first, and those with the same paint are painted as
        /// one. So no seam shows between two cells, and shadows that overlap get no darker.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Layer { $($layer),* }

        /// From the bottom up.
        pub(crate) const LAYERS: &[LayerRule] = &[$(LayerRule {
            $($key: $value,)*
            ..LayerRule::plain(Layer::$layer, Plane::$plane, Distance::$distance)
        }),*];
    };
}

impl LayerRule {
    const fn plain(layer: Layer, plane: Plane, seen_from: Distance) -> Self {
        Self { layer, plane, seen_from, is_aid: false, in_run: 1.0, is_upright: false }
    }
}

layers! {
    Ground: Ground, Any;
    Grass: Ground, Near;
    Islands: Ground, Near;
    Plan: Ground, Any, in_run: 0.0;
    GridLines: Ground, Near, in_run: 0.0;
    Gaps: Ground, Near, in_run: 0.0;
    Verge: Ground, Any;
    Copses: Ground, Near;
    Sea: Ground, Any;
    PlainScenery: Ground, Far;
    Plots: Ground, Near;
    OldStreets: Ground, Any, in_run: 0.5;
    OldRails: Ground, Near;
    TrackBeds: Ground, Any;
    Tracks: Ground, Near;
    Scenery: Ground, Near, is_upright: true;
    Resting: Ground, Near, in_run: 0.0;
    Slab: Ground, Any;
    Bays: Ground, Any;
    WayOut: Ground, Any;
    Walls: Ground, Any;

    PlainRoads: Surface, Far;
    PavedPlots: Surface, Near;
    Ponds: Surface, Near;
    RoadShadows: Surface, Near;
    Kerbs: Surface, Near;
    Asphalt: Surface, Near;
    GivenRoads: Surface, Near, in_run: 0.0;
    Markings: Surface, Near;
    BridgeShadows: Surface, Near;
    Ramps: Surface, Near;
    StreetNames: Surface, Near;
    Labels: Surface, Near;
    Crawl: Surface, Any, is_aid: true, in_run: 0.0;
    Routes: Surface, Any, is_aid: true, in_run: 0.0;
    Arrows: Surface, Near, in_run: 0.0;
    TurnMarks: Surface, Near, in_run: 0.55;
    StopLines: Surface, Any;
    Decks: Surface, Any;
    Walling: Surface, Any;
    Parapets: Surface, Any;
    RightOfWay: Surface, Near, is_aid: true, in_run: 0.0;
    Footpaths: Surface, Any, is_aid: true, in_run: 0.0;

    Vehicles: Vehicles, Any;

    Roofs: Overhead, Any;
    Signs: Overhead, Any;
    Flags: Overhead, Any;
}
