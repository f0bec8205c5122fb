//! One board in which every cell of a vehicle holds its letter. [`super::pack`] finds boards in a file.

use greenwave_input::{Place, Problems, quote};

use crate::layout::size_refusal;
use crate::{Axis, Exit, Finish, Layout, Lot, MAX_SIDE, Side, Spot, Vehicle};

/// A board's characters and their places, row by row.
pub type Rows = Vec<Vec<(char, Place)>>;

/// The letters that vehicles can have, the target's first.
pub fn names() -> impl Iterator<Item = char> {
    ('A'..='Z').chain('b'..='z').filter(|letter| !matches!(letter, 'o' | 'x'))
}

/// `rows` holds at least one row, and `place` is where the board begins.
pub fn read(rows: &Rows, place: Place, problems: &mut Problems) -> Option<Lot> {
    let widths = || rows.iter().map(Vec::len);
    if rows.len().max(widths().max()?) > MAX_SIDE as usize {
        return problems.refuse(place, size_refusal(rows.len(), widths().max()?));
    }
    let width = widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count())?;

    let mut sound = true;
    let mut walls = Vec::new();
    let mut letters: Vec<(char, Place, Vec<Spot>)> = Vec::new();
    for (row, cells) in (0..).zip(rows) {
        if cells.len() != width {
            let place = cells.get(width).or(cells.last()).map_or(place, |cell| cell.1);
            let message = format_args!("this row has {} cells, but the others have {width}", cells.len());
            problems.error(place, message);
            sound = false;
        }
        for (column, &(character, place)) in (0..).zip(cells) {
            let spot = Spot::new(row, column);
            match character {
                'o' | '.' => {}
                'x' => walls.push(spot),
                'A'..='Z' | 'a'..='z' => match letters.iter_mut().find(|(letter, ..)| *letter == character) {
                    Some((.., spots)) => spots.push(spot),
                    None => letters.push((character, place, vec![spot])),
                },
                _ => {
                    let found = quote(&character.to_string());
                    let known = "a letter for a vehicle, o or . for an empty cell, or x for a wall";
                    problems.error(place, format_args!("{found} has no meaning in a board: use {known}"));
                    sound = false;
                }
            }
        }
    }

    let target = ['A', 'a'].into_iter().find(|&target| letters.iter().any(|(letter, ..)| *letter == target));
    if target.is_none() {
        problems.error(place, "the board has no target: that is the vehicle marked A");
    }
    letters.sort_by_key(|(letter, ..)| Some(*letter) != target);
    let mut vehicles = Vec::with_capacity(letters.len());
    for (letter, place, spots) in &letters {
        match vehicle(*letter, spots, Some(*letter) == target) {
            Ok(vehicle) => vehicles.push(vehicle),
            Err(why) => problems.error(*place, format_args!("vehicle {letter} {why}")),
        }
    }
    (sound && target.is_some() && vehicles.len() == letters.len()).then(|| {
        let exit = Exit { side: Side::Right, lane: vehicles[0].at.row, finish: Finish::Touch };
        Lot::trusted(Layout { rows: rows.len() as i32, columns: width as i32, exit, walls, vehicles })
    })
}

fn vehicle(letter: char, spots: &[Spot], target: bool) -> Result<Vehicle, &'static str> {
    let [first, second, ..] = *spots else {
        return Err("fills only one cell, but a vehicle needs two or more; a wall is a lower-case x");
    };
    let axis = if first.row == second.row { Axis::Horizontal } else { Axis::Vertical };
    let vehicle = Vehicle::new(&*letter.encode_utf8(&mut [0; 4]), first, axis, spots.len() as i32);
    if !vehicle.cells().eq(spots.iter().copied()) {
        Err("is not one straight, unbroken line of cells")
    } else if target && axis == Axis::Vertical {
        Err("is the target, so it must be horizontal: the exit is on the right")
    } else {
        Ok(Vehicle { target, ..vehicle })
    }
}

/// The lot as a board line, leaving out whatever that format can't hold.
pub fn write(lot: &Lot) -> String {
    let cell = |spot| match lot.vehicle_at(spot) {
        Some(vehicle) => lot.vehicles[vehicle].name.as_str(),
        None if lot.is_wall(spot) => "x",
        None => "o",
    };
    let row = |row| (0..lot.columns).map(|column| cell(Spot::new(row, column))).collect::<String>();
    (0..lot.rows).map(row).collect::<Vec<_>>().join(if lot.rows == lot.columns { "" } else { "/" })
}
