//! The level editor and its drafts.

use greenwave_game::Game;
use greenwave_game::editor::{DraftEdit, DraftStart, DraftView, Editor, EditorView, Verdict};
use greenwave_game::library::DraftCard;
use greenwave_game::play::Opening;
use greenwave_words::message;

use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

fn open(request: &Request, editor: impl FnOnce(&mut Game) -> Reply<Editor>) -> Reply<EditorView> {
    request.state(|state| {
        let editor = editor(&mut state.game)?;
        let view = editor.view();
        state.set_editor(Some(editor));
        Ok(view)
    })
}

/// The draft is saved before the page hears of the change.
fn change(request: &Request, work: impl FnOnce(&mut Editor) -> Reply<()>) -> Reply<EditorView> {
    request.draft(|editor, game| {
        work(editor)?;
        game.library().keep_draft(editor);
        Ok(editor.view())
    })
}

pub fn start_draft(request: &Request, start: DraftStart) -> Reply<EditorView> {
    open(request, |game| game.start_draft(start))
}

pub fn open_draft(request: &Request, id: String) -> Reply<EditorView> {
    open(request, |game| game.open_draft(&id))
}

pub fn resume_draft(request: &Request) -> Reply<Option<EditorView>> {
    request.state(|state| {
        if state.editor().is_none() {
            let editor = state.game.resume_draft();
            state.set_editor(editor);
        }
        Ok(state.editor().map(|editor| editor.view()))
    })
}

pub fn drop_draft(request: &Request) -> Reply<()> {
    request.state(|state| {
        state.game.close_draft();
        state.set_editor(None);
        Ok(())
    })
}

pub fn list_drafts(request: &Request) -> Reply<Vec<DraftCard>> {
    request.game(|game| Ok(game.library().drafts()))
}

pub fn delete_draft(request: &Request, id: String) -> Reply<()> {
    request.game(|game| {
        game.library().delete_draft(&id);
        Ok(())
    })
}

pub fn preview_draft(request: &Request, edit: DraftEdit) -> Reply<DraftView> {
    request.draft(|editor, _| editor.preview(&edit))
}

pub fn edit_draft(request: &Request, edit: DraftEdit) -> Reply<EditorView> {
    change(request, |editor| editor.edit(&edit))
}

pub fn undo_draft(request: &Request) -> Reply<EditorView> {
    change(request, |editor| {
        editor.undo();
        Ok(())
    })
}

pub fn redo_draft(request: &Request) -> Reply<EditorView> {
    change(request, |editor| {
        editor.redo();
        Ok(())
    })
}

pub fn judge_draft(request: &Request, thorough: bool) -> Reply<Verdict> {
    let search = request.draft(|editor, _| editor.verdict_job(thorough))?;
    let finding = request.job(Lane::Verdict, |cancelled| search.run_until(cancelled))??;
    request.draft(|editor, _| Ok(editor.accept(finding)))
}

pub fn stop_judging(request: &Request) -> Reply<()> {
    request.cancel(Lane::Verdict);
    Ok(())
}

pub fn play_test(request: &Request) -> Reply<Opening> {
    request.draft(|editor, game| game.play_test(editor.level()?))
}

pub fn save_draft(request: &Request, ask: bool) -> Reply<EditorView> {
    let dialog = request.file_dialog(message!(DialogSaveLevel))?;
    let snapshot = request.draft(|editor, _| editor.snapshot())?;
    let path = match snapshot.own_file.clone().filter(|_| !ask) {
        Some(path) => path,
        None => dialog.save(snapshot.file_type, snapshot.suggested_file.clone())?,
    };
    // The player has chosen a file for the snapshot, so it is written even if another draft is open by now.
    request.state(|state| {
        let (editor, game) = state.editor_and_game()?;
        editor.save_snapshot(&snapshot, &path)?;
        game.library().keep_draft(editor);
        game.library().add_recent_file(&path);
        Ok(editor.view())
    })
}
