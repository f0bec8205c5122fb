//! The pack editor.

use greenwave_game::editor::{EditorView, PackDraftView, PackEdit, PackEditor};
use greenwave_game::file_type::FileType;
use greenwave_game::library::Thumbnail;
use greenwave_game::open::{FileReport, open_any, read_pasted};
use greenwave_game::play::Opening;
use greenwave_game::{Fault, Game};
use greenwave_words::message;
use serde::Deserialize;
use ts_rs::TS;

use crate::host::Reply;
use crate::jobs::Lane;
use crate::request::Request;
use crate::store::State;

/// Where a level that is added to a pack is copied from.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LevelOrigin {
    Draft {
        id: String,
    },
    Recent {
        key: String,
    },
    /// The player chooses it in a dialog.
    File,
    Pasted {
        text: String,
    },
}

fn show(state: &mut State, pack: PackEditor) -> PackDraftView {
    state.game.library().keep_pack_draft(&pack);
    let view = pack.view();
    state.set_pack_editor(pack);
    view
}

/// The draft is saved before the page hears of the change.
fn change(
    request: &Request,
    work: impl FnOnce(&mut PackEditor, &mut Game) -> Reply<()>,
) -> Reply<PackDraftView> {
    request.pack_draft(|pack, game| {
        work(pack, game)?;
        game.library().keep_pack_draft(pack);
        Ok(pack.view())
    })
}

pub fn start_pack(request: &Request, played: bool) -> Reply<PackDraftView> {
    request.state(|state| state.game.start_pack_draft(played).map(|pack| show(state, pack)))
}

pub fn open_pack_draft(request: &Request, id: String) -> Reply<PackDraftView> {
    request.state(|state| state.game.open_pack_draft(&id).map(|pack| show(state, pack)))
}

pub fn resume_pack(request: &Request) -> Reply<Option<PackDraftView>> {
    request.state(|state| {
        let pack = match state.editor() {
            Some(editor) => editor.return_to_pack(),
            None => state.take_pack_editor().or_else(|| state.game.resume_pack_draft()),
        };
        if pack.is_some() {
            state.game.end_play_test();
        }
        Ok(pack.map(|pack| show(state, pack)))
    })
}

pub fn edit_pack(request: &Request, edit: PackEdit) -> Reply<PackDraftView> {
    change(request, |pack, _| pack.edit(&edit))
}

pub fn add_to_pack(request: &Request, origin: LevelOrigin) -> Reply<(PackDraftView, FileReport)> {
    let gone = || Fault::refused(message!(LevelGone));
    let mut warnings = FileReport::default();
    let contents = match origin {
        LevelOrigin::Draft { id } => request.game(|game| game.library().draft_contents(&id))?,
        LevelOrigin::Recent { key } => {
            request.game(|game| game.library().recent_contents(&key).ok_or_else(gone))?
        }
        LevelOrigin::Pasted { text } => {
            let read = read_pasted(&text)?;
            warnings = FileReport::new(message!(TitlePasted).to_string(), read.warnings);
            read.value
        }
        LevelOrigin::File => {
            let path = request.file_dialog(message!(DialogOpenLevel))?.open(FileType::LEVEL)?;
            let read = open_any(&path, None)?;
            warnings = FileReport::new(path, read.warnings);
            read.value
        }
    };
    Ok((change(request, |pack, _| pack.add(contents))?, warnings))
}

pub fn undo_pack(request: &Request) -> Reply<PackDraftView> {
    change(request, |pack, _| {
        pack.undo();
        Ok(())
    })
}

pub fn redo_pack(request: &Request) -> Reply<PackDraftView> {
    change(request, |pack, _| {
        pack.redo();
        Ok(())
    })
}

pub fn pack_level_picture(request: &Request, id: String) -> Reply<Option<Thumbnail>> {
    request.pack_draft(|pack, _| Ok(pack.picture(&id)))
}

pub fn edit_pack_level(request: &Request, index: Option<usize>) -> Reply<EditorView> {
    request.state(|state| {
        let member = state.pack_editor_and_game()?.0.member(index)?;
        let editor = state.take_pack_editor().ok_or(Fault::Cancelled)?.into_editor(member);
        let view = editor.view();
        state.set_editor(Some(editor));
        Ok(view)
    })
}

pub fn check_pack_level(request: &Request) -> Reply<bool> {
    let Some(pending) = request.pack_draft(|pack, _| Ok(pack.next_check()))? else { return Ok(false) };
    let finished = request.job(Lane::Verdict, |cancelled| pending.run(cancelled))??;
    request.pack_draft(|pack, _| {
        pack.accept(finished);
        Ok(true)
    })
}

pub fn pack_draft(request: &Request) -> Reply<PackDraftView> {
    request.pack_draft(|pack, _| Ok(pack.view()))
}

pub fn pack_draft_code(request: &Request) -> Reply<String> {
    request.pack_draft(|pack, _| pack.code())
}

pub fn save_pack(request: &Request, ask: bool) -> Reply<PackDraftView> {
    let dialog = request.file_dialog(message!(DialogSavePack))?;
    let (own_file, suggested) =
        request.pack_draft(|pack, _| Ok((pack.own_file().map(Into::into), pack.suggested_file()?)))?;
    let path = match own_file.filter(|_| !ask) {
        Some(path) => path,
        None => dialog.save(FileType::LEVEL, suggested)?,
    };
    change(request, |pack, game| {
        pack.save_to(&path)?;
        game.library().add_recent_file(&path);
        Ok(())
    })
}

pub fn play_pack(request: &Request) -> Reply<Opening> {
    request.pack_draft(|pack, game| game.play_pack(pack))
}

pub fn open_pack_code(request: &Request) -> Reply<String> {
    request.game_at_level(Game::pack_code)
}
