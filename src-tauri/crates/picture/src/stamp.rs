//! Figures with their places. A board has few kinds of cell, so even the largest is a short list of stamps.

use std::hash::{Hash, Hasher};

use fnv::FnvHashMap;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::figure::Figure;
use crate::geometry::{Area, Point};
use crate::layer::Layer;

/// The same figures at each of some places.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Stamp {
    pub(crate) figures: Vec<(Layer, Figure)>,
    /// Of the figures at (0, 0), for leaving out the places that are out of sight.
    pub(crate) bounds: Area,
    #[serde(serialize_with = "briefly")]
    #[ts(as = "Vec<Point>")]
    places: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    repeat: Option<Repeat>,
}

/// Makes each place the top left of a lattice of places.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub(crate) struct Repeat {
    /// How many there are from left to right, and from top to bottom.
    pub times: (u32, u32),
    pub step: Point,
    /// None is in here.
    pub except: Option<Area>,
}

/// Stamps that are shown whole and at rest, as a thumbnail is.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Picture {
    /// The part that has to be in view.
    pub(crate) bounds: Area,
    pub(crate) stamps: Vec<Stamp>,
}

impl Stamp {
    pub(crate) fn new(figures: impl IntoIterator<Item = (Layer, Figure)>, places: Vec<Point>) -> Self {
        let is_blank =
            |figure: &Figure| matches!(figure, Figure::Shape { outline, .. } if outline.is_empty());
        let figures: Vec<_> = figures.into_iter().filter(|(_, figure)| !is_blank(figure)).collect();
        let bounds = figures.iter().map(|(_, figure)| figure.bounds()).reduce(Area::union);
        Self { figures, bounds: bounds.unwrap_or_default(), places, repeat: None }
    }

    pub(crate) fn single(layer: Layer, figure: Figure, place: Point) -> Self {
        Self::new([(layer, figure)], vec![place])
    }

    pub(crate) fn repeated(self, times: (u32, u32), step: Point) -> Self {
        Self { repeat: Some(Repeat { times, step, except: None }), ..self }
    }

    /// Keeps the repetitions out of an area.
    pub(crate) fn except_in(self, area: Area) -> Self {
        Self { repeat: self.repeat.map(|repeat| Repeat { except: Some(area), ..repeat }), ..self }
    }

    /// A stamp for each kind of thing, in the order in which the kinds first occur.
    pub(crate) fn by_kind<Kind: Copy + Eq + Hash, Figures: IntoIterator<Item = (Layer, Figure)>>(
        things: impl IntoIterator<Item = (Kind, Point)>,
        figures: impl Fn(Kind) -> Figures,
    ) -> Vec<Self> {
        let (mut stamps, mut indices) = (Vec::new(), FnvHashMap::default());
        for (kind, place) in things {
            let index = *indices.entry(kind).or_insert_with(|| {
                stamps.push(Self::new(figures(kind), Vec::new()));
                stamps.len() - 1
            });
            stamps[index].places.push(place);
        }
        stamps
    }

    /// The places at which some of it may show in an area.
    pub(crate) fn places_in(&self, visible: Area) -> Vec<Point> {
        let near = Area {
            left: visible.left - self.bounds.right,
            top: visible.top - self.bounds.bottom,
            right: visible.right - self.bounds.left,
            bottom: visible.bottom - self.bounds.top,
        };
        let Some(Repeat { times, step, except }) = self.repeat else {
            return self.places.iter().copied().filter(|&place| near.contains(place)).collect();
        };
        let steps = |first: f32, step: f32, times: u32, from: f32, to: f32| {
            (0..times).map(move |time| first + time as f32 * step).filter(move |&at| from < at && at < to)
        };
        let lattice = |&(x, y): &Point| {
            steps(y, step.1, times.1, near.top, near.bottom)
                .flat_map(move |y| steps(x, step.0, times.0, near.left, near.right).map(move |x| (x, y)))
        };
        let is_allowed = |&place: &Point| !except.is_some_and(|area| area.contains(place));
        self.places.iter().flat_map(lattice).filter(is_allowed).collect()
    }
}

/// No length is NaN.
impl Eq for Stamp {}

/// Enough to tell the stamps of a board apart, without reading all their places.
impl Hash for Stamp {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let first = self.places.first().copied().unwrap_or_default();
        let Area { left, top, right, bottom } = self.bounds;
        ([first.0, first.1, left, top, right, bottom].map(f32::to_bits), self.places.len()).hash(state);
    }
}

/// Most places are the centres of cells, and whole numbers are shorter and quicker to write.
fn briefly<S: Serializer>(places: &[Point], serializer: S) -> Result<S::Ok, S::Error> {
    let whole = |&(x, y): &Point| (x as i32, y as i32);
    let is_whole = |place: &Point| (whole(place).0 as f32, whole(place).1 as f32) == *place;
    if places.iter().all(is_whole) {
        serializer.collect_seq(places.iter().map(whole))
    } else {
        serializer.collect_seq(places)
    }
}

#[test]
fn only_the_places_in_sight_are_painted() {
    let square = || [(Layer::Bays, Figure::Square { ink: crate::color::WHITE })];
    let visible = Area { left: 2.4, top: 0.0, right: 6.4, bottom: 1.0 };
    let row = Stamp::new(square(), (0..9).map(|x| (x as f32, 0.0)).collect());
    assert_eq!(row.places_in(visible), [2.0, 3.0, 4.0, 5.0, 6.0].map(|x| (x, 0.0)));

    let lattice = Stamp::new(square(), vec![(0.0, 0.0)]).repeated((100, 100), (2.0, 2.0));
    let with_gap = lattice.except_in(Area::around((4.0, 0.0), 1.0, 1.0));
    assert_eq!(with_gap.places_in(visible), [(2.0, 0.0), (6.0, 0.0)]);
}
