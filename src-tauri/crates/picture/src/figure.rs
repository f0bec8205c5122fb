//! All that a painter has to be able to paint.

use serde::Serialize;
use tiny_skia::Transform;
use ts_rs::TS;

use crate::color::Ink;
use crate::geometry::{Area, ORIGIN, Point, rounded};
use crate::outline::Outline;
use crate::sheets;

/// Something to paint around (0, 0).
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Figure {
    /// One of the SVG sheets, by its id.
    Drawing {
        name: &'static str,
        /// Only this child of a group. Any number chooses one.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        variant: Option<usize>,
        /// What the sheet calls `--own`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        tint: Option<Ink>,
    },
    Shape {
        outline: Outline,
        paint: Paint,
    },
    /// A whole cell in one colour: far quicker than a shape.
    Square {
        ink: Ink,
    },
    /// Centred, in Nunito Black. `size` is that of the font, and `baseline` the y of the letters' feet.
    Text {
        text: String,
        size: f32,
        baseline: f32,
        ink: Ink,
    },
    /// One over the other.
    Group {
        parts: Vec<Figure>,
    },
    /// Scaled, then turned, then moved.
    Placed {
        at: Point,
        angle: f32,
        scale: f32,
        figure: Box<Figure>,
    },
}

/// What is done with an outline. Lines have round corners.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Paint {
    Fill {
        ink: Ink,
    },
    /// With round ends.
    Line {
        ink: Ink,
        width: f32,
    },
    /// With ends that are cut off square.
    Band {
        ink: Ink,
        width: f32,
    },
    /// A line that is never thinner than a pixel, in dashes and gaps of these lengths if there are any.
    Trace {
        ink: Ink,
        width: f32,
        dashes: Option<[f32; 2]>,
    },
    /// One pixel wide at any zoom, below or right of the outline, and finely dashed.
    Hairline {
        ink: Ink,
    },
}

/// A figure for the page to move about, or to show beside the board.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Sprite {
    pub(crate) figure: Figure,
    pub(crate) bounds: Area,
}

impl Outline {
    pub(crate) fn fill(self, ink: Ink) -> Figure {
        self.painted(Paint::Fill { ink })
    }

    pub(crate) fn stroke(self, ink: Ink, width: f32) -> Figure {
        self.painted(Paint::Line { ink, width })
    }

    pub(crate) fn band(self, ink: Ink, width: f32) -> Figure {
        self.painted(Paint::Band { ink, width })
    }

    pub(crate) fn painted(self, paint: Paint) -> Figure {
        Figure::Shape { outline: self, paint }
    }
}

pub(crate) fn drawing(name: &'static str) -> Figure {
    Figure::Drawing { name, variant: None, tint: None }
}

pub(crate) fn tinted(name: &'static str, tint: Ink) -> Figure {
    Figure::Drawing { name, variant: None, tint: Some(tint) }
}

pub(crate) fn variant(name: &'static str, variant: usize, tint: Ink) -> Figure {
    Figure::Drawing { name, variant: Some(variant), tint: Some(tint) }
}

/// Capitals come to lie around (0, 0).
pub(crate) fn text(text: &str, size: f32, ink: Ink) -> Figure {
    Figure::Text { text: text.to_owned(), size, baseline: rounded(0.35 * size), ink }
}

pub(crate) fn group(parts: impl IntoIterator<Item = Figure>) -> Figure {
    Figure::Group { parts: parts.into_iter().collect() }
}

/// What [`Figure::Placed`] does.
pub(crate) fn placement((x, y): Point, angle: f32, scale: f32) -> Transform {
    Transform::from_translate(x, y).pre_rotate(angle.to_degrees()).pre_scale(scale, scale)
}

impl Figure {
    pub(crate) fn placed(self, (x, y): Point, angle: f32, scale: f32) -> Self {
        Self::Placed { at: (rounded(x), rounded(y)), angle, scale, figure: Box::new(self) }
    }

    pub(crate) fn at(self, point: Point) -> Self {
        self.placed(point, 0.0, 1.0)
    }

    pub(crate) fn turned(self, angle: f32) -> Self {
        self.placed(ORIGIN, angle, 1.0)
    }

    /// A sprite of this size, around (0, 0).
    pub(crate) fn framed(self, width: f32, height: f32) -> Sprite {
        Sprite { bounds: Area::around(ORIGIN, width, height), figure: self }
    }

    /// A sprite with a little room all round, and (0, 0) in its middle.
    pub(crate) fn centred(self) -> Sprite {
        let Area { left, top, right, bottom } = self.bounds();
        self.framed(2.0 * right.max(-left) + 0.02, 2.0 * bottom.max(-top) + 0.02)
    }

    /// It paints nothing outside these.
    pub(crate) fn bounds(&self) -> Area {
        match self {
            Self::Drawing { name, .. } => sheets::find(name).bounds,
            Self::Shape { outline, paint } => outline.bounds().grown(match paint {
                Paint::Fill { .. } | Paint::Hairline { .. } => 0.0,
                Paint::Line { width, .. } | Paint::Band { width, .. } | Paint::Trace { width, .. } => {
                    width / 2.0
                }
            }),
            Self::Square { .. } => Area::around(ORIGIN, 1.0, 1.0),
            Self::Text { text, size, .. } => {
                Area::around(ORIGIN, 1.2 * size * text.chars().count() as f32, 1.4 * size)
            }
            Self::Group { parts } => parts.iter().map(Self::bounds).reduce(Area::union).unwrap_or_default(),
            Self::Placed { at, angle, scale, figure } => {
                figure.bounds().transformed(placement(*at, *angle, *scale))
            }
        }
    }
}
