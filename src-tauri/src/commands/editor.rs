//! The level editor and its drafts.

use std::sync::{Arc, Mutex};

use greenwave_game::Fault;
use greenwave_game::editor::{DraftEdit, DraftStart, DraftView, Editor, EditorView, Verdict};
use greenwave_game::library::DraftCard;
use greenwave_game::table::{Opening, Table};
use tauri::{State, Window};

use super::Reply;
use crate::dialogs::FileDialog;
use crate::failure::off_thread;
use crate::state::{Shared, lock};

/// Holds the editor while a draft is open. Whoever needs the table too takes that first.
#[derive(Default)]
pub struct Desk(Arc<Mutex<Option<Editor>>>);

impl Desk {
    /// For work that leaves the draft as it is.
    pub(super) async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Editor) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let desk = self.0.clone();
        off_thread(move || work(lock(&desk).as_mut().ok_or(Fault::Cancelled)?)).await?
    }

    /// The draft is saved before the page hears of the change.
    async fn change(
        &self,
        shared: &Shared,
        work: impl FnOnce(&mut Editor) -> Reply<()> + Send + 'static,
    ) -> Reply<EditorView> {
        self.at_table(shared, |table, editor| {
            let editor = editor.as_mut().ok_or(Fault::Cancelled)?;
            work(editor)?;
            table.library().keep_draft(editor);
            Ok(editor.view())
        })
        .await
    }

    /// For work that may put another editor on the desk, or none.
    async fn at_table<T: Send + 'static>(
        &self,
        shared: &Shared,
        work: impl FnOnce(&mut Table, &mut Option<Editor>) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let desk = self.0.clone();
        shared.with(move |table| work(table, &mut lock(&desk))).await
    }
}

#[tauri::command]
pub async fn start_draft(
    start: DraftStart,
    desk: State<'_, Desk>,
    shared: State<'_, Shared>,
) -> Reply<EditorView> {
    desk.at_table(&shared, move |table, editor| Ok(editor.insert(table.start_draft(start)?).view())).await
}

#[tauri::command]
pub async fn open_draft(id: String, desk: State<'_, Desk>, shared: State<'_, Shared>) -> Reply<EditorView> {
    desk.at_table(&shared, move |table, editor| Ok(editor.insert(table.open_draft(&id)?).view())).await
}

/// The draft that an earlier page has left open, or else an earlier run of the game.
#[tauri::command]
pub async fn resume_draft(desk: State<'_, Desk>, shared: State<'_, Shared>) -> Reply<Option<EditorView>> {
    desk.at_table(&shared, |table, editor| {
        *editor = editor.take().or_else(|| table.resume_draft());
        Ok(editor.as_ref().map(Editor::view))
    })
    .await
}

/// Leaves the editor. The draft stays among the saves.
#[tauri::command]
pub async fn drop_draft(desk: State<'_, Desk>, shared: State<'_, Shared>) -> Reply<()> {
    desk.at_table(&shared, |table, editor| {
        table.close_draft();
        *editor = None;
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn list_drafts(shared: State<'_, Shared>) -> Reply<Vec<DraftCard>> {
    shared.with(|table| Ok(table.library().drafts())).await
}

#[tauri::command]
pub async fn delete_draft(id: String, shared: State<'_, Shared>) -> Reply<()> {
    shared.apply(move |table| table.library().delete_draft(&id)).await
}

#[tauri::command]
pub async fn preview_draft(edit: DraftEdit, desk: State<'_, Desk>) -> Reply<DraftView> {
    desk.with(move |editor| editor.preview(&edit)).await
}

#[tauri::command]
pub async fn edit_draft(
    edit: DraftEdit,
    desk: State<'_, Desk>,
    shared: State<'_, Shared>,
) -> Reply<EditorView> {
    desk.change(&shared, move |editor| editor.edit(&edit)).await
}

#[tauri::command]
pub async fn undo_draft(desk: State<'_, Desk>, shared: State<'_, Shared>) -> Reply<EditorView> {
    desk.change(&shared, |editor| {
        editor.undo();
        Ok(())
    })
    .await
}

#[tauri::command]
pub async fn redo_draft(desk: State<'_, Desk>, shared: State<'_, Shared>) -> Reply<EditorView> {
    desk.change(&shared, |editor| {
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
    let view = desk.change(&shared, move |editor| editor.save_snapshot(&snapshot, &path)).await?;
    shared.apply(move |table| table.add_recent_file(&saved)).await.map(|()| view)
}
