//! Which vehicle is the target: the one that the player names, or else the one that a board's letters point to.

use std::cmp::Reverse;

use greenwave_input::{Place, Problems, quote};
use greenwave_words::{Message, message};

use crate::{Axis, Exit, Vehicle};

/// The letters that people give the target, the most telling first.
pub const LETTERS: [char; 7] = ['X', 'x', 'r', 'A', 'a', 'R', 'P'];

/// Why one of [`LETTERS`] is taken for the target.
fn meaning(letter: char) -> Message {
    match letter {
        'X' | 'x' => message!(TargetBecauseCards),
        'R' | 'r' => message!(TargetBecauseRed { letter }),
        'P' => message!(TargetBecausePrimary),
        _ => message!(TargetBecauseUsual),
    }
}

/// No sound lot has more vehicles.
const MOST_NAMED: usize = 128;

/// The targets of one file. What there is to say about them is said once, however many boards it concerns.
pub struct Targets<'a> {
    pub wanted: Option<&'a str>,
    is_found: bool,
    /// Why the wanted vehicle can't be a board's target.
    miss: Option<Remark>,
    /// One for each letter that was taken.
    doubts: Vec<(char, Remark)>,
}

/// About the first board that it applies to.
struct Remark {
    place: Place,
    message: Message,
    other_boards: usize,
}

impl Remark {
    fn text(&self) -> Message {
        match self.other_boards {
            0 => self.message.clone(),
            count => message!(BoardLikewise { remark: &self.message, count }),
        }
    }
}

impl<'a> Targets<'a> {
    pub fn new(wanted: Option<&'a str>) -> Self {
        Self { wanted, is_found: false, miss: None, doubts: Vec::new() }
    }

    /// Makes the wanted vehicle the only target, if there is one that can be. `exit` is missing where the format
    /// puts it to the right of the target.
    pub fn mark_wanted(
        &mut self,
        vehicles: &mut [Vehicle],
        exit: Option<Exit>,
        place: Place,
    ) -> Option<usize> {
        let wanted = self.wanted?;
        let message = match Vehicle::find(vehicles, wanted).map(|index| (index, &vehicles[index])) {
            None => {
                let names = vehicles.iter().take(MOST_NAMED).map(|it| quote(&it.name));
                message!(TargetMissing {
                    wanted: quote(wanted),
                    names: Message::list(message!(ListCommas), names)
                })
            }
            Some((index, vehicle)) => {
                match refusal(vehicle, exit, message!(TargetVehicle { name: quote(&vehicle.name) })) {
                    Some(why) => why,
                    None => {
                        vehicles.iter_mut().enumerate().for_each(|(other, it)| it.target = other == index);
                        self.is_found = true;
                        return Some(index);
                    }
                }
            }
        };
        match &mut self.miss {
            Some(miss) => miss.other_boards += 1,
            None => self.miss = Some(Remark { place, message, other_boards: 0 }),
        }
        None
    }

    pub fn note(&mut self, guess: &Guess, place: Place) {
        let Some((ref reason, rival)) = guess.doubt else { return };
        let letter = guess.letter;
        if let Some((_, remark)) = self.doubts.iter_mut().find(|(taken, _)| *taken == letter) {
            remark.other_boards += 1;
            return;
        }
        let message = match rival {
            Some(rival) => message!(TargetGuessedOverRival { letter, reason, rival }),
            None => message!(TargetGuessed { letter, reason }),
        };
        self.doubts.push((letter, Remark { place, message, other_boards: 0 }));
    }

    pub fn report(self, problems: &mut Problems) {
        for (_, doubt) in self.doubts {
            problems.warning(doubt.place, doubt.text());
        }
        match self.miss {
            Some(miss) if self.is_found => {
                problems.warning(miss.place, message!(TargetKept { why: miss.text() }));
            }
            Some(miss) => problems.error(miss.place, miss.text()),
            None => {}
        }
    }
}

/// Why a vehicle can't be the target. `subject` is what the message calls it.
pub fn refusal(vehicle: &Vehicle, exit: Option<Exit>, subject: Message) -> Option<Message> {
    match exit {
        None if vehicle.axis == Axis::Vertical => Some(message!(TargetVertical { subject })),
        Some(exit) if !vehicle.faces(exit) => Some(message!(TargetOutOfLine { subject })),
        _ => None,
    }
}

/// A board that doesn't say where its exit is.
pub struct Lettering<'a> {
    /// With `xx` among them, if that may be a car.
    pub vehicles: &'a [Vehicle],
    /// The row of the exit on the commercial board, and on most other square ones.
    pub usual_row: Option<i32>,
    /// Whether its empty cells are dots. Those that follow the database have `o`.
    pub is_dotted: bool,
    pub is_small: bool,
}

pub struct Guess {
    pub letter: char,
    /// Why it was taken, and the likeliest other vehicle.
    doubt: Option<(Message, Option<char>)>,
}

impl Lettering<'_> {
    fn get(&self, letter: char) -> Option<&Vehicle> {
        self.vehicles.iter().find(|it| it.letter() == letter)
    }

    fn is_in_usual_row(&self, vehicle: &Vehicle) -> bool {
        vehicle.axis == Axis::Horizontal && Some(vehicle.at.row) == self.usual_row
    }

    /// Whether a letter was picked for its meaning, and not as the next of the alphabet.
    fn stands_out(&self, letter: char) -> bool {
        !letter.eq_ignore_ascii_case(&'a') && self.get(char::from(letter as u8 - 1)).is_none()
    }

    /// These are far more often a truck of the commercial set, or two walls.
    fn is_rare(&self, letter: char) -> bool {
        matches!(letter, 'R' | 'P') || (letter == 'x' && !self.is_small)
    }

    /// The horizontal vehicles with a target's letter, the likeliest first.
    fn candidates(&self) -> Vec<(char, &Vehicle)> {
        let all = LETTERS.into_iter().filter_map(|letter| Some((letter, self.get(letter)?)));
        let mut all: Vec<_> = all.filter(|(_, it)| it.axis == Axis::Horizontal).collect();
        let has_common = all.iter().any(|(letter, _)| !self.is_rare(*letter));
        all.retain(|&(letter, it)| {
            !self.is_rare(letter)
                || (self.is_in_usual_row(it) && (!has_common || (self.is_dotted && self.stands_out(letter))))
        });
        all.sort_by_key(|&(letter, it)| {
            Reverse((self.is_in_usual_row(it), !self.is_rare(letter), self.stands_out(letter)))
        });
        all
    }

    pub fn guess(&self) -> Option<Guess> {
        let candidates = self.candidates();
        let &(letter, taken) = candidates.first()?;
        let reason = meaning(letter);
        let doubt = match candidates.get(1) {
            Some(&(rival, other)) if self.is_in_usual_row(taken) && !self.is_in_usual_row(other) => {
                Some((message!(TargetBecauseRow), Some(rival)))
            }
            Some(&(rival, _)) => Some((reason, Some(rival))),
            None if self.is_rare(letter) => Some((reason, None)),
            None if self.is_in_usual_row(taken) || !self.is_dotted => None,
            None => {
                let rival = self.vehicles.iter().find(|it| self.is_in_usual_row(it) && it.letter() != 'x');
                let is_overruled = letter != 'X' && self.get('X').is_some();
                (rival.is_some() || is_overruled).then(|| (reason, rival.map(Vehicle::letter)))
            }
        };
        Some(Guess { letter, doubt })
    }

    /// The target of a board that is written as Greenwave and the database write theirs, whatever else is in it.
    pub fn database_target(&self) -> Option<Guess> {
        let letter = self.get('A').or(self.get('a')).filter(|it| it.axis == Axis::Horizontal)?.letter();
        let rival = self.candidates().first().map(|it| it.0).filter(|&it| it != letter && !self.is_rare(it));
        let reason = message!(TargetBecauseDatabase);
        Some(Guess { letter, doubt: rival.map(|rival| (reason, Some(rival))) })
    }
}
