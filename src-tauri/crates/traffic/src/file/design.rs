//! Reads a design. Whether the level allows it is left to [`Design::violations`].

use std::collections::{BTreeMap, BTreeSet};

use greenwave_input::json::{Json, Object};
use greenwave_input::{Place, Problems};
use greenwave_words::message;

use super::{cells, words};
use crate::design::{Design, MAX_PHASE, Phase, Signal, Violation};
use crate::grid::Cell;
use crate::level::Level;
use crate::piece::Piece;
use crate::time::{self, Ticks};

pub fn read(root: &Json, level: &Level, problems: &mut Problems) -> Option<Design> {
    let file = root.object(message!(JsonADesign), &["format", "roads", "gates", "signals"], problems)?;
    let roads = file.require("roads", problems);
    let mut reader = Reader { level, problems, design: level.blank_design(), places: Places::default() };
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
    Some(design)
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
            Violation::SignalLimit(signal) => self.signals.get(*signal),
            Violation::NoRoad(cell) | Violation::TwoControls(cell) => {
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
        let object =
            cells::cell_object(json, message!(JsonARoad), &["arrows", "sign", "bridge"], self.problems)?;
        let road = cells::road(&object, self.problems);
        let cell = cells::written_cell(&object, self.problems)?;
        if let Some(first) = self.places.roads.insert(cell, json.place) {
            cells::warn_of_repeat(cell, first, json.place, self.problems);
        }
        let built = self.design.roads.entry(cell).or_default();
        *built = cells::united(*built, road);
        self.sign(object.get("sign")?, cell)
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
