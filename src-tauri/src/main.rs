//! The desktop shell: the window, its dialogs, and a bridge that passes the page's requests to `greenwave-app`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod activation;
mod aftermath;
mod arguments;
mod closing;
mod commands;
mod dialogs;
mod failure;
mod host;
mod incoming;
#[cfg(target_os = "linux")]
mod instance;
#[cfg(debug_assertions)]
mod live_page;
mod log_file;
#[cfg(target_os = "macos")]
mod mac;
mod platform;
mod recovery;
mod renderer;
mod window;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use greenwave_app::{App, language};
use greenwave_game::Game;
use greenwave_words::message;
use tauri::{AppHandle, Builder, Manager, RunEvent, Wry};

use crate::arguments::Arguments;

/// An edit of a large board needs megabytes for a moment. The system's allocator hands those back each time, and
/// getting them again costs a third of the edit.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    if failure::show_fatal_message() {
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
        log_file::open_in(&folder);
    }
    failure::watch_for_panics();
    log::info!("Greenwave {} starts on {}", env!("CARGO_PKG_VERSION"), platform::describe());

    // What is said while the saves are read can only be in the system's language.
    language::apply(None);
    let folder = platform::save_folder(id).unwrap_or_else(|| failure::give_up(message!(FailureNoHome)));
    let mut game = Game::saving_in(folder);
    let settings = game.library().settings().clone();
    language::apply(settings.get(language::SETTING));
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
        failure::give_up(message!(FailureNoDisplay));
    }

    let app = App::new(game);
    if let Some(path) = file {
        app.offer_file(path);
    }
    let builder = builder().manage(renderer).manage(app).setup(move |app| {
        window::open(app.handle(), &settings)
            .and_then(|window| recovery::watch(&window))
            .unwrap_or_else(|error| failure::give_up(error.to_string().into()));
        failure::watch_over(app.handle());
        Ok(())
    });
    let app = builder.build(context).unwrap_or_else(|error| failure::give_up(error.to_string().into()));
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
        incoming::activate(app, file.map(|file| std::path::Path::new(&folder).join(file)));
    }));
    builder
        .plugin(tauri_plugin_dialog::init())
        .manage(recovery::Recovery::default())
        .on_window_event(closing::take_requests)
        .on_window_event(incoming::take_drops)
        .invoke_handler(commands::answer)
}

fn hear(app: &AppHandle, event: RunEvent) {
    #[cfg(target_os = "macos")]
    mac::take_opened(app, &event);
    if let RunEvent::Exit = event {
        app.state::<App>().save_before_exit();
        log::info!("Greenwave ends");
    }
}
