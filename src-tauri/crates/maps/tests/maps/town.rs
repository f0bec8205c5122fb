//! Writes small maps. Points are in metres east and south of the town's middle.

use std::fmt::Write;

use greenwave_input::Read;
use greenwave_maps::{Cutout, Frame, Map, Position, read};
use greenwave_traffic::{Cell, Level, Obstacle};

pub type Point = (f64, f64);
pub type Tags = Vec<(String, String)>;

const METRES_A_DEGREE: f64 = 111_195.0;
pub const STUTTGART: Point = (48.78, 9.18);
pub const YORK: Point = (53.96, -1.08);

/// Ids count from 1.
#[derive(Debug, Clone)]
pub struct Town {
    /// Its latitude and longitude.
    middle: Point,
    /// In degrees, clockwise.
    turn: f64,
    pub nodes: Vec<Point>,
    pub ways: Vec<(Vec<usize>, Tags)>,
    pub relations: Vec<(Vec<usize>, Tags)>,
}

/// `text` is written as `key=value, key=value`.
fn tags(text: &str) -> Tags {
    text.split(", ")
        .filter_map(|tag| tag.split_once('='))
        .map(|(key, value)| (key.into(), value.into()))
        .collect()
}

pub fn block(left: f64, top: f64, right: f64, bottom: f64) -> [Point; 5] {
    [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
}

impl Town {
    pub fn at(middle: Point) -> Self {
        Self { middle, turn: 0.0, nodes: Vec::new(), ways: Vec::new(), relations: Vec::new() }
    }

    /// High Street runs east, and Mill Lane south.
    pub fn crossroads(middle: Point, high_street: &str, mill_lane: &str) -> Self {
        Self::at(middle)
            .way(&[(-200.0, 0.0), (0.0, 0.0), (200.0, 0.0)], &format!("{high_street}, name=High Street"))
            .way(&[(0.0, -200.0), (0.0, 0.0), (0.0, 200.0)], &format!("{mill_lane}, name=Mill Lane"))
    }

    pub fn plain() -> Self {
        Self::crossroads(STUTTGART, "highway=primary", "highway=residential")
    }

    pub fn turned(self, turn: f64) -> Self {
        Self { turn, ..self }
    }

    /// Ways that have a point in common share its node.
    pub fn way(mut self, points: &[Point], text: &str) -> Self {
        let mut node = |point: &Point| {
            if !self.nodes.contains(point) {
                self.nodes.push(*point);
            }
            1 + self.nodes.iter().position(|known| known == point).unwrap()
        };
        let nodes = points.iter().map(&mut node).collect();
        self.ways.push((nodes, tags(text)));
        self
    }

    /// Of the last ways.
    pub fn multipolygon(mut self, ways: usize, text: &str) -> Self {
        let members = (self.ways.len() + 1 - ways..=self.ways.len()).collect();
        self.relations.push((members, tags(&format!("type=multipolygon, {text}"))));
        self
    }

    pub fn position(&self, (x, y): Point) -> Position {
        let ((sin, cos), (latitude, longitude)) = (self.turn.to_radians().sin_cos(), self.middle);
        let (east, south) = (x * cos - y * sin, x * sin + y * cos);
        let across = METRES_A_DEGREE * latitude.to_radians().cos();
        Position::new(latitude - south / METRES_A_DEGREE, longitude + east / across).unwrap()
    }

    /// Each element is on a line of its own, from line 2.
    pub fn xml(&self) -> String {
        let mut text = String::from("<osm version=\"0.6\">\n");
        for (id, &point) in (1..).zip(&self.nodes) {
            let Position { latitude, longitude, .. } = self.position(point);
            writeln!(text, r#"<node id="{id}" lat="{latitude:.7}" lon="{longitude:.7}"/>"#).unwrap();
        }
        for (name, part, groups) in
            [("way", "nd", &self.ways), ("relation", r#"member type="way""#, &self.relations)]
        {
            for (id, (parts, tags)) in (1..).zip(groups) {
                let parts = String::from_iter(parts.iter().map(|id| format!(r#"<{part} ref="{id}"/>"#)));
                let tags = String::from_iter(
                    tags.iter().map(|(key, value)| format!(r#"<tag k="{key}" v="{value}"/>"#)),
                );
                writeln!(text, r#"<{name} id="{id}">{parts}{tags}</{name}>"#).unwrap();
            }
        }
        text + "</osm>\n"
    }

    pub fn map(&self) -> Map {
        open(self.xml()).unwrap().value
    }

    /// 12 columns and 8 rows of 10 metres, around the town's middle.
    pub fn small_frame(&self, map: &Map) -> Frame {
        let mut frame = map.frame(Some(self.position((0.0, 0.0))), Some((8, 12))).unwrap();
        (frame.scale, frame.angle) = (10.0, self.turn);
        frame
    }

    pub fn cutout(&self) -> Cutout {
        let map = self.map();
        let frame = self.small_frame(&map);
        Cutout::new(&map, frame, map.side(&frame))
    }
}

pub fn open(bytes: impl AsRef<[u8]>) -> Read<Map> {
    read(bytes.as_ref(), |_| true).expect("nothing cancels it")
}

/// Gates are arrows in the way that cars drive. `B`, `T`, `W` and `S` are the obstacles, and `=` a railway.
pub fn drawn(level: &Level) -> String {
    let sign = |cell: Cell| match (level.obstacles.get(&cell), level.inward(cell)) {
        (Some(Obstacle::Building), _) => 'B',
        (Some(Obstacle::Tree), _) => 'T',
        (Some(Obstacle::Water), _) => 'W',
        (Some(_), _) => 'S',
        (_, Some(inward)) if level.is_entrance(cell) => ['^', '>', 'v', '<'][inward as usize],
        (_, Some(inward)) if level.is_exit(cell) => ['v', '<', '^', '>'][inward as usize],
        _ if !level.contains(cell) => '+',
        _ if level.railway_at(cell).is_some() => '=',
        _ => '.',
    };
    let line = |row| String::from_iter((0..=level.columns + 1).map(|column| sign(Cell::new(row, column))));
    Vec::from_iter((0..=level.rows + 1).map(line)).join("\n")
}

#[track_caller]
pub fn check(town: &Town, board: &str) {
    let (found, wanted) = (drawn(&town.cutout().level), Vec::from_iter(board.split_whitespace()).join("\n"));
    assert!(found == wanted, "the level is\n{found}\nand not\n{wanted}");
}
