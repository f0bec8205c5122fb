//! Paints one figure with tiny-skia.

use tiny_skia::{FillRule, LineCap, LineJoin, Path, Pixmap, Rect, Stroke, StrokeDash, Transform};

use crate::color::{Ink, Rgba, Theme, WHITE};
use crate::figure::{Figure, Paint, placement};
use crate::lettering;
use crate::sheets::{self, Color, Shape, read_path};

pub struct Brush<'a> {
    pub pixmap: &'a mut Pixmap,
    pub theme: Theme,
    pub opacity: f32,
}

impl Brush<'_> {
    pub fn figure(&mut self, figure: &Figure, transform: Transform) {
        match figure {
            Figure::Drawing { name, variant, tint } => {
                let all = &sheets::find(name).children[..];
                let children = variant.map_or(all, |variant| &all[variant % all.len()..][..1]);
                children
                    .iter()
                    .flatten()
                    .for_each(|shape| self.sheet_shape(shape, tint.unwrap_or(WHITE), transform));
            }
            Figure::Shape { outline, paint } => {
                read_path(outline.data()).inspect(|path| self.path(path, *paint, transform));
            }
            Figure::Square { ink } => {
                if let Some(square) =
                    Rect::from_xywh(-0.5, -0.5, 1.0, 1.0).and_then(|it| it.transform(transform))
                {
                    let paint = tiny_skia::Paint { anti_alias: false, ..self.solid(ink.rgba(self.theme)) };
                    self.pixmap.fill_rect(square, &paint, Transform::identity(), None);
                }
            }
            Figure::Text { text, size, baseline, ink } => {
                if let Some(letters) = lettering::outline(text, *size, *baseline) {
                    self.path(&letters, Paint::Fill { ink: *ink }, transform);
                }
            }
            Figure::Group { parts } => parts.iter().for_each(|part| self.figure(part, transform)),
            Figure::Placed { at, angle, scale, figure } => {
                self.figure(figure, transform.pre_concat(placement(*at, *angle, *scale)));
            }
        }
    }

    pub fn path(&mut self, path: &Path, paint: Paint, transform: Transform) {
        let pixel = 1.0 / transform.get_scale().0;
        let (ink, stroke, transform) = match paint {
            Paint::Fill { ink } => (ink, None, transform),
            Paint::Line { ink, width } => (ink, Some(stroke(width, LineCap::Round, None)), transform),
            Paint::Band { ink, width } => (ink, Some(stroke(width, LineCap::Butt, None)), transform),
            Paint::Trace { ink, width, dashes } => {
                let dash = dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
                (ink, Some(stroke(width.max(pixel), LineCap::Round, dash)), transform)
            }
            Paint::Hairline { ink } => {
                let length = 0.5 / (0.12 / pixel).round().max(2.0);
                let dash = StrokeDash::new(vec![length; 2], length / 2.0);
                (ink, Some(stroke(pixel, LineCap::Butt, dash)), transform.post_translate(0.5, 0.5))
            }
        };
        self.draw(path, ink.rgba(self.theme), stroke, transform);
    }

    fn sheet_shape(&mut self, Shape(path, style): &Shape, own: Ink, transform: Transform) {
        let coats = [(style.stroke, Some(stroke(style.width, LineCap::Round, None))), (style.fill, None)];
        for (color, stroke) in coats {
            let rgba = match color {
                Some(Color::Fixed(rgba)) => rgba,
                Some(Color::Named(ink)) => ink.rgba(self.theme),
                Some(Color::Own) => own.rgba(self.theme),
                None => continue,
            };
            self.draw(path, rgba, stroke, transform.pre_concat(style.transform));
        }
    }

    /// Without a stroke, it fills.
    fn draw(&mut self, path: &Path, rgba: Rgba, stroke: Option<Stroke>, transform: Transform) {
        let paint = self.solid(rgba);
        match stroke {
            Some(stroke) => self.pixmap.stroke_path(path, &paint, &stroke, transform, None),
            None => self.pixmap.fill_path(path, &paint, FillRule::Winding, transform, None),
        }
    }

    fn solid(&self, [red, green, blue, alpha]: Rgba) -> tiny_skia::Paint<'static> {
        let mut paint = tiny_skia::Paint::default();
        paint.set_color_rgba8(red, green, blue, (f32::from(alpha) * self.opacity).round() as u8);
        paint
    }
}

fn stroke(width: f32, line_cap: LineCap, dash: Option<StrokeDash>) -> Stroke {
    Stroke { width, line_cap, line_join: LineJoin::Round, dash, ..Stroke::default() }
}
