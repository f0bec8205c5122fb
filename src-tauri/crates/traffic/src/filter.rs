//! Filters: road cells that only some vehicles may enter.

use std::collections::BTreeSet;

use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Flow, Kind, Level};

/// A vehicle may enter if its colour is listed, or its kind.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Filter {
    pub colors: BTreeSet<[u8; 3]>,
    pub kinds: BTreeSet<Kind>,
}

impl Filter {
    pub fn new(colors: impl IntoIterator<Item = [u8; 3]>, kinds: impl IntoIterator<Item = Kind>) -> Self {
        Self { colors: colors.into_iter().collect(), kinds: kinds.into_iter().collect() }
    }

    pub fn admits(&self, flow: &Flow) -> bool {
        self.colors.contains(&flow.color.rgb) || self.kinds.contains(&flow.kind)
    }

    pub fn is_empty(&self) -> bool {
        self.colors.is_empty() && self.kinds.is_empty()
    }

    /// Who may enter, such as "red and buses". Colours that the level lacks are left out.
    pub fn describe(&self, level: &Level) -> Message {
        let flow = |rgb: &[u8; 3]| level.flows.iter().position(|flow| flow.color.rgb == *rgb);
        let colors = self.colors.iter().filter_map(flow).map(|flow| level.color_name(flow));
        let names: Vec<Message> =
            colors.chain(self.kinds.iter().map(|&kind| message!(FilterKind { kind }))).collect();
        if names.is_empty() { message!(FilterNobody) } else { Message::list(message!(ListAnd), names) }
    }
}
