//! Colours. Those that change with the theme have names, in `art/palette.json`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

pub(crate) const WHITE: Ink = Ink::Named("white");

/// A colour as a figure gives it. The page is sent a name, or `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, TS)]
#[ts(as = "String")]
#[non_exhaustive]
pub enum Ink {
    /// One of the palette.
    Named(&'static str),
    /// The same in every theme: red, green and blue.
    Fixed([u8; 3]),
}

impl Serialize for Ink {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Named(name) => serializer.serialize_str(name),
            Self::Fixed([red, green, blue]) => {
                serializer.collect_str(&format_args!("#{red:02x}{green:02x}{blue:02x}"))
            }
        }
    }
}

/// Red, green, blue and opacity.
pub(crate) type Rgba = [u8; 4];

/// Day or night.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

/// The dark theme lists only the colours that it changes.
static PALETTE: LazyLock<BTreeMap<Theme, BTreeMap<&str, Rgba>>> = LazyLock::new(|| {
    let themes: BTreeMap<Theme, BTreeMap<&str, &str>> =
        serde_json::from_str(include_str!("../art/palette.json")).expect("the palette is a table of themes");
    let parsed =
        |colors: BTreeMap<_, &str>| colors.into_iter().map(|(name, text)| (name, parse(text))).collect();
    themes.into_iter().map(|(theme, colors)| (theme, parsed(colors))).collect()
});

/// `#rrggbb` or `#rrggbbaa`, from the art and never from a player's file.
pub(crate) fn parse(text: &str) -> Rgba {
    let svgtypes::Color { red, green, blue, alpha } = text.parse().expect("a colour");
    [red, green, blue, alpha]
}

impl Ink {
    /// The colour that the art calls this.
    pub(crate) fn named(name: &str) -> Self {
        let known = PALETTE[&Theme::Light].get_key_value(name);
        Self::Named(known.unwrap_or_else(|| panic!("the palette has no {name}")).0)
    }

    pub(crate) fn rgba(self, theme: Theme) -> Rgba {
        match self {
            Self::Named(name) => {
                let known = PALETTE[&theme].get(name).or_else(|| PALETTE[&Theme::Light].get(name));
                *known.unwrap_or_else(|| panic!("the palette has no {name}"))
            }
            Self::Fixed([red, green, blue]) => [red, green, blue, 255],
        }
    }

    /// Towards white for a positive share, towards black for a negative one.
    pub(crate) fn shade(self, share: f32) -> Self {
        let [red, green, blue, _] = self.rgba(Theme::Light).map(f32::from);
        let shaded = |part: f32| part + share * if share > 0.0 { 255.0 - part } else { part };
        Self::Fixed([red, green, blue].map(|part| shaded(part).round() as u8))
    }

    /// Light enough to show on asphalt.
    pub(crate) fn on_asphalt(self) -> Self {
        self.shade((1.0 - 95.0 / (255.0 - self.brightness())).max(0.2))
    }

    /// White or ink, whichever stands out on this colour.
    pub(crate) fn contrasting(self) -> Self {
        if self.brightness() > 165.0 { Self::Named("ink") } else { WHITE }
    }

    fn brightness(self) -> f32 {
        let [red, green, blue, _] = self.rgba(Theme::Light).map(f32::from);
        0.3 * red + 0.59 * green + 0.11 * blue
    }
}
