//! Watching a run: frames for the page, from any moment.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_picture::traffic::{Mover, Movers};
use greenwave_traffic::analysis::{Heat, Queues, Recording, Report, explain_wait};
use greenwave_traffic::sim::{CarId, Simulation};
use greenwave_traffic::time::{TICKS_PER_SECOND, seconds};
use greenwave_traffic::{Design, Level, Ticks};
use serde::Serialize;
use ts_rs::TS;

/// One request never steps further than this.
const MOST_FRAMES: u32 = 256;

#[derive(Debug)]
pub struct Playback {
    level: Arc<Level>,
    design: Design,
    recording: Recording,
    movers: Movers,
    /// Where the last frames ended. Playing on from there needs no seeking.
    cursor: Option<Simulation>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunView {
    report: Report,
    heat: Vec<Heat>,
    queues: Queues,
    /// The last tick.
    length: Ticks,
    ticks_per_second: Ticks,
}

/// What a car is up to.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct CarView {
    pub doing: String,
    /// The seconds that it has lost so far.
    pub delay: f64,
    /// The car that it is waiting for.
    pub other: Option<CarId>,
}

impl Playback {
    /// Runs the traffic to its end, unless `cancelled` is set first.
    pub fn record(level: Arc<Level>, design: &Design, cancelled: &AtomicBool) -> Option<Self> {
        let recording = Recording::new(&level, design, cancelled)?;
        Some(Self {
            recording,
            movers: Movers::new(&level, design),
            level,
            design: design.clone(),
            cursor: None,
        })
    }

    pub(crate) fn is_of(&self, level: &Arc<Level>) -> bool {
        Arc::ptr_eq(&self.level, level)
    }

    pub(crate) fn design(&self) -> &Design {
        &self.design
    }

    pub fn report(&self) -> &Report {
        &self.recording.report
    }

    pub fn view(&self) -> RunView {
        let Recording { report, heat, queues, length, .. } = &self.recording;
        RunView {
            report: report.clone(),
            heat: heat.clone(),
            queues: queues.clone(),
            length: *length,
            ticks_per_second: TICKS_PER_SECOND,
        }
    }

    /// Steps the simulation through `count` ticks from `first`, or to the end of the run.
    ///
    /// The result is little-endian `f32`s, which the page reads several times faster than JSON. A frame is
    /// the number of cars arrived, of lamps and of movers; each lamp (0 red, 1 amber, 2 green); and each mover as
    /// [`mover_numbers`] lays it out. `ui/src/backend/frames.ts` is the reader.
    pub fn frames(&mut self, first: Ticks, count: u32) -> Vec<u8> {
        let mut simulation = self.recording.seek(self.cursor.take(), first);
        let mut numbers: Vec<f32> = Vec::new();
        for frame in 0..count.min(MOST_FRAMES) {
            if frame > 0 {
                simulation.step();
            }
            let (lamps, movers) = (simulation.lamps().count(), self.movers.at(&simulation));
            numbers.extend([simulation.totals().arrived as f32, lamps as f32, movers.len() as f32]);
            numbers.extend(simulation.lamps().map(|(_, lamp)| f32::from(lamp as u8)));
            numbers.extend(movers.into_iter().flat_map(mover_numbers));
            if simulation.ending().is_some() {
                break;
            }
        }
        self.cursor = Some(simulation);
        numbers.into_iter().flat_map(f32::to_le_bytes).collect()
    }

    /// Nothing, if that car isn't on the road at that time.
    pub fn car(&self, time: Ticks, id: CarId) -> Option<CarView> {
        let simulation = self.recording.at(time);
        let car = simulation.cars().find(|car| car.id == id)?;
        Some(CarView {
            doing: explain_wait(&self.level, &simulation, &car),
            delay: seconds(car.delay),
            other: car.wait.and_then(|wait| wait.other()),
        })
    }
}

/// Id, index, row, column, angle (clockwise from east), impatience, indicator, and flags: 1 for braking, 2 for the
/// upper deck, and 4 times the number of its part.
fn mover_numbers(mover: Mover) -> [f32; 8] {
    let Mover { id, part, index, at: (column, row), angle, impatience, indicator, braking, upper, .. } =
        mover;
    let flags = u8::from(braking) + 2 * u8::from(upper) + 4 * part as u8;
    [id as f32, index as f32, row, column, angle, impatience, indicator.into(), flags.into()]
}
