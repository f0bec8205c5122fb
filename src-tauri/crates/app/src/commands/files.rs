//! Opening a level, and importing and exporting a design.

use std::path::Path;

use greenwave_game::Fault;
use greenwave_game::file_type::FileType;
use greenwave_game::open::FileReport;
use greenwave_game::play::Opening;
use greenwave_game::traffic::DesignView;
use greenwave_game::write::write_file;
use greenwave_words::message;

use crate::host::{Reply, name_of};
use crate::request::Request;

pub fn open_with_dialog(request: &Request) -> Reply<Opening> {
    let dialog = request.file_dialog(message!(DialogOpenLevel))?;
    let path = request.services.map.unless_map(dialog.open(FileType::OPENABLE)?).ok_or(Fault::Cancelled)?;
    request.game(|game| game.open_file(&path))
}

pub fn import_design(request: &Request) -> Reply<(DesignView, FileReport)> {
    let dialog = request.file_dialog(message!(DialogImportDesign))?;
    let asked_for = request.level(|level| Ok(level.copy()))?;
    let path = dialog.open(FileType::DESIGN)?;
    // The player has chosen a file, and is told if it comes too late.
    request.game(|game| game.level()?.import_design(&asked_for, &path))
}

pub fn export_design(request: &Request) -> Reply<String> {
    let dialog = request.file_dialog(message!(DialogExportDesign))?;
    let copy = request.level(|level| Ok(level.copy()))?;
    let text = copy.design_file()?;
    let path = dialog.save(FileType::DESIGN, format!("{}-design.json", copy.file_stem()).into())?;
    export(&path, text.as_bytes())
}

/// Returns the file's name, which may be longer than the one that was typed.
pub(super) fn export(path: &Path, bytes: &[u8]) -> Reply<String> {
    write_file(path, bytes)?;
    Ok(name_of(path))
}
