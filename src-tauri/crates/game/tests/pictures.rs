//! Pictures, decoded again and looked at.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering};

use greenwave_game::picture::{
    Animation, Theme, Watch, level_png, level_png_in, lot_png, moves_gif, run_gif, solution,
};
use greenwave_parking::Lot;
use greenwave_traffic::analysis::run;
use greenwave_traffic::file::{read_design, read_level};
use greenwave_traffic::{Design, Level};
use tiny_skia::Pixmap;

type Rgb = [u8; 3];

const RED_CAR: Rgb = [242, 50, 44];
const ROAD: Rgb = [0x6c, 0x72, 0x7c];
const GRID: Rgb = [0xb9, 0xd1, 0xf3];
const GRID_BY_NIGHT: Rgb = [0x5a, 0x72, 0x9e];
const CAPTION: Rgb = [0x26, 0x30, 0x3d];
const WON: Rgb = [0x1f, 0xa4, 0x63];
const LOST: Rgb = [0xe2, 0x3b, 0x3b];

static NEVER: AtomicBool = AtomicBool::new(false);
const UNWATCHED: Watch = Watch { cancelled: &NEVER, progress: &|_| {} };

/// What a viewer shows at one time.
#[derive(Clone)]
struct Shown {
    width: usize,
    pixels: Vec<u8>,
}

impl Shown {
    fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[4 * (y * self.width + x)..][..3].try_into().unwrap()
    }

    fn height(&self) -> usize {
        self.pixels.len() / 4 / self.width
    }

    /// The y of the middle of the board, which lies above the caption.
    fn middle(&self) -> usize {
        (0..self.height()).rfind(|&y| y + 5 < self.height() && self.at(0, y) != CAPTION).unwrap() / 2
    }

    /// The x of each pixel of a colour in a row.
    fn find(&self, color: Rgb, y: usize) -> Vec<usize> {
        (0..self.width).filter(|&x| self.at(x, y) == color).collect()
    }

    /// The colour of the badge in the top right corner, above its mark.
    fn verdict(&self) -> Rgb {
        self.at(self.width - 35, 15)
    }
}

fn png(bytes: &[u8]) -> Shown {
    let pixmap = Pixmap::decode_png(bytes).unwrap();
    Shown { width: pixmap.width() as usize, pixels: pixmap.take() }
}

/// Plays a GIF, and returns what `look` makes of each frame, and the last one.
fn play<T>(Animation { bytes, .. }: &Animation, look: impl Fn(&Shown) -> T) -> (Vec<T>, Shown) {
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let (width, palette) = (decoder.width().into(), decoder.global_palette().unwrap().to_vec());
    let mut shown = Shown { width, pixels: vec![0; 4 * width * usize::from(decoder.height())] };
    let mut seen = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            let pixels = row.iter().zip(usize::from(frame.left)..);
            for (&index, x) in pixels.filter(|(index, _)| Some(**index) != frame.transparent) {
                shown.pixels[4 * (y * width + x)..][..3]
                    .copy_from_slice(&palette[3 * usize::from(index)..][..3]);
            }
        }
        seen.push(look(&shown));
    }
    (seen, shown)
}

/// Red cars cross the middle row of a field from left to right, on `paved` cells of road.
fn street(rows: i32, columns: i32, demand: &str, paved: i32) -> (Level, Design) {
    let row = rows / 2 + 1;
    let gates = format!("entrance: {{row: {row}, column: 0}}, exit: {{row: {row}, column: -1}}");
    let level =
        format!("{{grid: {{rows: {rows}, columns: {columns}}}, cars: {{color: 'red', {gates}, {demand}}}}}");
    let level = read_level(&level, "street").unwrap().value;
    let roads: String = (1..=paved).map(|column| format!("{{row: {row}, column: {column}}},")).collect();
    let design = read_design(&format!("{{roads: [{roads}]}}"), &level).unwrap().value;
    (level, design)
}

fn lot(text: &str) -> Lot {
    greenwave_parking::read(text, "").unwrap().unwrap().value.remove(0).lot
}

#[test]
fn a_gif_shows_the_winning_run() {
    let (level, design) = street(3, 6, "count: 3, interval: 6", 6);
    let gif = run_gif(&level, &design, UNWATCHED).unwrap();
    // Only one car is on the grid at a time. Its nose is the last red pixel there, in the middle of the road.
    let left = OnceCell::new();
    let (noses, last) = play(&gif, |shown| {
        // Only the cover shows the plan.
        let left = *left.get_or_init(|| shown.find(GRID, shown.middle() - 50)[0]);
        let right = left + 6 * 56;
        let red = shown.find(RED_CAR, shown.middle());
        let nose = red.into_iter().rfind(|x| (left + 56..right - 56).contains(x));
        nose.map(|x| (x - left) as f64 / 56.0)
    });

    let crossings: Vec<_> = noses.split(Option::is_none).filter(|frames| !frames.is_empty()).collect();
    assert_eq!(crossings.len(), 3, "{noses:?}");
    for crossing in crossings {
        assert!(crossing[0] < Some(1.3) && crossing[crossing.len() - 1] > Some(4.7), "{crossing:?}");
        // Two cells a second is a fifth of a cell each frame, until the nose leaves the part that is watched.
        let mut steps = crossing[..15].windows(2).map(|pair| pair[1].unwrap() - pair[0].unwrap());
        assert!(steps.all(|step| (step - 0.2).abs() < 0.04), "{crossing:?}");
    }
    let report = run(&level, &design);
    assert!(gif.won && report.is_won());
    // A frame for each tick from the second second on, the cover and the ending.
    assert_eq!(noses.len(), (10.0 * (report.time - 2.0)).round() as usize + 3);
    assert_eq!(last.verdict(), WON);
}

#[test]
fn a_gif_of_a_lost_run_ends_with_a_cross_and_the_cars_stuck() {
    let (level, design) = street(3, 6, "count: 1", 3);
    let gif = run_gif(&level, &design, UNWATCHED).unwrap();
    let (_, last) = play(&gif, |_| ());
    assert_eq!((gif.won, last.verdict()), (false, LOST));
    assert!(
        last.find(RED_CAR, last.middle()).iter().any(|x| (last.width / 3..last.width * 2 / 3).contains(x))
    );
}

#[test]
fn a_gif_of_a_lot_shows_the_blocker_leave_and_then_the_target() {
    let lot = lot("ooBo/AABo/oooo/oooo");
    let gif = moves_gif(&lot, &solution(&lot, &NEVER).unwrap(), UNWATCHED).unwrap();
    // Along the side of the target's lane, clear of its stripes and of the blocker's windows.
    let (seen, last) = play(&gif, |shown| {
        let find = |color| (100..146).flat_map(|y| shown.find(color, y)).min();
        (find([0xe0, 0x31, 0x31]), find([0x3b, 0x82, 0xe6]).is_some())
    });
    let (start, is_blocked) = seen[0];
    assert!(start.is_some() && is_blocked);
    assert!(seen.iter().all(|&(target, is_blocked)| !is_blocked || target == start), "{seen:?}");
    assert!(seen.iter().filter_map(|(target, _)| *target).is_sorted(), "{seen:?}");
    assert_eq!((seen[seen.len() - 1], last.verdict(), gif.won), ((None, false), WON, true));
}

#[test]
fn a_png_shows_the_roads_that_are_built() {
    let (level, design) = street(3, 6, "count: 1", 3);
    let shown = png(&level_png(&level, &design));
    let grid = shown.find(GRID, shown.middle() - 90);
    // Between two lines of the plan's hatching.
    let cell = |column: usize| shown.at(grid[0] + 96 * column - 48, shown.middle());
    assert_eq!([1, 2, 3].map(cell), [ROAD; 3]);
    let beside = |column: usize| shown.at(grid[0] + 96 * column - 48, shown.middle() - 96);
    assert_eq!([4, 5, 6].map(cell), [GRID; 3]);
    assert_eq!([1, 3].map(beside), [GRID; 2]);
}

#[test]
fn a_png_has_its_theme_and_a_caption_that_any_name_fits() {
    let (mut level, design) = street(3, 6, "count: 1", 6);
    let night = png(&level_png_in(Theme::Dark, &level, &design, &NEVER).unwrap());
    assert!(night.find(GRID, 200).is_empty() && !night.find(GRID_BY_NIGHT, 200).is_empty());

    let name_ends_at = |level: &Level| {
        let shown = png(&level_png(level, &design));
        (shown.height() - 40..shown.height()).flat_map(|y| shown.find([255; 3], y)).max().unwrap()
    };
    assert!(name_ends_at(&level) < night.width / 6);
    level.name = "A very long name ".repeat(11);
    assert!((night.width / 2..night.width * 3 / 4).contains(&name_ends_at(&level)));
}

#[test]
fn pictures_stay_small_whatever_the_level() {
    let (level, design) = street(256, 256, "count: 2, interval: 80000", 256);
    let (still, gif) = (png(&level_png(&level, &design)), run_gif(&level, &design, UNWATCHED).unwrap());
    let (frames, last) = play(&gif, |_| ());
    assert!(still.width.max(still.height()) <= 2400 && last.width.max(last.height()) <= 900);
    assert!(frames.len() <= 602 && gif.bytes.len() < 1 << 20 && gif.won);

    for (rows, columns) in [(1, 1), (1, 256), (256, 1)] {
        let (level, design) = street(rows, columns, "count: 1", 0);
        assert!(!run_gif(&level, &design, UNWATCHED).unwrap().won);
    }
    let largest = png(&lot_png(&lot(&format!("AA{}", "o".repeat(254)))));
    assert!(largest.width <= 2400);
}

#[test]
fn a_gif_that_is_cancelled_comes_to_nothing() {
    let ((level, design), cancelled) = (street(3, 6, "count: 1", 6), AtomicBool::new(false));
    let progress = &|done: f32| cancelled.store(done > 0.5, Ordering::Relaxed);
    assert!(run_gif(&level, &design, Watch { cancelled: &cancelled, progress }).is_none());
}
