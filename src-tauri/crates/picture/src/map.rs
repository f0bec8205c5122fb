//! The campaign as an island, with a region for each chapter and one road through them all.
//!
//! It grows with the player's wins: the road is paved up to each level that is won, and houses go up. A chapter that is
//! done gets its landmark, and is paved past its hard levels.

use greenwave_traffic::Cell;
use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::setting::{Landmark, LandmarkKind, Landscape};
use serde::Serialize;
use ts_rs::TS;

use crate::color::Ink::Named;
use crate::figure::{Paint, drawing};
use crate::geometry::{Area, ORIGIN, Point, centre, scatter};
use crate::landscape::patch::patches;
use crate::landscape::{
    Cover, HORIZON, Life, Terrain, depth_outside, grown, landmarks, life_of_landmark, swell,
};
use crate::layer::Layer;
use crate::outline::{Outline, rectangle, rounded_box};
use crate::stamp::{Picture, Stamp};
use crate::traffic::roads::paving;

/// The regions in a row, and the cells of each.
const ACROSS: usize = 4;
const ROWS: i32 = 8;
const COLUMNS: i32 = 10;
/// The corners of the road through a region, as rows and columns. Every other region has it upside down.
const ROAD: [(i32, i32); 6] = [(4, 0), (4, 1), (6, 1), (6, 7), (4, 7), (4, 9)];

/// What the map needs to know of a chapter.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Chapter {
    landscape: Landscape,
    /// For each level, whether it has been won.
    won: Vec<bool>,
    is_done: bool,
}

impl Chapter {
    pub fn new(landscape: Landscape, won: Vec<bool>, is_done: bool) -> Self {
        Self { landscape, won, is_done }
    }
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct CampaignMap {
    picture: Picture,
    /// One for each chapter.
    regions: Vec<Region>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "MapRegion")]
struct Region {
    /// Where its name has room.
    name: Point,
    /// On the road, one for each level.
    stops: Vec<Point>,
}

/// Where a chapter lies. The road runs east through one row of regions, and back west through the next.
#[derive(Clone, Copy)]
struct Place(usize);

impl Place {
    /// From a row and a column of a region that the road crosses eastward, with its bends to the south.
    fn cell(self, row: i32, column: i32) -> Cell {
        let (band, step) = ((self.0 / ACROSS) as i32, (self.0 % ACROSS) as i32);
        let east = step * COLUMNS + column;
        // Regions that lie one above the other are the same way up, which keeps their names apart.
        Cell::new(
            band * ROWS + if (band + step) % 2 == 0 { row } else { ROWS - row },
            if band % 2 == 0 { east } else { ACROSS as i32 * COLUMNS - 1 - east },
        )
    }

    fn cells(self) -> Cells {
        let (top, [one, other]) =
            ((self.0 / ACROSS) as i32 * ROWS, [0, COLUMNS - 1].map(|it| self.cell(0, it).column));
        Cells::between(Cell::new(top + 1, one), Cell::new(top + ROWS, other))
    }

    fn landmark(self) -> Cells {
        Cells::between(self.cell(2, 3), self.cell(4, 6))
    }

    fn name(self) -> Cells {
        Cells::between(self.cell(7, 2), self.cell(7, 7))
    }
}

fn landmark_of(landscape: Landscape) -> LandmarkKind {
    match landscape {
        Landscape::Hills => LandmarkKind::Castle,
        Landscape::OldTown => LandmarkKind::Market,
        Landscape::Harbour => LandmarkKind::Lighthouse,
        Landscape::Gardens => LandmarkKind::Fountain,
        Landscape::City => LandmarkKind::Stadium,
        Landscape::Works => LandmarkKind::Factory,
        Landscape::Suburb => LandmarkKind::Hospital,
        Landscape::Moor => LandmarkKind::Station,
        Landscape::Seaside => LandmarkKind::Library,
        Landscape::Orchards => LandmarkKind::Church,
        Landscape::Forest => LandmarkKind::TownHall,
        _ => LandmarkKind::Windmill,
    }
}

/// Every cell of the road, and the indices of each chapter's stops among them.
fn road(chapters: &[Chapter]) -> (Vec<Cell>, Vec<Vec<usize>>) {
    let (mut cells, mut stops) = (vec![Place(0).cell(ROAD[0].0, ROAD[0].1)], Vec::new());
    for (index, chapter) in chapters.iter().enumerate() {
        let mut corners = Vec::new();
        for corner in ROAD.map(|(row, column)| Place(index).cell(row, column)) {
            while let Some(&Cell { row, column }) = cells.last().filter(|&&last| last != corner) {
                cells.push(Cell::new(
                    row + (corner.row - row).signum(),
                    column + (corner.column - column).signum(),
                ));
            }
            corners.push(cells.len() - 1);
        }
        // Stops are on every other cell and so on every bend, where two on either side of it would crowd.
        let (first, slots, gaps) = (corners[1], (corners[5] - corners[1]) / 2, chapter.won.len().max(2) - 1);
        stops.push(
            (0..chapter.won.len()).map(|level| first + 2 * ((level * slots + gaps / 2) / gaps)).collect(),
        );
    }
    (cells, stops)
}

/// The middle of the road from one of its cells to another, with round bends.
fn stretch(road: &[Cell], from: usize, to: usize) -> Outline {
    let halfway = |one: Cell, other: Cell| {
        ((one.column + other.column) as f32 / 2.0, (one.row + other.row) as f32 / 2.0)
    };
    (from..=to).fold(Outline::default(), |outline, index| {
        let (before, cell, after) =
            (road[index.saturating_sub(1)], road[index], road[(index + 1).min(road.len() - 1)]);
        let outline = outline.to(halfway(before, cell));
        if before.row == after.row || before.column == after.column {
            outline.to(halfway(cell, after))
        } else {
            outline.bend(centre(cell), halfway(cell, after))
        }
    })
}

impl CampaignMap {
    pub fn new(chapters: &[Chapter]) -> Self {
        let places = || (0..chapters.len()).map(Place);
        let island =
            places().map(Place::cells).reduce(|all, it| all.including(it.first()).including(it.last()));
        let island = island.unwrap_or_else(|| Place(0).cells());
        let (road, stops) = road(chapters);

        // Borders and coasts wander, but leave the road, the names and the landmarks in their own regions.
        let owner = |cell: Cell| {
            let astray = |salt| (3.4 * (swell(centre(cell), 3.0, salt) - 0.5)).round() as i32;
            let moved = Cell::new(cell.row + astray(1), cell.column + astray(2));
            let is_held =
                |place: &Place| depth_outside(place.landmark(), cell) <= 2 || place.name().contains(cell);
            let near = if road.contains(&cell) { cell } else { moved };
            places()
                .find(is_held)
                .or_else(|| places().find(|place| place.cells().contains(near)))
                .map(|place| place.0)
        };
        let cells = Vec::from_iter(grown(island, 2).cells().filter_map(|cell| Some((cell, owner(cell)?))));
        let owners = std::collections::BTreeMap::from_iter(cells.iter().copied());
        let is_land = |cell| owners.contains_key(&cell);
        let is_shallow = |cell: Cell| grown(cell.into(), 1).cells().any(is_land);

        let sea = rectangle(ORIGIN, HORIZON, HORIZON).fill(Named("water"));
        let mut stamps = vec![Stamp::single(Layer::Ground, sea, ORIGIN)];
        let shallows = grown(island, 3).cells().filter(|&cell| is_shallow(cell));
        stamps.extend(patches(shallows, is_shallow, &[(Layer::Ground, (Named("shallows"), 0.3))], 0.5));
        stamps.extend(patches(
            owners.keys().copied(),
            is_land,
            &[(Layer::Ground, (Named("shore"), 0.0))],
            0.5,
        ));
        let waves =
            grown(island, 6).cells().filter(|&cell| !is_shallow(cell) && scatter(centre(cell), 1) < 0.14);
        stamps.push(Stamp::new([(Layer::Scenery, drawing("glitter"))], waves.map(centre).collect()));

        for (place, chapter) in places().zip(chapters) {
            let is_own = |cell| owners.get(&cell) == Some(&place.0);
            stamps.extend(region(place, chapter, is_own, &road));
        }

        let levels = chapters.iter().zip(&stops).flat_map(|(chapter, stops)| {
            chapter.won.iter().map(|&is_won| is_won || chapter.is_done).zip(stops)
        });
        let mut from = 0;
        for (is_won, &to) in levels {
            let track = stretch(&road, std::mem::replace(&mut from, to + 1), to);
            let figures = if is_won {
                paving(|_| track.clone(), None, -0.1)
            } else {
                let dashes = Paint::Trace { ink: Named("rock"), width: 0.07, dashes: Some([0.2, 0.3]) };
                vec![
                    (Layer::Tracks, track.clone().band(Named("rock"), 0.56)),
                    (Layer::Tracks, track.clone().band(Named("kerb"), 0.48)),
                    (Layer::Tracks, track.painted(dashes)),
                ]
            };
            stamps.push(Stamp::new(figures, vec![ORIGIN]));
        }

        let regions = places().zip(stops).map(|(place, stops)| Region {
            name: Area::of_cells(place.name()).centre(),
            stops: stops.into_iter().map(|index| centre(road[index])).collect(),
        });
        Self {
            picture: Picture { bounds: Area::of_cells(island).grown(2.0), stamps },
            regions: regions.collect(),
        }
    }
}

fn region(place: Place, chapter: &Chapter, is_own: impl Fn(Cell) -> bool, road: &[Cell]) -> Vec<Stamp> {
    let all = grown(place.cells(), 3);
    let mut terrain = Terrain::new(chapter.landscape, all);
    let won = chapter.won.iter().filter(|&&won| won).count() as f32 / chapter.won.len().max(1) as f32;
    let is_open =
        |cell| !road.contains(&cell) && !place.name().contains(cell) && !place.landmark().contains(cell);
    for cell in all.cells().filter(|&cell| is_own(cell) && is_open(cell)) {
        let is_by_road = road.iter().any(|&other| depth_outside(other.into(), cell) == 1);
        let cover = match terrain.natural_cover(cell, place.0 as u32) {
            _ if is_by_road && scatter(centre(cell), 7) < 0.62 * won => Cover::Town,
            Cover::Town if is_by_road => Cover::Meadow,
            cover => cover,
        };
        terrain.set(cell, Some(cover));
    }

    let ground = [(Layer::Verge, (terrain.look.ground, 0.1))];
    let mut stamps = patches(all.cells().filter(|&cell| is_own(cell)), &is_own, &ground, 0.5);
    let landmark = Landmark::new(landmark_of(chapter.landscape), place.landmark());
    stamps.push(landmarks::landmark(&landmark, terrain.look));
    stamps.extend(life_of_landmark(&landmark).iter().flat_map(Life::at_rest));
    if !chapter.is_done {
        // It is still only on the plan.
        let site = Area::of_cells(landmark.area);
        let plot = || rounded_box(ORIGIN, site.width() - 0.08, site.height() - 0.08, 0.2);
        let border = Paint::Trace { ink: Named("planMark"), width: 0.05, dashes: Some([0.15, 0.2]) };
        let figures = [plot().fill(Named("planWash")), plot().painted(border)];
        stamps.push(Stamp::new(figures.map(|figure| (Layer::Labels, figure)), vec![site.centre()]));
    }
    stamps.extend(terrain.stamps());
    stamps
}

#[test]
fn the_map_has_a_stop_for_each_level_and_grows_with_each_win() {
    let map = |wins: usize| {
        let chapter = |(index, &landscape): (usize, &Landscape)| {
            let won = Vec::from_iter((0..7).map(|level| 7 * index + level < wins));
            Chapter::new(landscape, won.clone(), won[4])
        };
        CampaignMap::new(&Vec::from_iter(Landscape::ALL.iter().enumerate().map(chapter)))
    };
    let stops = Vec::from_iter(map(0).regions.into_iter().flat_map(|region| region.stops));
    assert_eq!(stops.len(), 84);
    assert!(stops.windows(2).all(|pair| (pair[0].0 - pair[1].0).hypot(pair[0].1 - pair[1].1) >= 2.0));

    let count = |wins, layer| {
        let stamps = map(wins).picture.stamps;
        stamps.iter().filter(|stamp| stamp.figures.iter().any(|(on, _)| *on == layer)).count()
    };
    assert_eq!([0, 1, 5, 30, 84].map(|wins| count(wins, Layer::Asphalt)), [0, 1, 7, 30, 84]);
    assert_eq!(count(84, Layer::Tracks) + count(84, Layer::Labels), 0, "nothing is left to build");
}
