//! Playing the sliding-car puzzle, with no window in sight.
//!
//! A [`Session`] changes at once and never searches. For par, a hint or a solution it hands out a [`Job`],
//! which runs on any thread and whose [`Finding`] goes back to [`Session::accept`].

pub(crate) mod daily;
mod harder;
mod job;
mod listing;
mod move_list;
mod pack;
mod pictured;
mod session;
mod tiers;
mod view;

pub use harder::{HarderJob, HarderLot};
pub use job::{Advice, Finding, Job, SearchProgress};
pub(crate) use listing::Browser;
pub use listing::{LotFilter, LotListing, LotTally};
pub use move_list::MoveList;
pub(crate) use pack::Pack;
pub use pack::ParSearch;
pub(crate) use pictured::{LotWithPicture, LotWithThumbnail, with_picture, with_thumbnail};
pub use session::{Par, Session};
pub use tiers::Tier;
pub use view::{LotView, VehicleView};
