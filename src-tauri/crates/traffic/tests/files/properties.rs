use greenwave_input::{Read, Severity, color};
use greenwave_traffic::file::{read_design, read_level, write_design, write_level};
use greenwave_traffic::{
    Cell, Color, Design, Direction, Flow, Level, Obstacle, Phase, Road, Sign, Signal, Tool,
};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

use crate::designs::DESIGN;
use crate::{LEVEL, level};

fn road() -> impl Strategy<Value = Road> {
    (subsequence(&Direction::ALL, 0..=4), any::<bool>())
        .prop_map(|(arrows, bridge)| Road { arrows: arrows.into(), bridge })
}

/// The cells of the grid and those around it.
fn cells(level: &Level) -> impl Iterator<Item = Cell> {
    (0..=level.rows + 1).flat_map(|row| (0..=level.columns + 1).map(move |column| Cell::new(row, column)))
}

fn flow(gates: Vec<Cell>) -> impl Strategy<Value = Flow> {
    let gates = (vec(select(gates.clone()), 1..4), select(gates));
    let demand = (1..500_u32, 0..60_000_u32, 0..60_000_u32, 0..=1000_u32);
    ("red|teal|#[0-9a-f]{6}", gates, demand).prop_map(|(name, (entrances, exit), demand)| {
        let (name, rgb) = color(&name).unwrap();
        let mut flow = Flow::new(Color { name, rgb }, entrances, exit);
        (flow.count, flow.interval_ms, flow.start_ms, flow.jitter) = demand;
        flow
    })
}

fn any_level() -> impl Strategy<Value = Level> {
    ("[a-z\"\\\\<é🚗]{1,9}", 1..7, 1..7).prop_flat_map(|(name, rows, columns)| {
        let field = Level::new(name, rows, columns);
        let gates = cells(&field).filter(|&cell| field.inward(cell).is_some()).collect();
        let cell = (1..=rows, 1..=columns).prop_map(|(row, column)| Cell::new(row, column));
        let obstacles =
            vec((cell.clone(), select(&[Obstacle::Tree, Obstacle::Water, Obstacle::Other])), 0..20);
        let ground = (obstacles, vec((cell, road()), 0..6));
        let rules = (0..200_000_i64, any::<u64>(), subsequence(&Tool::ALL, 0..=4));
        (ground, vec(flow(gates), 1..4), rules).prop_map(move |((obstacles, prebuilt), flows, rules)| {
            let mut level = field.clone();
            level.prebuilt.extend(prebuilt);
            level
                .obstacles
                .extend(obstacles.into_iter().filter(|(cell, _)| !level.prebuilt.contains_key(cell)));
            (level.flows, level.budget, level.seed) = (flows, rules.0, rules.1);
            level.tools = rules.2.into_iter().collect();
            level
        })
    })
}

prop_compose! {
    /// A level, and a design made of those random pieces that the level allows.
    fn level_and_design()(level in any_level())(
        roads in btree_map(select(cells(&level).collect::<Vec<_>>()), road(), 0..16),
        controls in vec((select(cells(&level).collect::<Vec<_>>()), 0..6_usize), 0..24),
        times in vec(0..=36_000_u32, 1..4),
        adaptive in any::<bool>(),
        level in Just(level),
    ) -> (Level, Design) {
        let mut design = level.blank_design();
        let phases = times[1..].iter().map(|&duration| Phase { duration, green: [].into() }).collect();
        design.signals.push(Signal { lights: [].into(), phases, offset: times[0], adaptive });
        let mut attempt = |change: &dyn Fn(&mut Design)| {
            let mut changed = design.clone();
            change(&mut changed);
            if changed.violations(&level).is_empty() {
                design = changed;
            }
        };
        for (cell, road) in roads {
            attempt(&|design| design.roads.extend([(cell, road)]));
        }
        for (cell, kind) in controls {
            attempt(&|design| match [Sign::Stop, Sign::Yield].get(kind) {
                Some(&sign) => design.signs.extend([(cell, sign)]),
                None => {
                    design.signals[0].lights.insert(cell);
                    if let Some(phase) = design.signals[0].phases.get_mut(kind - 2) {
                        phase.green.insert(cell);
                    }
                }
            });
        }
        (level, design)
    }
}

/// `text` with a few of its numbers and words replaced, or with anything spliced in anywhere.
fn mutated(text: &'static str) -> impl Strategy<Value = String> {
    let odd = r#"-?[0-9]{1,3}|-?2147483648|1e400|0\.5|null|true|\[\]|\{\}|"(up|stop|row|rows|roads)?"|\\u[0-9d]{0,4}|(?s:.){0,2}"#;
    vec((any::<Index>(), any::<bool>(), odd), 1..4).prop_map(move |changes| {
        let mut characters: Vec<char> = text.chars().collect();
        for (index, on_a_digit, new) in changes {
            let places: Vec<_> =
                (0..characters.len()).filter(|&at| !on_a_digit || characters[at].is_ascii_digit()).collect();
            let &at = index.get(&places);
            characters.splice(at..=at, new.chars());
        }
        characters.into_iter().collect()
    })
}

/// The value, if there is one. A refusal must give a reason.
fn accepted<T>(read: Read<T>) -> Option<T> {
    let has_reason = |problems: &Vec<greenwave_input::Problem>| {
        assert!(problems.iter().any(|problem| problem.severity == Severity::Error));
    };
    read.inspect_err(has_reason).ok().map(|parsed| parsed.value)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_reads_back((level, design) in level_and_design()) {
        prop_assert_eq!(&read_level(&write_level(&level), "").unwrap().value, &level);
        let read = read_design(&write_design(&design, &level), &level).unwrap();
        prop_assert_eq!((read.value, read.warnings), (design, vec![]));
    }

    #[test]
    fn a_damaged_level_is_refused_with_a_reason_or_is_sound(text in mutated(LEVEL)) {
        if let Some(level) = accepted(read_level(&text, "untitled")) {
            prop_assert!(level.obstacles.keys().all(|&cell| level.contains(cell)));
            for flow in &level.flows {
                prop_assert!(!flow.entrances.is_empty());
                prop_assert!(flow.entrances.iter().all(|&gate| level.inward(gate).is_some()));
                prop_assert!(level.is_editable(flow.exit) || level.inward(flow.exit).is_some());
            }
            prop_assert_eq!(accepted(read_level(&write_level(&level), "")), Some(level));
        }
    }

    #[test]
    fn a_damaged_design_is_refused_with_a_reason_or_is_legal(text in mutated(DESIGN)) {
        let level = level(LEVEL);
        if let Some(design) = accepted(read_design(&text, &level)) {
            prop_assert_eq!(design.violations(&level), []);
            prop_assert_eq!(accepted(read_design(&write_design(&design, &level), &level)), Some(design));
        }
    }
}
