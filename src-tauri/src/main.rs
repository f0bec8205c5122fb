//! The desktop shell: the window, the file dialogs, and commands that pass the page's requests on.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod activation;
mod arguments;
mod arrivals;
mod closing;
mod commands;
mod dialogs;
mod failure;
#[cfg(target_os = "linux")]
mod instance;
#[cfg(debug_assertions)]
mod live_page;
mod logbook;
#[cfg(target_os = "macos")]
mod mac;
mod platform;
mod recovery;
mod renderer;
mod state;
mod window;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use greenwave_game::table::Table;
use tauri::{AppHandle, Builder, Manager, RunEvent, Wry};

use crate::arguments::Arguments;

/// An edit of a large board needs megabytes for a moment. The system's allocator hands those back each time, and
/// getting them again costs a third of the edit.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    if failure::show_last_words() {
        return ExitCode::SUCCESS;
    }
    let arguments = Arguments::parse();
    if let Some(text) = arguments.document() {
        return print(&text);
    }
    if !platform::has_display() {
        eprintln!("Greenwave needs a desktop to open its window on. greenwave-cli works without one.");
        return ExitCode::FAILURE;
    }
    play(arguments)
}

fn print(text: &str) -> ExitCode {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("standard output: error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn play(arguments: Arguments) -> ExitCode {
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = live_page::if_asked_for(context);
    let id = &context.config().identifier;
    if let Some(folder) = platform::log_folder(id) {
        logbook::open_in(&folder);
    }
    failure::watch_for_panics();
    log::info!("Greenwave {} starts on {}", env!("CARGO_PKG_VERSION"), platform::describe());

    let folder =
        platform::save_folder(id).unwrap_or_else(|| failure::give_up("there is no home folder to save in"));
    let table = Table::saving_in(folder);
    let settings = table.settings().clone();
    let saved = settings.get(renderer::SETTING).and_then(|it| it.as_str());
    let renderer = renderer::settle(arguments.renderer, saved);
    let file = arguments.files.into_iter().next();
    #[cfg(target_os = "linux")]
    let Some(first_copy) = instance::claim(id, file.as_deref()) else {
        log::info!("Another copy is running, and takes over");
        if arguments.renderer.is_some() {
            eprintln!("Greenwave is running already. Close it first, or --renderer has no effect.");
        }
        return ExitCode::SUCCESS;
    };
    #[cfg(target_os = "linux")]
    if platform::start_gtk(&context.package_info().name).is_err() {
        failure::give_up("the desktop's display can't be opened");
    }

    let builder = builder()
        .manage(commands::Launch { renderer })
        .manage(arrivals::Arrivals::starting_with(file))
        .manage(state::Shared::new(table))
        .setup(move |app| {
            window::open(app.handle(), &settings)
                .unwrap_or_else(|error| failure::give_up(&error.to_string()));
            failure::watch_over(app.handle());
            Ok(())
        });
    let app = builder.build(context).unwrap_or_else(|error| failure::give_up(&error.to_string()));
    #[cfg(target_os = "linux")]
    first_copy.serve(app.handle());
    if app.run_return(hear) == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn builder() -> Builder<Wry> {
    let builder = Builder::default();
    #[cfg(target_os = "macos")]
    let builder = mac::adapt(builder);
    #[cfg(windows)]
    let builder = builder.plugin(tauri_plugin_single_instance::init(|app, words, folder| {
        let file = Arguments::try_parse_from(words).ok().and_then(|it| it.files.into_iter().next());
        arrivals::call(app, file.map(|file| std::path::Path::new(&folder).join(file)));
    }));
    builder
        .plugin(tauri_plugin_dialog::init())
        .manage(closing::Closing::default())
        .manage(commands::editor::Desk::default())
        .manage(dialogs::Dialogs::default())
        .manage(recovery::Recovery::default())
        .on_window_event(closing::take_requests)
        .on_window_event(arrivals::take_drops)
        .invoke_handler(commands::all())
}

fn hear(app: &AppHandle, event: RunEvent) {
    #[cfg(target_os = "macos")]
    mac::take_opened(app, &event);
    if let RunEvent::Exit = event {
        app.state::<state::Shared>().save_before_exit();
        log::info!("Greenwave ends");
    }
}
