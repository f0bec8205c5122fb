//! Makes levels that are known to be winnable.
//!
//! The solution comes first, and owes nothing to the designer: a town's street plan is drawn, colours are
//! sent through it, and its junctions get controls. Demand, budget and scenery are then fitted around that.

mod additions;
mod demand;
mod scenery;
mod streets;

use std::collections::BTreeSet;

use greenwave_dice::Dice;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::additions::Addition;
use crate::setting::Landscape;
use crate::{Cell, Design, Level, Money, Piece};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Expert,
}

/// What a difficulty asks for. Pairs are ranges with both ends included.
struct Recipe {
    rows: (i32, i32),
    columns: (i32, i32),
    /// Across and down, each.
    streets: (i32, i32),
    colors: (i32, i32),
    /// Of the planted design.
    junctions: (usize, usize),
    /// For how long cars keep coming.
    seconds: u32,
    /// The traffic, in percent of the most that the planted design carries.
    load: u32,
    /// The budget, in percent of what the planted design costs.
    budget: Money,
    /// The percentage of the grid that scenery covers.
    cover: (i32, i32),
}

impl Recipe {
    /// Rounded up to $500.
    fn budget_for(&self, cost: Money) -> Money {
        (cost * self.budget / 100 + 499) / 500 * 500
    }
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    #[rustfmt::skip]
    fn recipe(self) -> Recipe {
        let (rows, columns, streets, colors, junctions, seconds, load, budget, cover) = match self {
            Self::Easy =>   ((6, 8),   (8, 11),  (1, 2), (2, 2), (1, 2), 35,  50, 135, (18, 28)),
            Self::Medium => ((8, 10),  (10, 13), (1, 2), (3, 3), (1, 3), 60,  80, 118, (22, 32)),
            Self::Hard =>   ((10, 12), (12, 15), (2, 3), (4, 4), (3, 5), 80,  90, 108, (26, 38)),
            Self::Expert => ((12, 15), (14, 15), (2, 3), (5, 6), (4, 8), 100, 96, 102, (30, 42)),
        };
        Recipe { rows, columns, streets, colors, junctions, seconds, load, budget, cover }
    }
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    pub level: Level,
    /// A design that the level allows and that wins it. It is seldom the cheapest.
    pub design: Design,
}

/// A new level. The same seed and difficulty always give the same one.
pub fn generate(seed: u64, difficulty: Difficulty) -> Generated {
    generate_with(seed, difficulty, &[])
}

/// Like [`generate`], with more than cars.
pub fn generate_with(seed: u64, difficulty: Difficulty, additions: &[Addition]) -> Generated {
    let mut dice = Dice::new(seed);
    for _ in 0..difficulty as u8 {
        dice = dice.fork();
    }
    // Most street plans are turned down before any traffic is run, which is quick.
    std::iter::repeat_with(|| attempt(difficulty, additions, &mut dice))
        .flatten()
        .next()
        .expect("the attempts are endless")
}

fn attempt(difficulty: Difficulty, additions: &[Addition], dice: &mut Dice) -> Option<Generated> {
    let recipe = difficulty.recipe();
    let mut draw = |(low, high)| dice.between(low, high);
    let mut level = Level::new("", draw(recipe.rows), draw(recipe.columns));
    level.seed = dice.below(1000) as u64;
    level.setting.landscape = Landscape::ALL[level.seed as usize % Landscape::ALL.len()];
    let mut roads = streets::plant(&mut level, &recipe, additions.contains(&Addition::Filter), dice)?;
    additions::before_demand(&mut level, &mut roads, additions, recipe.seconds, dice)?;
    let mut design = demand::fit(&mut level, &roads, &recipe, difficulty > Difficulty::Easy, dice)?;
    if additions.contains(&Addition::Ambulance) {
        additions::add_ambulance(&mut level, &design, recipe.seconds, dice)?;
    }

    level.name = additions::sparing_walks(&mut level, &design, |level| {
        scenery::grow(level, &design, recipe.cover, dice)
    });
    if dice.chance(25) {
        give_a_road(&mut level, &design, dice);
    }
    if dice.chance(35) {
        let used: BTreeSet<Piece> = design.pieces(&Level::new("", 0, 0)).map(|(_, piece)| piece).collect();
        let kept: Vec<Piece> =
            level.offered().filter(|tool| used.contains(tool) || dice.chance(50)).collect();
        level.offer_only(&kept);
    }
    level.budget = recipe.budget_for(design.cost(&level));
    if additions.contains(&Addition::Stages) {
        design = additions::in_stages(&mut level, design, |cost| recipe.budget_for(cost))?;
    }
    // Scenery or a control may have come in the way of an addition.
    let holds =
        additions.is_empty() || (design.violations(&level).is_empty() && demand::wins(&level, &design));
    holds.then_some(Generated { level, design })
}

/// Makes part of one route a road that comes with the level.
fn give_a_road(level: &mut Level, design: &Design, dice: &mut Dice) {
    let routes = crate::route::routes(level, design);
    let cells: &[Cell] = &routes[dice.below(routes.len())].cells;
    let length = cells.len() * 2 / 3;
    for &cell in &cells[dice.below(cells.len() - length + 1)..][..length] {
        level.prebuilt.insert(cell, design.roads[&cell]);
    }
}
