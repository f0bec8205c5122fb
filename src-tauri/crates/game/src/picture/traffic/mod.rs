//! A traffic level's board, at rest or at a moment of a run.

mod controls;
mod gates;
mod roads;
mod run;

use std::collections::BTreeSet;

use greenwave_traffic::sim::{CarState, Lamp, Simulation};
use greenwave_traffic::{Cell, Design, Direction, Level};
pub use run::film;

use super::art::{self, Look};
use super::color::named;
use super::pen::{Area, Pen, Sheet, Size};
use super::scenery;
use super::shape::{Point, centre};
use crate::traffic::DesignView;

pub struct Board<'a> {
    level: &'a Level,
    design: DesignView,
    looks: Vec<Look>,
    gates: Vec<gates::Gate>,
    /// Everything up to the asphalt, which is the same in every picture.
    ground: Sheet,
}

impl<'a> Board<'a> {
    pub fn new(level: &'a Level, design: &Design, size: Size) -> Self {
        let (design, looks) = (DesignView::new(level, design), gates::looks(level));
        let gates = gates::find(level, &looks);
        let (right, bottom) = (level.columns as f32 + 0.5, level.rows as f32 + 0.5);
        let grid = Area { left: 0.5, top: 0.5, right, bottom };
        let mut ground = Sheet::new(gates::with_margins(grid, &gates), size);
        let pen = &mut ground.pen();
        art::plate(pen, grid, named("editable"), |pen| {
            art::cells(pen, grid);
            scenery::paint(pen, &level.obstacles, Cell::new(level.rows, level.columns));
        });
        roads::paint(pen, &design.lanes, &gates);
        roads::arrows(pen, &design.lanes);
        Self { level, design, looks, gates, ground }
    }

    /// As while building: with the routes, and a car of each colour at its entrance.
    pub fn at_rest(&self) -> Sheet {
        let mut sheet = self.ground.clone();
        let (pen, drawn) = (&mut sheet.pen(), &mut BTreeSet::new());
        for route in &self.design.routes {
            roads::route(pen, &route.cells, self.looks[route.flow], drawn);
        }
        self.gates.iter().for_each(|gate| gate.paint_waiting_cars(pen));
        self.paint_over_roads(pen, &[], &[], |_, _| {});
        sheet
    }

    fn during(&self, simulation: &Simulation) -> Sheet {
        let mut sheet = self.ground.clone();
        let lamps: Vec<Lamp> = simulation.lamps().map(|(_, lamp)| lamp).collect();
        let cars: Vec<CarState> = simulation.cars().collect();
        self.paint_over_roads(&mut sheet.pen(), &lamps, &cars, |pen, car| {
            let flow = simulation.routes()[car.route].flow;
            let pen = pen.at(position(car), car.facing.0.atan2(car.facing.1) as f32);
            art::car(pen.scaled(self.presence(car, flow)), self.looks[flow], car.braking);
        });
        sheet
    }

    /// How many things each frame draws besides its cars.
    fn fixtures(&self) -> usize {
        let bridges = self.design.lanes.iter().filter(|lane| lane.bridge).count();
        self.design.controls.len() + bridges + self.gates.len()
    }

    fn paint_over_roads(
        &self,
        pen: &mut Pen,
        lamps: &[Lamp],
        cars: &[CarState],
        paint_car: impl Fn(&mut Pen, &CarState),
    ) {
        let detailed = pen.shows_detail();
        let controls = self.design.controls.iter().enumerate().filter(|_| detailed);
        let controls = controls.map(|(index, control)| (control, lamps.get(index).copied()));
        for (control, lamp) in controls.clone() {
            controls::stop_line(pen.at(centre(control.cell), angle(control.facing)), control.sign, lamp);
        }
        cars.iter().filter(|car| !car.upper).for_each(|car| paint_car(pen, car));
        for lane in self.design.lanes.iter().filter(|lane| lane.bridge && detailed) {
            pen.at(centre(lane.cell), 0.0).stencil("bridge");
        }
        cars.iter().filter(|car| car.upper).for_each(|car| paint_car(pen, car));
        for (control, lamp) in controls {
            let [ahead, aside] =
                <[i8; 2]>::from(control.post).map(|hundredths| f32::from(hundredths) / 100.0);
            let pen = pen.at(offset(centre(control.cell), control.facing, ahead, aside), 0.0);
            controls::post(pen, control.sign, lamp);
        }
        self.gates.iter().for_each(|gate| gate.paint_flags(pen));
    }

    /// A car's size: it shrinks away over the last stretch before its flag.
    fn presence(&self, car: &CarState, flow: usize) -> f32 {
        let exit = self.level.flows[flow].exit;
        let is_coming_in = self.level.inward(exit).map(Direction::offset).is_some_and(|(down, right)| {
            car.facing.0 * f64::from(down) + car.facing.1 * f64::from(right) > 0.0
        });
        let ((x, y), flag) = (position(car), centre(exit));
        if is_coming_in { 1.0 } else { (0.3 + 1.4 * (x - flag.0).hypot(y - flag.1)).min(1.0) }
    }
}

fn position(car: &CarState) -> Point {
    (car.column as f32, car.row as f32)
}

/// The point `ahead` cells from a point in a direction, and `aside` cells to the right of that.
fn offset((x, y): Point, direction: Direction, ahead: f32, aside: f32) -> Point {
    let (down, right) = direction.offset();
    (x + right as f32 * ahead - down as f32 * aside, y + down as f32 * ahead + right as f32 * aside)
}

/// Clockwise from east.
fn angle(direction: Direction) -> f32 {
    let (down, right) = direction.offset();
    (down as f32).atan2(right as f32)
}
