//! The game's state. Requests take turns at it, and what a turn has changed is saved before the next begins.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use greenwave_game::editor::{Editor, PackEditor};
use greenwave_game::saves::News;
use greenwave_game::{Fault, Game};
use parking_lot::{FairMutex, Mutex};
use serde_json::Value;

use crate::channel::Subscription;
use crate::host::Reply;
use crate::jobs::{Jobs, Lane};
use crate::ticket::{Replacement, Ticket, Tickets};

/// What a request may be about, and what can be replaced while the request is on its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Level,
    Draft,
}

impl Subject {
    const ALL: [Self; 2] = [Self::Level, Self::Draft];

    /// The lane whose job is of no use once the subject has been replaced.
    fn lane(self) -> Lane {
        match self {
            Self::Level => Lane::Par,
            Self::Draft => Lane::Verdict,
        }
    }
}

#[derive(Default)]
pub struct State {
    pub game: Game,
    /// At most one of the two editors is open.
    editor: Option<Editor>,
    pack_editor: Option<PackEditor>,
    /// Like [`Game::generation`], for the editors.
    draft_generation: u64,
    /// The latest for each [`Subject`].
    replacements: [Option<Replacement>; Subject::ALL.len()],
}

impl State {
    pub fn editor(&mut self) -> Option<&mut Editor> {
        self.editor.as_mut()
    }

    pub fn editor_and_game(&mut self) -> Reply<(&mut Editor, &mut Game)> {
        Ok((self.editor.as_mut().ok_or_else(|| Fault::wrong_mode("an open draft"))?, &mut self.game))
    }

    pub fn set_editor(&mut self, editor: Option<Editor>) {
        self.draft_generation += 1;
        (self.editor, self.pack_editor) = (editor, None);
    }

    pub fn pack_editor_and_game(&mut self) -> Reply<(&mut PackEditor, &mut Game)> {
        Ok((self.pack_editor.as_mut().ok_or_else(|| Fault::wrong_mode("a draft of a pack"))?, &mut self.game))
    }

    pub fn set_pack_editor(&mut self, editor: PackEditor) {
        self.set_editor(None);
        self.pack_editor = Some(editor);
    }

    pub fn take_pack_editor(&mut self) -> Option<PackEditor> {
        self.pack_editor.take()
    }

    fn generation(&self, subject: Subject) -> u64 {
        match subject {
            Subject::Level => self.game.generation(),
            Subject::Draft => self.draft_generation,
        }
    }
}

pub struct Store {
    /// A panic during one turn doesn't poison this lock for the next.
    state: FairMutex<State>,
    pub tickets: Tickets,
    pub jobs: Jobs,
    pub news: Subscription<News>,
    /// Known without a turn, which a failure may have left unfinished.
    is_saved: AtomicBool,
    /// Settings from a thread that can't wait for a turn.
    waiting_settings: Mutex<Vec<(String, Value)>>,
}

impl Store {
    pub fn new(game: Game) -> Self {
        Self {
            state: FairMutex::new(State { game, ..State::default() }),
            tickets: Tickets::default(),
            jobs: Jobs::default(),
            news: Subscription::default(),
            is_saved: true.into(),
            waiting_settings: Mutex::default(),
        }
    }

    /// Does `work`, and commits what it has changed. Work `about` something that has been replaced since the page
    /// asked is dropped instead.
    pub fn turn<T>(
        &self,
        ticket: &Ticket,
        about: Option<Subject>,
        work: impl FnOnce(&mut State) -> Reply<T>,
    ) -> Reply<T> {
        let mut state = self.state.lock();
        let replacement = about.and_then(|subject| state.replacements[subject as usize]);
        if replacement.is_some_and(|replacement| ticket.predates(replacement)) {
            return Err(Fault::Cancelled);
        }
        let before = Subject::ALL.map(|subject| state.generation(subject));
        let result = work(&mut state);
        for subject in Subject::ALL {
            if state.generation(subject) != before[subject as usize] {
                let replacement = self.tickets.replacement_by(ticket);
                self.jobs.cancel(subject.lane(), replacement.next_number);
                state.replacements[subject as usize] = Some(replacement);
            }
        }
        self.commit(&mut state.game);
        result
    }

    fn commit(&self, game: &mut Game) {
        let news = game.commit();
        self.is_saved.store(game.library().is_saved(), Ordering::Relaxed);
        for item in news {
            log_news(&item);
            self.news.send(item);
        }
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved.load(Ordering::Relaxed)
    }

    pub fn set_setting_soon(self: &Arc<Self>, key: &str, value: Value) {
        self.waiting_settings.lock().push((key.into(), value));
        let store = self.clone();
        thread::spawn(move || store.save_now());
    }

    /// Tries to write all that has not been saved, and says whether that has worked. Any news keeps until the
    /// page's next request.
    pub fn save_now(&self) -> bool {
        let mut state = self.state.lock();
        state.game.keep_undo();
        let library = state.game.library();
        for (key, value) in self.waiting_settings.lock().drain(..) {
            library.set_setting(key, value);
        }
        library.retry_saving();
        library.is_saved()
    }

    /// [`Self::save_now`]. If that takes longer than `limit`, the attempt before it counts.
    pub fn save_within(self: &Arc<Self>, limit: Duration) -> bool {
        let (store, (outcome, heard)) = (self.clone(), mpsc::channel());
        thread::spawn(move || outcome.send(store.save_now()));
        heard.recv_timeout(limit).unwrap_or_else(|_| self.is_saved())
    }
}

fn log_news(news: &News) {
    match news {
        News::Unreadable { file, message } => log::warn!("{file}: {message}"),
        News::Failing { file, reason } => log::error!("{file} can't be saved: {reason}"),
        News::Recovered => log::info!("Saving works again"),
        _ => {}
    }
}
