use std::ops::ControlFlow;

use greenwave_parking::*;

use crate::support::*;

#[test]
fn lots_meet_their_recipe_and_have_no_idle_piece() {
    for seed in 0..16 {
        let least = 1 + seed as u32 / 2;
        let recipe =
            Recipe { size: 5 + seed as i32 % 3, moves: least.max(4)..=least + 4, walls: seed % 2 == 0 };
        let Generated { lot: made, par } = generate(seed, &recipe, &mut unwatched).unwrap();
        assert!(recipe.moves.contains(&par));
        assert_eq!(
            (made.rows, made.columns, !made.walls.is_empty()),
            (recipe.size, recipe.size, recipe.walls)
        );
        assert_eq!(lot(&write(&made)), made);
        assert_eq!(plain::search(&made, usize::MAX).unwrap().0, Some(par as usize));

        let is_easier = |layout: Layout| match solve(&Lot::new(&layout).unwrap(), AMPLE, &mut unwatched) {
            Verdict::Solved(solution) => solution.moves.len() < par as usize,
            _ => false,
        };
        for vehicle in 1..made.vehicles.len() {
            let mut layout = Layout::clone(&made);
            layout.vehicles.remove(vehicle);
            assert!(is_easier(layout), "vehicle {vehicle} is idle in\n{made}");
        }
        for wall in 0..made.walls.len() {
            let mut layout = Layout::clone(&made);
            layout.walls.remove(wall);
            assert!(is_easier(layout), "wall {wall} is idle in\n{made}");
        }
    }
}

#[test]
fn the_seed_decides_the_lot() {
    let recipe = Recipe { size: 6, moves: 10..=20, walls: false };
    let [one, same, other] = [7, 7, 8].map(|seed| generate(seed, &recipe, &mut unwatched).unwrap());
    assert_eq!(one, same);
    assert_ne!(one, other);
}

#[test]
fn an_impossible_recipe_can_be_stopped() {
    for (moves, walls) in [(500..=600, false), (0..=0, false), (1..=1, true)] {
        let mut calls = 0;
        let made = generate(0, &Recipe { size: 5, moves, walls }, &mut |_| {
            calls += 1;
            if calls == 20 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((made, calls), (None, 20));
    }
}
