//! The land that a board lies in: what covers the cells that can't be built on, and all that lies around the grid.
//!
//! A [`Terrain`] gives each cell a [`Cover`], such as wood or wheat. A landscape's [`Look`] says which covers it has,
//! and how they are drawn there.

mod cover;
pub(crate) mod landmarks;
mod life;
mod looks;
pub(crate) mod patch;
pub(crate) mod streets;
mod surroundings;

use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::setting::Landscape;
use greenwave_traffic::{Cell, Direction};

pub(crate) use self::cover::Cover;
pub(crate) use self::life::{Life, life_of_landmark};
pub(crate) use self::looks::Look;
use self::patch::{Neighbour, patches};
pub(crate) use self::surroundings::swell;
use crate::figure::{Figure, variant};
use crate::geometry::{Area, ORIGIN, centre, choice};
use crate::layer::Layer;
use crate::outline::rectangle;
use crate::stamp::Stamp;

/// In cells. Further than can be seen from the largest board.
pub(crate) const HORIZON: f32 = 600.0;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Plot {
    pub cover: Option<Cover>,
    /// Nothing stands on it, though it may be wet or tilled.
    pub is_bare: bool,
}

#[derive(Debug)]
pub(crate) struct Terrain {
    pub look: &'static Look,
    cells: Cells,
    /// In reading order.
    plots: Vec<Plot>,
}

impl Terrain {
    pub fn new(landscape: Landscape, cells: Cells) -> Self {
        let plots = vec![Plot::default(); (cells.rows() * cells.columns()) as usize];
        Self { look: Look::of(landscape), cells, plots }
    }

    /// Beyond its cells, that of the nearest one.
    pub fn cover(&self, cell: Cell) -> Option<Cover> {
        self.plots[self.index(nearest_in(self.cells, cell))].cover
    }

    /// A cell that it lacks is left alone.
    pub fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Plot)) {
        if self.cells.contains(cell) {
            let index = self.index(cell);
            change(&mut self.plots[index]);
        }
    }

    pub fn set(&mut self, cell: Cell, cover: Option<Cover>) {
        self.change(cell, |plot| plot.cover = cover);
    }

    /// Makes room for a road or a railway, which may cross water.
    pub fn make_way(&mut self, cell: Cell) {
        self.change(cell, |plot| {
            *plot = Plot { cover: plot.cover.filter(|&cover| cover == Cover::Water), is_bare: true }
        });
    }

    /// What lies and stands on its cells.
    pub fn stamps(&self) -> Vec<Stamp> {
        let mut by_cover: Vec<(Cover, Vec<Cell>)> = Vec::new();
        for (cell, cover) in self.plots().filter_map(|(cell, plot)| Some((cell, plot.cover?))) {
            match by_cover.iter_mut().find(|(known, _)| *known == cover) {
                Some((_, cells)) => cells.push(cell),
                None => by_cover.push((cover, vec![cell])),
            }
        }
        by_cover.into_iter().flat_map(|(cover, cells)| self.covering(cover, &cells)).collect()
    }

    /// The ground out to the horizon, with copses beyond the terrain's cells, and the water that leaves those.
    pub fn horizon(&self) -> Vec<Stamp> {
        const PERIOD: f32 = 24.0;
        let known = Area::of_cells(self.cells);
        let ground = rectangle(ORIGIN, 2.0 * HORIZON, 2.0 * HORIZON).fill(self.look.ground);
        let mut stamps = vec![Stamp::single(Layer::Ground, ground, known.centre())];

        let spots = (0..PERIOD as i32).flat_map(|y| (0..PERIOD as i32).map(move |x| (x as f32, y as f32)));
        let copses = spots.filter(|&spot| swell(spot, 3.0, 5) > 0.66);
        let places = copses.map(|(x, y)| (choice((x, y), 1, 4), (x - 14.0 * PERIOD, y - 14.0 * PERIOD)));
        let trees = Stamp::by_kind(places, |child| {
            [(Layer::Copses, variant(self.look.trees, child, self.look.leaves[child % 2]))]
        });
        stamps.extend(trees.into_iter().map(|it| it.repeated((40, 40), (PERIOD, PERIOD)).except_in(known)));

        let wet =
            self.plots().filter(|(_, plot)| plot.cover == Some(Cover::Water)).filter_map(|(cell, _)| {
                let out = Direction::ALL.map(|way| !self.cells.contains(cell.step(way)));
                out.contains(&true).then(|| (out, centre(cell)))
            });
        stamps.extend(Stamp::by_kind(wet, |out| {
            let reach = |way: Direction| if out[way as usize] { HORIZON } else { 0.505 };
            let water = Area::around(ORIGIN, 0.0, 0.0).with_margins(reach);
            [(Layer::Sea, rectangle(water.centre(), water.width(), water.height()).fill(cover::WATER))]
        }));
        stamps
    }

    fn index(&self, Cell { row, column }: Cell) -> usize {
        let first = self.cells.first();
        ((row - first.row) * self.cells.columns() + column - first.column) as usize
    }

    fn plots(&self) -> impl Iterator<Item = (Cell, Plot)> {
        self.cells.cells().zip(self.plots.iter().copied())
    }

    fn stands(&self, cover: Cover, cell: Cell) -> bool {
        self.cells.contains(cell) && {
            let plot = self.plots[self.index(cell)];
            plot.cover == Some(cover) && !plot.is_bare
        }
    }

    /// Each cell shows one of its cover's drawings, and always the same one in the same place.
    fn covering(&self, cover: Cover, cells: &[Cell]) -> Vec<Stamp> {
        let style = cover.style(self.look);
        let coats = Vec::from_iter(style.coats.iter().map(|&coat| (Layer::Plots, coat)));
        let neighbour = |cell| self.cover(cell).map_or(Neighbour::Spared, |other| (other == cover).into());
        let mut stamps = patches(cells.iter().copied(), neighbour, &coats, style.radius);
        stamps.extend(style.plain.map(|ink| {
            Stamp::new(
                [(Layer::PlainScenery, Figure::Square { ink })],
                cells.iter().copied().map(centre).collect(),
            )
        }));

        let standing = || cells.iter().copied().filter(|&cell| self.stands(cover, cell));
        if let Some(links) = style.links {
            let has_corner = crate::sheets::find(links).children.len() > 2;
            let joined = standing().flat_map(|cell| {
                let [left, up] =
                    [Direction::Left, Direction::Up].map(|way| self.stands(cover, cell.step(way)));
                let corner = has_corner
                    && left
                    && up
                    && self.stands(cover, cell.step(Direction::Left).step(Direction::Up));
                let children =
                    (0..).zip([left && !corner, up && !corner, corner]).filter(|&(_, is_there)| is_there);
                children.map(move |(child, _)| {
                    ((child, choice(centre(cell), 3, style.tints.len())), centre(cell))
                })
            });
            stamps.extend(Stamp::by_kind(joined, |(child, tint): (usize, _)| {
                let at = [(-0.5, 0.0), (0.0, -0.5), (-0.5, -0.5)][child];
                [(Layer::Scenery, variant(links, child, style.tints[tint]).at(at))]
            }));
        }
        if let Some(drawings) = style.drawings {
            let count = crate::sheets::find(drawings).children.len();
            let chosen = standing()
                .map(centre)
                .map(|at| ((choice(at, 1, count), choice(at, 2, style.tints.len())), at));
            stamps.extend(Stamp::by_kind(chosen, |(child, tint)| {
                [(Layer::Scenery, variant(drawings, child, style.tints[tint]))]
            }));
        }
        stamps
    }
}

pub(crate) fn nearest_in(cells: Cells, Cell { row, column }: Cell) -> Cell {
    let (first, last) = (cells.first(), cells.last());
    Cell::new(row.clamp(first.row, last.row), column.clamp(first.column, last.column))
}

/// How many cells outside these a cell lies: 1 for one that touches them.
pub(crate) fn depth_outside(cells: Cells, cell: Cell) -> i32 {
    let nearest = nearest_in(cells, cell);
    (cell.row - nearest.row).abs().max((cell.column - nearest.column).abs())
}

/// With this many more cells on every side.
pub(crate) fn grown(cells: Cells, by: i32) -> Cells {
    let (first, last) = (cells.first(), cells.last());
    Cells::between(Cell::new(first.row - by, first.column - by), Cell::new(last.row + by, last.column + by))
}
