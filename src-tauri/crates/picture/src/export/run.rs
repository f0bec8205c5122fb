//! A traffic level, at rest or at the moments of a run that a GIF shows.

use greenwave_traffic::analysis::{Recording, Survey};
use greenwave_traffic::sim::{Lamp, Simulation};
use greenwave_traffic::time::{TICKS_PER_SECOND, seconds};
use greenwave_traffic::{Design, Direction, Level, Ticks};

use super::canvas::{Canvas, Size};
use super::film::{self, Film, Gif, MOST_FRAMES, Progress};
use super::{Caption, GIF_SIZE};
use crate::color::Theme;
use crate::figure::{Sprite, drawing, group};
use crate::geometry::{Area, angle, centre};
use crate::landscape::Life;
use crate::layer::Plane;
use crate::stamp::Stamp;
use crate::traffic::controls::{light, lit_line};
use crate::traffic::gates::{self, Gate};
use crate::traffic::{
    self, CarLook, Control, DesignPicture, LevelPicture, Mover, Movers, Part, SMALLEST_CAR,
};

/// Until then every car is still too far out to be in the picture.
const FIRST_TICK: Ticks = 2 * TICKS_PER_SECOND;
/// With more ticks than this between frames, the eye can no longer follow a car.
const LONGEST_STEP: Ticks = 3;
/// The cars, signs, lights, bridges and gates of all frames together. A crowded board gets fewer frames.
const MOST_DRAWINGS: f64 = 60_000.0;
const FEWEST_FRAMES: u32 = 12;

pub struct Board<'a> {
    level: &'a Level,
    theme: Theme,
    shown: Area,
    life: Vec<Life>,
    stamps: Vec<Stamp>,
    looks: Vec<CarLook>,
    walkers: Vec<Sprite>,
    movers: Movers,
    controls: Vec<Control>,
    decks: Vec<Area>,
    /// How many things each frame draws besides its cars.
    fixtures: usize,
}

impl<'a> Board<'a> {
    pub fn new(level: &'a Level, design: &Design, theme: Theme) -> Self {
        let survey = Survey::new(level, design);
        let LevelPicture { mut stamps, gates, looks, walkers, life, bounds, .. } = LevelPicture::new(level);
        let DesignPicture { stamps: built, controls } = DesignPicture::new(level, design, &survey);
        stamps.extend(built);
        let bridges = survey.lanes.iter().filter(|lane| lane.bridge);
        let decks: Vec<_> = bridges.map(|lane| Area::around(centre(lane.cell), 1.0, 1.0)).collect();
        let shown = traffic::grid(level)
            .with_margins(|side| gates::widest(&gates, side, margin).max(1.5))
            .union(bounds);
        let fixtures =
            controls.len() + decks.len() + gates.iter().map(|gate| gate.leaving.len().max(1)).sum::<usize>();
        Self {
            level,
            theme,
            shown,
            life,
            stamps,
            looks,
            walkers,
            movers: Movers::new(level, design),
            controls,
            decks,
            fixtures,
        }
    }

    /// As while building: with the routes, and a car of each colour at its entrance.
    pub fn at_rest(&self, size: Size) -> Canvas {
        let mut canvas = Canvas::new(self.shown, size, self.theme);
        canvas.stamps(&self.stamps, |rule| f32::from(rule.plane != Plane::Overhead));
        self.paint_overhead(&mut canvas, &[]);
        canvas
    }

    /// What is the same in every frame of a run.
    fn without_traffic(&self) -> Canvas {
        let mut canvas = Canvas::new(self.shown, GIF_SIZE, self.theme);
        canvas.stamps(&self.stamps, |rule| {
            if matches!(rule.plane, Plane::Ground | Plane::Surface) { rule.in_run } else { 0.0 }
        });
        canvas
    }

    fn during(&self, without_traffic: &Canvas, simulation: &Simulation) -> Canvas {
        let mut canvas = without_traffic.clone();
        for life in &self.life {
            for pose in life.poses_at(seconds(simulation.time()) as f32) {
                canvas.faded_figure(life.figure(), pose.at, pose.angle, pose.size, pose.opacity);
            }
        }
        let lamps: Vec<Lamp> = simulation.lamps().map(|(_, lamp)| lamp).collect();
        for (control, &lamp) in self.controls.iter().zip(&lamps) {
            canvas.figure(&lit_line(lamp), centre(control.cell), angle(control.facing));
        }
        let (upper, lower): (Vec<Mover>, _) = self.movers.at(simulation).into_iter().partition(|it| it.upper);
        lower.iter().for_each(|mover| self.paint_mover(&mut canvas, mover, simulation));
        self.decks.iter().for_each(|&deck| canvas.raise(without_traffic, deck));
        upper.iter().for_each(|mover| self.paint_mover(&mut canvas, mover, simulation));
        self.paint_overhead(&mut canvas, &lamps);
        canvas
    }

    fn paint_overhead(&self, canvas: &mut Canvas, lamps: &[Lamp]) {
        for (index, control) in self.controls.iter().enumerate().filter(|(_, it)| it.sign.is_none()) {
            canvas.figure(&light(lamps.get(index).copied()), control.post(), 0.0);
        }
        canvas.stamps(&self.stamps, |rule| f32::from(rule.plane == Plane::Overhead));
    }

    fn paint_mover(&self, canvas: &mut Canvas, mover: &Mover, simulation: &Simulation) {
        let sprite = if mover.part == Part::Walker {
            Some(self.walkers[mover.index].clone())
        } else {
            traffic::fixture(mover.part)
        };
        match sprite {
            Some(sprite) => canvas.figure(&sprite.figure, mover.at, mover.angle),
            None => self.paint_car(canvas, mover, simulation.routes()[mover.index].flow),
        }
    }

    fn paint_car(&self, canvas: &mut Canvas, car: &Mover, flow: usize) {
        let (look, is_back) = (&self.looks[flow], car.part == Part::Back);
        let body =
            look.halves.as_ref().map_or(&look.car, |halves| &halves[usize::from(is_back)]).figure.clone();
        let has_lamps = car.braking && is_back == look.halves.is_some();
        let beams = (self.theme == Theme::Dark && !is_back).then(|| drawing("headlight-beams"));
        let figure = group(beams.into_iter().chain([body]).chain(has_lamps.then(|| drawing("brake-lights"))));
        let presence = self.presence(car, flow);
        let size = (0.6 + 0.4 * presence) * (SMALLEST_CAR / canvas.scale()).max(1.0);
        canvas.faded_figure(&figure, car.at, car.angle, size, presence);
    }

    /// From 1 down to 0 over the last stretch before the car's flag. A back half goes when its front does.
    fn presence(&self, car: &Mover, flow: usize) -> f32 {
        let (exit, (down, right)) = (self.level.flows[flow].exit, car.angle.sin_cos());
        let inward = self.level.inward(exit).map(Direction::offset);
        let is_coming_in = inward.is_some_and(|way| down * way.0 as f32 + right * way.1 as f32 > 0.001);
        let ahead = if car.part == Part::Back { 1.0 } else { 0.0 };
        let ((x, y), flag) = ((car.at.0 + ahead * right, car.at.1 + ahead * down), centre(exit));
        if is_coming_in { 1.0 } else { ((x - flag.0).hypot(y - flag.1) / 0.5).min(1.0) }
    }
}

/// The room beside the grid for a gate's flags, or for its cars to be seen coming.
fn margin(gate: &Gate) -> f32 {
    let flags =
        if gate.inward == Some(Direction::Down) { gate.leaving.len().min(4) as f32 * 0.25 } else { 0.0 };
    if gate.entering.is_empty() { 1.4 + flags } else { gate.reach() + 0.65 }
}

pub fn film(board: &Board, recording: &Recording, caption: &Caption, progress: Progress) -> Option<Gif> {
    let report = &recording.report;
    let crowd = report.vehicle_seconds / report.time.max(1.0) + board.fixtures as f64;
    let ticks = moments(recording.length, ((MOST_DRAWINGS / crowd) as u32).clamp(FEWEST_FRAMES, MOST_FRAMES));

    let (without_traffic, mut cursor) = (board.without_traffic(), None);
    let frame = |index: usize| {
        let simulation = recording.seek(cursor.take(), ticks[index]);
        let mut canvas = board.during(&without_traffic, &simulation);
        let culprit = report.failure.as_ref().filter(|_| ticks[index] == recording.length);
        if let Some(car) = culprit.and_then(|failure| {
            board.movers.at(&simulation).into_iter().find(|it| it.id == failure.car.0 as i32)
        }) {
            canvas.figure(&drawing("culprit"), car.at, 0.0);
        }
        cursor = Some(simulation);
        (canvas, ticks[index] as f32 / recording.length.max(1) as f32)
    };
    let film = Film { cover: board.at_rest(GIF_SIZE), frames: ticks.len(), frame, won: report.is_won() };
    film::encode(film, caption, progress)
}

/// At most `most` ticks, of which the last is `end`. A run too long to speed up loses its middle.
fn moments(end: Ticks, most: u32) -> Vec<Ticks> {
    let length = end.saturating_sub(FIRST_TICK);
    let step = length.div_ceil(most - 1).clamp(1, LONGEST_STEP);
    let count = (length.div_ceil(step) + 1).min(most);
    let tick = |frame: u32| match frame < count * 2 / 3 {
        true => FIRST_TICK + frame * step,
        false => end - (count - 1 - frame) * step,
    };
    (0..count).map(tick).collect()
}

#[test]
fn moments_run_forwards_to_the_end() {
    for end in (0..2500).chain([864_000]) {
        for most in [FEWEST_FRAMES, 100, MOST_FRAMES] {
            let ticks = moments(end, most);
            assert!(ticks.len() <= most as usize && ticks.last() == Some(&end), "{end} in {most}");
            assert!(ticks.is_sorted_by(|one, next| one < next), "{end} in {most}");
            let cuts = ticks.windows(2).filter(|pair| pair[1] - pair[0] > LONGEST_STEP).count();
            assert_eq!(cuts, usize::from(end > FIRST_TICK + (most - 1) * LONGEST_STEP), "{end} in {most}");
        }
    }
}
