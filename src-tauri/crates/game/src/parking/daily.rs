//! The daily lot. It gets harder from Monday to Sunday.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use chrono::{Datelike, NaiveDate};
use greenwave_parking::{Lot, Series};

/// The par and the size for each day, from Monday.
const WEEK: [(u32, i32); 7] = [(9, 6), (12, 6), (15, 6), (18, 6), (22, 6), (26, 7), (30, 7)];

fn recipe(date: NaiveDate) -> (u32, i32) {
    WEEK[date.weekday().num_days_from_monday() as usize]
}

pub(crate) fn par(date: NaiveDate) -> u32 {
    recipe(date).0
}

pub(crate) fn lot(date: NaiveDate) -> Lot {
    let (par, size) = recipe(date);
    let mut series = Series::new(crate::daily::seed(date), size, true, 1);
    let made = series.next_lot(&BTreeSet::from([par]), &mut |_| ControlFlow::Continue(()));
    made.expect("nothing stops it").lot
}
