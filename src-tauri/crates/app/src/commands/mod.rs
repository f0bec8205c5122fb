//! Every command, declared once.
//!
//! A line `name(arguments);` in the group `traffic` is handled by the function `name` in `traffic.rs`, which gives
//! the types. The page calls it as `traffic.name`, in camel case, or by the name after `as`.

mod editor;
mod files;
mod forecasts;
mod help;
mod jobs;
mod maps;
mod packs;
mod parking;
mod saves;
mod scores;
mod sharing;
mod shell;
mod title;
mod traffic;

use crate::handler::{Declaration, Registry};

macro_rules! commands {
    ($($group:ident { $(
        $(#[doc = $doc:literal])* $name:ident($($argument:ident),*) $(as $alias:ident)?;
    )* })*) => {
        pub fn declare(registry: &mut impl Registry) {
            $($(
                let command = Declaration {
                    group: stringify!($group),
                    name: stringify!($name),
                    arguments: [$(stringify!($argument)),*],
                    alias: None$(.or(Some(stringify!($alias))))?,
                    docs: &[$($doc),*],
                };
                registry.add(command, $group::$name);
            )*)*
        }
    };
}

commands! {
    editor {
        start_draft(start) as start;
        open_draft(id) as open;
        /// The draft that an earlier page has left open, or else an earlier run of the game.
        resume_draft() as resume;
        /// Leaves the editor. The draft stays among the saves.
        drop_draft() as close;
        list_drafts() as drafts;
        delete_draft(id) as delete;
        preview_draft(edit) as preview;
        edit_draft(edit) as edit;
        /// With `revises`, it is about `revise`.
        sketch_draft(edit, revises) as sketch;
        /// Makes the edit instead of the last one, as a further step to undo.
        revise_draft(edit) as revise;
        copy_draft_area(area) as copyArea;
        undo_draft() as undo;
        redo_draft() as redo;
        /// Ends the search before it, whose command then rejects as cancelled.
        judge_draft(thorough) as judge;
        /// Takes turns with `judge`. There is nothing for a draft without pars.
        judge_pars();
        /// It doesn't set them.
        suggest_pars();
        stop_judging();
        play_test();
        test_stars();
        /// Runs a win that the searches have found, in the play-test.
        watch_found_win(at_par) as watchWin;
        /// Makes the design of the play-test the draft's starter.
        adopt_starter();
        /// Opens the file that the draft is saved in, as any level.
        play_saved_draft() as playSaved;
        /// The work that goes with the level is a win that the searches have found.
        draft_codes() as codes;
        export_draft_png(theme) as exportPng;
        export_draft_gif(progress, theme) as exportGif;
        /// Shows the dialog if `ask` is set, or if the draft has no file that is safe to replace.
        save_draft(ask) as save;
    }
    files {
        open_with_dialog();
        import_design();
        /// Like the exports of pictures, it answers with the file's name.
        export_design();
    }
    forecasts {
        list_arrivals() as arrivals;
        /// Ends the forecast before it, whose command then rejects as cancelled.
        forecast(question) as ask;
        stop_forecast() as stop;
    }
    help {
        guidance();
        /// Counted from 0. There is none past the last.
        written_hint(number);
        /// `progress` hears how much of the search is done, from 0 to 1.
        find_hint(progress);
        find_solution(progress);
        adopt_solution();
    }
    jobs {
        /// Ends the long work that the player is waiting for, whose command then rejects as cancelled.
        cancel_job() as cancel;
    }
    maps {
        /// `bell` hears the name of a map that was chosen or has arrived. The command that would have opened it as a
        /// level opens nothing.
        watch_maps(bell) as watch;
        /// Reads the map that was announced last. `progress` hears how much is done, from 0 to 1.
        read_map(progress) as read;
        /// What lies within `reach` metres of a point.
        sketch_map(centre, reach) as sketch;
        /// The frame on the junction that is nearest to its centre, and turned along the streets there.
        snap_frame(frame) as snap;
        /// Without a `side`, traffic keeps that of the place.
        preview_cutout(frame, side) as preview;
        /// Has the designer make the level, and opens it as a draft.
        make_map_level(frame, progress, side) as makeLevel;
        /// Ends the reading or the making, whose command then rejects as cancelled.
        stop_map_work() as stop;
        close_map() as close;
    }
    packs {
        /// A draft of the pack that is being played, or else a blank one.
        start_pack(played) as start;
        open_pack_draft(id) as open;
        /// The pack that is being edited, or that an earlier run of the game has left open. It ends the editing of
        /// one of its levels.
        resume_pack() as resume;
        pack_draft() as view;
        edit_pack(edit) as edit;
        /// Answers with the warnings about what was read, too.
        add_to_pack(origin) as add;
        undo_pack() as undo;
        redo_pack() as redo;
        pack_level_picture(id) as picture;
        /// Hands a level to the level editor. Without an index, it is a new one.
        edit_pack_level(index) as editLevel;
        /// Checks one more level, and answers with whether there was one to check.
        check_pack_level() as checkLevel;
        pack_draft_code() as draftCode;
        /// Like `editor.save`.
        save_pack(ask) as save;
        /// Opens the draft for play, with records and stars.
        play_pack() as play;
        /// The code of the pack that is being played.
        open_pack_code() as code;
    }
    parking {
        slide_vehicle(step) as slide;
        undo_slide() as undo;
        redo_slide() as redo;
        restart_lot() as restart;
        lot_standing() as standing;
        /// Answers once the lot's standing has the par. The player may play meanwhile.
        find_par();
        advise_on_lot(help, progress) as advise;
        possible_targets();
        choose_target(name);
        /// The page of the pack that holds this lot. Lots are numbered from 1.
        pack_page(number) as page;
        /// For each lot on that page.
        pack_stars(number) as starsOnPage;
        open_pack_lot(number) as openInPack;
        open_next_lot() as openNext;
        /// Makes a lot and opens it. Without a tier, it is about as hard as the lot that is open.
        open_new_lot(tier) as openNew;
        /// Ends the search for the par, so ask once that has answered.
        grade_lot() as grade;
        move_list();
        /// The solution that `advise` has just given.
        solution_list();
        /// Undoes or redoes until this many moves are made.
        go_to_move(moves);
        board_line();
        /// The page of the open pack that has this lot, or the nearest that passes the filter.
        pack_list(filter, around) as list;
        /// Finds the pars that the pack's file doesn't state. `bell` hears now and then that `list` has more of them.
        find_pack_pars(bell);
        stop_pack_pars();
        tier_tallies();
        /// Without a lot to turn to, it is the page of the one to play next.
        tier_page(tier, filter, around);
        /// Looks for a harder lot than the draft, which it leaves as it is.
        find_harder_lot() as findHarder;
    }
    saves {
        /// A page begins with this, which clears away what an earlier page has left and answers with the settings.
        /// From now on `news` gets what the player should hear about their saves.
        watch_saves(news) as watch;
        retry_saving() as retry;
        /// `notice` hears when the window is about to close. That waits a few seconds for `readyToClose`.
        watch_closing(notice);
        ready_to_close();
        set_setting(key, value);
        resume();
        /// Its cards come without their pictures.
        level_menu(dates) as menu;
        card_picture(choice);
        /// The campaign as an island, which grows with the wins.
        campaign_map();
        open_choice(choice) as open;
        level_progress() as progress;
        level_place() as place;
        change_slots(change);
    }
    scores {
        /// Finds the design's capacity, and puts the run in which it jams up for watching.
        rush_hour();
        score_chart() as chart;
        /// Has the designer search for the chart's front. `progress` hears how much is done, from 0 to 1.
        find_front(progress);
        /// Ends the work of the two commands above, which then reject as cancelled.
        stop_charting();
        design_thumbnail(key) as thumbnail;
        slot_cards();
    }
    sharing {
        level_codes() as codes;
        open_pasted(text);
        /// Runs the design of this name without putting it on the board.
        try_design(name);
        export_png(theme);
        /// `progress` hears how much is done, from 0 to 1. It first hears 0, once the player has chosen a file.
        export_gif(progress, theme);
        /// `bell` hears when a file is dropped on the window, or passed on by a second copy of the game.
        watch_arrivals(bell);
        /// Opens the file that has arrived, if one has. The first is the one that was named on the command line.
        open_arrival();
        recent_levels() as recent;
        recent_card(key);
        open_recent(key);
        forget_recent(key);
        /// A word that stands for what the level's file holds now, if that is not what was opened.
        file_change();
        reload_file() as reload;
    }
    shell {
        renderer();
        /// The locale in which Rust words its answers.
        language();
        languages();
        /// Does what the window's own close button does.
        close_window();
        log_error(text);
        /// Paragraphs that say whether the work is saved, and where the log is.
        aftermath();
        /// Why the game has loaded the page again, if it has.
        restart_cause();
    }
    title {
        /// The town on the title screen, with its run.
        title_scene() as scene;
        /// Frames of that run, as `traffic.stepRun` gives them.
        step_title(first, count) as step;
    }
    traffic {
        /// The table of everything that can be built.
        pieces();
        /// Prices an edit and checks it against the budget and the rules, without making it.
        preview_edit(edit) as preview;
        /// Makes all of the edits or none, as one step to undo.
        apply_edits(edits) as apply;
        /// Like `preview`, for `revise`.
        preview_revision(edit);
        /// Makes an edit instead of the last one, as a further step to undo.
        revise_edit(edit) as revise;
        copy_area(area);
        /// The roads that the last edit has left over, if it has redrawn a route.
        dead_stretch();
        /// Saves the undo history, for which an edit doesn't wait.
        keep_undo();
        undo_edit() as undo;
        redo_edit() as redo;
        start_over();
        /// Gives the signal of this index the timing of `model`.
        copy_timing(model, index);
        start_run();
        /// The frames of `count` ticks from `first`, for `readFrames`.
        step_run(first, count);
        inspect_car(time, car);
    }
}
