//! The desktop shell: the window, the file dialogs, and commands that pass the page's requests on.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
#[cfg(debug_assertions)]
mod live_page;
mod platform;
mod state;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use greenwave_game::table::Table;
use tauri::{Builder, Context, Manager, RunEvent, Wry};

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
    let app = Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(commands::Launch { file, renderer })
        .manage(commands::editor::Desk::default())
        .on_window_event(commands::editor::guard_draft)
        .invoke_handler(commands::all());
    match run(app, context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Greenwave could not start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(builder: Builder<Wry>, context: Context<Wry>) -> tauri::Result<()> {
    let app = builder.build(context)?;
    app.manage(state::Shared::new(Table::saving_in(app.path().app_data_dir()?.join("saves"))));
    app.run(|app, event| {
        if let RunEvent::Exit = event {
            app.state::<state::Shared>().save_before_exit();
        }
    });
    Ok(())
}
