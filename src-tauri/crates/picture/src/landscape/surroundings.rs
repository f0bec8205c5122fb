//! Makes up the land around a grid. The same grid always gets the same land.

use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::setting::{Landmark, LandmarkKind, Setting};
use greenwave_traffic::{Cell, Direction};

use super::looks::Shore;
use super::{Cover, Terrain, depth_outside, nearest_in};
use crate::geometry::{Point, centre, choice, scatter};

/// Water that leaves the grid through no more cells than this is a river, and any wider is a lake.
const WIDEST_RIVER: usize = 2;
/// In cells: about how wide the patches of a wild cover are.
const PATCH: f32 = 3.2;

/// A number from 0 to 1 that changes smoothly from place to place, with a new value every `size` cells.
pub(crate) fn swell((x, y): Point, size: f32, salt: u32) -> f32 {
    let (x, y) = (x / size, y / size);
    let ease = |part: f32| part * part * (3.0 - 2.0 * part);
    let blend = |from: f32, to: f32, part: f32| from + (to - from) * ease(part);
    let along = |row: f32| {
        blend(scatter((x.floor(), row), salt), scatter((x.floor() + 1.0, row), salt), x - x.floor())
    };
    blend(along(y.floor()), along(y.floor() + 1.0), y - y.floor())
}

impl Terrain {
    /// Covers all that lies outside `grid`, whose own cells have their covers. The sea keeps away from the sides that
    /// `gates_on` counts the most gates for.
    pub fn surround(&mut self, grid: Cells, salt: u32, gates_on: impl Fn(Direction) -> usize) {
        for cell in self.cells.cells().filter(|&cell| !grid.contains(cell)) {
            self.set(cell, Some(self.natural_cover(cell, salt)));
        }
        for side in Direction::ALL {
            self.carry_on(grid, side, salt);
        }
        if self.look.shore != Shore::Bank {
            let wet =
                |side| border(grid, side).filter(|&cell| self.cover(cell) == Some(Cover::Water)).count();
            let sides = [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]].map(
                |[one, other]| {
                    let appeal = |side| wet(side) as isize - 2 * gates_on(side) as isize;
                    if appeal(one) > appeal(other) { one } else { other }
                },
            );
            sides.into_iter().for_each(|side| self.flood(grid, side, salt));
        }
    }

    /// Covers the land around `grid` as a map has it, as far as `mapped`. Beyond that, water goes on and the rest is made up.
    pub fn surround_as_mapped(&mut self, grid: Cells, mapped: Cells, setting: &Setting, salt: u32) {
        for cell in self.cells.cells().filter(|&cell| !grid.contains(cell)) {
            let cover = setting.outskirts.get(&nearest_in(mapped, cell)).copied().map(Cover::from);
            let is_known = mapped.contains(cell) || cover == Some(Cover::Water);
            self.set(
                cell,
                Some(if is_known { cover.unwrap_or(Cover::Meadow) } else { self.natural_cover(cell, salt) }),
            );
        }
    }

    pub fn natural_cover(&self, cell: Cell, salt: u32) -> Cover {
        // The values of a swell crowd around a half, so that a share of them is no straight line.
        let wild = self.look.wild.iter().zip(1..).find(|&(&(_, percent), number)| {
            swell(centre(cell), PATCH, salt + 16 * number) > 0.86 - 0.72 * f32::from(percent) / 100.0
        });
        wild.map(|(&(cover, _), _)| cover).unwrap_or_else(|| {
            let (rows, columns) = self.look.parcel;
            let band = cell.row.div_euclid(rows) as f32;
            let shift = choice((band, 0.0), salt, columns as usize) as i32;
            let parcel = ((cell.column + shift).div_euclid(columns) as f32, band);
            self.look.parcels[choice(parcel, salt, self.look.parcels.len())]
        })
    }

    /// Water, woods and rocks that touch one side of the grid run on beyond it.
    fn carry_on(&mut self, grid: Cells, side: Direction, salt: u32) {
        let cells = Vec::from_iter(border(grid, side).map(|cell| (cell, self.cover(cell))));
        for run in cells.chunk_by(|one, next| one.1 == next.1) {
            let ((first, cover), (last, _)) = (run[0], run[run.len() - 1]);
            let is_in_corner = first == cells[0].0 || last == cells[cells.len() - 1].0;
            match cover {
                Some(Cover::Water) if run.len() <= WIDEST_RIVER && !is_in_corner => {
                    self.river(Cells::between(first, last), side, salt)
                }
                Some(Cover::Water) if 2 * run.len() > cells.len() => {
                    self.flood_from(Cells::between(first, last), side)
                }
                Some(cover @ Cover::Water) => {
                    self.spread(grid, cover, Cells::between(first, last), 1.0, salt)
                }
                Some(Cover::Rock) if self.look.rocks == "ramparts" => {}
                Some(cover @ (Cover::Wood | Cover::Rock)) if run.len() > 1 => {
                    self.spread(grid, cover, Cells::between(first, last), 0.5, salt)
                }
                _ => {}
            }
        }
    }

    /// A ferry on the edge of the grid or outside it gets water to sail away on.
    pub fn open_to_sea(&mut self, grid: Cells, Landmark { kind, area, .. }: &Landmark) {
        let leads_out = |side: &Direction| {
            border(*area, *side).all(|cell| depth_outside(grid, cell.step(*side)) > depth_outside(grid, cell))
        };
        if let Some(side) =
            Direction::ALL.into_iter().find(leads_out).filter(|_| *kind == LandmarkKind::Ferry)
        {
            border(*area, side).for_each(|cell| self.flood_from(cell.into(), side));
        }
    }

    /// Water widens out from some cells on one side of the grid.
    fn flood_from(&mut self, shore: Cells, side: Direction) {
        for depth in 1..self.cells.rows().max(self.cells.columns()) {
            let wider = (depth + 1) / 2;
            let [one, other] = [shore.first(), shore.last()].map(|cell| cell.moved(side, depth));
            let along = if side.is_horizontal() { Direction::Down } else { Direction::Right };
            if !self.cells.contains(one) {
                break;
            }
            Cells::between(one.moved(along, -wider), other.moved(along, wider))
                .cells()
                .for_each(|cell| self.set(cell, Some(Cover::Water)));
        }
    }

    fn river(&mut self, mouth: Cells, side: Direction, salt: u32) {
        let aside = |depth: i32| {
            let bend =
                swell((depth as f32, (mouth.first().row + mouth.first().column) as f32 * 9.0), 4.0, salt)
                    - 0.5;
            (bend * 2.0 * (depth - 1).clamp(0, 4) as f32).round() as i32
        };
        for depth in (1..)
            .take_while(|&depth| self.cells.contains(mouth.first().moved(side, depth)))
            .collect::<Vec<_>>()
        {
            let (before, now) = (aside(depth - 1), aside(depth));
            for (cell, by) in
                mouth.cells().flat_map(|cell| (before.min(now)..=before.max(now)).map(move |by| (cell, by)))
            {
                self.set(cell.moved(side, depth).moved(side.turned_right(), by), Some(Cover::Water));
            }
        }
    }

    /// A rough oval around a run of cells. `vigour` says how far it reaches for their number.
    fn spread(&mut self, grid: Cells, cover: Cover, run: Cells, vigour: f32, salt: u32) {
        let length = run.rows().max(run.columns()) as f32;
        let (along, out) = (length / 2.0 + 0.8, (1.2 + 0.6 * vigour * length).min(6.0));
        let (wide, tall) = if run.columns() >= run.rows() { (along, out) } else { (out, along) };
        let middle = crate::geometry::Area::of_cells(run).centre();
        for cell in super::grown(run, 8).cells().filter(|&cell| !grid.contains(cell)) {
            let (x, y) = centre(cell);
            let distance = ((x - middle.0) / wide).hypot((y - middle.1) / tall);
            if distance < 0.8 + 0.45 * swell((x, y), 2.0, salt) && self.cover(cell) != Some(Cover::Water) {
                self.set(cell, Some(cover));
            }
        }
    }

    /// Puts the sea beside the grid.
    fn flood(&mut self, grid: Cells, side: Direction, salt: u32) {
        let edge = border(grid, side).next().expect("a grid has a cell");
        let (down, right) = side.offset();
        for cell in self.cells.cells() {
            let depth = (cell.row - edge.row) * down + (cell.column - edge.column) * right;
            let along = if side.is_horizontal() { cell.row } else { cell.column };
            let (land, fringe) = if self.look.shore == Shore::Quay {
                let is_pier = (along + salt as i32).rem_euclid(5) == 0;
                (if is_pier { 2 } else { 0 }, Cover::Square)
            } else {
                ((2.4 * swell((along as f32, 0.0), 4.0, salt)) as i32, Cover::Parasols)
            };
            if depth > land {
                self.set(cell, Some(Cover::Water));
            } else if depth > 0 && depth_outside(grid, cell) > 0 && self.cover(cell) != Some(Cover::Water) {
                self.set(cell, Some(fringe));
            }
        }
    }
}

/// The cells along one side, in reading order.
fn border(grid: Cells, side: Direction) -> impl Iterator<Item = Cell> {
    let (first, last) = (grid.first(), grid.last());
    let (top_right, bottom_left) = (Cell::new(first.row, last.column), Cell::new(last.row, first.column));
    let (from, to) = match side {
        Direction::Up => (first, top_right),
        Direction::Right => (top_right, last),
        Direction::Down => (bottom_left, last),
        Direction::Left => (first, bottom_left),
    };
    Cells::between(from, to).cells()
}
