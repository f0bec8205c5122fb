//! `play LOT`: the console game.

use std::io::{self, BufRead, IsTerminal, Read};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use clap::Args;
use greenwave_game::open::{Contents, Opened};
use greenwave_game::parking::{Advice, Session};
use greenwave_input::quote;
use greenwave_parking::{Lot, MAX_SIDE, Move, Side};
use serde_json::json;

use super::{Target, counted};
use crate::output::{Answer, BadInput, Board, Output, bad_file, load};

const HELP: &str = "Type a vehicle and a direction (u, d, l or r), as in Y,d, or Y,d,2 for two cells. \
                    Also: hint, undo, redo, restart, and ! to quit.";

/// No move is this long. The rest of such a line is dropped.
const LONGEST_LINE: u64 = 1 << 10;

#[derive(Args)]
pub struct PlayArguments {
    lot: PathBuf,
    /// Which board of a pack to play
    #[arg(long, value_name = "N", default_value = "1")]
    board: NonZero<usize>,
    #[command(flatten)]
    target: Target,
}

pub fn play(arguments: &PlayArguments, output: Output) -> Result<Answer, BadInput> {
    let PlayArguments { lot: path, board, target } = arguments;
    let (Contents::Level(Opened::Parking(pack), _), _) = load(path, target.name(), &Board::default())? else {
        return Err(bad_file(path, "this is a traffic level, but play takes a parking lot"));
    };
    let Some(puzzle) = pack.get(board.get() - 1) else {
        return Err(bad_file(
            path,
            format!("there is no board {board}: it has {}", counted(pack.len(), "board")),
        ));
    };
    let mut session = Session::new(puzzle.lot.clone());
    show(&session, output)?;
    if let Some(target) = session.lot().runner().filter(|_| !session.lot().is_won()) {
        eprintln!("Drive {} to the exit, E.", session.lot().vehicles[target].name);
    }
    if !session.lot().is_won() {
        eprintln!("{HELP}");
    }
    while !session.lot().is_won() {
        let line = next_line().map_err(|error| bad_file("standard input".as_ref(), error))?;
        match line.as_deref().map(|line| line.trim_start_matches('\u{feff}').trim()) {
            None | Some("!") => return Ok(Answer::No),
            Some("") => {}
            Some(line) => match obey(line, &mut session) {
                Ok(()) => show(&session, output)?,
                Err(message) => eprintln!("{message}"),
            },
        }
    }
    Ok(Answer::Yes)
}

fn next_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    if input.is_terminal() {
        eprint!("> ");
    }
    let mut line = Vec::new();
    let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if read as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((read > 0).then(|| String::from_utf8_lossy(&line).into()))
}

fn show(session: &Session, output: Output) -> Result<(), BadInput> {
    let (lot, moves) = (session.lot(), session.moves());
    let state = json!({"moves": moves, "won": lot.is_won(), "lot": greenwave_parking::write(lot)});
    output.print(&state, || match lot.is_won() {
        true => format!("{lot}You won in {}!", counted(moves, "move")),
        false => format!("{lot}Moves: {moves}"),
    })
}

/// Carries out a line. The error is what to say if the lot is not to be shown again.
fn obey(line: &str, session: &mut Session) -> Result<(), String> {
    match line.to_lowercase().as_str() {
        "undo" => session.undo(),
        "redo" => session.redo(),
        "restart" => session.restart(),
        "hint" => return Err(hint(session)),
        "help" | "?" => return Err(HELP.into()),
        _ => session.slide(parse(line, session.lot())?).map_err(|why| format!("Illegal move: {why}."))?,
    }
    Ok(())
}

fn hint(session: &mut Session) -> String {
    let finding = session.solution_job().run(&AtomicBool::new(false), |_| {});
    match session.accept(finding) {
        Advice::Solution { moves, shortest } => {
            let (first, about) = (session.lot().notation(moves[0]), if shortest { "" } else { "at most " });
            format!("Try {first}: {about}{} to go.", counted(moves.len(), "move"))
        }
        Advice::Unwinnable => "This lot can't be won.".into(),
        _ => "No hint: the search limit was reached.".into(),
    }
}

fn parse(line: &str, lot: &Lot) -> Result<Move, String> {
    let (name, direction, cells) = match line.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [name, direction] => (name, direction, "1"),
        [name, direction, cells] => (name, direction, cells),
        _ => return Err(format!("{} is not a move. {HELP}", quote(line))),
    };
    let vehicle = lot.find(name).ok_or_else(|| {
        let names: Vec<_> = lot.vehicles.iter().map(|it| it.name.as_str()).collect();
        format!("There is no vehicle {}. The lot has: {}.", quote(name), names.join(" "))
    })?;
    let is_it = |word: &str| [word, &word[..1]].iter().any(|form| form.eq_ignore_ascii_case(direction));
    let side = Side::ALL.into_iter().find(|side| is_it(side.direction()));
    let side = side.ok_or_else(|| format!("{} is not a direction: use u, d, l or r.", quote(direction)))?;
    let cells =
        cells.parse().ok().filter(|cells| (1..=MAX_SIDE).contains(cells)).ok_or_else(|| {
            format!("{} is not a distance: use a number from 1 to {MAX_SIDE}.", quote(cells))
        })?;
    let it = &lot.vehicles[vehicle];
    if it.axis != side.axis() {
        let [back, forward] = [-1, 1].map(|by| it.axis.heading(by).direction());
        return Err(format!(
            "Illegal move: {} is {}, so it only goes {back} or {forward}.",
            it.name,
            it.axis.word()
        ));
    }
    Ok(Move { vehicle, by: side.sign() * cells })
}
