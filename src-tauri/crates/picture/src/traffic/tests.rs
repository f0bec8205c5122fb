//! Which roads are drawn as streets and roundabouts. Boards are rows of arrows, with `+` for right and down, and `w`
//! for water.

use greenwave_traffic::analysis::Survey;
use greenwave_traffic::file::read_level;
use greenwave_traffic::setting::Landscape;
use greenwave_traffic::{Cell, Direction, Level, Obstacle, Road};

use super::roads::LaneMap;
use super::{DesignPicture, LevelPicture, Roundabouts};
use crate::color::Ink;
use crate::figure::{Figure, Paint};
use crate::layer::Layer;

fn board(text: &str) -> Level {
    let rows = Vec::from_iter(text.split_whitespace());
    let mut level = Level::new("", rows.len() as i32, rows[0].len() as i32);
    for (row, line) in (1..).zip(rows) {
        for (cell, mark) in (1..).map(|column| Cell::new(row, column)).zip(line.chars()) {
            let arrows = match mark {
                '+' => vec![Direction::Right, Direction::Down],
                _ => Vec::from_iter("^>v<".find(mark).map(|index| Direction::ALL[index])),
            };
            if mark == 'w' {
                level.obstacles.insert(cell, Obstacle::Water);
            } else if !arrows.is_empty() {
                level.prebuilt.insert(cell, Road { arrows: arrows.into_iter().collect(), bridge: false });
            }
        }
    }
    level
}

/// The inks of the lines between lanes.
fn lines(text: &str) -> Vec<&'static str> {
    let level = board(text);
    let design = level.blank_design();
    let stamps = DesignPicture::new(&level, &design, &Survey::new(&level, &design)).stamps;
    let markings = stamps.iter().flat_map(|it| &it.figures).filter(|(layer, _)| *layer == Layer::Markings);
    let mut inks = Vec::from_iter(markings.filter_map(|(_, figure)| match figure {
        Figure::Shape { paint: Paint::Band { ink: Ink::Named(name), .. }, .. } => Some(*name),
        _ => None,
    }));
    inks.dedup();
    inks
}

fn is_round(text: &str) -> bool {
    let level = board(text);
    let survey = Survey::new(&level, &level.blank_design());
    !Roundabouts::find(&level, &LaneMap::new(&level, &survey.lanes)).is_empty()
}

#[test]
fn lanes_side_by_side_are_a_street_unless_they_only_brush() {
    assert_eq!(lines("<<<<< >>>>>"), ["centreLine"]);
    assert_eq!(lines(">>>>> >>>>>"), ["laneLine"]);
    assert!(lines(">>>>> .>>v. .^.v.").is_empty());
}

#[test]
fn only_a_whole_one_way_ring_with_room_around_it_is_round() {
    assert!(is_round("v<< v.^ >>^") && is_round(">>v ^.v ^<<") && is_round("v<<< vww^ vww^ >>>^"));
    assert!(!is_round("+>v v.v >>v"), "two ways round a block");
    assert!(!is_round("v<<< v..^ >>>^"), "an oblong");
    assert!(!is_round("v<< v.^ >>^ >>>"), "a road alongside");
}

/// A drawing or a colour that is missing panics when it is painted.
#[test]
fn every_landscape_has_all_its_art_and_is_the_same_each_time() {
    let text = include_str!("../../../../../levels/campaign/levels/kingsmere.json");
    let mut level = read_level(text, "").unwrap().value;
    for &landscape in Landscape::ALL {
        level.setting.landscape = landscape;
        let stamps = LevelPicture::new(&level).stamps;
        assert_eq!(stamps, LevelPicture::new(&level).stamps);
        assert!(stamps.iter().flat_map(|it| &it.figures).any(|(layer, _)| *layer == Layer::Scenery));
        crate::export::paint_small(&stamps, super::grid(&level).grown(14.0));
    }
}

#[test]
fn a_credit_lies_whole_within_what_the_window_and_the_exports_show() {
    let mut level = Level::new("", 3, 4);
    let bare = LevelPicture::new(&level).bounds;
    level.setting.credit = "© OpenStreetMap contributors · ODbL 1.0 · openstreetmap.org/copyright".into();
    let LevelPicture { stamps, bounds, .. } = LevelPicture::new(&level);
    let plate = stamps.iter().find(|stamp| format!("{stamp:?}").contains("OpenStreetMap")).unwrap();
    let (x, y) = plate.places_in(bounds)[0];
    assert!(y > bare.bottom && bounds.contains((x, y)) && bounds.width() < 1.1 * bare.width());
    assert!(
        level.setting.credit.replace(' ', "").chars().all(|it| crate::lettering::outline(
            &it.to_string(),
            1.0,
            0.0
        )
        .is_some())
    );
}
