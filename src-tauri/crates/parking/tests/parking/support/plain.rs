//! The plain search that the solver is tested and timed against: breadth-first, with a standard hash set
//! of character grids. It shares no code with the solver.

use std::collections::{HashSet, VecDeque};

use greenwave_parking::{Axis, Finish, Lot, Side};

const EMPTY: u8 = 0;
const WALL: u8 = u8::MAX;

/// The fewest moves, and the number of reachable positions. `None` if there are more than `most` of those.
/// No vehicle may be in the exit.
pub fn search(lot: &Lot, most: usize) -> Option<(Option<usize>, u64)> {
    let (rows, columns) = (lot.rows as usize, lot.columns as usize);
    let mut start = vec![EMPTY; rows * columns];
    for wall in &lot.walls {
        start[wall.row as usize * columns + wall.column as usize] = WALL;
    }
    for (mark, vehicle) in (1..).zip(&lot.vehicles) {
        for cell in vehicle.cells() {
            start[cell.row as usize * columns + cell.column as usize] = mark;
        }
    }
    let lane = lot.exit.lane as usize;
    let edge = match lot.exit.side {
        Side::Top => lane,
        Side::Bottom => (rows - 1) * columns + lane,
        Side::Left => lane * columns,
        Side::Right => lane * columns + columns - 1,
    };
    let wins = |mark: u8| {
        let vehicle = lot.vehicles.get(usize::from(mark).wrapping_sub(1));
        vehicle.is_some_and(|it| it.target && it.axis == lot.exit.side.axis())
    };

    let mut fewest = None;
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((mut grid, moves)) = queue.pop_front() {
        if fewest.is_none() && wins(grid[edge]) {
            // Entering the exit is part of the last slide, if there is one.
            fewest = Some(moves.max(usize::from(lot.exit.finish == Finish::Enter)));
        }
        for cell in 0..grid.len() {
            let mark = grid[cell];
            if mark == EMPTY || mark == WALL {
                continue;
            }
            let vehicle = &lot.vehicles[usize::from(mark) - 1];
            let (stride, offset, extent) = match vehicle.axis {
                Axis::Horizontal => (1, cell % columns, columns),
                Axis::Vertical => (columns, cell / columns, rows),
            };
            if offset > 0 && grid[cell - stride] == mark {
                continue;
            }
            let (first, length) = (cell - offset * stride, vehicle.length as usize);
            let free = |at: &usize| grid[first + at * stride] == EMPTY;
            let back = (0..offset).rev().take_while(free).count();
            let forward = (offset + length..extent).take_while(free).count();
            let paint =
                |grid: &mut [u8], at, mark| (at..at + length).for_each(|at| grid[first + at * stride] = mark);
            for to in (offset - back..=offset + forward).filter(|&to| to != offset) {
                paint(&mut grid, offset, EMPTY);
                paint(&mut grid, to, mark);
                if !seen.contains(&grid) {
                    seen.insert(grid.clone());
                    queue.push_back((grid.clone(), moves + 1));
                }
                paint(&mut grid, to, EMPTY);
                paint(&mut grid, offset, mark);
            }
        }
        if seen.len() > most {
            return None;
        }
    }
    Some((fewest, seen.len() as u64))
}
