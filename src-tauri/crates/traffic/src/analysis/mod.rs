//! What a design and its run have to tell the player. Nothing here changes how cars drive.

mod advice;
mod explain;
mod par;
mod recording;
mod remedy;
mod report;
mod survey;

pub use advice::{Advice, AdviceKind, advice};
pub use explain::{Cause, Failure, explain_break, explain_wait};
pub use par::{Par, Stars};
pub use recording::{Heat, Queues, Recording};
pub use report::{Outcome, Report, run};
pub use survey::Survey;
