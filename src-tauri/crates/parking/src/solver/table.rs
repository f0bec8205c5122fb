//! The set of positions that a search has seen.

use super::bits::Bits;

/// An open-addressing set of non-empty keys. Unlike a standard set it grows only when told to, so a
/// search can check its memory cap first, and a look-up touches a single cache line.
pub struct Table<const W: usize> {
    slots: Vec<[u64; W]>,
    shift: u32,
}

impl<const W: usize> Table<W> {
    /// The slots for `keys` keys. Small tables stay sparse, since a collision costs a mispredicted branch;
    /// large ones are filled further, since there the cost is memory.
    pub fn slots_for(keys: usize) -> usize {
        let slots = if keys < 1 << 16 { keys * 4 } else { (keys * 3 / 2).max(1 << 18) };
        slots.next_power_of_two().max(1 << 12)
    }

    pub fn with_slots(slots: usize) -> Self {
        Self { slots: vec![[0; W]; slots], shift: 64 - slots.trailing_zeros() }
    }

    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    /// Adds a key, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, key: Bits<W>) -> bool {
        let mut index = (key.mix() >> self.shift) as usize;
        loop {
            let found = Bits(self.slots[index]);
            // One branch for both usual cases: which of them it is can't be predicted.
            if found.is_empty() | (found == key) {
                self.slots[index] = key.0;
                return found.is_empty();
            }
            index = (index + 1) & (self.slots.len() - 1);
        }
    }

    pub fn grow(&mut self, slots: usize) {
        let old = std::mem::replace(self, Self::with_slots(slots));
        for key in old.slots.into_iter().map(Bits).filter(|key| !key.is_empty()) {
            self.insert(key);
        }
    }
}
