//! A checked lot and the rules of sliding.

use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

use greenwave_input::single_line;
use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Finish, Flaw, Layout, Side, Spot, Vehicle};

/// The most characters in a lot's name.
pub const MAX_LOT_NAME: usize = 60;

/// A sound layout with its vehicles where they stand now: a puzzle's start, or any position in play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lot {
    layout: Layout,
    name: Option<Arc<str>>,
}

/// One slide of one vehicle: `by` cells right or down, or left or up if negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "LotMove")]
pub struct Move {
    /// An index into the lot's vehicles.
    pub vehicle: usize,
    pub by: i32,
}

/// Why a move was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Illegal {
    NoVehicle,
    NoDistance,
    AlreadyWon,
    Vehicle { vehicle: String, other: String },
    Wall { vehicle: String },
    Border { vehicle: String },
    NotTarget { vehicle: String },
}

impl Illegal {
    pub fn message(&self) -> Message {
        match self {
            Self::NoVehicle => message!(MoveNoVehicle),
            Self::NoDistance => message!(MoveNoDistance),
            Self::AlreadyWon => message!(MoveAlreadyWon),
            Self::Vehicle { vehicle, other } => message!(MoveBlockedByVehicle { vehicle, other }),
            Self::Wall { vehicle } => message!(MoveBlockedByWall { vehicle }),
            Self::Border { vehicle } => message!(MoveBlockedByBorder { vehicle }),
            Self::NotTarget { vehicle } => message!(MoveNotTarget { vehicle }),
        }
    }
}

impl Deref for Lot {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl Lot {
    /// Checks a layout. A lot that can't be won is still a lot.
    pub fn new(layout: &Layout) -> Result<Self, Vec<Flaw>> {
        let flaws = layout.flaws();
        if flaws.is_empty() { Ok(Self::trusted(layout.clone())) } else { Err(flaws) }
    }

    /// For layouts that are sound by construction.
    pub(crate) fn trusted(mut layout: Layout) -> Self {
        layout.walls.sort_unstable();
        layout.walls.dedup();
        Self { layout, name: None }
    }

    /// What its author calls it, if anything. It changes no rule.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The name is put on one line and cut to [`MAX_LOT_NAME`] characters. An empty one is none.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        let name = single_line(name, MAX_LOT_NAME);
        Self { name: (!name.is_empty()).then(|| name.into()), ..self }
    }

    /// Checks a changed layout of this lot, which keeps the name.
    pub fn with_layout(&self, layout: &Layout) -> Result<Self, Vec<Flaw>> {
        Ok(Self { name: self.name.clone(), ..Self::new(layout)? })
    }

    /// The only vehicle that can win: of the targets in line with the exit, the nearest to it.
    pub fn runner(&self) -> Option<usize> {
        let in_line = self.vehicles.iter().enumerate().filter(|(_, it)| it.target && it.faces(self.exit));
        in_line.max_by_key(|(_, it)| it.offset() * self.exit.side.sign()).map(|(index, _)| index)
    }

    /// The slide that would take the runner to the finish if nothing were in its way.
    pub(crate) fn last_move(&self) -> Option<Move> {
        let vehicle = self.runner()?;
        let it = &self.vehicles[vehicle];
        let sign = self.exit.side.sign();
        let edge = if sign < 0 { 0 } else { self.extent(it.axis) - it.length };
        let beyond = if self.exit.finish == Finish::Enter { sign } else { 0 };
        Some(Move { vehicle, by: edge + beyond - it.offset() })
    }

    pub fn is_won(&self) -> bool {
        self.last_move().is_some_and(|last| last.by == 0)
    }

    /// The distances that a vehicle can slide now, 0 included. Nothing moves in a lot that is won.
    pub fn reach(&self, vehicle: usize) -> RangeInclusive<i32> {
        if self.is_won() || vehicle >= self.vehicles.len() {
            return 0..=0;
        }
        -self.run(vehicle, -1).0..=self.run(vehicle, 1).0
    }

    /// How many cells lie free in the direction `sign`, and the cell that ends them.
    fn run(&self, vehicle: usize, sign: i32) -> (i32, Spot) {
        let it = &self.vehicles[vehicle];
        let mut ahead = it.at.moved(it.axis, if sign < 0 { -1 } else { it.length });
        let mut free = 0;
        while self.admits(it, ahead) && !self.is_wall(ahead) && self.vehicle_at(ahead).is_none() {
            ahead = ahead.moved(it.axis, sign);
            free += 1;
        }
        (free, ahead)
    }

    pub(crate) fn is_wall(&self, spot: Spot) -> bool {
        self.walls.binary_search(&spot).is_ok()
    }

    pub(crate) fn vehicle_at(&self, spot: Spot) -> Option<usize> {
        self.vehicles.iter().position(|it| it.covers(spot))
    }

    /// Makes a move. One that is refused changes nothing.
    pub fn slide(&mut self, step: Move) -> Result<(), Illegal> {
        let it = self.vehicles.get(step.vehicle).ok_or(Illegal::NoVehicle)?;
        if self.is_won() {
            return Err(Illegal::AlreadyWon);
        }
        if step.by == 0 {
            return Err(Illegal::NoDistance);
        }
        let (free, end) = self.run(step.vehicle, step.by.signum());
        if step.by.unsigned_abs() > free.unsigned_abs() {
            let vehicle = it.name.to_string();
            return Err(match self.vehicle_at(end) {
                Some(other) => Illegal::Vehicle { vehicle, other: self.vehicles[other].name.to_string() },
                None if self.is_wall(end) => Illegal::Wall { vehicle },
                None if end == self.exit_spot() && !it.target => Illegal::NotTarget { vehicle },
                None => Illegal::Border { vehicle },
            });
        }
        let at = it.at.moved(it.axis, step.by);
        self.layout.vehicles[step.vehicle].at = at;
        Ok(())
    }

    /// The vehicle with this name. Letter case matters only where it tells two vehicles apart.
    pub fn find(&self, name: &str) -> Option<usize> {
        Vehicle::find(&self.vehicles, name)
    }

    /// The lot with this vehicle as its only target, if it can be that. An exit like a board line's, on the right
    /// and won by touching it, moves to the vehicle's row.
    pub fn with_target(&self, vehicle: usize) -> Option<Self> {
        let (mut layout, chosen) = (self.layout.clone(), self.vehicles.get(vehicle)?);
        if (self.exit.side, self.exit.finish) == (Side::Right, Finish::Touch) {
            layout.exit.lane = chosen.at.row;
        }
        layout.vehicles.iter_mut().enumerate().for_each(|(index, it)| it.target = index == vehicle);
        self.with_layout(&layout).ok().filter(|lot| chosen.faces(lot.exit))
    }

    /// A move of one of this lot's vehicles as name, direction and distance: `B,u,2`.
    pub fn notation(&self, step: Move) -> String {
        let it = &self.vehicles[step.vehicle];
        format!("{},{},{}", it.name, &it.axis.heading(step.by).direction()[..1], step.by.abs())
    }
}

/// The lot as the console shows it: a name in each of a vehicle's cells, `#` for a wall, `E` for the exit.
impl fmt::Display for Lot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.vehicles.iter().map(|it| it.name.chars().count()).max().unwrap_or(1);
        let (fence, wall) = ("-".repeat(width), "#".repeat(width));
        for row in -1..=self.rows {
            let mut line = String::new();
            for column in -1..=self.columns {
                let spot = Spot::new(row, column);
                let (across, beside) = (row < 0 || row == self.rows, column < 0 || column == self.columns);
                let text = match (self.vehicle_at(spot), across, beside) {
                    (Some(vehicle), ..) => &self.vehicles[vehicle].name,
                    _ if spot == self.exit_spot() => "E",
                    (_, true, true) => "+",
                    (_, true, false) => &fence,
                    (_, false, true) => "|",
                    _ if self.is_wall(spot) => &wall,
                    _ => ".",
                };
                let width = if beside { 1 } else { width };
                line += &format!("{text:width$} ");
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
