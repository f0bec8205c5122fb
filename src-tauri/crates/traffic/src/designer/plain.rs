//! The designs that come to mind first: direct roads, with one kind of control at every junction.

use super::controls::{Controls, Scheme};
use super::judge::assemble;
use super::layout::{Layout, Wishes};
use super::reroute::Planner;
use super::site::Site;
use super::{NoDesign, Progress, survey};
use crate::{Design, Level, Money, Piece};

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PlainDesign {
    /// Such as "shortest roads, adaptive signals". It is for authors and tests, and in English.
    pub name: String,
    pub design: Design,
}

/// The plain designs for the last stage of `level`, whatever they cost and whichever tools it offers. They have zebra
/// crossings where walkers need them and the level offers those, and no bridges or filters.
pub fn plain_designs(level: &Level) -> Result<Vec<PlainDesign>, NoDesign> {
    let mut last = level.at_stage(level.stage_count()).into_owned();
    last.budget = Money::MAX / 2;
    last.set_offered(Piece::Filter, false);
    let site: Site = survey(&last, &Progress::default())?;
    let mut planner = Planner::new(&site, Vec::new());
    let controls = [
        ("no controls", Scheme::Free, false),
        ("stops on the quieter roads", Scheme::Priority(Piece::Stop), false),
        ("stops all round", Scheme::AllWay(Piece::Stop), false),
        ("yields on the quieter roads", Scheme::Priority(Piece::Yield), false),
        ("yields all round", Scheme::AllWay(Piece::Yield), false),
        ("default signals", Scheme::Lights, false),
        ("adaptive signals", Scheme::Lights, true),
    ];
    let mut designs = Vec::new();
    for (roads, ways) in [("shortest", planner.shortest()), ("straightest", planner.direct())] {
        let layout = Layout::new(&site, ways, &Wishes::default());
        for (name, scheme, adaptive) in controls {
            let mut controls = Controls::default();
            layout.junctions.iter().for_each(|junction| controls.install(junction, scheme));
            controls.signals.iter_mut().for_each(|signal| signal.adaptive = adaptive);
            designs.push(PlainDesign {
                name: format!("{roads} roads, {name}"),
                design: assemble(&layout, &controls),
            });
        }
    }
    Ok(designs)
}
