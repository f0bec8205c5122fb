//! A design in the small form in which a record holds many of them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fingerprint;
use crate::code::envelope;

/// A record is read and written whole at each edit, which a hundred designs in plain JSON would make slow.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PackedDesign {
    /// See [`work_id`].
    pub id: String,
    design: String,
}

/// The fingerprint of work as a slot holds it.
pub(crate) fn work_id(work: &Value) -> String {
    fingerprint(&work.to_string())
}

impl PackedDesign {
    pub fn new(work: &Value) -> Self {
        let text = work.to_string();
        Self { id: fingerprint(&text), design: envelope::seal(&text) }
    }

    /// The design as a slot holds it, unless the save has been tampered with.
    pub fn work(&self) -> Option<Value> {
        let (version, rest) = envelope::find(&self.design).next()?;
        serde_json::from_str(&envelope::unseal(version, rest).ok()?).ok()
    }

    pub fn bytes(&self) -> usize {
        self.design.len()
    }
}
