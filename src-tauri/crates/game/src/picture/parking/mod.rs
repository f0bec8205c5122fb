//! A parking lot, at rest or with a vehicle on its way.

mod ground;
mod vehicles;

use greenwave_parking::{Axis, Lot, Move};

use super::film::{self, Film, MOST_FRAMES};
use super::pen::{Pen, Sheet, Size};
use super::{Animation, GIF_SIZE, Watch};
use crate::parking::{LotView, Session};

/// The frames of one move, where there is room for them all.
const FRAMES_A_MOVE: usize = 8;
/// The frames in which the winner drives out of the picture.
const DEPARTURE: usize = 14;

pub struct Board {
    lot: LotView,
    ground: Sheet,
}

impl Board {
    pub fn new(lot: &Lot, size: Size) -> Self {
        let lot = Session::new(lot.clone()).view();
        Self { ground: ground::paint(&lot, size), lot }
    }

    pub fn at_rest(&self) -> Sheet {
        self.after(&[], None)
    }

    /// The lot after some moves, with one vehicle left out.
    fn after(&self, moves: &[Move], left_out: Option<usize>) -> Sheet {
        let mut sheet = self.ground.clone();
        for vehicle in (0..self.lot.vehicles.len()).filter(|&vehicle| Some(vehicle) != left_out) {
            self.paint_vehicle(&mut sheet.pen(), vehicle, slid(moves, vehicle));
        }
        sheet
    }

    /// Paints a vehicle `slid` cells from where it starts.
    fn paint_vehicle(&self, pen: &mut Pen, index: usize, slid: f32) {
        let (vehicle, exit) = (&self.lot.vehicles[index], self.lot.exit.side);
        let (x, y) = (vehicle.at.column as f32, vehicle.at.row as f32);
        let along = slid + (vehicle.length - 1) as f32 / 2.0;
        let middle = if vehicle.axis == Axis::Horizontal { (x + along, y) } else { (x, y + along) };
        // A target faces the exit. The others were parked either way round.
        let parked = if vehicle.name.starts_with(|first| u32::from(first) % 2 == 0) { 1 } else { -1 };
        let facing =
            if vehicle.target && vehicle.axis == exit.axis() { exit } else { vehicle.axis.heading(parked) };
        vehicles::paint(pen.at(middle, 0.0), vehicle, ground::angle(facing));
    }
}

fn slid(moves: &[Move], vehicle: usize) -> f32 {
    moves.iter().filter(|step| step.vehicle == vehicle).map(|step| step.by as f32).sum()
}

pub fn film(lot: &Lot, moves: &[Move], watch: Watch) -> Option<Animation> {
    let (board, mut end) = (Board::new(lot, GIF_SIZE), lot.clone());
    let moves: Vec<Move> = moves.iter().copied().take_while(|&step| end.slide(step).is_ok()).collect();
    let winner = end.runner().filter(|_| end.is_won());
    let sliding = (moves.len() * FRAMES_A_MOVE).min(MOST_FRAMES as usize - DEPARTURE);
    let frames = sliding + if winner.is_some() { DEPARTURE } else { 1 };

    // The vehicles that stand still are painted once a move.
    let mut still: Option<(usize, Sheet)> = None;
    let frame = |index: usize| {
        let (made, moving, by) = if index < sliding {
            let (made, part) = (index * moves.len() / sliding, index * moves.len() % sliding);
            let time = (part as f32 / sliding as f32 / 0.8).min(1.0);
            (made, Some(moves[made].vehicle), moves[made].by as f32 * time * time * (3.0 - 2.0 * time))
        } else {
            let time = (index - sliding) as f32 / (DEPARTURE - 1) as f32;
            let way = winner.map_or(0.0, |it| lot.vehicles[it].length as f32) + ground::ROAD_SHOWN + 0.2;
            (moves.len(), winner, lot.exit.side.sign() as f32 * way * time * time)
        };
        still.take_if(|(of, _)| *of != made);
        let mut sheet = still.get_or_insert_with(|| (made, board.after(&moves[..made], moving))).1.clone();
        if let Some(vehicle) = moving {
            board.paint_vehicle(&mut sheet.pen(), vehicle, slid(&moves[..made], vehicle) + by);
        }
        (sheet, (index + 1) as f32 / frames as f32)
    };
    film::shoot(Film { cover: board.at_rest(), frames, frame, won: winner.is_some() }, watch)
}
