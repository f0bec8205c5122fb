//! Shortens a plan by large-neighbourhood search: strike out the moves of a few vehicles, and find the
//! fewest moves with which those vehicles can fit around the rest.

use std::collections::VecDeque;

use greenwave_dice::Dice;
use rustc_hash::FxHashSet;

use super::bits::Bits;
use super::board::{BerthId, Board, Plan, Position, plan_to};
use super::{Halt, Meter};

/// The most vehicles to plan anew at once.
const CREW: usize = 7;
/// A round that looks at more positions than this is given up for a cheaper one.
const ROUND: usize = 20_000;
/// The rounds without a gain, for each vehicle of the lot, after which a plan counts as finished.
const PATIENCE: usize = 12;

struct Node<const W: usize> {
    position: Position<W>,
    /// How many of the kept moves have been made.
    kept: usize,
    /// How many moves the crew has made.
    cost: usize,
    parent: usize,
    berth: BerthId,
}

/// Improves `plan` until that stops paying. It is a winning plan throughout, also after a halt.
pub fn polish<const W: usize>(
    board: &Board<W>,
    plan: &mut Plan,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut idle = 0;
    while idle < PATIENCE * board.vehicles().len() && plan.len() > 1 {
        idle += 1;
        reorder(board, plan, dice);
        let crew = pick_crew(board, plan, dice);
        // A plan of the same length is taken too: it may be one that the next round can shorten.
        if let Some(new) = replan(board, plan, &crew, meter)? {
            if new.len() < plan.len() {
                idle = 0;
            }
            *plan = new;
        }
    }
    Ok(())
}

/// Swaps neighbouring moves at random where either order works. The last move stays last.
fn reorder<const W: usize>(board: &Board<W>, plan: &mut Plan, dice: &mut Dice) {
    let vehicle = |berth: BerthId| board.berths[usize::from(berth)].vehicle;
    let mut at = board.start;
    for index in 0..plan.len().saturating_sub(2) {
        let (first, second) = (plan[index], plan[index + 1]);
        let swapped = board.slide(at, second).filter(|&between| !board.is_goal(between));
        if vehicle(first) != vehicle(second)
            && dice.below(8) > 0
            && swapped.is_some_and(|between| board.slide(between, first).is_some())
        {
            plan.swap(index, index + 1);
        }
        at = board.slide(at, plan[index]).expect("every move of a plan is legal");
    }
}

/// A vehicle that the plan moves, and some that come into contact with it or with each other.
fn pick_crew<const W: usize>(board: &Board<W>, plan: &Plan, dice: &mut Dice) -> Vec<usize> {
    let mut ground = vec![Bits::<W>::EMPTY; board.vehicles().len()];
    let mut at = board.start;
    for &berth in plan {
        let vehicle = board.berths[usize::from(berth)].vehicle;
        ground[vehicle] =
            ground[vehicle] | board.path(at, berth) | board.berths[board.berth_of(at, vehicle)].cells;
        at = board.slide(at, berth).expect("every move of a plan is legal");
    }
    let mut crew = vec![board.berths[usize::from(plan[dice.below(plan.len())])].vehicle];
    for _ in 0..dice.below(CREW) {
        let member = crew[dice.below(crew.len())];
        let lane =
            board.berths.iter().filter(|it| it.vehicle == member).fold(Bits::EMPTY, |all, it| all | it.cells);
        // Mostly the vehicles that it meets in this plan; sometimes any that could be in its way.
        let near = if dice.below(3) == 0 { lane } else { ground[member] };
        let cells = |other: usize| ground[other] | board.berths[board.berth_of(board.start, other)].cells;
        let others: Vec<_> =
            board.vehicles().filter(|it| !crew.contains(it) && cells(*it).meets(near)).collect();
        if !others.is_empty() {
            crew.push(others[dice.below(others.len())]);
        }
    }
    crew
}

/// The shortest plan that makes the other vehicles' moves in their order, if it is found within a round.
fn replan<const W: usize>(
    board: &Board<W>,
    plan: &Plan,
    crew: &[usize],
    meter: &mut Meter,
) -> Result<Option<Plan>, Halt> {
    let kept: Plan =
        plan.iter().copied().filter(|&it| !crew.contains(&board.berths[usize::from(it)].vehicle)).collect();
    let mut nodes = vec![Node { position: board.start, kept: 0, cost: 0, parent: 0, berth: 0 }];
    let mut seen = FxHashSet::default();
    // Kept moves are free and go to the front; the crew's go to the back.
    let mut queue = VecDeque::from([0]);
    while let Some(parent) = queue.pop_front().filter(|_| seen.len() < ROUND) {
        let Node { position, kept: made, cost, .. } = nodes[parent];
        if !seen.insert((position.key, made)) {
            continue;
        }
        meter.spend(1, 0)?;
        if board.is_goal(position) {
            return Ok(Some(plan_to(parent, |at| (nodes[at].parent, nodes[at].berth))));
        }
        if let Some(&berth) = kept.get(made)
            && let Some(position) = board.slide(position, berth)
        {
            queue.push_front(nodes.len());
            nodes.push(Node { position, kept: made + 1, cost, parent, berth });
        }
        if cost + kept.len() < plan.len() {
            for &vehicle in crew {
                board.slides(position, vehicle, |slide| {
                    if !seen.contains(&(slide.to.key, made)) {
                        queue.push_back(nodes.len());
                        let (position, berth) = (slide.to, slide.berth);
                        nodes.push(Node { position, kept: made, cost: cost + 1, parent, berth });
                    }
                });
            }
            meter.allow(2 * nodes.len() * size_of::<Node<W>>())?;
        }
    }
    Ok(None)
}
