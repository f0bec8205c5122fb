//! The side of the road that traffic keeps.

use std::str::FromStr;
use std::sync::LazyLock;

use country_boundaries::{BOUNDARIES_ODBL_60X30, BoundingBox, CountryBoundaries, LatLon};
use geo::Vector2DOps;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::geometry::{Position, heading, segments, square};
use crate::map::near;
use crate::{Frame, Map};

/// The ISO 3166 codes of the countries and territories that keep left.
const KEEPING_LEFT: &str = "AG AI AU BB BD BM BN BS BT BW CC CK CX CY DM FJ FK GB GD GG GS GY HK ID IE IM IN JE JM JP KE \
    KI KN KY LC LK LS MO MS MT MU MV MW MY MZ NA NF NP NR NU NZ PG PK PN SB SC SG SH SR SZ TC TH TK TL TO TT TV TZ UG \
    VC VG VI WS ZA ZM ZW";
/// In metres. Streets that are further from the frame may be in another country.
const REACH: f64 = 2000.0;
/// In degrees. The boundaries are rough, and may leave a place on the coast this far out at sea.
const OFFSHORE: f64 = 0.1;

static COUNTRIES: LazyLock<CountryBoundaries> =
    LazyLock::new(|| CountryBoundaries::from_reader(BOUNDARIES_ODBL_60X30).expect("the library's own data"));

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoadSide")]
#[non_exhaustive]
pub enum Side {
    Left,
    Right,
}

impl FromStr for Side {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word {
            "left" => Ok(Self::Left),
            "right" => Ok(Self::Right),
            _ => Err("left or right"),
        }
    }
}

impl Map {
    /// By the streets' own tags, or else by the way round their roundabouts, or else by the country.
    pub fn side(&self, frame: &Frame) -> Side {
        let streets = Vec::from_iter(near(&self.streets, square(frame.centre.into(), REACH)));
        // A few tags mark the exceptions.
        let is_usual = |side: &Side| {
            2 * streets.iter().filter(|street| street.what.road.side == Some(*side)).count() > streets.len()
        };
        let roundabouts = streets.iter().filter(|street| street.what.road.is_roundabout);
        let clockwise: f64 = (roundabouts.flat_map(|street| street.shape.0.windows(3)))
            .map(|points| segments(points).map(heading).collect::<Vec<_>>())
            .map(|headings| headings[0].wedge_product(headings[1]))
            .sum();
        match [Side::Left, Side::Right].into_iter().find(is_usual) {
            Some(side) => side,
            None if clockwise > 2.0 => Side::Left,
            None if clockwise < -2.0 => Side::Right,
            None => side_of_country(self.position(frame.centre)),
        }
    }
}

fn side_of_country(Position { latitude, longitude, .. }: Position) -> Side {
    let mut codes = LatLon::new(latitude, longitude).map(|spot| COUNTRIES.ids(spot)).unwrap_or_default();
    if codes.is_empty() {
        let around = BoundingBox::new(
            latitude - OFFSHORE,
            longitude - OFFSHORE,
            latitude + OFFSHORE,
            longitude + OFFSHORE,
        );
        codes.extend(around.into_iter().flat_map(|around| COUNTRIES.intersecting_ids(around)));
    }
    // Gibraltar and the Chagos Islands are listed within the United Kingdom too.
    let is_exception = codes.iter().any(|code| matches!(*code, "GI" | "IO"));
    if !is_exception && KEEPING_LEFT.split_whitespace().any(|code| codes.contains(&code)) {
        Side::Left
    } else {
        Side::Right
    }
}

#[test]
fn neighbours_and_territories_keep_their_own_side() {
    let keeps_left = |(latitude, longitude)| side_of_country(Position { latitude, longitude }) == Side::Left;
    // London, Dublin, Tokyo, Hong Kong, Bangkok, St Croix, Sydney, Nairobi and Paramaribo.
    let left = [
        (51.5, -0.12),
        (53.35, -6.26),
        (35.68, 139.7),
        (22.3, 114.17),
        (13.75, 100.5),
        (17.71, -64.88),
        (-33.87, 151.2),
        (-1.29, 36.82),
        (5.83, -55.17),
    ];
    // Calais, Gibraltar, Seoul, Shenzhen, Phnom Penh, San Juan, Kigali, Cayenne and the open sea.
    let right = [
        (50.95, 1.86),
        (36.14, -5.35),
        (37.56, 126.98),
        (22.56, 114.06),
        (11.56, 104.92),
        (18.44, -66.07),
        (-1.95, 30.06),
        (4.93, -52.32),
        (0.0, 0.0),
    ];
    assert_eq!((left.map(keeps_left), right.map(keeps_left)), ([true; 9], [false; 9]));
}
