//! What OpenStreetMap's tags mean to the game.

use std::borrow::Cow;

use greenwave_input::single_line;
use greenwave_traffic::setting::{LandmarkKind, MAX_LABEL};

use crate::side::Side;

/// In metres.
const LANE_WIDTH: f64 = 3.2;
const MOST_LANES: f64 = 12.0;
/// A second lane adds less traffic than the first has.
const LANE_POWER: f64 = 0.6;
/// What a slip road carries, of a street of its class.
const LINK_SHARE: f64 = 0.6;

/// For each value of `highway` that cars use: the traffic of one lane, against that of the others.
const CLASSES: [(&str, f64); 10] = [
    ("motorway", 9.0),
    ("trunk", 7.0),
    ("primary", 5.5),
    ("secondary", 4.2),
    ("tertiary", 3.2),
    ("unclassified", 2.2),
    ("road", 2.2),
    ("residential", 1.8),
    ("living_street", 1.2),
    ("service", 0.8),
];

#[derive(Debug, Default)]
pub(crate) struct Tags<'a>(pub Vec<(Cow<'a, str>, Cow<'a, str>)>);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Road {
    /// In each direction that it has.
    pub traffic: f64,
    /// In metres.
    pub width: f64,
    pub is_one_way: bool,
    /// A drive or an alley.
    pub is_service: bool,
    pub is_roundabout: bool,
    /// Where its tags say so.
    pub side: Option<Side>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Track {
    /// It takes up the ground.
    Railway,
    /// It runs in a street or above the ground, and is in nobody's way.
    Tram,
}

/// Where two lie on one spot, the later in this list holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cover {
    /// These two are no obstacles, and only help to choose a landscape.
    Fields,
    Industry,
    Green,
    Rock,
    Water,
    Building,
}

/// What a way or a relation is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Meaning {
    /// A road that is driven against the order of its nodes is `backwards`.
    Road {
        road: Road,
        backwards: bool,
    },
    Track(Track),
    /// With its width in metres.
    Stream(f64),
    Coast,
    Patch(Cover),
}

impl Tags<'_> {
    /// No more of an element's tags are looked at.
    pub const MOST: usize = 1024;

    /// Empty, if there is no such tag.
    pub fn get(&self, key: &str) -> &str {
        self.0.iter().find(|(known, _)| known == key).map_or("", |(_, value)| value.trim())
    }

    fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), "" | "no")
    }

    fn number(&self, key: &str) -> Option<f64> {
        let first = self.get(key).split([';', ' ']).next()?;
        first.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0)
    }

    /// Without the characters that would turn the text around it.
    pub fn name(&self) -> String {
        let name = if self.has("highway") && !self.has("name") { self.get("ref") } else { self.get("name") };
        let steers = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        single_line(&name.replace(steers, ""), MAX_LABEL)
    }

    /// Whether a street is meant to stop at this node.
    pub fn is_dead_end(&self) -> bool {
        self.has("noexit") || matches!(self.get("highway"), "turning_circle" | "turning_loop")
    }

    pub fn meaning(&self) -> Option<Meaning> {
        let is_buried = self.has("tunnel") && self.get("tunnel") != "building_passage";
        if is_buried || self.get("location") == "underground" {
            return None;
        }
        self.road().or_else(|| self.line()).or_else(|| self.cover().map(Meaning::Patch))
    }

    fn road(&self) -> Option<Meaning> {
        let (class, is_link) = match self.get("highway").strip_suffix("_link") {
            Some(class) => (class, true),
            None => (self.get("highway"), false),
        };
        let &(_, traffic) = CLASSES.iter().find(|(known, _)| *known == class)?;
        let access = ["motorcar", "motor_vehicle", "vehicle", "access"].map(|key| self.get(key));
        if self.has("area") || access.into_iter().find(|it| !it.is_empty()) == Some("no") {
            return None;
        }
        let is_roundabout = matches!(self.get("junction"), "roundabout" | "circular");
        let (is_one_way, backwards) = match self.get("oneway") {
            "yes" | "true" | "1" => (true, false),
            "-1" | "reverse" => (true, true),
            "" => (is_roundabout || class == "motorway", false),
            _ => (false, false),
        };
        let directions = if is_one_way { 1.0 } else { 2.0 };
        let lanes = self.number("lanes").unwrap_or(directions).clamp(1.0, MOST_LANES);
        let is_service = class == "service";
        let road = Road {
            traffic: traffic * (lanes / directions).powf(LANE_POWER) * if is_link { LINK_SHARE } else { 1.0 },
            width: LANE_WIDTH * if is_service { 1.0 } else { lanes },
            is_one_way,
            is_service,
            is_roundabout,
            side: self.get("driving_side").parse().ok(),
        };
        Some(Meaning::Road { road, backwards })
    }

    fn line(&self) -> Option<Meaning> {
        let stream = |usual| Some(Meaning::Stream(self.number("width").unwrap_or(usual).min(100.0)));
        match (self.get("railway"), self.get("waterway")) {
            ("rail" | "light_rail" | "narrow_gauge" | "subway", _) if !self.has("bridge") => {
                Some(Meaning::Track(Track::Railway))
            }
            ("rail" | "light_rail" | "narrow_gauge" | "subway" | "tram" | "monorail", _) => {
                Some(Meaning::Track(Track::Tram))
            }
            (_, "river") => stream(16.0),
            (_, "canal") => stream(10.0),
            (_, "stream") => stream(3.0),
            _ => (self.get("natural") == "coastline").then_some(Meaning::Coast),
        }
    }

    fn cover(&self) -> Option<Cover> {
        if self.has("building") {
            return (self.get("building") != "roof").then_some(Cover::Building);
        }
        let keys = ["natural", "waterway", "leisure", "landuse"];
        keys.into_iter().find_map(|key| match self.get(key) {
            "water" | "bay" | "riverbank" | "dock" | "reservoir" | "basin" | "swimming_pool" => {
                Some(Cover::Water)
            }
            "bare_rock" | "scree" | "quarry" => Some(Cover::Rock),
            "park" | "garden" | "playground" | "pitch" | "golf_course" | "wood" | "forest" | "scrub"
            | "heath" | "grass" | "grassland" | "wetland" | "village_green" | "recreation_ground"
            | "cemetery" | "allotments" | "orchard" | "vineyard" => Some(Cover::Green),
            "farmland" | "farmyard" | "meadow" => Some(Cover::Fields),
            "industrial" | "port" => Some(Cover::Industry),
            _ => None,
        })
    }

    pub fn sight(&self) -> Option<LandmarkKind> {
        use LandmarkKind::*;
        let keys = ["amenity", "building", "railway", "historic", "man_made", "leisure", "tourism", "shop"];
        keys.into_iter().find_map(|key| match self.get(key) {
            "place_of_worship" if self.get("religion") == "christian" => Some(Church),
            "church" | "cathedral" | "chapel" => Some(Church),
            "school" | "college" | "university" => Some(School),
            "hospital" => Some(Hospital),
            "library" => Some(Library),
            "townhall" => Some(TownHall),
            "marketplace" | "supermarket" | "mall" => Some(Market),
            "pub" | "hotel" => Some(Inn),
            "train_station" => Some(Station),
            "station" if key == "railway" && self.get("station") != "subway" => Some(Station),
            "castle" | "fort" => Some(Castle),
            "stadium" => Some(Stadium),
            "works" | "factory" => Some(Factory),
            "farm" if key == "building" => Some(Farm),
            "windmill" => Some(Windmill),
            "lighthouse" => Some(Lighthouse),
            _ => None,
        })
    }
}

impl Road {
    /// In both directions together.
    pub fn total_traffic(self) -> f64 {
        self.traffic * if self.is_one_way { 1.0 } else { 2.0 }
    }
}
