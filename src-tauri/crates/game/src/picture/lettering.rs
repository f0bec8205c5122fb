//! Capitals and digits drawn with a round pen. A board has too few words to be worth a font.

use super::color::Color;
use super::pen::Pen;
use super::shape::{Point, Shape};

const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Strokes, apart by spaces. Each pair of digits is a point, with x from 0 to 6 and y from 0 to 8. A pair
/// after `~` is the handle of a curve to the next.
#[rustfmt::skip]
const STROKES: [&str; 36] = [
    "083068 1656", "080030~5052~543404 34~6466~683808", "61~5030~0004~0838~5867", "080020~6064~682808",
    "60000868 0454", "600008 0454", "61~5030~0004~0838~686535", "0008 6068 0464", "3038", "5055~5828~1807",
    "0008 601468", "101868", "0800356068", "08006860", "30~0004~0838~6864~6030", "080030~6062~653505",
    "30~0004~0838~6864~6030 4679", "080030~6062~643404 3468", "51~4030~0002~0334~6566~6838~1807", "0060 3038",
    "0005~0838~686560", "003860", "0018335860", "0068 6008", "003460 3438", "00600868",
    "30~1014~1838~5854~5030", "124048", "11~2030~5052~54185858", "11~2030~5052~5434~5456~5838~2817",
    "48400666", "501013~6356~5838~2817", "50~1016~1838~5856~5434~1416", "105028",
    "34~1412~1030~5052~5434~1416~1838~5856~5434", "18~5852~5030~1012~1434~5452",
];

const ADVANCE: f32 = 8.6;

/// Writes a word around (0, 0), with capitals `height` tall. A word with any other character is left out.
pub fn write(pen: Pen, word: &str, height: f32, color: Color) {
    let strokes = |character: char| Some(STROKES[CHARACTERS.find(character.to_ascii_uppercase())?]);
    let Some(letters) = word.chars().map(strokes).collect::<Option<Vec<_>>>() else { return };
    let mut pen = pen.scaled(height / 9.0);
    for (place, letter) in letters.iter().enumerate() {
        let left = ADVANCE * (place as f32 - (letters.len() - 1) as f32 / 2.0) - 3.0;
        for stroke in letter.split(' ') {
            pen.at((left, -4.0), 0.0).stroke(&shape(stroke.as_bytes()), color, 1.9);
        }
    }
}

fn shape(mut stroke: &[u8]) -> Shape {
    let point = |x: &u8, y: &u8| -> Point { ((x - b'0').into(), (y - b'0').into()) };
    let mut shape = Shape::default();
    loop {
        (shape, stroke) = match stroke {
            [b'~', a, b, x, y, rest @ ..] => (shape.curve(point(a, b), point(x, y)), rest),
            [x, y, rest @ ..] => (shape.to(point(x, y)), rest),
            _ => return shape,
        };
    }
}
