//! What an edit would do, for showing while the player is still dragging.
//!
//! A large design is megabytes of JSON and a drag changes little of it, so a preview holds only the difference.

use std::hash::Hash;

use fnv::FnvHashMap;
use greenwave_picture::Stamp;
use greenwave_picture::traffic::Control;
use greenwave_traffic::analysis::ApproachRule;
use greenwave_traffic::area::Area;
use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Money};
use serde::Serialize;
use ts_rs::TS;

use super::view::{DesignView, RouteView};

#[derive(Debug, Clone, Serialize, TS)]
pub struct Preview {
    /// Negative for a refund.
    pub price: Money,
    pub refusal: Option<String>,
    /// How the board would differ from the session's view, unless the edit is refused.
    pub patch: Option<Patch>,
}

/// A preview, with what it takes to show an edit that is refused.
#[derive(Debug, Clone, Serialize, TS)]
#[non_exhaustive]
pub struct Sketch {
    #[serde(flatten)]
    pub preview: Preview,
    /// Where an area that is moved or pasted ends up.
    pub area: Option<Area>,
    /// If it is refused: the free cells that it would build on, and those where nothing can be built.
    pub wanted: Vec<Cell>,
    pub blocked: Vec<Cell>,
    /// Why an edit that is allowed would change nothing, if that is easily misunderstood.
    pub note: Option<String>,
}

/// The parts of a [`DesignView`] that the board draws, each made from the same part of an earlier view.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Patch {
    lanes: Vec<Stretch<Lane>>,
    controls: Vec<Stretch<Control>>,
    routes: Vec<Stretch<RouteView>>,
    right_of_way: Vec<Stretch<ApproachRule>>,
    crawling: Vec<Stretch<Cell>>,
    picture: Vec<Stretch<Stamp>>,
}

/// The next items of a list.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Stretch<Item> {
    /// Those of the earlier list from one index up to, but without, another.
    Kept(usize, usize),
    New(Item),
}

impl Patch {
    pub(super) fn between(before: &DesignView, after: DesignView) -> Self {
        Self {
            lanes: stretches(&before.lanes, after.lanes),
            controls: stretches(&before.controls, after.controls),
            routes: stretches(&before.routes, after.routes),
            right_of_way: stretches(&before.right_of_way, after.right_of_way),
            crawling: stretches(&before.crawling, after.crawling),
            picture: stretches(&before.picture, after.picture),
        }
    }
}

fn stretches<Item: Eq + Hash>(before: &[Item], after: Vec<Item>) -> Vec<Stretch<Item>> {
    let places: FnvHashMap<&Item, usize> = before.iter().zip(0..).collect();
    let mut stretches = Vec::new();
    for item in after {
        match stretches.last_mut() {
            Some(Stretch::Kept(_, end)) if before.get(*end) == Some(&item) => *end += 1,
            _ => stretches.push(match places.get(&item) {
                Some(&place) => Stretch::Kept(place, place + 1),
                None => Stretch::New(item),
            }),
        }
    }
    stretches
}
