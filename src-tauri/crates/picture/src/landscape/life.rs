//! The little that moves in a landscape. It moves only while traffic runs, and goes by the run's clock.

use std::f32::consts::{PI, TAU};

use greenwave_traffic::Cell;
use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::setting::{Landmark, LandmarkKind, Setting};
use serde::Serialize;
use ts_rs::TS;

use super::landmarks::{Fit, fit, label_bounds};
use super::{Cover, Terrain, depth_outside};
use crate::color::WHITE;
use crate::figure::{Figure, Sprite, drawing, variant};
use crate::geometry::{ORIGIN, Point, centre, rounded, scatter};
use crate::layer::Layer;
use crate::stamp::Stamp;

/// No life is further than this many cells from the grid.
const REACH: i32 = 3;
/// Each place is this share of the round ahead of the one before.
const STAGGER: f32 = 0.38;
/// Two of a kind are further apart than this.
const SPACING: f32 = 2.5;
/// On a larger grid, only about this many cells are looked at.
const MOST_CELLS: usize = 2000;
const POSES: u8 = 12;

/// A sprite that goes round and round through its poses, at each of some places.
#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct Life {
    sprite: Sprite,
    /// At even steps of time. The last is at the end of the round.
    poses: Vec<Pose>,
    seconds: f32,
    /// Each with the share of the round that it is ahead by.
    places: Vec<(Point, f32)>,
}

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[ts(rename = "LifePose")]
pub(crate) struct Pose {
    pub at: Point,
    pub angle: f32,
    pub size: f32,
    pub opacity: f32,
}

const STILL: Pose = Pose { at: ORIGIN, angle: 0.0, size: 1.0, opacity: 1.0 };

impl Life {
    /// `pose` is asked for shares of the round, from 0 to 1.
    fn new(figure: Figure, seconds: f32, places: Vec<Point>, pose: impl Fn(f32) -> Pose) -> Self {
        let short = |Pose { at: (x, y), angle, size, opacity }| Pose {
            at: (rounded(x), rounded(y)),
            angle: rounded(angle),
            size: rounded(size),
            opacity: rounded(opacity),
        };
        Self {
            sprite: figure.centred(),
            poses: (0..=POSES).map(|step| short(pose(f32::from(step) / f32::from(POSES)))).collect(),
            seconds,
            places: places
                .into_iter()
                .zip(0u8..)
                .map(|(at, it)| (at, rounded((f32::from(it) * STAGGER).fract())))
                .collect(),
        }
    }

    pub fn figure(&self) -> &Figure {
        &self.sprite.figure
    }

    /// Where each is on the board, this many seconds into a run.
    pub fn poses_at(&self, time: f32) -> impl Iterator<Item = Pose> {
        self.places.iter().map(move |&((x, y), ahead)| {
            let step = (time / self.seconds + ahead).fract() * f32::from(POSES);
            let (from, to) = (self.poses[step as usize], self.poses[(step as usize + 1).min(POSES.into())]);
            let mix = |from: f32, to: f32| from + (to - from) * step.fract();
            Pose {
                at: (x + mix(from.at.0, to.at.0), y + mix(from.at.1, to.at.1)),
                angle: mix(from.angle, to.angle),
                size: mix(from.size, to.size),
                opacity: mix(from.opacity, to.opacity),
            }
        })
    }

    /// As it is when a run begins. What comes and goes, such as smoke, isn't there until then.
    pub fn at_rest(&self) -> impl Iterator<Item = Stamp> {
        let is_solid = self.poses.iter().all(|pose| pose.opacity == 1.0);
        self.poses_at(0.0).filter(move |_| is_solid).map(|pose| {
            Stamp::single(
                Layer::Resting,
                self.figure().clone().placed(ORIGIN, pose.angle, pose.size),
                pose.at,
            )
        })
    }
}

fn swelling(share: f32) -> f32 {
    (share * PI).sin().max(0.0)
}

impl Terrain {
    /// The life on and around `grid`. People stay outside it, where nobody takes them for a level's walkers.
    pub fn life(&self, grid: Cells, setting: &Setting) -> Vec<Life> {
        let labels = Vec::from_iter(setting.labels.iter().map(|it| label_bounds(it, grid).grown(0.5)));
        let some = |most: usize, salt: u32, fits: &dyn Fn(Cell) -> bool| {
            let stride = 1 + (grid.rows() * grid.columns()) as usize / MOST_CELLS;
            let near =
                super::grown(grid, REACH).cells().step_by(stride).filter(|&cell| fits(cell)).map(centre);
            let mut places = Vec::from_iter(near);
            places.sort_by(|&one, &other| scatter(one, salt).total_cmp(&scatter(other, salt)));
            places.into_iter().fold(Vec::new(), |mut chosen: Vec<Point>, (x, y)| {
                let is_alone = || chosen.iter().all(|other| (other.0 - x).hypot(other.1 - y) > SPACING);
                if chosen.len() < most && is_alone() && !labels.iter().any(|label| label.contains((x, y))) {
                    chosen.push((x, y));
                }
                chosen
            })
        };
        let is_wet = |cell| self.stands(Cover::Water, cell);
        // Boats need open water, which a pond in the grid is not.
        let is_afloat = |cell: Cell| !grid.contains(cell) && super::grown(cell.into(), 1).cells().all(is_wet);
        let is_public = |cell| {
            depth_outside(grid, cell) > 0
                && [Cover::Square, Cover::Parasols, Cover::Flowers].iter().any(|&it| self.stands(it, cell))
        };
        let to_and_fro = |reach: f32, drop: f32| {
            move |share: f32| Pose { at: (reach * (share * TAU).sin(), drop), ..STILL }
        };

        let mut life = vec![
            Life::new(drawing("glitter"), 4.0, some(10, 1, &is_wet), |share| Pose {
                at: (0.2 * share - 0.1, 0.0),
                opacity: swelling(share),
                ..STILL
            }),
            Life::new(drawing("sailing-boat"), 23.0, some(2, 2, &is_afloat), to_and_fro(0.3, 0.0)),
            Life::new(
                drawing("ducks"),
                17.0,
                some(1, 3, &|cell| grid.contains(cell) && is_wet(cell)),
                to_and_fro(0.1, 0.0),
            ),
            Life::new(
                drawing("sheep"),
                29.0,
                some(3, 4, &|cell| self.stands(Cover::Pasture, cell)),
                to_and_fro(0.2, 0.2),
            ),
        ];
        life.extend((0..3).map(|coat| {
            Life::new(
                variant("strollers", coat, WHITE),
                11.0 + 3.0 * coat as f32,
                some(2, 5 + coat as u32, &is_public),
                to_and_fro(0.32, 0.3),
            )
        }));
        life.extend(setting.landmarks.iter().filter_map(life_of_landmark));
        life.retain(|it| !it.places.is_empty());
        life
    }
}

/// The drawings of these landmarks have their moving part at (0, 0).
pub(crate) fn life_of_landmark(landmark: &Landmark) -> Option<Life> {
    let Fit { origin, zoom, .. } = fit(landmark);
    let part = |name| drawing(name).placed(ORIGIN, 0.0, zoom);
    Some(match landmark.kind {
        LandmarkKind::Windmill => {
            Life::new(part("sails"), 9.0, vec![origin], |share| Pose { angle: 0.6 + share * TAU, ..STILL })
        }
        LandmarkKind::Fountain => Life::new(part("splash"), 2.6, vec![origin; 2], |share| Pose {
            size: 0.45 + 0.55 * share,
            opacity: swelling(share),
            ..STILL
        }),
        LandmarkKind::Factory | LandmarkKind::Ferry => {
            Life::new(part("smoke"), 5.0, vec![origin; 3], |share| Pose {
                at: (0.3 * zoom * share * share, -0.4 * zoom * share),
                size: 0.4 + 0.6 * share,
                opacity: swelling(share),
                ..STILL
            })
        }
        LandmarkKind::Lighthouse => Life::new(part("lantern"), 4.0, vec![origin], |share| Pose {
            opacity: swelling(share).powi(3),
            ..STILL
        }),
        _ => return None,
    })
}
