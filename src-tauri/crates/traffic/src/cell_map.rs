//! A table with a place for every cell, for work that looks up too many of them for a tree or a hash map.

use std::collections::BTreeMap;

use crate::{Cell, Direction, Level};

/// Covers the grid and a *rim* of cells around it. Beyond that every cell has the default value.
#[derive(Debug, Clone)]
pub(crate) struct CellMap<T> {
    /// The row and the column of the top left corner.
    first: i32,
    height: u32,
    width: u32,
    values: Vec<T>,
}

impl<T: Copy + Default> CellMap<T> {
    pub fn new(level: &Level, rim: i32) -> Self {
        let [height, width] = [level.rows, level.columns].map(|side| (side + 2 * rim) as u32);
        Self { first: 1 - rim, height, width, values: vec![T::default(); height as usize * width as usize] }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (row, column) = (cell.row.wrapping_sub(self.first), cell.column.wrapping_sub(self.first));
        let (row, column) = (row as u32, column as u32);
        (row < self.height && column < self.width).then(|| (row * self.width + column) as usize)
    }

    pub fn get(&self, cell: Cell) -> T {
        self.find(cell).copied().unwrap_or_default()
    }

    /// Spares copying a large value. There is nothing beyond the rim.
    pub fn find(&self, cell: Cell) -> Option<&T> {
        self.index(cell).map(|index| &self.values[index])
    }

    /// Changes a cell's value, unless the cell lies beyond the rim.
    pub fn change(&mut self, cell: Cell, change: impl FnOnce(&mut T)) {
        if let Some(index) = self.index(cell) {
            change(&mut self.values[index]);
        }
    }
}

/// Splits cells of the grid into groups that touch along their sides. Groups and their cells are in reading
/// order.
pub(crate) fn touching_groups(level: &Level, mut cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut ungrouped: CellMap<bool> = CellMap::new(level, 0);
    cells.sort_unstable();
    cells.iter().for_each(|&cell| ungrouped.change(cell, |it| *it = true));
    let mut groups = Vec::new();
    let mut open = Vec::new();
    for first in cells {
        let mut group = Vec::new();
        open.push(first);
        while let Some(cell) = open.pop() {
            if ungrouped.get(cell) {
                ungrouped.change(cell, |it| *it = false);
                group.push(cell);
                open.extend(Direction::ALL.map(|way| cell.step(way)));
            }
        }
        group.sort_unstable();
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}

/// For each cell, the index of the group that it is in.
pub(crate) fn group_of(groups: &[Vec<Cell>]) -> BTreeMap<Cell, usize> {
    groups
        .iter()
        .enumerate()
        .flat_map(|(index, cells)| cells.iter().map(move |&cell| (cell, index)))
        .collect()
}
