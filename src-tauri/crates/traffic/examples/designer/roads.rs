//! The roads of a planted town. They are drawn without the designer's router.

use std::collections::{BTreeMap, BTreeSet};

use greenwave_dice::Dice;
use greenwave_traffic::analysis::advice;
use greenwave_traffic::junction::junctions;
use greenwave_traffic::route::{Route, routes};
use greenwave_traffic::{Cell, Color, Design, Direction, Directions, Flow, Level, Road};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Each colour has a road of its own, which crosses the others at right angles.
    Avenues,
    /// Winding roads that often run together for a while, or share a gate.
    Trunks,
    /// The colours find their way through a grid of one-way and two-way streets, with some blocks closed.
    Streets,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Avenues, Self::Trunks, Self::Streets];
}

/// Gives the square `level` its flows, and returns roads that take each to its exit.
pub fn plant(level: &mut Level, style: Style, colors: usize, dice: &mut Dice) -> Option<Design> {
    let streets = (style == Style::Streets).then(|| Streets::new(level.rows, dice));
    let mut ways: Vec<Vec<Cell>> = Vec::new();
    for _ in 0..60 * colors {
        let new = match &streets {
            Some(streets) => streets.some_ways(level, dice),
            None if style == Style::Trunks => vec![staircase(level, &ways, dice)],
            None => vec![staircase(level, &[], dice)],
        };
        let Some(&exit) = new.first().and_then(|way| way.last()) else { continue };
        level.flows.push(flow(level.flows.len(), new.iter().map(|way| way[0]).collect(), exit));
        let all = [&ways[..], &new].concat();
        let roads = pave(&all);
        let only_crosses = || {
            let plain = |cell: &Cell| roads.roads[cell].arrows.is_empty();
            let gates: BTreeSet<Cell> = all.iter().flat_map(|way| [way[0], way[way.len() - 1]]).collect();
            gates.len() == 2 * all.len()
                && junctions(level, &roads).iter().flat_map(|it| &it.cells).all(plain)
        };
        let is_long = new.iter().all(|way| 2 * way.len() as i32 > level.rows);
        if is_long && advice(level, &roads).is_empty() && (style != Style::Avenues || only_crosses()) {
            ways = all;
        } else {
            level.flows.pop();
        }
        if level.flows.len() == colors {
            // Cars take the short cuts that later roads have opened, and what they leave unused is not built.
            return Some(pave(
                &routes(level, &roads).iter().map(|it| it.with_gates(level)).collect::<Vec<_>>(),
            ));
        }
    }
    None
}

fn flow(number: usize, entrances: Vec<Cell>, exit: Cell) -> Flow {
    let rgb = [20 * number as u8, 255 - 20 * number as u8, 85 * (number % 4) as u8];
    let name = format!("#{:02x}{:02x}{:02x}", rgb[0], rgb[1], rgb[2]);
    Flow::new(Color { name, rgb }, entrances, exit)
}

/// Roads under ways that run from gate to gate, with arrows where one of them turns.
fn pave(ways: &[Vec<Cell>]) -> Design {
    let mut cells: BTreeMap<Cell, (Directions, bool)> = BTreeMap::new();
    for three in ways.iter().flat_map(|way| way.windows(3)) {
        let (exits, turns) = cells.entry(three[1]).or_default();
        three[1].toward(three[2]).into_iter().for_each(|way| exits.insert(way));
        *turns |= three[0].toward(three[1]) != three[1].toward(three[2]);
    }
    let road = |(exits, turns)| Road { arrows: if turns { exits } else { Directions::NONE }, bridge: false };
    let mut design = Design::default();
    design.roads = cells.into_iter().map(|(cell, exits)| (cell, road(exits))).collect();
    design
}

/// The gate from which a lane with this heading runs along row or column `line`.
fn gate(side: i32, heading: Direction, line: i32) -> Cell {
    match heading {
        Direction::Right => Cell::new(line, 0),
        Direction::Left => Cell::new(line, side + 1),
        Direction::Down => Cell::new(0, line),
        Direction::Up => Cell::new(side + 1, line),
    }
}

/// A way from one side to another, with up to four bends and no detour. Each stretch may lie on one of `shared`.
fn staircase(level: &Level, shared: &[Vec<Cell>], dice: &mut Dice) -> Vec<Cell> {
    let mut heading = dice.pick(&Direction::ALL);
    let mut other = dice.pick(&[heading.turned_left(), heading.turned_right()]);
    let line_of =
        |cell: Cell, heading: Direction| if heading.is_horizontal() { cell.row } else { cell.column };
    let mut some_line = |heading: Direction| {
        let steps = shared.iter().flat_map(|way| way.windows(2));
        let alike = steps.filter(|two| two[0].toward(two[1]) == Some(heading));
        let lines: Vec<i32> = alike.map(|two| line_of(two[0], heading)).collect();
        if !lines.is_empty() && dice.chance(55) { dice.pick(&lines) } else { dice.between(2, level.rows - 1) }
    };
    let mut way = vec![gate(level.rows, heading, some_line(heading))];
    let lines: Vec<i32> = [other, heading, other, heading].map(&mut some_line).into();
    let mut turns = lines.into_iter().take(dice.pick(&[0, 1, 1, 2, 2, 3, 4])).peekable();
    loop {
        let next = way[way.len() - 1].step(heading);
        way.push(next);
        if !level.contains(next) {
            return way;
        }
        if turns.next_if_eq(&line_of(next, other)).is_some() {
            (heading, other) = (other, heading);
        }
    }
}

struct Streets {
    roads: Design,
    /// Each lane's entrance and exit.
    lanes: Vec<(Cell, Cell)>,
}

impl Streets {
    fn new(side: i32, dice: &mut Dice) -> Self {
        let mut streets = Self { roads: Design::default(), lanes: Vec::new() };
        for onward in [Direction::Left, Direction::Down] {
            let count = dice.between(2, 5).min(side / 5);
            for first in (0..count).map(|street| street * (side / count) + 2) {
                let line = first + dice.between(0, side / count - 4);
                if dice.chance(50) {
                    streets.add_lane(side, onward, line);
                    streets.add_lane(side, onward.opposite(), line + 1);
                } else {
                    streets.add_lane(side, dice.pick(&[onward, onward.opposite()]), line);
                }
            }
        }
        let cells: Vec<Cell> = streets.roads.roads.keys().copied().collect();
        for _ in 0..dice.between(0, 5) {
            streets.roads.roads.remove(&dice.pick(&cells));
        }
        streets
    }

    fn add_lane(&mut self, side: i32, heading: Direction, line: i32) {
        let entrance = gate(side, heading, line);
        for cell in (1..=side).map(|cells| entrance.moved(heading, cells)) {
            self.roads.roads.entry(cell).or_default().arrows.insert(heading);
        }
        self.lanes.push((entrance, entrance.moved(heading, side + 1)));
    }

    /// The ways to one exit from one entrance or two, or none if the streets don't lead there.
    fn some_ways(&self, level: &Level, dice: &mut Dice) -> Vec<Vec<Cell>> {
        let entrances: BTreeSet<Cell> =
            (0..dice.pick(&[1, 1, 2])).map(|_| dice.pick(&self.lanes).0).collect();
        let mut alone = Level::new("", level.rows, level.columns);
        alone.flows.push(flow(0, entrances.into_iter().collect(), dice.pick(&self.lanes).1));
        let routes = routes(&alone, &self.roads);
        let are_connected = routes.iter().all(Route::is_connected);
        routes.iter().filter(|_| are_connected).map(|route| route.with_gates(&alone)).collect()
    }
}
