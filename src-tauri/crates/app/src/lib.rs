//! Everything that the page can ask for, with no window in sight. The commands are listed in `commands/mod.rs`.
//!
//! A [`Host`], such as the desktop shell, hands each request to [`App::receive`] and runs the [`Call`] that it gets
//! on a thread that may block.

mod channel;
mod closing;
mod commands;
mod dialogs;
mod handler;
mod host;
mod incoming;
mod jobs;
pub mod language;
mod open_map;
mod request;
mod store;
mod ticket;
pub mod typescript;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use greenwave_game::{Fault, Game};
use serde_json::Value;

pub use self::handler::Answer;
use self::handler::{Declaration, Handler, Registry};
pub use self::host::{FileRequest, Host, Question, Renderer, Reply, Sender, name_of};
pub use self::jobs::Lane;
pub use self::request::Request;
use self::request::Services;
use self::ticket::Ticket;

type BoxedHandler = Arc<dyn Fn(&Request, &Value) -> Reply<Answer> + Send + Sync>;

#[derive(Default)]
struct Router(HashMap<&'static str, BoxedHandler>);

impl Registry for Router {
    fn add<Types, const N: usize>(&mut self, command: Declaration<N>, handler: impl Handler<Types, N>) {
        let names = command.arguments;
        self.0.insert(command.name, Arc::new(move |request, values| handler.call(request, names, values)));
    }
}

/// A running game, and the commands that work on it.
pub struct App {
    router: Router,
    services: Arc<Services>,
}

/// A request that has been received, and is still to be answered.
pub struct Call {
    command: &'static str,
    handler: BoxedHandler,
    arguments: Value,
    ticket: Ticket,
    services: Arc<Services>,
}

impl App {
    pub fn new(game: Game) -> Self {
        let mut router = Router::default();
        commands::declare(&mut router);
        Self { router, services: Arc::new(Services::new(game)) }
    }

    /// Never blocks, and is to be called in the order in which requests arrive. Returns nothing if there is no
    /// such command.
    pub fn receive(&self, command: &str, arguments: Value) -> Option<Call> {
        let (&command, handler) = self.router.0.get_key_value(command)?;
        let ticket = self.services.store.tickets.issue(&arguments);
        Some(Call { command, handler: handler.clone(), arguments, ticket, services: self.services.clone() })
    }

    /// For a command of the host's own.
    pub fn request<'a>(&'a self, host: &'a dyn Host) -> Request<'a> {
        Request::new(&self.services, host, self.services.store.tickets.issue(&Value::Null))
    }

    /// Offers the page a file that was named on the command line, dropped on the window or passed on by a second
    /// copy of the game. It doesn't block.
    pub fn offer_file(&self, path: PathBuf) {
        self.services.incoming.put(path);
        let services = self.services.clone();
        thread::spawn(move || {
            // A dialog is about the level behind it, which must not change meanwhile.
            services.dialogs.wait_until_closed();
            services.incoming.announce();
        });
    }

    /// Saves a setting without blocking.
    pub fn set_setting_soon(&self, key: &str, value: Value) {
        self.services.store.set_setting_soon(key, value);
    }

    /// Whether the last attempt to save has worked. It doesn't block.
    pub fn is_saved(&self) -> bool {
        self.services.store.is_saved()
    }

    /// Saves everything, and says whether the window may close. It blocks while the page or the player is asked.
    pub fn prepare_to_close(&self, host: &dyn Host) -> bool {
        self.services.closing.prepare(&self.services.store, host)
    }

    /// A last try for what has not been saved yet.
    pub fn save_before_exit(&self) {
        self.services.store.save_now();
    }
}

impl Call {
    /// Blocks for as long as the command takes, which includes its dialogs and searches.
    pub fn run(self, host: &dyn Host) -> Reply<Answer> {
        let reply = (self.handler)(&Request::new(&self.services, host, self.ticket), &self.arguments);
        if let Err(fault @ Fault::WrongMode { .. }) = &reply {
            log::error!("{} was sent to the wrong mode: {fault}", self.command);
        }
        reply
    }
}
