//! The desktop shell: the window, the file dialogs, and commands that pass the page's requests on.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod arrivals;
mod commands;
#[cfg(target_os = "linux")]
mod instance;
#[cfg(debug_assertions)]
mod live_page;
mod platform;
mod state;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use greenwave_game::table::Table;
use tauri::{App, Builder, Manager, RunEvent};

/// A puzzle game about traffic.
#[derive(Parser)]
#[command(name = "greenwave", version)]
struct Arguments {
    /// A level to open. Of several, the first is opened
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let file = Arguments::parse().files.into_iter().next();
    if !platform::has_display() {
        eprintln!("Greenwave needs a desktop to open its window on. greenwave-cli works without one.");
        return ExitCode::FAILURE;
    }
    let renderer = platform::choose_renderer();
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = live_page::if_asked_for(context);
    #[cfg(target_os = "linux")]
    let Some(first_copy) = instance::claim(&context.config().identifier, file.as_deref()) else {
        return ExitCode::SUCCESS;
    };
    let app = Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(commands::Launch { renderer })
        .manage(arrivals::Arrivals::starting_with(file))
        .manage(commands::editor::Desk::default())
        .on_window_event(commands::editor::guard_draft)
        .on_window_event(arrivals::take_drops)
        .invoke_handler(commands::all());
    let ended = app.build(context).and_then(|app| {
        #[cfg(target_os = "linux")]
        first_copy.serve(app.handle());
        run(app)
    });
    match ended {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Greenwave could not start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(app: App) -> tauri::Result<()> {
    app.manage(state::Shared::new(Table::saving_in(app.path().app_data_dir()?.join("saves"))));
    app.run(|app, event| {
        if let RunEvent::Exit = event {
            app.state::<state::Shared>().save_before_exit();
        }
    });
    Ok(())
}
