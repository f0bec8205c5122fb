//! What colours are called in messages. A file may say "darkorchid" or "#ff69b4"; a player says purple and pink.

use greenwave_words::{Message, message};

use crate::{Color, Level};

/// The CSS names that are everyday words. Each has a message, such as `color-red`.
const EVERYDAY: [&str; 17] = [
    "red",
    "orange",
    "yellow",
    "gold",
    "green",
    "teal",
    "turquoise",
    "cyan",
    "blue",
    "purple",
    "pink",
    "brown",
    "beige",
    "black",
    "grey",
    "silver",
    "white",
];

impl Level {
    /// The colour of a flow in plain words, which no other colour of the level shares.
    pub fn color_words(&self, flow: usize) -> String {
        self.color_name(flow).into()
    }

    /// [`Self::color_words`], not yet worded.
    pub fn color_name(&self, flow: usize) -> Message {
        self.flows[flow].color.name_among(self.flows.iter().map(|flow| &flow.color))
    }
}

impl Color {
    /// Plain words that tell this colour from the rest of `all`, which must include it.
    ///
    /// Of several blues, one is "blue". The others are "light blue" or "dark blue" beside that one, and are
    /// numbered if that still leaves a doubt.
    pub fn words_among<'a>(&self, all: impl IntoIterator<Item = &'a Self>) -> String {
        self.name_among(all).into()
    }

    /// [`Self::words_among`], not yet worded.
    pub fn name_among<'a>(&self, all: impl IntoIterator<Item = &'a Self>) -> Message {
        let named = |word: &str| Message::named("color", word);
        if self.is_everyday() {
            return named(&self.name);
        }
        let all: Vec<&Self> = all.into_iter().collect();
        let everyday_twin = |color: &Self| all.iter().find(|it| it.rgb == color.rgb && it.is_everyday());
        if let Some(twin) = everyday_twin(self) {
            return named(&twin.name);
        }
        let word = family(self.rgb);
        let mut shades: Vec<[u8; 3]> = Vec::new();
        for color in all.iter().filter(|it| family(it.rgb) == word && everyday_twin(it).is_none()) {
            if !shades.contains(&color.rgb) {
                shades.push(color.rgb);
            }
        }
        let plain = all.iter().find(|it| it.name == word).map_or_else(|| middle(&shades), |it| it.rgb);
        if self.rgb == plain {
            return named(word);
        }
        let is_light = |rgb: [u8; 3]| lightness(rgb) > lightness(plain);
        shades.retain(|&rgb| rgb != plain && is_light(rgb) == is_light(self.rgb));
        let color = named(word);
        let shade =
            if is_light(self.rgb) { message!(ShadeLight { color }) } else { message!(ShadeDark { color }) };
        match shades.iter().position(|&rgb| rgb == self.rgb) {
            Some(earlier @ 1..) => message!(ShadeNumbered { shade, number: earlier + 1 }),
            _ => shade,
        }
    }

    fn is_everyday(&self) -> bool {
        EVERYDAY.contains(&self.name.as_str())
    }
}

/// Twice the lightness of the HSL model, by which firebrick is darker than red and navy darker than blue.
fn lightness([red, green, blue]: [u8; 3]) -> u32 {
    u32::from(red.max(green).max(blue)) + u32::from(red.min(green).min(blue))
}

/// The shade of median lightness. Of two, the darker.
fn middle(shades: &[[u8; 3]]) -> [u8; 3] {
    let mut shades = shades.to_vec();
    shades.sort_by_key(|&rgb| (lightness(rgb), rgb));
    shades.get(shades.len().saturating_sub(1) / 2).copied().unwrap_or_default()
}

/// The everyday word for a colour, by its hue and by how dark or pale it is.
fn family(rgb: [u8; 3]) -> &'static str {
    let [red, green, blue] = rgb.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = most - least;
    if most < 48 || chroma < 32 {
        return match most {
            ..64 => "black",
            64..224 => "grey",
            _ => "white",
        };
    }
    let (from, toward) = if most == red {
        (360, green - blue)
    } else if most == green {
        (120, blue - red)
    } else {
        (240, red - green)
    };
    match (from + 60 * toward / chroma) % 360 {
        ..15 | 345.. if least >= 128 => "pink",
        ..15 | 345.. => "red",
        15..50 if least >= 128 => "beige",
        15..45 if most < 216 => "brown",
        15..42 => "orange",
        42..70 if most >= 160 => "yellow",
        42..160 => "green",
        160..190 if most < 176 => "teal",
        160..190 => "turquoise",
        190..255 => "blue",
        255..310 => "purple",
        _ if most < 176 => "purple",
        _ => "pink",
    }
}

#[test]
fn each_everyday_colour_has_a_message() {
    for word in EVERYDAY {
        let id = format!("color-{word}");
        assert!(greenwave_words::Language::english().has(&id, &[]), "board.ftl needs {id}");
    }
}
