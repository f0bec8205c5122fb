//! A lot without its vehicles: the town around it, its asphalt and walls, and the way out.

use greenwave_parking::Finish;
use greenwave_traffic::area::Area as Cells;
use greenwave_traffic::setting::Landscape;
use greenwave_traffic::{Cell, Direction};

use super::Layout;
use crate::cars::flags;
use crate::color::{Ink, WHITE};
use crate::figure::{drawing, group, tinted};
use crate::geometry::{Area, ORIGIN, angle, cell_at, offset};
use crate::landscape::{Cover, Terrain, grown};
use crate::layer::Layer;
use crate::outline::{line, rounded_box};
use crate::stamp::Stamp;

/// The width of the frame around the cells.
const RIM: f32 = 0.12;
/// Far enough to leave any window.
const ROAD: f32 = 60.0;
/// The width of the kerb around the cells.
const KERB: f32 = 0.17;
/// The land is made up for this many cells around the lot.
const MARGIN: i32 = 8;
const LANDSCAPES: [Landscape; 3] = [Landscape::Suburb, Landscape::OldTown, Landscape::City];

/// The lot with all that lies around it. `salt` chooses the land.
pub(super) fn grounds(lot: &Layout, salt: u32) -> Vec<Stamp> {
    let cells = Cells::between(Cell::new(0, 0), Cell::new(lot.rows - 1, lot.columns - 1));
    let mut terrain = Terrain::new(LANDSCAPES[salt as usize % LANDSCAPES.len()], grown(cells, MARGIN));
    terrain.surround(cells, salt, |_| 0);
    cells.ring().into_iter().for_each(|(cell, _)| terrain.set(cell, Some(Cover::Square)));
    let (gate, outward) = lot.gate();
    for (ahead, aside) in (0..MARGIN).flat_map(|ahead| [-1, 0, 1].map(|aside| (ahead, aside))) {
        if aside == 0 || ahead < 2 {
            terrain.make_way(cell_at(offset(gate, outward, ahead as f32 + 0.5, aside as f32)));
        }
    }
    let mut stamps = [terrain.horizon(), terrain.stamps(), paving(lot, ROAD)].concat();

    let targets: Vec<_> = lot.vehicles.iter().filter(|it| it.target).map(|it| it.livery()).collect();
    let (ahead, aside) = match outward {
        Direction::Up => (0.75, 1.05),
        Direction::Right => (1.0, -0.95),
        Direction::Down => (0.85, -1.05),
        Direction::Left => (1.0, 0.95),
    };
    if !targets.is_empty() {
        stamps.push(Stamp::single(
            Layer::WayOut,
            flags(&targets).figure,
            offset(gate, outward, ahead, aside),
        ));
    }
    stamps
}

/// The lot itself. The road runs on for `road` cells from the gate.
pub(super) fn paving(lot: &Layout, road: f32) -> Vec<Stamp> {
    let bay = rounded_box(ORIGIN, 0.92, 0.92, 0.1).fill(Ink::Named("road"));
    let walls = lot.walls.iter().map(|spot| (spot.column as f32, spot.row as f32));
    vec![
        slab(lot.cells().grown(0.05)),
        Stamp::single(Layer::Bays, bay, ORIGIN).repeated((lot.columns as u32, lot.rows as u32), (1.0, 1.0)),
        way_out(lot, road),
        Stamp::new([(Layer::Walls, drawing("wall"))], walls.collect()),
    ]
}

fn slab(cells: Area) -> Stamp {
    let edge = |at| rounded_box(at, cells.width() + RIM, cells.height() + RIM, 0.24);
    let figures = [
        edge((0.03, 0.07)).stroke(Ink::Named("softShadow"), 0.18),
        edge(ORIGIN).fill(Ink::Named("asphalt")),
        edge(ORIGIN).stroke(Ink::Named("kerb"), RIM),
    ];
    Stamp::single(Layer::Slab, group(figures), cells.centre())
}

/// Laid out from the gate eastward, and then turned. The chequered line is what the target's nose must reach.
fn way_out(lot: &Layout, length: f32) -> Stamp {
    let (gate, outward) = lot.gate();
    let finish = if lot.exit.finish == Finish::Enter { 0.8 } else { 0.0 };
    let mut road = vec![
        line(&[(KERB, 0.0), (length, 0.0)]).band(Ink::Named("kerb"), 1.14),
        line(&[(-0.04, 0.0), (length, 0.0)]).band(Ink::Named("road"), 1.0),
    ];
    road.extend((finish + 0.2 <= length).then(|| drawing("finish-line").at((finish, 0.0))));
    let depth = if outward.is_horizontal() { lot.columns } else { lot.rows };
    road.extend(
        (0..depth).map(|cell| tinted("chevron", Ink::Named("marking")).at((-0.5 - cell as f32, 0.0))),
    );
    let beyond = (0u8..).map(|step| finish + 0.8 + f32::from(step)).take_while(|&x| x < length);
    road.extend(beyond.map(|x| tinted("chevron", WHITE).at((x, 0.0))));

    Stamp::single(Layer::WayOut, group(road).turned(angle(outward)), gate)
}
