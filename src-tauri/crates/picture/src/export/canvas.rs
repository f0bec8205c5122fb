//! Paints stamps with tiny-skia, as `ui/src/board/art/painter.ts` does in the window.

use tiny_skia::{PathBuilder, Pixmap, PixmapPaint, Transform};

use super::brush::Brush;
use crate::color::Theme;
use crate::figure::{Figure, Paint, placement};
use crate::geometry::{Area, Point};
use crate::layer::{DETAIL, Distance, LAYERS, LayerRule};
use crate::sheets::read_path;
use crate::stamp::Stamp;

/// A figure with fewer pixels than this on its longer side is left out.
const SPECK: f32 = 2.0;

/// The most pixels for a cell, and for the longer side of a picture.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub cell: f32,
    pub side: f32,
}

/// A picture of a part of the board.
#[derive(Clone)]
pub struct Canvas {
    pub pixmap: Pixmap,
    visible: Area,
    /// From cells to pixels.
    view: Transform,
    theme: Theme,
}

impl Canvas {
    /// With a strip for a caption below what is visible. Cell borders fall between pixels, so that no seam shows.
    pub fn new(visible: Area, size: Size, theme: Theme) -> Self {
        let footer = |width: f32| (0.05 * width).clamp(28.0, 84.0).round();
        let scale = (size.side / visible.width()).min((size.side - footer(size.side)) / visible.height());
        let scale = scale.min(size.cell).floor();
        let [width, height] = [visible.width(), visible.height()].map(|cells| (cells * scale).floor());
        let pixmap = Pixmap::new(width as u32, (height + footer(width)) as u32)
            .expect("a board has a cell, and fewer than a side has pixels");
        let [x, y] = [visible.left, visible.top].map(|edge| ((0.5 - edge) * scale).round() - 0.5 * scale);
        Self { pixmap, visible, view: Transform::from_row(scale, 0.0, 0.0, scale, x, y), theme }
    }

    /// The height of the caption's strip, in pixels.
    pub fn footer(&self) -> f32 {
        self.pixmap.height() as f32 - (self.visible.height() * self.scale()).floor()
    }

    /// Pixels a cell.
    pub fn scale(&self) -> f32 {
        self.view.sx
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixmap.encode_png().expect("a PNG can be written to memory")
    }

    /// Paints the layers that can be seen at this scale, each with the opacity that is asked for.
    pub fn stamps(&mut self, stamps: &[Stamp], opacity: impl Fn(&LayerRule) -> f32) {
        let hidden = if self.scale() > DETAIL { Distance::Far } else { Distance::Near };
        for rule in LAYERS.iter().filter(|rule| rule.seen_from != hidden && opacity(rule) > 0.0) {
            self.layer(stamps, rule, opacity(rule));
        }
    }

    pub fn figure(&mut self, figure: &Figure, at: Point, angle: f32) {
        if self.is_more_than_a_speck(figure) {
            let transform = self.view.pre_concat(placement(at, angle, 1.0));
            self.brush(1.0).figure(figure, transform);
        }
    }

    /// Paints a figure that is `size` times as large, and that the board shows through below an `opacity` of 1.
    pub fn faded_figure(&mut self, figure: &Figure, at: Point, angle: f32, size: f32, opacity: f32) {
        let transform = self.view.pre_concat(placement(at, angle, size));
        if opacity >= 1.0 {
            return self.brush(1.0).figure(figure, transform);
        }
        let bounds = figure.bounds().transformed(transform).grown(2.0);
        let Some(mut alone) = Pixmap::new(bounds.width() as u32, bounds.height() as u32) else { return };
        let (x, y) = (bounds.left.round(), bounds.top.round());
        Brush { pixmap: &mut alone, theme: self.theme, opacity: 1.0 }
            .figure(figure, transform.post_translate(-x, -y));
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(x as i32, y as i32, alone.as_ref(), &paint, Transform::identity(), None);
    }

    /// Paints a figure that counts in pixels from the top left, and is no part of the board.
    pub fn overlay(&mut self, figure: &Figure) {
        self.brush(1.0).figure(figure, Transform::identity());
    }

    /// Takes the caption from a canvas of the same size.
    pub fn copy_footer(&mut self, other: &Self) {
        let start = self.pixmap.pixels().len() - self.footer() as usize * self.pixmap.width() as usize;
        self.pixmap.pixels_mut()[start..].copy_from_slice(&other.pixmap.pixels()[start..]);
    }

    /// Makes an area as it is in an earlier copy of this canvas. What was painted since then passes beneath it.
    pub fn raise(&mut self, earlier: &Self, area: Area) {
        let (area, width) = (area.transformed(self.view), self.pixmap.width());
        let [left, right] = [area.left, area.right].map(|x| (x.round() as u32).min(width));
        let [top, bottom] = [area.top, area.bottom].map(|y| (y.round() as u32).min(self.pixmap.height()));
        for y in top..bottom {
            let row = (y * width + left) as usize..(y * width + right) as usize;
            self.pixmap.pixels_mut()[row.clone()].copy_from_slice(&earlier.pixmap.pixels()[row]);
        }
    }

    fn layer(&mut self, stamps: &[Stamp], rule: &LayerRule, opacity: f32) {
        let (mut merged, mut others) = (Vec::<(Paint, PathBuilder)>::new(), Vec::new());
        for stamp in stamps {
            for (_, figure) in stamp.figures.iter().filter(|(on, _)| *on == rule.layer) {
                let places = stamp.places_in(self.visible);
                let Figure::Shape { outline, paint } = figure else {
                    if self.is_more_than_a_speck(figure) {
                        others.extend(places.into_iter().map(|at| (figure, at)));
                    }
                    continue;
                };
                let index = merged.iter().position(|(known, _)| known == paint).unwrap_or_else(|| {
                    merged.push((*paint, PathBuilder::new()));
                    merged.len() - 1
                });
                let path = read_path(outline.data());
                let moved = |(x, y)| path.clone()?.transform(Transform::from_translate(x, y));
                places.into_iter().filter_map(moved).for_each(|path| merged[index].1.push_path(&path));
            }
        }
        if rule.is_upright {
            others.sort_by(|(_, one), (_, other)| one.1.total_cmp(&other.1));
        }
        let view = self.view;
        let mut brush = self.brush(opacity);
        for (paint, path) in merged.into_iter().filter_map(|(paint, path)| Some((paint, path.finish()?))) {
            brush.path(&path, paint, view);
        }
        others.into_iter().for_each(|(figure, (x, y))| brush.figure(figure, view.pre_translate(x, y)));
    }

    fn is_more_than_a_speck(&self, figure: &Figure) -> bool {
        let bounds = figure.bounds();
        bounds.width().max(bounds.height()) * self.scale() >= SPECK
    }

    fn brush(&mut self, opacity: f32) -> Brush<'_> {
        Brush { pixmap: &mut self.pixmap, theme: self.theme, opacity }
    }
}
