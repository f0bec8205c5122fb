//! Draws a grid of streets, sends colours through it, and keeps the roads that they use.

use std::collections::{BTreeMap, BTreeSet};

use greenwave_dice::Dice;

use super::Recipe;
use crate::grid::passes;
use crate::junction::junctions;
use crate::route::{Route, routes};
use crate::{Cell, Color, Design, Direction, Directions, Filter, Flow, Level, Piece, Road};

const COLORS: [(&str, [u8; 3]); 6] = [
    ("red", [255, 0, 0]),
    ("blue", [0, 0, 255]),
    ("yellow", [255, 255, 0]),
    ("purple", [128, 0, 128]),
    ("orange", [255, 165, 0]),
    ("cyan", [0, 255, 255]),
];

/// One direction of a street, from edge to edge.
#[derive(Clone, Copy)]
struct Lane {
    entrance: Cell,
    heading: Direction,
    length: i32,
}

impl Lane {
    fn exit(self) -> Cell {
        self.entrance.moved(self.heading, self.length + 1)
    }
}

/// Gives `level` its flows, and returns roads that take each of them to its exit.
pub(super) fn plant(
    level: &mut Level,
    recipe: &Recipe,
    with_filter: bool,
    dice: &mut Dice,
) -> Option<Design> {
    let lanes = [true, false].map(|across| lanes(level, across, recipe, dice)).concat();
    let mut town = Design::default();
    for lane in &lanes {
        for cell in (1..=lane.length).map(|cells| lane.entrance.moved(lane.heading, cells)) {
            town.roads.entry(cell).or_default().arrows.insert(lane.heading);
        }
    }
    // With a few blocks closed, routes have to bend.
    for _ in 0..dice.between(0, recipe.streets.1) {
        let lane = dice.pick(&lanes);
        town.roads.remove(&lane.entrance.moved(lane.heading, dice.between(3, lane.length - 2)));
    }

    let mut colors = COLORS;
    dice.shuffle(&mut colors[..4]);
    for (name, rgb) in colors.into_iter().take(dice.between(recipe.colors.0, recipe.colors.1) as usize) {
        let color = Color { name: name.into(), rgb };
        (0..12).find(|_| add_flow(level, &town, &lanes, color.clone(), dice))?;
    }
    if dice.chance(25) {
        end_inside(level, &town);
    }
    let roads =
        if with_filter { divert(level, town, dice)? } else { used_roads(level, &routes(level, &town)) };
    let (fewest, most) = recipe.junctions;
    let spans = |line: fn(&Cell) -> i32| roads.roads.keys().map(line).collect::<BTreeSet<_>>().len() as i32;
    let fills_the_map =
        4 * spans(|it| it.row) >= 3 * level.rows && 4 * spans(|it| it.column) >= 3 * level.columns;
    (fills_the_map && (fewest..=most).contains(&junctions(level, &roads).len())).then_some(roads)
}

/// The lanes of the streets that run across, or down. Each street lies in its own band of the map.
fn lanes(level: &Level, across: bool, recipe: &Recipe, dice: &mut Dice) -> Vec<Lane> {
    let (breadth, length) = if across { (level.rows, level.columns) } else { (level.columns, level.rows) };
    let lane = |line: i32, onward: bool| {
        let end = if onward { 0 } else { length + 1 };
        let (entrance, heading) = if across {
            (Cell::new(line, end), Direction::Right)
        } else {
            (Cell::new(end, line), Direction::Down)
        };
        Lane { entrance, heading: if onward { heading } else { heading.opposite() }, length }
    };
    let streets = dice.between(recipe.streets.0, recipe.streets.1).min(breadth / 4).max(1);
    let band = breadth / streets;
    let mut lanes = Vec::new();
    for first in (0..streets).map(|street| street * band + 2) {
        let line = first + dice.between(0, band - 4);
        if dice.chance(50) {
            // Traffic keeps to the right.
            lanes.extend([lane(line, !across), lane(line + 1, across)]);
        } else {
            lanes.push(lane(line + dice.between(0, 1), dice.chance(50)));
        }
    }
    lanes
}

/// Adds a colour between gates picked at random, unless the town has no way there that is worth building.
fn add_flow(level: &mut Level, town: &Design, lanes: &[Lane], color: Color, dice: &mut Dice) -> bool {
    let exit = dice.pick(lanes).exit();
    let entrances: BTreeSet<Cell> = (0..dice.pick(&[1, 1, 2])).map(|_| dice.pick(lanes).entrance).collect();
    let is_shared = entrances.iter().any(|&gate| level.is_entrance(gate));
    if level.is_exit(exit) || (is_shared && dice.chance(60)) {
        return false;
    }
    let is_far = |gate: &Cell| gate.row.abs_diff(exit.row) + gate.column.abs_diff(exit.column) >= 6;
    let are_far = entrances.iter().all(is_far);
    level.flows.push(Flow::new(color, entrances.into_iter().collect(), exit));
    let is_good = are_far && routes(level, town).iter().all(Route::is_connected);
    if !is_good {
        level.flows.pop();
    }
    is_good
}

/// Moves the last colour's exit two cells into the grid, if that is still on a road of its own.
fn end_inside(level: &mut Level, town: &Design) {
    let (routes, last) = (routes(level, town), level.flows.len() - 1);
    let exit = level.flows[last].exit;
    let Some(home) = level.inward(exit).map(|inward| exit.moved(inward, 2)) else { return };
    if routes.iter().all(|route| route.cells.contains(&home) == (route.flow == last)) {
        level.flows[last].exit = home;
    }
}

/// The used roads, after a filter has sent one colour the long way round and off a road that others need.
fn divert(level: &mut Level, mut town: Design, dice: &mut Dice) -> Option<Design> {
    let direct = routes(level, &town);
    let diverted = &direct[dice.below(direct.len())];
    let others = level.flows.iter().enumerate().filter(|&(index, _)| index != diverted.flow);
    let filter = Filter::new(others.map(|(_, flow)| flow.color.rgb), []);
    let roads = diverted.cells.iter().find_map(|&cell| {
        town.filters = [(cell, filter.clone())].into();
        let around = Some(routes(level, &town)).filter(|routes| routes.iter().all(Route::is_connected))?;
        let bare = used_roads(level, &around);
        let is_needed = bare.roads.contains_key(&cell) && routes(level, &bare) != around;
        is_needed.then(|| Design { filters: town.filters.clone(), ..bare })
    })?;
    level.set_offered(Piece::Filter, true);
    Some(roads)
}

/// The cells of the routes, with arrows where some car turns.
fn used_roads(level: &Level, routes: &[Route]) -> Design {
    let mut exits: BTreeMap<Cell, (Directions, bool)> = BTreeMap::new();
    for route in routes {
        exits.entry(route.end()).or_default();
        for (cell, into, out) in passes(&route.with_gates(level)) {
            let (ways, turns) = exits.entry(cell).or_default();
            ways.insert(out);
            *turns |= into != out;
        }
    }
    let road = |(ways, turns)| Road { arrows: if turns { ways } else { Directions::NONE }, bridge: false };
    Design {
        roads: exits.into_iter().map(|(cell, exits)| (cell, road(exits))).collect(),
        ..Design::default()
    }
}
