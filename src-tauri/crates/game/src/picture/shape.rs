//! Outlines, measured in cells. A cell's centre is at x = column, y = row.

use greenwave_traffic::Cell;
use tiny_skia::{Path, PathBuilder};

/// How far towards the corner the handles of a cubic curve lie, for it to be a quarter circle.
const ROUNDNESS: f32 = 0.5523;

/// x and y.
pub type Point = (f32, f32);

pub fn centre(cell: Cell) -> Point {
    (cell.column as f32, cell.row as f32)
}

/// The point `radius` from `centre`, at an angle clockwise from east.
pub fn around(centre: Point, radius: f32, angle: f32) -> Point {
    (centre.0 + radius * angle.cos(), centre.1 + radius * angle.sin())
}

#[derive(Clone, Default)]
pub struct Shape(PathBuilder);

pub fn circle((x, y): Point, radius: f32) -> Shape {
    let mut path = PathBuilder::new();
    path.push_circle(x, y, radius);
    Shape(path)
}

/// A rounded rectangle around a point.
pub fn slab(centre: Point, width: f32, height: f32, radius: f32) -> Shape {
    uneven_slab(centre, width, height, [radius; 4])
}

/// A [`slab`] with a radius for each corner, clockwise from the top left.
pub fn uneven_slab((x, y): Point, width: f32, height: f32, radii: [f32; 4]) -> Shape {
    let (left, top, right, bottom) = (x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0);
    let [a, b, c, d] = radii.map(|radius| radius.min(width.min(height) / 2.0));
    line(&[(left, top + a)])
        .bend((left, top), (left + a, top))
        .to((right - b, top))
        .bend((right, top), (right, top + b))
        .to((right, bottom - c))
        .bend((right, bottom), (right - c, bottom))
        .to((left + d, bottom))
        .bend((left, bottom), (left, bottom - d))
        .closed()
}

pub fn line(points: &[Point]) -> Shape {
    points.iter().fold(Shape::default(), |shape, &point| shape.to(point))
}

/// An X around (0, 0).
pub fn cross(reach: f32) -> Shape {
    line(&[(-reach, -reach), (reach, reach)]).and(line(&[(reach, -reach), (-reach, reach)]))
}

impl Shape {
    /// Goes on in a straight line, or begins.
    pub fn to(mut self, (x, y): Point) -> Self {
        if self.0.is_empty() {
            self.0.move_to(x, y)
        } else {
            self.0.line_to(x, y)
        }
        self
    }

    /// Begins another piece.
    pub fn jump(mut self, (x, y): Point) -> Self {
        self.0.move_to(x, y);
        self
    }

    pub fn curve(mut self, handle: Point, end: Point) -> Self {
        self.0.quad_to(handle.0, handle.1, end.0, end.1);
        self
    }

    pub fn wave(mut self, first: Point, second: Point, end: Point) -> Self {
        self.0.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        self
    }

    /// Rounds a right angle with a quarter circle.
    pub fn bend(self, corner: Point, end: Point) -> Self {
        let handle = |(x, y): Point| (x + ROUNDNESS * (corner.0 - x), y + ROUNDNESS * (corner.1 - y));
        let start = self.0.last_point().map_or(corner, |point| (point.x, point.y));
        self.wave(handle(start), handle(end), end)
    }

    pub fn closed(mut self) -> Self {
        self.0.close();
        self
    }

    pub fn and(mut self, other: Self) -> Self {
        if let Some(other) = other.0.finish() {
            self.0.push_path(&other);
        }
        self
    }

    /// Nothing, if the shape is empty.
    pub fn path(&self) -> Option<Path> {
        self.0.clone().finish()
    }
}
