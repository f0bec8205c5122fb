// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { EditorView, FileReport, LevelOrigin, Opening, PackDraftView, PackEdit, Thumbnail } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const packs = {
  /** A draft of the pack that is being played, or else a blank one. */
  start: (played: boolean): Promise<PackDraftView> => invoke("start_pack", { played }),
  open: (id: string): Promise<PackDraftView> => invoke("open_pack_draft", { id }),
  /** The pack that is being edited, or that an earlier run of the game has left open. It ends the editing of one of its levels. */
  resume: (): Promise<PackDraftView | null> => invoke("resume_pack"),
  view: (): Promise<PackDraftView> => invoke("pack_draft"),
  edit: (edit: PackEdit): Promise<PackDraftView> => invoke("edit_pack", { edit }),
  /** Answers with the warnings about what was read, too. */
  add: (origin: LevelOrigin): Promise<[PackDraftView, FileReport]> => invoke("add_to_pack", { origin }),
  undo: (): Promise<PackDraftView> => invoke("undo_pack"),
  redo: (): Promise<PackDraftView> => invoke("redo_pack"),
  picture: (id: string): Promise<Thumbnail | null> => invoke("pack_level_picture", { id }),
  /** Hands a level to the level editor. Without an index, it is a new one. */
  editLevel: (index?: number | null): Promise<EditorView> => invoke("edit_pack_level", { index }),
  /** Checks one more level, and answers with whether there was one to check. */
  checkLevel: (): Promise<boolean> => invoke("check_pack_level"),
  draftCode: (): Promise<string> => invoke("pack_draft_code"),
  /** Like `editor.save`. */
  save: (ask: boolean): Promise<PackDraftView> => invoke("save_pack", { ask }),
  /** Opens the draft for play, with records and stars. */
  play: (): Promise<Opening> => invoke("play_pack"),
  /** The code of the pack that is being played. */
  code: (): Promise<string> => invoke("open_pack_code"),
};
