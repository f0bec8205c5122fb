//! Where the window opens. All lengths are in logical pixels.

use serde::{Deserialize, Serialize};

/// The page is laid out for this size and up.
const SMALLEST: (f64, f64) = (1024.0, 640.0);
const USUAL: (f64, f64) = (1280.0, 800.0);
/// How much of a large display's width or height the first window takes.
const SHARE: f64 = 0.7;
/// Room for the title bar, whose height is known only once the window shows.
const TITLE_BAR: f64 = 40.0;
/// Room for the desktop's panel, where the desktop doesn't say how much that takes.
const PANEL: f64 = 48.0;

/// Of a window, the place is that of its frame and the size that of its page.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// Where the window is when it isn't maximised.
    #[serde(flatten)]
    pub area: Area,
    pub maximized: bool,
}

impl Area {
    fn overlap(&self, other: &Self) -> f64 {
        let width = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let height = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        width.max(0.0) * height.max(0.0)
    }
}

/// The placement nearest to `saved` that lies wholly on one display, and the smallest size to allow there.
///
/// `displays` are the areas that panels leave free, the main one first.
pub fn fit(saved: Option<Placement>, displays: &[Area]) -> (Placement, (f64, f64)) {
    const UNKNOWN: Area = Area { x: 0.0, y: 0.0, width: USUAL.0, height: USUAL.1 + TITLE_BAR };
    let overlap = |display: &Area| saved.map_or(0.0, |saved| saved.area.overlap(display));
    let home =
        displays.iter().filter(|it| overlap(it) > 0.0).max_by(|a, b| overlap(a).total_cmp(&overlap(b)));
    let display = home.or(displays.first()).unwrap_or(&UNKNOWN);
    let room = (display.width.max(1.0), (display.height - TITLE_BAR).max(1.0));
    let smallest = (SMALLEST.0.min(room.0), SMALLEST.1.min(room.1));

    let zoom = (SHARE * (display.width / USUAL.0).min(display.height / USUAL.1)).max(1.0);
    let wanted = saved.map_or((USUAL.0 * zoom, USUAL.1 * zoom), |it| (it.area.width, it.area.height));
    let width = wanted.0.clamp(smallest.0, room.0).floor();
    let height = wanted.1.clamp(smallest.1, room.1).floor();

    let place = |was: Option<f64>, start: f64, slack: f64| match was.filter(|_| home.is_some()) {
        Some(was) => was.clamp(start, start + slack),
        None => start + (slack / 2.0).floor(),
    };
    let x = place(saved.map(|it| it.area.x), display.x, room.0 - width);
    let y = place(saved.map(|it| it.area.y), display.y, room.1 - height);
    let maximized = saved.is_some_and(|it| it.maximized);
    (Placement { area: Area { x, y, width, height }, maximized }, smallest)
}

/// As [`fit`], for Wayland, which tells a program neither where its window is nor what panels cover.
///
/// A saved size is kept if any display has room for it. The first window suits the smallest, as it may open there.
pub fn fit_anywhere(saved: Option<Placement>, displays: &[Area]) -> (Placement, (f64, f64)) {
    let at_origin = |area: Area| Area { x: 0.0, y: 0.0, ..area };
    let mut displays: Vec<_> =
        displays.iter().map(|&it| at_origin(Area { height: it.height - PANEL, ..it })).collect();
    displays.sort_by(|a, b| (a.width * a.height).total_cmp(&(b.width * b.height)));
    fit(saved.map(|it| Placement { area: at_origin(it.area), ..it }), &displays)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_HD: [i32; 4] = [0, 0, 1920, 1080];

    fn area(numbers: [i32; 4]) -> Area {
        let [x, y, width, height] = numbers.map(f64::from);
        Area { x, y, width, height }
    }

    #[track_caller]
    fn check(saved: Option<[i32; 4]>, displays: &[[i32; 4]], expected: [i32; 4]) {
        let saved = saved.map(|it| Placement { area: area(it), maximized: false });
        let displays: Vec<_> = displays.iter().copied().map(area).collect();
        assert_eq!(fit(saved, &displays).0.area, area(expected));
    }

    #[test]
    fn the_first_window_is_centred_and_suits_its_display() {
        check(None, &[FULL_HD], [320, 120, 1280, 800]);
        check(None, &[[0, 28, 1366, 740]], [43, 28, 1280, 700]);
        check(None, &[[0, 0, 3840, 2160]], [710, 304, 2419, 1512]);
        check(None, &[[0, 0, 5120, 1440]], [1754, 196, 1612, 1008]);
        check(None, &[], [0, 0, 1280, 800]);
    }

    #[test]
    fn a_window_comes_back_where_it_was() {
        check(Some([-1500, 50, 1100, 700]), &[FULL_HD, [-1600, 0, 1600, 900]], [-1500, 50, 1100, 700]);
    }

    #[test]
    fn a_window_never_comes_back_off_screen_or_too_small() {
        check(Some([2500, 50, 1100, 700]), &[FULL_HD], [410, 170, 1100, 700]);
        check(Some([1900, -300, 1100, 700]), &[FULL_HD], [820, 0, 1100, 700]);
        check(Some([100, 100, 3000, 2000]), &[FULL_HD], [0, 0, 1920, 1040]);
        check(Some([100, 100, 10, 10]), &[FULL_HD], [100, 100, 1024, 640]);
    }

    #[test]
    fn a_window_that_has_no_place_keeps_a_size_that_some_display_can_hold() {
        let displays = [area([1280, 0, 2560, 1440]), area([0, 0, 1280, 800])];
        let size = |saved: Option<[i32; 4]>, displays: &[Area]| {
            let saved = saved.map(|it| Placement { area: area(it), maximized: false });
            let Area { width, height, .. } = fit_anywhere(saved, displays).0.area;
            (width, height)
        };
        assert_eq!(size(Some([26, 23, 2000, 1200]), &displays), (2000.0, 1200.0));
        assert_eq!(size(Some([26, 23, 2000, 1200]), &displays[1..]), (1280.0, 712.0));
        assert_eq!(size(None, &displays), (1280.0, 712.0));
    }

    #[test]
    fn the_minimum_gives_way_to_a_display_that_is_smaller() {
        assert_eq!(fit(None, &[area([0, 0, 1024, 600])]).1, (1024.0, 560.0));
    }
}
