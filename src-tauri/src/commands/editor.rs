//! The level editor, and the question before the window closes on an unsaved draft.

use std::sync::{Arc, Mutex, TryLockError};

use greenwave_game::Fault;
use greenwave_game::editor::{DraftEdit, DraftStart, DraftView, Editor, EditorView, Verdict};
use greenwave_game::table::Opening;
use tauri::ipc::Channel;
use tauri::{Manager, State, Window, WindowEvent};

use super::Reply;
use crate::dialogs::FileDialog;
use crate::failure::off_thread;
use crate::state::{Shared, lock};

/// Holds the editor while there is a draft.
#[derive(Default)]
pub struct Desk(Arc<Mutex<Option<Sitting>>>);

struct Sitting {
    editor: Editor,
    /// Tells the page that the window was asked to close.
    closing: Channel<()>,
}

impl Desk {
    /// Never waits, since it is asked after a failure. A draft that is being worked on counts as unsaved.
    pub fn is_saved(&self) -> bool {
        let sitting = match self.0.try_lock() {
            Ok(sitting) => sitting,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return false,
        };
        !sitting.as_ref().is_some_and(|it| it.editor.is_unsaved())
    }

    pub(super) async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Editor) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let desk = self.0.clone();
        off_thread(move || work(&mut lock(&desk).as_mut().ok_or(Fault::Cancelled)?.editor)).await?
    }

    async fn change(
        &self,
        work: impl FnOnce(&mut Editor) -> Reply<()> + Send + 'static,
    ) -> Reply<EditorView> {
        self.with(|editor| work(editor).map(|()| editor.view())).await
    }
}

/// Keeps the window open while a draft is unsaved. The page then asks, and answers with [`close_window`].
pub fn guard_draft(window: &Window, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event
        && let Some(Sitting { editor, closing }) = &*lock(&window.state::<Desk>().0)
        && editor.is_unsaved()
        && closing.send(()).is_ok()
    {
        api.prevent_close();
    }
}

#[tauri::command]
pub async fn close_window(window: Window) -> Reply<()> {
    window.close().map_err(Fault::broken)
}

/// Replaces any draft there is, so the page asks first.
#[tauri::command]
pub async fn start_draft(
    start: DraftStart,
    closing: Channel<()>,
    desk: State<'_, Desk>,
    shared: State<'_, Shared>,
) -> Reply<EditorView> {
    let editor = shared.with(move |table| table.start_draft(start)).await?;
    *lock(&desk.0) = Some(Sitting { editor, closing });
    desk.change(|_| Ok(())).await
}

/// Hands the draft, if there is one, to a page that has been loaded again.
#[tauri::command]
pub async fn resume_draft(closing: Channel<()>, desk: State<'_, Desk>) -> Reply<Option<EditorView>> {
    match &mut *lock(&desk.0) {
        Some(sitting) => sitting.closing = closing,
        None => return Ok(None),
    }
    desk.change(|_| Ok(())).await.map(Some)
}

#[tauri::command]
pub async fn drop_draft(desk: State<'_, Desk>) -> Reply<()> {
    *lock(&desk.0) = None;
    Ok(())
}

#[tauri::command]
pub async fn preview_draft(edit: DraftEdit, desk: State<'_, Desk>) -> Reply<DraftView> {
    desk.with(move |editor| editor.preview(&edit)).await
}

#[tauri::command]
pub async fn edit_draft(edit: DraftEdit, desk: State<'_, Desk>) -> Reply<EditorView> {
    desk.change(move |editor| editor.edit(&edit)).await
}

#[tauri::command]
pub async fn undo_draft(desk: State<'_, Desk>) -> Reply<EditorView> {
    desk.change(|editor| {
        editor.undo();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn redo_draft(desk: State<'_, Desk>) -> Reply<EditorView> {
    desk.change(|editor| {
        editor.redo();
        Ok(())
    })
    .await
}

/// Ends the search before it, whose command then rejects as cancelled.
#[tauri::command]
pub async fn judge_draft(thorough: bool, desk: State<'_, Desk>) -> Reply<Verdict> {
    let job = desk.with(move |editor| editor.verdict_job(thorough)).await?;
    let finding = off_thread(|| job.run()).await??;
    desk.with(|editor| Ok(editor.accept(finding))).await
}

#[tauri::command]
pub async fn stop_judging(desk: State<'_, Desk>) -> Reply<()> {
    desk.with(|editor| {
        editor.stop_search();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn play_test(desk: State<'_, Desk>, shared: State<'_, Shared>) -> Reply<Opening> {
    let level = desk.with(|editor| editor.level()).await?;
    shared.with(|table| table.play_test(level)).await
}

/// Shows the dialog if `ask` is set, or if the draft has no file that is safe to replace.
#[tauri::command]
pub async fn save_draft(
    ask: bool,
    window: Window,
    desk: State<'_, Desk>,
    shared: State<'_, Shared>,
) -> Reply<EditorView> {
    let dialog = FileDialog::new(window, "Save the level")?;
    let snapshot = desk.with(|editor| editor.snapshot()).await?;
    let path = match snapshot.own_file.clone().filter(|_| !ask) {
        Some(path) => path,
        None => dialog.save(snapshot.file_type, snapshot.suggested_file.clone()).await?,
    };
    let saved = path.clone();
    let view = desk.change(move |editor| editor.save_snapshot(&snapshot, &path)).await?;
    shared.apply(move |table| table.add_recent_file(&saved)).await.map(|()| view)
}
