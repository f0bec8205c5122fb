//! The drawings in the SVG sheets of `art/`. The page reads the same files, in `stencils.ts`.
//!
//! They use a small part of SVG: `g`, `use`, `circle`, `rect` and `path`, with `transform`, `fill`, `stroke` and
//! `stroke-width`. A cell is 100 units. Nothing is filled unless it says so, lines have round ends and corners, and
//! a stroke lies under its fill. A colour is `#rrggbb[aa]`, `var(--name)` from `palette.json`, or `var(--own)`, which
//! is the figure's tint.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use roxmltree::{Document, Node};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder, Transform};

use crate::color::{self, Ink, Rgba};
use crate::geometry::Area;
use crate::outline::{circle, rounded_box};

const SHEETS: [&str; 5] = [
    include_str!("../art/nature.svg"),
    include_str!("../art/fields.svg"),
    include_str!("../art/buildings.svg"),
    include_str!("../art/landmarks.svg"),
    include_str!("../art/pieces.svg"),
];
const UNITS: f32 = 100.0;

static DRAWINGS: LazyLock<BTreeMap<String, Drawing>> = LazyLock::new(|| {
    let sheets = SHEETS.map(|text| Document::parse(text).expect("the sheets are XML"));
    let nodes = sheets.iter().flat_map(Document::descendants);
    let named: Named = nodes.filter_map(|node| Some((node.attribute("id")?, node))).collect();
    named.iter().map(|(&id, &node)| (id.to_owned(), Drawing::read(node, &named))).collect()
});

/// The elements of all sheets that have an id.
type Named<'a> = BTreeMap<&'a str, Node<'a, 'a>>;

pub(crate) struct Drawing {
    /// The shapes of each of a group's children. A lone shape counts as a group of one.
    pub children: Vec<Vec<Shape>>,
    pub bounds: Area,
}

/// A path, with all that it inherits.
pub(crate) struct Shape(pub Path, pub Style);

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub fill: Option<Color>,
    pub stroke: Option<Color>,
    pub width: f32,
    /// From the shape's units to cells.
    pub transform: Transform,
}

#[derive(Clone, Copy)]
pub(crate) enum Color {
    Fixed(Rgba),
    Named(Ink),
    Own,
}

pub(crate) fn find(id: &str) -> &'static Drawing {
    DRAWINGS.get(id).unwrap_or_else(|| panic!("no drawing is called {id}"))
}

impl Drawing {
    fn read(node: Node, named: &Named) -> Self {
        let transform = Transform::from_scale(1.0 / UNITS, 1.0 / UNITS);
        let plain = Style { fill: None, stroke: None, width: 1.0, transform };
        let children: Vec<_> = match node.tag_name().name() {
            "g" => {
                node.children().filter(Node::is_element).map(|it| shapes(it, plain.of(node), named)).collect()
            }
            _ => vec![shapes(node, plain, named)],
        };
        let bounds = children.iter().flatten().map(Shape::bounds).reduce(Area::union);
        Self { bounds: bounds.expect("a drawing has a shape"), children }
    }

    pub fn child_bounds(&self, child: usize) -> Area {
        self.children[child].iter().map(Shape::bounds).reduce(Area::union).unwrap_or_default()
    }
}

impl Shape {
    fn bounds(&self) -> Area {
        let Self(path, style) = self;
        let it = path.compute_tight_bounds().unwrap_or(path.bounds());
        let area = Area { left: it.left(), top: it.top(), right: it.right(), bottom: it.bottom() };
        area.grown(style.stroke.map_or(0.0, |_| style.width / 2.0)).transformed(style.transform)
    }
}

impl Style {
    /// The style of a node that lies inside this one.
    fn of(self, node: Node) -> Self {
        let color = |name, outer| match node.attribute(name) {
            None => outer,
            Some("none") => None,
            Some("var(--own)") => Some(Color::Own),
            Some(text) => Some(match text.strip_prefix("var(--") {
                Some(name) => Color::Named(Ink::named(name.trim_end_matches(')'))),
                None => Color::Fixed(color::parse(text)),
            }),
        };
        let it: svgtypes::Transform = node.attribute("transform").unwrap_or("").parse().expect("a transform");
        let [a, b, c, d, e, f] = [it.a, it.b, it.c, it.d, it.e, it.f].map(|part| part as f32);
        Self {
            fill: color("fill", self.fill),
            stroke: color("stroke", self.stroke),
            width: number(node, "stroke-width").unwrap_or(self.width),
            transform: self.transform.pre_concat(Transform::from_row(a, b, c, d, e, f)),
        }
    }
}

fn number(node: Node, name: &str) -> Option<f32> {
    node.attribute(name).map(|text| text.parse().expect("a number"))
}

fn shapes(node: Node, outer: Style, named: &Named) -> Vec<Shape> {
    let (style, size) = (outer.of(node), |name| number(node, name).unwrap_or(0.0));
    let path = match node.tag_name().name() {
        "g" => {
            return node
                .children()
                .filter(Node::is_element)
                .flat_map(|it| shapes(it, style, named))
                .collect();
        }
        "use" => {
            let id = node.attribute("href").and_then(|href| href.strip_prefix('#')).expect("a link");
            return shapes(
                *named.get(id).unwrap_or_else(|| panic!("no drawing is called {id}")),
                style,
                named,
            );
        }
        "circle" => read_path(circle((size("cx"), size("cy")), size("r")).data()),
        "rect" => {
            let (width, height) = (size("width"), size("height"));
            let centre = (size("x") + width / 2.0, size("y") + height / 2.0);
            read_path(rounded_box(centre, width, height, size("rx").min(width.min(height) / 2.0)).data())
        }
        _ => read_path(node.attribute("d").expect("any other shape is a path")),
    };
    vec![Shape(path.expect("a shape has an outline"), style)]
}

/// From SVG path data. Nothing, if it has no line.
pub(crate) fn read_path(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for step in SimplifyingPathParser::from(data) {
        match step.expect("path data") {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

/// Reading them checks each link, colour, number and path.
#[test]
fn every_drawing_has_a_name_of_its_own_and_a_shape_in_each_child() {
    assert_eq!(DRAWINGS.len(), SHEETS.iter().map(|sheet| sheet.matches(" id=").count()).sum::<usize>());
    for (id, drawing) in DRAWINGS.iter() {
        assert!(drawing.children.iter().all(|shapes| !shapes.is_empty()), "{id}");
    }
}
