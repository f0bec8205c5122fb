//! The colours of a lot's vehicles.

use greenwave_parking::Lot;

/// Kept for the target, unless the file chooses colours.
pub(crate) const TARGET: [u8; 3] = [0xe0, 0x31, 0x31];

/// The other vehicles take these in turn. None is close to the target's red.
pub(crate) const CYCLE: [[u8; 3]; 12] = [
    [0x3b, 0x82, 0xe6],
    [0xf2, 0xc9, 0x4c],
    [0x3f, 0xb0, 0x68],
    [0x9b, 0x6b, 0xdf],
    [0xf5, 0x9e, 0x42],
    [0x2c, 0xc4, 0xc9],
    [0xf2, 0x9f, 0xd0],
    [0xa9, 0xd1, 0x4b],
    [0x4b, 0x4f, 0xb5],
    [0xa8, 0x7c, 0x58],
    [0xa5, 0xd4, 0xf7],
    [0x1f, 0x7a, 0x72],
];

/// Colours whose red, green and blue differ by less than this in all are too easily mixed up.
const ALIKE: u32 = 90;

/// Of several targets only the runner can win, so only it is marked.
pub(super) fn is_marked(lot: &Lot, vehicle: usize) -> bool {
    lot.runner().map_or(lot.vehicles[vehicle].target, |runner| runner == vehicle)
}

/// A vehicle's own colour if it has one, else one that is unlike all of those.
pub(super) fn of(lot: &Lot) -> Vec<[u8; 3]> {
    let distance =
        |one: [u8; 3], other: [u8; 3]| (0..3).map(|it| u32::from(one[it].abs_diff(other[it]))).sum::<u32>();
    let is_free = |color: &[u8; 3]| {
        lot.vehicles.iter().filter_map(|it| it.color).all(|own| distance(own, *color) >= ALIKE)
    };
    let free: Vec<_> = CYCLE.into_iter().filter(is_free).collect();
    let cycle = if free.is_empty() { &CYCLE[..] } else { &free };
    let mut turn = 0;
    let color = |vehicle: usize| match lot.vehicles[vehicle].color {
        Some(own) => own,
        None if is_marked(lot, vehicle) && is_free(&TARGET) => TARGET,
        None => {
            turn += 1;
            cycle[(turn - 1) % cycle.len()]
        }
    };
    (0..lot.vehicles.len()).map(color).collect()
}
