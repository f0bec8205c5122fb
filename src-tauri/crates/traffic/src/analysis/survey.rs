//! Everything that can be told about a design without running it.

use super::RightOfWay;
use super::advice::{Advice, advice_on};
use crate::junction::Junction;
use crate::lanes::{Lane, lanes_of};
use crate::network::Network;
use crate::route::{RoadGraph, Route};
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
}

impl Survey {
    pub fn new(level: &Level, design: &Design) -> Self {
        let roads = RoadGraph::new(level, design);
        let network = Network::on(&roads, design);
        Self {
            lanes: lanes_of(&roads),
            junctions: network.junctions(level),
            advice: advice_on(&roads, design, &network),
            right_of_way: RightOfWay::on(&network),
            routes: network.routes,
        }
    }
}
