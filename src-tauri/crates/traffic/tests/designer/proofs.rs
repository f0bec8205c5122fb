use greenwave_traffic::designer::{Goal, NoDesign, ProofKind};
use greenwave_traffic::*;

use crate::support::*;

fn proof(level: &Level) -> (ProofKind, String) {
    match search(level, Goal::Cost) {
        Err(NoDesign::Impossible(proof)) => (proof.kind, proof.message),
        other => panic!("no proof, but {other:?}"),
    }
}

#[test]
fn a_wall_is_a_proof() {
    let message = "No road can lead from the left gate of row 1 to the right gate of row 1.";
    for picture in [".#. .#.", "#.. ...", "..# ...", ".B# #.."] {
        assert_eq!(
            proof(&level(picture, 9000, &[((1, 0), (1, -1), 5, 4.0)])),
            (ProofKind::WalledIn, message.into())
        );
    }
}

#[test]
fn a_dollar_below_the_shortest_road_is_a_proof() {
    let around = |budget| level(".#. .o.", budget, &[((1, 0), (1, -1), 5, 4.0)]);
    let message = "A road from the left gate of row 1 to the right gate of row 1 costs at least $4,000, \
                   and the budget is $3,999.";
    assert_eq!(proof(&around(3999)), (ProofKind::Budget, message.into()));
    solve(&around(4000), Goal::Cost);
}

#[test]
fn roads_that_are_each_affordable_can_be_proven_too_dear_together() {
    let flows = [((1, 0), (0, 2), 5, 4.0), ((1, -1), (0, 5), 5, 4.0)];
    let message = "Roads for all the cars cost at least $4,000, and the budget is $3,999.";
    assert_eq!(proof(&level("......", 3999, &flows)), (ProofKind::Budget, message.into()));
    solve(&level("......", 4000, &flows), Goal::Cost);
}

#[test]
fn too_many_cars_for_one_lane_are_a_proof() {
    let flows = [((1, 0), (1, -1), 60, 1.5), ((1, 0), (2, -1), 60, 1.5)];
    let message = "More cars are due at the left gate of row 1 than one lane can carry.";
    assert_eq!(proof(&level("... ...", 9000, &flows)), (ProofKind::Demand, message.into()));
}

#[test]
fn no_demand_that_a_plain_road_carries_is_called_impossible() {
    let mut proofs = 0;
    for (exit, tenths, cars) in [(1, -1), (1, 1), (1, 2)]
        .into_iter()
        .flat_map(|exit| (1..15).flat_map(move |tenths| [5, 12, 40, 150].map(|cars| (exit, tenths, cars))))
    {
        let street = level("ooo", 0, &[((1, 0), exit, cars, f64::from(tenths) / 10.0)]);
        if analysis::run(&street, &street.blank_design()).is_won() {
            solve(&street, Goal::Cost);
        } else {
            proofs += usize::from(matches!(search(&street, Goal::Cost), Err(NoDesign::Impossible(_))));
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn a_level_that_is_merely_too_hard_is_not_called_impossible() {
    assert_eq!(search(&crossing(13_000, 40, 2.0), Goal::Cost), Err(NoDesign::NotFound));
}
