//! One board in which every cell of a vehicle holds its letter. [`super::pack`] and [`super::course`] find
//! boards in a file.

use greenwave_input::{Place, Problems, quote};
use greenwave_words::{Message, message};

use super::target::{self, Lettering, Targets};
use crate::layout::size_refusal;
use crate::{Axis, Exit, Finish, Layout, Lot, MAX_SIDE, Side, Spot, Vehicle};

/// A board's characters and their places, row by row.
pub type Rows = Vec<Vec<(char, Place)>>;

/// What the way a board is written says about its target.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A database row, or a line as Greenwave writes it: the target is `A`, and `x` is a wall.
    Database,
    /// The target is `P`, and the exit is drawn.
    Course(Exit),
    /// Only its letters can tell.
    Plain,
}

/// The letters that vehicles can have, the target's first.
pub fn names() -> impl Iterator<Item = char> {
    ('A'..='Z').chain('b'..='z').filter(|letter| !matches!(letter, 'o' | 'x'))
}

/// All the cells that hold one letter.
struct Patch {
    letter: char,
    place: Place,
    spots: Vec<Spot>,
}

impl Patch {
    fn vehicle(&self) -> Result<Vehicle, Message> {
        let [first, second, ..] = self.spots[..] else {
            return Err(message!(BoardOneCell { letter: self.letter }));
        };
        let axis = if first.row == second.row { Axis::Horizontal } else { Axis::Vertical };
        let vehicle =
            Vehicle::new(&*self.letter.encode_utf8(&mut [0; 4]), first, axis, self.spots.len() as i32);
        let is_straight = vehicle.cells().eq(self.spots.iter().copied());
        if is_straight { Ok(vehicle) } else { Err(message!(BoardNotStraight { letter: self.letter })) }
    }
}

/// A board taken apart, before it is known what its letters stand for.
struct Drawing {
    rows: i32,
    columns: i32,
    patches: Vec<Patch>,
    is_dotted: bool,
    is_sound: bool,
}

impl Drawing {
    fn scan(rows: &Rows, place: Place, problems: &mut Problems) -> Option<Self> {
        let widths = || rows.iter().map(Vec::len);
        if rows.len().max(widths().max()?) > MAX_SIDE as usize {
            return problems.refuse(place, size_refusal(rows.len(), widths().max()?));
        }
        let width = widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count())?;
        let (mut patches, mut is_dotted, mut is_sound) = (Vec::<Patch>::new(), false, true);
        for (row, cells) in (0..).zip(rows) {
            if cells.len() != width {
                let place = cells.get(width).or(cells.last()).map_or(place, |cell| cell.1);
                let message = message!(BoardRowWidth { count: cells.len(), width });
                problems.error(place, message);
                is_sound = false;
            }
            for (column, &(letter, place)) in (0..).zip(cells) {
                let spot = Spot::new(row, column);
                if letter == '.' {
                    is_dotted = true;
                } else if !letter.is_ascii_alphabetic() {
                    let found = quote(&letter.to_string());
                    problems.error(place, message!(BoardUnknownCharacter { found }));
                    is_sound = false;
                } else if let Some(patch) = patches.iter_mut().find(|patch| patch.letter == letter) {
                    patch.spots.push(spot);
                } else {
                    patches.push(Patch { letter, place, spots: vec![spot] });
                }
            }
        }
        Some(Self { rows: rows.len() as i32, columns: width as i32, patches, is_dotted, is_sound })
    }

    fn patch(&self, letter: char) -> Option<&Patch> {
        self.patches.iter().find(|patch| patch.letter == letter)
    }

    /// Whether every vehicle is in small letters.
    fn is_small(&self) -> bool {
        self.patches.iter().all(|patch| patch.letter.is_ascii_lowercase())
    }

    /// The vehicles, with `xx` among them if it has a vehicle's shape.
    fn vehicles(&mut self, problems: &mut Problems) -> Vec<Vehicle> {
        let mut vehicles = Vec::with_capacity(self.patches.len());
        for patch in &self.patches {
            match (patch.letter, patch.vehicle()) {
                ('o', Ok(_)) if !self.is_dotted => {}
                ('o', Ok(_)) if !self.is_small() => {
                    problems.warning(patch.place, message!(BoardOIsEmpty));
                }
                (_, Ok(vehicle)) => vehicles.push(vehicle),
                ('o' | 'x', Err(_)) => {}
                (_, Err(why)) => {
                    problems.error(patch.place, why);
                    self.is_sound = false;
                }
            }
        }
        vehicles
    }

    /// Says what is wrong with a board in which no vehicle can be taken for the target.
    fn refuse_targetless(&self, vehicles: &[Vehicle], place: Place, problems: &mut Problems) {
        let meant = ['X', 'A', 'r', 'a'].into_iter().find_map(|letter| self.patch(letter));
        let Some(Patch { letter, place, .. }) = meant else {
            return problems.error(place, message!(BoardNoTarget));
        };
        // A letter that is no vehicle has its error already.
        if let Some(why) = vehicles
            .iter()
            .find(|it| it.letter() == *letter)
            .and_then(|it| target::refusal(it, None, message!(TargetVehicle { name: *letter })))
        {
            problems.error(*place, why);
        }
    }
}

/// `rows` holds at least one row, and `place` is where the board begins.
pub fn read(
    rows: &Rows,
    place: Place,
    form: Form,
    targets: &mut Targets,
    problems: &mut Problems,
) -> Option<Lot> {
    let mut drawing = Drawing::scan(rows, place, problems)?;
    let mut vehicles = drawing.vehicles(problems);
    let Drawing { rows, columns, is_dotted, .. } = drawing;
    let (usual_row, is_small) = ((rows == columns).then_some((rows - 1) / 2), drawing.is_small());
    let lettering = Lettering { vehicles: &vehicles, usual_row, is_dotted, is_small };
    let fixed = lettering.database_target().filter(|_| form == Form::Database);
    let is_x_a_car = is_small && fixed.is_none();
    let (exit, guess) = match form {
        Form::Course(exit) => (Some(exit), None),
        _ => (None, fixed.or_else(|| lettering.guess())),
    };

    let target = match (targets.mark_wanted(&mut vehicles, exit, place), guess) {
        (Some(wanted), _) => vehicles[wanted].letter(),
        (None, _) if exit.is_some() => 'P',
        (None, Some(guess)) => {
            targets.note(&guess, drawing.patch(guess.letter)?.place);
            guess.letter
        }
        (None, None) => {
            drawing.refuse_targetless(&vehicles, place, problems);
            return None;
        }
    };
    vehicles.retain(|it| it.letter() != 'x' || is_x_a_car || target == 'x');
    vehicles.sort_by_key(|it| it.letter() != target);
    vehicles.first_mut().filter(|it| drawing.is_sound && it.letter() == target)?.target = true;

    let walls = match (drawing.patch('x'), vehicles.iter().position(|it| it.letter() == 'x')) {
        (Some(patch), None) => patch.spots.clone(),
        (Some(patch), Some(1..)) => {
            problems.warning(patch.place, message!(BoardXIsVehicle));
            Vec::new()
        }
        _ => Vec::new(),
    };
    let exit = exit.unwrap_or(Exit { side: Side::Right, lane: vehicles[0].at.row, finish: Finish::Touch });
    Some(Lot::trusted(Layout { rows, columns, exit, walls, vehicles }))
}

/// The lot as a board line, leaving out whatever that format can't hold. Nothing if its target has another
/// letter than the database's, since the reader would then have to guess.
pub fn write(lot: &Lot) -> Option<String> {
    let named = |name| lot.vehicles.iter().find(|it| it.name == name);
    named("A").or(named("a")).filter(|it| it.target)?;
    let cell = |spot| match lot.vehicle_at(spot) {
        Some(vehicle) => lot.vehicles[vehicle].name.as_str(),
        None if lot.is_wall(spot) => "x",
        None => "o",
    };
    let row = |row| (0..lot.columns).map(|column| cell(Spot::new(row, column))).collect::<String>();
    Some((0..lot.rows).map(row).collect::<Vec<_>>().join(if lot.rows == lot.columns { "" } else { "/" }))
}
