//! A lot compiled into bit masks.
//!
//! A *berth* is one vehicle at one offset. A *position* gives every vehicle a berth, and a *plan* is the
//! list of the berths that its moves end on. Searches stop where the runner touches the edge;
//! [`Board::moves`] adds the step into the exit for the lots that want it.

use std::ops::{Range, RangeInclusive};

use super::bits::Bits;
use crate::{Lot, Move, Spot};

pub type BerthId = u16;
pub type Plan = Vec<BerthId>;

/// The plan that leads from node 0 of a search to node `at`. `link` gives a node's parent and the berth it took.
pub fn plan_to(mut at: usize, link: impl Fn(usize) -> (usize, BerthId)) -> Plan {
    let mut plan = Plan::new();
    while at != 0 {
        let (parent, berth) = link(at);
        plan.push(berth);
        at = parent;
    }
    plan.reverse();
    plan
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position<const W: usize> {
    /// Each vehicle's berth, packed into as few bits as its span needs. Bit 0 is always set, so that no
    /// key is empty.
    pub key: Bits<W>,
    /// The cells under vehicles.
    pub taken: Bits<W>,
}

pub struct Berth<const W: usize> {
    /// This berth's share of a key.
    key: Bits<W>,
    pub cells: Bits<W>,
    /// For the ways back and forward: the cells that must be free to go one step. At the end of the span
    /// that is every cell, which ends the slide without a test of its own.
    needs: [Bits<W>; 2],
    /// For the ways back and forward: the other vehicles that could use the cell that one step vacates.
    frees: [Bits<W>; 2],
    pub vehicle: usize,
    offset: i32,
}

/// Where a vehicle's berths are listed, and where a key holds the one in use.
struct Field {
    first: usize,
    berths: usize,
    word: usize,
    shift: u32,
    mask: u64,
}

/// One legal move, as [`Board::slides`] reports it.
#[derive(Clone, Copy)]
pub struct Slide<const W: usize> {
    pub berth: BerthId,
    pub to: Position<W>,
    /// The other vehicles that could use a cell that the slide vacated or passed over.
    pub freed: Bits<W>,
}

pub struct Board<'a, const W: usize> {
    pub lot: &'a Lot,
    pub start: Position<W>,
    pub berths: Vec<Berth<W>>,
    fields: Vec<Field>,
    /// The runner's berth at the edge, unless it plainly can't get there.
    pub goal: Option<BerthId>,
    goal_mask: Bits<W>,
    goal_key: Bits<W>,
}

/// The fields of a key, none of which straddles two words.
fn fields(spans: &[RangeInclusive<i32>]) -> Vec<Field> {
    let (mut first, mut word, mut shift) = (0, 0, 1);
    let field = |span: &RangeInclusive<i32>| {
        let berths = span.clone().count();
        let bits = berths.next_power_of_two().trailing_zeros();
        if shift + bits > 64 {
            (word, shift) = (word + 1, 0);
        }
        let field = Field { first, berths, word, shift: shift % 64, mask: (1 << bits) - 1 };
        first += berths;
        shift += bits;
        field
    };
    spans.iter().map(field).collect()
}

/// The words that a [`Board`] of this lot needs. Never more than 9.
pub fn words(lot: &Lot, spans: &[RangeInclusive<i32>]) -> usize {
    let key = fields(spans).last().map_or(1, |field| field.word + 1);
    key.max(((lot.rows * lot.columns) as usize).div_ceil(64))
}

/// Evaluates `$body` with `$board` bound to the narrowest [`Board`] that holds `$lot`, whose vehicles
/// must all be inside it.
macro_rules! with_board {
    ($lot:expr, |$board:ident| $body:expr) => {{
        let spans = $crate::solver::spans::spans($lot);
        let words = $crate::solver::board::words($lot, &spans);
        with_board!(@widths words, $lot, spans, $board, $body, 1 => 1, 2 => 2, 3 => 3, 4 | 5 => 5, _ => 9)
    }};
    (@widths $words:ident, $lot:expr, $spans:ident, $board:ident, $body:expr, $($need:pat => $width:literal),*) => {
        match $words {
            $($need => {
                let $board = &$crate::solver::board::Board::<$width>::new($lot, &$spans);
                $body
            })*
        }
    };
}
pub(crate) use with_board;

impl<'a, const W: usize> Board<'a, W> {
    pub fn new(lot: &'a Lot, spans: &[RangeInclusive<i32>]) -> Self {
        let index = |spot: Spot| (spot.row * lot.columns + spot.column) as usize;
        let mut users = vec![Bits::<W>::EMPTY; (lot.rows * lot.columns) as usize];
        for (vehicle, (it, span)) in lot.vehicles.iter().zip(spans).enumerate() {
            for offset in *span.start()..span.end() + it.length {
                let users = &mut users[index(it.axis.spot(it.lane(), offset))];
                *users = *users | Bits::of([vehicle]);
            }
        }

        let fields = fields(spans);
        let mut berths = Vec::with_capacity(fields.iter().map(|field| field.berths).sum());
        let mut start = Position { key: Bits::of([0]), taken: Bits::EMPTY };
        for (vehicle, (it, span)) in lot.vehicles.iter().zip(spans).enumerate() {
            let cell = |offset| index(it.axis.spot(it.lane(), offset));
            let need = |room: bool, offset| if room { Bits::of([cell(offset)]) } else { !Bits::EMPTY };
            let free = |offset| users[cell(offset)] & !Bits::of([vehicle]);
            for offset in span.clone() {
                let mut key = Bits::EMPTY;
                key.0[fields[vehicle].word] = ((offset - span.start()) as u64) << fields[vehicle].shift;
                let end = offset + it.length;
                let cells = Bits::of((offset..end).map(cell));
                if offset == it.offset() {
                    start = Position { key: start.key | key, taken: start.taken | cells };
                }
                let needs = [need(offset > *span.start(), offset - 1), need(offset < *span.end(), end)];
                berths.push(Berth {
                    key,
                    cells,
                    needs,
                    frees: [free(end - 1), free(offset)],
                    vehicle,
                    offset,
                });
            }
        }

        let goal = lot.runner().and_then(|runner| {
            let it = &lot.vehicles[runner];
            let edge = if lot.exit.side.sign() < 0 { 0 } else { lot.extent(it.axis) - it.length };
            berths.iter().position(|berth| berth.vehicle == runner && berth.offset == edge)
        });
        // Without a goal, no key masked by nothing equals this one.
        let (mut goal_mask, mut goal_key) = (Bits::EMPTY, !Bits::EMPTY);
        if let Some(goal) = goal {
            let field = &fields[berths[goal].vehicle];
            goal_mask.0[field.word] = field.mask << field.shift;
            goal_key = berths[goal].key;
        }
        Self { lot, start, berths, fields, goal: goal.map(|goal| goal as BerthId), goal_mask, goal_key }
    }

    pub fn vehicles(&self) -> Range<usize> {
        0..self.fields.len()
    }

    pub fn is_goal(&self, position: Position<W>) -> bool {
        position.key & self.goal_mask == self.goal_key
    }

    /// The index in [`Board::berths`] of the berth that `vehicle` is on.
    pub fn berth_of(&self, position: Position<W>, vehicle: usize) -> usize {
        let field = &self.fields[vehicle];
        field.first + (position.key.0[field.word] >> field.shift & field.mask) as usize
    }

    /// Calls `visit` for every slide that `vehicle` can make.
    #[inline(always)]
    pub fn slides(&self, from: Position<W>, vehicle: usize, mut visit: impl FnMut(Slide<W>)) {
        let home = self.berth_of(from, vehicle);
        let (key, taken) = (from.key ^ self.berths[home].key, from.taken ^ self.berths[home].cells);
        for (way, step) in [(0, -1), (1, 1)] {
            let (mut index, mut berth, mut freed) = (home, &self.berths[home], Bits::EMPTY);
            while !from.taken.meets(berth.needs[way]) {
                freed = freed | berth.frees[way];
                index = index.wrapping_add_signed(step);
                berth = &self.berths[index];
                let to = Position { key: key | berth.key, taken: taken | berth.cells };
                visit(Slide { berth: index as BerthId, to, freed });
            }
        }
    }

    /// The cells that a slide to `berth` would newly cover or pass over.
    pub fn path(&self, from: Position<W>, berth: BerthId) -> Bits<W> {
        let berth = usize::from(berth);
        let home = self.berth_of(from, self.berths[berth].vehicle);
        let swept = &self.berths[home.min(berth)..=home.max(berth)];
        swept.iter().fold(Bits::EMPTY, |cells, it| cells | it.cells) ^ self.berths[home].cells
    }

    /// The position after a slide to `berth`, if nothing is in the way.
    pub fn slide(&self, from: Position<W>, berth: BerthId) -> Option<Position<W>> {
        let new = &self.berths[usize::from(berth)];
        let old = &self.berths[self.berth_of(from, new.vehicle)];
        let to = Position { key: from.key ^ old.key ^ new.key, taken: from.taken ^ old.cells ^ new.cells };
        (!from.taken.meets(self.path(from, berth))).then_some(to)
    }

    /// Every vehicle's offset in `position`.
    pub fn offsets(&self, position: Position<W>) -> Vec<i32> {
        self.vehicles().map(|vehicle| self.berths[self.berth_of(position, vehicle)].offset).collect()
    }

    /// A winning plan as moves. Slides of one vehicle in a row are joined, and the last move runs on to the
    /// lot's own finish.
    pub fn moves(&self, plan: &[BerthId]) -> Vec<Move> {
        let mut offsets = self.offsets(self.start);
        let finish = self.lot.last_move().map(|last| (last.vehicle, offsets[last.vehicle] + last.by));
        let stops = plan.iter().map(|&it| &self.berths[usize::from(it)]).map(|it| (it.vehicle, it.offset));
        let mut moves: Vec<Move> = Vec::new();
        for (vehicle, offset) in stops.chain(finish) {
            let earlier = moves.pop_if(|last| last.vehicle == vehicle).map_or(0, |last| last.by);
            let by = earlier + offset - std::mem::replace(&mut offsets[vehicle], offset);
            if by != 0 {
                moves.push(Move { vehicle, by });
            }
        }
        moves
    }
}
