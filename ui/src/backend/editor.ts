// Generated from src-tauri/crates/app/src/commands. Do not edit.
// biome-ignore-all format: generated

import type { DraftCard, DraftEdit, DraftStart, DraftVerdict, DraftView, EditorView, Opening } from "./generated";
import { invoke } from "./invoke";

/** Each rejects with a `Fault`. */
export const editor = {
  start: (start: DraftStart): Promise<EditorView> => invoke("start_draft", { start }),
  open: (id: string): Promise<EditorView> => invoke("open_draft", { id }),
  /** The draft that an earlier page has left open, or else an earlier run of the game. */
  resume: (): Promise<EditorView | null> => invoke("resume_draft"),
  /** Leaves the editor. The draft stays among the saves. */
  close: (): Promise<void> => invoke("drop_draft"),
  drafts: (): Promise<Array<DraftCard>> => invoke("list_drafts"),
  delete: (id: string): Promise<void> => invoke("delete_draft", { id }),
  preview: (edit: DraftEdit): Promise<DraftView> => invoke("preview_draft", { edit }),
  edit: (edit: DraftEdit): Promise<EditorView> => invoke("edit_draft", { edit }),
  undo: (): Promise<EditorView> => invoke("undo_draft"),
  redo: (): Promise<EditorView> => invoke("redo_draft"),
  /** Ends the search before it, whose command then rejects as cancelled. */
  judge: (thorough: boolean): Promise<DraftVerdict> => invoke("judge_draft", { thorough }),
  stopJudging: (): Promise<void> => invoke("stop_judging"),
  playTest: (): Promise<Opening> => invoke("play_test"),
  /** Shows the dialog if `ask` is set, or if the draft has no file that is safe to replace. */
  save: (ask: boolean): Promise<EditorView> => invoke("save_draft", { ask }),
};
