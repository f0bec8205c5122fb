//! Grows woods, ponds, rocks, houses and perhaps a river around the planted roads, and names the place.

use std::collections::BTreeSet;

use greenwave_dice::Dice;

use crate::cell_map::touching_groups;
use crate::{Cell, Design, Direction, Level, Obstacle};

struct Landscape {
    /// Each cluster is of one of these, picked at random.
    kinds: &'static [Obstacle],
    /// The chance of a river, in percent.
    river: usize,
    names: [&'static str; 8],
}

const LANDSCAPES: [Landscape; 4] = {
    use Obstacle::{Building, Stone, Tree, Water};
    [
        Landscape {
            kinds: &[Tree, Tree, Tree, Tree, Stone, Water, Building],
            river: 25,
            names: ["Alder", "Birch", "Bramble", "Fox", "Hazel", "Larch", "Owl", "Rowan"],
        },
        Landscape {
            kinds: &[Building, Building, Building, Building, Tree],
            river: 20,
            names: ["Abbey", "Baker", "Chapel", "Cooper", "Guild", "Market", "Station", "Weaver"],
        },
        Landscape {
            kinds: &[Water, Water, Tree, Tree, Building],
            river: 75,
            names: ["Eel", "Ferry", "Heron", "Mill", "Otter", "Reed", "Swan", "Willow"],
        },
        Landscape {
            kinds: &[Stone, Stone, Stone, Tree, Tree, Building],
            river: 15,
            names: ["Cairn", "Chalk", "Flint", "Granite", "Kestrel", "Quarry", "Slate", "Tor"],
        },
    ]
};

const PLACES: [&str; 12] =
    ["Bend", "Corner", "Cross", "End", "Fields", "Fork", "Gate", "Green", "Hollow", "Reach", "Rise", "Way"];

/// Covers about a percentage in `cover` of the grid, and returns a name that suits what grew.
pub(super) fn grow(level: &mut Level, design: &Design, cover: (i32, i32), dice: &mut Dice) -> String {
    let landscape = &LANDSCAPES[dice.below(LANDSCAPES.len())];
    let cells =
        (1..=level.rows).flat_map(|row| (1..=level.columns).map(move |column| Cell::new(row, column)));
    let mut free: BTreeSet<Cell> = cells.filter(|cell| !design.roads.contains_key(cell)).collect();
    if dice.chance(landscape.river) {
        let bed = river(level, dice).intersection(&free).copied().collect();
        for cell in touching_groups(level, bed).into_iter().filter(|reach| reach.len() > 1).flatten() {
            free.remove(&cell);
            level.obstacles.insert(cell, Obstacle::Water);
        }
    }

    let wanted = (level.rows * level.columns * dice.between(cover.0, cover.1) / 100) as usize;
    let mut seeds: Vec<Cell> = free.iter().copied().collect();
    dice.shuffle(&mut seeds);
    for seed in seeds {
        // It is a town, whatever its landscape.
        let has_houses = level.obstacles.values().any(|&kind| kind == Obstacle::Building);
        if has_houses && level.obstacles.len() >= wanted {
            break;
        }
        let kind = if has_houses { dice.pick(landscape.kinds) } else { Obstacle::Building };
        let cluster = match kind {
            Obstacle::Building => block(seed, &free, dice),
            Obstacle::Stone => blob(seed, dice.between(2, 6) as usize, &free, dice),
            _ => blob(seed, dice.between(5, 13) as usize, &free, dice),
        };
        if cluster.len() >= if kind == Obstacle::Water { 4 } else { 2 } {
            // A verge around each cluster keeps them apart, and leaves room for other roads than ours.
            for cell in cluster {
                level.obstacles.insert(cell, kind);
                free.remove(&cell);
                for way in Direction::ALL {
                    free.remove(&cell.step(way));
                }
            }
        }
    }
    format!("{} {}", dice.pick(&landscape.names), dice.pick(&PLACES))
}

/// A band that winds from one side of the map to the other.
fn river(level: &Level, dice: &mut Dice) -> BTreeSet<Cell> {
    let across = dice.chance(40);
    let (breadth, length) = if across { (level.rows, level.columns) } else { (level.columns, level.rows) };
    let mut line = dice.between(2, breadth - 2);
    let mut bed = BTreeSet::new();
    for along in 1..=length {
        let at = |line| if across { Cell::new(line, along) } else { Cell::new(along, line) };
        bed.extend([at(line), at(line + 1)]);
        line = (line + dice.pick(&[-1, 0, 0, 1])).clamp(1, breadth - 1);
    }
    bed
}

/// A rectangle of free cells, or nothing if it doesn't fit.
fn block(corner: Cell, free: &BTreeSet<Cell>, dice: &mut Dice) -> Vec<Cell> {
    let (rows, columns) = dice.pick(&[(1, 2), (2, 1), (2, 2), (2, 2), (2, 3), (3, 2), (3, 3), (2, 4)]);
    let cells: Vec<Cell> = (0..rows)
        .flat_map(|row| (0..columns).map(move |column| Cell::new(corner.row + row, corner.column + column)))
        .collect();
    if cells.iter().all(|cell| free.contains(cell)) { cells } else { Vec::new() }
}

/// Up to `size` free cells around `seed`. A cell is the likelier the more of the blob it touches, which
/// makes the blob round.
fn blob(seed: Cell, size: usize, free: &BTreeSet<Cell>, dice: &mut Dice) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut edge: Vec<Cell> = free.get(&seed).copied().into_iter().collect();
    while cells.len() < size && !edge.is_empty() {
        let touches = |cell: &Cell| edge.iter().filter(|other| *other == cell).count();
        let cell = [dice.pick(&edge), dice.pick(&edge)].into_iter().max_by_key(touches).unwrap_or(seed);
        cells.push(cell);
        edge.extend(Direction::ALL.map(|way| cell.step(way)));
        edge.retain(|cell| free.contains(cell) && !cells.contains(cell));
    }
    cells
}
