//! Everything that can be told about a design without running it.

use super::RightOfWay;
use super::advice::{Advice, warnings_on};
use crate::junction::Junction;
use crate::lanes::{Lane, lanes_of};
use crate::network::Network;
use crate::route::{RoadGraph, Route};
use crate::walkers::Walk;
use crate::{Design, Level};

/// What the functions of the first four names return, for the price of finding the routes once.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    pub routes: Vec<Route>,
    pub lanes: Vec<Lane>,
    pub junctions: Vec<Junction>,
    pub advice: Vec<Advice>,
    pub right_of_way: RightOfWay,
    pub walks: Vec<Walk>,
}

impl Survey {
    pub fn new(level: &Level, design: &Design) -> Self {
        Self::of(level, design, true)
    }

    /// With no advice, which takes time to word. A preview shows none.
    pub fn without_advice(level: &Level, design: &Design) -> Self {
        Self::of(level, design, false)
    }

    fn of(level: &Level, design: &Design, with_advice: bool) -> Self {
        let level = &level.at_stage(design.stage());
        let roads = RoadGraph::new(level, design);
        let network = Network::on(&roads, design);
        let warnings = if with_advice { warnings_on(&roads, design, &network) } else { Vec::new() };
        Self {
            lanes: lanes_of(&roads, &network.routes),
            junctions: network.junctions(level),
            advice: warnings.into_iter().map(Advice::from).collect(),
            right_of_way: RightOfWay::on(&network),
            routes: network.routes,
            walks: network.walks,
        }
    }
}
