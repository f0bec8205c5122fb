//! Tells which requests are *stale*: sent before the page had heard that their level or draft was replaced.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::Deserialize;
use serde_json::Value;

/// What `ui/src/backend/invoke.ts` adds to the arguments of each request, under the key `stamp`. It is optional.
#[derive(Debug, Default, Deserialize)]
struct Stamp {
    id: Option<u64>,
    /// The ids of the requests that the page was still waiting for when it sent this one.
    unanswered: Vec<u64>,
}

/// When a request arrived, and what the page knew when it sent it.
#[derive(Debug)]
pub struct Ticket {
    /// Requests are numbered as they arrive.
    pub number: u64,
    stamp: Stamp,
}

/// The moment at which a request replaced the open level or draft.
#[derive(Debug, Clone, Copy)]
pub struct Replacement {
    by_number: u64,
    by_id: Option<u64>,
    /// The number of the first request to arrive afterwards.
    pub next_number: u64,
}

#[derive(Debug, Default)]
pub struct Tickets {
    next_number: AtomicU64,
}

impl Tickets {
    pub fn issue(&self, arguments: &Value) -> Ticket {
        let stamp = Stamp::deserialize(&arguments["stamp"]).unwrap_or_default();
        Ticket { number: self.next_number.fetch_add(1, Ordering::Relaxed), stamp }
    }

    pub fn replacement_by(&self, ticket: &Ticket) -> Replacement {
        let next_number = self.next_number.load(Ordering::Relaxed);
        Replacement { by_number: ticket.number, by_id: ticket.stamp.id, next_number }
    }
}

impl Ticket {
    /// Whether the page can't have known of `replacement` when it sent this request.
    pub fn predates(&self, replacement: Replacement) -> bool {
        let arrived_before = self.number < replacement.next_number && self.number != replacement.by_number;
        arrived_before || replacement.by_id.is_some_and(|id| self.stamp.unanswered.contains(&id))
    }
}
