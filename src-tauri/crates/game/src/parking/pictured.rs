//! A lot's view with its picture, as the page is sent it.
//!
//! [`LotView`] is released with all its fields public, so it can't gain one. A field that holds a view has the picture
//! added while it is written, by [`with_picture`] or [`with_thumbnail`].

use greenwave_picture::Picture;
use greenwave_picture::parking::{Layout, LotPicture, Vehicle};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::{LotView, VehicleView};

/// The page never gets a bare view, so it knows this by that name.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "LotView")]
pub(crate) struct LotWithPicture {
    #[serde(flatten)]
    lot: LotView,
    picture: LotPicture,
}

#[derive(Serialize, TS)]
pub(crate) struct LotWithThumbnail {
    #[serde(flatten)]
    lot: LotView,
    thumbnail: Picture,
}

impl LotWithPicture {
    pub fn of_draft(lot: LotView) -> Self {
        Self { picture: layout(&lot).draft_picture(), lot }
    }
}

pub(crate) fn with_picture<S: Serializer>(lot: &LotView, serializer: S) -> Result<S::Ok, S::Error> {
    LotWithPicture { lot: lot.clone(), picture: layout(lot).picture() }.serialize(serializer)
}

pub(crate) fn with_thumbnail<S: Serializer>(lot: &LotView, serializer: S) -> Result<S::Ok, S::Error> {
    LotWithThumbnail { lot: lot.clone(), thumbnail: layout(lot).thumbnail() }.serialize(serializer)
}

fn layout(lot: &LotView) -> Layout {
    let vehicle = |it: &VehicleView| {
        let [_, rgb @ ..] =
            u32::from_str_radix(it.color.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
        Vehicle::new(it.name.clone(), rgb, it.at, it.axis, it.length, it.target)
    };
    Layout::new(
        lot.rows,
        lot.columns,
        lot.walls.clone(),
        lot.exit,
        lot.vehicles.iter().map(vehicle).collect(),
    )
}
