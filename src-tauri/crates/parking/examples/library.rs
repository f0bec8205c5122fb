//! Adds lots to a tier of the built-in library. `scripts/parking-levels` runs it.
//!
//! ```text
//! library FILE KEPT SEED SIZE LEAST MOST COUNT EACH FAMILY
//! ```
//!
//! adds `COUNT` lots to `FILE`, with pars from `LEAST` to `MOST` and at most `EACH` of one par. A `w` after `SIZE`
//! asks for walls, and `FAMILY` is the most lots from one climb.
//! No lot has the outline of another in the file's folder. The first `KEPT` lots keep their places,
//! and the others are put in the order of their grades.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use cpu_time::ProcessTime;
use greenwave_parking::{Grade, Limits, Lot, Outline, Series, grade, read, write};

/// A lot with more positions is passed over, so that every hint is instant and the library is quick to check.
const LIMITS: Limits = Limits { positions: 30_000, bytes: usize::MAX };
/// With more walls a lot is mostly a corridor.
const MOST_WALLS: usize = 6;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn lots_in(path: &Path) -> Outcome<Vec<Lot>> {
    let read = read(&fs::read_to_string(path)?, "").and_then(Result::ok);
    let puzzles = read.ok_or_else(|| format!("{} is no pack of lots", path.display()))?.value;
    Ok(puzzles.into_iter().map(|it| it.lot).collect())
}

fn graded(lot: &Lot) -> Option<(Grade, String)> {
    Some((grade(lot, LIMITS, &mut |_| ControlFlow::Continue(()))?, write(lot)))
}

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, kept, seed, size, least, most, count, each, family] = &arguments[..] else {
        return Err("usage: library FILE KEPT SEED SIZE LEAST MOST COUNT EACH FAMILY".into());
    };
    let (file, kept, count, each): (_, usize, usize, usize) =
        (Path::new(file), kept.parse()?, count.parse()?, each.parse()?);
    let mut series =
        Series::new(seed.parse()?, size.trim_end_matches('w').parse()?, size.ends_with('w'), family.parse()?);
    let mut room: BTreeMap<u32, usize> = (least.parse()?..=most.parse()?).map(|par| (par, each)).collect();

    let mut outlines = HashSet::new();
    for entry in fs::read_dir(file.parent().ok_or("the file has no folder")?)? {
        outlines.extend(lots_in(&entry?.path())?.iter().map(Outline::of));
    }
    let earlier: Option<Vec<_>> = lots_in(file)?.iter().skip(kept).map(graded).collect();
    let mut rows = earlier.ok_or("a lot of the file has no grade")?;
    let (total, began) = (rows.len() + count, ProcessTime::now());
    while rows.len() < total {
        let pars = room.iter().filter(|(_, left)| **left > 0).map(|(par, _)| *par).collect();
        let made = series.next_lot(&pars, &mut |_| ControlFlow::Continue(()));
        let made = made.ok_or("COUNT is more than EACH of every par")?;
        if let Some(row) = graded(&made.lot).filter(|_| made.lot.walls.len() <= MOST_WALLS)
            && outlines.insert(Outline::of(&made.lot))
        {
            room.entry(made.par).and_modify(|left| *left -= 1);
            rows.push(row);
        }
    }

    rows.sort_by_key(|(grade, board)| (grade.score, grade.par, board.clone()));
    let text = fs::read_to_string(file)?;
    let rows = rows.iter().map(|(grade, board)| format!("{} {board}", grade.par));
    let lines: Vec<String> = text.lines().take(kept).map(String::from).chain(rows).collect();
    fs::write(file, lines.join("\n") + "\n")?;
    println!("{}: {count} lots of size {size} in {:.1?} of CPU time", file.display(), began.elapsed());
    Ok(())
}
