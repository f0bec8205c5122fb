//! The benchmarks' towns: one-way streets that run east and south, with lights at every crossing.

use greenwave_traffic::sim::PHASE_CHANGE;
use greenwave_traffic::time::TICKS_PER_SECOND;
use greenwave_traffic::{Cell, Color, Design, Direction, Flow, Level, Phase, Signal, Ticks};

const CYCLE: Ticks = 24 * TICKS_PER_SECOND;

/// The town that is run beside SUMO.
pub const TOWN: Town = Town { side: 256, streets: 20, spacing: 12, cars: 50, interval: 6000 };

#[derive(Debug, Clone, Copy)]
pub struct Town {
    /// The grid's rows, and its columns.
    pub side: i32,
    /// How many streets run each way.
    pub streets: i32,
    /// The cells from one street to the next.
    pub spacing: i32,
    /// How many cars use each street.
    pub cars: u32,
    /// The milliseconds from one of them to the next.
    pub interval: u32,
}

impl Town {
    /// The rows of the eastbound streets, which are also the columns of the southbound ones.
    fn lines(&self) -> impl Iterator<Item = i32> {
        let first = (self.side + 1 - (self.streets - 1) * self.spacing) / 2;
        (0..self.streets).map(move |street| first + street * self.spacing)
    }

    pub fn build(&self) -> (Level, Design) {
        let mut level = Level::new("Town", self.side, self.side);
        let mut design = Design::default();
        let eastbound = self.lines().map(|row| (Cell::new(row, 0), Direction::Right));
        let southbound = self.lines().map(|column| (Cell::new(0, column), Direction::Down));
        for (index, (entrance, way)) in (0..).zip(eastbound.chain(southbound)) {
            let mut flow = Flow::new(color(index), vec![entrance], entrance.moved(way, self.side + 1));
            (flow.count, flow.interval_ms) = (self.cars, self.interval);
            level.flows.push(flow);
            for cells in 1..=self.side {
                design.roads.entry(entrance.moved(way, cells)).or_default().arrows.insert(way);
            }
        }
        let crossings = self.lines().flat_map(|row| self.lines().map(move |column| Cell::new(row, column)));
        design.signals = crossings.map(signal).collect();
        level.budget = 2 * design.cost(&level);
        (level, design)
    }
}

/// A different colour for each index. The steps are odd, so no channel repeats within 256.
pub fn color(index: u8) -> Color {
    let rgb =
        [(220, 97), (60, 53), (50, 151)].map(|(first, step)| index.wrapping_mul(step).wrapping_add(first));
    Color { name: format!("#{:02x}{:02x}{:02x}", rgb[0], rgb[1], rgb[2]), rgb }
}

/// Half of the cycle for each street, eastbound first.
fn signal(crossing: Cell) -> Signal {
    let lights = [Direction::Left, Direction::Up].map(|side| crossing.step(side));
    let phases = lights.map(|light| Phase { duration: CYCLE / 2 - PHASE_CHANGE, green: [light].into() });
    Signal { lights: lights.into(), phases: phases.into(), offset: 0, adaptive: false }
}
