//! The 255 colours of a GIF.
//!
//! A board is a few large areas of flat colour with soft edges. Quantisers made for photographs shift such
//! colours; choosing among the colours that occur keeps them exact.

use std::collections::BTreeMap;

/// The index that no colour takes.
pub const TRANSPARENT: u8 = 255;
/// Only the most common colours compete for a place.
const CANDIDATES: usize = 6000;

type Rgb = [u8; 3];

#[derive(Default)]
pub struct Tally(BTreeMap<u32, u64>);

impl Tally {
    /// Counts pixels of four bytes each.
    pub fn add(&mut self, pixels: &[u8]) {
        for run in pixels.as_chunks::<4>().0.chunk_by(|one, next| one == next) {
            *self.0.entry(u32::from_le_bytes(run[0])).or_default() += run.len() as u64;
        }
    }
}

pub struct Palette {
    colors: Vec<Rgb>,
    /// The index for each colour, to six bits a part, once it has been looked up.
    known: Vec<u8>,
}

impl Palette {
    /// Takes, again and again, the colour whose pixels are worst served by those taken so far.
    pub fn new(tally: Tally) -> Self {
        let rgb = |[red, green, blue, _]: [u8; 4]| [red, green, blue];
        let mut candidates: Vec<_> =
            tally.0.into_iter().map(|(color, count)| (count, rgb(color.to_le_bytes()), u32::MAX)).collect();
        candidates.sort_unstable_by(|one, other| other.cmp(one));
        candidates.truncate(CANDIDATES);
        let mut colors = Vec::new();
        while colors.len() < TRANSPARENT.into() {
            let worst = candidates.iter().max_by_key(|(count, _, error)| count * u64::from(*error));
            let Some(&(_, taken, 1..)) = worst else { break };
            colors.push(taken);
            for (_, color, error) in &mut candidates {
                *error = distance(*color, taken).min(*error);
            }
        }
        let mut known = vec![TRANSPARENT; 1 << 18];
        for (index, &color) in colors.iter().enumerate().rev() {
            known[bucket(color)] = index as u8;
        }
        Self { colors, known }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = self.colors.concat();
        bytes.resize(3 * 256, 0);
        bytes
    }

    pub fn index(&mut self, color: Rgb) -> u8 {
        let known = &mut self.known[bucket(color)];
        if *known == TRANSPARENT {
            let nearest = self.colors.iter().zip(0..).min_by_key(|(it, _)| distance(**it, color));
            *known = nearest.map_or(0, |(_, index)| index);
        }
        *known
    }
}

fn bucket([red, green, blue]: Rgb) -> usize {
    (red as usize >> 2) << 12 | (green as usize >> 2) << 6 | blue as usize >> 2
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    let (red, green, blue) =
        (one[0] as i32 - other[0] as i32, one[1] as i32 - other[1] as i32, one[2] as i32 - other[2] as i32);
    (2 * red * red + 4 * green * green + blue * blue) as u32
}
