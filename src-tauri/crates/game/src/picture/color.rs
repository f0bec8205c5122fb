//! The board's colours, which are those of the page's light theme.

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Red, green, blue and opacity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

pub const WHITE: Color = Color([255; 4]);

static PALETTE: LazyLock<BTreeMap<&str, Color>> = LazyLock::new(|| {
    let themes: BTreeMap<&str, BTreeMap<&str, &str>> =
        serde_json::from_str(include_str!("../../../../../ui/src/board/art/palette.json"))
            .expect("the palette is a table of themes");
    themes["light"].iter().map(|(&name, text)| (name, Color::parse(text))).collect()
});

/// A colour of the palette.
pub fn named(name: &str) -> Color {
    *PALETTE.get(name).unwrap_or_else(|| panic!("the palette has no {name}"))
}

impl From<[u8; 3]> for Color {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self([red, green, blue, 255])
    }
}

impl Color {
    /// `#rrggbb` or `#rrggbbaa`, from the game itself and never from a player's file.
    pub fn parse(text: &str) -> Self {
        let svgtypes::Color { red, green, blue, alpha } = text.parse().expect("a colour");
        Self([red, green, blue, alpha])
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

    fn brightness(self) -> f32 {
        let [red, green, blue, _] = self.0.map(f32::from);
        0.3 * red + 0.59 * green + 0.11 * blue
    }

    /// Light enough to show on asphalt.
    pub fn on_asphalt(self) -> Self {
        self.shade((1.0 - 95.0 / (255.0 - self.brightness())).max(0.2))
    }

    /// White or ink, whichever stands out on this colour.
    pub fn contrasting(self) -> Self {
        if self.brightness() > 165.0 { named("ink") } else { WHITE }
    }
}
