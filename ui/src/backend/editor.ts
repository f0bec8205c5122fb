// The commands of src-tauri/src/commands/editor.rs. They reject with a `Fault`.

import type { DraftEdit, DraftStart, DraftVerdict, DraftView, EditorView, Opening } from "./generated";
import { Channel, invoke } from "./invoke";

export const editor = {
  /** `onClosing` is called when the window is kept open for an unsaved draft. */
  start: (start: DraftStart, onClosing: () => void): Promise<EditorView> =>
    invoke("start_draft", { start, closing: new Channel(onClosing) }),
  resume: (onClosing: () => void): Promise<EditorView | null> =>
    invoke("resume_draft", { closing: new Channel(onClosing) }),
  drop: (): Promise<void> => invoke("drop_draft"),
  preview: (edit: DraftEdit): Promise<DraftView> => invoke("preview_draft", { edit }),
  edit: (edit: DraftEdit): Promise<EditorView> => invoke("edit_draft", { edit }),
  undo: (): Promise<EditorView> => invoke("undo_draft"),
  redo: (): Promise<EditorView> => invoke("redo_draft"),
  judge: (thorough: boolean): Promise<DraftVerdict> => invoke("judge_draft", { thorough }),
  stopJudging: (): Promise<void> => invoke("stop_judging"),
  playTest: (): Promise<Opening> => invoke("play_test"),
  save: (ask: boolean): Promise<EditorView> => invoke("save_draft", { ask }),
  closeWindow: (): Promise<void> => invoke("close_window"),
};
