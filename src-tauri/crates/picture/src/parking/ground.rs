//! A lot without its vehicles: lawn, asphalt, walls and the way out.

use greenwave_parking::Finish;
use greenwave_traffic::{Direction, Obstacle};

use super::Layout;
use crate::cars::flags;
use crate::color::{Ink, WHITE};
use crate::countryside::countryside;
use crate::figure::{drawing, group, text, tinted};
use crate::geometry::{ORIGIN, angle, offset, scatter};
use crate::layer::Layer;
use crate::outline::{line, rounded_box};
use crate::plate::plate;
use crate::scenery;
use crate::stamp::Stamp;

/// How far the lawn reaches from the cells: to the left and right, and above and below.
pub(crate) const LAWN_BESIDE: f32 = 1.5;
pub(crate) const LAWN_ABOVE: f32 = 0.45;
/// Far enough to leave any window.
const ROAD: f32 = 60.0;
/// The width of the kerb around the cells.
const KERB: f32 = 0.17;
/// The trees stand this far from the outer cells.
const TREE_LINE: f32 = 1.35;

/// The lot with all that lies around it. `salt` decides where the trees stand.
pub(super) fn grounds(lot: &Layout, salt: u32) -> Vec<Stamp> {
    let lawn = lot.cells().with_margins(|side| if side.is_horizontal() { LAWN_BESIDE } else { LAWN_ABOVE });
    let mut stamps = countryside(lawn.grown(0.6));
    let turf = [(0.05, "lawnEdge"), (0.0, "lawn")].map(|(drop, color)| {
        (Layer::Verge, rounded_box((0.0, drop), lawn.width(), lawn.height(), 0.4).fill(Ink::Named(color)))
    });
    stamps.push(Stamp::new(turf, vec![lawn.centre()]));

    // A loose row of trees on each side, which keeps clear of the road and its flag.
    let (gate, outward) = lot.gate();
    let sides = [-TREE_LINE, lot.columns as f32 - 1.0 + TREE_LINE];
    let spots = sides.into_iter().flat_map(|x| (0..lot.rows).map(move |row| (x, row as f32)));
    let trees = spots.filter(|&(x, y)| (x - gate.0).hypot(y - gate.1) > 1.5 && scatter((x, y), salt) < 0.75);
    stamps.extend(scenery::standing(trees.map(|at| (Obstacle::Tree, at))));
    stamps.extend(paving(lot, ROAD));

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
        plate(lot.cells().grown(0.05), Ink::Named("asphalt")),
        Stamp::single(Layer::Bays, bay, ORIGIN).repeated((lot.columns as u32, lot.rows as u32), (1.0, 1.0)),
        way_out(lot, road),
        Stamp::new([(Layer::Walls, drawing("wall"))], walls.collect()),
    ]
}

/// Laid out from the gate eastward, and then turned. The chequered line is what the target's nose must reach.
fn way_out(lot: &Layout, length: f32) -> Stamp {
    let (gate, outward) = lot.gate();
    let (finish, sign) = if lot.exit.finish == Finish::Enter { (0.8, 1.5) } else { (0.0, 0.95) };
    let mut road = vec![
        line(&[(KERB, 0.0), (length, 0.0)]).band(Ink::Named("kerb"), 1.14),
        line(&[(-0.04, 0.0), (length, 0.0)]).band(Ink::Named("road"), 1.0),
    ];
    road.extend((finish + 0.2 <= length).then(|| drawing("finish-line").at((finish, 0.0))));
    let depth = if outward.is_horizontal() { lot.columns } else { lot.rows };
    road.extend(
        (0..depth).map(|cell| tinted("chevron", Ink::Named("marking")).at((-0.5 - cell as f32, 0.0))),
    );
    let beyond = (0u8..).map(|step| sign + 0.8 + f32::from(step)).take_while(|&x| x < length);
    road.extend(beyond.map(|x| tinted("chevron", WHITE).at((x, 0.0))));

    let word = (length > sign).then(|| text("EXIT", 0.32, WHITE).at(offset(ORIGIN, outward, sign, 0.0)));
    Stamp::single(Layer::WayOut, group([group(road).turned(angle(outward))].into_iter().chain(word)), gate)
}
