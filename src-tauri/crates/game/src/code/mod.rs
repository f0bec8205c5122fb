//! Level codes: a level, perhaps with a solution, or a pack, as one line of text to paste into a chat.
//!
//! Inside its [`envelope`] a code holds the text of a level file or a pack, and after a form feed that of a design file
//! or a list of moves. So the readers of files, with all their limits, are the readers of codes too.

pub(crate) mod envelope;

use greenwave_input::{Parsed, Problem, Read};
use greenwave_parking::{Lot, MAX_SIDE, Move};
use greenwave_traffic::file::{self, write_design, write_level, write_pack};
use greenwave_traffic::pack::Pack;
use greenwave_traffic::{Design, Level};
use greenwave_words::{Message, message};

use crate::open::{Contents, Opened, read_plain_level};

const SEPARATOR: char = '\u{c}';
/// Far more than any lot needs, and few enough to replay at once.
const MOST_MOVES: usize = 10_000;
/// No lot takes this many bytes to draw. A pack could, and would fill forty times as much memory.
const LONGEST_DRAWING: usize = 4096;

/// What a code may carry besides its level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    /// One that the level allows. It need not win: players ask for help, too.
    Design(Design),
    /// They win the lot.
    Moves(Vec<Move>),
}

pub fn of_level(level: &Level, design: Option<&Design>) -> String {
    seal(squeezed(write_level(level)), design.map(|design| squeezed(write_design(design, level))))
}

pub fn of_pack(pack: &Pack) -> String {
    seal(squeezed(write_pack(pack)), None)
}

/// `moves` must win the lot.
pub fn of_lot(lot: &Lot, moves: Option<&[Move]>) -> String {
    let list = |moves: &[Move]| moves.iter().map(|step| format!("{},{} ", step.vehicle, step.by)).collect();
    seal(squeezed(greenwave_parking::write(lot)), moves.map(list))
}

fn seal(level: String, solution: Option<String>) -> String {
    envelope::seal(
        &solution.map_or_else(|| level.clone(), |solution| format!("{level}{SEPARATOR}{solution}")),
    )
}

/// JSON without its layout. Other text stays as it is.
fn squeezed(text: String) -> String {
    serde_json::from_str::<serde_json::Value>(&text).map_or(text, |json| json.to_string())
}

/// Nothing, if `text` holds no code. JSON is never taken for one, whatever its names and comments say.
pub(crate) fn read(text: &str) -> Option<Read<Contents>> {
    if text.contains('{') {
        return None;
    }
    let mut codes = envelope::find(text);
    let (version, rest) = codes.next()?;
    let contents = envelope::unseal(version, rest).map_err(|bad| vec![Problem::error(None, bad.message())]);
    Some(contents.and_then(|contents| read_contents(&contents)).map(|mut read| {
        if codes.next().is_some() {
            read.warnings.push(Problem::warning(None, message!(CodeSeveral)));
        }
        read
    }))
}

/// The design in a code, if `text` holds a code. `level` must allow it, but need not be the code's own.
pub(crate) fn read_design(text: &str, level: &Level) -> Option<Read<Design>> {
    Some(read(text)?.and_then(|read| match read.value {
        Contents::Level(Opened::Traffic(own), Some(Solution::Design(design))) => within(
            |problem| message!(CodeInDesign { problem }),
            file::read_design(&write_design(&design, &own), level),
        ),
        _ => Err(vec![Problem::error(None, message!(CodeNoDesign))]),
    }))
}

fn read_contents(contents: &str) -> Read<Contents> {
    let (level, solution) =
        contents.split_once(SEPARATOR).map_or((contents, None), |(it, rest)| (it, Some(rest)));
    if !level.starts_with('{') && level.len() > LONGEST_DRAWING {
        let message = message!(CodeTooManyLots { limit: MAX_SIDE });
        return Err(vec![Problem::error(None, message)]);
    }
    let name = message!(TitleShared).to_string();
    if let Some(pack) = file::read_pack(level, &name) {
        let Parsed { value, warnings } = within(|problem| message!(CodeInPack { problem }), pack)?;
        return Ok(Parsed { value: Contents::Pack(value), warnings });
    }
    let Parsed { value: level, mut warnings } =
        within(|problem| message!(CodeInLevel { problem }), read_plain_level(&name, level))?;
    let solution = match (&level, solution) {
        (_, None) => None,
        (Opened::Traffic(level), Some(text)) => {
            let design =
                within(|problem| message!(CodeInDesign { problem }), file::read_design(text, level))?;
            warnings.extend(design.warnings);
            Some(Solution::Design(design.value))
        }
        (Opened::Parking(pack), Some(text)) => {
            let moves = read_moves(text, &pack[0].lot);
            let refusal = |why| vec![Problem::error(None, message!(CodeInSolution { problem: why }))];
            Some(Solution::Moves(moves.map_err(refusal)?))
        }
    };
    Ok(Parsed { value: Contents::Level(level, solution), warnings })
}

/// Lines and columns would point into a text that nobody can see, so a problem names the code's part instead.
fn within<T>(part: fn(&str) -> Message, read: Read<T>) -> Read<T> {
    let reword = |problems: Vec<Problem>| {
        let reword = |it: Problem| Problem { message: part(&it.message).into(), place: None, ..it };
        problems.into_iter().map(reword).collect()
    };
    read.map(|Parsed { value, warnings }| Parsed { value, warnings: reword(warnings) }).map_err(reword)
}

fn read_moves(text: &str, lot: &Lot) -> Result<Vec<Move>, Message> {
    let (mut lot, mut moves) = (lot.clone(), Vec::new());
    for (word, number) in text.split_whitespace().zip(1..) {
        if number > MOST_MOVES {
            return Err(message!(CodeTooManyMoves { limit: MOST_MOVES }));
        }
        let step = word.split_once(',').and_then(|(vehicle, by)| vehicle.parse().ok().zip(by.parse().ok()));
        let step = step.map(|(vehicle, by)| Move { vehicle, by }).ok_or(message!(CodeNoMove { number }))?;
        lot.slide(step).map_err(|illegal| message!(CodeIllegalMove { number, why: illegal.message() }))?;
        moves.push(step);
    }
    if lot.is_won() { Ok(moves) } else { Err(message!(CodeMovesLose)) }
}

#[cfg(test)]
mod tests;
