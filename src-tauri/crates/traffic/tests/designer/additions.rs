//! The designer, its hints and the generator, with each of the newer kinds of traffic.

use greenwave_traffic::analysis::{advice, run};
use greenwave_traffic::designer::{Coach, Options, Progress, design};
use greenwave_traffic::file::{read_design, read_level, write_design, write_level};
use greenwave_traffic::generate::{Addition, Difficulty, Generated, generate_with};
use greenwave_traffic::{Kind, Level, Piece};

fn has(level: &Level, addition: Addition) -> bool {
    let has_kind = |kind| level.flows.iter().any(|flow| flow.kind == kind);
    match addition {
        Addition::Lorries => has_kind(Kind::Lorry),
        Addition::Buses => has_kind(Kind::Bus),
        Addition::Ambulance => has_kind(Kind::Ambulance),
        Addition::Filter => level.offers(Piece::Filter),
        Addition::Railway => !level.railways.is_empty(),
        Addition::Walkers => !level.walkers.is_empty(),
        _ => level.stage_count() > 1,
    }
}

#[test]
fn a_generated_level_has_its_additions_and_is_won_by_its_design_from_their_files() {
    let singly = Addition::ALL.chunks(1).flat_map(|one| Difficulty::ALL.map(|difficulty| (one, difficulty)));
    for ((additions, difficulty), seed) in singly.chain([(Addition::ALL, Difficulty::Hard)]).zip(0..) {
        let Generated { level, design, .. } = generate_with(seed, difficulty, additions);
        assert!(additions.iter().all(|&addition| has(&level, addition)), "{additions:?}");
        let read = read_level(&write_level(&level), "").unwrap();
        assert_eq!((&read.value, read.warnings), (&level, vec![]));
        assert_eq!(read_design(&write_design(&design, &level), &level).unwrap().value, design);
        assert!(run(&level, &design).completes_level(), "{additions:?}");
    }
}

#[test]
fn the_designer_wins_with_each_addition_and_draws_no_warning() {
    for (&addition, seed) in Addition::ALL.iter().zip(0..) {
        let level = generate_with(seed, Difficulty::Medium, &[addition]).level;
        let mut options = Options::default();
        options.effort = 2;
        let found = design(&level, options, &Progress::default()).unwrap();
        assert_eq!(read_design(&write_design(&found, &level), &level).unwrap().value, found, "{addition:?}");
        assert!(run(&level, &found).completes_level() && advice(&level, &found).is_empty(), "{addition:?}");
    }
}

#[test]
fn hints_lead_from_an_empty_board_to_a_win_with_each_addition() {
    for (&addition, seed) in Addition::ALL.iter().zip(0..) {
        let level = generate_with(seed, Difficulty::Easy, &[addition]).level;
        let (mut coach, mut design) = (Coach::default(), level.blank_design());
        for number in (0..).take_while(|&number| number < 40) {
            if run(&level, &design).completes_level() {
                break;
            }
            let hint = coach.hint(&level, &design, None, &Progress::default());
            let edits = hint.unwrap_or_else(|why| panic!("{addition:?}, hint {number}: {why}")).edits;
            design = edits.iter().fold(design, |design, edit| edit.apply(&level, &design).unwrap());
        }
        assert!(run(&level, &design).completes_level(), "{addition:?}");
    }
}
