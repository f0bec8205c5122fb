//! Times the menu's requests for a player who has won every built-in lot.
//!
//! ```text
//! cargo run --release -p greenwave-game --example lot_menu -- FOLDER
//! ```
//!
//! A folder that doesn't exist yet is first filled with those saves.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use greenwave_game::parking::{Advice, LotFilter, Tier};
use greenwave_game::{Fault, Game};

fn win_all(game: &mut Game) -> Result<(), Fault> {
    for (tier, tally) in game.library().tier_tallies() {
        for number in 1..=tally.lots {
            game.open_built_in_lot(tier, number)?;
            let session = &mut game.level()?.parking()?.session;
            let finding = session.par_job().run(&AtomicBool::new(false), |_| {});
            if let Advice::Solution { moves, .. } = session.accept(finding) {
                moves.into_iter().try_for_each(|step| session.slide(step)).map_err(Fault::refused)?;
            }
            game.commit();
        }
    }
    Ok(())
}

fn time<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    println!("{what:<32} {:>8.1} ms", began.elapsed().as_secs_f64() * 1000.0);
    result
}

fn main() -> Result<(), Fault> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or_else(|| Fault::broken("name a folder"))?);
    if !folder.exists() {
        win_all(&mut Game::saving_in(folder))?;
        println!("The saves are made. Run this again for the times of a fresh start.");
        return Ok(());
    }
    let mut game = Game::saving_in(folder);
    time("Resume the last lot", || game.resume())?;
    time("The menu, first", || game.menu_without_pictures(&[]));
    time("The menu, again", || game.menu_without_pictures(&[]));
    let tallies = time("Count all stars, first", || game.library().tier_tallies());
    time("Count all stars, again", || game.library().tier_tallies());
    time("A page of a tier", || game.tier_page(Tier::Cabbie, LotFilter::default(), Some(300)));
    time("The list beside the board", || game.pack_list(LotFilter::default(), 100))?;
    println!("{} lots are solved", tallies.iter().map(|(_, tally)| tally.solved).sum::<usize>());
    Ok(())
}
