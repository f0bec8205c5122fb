//! The outlines of words, in the fonts that the window writes on the board with.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// A character is taken from the first that has it.
static FONTS: LazyLock<[Face; 2]> = LazyLock::new(|| {
    [&include_bytes!("../art/font/Nunito-Black.ttf")[..], include_bytes!("../art/font/Hanzi-Bold.otf")]
        .map(|bytes| Face::parse(bytes, 0).expect("a font"))
});

struct Glyph {
    font: &'static Face<'static>,
    id: GlyphId,
}

impl Glyph {
    fn of(character: char) -> Option<Self> {
        FONTS.iter().find_map(|font| Some(Self { font, id: font.glyph_index(character)? }))
    }

    /// One of the font's units, in text of size 1.
    fn unit(&self) -> f32 {
        1.0 / f32::from(self.font.units_per_em())
    }

    fn advance(&self) -> f32 {
        f32::from(self.font.glyph_hor_advance(self.id).unwrap_or(0)) * self.unit()
    }
}

/// A character that the fonts lack counts as a square, which is the room that the system's fonts need for it.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| Glyph::of(character).map_or(1.0, |glyph| glyph.advance())).sum::<f32>()
        * size
}

/// Centred on x = 0. Characters that the fonts lack are left out.
pub fn outline(text: &str, size: f32, baseline: f32) -> Option<Path> {
    let mut letters = Letters { path: PathBuilder::new(), left: 0.0, unit: 0.0 };
    for glyph in text.chars().filter_map(Glyph::of) {
        letters.unit = glyph.unit();
        glyph.font.outline_glyph(glyph.id, &mut letters);
        letters.left += glyph.advance();
    }
    let to_cells = Transform::from_row(size, 0.0, 0.0, -size, -size * letters.left / 2.0, baseline);
    letters.path.finish()?.transform(to_cells)
}

/// Of size 1, where y runs upwards.
struct Letters {
    path: PathBuilder,
    /// Where the next letter begins.
    left: f32,
    /// That of its font.
    unit: f32,
}

impl Letters {
    fn point(&self, x: f32, y: f32) -> (f32, f32) {
        (self.left + x * self.unit, y * self.unit)
    }
}

impl OutlineBuilder for Letters {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.point(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.point(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [(x1, y1), (x, y)] = [self.point(x1, y1), self.point(x, y)];
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [(x1, y1), (x2, y2), (x, y)] = [self.point(x1, y1), self.point(x2, y2), self.point(x, y)];
        self.path.cubic_to(x1, y1, x2, y2, x, y);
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
    let hanzi = outline("车站", 2.0, 0.7).unwrap().bounds();
    assert!((3.6..4.0).contains(&hanzi.width()) && (1.6..2.0).contains(&hanzi.height()), "{hanzi:?}");
    assert!(outline("ก", 2.0, 0.7).is_none());
}

/// If this fails for Chinese, run `scripts/hanzi-font`.
#[test]
fn the_fonts_have_every_letter_of_every_language() {
    let entries = |folder| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = entries("../words/locales".into()).flat_map(|locale| [locale.join("page"), locale]);
    let files = folders.flat_map(entries).filter(|path: &std::path::PathBuf| path.is_file());
    let text = String::from_iter(files.map(|path| std::fs::read_to_string(path).unwrap()));
    let is_writing = |it: &char| it.is_alphanumeric() || *it >= '\u{3000}';
    assert_eq!(String::from_iter(text.chars().filter(is_writing).filter(|&it| Glyph::of(it).is_none())), "");
}
