//! What a player who is building is told about each approach.

use greenwave_traffic::Cell;
use greenwave_traffic::analysis::{RightOfWay, Standing, Survey};

use crate::board::*;
use crate::messy::messy_board;

fn told(board: &Board) -> RightOfWay {
    Survey::new(&board.level, &board.design).right_of_way
}

fn standing(told: &RightOfWay, cell: Cell) -> (Standing, Vec<Cell>) {
    let rule = told.approaches.iter().find(|rule| rule.cell == cell).unwrap();
    (rule.standing, rule.gives_way_to.clone())
}

#[test]
fn each_pair_of_controls_says_who_goes_first() {
    use Standing::*;
    let (west, north) = (at(8, 7), at(7, 8));
    for (marks, from_west, from_north) in [
        (["o", "o"], (TakesTurns, vec![]), (TakesTurns, vec![])),
        (["o", "Y"], (Priority, vec![]), (GivesWay, vec![west])),
        (["Y", "S"], (Priority, vec![]), (GivesWay, vec![west])),
        (["S", "S"], (TakesTurns, vec![]), (TakesTurns, vec![])),
        (["o", "1"], (GivesWay, vec![north]), (Light, vec![])),
        (["1", "2"], (Light, vec![]), (Light, vec![])),
    ] {
        let told =
            told(&crossing(marks[0], marks[1]).flow((8, 0), (8, -1), 1, 4.0).flow((0, 8), (-1, 8), 1, 4.0));
        assert_eq!([standing(&told, west), standing(&told, north)], [from_west, from_north], "{marks:?}");
        assert_eq!(told.crawling, if marks == ["o", "o"] { vec![at(8, 8)] } else { vec![] });
    }
}

#[test]
fn two_lanes_that_swap_sides_cross_like_any_others() {
    let swap = |sign: &str| {
        let lanes = board(&format!("o >{sign} >v o\no >{sign} >^ o\n. . ^S ."));
        told(&lanes.flow((1, 0), (2, -1), 1, 4.0).flow((2, 0), (1, -1), 1, 4.0).flow(
            (-1, 3),
            (2, -1),
            1,
            4.0,
        ))
    };
    assert_eq!(swap("").crawling, [at(1, 3), at(2, 3)]);
    assert_eq!(standing(&swap("Y"), at(1, 2)).0, Standing::TakesTurns);
}

#[test]
fn on_a_main_road_only_the_turners_give_way() {
    let main = two_way_crossing(["", "S", "", "S"]).flow(ENTRANCES[0], EXITS[1], 1, 4.0);
    let told = told(&from_all_sides(main, 2, 1, 4.0));
    assert_eq!(standing(&told, at(4, 5)), (Standing::TurnersGiveWay, vec![at(7, 6)]));
    assert_eq!(standing(&told, at(7, 6)), (Standing::Priority, vec![]));
    assert_eq!(told.crawling, []);
}

#[test]
fn a_lone_car_slows_exactly_where_the_board_shows_a_crawl() {
    let mut crawled = 0;
    for mut town in (0..150).map(|seed| messy_board(seed, 12)) {
        (town.design.signs, town.design.signals) = Default::default();
        for (flow, start) in town.level.flows.iter_mut().zip((0..).step_by(200_000)) {
            (flow.count, flow.interval_ms, flow.jitter) = (flow.entrances.len() as u32, 100_000, 0);
            flow.start_ms = start;
        }
        if town.report().failure.is_some() {
            continue;
        }
        let (shown, seen) = (told(&town).crawling, town.watch().concat());
        let is_crawled = |cell: &Cell| {
            let on_it = || seen.iter().filter(|car| car.cell == *cell);
            on_it().any(|one| on_it().all(|car| car.id != one.id || car.speed == 0.6))
        };
        assert!(shown.iter().all(is_crawled), "{shown:?}");
        assert_eq!(shown.is_empty(), seen.iter().all(|car| car.speed == 2.0));
        crawled += shown.len();
    }
    assert!(crawled > 20);
}
