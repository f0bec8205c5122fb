//! A level in its landscape.

use std::collections::BTreeSet;

use greenwave_traffic::{Cell, Direction, Level};

use super::gates::Gate;
use super::{bridges, cells, plan};
use crate::color::Ink;
use crate::landscape::{Cover, Life, Terrain, grown, landmarks};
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
    let (grid, setting) = (cells(level), &level.setting);
    let mut terrain = Terrain::new(setting.landscape, grown(grid, margin));
    level.obstacles.iter().for_each(|(&cell, &obstacle)| terrain.set(cell, Some(obstacle.into())));
    setting.landmarks.iter().for_each(|landmark| terrain.make_room(landmark));
    let gates_on = |side: Direction| gates.iter().filter(|gate| gate.inward == Some(side.opposite())).count();
    terrain.surround(grid, (31 * level.rows + level.columns) as u32, gates_on);
    setting.landmarks.iter().for_each(|landmark| terrain.open_to_sea(grid, landmark));
    setting.landmarks.iter().for_each(|landmark| terrain.make_room(landmark));

    // The rulers lie above the grid and to its left.
    for (cell, _) in grid.ring().into_iter().filter(|(cell, _)| cell.row == 0 || cell.column == 0) {
        terrain.change(cell, |plot| {
            if matches!(
                plot.cover,
                Some(
                    Cover::Wood
                        | Cover::Town
                        | Cover::Rock
                        | Cover::Containers
                        | Cover::Tanks
                        | Cover::Orchard
                )
            ) {
                plot.cover = Some(Cover::Meadow);
            }
        });
    }
    for railway in &level.railways {
        let cells =
            (1 - margin..=railway.track.length(level) + margin).map(|along| railway.track.cell(along));
        cells.for_each(|cell| terrain.make_way(cell));
    }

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
    for (cell, across) in river_crossings(level) {
        terrain.set(cell, Some(Cover::Water));
        terrain.make_way(cell);
        roads.push((cell, across));
    }
    roads.retain(|&(cell, _)| terrain.cover(cell) == Some(Cover::Water));
    let spans = BTreeSet::from_iter(roads.iter().map(|&(cell, _)| cell));

    let (ground, life) = (terrain.look.ground, terrain.life(grid, setting));
    let mut stamps = terrain.horizon();
    stamps.extend(plan::grass(level, terrain.look));
    stamps.extend(terrain.stamps());
    stamps.extend(setting.landmarks.iter().map(|it| landmarks::landmark(it, terrain.look)));
    stamps.extend(life.iter().flat_map(Life::at_rest));
    let sides = roads.iter().flat_map(|&(cell, across)| [(cell, across), (cell, across.opposite())]);
    stamps.extend(bridges::parapets(sides.filter(|(cell, side)| !spans.contains(&cell.step(*side)))));
    Site { stamps, life, ground }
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
