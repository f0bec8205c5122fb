//! The campaign's best known designs, on the chart and behind the medals.

use greenwave_game::campaign::{Merit, Stage, stage, stages};
use greenwave_game::library::{Chart, ChartPoint, Choice};
use greenwave_game::saves::Help;
use greenwave_game::saves::Measure::{Capacity, Cost, Delay};
use greenwave_game::table::{SlotChange, Table};
use greenwave_traffic::edit::Edit;
use greenwave_traffic::{Cell, Design};

use crate::support::*;

fn opened(home: &Home, stage: &Stage) -> Table {
    let mut table = home.launch();
    table.open_choice(Choice::BuiltIn { id: stage.id.clone() }).unwrap();
    table
}

fn best(stage: &Stage, merit: Merit) -> Design {
    stage.best_designs().into_iter().find(|it| it.merit == merit).unwrap().design
}

fn cheapest(chart: &Chart) -> &ChartPoint {
    chart.points.iter().min_by_key(|point| point.figures.cost).unwrap()
}

#[test]
fn each_stages_chart_has_its_best_known_figures_and_gives_no_design_away() {
    let home = Home::new();
    for stage in stages() {
        let chart = chart(&mut opened(&home, stage));
        let figures = || chart.points.iter().map(|point| point.figures);
        let shown = (
            cheapest(&chart).figures.cost,
            figures().map(|it| it.delay).reduce(f64::min),
            figures().filter_map(|it| it.capacity).max(),
        );
        assert_eq!(
            shown,
            (stage.best.cost, Some(stage.best.delay), Some(stage.best.capacity)),
            "{}",
            stage.id
        );
        assert!(!chart.can_search && chart.points.iter().all(|point| point.is_spoiler), "{}", stage.id);
        let has_twin =
            |(at, point): (usize, &ChartPoint)| chart.points[..at].iter().any(|it| it.key == point.key);
        assert!(!chart.points.iter().enumerate().any(has_twin), "{}", stage.id);
    }
}

#[test]
fn each_score_earns_its_medal_when_it_matches_the_best_known() {
    let home = Home::new();
    let mut table = opened(&home, stage("first-street").unwrap());
    pave(&mut table, 3, 1..=9);
    pave(&mut table, 2, 4..=4);
    assert_eq!(simulate(&mut table).last_win.unwrap().medals, [Delay]);
    edit(&mut table, Edit::Erase { cells: vec![Cell::new(2, 4)] });
    assert_eq!(simulate(&mut table).last_win.unwrap().medals, [Cost]);
    rush_hour(&mut table);
    let progress = table.progress().unwrap();
    assert_eq!(progress.last_win.unwrap().medals, [Capacity]);
    assert!(progress.scores.iter().all(|it| it.medal.is_some_and(|it| it.help.is_none() && !it.is_beaten)));
    assert!(chart(&mut table).points.iter().all(|point| !point.is_spoiler));
}

#[test]
fn a_best_known_design_that_is_loaded_earns_a_marked_medal() {
    let (home, stage) = (Home::new(), stage("fountain-square").unwrap());
    let mut table = opened(&home, stage);
    let key = cheapest(&chart(&mut table)).key.clone();
    change(&mut table, SlotChange::Load { key });
    assert_eq!(design(&mut table), best(stage, Merit::Cost));
    let scores = simulate(&mut table).scores;
    assert_eq!((scores[0].medal.unwrap().help, scores[1].medal), (Some(Help::Solution), None));
}
