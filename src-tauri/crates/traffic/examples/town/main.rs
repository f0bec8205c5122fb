//! Writes the benchmarks' town as `level.json` and `design.json`.
//!
//! `cargo run --release -p greenwave-traffic --example town -- FOLDER`

mod plan;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use greenwave_traffic::file::{write_design, write_level};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder to write the town to")?);
    let (level, design) = plan::TOWN.build();
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("level.json"), write_level(&level))?;
    fs::write(folder.join("design.json"), write_design(&design, &level))?;
    Ok(())
}
