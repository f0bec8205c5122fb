//! The level editor and its drafts.

use greenwave_game::editor::{
    DraftEdit, DraftSketch, DraftStart, DraftView, Editor, EditorView, LevelClip, ParVerdict, TrafficEdit,
    Verdict,
};
use greenwave_game::library::DraftCard;
use greenwave_game::picture::Theme;
use greenwave_game::play::{Codes, Opening};
use greenwave_game::traffic::Playback;
use greenwave_game::{Demonstration, Fault, Game, TestStars};
use greenwave_traffic::area::Area;
use greenwave_words::message;

use super::sharing::{save_gif, save_png};
use crate::channel::Channel;
use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;

pub(super) fn open(request: &Request, editor: impl FnOnce(&mut Game) -> Reply<Editor>) -> Reply<EditorView> {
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

pub fn sketch_draft(request: &Request, edit: TrafficEdit, revises: bool) -> Reply<DraftSketch> {
    request.draft(|editor, _| Ok(editor.sketch(&edit, revises)))
}

pub fn revise_draft(request: &Request, edit: DraftEdit) -> Reply<EditorView> {
    change(request, |editor| editor.revise(&edit))
}

pub fn copy_draft_area(request: &Request, area: Area) -> Reply<LevelClip> {
    request.draft(|editor, _| editor.copy_area(area))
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

pub fn judge_pars(request: &Request) -> Reply<Option<ParVerdict>> {
    let search = request.draft(|editor, _| editor.par_job())?;
    let finding = request.job(Lane::Verdict, |cancelled| search.judge(cancelled))??;
    request.draft(|editor, _| Ok(finding.map(|finding| editor.accept_pars(finding))))
}

pub fn suggest_pars(request: &Request) -> Reply<ParVerdict> {
    let search = request.draft(|editor, _| editor.par_job())?;
    let finding = request.job(Lane::Foreground, |cancelled| search.suggest(cancelled))??;
    request.draft(|editor, _| Ok(editor.accept_pars(finding)))
}

pub fn stop_judging(request: &Request) -> Reply<()> {
    request.cancel(Lane::Verdict);
    Ok(())
}

pub fn play_test(request: &Request) -> Reply<Opening> {
    request.draft(|editor, game| game.play_test(editor.level()?))
}

pub fn test_stars(request: &Request) -> Reply<TestStars> {
    request.game_at_level(Game::test_stars)
}

pub fn watch_found_win(request: &Request, at_par: bool) -> Reply<Demonstration> {
    let (level, design) = request.draft(|editor, game| {
        let design = editor.found_win(at_par).ok_or_else(|| Fault::refused(message!(EditorNoWinFound)))?;
        Ok((game.level()?.traffic()?.level().clone(), design))
    })?;
    let run = request.job(Lane::Foreground, |cancelled| Playback::record(level, &design, cancelled))?;
    request.game_at_level(|game| game.demonstrate(run.ok_or(Fault::Cancelled)?))
}

pub fn adopt_starter(request: &Request) -> Reply<EditorView> {
    let design = request.level(|level| Ok(level.traffic()?.design().clone()))?;
    change(request, |editor| editor.set_starter(&design))
}

pub fn play_saved_draft(request: &Request) -> Reply<Opening> {
    request.draft(|editor, game| game.play_saved(editor))
}

pub fn draft_codes(request: &Request) -> Reply<Codes> {
    Ok(request.draft(|editor, _| editor.copy(true))?.codes())
}

pub fn export_draft_png(request: &Request, theme: Option<Theme>) -> Reply<String> {
    save_png(request, |request| request.draft(|editor, _| editor.copy(false)), theme)
}

pub fn export_draft_gif(request: &Request, progress: Channel<f32>, theme: Option<Theme>) -> Reply<String> {
    save_gif(request, |request| request.draft(|editor, _| editor.copy(true)), progress, theme)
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
