//! The outlines of words, in the font that the window writes on the board with.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

static NUNITO: LazyLock<Face> =
    LazyLock::new(|| Face::parse(include_bytes!("../art/font/Nunito-Black.ttf"), 0).expect("a font"));

/// A character that the font lacks counts as a square, which is the room that the window's other fonts need for it.
pub fn width(text: &str, size: f32) -> f32 {
    let advance = |character| NUNITO.glyph_hor_advance(NUNITO.glyph_index(character)?);
    let advances = text.chars().map(|character| advance(character).unwrap_or(NUNITO.units_per_em()));
    advances.map(f32::from).sum::<f32>() * size / f32::from(NUNITO.units_per_em())
}

/// Centred on x = 0. Characters that the font lacks are left out.
pub fn outline(text: &str, size: f32, baseline: f32) -> Option<Path> {
    let mut letters = Letters { path: PathBuilder::new(), left: 0.0 };
    for glyph in text.chars().filter_map(|character| NUNITO.glyph_index(character)) {
        NUNITO.outline_glyph(glyph, &mut letters);
        letters.left += f32::from(NUNITO.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let scale = size / f32::from(NUNITO.units_per_em());
    let to_cells = Transform::from_row(scale, 0.0, 0.0, -scale, -scale * letters.left / 2.0, baseline);
    letters.path.finish()?.transform(to_cells)
}

/// In the font's units, where y runs upwards.
struct Letters {
    path: PathBuilder,
    /// Where the next letter begins.
    left: f32,
}

impl OutlineBuilder for Letters {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[test]
fn a_word_stands_centred_on_its_baseline_in_any_of_the_fonts_alphabets() {
    for word in ["HH", "ПП"] {
        let bounds = outline(word, 2.0, 0.7).unwrap().bounds();
        assert!((bounds.left() + bounds.right()).abs() < 0.02, "{word}: {bounds:?}");
        assert!(
            (bounds.top() + 0.7).abs() < 0.05 && (bounds.bottom() - 0.7).abs() < 0.05,
            "{word}: {bounds:?}"
        );
    }
    assert!(outline("車", 2.0, 0.7).is_none());
}
