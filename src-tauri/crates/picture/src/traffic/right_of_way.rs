//! Where cars will crawl and who gives way to whom, as the board shows it while the player builds.

use fnv::FnvHashSet;
use greenwave_traffic::analysis::{RightOfWay, Standing};

use super::controls::Control;
use super::roads::WIDTH;
use crate::color::Ink;
use crate::figure::drawing;
use crate::geometry::{ORIGIN, angle, centre, offset};
use crate::layer::Layer;
use crate::outline::rounded_box;
use crate::stamp::Stamp;

const BADGE: f32 = 0.44;

/// A snail where cars crawl and a diamond where they have priority. With no sign, the road has teeth where they give
/// way, and a broken line where they take turns.
pub(super) fn right_of_way(rules: &RightOfWay, controls: &[Control]) -> Vec<Stamp> {
    let controlled: FnvHashSet<_> = controls.iter().map(|control| control.cell).collect();
    let approaches = rules.approaches.iter().filter(|rule| !controlled.contains(&rule.cell));
    let kinds = approaches.map(|rule| ((rule.standing, rule.heading), centre(rule.cell)));
    let mut stamps = Stamp::by_kind(kinds, |(standing, heading)| match standing {
        Standing::GivesWay => Some((Layer::StopLines, drawing("yield-line").turned(angle(heading)))),
        Standing::TakesTurns => Some((Layer::StopLines, drawing("broken-line").turned(angle(heading)))),
        Standing::Priority | Standing::TurnersGiveWay => Some((
            Layer::RightOfWay,
            drawing("priority").placed(offset(ORIGIN, heading, 0.24, 0.3), 0.0, BADGE),
        )),
        _ => None,
    });
    let crawl = [
        (Layer::Crawl, rounded_box(ORIGIN, WIDTH, WIDTH, 0.12).fill(Ink::Named("crawl"))),
        (Layer::RightOfWay, drawing("snail").placed((0.3, -0.3), 0.0, BADGE)),
    ];
    stamps.push(Stamp::new(crawl, rules.crawling.iter().copied().map(centre).collect()));
    stamps
}
