//! What becomes of a panic, and what the player is told when the game itself is at fault.
//!
//! | Where the panic is | What happens |
//! |---|---|
//! | In work that was given to [`off_thread`] | Its command rejects, and the page shows the fault |
//! | Elsewhere in the bridge, which will now never answer | The page is loaded again |
//! | On the main thread | The game ends with a native message |

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::io::Write;
use std::process::{self, Command};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;
use std::{env, io, panic, thread};

use greenwave_game::Fault;
use greenwave_words::{Message, message};
use tauri::AppHandle;
use tokio::runtime::{self, Runtime};
use tokio::task::JoinError;

use crate::{aftermath, recovery};

/// Makes this program a messenger, which only shows the variable's text.
const FATAL_MESSAGE: &str = "GREENWAVE_LAST_WORDS";

static APP: OnceLock<AppHandle> = OnceLock::new();

/// Idle threads take work in turn, and the allocator keeps memory for each. Those that a burst of requests has started
/// must end soon, or they all stay in use and each comes to hold as much as the largest request needs.
static WORKERS: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = runtime::Builder::new_current_thread();
    builder
        .thread_keep_alive(Duration::from_millis(50))
        .build()
        .expect("it opens no device and starts no thread")
});

thread_local! {
    /// Whether a panic on this thread will reach the page as a fault.
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Starts `work` at once on one of tokio's blocking threads, and turns a panic there into a fault.
pub fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl Future<Output = Result<T, Fault>> {
    let guarded = || {
        IS_GUARDED.set(true);
        work()
    };
    let task = WORKERS.spawn_blocking(guarded);
    async { task.await.map_err(fault_of) }
}

fn fault_of(error: JoinError) -> Fault {
    let Ok(panic) = error.try_into_panic() else { return Fault::Cancelled };
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
    Fault::broken(message!(FailureBug { cause: cause_of(text) }))
}

/// To be called on the main thread.
pub fn watch_for_panics() {
    let (main, print) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if let Some(app) = APP.get().filter(|_| tokio::task::try_id().is_some() && !IS_GUARDED.get()) {
            recovery::release_page(app);
        }
        log::error!("{panic}\n{}", Backtrace::force_capture());
        print(panic);
        if thread::current().id() == main {
            give_up(cause_of(panic.payload_as_str()));
        }
    }));
}

/// From now on there is work that could be lost.
pub fn watch_over(app: &AppHandle) {
    APP.get_or_init(|| app.clone());
}

fn cause_of(panic: Option<&str>) -> Message {
    panic.map_or(message!(FailureNoCause), Message::from)
}

/// Ends the game with a message. Another process shows it, since this one's toolkit may be what has failed.
pub fn give_up(cause: Message) -> ! {
    let what = if APP.get().is_some() {
        message!(FailureClosing { cause })
    } else {
        message!(FailureStarting { cause })
    };
    log::error!("{what}");
    let message = [vec![what.into()], aftermath::paragraphs(APP.get())].concat().join("\n\n");
    writeln!(io::stderr(), "{message}").ok();
    let messenger = env::current_exe().and_then(|exe| Command::new(exe).env(FATAL_MESSAGE, message).spawn());
    if let Err(error) = messenger {
        log::error!("The message can't be shown: {error}");
    }
    process::exit(1)
}

/// Whether this process was started by [`give_up`]. If so, the message has now been read.
pub fn show_fatal_message() -> bool {
    let Ok(message) = env::var(FATAL_MESSAGE) else { return false };
    greenwave_app::language::apply(None);
    show(&message!(FailureTitle).to_string(), &message);
    true
}

/// rfd would wait for ever if the display can't be opened.
#[cfg(target_os = "linux")]
fn show(title: &str, message: &str) {
    use gtk::prelude::{DialogExt, MessageDialogExt};

    if gtk::init().is_ok() {
        let dialog =
            gtk::MessageDialog::builder().message_type(gtk::MessageType::Error).title(title).text(title);
        let dialog = dialog.buttons(gtk::ButtonsType::Close).build();
        dialog.set_secondary_text(Some(message));
        dialog.run();
    }
}

#[cfg(not(target_os = "linux"))]
fn show(title: &str, message: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(title)
        .set_description(message)
        .show();
}
