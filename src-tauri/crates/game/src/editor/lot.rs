//! A draft of a parking lot, and the edits to it.

use greenwave_parking::{
    Axis, Exit, Finish, Flaw, Layout, Lot, MAX_SIDE, Side, Spot, Vehicle, board_line, read,
};
use greenwave_words::{Message, message};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Complete;
use super::loss::{Kind, Stock};
use crate::Fault;
use crate::open::Opened;
use crate::parking::{LotWithPicture, Session};

/// `vehicle` is an index into the lot's vehicles.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LotEdit {
    /// What no longer fits is dropped.
    Resize {
        rows: i32,
        columns: i32,
    },
    /// Parks a vehicle from one cell towards another, along the axis on which they are further apart.
    Park {
        from: Spot,
        to: Spot,
        target: bool,
    },
    /// Lifts a vehicle, and puts its top-left cell on `to`.
    Move {
        vehicle: usize,
        to: Spot,
    },
    MakeTarget {
        vehicle: usize,
    },
    /// Walls those of the cells that are free.
    Wall {
        spots: Vec<Spot>,
    },
    Erase {
        spots: Vec<Spot>,
    },
    /// `spot` lies just outside the lot.
    PlaceExit {
        spot: Spot,
    },
    /// An empty name is none.
    Name {
        name: String,
    },
    /// Puts another lot, given as the text of its file, in this one's place. The name stays.
    Replace {
        lot: String,
    },
}

/// Always a sound lot, but maybe one without a target.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct LotDraft(Lot);

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LotDraftView {
    lot: LotWithPicture,
    longest_side: i32,
    name: Option<String>,
    /// If one can hold the lot.
    board_line: Option<String>,
}

impl LotDraft {
    pub fn blank() -> Self {
        let exit = Exit { side: Side::Right, lane: 2, finish: Finish::Touch };
        let layout = Layout { rows: 6, columns: 6, exit, walls: Vec::new(), vehicles: Vec::new() };
        Self(Lot::new(&layout).expect("an empty lot is sound"))
    }

    pub fn of(lot: Lot) -> Self {
        Self(lot)
    }

    pub fn lot(&self) -> &Lot {
        &self.0
    }

    pub fn view(&self) -> LotDraftView {
        LotDraftView {
            lot: LotWithPicture::of_draft(Session::new(self.0.clone()).view()),
            longest_side: MAX_SIDE,
            name: self.0.name().map(String::from),
            board_line: board_line(&self.0),
        }
    }

    pub fn stocks(&self) -> Vec<Stock> {
        vec![(self.0.vehicles.len(), Kind::Vehicles), (self.0.walls.len(), Kind::Walls)]
    }

    pub fn complete(&self) -> Result<Complete, Vec<Message>> {
        let lot = &self.0;
        if !lot.vehicles.iter().any(|it| it.target) {
            return Err(vec![message!(LackTarget)]);
        }
        let warnings = [
            (lot.runner().is_none(), message!(EditorTargetOutOfLine)),
            (lot.is_won(), message!(EditorTargetAtExit)),
        ];
        let warnings = warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text);
        Ok(Complete { level: Opened::Parking(vec![lot.clone().into()]), warnings: warnings.collect() })
    }

    pub fn edited(&self, edit: &LotEdit) -> Result<Self, Fault> {
        let mut layout = Layout::clone(&self.0);
        match *edit {
            LotEdit::Resize { rows, columns } => resize(&mut layout, rows, columns),
            LotEdit::Park { from, to, target } => {
                let vehicle = vehicle_between(from, to, layout.free_name(target))?;
                layout.vehicles.push(vehicle);
                if target {
                    let last = layout.vehicles.len() - 1;
                    make_target(&mut layout, last);
                }
            }
            LotEdit::Move { vehicle, to } => {
                layout.vehicles.get_mut(vehicle).ok_or(Fault::Cancelled)?.at = to;
                if self.0.runner() == Some(vehicle) {
                    face_exit(&mut layout, vehicle);
                }
            }
            LotEdit::MakeTarget { vehicle } => {
                layout.vehicles.get(vehicle).ok_or(Fault::Cancelled)?;
                make_target(&mut layout, vehicle);
            }
            LotEdit::Wall { ref spots } => {
                let is_taken = |spot| self.0.vehicles.iter().any(|it| it.cells().any(|cell| cell == spot));
                layout
                    .walls
                    .extend(spots.iter().filter(|&&spot| is_inside(&self.0, spot) && !is_taken(spot)));
            }
            LotEdit::Erase { ref spots } => {
                layout.walls.retain(|wall| !spots.contains(wall));
                layout.vehicles.retain(|it| !it.cells().any(|cell| spots.contains(&cell)));
            }
            LotEdit::PlaceExit { spot } => {
                let exits = Side::ALL.map(|side| Exit { side, lane: lane(side.axis(), spot), ..layout.exit });
                let is_there = |&exit: &Exit| Layout { exit, ..layout.clone() }.exit_spot() == spot;
                layout.exit = exits
                    .into_iter()
                    .find(is_there)
                    .ok_or_else(|| Fault::refused(message!(EditorLotExitPlace)))?;
            }
            LotEdit::Name { ref name } => return Ok(Self(self.0.clone().with_name(name))),
            LotEdit::Replace { ref lot } => {
                let only = read(lot, "").and_then(Result::ok).and_then(|mut read| read.value.pop());
                layout = Layout::clone(&only.ok_or_else(|| Fault::broken("that is not a lot"))?.lot);
            }
        }
        self.0.with_layout(&layout).map(Self).map_err(|flaws| Fault::refused(refusal(flaws[0], &layout)))
    }
}

fn refusal(flaw: Flaw, layout: &Layout) -> Message {
    match flaw {
        Flaw::ExitOutside => message!(EditorLotExitPlace),
        Flaw::Length { .. } => message!(EditorVehicleTooShort),
        Flaw::Outside { .. } => message!(EditorVehicleOutside),
        Flaw::OnWall { .. } => message!(EditorWallInWay),
        Flaw::Overlap { .. } => message!(EditorVehicleInWay),
        _ => message!(EditorProblem { problem: flaw.message(layout) }),
    }
}

fn lane(axis: Axis, spot: Spot) -> i32 {
    if axis == Axis::Horizontal { spot.row } else { spot.column }
}

fn is_inside(layout: &Layout, spot: Spot) -> bool {
    (0..layout.rows).contains(&spot.row) && (0..layout.columns).contains(&spot.column)
}

fn vehicle_between(from: Spot, to: Spot, name: String) -> Result<Vehicle, Fault> {
    let (down, across) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    let (axis, at) = match across >= down {
        true => (Axis::Horizontal, Spot::new(from.row, from.column.min(to.column))),
        false => (Axis::Vertical, Spot::new(from.row.min(to.row), from.column)),
    };
    let length = i32::try_from(down.max(across)).map_err(Fault::broken)?.saturating_add(1);
    Ok(Vehicle::new(name, at, axis, length))
}

fn make_target(layout: &mut Layout, vehicle: usize) {
    for (index, it) in layout.vehicles.iter_mut().enumerate() {
        it.target = index == vehicle;
    }
    face_exit(layout, vehicle);
}

/// Moves the exit into line with a vehicle. It stays on its side if the vehicle can drive there.
fn face_exit(layout: &mut Layout, vehicle: usize) {
    let Vehicle { at, axis, .. } = layout.vehicles[vehicle];
    let side = if layout.exit.side.axis() == axis { layout.exit.side } else { axis.heading(1) };
    layout.exit = Exit { side, lane: lane(axis, at), ..layout.exit };
}

fn resize(layout: &mut Layout, rows: i32, columns: i32) {
    (layout.rows, layout.columns) = (rows, columns);
    let sized = layout.clone();
    layout.walls.retain(|&wall| is_inside(&sized, wall));
    layout.vehicles.retain(|it| it.cells().all(|cell| is_inside(&sized, cell)));
    let lanes = lane(layout.exit.side.axis(), Spot::new(rows, columns));
    layout.exit.lane = layout.exit.lane.min(lanes.saturating_sub(1));
}
