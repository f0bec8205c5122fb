//! Changes of layout. Each lifts some ways and lays them again, with prices bent at random so that the
//! router comes up with something new.

use greenwave_dice::Dice;

use super::router::{PAVING, Penalties, Router, Way};
use super::site::Site;
use crate::Cell;

/// On grids with more cells than this the router hurries.
const LARGE: usize = 1600;
/// No change lifts more ways than this, so that on a busy map a good change isn't drowned by bad ones.
const MOST_LIFTED: usize = 12;

#[derive(Debug)]
pub(super) struct Planner<'a> {
    site: &'a Site<'a>,
    pub router: Router<'a>,
    /// Cells that count as nearly free, because the player has paved them.
    favoured: Vec<Cell>,
}

fn distance(a: Cell, b: Cell) -> u32 {
    a.row.abs_diff(b.row).max(a.column.abs_diff(b.column))
}

impl<'a> Planner<'a> {
    pub fn new(site: &'a Site<'a>, favoured: Vec<Cell>) -> Self {
        Self { site, router: Router::new(site), favoured }
    }

    fn penalties(&self, step: u32, bend: u32, conflict: u32, head_on: u32) -> Penalties {
        let haste = if self.site.ground.len() > LARGE { step + PAVING * 9 / 10 } else { step };
        Penalties { step, bend, conflict, head_on, shunned: None, haste }
    }

    fn sober_taste(&self) -> Penalties {
        self.penalties(40, 120, 400, 30_000)
    }

    fn random_taste(&self, dice: &mut Dice) -> Penalties {
        self.penalties(
            dice.pick(&[10, 30, 30, 100, 400]),
            dice.pick(&[15, 40, 100, 250]),
            dice.pick(&[0, 60, 200, 200, 600, 1500, 4000]),
            dice.pick(&[0, 600, 3000, 30_000, 30_000, 30_000, 30_000, 30_000]),
        )
    }

    /// Lays the ways that are empty, and leaves the others alone. Before each, `go_on` hears how many
    /// states the router has visited.
    pub fn complete(&mut self, mut ways: Vec<Way>, go_on: impl Fn(u64) -> bool) -> Option<Vec<Way>> {
        self.begin(&ways);
        let penalties = self.sober_taste();
        for (journey, way) in self.site.journeys.iter().zip(&mut ways).filter(|(_, way)| way.is_empty()) {
            go_on(self.router.pathfinder.visited).then_some(())?;
            (*way, _) = self.router.find(journey, &penalties)?;
            self.router.lay(journey, way);
        }
        Some(ways)
    }

    /// Ways with the fewest bends, whatever they cross.
    pub fn direct(&mut self) -> Vec<Way> {
        self.all_with(self.penalties(PAVING, 10 * PAVING, 0, 30_000))
    }

    /// Ways over the fewest cells, whatever they cross.
    pub fn shortest(&mut self) -> Vec<Way> {
        self.all_with(self.penalties(10 * PAVING, 2 * PAVING, 0, 300_000))
    }

    fn all_with(&mut self, penalties: Penalties) -> Vec<Way> {
        let mut ways = vec![Way::new(); self.site.journeys.len()];
        self.begin(&ways);
        let order: Vec<usize> = (0..ways.len()).collect();
        self.lay(&mut ways, &order, &penalties);
        ways
    }

    /// A whole new set of ways.
    pub fn afresh(&mut self, dice: &mut Dice) -> Vec<Way> {
        let mut ways = vec![Way::new(); self.site.journeys.len()];
        self.begin(&ways);
        let penalties = self.random_taste(dice);
        let mut order: Vec<usize> = (0..ways.len()).collect();
        dice.shuffle(&mut order);
        let centre = self.anywhere(dice);
        self.bend_prices(dice, centre);
        self.lay(&mut ways, &order, &penalties);
        self.reset_prices();
        self.settle(&mut ways, &order, &penalties);
        ways
    }

    /// Lays some of `old` anew. They are those near `trouble`, if it is given.
    pub fn vary(&mut self, old: &[Way], trouble: Option<Cell>, dice: &mut Dice) -> Vec<Way> {
        let some_way = &old[dice.below(old.len())];
        let centre = trouble.unwrap_or_else(|| dice.pick(some_way));
        let mut lifted = self.choose(old, centre, dice);
        dice.shuffle(&mut lifted);
        lifted.truncate(MOST_LIFTED);
        let mut ways = old.to_vec();
        lifted.iter().for_each(|&journey| ways[journey].clear());
        self.begin(&ways);

        let mut penalties = self.random_taste(dice);
        self.bend_prices(dice, centre);
        let is_local = dice.chance(40);
        if is_local {
            let radius = dice.between(1, 4) as u32;
            let cells = lifted.iter().flat_map(|&journey| &old[journey]);
            for &cell in cells.filter(|&&cell| distance(cell, centre) > radius) {
                self.discount(cell, PAVING / 4);
            }
        }
        penalties.shunned = dice.chance(40).then_some(centre);
        self.lay(&mut ways, &lifted, &penalties);
        if lifted.len() > 1 && dice.chance(50) {
            self.reset_prices();
            self.settle(&mut ways, &lifted, &penalties);
        }
        ways
    }

    /// Lays the ways through `cell` again with as few bends as their price allows.
    pub fn straighten(&mut self, old: &[Way], cell: Cell) -> Vec<Way> {
        let lifted: Vec<usize> = (0..old.len()).filter(|&journey| old[journey].contains(&cell)).collect();
        let mut ways = old.to_vec();
        lifted.iter().for_each(|&journey| ways[journey].clear());
        self.begin(&ways);
        let penalties = self.sober_taste();
        self.lay(&mut ways, &lifted, &penalties);
        ways
    }

    /// The journeys to lift.
    fn choose(&self, ways: &[Way], centre: Cell, dice: &mut Dice) -> Vec<usize> {
        let journeys = &self.site.journeys;
        let those = |keep: &dyn Fn(usize) -> bool| (0..ways.len()).filter(|&it| keep(it)).collect::<Vec<_>>();
        let near = |radius| those(&|it| ways[it].iter().any(|&cell| distance(cell, centre) <= radius));
        let through = near(0);
        let one = if through.is_empty() { dice.below(ways.len()) } else { dice.pick(&through) };
        let mut chosen = match dice.below(12) {
            0..=2 => Vec::new(),
            3 | 4 => vec![dice.below(ways.len())],
            5 => those(&|it| journeys[it].entrance == journeys[one].entrance),
            6 => those(&|it| journeys[it].exit == journeys[one].exit),
            7..=9 => through,
            10 => near(1),
            _ => near(3),
        };
        if !chosen.contains(&one) {
            chosen.push(one);
        }
        chosen
    }

    fn begin(&mut self, ways: &[Way]) {
        self.router.clear();
        self.reset_prices();
        for (journey, way) in self.site.journeys.iter().zip(ways) {
            self.router.lay(journey, way);
        }
    }

    /// The cell at each gate will be paved whatever happens, so it is free to all.
    fn reset_prices(&mut self) {
        self.router.reset_prices();
        for index in 0..self.favoured.len() {
            self.discount(self.favoured[index], PAVING / 8);
        }
        let site = self.site;
        for end in site.journeys.iter().flat_map(|journey| [journey.entrance, journey.exit]) {
            self.discount(site.inside(end), 0);
        }
    }

    fn discount(&mut self, cell: Cell, price: u32) {
        if self.site.level.contains(cell) {
            let known = &mut self.router.prices[self.site.index(cell)];
            *known = price.min(*known);
        }
    }

    fn anywhere(&self, dice: &mut Dice) -> Cell {
        Cell::new(dice.between(1, self.site.level.rows), dice.between(1, self.site.level.columns))
    }

    /// Adds noise, and may make a street or a ring cheap. A shared trunk is dearer than the direct way for
    /// the first journey to use it, so without such a lure it would never be begun.
    fn bend_prices(&mut self, dice: &mut Dice, centre: Cell) {
        let noise = dice.pick(&[0, 20, 150, 600]);
        if noise > 0 {
            for price in self.router.prices.iter_mut().filter(|price| **price > 0) {
                *price += dice.below(noise) as u32;
            }
        }
        let level = self.site.level;
        for _ in 0..dice.pick(&[0, 0, 1, 1, 2]) {
            let near = Cell::new(centre.row + dice.between(-2, 2), centre.column + dice.between(-2, 2));
            let at = if dice.chance(60) { near } else { self.anywhere(dice) };
            let (down, across) = match dice.below(3) {
                0 => (0, dice.between(2, level.columns.max(2))),
                1 => (dice.between(2, level.rows.max(2)), 0),
                _ => (dice.between(1, 4), dice.between(1, 4)),
            };
            let (top, left) = (at.row - down / 2, at.column - across / 2);
            let price = dice.pick(&[PAVING / 10, PAVING / 2]);
            for row in top..=top + down {
                self.discount(Cell::new(row, left), price);
                self.discount(Cell::new(row, left + across), price);
            }
            for column in left..=left + across {
                self.discount(Cell::new(top, column), price);
                self.discount(Cell::new(top + down, column), price);
            }
        }
    }

    fn lay(&mut self, ways: &mut [Way], order: &[usize], penalties: &Penalties) {
        for &index in order {
            let journey = &self.site.journeys[index];
            ways[index] =
                self.router.find(journey, penalties).expect("the first layout reached every exit").0;
            self.router.lay(journey, &ways[index]);
        }
    }

    /// Gives each way a second go, now that it can see those that were laid after it.
    fn settle(&mut self, ways: &mut [Way], order: &[usize], penalties: &Penalties) {
        for &index in order {
            self.router.lift(&self.site.journeys[index], &ways[index]);
            self.lay(ways, &[index], penalties);
        }
    }
}
