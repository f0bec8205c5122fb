//! Gives each crossing its gates: one for a one-way street, and two side by side for any other.

use geo::Coord;
use greenwave_traffic::{Cell, Direction, Level};

use super::crossings::Crossing;
use crate::Side;

/// Of entrances, and of exits. The quietest streets go without.
pub const MOST_GATES: usize = 8;
/// In cells. A gate is moved no further than this to make room for another.
const FURTHEST_SHIFT: f64 = 2.0;
/// In cells. One-way roads that run the same way and are closer than this, such as a street and its slip road, share a gate.
const SHARING: f64 = 2.2;

/// In cells. A street on the border of two takes the first, whichever way its place was rounded.
const TIE_BREAK: f64 = 0.02;

#[derive(Debug, Clone)]
pub struct Gate {
    pub cell: Cell,
    pub is_entrance: bool,
    pub traffic: f64,
    pub crossing: Crossing,
}

/// Also answers how many crossings got no gate. The crossings come from the busiest.
pub fn place(crossings: &[Crossing], level: &Level, side: Side) -> (Vec<Gate>, usize) {
    let (mut gates, mut left_out) = (Vec::<Gate>::new(), 0);
    for crossing in crossings {
        if let Some(shared) = gates.iter_mut().find(|gate| gate.also_serves(crossing)) {
            shared.traffic += crossing.road.traffic / 2.0;
            continue;
        }
        let lanes = lanes(crossing, side);
        let has_room =
            |&enters: &bool| gates.iter().filter(|it| it.is_entrance == enters).count() < MOST_GATES;
        let Some(first) =
            free_place(crossing, lanes.len() as i32, &gates, level).filter(|_| lanes.iter().all(has_room))
        else {
            left_out += 1;
            continue;
        };
        gates.extend(lanes.into_iter().zip(first..).map(|(is_entrance, place)| Gate {
            cell: level.gate_facing(crossing.inward, place),
            is_entrance,
            traffic: crossing.road.traffic,
            crossing: crossing.clone(),
        }));
    }
    (gates, left_out)
}

impl Gate {
    fn also_serves(&self, other: &Crossing) -> bool {
        let own = &self.crossing;
        (own.inward, own.enters, own.leaves, own.network)
            == (other.inward, other.enters, other.leaves, other.network)
            && own.road.is_one_way
            && (along(own.at, own.inward) - along(other.at, own.inward)).abs() < SHARING
    }
}

/// Whether each lane leads in, in the order of the rows or columns.
fn lanes(crossing: &Crossing, side: Side) -> Vec<bool> {
    if crossing.enters != crossing.leaves {
        return vec![crossing.enters];
    }
    let kept =
        if side == Side::Left { crossing.inward.turned_left() } else { crossing.inward.turned_right() };
    let enters_first = matches!(kept, Direction::Up | Direction::Left);
    vec![enters_first, !enters_first]
}

/// The first of so many rows or columns that are free, as near as can be and in the same order as the streets.
fn free_place(crossing: &Crossing, lanes: i32, gates: &[Gate], level: &Level) -> Option<i32> {
    let (inward, wanted) = (crossing.inward, along(crossing.at, crossing.inward) - TIE_BREAK);
    let mut free = (1, if inward.is_horizontal() { level.rows } else { level.columns });
    for gate in gates.iter().filter(|gate| gate.crossing.inward == inward) {
        let place = along(super::centre(gate.cell), inward) as i32;
        if along(gate.crossing.at, inward) <= wanted + TIE_BREAK {
            free.0 = free.0.max(place + 1);
        } else {
            free.1 = free.1.min(place - 1);
        }
    }
    let shift = |first: &i32| (f64::from(*first) + f64::from(lanes - 1) / 2.0 - wanted).abs();
    let nearest = (free.0..=free.1 + 1 - lanes).min_by(|one, other| shift(one).total_cmp(&shift(other)));
    nearest.filter(|first| shift(first) <= FURTHEST_SHIFT)
}

/// How far along its edge a point lies.
fn along(point: Coord, inward: Direction) -> f64 {
    if inward.is_horizontal() { point.y } else { point.x }
}
