//! The campaign keeps its promises: every level can be won, every star earned and every lesson followed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use greenwave_game::campaign::{Button, LessonView, Pointer, Setting, Stage, chapters, stage, stages};
use greenwave_traffic::analysis::{Culprit, Stars, advice, run};
use greenwave_traffic::designer::plain_designs;
use greenwave_traffic::edit::Edit;
use greenwave_traffic::file::{read_design, read_level};
use greenwave_traffic::junction::junctions;
use greenwave_traffic::route::routes;
use greenwave_traffic::time::ticks;
use greenwave_traffic::{Design, Filter, Kind, Piece, Sign};

/// The files or folders in a folder of the campaign, by name.
fn listing(folder: &str) -> BTreeMap<String, PathBuf> {
    let entries = fs::read_dir(Path::new("../../../levels/campaign").join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path)).collect()
}

fn design_in(path: &Path, stage: &Stage) -> Design {
    let read = read_design(&fs::read_to_string(path).unwrap(), &stage.level);
    let parsed = read.unwrap_or_else(|problems| panic!("{}: {problems:?}", path.display()));
    assert!(parsed.warnings.is_empty(), "{}: {:?}", path.display(), parsed.warnings);
    parsed.value
}

fn solutions(stage: &Stage) -> BTreeMap<String, Design> {
    let files = listing(&format!("solutions/{}", stage.id));
    files.into_iter().map(|(name, path)| (name, design_in(&path, stage))).collect()
}

/// The solutions that use the level's idea. The best known designs need not.
fn intended(stage: &Stage) -> BTreeMap<String, Design> {
    solutions(stage).into_iter().filter(|(name, _)| ["par", "other"].contains(&name.as_str())).collect()
}

fn stars(stage: &Stage, design: &Design) -> Stars {
    stage.stars(&run(&stage.level, design))
}

#[test]
fn there_are_twelve_chapters_and_each_ends_in_two_hard_levels() {
    assert_eq!((chapters().len(), stages().count()), (12, 80));
    for chapter in chapters() {
        let hard = Vec::from_iter(chapter.stages.iter().rev().map(|stage| stage.is_hard));
        assert!(hard[..2] == [true; 2] && !hard[2..].contains(&true), "{}", chapter.title);
    }
}

#[test]
fn each_chapter_has_a_landscape_of_its_own_and_each_level_a_landmark() {
    let landscapes = chapters().iter().map(|chapter| chapter.landscape());
    assert_eq!(Vec::from_iter(landscapes), greenwave_traffic::setting::Landscape::ALL);
    for chapter in chapters() {
        for Stage { id, level, .. } in &chapter.stages {
            assert_eq!(level.setting.landscape, chapter.landscape(), "{id}");
            assert!(!level.setting.landmarks.is_empty(), "{id}");
        }
    }
}

#[test]
fn a_hard_level_explains_nothing_and_no_plain_design_wins_it() {
    for stage in stages().filter(|stage| stage.is_hard) {
        assert!(stage.lesson(&stage.starter).is_none(), "{}", stage.id);
        let last = stage.level.at_stage(stage.level.stage_count());
        for plain in plain_designs(&stage.level).unwrap() {
            assert!(!run(&last, &plain.design).is_won(), "{}: {}", stage.id, plain.name);
        }
    }
}

#[test]
fn a_tempting_design_loses_and_is_told_where() {
    let tempting = listing("tempting");
    assert!(stages().filter(|stage| stage.is_hard).all(|stage| tempting.contains_key(&stage.id)));
    for (id, path) in tempting {
        let stage = stage(&id).unwrap();
        let loss = run(&stage.level, &design_in(&path, stage)).failure.expect(&id);
        assert_ne!(loss.culprit, Culprit::Unknown, "{id}");
    }
}

#[test]
fn every_level_after_the_first_has_a_written_hint() {
    assert_eq!(stages().skip(1).find(|stage| stage.hints.is_empty()).map(|stage| &stage.id), None);
}

#[test]
fn the_built_in_campaign_is_the_files_and_they_read_without_warnings() {
    let mut ids: Vec<&String> = stages().map(|stage| &stage.id).collect();
    ids.sort();
    assert!(listing("levels").keys().eq(ids.clone()) && listing("solutions").keys().eq(ids));
    for (id, path) in listing("levels") {
        let parsed = read_level(&fs::read_to_string(path).unwrap(), "").unwrap();
        assert!(parsed.warnings.is_empty(), "{id}: {:?}", parsed.warnings);
        assert_eq!(parsed.value, stage(&id).unwrap().level);
    }
    for (id, path) in listing("starters") {
        let stage = stage(&id).unwrap();
        assert_eq!(design_in(&path, stage), stage.starter, "{id}");
    }
}

#[test]
fn every_stored_solution_wins_and_draws_no_advice() {
    for stage in stages() {
        for (name, design) in solutions(stage) {
            assert_eq!(run(&stage.level, &design).failure, None, "{}/{name}", stage.id);
            assert_eq!(advice(&stage.level, &design), [], "{}/{name}", stage.id);
        }
    }
}

#[test]
fn one_design_earns_all_three_stars_and_the_starter_earns_none() {
    for stage in stages() {
        assert_eq!(stars(stage, &solutions(stage)["par"]).count(), 3, "{}", stage.id);
        assert_eq!(stars(stage, &stage.starter), Stars::default(), "{}", stage.id);
    }
}

#[test]
fn every_level_has_a_second_solution_and_a_star_to_miss() {
    for stage in stages() {
        let solutions = intended(stage);
        let driven = |design: &Design| {
            (routes(&stage.level, design), design.all_signs(), design.signals.clone(), design.zebras.clone())
        };
        assert!(solutions.values().any(|other| driven(other) != driven(&solutions["par"])), "{}", stage.id);
        assert!(solutions.values().any(|design| stars(stage, design).count() < 3), "{}", stage.id);
    }
}

#[test]
fn a_level_that_teaches_a_tool_is_lost_on_the_same_roads_without_it() {
    for stage in stages() {
        let Some(piece) = stage.piece_taught else { continue };
        for (name, mut design) in intended(stage) {
            match piece {
                Piece::Stop => design.signs.retain(|_, sign| *sign != Sign::Stop),
                Piece::Yield => design.signs.retain(|_, sign| *sign != Sign::Yield),
                Piece::Light => design.signals.clear(),
                Piece::Bridge => design.roads.values_mut().for_each(|road| road.bridge = false),
                Piece::Filter => design.filters.clear(),
                Piece::Zebra => design.zebras.clear(),
                other => panic!("{} teaches {other:?}", stage.id),
            }
            let routed = routes(&stage.level, &design).iter().all(|route| route.is_connected());
            assert!(routed && !stars(stage, &design).won, "{}/{name}", stage.id);
        }
    }
}

#[test]
fn the_first_level_of_a_tool_is_lost_with_the_cheaper_signs_in_its_place() {
    for (id, cheaper) in [("slip-road", &[Sign::Stop][..]), ("first-light", &[Sign::Stop, Sign::Yield])] {
        let stage = stage(id).unwrap();
        let roads = solutions(stage).remove("par").unwrap().roads;
        let mut bare = stage.level.blank_design();
        bare.roads = roads;
        let [first, second] = junctions(&stage.level, &bare)[0].approaches.clone().try_into().unwrap();
        let choices = || cheaper.iter().copied().map(Some).chain([None]);
        for signs in choices().flat_map(|one| choices().map(move |other| [one, other])) {
            let placed = [first.cell, second.cell].into_iter().zip(signs);
            bare.signs = placed.filter_map(|(cell, sign)| Some((cell, sign?))).collect();
            assert!(!stars(stage, &bare).won, "{id} with {signs:?}");
        }
    }
}

#[test]
fn the_green_wave_is_lost_without_its_offsets_and_forgives_a_second_either_way() {
    let wave = stage("green-wave").unwrap();
    let with_offsets = |offsets: [f64; 3]| {
        let mut design = solutions(wave).remove("par").unwrap();
        design.signals.iter_mut().zip(offsets).for_each(|(signal, offset)| signal.offset = ticks(offset));
        stars(wave, &design).count()
    };
    assert_eq!(with_offsets([0.0; 3]), 0);
    assert!(run(&wave.level, &wave.starter).failure.unwrap().remedy.starts_with("Set the offsets"));
    for (second, third) in [(3.0, 7.0), (3.0, 9.0), (5.0, 7.0), (5.0, 9.0)] {
        assert_eq!(with_offsets([0.0, second, third]), 3, "{second} and {third}");
    }
}

#[test]
fn a_wave_beats_adaptive_signals() {
    for stage in ["green-wave", "four-corners"].map(|id| stage(id).unwrap()) {
        let mut design = solutions(stage).remove("par").unwrap();
        design.signals.iter_mut().for_each(|signal| (signal.offset, signal.adaptive) = (0, true));
        assert!(stars(stage, &design).count() < 3, "{}", stage.id);
    }
}

#[test]
fn no_tool_is_offered_before_its_lesson() {
    let mut taught = BTreeSet::from([Piece::Road, Piece::Arrow]);
    for stage in stages() {
        if stage.piece_taught.is_some_and(|piece| taught.insert(piece)) {
            assert!(stage.lesson(&stage.starter).is_some(), "{}", stage.id);
        }
        let early = Piece::ALL.iter().find(|&&piece| stage.level.offers(piece) && !taught.contains(&piece));
        assert_eq!(early, None, "{}", stage.id);
    }
}

/// The edit that a player makes by doing as a step says.
fn obey(step: LessonView, design: &Design) -> Edit {
    match (step.piece, &step.pointer) {
        (Some(Piece::Filter), &Some(Pointer::Cell { cell, .. })) => {
            return Edit::ToggleFilter { cell, filter: Filter::new([], [Kind::Bus]) };
        }
        (Some(piece), &Some(Pointer::Cell { cell, .. })) => return Edit::Place { cell, piece },
        _ => {}
    }
    match (step.button, step.pointer.expect("only the last step has no pointer")) {
        (Button::Road, Pointer::Drag { cells }) => Edit::Stroke { cells },
        (Button::Road, Pointer::Cell { cell, .. }) => Edit::Stroke { cells: vec![cell] },
        (Button::Delete, Pointer::Drag { cells }) => Edit::Erase { cells },
        (Button::Delete, Pointer::Cell { cell, .. }) => Edit::Remove { cell },
        (Button::Arrow, Pointer::Cell { cell, direction: Some(direction) }) => {
            Edit::ToggleArrow { cell, direction }
        }
        (Button::Stop, Pointer::Cell { cell, .. }) => Edit::ToggleSign { cell, sign: Sign::Stop },
        (Button::Yield, Pointer::Cell { cell, .. }) => Edit::ToggleSign { cell, sign: Sign::Yield },
        (Button::Bridge, Pointer::Cell { cell, .. }) => Edit::ToggleBridge { cell },
        (Button::Light, Pointer::Cell { cell, .. }) => Edit::InstallSignal { cell },
        (Button::Light, Pointer::Signal { cell, setting }) => {
            let index = design.signal_at(cell).expect("the pointer is on a light");
            let mut signal = design.signals[index].clone();
            match setting {
                Setting::Adaptive => signal.adaptive = true,
                Setting::Offset { seconds } => signal.offset = ticks(seconds),
                Setting::Green { seconds } => {
                    let phase = signal.phases.iter_mut().find(|phase| phase.green.contains(&cell));
                    phase.unwrap().duration = ticks(seconds);
                }
            }
            Edit::ChangeSignal { index, signal }
        }
        other => panic!("a player can't follow {other:?}"),
    }
}

#[test]
fn following_a_lesson_visits_every_step_and_wins() {
    for stage in stages() {
        let Some(LessonView { steps, .. }) = stage.lesson(&stage.starter) else { continue };
        let mut design = stage.starter.clone();
        for number in 1..steps {
            let step = stage.lesson(&design).unwrap();
            assert_eq!(step.step, number, "{}", stage.id);
            let edited = obey(step, &design).apply(&stage.level, &design);
            design = edited.unwrap_or_else(|refusal| panic!("{}, step {number}: {refusal}", stage.id));
        }
        let last = stage.lesson(&design).unwrap();
        assert_eq!((last.step, last.button, last.pointer), (steps, Button::Simulate, None), "{}", stage.id);
        assert!(stars(stage, &design).won, "{}", stage.id);
        assert_eq!(advice(&stage.level, &design), [], "{}", stage.id);
    }
}

#[test]
fn a_step_that_names_a_time_waits_until_the_player_has_clicked_all_the_way_there() {
    for stage in ["fair-shares", "green-wave"].map(|id| stage(id).unwrap()) {
        let mut step = stage.lesson(&stage.starter).unwrap();
        let Some(Pointer::Signal {
            setting: Setting::Green { seconds } | Setting::Offset { seconds }, ..
        }) = &mut step.pointer
        else {
            panic!("{} begins with a time", stage.id)
        };
        *seconds -= 1.0;
        let nearly = obey(step, &stage.starter).apply(&stage.level, &stage.starter).unwrap();
        assert_eq!(stage.lesson(&nearly).unwrap().step, 1, "{}", stage.id);
    }
}

#[test]
fn a_player_who_wins_another_way_is_not_held_up_by_the_lesson() {
    let pond = stage("duck-pond").unwrap();
    assert_eq!(pond.lesson(&solutions(pond)["other"]).unwrap().button, Button::Simulate);
}
