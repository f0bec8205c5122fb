//! Paints stamps and figures with tiny-skia, as `ui/src/board/art/painter.ts` does in the window.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, StrokeDash, Transform,
};

use super::lettering;
use crate::color::{Ink, Rgba, WHITE, named};
use crate::figure::{Figure, Paint, placement};
use crate::geometry::{Area, Point};
use crate::layer::{DETAIL, Distance, LAYERS, Layer, LayerRule};
use crate::sheets::{self, Color, Shape, read_path};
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
}

impl Canvas {
    /// An empty table. Cell borders fall between pixels, so that no seam shows between two cells.
    pub fn new(visible: Area, size: Size) -> Self {
        let scale = (size.side / visible.width().max(visible.height())).min(size.cell).floor();
        let [width, height] = [visible.width(), visible.height()].map(|cells| (cells * scale) as u32);
        let mut pixmap =
            Pixmap::new(width, height).expect("a board has a cell, and fewer than a side has pixels");
        let [red, green, blue, alpha] = named("table");
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
        let [x, y] = [visible.left, visible.top].map(|edge| ((0.5 - edge) * scale).round() - 0.5 * scale);
        Self { pixmap, visible, view: Transform::from_row(scale, 0.0, 0.0, scale, x, y) }
    }

    /// Pixels a cell.
    pub fn scale(&self) -> f32 {
        self.view.sx
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixmap.encode_png().expect("a PNG can be written to memory")
    }

    /// Paints the layers that are wanted, and that can be seen at this scale.
    pub fn stamps(&mut self, stamps: &[Stamp], is_wanted: impl Fn(&LayerRule) -> bool) {
        let hidden = if self.scale() > DETAIL { Distance::Far } else { Distance::Near };
        for rule in LAYERS.iter().filter(|rule| rule.seen_from != hidden && is_wanted(rule)) {
            self.layer(stamps, rule.layer);
        }
    }

    pub fn figure(&mut self, figure: &Figure, at: Point, angle: f32) {
        self.figure_at_each(figure, &[at], angle);
    }

    /// Paints a figure that is `size` times as large, and that the board shows through below an `opacity` of 1.
    pub fn faded_figure(&mut self, figure: &Figure, at: Point, angle: f32, size: f32, opacity: f32) {
        let transform = self.view.pre_concat(placement(at, angle, size));
        if opacity >= 1.0 {
            return paint_figure(&mut self.pixmap, figure, transform);
        }
        let bounds = figure.bounds().transformed(transform).grown(2.0);
        let Some(mut alone) = Pixmap::new(bounds.width() as u32, bounds.height() as u32) else { return };
        let (x, y) = (bounds.left.round(), bounds.top.round());
        paint_figure(&mut alone, figure, transform.post_translate(-x, -y));
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(x as i32, y as i32, alone.as_ref(), &paint, Transform::identity(), None);
    }

    /// Paints a figure that counts in pixels from the top left, and is no part of the board.
    pub fn overlay(&mut self, figure: &Figure) {
        paint_figure(&mut self.pixmap, figure, Transform::identity());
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

    fn layer(&mut self, stamps: &[Stamp], layer: Layer) {
        let (mut merged, mut others) = (Vec::<(Paint, PathBuilder)>::new(), Vec::new());
        for stamp in stamps {
            for (_, figure) in stamp.figures.iter().filter(|(on, _)| *on == layer) {
                let places = stamp.places_in(self.visible);
                let Figure::Shape { outline, paint } = figure else {
                    others.push((figure, places));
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
        for (paint, path) in merged.into_iter().filter_map(|(paint, path)| Some((paint, path.finish()?))) {
            paint_path(&mut self.pixmap, &path, paint, self.view);
        }
        others.into_iter().for_each(|(figure, places)| self.figure_at_each(figure, &places, 0.0));
    }

    fn figure_at_each(&mut self, figure: &Figure, places: &[Point], angle: f32) {
        let bounds = figure.bounds();
        if bounds.width().max(bounds.height()) * self.scale() >= SPECK {
            for &at in places {
                paint_figure(&mut self.pixmap, figure, self.view.pre_concat(placement(at, angle, 1.0)));
            }
        }
    }
}

fn paint_figure(pixmap: &mut Pixmap, figure: &Figure, transform: Transform) {
    match figure {
        Figure::Drawing { name, variant, tint } => {
            let all = &sheets::find(name).children[..];
            let children = variant.map_or(all, |variant| &all[variant % all.len()..][..1]);
            let own = tint.unwrap_or(WHITE).rgba();
            children.iter().flatten().for_each(|shape| paint_sheet_shape(pixmap, shape, own, transform));
        }
        Figure::Shape { outline, paint } => {
            read_path(outline.data()).inspect(|path| paint_path(pixmap, path, *paint, transform));
        }
        Figure::Square { ink } => {
            if let Some(square) = Rect::from_xywh(-0.5, -0.5, 1.0, 1.0).and_then(|it| it.transform(transform))
            {
                let paint = tiny_skia::Paint { anti_alias: false, ..solid(ink.rgba()) };
                pixmap.fill_rect(square, &paint, Transform::identity(), None);
            }
        }
        Figure::Text { text, size, baseline, ink } => {
            let letters = lettering::outline(text, *size, *baseline);
            letters.inspect(|path| paint_path(pixmap, path, Paint::Fill { ink: *ink }, transform));
        }
        Figure::Group { parts } => parts.iter().for_each(|part| paint_figure(pixmap, part, transform)),
        Figure::Placed { at, angle, scale, figure } => {
            paint_figure(pixmap, figure, transform.pre_concat(placement(*at, *angle, *scale)));
        }
    }
}

fn paint_sheet_shape(pixmap: &mut Pixmap, Shape(path, style): &Shape, own: Rgba, transform: Transform) {
    let paint = |color| solid(if let Color::Fixed(rgba) = color { rgba } else { own });
    let transform = transform.pre_concat(style.transform);
    if let Some(color) = style.stroke {
        pixmap.stroke_path(path, &paint(color), &stroke(style.width, LineCap::Round, None), transform, None);
    }
    if let Some(color) = style.fill {
        pixmap.fill_path(path, &paint(color), FillRule::Winding, transform, None);
    }
}

fn paint_path(pixmap: &mut Pixmap, path: &Path, paint: Paint, transform: Transform) {
    let pixel = 1.0 / transform.get_scale().0;
    let mut trace = |ink: Ink, stroke: Stroke, transform| {
        pixmap.stroke_path(path, &solid(ink.rgba()), &stroke, transform, None);
    };
    match paint {
        Paint::Fill { ink } => pixmap.fill_path(path, &solid(ink.rgba()), FillRule::Winding, transform, None),
        Paint::Line { ink, width } => trace(ink, stroke(width, LineCap::Round, None), transform),
        Paint::Band { ink, width } => trace(ink, stroke(width, LineCap::Butt, None), transform),
        Paint::Trace { ink, width, dashes } => {
            let dash = dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
            trace(ink, stroke(width.max(pixel), LineCap::Round, dash), transform);
        }
        Paint::Hairline { ink } => {
            let length = 0.5 / (0.12 / pixel).round().max(2.0);
            let dash = StrokeDash::new(vec![length; 2], length / 2.0);
            trace(ink, stroke(pixel, LineCap::Butt, dash), transform.post_translate(0.5, 0.5));
        }
    }
}

fn stroke(width: f32, line_cap: LineCap, dash: Option<StrokeDash>) -> Stroke {
    Stroke { width, line_cap, line_join: LineJoin::Round, dash, ..Stroke::default() }
}

fn solid([red, green, blue, alpha]: Rgba) -> tiny_skia::Paint<'static> {
    let mut paint = tiny_skia::Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
