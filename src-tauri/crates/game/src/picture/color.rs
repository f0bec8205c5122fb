//! The board's colours. They are those of `ui/src/board/palette.ts`, and a test keeps the two alike.

/// Red, green, blue and opacity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

pub const TABLE: Color = hex(0xf4efe4);
pub const INK: Color = hex(0x26303d);
pub const SHADOW: Color = hex(0x1c2638).faded(0.22);
pub const WHITE: Color = hex(0xffffff);

pub const EDITABLE: Color = hex(0x9ccbf2);
pub const GRID_LINE: Color = hex(0x22548c).faded(0.42);
pub const ROAD: Color = hex(0x6c727c);
pub const GIVEN_ROAD: Color = hex(0x565b65);
pub const KERB: Color = hex(0xe9e6de);
pub const DECK: Color = hex(0x868c96);

pub const LAWN: Color = hex(0x8fd07f);
pub const LEAVES: [Color; 3] = [hex(0x3f9d57), hex(0x4cae5c), hex(0x35894f)];
pub const YARD: Color = hex(0xf8c489);
pub const ROOFS: [Color; 3] = [hex(0xf08a30), hex(0xe9772b), hex(0xf59d3d)];
pub const GRAVEL: Color = hex(0xd9d1bf);
pub const ROCK: Color = hex(0x9b9a98);
pub const WATER: Color = hex(0x1f8fa8);
pub const HAZARD: Color = hex(0xc9b8d8);

pub const GOOD: Color = hex(0x1fa463);
pub const BAD: Color = hex(0xe23b3b);

pub const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color([red, green, blue, 255])
}

impl From<[u8; 3]> for Color {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self([red, green, blue, 255])
    }
}

impl Color {
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity) as u8])
    }

    fn map(self, change: impl Fn(usize, f32) -> f32) -> Self {
        [0, 1, 2].map(|part| change(part, self.0[part].into()).round() as u8).into()
    }

    /// Towards white for a positive share, towards black for a negative one.
    pub fn shade(self, share: f32) -> Self {
        self.map(|_, part| part + share * if share > 0.0 { 255.0 - part } else { part })
    }

    /// Takes the glare off pure colours such as "red" and "blue".
    pub fn paintwork(self) -> Self {
        self.map(|index, part| 0.8 * part + [38.0, 50.0, 44.0][index])
    }

    /// White or ink, whichever stands out on this colour.
    pub fn contrasting(self) -> Self {
        let [red, green, blue, _] = self.0.map(f32::from);
        if 0.3 * red + 0.59 * green + 0.11 * blue > 165.0 { INK } else { WHITE }
    }
}

#[test]
fn the_page_has_the_same_colours() {
    let page = std::fs::read_to_string("../../../ui/src/board/palette.ts").unwrap();
    let css = |Color([red, green, blue, _])| format!("\"#{red:02x}{green:02x}{blue:02x}\"");
    let ground = [("table", TABLE), ("ink", INK), ("editable", EDITABLE), ("good", GOOD), ("bad", BAD)];
    let roads = [("road", ROAD), ("givenRoad", GIVEN_ROAD), ("kerb", KERB), ("deck", DECK)];
    let scenery = [("lawn", LAWN), ("yard", YARD), ("gravel", GRAVEL), ("rock", ROCK), ("water", WATER)];
    for &(name, color) in ground.iter().chain(&roads).chain(&scenery).chain(&[("hazard", HAZARD)]) {
        assert!(page.contains(&format!("{name}: {}", css(color))), "{name} differs");
    }
    for (name, colors) in [("leaves", LEAVES), ("roofs", ROOFS)] {
        assert!(page.contains(&format!("{name}: [{}]", colors.map(css).join(", "))), "{name} differ");
    }
}
