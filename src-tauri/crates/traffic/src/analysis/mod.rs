//! What a design and its run have to tell the player. Nothing here changes how cars drive.

mod advice;
mod arrivals;
mod capacity;
mod diagnosis;
mod explain;
mod failure;
mod forecast;
mod par;
mod recording;
mod remedy;
mod report;
mod right_of_way;
mod survey;

pub(crate) use advice::warnings;
pub use advice::{Advice, AdviceKind, advice};
pub use arrivals::{Arrivals, Load, Stream};
pub(crate) use capacity::{CAPACITY_SEEDS, wins};
pub use capacity::{CAPACITY_STEP, Capacity, MAX_CAPACITY, MAX_DEMAND, MIN_CAPACITY, at_demand, capacity};
pub use explain::{explain_break, explain_wait, what_car_does, why_broken};
pub use failure::{Cause, Culprit, Failure, FailureWording, WorstQueue};
pub use forecast::{ApproachFigures, CarLine, Diagram, DiagramLight, Forecast, Holdups};
pub use par::{Par, Stars};
pub use recording::{Heat, Queues, Recording};
pub use report::{Outcome, Report, run};
pub use right_of_way::{ApproachRule, RightOfWay, Standing};
pub use survey::Survey;
