//! What can be told without searching: where each vehicle could ever stand.

use std::ops::RangeInclusive;

use crate::{Lot, MAX_SIDE, Spot};

/// For each vehicle, bounds on the offsets that it can reach inside the lot.
///
/// Walls hem a vehicle in, and so do the others in its lane. One that is hemmed in tightly always covers
/// some cells, which then hem in the vehicles that cross them, and so on until nothing changes.
pub fn spans(lot: &Lot) -> Vec<RangeInclusive<i32>> {
    let index = |spot: Spot| (spot.row * MAX_SIDE + spot.column) as usize;
    let mut spans: Vec<_> = lot.vehicles.iter().map(|it| 0..=lot.extent(it.axis) - it.length).collect();
    let mut fixed = [false; (MAX_SIDE * MAX_SIDE) as usize];
    for &wall in &lot.walls {
        fixed[index(wall)] = true;
    }
    loop {
        let mut changed = false;
        for (vehicle, it) in lot.vehicles.iter().enumerate() {
            let cell = |offset| index(it.axis.spot(it.lane(), offset));
            let (mut low, mut high) = spans[vehicle].clone().into_inner();
            if let Some(block) = (low..it.offset()).rfind(|&offset| fixed[cell(offset)]) {
                low = block + 1;
            }
            if let Some(block) =
                (it.offset() + it.length..high + it.length).find(|&offset| fixed[cell(offset)])
            {
                high = block - it.length;
            }
            for (other, span) in lot.vehicles.iter().zip(&spans) {
                if other.axis == it.axis && other.lane() == it.lane() {
                    if other.offset() < it.offset() {
                        low = low.max(span.start() + other.length);
                    } else if other.offset() > it.offset() {
                        high = high.min(span.end() - it.length);
                    }
                }
            }
            for offset in high..low + it.length {
                changed |= !std::mem::replace(&mut fixed[cell(offset)], true);
            }
            changed |= spans[vehicle] != (low..=high);
            spans[vehicle] = low..=high;
        }
        if !changed {
            return spans;
        }
    }
}
