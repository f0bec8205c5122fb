//! Simulated time, which is counted in whole steps.

/// A time or a duration in simulation steps.
pub type Ticks = u32;

pub const TICKS_PER_SECOND: Ticks = 10;

/// No run is simulated for longer than 24 hours.
pub const MAX_RUN: Ticks = 24 * 3600 * TICKS_PER_SECOND;

pub fn seconds(ticks: Ticks) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// The nearest whole step. Negative times become 0.
pub fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(TICKS_PER_SECOND)).round() as Ticks
}

/// For `#[serde(with)]`: steps in memory, seconds in JSON.
pub mod as_seconds {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(ticks: &super::Ticks, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(super::seconds(*ticks))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<super::Ticks, D::Error> {
        f64::deserialize(deserializer).map(super::ticks)
    }
}
