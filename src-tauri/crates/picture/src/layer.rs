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
    /// A help to the player who is building. Runs and the editor leave it out.
    pub is_aid: bool,
}

macro_rules! layers {
    (@is_aid) => { false };
    (@is_aid aid) => { true };
    ($($layer:ident: $plane:ident, $distance:ident $(, $aid:ident)?;)*) => {
        /// On each layer, the figures that are bare shapes come first, and those with the same paint are painted as
        /// one. So no seam shows between two cells, and shadows that overlap get no darker.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Layer { $($layer),* }

        /// From the bottom up.
        pub(crate) const LAYERS: &[LayerRule] = &[$(LayerRule {
            layer: Layer::$layer,
            plane: Plane::$plane,
            seen_from: Distance::$distance,
            is_aid: layers!(@is_aid $($aid)?),
        }),*];
    };
}

layers! {
    Meadows: Ground, Near;
    Thickets: Ground, Near;
    Verge: Ground, Any;
    Plate: Ground, Any;
    Bays: Ground, Any;
    Chequers: Ground, Near;
    GridLines: Ground, Near;
    PlainScenery: Ground, Far;
    Lawn: Ground, Near;
    Plots: Ground, Near;
    Scenery: Ground, Near;
    Rim: Ground, Any;
    Tracks: Ground, Near;
    WayOut: Ground, Any;
    Walls: Ground, Any;

    PlainRoads: Surface, Far;
    RoadShadows: Surface, Near;
    Kerbs: Surface, Near;
    Asphalt: Surface, Near;
    Markings: Surface, Near;
    Crawl: Surface, Any, aid;
    Routes: Surface, Any, aid;
    Arrows: Surface, Near;
    StopLines: Surface, Any;
    Bridges: Surface, Any;
    RightOfWay: Surface, Near, aid;
    Footpaths: Surface, Any, aid;

    Vehicles: Vehicles, Any;

    Signs: Overhead, Any;
    Flags: Overhead, Any;
}
