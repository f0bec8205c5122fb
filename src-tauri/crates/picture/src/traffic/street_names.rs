//! The names of a real place's streets. Each lies on its street, and steps aside onto a plate when a road is built there.

use std::collections::BTreeSet;
use std::f32::consts::{FRAC_PI_2, PI};

use greenwave_traffic::lanes::Lane;
use greenwave_traffic::{Cell, Level};

use crate::color::Ink;
use crate::figure::{group, text};
use crate::geometry::{Area, ORIGIN, Point, cell_at};
use crate::landscape::landmarks::label_bounds;
use crate::landscape::streets::{STEP, along, distance, heading, moved};
use crate::layer::Layer;
use crate::lettering;
use crate::outline::rounded_box;
use crate::stamp::Stamp;

/// A name takes the first of these that fits: the size of its letters, and how far it may lie beside its street.
const FITS: [(f32, &[f32]); 4] = [(0.42, &[0.0]), (0.32, &[0.0]), (0.32, &ASIDE), (0.25, &ASIDE)];
const ASIDE: [f32; 7] = [0.0, -0.9, 0.9, -1.4, 1.4, -1.9, 1.9];
/// A name lies on a stretch that strays no further than this from a straight line.
const STRAIGHT: f32 = 0.3;
/// So many streets with names are looked at, since this is done for every edit.
const MOST_STREETS: usize = 48;

/// Where a name could lie.
#[derive(Clone, Copy)]
struct Spot {
    middle: Point,
    angle: f32,
    length: f32,
    size: f32,
    is_aside: bool,
}

pub(super) fn names(level: &Level, lanes: &[Lane]) -> Vec<Stamp> {
    let grid = super::grid(level);
    let named = level.setting.streets.iter().filter(|street| !street.name.is_empty());
    let traces = named.map(|street| {
        (
            &street.name,
            Vec::from_iter(along(street).into_iter().map(|it| it.0).filter(|&at| grid.contains(at))),
        )
    });
    let traces = Vec::from_iter(traces.filter(|(_, trace)| !trace.is_empty()).take(MOST_STREETS));
    if traces.is_empty() {
        return Vec::new();
    }
    let labels = level.setting.labels.iter().map(|label| label_bounds(label, super::cells(level)));
    let mut taken =
        BTreeSet::from_iter(lanes.iter().map(|lane| lane.cell).chain(labels.flat_map(cells_under)));
    taken.extend(level.setting.landmarks.iter().flat_map(|landmark| landmark.area.cells()));
    let (mut written, mut stamps) = (BTreeSet::new(), Vec::new());
    for &(name, _) in traces.iter().filter(|(name, _)| written.insert(*name)) {
        let (own, others): (Vec<_>, Vec<_>) = traces.iter().partition(|(other, _)| *other == name);
        let crossed =
            BTreeSet::from_iter(others.iter().flat_map(|(_, trace)| trace.iter().copied().map(cell_at)));
        // The numbers of the rulers stand just outside the grid.
        let is_free =
            |cell: Cell| level.contains(cell) && !taken.contains(&cell) && level.railway_at(cell).is_none();
        let best = |&(size, shifts): &(f32, &[f32])| {
            let steps = ((lettering::width(name, size) + size) / STEP).ceil() as usize;
            let stretches =
                own.iter().flat_map(|(_, trace)| trace.windows(steps + 1)).filter(|it| is_straight(it));
            let spots = stretches
                .flat_map(|stretch| shifts.iter().map(|&shift| (Spot::new(stretch, size, shift), shift)));
            // It keeps near its street and the grid's edge, and off houses and other streets.
            let fault = |(spot, shift): &(Spot, f32)| {
                let clutter =
                    spot.cells().filter(|&it| crossed.contains(&it) || !level.is_editable(it)).count();
                let (x, y) = spot.middle;
                let edge = (x - grid.left).min(grid.right - x).min(y - grid.top).min(grid.bottom - y);
                (100.0 * (0.3 * clutter as f32 + 3.0 * shift.abs() + (edge - spot.length / 2.0 - 0.6).abs()))
                    as u32
            };
            spots.filter(|(spot, _)| spot.cells().all(is_free)).min_by_key(fault).map(|(spot, _)| spot)
        };
        if let Some(spot) = FITS.iter().find_map(best) {
            taken.extend(spot.cells());
            stamps.push(spot.stamp(name));
        }
    }
    stamps
}

impl Spot {
    fn new(stretch: &[Point], size: f32, shift: f32) -> Self {
        let (first, last) = (stretch[0], stretch[stretch.len() - 1]);
        // Upright names are read from the bottom up.
        let angle = (heading(first, last) + 0.6 * PI).rem_euclid(PI) - 0.6 * PI;
        let middle = moved(((first.0 + last.0) / 2.0, (first.1 + last.1) / 2.0), angle + FRAC_PI_2, shift);
        Self { middle, angle, length: distance(first, last), size, is_aside: shift != 0.0 }
    }

    /// Those under its two long edges, some of them more than once.
    fn cells(self) -> impl Iterator<Item = Cell> {
        let steps = (2.0 * self.length).ceil() as u16;
        (0..=steps).flat_map(move |step| {
            let at = moved(self.middle, self.angle, self.length * (f32::from(step) / f32::from(steps) - 0.5));
            [-0.7, 0.7].map(|across| cell_at(moved(at, self.angle + FRAC_PI_2, across * self.size)))
        })
    }

    fn stamp(self, name: &str) -> Stamp {
        let plate = self
            .is_aside
            .then(|| rounded_box(ORIGIN, self.length, 1.45 * self.size, 0.08).fill(Ink::Named("signboard")));
        let words = text(name, self.size, Ink::Named("oldStreetName"));
        Stamp::single(
            Layer::StreetNames,
            group(plate.into_iter().chain([words])).turned(self.angle),
            self.middle,
        )
    }
}

fn is_straight(stretch: &[Point]) -> bool {
    let (first, last, gaps) = (stretch[0], stretch[stretch.len() - 1], stretch.len() as f32 - 1.0);
    let (way, length) = (heading(first, last), distance(first, last));
    let is_near = |(&at, step): (&Point, u16)| {
        distance(at, moved(first, way, length * f32::from(step) / gaps)) < STRAIGHT
    };
    (length - gaps * STEP).abs() < STRAIGHT && stretch.iter().zip(0..).all(is_near)
}

fn cells_under(area: Area) -> impl Iterator<Item = Cell> {
    greenwave_traffic::area::Area::between(cell_at((area.left, area.top)), cell_at((area.right, area.bottom)))
        .cells()
}

#[test]
fn a_name_is_written_once_never_upside_down_and_never_under_a_road() {
    use greenwave_traffic::setting::{Street, StreetKind};

    use crate::figure::Figure;
    let street = |name, points: [[f64; 2]; 2]| Street::new(StreetKind::Road, name, 1.0, points.into());
    let mut level = Level::new("", 12, 12);
    level.setting.streets = vec![
        street("High Street", [[6.0, 12.0], [6.0, 6.0]]),
        street("High Street", [[6.0, 6.0], [6.0, 1.0]]),
        street("Mill Lane", [[1.0, 6.0], [12.0, 6.0]]),
        street("Far Too Short Close", [[2.0, 1.0], [2.0, 2.0]]),
    ];
    let written = |level: &Level| {
        let lanes = greenwave_traffic::lanes::lanes(level, &level.blank_design());
        let place = |stamp: Stamp| {
            let Figure::Placed { angle, .. } = stamp.figures[0].1 else { panic!("a name is turned") };
            (angle.to_degrees().round() as i32, cell_at(stamp.places_in(super::grid(level))[0]))
        };
        Vec::from_iter(names(level, &lanes).into_iter().map(place))
    };
    assert!(matches!(written(&level)[..], [(0, Cell { row: 6, .. }), (-90, Cell { column: 6, .. })]));
    level.prebuilt.extend((1..=12).map(|column| (Cell::new(6, column), Default::default())));
    assert!(matches!(written(&level)[..], [(0, Cell { row: 5 | 7, .. }), (-90, Cell { column: 6, .. })]));
}
