//! Hints and solutions. They are worked out away from the session, which stays free for the player.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use greenwave_traffic::analysis::{AdviceKind, Par, advice, run};
use greenwave_traffic::designer::{self, Coach, FrontDesign, Hint, NoDesign, Options, Progress};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Design, Level};

use super::Playback;
use crate::Fault;
use crate::polling::polling;
use crate::saves::Figures;

/// A level and a design as they were when the player asked for help.
#[derive(Debug)]
pub struct Adviser {
    pub(super) level: Arc<Level>,
    pub(super) design: Design,
    pub(super) coach: Arc<Mutex<Coach>>,
    pub(crate) par: Option<Par>,
    /// What is on the board when the level begins.
    pub(crate) starter: Design,
    /// A design at par, for when the searches fail.
    pub(crate) known: Option<Design>,
}

/// The designs that the designer has found no cheaper and quicker one than, by rising cost.
#[derive(Debug)]
pub struct FoundFront {
    pub(crate) level: Arc<Level>,
    pub(crate) designs: Vec<(Design, Figures)>,
}

impl From<NoDesign> for Fault {
    fn from(reason: NoDesign) -> Self {
        if reason == NoDesign::Cancelled { Self::Cancelled } else { Self::refused(reason) }
    }
}

impl Adviser {
    /// The next useful change. `report` hears how much of the search is done, from 0 to 1.
    pub fn hint(&self, cancelled: &AtomicBool, report: impl FnMut(f64) + Send) -> Result<Hint, Fault> {
        let mut coach = self.coach.lock().unwrap_or_else(PoisonError::into_inner);
        coach.fall_back_on(self.known.clone());
        Ok(followed(cancelled, report, |progress| coach.hint(&self.level, &self.design, self.par, progress))?)
    }

    /// The run of a winning design: one at par, if possible.
    pub fn solution(self, cancelled: &AtomicBool, report: impl FnMut(f64) + Send) -> Result<Playback, Fault> {
        let mut starts = vec![self.starter, self.level.blank_design()];
        starts.dedup();
        let search = |progress: &Progress| {
            let at_par = starts
                .iter()
                .find_map(|start| designer::design_at_par(&self.level, start, self.par?, progress))
                .or_else(|| self.known.filter(|known| designer::is_sturdy(&self.level, known, progress)));
            at_par.map_or_else(|| designer::design(&self.level, Options::default(), progress), Ok)
        };
        let design = with_lights_in_turn(&self.level, followed(cancelled, report, search)?);
        Playback::record(self.level, &design, cancelled).ok_or(Fault::Cancelled)
    }

    pub fn front(self, cancelled: &AtomicBool, report: impl FnMut(f64) + Send) -> Result<FoundFront, Fault> {
        let search = |progress: &Progress| designer::front(&self.level, Options::default(), progress);
        let rated = |found: FrontDesign| {
            let figures = Figures::of(&run(&self.level, &found.design), None);
            (found.design, figures)
        };
        let designs = followed(cancelled, report, search)?.into_iter().map(rated).collect();
        Ok(FoundFront { level: self.level, designs })
    }
}

/// The designer takes any plan that wins, but one that is shown should not teach what the game warns against.
/// A signal with crossing greens gets the plan of a new one, if the design is sturdy with that.
fn with_lights_in_turn(level: &Level, mut design: Design) -> Design {
    for warning in advice(level, &design).iter().filter(|it| it.kind == AdviceKind::CrossingGreens) {
        let cell = warning.cells[0];
        let Some(index) = design.signal_at(cell) else { continue };
        let renewal = [Edit::RemoveSignal { index }, Edit::InstallSignal { cell }];
        let Ok(renewed) = renewal.iter().try_fold(design.clone(), |design, edit| edit.apply(level, &design))
        else {
            continue;
        };
        if renewed.cost(level) <= design.cost(level)
            && designer::is_sturdy(level, &renewed, &Progress::default())
        {
            design = renewed;
        }
    }
    design
}

/// Runs a search of the designer's, while another thread passes its progress out and a cancellation in.
fn followed<T>(
    cancelled: &AtomicBool,
    mut report: impl FnMut(f64) + Send,
    search: impl FnOnce(&Progress) -> T,
) -> T {
    let progress = &Progress::default();
    let pass_on = move || cancelled.load(Ordering::Relaxed).then(|| progress.cancel());
    pass_on();
    let poll = || {
        pass_on();
        report(progress.fraction());
    };
    polling(poll, || search(progress))
}
