//! Every command, declared once.
//!
//! A line `name(arguments);` in the group `traffic` is handled by the function `name` in `traffic.rs`, which gives
//! the types. The page calls it as `traffic.name`, in camel case, or by the name after `as`.

mod editor;
mod files;
mod forecasts;
mod help;
mod jobs;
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
        undo_draft() as undo;
        redo_draft() as redo;
        /// Ends the search before it, whose command then rejects as cancelled.
        judge_draft(thorough) as judge;
        stop_judging();
        play_test();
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
        open_recent(key);
        forget_recent(key);
        /// A word that stands for what the level's file holds now, if that is not what was opened.
        file_change();
        reload_file() as reload;
    }
    shell {
        renderer();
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
