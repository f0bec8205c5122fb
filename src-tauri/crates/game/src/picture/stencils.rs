//! The page's drawings, read from its SVG sheets. `ui/src/board/art/stencils.ts` says what they may hold.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use roxmltree::{Document, Node};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::Transform;

use super::color::{Color, WHITE, named};
use super::pen::Pen;
use super::shape::{Shape, circle, line, slab};

const SHEETS: [&str; 2] = [
    include_str!("../../../../../ui/src/board/art/scenery.svg"),
    include_str!("../../../../../ui/src/board/art/pieces.svg"),
];
const UNITS: f32 = 100.0;

/// For each id, the layers of each of its children. A lone shape counts as a group of one.
static DRAWINGS: LazyLock<BTreeMap<String, Vec<Vec<Layer>>>> = LazyLock::new(|| {
    let sheets = SHEETS.map(|text| Document::parse(text).expect("the sheets are XML"));
    let plain = Style { fill: None, stroke: None, width: 1.0, transform: Transform::identity() };
    let parts = |node: Node| match node.tag_name().name() {
        "g" => node.children().filter(Node::is_element).map(|it| layers(it, plain.of(node))).collect(),
        _ => vec![layers(node, plain)],
    };
    let nodes = sheets.iter().flat_map(Document::descendants);
    nodes.filter_map(|node| Some((node.attribute("id")?.to_owned(), parts(node)))).collect()
});

#[derive(Clone, Copy)]
enum Ink {
    Fixed(Color),
    /// The colour that the painter supplies.
    Own,
}

#[derive(Clone, Copy)]
struct Style {
    fill: Option<Ink>,
    stroke: Option<Ink>,
    width: f32,
    transform: Transform,
}

/// A shape, with all that it inherits.
struct Layer(Shape, Style);

impl Style {
    /// The style of a node that lies inside this one.
    fn of(self, node: Node) -> Self {
        let ink = |name, outer| match node.attribute(name) {
            None => outer,
            Some("none") => None,
            Some("var(--own)") => Some(Ink::Own),
            Some(text) => Some(Ink::Fixed(match text.strip_prefix("var(--") {
                Some(name) => named(name.trim_end_matches(')')),
                None => Color::parse(text),
            })),
        };
        let it: svgtypes::Transform = node.attribute("transform").unwrap_or("").parse().expect("a transform");
        let [a, b, c, d, e, f] = [it.a, it.b, it.c, it.d, it.e, it.f].map(|part| part as f32);
        Self {
            fill: ink("fill", self.fill),
            stroke: ink("stroke", self.stroke),
            width: number(node, "stroke-width").unwrap_or(self.width),
            transform: self.transform.pre_concat(Transform::from_row(a, b, c, d, e, f)),
        }
    }
}

fn number(node: Node, name: &str) -> Option<f32> {
    node.attribute(name).map(|text| text.parse().expect("a number"))
}

fn layers(node: Node, outer: Style) -> Vec<Layer> {
    let (style, size) = (outer.of(node), |name| number(node, name).unwrap_or(0.0));
    let shape = match node.tag_name().name() {
        "g" => return node.children().filter(Node::is_element).flat_map(|it| layers(it, style)).collect(),
        "use" => {
            let id = node.attribute("href").and_then(|href| href.strip_prefix('#')).expect("a link");
            let used = node.document().descendants().find(|it| it.attribute("id") == Some(id));
            return layers(used.unwrap_or_else(|| panic!("no drawing is called {id}")), style);
        }
        "circle" => circle((size("cx"), size("cy")), size("r")),
        "rect" => {
            let (width, height) = (size("width"), size("height"));
            slab((size("x") + width / 2.0, size("y") + height / 2.0), width, height, size("rx"))
        }
        _ => outline(node.attribute("d").expect("any other shape is a path")),
    };
    vec![Layer(shape, style)]
}

fn outline(data: &str) -> Shape {
    let at = |x: f64, y: f64| (x as f32, y as f32);
    SimplifyingPathParser::from(data).fold(line(&[]), |shape, step| match step.expect("path data") {
        SimplePathSegment::MoveTo { x, y } => shape.jump(at(x, y)),
        SimplePathSegment::LineTo { x, y } => shape.to(at(x, y)),
        SimplePathSegment::Quadratic { x1, y1, x, y } => shape.curve(at(x1, y1), at(x, y)),
        SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => shape.wave(at(x1, y1), at(x2, y2), at(x, y)),
        SimplePathSegment::ClosePath => shape.closed(),
    })
}

impl Pen<'_> {
    /// Paints a drawing around (0, 0).
    pub fn stencil(&mut self, id: &str) {
        self.tinted(id, WHITE);
    }

    /// Paints a drawing that takes a colour.
    pub fn tinted(&mut self, id: &str, own: Color) {
        DRAWINGS[id].iter().for_each(|part| self.layers(part, own));
    }

    /// Paints one child of a group. Any number chooses one.
    pub fn variant(&mut self, id: &str, choice: usize, own: Color) {
        let parts = &DRAWINGS[id];
        self.layers(&parts[choice % parts.len()], own);
    }

    fn layers(&mut self, layers: &[Layer], own: Color) {
        let color = |ink| if let Ink::Fixed(color) = ink { color } else { own };
        for Layer(shape, style) in layers {
            let mut pen = self.transformed(style.transform.post_scale(1.0 / UNITS, 1.0 / UNITS));
            if let Some(ink) = style.stroke {
                pen.stroke(shape, color(ink), style.width);
            }
            if let Some(ink) = style.fill {
                pen.fill(shape, color(ink));
            }
        }
    }
}

/// Reading them checks each link, colour, number and path.
#[test]
fn every_drawing_has_a_name_of_its_own_and_a_shape_in_each_layer() {
    assert_eq!(DRAWINGS.len(), SHEETS.iter().map(|sheet| sheet.matches(" id=").count()).sum::<usize>());
    for (id, parts) in DRAWINGS.iter() {
        assert!(parts.iter().flatten().all(|Layer(shape, _)| shape.path().is_some()), "{id}");
    }
}
