//! Reads a pack. Each problem of one of its levels names that level.

use greenwave_input::json::Json;
use greenwave_input::{Problem, Problems, Severity, quote};
use greenwave_words::{Language, message};

use super::{Purpose, briefing, extras, is_design, is_known_format, is_pack, level};
use crate::Level;
use crate::pack::{MAX_CELLS, MAX_LEVELS, Pack};

pub fn read(root: &Json, fallback_name: &str, purpose: Purpose, problems: &mut Problems) -> Option<Pack> {
    let file =
        root.object(message!(JsonAPack), &["format", "name", "author", "brief", "levels"], problems)?;
    let mut pack = Pack::new(level::name(&file, fallback_name, problems), Vec::new());
    pack.author = file.get("author").and_then(|it| briefing::author(it, problems)).unwrap_or_default();
    pack.brief = file.get("brief").and_then(|it| briefing::brief(it, problems)).unwrap_or_default();
    pack.extras.0 = extras::of(&file);

    let list = file.require("levels", problems)?;
    let entries = list.list("\"levels\"", problems)?;
    if entries.is_empty() && purpose == Purpose::Playing {
        return problems.refuse(list.place, message!(PackEmpty));
    }
    if let Some(surplus) = entries.get(MAX_LEVELS) {
        return problems
            .refuse(surplus.place, message!(PackTooLong { count: entries.len(), limit: MAX_LEVELS }));
    }
    for (json, number) in entries.iter().zip(1..) {
        pack.levels.extend(read_level(json, number, purpose, problems));
        if pack.cell_count() > MAX_CELLS {
            return problems.refuse(json.place, message!(PackTooLarge { number, limit: MAX_CELLS }));
        }
    }
    Some(pack)
}

/// It is there even if it has faults, so that its size counts.
fn read_level(json: &Json, number: usize, purpose: Purpose, outer: &mut Problems) -> Option<Level> {
    let mut problems = Problems::default();
    let fallback_name = match purpose {
        // A level's record goes by its name, which must not change with the language.
        Purpose::Playing => Language::english().word(&message!(PackLevelName { number })),
        Purpose::Editing => String::new(),
    };
    let level = if is_design(json) {
        problems.refuse(json.place, message!(PackHoldsDesign))
    } else if is_pack(json) || json.peek("lot").is_some() {
        problems.refuse(json.place, message!(PackHoldsOther))
    } else if is_known_format(json, &mut problems) {
        level::read(json, &fallback_name, purpose, &mut problems)
    } else {
        None
    };
    let name = json.peek("name").and_then(Json::as_text).map(str::trim).filter(|name| !name.is_empty());
    let found = problems.finish(Some(())).map_or_else(|all| all, |read| read.warnings);
    for Problem { severity, place, message: problem } in found {
        let message = match name {
            Some(name) => message!(PackNamedProblem { number, name: quote(name), problem }),
            None => message!(PackProblem { number, problem }),
        };
        match severity {
            Severity::Error => outer.error(place, message),
            Severity::Warning => outer.warning(place, message),
        }
    }
    level
}
