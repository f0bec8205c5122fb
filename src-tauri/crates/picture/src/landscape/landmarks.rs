//! Landmarks and labels.

use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::setting::{Label, Landmark, LandmarkKind};

use super::{Look, Plot, Terrain};
use crate::color::Ink;
use crate::figure::{group, text, variant};
use crate::geometry::{Area, ORIGIN, Point};
use crate::layer::Layer;
use crate::lettering;
use crate::outline::rounded_box;
use crate::sheets;
use crate::stamp::Stamp;

const MOST_ZOOM: f32 = 1.9;
/// Between a drawing and the edge of its cells.
const MARGIN: f32 = 0.05;
/// Stronger than the roofs of the houses around it.
const ROOF: Ink = Ink::Named("landmarkRoof");

/// Which of a landmark's drawings fills its cells best, and where and how large it is drawn.
pub(super) struct Fit {
    pub child: usize,
    pub origin: Point,
    pub zoom: f32,
}

pub(super) fn fit(landmark: &Landmark) -> Fit {
    let (room, drawing) = (Area::of_cells(landmark.area).grown(-MARGIN), sheets::find(landmark.kind.word()));
    let fits = (0..drawing.children.len()).map(|child| {
        let bounds = drawing.child_bounds(child);
        let zoom = (room.width() / bounds.width()).min(room.height() / bounds.height()).min(MOST_ZOOM);
        let ((x, y), (right, down)) = (room.centre(), bounds.centre());
        // A drawing that has to be scaled no longer matches the houses beside it.
        let merit = bounds.width() * bounds.height() * zoom * zoom * zoom.min(1.0 / zoom).sqrt();
        (merit, Fit { child, origin: (x - zoom * right, y - zoom * down), zoom })
    });
    fits.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a drawing has a child").1
}

/// What a landmark stands on. Those that have none stand in what covers their cells.
fn grounds(kind: LandmarkKind, look: &Look) -> Option<Ink> {
    use LandmarkKind::{Castle, Church, Factory, Farm, Ferry, Lighthouse, Quarry, Sawmill, Windmill};
    match kind {
        Ferry | Lighthouse => None,
        Castle | Church | Farm | Windmill => Some(look.shade),
        Factory | Quarry | Sawmill => Some(Ink::Named("gravel")),
        _ => Some(Ink::Named("path")),
    }
}

impl Terrain {
    /// Clears a landmark's cells. A ferry needs water there, and a lighthouse keeps any that it finds.
    pub fn make_room(&mut self, landmark: &Landmark) {
        for cell in landmark.area.cells() {
            match landmark.kind {
                LandmarkKind::Ferry => self.set(cell, Some(super::Cover::Water)),
                LandmarkKind::Lighthouse => {}
                _ => self.change(cell, |plot| *plot = Plot::default()),
            }
            self.make_way(cell);
        }
    }
}

pub(crate) fn landmark(landmark: &Landmark, look: &Look) -> Stamp {
    let (room, Fit { child, origin, zoom }) = (Area::of_cells(landmark.area), fit(landmark));
    // Scenery is painted from the top down, by the places of its stamps.
    let place = (room.centre().0, room.bottom - 0.5);
    let from_place = |(x, y): Point| (x - place.0, y - place.1);
    let plot = |ink| {
        rounded_box(from_place(room.centre()), room.width() - 0.12, room.height() - 0.12, 0.2).fill(ink)
    };
    let building = variant(landmark.kind.word(), child, ROOF).placed(from_place(origin), 0.0, zoom);
    let figures = grounds(landmark.kind, look).map(|ink| (Layer::Plots, plot(ink)));
    let from_afar = (Layer::PlainScenery, plot(look.roofs[0]));
    Stamp::new(figures.into_iter().chain([(Layer::Scenery, building), from_afar]), vec![place])
}

/// On a wide grid, whose cells are shown smaller, it is larger.
fn label_size(grid: Cells) -> f32 {
    (0.015 * grid.columns() as f32).clamp(0.21, 0.3)
}

pub(crate) fn label_bounds(label: &Label, grid: Cells) -> Area {
    let size = label_size(grid);
    Area::around(
        (label.column as f32, label.row as f32),
        lettering::width(&label.text, size) + size,
        1.5 * size,
    )
}

pub(crate) fn label(label: &Label, grid: Cells) -> Stamp {
    let bounds = label_bounds(label, grid);
    let board = |at| rounded_box(at, bounds.width(), bounds.height(), 0.08);
    let words = group([
        board((0.015, 0.03)).fill(Ink::Named("softShadow")),
        board(ORIGIN).fill(Ink::Named("signboard")),
        text(&label.text, label_size(grid), Ink::Named("label")),
    ]);
    Stamp::single(Layer::Labels, words, (label.column as f32, label.row as f32))
}

#[test]
fn every_landmark_keeps_to_its_cells_and_fills_them_one_way() {
    use greenwave_traffic::Cell;
    for (&kind, (rows, columns)) in LandmarkKind::ALL
        .iter()
        .flat_map(|kind| [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 4)].map(|size| (kind, size)))
    {
        let it = Landmark::new(kind, [Cell::new(1, 1), Cell::new(rows, columns)].into());
        let Fit { child, zoom, .. } = fit(&it);
        let bounds = sheets::find(kind.word()).child_bounds(child);
        let share = (zoom * bounds.width() / columns as f32).max(zoom * bounds.height() / rows as f32);
        assert!((0.55..1.0).contains(&share), "{kind:?} on {rows}×{columns} fills {share}");
    }
}
