//! Who drives where, and how much. A map doesn't say, so it is guessed from the streets' classes and lanes.

use std::collections::BTreeMap;

use geo::Vector2DOps;
use greenwave_input::color;
use greenwave_traffic::{Cell, Color, Flow};

use super::gates::{Gate, MOST_GATES};

/// One for each exit.
const COLORS: [&str; MOST_GATES] = ["red", "blue", "yellow", "purple", "orange", "cyan", "hotpink", "green"];
/// No turns are added beyond this many journeys.
const ENOUGH: usize = 9;
/// For how long cars keep coming.
const MILLISECONDS: u32 = 60_000;
/// In thousandths of the interval.
const JITTER: u32 = 500;

#[derive(Debug, Clone)]
pub struct Journey {
    pub from: Gate,
    pub to: Gate,
    /// Its part of the traffic at its entrance.
    traffic: f64,
}

/// Every gate gets its likeliest journey, if it can have any. Then the likeliest turns are added, one for each entrance.
pub fn choose(gates: &[Gate]) -> Vec<Journey> {
    let (entrances, exits): (Vec<&Gate>, Vec<&Gate>) = gates.iter().partition(|gate| gate.is_entrance);
    let pairs = entrances
        .iter()
        .flat_map(|&from| exits.iter().filter_map(move |&to| Some((from, to, appeal(from, to)?))));
    let mut open = Vec::from_iter(pairs);
    open.sort_by(|one, other| other.2.total_cmp(&one.2));

    let most = (entrances.len().max(exits.len()) * 7 / 4).min(ENOUGH);
    let mut chosen: Vec<(&Gate, &Gate, f64)> = Vec::new();
    // Each rule is asked with how many journeys have that entrance and that exit, and how many there are in all.
    let rules: [&dyn Fn(usize, usize, usize) -> bool; 3] = [
        &|starting, ending, _| starting == 0 && ending == 0,
        &|starting, ending, _| starting == 0 || ending == 0,
        &|starting, ending, all| starting < 2 && ending < 2 && all < most,
    ];
    for is_wanted in rules {
        open.retain(|&(from, to, appeal)| {
            let starting = chosen.iter().filter(|it| it.0.cell == from.cell).count();
            let ending = chosen.iter().filter(|it| it.1.cell == to.cell).count();
            let is_taken = is_wanted(starting, ending, chosen.len());
            chosen.extend(is_taken.then_some((from, to, appeal)));
            !is_taken
        });
    }
    let journey = |&(from, to, appeal): &(&Gate, &Gate, f64)| {
        let all: f64 = chosen.iter().filter(|it| it.0.cell == from.cell).map(|it| it.2).sum();
        Journey { from: from.clone(), to: to.clone(), traffic: from.traffic * appeal / all }
    };
    chosen.iter().map(journey).collect()
}

/// Drivers like busy streets, going straight on, and staying in their street. None turns back, or changes networks.
fn appeal(from: &Gate, to: &Gate) -> Option<f64> {
    let (start, end) = (&from.crossing, &to.crossing);
    let straightness = -start.heading.dot_product(end.heading);
    let is_same_street = start.name == end.name && !start.name.is_empty();
    let apart = (start.at - end.at).magnitude();
    let turns_back =
        apart < 3.0 || (straightness < -0.85 && apart < 6.0 && (start.road.is_one_way || is_same_street));
    // A street that runs the same way, but a block further on, takes two turns to reach.
    let sidestep = start.heading.wedge_product(end.at - start.at).abs();
    let directness =
        if straightness > 0.85 && sidestep > 4.0 && !is_same_street { -0.6 } else { straightness };
    let liking = (0.5 + 0.5 * directness.max(-0.6)) * if is_same_street { 1.3 } else { 1.0 };
    (start.network == end.network && !turns_back).then_some(from.traffic * to.traffic * liking)
}

/// With `load` cars a minute at the busiest gate. Those with one exit have one colour.
pub fn flows(journeys: &[Journey], load: u32) -> Vec<Flow> {
    let (mut at_gate, mut exits) = (BTreeMap::<Cell, f64>::new(), Vec::new());
    for Journey { from, to, traffic } in journeys {
        [from, to].into_iter().for_each(|gate| *at_gate.entry(gate.cell).or_default() += traffic);
        if !exits.contains(&to.cell) {
            exits.push(to.cell);
        }
    }
    let busiest = at_gate.into_values().fold(0.0, f64::max);
    let by_color = exits.iter().zip(COLORS).flat_map(|(&exit, name)| {
        journeys.iter().filter(move |it| it.to.cell == exit).map(move |journey| (journey, name))
    });
    let flow = |((journey, name), index): ((&Journey, &str), u32)| {
        let (name, rgb) = color(name).expect("a CSS colour");
        let mut flow = Flow::new(Color { name, rgb }, vec![journey.from.cell], journey.to.cell);
        flow.count = ((f64::from(load) * journey.traffic / busiest).round() as u32).max(2);
        flow.interval_ms = MILLISECONDS / flow.count / 100 * 100;
        (flow.start_ms, flow.jitter) = (index % 4 * 1000, JITTER);
        flow
    };
    by_color.zip(0..).map(flow).collect()
}
