//! Fixed-size bit sets, as wide as a lot needs.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// `64 × W` bits. Small lots get `W = 1`, where every operation is one instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Self::EMPTY;
        for index in indices {
            bits.0[index / 64] |= 1 << (index % 64);
        }
        bits
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn has(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    /// How many of the bits come before `index`.
    pub fn count_below(mut self, index: usize) -> usize {
        std::iter::from_fn(|| self.pop()).take_while(|&bit| bit < index).count()
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Removes the lowest bit and returns its index.
    pub fn pop(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index * 64 + bit)
    }

    /// A hash whose high bits depend on every bit of the set.
    pub fn mix(self) -> u64 {
        self.0
            .iter()
            .fold(0, |hash: u64, word| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<const W: usize> $operator for Bits<W> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
