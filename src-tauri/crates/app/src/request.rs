//! What a handler has to work with.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use greenwave_game::Game;
use greenwave_game::editor::{Editor, PackEditor};
use greenwave_game::play::OpenLevel;

use crate::closing::Closing;
use crate::dialogs::{Dialogs, FileDialog};
use crate::host::{Host, Reply};
use crate::incoming::IncomingFile;
use crate::jobs::Lane;
use crate::open_map::OpenMap;
use crate::store::{State, Store, Subject};
use crate::ticket::Ticket;

/// What all requests share.
pub(crate) struct Services {
    pub store: Arc<Store>,
    pub dialogs: Dialogs,
    pub closing: Closing,
    pub incoming: IncomingFile,
    pub map: OpenMap,
}

impl Services {
    pub fn new(game: Game) -> Self {
        Self {
            store: Arc::new(Store::new(game)),
            dialogs: Dialogs::default(),
            closing: Closing::default(),
            incoming: IncomingFile::default(),
            map: OpenMap::default(),
        }
    }
}

/// One request of the page's.
///
/// Each method that takes `work` on the game waits for its turn, and then saves and scores what `work` has changed.
/// Other requests wait meanwhile, so anything slow belongs in a [`Self::job`] between two turns.
pub struct Request<'a> {
    pub(crate) services: &'a Services,
    pub(crate) host: &'a dyn Host,
    ticket: Ticket,
}

impl<'a> Request<'a> {
    pub(crate) fn new(services: &'a Services, host: &'a dyn Host, ticket: Ticket) -> Self {
        Self { services, host, ticket }
    }

    /// For work that makes sense whatever is open.
    pub fn game<T>(&self, work: impl FnOnce(&mut Game) -> Reply<T>) -> Reply<T> {
        self.state(|state| work(&mut state.game))
    }

    /// For work on the level that the page showed when it asked. If that has been replaced, the request is stale,
    /// and ends as cancelled.
    pub fn level<T>(&self, work: impl FnOnce(&mut OpenLevel) -> Reply<T>) -> Reply<T> {
        self.game_at_level(|game| work(game.level()?))
    }

    /// [`Self::level`], for work that needs the rest of the game too.
    pub fn game_at_level<T>(&self, work: impl FnOnce(&mut Game) -> Reply<T>) -> Reply<T> {
        self.services.store.turn(&self.ticket, Some(Subject::Level), |state| work(&mut state.game))
    }

    /// [`Self::level`], for the draft in the editor.
    pub fn draft<T>(&self, work: impl FnOnce(&mut Editor, &mut Game) -> Reply<T>) -> Reply<T> {
        self.services.store.turn(&self.ticket, Some(Subject::Draft), |state| {
            let (editor, game) = state.editor_and_game()?;
            work(editor, game)
        })
    }

    /// [`Self::level`], for the draft in the pack editor.
    pub fn pack_draft<T>(&self, work: impl FnOnce(&mut PackEditor, &mut Game) -> Reply<T>) -> Reply<T> {
        self.services.store.turn(&self.ticket, Some(Subject::Draft), |state| {
            let (editor, game) = state.pack_editor_and_game()?;
            work(editor, game)
        })
    }

    /// For work that may open or close a draft.
    pub(crate) fn state<T>(&self, work: impl FnOnce(&mut State) -> Reply<T>) -> Reply<T> {
        self.services.store.turn(&self.ticket, None, work)
    }

    /// Does long work while other requests go on. `work` should stop soon after its flag is set, and the request
    /// then ends as cancelled.
    pub fn job<T>(&self, lane: Lane, work: impl FnOnce(&AtomicBool) -> T) -> Reply<T> {
        self.services.store.jobs.run(lane, self.ticket.number, work)
    }

    /// Cancels the job that an earlier request has in `lane`.
    pub(crate) fn cancel(&self, lane: Lane) {
        self.services.store.jobs.cancel(lane, self.ticket.number);
    }

    pub(crate) fn file_dialog(&self, title: impl ToString) -> Reply<FileDialog<'a>> {
        self.services.dialogs.reserve(self.host, title.to_string())
    }
}
