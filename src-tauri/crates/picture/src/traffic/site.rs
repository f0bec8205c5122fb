//! A level in its landscape.

use std::collections::BTreeSet;

use greenwave_traffic::setting::StreetKind;
use greenwave_traffic::{Cell, Direction, Level};

use super::gates::Gate;
use super::{bridges, cells, plan};
use crate::color::Ink;
use crate::landscape::{Cover, Life, Terrain, grown, landmarks, streets};
use crate::stamp::Stamp;

/// A road that comes with a level crosses water where no more than this many lanes lie between two wet cells.
const WIDEST_SPAN: i32 = 2;

pub(super) struct Site {
    pub stamps: Vec<Stamp>,
    pub life: Vec<Life>,
    pub ground: Ink,
}

/// The landscape is made up for `margin` cells around the grid, and is plain beyond that.
pub(super) fn site(level: &Level, gates: &[Gate], margin: i32) -> Site {
    let setting = &level.setting;
    let mut terrain = terrain_of(level, gates, margin);
    clear_for_rulers(&mut terrain, level);
    for railway in &level.railways {
        let cells =
            (1 - margin..=railway.track.length(level) + margin).map(|along| railway.track.cell(along));
        cells.for_each(|cell| terrain.make_way(cell));
    }
    let mut over_water = clear_for_approaches(&mut terrain, gates, margin);
    for (cell, across) in river_crossings(level) {
        terrain.set(cell, Some(Cover::Water));
        terrain.make_way(cell);
        over_water.push((cell, across));
    }
    let spans = BTreeSet::from_iter(over_water.iter().map(|&(cell, _)| cell));

    let (ground, life) = (terrain.look.ground, terrain.life(cells(level), setting));
    let mut stamps = terrain.horizon();
    stamps.extend(plan::grass(level, terrain.look));
    stamps.extend(terrain.stamps());
    stamps.extend(streets::lines(&setting.streets));
    stamps.extend(setting.landmarks.iter().map(|it| landmarks::landmark(it, terrain.look)));
    stamps.extend(life.iter().flat_map(Life::at_rest));
    let sides = over_water.iter().flat_map(|&(cell, across)| [(cell, across), (cell, across.opposite())]);
    stamps.extend(bridges::parapets(sides.filter(|(cell, side)| !spans.contains(&cell.step(*side)))));
    Site { stamps, life, ground }
}

/// The obstacles and their surroundings, with room for the landmarks.
fn terrain_of(level: &Level, gates: &[Gate], margin: i32) -> Terrain {
    let (grid, setting) = (cells(level), &level.setting);
    let mut terrain = Terrain::new(setting.landscape, grown(grid, margin));
    level.obstacles.iter().for_each(|(&cell, &obstacle)| terrain.set(cell, Some(obstacle.into())));
    setting.landmarks.iter().for_each(|landmark| terrain.make_room(landmark));
    let gates_on = |side: Direction| gates.iter().filter(|gate| gate.inward == Some(side.opposite())).count();
    let salt = (31 * level.rows + level.columns) as u32;
    if setting.is_real() {
        terrain.surround_as_mapped(grid, level.surroundings(), setting, salt);
    } else {
        terrain.surround(grid, salt, gates_on);
    }
    // The stones under a railway are its ballast.
    for cell in streets::cells_under(&setting.streets, |it| it.kind == StreetKind::Railway) {
        if matches!(terrain.cover(cell), Some(Cover::Rock | Cover::Meadow)) {
            terrain.make_way(cell);
        }
    }
    setting.landmarks.iter().for_each(|landmark| terrain.open_to_sea(grid, landmark));
    setting.landmarks.iter().for_each(|landmark| terrain.make_room(landmark));
    terrain
}

/// The rulers lie above the grid and to its left.
fn clear_for_rulers(terrain: &mut Terrain, level: &Level) {
    use Cover::{Containers, Orchard, Rock, Tanks, Town, Wood};
    for (cell, _) in cells(level).ring().into_iter().filter(|(cell, _)| cell.row == 0 || cell.column == 0) {
        terrain.change(cell, |plot| {
            if matches!(plot.cover, Some(Wood | Town | Rock | Containers | Tanks | Orchard)) {
                plot.cover = Some(Cover::Meadow);
            }
        });
    }
}

/// Makes way for the roads that lead to the gates. Gives their cells that lie over water, each with the way across.
fn clear_for_approaches(terrain: &mut Terrain, gates: &[Gate], margin: i32) -> Vec<(Cell, Direction)> {
    let approaches = gates.iter().filter_map(|gate| Some((gate.cell, gate.inward?)));
    let mut roads = Vec::from_iter(approaches.flat_map(|(gate, inward)| {
        (0..margin).map(move |back| (gate.moved(inward, -back), inward.turned_right()))
    }));
    let paved = BTreeSet::from_iter(roads.iter().map(|&(cell, _)| cell));
    let is_wet_beside = |cell: Cell, way| {
        let beside = (1..).map(|by| cell.moved(way, by)).find(|cell| !paved.contains(cell));
        beside.and_then(|cell| terrain.cover(cell)) == Some(Cover::Water)
    };
    let covers = Vec::from_iter(roads.iter().map(|&(cell, across)| {
        (
            cell,
            (is_wet_beside(cell, across) && is_wet_beside(cell, across.opposite())).then_some(Cover::Water),
        )
    }));
    for (cell, cover) in covers {
        terrain.set(cell, cover);
        terrain.make_way(cell);
    }
    roads.retain(|&(cell, _)| terrain.cover(cell) == Some(Cover::Water));
    roads
}

/// The level's own roads that lie between two waters, each with the way to one of those.
fn river_crossings(level: &Level) -> impl Iterator<Item = (Cell, Direction)> {
    let lanes_to_water = |cell: Cell, way| {
        let lanes = (1..=WIDEST_SPAN)
            .take_while(|&by| level.prebuilt.contains_key(&cell.moved(way, by)))
            .count() as i32;
        let beyond = level.obstacles.get(&cell.moved(way, lanes + 1)).copied().map(Cover::from);
        (beyond == Some(Cover::Water)).then_some(lanes)
    };
    level.prebuilt.keys().filter_map(move |&cell| {
        let spans = |way: &Direction| {
            lanes_to_water(cell, *way)
                .zip(lanes_to_water(cell, way.opposite()))
                .is_some_and(|(one, other)| one + other < WIDEST_SPAN)
        };
        Some((cell, [Direction::Up, Direction::Right].into_iter().find(spans)?))
    })
}
