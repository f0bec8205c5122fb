//! Painting in cell units on a sheet of pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Rect, Stroke, StrokeDash, Transform};

use super::color::{Color, named};
use super::shape::{Point, Shape};

/// Below this many pixels a cell, things are painted as plain squares.
const DETAIL: f32 = 13.0;

/// A part of the board, in cells.
#[derive(Debug, Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }
}

/// The most pixels for a cell, and for the longer side of a picture.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub cell: f32,
    pub side: f32,
}

/// A picture of an [`Area`].
#[derive(Clone)]
pub struct Sheet {
    pub pixmap: Pixmap,
    transform: Transform,
}

impl Sheet {
    /// An empty table. Cell borders fall between pixels, so that no seam shows between two cells.
    pub fn new(area: Area, size: Size) -> Self {
        let scale = (size.side / area.width().max(area.height())).min(size.cell).floor();
        let [width, height] = [area.width(), area.height()].map(|cells| (cells * scale) as u32);
        let mut pixmap =
            Pixmap::new(width, height).expect("a board has a cell, and fewer than a side has pixels");
        let [red, green, blue, alpha] = named("table").0;
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
        let [x, y] = [area.left, area.top].map(|edge| ((0.5 - edge) * scale).round() - 0.5 * scale);
        Self { pixmap, transform: Transform::from_row(scale, 0.0, 0.0, scale, x, y) }
    }

    pub fn pen(&mut self) -> Pen<'_> {
        Pen { pixel: 1.0 / self.transform.sx, pixmap: &mut self.pixmap, transform: self.transform }
    }

    /// A pen that counts in pixels from the top left, for what is not part of the board.
    pub fn overlay(&mut self) -> Pen<'_> {
        Pen { pixel: 1.0, pixmap: &mut self.pixmap, transform: Transform::identity() }
    }
}

pub struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
    /// One pixel, in cells.
    pub pixel: f32,
}

impl Pen<'_> {
    pub fn shows_detail(&self) -> bool {
        self.pixel < 1.0 / DETAIL
    }

    /// A pen with (0, 0) moved to a point, and east turned to `angle`.
    pub fn at(&mut self, (x, y): Point, angle: f32) -> Pen<'_> {
        self.transformed(Transform::from_translate(x, y).pre_rotate(angle.to_degrees()))
    }

    pub fn transformed(&mut self, inner: Transform) -> Pen<'_> {
        Pen { pixmap: self.pixmap, transform: self.transform.pre_concat(inner), pixel: self.pixel }
    }

    pub fn scaled(self, size: f32) -> Self {
        Self { transform: self.transform.pre_scale(size, size), ..self }
    }

    pub fn fill(&mut self, shape: &Shape, color: Color) {
        if let Some(path) = shape.path() {
            self.pixmap.fill_path(&path, &paint(color), FillRule::Winding, self.transform, None);
        }
    }

    /// A square of whole pixels around a point: far quicker than [`Self::fill`].
    pub fn square(&mut self, (x, y): Point, side: f32, color: Color) {
        let square = Rect::from_xywh(x - side / 2.0, y - side / 2.0, side, side);
        if let Some(square) = square.and_then(|square| square.transform(self.transform)) {
            let paint = Paint { anti_alias: false, ..paint(color) };
            self.pixmap.fill_rect(square, &paint, Transform::identity(), None);
        }
    }

    /// A line with round ends.
    pub fn stroke(&mut self, shape: &Shape, color: Color, width: f32) {
        self.trace(shape, color, Stroke { width, line_cap: LineCap::Round, ..Stroke::default() });
    }

    /// A line with ends that are cut off square.
    pub fn band(&mut self, shape: &Shape, color: Color, width: f32) {
        self.trace(shape, color, Stroke { width, ..Stroke::default() });
    }

    /// A [`Self::band`] in dashes and gaps of the same length, which begins halfway through a dash.
    pub fn dashes(&mut self, shape: &Shape, color: Color, width: f32, length: f32) {
        let dash = StrokeDash::new(vec![length; 2], length / 2.0);
        self.trace(shape, color, Stroke { width, dash, ..Stroke::default() });
    }

    /// Fills a shape inside a rim, of which the outer half shows.
    pub fn rimmed(&mut self, shape: &Shape, color: Color, rim: Color, width: f32) {
        self.stroke(shape, rim, width);
        self.fill(shape, color);
    }

    fn trace(&mut self, shape: &Shape, color: Color, stroke: Stroke) {
        if let Some(path) = shape.path() {
            let stroke = Stroke { line_join: LineJoin::Round, ..stroke };
            self.pixmap.stroke_path(&path, &paint(color), &stroke, self.transform, None);
        }
    }
}

fn paint(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
