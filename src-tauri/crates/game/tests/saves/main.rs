//! Nothing is lost: the table with a save folder, used as the window uses it.

mod best_work;
mod changed_levels;
#[cfg(unix)]
mod disk;
mod drafts;
mod driving;
mod files;
mod growing;
mod keeping;
mod lot_packs;
mod lots;
mod marks;
mod medals;
mod one_record;
mod packs;
mod progress;
mod releases;
mod scores;
mod support;
mod two_copies;
mod undo;
