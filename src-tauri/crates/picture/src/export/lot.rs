//! A parking lot, at rest or with a vehicle on its way.

use std::f32::consts::FRAC_PI_2;

use greenwave_parking::{Lot, Move};

use super::canvas::{Canvas, Size};
use super::film::{self, Film, Gif, MOST_FRAMES, Progress};
use super::{Caption, GIF_SIZE};
use crate::color::Theme;
use crate::figure::drawing;
use crate::parking::{Layout, LotPicture};

/// How much of the road shows, in cells.
const ROAD_SHOWN: f32 = 2.1;
/// The frames of one move, where there is room for them all.
const FRAMES_A_MOVE: usize = 8;
/// The frames in which the winner drives out of the picture.
const DEPARTURE: usize = 14;

pub struct Board {
    layout: Layout,
    picture: LotPicture,
    ground: Canvas,
}

impl Board {
    pub fn new(lot: &Lot, size: Size, theme: Theme) -> Self {
        let layout = Layout::from(lot);
        let (picture, (_, outward)) = (layout.picture(), layout.gate());
        let margin = |side: greenwave_traffic::Direction| {
            if side.is_horizontal() || side == outward { ROAD_SHOWN } else { 0.8 }
        };
        let mut ground = Canvas::new(layout.cells().with_margins(margin), size, theme);
        ground.stamps(&picture.stamps, |_| 1.0);
        Self { layout, picture, ground }
    }

    pub fn at_rest(&self) -> Canvas {
        let mut canvas = self.after(&[], None);
        self.paint_barrier(&mut canvas, |_| 0.0);
        canvas
    }

    /// The lot after some moves, without its barrier and with one vehicle left out.
    fn after(&self, moves: &[Move], left_out: Option<usize>) -> Canvas {
        let mut canvas = self.ground.clone();
        for vehicle in (0..self.layout.vehicles.len()).filter(|&vehicle| Some(vehicle) != left_out) {
            self.paint_vehicle(&mut canvas, vehicle, slid(moves, vehicle));
        }
        canvas
    }

    /// Paints a vehicle `slid` cells from where it starts.
    fn paint_vehicle(&self, canvas: &mut Canvas, index: usize, slid: f32) {
        canvas.figure(&self.picture.vehicles[index].figure, self.layout.vehicles[index].middle(slid), 0.0);
    }

    /// The boom swings open over the last cell of the target's way to it.
    fn paint_barrier(&self, canvas: &mut Canvas, slid: impl Fn(usize) -> f32) {
        let (gate, outward) = self.layout.gate();
        let (down, right) = outward.offset();
        let targets = self.layout.vehicles.iter().enumerate().filter(|(_, vehicle)| vehicle.target);
        let openings = targets.map(|(index, vehicle)| {
            let (x, y) = vehicle.middle(slid(index));
            1.0 - ((gate.0 - x) * right as f32 + (gate.1 - y) * down as f32 - vehicle.length as f32 / 2.0)
        });
        let (barrier, opening) = (self.picture.barrier, openings.fold(0.0, f32::max).min(1.0));
        canvas.figure(&drawing("barrier"), barrier.hinge, barrier.angle + FRAC_PI_2 * opening);
    }
}

fn slid(moves: &[Move], vehicle: usize) -> f32 {
    moves.iter().filter(|step| step.vehicle == vehicle).map(|step| step.by as f32).sum()
}

pub fn film(lot: &Lot, moves: &[Move], theme: Theme, caption: &Caption, progress: Progress) -> Option<Gif> {
    let (board, mut end) = (Board::new(lot, GIF_SIZE, theme), lot.clone());
    let moves: Vec<Move> = moves.iter().copied().take_while(|&step| end.slide(step).is_ok()).collect();
    let winner = end.runner().filter(|_| end.is_won());
    let sliding = (moves.len() * FRAMES_A_MOVE).min(MOST_FRAMES as usize - DEPARTURE);
    let frames = sliding + if winner.is_some() { DEPARTURE } else { 1 };

    // The vehicles that stand still are painted once a move.
    let mut still: Option<(usize, Canvas)> = None;
    let frame = |index: usize| {
        let (made, moving, by) = if index < sliding {
            let (made, part) = (index * moves.len() / sliding, index * moves.len() % sliding);
            let time = (part as f32 / sliding as f32 / 0.8).min(1.0);
            (made, Some(moves[made].vehicle), moves[made].by as f32 * time * time * (3.0 - 2.0 * time))
        } else {
            let time = (index - sliding) as f32 / (DEPARTURE - 1) as f32;
            let way = winner.map_or(0.0, |it| lot.vehicles[it].length as f32) + ROAD_SHOWN + 0.2;
            (moves.len(), winner, lot.exit.side.sign() as f32 * way * time * time)
        };
        let slid = |vehicle| slid(&moves[..made], vehicle) + if Some(vehicle) == moving { by } else { 0.0 };
        still.take_if(|(of, _)| *of != made);
        let mut canvas = still.get_or_insert_with(|| (made, board.after(&moves[..made], moving))).1.clone();
        if let Some(vehicle) = moving {
            board.paint_vehicle(&mut canvas, vehicle, slid(vehicle));
        }
        board.paint_barrier(&mut canvas, slid);
        (canvas, (index + 1) as f32 / frames as f32)
    };
    film::encode(Film { cover: board.at_rest(), frames, frame, won: winner.is_some() }, caption, progress)
}
