//! Reads a design. Whether the level allows it is left to [`Design::violations`].

use std::collections::{BTreeMap, BTreeSet};

use greenwave_input::json::{Json, Object};
use greenwave_input::{Place, Problems, color, fold, quote};
use greenwave_words::{Message, message};

use super::{cells, kinds, words};
use crate::design::{Design, MAX_PHASE, Phase, Signal, Violation};
use crate::grid::Cell;
use crate::level::{Level, MAX_COLORS};
use crate::piece::Piece;
use crate::time::{self, Ticks};

pub fn read(root: &Json, level: &Level, problems: &mut Problems) -> Option<Design> {
    let keys = ["format", "roads", "gates", "signals", "earlier-stages"];
    let file = root.object(message!(JsonADesign), &keys, problems)?;
    let stages = file.items("earlier-stages", problems);
    if let Some(surplus) = stages.get(level.grants.len()) {
        problems.error(surplus.place, Violation::NoSuchStage(stages.len() as u32 + 1));
    }
    let mut earlier = Vec::new();
    for json in stages.iter().take(level.grants.len()) {
        let stage = json.object(message!(JsonADesign), &keys[1..4], problems)?;
        earlier = read_stage(&stage, level, earlier, problems).grown().earlier;
    }
    let design = read_stage(&file, level, earlier, problems);
    // A stage that is not allowed has been reported.
    if let Some(stage) =
        design.first_unwon_stage(level).filter(|&it| design.at_stage(it).violations(level).is_empty())
    {
        problems.error(stages[stage as usize - 1].place, message!(StageNotWon { stage }));
    }
    Some(design)
}

/// A level's starter, which is always of the first stage.
pub fn read_starter(json: &Json, level: &Level, problems: &mut Problems) -> Option<Design> {
    let file = json.object(message!(JsonADesign), &["format", "roads", "gates", "signals"], problems)?;
    Some(read_stage(&file, level, Vec::new(), problems))
}

fn read_stage(file: &Object, level: &Level, earlier: Vec<Design>, problems: &mut Problems) -> Design {
    let roads = file.require("roads", problems);
    let mut reader = Reader {
        level,
        problems,
        design: Design { earlier, ..level.blank_design() },
        places: Places::default(),
    };
    for road in file.items("roads", reader.problems) {
        reader.road(road);
    }
    for gate in file.items("gates", reader.problems) {
        reader.gate(gate);
    }
    for signal in file.items("signals", reader.problems) {
        reader.signal(signal);
    }
    let Reader { design, places, .. } = reader;
    for violation in design.violations(level) {
        problems.error(places.of(&violation).or(roads.map(|roads| roads.place)), violation);
    }
    design
}

/// Where the file speaks of each part of the design.
#[derive(Default)]
struct Places {
    roads: BTreeMap<Cell, Place>,
    signs: BTreeMap<Cell, Place>,
    lights: BTreeMap<Cell, Place>,
    signals: Vec<Place>,
}

impl Places {
    fn of(&self, violation: &Violation) -> Option<Place> {
        let place = match violation {
            Violation::SignalLimit(signal) | Violation::Adaptive(signal) => self.signals.get(*signal),
            Violation::NoRoad(cell) | Violation::TwoControls(cell) | Violation::OnCrossing(cell) => {
                self.lights.get(cell).or(self.signs.get(cell))
            }
            other if other.withheld_piece().is_some_and(Piece::is_sign) => self.signs.get(&other.cell()?),
            other if other.withheld_piece() == Some(Piece::Light) => self.lights.get(&other.cell()?),
            other => self.roads.get(&other.cell()?),
        };
        place.copied()
    }
}

struct Reader<'r> {
    level: &'r Level,
    problems: &'r mut Problems,
    design: Design,
    places: Places,
}

impl Reader<'_> {
    fn road(&mut self, json: &Json) -> Option<()> {
        let object = cells::cell_object(
            json,
            message!(JsonARoad),
            &["arrows", "sign", "bridge", "only", "zebra"],
            self.problems,
        )?;
        let road = cells::road(&object, self.problems);
        let cell = cells::written_cell(&object, self.problems)?;
        if let Some(first) = self.places.roads.insert(cell, json.place) {
            cells::warn_of_repeat(cell, first, json.place, self.problems);
        }
        let built = self.design.roads.entry(cell).or_default();
        *built = cells::united(*built, road);
        if cells::flag(&object, "zebra", self.problems) {
            self.design.zebras.insert(cell);
        }
        if let Some(only) = object.get("only") {
            self.filter(only, cell);
        }
        self.sign(object.get("sign")?, cell)
    }

    fn filter(&mut self, json: &Json, cell: Cell) -> Option<()> {
        let words = json.list("\"only\"", self.problems)?;
        if !(1..=MAX_COLORS).contains(&words.len()) {
            return self.problems.refuse(json.place, message!(FilterLength { limit: MAX_COLORS }));
        }
        let filter = self.design.filters.entry(cell).or_default();
        for word in words {
            let Some(text) = word.text(message!(JsonAdmitted), self.problems) else { continue };
            let kind = kinds().into_iter().find(|(name, _)| *name == fold(text));
            match (kind, color(text)) {
                (Some((_, kind)), _) => drop(filter.kinds.insert(kind)),
                (None, Ok((_, rgb))) => {
                    if self.level.flows.iter().all(|flow| flow.color.rgb != rgb) {
                        self.problems.warning(word.place, message!(FilterStrangeColor { text: quote(text) }));
                    }
                    filter.colors.insert(rgb);
                }
                (None, Err(_)) => {
                    let kinds =
                        Message::list(message!(ListOr), kinds().into_iter().map(|(name, _)| quote(name)));
                    self.problems.error(word.place, message!(FilterUnknownWord { text: quote(text), kinds }));
                }
            }
        }
        Some(())
    }

    fn gate(&mut self, json: &Json) -> Option<()> {
        let object = cells::cell_object(json, message!(JsonAGate), &["sign"], self.problems)?;
        let sign = object.require("sign", self.problems);
        let cell = self.cell(&object)?;
        self.sign(sign?, cell)
    }

    fn sign(&mut self, json: &Json, cell: Cell) -> Option<()> {
        let sign = json.word("\"sign\"", &words(Piece::signs()), self.problems)?;
        self.places.signs.insert(cell, json.place);
        if self.design.set_sign(cell, Some(sign)).is_some_and(|earlier| earlier != sign) {
            self.problems.error(json.place, Violation::TwoControls(cell));
        }
        Some(())
    }

    fn signal(&mut self, json: &Json) -> Option<()> {
        let object =
            json.object(message!(JsonASignal), &["offset", "adaptive", "phases", "lights"], self.problems)?;
        object.require("phases", self.problems);
        let phases = object.items("phases", self.problems);
        let phases: Vec<_> = phases.iter().filter_map(|phase| self.phase(phase)).collect();
        let mut lights = self.lights(&object, "lights");
        lights.extend(phases.iter().flat_map(|phase| &phase.green));
        let offset = object.get("offset").and_then(|offset| self.time(offset, "\"offset\"")).unwrap_or(0);
        let adaptive = cells::flag(&object, "adaptive", self.problems);
        self.design.signals.push(Signal { lights, phases, offset, adaptive });
        self.places.signals.push(json.place);
        Some(())
    }

    fn phase(&mut self, json: &Json) -> Option<Phase> {
        let object = json.object(message!(JsonAPhase), &["seconds", "green"], self.problems)?;
        object.require("green", self.problems);
        let green = self.lights(&object, "green");
        let seconds = object.require("seconds", self.problems)?;
        Some(Phase { duration: self.time(seconds, "\"seconds\"")?, green })
    }

    fn lights(&mut self, object: &Object, key: &str) -> BTreeSet<Cell> {
        let entries = object.items(key, self.problems);
        let light = |json: &Json| {
            let object = cells::cell_object(json, message!(JsonALight), &[], self.problems)?;
            let cell = self.cell(&object)?;
            self.places.lights.insert(cell, json.place);
            Some(cell)
        };
        entries.iter().filter_map(light).collect()
    }

    fn cell(&mut self, object: &Object) -> Option<Cell> {
        let written = cells::written_cell(object, self.problems)?;
        cells::gate_or_cell(written, object.place, self.level, self.problems)
    }

    fn time(&mut self, json: &Json, what: &str) -> Option<Ticks> {
        let seconds = json.number(what, 0.0..=time::seconds(MAX_PHASE), self.problems)?;
        let ticks = time::ticks(seconds);
        let rounded = time::seconds(ticks);
        if (rounded - seconds).abs() > 1e-6 {
            let message = message!(SignalTimeRounded { what, rounded });
            self.problems.warning(json.place, message);
        }
        Some(ticks)
    }
}
