// The commands of src-tauri/src/commands/editor.rs. They reject with a `Fault`.

import type {
  DraftCard,
  DraftEdit,
  DraftStart,
  DraftVerdict,
  DraftView,
  EditorView,
  Opening,
} from "./generated";
import { invoke } from "./invoke";

export const editor = {
  start: (start: DraftStart): Promise<EditorView> => invoke("start_draft", { start }),
  open: (id: string): Promise<EditorView> => invoke("open_draft", { id }),
  resume: (): Promise<EditorView | null> => invoke("resume_draft"),
  close: (): Promise<void> => invoke("drop_draft"),
  drafts: (): Promise<DraftCard[]> => invoke("list_drafts"),
  delete: (id: string): Promise<void> => invoke("delete_draft", { id }),
  preview: (edit: DraftEdit): Promise<DraftView> => invoke("preview_draft", { edit }),
  edit: (edit: DraftEdit): Promise<EditorView> => invoke("edit_draft", { edit }),
  undo: (): Promise<EditorView> => invoke("undo_draft"),
  redo: (): Promise<EditorView> => invoke("redo_draft"),
  judge: (thorough: boolean): Promise<DraftVerdict> => invoke("judge_draft", { thorough }),
  stopJudging: (): Promise<void> => invoke("stop_judging"),
  playTest: (): Promise<Opening> => invoke("play_test"),
  save: (ask: boolean): Promise<EditorView> => invoke("save_draft", { ask }),
};
