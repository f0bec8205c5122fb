//! What a frame makes of a map.

use greenwave_maps::{Cutout, NoLevel, Position, Side};
use greenwave_traffic::setting::{LandmarkKind, StreetKind};
use greenwave_traffic::{Cell, Level, Obstacle};

use crate::town::{STUTTGART, Town, YORK, block, check, drawn};

fn cars_from(level: &Level, gate: Cell) -> u32 {
    level.flows.iter().filter(|flow| flow.entrances == [gate]).map(|flow| flow.count).sum()
}

#[test]
fn the_ground_becomes_scenery_and_the_streets_stay_free() {
    let town = Town::plain()
        .way(&block(-50.0, -30.0, 30.0, -5.0), "building=yes")
        .way(&block(-50.0, 20.0, -20.0, 40.0), "natural=water")
        .way(&block(20.0, 20.0, 90.0, 40.0), "leisure=park");
    let board = "
        ++++++v^++++++
        +............+
        +.BBBB..BB...+
        +.BBBB..BB...+
        <............<
        >............>
        +............+
        +.WWW....TTTT+
        +.WWW....TTTT+
        ++++++v^++++++";
    check(&town, board);
    check(&town.clone().turned(33.0), board);
    assert_eq!(town.cutout().level.setting.outskirts.get(&Cell::new(7, 15)), Some(&Obstacle::Tree));
}

#[test]
fn gates_keep_the_side_of_the_place_and_a_one_way_street_its_direction() {
    let board = "
        ++++++^+++++++
        +............+
        +............+
        +............+
        >............>
        <............<
        +............+
        +............+
        +............+
        ++++++^+++++++";
    let town = Town::at(YORK)
        .way(&[(-200.0, 0.0), (-5.0, 0.0), (200.0, 0.0)], "highway=primary")
        .way(&[(-5.0, -200.0), (-5.0, 0.0), (-5.0, 200.0)], "highway=tertiary, oneway=-1");
    check(&town, board);
    let map = town.map();
    let other_side = drawn(&Cutout::new(&map, town.small_frame(&map), Side::Right).level);
    assert!(other_side.contains("<............<\n>............>"), "{other_side}");
}

#[test]
fn the_map_itself_knows_its_side_better_than_the_atlas() {
    let side = |town: Town| town.map().side(&town.small_frame(&town.map()));
    let clockwise = block(100.0, 100.0, 120.0, 120.0);
    let left = "highway=primary, driving_side=left";
    assert_eq!(side(Town::plain()), Side::Right);
    assert_eq!(side(Town::plain().way(&clockwise, "highway=primary, junction=roundabout")), Side::Left);
    assert_eq!(side(Town::crossroads(STUTTGART, left, left)), Side::Left);
    assert_eq!(
        side(Town::crossroads(STUTTGART, left, "highway=primary")),
        Side::Right,
        "one street is an exception"
    );
}

#[test]
fn demand_follows_class_and_lanes() {
    let ratio = |high_street, mill_lane| {
        let level = Town::crossroads(STUTTGART, high_street, mill_lane).cutout().level;
        f64::from(cars_from(&level, Cell::new(5, 0))) / f64::from(cars_from(&level, Cell::new(0, 6)))
    };
    assert!(ratio("highway=primary", "highway=residential") >= 2.0);
    assert!(ratio("highway=residential", "highway=primary") <= 0.5);
    assert!(ratio("highway=secondary, lanes=6", "highway=secondary") >= 1.5);
}

#[test]
fn the_first_frame_is_on_the_busiest_junction_and_turned_along_it() {
    let town = Town::crossroads(STUTTGART, "highway=residential", "highway=residential")
        .way(&[(200.0, 0.0), (500.0, 0.0), (800.0, 0.0)], "highway=secondary, name=Station Road")
        .way(&[(500.0, -300.0), (500.0, 0.0), (500.0, 300.0)], "highway=primary, name=Ring Road")
        .turned(-27.0);
    let (map, busiest) = (town.map(), town.position((500.0, 0.0)));
    let frame = map.frame(None, None).unwrap();
    assert_eq!((map.position(frame.centre).to_string(), frame.angle), (busiest.to_string(), -27.0));
    assert_eq!(Cutout::new(&map, frame, Side::Right).level.name, "Ring Road and Station Road");
    let mut nudged = frame;
    (nudged.centre[0], nudged.angle) = (frame.centre[0] + 40.0, 5.0);
    assert_eq!(map.snapped(nudged), frame);
    let far_off = map.frame(Position::new(9.18, 48.78), None).unwrap_err().to_string();
    assert!(far_off.contains(&format!("Its busiest junction is at {busiest}")), "{far_off}");
}

#[test]
fn a_street_that_the_export_cuts_off_goes_on_but_a_dead_end_does_not() {
    let spur = Town::at(STUTTGART)
        .way(&[(-200.0, 0.0), (0.0, 0.0), (200.0, 0.0)], "highway=primary")
        .way(&[(0.0, 0.0), (0.0, -15.0)], "highway=residential");
    let top = |town: &Town| drawn(&town.cutout().level).lines().next().unwrap().to_owned();
    assert_eq!(top(&spur), "++++++v^++++++");
    assert_eq!(top(&spur.way(&block(-10.0, -35.0, 10.0, -25.0), "building=yes")), "++++++++++++++");
}

#[test]
fn a_multipolygon_has_holes_and_the_sea_lies_right_of_the_coast() {
    let town = Town::at(STUTTGART)
        .way(&[(-200.0, 0.0), (200.0, 0.0)], "highway=primary")
        .way(&[(-200.0, 20.0), (0.0, 20.0), (0.0, 30.0), (200.0, 30.0)], "natural=coastline")
        .way(&[(-50.0, -40.0), (0.0, -40.0), (0.0, -10.0)], "")
        .way(&[(-50.0, -40.0), (-50.0, -10.0), (0.0, -10.0)], "")
        .way(&block(-40.0, -30.0, -10.0, -20.0), "")
        .multipolygon(3, "building=yes");
    let board = "
        ++++++++++++++
        +.BBBBB......+
        +.BTTTB......+
        +.BBBBB......+
        <............<
        >............>
        +............+
        +WWWWWW......+
        +WWWWWWWWWWWW+
        ++++++++++++++";
    check(&town, board);
}

#[test]
fn a_railway_has_trains_if_it_runs_along_the_grid_and_else_is_scenery() {
    let with_rails = |to| Town::plain().way(&[(-200.0, 25.0), (200.0, to)], "railway=rail").cutout().level;
    let (straight, slanting) = (with_rails(25.0), with_rails(-100.0));
    assert_eq!(drawn(&straight).lines().nth(7), Some("+============+"));
    assert!(straight.setting.streets.iter().all(|it| it.kind == StreetKind::Road));
    assert!(slanting.railways.is_empty() && slanting.obstacles.values().any(|&it| it == Obstacle::Stone));
    assert!(slanting.setting.streets.iter().any(|it| it.kind == StreetKind::Railway));
}

#[test]
fn a_level_has_its_streets_its_sights_and_the_credit() {
    let name = "name=St &lt;b&gt;Anne&#10;&#x202e;{ $x }";
    let level = Town::plain()
        .way(&block(20.0, -40.0, 50.0, -10.0), &format!("building=church, {name}"))
        .cutout()
        .level;
    let setting = &level.setting;
    assert_eq!(Vec::from_iter(setting.streets.iter().map(|it| &*it.name)), ["High Street", "Mill Lane"]);
    assert_eq!(
        (setting.landmarks[0].kind, &*setting.labels[0].text),
        (LandmarkKind::Church, "St <b>Anne { $x }")
    );
    assert!(setting.credit.contains("OpenStreetMap contributors") && setting.credit.contains("ODbL"));
    assert!(level.briefing.brief.starts_with("This is where High Street meets Mill Lane."));
    assert!(level.prebuilt.is_empty());
}

#[test]
fn a_frame_beside_the_streets_says_what_it_lacks() {
    let (town, map) = (Town::plain(), Town::plain().map());
    let mut frame = town.small_frame(&map);
    frame.centre = frame.centre.map(|metres| metres + 150.0);
    assert_eq!(Cutout::new(&map, frame, Side::Right).lack(), Some(NoLevel::FewGates));
}

#[test]
fn half_a_dual_carriageway_stands_for_a_half_that_the_export_has_cut_off() {
    let carriageway = "highway=primary, oneway=yes, name=Ring Road";
    let town = Town::at(STUTTGART)
        .way(&[(200.0, -15.0), (0.0, -15.0), (-200.0, -15.0)], carriageway)
        .way(&[(-10.0, 10.0), (0.0, 15.0), (200.0, 15.0)], carriageway)
        .way(&[(0.0, -200.0), (0.0, -15.0), (0.0, 15.0), (0.0, 200.0)], "highway=residential");
    let left_side = String::from_iter(drawn(&town.cutout().level).lines().map(|line| &line[..1]));
    assert!(left_side.contains("<>"), "{left_side}");
}
