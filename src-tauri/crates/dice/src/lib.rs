//! Seeded chance that is the same on every machine. Lots, daily puzzles and pars rely on its throws.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Debug, Clone)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// New dice that owe nothing to how often these are thrown afterwards.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// A number from 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// An amount that exceeds `n × half` once in 2ⁿ throws.
    pub fn halving(&mut self, half: i64) -> i64 {
        i64::from(self.0.next_u32().leading_zeros()) * half + self.below(half as usize + 1) as i64
    }
}
